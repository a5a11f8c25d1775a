//! What commands print about features and modes, and the built-in packs as sources.

use glotona::source::Source;
use serde_json::{Value, json};

use crate::support::*;

fn with_painted_pack() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.put("a.pack", std::fs::read(repository().join("tests/golden/formats/v2-painted.pack")).unwrap());
    sandbox
}

#[test]
fn show_prints_warps_currents_and_gates_but_scenery_as_walls_and_no_snake() {
    let rows = "#.##..b.\n........\n.....I..\n........\n.I.v....\n......##\n";
    assert_eq!(with_painted_pack().run("show a.pack --level 2").succeeds().out, rows);
}

#[test]
fn drive_lists_only_the_features_that_a_level_has_and_keeps_them_out_of_the_rows() {
    let sandbox = with_painted_pack();
    let first_line = |words| -> Value {
        serde_json::from_str(sandbox.run(words).succeeds().out.lines().next().unwrap()).unwrap()
    };
    for words in ["drive a.pack --level 2", "drive a.pack --level 2 --snakes 2"] {
        let line = first_line(words);
        assert_eq!(line["rows"][4], ".#.#....");
        assert_eq!(line["warps"], json!([[[5, 2], [1, 4]]]));
        assert_eq!(line["currents"], json!([{"at": [3, 4], "heading": "down"}]));
        assert_eq!(line["gates"], json!([{"at": [6, 0], "egg": 2}]));
    }
    let plain = first_line("drive a.pack");
    assert_eq!(["warps", "currents", "gates"].map(|key| plain.get(key)), [None; 3]);
}

#[test]
fn check_gives_each_levels_mode_rivals_and_batches() {
    let levels = with_painted_pack().check("a.pack");
    let facts = |level: &Value| json!([level["mode"], level["rivals"], level["batches"]]);
    assert_eq!(facts(&levels[0]), json!(["classic", ["normal"], []]));
    assert_eq!(facts(&levels[1]), json!(["versus", ["hard", "easy"], [[[0, 3], [7, 1]], [[4, 4], [5, 5]]]]));
}

#[test]
fn a_source_can_name_a_built_in_pack_unless_a_file_has_that_name() {
    let sandbox = Sandbox::new();
    for (name, source) in [
        ("adventure", Source::adventure()),
        ("campaign", Source::campaign()),
        ("puzzles", Source::puzzles()),
        ("arenas", Source::arenas()),
    ] {
        sandbox.run(&format!("pack builtin:{name} -o {name}.pack")).succeeds();
        assert!(Source::open(sandbox.path(&format!("{name}.pack"))).unwrap().levels().eq(source.levels()));
        assert_eq!(sandbox.names(&format!("builtin:{name} --level 1")), [source.summary(0).name()]);
    }
    for words in ["show", "share --level 1", "drive", "render -o a.png", "unpack -o out"] {
        sandbox.run(&format!("{words} builtin:arenas")).succeeds();
    }
    sandbox.run("edit builtin:arenas").says("glotona pack builtin:arenas -o");
    sandbox.run("show builtin:mazes").fails().says("builtin:mazes").says("builtin:adventure");
    if cfg!(unix) {
        assert_eq!(sandbox.put("builtin:arenas/mine.png", png(ROOM)).names("builtin:arenas"), ["mine"]);
    }
}
