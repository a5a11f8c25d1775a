//! Tiled maps, which must read as the picture that Tiled exports.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::support::*;

/// Tile 1 is black and tile 2 is white.
const SET: &str = "<tileset firstgid='1' tilewidth='4' tileheight='4'><image source='two.png'/></tileset>";

/// Reads a map of 4 x 3 cells, each 4 pixels a side. Besides the tiles of [`SET`], it can use an L of 2 x 2 cells,
/// a bar of 2 x 1, and a tile that is black in three eighths at its left and clear elsewhere.
fn show(content: &str) -> Ran {
    let sandbox = Sandbox::new();
    let picture = |map, paper, scale| as_png(drawing(map, BLACK, paper, scale));
    sandbox.put("two.png", picture("#.", WHITE, 4)).put("l.png", picture("#.\n##", [0; 4], 4));
    sandbox
        .put("bar.png", picture("##", WHITE, 4))
        .put("edge.png", picture("##..\n##..\n#...\n#...", [0; 4], 1));
    sandbox.put(
        "set.tsj",
        r##"{"tilewidth": 4, "tileheight": 4, "image": "two.png", "tileoffset": {"x": 4, "y": 0},
        "tiles": [{"id": 1, "animation": [{"tileid": 0, "duration": 9}], "properties": []}]}"##,
    );
    let map = format!(
        "<map orientation='orthogonal' width='4' height='3' tilewidth='4' tileheight='4'>{content}</map>"
    );
    sandbox.put("a.tmx", map).run("show a.tmx")
}

#[track_caller]
fn assert_walls(content: &str, rows: &str) {
    let shown = show(content).succeeds();
    assert_eq!(shown.out.trim().replace('\n', " "), rows, "{content}");
}

/// A layer with one tile, in the cell (1, 1).
fn layer(attributes: &str, tile: u32) -> String {
    format!("<layer {attributes}><data encoding='csv'>0,0,0,0,0,{tile},0,0,0,0,0,0</data></layer>")
}

/// A set whose only tile is a whole image.
fn set_of(image: &str, attributes: &str) -> String {
    format!("<tileset firstgid='1' {attributes}><tile id='0'><image source='{image}'/></tile></tileset>")
}

const NONE: &str = ".... .... ....";
const ONE: &str = ".... .#.. ....";

#[test]
fn layers_and_their_groups_move_fade_and_tint() {
    let grouped = |attributes, layer| format!("{SET}<group {attributes}>{layer}</group>");
    assert_walls(&grouped("offsetx='4'", layer("offsetx='3.2' offsety='-4'", 1)), "...# .... ....");
    assert_walls(&grouped("opacity='0.4'", layer("opacity='0.5'", 1)), NONE);
    assert_walls(&grouped("tintcolor='#ff0000'", layer("tintcolor='#00ffff'", 2)), ONE);
    assert_walls(&grouped("tintcolor='#20ffffff'", layer("", 1)), NONE);
    assert_walls(&grouped("parallaxx='0.5'", layer("", 1)), ONE);
}

#[test]
fn a_large_tile_covers_several_cells_however_it_is_turned() {
    let cases = [(0, ".#.. .##. ...."), (4, "..#. .##. ...."), (2, ".##. .#.. ...."), (1, ".##. ..#. ....")];
    for (flips, rows) in cases {
        assert_walls(&(set_of("l.png", "") + &layer("", flips << 29 | 1)), rows);
    }
    assert_walls(&(set_of("bar.png", "") + &layer("", 1 << 29 | 1)), ".#.. .#.. ....");
    assert_walls(&(set_of("bar.png", "tilerendersize='grid'") + &layer("", 1)), ONE);
}

#[test]
fn a_cell_goes_by_all_its_layers_together() {
    let half = set_of("edge.png", "") + &layer("", 1);
    assert_walls(&half, NONE);
    assert_walls(&(half + &layer("", 4 << 29 | 1)), ONE);
}

#[test]
fn a_tile_may_be_cut_out_embedded_keyed_shifted_or_animated() {
    let part = "<tileset firstgid='1'><tile id='0' x='4' width='4'><image source='l.png'/></tile></tileset>";
    assert_walls(&(part.to_owned() + &layer("", 1)), ONE);
    let data = format!(
        "<image><data encoding='base64'>{}</data></image>",
        STANDARD.encode(png(&"####\n".repeat(4)))
    );
    assert_walls(&(SET.replace("<image source='two.png'/>", &data) + &layer("", 1)), ONE);
    assert_walls(&(SET.replace("<image ", "<image trans='000000' ") + &layer("", 1)), NONE);
    assert_walls(&format!("<tileset firstgid='1' source='set.tsj'/>{}", layer("", 2)), ".... ..#. ....");
}

#[test]
fn tile_objects_and_image_layers_are_drawn() {
    let objects = |set: &str, objects| format!("{set}<objectgroup>{objects}</objectgroup>");
    assert_walls(&objects(SET, "<object gid='1' x='4' y='8' width='12' height='4'/>"), ".... .### ....");
    assert_walls(
        &objects(&SET.replace("first", "objectalignment='topleft' first"), "<object gid='1' x='4' y='4'/>"),
        ONE,
    );
    let lower_hides_upper =
        "<object gid='2' x='4' y='12' width='4' height='8'/><object gid='1' x='4' y='8'/>";
    assert_walls(&objects(SET, lower_hides_upper), NONE);

    let image = |attributes| format!("<imagelayer {attributes}><image source='l.png'/></imagelayer>");
    assert_walls(&image("offsetx='4' offsety='4'"), ".... .#.. .##.");
    assert_walls(&image("offsetx='4' repeatx='1'"), ".#.# #### ....");
}

#[test]
fn what_has_no_picture_is_warned_of() {
    show("<objectgroup name='Walls'><object width='4' height='4'/></objectgroup>")
        .says("[shapes]")
        .says("Walls");
    assert!(
        !show("<objectgroup><object x='4' y='4'><point/></object></objectgroup>").err.contains("[shapes]")
    );
    show(&(SET.to_owned() + &layer("", 3))).says("[missing-tiles]").says("tile 3");
}

#[test]
fn what_cannot_be_drawn_is_refused_unless_it_is_hidden() {
    let cases = [
        (layer("mode='multiply'", 1), "blend mode"),
        (layer("glow='1'", 1), "\"glow\""),
        ("<objectgroup ><object gid='1' rotation='45'/></objectgroup>".to_owned(), "rotated"),
        ("<objectgroup ><object template='rock.tx'/></objectgroup>".to_owned(), "template"),
        ("<group ><hologram/></group>".to_owned(), "\"hologram\""),
    ];
    for (layer, cause) in cases {
        show(&format!("{SET}{layer}")).fails().says(cause).says("Export As Image");
        assert_walls(&format!("{SET}{}", layer.replacen(' ', " visible='0' ", 1)), NONE);
    }
    show("<imagelayer><image source='gone.png'/></imagelayer>").fails().says("gone.png");
}

#[test]
fn a_layer_may_be_one_long_line() {
    let mut numbers = vec![0; 128 * 128 * 4];
    numbers[0] = 1;
    let data = format!("<data encoding='base64'>{}</data>", STANDARD.encode(numbers));
    let map = format!("<map width='128' height='128'><layer>{data}</layer></map>");
    assert_eq!(Sandbox::new().put("a.tmx", map).check("a.tmx")[0]["free"], 128 * 128 - 1);
}
