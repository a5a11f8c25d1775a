//! The limits that keep the editor from stalling a browser.

use crate::editor::blank_draft;
use crate::grid::Torus;
use crate::internal::Harness;
use crate::route::{EditTarget, Route};
use crate::storage::Store;

fn in_browser(width: u16, height: u16) -> Harness {
    let blank = EditTarget::Scratch(blank_draft(Torus::new(width, height)));
    Harness::opening_on(Store::in_memory(), Route::Editor(blank), true)
}

#[test]
fn a_browser_generates_walls_only_for_a_small_level() {
    in_browser(256, 256).keys("g").expect("Generate walls");
    assert!(!in_browser(257, 256).keys("g").expect("up to 256 × 256").text().contains("Generate walls"));
}

#[test]
fn a_browser_checks_a_very_large_level_only_when_it_is_tested() {
    let draw_pocket = "r space right right down down space";
    in_browser(1024, 1024).keys(draw_pocket).expect("1 pocket");
    let mut game = in_browser(1025, 1024);
    assert!(!game.keys(draw_pocket).expect("checked when you test it").text().contains("pocket"));
    game.keys("t").expect("press K to fill");
}
