//! The settings that say how a level is meant to be played: `mode`, `rivals` and `batches`.

use glotona::grid::{Cell, Feature, Heading};
use glotona::level::{Difficulty, Draft, Mode};
use glotona::snake::{Round, Rules};
use glotona::source::{Overrides, Source};

use crate::support::*;

const BATCHES: &str = "eggs = 2\nbatches = [[[0, 0], [7, 5]], [[3, 0], [0, 5]]]\n";
const DUEL: &str = "mode = 'versus'\nrivals = ['hard', 'Easy']\n";

fn with_settings(settings: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.put("in/cave.png", png(ROOM)).put("in/cave.toml", settings);
    sandbox
}

#[test]
fn the_keys_are_read_from_the_levels_file_or_the_folders() {
    let sandbox = with_settings(&format!("{BATCHES}{DUEL}"));
    let level = sandbox.level("in");
    assert_eq!((level.mode(), level.rivals()), (Mode::Versus, &[Difficulty::Hard, Difficulty::Easy][..]));
    assert_eq!(level.batches(), [[Cell::new(0, 0), Cell::new(7, 5)], [Cell::new(3, 0), Cell::new(0, 5)]]);
    sandbox.put("in/pack.toml", format!("{BATCHES}{DUEL}")).put("in/cave.toml", "");
    assert_eq!(sandbox.level("in"), level);
    let own = sandbox.put("in/cave.toml", "mode = 'classic'\nrivals = []\nbatches = []").level("in");
    assert_eq!(
        (own.mode(), own.rivals(), own.batches().len()),
        (Mode::Classic, &[Difficulty::Normal][..], 0)
    );
}

#[test]
fn unpacking_writes_the_keys_and_overrides_the_folders() {
    let sandbox = with_settings(&format!("{BATCHES}{DUEL}"));
    sandbox.put("in/plain.png", png(ROOM)).run("unpack in -o out").succeeds();
    assert_eq!(sandbox.level("out/cave.png"), sandbox.level("in/cave.png"));
    let written = String::from_utf8(sandbox.get("out/cave.toml")).unwrap();
    assert!(written.contains("batches = [\n    [[0, 0], [7, 5]],\n    [[3, 0], [0, 5]],\n]\n"), "{written}");

    sandbox.put("other/pack.toml", format!("{BATCHES}{DUEL}")).run("unpack in -o other --force").succeeds();
    let plain = sandbox.level("other/plain.png");
    assert_eq!((plain.mode(), plain.rivals().len(), plain.batches().len()), (Mode::Classic, 1, 0));
}

#[test]
fn other_eggs_give_a_sprint_a_drawn_course() {
    let sandbox = with_settings(BATCHES);
    let with_eggs = |eggs| {
        let source = Source::open_with(sandbox.path("in"), &Overrides::default().with_eggs(eggs));
        let level = source.unwrap().level(0).unwrap();
        (level.mode(), level.batches().len())
    };
    assert_eq!([2, 3].map(with_eggs), [(Mode::Sprint, 2), (Mode::Sprint, 0)]);
}

#[test]
fn each_bad_value_has_its_code() {
    for (setting, code) in [
        ("mode = 'race'", "bad-value"),
        ("mode = 1", "bad-value"),
        ("rivals = 'hard'", "bad-value"),
        ("rivals = ['brutal']", "bad-value"),
        ("batches = [[0, 0]]", "bad-value"),
        ("batches = [[[0, -1]]]", "bad-value"),
        ("rivals = ['easy', 'easy', 'easy', 'easy', 'easy', 'easy']", "out-of-range"),
        ("mode = 'puzzle'", "not-a-puzzle"),
    ] {
        assert_eq!(with_settings(setting).errors("in"), [code], "{setting}");
    }
}

#[test]
fn a_level_that_is_only_a_puzzle_can_state_no_other_mode() {
    let draft = Draft::new(mask("......\n.###..\n.#....\n.###.."))
        .with_feature(Cell::new(3, 2), Feature::Gate(1))
        .with_start(Cell::new(3, 0), Heading::Right)
        .with_egg_places([Cell::new(0, 0), Cell::new(2, 2)]);
    assert!(draft.clone().with_mode(Mode::Puzzle).check().is_ok());
    assert_eq!(draft.with_mode(Mode::Sprint).check().unwrap_err().problems()[0].code(), "only-a-puzzle");
}

#[test]
fn versus_is_valid_with_just_as_many_rivals_as_a_round_can_seat() {
    // The cross has five cells, but each pair of them includes its middle.
    for (rows, room) in
        [(["#.##", "...#", "#.##", "####"], 1), (["...#", "...#", "####", "####"], 3), (["...."; 4], 8)]
    {
        let plain = Draft::new(mask(&rows.join("\n")));
        for rivals in 1..=5 {
            let draft = plain.clone().with_mode(Mode::Versus).with_rivals(vec![Difficulty::Easy; rivals]);
            let code = draft.check().err().map(|invalid| invalid.problems()[0].code().to_owned());
            assert_eq!(code.as_deref(), (rivals >= room).then_some("no-room"), "{rows:?} {rivals}");
            let round = Round::new(&plain.clone().check().unwrap(), Rules::versus(rivals + 1, 9), 0);
            assert_eq!(round.is_ok(), rivals < room);
        }
    }
}
