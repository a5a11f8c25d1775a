//! Slowing time in a sprint.

use std::time::Duration;

use glotona::grid::Heading::{Down, Right};
use glotona::internal::{Harness, Point};
use glotona::snake::Replay;

use crate::playing::last_run;
use crate::support::{Sandbox, assert_golden, assert_legible};

const OPEN: [&str; 9] = ["................................"; 9];
const SETTINGS: &str = "speed = 10\neggs = 4\nstart = [2, 2]\nheading = 'right'\nmoves = 200\ncourse = 3\nmedals = [3700, 6800, 8500]";

/// Plays a sprint of ten moves a second, whose first move has been made, and returns the run.
fn run(options: &str, play: impl FnOnce(&mut Harness)) -> Replay {
    let sandbox = Sandbox::new();
    sandbox.write("home/options.toml", options);
    let mut game = sandbox.sprint(&sandbox.level("open.png", &OPEN, SETTINGS));
    game.keys("right").wait(1);
    play(&mut game);
    last_run(&sandbox, game)
}

fn moves(play: impl FnOnce(&mut Harness)) -> usize {
    run("", play).moves().len()
}

#[test]
fn time_runs_at_a_third_while_the_key_or_a_pads_button_is_held() {
    assert_eq!(moves(|game| _ = game.wait(950)), 10);
    assert_eq!(moves(|game| _ = game.keys("tab").wait(950)), 4);
    assert_eq!(moves(|game| _ = game.keys("tab").wait(900).release("tab").wait(550)), 9);
    assert_eq!(moves(|game| _ = game.pad(1, "enter").wait(900).release_on_pad(1, "enter").wait(550)), 9);
    assert_eq!(moves(|game| _ = game.keys("tab").release("d").release_on_pad(0, "enter").wait(950)), 4);
}

#[test]
fn the_allowance_is_24_moves_at_any_speed_and_frame_rate_and_leaves_no_trace_in_the_replay() {
    for (percent, frame_time) in [(100, 7), (100, 50), (50, 16)] {
        let (options, one_move) = (format!("speed_percent = {percent}"), 10_000 / percent);
        let slowed = run(&options, |game| {
            game.frame_time = Duration::from_millis(frame_time);
            game.keys("tab").wait(23 * 3 * one_move).expect("Hold to slow time");
            game.wait((3 + 6) * one_move + one_move / 2).expect("No slow time is left");
        });
        assert_eq!(slowed.moves().len(), 1 + 24 + 6);
        assert_eq!(slowed.to_bytes(), run(&options, |game| _ = game.wait(30 * one_move + 20)).to_bytes());
    }
}

#[test]
fn the_key_counts_through_a_pause_until_it_is_released_or_the_focus_is_lost() {
    let made = |interrupt: fn(&mut Harness)| {
        moves(|game| {
            interrupt(game.keys("tab"));
            game.expect("Paused").expect("Hold to slow time").focus(true);
            game.keys("esc").wait(1500 + 950);
        })
    };
    assert_eq!(made(|game| _ = game.keys("esc")), 4);
    assert_eq!(made(|game| _ = game.keys("esc").release("tab")), 10);
    assert_eq!(made(|game| game.focus(false)), 10);
}

#[test]
fn the_key_can_be_held_from_before_the_start_but_the_pads_button_that_starts_a_run_does_not_slow_it() {
    let made = |start: fn(&mut Harness) -> &mut Harness| {
        let sandbox = Sandbox::new();
        let mut game = sandbox.sprint(&sandbox.level("open.png", &OPEN, SETTINGS));
        start(&mut game).wait(950);
        last_run(&sandbox, game).moves().len()
    };
    assert_eq!(made(|game| game.keys("tab right")), 4);
    assert_eq!(made(|game| game.keys("tab").release("tab").keys("right")), 10);
    assert_eq!(made(|game| game.pad(0, "enter")), 10);
}

#[test]
fn a_second_finger_slows_time_and_neither_steers_nor_pauses() {
    let (first, second) = (Point::new(100, 100), Point::new(300, 100));
    let replay = run("", |game| {
        let pause = game.touch(true).captions().iter().find(|it| it.text == "Pause").unwrap().area.centre();
        game.put_finger(1, first).move_finger(1, first + Point::new(40, 0));
        game.put_finger(2, pause).lift_finger(2);
        game.put_finger(2, second).move_finger(2, second + Point::new(0, -60)).wait(600);
        game.move_finger(1, first + Point::new(40, 40)).lift_finger(1).wait(300);
        game.put_finger(1, first).move_finger(1, first + Point::new(40, 0)).wait(300);
        assert!(game.lift_finger(2).wait(250).is_playing());
    });
    assert_eq!(replay.moves(), [Right, Right, Right, Down, Right, Right, Right]);
}

#[test]
fn a_thumb_that_rests_before_the_other_swipes_counts_as_the_second_finger() {
    let replay = run("", |game| {
        game.put_finger(1, Point::new(50, 200)).put_finger(2, Point::new(300, 100));
        game.move_finger(2, Point::new(300, 150)).lift_finger(2).wait(650);
    });
    assert_eq!(replay.moves(), [Right, Down, Down]);
}

#[test]
fn the_key_can_be_changed_but_never_to_one_that_steers() {
    let made = |options, key| run(options, |game| _ = game.keys(key).wait(950)).moves().len();
    assert_eq!([made("key_slow = 'space'", "space"), made("key_slow = 'space'", "tab")], [4, 10]);
    assert_eq!([made("key_slow = 'd'", "d"), made("key_slow = 'd'", "tab")], [10, 4]);

    let sandbox = Sandbox::new();
    let mut game = sandbox.title();
    game.click_on("Options").click_on("Slow time").keys("w").expect("That key is taken").keys("q");
    assert!(sandbox.read_text("home/options.toml").contains("key_slow = \"q\""));
}

#[test]
fn a_classic_game_has_no_slow_time_and_a_pads_button_pauses_it() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.play(&sandbox.level("open.png", &OPEN, &format!("{SETTINGS}\nmode = 'classic'")));
    assert!(!game.keys("right tab").wait(950).text().contains("slow time"));
    game.pad(0, "enter").expect("Paused");
    assert_eq!(last_run(&sandbox, game).moves().len(), 10);
}

#[test]
fn the_screen_names_the_key_and_a_slowed_frame_allocates_nothing() {
    let sandbox = Sandbox::new();
    let file = sandbox.level("open.png", &OPEN, SETTINGS);
    assert_legible(sandbox.sprint(&file).phone().expect("hold a second finger to slow time"));
    let mut game = sandbox.sprint(&file);
    game.expect("hold Tab or a pad's A to slow time").keys("right tab").wait(2000);
    assert_golden(&mut game, "slow-time");
    assert_eq!(allocation_counter::measure(|| _ = game.frame()).count_total, 0);
}
