//! What a launch with no arguments leads to.

use glotona::internal::Harness;

use super::{level, solution, solve, world};
use crate::phone::{PHONES, assert_fits_phone};
use crate::support::{Sandbox, assert_legible};

fn launch(sandbox: &Sandbox) -> Harness {
    Harness::launching(sandbox.files())
}

#[test]
fn a_first_launch_leads_into_the_first_level_until_it_is_won_and_then_the_title_offers_to_go_on() {
    let (sandbox, first) = (Sandbox::new(), format!("1 of {}", world(0).1.len()));
    launch(&sandbox).expect(level(0).name()).expect(&first).close();
    solve(launch(&sandbox).expect(&first), 0).keys("enter").expect(level(1).name()).expect("2 of").close();
    let mut game = launch(&sandbox);
    assert_legible(game.expect("Continue").expect("1 of"));
    game.keys("enter").expect("World 1").expect(level(1).name());
}

#[test]
fn a_player_who_walks_out_of_it_or_has_earlier_scores_lands_on_the_title() {
    let sandbox = Sandbox::new();
    launch(&sandbox).keys("esc").expect("World 1").keys("esc").expect("Make levels");
    launch(&sandbox).expect("Make levels");

    let sandbox = Sandbox::new();
    sandbox.write("home/scores.bin", include_bytes!("../../golden/formats/scores-1.bin"));
    launch(&sandbox).expect("Make levels").expect("Start here");
}

#[test]
fn the_help_for_a_single_egg_says_how_far_it_is() {
    launch(&Sandbox::new()).keys("h h").expect(&format!("in {} moves.", solution(&level(0)).len()));
}

#[test]
fn the_first_level_is_solved_by_swipes_and_then_next_is_the_largest_button() {
    for phone in PHONES {
        let mut game = launch(&Sandbox::new());
        assert_fits_phone(game.resize(phone).touch(true));
        solution(&level(0)).into_iter().for_each(|heading| _ = game.swipe(heading));
        assert_fits_phone(game.wait(100).expect("Solved!"));
        assert_eq!(game.captions().iter().filter(|caption| caption.text == "Next").count(), 1);
        let next = game.captions().iter().find(|caption| caption.text == "Next").unwrap().area.centre();
        let largest = game.controls().into_iter().max_by_key(|control| control.size().area()).unwrap();
        assert!(largest.contains(next), "at {phone:?} the largest button is {largest:?}");
    }
}
