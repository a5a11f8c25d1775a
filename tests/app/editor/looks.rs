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
