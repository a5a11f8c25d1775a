//! The ending, for a campaign or a pack in which every level has been won: a trophy, fireworks and a lap of honour.

use std::time::Duration;

use super::dismissal::{CONTINUE, is_dismissal};
use crate::audio::music::Music;
use crate::audio::sound::Sound;
use crate::gfx::{Color, Rect, Size, Style};
use crate::level::Medal;
use crate::route::PackResult;
use crate::screens::Screen;
use crate::ui::Context;
use crate::ui::input::Event;
use crate::ui::{self, FAINT, HEADLINE, STRONG, TEXT, Ui};
use crate::view::medals;
use crate::view::pack_won_art::{self, LapOfHonour};

const MOST_WORLDS_SHOWN: usize = 6;
const MOST_AWARDS_SHOWN: usize = 8;

pub(crate) struct PackWon {
    pack: PackResult,
    started: Duration,
    lap: Option<LapOfHonour>,
}

impl PackWon {
    pub(crate) fn new(pack: PackResult, cx: &mut Context) -> Self {
        cx.sound(Sound::Win);
        Self { pack, started: cx.now, lap: LapOfHonour::new(ui::above_footer(cx.bounds)) }
    }

    fn age(&self, cx: &Context) -> Duration {
        // With reduced motion the picture stands still, at a moment when fireworks are in the sky.
        if cx.options().reduced_motion { Duration::from_secs(3) } else { cx.now.saturating_sub(self.started) }
    }

    /// What has been won, and what is left to win.
    fn words(&self) -> (String, String) {
        let (levels, golds) = (self.pack.tally.winnable, self.pack.tally.count(Medal::Gold));
        let all =
            |noun| if levels == 1 { format!("the only {noun}") } else { format!("all {levels} {noun}s") };
        if self.pack.are_puzzles {
            (
                format!("You have solved {}", all("puzzle")),
                "The same skill wins gold in the sprints.".to_owned(),
            )
        } else if Medal::ALL.iter().all(|&medal| self.pack.tally.count(medal) == 0) {
            (
                format!("You have cleared {}", all("level")),
                "Each of them also has a sprint, with medals to win.".to_owned(),
            )
        } else if golds == levels {
            (
                format!("You have won gold on {}", all("level")),
                "Only the planner's ghost is left to beat.".to_owned(),
            )
        } else {
            (
                format!("You have won a medal on {}", all("level")),
                format!("Gold is still to be won on {} of them.", levels - golds),
            )
        }
    }

    fn draw_worlds(&self, ui: &mut Ui, area: Rect) {
        let worlds = &self.pack.worlds[..self.pack.worlds.len().min(MOST_WORLDS_SHOWN)];
        let (left, right) = worlds.split_at(worlds.len().div_ceil(2));
        for (worlds, x) in [(left, area.x), (right, area.right() - 130)] {
            let mut column = Rect { x, w: 130, ..area }.centred(Size::new(130, worlds.len() as i32 * 38));
            for (name, awards) in worlds {
                let mut place = column.cut_top(38).inset(0, 2);
                ui.fill_rounded(place, Color::DUSK);
                ui.label(place.cut_top(15).moved(0, 1), STRONG.centred(), name);
                let awards = &awards[..awards.len().min(MOST_AWARDS_SHOWN)];
                let mut row = place.centred(Size::new(awards.len() as i32 * 15, 16));
                awards.iter().for_each(|&award| medals::draw_award(ui, row.cut_left(15), award));
            }
        }
    }
}

impl Screen for PackWon {
    fn event(&mut self, event: Event, cx: &mut Context) {
        if event == Event::Resized {
            self.lap = LapOfHonour::new(ui::above_footer(cx.bounds));
        } else if is_dismissal(event) {
            cx.back();
        }
    }

    fn update(&mut self, cx: &mut Context) {
        let age = self.age(cx);
        if let Some(lap) = &mut self.lap {
            lap.advance_to(age);
        }
        if cx.focused && !cx.options().reduced_motion {
            cx.animate();
        }
    }

    fn draw(&self, ui: &mut Ui) {
        let (area, age, look) = (ui::above_footer(ui.bounds()), self.age(ui.cx), ui.cx.options().look);
        pack_won_art::draw_sky(ui, area, age);
        if let Some(lap) = &self.lap {
            lap.draw(ui, look);
        }
        // In a narrow frame the worlds stand below the trophy instead of beside it.
        let worlds_below = if ui::is_narrow(area) { 120 } else { 0 };
        let mut room = area.centred(Size::new((area.w - 56).min(520), 270 + worlds_below));
        let (won, left_to_win) = self.words();
        ui.label(room.cut_top(44), HEADLINE.times(5).shadowed(Color::WINE), "CHAMPION");
        ui.label(room.cut_top(22), STRONG.shadowed(Color::INK).centred().times(2), won);
        let middle = room.cut_top(134);
        pack_won_art::draw_trophy(ui, middle);
        self.draw_worlds(ui, if worlds_below > 0 { room.cut_top(worlds_below) } else { middle });
        let won_medals = || Medal::ALL.into_iter().rev().filter(|&medal| self.pack.tally.count(medal) > 0);
        let total = format!("{} points in all", self.pack.total_points);
        let mut row =
            room.cut_top(22).centred(Size::new(won_medals().count() as i32 * 46 + STRONG.width(&total), 22));
        for medal in won_medals() {
            medals::draw(ui, row.cut_left(16), Some(medal));
            ui.label(row.cut_left(30), STRONG.shadowed(Color::INK), self.pack.tally.count(medal));
        }
        ui.label(row, STRONG.shadowed(Color::INK), total);
        ui.line(&mut room, 16, TEXT.shadowed(Color::INK).centred(), left_to_win);
        ui.label(
            room,
            Style::bold(Color::CREAM).times(2).shadowed(Color::INK).centred(),
            "Thank you for playing",
        );
        let footer = ui.footer(&[CONTINUE]);
        ui.label(footer, FAINT, "The end");
    }

    fn music(&self) -> Option<Music> {
        Some(Music::TITLE)
    }
}
