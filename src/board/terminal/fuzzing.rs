//! The entry points for fuzzing the terminal view.

use super::{Saver, Terminal};
use crate::board::games::BuiltInGame;
use crate::board::puzzles::Puzzle;
use crate::board::{Match, Player, Progress, PuzzleMark, Skill, games};

/// Plays a match in the terminal view with `bytes` as all that is typed, and returns what it wrote.
///
/// The first byte picks the game and the opponent.
pub fn type_at_board_terminal(bytes: &[u8]) -> Vec<u8> {
    // Rematches share a solution, so each game is solved once and not once for every input.
    static MATCHES: std::sync::LazyLock<Vec<Match>> = std::sync::LazyLock::new(|| {
        games::all().into_iter().map(|start| Match::starting_at(start, ["", ""].map(Player::human))).collect()
    });
    let Some((&choice, typed)) = bytes.split_first() else { return Vec::new() };
    let mut game = MATCHES[usize::from(choice) % MATCHES.len()].rematch().seeded(choice.into());
    if let Some(&skill) = Skill::ALL.get(usize::from(choice) / MATCHES.len() % (Skill::ALL.len() + 1)) {
        game.players_mut()[1] = Player::computer(skill);
    }
    let mut written = Vec::new();
    Terminal::new(typed, &mut written).asking_side().play(&mut game).expect("memory can be read and written");
    written
}

/// Sets Hare and Hounds puzzles with `typed` as all that is typed, and returns what was written.
pub(crate) fn type_at_puzzles(typed: &[u8]) -> Vec<u8> {
    let mut written = Vec::new();
    Terminal::new(typed, &mut written)
        .play_puzzles(BuiltInGame::HareAndHounds.puzzles(), 0, Progress::default(), &mut Unsaved)
        .expect("memory can be read and written");
    written
}

struct Unsaved;

impl Saver for Unsaved {
    fn save_match(&mut self, _: &Match) {}

    fn save_result(&mut self, _: &Match) -> Progress {
        Progress::default()
    }

    fn save_mark(&mut self, _: &Puzzle, _: PuzzleMark) {}

    fn save_missed_star(&mut self, _: &Puzzle) {}
}
