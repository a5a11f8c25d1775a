//! Draws a game without the app, for benchmarks.

use crate::gfx::Frame;
use crate::snake::Round;
use crate::view::field::Scene;
use crate::view::theme::Theme;
use crate::view::{hud, minimap};

/// Returns a function that draws the field and the figures around it, as the play screen does.
pub fn draw_game(round: &Round) -> impl Fn(&mut Frame) {
    let minimap = minimap::minimap(round.level().terrain(), Theme::default());
    move |frame| {
        let mut field = frame.bounds();
        let (header, footer) = (field.cut_top(20), field.cut_bottom(20));
        Scene { minimap: Some(&minimap), ..Scene::still(round, Theme::default()) }.draw(frame, field);
        hud::StatusBar::of(round, round.level().speed()).draw(frame, header);
        hud::draw_payouts(frame, footer, round);
    }
}
