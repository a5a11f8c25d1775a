//! How a game in progress looks.

use super::{BoardPlay, ENDING_TIME, HOP_TIME, Remark};
use crate::app::hint::Hint;
use crate::app::screens::board::chooser::Chooser;
use crate::app::screens::board::pieces::{self, Action};
use crate::app::screens::board::{marks, sidebar};
use crate::app::ui::{self, ACCENT, FAINT, STRONG, Ui, capitalised};
use crate::gfx::{Color, Style};

impl BoardPlay {
    pub(super) fn draw_bars(&self, ui: &mut Ui) {
        let (game, mut header) = (&self.game, ui.header());
        let title_end = ui.label(header, ACCENT, game.about().title);
        let number = game.history().len() + usize::from(game.outcome().is_none());
        ui.label(header, STRONG.right(), format_args!("Move {number}"));
        header.cut_left(title_end + 8 - header.x);
        ui.label(header, FAINT, format_args!("{} rules", game.about().rules));

        let (choosing, chooser) = (self.chooser.is_some() || self.ending.is_some(), self.chooser.as_ref());
        let enter = match chooser.map(|chooser| chooser.move_to(chooser.cursor())) {
            Some(Some(_)) => "Move",
            Some(None) => "Pick up",
            None => "Choose",
        };
        let hints = [
            (choosing, if chooser.is_some() { Hint::arrows("Point") } else { Hint::up_down("Point") }),
            (choosing, Hint::enter(enter)),
            (chooser.is_some(), Hint::letter('h', "Hint")),
            (game.undo_target().is_some(), Hint::letter('u', "Undo")),
            (game.redo_target().is_some(), Hint::letter('y', "Redo")),
            (game.outcome().is_none(), Hint::letter('c', if self.coaching { "Hide coach" } else { "Coach" })),
            (true, Hint::letter('r', "Rematch")),
            (
                true,
                Hint::escape(if chooser.is_some_and(Chooser::can_put_down) { "Put down" } else { "Back" }),
            ),
        ];
        ui.footer(&hints.into_iter().filter_map(|(shown, hint)| shown.then_some(hint)).collect::<Vec<_>>());
    }

    pub(super) fn draw_board(&self, ui: &mut Ui) {
        let (game, layout) = (&self.game, self.table.layout);
        let (age, lively) = (ui.cx.now.saturating_sub(self.changed_at), !ui.cx.options().reduced_motion);
        // The marks for the next move wait until the last one has landed.
        let chooser = self.chooser.as_ref().filter(|_| self.hop.is_none());
        self.table.draw(ui, game.about());
        self.table.offer_points(ui, game.about());
        if let Some(&last) = game.history().last().filter(|_| self.hop.is_none()) {
            marks::last_move(ui, layout, last);
        }
        if let Some(chooser) = chooser {
            marks::choices(ui, layout, chooser);
        }
        let done = (1000 * age.min(HOP_TIME).as_millis() / HOP_TIME.as_millis()) as i32;
        let action = Action {
            hop: self.hop.map(|hop| (hop, done)),
            held: chooser.and_then(Chooser::held),
            clock: lively.then_some(ui.cx.now),
        };
        let body = ui::body(ui.bounds());
        pieces::draw(&mut ui.clipped(body), layout, game.position(), action);
        if let Some(chooser) = chooser {
            marks::cursor(ui, layout, chooser);
            if let Some(analysis) = self.analysis.as_ref().filter(|_| self.coaching) {
                marks::forecasts(ui, layout, chooser, game.turn(), &analysis.forecasts);
            }
        }
        if self.ending.is_some() {
            if lively && self.is_cause_for_joy() {
                marks::confetti(ui, layout.field, age.saturating_sub(ENDING_TIME));
            }
            marks::banner(ui, layout, game);
        }
    }

    pub(super) fn draw_panel(&self, ui: &mut Ui) {
        let (game, analysis) = (&self.game, self.analysis.as_ref());
        let column = ui::body(ui.bounds()).cut_right(sidebar::WIDTH);
        let mut room = sidebar::draw(ui, column, game);
        if let Some(outcome) = game.outcome() {
            let Some(menu) = &self.ending else { return };
            menu.draw(ui, room.cut_bottom(menu.height()));
            let used =
                ui.paragraph(room, Style::bold(Color::WHITE), &format!("{}.", capitalised(outcome.reason())));
            room.cut_top(used + 6);
            if let Some(lesson) = analysis.and_then(|analysis| analysis.lesson.as_ref()) {
                sidebar::say(ui, &mut room, "Coach", lesson);
            }
            return;
        }
        // A person sees only their own part, so that the words don't flicker with the turn.
        let waiting = self.chooser.is_none() && game.has_person();
        match (&self.remark, analysis.and_then(|analysis| analysis.hint.as_ref())) {
            (Some(Remark::Refusal(why)), _) => sidebar::say(ui, &mut room, "Not allowed", why),
            (Some(Remark::Hint), Some((_, advice))) => sidebar::say(ui, &mut room, "Hint", advice),
            (Some(Remark::Hint), None) => sidebar::say(ui, &mut room, "Hint", "Thinking…"),
            (None, _) if self.coaching && waiting => sidebar::say(ui, &mut room, sidebar::COACH_HEADING, "…"),
            (None, _) if self.coaching => {}
            (None, _) => {
                let role = game.about().role(if waiting { game.turn().other() } else { game.turn() });
                sidebar::say(
                    ui,
                    &mut room,
                    &capitalised(role.name),
                    &format!("{} {}", role.aim, role.movement),
                );
                ui.paragraph(room, FAINT, game.about().note);
            }
        }
        if let Some(analysis) = analysis.filter(|_| self.coaching && !waiting) {
            let chosen = self.chooser.as_ref().and_then(|chooser| chooser.move_to(chooser.cursor()));
            sidebar::forecasts(ui, room, game, &analysis.forecasts, chosen);
        }
    }
}
