//! Solving puzzles by typed lines.

use std::io::{self, BufRead, Write};

use super::prompt::Stop;
use super::{Saver, Terminal};
use crate::board::notation::normalised;
use crate::board::puzzles::{Attempt, AttemptState, Puzzle};
use crate::board::{Progress, PuzzleMark, Wording};
use crate::words::counted;

const COMMANDS: &str = "Type a move, or hint, next, list, a puzzle's number, help or quit.";
/// A refutation is played out to the end if it is at most this long. Otherwise only the reply is shown.
const REFUTATION_PLIES: u32 = 11;

impl<R: BufRead, W: Write> Terminal<R, W> {
    /// Sets the puzzles in order from the one at index `first`, until they end or the player quits.
    pub(crate) fn play_puzzles(
        &mut self,
        puzzles: &'static [Puzzle],
        first: usize,
        progress: Progress,
        saver: &mut dyn Saver,
    ) -> io::Result<()> {
        let conversation = self.set_puzzles(puzzles, first, progress, saver);
        self.finish(conversation)
    }

    fn set_puzzles(
        &mut self,
        puzzles: &'static [Puzzle],
        mut index: usize,
        mut progress: Progress,
        saver: &mut dyn Saver,
    ) -> Result<(), Stop> {
        self.explain_puzzles(&puzzles[index])?;
        while let Some(puzzle) = puzzles.get(index) {
            let (grade, count) = (puzzle.grade().name().to_lowercase(), puzzles.len());
            writeln!(self.output, "\nPuzzle {} of {count} ({grade}). {}.", puzzle.number, puzzle.task())?;
            let mut attempt = Attempt::new(puzzle, &progress);
            index = self.attempt(&mut attempt, puzzles, index, &mut progress, saver)?;
            if let AttemptState::Solved(mark) = attempt.state() {
                progress.add_mark(puzzle, mark);
                let praise =
                    if mark == PuzzleMark::Flawless { "Solved at the first try!" } else { "Solved!" };
                writeln!(
                    self.output,
                    "{praise} You have solved {} of {count}.",
                    progress.count_solved(puzzles)
                )?;
                saver.save_mark(puzzle, mark);
                if index < count && !self.confirm("Go on to the next puzzle?", true)? {
                    return Ok(());
                }
            }
        }
        Ok(writeln!(self.output, "That was the last puzzle.")?)
    }

    fn explain_puzzles(&mut self, puzzle: &Puzzle) -> io::Result<()> {
        let about = puzzle.position.rules.about();
        writeln!(self.output, "{} puzzles\n", about.title)?;
        self.explain_roles(&puzzle.position)?;
        self.say(&format!(
            "{} In each puzzle only one first move wins, and only your own moves are counted.",
            about.note
        ))?;
        self.say(COMMANDS)
    }

    /// Plays until the puzzle at `index` is solved or left. Returns the index of the one to go on with.
    fn attempt(
        &mut self,
        attempt: &mut Attempt,
        puzzles: &[Puzzle],
        index: usize,
        progress: &mut Progress,
        saver: &mut dyn Saver,
    ) -> Result<usize, Stop> {
        self.show_turn(attempt)?;
        while attempt.state() == AttemptState::Open {
            if attempt.has_unnoted_miss(progress) {
                progress.miss_star(&puzzles[index]);
                saver.save_missed_star(&puzzles[index]);
            }
            let typed = self.ask(&format!("Win in {}>", counted(attempt.moves_left(), "move")))?;
            match normalised(&typed).as_str() {
                "" => {}
                "next" | "skip" => return Ok(index + 1),
                "list" => self.list_puzzles(puzzles, progress)?,
                "help" | "?" => {
                    self.explain_puzzles(&puzzles[index])?;
                    self.show_turn(attempt)?;
                }
                "hint" => {
                    attempt.ask_for_hint();
                    self.say(&attempt.hint_words(Wording::Typed).unwrap_or_default())?;
                }
                other => match other.parse::<usize>() {
                    Ok(number) if (1..=puzzles.len()).contains(&number) => return Ok(number - 1),
                    Ok(_) => writeln!(self.output, "The puzzles are numbered from 1 to {}.", puzzles.len())?,
                    Err(_) => {
                        match attempt.game().read_move(&typed).and_then(|chosen| attempt.play(chosen)) {
                            Ok(()) => self.answer(attempt)?,
                            Err(illegal) => writeln!(self.output, "{illegal}")?,
                        }
                    }
                },
            }
        }
        Ok(index + 1)
    }

    fn show_turn(&mut self, attempt: &Attempt) -> io::Result<()> {
        self.show(attempt.game().position())?;
        self.list_moves(attempt.game().position())
    }

    /// Answers the player's move with the defence, or with the refutation.
    fn answer(&mut self, attempt: &mut Attempt) -> Result<(), Stop> {
        let play_best = |attempt: &mut Attempt| {
            let before = attempt.game().position().clone();
            Some(before.phrase(attempt.play_best()?, Wording::Typed))
        };
        if let Some(refutation) = attempt.refutation(Wording::Typed) {
            self.say(&format!("That is not the move. {refutation}"))?;
            let is_short = attempt.game().forecast().is_some_and(|end| end.plies() <= REFUTATION_PLIES);
            let line: Vec<_> = std::iter::from_fn(|| play_best(attempt))
                .take(if is_short { usize::MAX } else { 1 })
                .collect();
            if line.len() > 1 {
                self.say(&format!("Best play goes {}.", line.join(", ")))?;
            }
            self.show(attempt.game().position())?;
            if let Some(outcome) = attempt.game().outcome() {
                writeln!(self.output, "Here {}.", outcome.reason())?;
            }
            writeln!(self.output, "Your move is taken back. Try again.")?;
            attempt.retry();
        } else if let Some(defence) = play_best(attempt) {
            writeln!(self.output, "Right. The defence plays {defence}.")?;
        } else {
            return Ok(self.show(attempt.game().position())?);
        }
        Ok(self.show_turn(attempt)?)
    }

    fn list_puzzles(&mut self, puzzles: &[Puzzle], progress: &Progress) -> io::Result<()> {
        for grade in puzzles.chunk_by(|a, b| a.grade() == b.grade()) {
            let entry = |puzzle: &Puzzle| {
                let mark = match progress.mark(puzzle) {
                    None => ' ',
                    Some(PuzzleMark::Solved) => '+',
                    Some(PuzzleMark::Flawless) => '*',
                };
                format!("{:>4}{mark}", puzzle.number)
            };
            let entries: String = grade.iter().map(entry).collect();
            writeln!(self.output, "{:<9}{}", grade[0].grade().name(), entries.trim_end())?;
        }
        writeln!(self.output, "+ is solved, and * is solved at the first try without a hint.")
    }
}
