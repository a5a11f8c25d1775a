//! Keeping a run: its place among the scores, and its replay.

use super::Setup;
use crate::app::Context;
use crate::app::session::Session;
use crate::storage::scores::{self, Board, ScoreEntry, Scores};

const AUTOPILOT_INITIALS: &str = "CPU";

pub(super) struct Run {
    pub(super) board: Board,
    pub(super) entry: ScoreEntry,
    /// Its place on the board, from 0.
    pub(super) rank: Option<usize>,
    pub(super) is_trial: bool,
}

pub(super) fn keep(session: &mut Session, board: Board, setup: &Setup, cx: &mut Context) -> Run {
    let replay = session.runner.finish().clone();
    let game = session.game();
    let initials = if board.autopilot { AUTOPILOT_INITIALS } else { &cx.options().initials }.to_owned();
    let entry = ScoreEntry {
        id: cx.seed(),
        initials,
        score: game.score(),
        length: game.length() as u64,
        ticks: game.tick(),
    };
    if setup.is_trial {
        return Run { board, entry, rank: None, is_trial: true };
    }
    let (record, stored) = (setup.record.clone(), entry.clone());
    cx.on_disk_then(
        move |store| {
            let bytes = replay.to_bytes();
            let recorded = record.map_or(Ok(()), |file| store.write(&file, &bytes));
            (scores::record(store, board, stored, &bytes), recorded)
        },
        move |(stored, recorded), cx| {
            adopt(board, stored, cx);
            if let Err(error) = recorded {
                cx.fail(error.to_string());
            }
        },
    );
    Run { board, rank: cx.scores.add(board, entry.clone()), entry, is_trial: false }
}

pub(super) fn rename(run: &Run, initials: String, cx: &mut Context) {
    let id = run.entry.id;
    cx.scores.rename(id, &initials);
    cx.change_options(|options| options.initials.clone_from(&initials));
    cx.store(move |store| scores::update(store, |scores| scores.rename(id, &initials)).1);
}

/// Takes in the runs of other copies of the game. Ours stay, whether or not they reached the disk.
fn adopt(board: Board, (stored, notices): (Option<Scores>, Vec<String>), cx: &mut Context) {
    for entry in stored.iter().flat_map(|scores| scores.top(&board)) {
        cx.scores.add(board, entry.clone());
    }
    cx.notify_all(notices);
}
