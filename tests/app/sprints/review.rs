//! The review of a sprint, and practice.

use glotona::snake::Replay;

use super::{has_sounded, lawn, nearest_first, planned, steer};
use crate::phone::{PHONES, assert_fits_phone};
use crate::playing::last_run;
use crate::support::{Sandbox, assert_golden};

#[test]
fn the_review_opens_at_the_costliest_batch_and_practice_sets_no_record() {
    let sandbox = Sandbox::new();
    let (file, level) = lawn(&sandbox, "medals = [100, 200, 300]");
    let (run, best) = (nearest_first(&level), planned(&level));
    let mut game = sandbox.sprint(&file);
    steer(&mut game, run.moves()).wait(1100).keys("e").expect("cost you most");
    game.expect(&format!("{}% of the planner's {}", run.score() * 100 / best.score(), best.score()));
    assert_golden(game.wait(2000), "review");
    assert!(game.is_idle());
    game.keys("home right enter").expect("From batch 2").expect("The planner's order");
    assert_golden(&mut game, "practice");

    let scores = sandbox.read("home/scores.bin");
    steer(game.keys("esc left enter"), best.moves()).wait(1100).expect("Practice sets no record");
    game.expect(&format!("{} ahead of the reviewed run", best.score() - run.score()))
        .keys("esc")
        .expect("Review of Lawn");
    assert_eq!(sandbox.read("home/scores.bin"), scores);
    assert_eq!(last_run(&sandbox, game).score(), run.score());
}

#[test]
fn stated_batches_on_a_level_with_warps_are_reviewed_and_practised() {
    let sandbox = Sandbox::new();
    let rows = ["################", "#o@....##......#", "#.....A##A.....#", "#......##......#"];
    sandbox.write("rooms.txt", [&rows[..], &["#.....B##B.....#", "#......##......#"]].concat().join("\n"));
    let batches = "[[[4, 1], [12, 2], [2, 4]], [[13, 4], [3, 3], [11, 1]]]";
    sandbox.write("rooms.toml", format!("speed = 10\neggs = 3\nmoves = 70\nbatches = {batches}"));
    let (file, level) = (sandbox.path("rooms.txt"), sandbox.open("rooms.txt").level(0).unwrap());
    let (run, best) = (nearest_first(&level), planned(&level));
    let mut game = sandbox.sprint(&file);
    steer(&mut game, run.moves()).wait(1100).keys("e");
    game.expect(&format!("You scored {}", run.score())).expect(&format!("the planner's {}", best.score()));
    assert_golden(game.keys("home").wait(4000), "review-warps");
    steer(game.keys("enter"), best.moves()).wait(1100).expect("Practice sets no record");
    game.expect(&best.score().to_string());

    let first_eggs = |run: Replay| run.start().eggs().iter().map(|egg| egg.at()).collect::<Vec<_>>();
    assert_eq!(first_eggs(last_run(&sandbox, game)), level.batches()[0]);
    let mut with_a_seed = sandbox.play(&file);
    with_a_seed.expect("Score all you can in").keys("right").wait(200);
    assert_ne!(first_eggs(last_run(&sandbox, with_a_seed)), level.batches()[0]);
}

#[test]
fn a_sprint_its_review_and_practice_work_by_touch_on_a_phone() {
    for size in PHONES {
        let sandbox = Sandbox::new();
        let (file, level) =
            lawn(&sandbox, "medals = [1000, 2000, 13000]\nhint = 'Leave the crowned egg for last.'");
        let mut game = sandbox.sprint(&file);
        assert_fits_phone(game.resize(size).touch(true).expect("Swipe to start"));
        assert_fits_phone(steer(&mut game, nearest_first(&level).moves()).wait(4000));
        assert_fits_phone(game.click_on("Review").wait(2000));
        assert_fits_phone(game.click_on("Practise").expect("From batch"));
    }
}

#[test]
fn practice_and_the_autopilot_announce_no_medal() {
    let sandbox = Sandbox::new();
    let (file, level) = lawn(&sandbox, "medals = [100, 200, 300]");
    let mut practice = sandbox.sprint(&file);
    steer(&mut practice, nearest_first(&level).moves()).wait(1100).keys("e home enter").sounds.clear();
    steer(&mut practice, planned(&level).moves()).wait(1100).expect("Practice sets no record");

    sandbox.save_pack("two.pack", "Two", &[level.clone(), level]);
    let mut watching = sandbox.sprint(&sandbox.path("two.pack"));
    watching.keys("b").wait(8200).expect("Time is up");
    for game in [practice, watching] {
        assert!(
            !["Bronze", "Silver", "Gold"].iter().any(|medal| has_sounded(&game, medal)),
            "{:?}",
            game.sounds
        );
    }
}
