//! Images as paint programs save them, and the warnings for those that may be misread.

use glotona::grid::Cell;
use image::{ImageFormat, imageops};
use png::{BitDepth, ColorType};
use serde_json::json;

use crate::support::*;

const SIZE: (u32, u32) = (8, 6);

#[track_caller]
fn assert_reads_as_room(file: impl AsRef<[u8]>) {
    let shown = Sandbox::new().put("a.png", file).run("show a.png").succeeds();
    assert_eq!((shown.out.as_str(), shown.err.as_str()), (ROOM, ""));
}

fn warnings_of(image: image::RgbaImage) -> Vec<String> {
    Sandbox::new().put("a.png", as_png(image)).warnings("a.png")
}

/// The room's rows, with these bytes for each pixel.
fn samples(ink: &[u8], paper: &[u8]) -> Vec<u8> {
    ROOM.lines().flat_map(str::bytes).flat_map(|c| if c == b'#' { ink } else { paper }).copied().collect()
}

/// The room's rows at one bit a pixel, set for paper.
fn bits() -> Vec<u8> {
    ROOM.lines().map(|row| row.bytes().fold(0, |byte, c| byte << 1 | u8::from(c == b'.'))).collect()
}

fn indexed(palette: [u8; 6], transparency: &'static [u8]) -> Vec<u8> {
    raw_png(SIZE, &bits(), |info| {
        (info.color_type, info.bit_depth) = (ColorType::Indexed, BitDepth::One);
        (info.palette, info.trns) = (Some(palette.to_vec().into()), Some(transparency.into()));
    })
}

#[test]
fn a_transparent_background_is_floor() {
    assert_reads_as_room(as_png(drawing(ROOM, BLACK, [0; 4], 1)));
    assert_reads_as_room(indexed([0; 6], &[255, 0]));
    assert_reads_as_room(raw_png(SIZE, &samples(&[0; 3], &[1; 3]), |info| {
        (info.color_type, info.trns) = (ColorType::Rgb, Some(vec![0, 1, 0, 1, 0, 1].into()));
    }));
}

#[test]
fn a_palette_whose_black_became_transparent_warns_of_no_obstacle() {
    let file = indexed([0, 0, 0, 255, 255, 255], &[0]);
    assert_eq!(Sandbox::new().put("a.png", file).warnings("a.png"), ["no-obstacles"]);
}

#[test]
fn one_bit_indexed_and_sixteen_bit_images_read_the_same() {
    assert_reads_as_room(raw_png(SIZE, &bits(), |info| info.bit_depth = BitDepth::One));
    assert_reads_as_room(indexed([0, 0, 0, 255, 255, 255], &[255]));
    // These round to 63 and 192; their high bytes alone would not.
    let deep = samples(&0x3fbf_u16.to_be_bytes(), &0xc040_u16.to_be_bytes());
    assert_reads_as_room(raw_png(SIZE, &deep, |info| info.bit_depth = BitDepth::Sixteen));
    let just_too_light =
        raw_png(SIZE, &samples(&[0x3f, 0xc0], &[0xff; 2]), |info| info.bit_depth = BitDepth::Sixteen);
    assert_eq!(
        Sandbox::new().put("a.png", just_too_light).warnings("a.png"),
        ["doubtful-pixels", "no-obstacles"]
    );
}

#[test]
fn a_colour_profile_gamma_and_channels_off_by_one_change_nothing() {
    assert_reads_as_room(raw_png(SIZE, &samples(&[40], &[200]), |info| {
        info.icc_profile = Some(vec![7; 200].into());
        info.source_gamma = Some(png::ScaledFloat::new(1.0));
    }));
    let mut noisy = drawing(ROOM, BLACK, WHITE, 1);
    noisy.iter_mut().step_by(7).for_each(|channel| *channel ^= 1);
    assert_reads_as_room(as_png(noisy));
}

#[test]
fn dark_is_told_by_the_brightest_channel() {
    for paper in [[0, 0, 255, 255], [255, 0, 0, 255], [0, 0, 0, 25]] {
        assert_reads_as_room(as_png(drawing(ROOM, [35, 31, 32, 250], paper, 1)));
    }
}

#[test]
fn a_smear_is_counted_and_located() {
    let mut image = drawing(ROOM, BLACK, WHITE, 2);
    image.put_pixel(13, 3, image::Rgba([64, 64, 64, 255]));
    image.put_pixel(1, 9, image::Rgba([191, 0, 0, 255]));
    let warning = &Sandbox::new().put("a.png", as_png(image)).check("a.png --scale 2")[0]["warnings"][0];
    assert_eq!((&warning["code"], &warning["at"]), (&json!("doubtful-pixels"), &json!([6, 1])));
    assert!(warning["message"].as_str().unwrap().starts_with("2 pixels, the first at (13, 3)"));
}

#[test]
fn an_enlarged_export_warns_and_names_the_scale() {
    let sandbox = Sandbox::new();
    sandbox.put("a.png", as_png(drawing(ROOM, BLACK, WHITE, 5)));
    sandbox.run("check a.png").succeeds().says("warning[enlarged]").says("--scale 5");
    for scale in ["5", "auto"] {
        assert_eq!(sandbox.run(&format!("show a.png --scale {scale}")).out, ROOM);
    }
    assert_eq!(sandbox.check("a.png --scale 1")[0]["warnings"], json!([]));
    sandbox.run("show a.png --scale 4").fails().says("does not divide");
    sandbox.run("show a.png --scale 0").fails().says("does not divide");
}

#[test]
fn an_enlargement_that_no_scale_fits_still_warns() {
    let wide = ROOM.lines().map(|row| row.repeat(4) + "\n").collect::<String>().repeat(4);
    let by_a_fraction = imageops::resize(&drawing(&wide, BLACK, WHITE, 1), 80, 60, imageops::Nearest);
    assert_eq!(warnings_of(by_a_fraction), ["enlarged"]);

    let mut with_a_stray = drawing(&wide, BLACK, WHITE, 8);
    with_a_stray.put_pixel(3, 60, image::Rgba(BLACK));
    let sandbox = Sandbox::new();
    sandbox
        .put("a.png", as_png(with_a_stray))
        .run("check a.png")
        .says("enlarged 8 times")
        .says("--fit 32x24");
    sandbox.run("check a.png --scale 8").fails().says("cell (0, 7)").says("pixel (3, 60)");
}

#[test]
fn auto_scale_stops_at_the_smallest_level() {
    let blank =
        Sandbox::new().put("a.png", as_png(drawing(".", BLACK, WHITE, 12))).run("show a.png --scale auto");
    assert_eq!(blank.out, "...\n...\n...\n");
}

#[test]
fn another_format_named_png_is_read_or_named() {
    for format in [ImageFormat::Bmp, ImageFormat::Gif] {
        assert_reads_as_room(encoded(drawing(ROOM, BLACK, WHITE, 1), format));
    }
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.put("A.PNG", png(ROOM)).run("show A.PNG").out, ROOM);
    sandbox
        .put("b.png", b"\xff\xd8\xff\xe0\0\x10JFIF\0")
        .run("show b.png")
        .fails()
        .says("JPEG image is cut off");
    sandbox.put("c.png", b"II*\0\x08\0\0\0").run("show c.png").fails().says("TIFF");
}

#[test]
fn every_exif_orientation_is_undone() {
    let room = drawing(ROOM, BLACK, WHITE, 1);
    let stored = [
        room.clone(),
        imageops::flip_horizontal(&room),
        imageops::rotate180(&room),
        imageops::flip_vertical(&room),
        imageops::flip_horizontal(&imageops::rotate90(&room)),
        imageops::rotate270(&room),
        imageops::flip_horizontal(&imageops::rotate270(&room)),
        imageops::rotate90(&room),
    ];
    for (orientation, image) in (1..).zip(stored) {
        let exif =
            [&b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"[..], &[orientation], &[0; 6]].concat();
        assert_reads_as_room(raw_png(image.dimensions(), &image, |info| {
            (info.color_type, info.exif_metadata) = (ColorType::Rgba, Some(exif.into()));
        }));
    }
}

#[test]
fn one_green_cell_is_the_start_and_a_few_are_not() {
    let sandbox = Sandbox::new();
    for (ink, paper, settings) in [(BLACK, WHITE, "scale = 3"), (WHITE, BLACK, "scale = 3\ninvert = true")] {
        let mut image = drawing(ROOM, ink, paper, 3);
        imageops::replace(&mut image, &drawing(".", GREEN, GREEN, 3), 21, 3);
        let level = sandbox.put("a.png", as_png(image)).put("a.toml", settings).level("a.png");
        assert_eq!((level.start(), level.obstacles()), (Cell::new(7, 1), &mask(ROOM)));
    }
    assert_eq!(
        sandbox.put("a.toml", "scale = 3\ninvert = true\nstart = [0, 5]").level("a.png").start(),
        Cell::new(0, 5)
    );

    let mut image = drawing(ROOM, BLACK, WHITE, 1);
    [(0, 0), (7, 5)].into_iter().for_each(|(x, y)| image.put_pixel(x, y, image::Rgba(GREEN)));
    assert_eq!(warnings_of(image), ["several-starts"]);
    assert_reads_as_room(as_png(drawing(ROOM, BLACK, GREEN, 1)));
}

#[test]
fn a_start_in_a_filled_pocket_moves_with_a_warning() {
    let mut image = drawing(SEALED, BLACK, WHITE, 1);
    image.put_pixel(2, 2, image::Rgba(GREEN));
    Sandbox::new()
        .put("a.png", as_png(image))
        .run("check a.png --fill-pockets")
        .succeeds()
        .says("[start-moved]");
}

#[test]
fn colours_that_may_mislead_are_warned_of() {
    let mut two_darks = drawing(ROOM, BLACK, WHITE, 1);
    two_darks.put_pixel(1, 1, image::Rgba([0, 0, 60, 255]));
    assert_eq!(warnings_of(two_darks), ["dark-colours"]);
    assert_eq!(warnings_of(drawing(ROOM, [255, 0, 0, 255], WHITE, 1)), ["no-obstacles"]);
    assert_eq!(warnings_of(drawing(ROOM, WHITE, [0; 4], 1)), ["no-obstacles"]);
    assert!(warnings_of(drawing(ROOM, WHITE, BLACK, 1)).contains(&"inverted".to_owned()));

    let mut blank_with_start = drawing(ROOM, WHITE, WHITE, 1);
    blank_with_start.put_pixel(1, 1, image::Rgba(GREEN));
    assert!(warnings_of(blank_with_start).is_empty());
}

#[test]
fn only_the_first_frame_of_an_animation_is_read() {
    let frames = [drawing(ROOM, BLACK, WHITE, 1), drawing(ROOM, WHITE, BLACK, 1)];
    let (mut gif, mut apng) = (Vec::new(), Vec::new());
    image::codecs::gif::GifEncoder::new(&mut gif)
        .encode_frames(frames.clone().map(image::Frame::new))
        .unwrap();
    let mut encoder = png::Encoder::new(&mut apng, SIZE.0, SIZE.1);
    encoder.set_color(ColorType::Rgba);
    encoder.set_animated(2, 0).unwrap();
    let mut writer = encoder.write_header().unwrap();
    frames.iter().for_each(|frame| writer.write_image_data(frame).unwrap());
    writer.finish().unwrap();
    for file in [gif, apng] {
        assert_eq!(Sandbox::new().put("a.gif", file).run("show a.gif").says("warning[animated]").out, ROOM);
    }
}

#[test]
fn dead_ends_warn_fail_strictly_and_can_be_allowed_or_filled() {
    let sandbox = Sandbox::new();
    sandbox.put("a.png", png(".....\n.###.\n.#.#.\n.#.#.\n.....\n"));
    assert_eq!(sandbox.check("a.png")[0]["warnings"][0]["at"], json!([2, 2]));
    sandbox.run("check a.png").succeeds();
    sandbox.run("check a.png --strict").fails().says("--strict");
    assert_eq!(sandbox.run("show a.png --fill-dead-ends").out, ".....\n.###.\n.###.\n.###.\n.....\n");
    sandbox.put("a.toml", "allow = [\"dead-ends\"]").run("check a.png --strict").succeeds();
}
