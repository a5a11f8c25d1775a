//! Draws a game without the app, for benchmarks.

use crate::gfx::{Color, Frame};
use crate::snake::Round;
use crate::view::field::Scene;
use crate::view::hud;
use crate::view::minimap::Minimap;
use crate::view::overlay::Detail;
use crate::view::theme::Theme;

/// Returns a function that draws the field and the figures around it, as the play screen does.
pub fn draw_game(round: &Round) -> impl Fn(&mut Frame) {
    let minimap = Minimap::new(round.level().terrain(), Theme::default());
    move |frame| {
        let mut field = frame.bounds();
        let (header, footer) = (field.cut_top(20), field.cut_bottom(20));
        Scene { minimap: Some(&minimap), detail: Detail::AtSpeed, ..Scene::still(round, Theme::default()) }
            .draw(frame, field);
        hud::StatusBar::of(round, round.level().speed()).draw(frame, header);
        frame.fill(footer, Color::INK);
    }
}
