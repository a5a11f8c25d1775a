//! The sheets in `sprites/`, cut up and turned into every tile that a field needs.

use std::sync::{LazyLock, OnceLock};

use crate::gfx::{Color, Point, Rect, Size, Sprite};
use crate::grid::Heading;
use crate::level::THEMES;
use crate::storage::options::Look;

const SIDES: [i32; 3] = [16, 12, 8];
/// The wall and floor colours of each row of a terrain sheet, for cells too small for tiles.
const FLAT_COLORS: [(Color, Color); 8] = [
    (Color::MIST, Color::MOSS),
    (Color::CLAY, Color::SOIL),
    (Color::RED, Color::NAVY),
    (Color::SKY, Color::ABYSS),
    (Color::STEEL, Color::NIGHT),
    (Color::VIOLET, Color::INK),
    (Color::WHITE, Color::INK),
    (Color::SKY, Color::INK),
];
const ORANGE_SNAKE: [(Color, Color); 3] =
    [(Color::FERN, Color::RUST), (Color::GRASS, Color::ORANGE), (Color::LIME, Color::CREAM)];
const YELLOW_SNAKE: [(Color, Color); 3] =
    [(Color::FERN, Color::CLAY), (Color::GRASS, Color::GOLD), (Color::LIME, Color::CREAM)];
const EGG_TINTS: [Color; 4] = [Color::CREAM, Color::ICE, Color::GOLD, Color::CLOUD];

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
    pub(crate) scale: i32,
}

impl Art {
    pub(crate) fn for_cell(cell: i32) -> Option<Self> {
        let sheet = SIDES.iter().position(|side| cell > 0 && cell % side == 0)?;
        Some(Self { sheet, scale: cell / SIDES[sheet] })
    }

    /// The side of a tile before it is enlarged.
    pub(crate) fn side(self) -> i32 {
        SIDES[self.sheet]
    }

    pub(crate) fn egg(self, value: u8) -> &'static Sprite {
        static EGGS: [OnceLock<[Sprite; 4]>; 3] = [const { OnceLock::new() }; 3];
        &EGGS[self.sheet].get_or_init(|| {
            let sheet = Sprite::embedded(sheets!("eggs")[self.sheet]);
            [0, 1, 2, 3].map(|tint| sheet.square(self.side(), tint, 0))
        })[tint_of(value)]
    }
}

pub(crate) fn egg_tint(value: u8) -> Color {
    EGG_TINTS[tint_of(value)]
}

fn tint_of(value: u8) -> usize {
    usize::from(value.saturating_sub(1)) % EGG_TINTS.len()
}

/// A digit of 3 × 5 pixels, dark or in the tint of an egg.
pub(crate) fn small_digit(digit: u64, tint: Option<u8>) -> &'static Sprite {
    static DIGITS: LazyLock<Vec<[Sprite; 10]>> = LazyLock::new(|| {
        let sheet = Sprite::embedded(include_bytes!("../../sprites/digits.png"));
        let digits_in = |ink| {
            let inked = sheet.recoloured(&[(Color::WHITE, ink)]);
            std::array::from_fn(|digit| inked.part(Rect::new(digit as i32 * 3, 0, 3, 5)))
        };
        EGG_TINTS.into_iter().chain([Color::INK]).map(digits_in).collect()
    });
    &DIGITS[tint.map_or(EGG_TINTS.len(), tint_of)][(digit % 10) as usize]
}

/// A level's tile set, unless the player's chosen look overrides it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Theme {
    row: usize,
}

impl Theme {
    pub(crate) fn of(name: Option<&str>, look: Look) -> Self {
        let named = THEMES.iter().position(|known| name.is_some_and(|name| name.eq_ignore_ascii_case(known)));
        let row = match look {
            Look::Standard => named.unwrap_or(0),
            Look::HighContrast => THEMES.len(),
            Look::ColourBlind => THEMES.len() + 1,
        };
        Self { row }
    }

    pub(crate) fn wall_color(self) -> Color {
        FLAT_COLORS[self.row].0
    }

    pub(crate) fn floor_color(self) -> Color {
        FLAT_COLORS[self.row].1
    }

    pub(crate) fn terrain(self, art: Art) -> &'static Terrain {
        static SETS: [[OnceLock<Terrain>; 3]; 8] = [const { [const { OnceLock::new() }; 3] }; 8];
        SETS[self.row][art.sheet].get_or_init(|| Terrain::cut(self.row as i32, art))
    }

    pub(crate) fn skin(self, art: Art) -> &'static Skin {
        static SKINS: [[OnceLock<Skin>; 3]; 3] = [const { [const { OnceLock::new() }; 3] }; 3];
        let look = self.row.saturating_sub(THEMES.len() - 1);
        SKINS[look][art.sheet].get_or_init(|| Skin::cut(art, [&[][..], &YELLOW_SNAKE, &ORANGE_SNAKE][look]))
    }
}

/// Which cells around one are walls: bit `3 * (dx + 1) + (dy + 1)` for each offset, itself included.
pub(crate) type Surroundings = u16;

pub(crate) struct Terrain {
    /// By surroundings, less the middle bit.
    walls: Vec<Sprite>,
    /// For each of four patterns, by the walls to the left and above, which shade it.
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
    fn cut(row: i32, art: Art) -> Self {
        let (sheet, side) = (Sprite::embedded(sheets!("terrain")[art.sheet]), art.side());
        let from_sheet = |column: i32, at: Point| sheet.pixel(at.moved(column * side, row * side));
        let wall = |others: i32| {
            let is_wall =
                |dx: i32, dy: i32| (others & 0b1111 | others >> 4 << 5) >> (3 * dx + dy + 4) & 1 == 1;
            Sprite::from_fn(Size::new(side, side), |at| {
                let (dx, dy) = (at.x * 2 / side * 2 - 1, at.y * 2 / side * 2 - 1);
                let column = match (is_wall(dx, 0), is_wall(0, dy)) {
                    (true, true) => 3 + i32::from(is_wall(dx, dy)),
                    (beside, in_line) => i32::from(beside) + 2 * i32::from(in_line),
                };
                Some(from_sheet(column, at)).filter(|color| !color.is_clear()).unwrap_or(from_sheet(5, at))
            })
        };
        let floor = |index: i32| {
            let (corner, left, above, depth) = (index & 1 != 0, index & 2 != 0, index & 4 != 0, side / 5);
            Sprite::from_fn(Size::new(side, side), |at| {
                let shaded = match (at.x < depth, at.y < depth) {
                    (true, true) => corner,
                    (near_left, near_top) => near_left && left || near_top && above,
                };
                let color = from_sheet(5 + index / 8, at);
                if shaded { color.dimmed(5) } else { color }
            })
        };
        Self { walls: (0..256).map(wall).collect(), floors: (0..32).map(floor).collect() }
    }
}

/// In the order of the top row of a snake sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Face {
    Awake,
    Blinking,
    Gaping,
    Dead,
    Tongue,
}

/// In the order of the rows of a snake sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Body,
    /// The cell that the tip is sliding into.
    Tail,
    /// The cell that the tip is leaving.
    Tip,
}

pub(crate) struct Skin {
    faces: Vec<[Sprite; 4]>,
    /// By phase and part; then by heading, and by whether it goes straight, or bends to a greater or
    /// to a smaller coordinate.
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
        &self.tubes[phase as usize * 3 + part as usize][entered as usize][bend]
    }

    /// On the sheet everything travels rightwards, and bends leave downwards.
    fn cut(art: Art, colors: &[(Color, Color)]) -> Self {
        let (sheet, side) = (Sprite::embedded(sheets!("snake")[art.sheet]).recoloured(colors), art.side());
        let face = |column| Heading::ALL.map(|heading| turned(sheet.square(side, column, 0), heading));
        let tube = |index: i32| {
            let [straight, bend] = [1, 4].map(|row| sheet.square(side, index / 3, row + index % 3));
            Heading::ALL.map(|heading| {
                [straight.clone(), bend.clone(), bend.flipped()].map(|tube| turned(tube, heading))
            })
        };
        Self { faces: (0..5).map(face).collect(), tubes: (0..side * 3).map(tube).collect() }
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
