//! The sentences about players, moves and results that the window and the terminal share.

use super::{
    Match, Move, NoSolution, Player, PlayerKind, Position, Progress, ReviewedMove, Side, Skill, Verdict,
};
use crate::words::counted;

/// How a sentence names a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wording {
    /// It gives what a player would type in the terminal, such as "a2c2".
    Typed,
    /// It spells the move out, as in "the hound from a2 to c2".
    Spelled,
}

impl Position {
    /// Names a legal move inside a sentence.
    pub(crate) fn phrase(&self, legal: Move, wording: Wording) -> String {
        let (from, to, choice) = (legal.from(), legal.to(), self.choice_words(legal));
        match wording {
            Wording::Typed => self.rules.notation(legal),
            Wording::Spelled if legal.is_pass() => "a pass".to_owned(),
            Wording::Spelled if legal.is_placing() => format!("a {} on {to}{choice}", self.mover(legal)),
            Wording::Spelled => format!("the {} from {from} to {to}{choice}", self.mover(legal)),
        }
    }

    /// Names a legal move briefly, for a list: "hound a2 to c2".
    pub(crate) fn label(&self, legal: Move) -> String {
        let (from, to, choice) = (legal.from(), legal.to(), self.choice_words(legal));
        if legal.is_pass() {
            "pass".to_owned()
        } else if legal.is_placing() {
            format!("{} on {to}{choice}", self.mover(legal))
        } else {
            format!("{} {from} to {to}{choice}", self.mover(legal))
        }
    }

    /// The name of the piece that a move moves or puts down.
    fn mover(&self, legal: Move) -> &'static str {
        let piece = self.piece_at(legal.from()).or_else(|| self.rules.after(legal).piece_at(legal.to()));
        piece.map_or("piece", |piece| piece.name)
    }

    fn choice_words(&self, legal: Move) -> String {
        match (legal.taken(), legal.option()) {
            (Some(taken), _) => format!(", taking {taken}"),
            (_, Some(option)) => match self.rules.about().options.get(usize::from(option)) {
                Some(name) => format!(" ({name})"),
                None => format!(" (option {option})"),
            },
            (None, None) => String::new(),
        }
    }
}

impl Side {
    /// What one of two people is called if they start on this side and give no name.
    pub(crate) fn player_name(self) -> String {
        format!("Player {}", self as usize + 1)
    }
}

impl Verdict {
    pub(crate) fn words(self) -> &'static str {
        match self {
            Self::KeepsWin => "keeps the win",
            Self::LosesWin => "loses the win",
            Self::KeepsDraw => "keeps the draw",
            Self::LosesDraw => "loses the draw",
            Self::AlreadyLost => "already lost",
        }
    }
}

impl NoSolution {
    pub(crate) fn sentence(self) -> String {
        format!("This game cannot be solved: {self}.")
    }
}

impl Match {
    /// What the player of `side` is called on the screen.
    pub(crate) fn player_title(&self, side: Side) -> String {
        let player = self.player(side);
        match player.kind() {
            PlayerKind::Computer(skill) => skill.title().to_owned(),
            _ if self.is_you(side) => "You".to_owned(),
            _ if player.name().is_empty() => side.player_name(),
            _ => player.name().to_owned(),
        }
    }

    /// Gives each player the other's side. Two people keep what they were called, even if they gave no names.
    pub(crate) fn swap_sides(&mut self) {
        if Side::BOTH.into_iter().all(|side| self.player(side).is_human()) {
            *self.players_mut() = Side::BOTH.map(|side| Player::human(&self.player_title(side)));
        }
        self.players_mut().reverse();
    }

    /// Returns "You win" or "Ada wins".
    pub(crate) fn winner_words(&self, winner: Side) -> String {
        format!("{} {}", self.player_title(winner), if self.is_you(winner) { "win" } else { "wins" })
    }

    /// Says who is playing an unfinished match, and how far they have come.
    pub(crate) fn summary(&self) -> String {
        let [first, second] = Side::BOTH.map(|side| self.player_title(side));
        format!("There is an unfinished game at move {}: {first} against {second}.", self.history().len() + 1)
    }

    /// A person who plays the computer and gave no name is addressed directly.
    fn is_you(&self, side: Side) -> bool {
        self.lone_person() == Some(side) && self.player(side).name().is_empty()
    }

    /// Says why `perfect` is not playing perfectly, if it is in this match and the game has no solution.
    pub(crate) fn imperfection_warning(&self) -> Option<String> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.player(side).kind() == PlayerKind::Computer(Skill::Perfect))?;
        Some(format!("{} The computer only looks a few moves ahead.", self.solution().err()?.sentence()))
    }

    /// Tells a person who has lost where the game went wrong. Returns `None` if it has no solution.
    pub(crate) fn lesson(&self, loser: Side, wording: Wording) -> Option<String> {
        self.solution().ok()?;
        let Some(mistake) = self.losing_move(loser) else {
            let name = self.about().role(loser).name;
            return Some(format!("There was no win for the {name} at any point. Try the other side."));
        };
        let before = self.position_at(mistake.ply);
        let [played, better] = [mistake.played, mistake.best].map(|legal| before.phrase(legal, wording));
        let missed = mistake.best_leads_to.words_for(loser);
        Some(format!("Move {}, {played}, threw the game away: {better} {missed}.", mistake.ply + 1))
    }

    /// Says what a move did, and for a mistake, what would have been better.
    pub(crate) fn comment(&self, reviewed: ReviewedMove, wording: Wording) -> String {
        let ReviewedMove { ply, side, led_to, best, best_leads_to, .. } = reviewed;
        let (name, verdict) = (self.about().role(side).name, reviewed.verdict());
        if verdict == Verdict::AlreadyLost {
            return format!(
                "No move saves the {name} against best play. This one {}.",
                led_to.words_for(side)
            );
        }
        let comment = format!("This {} for the {name}: it {}.", verdict.words(), led_to.words_for(side));
        if !verdict.is_mistake() {
            return comment;
        }
        let better = self.position_at(ply).phrase(best, wording);
        format!("{comment} Instead, {better} {}.", best_leads_to.words_for(side))
    }

    /// The hint as a sentence, with what it leads to where that is known.
    pub(crate) fn advice(&self, hint: Move, wording: Wording) -> String {
        let (written, side) = (self.position().phrase(hint, wording), self.turn());
        match self.forecast() {
            None => format!("Try {written}."),
            Some(best) if best.worth_to(side) >= 0 => format!("Try {written}: it {}.", best.words_for(side)),
            Some(best) => {
                format!(
                    "Every move can be beaten. Try {written}: it lasts {}.",
                    counted(best.plies(), "move")
                )
            }
        }
    }

    /// Says what a finished match did to the record, given the progress with its result added.
    pub(crate) fn record_words(&self, progress: &Progress) -> Option<String> {
        let opponent = self.ladder_opponent()?;
        Some(match self.was_assisted() {
            true => "This game was practice, and is not recorded.".to_owned(),
            false => {
                let record = progress.record(self.about(), opponent).to_string().to_lowercase();
                format!("Your record against {}: {record}.", opponent.name())
            }
        })
    }
}
