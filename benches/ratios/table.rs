//! Timing, and the table that the results go in.

use std::fmt;
use std::hint::black_box;
use std::time::{Duration, Instant};

/// The shortest of several runs: other work on the machine only ever adds time.
pub(crate) fn best_of<T>(runs: u32, mut work: impl FnMut() -> T) -> Duration {
    let timed = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    (0..runs).map(timed).min().expect("at least one run")
}

/// What a ratio of ours to the peer's should be.
#[derive(Clone, Copy)]
pub(crate) enum Goal {
    TimesFaster(f64),
    AtMostTimes(f64),
    Report,
}

#[derive(Default)]
pub(crate) struct Table(Vec<[String; 5]>);

impl Table {
    pub(crate) fn times(&mut self, work: &str, ours: Duration, peer: (&str, Duration), goal: Goal) {
        let shown = (format!("{ours:.1?}"), format!("{}: {:.1?}", peer.0, peer.1));
        self.ratio(work, shown, ours.div_duration_f64(peer.1), goal);
    }

    pub(crate) fn amounts(&mut self, work: &str, unit: &str, ours: f64, peer: (&str, f64), goal: Goal) {
        let show = |amount: f64| format!("{} {unit}", (amount * 10.0).round() / 10.0);
        self.ratio(work, (show(ours), format!("{}: {}", peer.0, show(peer.1))), ours / peer.1, goal);
    }

    /// A figure with nothing to compare it with, or the reason why there is none.
    pub(crate) fn note(&mut self, work: &str, text: impl fmt::Display) {
        self.0.push([work.to_owned(), text.to_string(), String::new(), String::new(), String::new()]);
    }

    fn ratio(&mut self, work: &str, (ours, peer): (String, String), ratio: f64, goal: Goal) {
        let verdict = |met| if met { "met" } else { "MISSED" };
        let (result, goal) = match goal {
            Goal::TimesFaster(times) => (
                format!("{:.1}× as fast", 1.0 / ratio),
                format!("{times}×: {}", verdict(ratio * times <= 1.0)),
            ),
            Goal::AtMostTimes(times) => {
                (format!("{ratio:.2}×"), format!("≤ {times}×: {}", verdict(ratio <= times)))
            }
            Goal::Report => (format!("{ratio:.2}×"), String::new()),
        };
        self.0.push([work.to_owned(), ours, peer, result, goal]);
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "| Work | Glotona | Beside | Ratio | Goal |\n|---|---|---|---|---|")?;
        self.0.iter().try_for_each(|row| writeln!(f, "| {} |", row.join(" | ")))
    }
}
