//! The snake, part of the way through a move.

use std::time::Duration;

use crate::app::theme::{Art, Face, Part, Theme};
use crate::gfx::{Camera, Frame, Point, Rect};
use crate::grid::Heading;
use crate::snake::{End, Game, Segment};

/// What the rules don't know about how the snake looks just now.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pose {
    /// How far the snake has slid from where it was before the last move, from 0 to 1.
    pub(crate) progress: f32,
    pub(crate) facing: Heading,
    /// For blinking and the tongue.
    pub(crate) time: Duration,
}

impl Pose {
    pub(crate) fn at_rest(game: &Game) -> Self {
        Self { progress: 1.0, facing: game.heading(), time: Duration::ZERO }
    }

    /// In a replay, at a position counted in moves: 2.5 is half way through the third.
    pub(crate) fn at(position: f64, game: &Game, time: Duration) -> Self {
        Self { progress: (position - game.tick() as f64 + 1.0) as f32, facing: game.heading(), time }
    }

    fn phase(self, game: &Game, art: Art) -> i32 {
        let progress = if game.tick() == 0 || game.end().is_some() { 1.0 } else { self.progress };
        ((progress * art.side() as f32) as i32).clamp(0, art.side() - 1)
    }

    /// How many pixels the head has still to go to its cell.
    fn lag(self, game: &Game, art: Art) -> i32 {
        (art.side() - 1 - self.phase(game, art)) * art.scale
    }

    /// From the head's cell to where the head shows.
    pub(crate) fn head_offset(self, game: &Game, art: Art) -> Point {
        Point::default().along(last_step(game).offset(), -self.lag(game, art))
    }
}

/// The cost follows the cells in view, not the snake's length.
pub(crate) fn draw(frame: &mut Frame, camera: &Camera, art: Art, theme: Theme, game: &Game, pose: Pose) {
    let (skin, phase, side) = (theme.skin(art), pose.phase(game, art), camera.cell());
    let (step, lag, tail) = (last_step(game), pose.lag(game, art), game.tail());
    let neck = camera.torus().step(game.head(), step.opposite());
    let mut view = frame.clipped(camera.viewport());

    if let Some((cell, Segment { entered, left: Some(left) })) = game.vacated() {
        view.blit_wrapped(
            camera,
            skin.tube(Part::Tip, entered, left, phase),
            camera.square(cell).corner(),
            art.scale,
        );
    }
    let tail_phase = if game.vacated().is_some() { phase } else { art.side() - 1 };
    for (cell, square) in camera.cells() {
        let Some(Segment { entered, left }) = game.segment_at(cell) else { continue };
        let (part, phase) = if cell == tail { (Part::Tail, tail_phase) } else { (Part::Body, phase) };
        // The body stops under the head, which may be over either of the first two cells.
        let shown = match left {
            None => rear(square, step, side / 2 - lag),
            Some(_) if cell == neck => rear(square, step, side * 7 / 4 - lag),
            Some(_) => square,
        };
        let tube = skin.tube(part, entered, left.unwrap_or(entered), phase);
        view.clipped(shown).blit(tube, square.corner(), art.scale);
    }

    let (face, head) = (face(game, pose), camera.square(game.head()).corner() + pose.head_offset(game, art));
    if face == Face::Awake && pose.time.as_millis() % 1900 >= 1650 {
        let snout = head.along(pose.facing.offset(), side);
        view.blit_wrapped(camera, skin.face(Face::Tongue, pose.facing), snout, art.scale);
    }
    view.blit_wrapped(camera, skin.face(face, pose.facing), head, art.scale);
}

/// The heading by which the head came into its cell. After a crash it may face another way.
fn last_step(game: &Game) -> Heading {
    game.segment_at(game.head()).map_or(game.heading(), |segment| segment.entered)
}

fn face(game: &Game, pose: Pose) -> Face {
    let ahead = game.level().torus().step(game.head(), pose.facing);
    let is_swallowing = game.tick() > 0 && game.vacated().is_none() && pose.progress < 0.7;
    match game.end() {
        Some(End::Full) => Face::Blinking,
        Some(_) => Face::Dead,
        None if is_swallowing || game.eggs().iter().any(|egg| egg.at() == ahead) => Face::Gaping,
        None if pose.time.as_millis() % 3700 >= 3550 => Face::Blinking,
        None => Face::Awake,
    }
}

/// The first `length` pixels of `square` that something going towards `heading` passes.
fn rear(mut square: Rect, heading: Heading, length: i32) -> Rect {
    let length = length.clamp(0, square.w);
    match heading {
        Heading::Right => square.cut_left(length),
        Heading::Left => square.cut_right(length),
        Heading::Down => square.cut_top(length),
        Heading::Up => square.cut_bottom(length),
    }
}
