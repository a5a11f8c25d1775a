//! A level plays in its own mode wherever it is opened, and a mixed set is one list.

use std::path::PathBuf;

use glotona::grid::Heading::Right;
use glotona::internal::Harness;

use crate::duels::{ALLEY, EASY_WIN};
use crate::phone::{PHONES, assert_fits_phone};
use crate::support::{Sandbox, assert_golden};

/// Going straight on fills it.
const RING: [&str; 3] = ["######", "......", "######"];
const START: &str = "start = [1, 1]\nheading = 'right'\nspeed = 20";

/// For each mode, the rows and the settings of a level, and the words that show it being played in that mode.
const LEVELS: [(&[&str], &str, &str); 4] = [
    (&RING, "name = 'Riddle'\nmoves = 2\negg_places = [[2, 1], [3, 1]]", "Moves left"),
    (&RING, "name = 'Dash'\neggs = 4\nmoves = 2\nmedals = [100, 8000, 9000]", "Score all you can in"),
    (&ALLEY, EASY_WIN, "Outscore your rival"),
    (&RING, "name = 'Stroll'\neggs = 1\ntarget = 300", "Score 300 to clear it"),
];

fn write_level(sandbox: &Sandbox, name: &str, index: usize) -> PathBuf {
    let (rows, settings, _) = LEVELS[index];
    sandbox.level(name, rows, &format!("{START}\n{settings}"))
}

fn mixed_folder(sandbox: &Sandbox, folder: &str) -> PathBuf {
    (0..LEVELS.len()).for_each(|index| _ = write_level(sandbox, &format!("{folder}/{index}.png"), index));
    sandbox.path(folder)
}

fn mixed_pack(sandbox: &Sandbox, pack: &str) -> PathBuf {
    let levels: Result<Vec<_>, _> = sandbox.open(mixed_folder(sandbox, "source")).levels().collect();
    sandbox.save_pack(pack, "Medley", &levels.unwrap());
    sandbox.path(pack)
}

#[test]
fn a_single_level_opens_in_its_own_mode_by_every_way_in() {
    for (index, (.., words)) in LEVELS.into_iter().enumerate() {
        let sandbox = Sandbox::new();
        let file = write_level(&sandbox, "home/levels/one.png", index);
        sandbox.play(&file).expect(words);
        let mut game = sandbox.title();
        game.drop_file(&file);
        game.expect(words);
        sandbox.title().click_on("My levels").keys("enter").expect(words);

        let mut friend = Sandbox::new().title();
        friend.copied = sandbox.edit(&file).keys("ctrl+l").copied.take();
        friend.keys("ctrl+v").expect(words);
        let (png, toml) = (sandbox.read(&file), sandbox.read(file.with_extension("toml")));
        let mut page = Harness::in_browser(Sandbox::new().files());
        page.open_files(&[("one.png", &png), ("one.toml", &toml)]).expect(words);
    }
}

#[test]
fn a_level_changes_its_mode_as_it_is_saved() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.play(&write_level(&sandbox, "one.png", 3));
    for index in [0, 1, 2, 0, 3] {
        write_level(&sandbox, "one.png", index);
        game.files_changed();
        game.expect(LEVELS[index].2);
    }
}

#[test]
fn a_mixed_pack_has_one_next_one_total_and_one_ending() {
    let sandbox = Sandbox::new();
    let pack = mixed_pack(&sandbox, "medley.pack");
    let mut game = sandbox.play(&pack);
    for words in ["0 of 4 won", "Mixed", "Puzzle", "Duel"] {
        game.expect(words);
    }
    game.keys("enter right right").expect("Solved!").keys("enter");
    for (.., words) in &LEVELS[1..3] {
        game.expect(words).keys("right").wait(3000).keys("n");
    }
    assert_golden(sandbox.play(&pack).expect("3 of 4 won").keys("left").expect("Beaten"), "picker-mixed");
    game.expect(LEVELS[3].2).keys("right").wait(3000).keys("esc").expect("the glutton");
    game.keys("enter").expect("Thank you for playing");
    game.keys("enter").expect("4 of 4 won").close();
    sandbox.play(&pack).expect("4 of 4 won").expect("Ending");
}

#[test]
fn the_picker_can_play_a_mixed_set_in_one_mode() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.play(&mixed_folder(&sandbox, "set"));
    game.keys("m enter").expect("Score all you can in").keys("esc m enter").expect("Score all you can Press");
    game.keys("esc").click_on("Mixed").keys("enter").expect("Moves left");
    sandbox.sprint(&sandbox.path("set")).keys("right right enter").expect("Score all you can in");
}

#[test]
fn the_campaign_is_a_list_of_sprints_beside_sets_in_their_own_modes() {
    let sandbox = Sandbox::new();
    let pack = mixed_pack(&sandbox, "home/levels/medley.pack");
    let mut game = sandbox.play(&pack);
    game.keys("tab enter").expect("First Bite").expect("Score all you can in");
    game.keys("esc m enter").expect("to clear it").keys("esc tab enter").expect("Moves left");
}

#[test]
fn a_mixed_list_works_by_touch_on_a_phone() {
    for phone in PHONES {
        let sandbox = Sandbox::new();
        let mut game = sandbox.play(&mixed_pack(&sandbox, "medley.pack"));
        assert_fits_phone(game.resize(phone).touch(true));
        assert_fits_phone(game.swipe(Right).swipe(Right).expect("1 rival"));
        game.click_on("Alley").expect("Outscore your rival");
    }
}

#[test]
fn a_puzzle_that_cannot_be_solved_does_not_end_the_list() {
    let sandbox = Sandbox::new();
    let folder = mixed_folder(&sandbox, "set");
    sandbox.level("set/0.png", &RING, &format!("{START}\nmoves = 500\negg_places = [[2, 1]]"));
    sandbox.play(&folder).keys("enter").expect("can't be played as a puzzle").keys("enter").expect("Dash");
}
