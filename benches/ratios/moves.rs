//! The time of a move through the library: the largest game beside a small one, and both beside a plain snake.

use std::collections::{HashSet, VecDeque};
use std::hint::black_box;
use std::time::Duration;

use glotona::grid::Heading::{Down, Left, Right, Up};
use glotona::grid::{Cell, Heading};
use glotona::internal::game_with_snake;
use glotona::level::Level;
use glotona::snake::{Autopilot, Game};

use crate::support::open_level;
use crate::table::{Goal, Table, best_of};

const PEER: &str = "VecDeque and HashSet";
/// This is a whole number of laps of each circuit, so that every run starts where the last one did.
const MOVES: usize = 1 << 23;

pub(crate) fn measure(table: &mut Table) {
    for (way, [there, back, across]) in [("rows", [Right, Left, Down]), ("columns", [Down, Up, Right])] {
        let [(small, small_peer), (large, large_peer)] =
            [(32, 10), (4096, 1_000_000)].map(|(side, length)| {
                let run = usize::from(side) / 2 - 1;
                let circuit = [vec![there; run], vec![across], vec![back; run], vec![across]].concat();
                let moves: Vec<_> = circuit.into_iter().cycle().take(length - 1 + MOVES).collect();
                time_laps(&open_level(side, 1), moves.split_at(length - 1))
            });
        let work = format!("A move along {way}, 4096×4096, a million cells");
        table.amounts(&work, "ns", large, ("32×32, 10 cells", small), Goal::AtMostTimes(2.0));
        table.amounts(&work, "ns", large, (PEER, large_peer), Goal::TimesFaster(3.0));
        let work = format!("A move along {way}, 32×32, 10 cells");
        table.amounts(&work, "ns", small, (PEER, small_peer), Goal::TimesFaster(3.0));
    }
    whole_game(table);
}

fn nanoseconds_each(time: Duration, moves: usize) -> f64 {
    time.as_secs_f64() * 1e9 / moves as f64
}

/// Our time and the peer's for one move. `layout` lays the snake out, and `laps` take it through half of the
/// level, where no egg lies.
fn time_laps(level: &Level, (layout, laps): (&[Heading], &[Heading])) -> (f64, f64) {
    let half = level.torus().width() / 2;
    let is_clear = |game: &Game| game.eggs().iter().all(|egg| egg.at().x().min(egg.at().y()) >= half);
    let mut game = (0..)
        .filter_map(|seed| game_with_snake(level, seed, Cell::new(0, 0), layout))
        .find(is_clear)
        .unwrap();
    let mut plain = PlainSnake::like(&game, Vec::new());
    let ours = best_of(7, || step_through(&mut game, laps));
    let theirs = best_of(2, || laps.iter().all(|&heading| plain.step(heading)));
    assert_eq!((game.end(), game.length()), (None, layout.len() + 1));
    assert!(game.body().map(pair).eq(plain.body));
    (nanoseconds_each(ours, laps.len()), nanoseconds_each(theirs, laps.len()))
}

fn step_through(game: &mut Game, moves: &[Heading]) {
    for &heading in moves {
        black_box(game.step(heading).end());
    }
}

/// Our time includes laying the eggs, while the peer is told where they fall.
fn whole_game(table: &mut Table) {
    let level = open_level(32, 1);
    let (mut moves, mut eggs) = (Vec::new(), Vec::new());
    let start = Game::new(&level, 1);
    Autopilot::new(&level).play(&mut start.clone(), u64::MAX, |game| {
        moves.push(game.heading());
        if game.length() > start.length() + eggs.len() {
            eggs.extend(game.eggs().first().map(|egg| pair(egg.at())));
        }
    });
    let ours = best_of(200, || {
        let mut game = start.clone();
        step_through(&mut game, &moves);
        assert_eq!(game.score(), 102_200);
    });
    let theirs = best_of(50, || {
        let mut plain = PlainSnake::like(&start, eggs.clone());
        assert!(moves.iter().all(|&heading| plain.step(heading)) && plain.body.len() == 1024);
    });
    let [ours, theirs] = [ours, theirs].map(|time| nanoseconds_each(time, moves.len()));
    table.amounts("A move of a game that fills 32×32", "ns", ours, (PEER, theirs), Goal::TimesFaster(3.0));
}

type Pair = (i32, i32);

fn pair(cell: Cell) -> Pair {
    (cell.x().into(), cell.y().into())
}

/// Snake as it is usually written.
struct PlainSnake {
    size: Pair,
    body: VecDeque<Pair>,
    /// The body and the walls, so that one look-up serves for both.
    taken: HashSet<Pair>,
    heading: Heading,
    eggs: VecDeque<Pair>,
}

impl PlainSnake {
    fn like(game: &Game, later_eggs: Vec<Pair>) -> Self {
        let torus = game.level().torus();
        Self {
            size: (torus.width().into(), torus.height().into()),
            body: game.body().map(pair).collect(),
            taken: game.body().chain(game.level().obstacles().cells()).map(pair).collect(),
            heading: game.heading(),
            eggs: game.eggs().iter().map(|egg| pair(egg.at())).chain(later_eggs).collect(),
        }
    }

    fn step(&mut self, command: Heading) -> bool {
        if command != self.heading.opposite() {
            self.heading = command;
        }
        let ((x, y), (dx, dy)) = (self.body[0], self.heading.offset());
        let next = ((x + dx).rem_euclid(self.size.0), (y + dy).rem_euclid(self.size.1));
        if self.eggs.front() == Some(&next) {
            self.eggs.pop_front();
        } else if let Some(tail) = self.body.pop_back() {
            self.taken.remove(&tail);
        }
        self.body.push_front(next);
        self.taken.insert(next)
    }
}
