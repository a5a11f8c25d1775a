//! The end screen: why the run ended, how it ranks, and what to do next.

use std::time::Duration;

use super::MenuAction;
use super::save_run::{self, Run};
use crate::app::Context;
use crate::app::hint::Hint;
use crate::app::input::{Event, Key, WidgetId};
use crate::app::screens::ReplayViewer;
use crate::app::session::Session;
use crate::app::sound::Sound;
use crate::app::ui::{self, ACCENT, FAINT, HEADLINE, STRONG, TEXT, Ui};
use crate::app::views::{effects, hud};
use crate::app::widgets::Initials;
use crate::gfx::{Color, Rect, Size, Style};
use crate::grid::Heading;
use crate::snake::Game;

/// Steering is ignored this long, and the crash has the screen to itself.
const SETTLING: Duration = Duration::from_millis(500);
const BUTTON: &str = "ending";
const RETRY: Hint = Hint::letter('r', "Retry");
const NEXT: Hint = Hint::letter('n', "Next level");
const REPLAY: Hint = Hint::letter('v', "Replay");
const INITIALS: Hint = Hint::key(Key::Tab, "Initials");
const LEAVE: Hint = Hint::BACK;

pub(super) struct EndScreen {
    run: Run,
    shown_from: Duration,
    is_shown: bool,
    hints: Vec<Hint>,
    buttons: Vec<(MenuAction, &'static str)>,
    selected: usize,
    initials: Option<Initials>,
}

impl EndScreen {
    pub(super) fn new(run: Run, has_next: bool, cx: &Context) -> Self {
        let can_sign = run.rank.is_some() && !run.board.autopilot;
        let hints =
            [Some(RETRY), has_next.then_some(NEXT), Some(REPLAY), can_sign.then_some(INITIALS), Some(LEAVE)];
        let buttons = [
            (MenuAction::Retry, RETRY.action),
            (MenuAction::Next, NEXT.action),
            (MenuAction::Leave, LEAVE.action),
        ];
        Self {
            run,
            shown_from: cx.now + SETTLING,
            is_shown: false,
            hints: hints.into_iter().flatten().collect(),
            buttons: buttons
                .into_iter()
                .filter(|&(action, _)| has_next || action != MenuAction::Next)
                .collect(),
            selected: 0,
            initials: None,
        }
    }

    pub(super) fn event(&mut self, event: Event, session: &Session, cx: &mut Context) -> Option<MenuAction> {
        if let Some(editing) = &mut self.initials {
            if let Some(initials) = editing.event(event, cx)? {
                save_run::rename(&self.run, initials, cx);
            }
            self.initials = None;
            return None;
        }
        let count = self.buttons.len();
        match (event, cx.steering(event), event.fresh_key()) {
            (Event::Hover(WidgetId(BUTTON, index)), ..) if index < count => self.selected = index,
            (Event::Click(WidgetId(BUTTON, index)), ..) => {
                return self.buttons.get(index).map(|button| button.0);
            }
            (_, Some(heading), Some(_)) if cx.now >= self.shown_from => {
                let is_backwards = matches!(heading, Heading::Left | Heading::Up);
                self.selected = (self.selected + if is_backwards { count - 1 } else { 1 }) % count;
                cx.sound(Sound::Move);
            }
            (_, Some(_), _) => {}
            (.., Some(Key::Enter)) => return Some(self.buttons[self.selected].0),
            (.., Some(Key::Char('r') | Key::Space)) => return Some(MenuAction::Retry),
            (.., Some(Key::Char('n'))) if self.hints.contains(&NEXT) => return Some(MenuAction::Next),
            (.., Some(Key::Char('v'))) => {
                cx.push_with(|cx| ReplayViewer::new(session.runner.replay().clone(), cx))
            }
            (.., Some(Key::Tab)) if self.hints.contains(&INITIALS) => {
                self.initials = Some(Initials::new(&cx.options().initials));
            }
            (.., Some(Key::Escape)) => return Some(MenuAction::Leave),
            _ => {}
        }
        None
    }

    pub(super) fn update(&mut self, cx: &mut Context) {
        if cx.now < self.shown_from {
            return cx.wake_at(self.shown_from);
        }
        if !std::mem::replace(&mut self.is_shown, true) && self.is_best() {
            cx.sound(Sound::Best);
        }
        if self.is_best() && cx.now < self.shown_from + effects::CONFETTI_TIME {
            cx.animate();
        }
    }

    pub(super) fn draw(&self, ui: &mut Ui, session: &Session) {
        ui.footer(&self.hints);
        if !self.is_shown {
            return;
        }
        let field = ui::body(ui.bounds());
        ui.dim(field, 6);
        if self.is_best() && !ui.cx.options().reduced_motion {
            let now = ui.cx.now;
            effects::confetti(ui, field, self.shown_from, now);
        }
        let places = if self.run.is_trial { 0 } else { ui.cx.scores.top(&self.run.board).len() as i32 };
        let table_height = if places == 0 { 0 } else { 22 + places * 12 };
        let place = session.scene(ui.cx).clear_of_head(field, Size::new(272, 140 + table_height));
        let mut room = ui.panel(place);
        self.draw_verdict(ui, room.cut_top(94), session.game());
        self.draw_table(ui, room.cut_top(table_height), session.game());
        let mut row = room.cut_bottom(20);
        let width = row.w / self.buttons.len() as i32;
        for (index, (_, label)) in self.buttons.iter().enumerate() {
            ui.button(
                row.cut_left(width).inset(2, 0),
                label,
                index == self.selected,
                WidgetId(BUTTON, index),
            );
        }
        if let Some(initials) = &self.initials {
            initials.draw(ui);
        }
    }

    fn is_best(&self) -> bool {
        self.run.rank == Some(0)
    }

    fn draw_verdict(&self, ui: &mut Ui, mut room: Rect, game: &Game) {
        let score = self.run.entry.score;
        ui.label(room.cut_top(22), HEADLINE, hud::ending(game.end()).unwrap_or("The autopilot is stuck"));
        ui.label(room.cut_top(36), STRONG.times(4).shadowed(Color::SLATE).centred(), score);
        let line = room.cut_top(16);
        let best = if self.is_best() { "★ New best!   " } else { "" };
        match game.level().target() {
            Some(target) if score >= target => {
                ui.label(line, Style::bold(Color::LIME).centred(), format_args!("{best}✓ Level cleared"))
            }
            Some(target) => {
                ui.label(line, STRONG.centred(), format_args!("{best}{} short of the target", target - score))
            }
            None => ui.label(line, ACCENT.centred(), best.trim_end()),
        };
        let (length, moves) = (game.length(), game.tick());
        ui.label(room.cut_top(12), FAINT.centred(), format_args!("Length {length}  ·  Moves {moves}"));
    }

    fn draw_table(&self, ui: &mut Ui, mut room: Rect, game: &Game) {
        if room.is_empty() {
            return;
        }
        let (board, title) = (self.run.board, room.cut_top(16));
        ui.fill(Rect { h: 1, ..title }, Color::SLATE);
        match (board.autopilot, board.speed == game.level().speed()) {
            (true, _) => ui.label(title, FAINT.centred(), "The autopilot's best"),
            (false, true) => ui.label(title, FAINT.centred(), "Best scores"),
            (false, false) => {
                ui.label(title, FAINT.centred(), format_args!("Best scores at speed {}", board.speed))
            }
        };
        for (rank, entry) in (1..).zip(ui.cx.scores.top(&board)) {
            let (mut row, is_ours) = (room.cut_top(12).inset(52, 0), entry.id == self.run.entry.id);
            let style = if is_ours { ACCENT } else { TEXT };
            ui.label(row.cut_left(12), style, if is_ours { "▶" } else { "" });
            ui.label(row.cut_left(18), style, rank);
            ui.label(row.cut_left(40), style, &entry.initials);
            ui.label(Rect { w: row.w - 12, ..row }, style.right(), entry.score);
        }
    }
}
