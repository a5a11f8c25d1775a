//! Sprints with the body left out, worked out with none of the planner's code. The snake takes a shortest path
//! between eggs and can always turn round, so this is what perfect steering could reach at most.

use std::collections::{BTreeMap, VecDeque};

use glotona::grid::Cell;
use glotona::level::Level;
use glotona::snake::{Course, Habit};

/// The steps from `origin` to every cell, in row order.
pub(crate) fn distances(level: &Level, origin: Cell) -> Vec<u32> {
    let torus = level.torus();
    let mut steps = vec![u32::MAX; torus.area()];
    steps[torus.index(origin)] = 0;
    let mut queue = VecDeque::from([origin]);
    while let Some(cell) = queue.pop_front() {
        for next in torus.neighbours(cell) {
            if !level.obstacles().contains(next) && steps[torus.index(next)] == u32::MAX {
                steps[torus.index(next)] = steps[torus.index(cell)] + 1;
                queue.push_back(next);
            }
        }
    }
    steps
}

/// One batch. Egg `n` has the index `n - 1`, and a set of eggs has a bit for each index.
pub(crate) struct Batch<'a> {
    level: &'a Level,
    places: Vec<Cell>,
    maps: Vec<Vec<u32>>,
}

impl<'a> Batch<'a> {
    pub(crate) fn new(level: &'a Level, places: Vec<Cell>) -> Self {
        Self { level, maps: places.iter().map(|&place| distances(level, place)).collect(), places }
    }

    fn all(&self) -> u32 {
        (1 << self.places.len()) - 1
    }

    fn members(&self, set: u32) -> impl Iterator<Item = usize> + use<> {
        (0..self.places.len()).filter(move |egg| set >> egg & 1 == 1)
    }

    pub(crate) fn steps(&self, from: Cell, egg: usize) -> u32 {
        self.maps[egg][self.level.torus().index(from)]
    }

    fn points(&self, egg: usize, left: u32) -> u64 {
        let others = self.members(left & !(1 << egg));
        let nearest = others.min_by_key(|&other| (self.steps(self.places[egg], other), usize::MAX - other));
        100 * (nearest.unwrap_or(egg) as u64 + 1)
    }
}

/// How strongly a habit prefers an egg of a batch that goes up to `highest`. Eggs that tie get the same number.
pub(crate) fn preference(habit: Habit, value: usize, highest: usize, points: u64, steps: u32) -> i64 {
    let like = |habit| preference(habit, value, highest, points, steps);
    let for_the_highest = i64::from(value == highest) << 60;
    match habit {
        Habit::Nearest => -i64::from(steps),
        Habit::BestPaying => points as i64,
        Habit::BestRate => ((points << 32) / u64::from(steps.max(1))) as i64,
        Habit::Lowest => -(value as i64),
        Habit::NearestHighestLast => like(Habit::Nearest) - for_the_highest,
        Habit::BestPayingHighestLast => like(Habit::BestPaying) - for_the_highest,
        Habit::BestRateHighestLast => like(Habit::BestRate) - for_the_highest,
        Habit::NearestHighestFirst => like(Habit::Nearest) + for_the_highest,
        _ => panic!("{habit:?} needs a rule here"),
    }
}

/// The best score of any order of eggs. It is dynamic programming over the eggs that are left and the head's
/// cell, keeping for each of those every route that no other beats in both moves and points.
pub(crate) fn optimum(level: &Level, course: u64) -> u64 {
    let course = Course::new(level, course);
    let mut best = 0;
    let mut routes = BTreeMap::from([((0, level.start()), vec![(0, 0)])]);
    for number in 0.. {
        let batch = Batch::new(level, course.batch(number));
        for _ in 0..batch.places.len() {
            let mut longer = BTreeMap::<_, Vec<(u32, u64)>>::new();
            for ((left, head), results) in routes {
                let left = if left == 0 { batch.all() } else { left };
                for egg in batch.members(left) {
                    let (steps, points) = (batch.steps(head, egg), batch.points(egg, left));
                    let extended = results.iter().map(|&(moves, score)| (moves + steps, score + points));
                    let in_time = extended.filter(|&(moves, _)| moves <= level.moves());
                    longer.entry((left & !(1 << egg), batch.places[egg])).or_default().extend(in_time);
                }
            }
            for results in longer.values_mut() {
                results.sort_unstable_by_key(|&(moves, score)| (moves, u64::MAX - score));
                results.dedup_by(|later, kept| later.1 <= kept.1);
                best = best.max(results.last().map_or(0, |&(_, score)| score));
            }
            longer.retain(|_, results| !results.is_empty());
            routes = longer;
        }
        if routes.is_empty() {
            break;
        }
    }
    best
}

/// A habit's best score, of three ways to choose between eggs that tie.
pub(crate) fn habit_score(level: &Level, course: u64, habit: Habit) -> u64 {
    let course = Course::new(level, course);
    let mut batches = Vec::new();
    let tie_breaks: [fn(usize, u32) -> i64; 3] =
        [|egg, _| egg as i64, |egg, _| -(egg as i64), |_, steps| -i64::from(steps)];
    let scores = tie_breaks.map(|tie_break| {
        let (mut head, mut moves_left, mut score) = (level.start(), level.moves(), 0);
        for number in 0.. {
            if number == batches.len() {
                batches.push(Batch::new(level, course.batch(number as u64)));
            }
            let batch = &batches[number];
            let mut left = batch.all();
            while left != 0 {
                let in_time = batch.members(left).filter(|&egg| batch.steps(head, egg) <= moves_left);
                let choice = in_time.max_by_key(|&egg| {
                    let steps = batch.steps(head, egg);
                    (
                        preference(habit, egg + 1, batch.places.len(), batch.points(egg, left), steps),
                        tie_break(egg, steps),
                    )
                });
                let Some(egg) = choice else { return score };
                score += batch.points(egg, left);
                moves_left -= batch.steps(head, egg);
                left &= !(1 << egg);
                head = batch.places[egg];
            }
        }
        score
    });
    scores.into_iter().max().unwrap_or(0)
}
