//! The sprites of pieces and of the ladder's opponents.

use std::sync::LazyLock;

use super::layout::SPRITE;
use crate::board::{About, Opponent, Piece, Side};
use crate::formats::piece_sheet::POSES;
use crate::gfx::{Color, Point, Size, Sprite};

/// The rows of the built-in sheet. The row below them holds the plain stone.
const ANIMALS: [&str; 3] = ["hare", "hound", "fox"];

static BUILT_IN: LazyLock<Sprite> =
    LazyLock::new(|| Sprite::embedded(include_bytes!("../../../sprites/board-pieces.png")));

/// The columns of a sheet.
#[derive(Clone, Copy)]
pub(super) enum PiecePose {
    Sitting,
    Blinking,
    Leaping,
    Weeping,
}

/// Each pose, facing right and then left.
type Poses = [[Sprite; 2]; POSES];

/// The sprites for one game's pieces, all at one size.
pub(super) struct PieceSprites {
    own: Vec<(&'static str, Side, Poses)>,
    animals: [Poses; ANIMALS.len()],
    stones: [Poses; 2],
}

impl PieceSprites {
    /// The game's own sheets must have passed [`check_sheet`].
    pub(super) fn new(about: &About, size: i32) -> Self {
        let poses = |square: &dyn Fn(i32) -> Sprite| -> Poses {
            std::array::from_fn(|pose| {
                let sprite = resized(&square(pose as i32), size);
                [sprite.clone(), sprite.mirrored()]
            })
        };
        let own_poses = |png| {
            let sheet = Sprite::embedded(png);
            let Size { w, h } = sheet.size();
            poses(&|pose| sheet.square(h, pose % (w / h), 0))
        };
        let light = BUILT_IN.square(SPRITE, 0, ANIMALS.len() as i32);
        let darker = [(Color::WHITE, Color::MIST), (Color::CLOUD, Color::SLATE), (Color::MIST, Color::DUSK)];
        Self {
            own: about.sprites.iter().map(|sheet| (sheet.piece, sheet.side, own_poses(sheet.png))).collect(),
            animals: std::array::from_fn(|row| poses(&|pose| BUILT_IN.square(SPRITE, pose, row as i32))),
            stones: [light.recoloured(&darker), light].map(|stone| poses(&|_| stone.clone())),
        }
    }

    pub(super) fn get(&self, piece: Piece, pose: PiecePose, faces_left: bool) -> &Sprite {
        let own = self.own.iter().find(|own| (own.0, own.1) == (piece.name, piece.side)).map(|own| &own.2);
        let animal = ANIMALS.iter().position(|&name| name == piece.name).map(|row| &self.animals[row]);
        &own.or(animal).unwrap_or(&self.stones[piece.side as usize])[pose as usize][usize::from(faces_left)]
    }
}

/// Scales a square sprite by nearest neighbour, and makes each pixel either opaque or clear.
fn resized(square: &Sprite, size: i32) -> Sprite {
    let source = |coordinate: i32| (2 * coordinate + 1) * square.size().h / (2 * size);
    Sprite::from_fn(Size::new(size, size), |at| match square.pixel(Point::new(source(at.x), source(at.y))) {
        Color([red, green, blue, 128..=255]) => Color([red, green, blue, u8::MAX]),
        _ => Color::CLEAR,
    })
}

pub(super) fn portrait(opponent: Opponent) -> &'static Sprite {
    static PORTRAITS: LazyLock<[Sprite; Opponent::ALL.len()]> = LazyLock::new(|| {
        let sheet = Sprite::embedded(include_bytes!("../../../sprites/board-opponents.png"));
        Opponent::ALL.map(|opponent| sheet.square(SPRITE, opponent as i32, 0))
    });
    &PORTRAITS[opponent as usize]
}
