//! Brief effects for meals, crashes and records.

use std::f32::consts::TAU;
use std::time::Duration;

use arrayvec::ArrayVec;

use super::eggs::Shell;
use super::features::GateOpenings;
use super::grade::Grade;
use super::known_scores::KnownScores;
use super::particles::{age, burst, fraction};
use super::space::{self, Space};
use super::versus_effects::VersusEffects;
use crate::gfx::{Camera, Color, Frame, Point, Rect, Size, Style};
use crate::grid::Cell;
use crate::grid::Heading::{self, Down, Left, Right, Up};
use crate::snake::{Egg, End, Event, Mode, Playback, Round};

const MEAL_TIME: Duration = Duration::from_millis(800);
/// How many pixels the points of a meal rise.
const RISE: i32 = 8;
const CRASH_TIME: Duration = Duration::from_millis(450);
pub(crate) const CONFETTI_TIME: Duration = Duration::from_millis(2600);

#[derive(Clone, Copy, Debug)]
struct MealEffect {
    egg: Egg,
    /// The way that the snake was going.
    heading: Heading,
    /// What it paid and how good that is, unless the score was still being worked out.
    paid: Option<(u64, Grade)>,
    tick: u64,
    time: Duration,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Effects {
    meals: ArrayVec<MealEffect, 6>,
    /// When the only snake crashed.
    crash: Option<Duration>,
    pub(super) versus: VersusEffects,
    pub(super) gates: GateOpenings,
}

impl Effects {
    /// Starts the effects of the last tick, given the scores `before` it.
    pub(crate) fn watch(&mut self, now: Duration, before: KnownScores, round: &Round) {
        if round.rules().mode() == Mode::Versus {
            self.versus.watch(now, before, round);
        } else if round.end().is_some_and(End::is_crash) {
            self.crash = Some(now);
        }
        self.gates.watch(now, round);
        for event in round.events() {
            let Event::Ate { snake, egg, .. } = *event else { continue };
            if self.meals.is_full() {
                self.meals.remove(0);
            }
            let paid = before
                .change(round, snake)
                .map(|points| (points, Grade::of_points(points, round.batch_size())));
            let heading = round.snake(snake).heading();
            self.meals.push(MealEffect { egg, heading, paid, tick: round.tick(), time: now });
        }
    }

    /// Makes the moves of a replay that have begun by `position`, and starts their effects. `on_tick` gets the
    /// round after each, and the scores before it.
    pub(crate) fn play_to(
        &mut self,
        playback: &mut Playback,
        position: f64,
        now: Duration,
        mut on_tick: impl FnMut(&Round, KnownScores),
    ) {
        while (playback.round().tick() as f64) < position {
            let before = KnownScores::of(playback.round());
            if !playback.advance() {
                break;
            }
            self.watch(now, before, playback.round());
            on_tick(playback.round(), before);
        }
    }

    pub(crate) fn are_over(&self, now: Duration) -> bool {
        self.meals.last().is_none_or(|meal| now >= meal.time + MEAL_TIME)
            && self.crash.is_none_or(|time| now >= time + CRASH_TIME)
            && self.versus.are_over(now)
            && self.gates.are_over(now)
    }

    /// The offset by which the field shakes after a crash.
    pub(super) fn shake(&self, now: Duration) -> Point {
        let Some(age) = self.crash.and_then(|time| age(time, CRASH_TIME, now)) else {
            return Point::default();
        };
        Point::new(((age * 3.0 * TAU).sin() * 4.0 * (1.0 - age)) as i32, 0)
    }

    /// Draws each egg that a head is sliding on to, which the rules count as eaten already.
    pub(super) fn draw_eggs_being_eaten(
        &self,
        frame: &mut Frame,
        camera: &Camera,
        round: &Round,
        progress: f32,
    ) {
        if progress >= 0.7 || round.end().is_some() {
            return;
        }
        for meal in self.meals.iter().filter(|meal| meal.tick == round.tick()) {
            camera
                .places(camera.square(meal.egg.at()))
                .for_each(|at| Shell::Plain.draw(frame, at, meal.egg.value()));
        }
    }

    pub(super) fn draw_debris(&self, frame: &mut Frame, camera: &Camera, round: &Round, now: Duration) {
        for (meal, age) in self.recent_meals(now) {
            let (cell, grade) = (meal.egg.at(), meal.paid.map_or(Grade::Middle, |(_, grade)| grade));
            // The shell of a poor meal hardly scatters, and a good meal adds a ring of stars.
            let age_of_shell = if grade == Grade::Low { age * 4.0 - 0.15 } else { age * 2.0 - 0.15 };
            burst(frame, camera, cell, None, age_of_shell, [grade.color(), Color::WHITE]);
            if grade >= Grade::High {
                draw_star_ring(frame, camera, cell, age, grade);
            }
        }
        if let Some(age) = self.crash.and_then(|time| age(time, CRASH_TIME, now)) {
            let snake = round.snake(0);
            burst(frame, camera, snake.head(), Some(snake.heading()), age, [Color::GOLD, Color::RED]);
        }
    }

    /// Draws the points of recent meals and crashes, where there is `space` for them. A better meal's are larger and
    /// brighter. They rise, unless `reduced_motion` is set.
    pub(super) fn draw_points(
        &self,
        frame: &mut Frame,
        camera: &Camera,
        space: &mut Space,
        now: Duration,
        reduced_motion: bool,
    ) {
        self.versus.draw_losses(frame, camera, space, now);
        for (meal, age) in self.recent_meals(now) {
            let Some((points, grade)) = meal.paid else { continue };
            let scale = 1 + camera.cell() / 40 + i32::from(grade == Grade::Top && camera.cell() >= 12);
            let style =
                if grade == Grade::Low { Style::plain(Color::MIST) } else { Style::bold(grade.color()) }
                    .times(scale);
            let size = Size::new(style.width(format_args!("+{points}")) + 4, style.height() + 4);
            let risen = if reduced_motion { RISE } else { (age.sqrt() * RISE as f32) as i32 };
            // The sides that the snake has not gone to come first.
            let sides = match camera.heading_on_screen(meal.heading) {
                Left | Right => [Up, Down, Left, Right],
                Up | Down => [Right, Left, Up, Down],
            };
            for square in camera.places(camera.square(meal.egg.at())) {
                let places = sides.map(|side| space::beside(square, side, Size::new(size.w, size.h + RISE)));
                let Some(place) = space.claim(places) else { continue };
                let area = Rect::at(place.corner().moved(0, RISE - risen), size);
                frame.fill_rounded(area, Color::INK);
                frame.text(area.corner().moved(2, 2), style, format_args!("+{points}"));
            }
        }
    }

    fn recent_meals(&self, now: Duration) -> impl Iterator<Item = (&MealEffect, f32)> {
        self.meals.iter().filter_map(move |meal| Some((meal, age(meal.time, MEAL_TIME, now)?)))
    }
}

/// Draws stars flying out of a cell. The top grade has more of them, and they fly farther.
fn draw_star_ring(frame: &mut Frame, camera: &Camera, cell: Cell, age: f32, grade: Grade) {
    let (stars, cells) = if grade == Grade::Top { (10, 2.4) } else { (5, 1.5) };
    let (reach, arm) =
        (camera.cell().clamp(12, 32) as f32 * cells * age.sqrt(), (4.0 * (1.0 - age)).ceil() as i32);
    for star in 0..stars {
        let (dy, dx) = ((star as f32 + age) / stars as f32 * TAU).sin_cos();
        let centre = camera.square(cell).centre().moved((dx * reach) as i32, (dy * reach) as i32);
        for place in camera.places(Rect::around(centre, Size::new(2 * arm + 1, 2 * arm + 1))) {
            for (margin, color) in [(1, Color::INK), (0, grade.color())] {
                for bar in [place.inset(arm, 0), place.inset(0, arm), place.inset(arm - 1, arm - 1)] {
                    frame.fill(bar.inset(-margin, -margin), color);
                }
            }
        }
    }
}

/// Draws confetti falling through `area`, for [`CONFETTI_TIME`] from `start`.
pub(crate) fn confetti(frame: &mut Frame, area: Rect, start: Duration, now: Duration) {
    let Some(age) = age(start, CONFETTI_TIME, now) else { return };
    let colors = [Color::GOLD, Color::PINK, Color::TEAL, Color::LIME, Color::WHITE];
    for (piece, color) in (0..120).zip(colors.into_iter().cycle()) {
        let [across, delay, pace] = [0, 1, 2].map(|property| fraction(piece * 3 + property + 1));
        let fallen = (age * (1.7 + pace) - delay * 0.7) * area.h as f32;
        let sway = ((age * 4.0 + pace) * TAU).sin();
        let corner = area.corner().moved((across * area.w as f32 + sway * 6.0) as i32, fallen as i32);
        frame.clipped(area).fill(Rect::at(corner, Size::new(3, if sway > 0.0 { 2 } else { 4 })), color);
    }
}
