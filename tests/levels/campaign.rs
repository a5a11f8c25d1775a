//! The built-in pack, and the folder that it is made from.

use glotona::source::Source;

use crate::support::*;

#[test]
fn the_built_in_pack_is_not_stale() {
    let content = |source: Source| (source.title().to_owned(), source.levels().collect::<Vec<_>>());
    let (drawn, built_in) = (Source::open(repository().join("levels")).unwrap(), Source::campaign());
    assert!(content(drawn) == content(built_in), "run: cargo run -- pack levels -o levels/campaign.pack");
}

#[test]
fn the_campaign_has_no_warning_as_drawn_or_as_packed() {
    for source in [Source::open(repository().join("levels")).unwrap(), Source::campaign()] {
        (0..source.len()).for_each(|index| assert_eq!(source.warnings(index), [], "level {}", index + 1));
    }
    Sandbox::new().run("check --strict").succeeds();
}
