//! Draws the play screen: the field, the bars above and below it, and whatever the phase puts on top.

use arrayvec::ArrayVec;

use super::{Action, GHOST, Phase, Play, RETRY, STUDY, practice};
use crate::gfx::{Color, Rect, Size};
use crate::play::hints;
use crate::ui::Context;
use crate::ui::hint::Hint;
use crate::ui::widgets::Menu;
use crate::ui::{self, HEADLINE, Ui};
use crate::view::field::Scene;
use crate::view::hud::{self, StatusBar};
use crate::view::snake::Pose;

impl Play {
    pub(super) fn draw_screen(&self, ui: &mut Ui) {
        let (scene, field) = (self.scene(ui.cx), ui::body(ui.bounds()));
        scene.draw(ui, field);
        if let Some(practice) = &self.practice {
            practice::mark_next_egg(ui, practice, &scene.camera(field), scene.round);
        }
        let header = ui.header();
        self.status_bar(ui.cx).draw(ui, header);
        if !matches!(self.phase, Phase::Over(_)) {
            self.draw_footer(ui);
        }
        match &self.phase {
            Phase::Planning => self.draw_banner(ui, "The planner is studying the course…"),
            Phase::Ready => self.draw_briefing(ui),
            Phase::Running => self.announcer.draw(ui, header),
            Phase::Paused(_) if let Some(question) = &self.question => question.draw(ui),
            Phase::Paused(menu) => self.draw_pause_menu(ui, menu),
            Phase::Countdown(countdown) => {
                let place = self.banner_place(ui, Size::new(60, 60));
                let room = ui.panel(place);
                ui.label(room, HEADLINE.times(5).shadowed(Color::WINE), countdown.number());
            }
            Phase::Over(end_screen) => end_screen.draw(ui, self),
        }
    }

    fn scene(&self, cx: &Context) -> Scene<'_> {
        let scene = self.session.scene(cx);
        if matches!(self.phase, Phase::Ready) {
            // Practice starts in the middle of a run, where the snake would otherwise be drawn mid-move.
            return Scene { pose: Pose { progress: 1.0, ..scene.pose }, ..scene };
        }
        Scene { ghost: self.ghost.round(scene.round.tick()), ..scene }
    }

    pub(super) fn banner_place(&self, ui: &Ui, size: Size) -> Rect {
        self.scene(ui.cx).clear_of_pieces(ui::body(ui.bounds()), size)
    }

    fn status_bar(&self, cx: &Context) -> StatusBar<'_> {
        StatusBar {
            name: if self.practice.is_some() { "Practice" } else { self.level.name() },
            target: self.challenge.target,
            medals: self.challenge.medals(cx),
            best: self.challenge.best(cx).filter(|_| !self.setup.autopilot),
            ghost_score: self.ghost.score(),
            ..StatusBar::of(self.session.round(), self.speed())
        }
    }

    fn draw_footer(&self, ui: &mut Ui) {
        // A button for Retry would lie where a finger swipes, or taps Pause twice. The pause menu has one.
        let (edit, retry) = (self.setup.is_playtest.then_some(hints::EDIT), RETRY.without_button());
        let hints = match &self.phase {
            Phase::Ready => [self.can_choose_ghost().then_some(GHOST), Some(STUDY), edit, Some(Hint::BACK)],
            Phase::Planning => [None, None, None, Some(Hint::BACK)],
            Phase::Paused(_) => [None, None, Some(retry), Some(Hint::escape("Resume"))],
            _ if self.setup.autopilot => [None, None, None, Some(Hint::escape("Pause the autopilot"))],
            _ => [None, self.challenge.is_sprint().then_some(retry), edit, Some(Hint::escape("Pause"))],
        };
        let strip = ui.footer(&hints.into_iter().flatten().collect::<ArrayVec<_, 4>>());
        let (strip, round) = (Rect { w: strip.w - 6, ..strip }, self.session.round());
        match &self.practice {
            Some(practice) => practice::draw_order(ui, practice, strip, round),
            None => hud::draw_payouts(ui, strip, round),
        }
    }

    fn draw_pause_menu(&self, ui: &mut Ui, menu: &Menu<Action>) {
        let field = ui::body(ui.bounds());
        ui.dim(field, 6);
        let scene = self.scene(ui.cx);
        menu.draw_in_panel(ui, "Paused", 180, |size| scene.clear_of_head(field, size));
    }
}
