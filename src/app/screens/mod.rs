//! The screens. They form a stack, and only the one on top gets events and is drawn.

mod board;
mod celebration;
mod challenge;
mod daily;
mod editor;
mod ending;
mod groups;
mod help;
mod level_errors;
mod level_loader;
mod library;
mod open;
mod options;
mod picker;
mod play;
mod puzzle;
mod replay;
mod review;
mod sharing;
mod title;
mod versus;

pub(crate) use board::{BoardSetup, SetupAction, check_sheet};
pub(crate) use editor::Editor;
pub(super) use library::Library;
pub(crate) use open::{open_file, open_level_set};
pub(crate) use picker::Picker;
pub(crate) use play::{Play, Setup};
pub(crate) use puzzle::Tutorial;
pub(crate) use replay::ReplayViewer;
pub(crate) use sharing::open_link;
pub(super) use title::Title;
pub(crate) use versus::{Entrant, Lobby, MAX_PEOPLE, Versus};

use std::path::PathBuf;

use super::Context;
use super::input::Event;
use super::music::Music;
use super::ui::Ui;

pub(crate) trait Screen {
    fn event(&mut self, event: Event, cx: &mut Context);

    /// Runs before each frame. Frames come after inputs, and when [`Context::wake_at`] asks for one.
    fn update(&mut self, _cx: &mut Context) {}

    /// Draws over the whole frame.
    fn draw(&self, ui: &mut Ui);

    /// Called when the program is about to end. A screen that returns false asks the user what to do, and may
    /// then call [`Context::quit`].
    fn may_close(&mut self, _cx: &mut Context) -> bool {
        true
    }

    /// Called when [`may_close`](Self::may_close) refused but the program has to end, as after a signal.
    fn save_for_shutdown(&mut self, _cx: &mut Context) {}

    /// Stores what would be lost if the program ended now with no warning. The screen need not be on top, and
    /// goes on afterwards.
    fn save_progress(&mut self, _cx: &mut Context) {}

    /// Whether it holds work that the user has not saved. A page can't put our own question, so it asks this.
    fn has_unsaved_work(&self) -> bool {
        false
    }

    /// Is offered one or more files that were dropped or chosen. Returns whether it deals with them itself.
    fn take_files(&mut self, _paths: &[PathBuf], _cx: &mut Context) -> bool {
        false
    }

    /// The music to play while this screen is up. `None` leaves the choice to the screen beneath.
    fn music(&self) -> Option<Music> {
        None
    }

    fn hides_pointer(&self) -> bool {
        false
    }
}
