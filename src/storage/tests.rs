//! What the editor and the window use: saving, fixes, stamps, watching and browsing.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::{TempDir, tempdir};

use super::save::{save_draft, save_settings};
use super::sidecar::Journal;
use super::*;
use crate::formats::png_writer;
use crate::grid::{Cell, Heading, Mask};
use crate::level::Draft;
use crate::level::Fix;

const ROOM: [&str; 4] = [".....", ".##..", ".....", "....."];

fn draft(rows: &[&str]) -> Draft {
    Draft::new(Mask::from_rows(rows).unwrap()).with_name("cave")
}

fn enlarged(obstacles: &Mask, scale: u16) -> Mask {
    let torus =
        crate::grid::Torus::new(obstacles.torus().width() * scale, obstacles.torus().height() * scale);
    Mask::from_fn(torus.unwrap(), |cell| obstacles.contains(Cell::new(cell.x() / scale, cell.y() / scale)))
}

/// A folder that holds `cave.png`, and the path of that.
fn cave(obstacles: &Mask, settings: &str) -> (TempDir, PathBuf) {
    let folder = tempdir().unwrap();
    let image = folder.path().join("cave.png");
    fs::write(&image, png_writer::encode_level(obstacles)).unwrap();
    fs::write(image.with_extension("toml"), settings).unwrap();
    (folder, image)
}

fn read(image: &Path) -> Import {
    Source::open(image).unwrap().import(0).unwrap()
}

fn watch_of(source: &Path) -> Watch {
    Watch::all_for(&Store::disk(), source).remove(0)
}

fn settings_of(image: &Path) -> String {
    fs::read_to_string(image.with_extension("toml")).unwrap()
}

#[test]
fn saving_keeps_comments_and_drops_what_no_longer_holds() {
    let before = "# My cave\r\nscale = 2 # from the export\r\neggs   = 5 # plenty\r\nallow = [\"dead-ends\"]\r\n\
        # Too hard?\r\ntarget = 900\r\n";
    let (folder, image) = cave(&enlarged(&draft(&ROOM).obstacles, 2), before);
    assert!(read(&image).is_artwork);
    let sealed = draft(&[".#...", "#.#..", ".#...", "....."]).with_eggs(6);
    save_draft(&Store::disk(), &image, &sealed).unwrap();

    let after = "# My cave\r\n# from the export\r\neggs   = 6 # plenty\r\nallow = [\"dead-ends\"]\r\n\
        # Too hard?\r\nname = \"cave\"\r\nspeed = 8\r\n";
    assert_eq!(settings_of(&image), after);
    let import = read(&image);
    assert_eq!((import.draft, import.verdict.is_ok(), import.is_artwork), (sealed, false, false));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn saving_overrules_the_folders_defaults() {
    let folder = tempdir().unwrap();
    let defaults = "scale = 8\ninvert = true\nfill_dead_ends = true\neggs = 9\nspeed = 8";
    fs::write(folder.path().join("pack.toml"), defaults).unwrap();
    let (image, nook) = (folder.path().join("new.png"), draft(&[".....", ".###.", ".#.#.", "....."]));
    let nook = nook.with_start(Cell::new(0, 0), Heading::Up);
    save_draft(&Store::disk(), &image, &nook).unwrap();
    assert_eq!(read(&image).draft, nook);
    assert!(!settings_of(&image).contains("speed"));
}

#[test]
fn a_save_that_would_spoil_another_file_is_refused() {
    let (folder, image) = cave(&draft(&ROOM).obstacles, "name = unquoted");
    fs::write(folder.path().join("grid.txt"), ROOM.join("\n")).unwrap();
    let before = Stamp::of(&Store::disk(), &image);
    let code = |name| {
        save_draft(&Store::disk(), &folder.path().join(name), &draft(&["..."; 3]))
            .unwrap_err()
            .code()
            .to_owned()
    };
    let codes = ["cave.png", "grid.png", "pack.png", "cave.bmp"].map(code);
    assert_eq!(codes, ["bad-toml", "same-stem", "bad-name", "bad-name"]);
    assert_eq!(Stamp::of(&Store::disk(), &image), before);
}

#[test]
fn every_step_of_a_save_reads_as_the_old_level_or_the_new() {
    let (old, new) = (draft(&ROOM), draft(&["......"; 6]).with_eggs(7));
    let (folder, image) = cave(&enlarged(&old.obstacles, 2), "scale = 2");
    let new_image = png_writer::encode_level(&new.obstacles);

    Journal::of(&Store::disk(), &image).write(&new_image, b"eggs = 7").unwrap();
    assert_eq!((read(&image).draft, read(&image).warnings), (old, vec![]));
    fs::write(&image, &new_image).unwrap();
    assert_eq!(read(&image).draft, new);
    assert!(read(&image).warnings.iter().any(|warning| warning.code() == "interrupted-save"));

    apply_fix(&Store::disk(), &image, Fix::FillPockets).unwrap();
    assert_eq!((read(&image).draft, read(&image).warnings), (new, vec![]));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn the_old_image_comes_back_when_its_settings_cannot_be_written() {
    let (_folder, image) = cave(&draft(&ROOM).obstacles, "");
    let mut permissions = fs::metadata(image.with_extension("toml")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(image.with_extension("toml"), permissions).unwrap();
    assert_eq!(save_draft(&Store::disk(), &image, &draft(&["..."; 3])).unwrap_err().code(), "unwritable");
    assert_eq!(read(&image).draft, draft(&ROOM));
}

#[test]
fn applying_each_fix_in_turn_mends_a_level() {
    let flawed = [".........", ".###.###.", ".#.#.#.#.", ".###.....", ".........", "........."];
    let (_folder, image) = cave(&enlarged(&draft(&flawed).obstacles.inverted(), 3), "# mine\neggs = 2\n");
    let mut applied = Vec::new();
    while let Some(fix) = read(&image).first_fix() {
        assert!(!applied.contains(&fix));
        apply_fix(&Store::disk(), &image, fix).unwrap();
        applied.push(fix);
    }
    assert_eq!(applied, [Fix::Scale(3), Fix::Invert, Fix::FillPockets, Fix::FillDeadEnds]);
    assert!(read(&image).verdict.is_ok() && settings_of(&image).starts_with("# mine\neggs = 2\nscale = 3\n"));
}

#[test]
fn a_stamp_changes_with_either_file() {
    let (folder, image) = cave(&draft(&ROOM).obstacles, "eggs = 2");
    let first = Stamp::of(&Store::disk(), &image);
    assert_eq!(Stamp::of(&Store::disk(), &image), first);
    fs::write(image.with_extension("toml"), "eggs = 4").unwrap();
    let second = Stamp::of(&Store::disk(), &image);
    fs::write(&image, png_writer::encode_level(&draft(&["..."; 3]).obstacles)).unwrap();
    assert!(first != second && second != Stamp::of(&Store::disk(), &image));
    assert!(first.exists() && !Stamp::of(&Store::disk(), &folder.path().join("other.png")).exists());
}

#[test]
fn a_watch_notices_the_level_and_its_settings() {
    let names = ["cave.png", "cave.TOML", "pack.toml", "other.png", "cave.png~", ".cave.png.tmp"];
    let noticed = |watch: Watch| names.map(|name| watch.concerns(&Path::new("/anywhere").join(name)));
    assert_eq!(noticed(watch_of(Path::new("cave.png"))), [true, true, true, false, false, false]);
    assert_eq!(noticed(watch_of(tempdir().unwrap().path())), [true, true, true, true, false, false]);
    assert!(watch_of(Path::new("cave.png")).folder().is_dir());
}

#[test]
fn a_browser_and_a_source_pass_over_pictures_and_other_files() {
    let (folder, _) = cave(&draft(&ROOM).obstacles, "");
    let path = |name| folder.path().join(name);
    fs::create_dir(path("zoo")).unwrap();
    fs::write(path("cave-check.png"), png_writer::encode(3, 3, &[255; 36])).unwrap();
    fs::write(path("run10"), "GLOTRPLY").unwrap();
    fs::write(path("notes.md"), "notes").unwrap();
    save_pack(path("run9.bin"), "One", &[draft(&ROOM).check().unwrap()]).unwrap();

    let kinds = [FileKind::Folder, FileKind::Level, FileKind::Pack, FileKind::Replay];
    let expected: Vec<_> =
        ["zoo", "cave.png", "run9.bin", "run10"].map(path).into_iter().zip(kinds).collect();
    assert_eq!(browse(&Store::disk(), folder.path()).unwrap(), expected);
    assert!(expected.iter().all(|(path, kind)| identify(&Store::disk(), path) == Ok(*kind)));
    assert_eq!(identify(&Store::disk(), &path("notes.md")), Ok(FileKind::Other));
    assert_eq!(Source::open(&folder).unwrap().len(), 1);
}

#[cfg(unix)]
#[test]
fn the_target_of_a_linked_level_is_watched_too() {
    let ((real_folder, image), links) = (cave(&draft(&ROOM).obstacles, ""), tempdir().unwrap());
    let link = links.path().join("link.png");
    std::os::unix::fs::symlink(&image, &link).unwrap();
    for source in [&link, links.path()] {
        let [_, target] = &Watch::all_for(&Store::disk(), source)[..] else { panic!("it needs two watches") };
        assert_eq!(target.folder(), real_folder.path().canonicalize().unwrap());
        assert!(target.concerns(&image) && !target.concerns(Path::new("other.png")));
    }
    assert_eq!(Watch::all_for(&Store::disk(), &image).len(), 1);
}

#[test]
fn a_saved_start_is_left_to_the_picture_wherever_that_shows_it() {
    let started = |x| draft(&ROOM).with_start(Cell::new(x, 3), Heading::Right);
    let (_folder, image) = cave(&draft(&ROOM).obstacles, "start = [1, 0]\n");
    let (store, is_stated) = (Store::disk(), || settings_of(&image).contains("start"));
    save_draft(&store, &image, &started(2)).unwrap();
    assert_eq!((read(&image).draft, is_stated()), (started(2), false));

    // Saving only the settings, as for artwork, states the start just while the picture shows another.
    for (x, must_be_stated) in [(3, true), (2, false)] {
        save_settings(&store, &image, &started(x)).unwrap();
        assert_eq!((read(&image).draft, is_stated()), (started(x), must_be_stated));
    }
    fs::write(image.with_file_name("pack.toml"), "start = [4, 0]").unwrap();
    save_draft(&store, &image, &started(1)).unwrap();
    assert_eq!(read(&image).draft, started(1));
}

#[test]
fn options_in_another_encoding_are_neither_moved_nor_replaced() {
    let unmarked_utf16: Vec<_> = "volume = 2\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [&b"# caf\xe9\nvolume = 2\n"[..], &unmarked_utf16] {
        let store = Store::in_memory();
        let path = store.dirs().settings().join("options.toml");
        store.create_folder(store.dirs().settings()).unwrap();
        store.write(&path, file).unwrap();
        let (before, notices) = options::load(&store);
        assert_eq!(notices, ["options.toml: line 1 is not UTF-8 text. Save the file as UTF-8."]);
        assert_eq!(
            options::save(&store, &before, &options::Options { muted: true, ..before.clone() }),
            notices
        );
        assert_eq!(store.read(&path).unwrap(), file);
    }
}
