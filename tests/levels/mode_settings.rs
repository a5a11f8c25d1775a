//! The settings for sprints, puzzles and versus, in TOML and in packs.

use glotona::grid::{Cell, Heading};
use glotona::level::{Draft, Level, Medals, Speed};
use glotona::source::Source;
use serde_json::json;

use crate::support::*;

const EVERY_KEY: &str = "start = [6, 1]\nheading = \"up\"\nmoves = 40\ncourse = 9007199254740991\n\
    medals = [100, 250, 900]\nhint = \"Mind the \\\"gap\\\".\"\negg_places = [[0, 0], [7, 5]]\n\
    starts = [[1, 5, \"right\"], [4, 0, \"down\"]]\n";

fn with_settings(settings: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.put("in/cave.png", png(ROOM)).put("in/cave.toml", settings);
    sandbox
}

fn plain() -> Draft {
    Draft::new(mask(ROOM)).with_name("cave").with_start(Cell::new(6, 1), Heading::Up)
}

/// The level that [`EVERY_KEY`] describes.
fn with_every_setting() -> Level {
    let draft = plain()
        .with_moves(40)
        .with_course((1 << 53) - 1)
        .with_medals(Medals::new(100, 250, 900).unwrap())
        .with_hint("Mind the \"gap\".")
        .with_egg_places([Cell::new(0, 0), Cell::new(7, 5)])
        .with_starts([(Cell::new(1, 5), Heading::Right), (Cell::new(4, 0), Heading::Down)]);
    draft.check().unwrap()
}

#[test]
fn every_setting_survives_packing_and_unpacking() {
    let sandbox = with_settings(EVERY_KEY);
    sandbox.put("in/plain.png", png(ROOM)).run("pack in -o a.pack").succeeds();
    sandbox.run("unpack a.pack -o out").succeeds();
    sandbox.run("pack out -o b.pack").succeeds();
    assert_eq!(sandbox.get("a.pack"), sandbox.get("b.pack"));
    for source in ["in", "a.pack", "out"] {
        assert_eq!(sandbox.level(source), with_every_setting(), "{source}");
    }
    assert!(!String::from_utf8(sandbox.get("out/plain.toml")).unwrap().contains("course"));
}

#[test]
fn check_reports_every_setting() {
    let level = &with_settings(EVERY_KEY).check("in")[0];
    let expected = json!({"moves": 40, "course": 9_007_199_254_740_991_u64, "medals": [100, 250, 900],
        "hint": "Mind the \"gap\".", "egg_places": [[0, 0], [7, 5]], "starts": [[1, 5, "right"], [4, 0, "down"]]});
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&level[key], value, "{key}");
    }
}

#[test]
fn a_level_inherits_the_folders_settings_unless_it_states_empty_ones() {
    let sandbox = with_settings("");
    assert_eq!(sandbox.put("in/pack.toml", EVERY_KEY).level("in"), with_every_setting());
    sandbox.put("in/cave.toml", "course = 0\nmedals = []\nhint = \"\"\negg_places = []\nstarts = []");
    assert_eq!(sandbox.level("in"), plain().with_moves(40).check().unwrap());
}

#[test]
fn the_default_limit_is_45_seconds_rounded_down() {
    let moves = |speed| plain().with_speed(Speed::new(speed).unwrap()).check().unwrap().moves();
    assert_eq!([0.5, 5.5, 8.0, 60.0].map(moves), [22, 247, 360, 2700]);
}

#[test]
fn the_settings_leave_the_fingerprint_alone() {
    assert_eq!(with_every_setting().fingerprint(), plain().check().unwrap().fingerprint());
}

#[test]
fn the_golden_pack_of_version_2_opens() {
    let source = Source::open(repository().join("tests/golden/formats/v2.pack")).unwrap();
    let levels: Vec<_> = source.levels().map(Result::unwrap).collect();
    assert_eq!(levels, [plain().check().unwrap(), with_every_setting()]);
}

#[test]
fn a_flag_that_changes_the_sprint_drops_the_medals() {
    let sandbox = with_settings(EVERY_KEY);
    sandbox.run("pack in -o a.pack").succeeds();
    for source in ["a.pack", "in"] {
        let has_medals = |flag| !sandbox.check(&format!("{source} {flag}"))[0]["medals"].is_null();
        assert_eq!(
            ["--eggs 3", "--speed 8", "--eggs 4", "--speed 9"].map(has_medals),
            [true, true, false, false]
        );
    }
}

#[test]
fn each_bad_setting_has_its_code() {
    let long_hint = format!("hint = \"{}\"", "é".repeat(161));
    let many_eggs = format!("egg_places = [{}]", "[0, 0], ".repeat(100));
    let many_starts = format!("starts = [{}]", "[0, 0, \"up\"], ".repeat(7));
    let cases: [(&str, &[&str]); 5] = [
        (
            "out-of-range",
            &[
                "moves = 0",
                "moves = 100001",
                "course = -1",
                "course = 9007199254740992",
                &many_eggs,
                &many_starts,
            ],
        ),
        (
            "bad-value",
            &[
                "moves = 1.5",
                "medals = [1, 2]",
                "medals = [1, 2, 2]",
                "medals = [-1, 2, 3]",
                "hint = 3",
                "egg_places = [1, 2]",
                "egg_places = [[1, 2, 3]]",
                "starts = [[1, 2]]",
                "starts = [[0, 0, \"north\"]]",
            ],
        ),
        ("bad-text", &[&long_hint, "hint = \"two\\nlines\""]),
        (
            "bad-egg-place",
            &[
                "egg_places = [[8, 0]]",
                "egg_places = [[1, 1]]",
                "egg_places = [[0, 0], [0, 0]]",
                "egg_places = [[6, 1]]",
                "egg_places = [[6, 2]]",
            ],
        ),
        (
            "bad-start",
            &[
                "starts = [[0, 6, \"up\"]]",
                "starts = [[1, 1, \"up\"]]",
                "starts = [[1, 0, \"up\"]]",
                "starts = [[1, 5, \"right\"], [7, 5, \"left\"]]",
            ],
        ),
    ];
    for (code, settings) in cases {
        for setting in settings {
            let sandbox = with_settings(&format!("start = [6, 1]\nheading = \"up\"\n{setting}"));
            assert_eq!(sandbox.errors("in"), [code], "{setting}");
        }
    }
    let problems = plain().with_moves(0).with_course(u64::MAX).with_hint("\n").check().unwrap_err();
    assert_eq!(problems.problems().len(), 3);
}

#[test]
fn a_puzzle_that_cannot_score_or_is_too_large_gets_a_warning() {
    let warnings = |moves| {
        with_settings(&format!("start = [6, 1]\nheading = \"up\"\negg_places = [[6, 3]]\nmoves = {moves}"))
            .warnings("in")
    };
    // The egg is 2 steps behind the head, and turning round takes 2 more.
    assert_eq!([3, 4, 401].map(warnings), [vec!["no-score"], vec![], vec!["large-puzzle"]]);
}

#[test]
fn a_puzzle_that_the_solver_gives_up_on_fails_a_strict_check_and_is_not_packed() {
    // Three eggs lie in dead ends, which rules out all the orders that the solver's guide likes best.
    let open = "................\n";
    let map = format!("{open}.#######........\n.#.#.#.#........\n{}", open.repeat(9));
    let settings = "start = [8, 0]\nheading = 'right'\nmoves = 400\n\
        egg_places = [[2, 2], [4, 2], [6, 2], [12, 7], [3, 9], [14, 10], [7, 8], [11, 4], [6, 11], [15, 1]]\n";
    let sandbox = Sandbox::new();
    sandbox.put("a.txt", map).put("a.toml", settings);
    sandbox.run("check a.txt --strict").fails().says("[large-puzzle]").says("gave up");
    sandbox.run("pack a.txt -o a.pack").fails().says("gave up").says("allow");
    sandbox
        .put("a.toml", format!("{settings}allow = ['large-puzzle']"))
        .run("pack a.txt -o a.pack")
        .succeeds();
}
