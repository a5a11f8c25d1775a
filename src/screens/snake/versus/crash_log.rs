//! Who crashed into what during a round, for its result.

use crate::snake::{Crash, Event, Round};
use crate::view::obstacle::Obstacle;

#[derive(Default)]
pub(crate) struct CrashLog(Vec<Line>);

struct Line {
    snake: usize,
    cause: Crash,
    other: Option<usize>,
    obstacle: Option<Obstacle>,
    times: u32,
}

impl CrashLog {
    /// Adds the crashes of the last tick.
    pub(crate) fn watch(&mut self, round: &Round) {
        for event in round.events() {
            let Event::Crashed { snake, cause, at, other, .. } = *event else { continue };
            let obstacle = (cause == Crash::Wall).then(|| Obstacle::at(round, at));
            let crash = (snake, cause, other, obstacle);
            match self.0.iter_mut().find(|line| (line.snake, line.cause, line.other, line.obstacle) == crash)
            {
                Some(line) => line.times += 1,
                None => self.0.push(Line { snake, cause, other, obstacle, times: 1 }),
            }
        }
    }

    /// A sentence that says what one snake hit, such as "Hit Easy once and a wall twice". Crashes that involve
    /// another snake come first.
    pub(super) fn describe(&self, snake: usize, names: &[String]) -> String {
        let mut lines: Vec<_> = self.0.iter().filter(|line| line.snake == snake).collect();
        lines.sort_by_key(|line| line.other.is_none());
        let has_repeats = lines.iter().any(|line| line.times > 1);
        let phrase = |line: &&Line| {
            let what = match (line.cause, line.other) {
                (Crash::Head, Some(other)) => format!("{} head on", names[other]),
                (_, Some(other)) => names[other].clone(),
                (_, None) => line.obstacle.map_or("itself", Obstacle::name).to_owned(),
            };
            if has_repeats { format!("{what} {}", how_often(line.times)) } else { what }
        };
        match &lines.iter().map(phrase).collect::<Vec<_>>()[..] {
            [] => self.sum_up(snake),
            [only] => format!("Hit {only}"),
            [others @ .., last] => format!("Hit {} and {last}", others.join(", ")),
        }
    }

    /// A sentence that only counts one snake's crashes.
    pub(super) fn sum_up(&self, snake: usize) -> String {
        match self.0.iter().filter(|line| line.snake == snake).map(|line| line.times).sum() {
            0 => "No crashes".to_owned(),
            times => format!("Crashed {}", how_often(times)),
        }
    }
}

fn how_often(times: u32) -> String {
    match times {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        _ => format!("{times} times"),
    }
}
