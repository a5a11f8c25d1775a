//! The daily sprint.

use std::time::Duration;

use glotona::internal::{Harness, Size};
use glotona::snake::{Autopilot, Game, Rules};

use crate::phone::assert_fits_phone;
use crate::support::Sandbox;

/// 1 January 2027, whose sprint is on Kelp, and the day after, whose sprint is on Pack Ice.
const FIRST: Day = Day { since_1970: 20_819, level_number: 14, course: 20_270_101 };
const SECOND: Day = Day { since_1970: 20_820, level_number: 22, course: 20_270_102 };

struct Day {
    since_1970: u64,
    level_number: usize,
    course: u64,
}

impl Day {
    fn midnight(&self) -> Duration {
        Duration::from_secs(self.since_1970 * 86_400)
    }

    /// Opens its sprint, and holds up the planner.
    fn open(&self, sandbox: &Sandbox) -> Harness {
        let mut game = sandbox.title();
        game.holds_sliced_jobs = true;
        game.set_clock(self.midnight() + Duration::from_secs(80_000)).click_on("Daily sprint");
        game
    }
}

/// Plays a day's sprint, which is on the screen, for long enough to score. Then it waits for the end screen.
fn score(game: &mut Harness, Day { level_number, course, .. }: Day) -> &mut Harness {
    let level = glotona::source::Source::campaign().level(level_number - 1).unwrap();
    let mut model = Game::with_rules(&level, Rules::sprint(level.moves()), course).unwrap();
    let mut autopilot = Autopilot::new(&level);
    game.expect(level.name());
    while model.score() == 0 {
        let heading = autopilot.choose(&model);
        model.step(heading);
        let time = level.speed().per_second().recip() * if model.tick() == 1 { 0.5 } else { 1.0 };
        game.keys(["up", "left", "down", "right"][heading as usize]).jump(Duration::from_secs_f64(time));
    }
    game.frame_time = Duration::from_millis(100);
    game.wait(50_000).expect("to paste to friends")
}

/// Lets the planner set the medals, and returns the result line.
fn copy_result(game: &mut Harness) -> String {
    game.holds_sliced_jobs = false;
    game.wait(10).keys("c").wait(10).expect("Copied").copied.take().unwrap()
}

#[test]
fn after_midnight_retry_starts_the_new_days_sprint_and_keeps_the_streak() {
    let mut game = FIRST.open(&Sandbox::new());
    score(&mut game, FIRST)
        .expect("Your best today")
        .set_clock(SECOND.midnight())
        .expect("Your best that day");
    game.keys("r").expect("The daily sprint for 2027-01-02").expect("A new day has begun");
    score(&mut game, SECOND).expect("Your best today").keys("esc").expect("✓ Streak 2");
}

#[test]
fn a_briefing_that_is_left_open_over_midnight_gives_way_to_the_new_days() {
    let mut game = FIRST.open(&Sandbox::new());
    game.expect("Kelp").jump(Duration::from_secs(7000));
    game.expect("Pack Ice").expect("The daily sprint for 2027-01-02");
}

#[test]
fn no_result_is_shown_or_copied_before_the_medals_are_set() {
    let mut game = FIRST.open(&Sandbox::new());
    let text = score(&mut game, FIRST).keys("c").expect("still setting the medals").text();
    assert!(game.copied.is_none() && !text.contains("Glotona daily"), "{text}");
    for size in [Size::new(640, 360), Size::new(360, 640)] {
        assert_fits_phone(game.resize(size).touch(true));
    }
}

#[test]
fn the_daily_sprint_follows_the_date_and_counts_a_streak() {
    let sandbox = Sandbox::new();
    let first = copy_result(score(&mut FIRST.open(&sandbox), FIRST));
    assert!(first.starts_with("Glotona daily 2027-01-01 · Kelp · ") && !first.contains("streak"), "{first}");
    let second = copy_result(score(&mut SECOND.open(&sandbox), SECOND));
    assert!(
        second.starts_with("Glotona daily 2027-01-02 · Pack Ice · ") && second.ends_with("2-day streak"),
        "{second}"
    );
    let title_on = |day: u64| sandbox.title().set_clock(Duration::from_secs(day * 86_400)).text();
    assert!(title_on(20_820).contains("✓ Streak 2") && title_on(20_821).contains("Streak 2"));
    assert!(!title_on(20_822).contains("Streak"));
}
