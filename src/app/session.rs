//! A game of Snake running in real time, steered by a person or by the autopilot.

use std::time::Duration;

use super::Context;
use super::scheduler::{Due, Scheduler};
use super::sound::Sound;
use super::theme::Theme;
use super::views::effects::Effects;
use super::views::field::Scene;
use super::views::minimap;
use super::views::snake::Pose;
use crate::gfx::Sprite;
use crate::grid::Heading;
use crate::level::{Level, Speed};
use crate::snake::{Autopilot, End, Game, Pilot, Replay};
use crate::storage::options::Look;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Running,
    Stalled,
    Over,
}

/// What a moving picture of a game needs beside the game.
pub(crate) struct FieldView {
    pub(crate) effects: Effects,
    look: Look,
    theme: Theme,
    minimap: Sprite,
}

impl FieldView {
    pub(crate) fn new(level: &Level, look: Look) -> Self {
        let theme = Theme::of(level.theme(), look);
        Self { effects: Effects::default(), look, theme, minimap: minimap::minimap(level.obstacles(), theme) }
    }

    pub(crate) fn follow_options(&mut self, level: &Level, cx: &Context) {
        if self.look != cx.options().look {
            *self = Self::new(level, cx.options().look);
        }
    }

    pub(crate) fn scene<'a>(
        &'a self,
        game: &'a Game,
        pose: Pose,
        now: Duration,
        reduced_motion: bool,
    ) -> Scene<'a> {
        let pose = if reduced_motion { Pose { time: Duration::ZERO, ..pose } } else { pose };
        Scene {
            game,
            theme: self.theme,
            pose,
            effects: Some(&self.effects),
            minimap: Some(&self.minimap),
            now,
            reduced_motion,
            shows_points: true,
        }
    }
}

pub(crate) struct Session {
    pub(crate) game: Game,
    pub(crate) replay: Replay,
    pub(crate) scenery: FieldView,
    pub(crate) scheduler: Scheduler,
    pub(crate) is_silent: bool,
    autopilot: Option<Autopilot>,
    /// The time of the last `advance`: a paused snake holds still.
    lived: Duration,
}

impl Session {
    pub(crate) fn new(level: &Level, seed: u64, speed: Speed, pilot: Pilot, look: Look) -> Self {
        Self {
            game: Game::new(level, seed),
            replay: Replay::new(level, seed, speed, pilot),
            scenery: FieldView::new(level, look),
            scheduler: Scheduler::new(speed, level.heading()),
            is_silent: false,
            autopilot: (pilot == Pilot::Autopilot).then(|| Autopilot::new(level)),
            lived: Duration::ZERO,
        }
    }

    pub(crate) fn turn(&mut self, to: Heading) -> bool {
        self.autopilot.is_none() && self.scheduler.turn(to, |heading| self.game.is_fatal(heading))
    }

    /// Makes the moves that are due.
    pub(crate) fn advance(&mut self, cx: &mut Context) -> Status {
        self.lived = cx.now;
        while !self.is_over() {
            let is_person = self.autopilot.is_none();
            match self.scheduler.poll(cx.now, |heading| is_person && self.game.is_fatal(heading)) {
                Due::Nothing => return Status::Running,
                Due::Stalled if is_person => return Status::Stalled,
                Due::Stalled => self.scheduler.run(cx.now),
                Due::Move(heading) => self.step(heading, cx),
            }
        }
        Status::Over
    }

    /// Works on what the eggs pay, for part of a frame.
    pub(crate) fn search(&mut self, cx: &mut Context) {
        if !self.game.search(Game::SEARCH_PER_FRAME) {
            cx.animate();
        }
    }

    pub(crate) fn scene(&self, cx: &Context) -> Scene<'_> {
        let is_steered = self.autopilot.is_none() && !self.is_over();
        let facing = if is_steered { self.scheduler.facing() } else { self.game.heading() };
        let pose = Pose { progress: self.scheduler.progress(), facing, time: self.lived };
        self.scenery.scene(&self.game, pose, cx.now, cx.options().reduced_motion)
    }

    /// Lets the autopilot make some moves at once, unrecorded.
    fn skip(&mut self, moves: u64) {
        if let Some(autopilot) = &mut self.autopilot {
            autopilot.play(&mut self.game, moves, |_| ());
        }
    }

    fn is_over(&self) -> bool {
        self.game.end().is_some() || self.autopilot.as_ref().is_some_and(|pilot| pilot.is_stuck(&self.game))
    }

    fn step(&mut self, queued: Heading, cx: &mut Context) {
        let heading = self.autopilot.as_mut().map_or(queued, |autopilot| autopilot.choose(&self.game));
        let (before, was_full, was_last_egg) =
            (self.game.known_score(), self.replay.is_full(), self.game.eggs().len() == 1);
        self.replay.record(heading);
        let step = self.game.step(heading);
        let points = self.scenery.effects.watch(cx.now, before, step, &self.game);
        if self.is_silent {
            return;
        }
        if self.replay.is_full() && !was_full {
            cx.notify("The replay holds ten million moves, and stops here. The game goes on.");
        }
        let (eggs, score) = (u64::from(self.game.level().eggs()), self.game.known_score().0);
        let reaches_target =
            self.game.level().target().is_some_and(|target| before.0 < target && target <= score);
        match (step.end(), step.eaten()) {
            (Some(End::Full), _) => cx.sound(Sound::Win),
            (Some(_), _) => cx.sound(Sound::Crash),
            (None, None) => {}
            (None, Some(_)) if reaches_target => cx.sound(Sound::Cleared),
            (None, Some(_)) if was_last_egg && eggs > 1 => cx.sound(Sound::Batch),
            (None, Some(_)) => cx.sound(Sound::Eat { pitch: (points.unwrap_or(0) * 7 / (eggs * 100)) as u8 }),
        }
    }
}

/// The autopilot playing for show: silent, unrecorded, and already under way.
pub(crate) struct Demo(Session);

impl Demo {
    pub(crate) fn new(level: &Level, seed: u64, head_start: u64, look: Look) -> Self {
        let mut session = Session::new(level, seed, level.speed(), Pilot::Autopilot, look);
        session.is_silent = true;
        session.skip(head_start);
        Self(session)
    }

    /// Returns whether the game goes on. It rests while nobody is looking, and under reduced motion.
    pub(crate) fn update(&mut self, cx: &mut Context) -> bool {
        self.0.scenery.follow_options(self.0.game.level(), cx);
        self.0.search(cx);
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

/// A level's speed, with the player's assist.
pub(crate) fn assisted(speed: Speed, cx: &Context) -> Speed {
    let thousandths = speed.thousandths() * u32::from(cx.options().speed_percent) / 100;
    Speed::from_thousandths(thousandths).unwrap_or(Speed::SLOWEST)
}
