//! Playing by typed lines.

mod diagram;
pub(crate) mod fuzzing;

use std::io::{self, BufRead, Read, Write};

use super::notation::plain;
use super::{Match, Player, Side};

/// The rest of a longer line is dropped unread, so that no input can fill the memory.
const LONGEST_LINE: u64 = 400;
const LINE_WIDTH: usize = 78;
const COMMANDS: &str = "Commands: hint, coach (what each move leads to), undo, redo, help, quit.";

/// Plays a [`Match`] over any reader and writer.
///
/// ```
/// use glotona::board::{Match, Player, Skill, Terminal, games::FoxAndHounds};
///
/// let players = [Player::human("Ada"), Player::computer(Skill::Greedy)];
/// let mut game = Match::new(FoxAndHounds::classic(), players);
/// let mut screen = Vec::new();
/// Terminal::new("a7 b6\nquit\n".as_bytes(), &mut screen).play(&mut game)?;
/// assert_eq!(game.history().len(), 2);
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct Terminal<R, W> {
    input: R,
    output: W,
    asks_side: bool,
}

/// Why the conversation stops early.
enum Stop {
    Quit,
    Failed(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

impl<R: BufRead, W: Write> Terminal<R, W> {
    /// A terminal that reads typed lines from `input`.
    pub fn new(input: R, output: W) -> Self {
        Self { input, output, asks_side: false }
    }

    /// Lets a person who faces the computer choose a side before the first move.
    #[must_use]
    pub fn asking_side(self) -> Self {
        Self { asks_side: true, ..self }
    }

    /// Explains the game, asks for missing names, and plays until the game ends, the player quits or the
    /// input runs out. It fails only if the reader or the writer does.
    pub fn play(&mut self, game: &mut Match) -> io::Result<()> {
        match self.converse(game) {
            Ok(()) => {}
            Err(Stop::Quit) => writeln!(self.output, "Goodbye.")?,
            Err(Stop::Failed(error)) => return Err(error),
        }
        self.output.flush()
    }

    fn converse(&mut self, game: &mut Match) -> Result<(), Stop> {
        self.explain(game)?;
        self.ask_names(game)?;
        if self.asks_side && game.line().is_empty() {
            self.ask_side(game)?;
        }
        loop {
            self.show(game)?;
            if let Some(announcement) = game.announcement() {
                writeln!(self.output, "{announcement}")?;
                if !self.offer_second_chance(game)? {
                    return Ok(());
                }
            } else if game.player(game.turn()).is_human() {
                self.take_turn(game)?;
            } else {
                let before = game.position().clone();
                if let Some(chosen) = game.play_computer() {
                    let (player, role) = (game.player(before.turn), game.about().role(before.turn));
                    writeln!(
                        self.output,
                        "{player} plays {} for the {}.",
                        before.rules.notation(chosen),
                        role.name
                    )?;
                }
            }
        }
    }

    fn explain(&mut self, game: &Match) -> io::Result<()> {
        let about = game.about();
        writeln!(self.output, "{} ({} rules)\n", about.title, about.rules)?;
        for side in Side::BOTH {
            let role = about.role(side);
            let piece = game.pieces().iter().find(|piece| piece.side == side);
            let letter = piece.map(|piece| format!(" ({})", piece.letter)).unwrap_or_default();
            self.say(&format!("The {}{letter}: {} {}", role.name, role.aim, role.movement))?;
        }
        let opener = about.role(game.position_at(0).turn).name;
        self.say(&format!("The first move goes to the {opener}. {}", about.note))?;
        if let Some(&example) = game.legal_moves().first() {
            self.say(&format!("Type a move like {}.", game.notation(example)))?;
        }
        writeln!(self.output, "{COMMANDS}")
    }

    fn ask_names(&mut self, game: &mut Match) -> Result<(), Stop> {
        let two_people = Side::BOTH.iter().all(|&side| game.player(side).is_human());
        for side in Side::BOTH {
            if game.player(side).name().is_empty() {
                let who_plays = format!("Who plays the {}?", game.about().role(side).name);
                let name = self.ask(if two_people { &who_plays } else { "What is your name?" })?;
                game.players_mut()[side as usize] = Player::human(&name);
            }
        }
        Ok(())
    }

    fn ask_side(&mut self, game: &mut Match) -> Result<(), Stop> {
        let seated = match Side::BOTH.map(|side| game.player(side).is_human()) {
            [true, false] => Side::First,
            [false, true] => Side::Second,
            _ => return Ok(()),
        };
        let names = Side::BOTH.map(|side| game.about().role(side).name);
        let [first, second] = names;
        let question =
            format!("Will you play the {first} (1) or the {second} (2)? [{}]", names[seated as usize]);
        loop {
            let answer = plain(&self.ask(&question)?);
            let means = |side: Side| {
                let name = plain(names[side as usize]);
                name.starts_with(&answer)
                    || answer == format!("the{name}")
                    || answer == ["1", "2"][side as usize]
            };
            match (means(seated), means(seated.other())) {
                _ if answer.is_empty() => return Ok(()),
                (true, false) => return Ok(()),
                (false, true) => {
                    game.players_mut().reverse();
                    return Ok(());
                }
                _ if answer == "help" => self.explain(game)?,
                _ => writeln!(self.output, "Type {first} or {second}.")?,
            }
        }
    }

    fn show(&mut self, game: &Match) -> io::Result<()> {
        writeln!(self.output, "\n{}\n", diagram::diagram(game.about(), game.pieces()))?;
        match game.position().counter.filter(|counter| counter.count > 0) {
            Some(counter) => writeln!(self.output, "{counter}"),
            None => Ok(()),
        }
    }

    /// Asks until the position changes or needs drawing again.
    fn take_turn(&mut self, game: &mut Match) -> Result<(), Stop> {
        let mut legal = game.legal_moves().to_vec();
        legal.sort();
        let written: Vec<_> = legal.into_iter().map(|legal| game.notation(legal)).collect();
        self.say(&format!("Legal moves: {}", written.join(" ")))?;
        let prompt = format!("{} ({})>", game.player(game.turn()), game.about().role(game.turn()).name);
        loop {
            let typed = self.ask(&prompt)?;
            let reply = match plain(&typed).as_str() {
                "" => continue,
                "help" | "?" => return Ok(self.explain(game)?),
                "undo" if game.undo() => return Ok(()),
                "redo" if game.redo() => return Ok(()),
                command @ ("undo" | "redo") => format!("There is nothing to {command}."),
                "hint" => game.hint().map(|hint| game.advice(hint)).unwrap_or_default(),
                "coach" => forecasts(game),
                _ => match game.read_move(&typed).and_then(|chosen| game.play(chosen)) {
                    Ok(()) => return Ok(()),
                    Err(illegal) => illegal.to_string(),
                },
            };
            writeln!(self.output, "{reply}")?;
        }
    }

    /// Tells a beaten person where the game went wrong. Returns whether they went back there.
    fn offer_second_chance(&mut self, game: &mut Match) -> Result<bool, Stop> {
        let Some(loser) = game.beaten_person() else { return Ok(false) };
        let Some(lesson) = game.post_mortem(loser) else { return Ok(false) };
        self.say(&lesson)?;
        let Some(blunder) = game.blunder(loser) else { return Ok(false) };
        loop {
            match plain(&self.ask("Play on from just before that move? [y/N]")?).as_str() {
                "y" | "yes" => game.go_to(blunder.ply()),
                "undo" if game.undo() => {}
                "n" | "no" | "" => return Ok(false),
                _ => {
                    writeln!(self.output, "Type yes or no.")?;
                    continue;
                }
            }
            return Ok(true);
        }
    }

    /// The next line. `quit` and the end of input stop the conversation at any question.
    fn ask(&mut self, question: &str) -> Result<String, Stop> {
        write!(self.output, "{question} ")?;
        self.output.flush()?;
        let mut line = Vec::new();
        if self.input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
            writeln!(self.output)?;
            return Err(Stop::Quit);
        }
        if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
            self.input.skip_until(b'\n')?;
        }
        let typed = String::from_utf8_lossy(&line).into_owned();
        if matches!(plain(&typed).as_str(), "quit" | "exit") { Err(Stop::Quit) } else { Ok(typed) }
    }

    /// Writes a paragraph, broken between words to fit a terminal.
    fn say(&mut self, text: &str) -> io::Result<()> {
        let mut column = 0;
        for word in text.split_whitespace() {
            let width = word.chars().count();
            let (gap, start) = match column {
                0 => ("", 0),
                _ if column + width >= LINE_WIDTH => ("\n  ", 2),
                _ => (" ", column + 1),
            };
            write!(self.output, "{gap}{word}")?;
            column = start + width;
        }
        writeln!(self.output)
    }
}

fn forecasts(game: &Match) -> String {
    let Some(forecasts) = game.forecasts() else {
        return "This game is too large for the coach to solve, but `hint` still works.".to_owned();
    };
    let mut text = "With best play, counting both sides' moves:".to_owned();
    for (legal, forecast) in forecasts {
        text += &format!("\n  {}  {}", game.notation(legal), forecast.told_to(game.turn()));
    }
    text
}
