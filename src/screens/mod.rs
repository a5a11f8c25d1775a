//! The screens. They form a stack, and only the one on top gets events and is drawn.

mod board;
mod editor;
mod menus;
mod snake;

pub(crate) use board::{BoardSetup, SetupAction, check_sheet};
pub(crate) use editor::Editor;
pub(crate) use menus::library::Library;
pub(crate) use menus::open::{open_file, open_level_set};
pub(crate) use menus::picker::Picker;
pub(crate) use menus::sharing::open_link;
pub(crate) use menus::title::Title;
pub(crate) use snake::play::{Play, Setup};
pub(crate) use snake::puzzle::Tutorial;
pub(crate) use snake::replay::ReplayViewer;
pub(crate) use snake::versus::{Entrant, Lobby, MAX_PEOPLE, Versus};

use std::path::PathBuf;

use crate::audio::music::Music;
use crate::ui::Context;
use crate::ui::Ui;
use crate::ui::input::Event;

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
