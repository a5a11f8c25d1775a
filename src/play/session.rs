//! A round in the window: a playthrough, with the effects and sounds of what happens in it.

use std::time::Duration;

use super::sounds;
use crate::audio::sound::Sound;
use crate::formats::options::Look;
use crate::grid::Heading;
use crate::level::{Level, Speed};
use crate::runner::{Backwards, Phase, Player, Playthrough, Poll, Runner};
use crate::snake::{Pilot, Replay, Round};
use crate::ui;
use crate::ui::Context;
use crate::ui::input::Key;
use crate::view::features;
use crate::view::field::Scene;
use crate::view::field_view::FieldView;
use crate::view::known_scores::KnownScores;
use crate::view::overlay::Detail;
use crate::view::snake::Pose;

/// How often a countdown that waits for a bot asks whether it has started.
const BOT_POLL: Duration = Duration::from_millis(50);

pub(crate) struct Session {
    pub(crate) play: Playthrough,
    pub(crate) view: FieldView,
    is_silent: bool,
    /// The last time at which the round was running. Animation goes by it, so that a paused snake holds still.
    last_advance: Duration,
}

impl Session {
    pub(crate) fn new(play: Playthrough, look: Look) -> Self {
        let view = FieldView::new(play.round().level(), look);
        Self { play, view, is_silent: false, last_advance: Duration::ZERO }
    }

    pub(crate) fn round(&self) -> &Round {
        self.play.round()
    }

    pub(crate) fn replay(&self) -> &Replay {
        self.play.runner().replay()
    }

    /// Counts down, and makes the moves that are due. Returns the last poll, which tells of a stall or of the end.
    pub(crate) fn advance(&mut self, cx: &mut Context) -> Poll {
        self.advance_with(cx, |_| ())
    }

    /// As [`advance`](Self::advance), and shows `on_tick` the round after each move.
    pub(crate) fn advance_with(&mut self, cx: &mut Context, mut on_tick: impl FnMut(&Round)) -> Poll {
        self.play.hold_slow_time(cx.is_slow_time_held);
        if let Some(number) = self.play.count_down(cx.now) {
            cx.sound(if number == 0 { Sound::Go } else { Sound::Count });
        }
        match self.play.phase() {
            Phase::Countdown(countdown) if countdown.number() == 0 => cx.wake_at(cx.now + BOT_POLL),
            Phase::Countdown(countdown) => cx.wake_at(countdown.next_change()),
            Phase::Running => {
                self.last_advance = cx.now;
                cx.animate();
            }
            _ => {}
        }
        loop {
            let before = KnownScores::of(self.play.runner().confirmed_round());
            match self.play.poll(cx.now) {
                Poll::Ticked => on_tick(self.play.round()),
                last => return last,
            }
            self.view.effects.watch(cx.now, before, self.play.round());
            if !self.is_silent {
                sounds::play_tick(self.round(), before, cx);
                cx.notify_all(self.play.take_notices());
            }
        }
    }

    /// Does the work of each frame that is not a move: follows the options, and works out what eggs pay.
    pub(crate) fn update(&mut self, cx: &mut Context) {
        self.view.set_look(self.play.round().level(), cx.options().look);
        if !self.play.catch_up() || !self.view.effects.are_over(cx.now) {
            cx.animate();
        }
        self.view.detours.update(self.play.round());
        keep_flowing(self.round().level(), cx);
    }

    pub(crate) fn scene(&self, cx: &Context) -> Scene<'_> {
        let (runner, round) = (self.play.runner(), self.round());
        // Practice starts in the middle of a run, where the snake would otherwise be drawn mid-move.
        let progress = if matches!(self.play.phase(), Phase::Ready) { 1.0 } else { runner.progress() };
        let mut pose = Pose { progress, time: self.last_advance, ..Pose::at_rest(round) };
        for snake in 0..round.rules().snakes() {
            pose.facing[snake] = runner.facing(snake);
        }
        Scene {
            confirmed_round: runner.confirmed_round(),
            ghost: self.play.visible_ghost(),
            may_rotate: cx.is_touch,
            detail: if self.play.is_under_way() { Detail::AtSpeed } else { Detail::Full },
            ..self.view.scene(round, pose, cx.now, cx.options().reduced_motion).with_breed(cx.options().snake)
        }
    }

    /// As [`Playthrough::steer`], towards a side of the screen, where the level may be rotated.
    pub(crate) fn steer(
        &mut self,
        snake: usize,
        on_screen: Heading,
        cx: &Context,
    ) -> Result<bool, Backwards> {
        let heading = self.scene(cx).camera(ui::body(cx.bounds)).heading_in_rules(on_screen);
        self.play.steer(snake, heading, cx.now)
    }
}

/// The autopilot playing for show, in silence and already under way.
pub(crate) struct Demo(Session);

impl Demo {
    pub(crate) fn new(level: &Level, seed: u64, head_start: u64, look: Look) -> Self {
        let (round, pilot) = (Round::classic(level, seed), Pilot::Autopilot);
        let (replay, player) = (Replay::for_round(&round, level.speed(), pilot), Player::of(pilot, &round));
        let mut runner = Runner::new(round, replay, vec![player]);
        while runner.round().tick() < head_start && !runner.is_over() {
            runner.step_now();
        }
        Self(Session { is_silent: true, ..Session::new(Playthrough::new(runner, Phase::Running), look) })
    }

    /// Returns whether the game goes on. It stands still without the focus, and under reduced motion.
    pub(crate) fn update(&mut self, cx: &mut Context) -> bool {
        self.0.update(cx);
        if !cx.focused || cx.options().reduced_motion {
            return true;
        }
        self.0.advance(cx) != Poll::Over
    }

    pub(crate) fn scene(&self, cx: &Context) -> Scene<'_> {
        self.0.scene(cx)
    }
}

/// Asks for the frames that keep a level's currents and warps moving while its snakes wait.
pub(crate) fn keep_flowing(level: &Level, cx: &mut Context) {
    if !level.terrain().is_plain() && cx.focused && !cx.options().reduced_motion {
        cx.wake_at(cx.now + features::FRAME_TIME);
    }
}

/// Whether a key pauses a round, unless someone steers with it.
pub(crate) fn is_pause_key(key: Key) -> bool {
    matches!(key, Key::Escape | Key::Space | Key::Enter | Key::Char('p'))
}

/// A level's speed, slowed as the player's options ask.
pub(crate) fn slowed_speed(speed: Speed, cx: &Context) -> Speed {
    crate::runner::slowed(speed, cx.options().speed_percent)
}
