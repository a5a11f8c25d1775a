//! A level's own tiles in the window.

use glotona::internal::Harness;
use image::{Rgba, RgbaImage};

use super::OPEN;
use crate::support::{Sandbox, png_bytes};

const PINK: [u8; 4] = [201, 10, 120, 255];
const BLUE: [u8; 4] = [11, 10, 220, 255];

fn paint(sandbox: &Sandbox, wall: [u8; 4]) {
    let sheet = RgbaImage::from_fn(144, 16, |x, _| Rgba(if x < 80 { wall } else { [230, 225, 200, 255] }));
    sandbox.write("art/tiles.png", png_bytes(sheet));
}

fn shows(game: &mut Harness, colour: [u8; 4]) -> bool {
    game.frame().as_chunks().0.contains(&colour)
}

#[test]
fn tiles_are_reloaded_as_they_are_painted_and_the_accessible_looks_win() {
    let sandbox = Sandbox::new();
    paint(&sandbox, PINK);
    let level = sandbox.level("art/cave.png", &OPEN, "tiles = 'tiles.png'");
    let mut game = sandbox.play(&level);
    assert!(shows(&mut game, PINK));
    paint(&sandbox, BLUE);
    game.files_changed();
    assert!(shows(&mut game, BLUE) && !shows(&mut game, PINK));

    for look in ["high-contrast", "colour-blind"] {
        sandbox.write("home/options.toml", format!("look = '{look}'"));
        assert!(!shows(&mut sandbox.play(&level), BLUE), "{look}");
    }
}
