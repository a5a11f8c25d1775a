//! The drawing tools, the checks, undo and the settings.

use glotona::grid::{Cell, Heading};
use glotona::internal::{Button, Harness, Point};

use super::{cell, drag, fresh, levels_in, saved_map, small};
use crate::support::Sandbox;

const SAVE_BUTTON: Point = Point::new(66, 32);
const BARE: &str = "........ ........ ........ ........ ........ ........";

#[test]
fn a_level_drawn_with_the_mouse_is_saved_and_played_from_the_picker() {
    let sandbox = Sandbox::new();
    let mut game = fresh(&sandbox);
    drag(&mut game, Button::Left, Point::new(86, 107), Point::new(134, 107));
    game.click_on("Settings").type_text("My lawn").click_on("Apply");
    game.click(SAVE_BUTTON).click_on("A PNG").expect("my-lawn.png").click_on("Save").expect("✓ Saved");
    game.close();
    assert!(game.has_quit);

    let walls: Vec<_> =
        levels_in(&sandbox, &sandbox.home().join("levels/my-lawn.png"))[0].obstacles().cells().collect();
    assert_eq!(walls, [3, 4, 5, 6, 7].map(|x| Cell::new(x, 2)));
    sandbox.title().click_on("Sprints").keys("tab enter").expect("My lawn").expect("Press a direction");
}

#[test]
fn each_tool_draws_the_same_by_mouse_and_by_keyboard_across_the_edge() {
    let tools = [
        ("p", "shift+right ".repeat(4), (8, 3), "........ ........ ........ #...#### ........ ........"),
        (
            "l",
            "space down down down space".into(),
            (4, 6),
            "....#... ........ ........ ....#... ....#... ....#...",
        ),
        (
            "r",
            "space ctrl+right left up up space".into(),
            (8, 1),
            "........ #...#### #...#... #...#### ........ ........",
        ),
        (
            "b",
            "space ctrl+right left up space".into(),
            (8, 2),
            "........ ........ #...#### #...#### ........ ........",
        ),
        (
            "o",
            "space ctrl+right left up up up space".into(),
            (8, 0),
            ".....### #...##.# #...##.# .....### ........ ........",
        ),
        (
            "c",
            "space ctrl+right left up up up space".into(),
            (8, 0),
            ".....### #...#### #...#### .....### ........ ........",
        ),
        ("] ] [ p", "shift+right".into(), (5, 3), "........ ........ ........ ....###. ....###. ........"),
        ("i f", "del".into(), (4, 3), BARE),
        ("i e", "shift+left".into(), (3, 3), "######## ######## ######## ###..### ######## ########"),
        (
            "space w",
            "space ctrl+right up space".into(),
            (9, 2),
            "........ ........ .#...... ........ ........ ........",
        ),
        ("m m m p", "space".into(), (4, 3), "........ ........ ...##... ...##... ........ ........"),
    ];
    for (tool, keys, (x, y), expected) in tools {
        let sandbox = Sandbox::new();
        let (mut game, file) = small(&sandbox);
        assert_eq!(saved_map(game.keys(tool).keys(&keys), &file), expected, "{tool} by keyboard");

        let (mut game, file) = small(&sandbox);
        let button = if keys == "del" { Button::Right } else { Button::Left };
        drag(game.keys(tool), button, cell(4, 3), cell(x, y));
        assert_eq!(saved_map(&mut game, &file), expected, "{tool} by mouse");
    }
}

#[test]
fn shift_draws_a_line_from_the_last_cell_drawn() {
    let sandbox = Sandbox::new();
    let (mut game, file) = small(&sandbox);
    game.click(cell(1, 1)).hold_shift(true).click(cell(6, 1)).hold_shift(false).click(cell(6, 3));
    game.keys("right right shift+space");
    assert_eq!(saved_map(&mut game, &file), "........ .######. ........ #.....## ........ ........");
}

#[test]
fn a_drag_out_over_the_side_panel_stops_at_the_last_cell_that_shows() {
    let sandbox = Sandbox::new();
    let mut game = fresh(&sandbox);
    drag(&mut game, Button::Left, Point::new(506, 107), Point::new(630, 107));
    game.keys("ctrl+s enter enter");
    let level = &levels_in(&sandbox, &sandbox.path("home/levels/untitled.png"))[0];
    assert!(level.obstacles().cells().eq([Cell::new(38, 2), Cell::new(39, 2)]));
}

#[test]
fn generated_walls_are_playable_depend_only_on_the_seed_and_can_be_undone() {
    let sandbox = Sandbox::new();
    let (mut game, file) = small(&sandbox);
    let first = saved_map(game.keys("g 4 2").expect("42").keys("enter").expect("No dead ends"), &file);
    assert!(first.contains('#'));
    assert_ne!(saved_map(game.click_on("Generate").click_on("Another").click_on("Use it"), &file), first);
    assert_eq!(saved_map(game.keys("g 4 1 right enter"), &file), first);
    assert_eq!(saved_map(game.keys("g space esc ctrl+z ctrl+z ctrl+z"), &file), BARE);
}

#[test]
fn escape_takes_back_a_shape_that_is_not_finished() {
    let sandbox = Sandbox::new();
    let (mut game, file) = small(&sandbox);
    game.keys("b space right right down").expect("3 × 2").keys("esc");
    assert_eq!(saved_map(&mut game, &file), BARE);
}

#[test]
fn the_start_is_aimed_by_a_drag_and_turned_by_a_key() {
    let sandbox = Sandbox::new();
    let (mut game, file) = small(&sandbox);
    let saved_start = |game: &mut Harness| {
        game.keys("ctrl+s");
        levels_in(&sandbox, &file).iter().map(|level| (level.start(), level.heading())).next().unwrap()
    };
    drag(game.keys("h"), Button::Left, cell(2, 3), cell(2, 1));
    assert_eq!(saved_start(&mut game), (Cell::new(2, 3), Heading::Up));
    assert_eq!(saved_start(game.keys("down down space")), (Cell::new(2, 3), Heading::Right));
    game.keys("p space").expect("is on an obstacle");
    game.keys("h del").expect("Ready to play");
}

#[test]
fn problems_are_marked_while_the_button_is_down_and_one_key_fills_each() {
    let sandbox = Sandbox::new();
    let (mut game, file) = small(&sandbox);
    game.keys("r").point_at(cell(0, 0)).button(Button::Left, true).point_at(cell(2, 2)).expect("1 pocket");
    game.button(Button::Left, false).keys("t").expect("press K to fill").expect("(1, 1)");
    drag(&mut game, Button::Left, cell(4, 0), cell(6, 3));
    game.keys("e").click(cell(5, 3)).expect("1 dead end");
    game.keys("n").expect("(1, 1)").keys("n").expect("(5, 1)");
    game.click_on("Fill pockets").keys("d").expect("Ready to play");
    assert_eq!(saved_map(&mut game, &file), "###.###. ###.###. ###.###. ....###. ........ ........");
}

#[test]
fn one_key_plays_and_comes_back_with_history_intact() {
    let sandbox = Sandbox::new();
    let (mut game, file) = small(&sandbox);
    game.keys("space up space t").expect("Press a direction").keys("right").wait(500);
    game.expect("T Edit").keys("t").expect("Level editor").keys("ctrl+z");
    assert_eq!(saved_map(&mut game, &file), "........ ........ ........ ....#... ........ ........");
    assert_eq!(saved_map(game.keys("ctrl+z"), &file), BARE);
    assert!(saved_map(game.keys("ctrl+y ctrl+shift+z"), &file).contains("....#... ....#..."));
}

#[test]
fn every_setting_is_typed_saved_and_undone_in_one_step() {
    let sandbox = Sandbox::new();
    let (mut game, file) = small(&sandbox);
    game.keys("s").type_text("Höhle").keys("tab").type_text("120").keys("tab").type_text("2").keys("enter");
    game.expect("× Give 3 to 4096").type_text("9").keys("tab tab right right");
    for text in ["7", "2.5", "900", "100, 8"] {
        game.keys("tab").type_text(text);
    }
    game.keys("tab left tab").type_text("Ana").keys("tab").type_text("Caves").keys("enter");
    game.expect("120 × 9").expect("Scrolls in play").keys("ctrl+s");

    let level = &levels_in(&sandbox, &file)[0];
    let texts = (level.name(), level.author(), level.group(), level.theme());
    assert_eq!(texts, ("Höhle", Some("Ana"), Some("Caves"), Some("reef")));
    assert_eq!((level.eggs(), level.speed().per_second(), level.target()), (7, 2.5, Some(900)));
    assert_eq!((level.start(), level.heading()), (Cell::new(100, 8), Heading::Up));
    game.keys("ctrl+z").expect("8 × 6").expect("Fits the screen").expect("meadow");
}

#[test]
fn on_the_largest_level_drawing_never_waits_for_the_check() {
    let sandbox = Sandbox::new();
    let mut game = fresh(&sandbox);
    game.keys("ctrl+n tab")
        .type_text("4096")
        .keys("tab")
        .type_text("4096")
        .keys("enter")
        .expect("Ready to play");
    game.holds_jobs = true;
    game.keys("r space right right down down").expect("3 × 3").keys("space").expect("Ready to play");
    game.holds_jobs = false;
    game.wait(10).expect("1 pocket");
}

#[test]
fn the_middle_button_and_the_minimap_pan() {
    let sandbox = Sandbox::new();
    let mut game = fresh(&sandbox);
    game.keys("ctrl+n tab").type_text("560").keys("tab").type_text("560").keys("enter");
    let middle = Point::new(284, 197);
    game.point_at(middle).expect("(280, 280)");
    drag(&mut game, Button::Middle, middle, Point::new(284 - 80, 197 + 16));
    game.point_at(middle).expect("(290, 278)");
    game.click(Point::new(556 + 5, 52 + 50)).point_at(middle).expect("(50, 500)");
    assert!(!game.text().contains("Not saved"));
}

#[test]
fn an_untouched_editor_wants_no_frames() {
    let sandbox = Sandbox::new();
    assert!(fresh(&sandbox).keys("space").wait(2000).is_idle());
}
