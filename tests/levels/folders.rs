//! A folder as a source.

use glotona::source::Source;

use crate::support::*;

#[test]
fn levels_go_in_natural_order_and_other_files_are_passed_over() {
    let sandbox = Sandbox::new();
    for name in ["level10.png", "Level2.PNG", "level003.png", "level2b.png", "level2.png~", "sub/level1.png"]
    {
        sandbox.put(&format!("in/{name}"), png(ROOM));
    }
    sandbox
        .put("in/level1.txt", ROOM)
        .put("in/._level1.png", b"\0\x05\x16\x07")
        .put("in/Thumbs.db", b"\xd0\xcf");
    sandbox.put("in/README.txt", "# My levels\n").put("in/level11.toml", "").put("in/level10.toml", "");

    for words in ["pack in -o out.pack", "check in --strict"] {
        let ran = sandbox.run(words).succeeds();
        for name in ["._level1.png", "Thumbs.db", "README.txt", "sub", "level2.png~", "level11.toml"] {
            assert!(
                ran.err.lines().any(|line| line.starts_with("passed over") && line.contains(name)),
                "{name}"
            );
        }
        assert_eq!(ran.err.lines().count(), 6);
    }
    assert_eq!(sandbox.names("out.pack"), ["level1", "Level2", "level2b", "level003", "level10"]);
}

#[test]
fn a_file_that_was_nearly_read_is_a_warning() {
    let typo = ROOM.replacen('.', ",", 1);
    let mut cases = vec![
        ("cave.png.toml", "eggs = 5", "cave.toml"),
        ("cave.toml.txt", "eggs = 5", "cave.toml"),
        ("cave.tml", "eggs = 5", "cave.toml"),
        ("pack.toml.txt", "eggs = 5", "pack.toml"),
        ("cavern.toml", "eggs = 5", "the name of its level"),
        ("grid.txt", &typo, "first line"),
        ("grid.map", ROOM, ".txt"),
    ];
    if cfg!(target_os = "linux") {
        cases.extend([("Cave.toml", "eggs = 5", "cave.toml"), ("Pack.toml", "eggs = 5", "pack.toml")]);
    }
    for (name, content, remedy) in cases {
        let sandbox = Sandbox::new();
        sandbox.put("cave.png", png(ROOM)).put(name, content);
        sandbox.run("check . --strict").fails().says("warning[near-miss]").says(name).says(remedy);
        sandbox.run("pack . -o z.pack").succeeds().says("warning[near-miss]").says(name);
        let json: serde_json::Value =
            serde_json::from_str(&sandbox.run("check . --json").succeeds().out).unwrap();
        assert_eq!(codes(&json["passed_over"][0]["warnings"]), ["near-miss"], "{name}");
    }
}

#[test]
fn misnamed_settings_beside_a_single_level_are_a_warning() {
    let sandbox = Sandbox::new();
    sandbox.put("cave.png", png(ROOM)).put("cave.png.toml", "eggs = 5");
    sandbox.run("check cave.png --strict").fails().says("cave.png.toml");
    sandbox.put("cave.toml", "eggs = 5").run("check cave.png --strict").succeeds();
}

#[test]
fn packing_a_folder_into_itself_twice_changes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.put("in/a.png", png(ROOM)).run("pack in -o packs/a.pack").fails().says("Create its folder");
    sandbox.put("packs/notes.txt", "").run("pack in -o packs/a.pack").succeeds();
    for folder in ["in", "packs"] {
        let pack = || {
            sandbox.run(&format!("pack {folder} -o {folder}/all.pack")).succeeds();
            sandbox.get(&format!("{folder}/all.pack"))
        };
        assert_eq!(pack(), pack());
        assert_eq!(sandbox.names(&format!("{folder}/all.pack")), ["a"]);
    }
}

#[test]
fn a_folder_with_bad_files_opens_and_each_gives_its_error() {
    let sandbox = Sandbox::new();
    sandbox
        .put("a.png", png(ROOM))
        .put("a.txt", ROOM)
        .put("b.png", "")
        .put("c.png", png(SEALED))
        .put("d.txt", ROOM);
    let source = Source::open(sandbox.path("")).unwrap();
    let errors: Vec<_> =
        source.levels().map(|level| level.err().map(|error| error.code().to_owned())).collect();
    let errors: Vec<_> = errors.iter().map(Option::as_deref).collect();
    assert_eq!(errors, [None, Some("same-stem"), Some("empty-file"), Some("sealed-pockets"), None]);
    assert_eq!((source.summary(2).name(), source.summary(2).size()), ("b", None));
    assert_eq!((source.summary(5).name(), source.summary(5).size()), ("", None));
    assert_eq!(source.level(5).unwrap_err().code(), "no-such-level");

    sandbox.run("pack . -o out.pack").fails().says("a.txt").says("b.png").says("c.png").says("3 errors");
    assert!(!sandbox.path("out.pack").exists());
}

#[test]
fn a_level_is_picked_by_number_name_or_stem() {
    let sandbox = Sandbox::new();
    sandbox.put("a.txt", ROOM).put("b.txt", ROOM).put("b.toml", "name = \"Cave\"").put("c.txt", ROOM);
    for wanted in ["2", "02", "Cave", "cave", "b"] {
        assert_eq!(sandbox.names(&format!(". --level {wanted}")), ["Cave"]);
    }
    for wanted in ["0", "4", "99999999999999999999999"] {
        sandbox.run(&format!("show . --level {wanted}")).fails().says("from 1 to 3");
    }
    sandbox.run("show . --level Caev").fails().says("mean \"Cave\"");
}

#[test]
fn the_title_is_the_flag_or_the_folders_or_its_name() {
    let sandbox = Sandbox::new();
    let title = |flags: &str| {
        sandbox.run(&format!("pack caves -o a.pack{flags}")).succeeds();
        Source::open(sandbox.path("a.pack")).unwrap().title().to_owned()
    };
    sandbox.put("caves/a.txt", ROOM);
    assert_eq!(title(""), "caves");
    sandbox.put("caves/pack.toml", "title = \"Deep\"");
    assert_eq!([title(""), title(" --title Deeper")], ["Deep", "Deeper"]);
}

#[test]
fn every_command_names_the_files_that_lack_only_their_settings() {
    let sandbox = Sandbox::new();
    let room = || image::DynamicImage::from(drawing(ROOM, BLACK, WHITE, 1)).into_rgb8();
    sandbox.put("in/a.png", png(ROOM)).put("in/b.webp", encoded(room(), image::ImageFormat::WebP));
    sandbox.put("in/c.jpg", encoded(room(), image::ImageFormat::Jpeg)).put("in/d.csv", "0,0,0\n".repeat(3));
    sandbox.put("in/e.txt", "XXXXX\nX   X\nXXXXX\n").put("in/notes.txt", "-----\nMine\nand yours\n");
    for words in ["share in", "unpack in -o out", "pack in -o a.pack", "show in"] {
        let ran = sandbox.run(words).succeeds().says("b.toml").says("c.toml").says("d.toml").says("e.toml");
        assert_eq!(ran.err.matches("warning[near-miss]").count(), 4, "{ran:?}");
    }
    sandbox.run("check in --strict").fails().says("4 warnings");
}
