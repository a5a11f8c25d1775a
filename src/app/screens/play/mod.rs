//! Playing one level: waiting for the first key, running, paused, counting down, and over.

mod end_screen;
mod save_run;

use std::path::PathBuf;

use super::Screen;
use super::help::Help;
use super::options::OptionsScreen;
use crate::app::Context;
use crate::app::hint::Hint;
use crate::app::input::{Event, Key};
use crate::app::session::{self, Session, Status};
use crate::app::sound::Sound;
use crate::app::ui::{self, HEADLINE, STRONG, TEXT, Ui};
use crate::app::views::hud;
use crate::app::widgets::{Item, Menu};
use crate::gfx::{Color, Rect, Size};
use crate::level::Level;
use crate::runner::Countdown;
use crate::snake::{Game, Pilot};
use crate::storage::scores::Board;
use end_screen::EndScreen;

/// How the levels of a sitting are played.
#[derive(Clone, Debug, Default)]
pub(crate) struct Setup {
    /// The same for every run, if given.
    pub(crate) seed: Option<u64>,
    /// Where each run's replay goes, beside the usual place.
    pub(crate) record: Option<PathBuf>,
    pub(crate) autopilot: bool,
    /// A try-out from the editor, of which nothing is kept.
    pub(crate) is_trial: bool,
}

/// What the player can ask for from the pause menu and the end screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum MenuAction {
    Resume,
    Retry,
    Next,
    Help,
    Options,
    Leave,
}

enum Phase {
    Ready,
    Running,
    Paused(Menu<MenuAction>),
    Countdown(Countdown),
    Over(EndScreen),
}

pub(crate) struct Play {
    session: Session,
    phase: Phase,
    setup: Setup,
    board: Board,
    has_next: bool,
    wants_next: bool,
}

impl Play {
    pub(crate) fn new(level: &Level, setup: Setup, cx: &mut Context) -> Self {
        let (speed, pilot) = match setup.autopilot {
            true => (level.speed(), Pilot::Autopilot),
            false => (session::assisted(level.speed(), cx), Pilot::Person),
        };
        let seed = setup.seed.unwrap_or_else(|| cx.seed());
        let session = Session::new(Game::new(level, seed), speed, pilot, cx.options().look);
        let board = Board { level: level.fingerprint(), speed, autopilot: setup.autopilot };
        let mut play =
            Self { session, phase: Phase::Ready, setup, board, has_next: false, wants_next: false };
        if play.setup.autopilot {
            play.run(cx);
        }
        play
    }

    /// Offers a next level when this one ends; see [`wants_next`](Self::wants_next).
    pub(super) fn with_next(self, has_next: bool) -> Self {
        Self { has_next, ..self }
    }

    pub(super) fn wants_next(&self) -> bool {
        self.wants_next
    }

    pub(super) fn level(&self) -> &Level {
        self.session.game().level()
    }

    pub(super) fn is_cleared(&self) -> bool {
        !self.setup.autopilot
            && self.level().target().is_some_and(|target| self.session.game().known_score().0 >= target)
    }

    /// Keeps the score and the replay of a run that is being left unfinished.
    pub(super) fn abandon(&mut self, cx: &mut Context) {
        if !matches!(self.phase, Phase::Over(_)) && self.session.game().tick() > 0 {
            self.end(cx);
        }
    }

    fn run(&mut self, cx: &mut Context) {
        self.session.runner.resume(cx.now);
        self.phase = Phase::Running;
    }

    fn pause(&mut self) {
        self.session.runner.pause();
        let leave = if self.setup.is_trial { "Back to the editor" } else { "Leave the level" };
        self.phase = Phase::Paused(Menu::new([
            Item::new(MenuAction::Resume, "Resume"),
            Item::new(MenuAction::Retry, "Start again"),
            Item::new(MenuAction::Help, "How to play"),
            Item::new(MenuAction::Options, "Options"),
            Item::new(MenuAction::Leave, leave),
        ]));
    }

    fn end(&mut self, cx: &mut Context) {
        let run = save_run::keep(&mut self.session, self.board, &self.setup, cx);
        self.phase = Phase::Over(EndScreen::new(run, self.has_next, cx));
    }

    fn grant(&mut self, action: MenuAction, cx: &mut Context) {
        match action {
            MenuAction::Resume => self.phase = Phase::Countdown(Countdown::new(cx.now)),
            MenuAction::Retry => {
                self.abandon(cx);
                *self = Self::new(&self.level().clone(), self.setup.clone(), cx).with_next(self.has_next);
            }
            MenuAction::Next => self.wants_next = true,
            MenuAction::Help => cx.push_with(Help::new),
            MenuAction::Options => cx.push_with(OptionsScreen::new),
            MenuAction::Leave => {
                self.abandon(cx);
                cx.pop();
            }
        }
    }

    fn banner_place(&self, ui: &Ui, size: Size) -> Rect {
        self.session.scene(ui.cx).clear_of_pieces(ui::body(ui.bounds()), size)
    }

    fn draw_ready(&self, ui: &mut Ui) {
        let level = self.level();
        let place = self.banner_place(ui, Size::new((HEADLINE.width(level.name()) + 32).clamp(230, 600), 62));
        let mut room = ui.panel(place);
        ui.label(room.cut_top(18), HEADLINE, level.name());
        match level.target() {
            Some(target) => {
                ui.label(room.cut_top(13), STRONG.centred(), format_args!("Score {target} to clear it"))
            }
            None => ui.label(room.cut_top(13), STRONG.centred(), "Score all you can"),
        };
        ui.label(room, TEXT.centred(), "Press a direction to start");
    }
}

impl Screen for Play {
    fn event(&mut self, event: Event, cx: &mut Context) {
        let key = event.fresh_key();
        let turn = cx.steering(event).filter(|_| key.is_some());
        let pauses =
            turn.is_none() && matches!(key, Some(Key::Escape | Key::Space | Key::Enter | Key::Char('p')));
        let action = match &mut self.phase {
            Phase::Ready if key == Some(Key::Escape) => Some(MenuAction::Leave),
            Phase::Ready if turn.is_some() || matches!(key, Some(Key::Space | Key::Enter)) => {
                self.run(cx);
                None
            }
            Phase::Running | Phase::Countdown(_) if pauses || event == Event::FocusLost => {
                self.pause();
                None
            }
            Phase::Paused(_) if pauses && key != Some(Key::Enter) => Some(MenuAction::Resume),
            Phase::Paused(_) if turn.is_none() && key == Some(Key::Char('r')) => Some(MenuAction::Retry),
            Phase::Paused(menu) => menu.chosen(event, cx),
            Phase::Over(end_screen) => end_screen.event(event, &self.session, cx),
            _ => None,
        };
        if let (Phase::Running | Phase::Countdown(_), Some(heading)) = (&self.phase, turn)
            && self.session.runner.turn(0, heading)
        {
            cx.sound(Sound::Turn);
        }
        if let Some(action) = action {
            self.grant(action, cx);
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if let Phase::Countdown(countdown) = &mut self.phase
            && session::count_down(countdown, cx)
        {
            self.run(cx);
        }
        if matches!(self.phase, Phase::Running) {
            match self.session.advance(cx) {
                Status::Running => cx.animate(),
                Status::Stalled => self.pause(),
                Status::Over => self.end(cx),
            }
        }
        if let Phase::Over(end_screen) = &mut self.phase {
            end_screen.update(cx);
        }
        self.session.update(cx);
    }

    fn draw(&self, ui: &mut Ui) {
        let (game, field) = (self.session.game(), ui::body(ui.bounds()));
        self.session.scene(ui.cx).draw(ui, field);
        let (header, best) = (ui.header(), ui.cx.scores.top(&self.board).first().map(|entry| entry.score));
        hud::draw_status(ui, header, game, best);
        let hints: &[Hint] = match &self.phase {
            Phase::Over(end_screen) => return end_screen.draw(ui, &self.session),
            Phase::Ready if self.setup.is_trial => {
                &[Hint::space("Start"), Hint::letter('t', "Edit"), Hint::BACK]
            }
            Phase::Ready => &[Hint::space("Start"), Hint::BACK],
            Phase::Paused(_) => &[Hint::letter('r', "Again"), Hint::escape("Resume")],
            _ if self.setup.autopilot => &[Hint::escape("Pause the autopilot")],
            _ if self.setup.is_trial => &[Hint::letter('t', "Edit"), Hint::escape("Pause")],
            _ => &[Hint::escape("Pause")],
        };
        let strip = ui.footer(hints);
        hud::draw_payouts(ui, Rect { w: strip.w - 6, ..strip }, game);
        match &self.phase {
            Phase::Ready => self.draw_ready(ui),
            Phase::Paused(menu) => {
                ui.dim(field, 6);
                let place =
                    self.session.scene(ui.cx).clear_of_head(field, Size::new(180, menu.height() + 46));
                let mut room = ui.panel(place);
                ui.label(room.cut_top(26).moved(0, -3), HEADLINE, "Paused");
                menu.draw(ui, room);
            }
            Phase::Countdown(countdown) => {
                let place = self.banner_place(ui, Size::new(60, 60));
                let room = ui.panel(place);
                ui.label(room, HEADLINE.times(5).shadowed(Color::WINE), countdown.number());
            }
            _ => {}
        }
    }

    fn may_close(&mut self, cx: &mut Context) -> bool {
        self.abandon(cx);
        true
    }

    fn hides_pointer(&self) -> bool {
        matches!(self.phase, Phase::Running | Phase::Countdown(_))
    }
}
