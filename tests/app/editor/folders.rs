//! Saving back into the folder that was opened.

use std::path::{Path, PathBuf};

use image::{Rgb, RgbImage};

use super::{OPEN_FIELD, levels_in};
use crate::support::{Sandbox, png_bytes};

const PACK_TOML: &str = "# Ana's caves\ntitle = \"Caves\"\neggs = 5\n";

/// A plain PNG, enlarged artwork and a text grid.
fn caves(sandbox: &Sandbox) -> PathBuf {
    sandbox.level("caves/apple.png", &OPEN_FIELD, "# The first\n");
    sandbox.write("caves/brook.png", png_bytes(RgbImage::from_pixel(32, 24, Rgb([90, 200, 240]))));
    sandbox.write("caves/brook.toml", "scale = 4 # as exported\n");
    sandbox.write("caves/cliff.txt", "#.......\n".repeat(6));
    sandbox.write("caves/pack.toml", PACK_TOML);
    sandbox.path("caves")
}

/// Each file's path within the folder, and its bytes.
fn contents(sandbox: &Sandbox, folder: &Path) -> Vec<(String, Vec<u8>)> {
    let named = |path: PathBuf| {
        (path.strip_prefix(folder).unwrap().to_string_lossy().replace('\\', "/"), sandbox.read(path))
    };
    let mut files: Vec<_> = sandbox.files().files_in(folder).into_iter().map(named).collect();
    files.sort();
    files
}

fn files(sandbox: &Sandbox, folder: &Path) -> String {
    contents(sandbox, folder).into_iter().map(|(name, _)| name).collect::<Vec<_>>().join(" ")
}

/// Each level's name and how many walls it has.
fn summary(sandbox: &Sandbox, folder: &Path) -> String {
    let levels = levels_in(sandbox, folder);
    levels
        .iter()
        .map(|level| format!("{} {}", level.name(), level.obstacles().count()))
        .collect::<Vec<_>>()
        .join(", ")
}

#[test]
fn only_the_files_of_the_level_that_changed_are_written() {
    let sandbox = Sandbox::new();
    let folder = caves(&sandbox);
    let before = contents(&sandbox, &folder);
    sandbox.edit(&folder).keys("space ctrl+s").expect("✓ Saved");
    assert_eq!(summary(&sandbox, &folder), "apple 1, brook 0, cliff 6");
    assert_eq!(contents(&sandbox, &folder)[2..], before[2..]);
    let settings = sandbox.read_text("caves/apple.toml");
    assert!(settings.contains("# The first") && !settings.contains("eggs"), "{settings}");
}

#[test]
fn new_settings_leave_artwork_and_its_import_settings_alone() {
    for opened in ["caves", "caves/brook.png"] {
        let sandbox = Sandbox::new();
        let folder = caves(&sandbox);
        let artwork = sandbox.read("caves/brook.png");
        let mut game = sandbox.edit(Path::new(opened));
        game.keys("pgdn s").type_text("Stream").keys("enter ctrl+s").expect("✓ Saved");
        assert_eq!(summary(&sandbox, &folder), "apple 0, Stream 0, cliff 6");
        assert_eq!(sandbox.read("caves/brook.png"), artwork);
        assert!(sandbox.read_text("caves/brook.toml").starts_with("scale = 4 # as exported"));
    }
}

#[test]
fn redrawn_artwork_and_removed_levels_go_to_the_backup_folder() {
    let sandbox = Sandbox::new();
    let folder = caves(&sandbox);
    let artwork = sandbox.read("caves/brook.png");
    sandbox.edit(&folder).keys("tab del enter space pgdn space ctrl+s").expect("backup").expect("✓ Saved");
    assert_eq!(summary(&sandbox, &folder), "brook 1, cliff 7");
    assert_eq!(
        files(&sandbox, &folder),
        "backup/apple.png backup/apple.toml backup/brook.png backup/brook.toml backup/cliff.txt \
        brook.png brook.toml cliff.png cliff.toml pack.toml"
    );
    assert_eq!(sandbox.read("caves/backup/brook.png"), artwork);
}

#[test]
fn a_new_order_numbers_the_files_and_a_new_title_keeps_the_folders_defaults() {
    let sandbox = Sandbox::new();
    let folder = caves(&sandbox);
    let mut game = sandbox.edit(&folder);
    game.keys("tab end shift+up shift+up t").type_text("Hills").keys("enter ctrl+s").expect("numbered");
    game.keys("end a").type_text("Attic").keys("enter ctrl+s home shift+down ctrl+s");
    assert_eq!(summary(&sandbox, &folder), "apple 0, cliff 6, brook 0, Attic 0");
    assert_eq!(
        files(&sandbox, &folder),
        "01-apple.png 01-apple.toml 02-cliff.toml 02-cliff.txt 03-brook.png 03-brook.toml 04-attic.png \
        04-attic.toml pack.toml"
    );
    assert_eq!(sandbox.read_text("caves/pack.toml"), PACK_TOML.replace("Caves", "Hills"));
}

#[test]
fn a_folder_that_changed_meanwhile_asks_first_and_a_full_disk_loses_no_level() {
    let sandbox = Sandbox::new();
    let folder = caves(&sandbox);
    let mut game = sandbox.edit(&folder);
    sandbox.level("caves/dune.png", &OPEN_FIELD, "");
    game.keys("pgdn space tab shift+up ctrl+s").expect("may have been changed");
    let before = contents(&sandbox, &folder);
    sandbox.files().set_full(true);
    game.click_on("Replace it").expect("Your work is still here").keys("esc");
    assert_eq!(contents(&sandbox, &folder), before);

    sandbox.files().set_full(false);
    game.keys("ctrl+s").click_on("Replace it");
    assert_eq!(summary(&sandbox, &folder), "brook 1, apple 0, cliff 6");
    assert!(sandbox.exists("caves/backup/dune.png"));
}

#[test]
fn a_folder_of_packs_and_a_text_level_ask_for_another_format() {
    let sandbox = Sandbox::new();
    let folder = caves(&sandbox);
    sandbox.save_pack(sandbox.path("packs/caves.pack"), "Caves", &levels_in(&sandbox, &folder));
    for opened in ["packs", "caves/cliff.txt"] {
        sandbox.edit(Path::new(opened)).keys("space ctrl+s").expect("Save as").expect("A pack");
    }
}

#[test]
fn a_sprite_sheet_stays_until_one_of_its_levels_changes() {
    let sandbox = Sandbox::new();
    let folder = caves(&sandbox);
    sandbox.level("caves/sheet.png", &["#.......##......"; 6], "sheet = \"8x6\"\n");
    let mut game = sandbox.edit(&folder);
    game.keys("space ctrl+s");
    assert!(sandbox.exists("caves/sheet.png") && !sandbox.exists("caves/backup"));
    game.keys("tab end enter space ctrl+s");
    let walls: Vec<_> = levels_in(&sandbox, &folder).iter().map(|level| level.obstacles().count()).collect();
    assert_eq!(walls, [1, 0, 6, 6, 13]);
    assert!(sandbox.exists("caves/backup/sheet.png"));
}
