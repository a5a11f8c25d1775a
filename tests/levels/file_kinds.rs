//! JPEG, WebP, Aseprite, Tiled and CSV files, animations, and which of them count in a folder.

use std::io::Write;

use base64::Engine;
use image::{DynamicImage, ImageFormat};

use crate::support::*;

fn room_as(format: ImageFormat, scale: u32) -> Vec<u8> {
    encoded(DynamicImage::from(drawing(ROOM, BLACK, WHITE, scale)).into_rgb8(), format)
}

fn room_cells<T: Copy>(wall: T, floor: T) -> Vec<T> {
    ROOM.lines().flat_map(str::chars).map(|c| if c == '#' { wall } else { floor }).collect()
}

fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[track_caller]
fn assert_room(sandbox: &Sandbox, words: &str) {
    let shown = sandbox.run(&format!("show {words}"));
    assert_eq!((shown.out.as_str(), shown.err.as_str()), (ROOM, ""), "{words}");
}

#[test]
fn jpeg_and_webp_are_read_and_a_cut_one_is_refused() {
    let sandbox = Sandbox::new();
    for (name, format) in [("a.jpg", ImageFormat::Jpeg), ("b.webp", ImageFormat::WebP)] {
        let file = room_as(format, 8);
        assert_room(sandbox.put(name, &file), &format!("{name} --scale 8"));
        assert_eq!(sandbox.put(name, &file[..file.len() - 9]).errors(name), ["cut-off"]);
    }
}

/// A GIF of 8 x 6 whose blocks are given by their left edge, their rows and their delay.
fn gif_of(blocks: &[(u16, &str, u16)]) -> Vec<u8> {
    let mut encoder = gif::Encoder::new(Vec::new(), 8, 6, &[255, 255, 255, 0, 0, 0]).unwrap();
    for &(left, rows, delay) in blocks {
        let pixels: Vec<u8> = rows.lines().flat_map(str::chars).map(|c| (c == '#').into()).collect();
        let frame = gif::Frame::from_indexed_pixels(pixels.len() as u16 / 6, 6, pixels, None);
        encoder
            .write_frame(&gif::Frame { left, delay, dispose: gif::DisposalMethod::Keep, ..frame })
            .unwrap();
    }
    encoder.into_inner().unwrap()
}

#[test]
fn a_gif_of_tiles_is_one_picture_and_a_gif_of_frames_is_several_levels() {
    let half = |start| ROOM.lines().map(|row| format!("{}\n", &row[start..start + 4])).collect::<String>();
    let sandbox = Sandbox::new();
    assert_room(sandbox.put("a.gif", gif_of(&[(0, &half(0), 0), (4, &half(4), 0)])), "a.gif");

    sandbox.put("b.gif", gif_of(&[(0, &"........\n".repeat(6), 0), (0, &half(0), 0), (4, &half(4), 0)]));
    sandbox.run("check b.gif").says("[animated]").says("--frames");
    assert_eq!(sandbox.names("b.gif --frames"), ["b 1", "b 2", "b 3"]);
    assert_room(&sandbox, "b.gif --frames --level 3");
}

#[test]
fn each_frame_of_an_animated_png_is_a_level() {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 8, 6);
    encoder.set_animated(2, 0).unwrap();
    let mut writer = encoder.write_header().unwrap();
    writer.write_image_data(&[255; 48]).unwrap();
    writer.write_image_data(&room_cells(0, 255)).unwrap();
    writer.finish().unwrap();
    assert_room(Sandbox::new().put("a.png", file), "a.png --frames --level 2");
}

/// Builds Aseprite files of 8 x 6 pixels.
mod aseprite {
    fn words(words: &[u16]) -> Vec<u8> {
        words.iter().flat_map(|word| word.to_le_bytes()).collect()
    }

    fn block(kind: u16, parts: &[&[u8]]) -> Vec<u8> {
        let body = parts.concat();
        [&(body.len() as u32 + 6).to_le_bytes()[..], &kind.to_le_bytes(), &body].concat()
    }

    pub(super) fn file(depth: u16, frames: &[&[Vec<u8>]]) -> Vec<u8> {
        let mut header = words(&[frames.len() as u16, 8, 6, depth, 1]);
        header.resize(122, 0);
        let frames = frames.iter().flat_map(|chunks| block(0xf1fa, &[&[0; 10], &chunks.concat()]));
        block(0xa5e0, &[&header, &frames.collect::<Vec<_>>()])
    }

    /// The kind is 0 for an image, 1 for a group and 2 for a tile map.
    pub(super) fn layer(is_visible: bool, kind: u16, depth: u16, blend_mode: u16) -> Vec<u8> {
        block(
            0x2004,
            &[&words(&[is_visible.into(), kind, depth, 0, 0, blend_mode, 255, 0, 1]), b"L", &[0; 4]],
        )
    }

    /// A visible group, whose opacity and blend mode count only in a file from [`with_group_opacity`].
    pub(super) fn group(depth: u16, blend_mode: u16, opacity: u16) -> Vec<u8> {
        block(0x2004, &[&words(&[1, 1, depth, 0, 0, blend_mode, opacity, 0, 1]), b"G"])
    }

    pub(super) fn with_group_opacity(mut file: Vec<u8>) -> Vec<u8> {
        file[14] |= 2;
        file
    }

    pub(super) fn unknown_chunk() -> Vec<u8> {
        block(0x2fff, &[])
    }

    /// As [`palette`], in the oldest form, whose channels go up to 63.
    pub(super) fn six_bit_palette() -> Vec<u8> {
        block(0x0011, &[&[1, 0, 0, 3], &[0; 6], &[63; 3]])
    }

    fn any_cel(layer: u16, x: i16, kind: u16, content: &[&[u8]]) -> Vec<u8> {
        block(
            0x2005,
            &[&words(&[layer, x as u16, 0]), &[255], &words(&[kind, 0]), &[0; 5], &content.concat()],
        )
    }

    pub(super) fn cel(layer: u16, x: i16, size: [u16; 2], pixels: &[u8]) -> Vec<u8> {
        any_cel(layer, x, 2, &[&words(&size), &super::zlib(pixels)])
    }

    pub(super) fn linked_cel(layer: u16, frame: u16) -> Vec<u8> {
        any_cel(layer, 0, 1, &[&words(&[frame])])
    }

    /// Entry 0 is transparent, and entries 1 and 2 are black and white.
    pub(super) fn palette() -> Vec<u8> {
        block(0x0004, &[&[1, 0, 0, 3], &[0; 6], &[255; 3]])
    }

    /// A set of an empty and a black tile of one pixel, and a cel of those.
    pub(super) fn tile_map(tiles: &[u32]) -> Vec<u8> {
        let pixels = super::zlib(&[0, 1]);
        let set =
            [&words(&[0, 0, 2, 0, 2, 0, 1, 1])[..], &[0; 18], &words(&[pixels.len() as u16, 0]), &pixels];
        let map: Vec<u8> = tiles.iter().flat_map(|tile| tile.to_le_bytes()).collect();
        [block(0x2023, &set), any_cel(0, 0, 3, &[&words(&[8, 6, 32, 0xffff]), &[0; 24], &super::zlib(&map)])]
            .concat()
    }
}

#[test]
fn an_aseprite_file_reads_as_its_visible_layers() {
    use aseprite::*;
    let mut smudged = room_cells(1, 0);
    smudged[0] = 1;
    let first = [
        palette(),
        layer(true, 0, 0, 0),
        layer(true, 0, 0, 0),
        layer(false, 1, 0, 0),
        layer(true, 0, 1, 0),
        cel(0, 0, [8, 6], &smudged),
        cel(1, -1, [2, 1], &[1, 2]),
        cel(3, 0, [8, 6], &[1; 48]),
    ];
    let sandbox = Sandbox::new();
    assert_room(sandbox.put("a.aseprite", file(8, &[&first])), "a.aseprite");
    sandbox.put("b.ase", file(8, &[&first, &[linked_cel(0, 0)]]));
    assert_eq!(sandbox.warnings("b.ase"), ["animated"]);
    assert_eq!(sandbox.run("show b.ase --frames --level 2").out, ROOM.replacen('.', "#", 1));

    let rgba = [layer(true, 0, 0, 0), cel(0, 0, [8, 6], room_cells(BLACK, WHITE).as_flattened())];
    assert_room(sandbox.put("c.ase", file(32, &[&rgba])), "c.ase");
    let tiled = [palette(), layer(true, 2, 0, 0), tile_map(&room_cells(1, 0))];
    assert_room(sandbox.put("d.ase", file(8, &[&tiled])), "d.ase");
}

#[test]
fn an_aseprite_file_that_cannot_be_flattened_is_refused() {
    use aseprite::*;
    let with =
        |blend_mode, size| file(8, &[&[palette(), layer(true, 0, 0, blend_mode), cel(0, 0, size, &[1; 48])]]);
    let cases = [
        (with(1, [8, 6]), "foreign-file"),
        (with(0, [8, 7]), "damaged"),
        (with(0, [65535, 65535]), "too-large"),
        (with(0, [8, 6])[..150].to_vec(), "cut-off"),
    ];
    for (file, code) in cases {
        assert_eq!(Sandbox::new().put("a.ase", file).errors("a.ase"), [code]);
    }
}

#[test]
fn an_aseprite_group_fades_as_a_whole_where_the_file_says_so() {
    use aseprite::*;
    let with = |opacity| {
        let mut chunks = vec![six_bit_palette(), layer(true, 0, 0, 0), group(0, 0, opacity)];
        chunks.push(cel(0, 0, [8, 6], &room_cells(1, 2)));
        // Faded one by one, so many black layers would still make a wall.
        chunks.extend((2..14).flat_map(|index| [layer(true, 0, 1, 0), cel(index, 0, [1, 1], &[1])]));
        file(8, &[&chunks])
    };
    let sandbox = Sandbox::new();
    assert_room(sandbox.put("a.ase", with_group_opacity(with(40))), "a.ase");
    for file in [with(40), with_group_opacity(with(255))] {
        assert_eq!(sandbox.put("a.ase", file).run("show a.ase").out, ROOM.replacen('.', "#", 1));
    }
}

#[test]
fn what_aseprite_would_draw_differently_is_refused_with_a_way_out() {
    use aseprite::*;
    let cases = [
        (vec![group(0, 1, 255), layer(true, 0, 1, 0), cel(1, 0, [1, 1], &[1])], "blend mode"),
        (vec![group(0, 0, 9), group(1, 0, 9), layer(true, 0, 2, 0), cel(2, 0, [1, 1], &[1])], "not opaque"),
        (vec![layer(true, 7, 0, 0)], "unknown kind"),
        (vec![unknown_chunk()], "0x2fff"),
    ];
    for (chunks, cause) in cases {
        let file = with_group_opacity(file(8, &[&chunks]));
        Sandbox::new().put("a.ase", file).run("show a.ase").fails().says(cause).says("PNG");
    }
}

fn tmx(tile_set: &str, data: &str) -> String {
    let hidden = format!("<data encoding=\"csv\">{}2</data>", "2,".repeat(47));
    format!(
        "<?xml version=\"1.0\"?>\n<map orientation=\"orthogonal\" width=\"8\" height=\"6\">\n{tile_set}\n\
        <layer>{data}</layer>\n<group visible=\"0\"><layer>{hidden}</layer></group>\n</map>\n"
    )
}

fn csv_data(wall: &str, floor: &str) -> String {
    format!("<data encoding=\"csv\">\n{}\n</data>", room_cells(wall, floor).join(","))
}

#[test]
fn a_tiled_map_goes_by_the_pictures_of_its_tiles_in_every_layer_format() {
    let sandbox = Sandbox::new();
    // The first tile is mostly white, and the second mostly black.
    sandbox.put("art/tiles.png", png("#..##.\n...###\n...#.#\n"));
    sandbox.put(
        "art/set.tsx",
        "<tileset tilewidth=\"3\" tileheight=\"3\"><image source=\"tiles.png\"/></tileset>",
    );
    let bytes: Vec<u8> = room_cells(0x8000_0002_u32, 1).into_iter().flat_map(u32::to_le_bytes).collect();
    let base64 = |bytes: &[u8]| base64::engine::general_purpose::STANDARD.encode(bytes);
    let layers = [
        csv_data("2", "1"),
        format!("<data>{}</data>", room_cells("<tile gid=\"2\"/>", "<tile/>").concat()),
        format!("<data encoding=\"base64\">\n {}\n</data>", base64(&bytes)),
        format!("<data encoding=\"base64\" compression=\"zlib\">{}</data>", base64(&zlib(&bytes))),
    ];
    for layer in layers {
        assert_room(
            sandbox.put("a.tmx", tmx("<tileset firstgid=\"1\" source=\"art/set.tsx\"/>", &layer)),
            "a.tmx",
        );
    }
}

#[test]
fn a_tiled_map_without_its_tiles_has_an_obstacle_for_each_tile() {
    let sandbox = Sandbox::new();
    let map = tmx("<tileset firstgid=\"1\" source=\"gone.tsx\"/>", &csv_data("7", "0"));
    assert_eq!(
        sandbox.put("a.tmx", &map).run("show a.tmx").says("[missing-tiles]").says("gone.tsx").out,
        ROOM
    );
    let cases = [
        (map.replace("<map ", "<map infinite=\"1\" "), "turn Infinite off"),
        (map.replace("orthogonal", "isometric"), "Orthogonal"),
        (map.replace("height=\"6\"", "height=\"7\""), "not the size of the map"),
        (map.replace("height=\"6\"", "height=\"70000\""), "8 x 70000"),
        (map.replace("</map>", ""), "cut off"),
    ];
    for (text, message) in cases {
        sandbox.put("a.tmx", text).run("show a.tmx").fails().says(message);
    }
}

#[test]
fn a_table_of_numbers_reads_the_same_from_any_spreadsheet() {
    let table = |wall, floor, separator, ending: &str| -> String {
        room_cells(wall, floor).chunks(8).map(|row| row.join(separator) + ending).collect()
    };
    let tables = [
        table("1", "0", ",", ",\n"),
        table("12", "-1", ";", "\n"),
        table("1,0", "0,0", ";", "\n"),
        table("\"1\"", "\"0\"", "\t", "\n"),
        table("1", "", ",", "\n"),
        format!("sep=,\n{},,,,,,,\n", table("1", "0", ", ", "\n")),
    ];
    let sandbox = Sandbox::new();
    for file in tables.iter().map(|text| text.clone().into_bytes()).chain(encodings(&tables[0])) {
        assert_room(sandbox.put("a.csv", file), "a.csv");
    }
    assert_room(sandbox.put("a.csv", table("3", "2", ",", "\n")), "a.csv --walls 3");
    sandbox
        .put("a.csv", format!("A,B,C\n{}", tables[0]))
        .run("show a.csv")
        .fails()
        .says("line 1 holds \"A\"");
}

#[test]
fn a_text_grid_may_use_other_characters() {
    let framed = "######\n#....#\n#....#\n######\n";
    let sandbox = Sandbox::new();
    for (wall, floor) in [("#", " "), ("#", "-"), ("X", " "), ("*", "."), ("█", " ")] {
        for file in encodings(&framed.replace('#', wall).replace('.', floor)).into_iter().skip(3) {
            assert_eq!(sandbox.put("a.txt", file).level("a.txt").obstacles(), &mask(framed), "{wall}{floor}");
        }
    }
    assert_room(sandbox.put("a.txt", ROOM.replace('#', "@").replace('.', "#")), "a.txt --walls @");
    assert_room(sandbox.put("a.txt", format!("  {}", ROOM.replace('\n', "\n  "))), "a.txt");
    let short = sandbox.put("a.txt", ROOM.replace(".#......", ".#")).run("show a.txt");
    assert_eq!(short.says("[short-rows]").says("line 3").out, ROOM);
}

#[test]
fn other_map_formats_are_refused_by_name_with_the_way_to_export_them() {
    let cases = [
        ("a.map", "type octile\nheight 3\n", "Moving AI", "walls = "),
        ("a.ldtk", "{}", "LDtk", "CSV"),
        ("a.json", "{ \"compressionlevel\":-1", "Tiled", ".tmx"),
        ("a.xlsx", "PK", "spreadsheet", "CSV"),
    ];
    for (name, text, format, advice) in cases {
        Sandbox::new().put(name, text).run(&format!("check {name}")).fails().says(format).says(advice);
    }
}

#[test]
fn in_a_folder_a_photo_or_table_counts_only_with_its_own_settings_and_no_namesake() {
    let sandbox = Sandbox::new();
    let photo = room_as(ImageFormat::Jpeg, 8);
    sandbox.put("in/cave.png", png(ROOM)).put("in/cave.toml", "").put("in/cave.jpg", &photo);
    sandbox
        .put("in/reference.jpg", &photo)
        .put("in/README.txt", "-----\nMine\n")
        .put("in/scores.csv", "1,2,3\n");
    sandbox.run("pack in -o a.pack").succeeds().says("cave.jpg").says("reference.jpg");
    assert_eq!(sandbox.names("a.pack"), ["cave"]);

    sandbox.put("in/reference.toml", "scale = 8");
    sandbox.put("in/own.txt", ROOM.replace('.', "o")).put("in/own.toml", "walls = [\"#\"]");
    assert_eq!(sandbox.names("in"), ["cave", "own", "reference"]);
}
