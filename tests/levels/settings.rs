//! The TOML beside a level.

use glotona::grid::{Cell, Heading};
use serde_json::json;

use crate::support::*;

const EVERY_KEY: &str = "# Mine\nname = \"Cañón 洞窟\"\nauthor = 'Zoë'\neggs = 7\nspeed = 12.5\nstart = [6, 1]\n\
    heading = \"up\"\ntarget = 900\ntheme = \"reef\"\ngroup = \"Caves\"\n";

fn with_settings(settings: impl AsRef<[u8]>) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.put("cave.png", png(ROOM)).put("cave.toml", settings);
    sandbox
}

#[test]
fn every_key_is_read_however_the_file_was_saved() {
    for file in encodings(EVERY_KEY) {
        let level = with_settings(file).level("cave.png");
        assert_eq!((level.name(), level.author(), level.eggs()), ("Cañón 洞窟", Some("Zoë"), 7));
        assert_eq!((level.speed().thousandths(), level.target()), (12_500, Some(900)));
        assert_eq!((level.start(), level.heading()), (Cell::new(6, 1), Heading::Up));
        assert_eq!((level.theme(), level.group()), (Some("reef"), Some("Caves")));
    }
}

#[test]
fn check_gives_the_defaults_in_the_documented_fields() {
    let level = &with_settings("").check("cave.png")[0];
    let expected = json!({"file": "cave.png", "name": "cave", "width": 8, "height": 6, "eggs": 3, "speed": 8.0,
        "free": 42, "regions": 1, "dead_ends": 0, "valid": true, "errors": [], "warnings": []});
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&level[key], value, "{key}");
    }
}

#[test]
fn flags_win_over_the_level_which_wins_over_the_folder() {
    let sandbox = with_settings("eggs = 5\nspeed = 5");
    sandbox.put("pack.toml", "eggs = 9\nspeed = 9\ntarget = 9");
    for source in [".", "cave.png"] {
        let level = &sandbox.check(&format!("{source} --eggs 1"))[0];
        assert_eq!([&level["eggs"], &level["speed"], &level["target"]], [&json!(1), &json!(5.0), &json!(9)]);
    }
}

#[test]
fn an_unknown_key_names_its_line_and_the_nearest_known_one() {
    let ran =
        with_settings("eggs = 2\nsped = 3\nfill-pockets = true\nName = \"x\"").run("show cave.png").fails();
    ran.says("cave.toml: line 2").says("mean \"speed\"").says("mean \"fill_pockets\"").says("mean \"name\"");
    with_settings("[level]\neggs = 2").run("show cave.png").fails().says("no [heading]");
    with_settings("allow = [\"dead_ends\"]").run("show cave.png").fails().says("mean \"dead-ends\"");
}

#[test]
fn each_bad_value_has_its_code() {
    let long_name = format!("name = \"{}\"", "é".repeat(81));
    let cases = [
        (
            "out-of-range",
            &[
                "eggs = 0",
                "eggs = 100",
                "eggs = 259",
                "speed = 0.49",
                "speed = nan",
                "target = -1",
                "scale = 0",
            ][..],
        ),
        (
            "bad-value",
            &[
                "eggs = \"3\"",
                "eggs = 2.5",
                "invert = 1",
                "start = [1]",
                "start = [-1, 0]",
                "heading = \"north\"",
            ],
        ),
        ("bad-start", &["start = [1, 1]", "start = [8, 0]", "start = [2, 2]\nheading = \"right\""]),
        ("bad-text", &[&long_name, "author = \"\\u001b[2J\""]),
        ("bad-toml", &["name = Cave", "eggs = 1\neggs = 2", "speed = 7,5"]),
        ("unknown-key", &["title = \"Caves\"", "width = 8"]),
    ];
    for (code, files) in cases {
        files.iter().for_each(|file| assert_eq!(with_settings(file).errors("cave.png"), [code], "{file}"));
    }
    assert_eq!(with_settings(b"\nname = \"Ca\xf1on\"").errors("cave.png"), ["bad-encoding"]);
}

#[test]
fn a_no_break_space_is_named_as_the_cause() {
    with_settings("eggs = 2\nspeed\u{a0}= 3")
        .run("show cave.png")
        .fails()
        .says("line 2")
        .says("no-break space");
}

#[test]
fn an_unknown_theme_warns_and_is_kept() {
    let sandbox = with_settings("theme = \"reaf\"");
    sandbox.run("check cave.png").succeeds().says("warning[unknown-theme]").says("mean \"reef\"");
    assert_eq!(sandbox.level("cave.png").theme(), Some("reaf"));
}

#[test]
fn stating_invert_either_way_silences_its_warning() {
    let sandbox = Sandbox::new();
    sandbox.put("a.txt", "....\n####\n####\n####\n");
    assert_eq!(sandbox.warnings("a.txt"), ["inverted"]);
    assert!(sandbox.put("a.TOML", "invert = false").warnings("a.txt").is_empty());
}
