//! A round in the window: a runner, with the effects and sounds of what happens in it.

use std::time::Duration;

use crate::audio::sound::Sound;
use crate::formats::options::Look;
use crate::grid::Heading;
use crate::level::{Level, Speed};
use crate::runner::{Countdown, Player, Poll, Runner};
use crate::snake::{End, Event, Pilot, Replay, Round};
use crate::ui;
use crate::ui::Context;
use crate::ui::input::Key;
use crate::view::eggs::Grade;
use crate::view::field::Scene;
use crate::view::field_view::FieldView;
use crate::view::known_scores::KnownScores;
use crate::view::snake::Pose;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Running,
    Stalled,
    Over,
}

pub(crate) struct Session {
    pub(crate) runner: Runner,
    pub(crate) view: FieldView,
    pub(crate) is_silent: bool,
    /// The time of the last `advance`. Animation goes by it, so that a paused snake holds still.
    last_advance: Duration,
}

impl Session {
    /// A round of one snake at tick 0, which is steered by a person or by the autopilot.
    pub(crate) fn new(round: Round, speed: Speed, pilot: Pilot, look: Look) -> Self {
        let player = Player::of(pilot, &round);
        let replay = Replay::for_round(&round, speed, pilot);
        Self::of(Runner::new(round, replay, vec![player]), look)
    }

    pub(crate) fn round(&self) -> &Round {
        self.runner.round()
    }

    pub(crate) fn of(runner: Runner, look: Look) -> Self {
        let view = FieldView::new(runner.round().level(), look);
        Self { runner, view, is_silent: false, last_advance: Duration::ZERO }
    }

    /// Makes the moves that are due.
    pub(crate) fn advance(&mut self, cx: &mut Context) -> Status {
        self.advance_with(cx, |_| ())
    }

    /// As [`advance`](Self::advance), and shows `on_tick` the round after each move.
    pub(crate) fn advance_with(&mut self, cx: &mut Context, mut on_tick: impl FnMut(&Round)) -> Status {
        self.last_advance = cx.now;
        loop {
            let before = KnownScores::of(self.runner.confirmed_round());
            match self.runner.poll(cx.now) {
                Poll::Idle => return Status::Running,
                Poll::Stalled => return Status::Stalled,
                Poll::Over => return Status::Over,
                Poll::Ticked => on_tick(self.runner.round()),
            }
            self.view.effects.watch(cx.now, before, self.runner.round());
            if !self.is_silent {
                self.play_sounds(before, cx);
                cx.notify_all(self.runner.take_notices());
            }
        }
    }

    /// Does the work of each frame that is not a move: follows the options, and works out what eggs pay.
    pub(crate) fn update(&mut self, cx: &mut Context) {
        self.view.set_look(self.runner.round().level(), cx.options().look);
        if !self.runner.work_out_payouts() || !self.view.effects.are_over(cx.now) {
            cx.animate();
        }
        self.view.detours.update(self.runner.round());
    }

    pub(crate) fn scene(&self, cx: &Context) -> Scene<'_> {
        let round = self.runner.round();
        let mut pose =
            Pose { progress: self.runner.progress(), time: self.last_advance, ..Pose::at_rest(round) };
        for snake in 0..round.rules().snakes() {
            pose.facing[snake] = self.runner.facing(snake);
        }
        let scene = self.view.scene(round, pose, cx.now, cx.options().reduced_motion);
        Scene { confirmed_round: self.runner.confirmed_round(), may_rotate: cx.is_touch, ..scene }
    }

    /// Steers a snake towards a side of the screen. Returns whether the turn was taken.
    pub(crate) fn steer(&mut self, snake: usize, on_screen: Heading, cx: &Context) -> bool {
        self.runner.turn(snake, self.heading_in_rules(on_screen, cx))
    }

    /// The heading that points this way on the screen, where the level may be rotated.
    pub(crate) fn heading_in_rules(&self, on_screen: Heading, cx: &Context) -> Heading {
        self.scene(cx).camera(ui::body(cx.bounds)).heading_in_rules(on_screen)
    }

    fn play_sounds(&self, before: KnownScores, cx: &mut Context) {
        let round = self.runner.round();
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
    }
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

/// The autopilot playing for show, in silence and already under way.
pub(crate) struct Demo(Session);

impl Demo {
    pub(crate) fn new(level: &Level, seed: u64, head_start: u64, look: Look) -> Self {
        let mut session = Session::new(Round::classic(level, seed), level.speed(), Pilot::Autopilot, look);
        session.is_silent = true;
        while session.round().tick() < head_start && !session.runner.is_over() {
            session.runner.step_now();
        }
        Self(session)
    }

    /// Returns whether the game goes on. It stands still without the focus, and under reduced motion.
    pub(crate) fn update(&mut self, cx: &mut Context) -> bool {
        self.0.update(cx);
        if !cx.focused || cx.options().reduced_motion {
            return true;
        }
        cx.animate();
        self.0.advance(cx) != Status::Over
    }

    pub(crate) fn scene(&self, cx: &Context) -> Scene<'_> {
        self.0.scene(cx)
    }
}

/// Whether a key pauses a round, unless someone steers with it.
pub(crate) fn is_pause_key(key: Key) -> bool {
    matches!(key, Key::Escape | Key::Space | Key::Enter | Key::Char('p'))
}

/// Sounds each number of a countdown, and asks for the frame that shows the next. Returns whether it is over.
pub(crate) fn count_down(countdown: &mut Countdown, cx: &mut Context) -> bool {
    if let Some(number) = countdown.update(cx.now) {
        cx.sound(if number == 0 { Sound::Go } else { Sound::Count });
    }
    cx.wake_at(countdown.next_change());
    countdown.number() == 0
}

/// A level's speed, slowed as the player's options ask.
pub(crate) fn assisted(speed: Speed, cx: &Context) -> Speed {
    crate::runner::slowed(speed, cx.options().speed_percent)
}
