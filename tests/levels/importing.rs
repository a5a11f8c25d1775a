//! The settings that make a level of any picture, and the advice that leads to them.

use glotona::grid::Cell;
use image::{ImageFormat, Rgba as Pixel, RgbaImage, imageops};
use serde_json::json;

use crate::support::*;

/// A maze with no loops.
const MAZE: &str = "#########\n#.....#.#\n#.###.#.#\n#.#...#.#\n#.#.###.#\n#.#.....#\n#########\n";
const YARD: &str = "..............\n..#########...\n..#.......#...\n..#.......#...\n..#.......#...\n\
    ..#########...\n..............\n..............\n";

fn shown(file: Vec<u8>, flags: &str) -> String {
    Sandbox::new().put("a.png", file).run(format!("show a.png {flags}").trim()).succeeds().out
}

fn on_canvas(picture: &RgbaImage, size: (u32, u32), at: (i64, i64)) -> RgbaImage {
    let mut canvas = RgbaImage::from_pixel(size.0, size.1, Pixel(WHITE));
    imageops::replace(&mut canvas, picture, at.0, at.1);
    canvas
}

/// The maze with lines 3 pixels thick and 21 apart, in a margin.
fn maze_screenshot() -> RgbaImage {
    let cells = mask(MAZE);
    let cell = |pixel: u32| (pixel / 21 * 2 + u32::from(pixel % 21 >= 3)) as u16;
    let maze = RgbaImage::from_fn(87, 66, |x, y| {
        Pixel(if cells.contains(Cell::new(cell(x), cell(y))) { BLACK } else { WHITE })
    });
    on_canvas(&maze, (131, 103), (20, 17))
}

#[test]
fn crop_keeps_an_area_or_drops_the_margin() {
    let file = as_png(on_canvas(&drawing(ROOM, BLACK, WHITE, 1), (30, 20), (7, 5)));
    assert_eq!(shown(file.clone(), "--crop 7,5,8,6"), ROOM);
    assert_eq!(shown(file.clone(), "--crop auto"), "###..\n#....\n#...#\n");
    assert_eq!(Sandbox::new().put("a.png", file).errors("a.png --crop 25,0,8,6"), ["bad-crop"]);
}

#[test]
fn a_drawing_in_the_corner_of_a_canvas_is_offered_a_crop() {
    let open_yard = YARD.replacen("..#.......#", "..........#", 3).repeat(2);
    let sandbox = Sandbox::new();
    sandbox.put("a.png", as_png(on_canvas(&drawing(&open_yard, BLACK, WHITE, 1), (200, 100), (0, 0))));
    sandbox.run("check a.png").says("[mostly-empty]").says("top-left 11 x 14").says("--crop 0,0,11,14");
    assert!(sandbox.put("a.toml", "crop = false").warnings("a.png").is_empty());
}

#[test]
fn a_sheet_gives_a_level_for_each_tile_in_reading_order() {
    let mut sheet = RgbaImage::from_pixel(16, 12, Pixel(WHITE));
    imageops::replace(&mut sheet, &drawing(ROOM, BLACK, WHITE, 1), 8, 0);
    let sandbox = Sandbox::new();
    sandbox.put("a.png", as_png(sheet)).put("a.toml", "sheet = \"8x6\"\nname = \"Cave\"");
    assert_eq!(sandbox.names("a.png"), ["Cave 1", "Cave 2", "Cave 3", "Cave 4"]);
    assert_eq!(sandbox.run("show . --level 2").out, ROOM);
    assert_eq!(sandbox.errors("a.png --sheet 7x6"), ["bad-crop"]);
}

#[test]
fn walls_and_threshold_choose_the_ink() {
    let (navy, cream) = ([29, 43, 83, 255], [255, 241, 232, 255]);
    for flags in ["--threshold auto", "--threshold 84", "--walls #1D2B53", "--walls #f00,#223355"] {
        assert_eq!(shown(as_png(drawing(ROOM, navy, cream, 1)), flags), ROOM, "{flags}");
    }
    assert!(!shown(as_png(drawing(ROOM, navy, cream, 1)), "--threshold 83").contains('#'));
    let white_on_clear = as_png(drawing(ROOM, WHITE, [255, 255, 255, 0], 1));
    Sandbox::new().put("a.png", &white_on_clear).run("check a.png").says("walls = [\"#FFFFFF\"]");
    assert_eq!(shown(white_on_clear, "--walls #FFFFFF"), ROOM);
}

#[test]
fn light_grey_beside_white_is_warned_of_but_grey_paper_is_not() {
    let grey = [205, 205, 205, 255];
    let mut map = drawing(YARD, BLACK, grey, 1);
    imageops::replace(&mut map, &RgbaImage::from_pixel(7, 4, Pixel(WHITE)), 3, 2);
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.put("a.png", as_png(map)).warnings("a.png"), ["light-grey"]);
    assert_eq!(sandbox.check("a.png --threshold 232")[0]["free"], 28);
    assert!(sandbox.put("b.png", as_png(drawing(ROOM, BLACK, grey, 1))).warnings("b.png").is_empty());
}

#[test]
fn thick_walls_in_a_tiny_image_are_not_an_enlargement() {
    assert!(Sandbox::new().put("a.png", as_png(drawing(ROOM, BLACK, WHITE, 2))).warnings("a.png").is_empty());
}

#[test]
fn a_smooth_picture_is_advised_to_fit_and_then_reads_cleanly() {
    let smooth = imageops::blur(&drawing(ROOM, BLACK, WHITE, 13), 1.5);
    let sandbox = Sandbox::new();
    sandbox.put("a.png", as_png(on_canvas(&smooth, (107, 79), (1, 0))));
    let ran = sandbox.run("check a.png");
    assert!(
        ran.err.lines().filter(|line| line.starts_with("  ")).all(|line| line.contains("--fit")),
        "{ran:?}"
    );
    for size in ["8x6", "8x", "x6"] {
        let ran = sandbox.run(&format!("show a.png --fit {size}"));
        assert_eq!((ran.out.as_str(), ran.err.as_str()), (ROOM, ""));
    }
}

#[test]
fn grey_paper_that_is_inverted_and_fitted_becomes_solid_wall() {
    let file = as_png(drawing(YARD, BLACK, [128, 128, 128, 255], 9));
    assert_eq!(
        mask(&shown(file, "--invert --fit 7x4")),
        mask(&shown(as_png(drawing(YARD, BLACK, WHITE, 9)), "--invert --fit 7x4"))
    );
}

#[test]
fn a_start_that_shares_its_cell_with_a_grey_pixel_stays_floor_when_inverted() {
    let mut image = RgbaImage::from_pixel(6, 6, Pixel(WHITE));
    image.put_pixel(2, 2, Pixel(GREEN));
    image.put_pixel(3, 2, Pixel([128, 128, 128, 255]));
    assert_eq!(shown(as_png(image), "--scale 2 --invert"), "###\n#.#\n###\n");
}

#[test]
fn a_maze_with_thin_lines_has_no_scale_but_fits_whole() {
    let sandbox = Sandbox::new();
    sandbox.put("a.png", as_png(maze_screenshot()));
    sandbox.run("check a.png --scale auto").says("no whole scale was found").says("--fit");
    assert_eq!(sandbox.run("show a.png --crop auto --fit 9x7").out, MAZE);
}

#[test]
fn a_photo_of_squared_paper_gives_only_what_was_drawn() {
    let mut photo = drawing(ROOM, [80, 75, 78, 255], [225, 220, 200, 255], 24);
    for (x, y, pixel) in photo.enumerate_pixels_mut() {
        if pixel.0[0] > 200 && (x % 24 == 12 || y % 24 == 12) {
            *pixel = Pixel([150, 175, 200, 255]);
        }
    }
    let file = encoded(image::DynamicImage::from(photo).into_rgb8(), ImageFormat::Jpeg);
    assert_eq!(shown(file, "--fit 8x6 --threshold auto"), ROOM);
}

#[test]
fn a_fill_that_would_wall_up_the_start_offers_to_keep_its_region() {
    let mut marked = drawing(YARD, BLACK, WHITE, 1);
    marked.put_pixel(5, 3, Pixel(GREEN));
    let sandbox = Sandbox::new();
    sandbox.put("a.png", as_png(marked)).put("b.txt", YARD).put("b.toml", "start = [5, 3]");
    for name in ["a.png", "b.txt"] {
        sandbox.run(&format!("check {name}")).says("--fill-pockets=start");
        sandbox.run(&format!("check --fill-pockets {name}")).says("fill_pockets = \"start\"");
        let level = &sandbox.check(&format!("--fill-pockets=start {name}"))[0];
        assert_eq!((&level["free"], &level["start"]), (&json!(21), &json!([5, 3])));
    }
}

#[test]
fn a_fill_is_not_offered_where_it_would_take_much_of_the_floor() {
    let sandbox = Sandbox::new();
    sandbox.put("halves.txt", "#########\n#...#...#\n#...#...#\n#########\n");
    sandbox.run("check halves.txt").fails().says("--open-pockets");
    assert_eq!(sandbox.check("halves.txt --open-pockets")[0]["free"], 13);

    sandbox.put("maze.txt", MAZE).run("check maze.txt").says("--open-dead-ends");
    sandbox.run("check maze.txt --fill-dead-ends").fails().says("--open-dead-ends");
    sandbox.run("check maze.txt --open-dead-ends --strict").succeeds();
}

#[test]
fn a_room_with_one_door_is_warned_of_and_can_be_opened() {
    let sandbox = Sandbox::new();
    sandbox.put("a.txt", ".........\n.#####...\n.#...#...\n.#...#...\n.##.##...\n.........\n");
    let warnings = &sandbox.check("a.txt")[0]["warnings"];
    assert_eq!((codes(warnings), &warnings[0]["at"]), (vec!["traps".to_owned()], &json!([3, 3])));
    sandbox.run("check a.txt --open-dead-ends --strict").succeeds();
    sandbox.put("a.toml", "allow = [\"traps\"]").run("check a.txt --strict").succeeds();
}

#[test]
fn a_level_can_turn_off_what_its_folder_sets() {
    let sandbox = Sandbox::new();
    sandbox.put("pack.toml", "crop = \"auto\"\nfit = \"3x3\"\nwalls = [\"#fff\"]").put("a.png", png(ROOM));
    assert_eq!(sandbox.run("show a.png").out.len(), 12);
    assert_eq!(sandbox.put("a.toml", "crop = false\nfit = false\nwalls = []").run("show a.png").out, ROOM);
}

#[test]
fn a_bad_value_says_what_is_wanted() {
    let sandbox = Sandbox::new();
    sandbox.put("a.txt", ROOM);
    let cases = [
        ("fit = 40", "\"40x20\""),
        ("fit = \"2x9\"", "3 to 4096"),
        ("sheet = \"24x\"", "\"24x14\""),
        ("crop = [1, 2, 3]", "four whole numbers"),
        ("threshold = 256", "1 to 255"),
        ("walls = [\"navy\"]", "#1D2B53"),
        ("fill_pockets = \"all\"", "\"start\""),
    ];
    for (line, wanted) in cases {
        sandbox.put("a.toml", line).run("check a.txt").fails().says(wanted);
    }
}

#[test]
fn an_unknown_key_suggests_only_a_near_key_that_would_be_accepted() {
    let sandbox = Sandbox::new();
    sandbox.put("a.txt", ROOM);
    let cases = [
        ("titel", "The keys are"),
        ("description", "The keys are"),
        ("treshold", "mean \"threshold\""),
        ("fill-pockets", "mean \"fill_pockets\""),
        ("width", "fit = "),
    ];
    for (key, advice) in cases {
        sandbox.put("a.toml", format!("{key} = 1")).run("check a.txt").fails().says(advice);
    }
}

#[test]
fn round_shapes_and_thick_bars_are_not_an_enlargement() {
    let shapes: [fn(i32, i32) -> bool; 4] = [
        |x, y| (x - 14).pow(2) + (y - 8).pow(2) < 30,
        |x, y| x % 6 >= 4 && (4..12).contains(&y),
        |x, y| x % 7 >= 5 && (3..12).contains(&y),
        |x, y| (8..20).contains(&x) && (4..12).contains(&y),
    ];
    let sizes = shapes.into_iter().map(|shape| (shape, 28, 16)).chain([
        (shapes[0], 60, 40),
        (shapes[1], 48, 24),
        (shapes[2], 48, 24),
    ]);
    for (is_wall, width, height) in sizes {
        let colour = |x, y| Pixel(if is_wall(x as i32, y as i32) { BLACK } else { WHITE });
        let file = as_png(RgbaImage::from_fn(width, height, colour));
        Sandbox::new().put("a.png", file).run("check a.png --strict").succeeds();
    }
}

#[test]
fn a_plainly_enlarged_picture_is_packed_only_with_a_scale() {
    let sandbox = Sandbox::new();
    sandbox.put("a.png", as_png(drawing(ROOM, BLACK, WHITE, 8)));
    for words in ["pack a.png -o a.pack", "share a.png", "unpack a.png -o out"] {
        sandbox.run(words).fails().says("--scale 8").says("scale = 1");
    }
    assert_eq!(sandbox.list(""), ["a.png"]);
    for (scale, width) in [(8, 8), (1, 64)] {
        sandbox.run(&format!("pack a.png --scale {scale} -o {scale}.pack")).succeeds();
        assert_eq!(sandbox.level(&format!("{scale}.pack")).torus().width(), width);
    }
}

#[test]
fn a_list_of_walls_that_cannot_apply_is_refused_unless_it_is_the_folders() {
    let sandbox = Sandbox::new();
    sandbox
        .put("a.png", png(ROOM))
        .put("b.txt", ROOM)
        .put("c.csv", "0,0,0\n".repeat(3))
        .put("d.gnl", "...\n".repeat(3));
    let cases = [
        "a.png --walls 2",
        "a.png --walls #f00,000000",
        "b.txt --walls 12",
        "c.csv --walls #000",
        "d.gnl --walls x",
    ];
    for words in cases {
        assert_eq!(sandbox.errors(words), ["bad-value"], "{words}");
    }
    assert_eq!(sandbox.warnings("b.txt --walls %"), ["no-obstacles"]);
    assert_eq!(sandbox.put("pack.toml", "walls = ['#000']").run("show b.txt").out, ROOM);
}

#[test]
fn a_blank_name_gives_way_to_the_files() {
    for name in ["''", "'  '"] {
        let sandbox = Sandbox::new();
        assert_eq!(
            sandbox.put("cave.txt", ROOM).put("cave.toml", format!("name = {name}")).names("."),
            ["cave"]
        );
    }
}
