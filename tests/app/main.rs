//! The whole game, driven by scripted input with no window.

mod adventure;
mod board;
mod browser;
mod duels;
mod editor;
mod features;
mod hints;
mod library;
mod longer_text;
mod looks;
mod opening;
mod options;
mod own_modes;
mod phone;
mod picker;
mod playing;
mod puzzles;
mod random_input;
mod scores;
mod sharing;
mod slips;
mod sprints;
mod support;
mod title;
mod versus;
mod worlds;
