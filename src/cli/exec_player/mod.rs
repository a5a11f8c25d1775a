//! An `exec:` player: a controller that asks another program for each move.

mod process;

use std::collections::VecDeque;
use std::io;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use self::process::Process;
use super::bot_input::{Command, Line};
use super::game_json::{Detail, LevelLine, State, push_line};
use crate::grid::Heading;
use crate::level::printable;
use crate::runner::Controller;
use crate::snake::Round;

const TIME_TO_START: Duration = Duration::from_secs(5);
/// The game stops waiting for a bot with more unanswered states than this, so one that hangs costs only seconds.
const MAX_UNANSWERED: u64 = 4;

/// A bot's command line, split into words.
#[derive(Clone, Debug)]
pub(super) struct BotCommand {
    program: String,
    arguments: Vec<String>,
}

impl BotCommand {
    /// Splits a command as a shell would, but expands nothing. On Windows a backslash is part of a path.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let text = if cfg!(windows) { text.replace('\\', "/") } else { text.to_owned() };
        let mut words = shlex::split(&text)?.into_iter();
        Some(Self { program: words.next()?, arguments: words.collect() })
    }

    pub(super) fn program(&self) -> String {
        printable(&self.program)
    }

    /// A short name for the bot: the first of its words that looks like a file, without the folder.
    pub(super) fn name(&self) -> String {
        let file = self
            .arguments
            .iter()
            .find(|word| word.contains('.') && !word.contains(' ') && !word.starts_with('-'));
        let word = file.filter(|_| !self.program.contains('/')).unwrap_or(&self.program);
        printable(word.rsplit('/').next().unwrap_or(word))
    }

    /// Finds out whether the program can be started at all.
    pub(super) fn check(&self) -> io::Result<()> {
        Process::start(&self.program, &self.arguments).map(drop)
    }
}

/// The ways in which a bot can fail. Each is reported once in a round.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fault {
    Late,
    BadAnswer,
    NotRunning,
}

pub(super) struct ExecPlayer {
    name: String,
    /// It is `None` if the program could not be started.
    process: Option<Process>,
    /// How long to wait for a move. It is `None` in the window, where a bot has until the next tick.
    move_time: Option<Duration>,
    started: Instant,
    /// The number of states that needed an answer, and of answers that have come. They pair up in order.
    asked: u64,
    answered: u64,
    /// The answer to the latest state, once it has come.
    answer: Option<Line>,
    reported: Vec<Fault>,
    notices: VecDeque<String>,
}

impl ExecPlayer {
    pub(super) fn start(command: &BotCommand, move_time: Option<Duration>) -> Self {
        let mut player = Self {
            name: command.name(),
            process: None,
            move_time,
            started: Instant::now(),
            asked: 0,
            answered: 0,
            answer: None,
            reported: Vec::new(),
            notices: VecDeque::new(),
        };
        match Process::start(&command.program, &command.arguments) {
            Ok(process) => player.process = Some(process),
            Err(error) => player.report(Fault::NotRunning, &format!("could not be started ({error})")),
        }
        player
    }

    /// Reads until the latest state has its answer, dropping the late answers to earlier ones.
    fn wait_for_answer(&mut self, deadline: Instant) -> Result<(), RecvTimeoutError> {
        let process = self.process.as_ref().ok_or(RecvTimeoutError::Disconnected)?;
        while self.answered < self.asked {
            let line = process.receive(deadline.saturating_duration_since(Instant::now()))?;
            self.answered += 1;
            self.answer = (self.answered == self.asked).then_some(line);
        }
        Ok(())
    }

    fn deadline(&self) -> Instant {
        match self.move_time {
            Some(time) if self.asked == 1 => (self.started + TIME_TO_START).max(Instant::now() + time),
            Some(time) if self.asked - self.answered <= MAX_UNANSWERED => Instant::now() + time,
            _ => Instant::now(),
        }
    }

    fn report(&mut self, fault: Fault, what: &str) {
        if !self.reported.contains(&fault) {
            self.reported.push(fault);
            self.notices.push_back(format!("{} {what}, so its snake went straight on.", self.name));
        }
    }
}

impl Controller for ExecPlayer {
    fn observe(&mut self, round: &Round, snake: usize) {
        let Some(process) = &mut self.process else { return };
        let mut bytes = Vec::new();
        if round.tick() == 0 {
            push_line(&mut bytes, &LevelLine::of(round).for_player(snake));
        }
        push_line(&mut bytes, &State::of(round, Detail::default()));
        self.answer = None;
        let is_sent = process.send(bytes);
        if round.end().is_some() {
            process.close_input();
        } else if is_sent && round.snake(snake).is_on_field() {
            self.asked += 1;
        }
    }

    fn is_ready(&mut self) -> bool {
        self.wait_for_answer(Instant::now()) != Err(RecvTimeoutError::Timeout)
            || self.started.elapsed() > TIME_TO_START
    }

    fn choose(&mut self, round: &Round, snake: usize) -> Heading {
        let (straight_on, number) = (round.snake(snake).heading(), round.tick() + 1);
        let waited = self.wait_for_answer(self.deadline());
        match self.answer.take() {
            Some(line) => match line.command() {
                Some(Command::Moves(moves)) if moves.len() <= 1 => {
                    return moves.first().copied().flatten().unwrap_or(straight_on);
                }
                _ => self.report(Fault::BadAnswer, &format!("answered {} on move {number}", line.quoted())),
            },
            None if waited == Err(RecvTimeoutError::Disconnected) => {
                self.report(Fault::NotRunning, &format!("exited before move {number}"));
            }
            None => self.report(Fault::Late, &format!("was late on move {number}")),
        }
        straight_on
    }

    fn take_notice(&mut self) -> Option<String> {
        self.notices.pop_front()
    }
}
