//! What the terminal offers once a game is over: the coach's lesson, and a review of every move.

use std::io::{BufRead, Write};

use super::Terminal;
use super::prompt::Stop;
use crate::board::notation::normalised;
use crate::board::{Match, ReviewedMove, Wording};

const REVIEW_COMMANDS: &str = "Press Enter for the next move, or type back, a move's number, play (to play on from before the move) or done.";

impl<R: BufRead, W: Write> Terminal<R, W> {
    /// Tells a beaten person where the game went wrong. Returns whether they went back into the game.
    pub(super) fn after_game(&mut self, game: &mut Match, offers_review: bool) -> Result<bool, Stop> {
        let loser = game.beaten_person();
        if let Some(lesson) = loser.and_then(|loser| game.lesson(loser, Wording::Typed)) {
            self.say(&lesson)?;
        }
        let Some(mistake) = loser.and_then(|loser| game.losing_move(loser)) else {
            let can_review = offers_review && game.has_person() && game.solution().is_ok();
            return Ok(can_review && self.confirm("Review the game?", false)? && self.review(game)?);
        };
        loop {
            match normalised(&self.ask("Play on from just before that move? [y/N, or review]")?).as_str() {
                "y" | "yes" => return self.play_on_from(game, mistake),
                "undo" if game.undo() => return Ok(true),
                "r" | "review" => return self.review(game),
                "n" | "no" | "" => return Ok(false),
                _ => writeln!(self.output, "Type yes, no or review.")?,
            }
        }
    }

    /// Lists the moves with their verdicts, and steps through them. Returns whether the game was resumed.
    fn review(&mut self, game: &mut Match) -> Result<bool, Stop> {
        let moves = game.review().unwrap_or_default();
        let written =
            |reviewed: ReviewedMove| game.position_at(reviewed.ply).phrase(reviewed.played, Wording::Typed);
        for &reviewed in &moves {
            let (name, verdict) = (game.about().role(reviewed.side).name, reviewed.verdict());
            let flag = if verdict.is_mistake() { "  <- mistake" } else { "" };
            writeln!(
                self.output,
                "{:>3}. {name:<8} {}  {}{flag}",
                reviewed.ply + 1,
                written(reviewed),
                verdict.words()
            )?;
        }
        self.say(REVIEW_COMMANDS)?;
        // This is the number of the move on show, from 1. At first there is none.
        let mut number: usize = 0;
        loop {
            number = match normalised(&self.ask("Review>")?).as_str() {
                "" | "next" if number == moves.len() => return Ok(false),
                "" | "next" => number + 1,
                "back" => number.saturating_sub(1),
                "play" if number > 0 => return self.play_on_from(game, moves[number - 1]),
                "done" => return Ok(false),
                other => other.parse().unwrap_or(0),
            }
            .min(moves.len());
            let Some(&reviewed) = number.checked_sub(1).map(|ply| &moves[ply]) else {
                self.say(REVIEW_COMMANDS)?;
                continue;
            };
            self.show(game.position_at(reviewed.ply))?;
            self.say(&format!(
                "Move {number}, {}. {}",
                written(reviewed),
                game.comment(reviewed, Wording::Typed)
            ))?;
        }
    }

    fn play_on_from(&mut self, game: &mut Match, reviewed: ReviewedMove) -> Result<bool, Stop> {
        let played = game.position_at(reviewed.ply).phrase(reviewed.played, Wording::Typed);
        let comment = game.comment(reviewed, Wording::Typed);
        self.say(&format!("Back at move {}, which was {played}. {comment}", reviewed.ply + 1))?;
        game.take_back_to(reviewed.ply);
        Ok(true)
    }
}
