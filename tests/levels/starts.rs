//! The start that is painted in a picture, and the one that settings state.

use glotona::grid::{Cell, Heading};

use crate::support::*;

#[test]
fn an_unpacked_start_can_be_moved_in_a_paint_program() {
    let sandbox = Sandbox::new();
    sandbox.put("a.txt", ROOM).put("a.toml", "start = [6, 1]\nheading = 'up'");
    sandbox.run("unpack a.txt -o out").succeeds();
    let mut picture = image::load_from_memory(&sandbox.get("out/a.png")).unwrap().into_rgba8();
    assert_eq!(picture.get_pixel(6, 1).0, GREEN);

    for (from, to) in [((6, 1), (3, 4)), ((6, 2), (3, 5))] {
        picture[to] = std::mem::replace(&mut picture[from], image::Rgba(WHITE));
    }
    let level = sandbox.put("out/a.png", as_png(picture)).level("out");
    assert_eq!(
        (level.start(), level.heading(), level.obstacles()),
        (Cell::new(3, 4), Heading::Up, &mask(ROOM))
    );
    sandbox.run("check out --strict").succeeds();
}

#[test]
fn a_stated_start_wins_over_another_in_the_picture_with_a_warning() {
    let mut picture = drawing(ROOM, BLACK, WHITE, 1);
    picture.put_pixel(3, 4, image::Rgba(GREEN));
    let sandbox = Sandbox::new();
    assert!(
        sandbox.put("a.png", as_png(picture)).put("a.toml", "start = [3, 4]").warnings("a.png").is_empty()
    );
    assert_eq!(sandbox.put("a.toml", "start = [6, 1]").level("a.png").start(), Cell::new(6, 1));
    sandbox.run("check a.png --strict").fails().says("[start-overridden]").says("marked at (3, 4)");
}
