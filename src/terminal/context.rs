//! What the terminal's screens share: the levels, the player's options and scores, and the time.

use std::time::Duration;

use crate::formats::options::Options;
use crate::grid::Heading;
use crate::keys::Key;
use crate::level::Level;
use crate::random::fresh_seed;
use crate::runner::Goals;
use crate::snake::{Mode, Pilot, Replay, Round, Rules, solve_puzzle};
use crate::source::Source;
use crate::storage::Store;
use crate::storage::profile::Profile;
use crate::storage::scores::{self, Run, Scores, TableKey};

/// How the command line asks for the levels to be played.
#[derive(Clone, Copy)]
pub(crate) struct Setup {
    /// `None` plays each level in its own mode.
    pub(crate) mode: Option<Mode>,
    /// A limit on moves, in place of each level's own.
    pub(crate) moves: Option<u32>,
    pub(crate) seed: Option<u64>,
    pub(crate) pilot: Pilot,
}

pub(super) struct Context {
    /// The time since the program took over the terminal.
    pub(super) now: Duration,
    pub(super) source: Source,
    pub(super) setup: Setup,
    pub(super) scores: Scores,
    /// A message that shows until the next key.
    pub(super) notice: Option<String>,
    pub(super) warnings: Vec<String>,
    /// The run that `--record` saves.
    pub(super) last_run: Option<Replay>,
    pub(super) options: Options,
    store: Store,
}

impl Context {
    pub(super) fn new(store: Store, source: Source, setup: Setup) -> Self {
        let Profile { options, scores, notices } = Profile::load(&store);
        let mut cx = Self {
            now: Duration::ZERO,
            source,
            setup,
            scores,
            notice: None,
            warnings: Vec::new(),
            last_run: None,
            options,
            store,
        };
        cx.warn(notices);
        cx
    }

    /// The heading of an arrow or of one of the player's steering keys.
    pub(super) fn steering(&self, key: Key) -> Option<Heading> {
        // A terminal does not tell where a key is, so its label stands for that too.
        self.options.keys.steering(key, key)
    }

    /// The notice if there is one, or else the screen's own message.
    pub(super) fn message<'a>(&'a self, usual: &'a str) -> &'a str {
        self.notice.as_deref().unwrap_or(usual)
    }

    pub(super) fn has_level_after(&self, index: usize) -> bool {
        index + 1 < self.source.len()
    }

    /// Starts a game on a level, or says why there can be none.
    pub(super) fn new_game(&self, index: usize) -> Result<Round, String> {
        let level = self.source.level(index).map_err(|error| error.to_string().replace("\n ", ""))?;
        let round = Round::new(&level, self.rules(&level), self.seed(&level));
        round.map_err(|problem| format!("{}: {}", level.shown_name(), problem.cause()))
    }

    /// The score that solves a level's puzzle, if it is played as one.
    pub(super) fn puzzle_goal(&self, index: usize) -> Option<u64> {
        let round = self.new_game(index).ok().filter(|round| round.rules().mode() == Mode::Puzzle)?;
        solve_puzzle(&round).ok().map(|solution| solution.score())
    }

    /// The table of a person's runs of this level at its own speed.
    pub(super) fn table(&self, level: &Level) -> TableKey {
        TableKey::new(level, self.rules(level), self.seed(level), level.speed(), Pilot::Person)
    }

    pub(super) fn goals(&self, level: &Level) -> Goals {
        Goals::stated(level, self.rules(level), self.seed(level))
    }

    /// The replay of a person's best run in a table's contest, at any speed, if it can be read.
    pub(super) fn best_replay(&self, key: &TableKey) -> Option<Replay> {
        scores::load_best_replay(&self.store, &self.scores.best_key(key)?)
    }

    /// Saves a run's score and replay, and returns its place in its table, counted from 0.
    pub(super) fn save_run(&mut self, replay: Replay) -> Option<usize> {
        let run = Run::new(replay.clone(), fresh_seed(), &self.options.initials);
        let (stored, notices) = scores::record(&self.store, &run);
        self.warn(notices);
        self.last_run = Some(replay);
        // The stored scores include those of other copies of the game. If saving failed, ours are kept.
        match stored {
            Some(stored) => self.scores = stored,
            None => _ = self.scores.add_run(&run),
        }
        self.scores.top(&run.key).iter().position(|entry| entry.id == run.entry.id)
    }

    /// Gives scores that found no room a last chance. A failure has been warned of already.
    pub(super) fn save_unsaved_scores(&self) {
        scores::save_again(&self.store);
    }

    fn rules(&self, level: &Level) -> Rules {
        Rules::solo(Mode::to_play(level, self.setup.mode), level, self.setup.moves)
    }

    fn seed(&self, level: &Level) -> u64 {
        self.rules(level).mode().seed_for(level, self.setup.seed).unwrap_or_else(fresh_seed)
    }

    fn warn(&mut self, warnings: Vec<String>) {
        if let Some(first) = warnings.first() {
            self.notice = Some(first.clone());
        }
        self.warnings.extend(warnings);
    }
}
