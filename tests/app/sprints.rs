//! Sprints in the window: the clock, medals, ghosts, the review, practice, the daily sprint and the celebrations.

use std::path::PathBuf;
use std::time::Duration;

use glotona::grid::Heading;
use glotona::internal::Harness;
use glotona::level::Level;
use glotona::snake::{Autopilot, End, Game, Habit, Pilot, Planner, Replay, Rules};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::monkey::prod;
use crate::phone::{PHONES, assert_fits_phone};
use crate::playing::last_run;
use crate::support::{Sandbox, assert_golden};

const LAWN: [&str; 8] = [
    "##............##",
    "#..............#",
    "................",
    ".....#....#.....",
    ".....#....#.....",
    "................",
    "#..............#",
    "##............##",
];
/// A ring of twelve cells, on which going straight on eats an egg worth 100 every few moves.
const RING: [&str; 3] = ["############", "............", "############"];
const MOVE: u64 = 100;

/// A sprint of seven seconds, with four eggs in a batch.
fn lawn(sandbox: &Sandbox, settings: &str) -> (PathBuf, Level) {
    let common =
        "name = 'Lawn'\nspeed = 10\neggs = 4\nstart = [2, 2]\nheading = 'right'\nmoves = 70\ncourse = 3";
    let file = sandbox.level("lawn.png", &LAWN, &format!("{common}\n{settings}"));
    (file.clone(), sandbox.open(file).level(0).unwrap())
}

fn start_of(level: &Level) -> Game {
    Game::with_rules(level, Rules::sprint(level.moves()), level.course()).unwrap()
}

/// The run of a player who always goes for the nearest egg.
fn nearest_first(level: &Level) -> Replay {
    let (mut game, mut player) = (start_of(level), Autopilot::with_habit(level, Habit::Nearest));
    let mut replay = Replay::for_round(game.round(), level.speed(), Pilot::Person);
    while game.end().is_none() {
        let heading = player.choose(&game);
        game.step(heading);
        replay.record(heading);
    }
    replay
}

fn planned(level: &Level) -> Replay {
    Planner::new(&start_of(level)).finish().replay(&start_of(level))
}

/// Presses an arrow for each move of a level that waits for its first key, at ten moves a second.
fn steer<'a>(game: &'a mut Harness, moves: &[Heading]) -> &'a mut Harness {
    for (index, &heading) in moves.iter().enumerate() {
        game.keys(["up", "left", "down", "right"][heading as usize]).wait(if index == 0 {
            MOVE / 2
        } else {
            MOVE
        });
    }
    game
}

fn has_sounded(game: &Harness, sound: &str) -> bool {
    game.sounds.iter().any(|played| played == sound)
}

#[test]
fn a_sprint_shows_its_goal_counts_down_and_ends_with_a_finish_and_a_medal() {
    let sandbox = Sandbox::new();
    let run = nearest_first(&lawn(&sandbox, "").1);
    let (silver, gold) = (run.score(), run.score() + 700);
    let (file, _) = lawn(
        &sandbox,
        &format!("medals = [500, {silver}, {gold}]\nhint = 'Leave the crowned egg for last.'"),
    );
    let mut game = sandbox.sprint(&file);
    assert_golden(
        game.expect("Score all you can in 7 seconds").expect("Leave the crowned egg"),
        "sprint-ready",
    );
    assert!(
        !game.keys("tab").expect("0:07").text().contains("Press a direction"),
        "nothing covers the first batch"
    );
    steer(&mut game, run.moves()).wait(300).expect("FINISH").expect("0:00");
    assert_eq!(game.sounds.iter().filter(|sound| *sound == "TimeLow").count(), 5);
    assert!(has_sounded(&game, "Bronze") && has_sounded(&game, "TimeUp") && !has_sounded(&game, "Crash"));
    assert_golden(game.wait(4000).expect("Silver medal!").expect("700 more for gold"), "sprint-result");
    let kept = last_run(&sandbox, game);
    assert_eq!(
        (kept.rules(), kept.seed(), kept.end(), kept.score()),
        (Rules::sprint(70), 3, Some(End::Time), silver)
    );
}

#[test]
fn a_slower_speed_gives_more_time_but_no_more_moves() {
    let sandbox = Sandbox::new();
    sandbox.write("home/options.toml", "version = 1\nspeed_percent = 50");
    let file =
        sandbox.level("ring.png", &RING, "eggs = 1\nspeed = 10\nmoves = 20\nmedals = [100, 5000, 9000]");
    let mut game = sandbox.sprint(&file);
    game.expect("in 4 seconds")
        .expect("The speed is set to 50%")
        .keys("space")
        .wait(5500)
        .expect("Bronze medal!");
    assert_eq!(last_run(&sandbox, game).moves().len(), 20);
}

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

#[test]
fn a_level_that_states_no_medals_is_played_while_the_planner_sets_them() {
    let sandbox = Sandbox::new();
    let (_, level) = lawn(&sandbox, "");
    sandbox.write("home/levels/lawn.png", sandbox.read("lawn.png"));
    sandbox.write("home/levels/lawn.toml", sandbox.read("lawn.toml"));
    let mut game = sandbox.title();
    game.click_on("Play Snake").keys("tab").expect("The planner sets the medals");
    game.holds_sliced_jobs = true;
    game.keys("enter").expect("The planner is setting the medals");
    steer(&mut game, planned(&level).moves())
        .wait(1100)
        .expect("Time is up")
        .expect("The planner is setting the medals");
    game.holds_sliced_jobs = false;
    game.wait(10).expect("Gold medal!").close();
    sandbox.title().click_on("Play Snake").keys("tab").expect("1 of 1 won");
}

#[test]
fn the_autopilot_follows_the_planner_in_a_sprint_and_wins_nothing() {
    let sandbox = Sandbox::new();
    let (_, level) = lawn(&sandbox, "medals = [100, 200, 300]");
    sandbox.save_pack("two.pack", "Two", &[level.clone(), level.clone()]);
    let mut game = sandbox.sprint(&sandbox.path("two.pack"));
    game.keys("b")
        .wait(8200)
        .expect(&format!("CPU {}", planned(&level).score()))
        .keys("esc")
        .expect("0 of 2 won");
}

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

/// Two worlds of two rings each. Going straight on wins bronze, or in the classic mode fills the ring.
fn two_worlds(sandbox: &Sandbox) -> PathBuf {
    for (number, (group, theme)) in
        [("Lowlands", "meadow"), ("Highlands", "glacier")].iter().flat_map(|world| [world; 2]).enumerate()
    {
        let settings = format!(
            "group = '{group}'\ntheme = '{theme}'\neggs = 1\nspeed = {}\nmoves = 20\ntarget = 300\nmedals = [100, 8000, 9000]",
            20 + number
        );
        sandbox.level(&format!("worlds/0{number}-ring{number}.png"), &RING, &settings);
    }
    sandbox.path("worlds")
}

fn win_ring(game: &mut Harness) -> &mut Harness {
    game.keys("space").wait(2200).expect("Bronze medal!")
}

#[test]
fn a_finished_world_gets_a_card_once_and_the_last_one_the_ending() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.sprint(&two_worlds(&sandbox));
    win_ring(game.expect("0 of 4 won").keys("enter")).keys("n").expect("Press a direction");
    assert_golden(
        win_ring(&mut game).keys("n").wait(3000).expect("World complete!").expect("Next comes Highlands"),
        "world-card",
    );
    assert_golden(
        game.keys("enter").expect("Press a direction").keys("esc").expect("2 of 4 won").expect("3. ring2"),
        "picker-medals",
    );
    win_ring(game.keys("home enter")).keys("esc").expect("2 of 4 won");

    win_ring(game.keys("end enter")).keys("esc").expect("3 of 4 won");
    win_ring(game.keys("left enter")).keys("esc").wait(2000).expect("a medal on all 4 levels");
    assert_golden(&mut game, "ending");
    game.keys("enter").expect("4 of 4 won").keys("e").expect("Thank you for playing");
    game.keys("esc m").expect("0 of 4 cleared");
}

#[test]
fn the_classic_mode_celebrates_its_target_and_offers_the_next_level_in_the_pause_menu() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.sprint(&two_worlds(&sandbox));
    game.click_on("Classic").keys("enter").expect("Score 300 to clear it").keys("space");
    assert!((0..100).any(|_| game.wait(50).text().contains("Level cleared!")));
    assert!(game.hides_pointer() && has_sounded(&game, "Cleared"), "the run goes on");
    game.keys("esc")
        .click_on("Next level")
        .expect("Press a direction")
        .keys("esc")
        .expect("1 of 4 cleared")
        .expect("2. ring1");
}

#[test]
fn a_result_leads_with_what_was_won_and_then_names_the_crash() {
    let sandbox = Sandbox::new();
    let file = sandbox.level("ring.png", &RING, "invert = false\neggs = 1\nspeed = 20\ntarget = 100");
    let text = sandbox.play(&file).keys("space").wait(600).keys("up").wait(1000).text();
    assert!(text.find("Level cleared!").unwrap() < text.find("You hit a wall").unwrap(), "{text}");
}

#[test]
fn a_good_bite_sounds_better_than_a_poor_one() {
    let sandbox = Sandbox::new();
    let (file, level) = lawn(&sandbox, "medals = [100, 200, 300]");
    let (run, mut replayed, mut expected) = (nearest_first(&level), start_of(&level), Vec::new());
    for &heading in run.moves() {
        let before = replayed.score();
        replayed.step(heading);
        match replayed.score() - before {
            100 => expected.push("PoorBite"),
            400 => expected.push("GoodBite"),
            _ => {}
        }
    }
    let mut game = sandbox.sprint(&file);
    steer(&mut game, run.moves());
    assert_eq!(game.sounds.iter().filter(|sound| sound.ends_with("Bite")).collect::<Vec<_>>(), expected);
    assert!(expected.contains(&"PoorBite") && expected.contains(&"GoodBite"));
}

#[test]
fn every_egg_of_a_scrolling_level_shows_its_points_in_play_and_on_the_map() {
    let sandbox = Sandbox::new();
    let row = ".".repeat(150);
    let file = sandbox.level("plain.png", &[row.as_str(); 90], "eggs = 12");
    let start = Game::new(&sandbox.open(&file).level(0).unwrap(), 1);
    let mut expected: Vec<_> = start.eggs().iter().map(|&egg| start.payout(egg).unwrap().points).collect();
    expected.sort_unstable();
    let tags = |game: &mut Harness| {
        let on_field = game.captions().iter().filter(|caption| (20..340).contains(&caption.area.y));
        let mut points: Vec<u64> = on_field
            .filter_map(|caption| caption.text.parse().ok())
            .filter(|&points| points >= 100)
            .collect();
        points.sort_unstable();
        points
    };
    let mut game = sandbox.play(&file);
    assert_eq!(tags(game.wait(100)), expected);
    assert_golden(game.keys("tab"), "study-map");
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
fn the_celebrations_work_by_touch_on_a_phone() {
    for size in PHONES {
        let sandbox = Sandbox::new();
        let mut game = sandbox.sprint(&two_worlds(&sandbox));
        game.resize(size).touch(true).click_on("ring0");
        win_ring(win_ring(&mut game).click_on("Next level")).click_on("Next level");
        assert_fits_phone(game.wait(3000).expect("World complete!"));
        win_ring(win_ring(game.click_on("Continue")).click_on("Next level")).click_on("Back");
        assert_fits_phone(game.wait(1000).expect("Thank you for playing"));
    }
}

/// Plays the daily sprint of a day for long enough to score, and returns the result line.
fn play_daily(sandbox: &Sandbox, days_since_1970: u64, level_number: usize, course: u64) -> String {
    let level = glotona::source::Source::campaign().level(level_number - 1).unwrap();
    let mut model = Game::with_rules(&level, Rules::sprint(level.moves()), course).unwrap();
    let (mut game, mut autopilot) = (sandbox.title(), Autopilot::new(&level));
    game.holds_sliced_jobs = true;
    game.set_clock(Duration::from_secs(days_since_1970 * 86_400 + 80_000))
        .click_on("Daily sprint")
        .expect(level.name());
    while model.score() == 0 {
        let heading = autopilot.choose(&model);
        model.step(heading);
        let time = level.speed().per_second().recip() * if model.tick() == 1 { 0.5 } else { 1.0 };
        game.keys(["up", "left", "down", "right"][heading as usize]).jump(Duration::from_secs_f64(time));
    }
    game.frame_time = Duration::from_millis(100);
    game.wait(50_000).expect("to paste to friends").keys("c").wait(10).expect("Copied");
    game.copied.unwrap()
}

#[test]
fn the_daily_sprint_follows_the_date_and_counts_a_streak() {
    let sandbox = Sandbox::new();
    let first = play_daily(&sandbox, 20_819, 14, 20_270_101);
    assert!(first.starts_with("Glotona daily 2027-01-01 · Kelp · ") && !first.contains("streak"), "{first}");
    let second = play_daily(&sandbox, 20_820, 22, 20_270_102);
    assert!(
        second.starts_with("Glotona daily 2027-01-02 · Pack Ice · ") && second.ends_with("2-day streak"),
        "{second}"
    );
    let title_on = |day: u64| sandbox.title().set_clock(Duration::from_secs(day * 86_400)).text();
    assert!(title_on(20_820).contains("✓ Streak 2") && title_on(20_821).contains("Streak 2"));
    assert!(!title_on(20_822).contains("Streak"));
}

/// Random keys seldom finish a sprint, so each sitting starts on one of the screens that come after one.
#[test]
#[ignore = "slow"]
fn random_input_on_the_screens_after_a_sprint_breaks_nothing() {
    let screens = [
        ("", "medal!"),
        ("e", "Practise from here"),
        ("e enter", "From batch"),
        ("v g", "The ghost is the replay"),
        ("n", "World complete!"),
        ("n enter", "Press a direction"),
    ];
    let mut random = StdRng::seed_from_u64(1);
    for sitting in 0..42 {
        let sandbox = Sandbox::new();
        let files = [two_worlds(&sandbox), sandbox.home().join("replays/last.replay")];
        let mut game = sandbox.sprint(&files[0]);
        game.frame_time = Duration::from_millis(100);
        win_ring(win_ring(game.keys("enter")).keys("n"));
        match screens.get(sitting % (screens.len() + 1)) {
            Some(&(keys, words)) => game.keys(keys).expect(words),
            None => {
                win_ring(win_ring(game.keys("n enter")).keys("n")).keys("esc").expect("Thank you for playing")
            }
        };
        for _ in 0..60 {
            prod(&mut game, &mut random, &files);
            game.frame();
        }
        assert!(!sandbox.exists("home/scores.bin.damaged-1"));
    }
}
