//! Keeps a finished run: at once in the scores that the screens show, and by a job on disk with its replay.

use std::path::PathBuf;

use crate::snake::Replay;
use crate::storage::scores::{self, Date, Run, ScoreEntry, Scores, TableKey};
use crate::ui::Context;

pub(crate) struct KeptRun {
    pub(crate) key: TableKey,
    pub(crate) entry: ScoreEntry,
    /// Its place in its table, from 0.
    pub(crate) rank: Option<usize>,
}

/// Records the run of a finished replay, which is the daily sprint if a date is given, and also writes the
/// replay to `file` if there is one.
pub(crate) fn keep(replay: Replay, daily: Option<Date>, file: Option<PathBuf>, cx: &mut Context) -> KeptRun {
    keep_in_place_of(None, replay, daily, file, cx)
}

/// As [`keep`], for a run that [`keep_interim`] may have stored already.
pub(crate) fn keep_in_place_of(
    interim: Option<ScoreEntry>,
    replay: Replay,
    daily: Option<Date>,
    file: Option<PathBuf>,
    cx: &mut Context,
) -> KeptRun {
    let run = new_run(replay, daily, cx).replacing(interim);
    let key = run.key;
    let kept = KeptRun { key, entry: run.entry.clone(), rank: cx.scores.add_run(&run) };
    cx.on_disk_then(
        move |store| {
            // A run with no moves is not worth an earlier one.
            let file = file.filter(|file| run.replay().ticks() > 0 || !store.is_file(file));
            let written = file.map_or(Ok(()), |file| store.write(&file, &run.replay().to_bytes()));
            (scores::record(store, &run), written)
        },
        move |((stored, notices), written), cx| {
            if let Some(stored) = stored {
                merge(key, &stored, cx);
            }
            cx.notify_all(notices);
            if let Err(error) = written {
                cx.fail(error.to_string());
            }
        },
    );
    kept
}

/// Stores a run that is still going on, in place of an `earlier` entry for it, and returns its entry.
///
/// The screens do not show it, because the run would then be measured against itself when it ends.
pub(crate) fn keep_interim(
    earlier: Option<ScoreEntry>,
    replay: Replay,
    daily: Option<Date>,
    cx: &mut Context,
) -> ScoreEntry {
    let run = new_run(replay, daily, cx).replacing(earlier);
    let entry = run.entry.clone();
    cx.queue_write(move |store| scores::record(store, &run).1);
    entry
}

fn new_run(replay: Replay, daily: Option<Date>, cx: &mut Context) -> Run {
    let id = cx.seed();
    Run::new(replay, id, &cx.options().initials).with_daily(daily)
}

/// Changes the initials of a run, and uses them for later runs.
pub(crate) fn rename(run: &KeptRun, initials: String, cx: &mut Context) {
    let id = run.entry.id;
    cx.scores.rename(id, &initials);
    cx.change_options(|options| options.initials.clone_from(&initials));
    cx.queue_write(move |store| scores::update(store, |scores| scores.rename(id, &initials)).1);
}

/// Takes in the runs of other copies of the game. Ours stay, whether or not they reached the disk.
fn merge(key: TableKey, stored: &Scores, cx: &mut Context) {
    for entry in stored.top(&key) {
        cx.scores.add(key, entry.clone());
    }
}
