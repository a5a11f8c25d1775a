//! The effects of versus: a crashed snake falls apart, and rings close in on one that comes back.

use std::time::Duration;

use super::known_scores::KnownScores;
use super::particles::{age, burst};
use super::players;
use super::space::{self, Space};
use super::theme::Theme;
use crate::gfx::{Camera, Color, Frame, Rect, Size, Style};
use crate::grid::{Cell, Heading};
use crate::snake::{Event, MAX_SNAKES, Round};

const WRECK_TIME: Duration = Duration::from_millis(900);
const RETURN_TIME: Duration = Duration::from_millis(1200);

#[derive(Clone, Debug, Default)]
pub(super) struct VersusEffects([SnakeHistory; MAX_SNAKES]);

#[derive(Clone, Debug, Default)]
struct SnakeHistory {
    /// The cells that it last covered, head first. The round forgets them when it crashes.
    body: Vec<Cell>,
    wreck: Option<Wreck>,
    returned: Option<Duration>,
}

#[derive(Clone, Copy, Debug)]
struct Wreck {
    time: Duration,
    at: Cell,
    points_lost: Option<u64>,
}

impl VersusEffects {
    /// Starts the effects of the last tick, given the scores before it.
    pub(super) fn watch(&mut self, now: Duration, before: KnownScores, round: &Round) {
        for event in round.events() {
            match *event {
                Event::Crashed { snake, at, .. } => {
                    let points_lost = before.change(round, snake).filter(|&points| points > 0);
                    self.0[snake].wreck = Some(Wreck { time: now, at, points_lost });
                }
                Event::Returned { snake, .. } => {
                    self.0[snake].wreck = None;
                    self.0[snake].returned = Some(now);
                }
                _ => {}
            }
        }
        for snake in round.snakes().filter(|snake| snake.is_on_field()) {
            let body = &mut self.0[snake.index()].body;
            body.clear();
            body.extend(snake.body());
        }
    }

    pub(super) fn are_over(&self, now: Duration) -> bool {
        self.0.iter().all(|snake| {
            snake.wreck.is_none_or(|wreck| now >= wreck.time + WRECK_TIME)
                && snake.returned.is_none_or(|time| now >= time + RETURN_TIME)
        })
    }

    /// Draws each crashed body as shrinking pieces, which cannot be mistaken for a snake that is in the way.
    pub(super) fn draw_wrecks(&self, frame: &mut Frame, camera: &Camera, theme: Theme, now: Duration) {
        for (snake, history) in self.0.iter().enumerate() {
            let Some(age) = history.wreck.and_then(|wreck| age(wreck.time, WRECK_TIME, now)) else {
                continue;
            };
            let side = (camera.cell() as f32 * 0.5 * (1.0 - age)).ceil() as i32;
            for &cell in &history.body {
                for piece in camera.places(camera.square(cell).centred(Size::new(side, side))) {
                    frame.fill_rounded(piece.inset(-1, -1), Color::INK);
                    frame.fill(piece, players::color(theme, snake));
                }
            }
        }
    }

    /// Draws what goes over the snakes: the burst of a crash, and the rings of a return.
    pub(super) fn draw_over(
        &self,
        frame: &mut Frame,
        camera: &Camera,
        theme: Theme,
        round: &Round,
        now: Duration,
        reduced_motion: bool,
    ) {
        for (snake, history) in round.snakes().zip(&self.0) {
            let color = players::color(theme, snake.index());
            if let Some(wreck) = history.wreck
                && let Some(age) = age(wreck.time, WRECK_TIME, now)
                && !reduced_motion
            {
                burst(frame, camera, wreck.at, None, age * 2.0, [color, Color::RED]);
            }
            if let Some(age) = history.returned.and_then(|time| age(time, RETURN_TIME, now))
                && snake.is_on_field()
            {
                let closed = if reduced_motion { 1.0 } else { (age * 3.0).min(1.0) };
                for head in camera.places(camera.square(snake.head())) {
                    draw_rings(frame, camera.viewport(), head, closed, theme, snake.index());
                }
            }
        }
    }

    /// Draws what each recent crash has cost, where there is `space` for it.
    pub(super) fn draw_losses(&self, frame: &mut Frame, camera: &Camera, space: &mut Space, now: Duration) {
        let wrecks = self.0.iter().filter_map(|history| history.wreck);
        for wreck in wrecks.filter(|wreck| age(wreck.time, WRECK_TIME, now).is_some()) {
            let Some(points) = wreck.points_lost else { continue };
            let (style, text) = (Style::bold(Color::PINK).centred(), format_args!("-{points}"));
            let size = Size::new(style.width(text) + 6, style.height() + 4);
            for square in camera.places(camera.square(wreck.at)) {
                if let Some(place) = space.claim(Heading::ALL.map(|side| space::beside(square, side, size))) {
                    frame.fill_rounded(place, Color::INK);
                    frame.label(place, style, text);
                }
            }
        }
    }
}

/// Draws frames round a head, with the snake's badge on top. `closed` goes from 0, far away, to 1, tight.
fn draw_rings(frame: &mut Frame, field: Rect, head: Rect, closed: f32, theme: Theme, snake: usize) {
    let (tight, spread) = (head.w.max(12) + 4, (90.0 * (1.0 - closed).powi(2)) as i32);
    let color = players::color(theme, snake);
    for margin in [tight, tight + spread, tight + 2 * spread] {
        let ring = head.inset(-margin, -margin);
        let colors = [Color::INK, color, color, Color::WHITE, Color::INK];
        for (depth, color) in (0..).zip(colors) {
            frame.outline(ring.inset(depth, depth), color);
        }
    }
    let badge = Rect::around(head.centre().moved(0, -head.h / 2 - tight), Size::new(15, 15));
    players::draw_badge(frame, badge.kept_within(field).centre(), theme, snake);
}
