//! What warps, currents, gates and scenery look and sound like in play.

use glotona::internal::{Harness, Point};

use crate::support::{Sandbox, assert_golden, screenshot};

/// Going straight on, the snake eats egg 1, rides the current, takes the warp and passes the gate of egg 1. Then
/// it hits that of egg 2.
const COURSE: &str = "\
####################
#...........#....3.#
#ooo@.1.>>.A#......#
#...........#..B...#
#..B..v<<...########
#.....v............#
#.....>>^...#..#...#
#...2....A..a..b...#
#...........#..#...#
####################
";

fn puzzle(sandbox: &Sandbox) -> Harness {
    sandbox.write("course.txt", COURSE);
    sandbox.write("course.toml", "moves = 60");
    let mut game = sandbox.play(&sandbox.path("course.txt"));
    game.expect("Undo");
    game
}

/// A classic game on one row, in which the snake starts at the left.
fn lane(sandbox: &Sandbox, row: &str) -> Harness {
    let floor = ".".repeat(row.len());
    sandbox.write("lane.txt", format!("{row}\n{floor}\n{floor}\n{floor}\n"));
    sandbox.write("lane.toml", "speed = 10\neggs = 2");
    sandbox.play(&sandbox.path("lane.txt"))
}

fn heard(game: &mut Harness) -> Vec<String> {
    game.sounds.drain(..).filter(|sound| ["Warp", "Current", "Gate"].contains(&sound.as_str())).collect()
}

#[test]
fn a_gate_opens_and_the_snake_slides_through_a_warp() {
    let sandbox = Sandbox::new();
    let mut game = puzzle(&sandbox);
    assert_golden(game.keys("d d d d").wait(160), "gate-opening");
    assert_golden(game.wait(1000).keys("d d d").wait(48), "through-a-warp");
}

#[test]
fn they_show_in_high_contrast_on_a_phone() {
    let sandbox = Sandbox::new();
    sandbox.write("home/options.toml", "version = 1\nlook = 'high-contrast'");
    assert_golden(puzzle(&sandbox).phone(), "features-high-contrast");
}

#[test]
fn how_to_play_has_a_page_for_each() {
    let mut game = Sandbox::new().title();
    game.click_on("How to play").keys("left left left");
    assert_golden(game.wait(1500), "help-warps");
    assert_golden(game.keys("right").wait(3300), "help-currents");
    assert_golden(game.keys("right").wait(2000), "help-gates");
}

#[test]
fn each_is_heard_once_in_a_puzzle() {
    let mut game = puzzle(&Sandbox::new());
    assert_eq!(heard(game.keys("d d d d d d d")), ["Gate", "Current", "Warp"]);
    assert!(heard(game.keys("d d d")).is_empty());
}

#[test]
fn they_are_heard_in_a_run_and_in_its_replay() {
    let mut game = lane(&Sandbox::new(), "o@.>>.A..A..#.");
    assert_eq!(heard(game.keys("d").wait(3000).expect("You hit a wall")), ["Current", "Warp"]);
    assert_eq!(heard(game.keys("v").wait(3000).expect("Seek")), ["Current", "Warp"]);
}

#[test]
fn a_crash_names_what_was_hit() {
    for (row, words) in [("o@.b...", "You hit a shut gate"), ("o@.<...", "You ran against a current")] {
        let mut game = lane(&Sandbox::new(), row);
        assert!(heard(game.keys("d").wait(3000).expect(words)).is_empty());
    }
}

#[test]
fn currents_flow_while_the_snake_waits_unless_motion_is_reduced() {
    for is_reduced in [false, true] {
        let sandbox = Sandbox::new();
        sandbox.write("home/options.toml", format!("version = 1\nreduced_motion = {is_reduced}"));
        for mut game in [puzzle(&sandbox), lane(&sandbox, "o@.>...")] {
            let before = screenshot(game.wait(8000));
            assert_eq!((game.is_idle(), screenshot(game.wait(300)) == before), (is_reduced, is_reduced));
        }
    }
}

#[test]
fn drawing_them_allocates_nothing() {
    let mut game = lane(&Sandbox::new(), "o@.>>.A.a.A...");
    game.keys("d").point_at(Point::new(1, 1)).frame();
    for _ in 0..50 {
        game.wait(30);
        assert_eq!(allocation_counter::measure(|| _ = game.frame()).count_total, 0);
    }
}
