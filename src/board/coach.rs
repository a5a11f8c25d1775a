//! What the solution can tell a player, and how `perfect` uses it.

use super::search::best_by;
use super::{Forecast, Match, Move, Position, Side, Skill, Solution};

/// How far a losing `perfect` looks for traps: three of the opponent's moves.
const TRAP_PLIES: u32 = 5;

/// The move that threw a game away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blunder {
    ply: usize,
    played: Move,
    better: Move,
    missed: Forecast,
}

impl Blunder {
    /// How many moves came before it. [`Match::go_to`] takes this, to play on from there.
    pub fn ply(self) -> usize {
        self.ply
    }

    /// The move itself.
    pub fn played(self) -> Move {
        self.played
    }

    /// The best move that there was.
    pub fn better(self) -> Move {
        self.better
    }

    /// What the best move would have led to.
    pub fn missed(self) -> Forecast {
        self.missed
    }
}

impl Match {
    /// How the game ends from here with best play; `None` if the game has no solution.
    pub fn forecast(&self) -> Option<Forecast> {
        self.solution()?.of_position(self.position())
    }

    /// Each legal move with its forecast, which counts the move itself. The best come first.
    pub fn forecasts(&self) -> Option<Vec<(Move, Forecast)>> {
        self.solution()?.of_moves(self.position())
    }

    /// A move to recommend: a perfect one if the game has a solution.
    pub fn hint(&self) -> Option<Move> {
        self.choice(Skill::Perfect)
    }

    /// The last move with which `side` went from a position that it could hold to a lost one.
    pub fn blunder(&self, side: Side) -> Option<Blunder> {
        let solution = self.solution()?;
        self.history().iter().enumerate().rev().find_map(|(ply, &played)| {
            let (before, after) = (self.position_at(ply), self.position_at(ply + 1));
            let &(better, missed) = solution.of_moves(before)?.first()?;
            let threw = missed.worth_to(side) >= 0 && solution.of_position(after)?.worth_to(side) < 0;
            (before.turn == side && threw).then_some(Blunder { ply, played, better, missed })
        })
    }

    /// The side of a person who has lost.
    pub(crate) fn beaten_person(&self) -> Option<Side> {
        Some(self.outcome()?.winner()?.other()).filter(|&loser| self.player(loser).is_human())
    }

    /// What to tell a person who has lost; `None` if the game has no solution.
    pub(crate) fn post_mortem(&self, loser: Side) -> Option<String> {
        self.solution()?;
        let Some(Blunder { ply, played, better, missed }) = self.blunder(loser) else {
            let name = self.about().role(loser).name;
            return Some(format!("There was no win for the {name} at any point. Try the other side."));
        };
        let [played, better] = [played, better].map(|legal| self.position_at(ply).rules.notation(legal));
        Some(format!("Move {}, {played}, threw the game away: {better} {}.", ply + 1, missed.told_to(loser)))
    }

    /// The hint as a sentence, with what it leads to where that is known.
    pub(crate) fn advice(&self, hint: Move) -> String {
        let (written, side) = (self.notation(hint), self.turn());
        match self.forecast() {
            None => format!("Try {written}."),
            Some(best) if best.worth_to(side) >= 0 => format!("Try {written}: it {}.", best.told_to(side)),
            Some(best) => {
                format!("Every move can be beaten. Try {written}: it lasts {} moves.", best.plies())
            }
        }
    }

    /// The quickest wins; or, of the longest defences, those where the opponent most easily goes wrong.
    pub(super) fn perfect_moves(&self) -> Option<Vec<Move>> {
        let (solution, position) = (self.solution()?, self.position());
        let best = solution.best_moves(position);
        if self.forecast()?.worth_to(position.turn) >= 0 {
            return Some(best);
        }
        let trap = |legal| solution.chance_of_slip(&position.rules.after(legal), position.turn, TRAP_PLIES);
        Some(best_by(best.into_iter().map(|legal| (legal, trap(legal)))))
    }
}

impl Solution {
    pub(crate) fn of_position(&self, position: &Position) -> Option<Forecast> {
        self.at(position.rules.index()?)
    }

    /// Best first.
    pub(crate) fn of_moves(&self, position: &Position) -> Option<Vec<(Move, Forecast)>> {
        let judge = |&legal| Some((legal, self.of_position(&position.rules.after(legal))?.one_ply_earlier()));
        let mut judged: Vec<_> = position.moves.iter().map(judge).collect::<Option<_>>()?;
        judged.sort_by_key(|&(legal, forecast)| (-forecast.worth_to(position.turn), legal));
        Some(judged)
    }

    fn best_moves(&self, position: &Position) -> Vec<Move> {
        let judged = self.of_moves(position).into_iter().flatten();
        best_by(judged.map(|(legal, forecast)| (legal, forecast.worth_to(position.turn))))
    }

    /// The chance that an opponent who guesses lets `defender` off within `plies`.
    fn chance_of_slip(&self, position: &Position, defender: Side, plies: u32) -> f64 {
        if self.of_position(position).is_some_and(|forecast| forecast.worth_to(defender) >= 0) {
            return 1.0;
        }
        if plies == 0 || position.moves.is_empty() {
            return 0.0;
        }
        let chance = |&legal: &Move| self.chance_of_slip(&position.rules.after(legal), defender, plies - 1);
        if position.turn == defender {
            self.best_moves(position).iter().map(chance).fold(0.0, f64::max)
        } else {
            position.moves.iter().map(chance).sum::<f64>() / position.moves.len() as f64
        }
    }
}
