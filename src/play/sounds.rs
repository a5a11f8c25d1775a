//! The sounds of what happens on a tick.

use crate::audio::sound::Sound;
use crate::snake::{End, Event, Round, Snake};
use crate::ui::Context;
use crate::view::grade::Grade;
use crate::view::known_scores::KnownScores;

/// Plays the sounds of the last tick, given the scores `before` it.
pub(crate) fn play_tick(round: &Round, before: KnownScores, cx: &mut Context) {
    for event in round.events() {
        match *event {
            Event::Ended(End::Full) => cx.sound(Sound::Win),
            Event::Crashed { .. } => cx.sound(Sound::Crash),
            Event::Ate { snake, .. } if round.end() != Some(End::Full) => {
                cx.sound(bite_sound(round, snake, before));
            }
            Event::NewBatch if round.batch_size() > 1 => cx.sound(Sound::Batch),
            _ => {}
        }
    }
    play_features(round, cx);
}

/// Plays the sounds of the warps, currents and gates of the last tick, each once however many snakes met one.
pub(crate) fn play_features(round: &Round, cx: &mut Context) {
    let heard = [
        (Sound::Warp, round.snakes().any(Snake::has_just_warped)),
        (Sound::Current, round.snakes().any(Snake::has_just_entered_current)),
        (Sound::Gate, round.gates_opened().next().is_some()),
    ];
    heard.into_iter().filter(|&(_, is_heard)| is_heard).for_each(|(sound, _)| cx.sound(sound));
}

/// The more a bite pays, the better it sounds.
fn bite_sound(round: &Round, snake: usize, before: KnownScores) -> Sound {
    let (highest, points) = (round.batch_size(), before.change(round, snake));
    match points.filter(|_| highest > 1).map(|points| Grade::of_points(points, highest)) {
        Some(Grade::Top) => Sound::GoodBite,
        Some(Grade::Low) => Sound::PoorBite,
        _ => Sound::eat(points.unwrap_or(0), highest),
    }
}
