//! One level, on the screen that its mode calls for.

use super::exit::Exit;
use super::play::Play;
use super::puzzle::PuzzleScreen;
use crate::audio::music::Music;
use crate::level::Level;
use crate::play::challenge::Challenge;
use crate::route::Setup;
use crate::screens::Screen;
use crate::snake::Mode;
use crate::ui::input::Event;
use crate::ui::{Context, Ui};

pub(crate) enum LevelScreen {
    Playing(Box<Play>),
    Puzzle(Box<PuzzleScreen>),
}

impl LevelScreen {
    pub(crate) fn new(level: &Level, setup: Setup, cx: &mut Context) -> Self {
        let mode = setup.mode_for(level);
        if setup.mode.is_some_and(|chosen| chosen != mode) {
            cx.reply(Mode::ONLY_A_PUZZLE);
        }
        match mode {
            Mode::Puzzle => Self::Puzzle(Box::new(PuzzleScreen::new(level, setup, cx))),
            _ => Self::Playing(Box::new(Play::new(level, setup, cx))),
        }
    }

    fn screen(&self) -> &dyn Screen {
        match self {
            Self::Playing(play) => &**play,
            Self::Puzzle(puzzle) => &**puzzle,
        }
    }

    fn screen_mut(&mut self) -> &mut dyn Screen {
        match self {
            Self::Playing(play) => &mut **play,
            Self::Puzzle(puzzle) => &mut **puzzle,
        }
    }

    /// Says whether there is a next level to offer. The player's choice comes back from [`take_exit`](Self::take_exit).
    pub(super) fn set_has_next(&mut self, has_next: bool) {
        match self {
            Self::Playing(play) => play.set_has_next(has_next),
            Self::Puzzle(puzzle) => puzzle.set_has_next(has_next),
        }
    }

    /// How the player has left the level, if they have.
    pub(super) fn take_exit(&mut self) -> Option<Exit> {
        match self {
            Self::Playing(play) => play.take_exit(),
            Self::Puzzle(puzzle) => puzzle.take_exit(),
        }
    }

    pub(super) fn level(&self) -> &Level {
        match self {
            Self::Playing(play) => play.level(),
            Self::Puzzle(puzzle) => puzzle.level(),
        }
    }

    /// The setup with the ghost that the player has chosen, on a screen where they can choose one.
    pub(super) fn changed_setup(&self) -> Option<&Setup> {
        if let Self::Playing(play) = self { Some(play.setup()) } else { None }
    }

    /// Takes in a change to the level's files, if play can go on through it. Returns whether it can.
    pub(super) fn try_update_level(&mut self, level: &Level, cx: &Context) -> bool {
        match self {
            Self::Playing(play) => play.try_update_level(level, cx),
            Self::Puzzle(puzzle) => puzzle.level() == level,
        }
    }

    pub(super) fn best_on_record(&self, cx: &Context) -> Option<u64> {
        match self {
            Self::Playing(play) => play.challenge().best(cx),
            Self::Puzzle(puzzle) => puzzle.best_on_record(cx),
        }
    }

    /// What the level asks, if this attempt has won something.
    pub(super) fn won_challenge(&self, cx: &Context) -> Option<Challenge> {
        match self {
            Self::Playing(play) => play.award(cx).map(|_| *play.challenge()),
            Self::Puzzle(puzzle) => puzzle.challenge().filter(|_| puzzle.is_solved()),
        }
    }

    /// Keeps what there is to keep of an attempt that is being left unfinished.
    pub(super) fn abandon(&mut self, cx: &mut Context) {
        match self {
            Self::Playing(play) => play.abandon(cx),
            Self::Puzzle(puzzle) => puzzle.abandon(cx),
        }
    }
}

impl Screen for LevelScreen {
    fn event(&mut self, event: Event, cx: &mut Context) {
        self.screen_mut().event(event, cx);
    }

    fn update(&mut self, cx: &mut Context) {
        self.screen_mut().update(cx);
    }

    fn draw(&self, ui: &mut Ui) {
        self.screen().draw(ui);
    }

    fn music(&self) -> Option<Music> {
        self.screen().music()
    }

    fn may_close(&mut self, cx: &mut Context) -> bool {
        self.abandon(cx);
        true
    }

    fn save_progress(&mut self, cx: &mut Context) {
        self.screen_mut().save_progress(cx);
    }

    fn is_playing(&self) -> bool {
        self.screen().is_playing()
    }

    fn can_slow_time(&self) -> bool {
        self.screen().can_slow_time()
    }
}
