//! The puzzles: what earns a star, input that comes early, and the labels on a wrong move.

use std::time::Duration;

use glotona::internal::{Harness, Size};

use super::{EXCHANGE, FOX, HARE, play, setup};
use crate::phone::assert_fits_phone;
use crate::support::Sandbox;

fn open(sandbox: &Sandbox, title: &str, number: &str) -> Harness {
    let mut game = setup(sandbox, title);
    game.holds_sliced_jobs = title == FOX;
    game.click_on("Puzzles").click_on(number);
    game
}

#[test]
fn a_hint_or_a_wrong_move_costs_the_star_even_after_leaving_or_restarting() {
    let misses: [fn(&mut Harness); 2] = [|game| _ = game.keys("h esc"), |game| play(game, "e2e4")];
    for (miss, restarts) in misses.into_iter().flat_map(|miss| [(miss, false), (miss, true)]) {
        let sandbox = Sandbox::new();
        let mut game = open(&sandbox, HARE, "1");
        miss(&mut game);
        if restarts {
            game = open(&sandbox, HARE, "1");
        } else {
            game.keys("esc").click_on("1");
        }
        play(&mut game, "c2c0");
        play(game.expect("✓ Solved").keys("esc").click_on("1"), "c2c0");
        game.expect("✓ Solved");
    }
}

#[test]
fn a_move_or_a_hint_that_comes_before_the_puzzle_is_solved_waits_for_that() {
    let sandbox = Sandbox::new();
    let mut game = open(&sandbox, FOX, "33");
    game.keys("enter enter").expect("Thinking…").expect("Your move is the");
    for size in [Size::new(360, 640), Size::new(640, 360)] {
        assert_fits_phone(game.resize(size).touch(true));
    }
    game.holds_sliced_jobs = false;
    assert!(!game.wait(EXCHANGE).text().contains("none yet"));

    let mut game = open(&sandbox, FOX, "33");
    game.keys("h h").expect("Hint Thinking…").holds_sliced_jobs = false;
    game.wait(10).expect("Play the");
}

#[test]
fn the_label_of_the_reply_never_covers_that_of_the_wrong_move() {
    let (sandbox, mut refuted) = (Sandbox::new(), 0);
    for (piece, target) in (0..3).flat_map(|piece| (0..3).map(move |target| (piece, target))) {
        let mut game = open(&sandbox, HARE, "2");
        game.keys(&format!("{} enter {} enter", "tab ".repeat(piece), "tab ".repeat(target)));
        game.jump(Duration::from_secs(1));
        for (size, is_touch) in
            [(Size::new(640, 360), false), (Size::new(360, 640), true), (Size::new(640, 360), true)]
        {
            let captions = game.resize(size).touch(is_touch).wait(300).captions();
            let area = |text: &str| Some(captions.iter().find(|caption| caption.text == text)?.area);
            let (Some(a), Some(b)) = (area("× your move"), area("the reply")) else { continue };
            assert!((a.y - b.y).abs() >= 13 || a.x + a.w + 8 <= b.x || b.x + b.w + 8 <= a.x, "{a:?} {b:?}");
            if is_touch {
                assert_fits_phone(&mut game);
            }
            refuted += 1;
        }
    }
    assert!(refuted > 0);
}
