//! `drive` in every mode, its flags for bots, tournaments, and replays of each mode.

use serde_json::json;

use crate::folder::Folder;

#[test]
fn a_sprint_ends_with_time_and_its_replay_proves_that() {
    let folder = Folder::new();
    let run = folder.run("drive walls.txt --mode sprint --moves 2 --record a.replay", "\n\nnot read\n");
    let level = run.json(0);
    assert_eq!([&level["mode"], &level["moves"], &level["seed"]], [&json!("sprint"), &json!(2), &json!(0)]);
    assert_eq!(level.get("medals"), Some(&json!(null)));
    assert_eq!((run.status, run.lines.len(), &run.json(3)["end"]), (0, 4, &json!("time")));
    let replay = folder.run("replay a.replay --json", "").json(0);
    assert_eq!(
        [&replay["mode"], &replay["limit"], &replay["end"]],
        [&json!("sprint"), &json!(2), &json!("time")]
    );
}

#[test]
fn stated_medals_apply_only_to_the_stated_sprint() {
    let medals =
        |flags: &str| Folder::new().run(&format!("drive --mode sprint{flags}"), "").json(0)["medals"].clone();
    assert_eq!(medals("").as_array().map(Vec::len), Some(3));
    for flags in [" --seed 987654", " --moves 7", " --eggs 9", " --speed 33"] {
        assert_eq!(medals(flags), json!(null), "{flags}");
    }
}

#[test]
fn puzzles_are_built_in_and_other_levels_are_refused() {
    let folder = Folder::new();
    assert!(folder.run("drive --mode puzzle", "").json(0)["best"].as_u64().unwrap() > 0);
    let refused = folder.run("drive walls.txt --mode puzzle", "");
    assert!(
        refused.status == 1 && refused.errors.contains("walls.txt") && refused.errors.contains("egg_places")
    );
    assert_eq!(folder.run("drive walls.txt --moves 5", "").status, 2);
}

#[test]
fn pays_and_brief_change_what_a_state_says() {
    let run = Folder::new().run("drive walls.txt --seed 282116 --pays --brief", "\n");
    assert_eq!(run.json(1)["snake"], json!([[1, 0], [0, 0]]));
    let eggs = json!([
        {"value": 1, "at": [1, 2], "pays": 300, "from": 3},
        {"value": 2, "at": [6, 1], "pays": 300, "from": 3},
        {"value": 3, "at": [3, 5], "pays": 100, "from": 1},
    ]);
    let state = json!({
        "tick": 1, "score": 0, "heading": "right", "head": [2, 0], "tail": [1, 0], "length": 2, "eggs": eggs, "end": null,
    });
    assert_eq!(run.json(2), state);
}

#[test]
fn keep_open_waits_after_the_end_and_resets() {
    let run = Folder::new().run("drive walls.txt --seed 5 --keep-open", "d\nd\nd\ns\nw\nreset\nreset 5\n");
    assert_eq!((run.status, run.lines.len(), &run.json(5)["end"]), (0, 11, &json!("wall")));
    assert_eq!(run.lines[6], run.lines[5]);
    assert_eq!((&run.json(7)["seed"], &run.json(8)["tick"]), (&json!(6), &json!(0)));
    assert_eq!(run.lines[9..], run.lines[..2]);
    assert_eq!(Folder::new().run("drive walls.txt", "reset\n").status, 1);
}

#[test]
fn a_leading_byte_order_mark_is_no_part_of_the_move() {
    let run = Folder::new().run("drive walls.txt", "\u{feff}w\r\n");
    assert_eq!((run.status, &run.json(2)["heading"]), (0, &json!("up")));
}

#[test]
fn several_snakes_take_a_word_each_and_their_replay_gives_the_same_state() {
    let folder = Folder::new();
    let run = folder.run("drive --snakes 3 --moves 2 --seed 1 --record a.replay", "w - down\n\n");
    assert_eq!(
        (run.json(2).get("winners"), &run.json(3)["winners"]),
        (Some(&json!(null)), &json!([0, 1, 2]))
    );
    let replay = folder.run("replay a.replay --json", "").json(0);
    assert_eq!([&replay["snakes"], &replay["eggs"]], [&run.json(3)["snakes"], &run.json(3)["eggs"]]);
    assert_eq!((&replay["moves"][0], &replay["moves"][2]), (&json!("ww"), &json!("ss")));
    let short = folder.run("drive --snakes 3", "w s\n");
    assert!(short.status == 1 && short.errors.contains("Send 3 words"), "{}", short.errors);
}

#[test]
fn a_tournament_counts_wins_in_the_order_of_the_flags() {
    let folder = Folder::new();
    let run = folder.run(
        "versus --player easy --player normal --games 3 --moves 120 --seed 1 --json --record a.replay",
        "",
    );
    assert_eq!(run.json(0), json!({"wins": [0, 3], "draws": 0, "seed": 1}));
    let replay = folder.run("replay a.replay --json", "").json(0);
    assert_eq!((&replay["players"], &replay["winners"]), (&json!(["easy", "normal"]), &json!([1])));
}

#[test]
fn wrong_players_are_refused_before_any_round() {
    let folder = Folder::new();
    for players in ["easy", "human --player easy", "easy --player clever", "easy --player exec:"] {
        assert_eq!(folder.run(&format!("versus --games 1 --player {players}"), "").status, 2, "{players}");
    }
    let missing = folder.run("versus --games 1 --player easy --player exec:./no-such-bot", "");
    assert!(
        missing.status == 1 && missing.errors.contains("./no-such-bot: cannot start"),
        "{}",
        missing.errors
    );
}
