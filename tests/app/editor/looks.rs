//! Golden frames of the editor's panels, and their legibility.

use glotona::internal::{Harness, Size};

use super::fresh;
use crate::support::{Sandbox, assert_golden, assert_legible};

const CAVE: [&str; 10] = [
    "######....##########",
    "#..................#",
    "#..####.......###..#",
    "#..#..#.......#.#..#",
    "...#..#.............",
    "...####.............",
    "#..........##......#",
    "#..........##......#",
    "#..................#",
    "######....##########",
];

fn cave(sandbox: &Sandbox) -> Harness {
    let settings =
        "name = \"Sand cave\"\ntheme = \"dunes\"\nstart = [5, 7]\nheading = \"right\"\ntarget = 2400\n";
    sandbox.edit(&sandbox.level("cave.png", &CAVE, settings))
}

#[test]
fn each_panel_looks_as_it_should() {
    let sandbox = Sandbox::new();
    let mut game = cave(&sandbox);
    assert_golden(game.keys("m up up"), "editor");
    assert_golden(game.keys("f1"), "editor-keys");
    assert_golden(game.keys("s"), "editor-settings");
    assert_golden(game.keys("esc tab c a enter up"), "editor-levels");
    assert_golden(game.keys("esc + + esc"), "editor-unsaved");

    let mut game = cave(&sandbox);
    game.keys(
        "q ] space up up up space ctrl+left left space u ctrl+left space v down shift+right shift+down",
    );
    assert_golden(&mut game, "editor-puzzle");
    assert_golden(game.keys("s pgdn"), "editor-modes");
    assert_golden(game.keys("esc g 7"), "editor-generator");
}

#[test]
fn every_panel_is_legible_at_every_size_with_the_longest_names() {
    for (width, height) in [(640, 360), (1366, 768), (2560, 1080), (1080, 1920)] {
        let sandbox = Sandbox::new();
        let mut game = fresh(&sandbox);
        game.resize(Size::new(width, height)).keys("s").type_text(&"W".repeat(90)).keys("enter");
        for keys in [
            "space",
            "e",
            "g",
            "esc q",
            "ctrl+a",
            "a",
            "h",
            "5",
            "6",
            "7 space",
            "w space",
            "esc f space",
            "f1",
            "esc tab c",
            "esc ctrl+s enter",
            "enter",
            "esc esc",
        ] {
            assert_legible(game.keys(keys));
        }
    }
}

#[test]
fn no_line_of_advice_in_the_settings_is_cut_off() {
    let sandbox = Sandbox::new();
    let mut game = cave(&sandbox);
    for row in 0..18 {
        game.keys("s").keys(&"tab ".repeat(row));
        // Only the rows that take a number refuse this, and the others must not be confirmed.
        if game.type_text("x").text().contains("Give ") {
            game.keys("enter").expect("× Give ");
        }
        let cut: Vec<_> = game.captions().iter().filter(|caption| caption.is_cut).collect();
        assert!(cut.is_empty(), "{cut:?}");
        game.keys("esc");
    }
}

#[test]
fn on_a_phone_the_editor_can_be_left_by_touch_and_still_asks_about_unsaved_work() {
    for size in [Size::new(360, 640), Size::new(640, 360)] {
        let sandbox = Sandbox::new();
        let mut game = fresh(&sandbox);
        game.keys("space").resize(size).touch(true);
        assert_eq!(game.text().contains("needs a wider screen"), size.w < size.h);
        assert_legible(game.click_on("Back").expect("Save your work?"));
        game.click_on("Throw it away").expect("Hare and Hounds");
    }
}

#[test]
fn small_eggs_keep_their_numbers_and_a_wall_shows_under_the_snake() {
    let sandbox = Sandbox::new();
    let settings = "start = [10, 20]\nheading = 'right'\ntail = [[8, 20], [7, 20]]\negg_places = [[3, 0], [15, 9], [4, 30]]\n";
    let mut rows = ["...................."; 40];
    rows[20] = "........#...........";
    let file = sandbox.level("work/tall.png", &rows, settings);
    assert_golden(sandbox.edit(&file).expect("Not playable"), "editor-tall");
}
