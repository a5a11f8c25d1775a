//! The rules of Snake, replays and the autopilot.
