//! Editing documents of several levels.

use std::path::{Path, PathBuf};

use glotona::grid::Mask;
use glotona::level::Draft;
use glotona::source::Source;

use super::{OPEN_FIELD, fresh, levels_in, map_in, small};
use crate::support::Sandbox;

fn pack_of_three(sandbox: &Sandbox) -> PathBuf {
    let level = |name| Draft::new(Mask::from_rows(&OPEN_FIELD).unwrap()).with_name(name).check().unwrap();
    let file = sandbox.path("home/levels/three.pack");
    sandbox.save_pack(&file, "Three", &["One", "Two", "Six"].map(level));
    file
}

fn names_in(sandbox: &Sandbox, file: &Path) -> String {
    levels_in(sandbox, file).iter().map(|level| level.name()).collect::<Vec<_>>().join(", ")
}

#[test]
fn saving_one_level_keeps_the_others() {
    let sandbox = Sandbox::new();
    let file = pack_of_three(&sandbox);
    let before = levels_in(&sandbox, &file);
    sandbox.title().click_on("Sprints").keys("tab right f2").expect("2/3  Two").keys("up up space ctrl+s");
    let after = levels_in(&sandbox, &file);
    assert_eq!((&after[0], after[1].obstacles().count(), &after[2]), (&before[0], 1, &before[2]));
}

#[test]
fn levels_are_added_renamed_reordered_and_removed_and_all_of_it_undone() {
    let sandbox = Sandbox::new();
    let file = pack_of_three(&sandbox);
    sandbox.level("home/levels/extra.png", &OPEN_FIELD, "");
    let (mut game, before) = (sandbox.edit(&file), sandbox.read(&file));
    game.keys("tab a").type_text("New").keys("enter shift+up end r").type_text("Ten").keys("enter c");
    game.click_on("Two").click_on("Remove").click_on("Import").click_on("extra.png");
    game.keys("t").type_text("Five").keys("enter ctrl+s");
    assert_eq!(names_in(&sandbox, &file), "New, One, Ten, extra, Ten copy");
    assert_eq!(sandbox.open(&file).title(), "Five");

    game.keys(&"ctrl+z ".repeat(7)).keys("ctrl+s");
    assert_eq!(sandbox.read(&file), before);
}

#[test]
fn a_level_saved_onto_a_pack_can_join_it() {
    let sandbox = Sandbox::new();
    let file = pack_of_three(&sandbox);
    let mut game = fresh(&sandbox);
    game.keys("space ctrl+s").click_on("A pack").type_text("three").keys("enter").expect("That pack exists");
    game.click_on("Add to its levels").expect("4/4  Untitled").expect("✓ Saved");
    assert_eq!(names_in(&sandbox, &file), "One, Two, Six, Untitled");
}

#[test]
fn an_unfinished_level_leaves_the_pack_as_it_was_and_can_be_saved_alone() {
    let sandbox = Sandbox::new();
    let file = pack_of_three(&sandbox);
    let mut game = sandbox.edit(&file);
    game.keys("pgdn f space pgup ctrl+s").expect("\"Two\" can't").click_on("Save that level as a PNG");
    game.keys("enter").expect("The others are not in it").expect("Not saved");
    assert_eq!(levels_in(&sandbox, &file)[1].obstacles().count(), 0);
    assert!(!map_in(&sandbox, &file.with_file_name("two.png")).contains('.'));
}

#[test]
fn a_campaign_level_is_edited_as_a_copy() {
    let sandbox = Sandbox::new();
    let first = Source::campaign().level(0).unwrap();
    sandbox.title().click_on("Sprints").keys("f2 ctrl+s").click_on("A PNG").type_text("mine").keys("enter");
    assert_eq!(levels_in(&sandbox, &sandbox.home().join("levels/mine.png")), [first]);
}

#[test]
fn an_untitled_level_takes_the_name_that_it_is_saved_under() {
    for (choice, file) in [("A PNG with its settings", "Otter.png"), ("A pack", "Otter.pack")] {
        let sandbox = Sandbox::new();
        let mut game = fresh(&sandbox);
        game.keys("ctrl+s").click_on(choice).type_text("Otter").keys("enter").expect("✓ Saved");
        assert!(!game.text().contains("Untitled"));
        assert_eq!(names_in(&sandbox, &sandbox.home().join("levels").join(file)), "Otter");
        let tab = if file.ends_with("png") { "My levels" } else { "Otter" };
        game.keys("esc").click_on("Sprints").click_on(tab).expect("1. Otter");
    }
}

#[test]
fn a_button_makes_a_page_once_every_open_level_can_be_played() {
    let sandbox = Sandbox::new();
    sandbox.write("home/glotona.html", include_str!("../../../packaging/web/page/index.html"));
    let (mut game, _) = small(&sandbox);
    game.keys("7 space tab a enter t").type_text("Duo").keys("enter enter");
    game.click_on("Page").expect("No page was made").expect("has no partner").keys("enter");
    game.keys("pgup ctrl+z ctrl+z ctrl+z ctrl+e")
        .expect("The page is made")
        .keys("enter")
        .expect("Level editor");
    assert!(sandbox.read_text("/small.html").contains("<title>small</title>"));
}
