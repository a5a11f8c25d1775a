//! Draws a snake part of the way through a move.

use std::time::Duration;

use super::theme::{Art, Face, Part, Skin};
use crate::gfx::{Camera, Frame, Point, Rect};
use crate::grid::Heading;
use crate::snake::{End, MAX_SNAKES, Round, Segment, Snake};

/// What the rules do not know about how the snakes look at this moment.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pose {
    /// How far the snakes have slid from where they were before the last move, from 0 to 1.
    pub(crate) progress: f32,
    /// The way that each snake's head points.
    pub(crate) facing: [Heading; MAX_SNAKES],
    /// The time that blinking and the tongue go by.
    pub(crate) time: Duration,
}

impl Pose {
    pub(crate) fn at_rest(round: &Round) -> Self {
        let mut facing = [Heading::Right; MAX_SNAKES];
        for snake in round.snakes() {
            facing[snake.index()] = snake.heading();
        }
        Self { progress: 1.0, facing, time: Duration::ZERO }
    }

    /// The pose at a position in a replay, counted in moves: 2.5 is half way through the third.
    pub(crate) fn at(position: f64, round: &Round, time: Duration) -> Self {
        Self { progress: (position - round.tick() as f64 + 1.0) as f32, time, ..Self::at_rest(round) }
    }

    /// Which of the sheet's columns shows this much of the move.
    fn phase(self, round: &Round, art: Art) -> i32 {
        let progress = if round.tick() == 0 || round.end().is_some() { 1.0 } else { self.progress };
        ((progress * art.side() as f32) as i32).clamp(0, art.side() - 1)
    }

    /// How many pixels a head has still to go to its cell.
    fn lag(self, round: &Round, art: Art) -> i32 {
        (art.side() - 1 - self.phase(round, art)) * art.scale
    }

    /// The offset from a head's cell to where the head is drawn.
    fn head_offset(self, round: &Round, snake: usize, camera: &Camera, art: Art) -> Point {
        let step = camera.heading_on_screen(last_step(round.snake(snake)));
        Point::default().along(step.offset(), -self.lag(round, art))
    }

    /// The offset from a head's cell to the point that a scrolling camera looks at. The camera pans through a warp
    /// whose far side is in view, and cuts to any other, since all that lies between would only flicker past.
    pub(super) fn camera_offset(self, round: &Round, snake: usize, camera: &Camera, art: Art) -> Point {
        let head = round.snake(snake).head();
        let neck = round.terrain().behind(head, last_step(round.snake(snake)));
        let (back, view) =
            (camera.offset_on_screen(camera.torus().displacement(head, neck)), camera.viewport());
        if back.x.abs() > view.w / 2 || back.y.abs() > view.h / 2 {
            return self.head_offset(round, snake, camera, art);
        }
        let lag = self.lag(round, art);
        Point::new(back.x * lag / camera.cell(), back.y * lag / camera.cell())
    }

    /// The centre of the second segment of a snake, in the world. It follows the head round bends and through warps.
    pub(super) fn neck_centre(self, round: &Round, snake: usize, camera: &Camera, art: Art) -> Point {
        let snake = round.snake(snake);
        let neck = round.terrain().behind(snake.head(), last_step(snake));
        let entered = snake.segment_at(neck).map_or(last_step(snake), |segment| segment.entered);
        let (cell, lag) = match self.lag(round, art) {
            lag if 2 * lag > camera.cell() => (round.terrain().behind(neck, entered), lag - camera.cell()),
            lag => (neck, lag),
        };
        camera.square(cell).centre().along(camera.heading_on_screen(entered).offset(), -lag)
    }
}

/// Draws one snake of a round. The cost depends on the cells in view, not on the snake's length.
pub(crate) fn draw(frame: &mut Frame, camera: &Camera, skin: &Skin, round: &Round, index: usize, pose: Pose) {
    let (Some(art), snake) = (Art::for_cell(camera.cell()), round.snake(index)) else { return };
    let (phase, side) = (pose.phase(round, art), camera.cell());
    let (step, lag, tail) = (last_step(snake), pose.lag(round, art), snake.tail());
    let neck = round.terrain().behind(snake.head(), step);
    let on_screen = |heading| camera.heading_on_screen(heading);
    let mut view = frame.clipped(camera.viewport());

    if let Some((cell, Segment { entered, left: Some(left) })) = snake.vacated() {
        let tip = skin.tube(Part::Tip, on_screen(entered), on_screen(left), phase);
        view.blit_wrapped(camera, tip, camera.square(cell).corner(), art.scale);
    }
    let tail_phase = if snake.vacated().is_some() { phase } else { art.side() - 1 };
    for (cell, square) in camera.cells() {
        let Some(Segment { entered, left }) = snake.segment_at(cell) else { continue };
        let (part, phase) = if cell == tail { (Part::Tail, tail_phase) } else { (Part::Body, phase) };
        // The body stops under the head, which may be over either of the first two cells.
        let shown = match left {
            None => rear(square, on_screen(step), side / 2 - lag),
            Some(_) if cell == neck => rear(square, on_screen(step), side * 7 / 4 - lag),
            Some(_) => square,
        };
        let tube = skin.tube(part, on_screen(entered), on_screen(left.unwrap_or(entered)), phase);
        view.clipped(shown).blit(tube, square.corner(), art.scale);
    }

    // Each snake blinks and flicks its tongue at its own moments.
    let time = pose.time.as_millis() + 600 * index as u128;
    let (face, facing) = (face(round, snake, pose, time), on_screen(pose.facing[index]));
    let offset = pose.head_offset(round, index, camera, art);
    if camera.torus().step(neck, step) != snake.head() {
        // A head that is going through a warp shows partly on each side of it.
        for (cell, offset) in [(neck, offset.along(on_screen(step).offset(), side)), (snake.head(), offset)] {
            for square in camera.places(camera.square(cell)) {
                view.clipped(square).blit(skin.face(face, facing), square.corner() + offset, art.scale);
            }
        }
        return;
    }
    let head = camera.square(snake.head()).corner() + offset;
    if face == Face::Awake && !pose.time.is_zero() && time % 1900 >= 1650 {
        view.blit_wrapped(
            camera,
            skin.face(Face::Tongue, facing),
            head.along(facing.offset(), side),
            art.scale,
        );
    }
    view.blit_wrapped(camera, skin.face(face, facing), head, art.scale);
}

/// The heading by which the head came into its cell. After a crash it may face another way.
fn last_step(snake: Snake) -> Heading {
    snake.segment_at(snake.head()).map_or(snake.heading(), |segment| segment.entered)
}

fn face(round: &Round, snake: Snake, pose: Pose, milliseconds: u128) -> Face {
    let ahead = round.terrain().ahead(snake.head(), pose.facing[snake.index()]);
    let is_swallowing = round.tick() > 0 && snake.vacated().is_none() && pose.progress < 0.7;
    match round.end() {
        Some(End::Full) => Face::Blinking,
        Some(end) if end.is_crash() => Face::Dead,
        Some(_) => Face::Awake,
        None if is_swallowing || round.eggs().iter().any(|egg| egg.at() == ahead) => Face::Gaping,
        None if milliseconds % 3700 >= 3550 => Face::Blinking,
        None => Face::Awake,
    }
}

/// The first `length` pixels of `square` that something going towards `heading` passes.
pub(super) fn rear(mut square: Rect, heading: Heading, length: i32) -> Rect {
    let length = length.clamp(0, square.w);
    match heading {
        Heading::Right => square.cut_left(length),
        Heading::Left => square.cut_right(length),
        Heading::Down => square.cut_top(length),
        Heading::Up => square.cut_bottom(length),
    }
}
