//! Turns the positions of an analogue stick into presses of the four directions.

use super::PadButton;

/// How far a stick must lean to press a direction.
const PRESS: f32 = 0.55;
/// The direction is released when the stick leans less than this. The gap keeps a trembling thumb from pressing twice.
const RELEASE: f32 = 0.35;
/// By how much another direction must lead to take over, so that a diagonal doesn't zigzag.
const LEAD: f32 = 0.15;

#[derive(Default)]
pub(super) struct Stick {
    held: Option<PadButton>,
}

impl Stick {
    /// Returns the direction that this position presses, if any. Both values run from -1 to 1, and `y` grows downwards.
    pub(super) fn moved(&mut self, x: f32, y: f32) -> Option<PadButton> {
        let leans = [(PadButton::Up, -y), (PadButton::Left, -x), (PadButton::Down, y), (PadButton::Right, x)];
        let (strongest, most) = leans.into_iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
        let held = leans.into_iter().find(|&(way, lean)| Some(way) == self.held && lean >= RELEASE);
        let pressed = (most >= held.map_or(PRESS, |(_, lean)| PRESS.max(lean + LEAD))).then_some(strongest);
        self.held = pressed.or(held.map(|(way, _)| way));
        pressed
    }
}

#[cfg(test)]
mod tests {
    use super::PadButton::{Down, Left, Right, Up};
    use super::*;

    fn presses(path: impl IntoIterator<Item = (f32, f32)>) -> Vec<PadButton> {
        let mut stick = Stick::default();
        path.into_iter().filter_map(|(x, y)| stick.moved(x, y)).collect()
    }

    #[test]
    fn drift_presses_nothing_and_trembling_presses_once() {
        assert_eq!(presses([(0.2, -0.3), (0.5, 0.5)]), []);
        assert_eq!(presses([0.6, 0.5, 0.6, 0.4, 1.0].map(|x| (x, 0.0))), [Right]);
        assert_eq!(presses([0.6, 0.3, 0.6, -0.6].map(|x| (x, 0.0))), [Right, Right, Left]);
    }

    #[test]
    fn a_diagonal_does_not_zigzag() {
        assert_eq!(presses([(0.72, 0.68), (0.68, 0.72), (0.72, 0.68), (0.36, 0.54), (0.65, 0.75)]), [Right]);
    }

    #[test]
    fn rolling_round_the_rim_presses_each_way_in_turn() {
        let rim =
            (0..=360).map(|degrees| (degrees as f32).to_radians()).map(|angle| (angle.cos(), angle.sin()));
        assert_eq!(presses(rim), [Right, Down, Left, Up, Right]);
    }
}
