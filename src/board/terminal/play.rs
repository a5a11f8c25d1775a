//! Playing a match, from its introduction to its result.

use std::io::{self, BufRead, Write};

use super::prompt::Stop;
use super::{Saver, Terminal};
use crate::board::notation::normalised;
use crate::board::{Match, Move, Player, Side, Wording};

impl<R: BufRead, W: Write> Terminal<R, W> {
    /// Explains the game, asks for missing names, and plays until the game ends, the player quits or the
    /// input runs out. It fails only if the reader or the writer does.
    pub fn play(&mut self, game: &mut Match) -> io::Result<()> {
        let conversation = self.converse(game, None);
        self.finish(conversation)
    }

    /// Plays like [`play`](Self::play), but saves every change and offers a review at the end.
    pub(crate) fn play_saving(&mut self, game: &mut Match, saver: &mut dyn Saver) -> io::Result<()> {
        let conversation = self.converse(game, Some(saver));
        self.finish(conversation)
    }

    /// Asks whether to go on with an unfinished match. Returns `None` if the player quits instead.
    pub(crate) fn offer_to_continue(&mut self, unfinished: &Match) -> io::Result<Option<bool>> {
        self.say(&format!("{} A new game takes its place.", unfinished.summary()))?;
        match self.confirm("Continue it?", true) {
            Ok(answer) => Ok(Some(answer)),
            Err(stop) => self.finish(Err(stop)).map(|()| None),
        }
    }

    /// Runs the match from its introduction to its end.
    fn converse(&mut self, game: &mut Match, mut saver: Option<&mut dyn Saver>) -> Result<(), Stop> {
        self.explain_game(game)?;
        if game.line().is_empty() || saver.is_none() {
            self.ask_names(game)?;
        }
        if self.asks_side && game.line().is_empty() {
            self.ask_side(game)?;
        }
        if let Some(warning) = game.imperfection_warning() {
            self.say(&warning)?;
        }
        loop {
            self.show(game.position())?;
            if game.outcome().is_some() {
                self.announce(game)?;
                if let Some(record) =
                    saver.as_mut().and_then(|saver| game.record_words(&saver.save_result(game)))
                {
                    self.say(&record)?;
                }
                if !self.after_game(game, saver.is_some())? {
                    return Ok(());
                }
            } else if game.player(game.turn()).is_human() {
                let was_assisted = game.was_assisted();
                let turn = self.take_turn(game);
                // A player who quits straight after a hint must not find that the game still counts.
                if let Some(saver) = &mut saver
                    && turn.is_err()
                    && game.was_assisted() != was_assisted
                {
                    saver.save_match(game);
                }
                turn?;
            } else {
                self.play_computer(game)?;
            }
            if let Some(saver) = &mut saver {
                saver.save_match(game);
            }
        }
    }

    fn play_computer(&mut self, game: &mut Match) -> io::Result<()> {
        let before = game.position().clone();
        let Some(chosen) = game.play_computer() else { return Ok(()) };
        // Between two computers, the names are those that were given on the command line.
        let player = if game.has_person() {
            game.player_title(before.turn)
        } else {
            game.player(before.turn).to_string()
        };
        let (written, role) = (before.phrase(chosen, Wording::Typed), game.about().role(before.turn));
        writeln!(self.output, "{player} plays {written} for the {}.", role.name)
    }

    /// Writes the result, as in "Ada wins with the hounds: the hare is trapped."
    fn announce(&mut self, game: &Match) -> io::Result<()> {
        let Some(outcome) = game.outcome() else { return Ok(()) };
        let result = outcome.winner().map_or("The game is drawn".to_owned(), |winner| {
            let wins = if game.has_person() {
                game.winner_words(winner)
            } else {
                format!("{} wins", game.player(winner))
            };
            format!("{wins} with the {}", game.about().role(winner).name)
        });
        writeln!(self.output, "{result}: {}.", outcome.reason())
    }

    fn explain_game(&mut self, game: &Match) -> io::Result<()> {
        let about = game.about();
        writeln!(self.output, "{} ({} rules)\n", about.title, about.rules)?;
        self.explain_roles(game.position())?;
        let opener = about.role(game.position_at(0).turn).name;
        self.say(&format!("The first move goes to the {opener}. {}", about.note))?;
        if let Some(&example) = game.legal_moves().first() {
            self.say(&format!("Type a move like {}.", game.notation(example)))?;
        }
        if !about.options.is_empty() {
            let options: Vec<_> =
                about.options.iter().enumerate().map(|(n, name)| format!("={n} for {name}")).collect();
            self.say(&format!("Some moves end with an option: {}.", options.join(", ")))?;
        }
        if !game.allows_assistance() {
            return writeln!(self.output, "Commands: help, quit. Undo and hints are switched off.");
        }
        writeln!(self.output, "Commands: hint, coach (what each move leads to), undo, redo, help, quit.")?;
        if game.ladder_opponent().is_some() {
            writeln!(self.output, "A game with undo, hints or the coach does not count for your record.")?;
        }
        Ok(())
    }

    /// Asks a question that may be skipped. A script often starts straight with a move or a command. That line is
    /// kept for the first turn, and this question and those after it get no answer.
    fn ask_before_game(&mut self, question: &str, game: &Match) -> Result<Option<String>, Stop> {
        if self.early_line.is_some() {
            return Ok(None);
        }
        let typed = self.ask(question)?;
        let text = normalised(&typed);
        // A move for the second side, or a wrong one, is not legal now, but it is no name either.
        let has_two_points = Move::read(&text).is_some_and(|read| !read.is_placing());
        if has_two_points || game.read_move(&typed).is_ok() || matches!(text.as_str(), "hint" | "coach") {
            self.early_line = Some(typed);
            writeln!(self.output)?;
            return Ok(None);
        }
        Ok(Some(typed))
    }

    fn ask_names(&mut self, game: &mut Match) -> Result<(), Stop> {
        let two_people = Side::BOTH.iter().all(|&side| game.player(side).is_human());
        for side in Side::BOTH {
            if game.player(side).name().is_empty() {
                let who_plays = format!("Who plays the {}?", game.about().role(side).name);
                let question = if two_people { &who_plays } else { "What is your name?" };
                let Some(name) = self.ask_before_game(question, game)? else { return Ok(()) };
                game.players_mut()[side as usize] = Player::human(&name);
            }
        }
        Ok(())
    }

    fn ask_side(&mut self, game: &mut Match) -> Result<(), Stop> {
        let Some(current) = game.lone_person() else { return Ok(()) };
        let names = Side::BOTH.map(|side| game.about().role(side).name);
        let [first, second] = names;
        let question =
            format!("Will you play the {first} (1) or the {second} (2)? [{}]", names[current as usize]);
        loop {
            let Some(answer) = self.ask_before_game(&question, game)? else { return Ok(()) };
            let answer = normalised(&answer);
            let means = |side: Side| {
                let name = normalised(names[side as usize]);
                name.starts_with(&answer)
                    || answer == format!("the{name}")
                    || answer == ["1", "2"][side as usize]
            };
            match (means(current), means(current.other())) {
                _ if answer.is_empty() => return Ok(()),
                (true, false) => return Ok(()),
                (false, true) => {
                    game.players_mut().reverse();
                    return Ok(());
                }
                _ if answer == "help" => self.explain_game(game)?,
                _ => writeln!(self.output, "Type {first} or {second}.")?,
            }
        }
    }

    /// Asks until the position changes or needs drawing again.
    fn take_turn(&mut self, game: &mut Match) -> Result<(), Stop> {
        self.list_moves(game.position())?;
        let prompt = format!("{} ({})>", game.player_title(game.turn()), game.about().role(game.turn()).name);
        loop {
            let typed = self.ask(&prompt)?;
            let reply = match normalised(&typed).as_str() {
                "" => continue,
                "help" | "?" => return Ok(self.explain_game(game)?),
                "undo" | "redo" | "hint" | "coach" if !game.allows_assistance() => {
                    "Undo and hints are switched off in this game.".to_owned()
                }
                "undo" if game.undo() => return Ok(()),
                "redo" if game.redo() => return Ok(()),
                command @ ("undo" | "redo") => format!("There is nothing to {command}."),
                "hint" => {
                    game.note_assistance();
                    game.hint().map(|hint| game.advice(hint, Wording::Typed)).unwrap_or_default()
                }
                "coach" => {
                    game.note_assistance();
                    coach_text(game)
                }
                _ => match game.read_move(&typed).and_then(|chosen| game.play(chosen)) {
                    Ok(()) => return Ok(()),
                    Err(illegal) => illegal.to_string(),
                },
            };
            writeln!(self.output, "{reply}")?;
        }
    }
}

/// The answer to the `coach` command.
fn coach_text(game: &Match) -> String {
    if let Err(reason) = game.solution() {
        return format!("{}\nHints still work.", reason.sentence());
    }
    let mut text = "With best play, counting both sides' moves:".to_owned();
    for (legal, forecast) in game.forecasts().unwrap_or_default() {
        text += &format!("\n  {}  {}", game.notation(legal), forecast.words_for(game.turn()));
    }
    text
}
