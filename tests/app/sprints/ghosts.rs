//! Racing the best run, the planner or a replay.

use glotona::snake::Replay;

use super::{lawn, nearest_first, planned, start_of, steer};
use crate::support::{Sandbox, assert_golden};

#[test]
fn the_best_run_races_as_a_ghost_on_its_own_course_only() {
    let sandbox = Sandbox::new();
    let (file, level) = lawn(&sandbox, "medals = [100, 200, 300]");
    let (slow, fast) = (nearest_first(&level), planned(&level));
    assert!(fast.score() > slow.score());
    let mut game = sandbox.sprint(&file);
    assert!(!game.text().contains("ghost"));
    steer(&mut game, fast.moves()).close();

    let mut game = sandbox.sprint(&file);
    game.expect(&format!("The ghost is your best: {} points", fast.score()));
    let score_after = |run: &Replay, moves: usize| {
        let mut game = start_of(&level);
        run.moves()[..moves].iter().for_each(|&heading| _ = game.step(heading));
        game.score()
    };
    let moves = (30..70).find(|&moves| score_after(&fast, moves) > score_after(&slow, moves)).unwrap();
    let gap = score_after(&fast, moves) - score_after(&slow, moves);
    assert_golden(steer(&mut game, &slow.moves()[..moves]).expect(&format!("▼ -{gap}")), "sprint-ghost");
    steer(game.keys("r"), slow.moves())
        .wait(1100)
        .expect(&format!("{} behind your best", fast.score() - slow.score()));

    sandbox.write("lawn.toml", sandbox.read_text("lawn.toml").replace("course = 3", "course = 4"));
    assert!(!sandbox.sprint(&file).text().contains("ghost"));
    assert!(!sandbox.play(&file).text().contains("Best"), "the classic mode has records of its own");
}

#[test]
fn the_planner_or_any_replay_can_be_the_ghost() {
    let sandbox = Sandbox::new();
    let (file, level) = lawn(&sandbox, "medals = [100, 200, 300]");
    let mut game = sandbox.sprint(&file);
    game.keys("g").expect(&format!("The ghost is the planner: {} points", planned(&level).score()));
    assert!(!game.keys("g").text().contains("ghost"));

    let run = nearest_first(&level);
    sandbox.write("friend.replay", run.to_bytes());
    game.drop_file(&sandbox.path("friend.replay"));
    game.keys("g").expect(&format!("The ghost is the replay: {} points", run.score()));
    steer(&mut game, run.moves()).wait(1100).expect("Level with the replay");
}
