//! The table of one level's games, and the summary beneath it.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::game::{GameResult, first_stuck, target};
use super::stuck;
use crate::level::Level;
use crate::snake::{Mode, Rules};
use crate::words::counted;

pub(super) fn print(
    out: &mut impl Write,
    level: &Level,
    rules: Rules,
    games: &[GameResult],
    has_picture: bool,
) -> io::Result<()> {
    let last_columns = if rules.mode() == Mode::Sprint { "end    medals" } else { "end" };
    writeln!(out, "{:>16} {:>10} {:>9} {:>8}  {last_columns}", "seed", "score", "moves", "length")?;
    let mut ends = BTreeMap::new();
    for GameResult { seed, score, ticks, length, end, medals, .. } in games {
        write!(out, "{seed:>16} {score:>10} {ticks:>9} {length:>8}  ")?;
        match medals {
            Some(medals) => writeln!(out, "{end:<6} {medals:?}")?,
            None => writeln!(out, "{end}")?,
        }
        *ends.entry(end).or_insert(0) += 1;
    }
    let ends: Vec<_> = ends.iter().map(|(end, count)| format!("{count} {end}")).collect();
    writeln!(out, "\n{}, {}: {}", level.name(), counted(games.len(), "game"), ends.join(", "))?;
    if games.len() > 1 {
        writeln!(out, "score: {}", spread(games.iter().map(|game| game.score)))?;
        writeln!(out, "moves: {}", spread(games.iter().map(|game| game.ticks)))?;
    }
    if let Some(target) = target(level, rules) {
        let mut ticks: Vec<_> = games.iter().filter_map(|game| game.cleared_at).collect();
        ticks.sort_unstable();
        write!(out, "target {target}: reached in {} of {}", ticks.len(), games.len())?;
        if let Some(&median) = ticks.get(ticks.len() / 2) {
            write!(out, ", typically after {:.0} s of play", level.speed().time_of(median).as_secs_f64())?;
        }
        writeln!(out)?;
    }
    if let Some(game) = first_stuck(games) {
        writeln!(out, "{game}")?;
        if !has_picture {
            writeln!(out, "{}", stuck::PICTURE_ADVICE)?;
        }
    }
    out.flush()
}

/// The mean, standard deviation and range of two or more values.
fn spread(values: impl ExactSizeIterator<Item = u64> + Clone) -> String {
    let count = values.len() as f64;
    let mean = values.clone().sum::<u64>() as f64 / count;
    let variance = values.clone().map(|value| (value as f64 - mean).powi(2)).sum::<f64>() / (count - 1.0);
    let (least, most) = (values.clone().min().unwrap_or(0), values.max().unwrap_or(0));
    format!("mean {mean:.0}, standard deviation {:.0}, from {least} to {most}", variance.sqrt())
}
