//! Choosing a board game and its rules, for `board` and `solve`.

use clap::builder::{PossibleValue, PossibleValuesParser};

use super::failure::{Failure, Outcome};
use crate::board::{About, Position, games};

#[derive(clap::Args)]
pub(super) struct GameArgs {
    /// Which game
    #[arg(value_parser = known(|about| PossibleValue::new(about.id).help(about.title)))]
    game: String,
    /// Which of the game's sets of rules [default: its first]
    #[arg(long, value_parser = known(|about| PossibleValue::new(about.rules)))]
    rules: Option<String>,
}

fn known(value: fn(&About) -> PossibleValue) -> PossibleValuesParser {
    let mut values: Vec<PossibleValue> = Vec::new();
    for next in games::all().iter().map(|start| value(&start.rules.about())) {
        if values.iter().all(|seen| seen.get_name() != next.get_name()) {
            values.push(next);
        }
    }
    values.into()
}

impl GameArgs {
    pub(super) fn start(&self) -> Outcome<Position> {
        let starts: Vec<_> =
            games::all().into_iter().filter(|start| start.rules.about().id == self.game).collect();
        let offered: Vec<_> = starts.iter().map(|start| start.rules.about().rules).collect();
        let wanted = self.rules.as_deref().unwrap_or(offered[0]);
        let place = offered.iter().position(|&rules| rules == wanted).ok_or_else(|| {
            Failure::Usage(format!(
                "{} has no {wanted} rules\n  Use --rules {}.",
                self.game,
                offered.join(" or ")
            ))
        })?;
        Ok(starts[place].clone())
    }
}
