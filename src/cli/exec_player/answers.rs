//! Pairs the lines that a bot writes with the states that it was asked about.

use std::collections::VecDeque;

use crate::cli::bot_input::{Command, Line};
use crate::grid::Heading;

/// A heading, or `None` for straight on.
pub(super) type Answer = Option<Heading>;

/// Something wrong with a line.
pub(super) enum Slip {
    NotAMove,
    /// It is a move that names no tick, and every state has had its answer.
    Extra,
    /// It names a tick that the round has not reached.
    FutureTick,
}

#[derive(Default)]
pub(super) struct Answers {
    /// The tick of the latest state.
    tick: u64,
    /// The ticks that still need an answer, oldest first. A move that names no tick answers the oldest.
    unanswered: VecDeque<u64>,
    /// The answer to the latest state, once it has come.
    answer: Option<Answer>,
    /// The number of lines that were not moves since the bot last had nothing to answer.
    stray_lines: usize,
    /// The bot's last line since the latest state, if that was a move with no tick and was dropped as late.
    dropped: Option<Answer>,
    has_ever_answered: bool,
}

impl Answers {
    /// Notes that the round has a new state.
    pub(super) fn advance(&mut self, tick: u64, needs_answer: bool) {
        (self.tick, self.answer, self.dropped) = (tick, None, None);
        self.unanswered.extend(needs_answer.then_some(tick));
    }

    /// Whether the latest state needs an answer that has not come.
    pub(super) fn is_waiting(&self) -> bool {
        self.unanswered.back() == Some(&self.tick)
    }

    pub(super) fn unanswered(&self) -> usize {
        self.unanswered.len()
    }

    pub(super) fn has_ever_answered(&self) -> bool {
        self.has_ever_answered
    }

    pub(super) fn read(&mut self, line: &Line) -> Result<(), Slip> {
        self.dropped = None;
        let (named, answer) = match line.command() {
            Some(Command::Moves { tick, moves }) if moves.len() <= 1 => {
                (tick, moves.first().copied().flatten())
            }
            _ => {
                self.stray_lines += 1;
                return Err(Slip::NotAMove);
            }
        };
        self.has_ever_answered = true;
        let tick = named.or(self.unanswered.front().copied()).ok_or(Slip::Extra)?;
        if tick > self.tick {
            return Err(Slip::FutureTick);
        }
        if tick == self.tick && self.is_waiting() {
            self.answer = Some(answer);
            self.stray_lines = 0;
        } else if named.is_none() {
            self.dropped = Some(answer);
        }
        while self.unanswered.pop_front_if(|oldest| *oldest <= tick).is_some() {}
        Ok(())
    }

    /// Takes the answer to the latest state, when the time for it is up.
    pub(super) fn take(&mut self) -> Option<Answer> {
        // A bot may write something else in place of a move, such as Python's `None`. Each of its later moves would
        // then seem to answer the state before. If that explains all that is missing, its last move was on time.
        if self.dropped.is_some() && self.is_waiting() && self.unanswered.len() <= self.stray_lines {
            self.unanswered.clear();
            self.stray_lines = 0;
            return self.dropped.take();
        }
        self.answer.take()
    }
}
