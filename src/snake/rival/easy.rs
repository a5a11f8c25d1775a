//! The easy rival, which makes a beginner's mistakes.

use crate::grid::{Cell, Heading};
use crate::random::Random;
use crate::snake::{Egg, Round, Snake};

/// The chance that it is late for a turn towards its egg.
const LATE_TURN_PERCENT: u32 = 35;
/// The chance that it fails to notice what it is about to hit.
const OVERSIGHT_PERCENT: u32 = 3;
/// It goes straight on for this many moves before it picks another egg.
const THINKING_MOVES: u32 = 3;

#[derive(Clone, Default)]
pub(super) struct Beginner {
    goal: Option<Egg>,
    moves_to_think: u32,
}

impl Beginner {
    pub(super) fn choose(&mut self, round: &Round, me: Snake, random: &mut Random) -> Heading {
        if !self.goal.is_some_and(|goal| round.eggs().contains(&goal)) {
            self.goal =
                round.eggs().iter().copied().min_by_key(|egg| on_screen_distance(me.head(), egg.at()));
            self.moves_to_think = THINKING_MOVES;
        }
        let is_late = self.moves_to_think > 0 || random.below(100) < LATE_TURN_PERCENT;
        self.moves_to_think = self.moves_to_think.saturating_sub(1);
        let goes_straight =
            if me.is_fatal(me.heading()) { random.below(100) < OVERSIGHT_PERCENT } else { is_late };
        let Some(goal) = self.goal.filter(|_| !goes_straight) else { return me.heading() };

        // It looks only one cell ahead, so it follows walls and walks into traps.
        let terrain = round.terrain();
        let open =
            Heading::ALL.into_iter().filter(|&way| way != me.heading().opposite() && !me.is_fatal(way));
        let distance = |&way: &Heading| {
            (on_screen_distance(terrain.ahead(me.head(), way), goal.at()), way != me.heading())
        };
        open.min_by_key(distance).unwrap_or(me.heading())
    }
}

/// The distance as it looks to someone who forgets the walls and that the edges are joined.
fn on_screen_distance(from: Cell, to: Cell) -> u16 {
    from.x().abs_diff(to.x()) + from.y().abs_diff(to.y())
}
