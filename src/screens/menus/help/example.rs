//! The small puzzles that play themselves in How to play, one for each kind of cell.

use std::time::Duration;

use crate::formats::legend::Paint;
use crate::gfx::Rect;
use crate::grid::{Cell, Heading, Mask, Torus};
use crate::level::Draft;
use crate::snake::{Round, Rules};
use crate::ui::{Context, Ui};
use crate::view::effects::Effects;
use crate::view::field_view::FieldView;
use crate::view::known_scores::KnownScores;
use crate::view::snake::Pose;

const MOVES_PER_SECOND: f64 = 3.0;
/// The snake waits for the time of this many moves before it starts, and again before it starts over.
const REST: f64 = 3.0;
const START: Cell = Cell::new(3, 1);

pub(super) struct Script {
    /// A text grid without the snake, which starts near the top left corner.
    rows: [&'static str; 6],
    /// In the characters of currents.
    moves: &'static str,
    /// Where nothing may move, the picture shows the puzzle after this many moves.
    still: f64,
}

pub(super) const WARPS: Script = Script {
    rows: [
        "##############",
        "#....A#......#",
        "#.....#....B.#",
        "#..B..#A..1..#",
        "#....2#......#",
        "##############",
    ],
    moves: ">>>>>^<vv>>>",
    still: 3.0,
};
pub(super) const CURRENTS: Script = Script {
    rows: [
        "##############",
        "#....>>>>v...#",
        "#....####v...#",
        "#....####>.1.#",
        "#.2..<<<<<...#",
        "##############",
    ],
    moves: ">>>>>>vv>>v<<<<<<<<<",
    still: 4.0,
};
pub(super) const GATES: Script = Script {
    rows: [
        "##############",
        "#.....#...#..#",
        "#...1.#.2.b..#",
        "#.....a...#.3#",
        "#.....#...#..#",
        "##############",
    ],
    moves: ">vv>>>>^>>>>v",
    still: 3.0,
};

impl Script {
    fn start(&self) -> Option<Round> {
        let torus = Torus::new(self.rows[0].len() as u16, self.rows.len() as u16)?;
        let (mut draft, mut eggs) = (Draft::new(Mask::new(torus)), Vec::new());
        for (cell, character) in torus.cells().zip(self.rows.concat().chars()) {
            match Paint::of_character(character) {
                Some(Paint::Feature(feature)) => draft.set_feature(cell, feature),
                Some(Paint::Egg(number)) => eggs.push((number, cell)),
                _ => draft.set_wall(cell, character == '#'),
            }
        }
        eggs.sort_unstable();
        let draft = draft.with_start(START, Heading::Right).with_tail([Cell::new(1, 1)]);
        let level = draft.with_egg_places(eggs.into_iter().map(|(_, cell)| cell)).check().ok()?;
        Round::new(&level, Rules::puzzle(self.moves.len() as u32), 0).ok()
    }

    fn heading(&self, tick: u64) -> Option<Heading> {
        Some(Heading::ALL["^<v>".find(self.moves.chars().nth(tick as usize)?)?])
    }
}

pub(super) struct Example {
    script: &'static Script,
    start: Round,
    round: Round,
    view: FieldView,
    shown_at: Duration,
    /// How far it has got, counted in moves.
    position: f64,
}

impl Example {
    pub(super) fn new(script: &'static Script, cx: &Context) -> Option<Self> {
        let start = script.start()?;
        let view = FieldView::new(start.level(), cx.options().look);
        Some(Self { script, round: start.clone(), start, view, shown_at: cx.now, position: 0.0 })
    }

    pub(super) fn update(&mut self, cx: &mut Context) {
        let length = self.script.moves.len() as f64;
        if cx.options().reduced_motion {
            self.position = self.script.still;
        } else if cx.focused {
            let moves = (cx.now - self.shown_at).as_secs_f64() * MOVES_PER_SECOND;
            self.position = (moves % (length + 2.0 * REST) - REST).clamp(0.0, length);
            cx.animate();
        }
        if self.position.ceil() < self.round.tick() as f64 {
            self.round = self.start.clone();
            self.view.effects = Effects::default();
        }
        while (self.round.tick() as f64) < self.position
            && self.round.end().is_none()
            && let Some(heading) = self.script.heading(self.round.tick())
        {
            let before = KnownScores::of(&self.round);
            self.round.step(&[heading]);
            self.view.effects.watch(cx.now, before, &self.round);
        }
    }

    pub(super) fn draw(&self, ui: &mut Ui, picture: Rect) {
        let pose = Pose::at(self.position, &self.round, ui.cx.now);
        self.view
            .scene(&self.round, pose, ui.cx.now, ui.cx.options().reduced_motion)
            .bare()
            .draw(ui, picture);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::snake::End;

    #[test]
    fn each_script_eats_its_last_egg_on_its_last_move() {
        for script in [WARPS, CURRENTS, GATES] {
            let mut round = script.start().unwrap();
            while let Some(heading) = script.heading(round.tick()).filter(|_| round.end().is_none()) {
                round.step(&[heading]);
            }
            assert_eq!((round.end(), round.tick()), (Some(End::Done), script.moves.len() as u64));
        }
    }
}
