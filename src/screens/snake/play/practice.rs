//! Practice: a sprint taken up again at the start of one batch, with the planner's order shown. It sets no record.

use crate::gfx::{Camera, Color, Rect, Size};
use crate::route::Practice;
use crate::snake::{Egg, Round};
use crate::ui::{FAINT, Ui};
use crate::view::eggs;

/// The eggs on the field, in the planner's order.
fn order<'a>(practice: &'a Practice, round: &'a Round) -> impl Iterator<Item = Egg> + 'a {
    let values = practice.orders.get(round.batch() as usize).into_iter().flatten();
    values.filter_map(|&value| round.eggs().iter().copied().find(|egg| egg.value() == value))
}

/// Puts brackets round the egg that the planner would eat next.
pub(super) fn mark_next_egg(ui: &mut Ui, practice: &Practice, camera: &Camera, round: &Round) {
    let Some(egg) = order(practice, round).next() else { return };
    let mut field = ui.clipped(camera.viewport());
    for square in camera.places(camera.square(egg.at())) {
        let (outer, arm) = (square.inset(-5, -5), square.w / 4 + 3);
        for (margin, color) in [(1, Color::INK), (0, Color::PINK)] {
            for (is_left, is_top) in [(true, true), (true, false), (false, true), (false, false)] {
                for size in [Size::new(arm, 2), Size::new(2, arm)] {
                    let x = if is_left { outer.x } else { outer.right() - size.w };
                    let y = if is_top { outer.y } else { outer.bottom() - size.h };
                    field.fill(Rect::new(x, y, size.w, size.h).inset(-margin, -margin), color);
                }
            }
        }
    }
}

/// Lists the planner's order along `area`, as far as it fits.
pub(super) fn draw_order(ui: &mut Ui, practice: &Practice, mut area: Rect, round: &Round) {
    let has_order = order(practice, round).next().is_some();
    let heading = if has_order { "The planner's order" } else { "The planner had no time for these eggs" };
    ui.label(area.cut_left(FAINT.width(heading) + 6), FAINT, heading);
    for (place, egg) in order(practice, round).enumerate().take((area.w / 28).max(0) as usize) {
        if place > 0 {
            ui.label(area.cut_left(12), FAINT.centred(), '→');
        }
        let square = area.cut_left(16).centred(Size::new(16, 16)).moved(0, 1);
        eggs::draw(ui, square, egg.value(), round.batch_size());
    }
}
