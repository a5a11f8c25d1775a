//! How large the field is in common windows, and how readable each world is at each size of tile.

use glotona::internal::{Color, Harness, Point, Rect, Size};
use glotona::snake::Game;
use image::RgbaImage;

use crate::support::{Sandbox, luminance, screenshot};

pub(crate) const WORLDS: [&str; 6] = ["meadow", "dunes", "reef", "glacier", "foundry", "neon"];
const DUNE: [u8; 4] = [0xee, 0xb8, 0x70, 0xff];

/// A level with a block of wall in its top left corner, and the snake to the right of it.
pub(crate) fn field(sandbox: &Sandbox, world: &str, width: usize, height: usize) -> (Harness, Game) {
    let row = |y| format!("{:.<width$}", if y < 3 { "###" } else { "" });
    let rows: Vec<String> = (0..height).map(row).collect();
    let settings =
        format!("theme = '{world}'\nstart = [7, 1]\nheading = 'right'\neggs = 1\nscale = 1\ninvert = false");
    let path = sandbox.level("field.png", &rows.iter().map(String::as_str).collect::<Vec<_>>(), &settings);
    let level = sandbox.open(&path).level(0).unwrap();
    let mut game = sandbox.play(&path);
    game.expect("Length");
    (game, Game::new(&level, 1))
}

/// The smallest rectangle that holds all the desert's floor. Outside the field, the floor is darkened.
fn desert_bounds(frame: &RgbaImage) -> Rect {
    let floor = || frame.enumerate_pixels().filter(|(.., pixel)| pixel.0 == DUNE);
    let (xs, ys) = (|| floor().map(|(x, ..)| x as i32), || floor().map(|(_, y, _)| y as i32));
    let (left, top) = (xs().min().unwrap(), ys().min().unwrap());
    Rect::new(left, top, xs().max().unwrap() + 1 - left, ys().max().unwrap() + 1 - top)
}

#[test]
fn the_field_fills_a_maximised_window() {
    let sandbox = Sandbox::new();
    for (width, height) in [(40, 20), (20, 10)] {
        let (mut game, _) = field(&sandbox, "dunes", width, height);
        for (w, h) in [(1920, 1000), (1900, 1000), (1366, 700), (1536, 800), (2560, 1360)] {
            let covered = desert_bounds(&screenshot(game.resize(Size::new(w, h)))).size().area();
            let percent = covered * 100 / game.size().area();
            assert!(percent >= 80, "{width} x {height} covers {percent}% of {w} x {h}");
        }
    }
}

/// How light each pixel of a cell looks, from 0 to 1, in a level that fills the smallest frame's field.
pub(crate) fn lightness(frame: &RgbaImage, side: usize, cell: Point) -> Vec<f64> {
    let side = side as u32;
    let pixel = |at: u32| frame[(cell.x as u32 * side + at % side, 20 + cell.y as u32 * side + at / side)];
    (0..side * side).map(|at| luminance(Color(pixel(at).0)).sqrt()).collect()
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// How much the pixels of two cells differ in lightness, on average.
pub(crate) fn difference(cell: &[f64], other: &[f64]) -> f64 {
    mean(&cell.iter().zip(other).map(|(a, b)| (a - b).abs()).collect::<Vec<_>>())
}

#[test]
fn four_worlds_are_bright_and_everything_stands_out_from_the_floor_in_greyscale() {
    let sandbox = Sandbox::new();
    for (index, world) in WORLDS.into_iter().enumerate() {
        for side in [8, 10, 16, 20, 32] {
            let (mut game, rules) = field(&sandbox, world, 640 / side, 320 / side);
            let (frame, egg) = (screenshot(game.keys_in_one_frame("space")), rules.eggs()[0].at());
            let floor = lightness(&frame, side, Point::new(11, 1));
            assert_eq!(mean(&floor) > 0.5, index < 4, "{world} has a floor of {:.2}", mean(&floor));
            let egg = (egg.x().into(), egg.y().into());
            for (what, (x, y)) in [("wall", (1, 1)), ("body", (6, 1)), ("egg", egg)] {
                let difference = difference(&lightness(&frame, side, Point::new(x, y)), &floor);
                assert!(difference > 0.12, "{world} at {side}: the {what} differs by {difference:.2}");
            }
        }
    }
}
