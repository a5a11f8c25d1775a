//! The built-in packs, and the folders that they are made from.

use glotona::source::Source;

use crate::support::*;

/// Each pack's folder, its name, and the pack as it is built in.
fn packs() -> Vec<(&'static str, &'static str, Source)> {
    vec![
        ("levels", "campaign", Source::campaign()),
        ("levels/adventure", "adventure", Source::adventure()),
        ("levels/arenas", "arenas", Source::arenas()),
        ("levels/puzzles", "puzzles", Source::puzzles()),
    ]
}

#[test]
fn no_built_in_pack_is_stale() {
    let content = |source: Source| (source.title().to_owned(), source.levels().collect::<Vec<_>>());
    for (folder, name, built_in) in packs() {
        let drawn = Source::open(repository().join(folder)).unwrap();
        assert!(content(drawn) == content(built_in), "run: cargo run -- pack {folder} -o levels/{name}.pack");
    }
}

/// Players' records depend on these, so a released level may be repainted but not changed.
#[test]
fn the_first_levels_and_arenas_keep_their_order_fingerprints_courses_and_medals() {
    let (campaign, arenas, mut crc) = (Source::campaign(), Source::arenas(), crc32fast::Hasher::new());
    for level in campaign.levels().take(36).chain(arenas.levels().take(8)).map(Result::unwrap) {
        crc.update(&level.fingerprint());
        crc.update(&level.course().to_le_bytes());
        let medals = level.medals().map(|medals| medals.scores()).unwrap_or_default();
        crc.update(medals.map(u64::to_le_bytes).as_flattened());
    }
    assert_eq!(crc.finalize(), 0x7aef_63f9);
}

#[test]
fn no_built_in_level_has_a_warning_as_drawn_or_as_packed() {
    for (folder, name, built_in) in packs() {
        for source in [Source::open(repository().join(folder)).unwrap(), built_in] {
            for index in 0..source.len() {
                assert_eq!(source.warnings(index), [], "{name}, level {}", index + 1);
            }
        }
    }
    Sandbox::new().run("check --strict").succeeds();
}
