//! What is shown while a level waits for the first key: its goal, its hint and the ghost.

use super::Play;
use crate::gfx::{Color, LINE_HEIGHT, Size, Sprite, Style, wrap};
use crate::ui::Context;
use crate::ui::{self, ACCENT, FAINT, HEADLINE, STRONG, TEXT, Ui};
use crate::view::map::{self, Map};
use crate::view::{hud, medals};
use crate::words::counted;

const WIDTH: i32 = 330;

/// How much covers the field before the start.
pub(super) enum Briefing {
    /// A panel with the goal and the hint.
    Full,
    /// One line, for a player who has seen the panel and is trying again.
    Short,
    /// Nothing, so that the first batch can be studied.
    Hidden,
    /// The whole of a level that scrolls, for the same purpose.
    Map(Sprite),
}

fn prompt(cx: &Context) -> &'static str {
    if cx.is_touch { "Swipe to start" } else { "Press a direction to start" }
}

impl Play {
    /// Hides the panel, or brings it back.
    pub(super) fn toggled_briefing(&self, cx: &Context) -> Briefing {
        let (scene, field) = (self.session.scene(cx), ui::body(cx.bounds));
        match self.briefing {
            Briefing::Hidden | Briefing::Map(_) => Briefing::Full,
            _ if scene.camera(field).scrolls() => {
                Briefing::Map(map::background(self.level.obstacles(), scene.theme, field.inset(8, 8).size()))
            }
            _ => Briefing::Hidden,
        }
    }

    pub(super) fn draw_briefing(&self, ui: &mut Ui) {
        match &self.briefing {
            Briefing::Full => self.draw_full_briefing(ui),
            Briefing::Short => self.draw_banner(ui, prompt(ui.cx)),
            Briefing::Hidden => {}
            Briefing::Map(picture) => {
                let (field, round) = (ui::body(ui.bounds()), self.session.round());
                ui.backdrop(field);
                let map = Map::draw(ui, field, picture, self.level.torus());
                map.draw_payouts(ui, round, Some(&self.session.view.detours));
                map.draw_head(ui, round.snake(0).head(), Some(round.snake(0).heading()), Color::LIME);
            }
        }
    }

    /// Draws one line where it hides the least.
    pub(super) fn draw_banner(&self, ui: &mut Ui, text: &str) {
        let place = self.banner_place(ui, Size::new(STRONG.width(text) + 16, 17));
        ui.fill_rounded(place, Color::INK);
        ui.label(place, STRONG.centred(), text);
    }

    fn draw_full_briefing(&self, ui: &mut Ui) {
        let title = if self.practice.is_some() { "Practice" } else { self.level.name() };
        let text = match &self.practice {
            Some(_) => "Brackets mark the egg that the planner takes next. Practice sets no record.",
            None => self.level.hint().unwrap_or_default(),
        };
        let cx = ui.cx;
        let notes = self.notes(cx);
        let shows_medals = self.challenge.is_sprint() && self.practice.is_none();
        let least_width = if text.is_empty() && !shows_medals { 230 } else { WIDTH };
        let width = (HEADLINE.width(title) + 32).clamp(least_width, 600).min(ui.bounds().w - 16);
        let text_height = wrap(text, TEXT, width - 24).count() as i32 * LINE_HEIGHT;
        let height = 62 + text_height + notes.len() as i32 * LINE_HEIGHT + if shows_medals { 17 } else { 0 };

        let place = self.banner_place(ui, Size::new(width, height));
        let mut room = ui.panel(place).inset(0, -1);
        ui.label(room.cut_top(18), HEADLINE.for_name(), title);
        ui.label(room.cut_top(13), STRONG.centred(), self.goal(cx));
        ui.paragraph(room.cut_top(text_height), Style::plain(Color::CREAM).centred(), text);
        if shows_medals {
            let row = room.cut_top(17).inset(24, 0);
            match self.challenge.medals(cx) {
                Some(scores) => medals::draw_scores(ui, row, scores, self.challenge.best(cx).unwrap_or(0)),
                None => _ = ui.label(row, FAINT.centred(), "The planner is setting the medals…"),
            }
        }
        for note in notes {
            ui.label(room.cut_top(LINE_HEIGHT), FAINT.centred(), note);
        }
        ui.label(room, ACCENT.centred(), prompt(cx));
    }

    fn goal(&self, cx: &Context) -> String {
        let round = self.session.round();
        let seconds = hud::seconds_left(round, self.speed()).map(|seconds| counted(seconds, "second"));
        match (seconds, self.challenge.target) {
            (Some(seconds), _) if self.practice.is_some() => {
                format!("From batch {}, with {seconds} left", round.batch() + 1)
            }
            (Some(seconds), _) => format!("Score all you can in {seconds}"),
            (None, Some(target)) if self.challenge.award(cx).is_some() => {
                format!("✓ You have reached its target of {target}")
            }
            (None, Some(target)) => format!("Score {target} to clear it"),
            (None, None) => "Score all you can".to_owned(),
        }
    }

    /// Lines about what is special in this run.
    fn notes(&self, cx: &Context) -> Vec<String> {
        let daily = self.setup.daily.map(|date| match cx.scores.streak(date) {
            0 => format!("The daily sprint for {date}"),
            streak => format!("The daily sprint for {date}  ·  Streak {streak}"),
        });
        let ghost = match self.ghost.run() {
            Some(run) => Some(format!("The ghost is {}: {} points", run.name, run.score)),
            None => self.ghost.waits_for_planner().then(|| "The planner is preparing its ghost…".to_owned()),
        };
        let percent = self.challenge.speed_percent(&self.challenge.board(cx));
        let speed = (percent != 100).then(|| format!("The speed is set to {percent}% in Options"));
        let is_rotated = self.session.scene(cx).camera(ui::body(cx.bounds)).is_rotated();
        let rotated = is_rotated.then(|| "To fill the screen, the level's top is at the right".to_owned());
        [daily, ghost, speed, rotated].into_iter().flatten().collect()
    }
}
