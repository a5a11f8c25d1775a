//! A busy frame beside SDL2's blitter, and a frame of the largest game beside one of a small game.

use std::hint::black_box;
use std::time::Duration;

use glotona::grid::Heading::{Down, Left, Right};
use glotona::grid::{Cell, Feature, Torus};
use glotona::internal::{
    Camera, Color, Frame, Point, Rect, Size, Sprite, draw_game, game_with_snake, search_for_a_frame,
};
use glotona::level::Level;

use crate::sdl::{Sdl, Transparency};
use crate::support::open_level;
use crate::table::{Goal, Table, best_of};

/// The two sides take turns for this many rounds, so that a busy moment on the machine does not fall on one side alone.
const ROUNDS: u32 = 8;
const RUNS: u32 = 400;
const SPRITES: i32 = 300;

pub(crate) fn measure(table: &mut Table) {
    let sdl = Sdl::load();
    for (size, scale) in [(Size::new(640, 360), 1), (Size::new(1920, 1080), 3)] {
        let (scene, mut rgba) = (Busy::new(size, scale), vec![0; size.area() * 4]);
        let work = format!("A busy frame, {}×{}", size.w, size.h);
        let (mut fill, mut ours, mut theirs) = (Duration::MAX, Duration::MAX, Vec::new());
        for _ in 0..ROUNDS {
            fill = fill.min(best_of(RUNS, || {
                Frame::new(black_box(&mut rgba), size)
                    .fill(scene.camera.viewport(), black_box(Color([1, 2, 3, 4])))
            }));
            ours = ours.min(best_of(RUNS, || scene.draw(&mut Frame::new(black_box(&mut rgba), size))));
            theirs.extend(sdl.as_ref().map(|sdl| scene.best_of_sdl(sdl, &rgba)));
        }
        match theirs.into_iter().min_by_key(|(time, _)| *time) {
            Some((time, way)) => {
                table.times(&work, ours, (&format!("SDL2 ({way:?})"), time), Goal::TimesFaster(1.5));
            }
            None => table.note(&work, "SDL2 is not installed"),
        }
        table.times(&work, ours, ("a plain fill", fill), Goal::Report);
    }
    let small = game_frame(&open_level(32, 3), 10, 15);
    for (shape, run) in [("in long rows", 2047), ("filling the view", 300)] {
        let work = format!("A frame of 4096×4096, a million cells {shape}");
        table.times(
            &work,
            game_frame(&open_level(4096, 3), 1_000_000, run),
            ("32×32, 10 cells", small),
            Goal::AtMostTimes(2.0),
        );
    }
    let work = "A frame of 4096×4096, with scenery, currents and gates in two cells of five";
    table.times(work, game_frame(&level_of_features(), 10, 15), ("32×32, 10 cells", small), Goal::Report);
}

/// Every other row is a line of features, with a gap in it at every fifth cell.
fn level_of_features() -> Level {
    let pattern = [Feature::Water, Feature::Plants, Feature::Current(Down), Feature::Gate(1)];
    let plain = open_level(4096, 3);
    let cells = plain.torus().cells().filter(|cell| cell.y() % 2 == 1);
    let features = cells.filter_map(|cell| Some((cell, *pattern.get(usize::from(cell.x() % 5))?)));
    let draft = features.fold(plain.to_draft(), |draft, (cell, feature)| draft.with_feature(cell, feature));
    draft.with_start(Cell::new(1, 0), Right).check().unwrap()
}

/// The time of a frame of play, with a snake that winds to and fro in rows of `run` moves.
fn game_frame(level: &Level, length: usize, run: usize) -> Duration {
    let lap = [vec![Right; run], vec![Down], vec![Left; run], vec![Down]].concat();
    let moves: Vec<_> = lap.into_iter().cycle().take(length - 1).collect();
    let mut game = game_with_snake(level, 1, Cell::new(0, 0), &moves).unwrap();
    while !search_for_a_frame(&mut game) {}
    let (size, draw) = (Size::new(640, 360), draw_game(&game));
    let mut rgba = vec![0; size.area() * 4];
    best_of(RUNS, || draw(&mut Frame::new(black_box(&mut rgba), size)))
}

/// A world of 40 × 23 tiles, scrolled by part of a cell, and sprites of which a fifth lie across a seam.
struct Busy {
    camera: Camera,
    scale: i32,
    tiles: Vec<Sprite>,
    sprites: Vec<(Sprite, Point)>,
}

impl Busy {
    fn new(size: Size, scale: i32) -> Self {
        let terrain = Sprite::embedded(include_bytes!("../../sprites/terrain-16.png"));
        let snake = Sprite::embedded(include_bytes!("../../sprites/snake-16.png"));
        let viewport = Rect::at(Point::default(), size);
        let camera =
            Camera::new(Torus::new(40, 23).unwrap(), 16 * scale, viewport, Point::new(5 * scale, 3 * scale));
        let sprite = |index: i32| {
            let (x, y) = (index * 197 % 640, index * 89 % 368);
            let (x, y) = [(x, y), (636, y), (x, 364)][(index % 10 - 7).max(0) as usize];
            (snake.square(16, index % 4, [0, 1, 4][index as usize % 3]), Point::new(x * scale, y * scale))
        };
        Self {
            camera,
            scale,
            tiles: (1..9).map(|column| terrain.square(16, column, 0)).collect(),
            sprites: (0..SPRITES).map(sprite).collect(),
        }
    }

    fn tile_of(cell: Cell) -> usize {
        usize::from(cell.x() * 3 + cell.y() * 5) % 8
    }

    fn draw(&self, frame: &mut Frame) {
        frame.tiles(&self.camera, self.scale, |cell| &self.tiles[Self::tile_of(cell)]);
        self.sprites
            .iter()
            .for_each(|(sprite, at)| frame.blit_wrapped(&self.camera, sprite, *at, self.scale));
    }

    /// SDL gets its sprites enlarged and its places worked out beforehand, and must draw the same frame.
    fn best_of_sdl(&self, sdl: &Sdl, wanted: &[u8]) -> (Duration, Transparency) {
        use Transparency::{Alpha, Key, RunLengthAlpha, RunLengthKey};
        let (camera, side) = (&self.camera, self.camera.cell());
        let upload = |sprite: &Sprite, clear| {
            let enlarged = Sprite::drawn(Size::new(side, side), |frame| {
                frame.blit(sprite, Point::default(), self.scale)
            });
            sdl.surface(enlarged.rgba(), side, clear).0
        };
        let timed = |way| {
            let tiles: Vec<_> = self.tiles.iter().map(|tile| upload(tile, None)).collect();
            let shapes: Vec<_> =
                self.sprites.iter().take(12).map(|(sprite, _)| upload(sprite, Some(way))).collect();
            let ground = camera.torus().cells().map(|cell| (tiles[Self::tile_of(cell)], camera.square(cell)));
            let pieces = self
                .sprites
                .iter()
                .zip(shapes.iter().cycle())
                .map(|((_, at), &shape)| (shape, Rect::at(*at, Size::new(side, side))));
            let blits: Vec<_> = ground
                .chain(pieces)
                .flat_map(|(surface, world)| camera.places(world).map(move |at| (surface, at)))
                .collect();
            let (frame, pixels) = sdl.surface(&vec![0; wanted.len()], camera.viewport().w, None);
            let time = best_of(RUNS, || {
                blits.iter().for_each(|&(surface, at)| sdl.blit(surface, frame, at.x, at.y))
            });
            // Its blending may round a channel by one or two.
            let is_same = |(ours, theirs): (&[u8], &[u8])| {
                (0..3).all(|channel| ours[channel].abs_diff(theirs[channel]) <= 2)
            };
            assert!(
                wanted.chunks(4).zip(sdl.copy_of(pixels).chunks(4)).all(is_same),
                "SDL drew another frame with {way:?}"
            );
            (time, way)
        };
        [Key, RunLengthKey, Alpha, RunLengthAlpha]
            .map(timed)
            .into_iter()
            .min_by_key(|(time, _)| *time)
            .unwrap()
    }
}
