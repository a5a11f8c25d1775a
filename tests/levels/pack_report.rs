//! `glotona autopilot --all`, and what the autopilot says when it gets stuck.

use serde_json::Value;

use crate::support::Sandbox;

const OPEN: &str =
    "............\n............\n............\n............\n............\n............\n............\n";
/// Each dead end is too narrow to turn in, and most of the floor lies in one.
const COMB: &str = "###########\n#.........#\n#.#######.#\n#.........#\n#.#.#.#.#.#\n#.#.#.#.#.#\n#.#.#.#.#.#\n###########\n";

fn pack() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.put("pack/1.txt", OPEN).put("pack/1.toml", "name = \"Lawn\"\ntarget = 700\nspeed = 1");
    sandbox.put("pack/2.txt", COMB).put("pack/2.toml", "name = \"Comb\"\nallow = [\"dead-ends\"]");
    sandbox.put("pack/pack.toml", "moves = 12");
    sandbox
}

#[test]
fn the_table_and_the_json_tell_an_open_level_from_one_that_traps_the_snake() {
    let sandbox = pack();
    let json: Value =
        serde_json::from_str(&sandbox.run("autopilot --all pack --json").succeeds().out).unwrap();
    let (lawn, comb) = (&json["levels"][0], &json["levels"][1]);
    assert_eq!(
        (&lawn["difficulty"], &lawn["target"], &lawn["stuck"]),
        (&0.into(), &700.into(), &Value::Null)
    );
    assert!(lawn["suggested_target"].as_u64() > Some(1000), "{lawn}");
    assert!(lawn["suggested_medals"][2].as_u64() > lawn["suggested_medals"][0].as_u64(), "{lawn}");
    assert_eq!((&comb["rating"], &comb["stuck_games"]), (&"hard".into(), &5.into()));

    let table = sandbox.run("autopilot --all pack --picture stuck.png").succeeds().out;
    let place = format!("5 of 5, at ({}, {})", comb["stuck"]["at"][0], comb["stuck"]["at"][1]);
    assert!(table.lines().any(|line| line.contains("Comb") && line.ends_with(&place)), "{table}");
    assert!(table.lines().any(|line| line.contains("Lawn") && line.ends_with("never")), "{table}");
    let picture = image::load_from_memory(&sandbox.get("stuck.png")).unwrap().into_rgb8();
    let head_frame = image::Rgb([0xe8, 0x3a, 0x4a]);
    assert!(picture.pixels().filter(|&&pixel| pixel == head_frame).count() > 100);
}

#[test]
fn one_game_says_where_it_got_stuck_and_its_picture_spares_a_level() {
    let sandbox = pack();
    let json: Value = serde_json::from_str(&sandbox.run("autopilot pack/2.txt --seed 1 --json").out).unwrap();
    let at = &json["games"][0]["stuck"]["at"];
    let said = sandbox.run("autopilot pack/2.txt --seed 1").succeeds().out;
    assert!(said.contains(&format!(" at ({}, {}) ", at[0], at[1])), "{said}");
    sandbox.run("autopilot pack/2.txt --picture pack/1.txt").fails().says("--force");
    assert_eq!(sandbox.get("pack/1.txt"), OPEN.as_bytes());
}
