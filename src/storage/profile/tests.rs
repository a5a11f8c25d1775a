//! Nothing is lost when processes race or are killed, files are damaged or newer, or the disk is full.
//!
//! A test that needs a second process runs itself again, with `CHILD_HOME` set.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use super::*;
use crate::board::games::FoxAndHounds;
use crate::board::{Match, Player, PuzzleMark, Skill};
use crate::editor::Document;
use crate::formats::autosave::Autosave;
use crate::formats::envelope::{self, Kind};
use crate::formats::replay::REPLAY;
use crate::formats::scores::SCORES;
use crate::grid::{Mask, Torus};
use crate::level::{Draft, Speed};
use crate::random::Random;
use crate::storage::autosave::{AutosaveSlot, UnsavedDrawing};
use crate::storage::saved_games::{self, GameSlot};
use crate::storage::scores::{Contest, ScoreEntry, TableKey};
use crate::storage::{Disk, UserDirs, board_games, versus_replays};

const CHILD_HOME: &str = "GLOTONA_TEST_CHILD_HOME";
const NO_NOTICES: [&str; 0] = [];

fn on_disk(home: &Path) -> Store {
    Store::new(Disk, UserDirs::at(home))
}

fn scratch() -> (tempfile::TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = on_disk(folder.path());
    (folder, store)
}

fn home_if_child() -> Option<Store> {
    std::env::var_os(CHILD_HOME).map(|home| on_disk(home.as_ref()))
}

/// The running test again, as a process of its own, started through `launcher` if there is one.
fn child(launcher: &[&str], store: &Store) -> Command {
    let mut words: Vec<std::ffi::OsString> = launcher.iter().map(Into::into).collect();
    words.push(std::env::current_exe().unwrap().into());
    let mut command = Command::new(&words[0]);
    let test = std::thread::current().name().unwrap().to_owned();
    command.args(&words[1..]).args([&test, "--exact", "--include-ignored", "--nocapture"]);
    command.env(CHILD_HOME, store.dirs().data()).stdout(Stdio::null());
    command
}

/// The board of a sprint, so that the score file is written in its latest version.
fn board(level: u8) -> TableKey {
    let contest = Contest::Sprint { course: 0, moves: 360 };
    TableKey { level: [level; 32], contest, speed: Speed::default(), autopilot: false }
}

/// Only the envelope matters here. The padding makes a write take long enough to be cut short.
fn replay(score: u64) -> Vec<u8> {
    envelope::seal(REPLAY, &(score, " ".repeat(50_000)))
}

fn score_of_replay(path: &Path) -> u64 {
    envelope::open::<(u64, &str)>(REPLAY, &fs::read(path).unwrap()).unwrap().0
}

fn play(store: &Store, level: u8, score: u64) -> Vec<String> {
    let entry = ScoreEntry { id: rand::random(), initials: "AAA".into(), score, ..ScoreEntry::default() };
    scores::record_with(store, board(level), |scores| scores.add(board(level), entry), &replay(score)).1
}

fn change(store: &Store, change: impl FnOnce(&mut Options)) -> Vec<String> {
    let mut options = Options::default();
    change(&mut options);
    options::save(store, &Options::default(), &options)
}

fn scores_on(profile: &Profile, level: u8) -> Vec<u64> {
    profile.scores.top(&board(level)).iter().map(|entry| entry.score).collect()
}

#[test]
fn scores_options_and_the_last_and_best_replays_are_there_at_the_next_start() {
    let (_folder, store) = scratch();
    assert_eq!(Profile::load(&store), Profile::default());
    [200, 500, 300].into_iter().for_each(|score| assert_eq!(play(&store, 1, score), NO_NOTICES));
    assert_eq!(change(&store, |options| options.volume = 2), NO_NOTICES);
    scores::update(&store, |scores| scores.set_left_off("campaign", "Pebble"));

    let profile = Profile::load(&store);
    assert_eq!((scores_on(&profile, 1), profile.options.volume), (vec![500, 300, 200], 2));
    assert_eq!(profile.scores.left_off("campaign"), Some("Pebble"));
    assert_eq!(score_of_replay(&scores::best_replay(store.dirs(), &board(1))), 500);
    assert_eq!(score_of_replay(&scores::last_replay(store.dirs())), 300);
}

#[test]
fn two_processes_both_keep_their_scores_and_options() {
    let race = |store: &Store, score: u64| {
        for level in 0..20 {
            assert_eq!(play(store, level, score), NO_NOTICES);
            let own_option = |options: &mut Options| match score {
                100 => options.speed_percent = 50 + level,
                _ => options.initials = format!("{level:03}"),
            };
            assert_eq!(change(store, own_option), NO_NOTICES);
        }
    };
    if let Some(store) = home_if_child() {
        return race(&store, std::env::var("SCORE").unwrap().parse().unwrap());
    }
    let (_folder, store) = scratch();
    for mut racer in ["100", "200"].map(|score| child(&[], &store).env("SCORE", score).spawn().unwrap()) {
        assert!(racer.wait().unwrap().success());
    }
    let profile = Profile::load(&store);
    assert_eq!((profile.options.speed_percent, profile.options.initials.as_str()), (69, "019"));
    for level in 0..20 {
        assert_eq!(scores_on(&profile, level), [200, 100]);
        assert_eq!(score_of_replay(&scores::best_replay(store.dirs(), &board(level))), 200);
    }
}

fn board_game(seed: u64) -> Match {
    let mut game = Match::new(FoxAndHounds::classic(), [Skill::Random; 2].map(Player::computer)).seeded(seed);
    (0..2).for_each(|_| _ = game.play_computer());
    game
}

fn has_board_game(store: &Store) -> bool {
    let (games, notices) = saved_games::load(store, board_game(0).position_at(0));
    games.len() == 1 && notices.is_empty()
}

fn save_board_game(store: &Store, seed: u64) -> Vec<String> {
    let game = board_game(seed);
    GameSlot::replacing(saved_games::load(store, game.position_at(0)).0.pop()).save(store, &game)
}

fn solve_board_puzzle(store: &Store, number: u64) -> Vec<String> {
    let puzzle = (("hare".to_owned(), number as u32), PuzzleMark::Solved);
    board_games::change_progress(store, |progress| progress.puzzles.extend([puzzle]))
}

fn has_solved_board_puzzle(store: &Store, number: u64) -> bool {
    board_games::load_progress(store).0.puzzles.contains_key(&("hare".to_owned(), number as u32))
}

fn unsaved_work(number: u64) -> Autosave {
    let draft = Draft::new(Mask::new(Torus::new(9, 9).unwrap())).with_target(number);
    Autosave { document: Document::of(draft), current: 0, file: None, stamp: None }
}

#[test]
fn a_process_killed_at_any_point_leaves_every_file_whole() {
    if let Some(store) = home_if_child() {
        let left = UnsavedDrawing::all(&store, false).pop();
        let slot = left.map(|drawing| drawing.resume(&store).unwrap().0).unwrap_or_default();
        for score in scores_on(&Profile::load(&store), 1).first().map_or(1, |best| best + 1).. {
            assert_eq!(play(&store, 1, score), NO_NOTICES);
            assert_eq!(
                change(&store, |options| options.initials = format!("{:03}", score % 1000)),
                NO_NOTICES
            );
            assert_eq!(save_board_game(&store, score), NO_NOTICES);
            assert_eq!(versus_replays::keep(&store, 1, &replay(score)), NO_NOTICES);
            assert_eq!(solve_board_puzzle(&store, score), NO_NOTICES);
            slot.keep(&store, Some(&unsaved_work(score))).unwrap();
            eprintln!("{score}");
        }
    }
    let (_folder, store) = scratch();
    change(&store, |options| options.muted = true);
    let mut random = Random::new(1);
    for _ in 0..60 {
        let mut saver = child(&[], &store).stderr(Stdio::piped()).spawn().unwrap();
        let mut saved = BufReader::new(saver.stderr.take().unwrap()).lines();
        let first = saved.next();
        std::thread::sleep(Duration::from_micros(random.below(15_000).into()));
        saver.kill().and_then(|()| saver.wait()).unwrap();
        // The kill may cut the last line short, which only lowers its number.
        let last: u64 =
            first.into_iter().chain(saved).map(|line| line.unwrap().parse().unwrap()).max().unwrap();

        let profile = Profile::load(&store);
        assert_eq!(profile.notices, NO_NOTICES);
        assert!(profile.options.muted && scores_on(&profile, 1)[0] >= last);
        assert!(score_of_replay(&scores::best_replay(store.dirs(), &board(1))) >= last);
        assert!(score_of_replay(&scores::last_replay(store.dirs())) >= last);
        assert!(score_of_replay(&store.dirs().replays().join(versus_replays::file_name(1))) >= last);
        assert!(has_board_game(&store) && has_solved_board_puzzle(&store, last));
        let draft =
            Autosave::from_bytes(&fs::read(store.dirs().data().join("drafts/1.draft")).unwrap()).unwrap();
        assert!(draft.document.drafts()[0].target >= Some(last));
    }
}

#[test]
fn damaged_files_are_set_aside_and_a_best_replay_outlives_its_score() {
    let (folder, store) = scratch();
    play(&store, 1, 900);
    let cut_off = fs::read(folder.path().join("scores.bin")).unwrap()[..30].to_vec();
    let damaged = [
        ("options.toml", &b"muted = true\nvolume = ="[..]),
        ("scores.bin", &cut_off),
        ("replays/last.replay", b""),
    ];
    damaged.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());

    let notices = [
        "options.toml: line 2 is not valid TOML. Kept as options.toml.damaged-1",
        "scores.bin: the score file is cut off. Kept as scores.bin.damaged-1",
    ];
    assert_eq!(Profile::load(&store).notices, notices);
    assert_eq!(play(&store, 1, 100), ["last.replay: the file is empty. Kept as last.replay.damaged-1"]);
    assert_eq!(change(&store, |options| options.volume = 1), NO_NOTICES);

    for (name, bytes) in damaged {
        assert_eq!(fs::read(folder.path().join(format!("{name}.damaged-1"))).unwrap(), bytes);
    }
    let best = scores::best_replay(store.dirs(), &board(1));
    assert_eq!(
        [score_of_replay(&best), score_of_replay(&best.with_added_extension("earlier-1"))],
        [100, 900]
    );
}

#[test]
fn newer_files_are_left_alone() {
    let (folder, store) = scratch();
    fs::create_dir(store.dirs().replays()).unwrap();
    let later = |kind: Kind| envelope::seal(Kind { version: kind.version + 1, ..kind }, &"later");
    let newer = [
        ("options.toml", b"version = 2".to_vec()),
        ("scores.bin", later(SCORES)),
        ("replays/last.replay", later(REPLAY)),
    ];
    newer.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());

    let notices = ["options.toml", "scores.bin", "last.replay"]
        .map(|name| format!("{name} is from a newer Glotona, and is left alone"));
    assert_eq!(Profile::load(&store).notices, notices[..2]);
    assert_eq!([change(&store, |options| options.volume = 1), play(&store, 1, 100)].concat(), notices);
    for (name, bytes) in newer {
        assert_eq!(fs::read(folder.path().join(name)).unwrap(), bytes);
    }
}

#[test]
#[ignore = "mounts a small disk in a namespace of its own, with Linux's unshare"]
fn a_full_or_read_only_disk_gives_notices_and_keeps_what_was_saved() {
    let Some(store) = home_if_child() else {
        let (_folder, store) = scratch();
        return assert!(
            child(&["unshare", "--map-root-user", "--mount"], &store).status().unwrap().success()
        );
    };
    let mount = |options| {
        let mut mount = Command::new("mount");
        assert!(
            mount
                .args(["-t", "tmpfs", "-o", options, "tmpfs"])
                .arg(store.dirs().data())
                .status()
                .unwrap()
                .success()
        );
    };
    mount("size=256k");
    assert_eq!([play(&store, 1, 100), change(&store, |options| options.volume = 1)].concat(), NO_NOTICES);
    assert_eq!(save_board_game(&store, 1), NO_NOTICES);
    assert_eq!(versus_replays::keep(&store, 1, &replay(100)), NO_NOTICES);
    assert_eq!(solve_board_puzzle(&store, 1), NO_NOTICES);
    AutosaveSlot::default().keep(&store, Some(&unsaved_work(1))).unwrap();
    let (saved, draft) = (Profile::load(&store), store.dirs().data().join("drafts/1.draft"));
    let saving_fails = |why: &str| {
        assert_eq!(save_board_game(&store, 2), [format!("Could not save fox-classic.game: {why}")]);
        assert_eq!(solve_board_puzzle(&store, 2), [format!("Could not save board-games.progress: {why}")]);
        assert!(has_board_game(&store) && has_solved_board_puzzle(&store, 1));
        assert_eq!(
            versus_replays::keep(&store, 1, &replay(200)),
            [format!("Could not save versus-1.replay: {why}")]
        );
        assert_eq!(score_of_replay(&store.dirs().replays().join(versus_replays::file_name(1))), 100);
        let resumed = UnsavedDrawing::all(&store, false)[0].resume(&store).map(|(slot, _)| slot);
        assert!(resumed.and_then(|slot| slot.keep(&store, Some(&unsaved_work(2)))).is_err());
        assert_eq!(fs::read(&draft).unwrap(), unsaved_work(1).to_bytes());
        let notices =
            ["options.toml", "scores.bin", "last.replay"].map(|name| format!("Could not save {name}: {why}"));
        assert_eq!([change(&store, |options| options.volume = 2), play(&store, 1, 200)].concat(), notices);
        assert_eq!(Profile::load(&store), saved);
        assert_eq!(score_of_replay(&scores::last_replay(store.dirs())), 100);
    };

    let ballast = store.dirs().data().join("ballast");
    fs::write(&ballast, vec![1; 256 << 10]).unwrap_err();
    saving_fails("No space left on device");

    fs::remove_file(ballast).unwrap();
    mount("remount,ro");
    saving_fails("Read-only file system");

    mount("remount,rw");
    assert_eq!(play(&store, 1, 300), NO_NOTICES);
    assert_eq!(scores_on(&Profile::load(&store), 1), [300, 200, 200, 100]);
}

#[test]
fn an_option_that_a_flag_set_is_not_saved_with_another() {
    let (_folder, store) = scratch();
    let flagged = Options { fullscreen: true, ..Options::default() };
    options::save(&store, &flagged, &Options { volume: 1, ..flagged.clone() });
    assert_eq!(Profile::load(&store).options, Options { volume: 1, ..Options::default() });
}
