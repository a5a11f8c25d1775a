//! The pieces' sprites, and how they stand, hop and celebrate.

use std::sync::LazyLock;
use std::time::Duration;

use super::layout::{BoardLayout, SPRITE};
use super::shapes::ellipse;
use crate::board::{self, Move, Piece, Position, Side};
use crate::gfx::{Color, Frame, Point, Rect, Size, Sprite};

/// The rows of the sheet. A piece of any other name is the stone below them, in its side's colour.
const NAMES: [&str; 3] = ["hare", "hound", "fox"];
/// Standing pieces change only on this beat, so a still board needs few frames.
pub(super) const BEAT: Duration = Duration::from_millis(160);
const BEATS_BETWEEN_BLINKS: u128 = 29;

/// The columns of the sheet.
#[derive(Clone, Copy)]
pub(super) enum PiecePose {
    Sitting,
    Blinking,
    Leaping,
    Weeping,
}

/// Each row's poses, facing right and then left.
static SPRITES: LazyLock<Vec<[[Sprite; 2]; 4]>> = LazyLock::new(|| {
    let sheet = Sprite::embedded(include_bytes!("../../../../sprites/board-pieces.png"));
    let both_ways = |sprite: Sprite| [sprite.clone(), sprite.mirrored()];
    let rows = 0..NAMES.len() as i32;
    let animals = rows.map(|row| [0, 1, 2, 3].map(|pose| both_ways(sheet.square(SPRITE, pose, row))));
    let light = sheet.square(SPRITE, 0, NAMES.len() as i32);
    let darker = [(Color::WHITE, Color::MIST), (Color::CLOUD, Color::SLATE), (Color::MIST, Color::DUSK)];
    let stones = [light.recoloured(&darker), light].map(|stone| [(); 4].map(|()| both_ways(stone.clone())));
    animals.chain(stones).collect()
});

pub(super) fn sprite(piece: Piece, pose: PiecePose, faces_left: bool) -> &'static Sprite {
    let row = NAMES.iter().position(|&name| name == piece.name).unwrap_or(NAMES.len() + piece.side as usize);
    &SPRITES[row][pose as usize][usize::from(faces_left)]
}

/// What the pieces are doing besides standing on their points.
#[derive(Clone, Copy, Default)]
pub(super) struct Action {
    /// The move that led to the position, and how many thousandths of it are done.
    pub(super) hop: Option<(Move, i32)>,
    pub(super) held: Option<board::Point>,
    /// The time, for blinking and jumping for joy; `None` keeps them still.
    pub(super) clock: Option<Duration>,
}

struct Figure {
    sprite: &'static Sprite,
    ground: Point,
    /// How far it is off the ground, in the sprite's pixels.
    height: i32,
}

pub(super) fn draw(frame: &mut Frame, layout: BoardLayout, position: &Position, action: Action) {
    let mut figures: Vec<_> =
        position.pieces.iter().map(|&piece| figure(piece, layout, position, action)).collect();
    figures.sort_by_key(|figure| figure.ground.y);
    let scale = layout.scale;
    for &Figure { ground, height, .. } in &figures {
        let shadow = Size::new(26 - height / 2 * 2, 8 - height / 6 * 2).times(scale);
        ellipse(Rect::around(ground.moved(0, scale), shadow), |row| frame.dim(row, 5));
    }
    for Figure { sprite, ground, height } in figures {
        frame.blit(sprite, ground.moved(-SPRITE / 2 * scale, (3 - SPRITE - height) * scale), scale);
    }
}

fn figure(piece: Piece, layout: BoardLayout, position: &Position, action: Action) -> Figure {
    let (ground, faces_left) = (layout.ground(piece.at), faces_left(piece, position));
    if let Some((hop, done)) = action.hop.filter(|(hop, _)| hop.to() == piece.at) {
        let way = ground - layout.ground(hop.from());
        return Figure {
            sprite: sprite(piece, PiecePose::Leaping, if way.x == 0 { faces_left } else { way.x < 0 }),
            ground: ground.moved(way.x * (done - 1000) / 1000, way.y * (done - 1000) / 1000),
            height: 14 * 4 * done * (1000 - done) / 1_000_000,
        };
    }
    // Each piece is at a different phase, so that they do not all blink or jump together.
    let lag = u128::from(piece.at.x()) * 3 + u128::from(piece.at.y()) * 8;
    let beat = action.clock.map(|now| now.as_millis() / BEAT.as_millis() + lag);
    let winner: Option<Side> = position.outcome.filter(|_| action.hop.is_none()).and_then(|end| end.winner());
    let (pose, height) = match winner {
        Some(winner) if winner != piece.side => (PiecePose::Weeping, 0),
        Some(_) => match beat.map(|beat| beat % 5) {
            Some(0 | 2) => (PiecePose::Blinking, 3),
            Some(1) => (PiecePose::Blinking, 5),
            _ => (PiecePose::Sitting, 0),
        },
        None if action.held == Some(piece.at) => (PiecePose::Sitting, 3),
        None if beat.is_some_and(|beat| beat % BEATS_BETWEEN_BLINKS == 0) => (PiecePose::Blinking, 0),
        None => (PiecePose::Sitting, 0),
    };
    Figure { sprite: sprite(piece, pose, faces_left), ground, height }
}

/// A piece faces the other side's pieces.
fn faces_left(piece: Piece, position: &Position) -> bool {
    let others = position.pieces.iter().filter(|other| other.side != piece.side);
    others.map(|other| i32::from(other.at.x()) - i32::from(piece.at.x())).sum::<i32>() < 0
}
