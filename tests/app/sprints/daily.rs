//! The daily sprint.

use std::time::Duration;

use glotona::snake::{Autopilot, Game, Rules};

use crate::support::Sandbox;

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
