//! The sheets in `sprites/`, cut up and turned into every tile that a field needs.

mod own_tiles;

use std::sync::{Arc, OnceLock};

use crate::gfx::{Color, Point, Size, Sprite};
use crate::grid::Heading;
use crate::level::{Draft, THEMES, TileSheet};
use crate::storage::options::Look;
use own_tiles::OwnTiles;

/// The sides of the tiles on the sheets.
const SHEET_SIDES: [i32; 3] = [16, 12, 8];
/// A tile is stretched from its sheet to any side up to this one. A larger cell is an enlarged tile.
const LARGEST_SIDE: usize = 23;
/// This many rows of a terrain sheet, from the first, have a bright floor.
const BRIGHT_ROWS: usize = 4;
/// The wall and floor colours of each row of a terrain sheet, for cells too small for tiles.
const FLAT_COLORS: [(Color, Color); 8] = [
    (Color::SLATE, Color::LEAF),
    (Color::RUST, Color::DUNE),
    (Color::WINE, Color::SKY),
    (Color::OCEAN, Color::ICE),
    (Color::STEEL, Color::NIGHT),
    (Color::VIOLET, Color::INK),
    (Color::WHITE, Color::INK),
    (Color::SKY, Color::INK),
];
/// The snake on the sheet is as light as the bright floors, so it would fade into them in greyscale.
const DARK_SNAKE: [(Color, Color); 2] = [(Color::FERN, Color::PINE), (Color::GRASS, Color::FERN)];
const ORANGE_SNAKE: [(Color, Color); 3] =
    [(Color::FERN, Color::RUST), (Color::GRASS, Color::ORANGE), (Color::LIME, Color::CREAM)];
const YELLOW_SNAKE: [(Color, Color); 3] =
    [(Color::FERN, Color::CLAY), (Color::GRASS, Color::GOLD), (Color::LIME, Color::CREAM)];

macro_rules! sheets {
    ($name:literal) => {
        [
            &include_bytes!(concat!("../../sprites/", $name, "-16.png"))[..],
            &include_bytes!(concat!("../../sprites/", $name, "-12.png"))[..],
            &include_bytes!(concat!("../../sprites/", $name, "-8.png"))[..],
        ]
    };
}

/// Which sheets draw a cell of some size, and how much they are enlarged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Art {
    sheet: usize,
    side: i32,
    pub(crate) scale: i32,
}

impl Art {
    /// Prefers a sheet that divides the cell exactly, and otherwise stretches the largest sheet that fits.
    pub(crate) fn for_cell(cell: i32) -> Option<Self> {
        if let Some(sheet) = SHEET_SIDES.iter().position(|side| cell > 0 && cell % side == 0) {
            return Some(Self { sheet, side: SHEET_SIDES[sheet], scale: cell / SHEET_SIDES[sheet] });
        }
        let scale = cell.max(0) / (LARGEST_SIDE as i32 + 1) + 1;
        let side = cell / scale;
        let sheet = SHEET_SIDES.iter().position(|&sheet_side| sheet_side <= side)?;
        (side * scale == cell).then_some(Self { sheet, side, scale })
    }

    /// The side of a tile before it is enlarged, from 8 to 23.
    pub(crate) fn side(self) -> i32 {
        self.side
    }

    /// Returns whether some of the sheet's rows and columns are repeated to make the tiles.
    pub(crate) fn is_stretched(self) -> bool {
        self.side != self.sheet_side()
    }

    pub(crate) fn sheet_side(self) -> i32 {
        SHEET_SIDES[self.sheet]
    }

    /// One of the four shells on an egg sheet.
    pub(crate) fn egg(self, column: usize) -> &'static Sprite {
        static EGGS: BySide<[Sprite; 4]> = BySide::new();
        let cut = || {
            let sheet = Sprite::embedded(sheets!("eggs")[self.sheet]);
            [0, 1, 2, 3].map(|column| sheet.square(self.sheet_side(), column, 0).stretched(self.side))
        };
        &EGGS.get(self, cut)[column]
    }
}

/// A cache of sprites for each side of tile, which are cut when they are first needed.
pub(crate) struct BySide<T>([OnceLock<T>; LARGEST_SIDE + 1]);

impl<T> BySide<T> {
    pub(crate) const fn new() -> Self {
        Self([const { OnceLock::new() }; LARGEST_SIDE + 1])
    }

    pub(crate) fn get(&self, art: Art, cut: impl FnOnce() -> T) -> &T {
        self.0[art.side as usize].get_or_init(cut)
    }
}

/// The index in [`THEMES`] of a level's theme. A level with no theme, or an unknown one, gets the first.
pub(crate) fn world_index(name: Option<&str>) -> usize {
    THEMES.iter().position(|known| name.is_some_and(|name| name.eq_ignore_ascii_case(known))).unwrap_or(0)
}

/// A level's tile set, unless the player's chosen look overrides it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Theme {
    row: usize,
    /// These replace the row's walls and floor.
    own: Option<&'static OwnTiles>,
}

impl Theme {
    pub(crate) fn of(name: Option<&str>, look: Look) -> Self {
        let row = match look {
            Look::Standard => world_index(name),
            Look::HighContrast => THEMES.len(),
            Look::ColourBlind => THEMES.len() + 1,
        };
        Self { row, own: None }
    }

    /// The theme of a level, with its own tiles if it has any. The accessible looks win over those too.
    pub(crate) fn of_draft(draft: &Draft, look: Look) -> Self {
        let own = draft.tiles.as_ref().filter(|_| look == Look::Standard).map(OwnTiles::of);
        Self { own, ..Self::of(draft.theme.as_deref(), look) }
    }

    /// The built-in tiles at their full size, for an author to paint over.
    pub(crate) fn template(self) -> TileSheet {
        let sheet = Sprite::embedded(sheets!("terrain")[0]);
        let pixel_at = |x, y| sheet.pixel(Point::new(x as i32, (self.row * TileSheet::SIDE + y) as i32)).0;
        TileSheet::from_fn(pixel_at).expect("the built-in floors are opaque")
    }

    pub(crate) fn look(self) -> Look {
        match self.row.checked_sub(THEMES.len()) {
            None => Look::Standard,
            Some(0) => Look::HighContrast,
            Some(_) => Look::ColourBlind,
        }
    }

    pub(crate) fn wall_color(self) -> Color {
        self.own.map_or(FLAT_COLORS[self.row].0, |own| own.wall_color)
    }

    pub(crate) fn floor_color(self) -> Color {
        self.own.map_or(FLAT_COLORS[self.row].1, |own| own.floor_color)
    }

    pub(crate) fn is_bright(self) -> bool {
        self.own.map_or(self.row < BRIGHT_ROWS, OwnTiles::has_bright_floor)
    }

    /// A colour for lines and arrows that stands out against the floor.
    pub(crate) fn mark_color(self) -> Color {
        if self.is_bright() { Color::DUSK } else { Color::LIME }
    }

    pub(crate) fn terrain(self, art: Art) -> Arc<Terrain> {
        static SETS: [BySide<Arc<Terrain>>; 8] = [const { BySide::new() }; 8];
        let cut = || {
            let (sheet, side) = (Sprite::embedded(sheets!("terrain")[art.sheet]), art.sheet_side());
            Arc::new(Terrain::cut(art, |column, at| {
                sheet.pixel(at.moved(column * side, self.row as i32 * side))
            }))
        };
        self.own.map_or_else(|| SETS[self.row].get(art, cut).clone(), |own| own.terrain(art))
    }

    pub(crate) fn skin(self, art: Art) -> &'static Skin {
        const COLORS: [&[(Color, Color)]; 4] = [&[], &YELLOW_SNAKE, &ORANGE_SNAKE, &DARK_SNAKE];
        static SKINS: [BySide<Skin>; 4] = [const { BySide::new() }; 4];
        let index = if self.is_bright() { 3 } else { self.row.saturating_sub(THEMES.len() - 1) };
        SKINS[index].get(art, || Skin::cut(art, COLORS[index]))
    }
}

/// Which cells around one are walls: bit `3 * (dx + 1) + (dy + 1)` for each offset, itself included.
pub(crate) type Surroundings = u16;

pub(crate) struct Terrain {
    /// Indexed by the surroundings without their middle bit.
    walls: Vec<Sprite>,
    /// Indexed by one of four patterns, and then by the walls to the left and above, which cast a shadow.
    floors: Vec<Sprite>,
}

impl Terrain {
    #[inline]
    pub(crate) fn tile(&self, around: Surroundings, floor_pattern: usize) -> &Sprite {
        let around = usize::from(around);
        if around & 0b1_0000 != 0 {
            &self.walls[around & 0b1111 | around >> 5 << 4]
        } else {
            &self.floors[floor_pattern << 3 | around >> 1 & 0b100 | around & 0b11]
        }
    }

    /// A row has five walls (open all round, above and below, at the sides, at the corners, nowhere) and
    /// four floors. Each quarter of a wall tile comes from the one that matches its neighbours.
    /// `from_sheet` gives a pixel of the tile in a column.
    fn cut(art: Art, from_sheet: impl Fn(i32, Point) -> Color) -> Self {
        let side = art.sheet_side();
        let wall = |others: i32| {
            let is_wall =
                |dx: i32, dy: i32| (others & 0b1111 | others >> 4 << 5) >> (3 * dx + dy + 4) & 1 == 1;
            Sprite::from_fn(Size::new(side, side), |at| {
                let (dx, dy) = (at.x * 2 / side * 2 - 1, at.y * 2 / side * 2 - 1);
                let column = match (is_wall(dx, 0), is_wall(0, dy)) {
                    (true, true) => 3 + i32::from(is_wall(dx, dy)),
                    (beside, in_line) => i32::from(beside) + 2 * i32::from(in_line),
                };
                let color = from_sheet(column, at);
                if color.is_clear() { from_sheet(5, at) } else { color }
            })
            .stretched(art.side)
        };
        let floor = |index: i32| {
            let (corner, left, above, depth) = (index & 1 != 0, index & 2 != 0, index & 4 != 0, side / 5);
            Sprite::from_fn(Size::new(side, side), |at| {
                let shaded = match (at.x < depth, at.y < depth) {
                    (true, true) => corner,
                    (near_left, near_top) => near_left && left || near_top && above,
                };
                let color = from_sheet(5 + index / 8, at);
                if shaded { color.dimmed(6) } else { color }
            })
            .stretched(art.side)
        };
        Self { walls: (0..256).map(wall).collect(), floors: (0..32).map(floor).collect() }
    }
}

/// The variants are in the order of the top row of a snake sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Face {
    Awake,
    Blinking,
    Gaping,
    Dead,
    Tongue,
}

/// The variants are in the order of the rows of a snake sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Body,
    /// The cell that the tip is sliding into.
    Tail,
    /// The cell that the tip is leaving.
    Tip,
}

pub(crate) struct Skin {
    art: Art,
    faces: Vec<[Sprite; 4]>,
    /// Indexed by phase and part, then by heading, and then by whether the body goes straight, bends towards a
    /// greater coordinate, or bends towards a smaller one.
    tubes: Vec<[[Sprite; 3]; 4]>,
}

impl Skin {
    pub(crate) fn face(&self, face: Face, heading: Heading) -> &Sprite {
        &self.faces[face as usize][heading as usize]
    }

    /// `phase` is how many pixels of a move the snake has slid, less one.
    #[inline]
    pub(crate) fn tube(&self, part: Part, entered: Heading, left: Heading, phase: i32) -> &Sprite {
        let bend = match left {
            _ if left == entered => 0,
            Heading::Down | Heading::Right => 1,
            Heading::Up | Heading::Left => 2,
        };
        let column = ((phase + 1) * self.art.sheet_side() - 1) / self.art.side;
        &self.tubes[column as usize * 3 + part as usize][entered as usize][bend]
    }

    /// The single snake's skin, with the first colour of each pair replaced by the second.
    pub(crate) fn cut(art: Art, colors: &[(Color, Color)]) -> Self {
        Self::from_sheet(art, &Sprite::embedded(sheets!("snake")[art.sheet]).recoloured(colors))
    }

    /// On the sheet everything travels rightwards, and bends leave downwards.
    pub(crate) fn from_sheet(art: Art, sheet: &Sprite) -> Self {
        let side = art.sheet_side();
        let square = |column, row| sheet.square(side, column, row).stretched(art.side);
        let face = |column| Heading::ALL.map(|heading| turned(square(column, 0), heading));
        let tube = |index: i32| {
            let [straight, bend] = [1, 4].map(|row| square(index / 3, row + index % 3));
            Heading::ALL.map(|heading| {
                [straight.clone(), bend.clone(), bend.flipped()].map(|tube| turned(tube, heading))
            })
        };
        Self { art, faces: (0..5).map(face).collect(), tubes: (0..side * 3).map(tube).collect() }
    }
}

fn turned(rightwards: Sprite, heading: Heading) -> Sprite {
    match heading {
        Heading::Right => rightwards,
        Heading::Left => rightwards.mirrored(),
        Heading::Down => rightwards.transposed(),
        Heading::Up => rightwards.transposed().flipped(),
    }
}
