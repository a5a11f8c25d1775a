//! Levels that go between the editor and a paint program.

use std::path::Path;

use super::document::{Overwrite, Save, SaveError, open_document};
use super::save::save_draft;
use super::*;
use crate::editor::Document;
use crate::formats::legend::Paint;
use crate::formats::png_writer;
use crate::grid::{Cell, Feature, Heading, Mask};
use crate::level::{Draft, Fix, ProblemKind};
use crate::random::Random;
use crate::snake::fixtures::{draft_with_features, draft_with_pieces};

const IMAGE: &str = "/levels/cave.png";
const SETTINGS: &str = "/levels/cave.toml";
const PUZZLE: [&str; 3] = ["o@..1...", "......2.", "..#....."];

fn folder(settings: &str, defaults: &str) -> Store {
    let store = Store::in_memory();
    store.create_folder(Path::new("/levels")).unwrap();
    store.write(Path::new(SETTINGS), settings.as_bytes()).unwrap();
    store.write(Path::new("/levels/pack.toml"), defaults.as_bytes()).unwrap();
    store
}

/// Paints the characters of a text grid as a paint program would.
fn paint(store: &Store, rows: &[&str], scale: usize) {
    let colour_of = |c| Paint::of_character(c).map_or([if c == '#' { 0 } else { 255 }; 3], Paint::colour);
    let pixels_of = |row: &str| -> Vec<u8> {
        row.chars().map(colour_of).flat_map(|[r, g, b]| [r, g, b, 255].repeat(scale)).collect()
    };
    let rgba: Vec<u8> = rows.iter().flat_map(|row| pixels_of(row).repeat(scale)).collect();
    let [width, height] = [rows[0].len(), rows.len()].map(|side| (side * scale) as u32);
    let (mut file, image) =
        (std::io::Cursor::new(Vec::new()), image::RgbaImage::from_raw(width, height, rgba));
    image.unwrap().write_to(&mut file, image::ImageFormat::Png).unwrap();
    store.write(Path::new(IMAGE), file.get_ref()).unwrap();
}

fn open(store: &Store) -> Source {
    open_levels(store, Path::new(IMAGE), &Overrides::default()).unwrap()
}

fn settings_in(store: &Store) -> String {
    String::from_utf8(store.read(Path::new(SETTINGS)).unwrap()).unwrap()
}

/// Opens the level as the editor does, and saves it changed.
fn edit(store: &Store, change: impl FnOnce(Draft) -> Draft) -> Result<(), SaveError> {
    let loaded = open_document(store, Path::new(IMAGE)).unwrap();
    let document = Document::of(change(Draft::clone(&loaded.document.drafts()[0])));
    let origin = Some(loaded.origin);
    Save { document, current: 0, origin, path: IMAGE.into(), overwrite: Overwrite::None }.run(store).map(drop)
}

#[test]
fn any_draft_is_saved_with_nothing_lost_and_is_saved_again_unchanged() {
    let surroundings = [
        ("", ""),
        ("# Mine\n[legend] # my colours\n'#000000' = 'water'\n'#F31117' = 'egg 2'\n'#00FF00' = 'wood'\n", ""),
        ("", "threshold = 200\nstarts = [[0, 0, 'up']]\ntail = [[9, 9]]\n[legend]\n'#FFF' = 'gate 1'"),
    ];
    let (mut random, mut valid, mut all_painted, mut tails_typed) = (Random::new(1), 0, 0, 0);
    for (settings, defaults) in surroundings.into_iter().cycle().take(900) {
        let (store, draft) = (folder(settings, defaults), draft_with_pieces(&mut random));
        let draft = crate::editor::moves::keep_default(draft);
        save_draft(&store, Path::new(IMAGE), &draft).unwrap();
        let (read, toml) = (open(&store).import(0).unwrap(), settings_in(&store));
        let settled = |draft: &Draft| draft.clone().with_moves(draft.moves_or_default());
        assert_eq!(
            (&read.draft.obstacles, &read.draft.features),
            (&draft.obstacles, &draft.features),
            "{toml}"
        );
        assert_eq!(
            (&read.draft.egg_places, &read.draft.starts),
            (&draft.egg_places, &draft.starts),
            "{toml}"
        );
        assert_eq!((&read.draft.tail, &read.mistakes), (&draft.tail, &Vec::new()), "{toml}");
        assert!(toml.contains(settings), "{toml}");
        let Ok(level) = settled(&draft).check() else { continue };
        assert_eq!(settled(&read.draft).check(), Ok(level), "{toml}");
        let is_expected =
            |kind| matches!(kind, ProblemKind::IdleGates | ProblemKind::LockedEggs | ProblemKind::Inverted);
        let mut kinds = read.warnings.iter().map(|warning| warning.kind());
        assert!(
            kinds.all(|kind| is_expected(kind) || !crate::formats::import::is_misreading(kind)),
            "{read:?}"
        );

        let image = store.read(Path::new(IMAGE)).unwrap();
        save_draft(&store, Path::new(IMAGE), &read.draft).unwrap();
        assert_eq!(open(&store).import(0).unwrap().draft, read.draft, "{toml}");
        assert!(draft.start.is_none() || store.read(Path::new(IMAGE)).unwrap() == image, "{toml}");
        valid += 1;
        all_painted += usize::from(!toml.contains(" = [") && !draft.egg_places.is_empty());
        tails_typed += usize::from(defaults.is_empty() && toml.contains("tail"));
    }
    assert!(valid > 150 && all_painted > 15 && tails_typed > 3, "{valid} {all_painted} {tails_typed}");
}

#[test]
fn each_fix_that_is_offered_among_features_mends_its_fault() {
    let (mut random, mut tried) = (Random::new(2), Vec::new());
    for _ in 0..1500 {
        let (store, mut draft) = (folder("", ""), draft_with_features(&mut random));
        for cell in draft.obstacles.torus().cells().filter(|_| random.below(9) == 0) {
            draft.set_feature(cell, Feature::Plants);
        }
        save_draft(&store, Path::new(IMAGE), &draft).unwrap();
        let before = open(&store).import(0).unwrap();
        let Some(problem) = before.problems().next().filter(|problem| problem.fix().is_some()) else {
            continue;
        };
        let fix = problem.fix().unwrap();
        apply_fix(&store, Path::new(IMAGE), fix).unwrap();
        let after = open(&store).import(0).unwrap();
        assert!(
            after.problems().all(|it| it.kind() != problem.kind()),
            "{fix:?} on\n{}{draft:?}",
            draft.obstacles
        );
        if matches!(fix, Fix::OpenPockets | Fix::OpenDeadEnds) {
            let mut in_play = draft.features.iter().filter(|(_, feature)| !feature.is_scenery());
            assert!(in_play.all(|(cell, feature)| after.draft.features.get(cell) == Some(feature)));
        }
        tried.push(fix);
    }
    for fix in [Fix::OpenPockets, Fix::FillPockets, Fix::OpenDeadEnds, Fix::FillDeadEnds] {
        assert!(tried.contains(&fix), "{fix:?} was never offered");
    }
}

#[test]
fn a_level_with_nothing_to_paint_keeps_its_one_bit_file() {
    let (store, obstacles) = (folder("", ""), Mask::from_rows(&["....", ".#..", "...."]).unwrap());
    save_draft(&store, Path::new(IMAGE), &Draft::new(obstacles.clone())).unwrap();
    assert_eq!(store.read(Path::new(IMAGE)).unwrap(), png_writer::encode_level(&obstacles));
}

#[test]
fn a_painted_puzzle_states_no_moves_until_its_author_sets_others() {
    let store = folder("", "");
    paint(&store, &PUZZLE, 1);
    edit(&store, |draft| draft.with_name("Renamed")).unwrap();
    assert_eq!(settings_in(&store), "name = \"Renamed\"\neggs = 3\nspeed = 8\n");
    assert_eq!(open(&store).level(0).unwrap().moves(), 6);
    edit(&store, |draft| draft.with_moves(20)).unwrap();
    assert_eq!(open(&store).level(0).unwrap().moves(), 20);
}

#[test]
fn an_enlarged_painting_is_kept_unless_what_it_shows_has_changed() {
    let store = folder("scale = 4\n", "");
    paint(&store, &PUZZLE, 4);
    let image = store.read(Path::new(IMAGE)).unwrap();
    edit(&store, |draft| draft.with_name("Renamed")).unwrap();
    assert_eq!(settings_in(&store), "scale = 4\nname = \"Renamed\"\neggs = 3\nspeed = 8\n");
    let changes: [fn(Draft) -> Draft; 3] = [
        |draft| draft.with_egg_places([Cell::new(5, 2)]),
        |draft| draft.with_start(Cell::new(1, 0), Heading::Up),
        |draft| draft.with_feature(Cell::new(2, 2), Feature::Wood),
    ];
    for change in changes {
        assert!(matches!(edit(&store, change), Err(SaveError::Artwork)));
    }
    assert_eq!(store.read(Path::new(IMAGE)).unwrap(), image);
}

#[test]
fn the_editor_tells_of_a_mistake_and_does_not_paint_over_it_unasked() {
    let store = folder("", "");
    paint(&store, &["o@..1...", "......3.", "........"], 1);
    let loaded = open_document(&store, Path::new(IMAGE)).unwrap();
    assert_eq!(loaded.warnings[0].kind(), ProblemKind::BadEggPlace);
    let saved = edit(&store, |draft| draft.with_feature(Cell::new(2, 2), Feature::Wood));
    assert!(matches!(saved, Err(SaveError::Artwork)));
}
