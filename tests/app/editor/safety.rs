//! The editor never loses unsaved work, and never replaces a file without asking.

use glotona::internal::Harness;
use image::{Rgb, RgbImage};

use super::{OPEN_FIELD, fresh, map_in, saved_map, small};
use crate::support::Sandbox;
use crate::support::png_bytes;

const ONE_WALL: &str = "........ ........ ........ ....#... ........ ........";
const OFFER: &str = "Your work was autosaved";

fn is_autosave_offered(sandbox: &Sandbox) -> bool {
    fresh(sandbox).text().contains(OFFER)
}

#[test]
fn an_invalid_level_is_saved_as_a_png_and_opens_again() {
    let sandbox = Sandbox::new();
    let (mut game, file) = small(&sandbox);
    game.keys("r space right right up up space").expect("Not playable").keys("ctrl+s").expect("✓ Saved");
    sandbox.edit(&file).expect("1 pocket");
}

#[test]
fn every_way_out_asks_about_unsaved_work() {
    let ways: [fn(&mut Harness); 6] = [
        |game| _ = game.keys("esc"),
        |game| _ = game.keys("ctrl+n"),
        |game| _ = game.keys("ctrl+o"),
        Harness::close,
        |game| game.keys("t").close(),
        |game| game.keys("ctrl+shift+s enter").close(),
    ];
    for leave in ways {
        let sandbox = Sandbox::new();
        let (mut game, file) = small(&sandbox);
        leave(game.keys("space"));
        game.expect("Save your work?").keys("esc");
        assert_eq!(saved_map(&mut game, &file), ONE_WALL);
        assert!(!game.has_quit);
    }
}

#[test]
fn closing_saves_keeps_or_discards_as_told() {
    for (answer, is_saved, is_kept) in
        [("Save", true, false), ("Keep it", false, true), ("Throw it", false, false)]
    {
        let sandbox = Sandbox::new();
        let (mut game, file) = small(&sandbox);
        game.keys("space").wait(1500).close();
        assert!(!game.has_quit && game.click_on(answer).has_quit);
        drop(game);
        assert_eq!(
            (map_in(&sandbox, &file) == ONE_WALL, is_autosave_offered(&sandbox)),
            (is_saved, is_kept),
            "{answer}"
        );
    }
}

#[test]
fn closing_during_a_slow_save_waits_for_it() {
    let sandbox = Sandbox::new();
    let (mut game, file) = small(&sandbox);
    game.holds_jobs = true;
    game.keys("space ctrl+s").expect("Saving…").close();
    assert!(!game.has_quit);
    game.holds_jobs = false;
    assert!(game.wait(10).has_quit);
    assert_eq!(map_in(&sandbox, &file), ONE_WALL);
}

#[test]
fn work_undone_to_what_was_saved_is_not_asked_about() {
    let sandbox = Sandbox::new();
    let (mut game, _) = small(&sandbox);
    game.keys("space").wait(1500).keys("ctrl+z").close();
    assert!(game.has_quit);
    assert!(!is_autosave_offered(&sandbox));
}

#[test]
fn a_killed_editor_offers_its_autosave_until_it_is_saved() {
    let sandbox = Sandbox::new();
    let (mut game, file) = small(&sandbox);
    game.keys("space").wait(1100);
    assert!(!is_autosave_offered(&sandbox), "its editor is still running");
    drop(game);

    sandbox.title().expect("An unsaved drawing is in My levels");
    fresh(&sandbox)
        .expect(OFFER)
        .click_on("Not now")
        .keys("space")
        .wait(1100)
        .keys("esc")
        .click_on("Throw it away");
    let mut game = fresh(&sandbox);
    game.click_on("Go on with it").expect("small.png").expect("Not saved");
    game.keys("ctrl+s").expect("✓ Saved");
    drop(game);
    assert_eq!(map_in(&sandbox, &file), ONE_WALL);
    assert!(!is_autosave_offered(&sandbox));
}

#[test]
fn an_autosave_is_written_before_a_test_run_and_can_be_deleted() {
    let sandbox = Sandbox::new();
    small(&sandbox).0.keys("space t");
    fresh(&sandbox).click_on("Delete the autosave");
    assert!(!is_autosave_offered(&sandbox));
}

#[test]
fn a_damaged_autosave_is_set_aside_and_reported_once() {
    let sandbox = Sandbox::new();
    sandbox.write(sandbox.path("home/drafts/1.draft"), "GLOTDRFT");
    fresh(&sandbox).expect("1.draft.damaged-1");
    assert_eq!(sandbox.read_text("home/drafts/1.draft.damaged-1"), "GLOTDRFT");
    assert!(!fresh(&sandbox).text().contains("1.draft"));
}

#[test]
fn a_failed_save_says_so_and_keeps_the_work_and_the_window() {
    let sandbox = Sandbox::new();
    let (mut game, file) = small(&sandbox);
    sandbox.remove(file.parent().unwrap());
    sandbox.write(file.parent().unwrap(), "a file where the folder was");
    game.keys("space").close();
    game.click_on("Save").expect("Your work is still here").click_on("Go on editing").expect("Not saved");

    sandbox.remove(file.parent().unwrap());
    assert_eq!(saved_map(&mut game, &file), ONE_WALL);
    assert!(!game.has_quit);
}

#[test]
fn an_autosave_that_cannot_be_written_says_so_and_stops_the_close() {
    let sandbox = Sandbox::new();
    sandbox.write("home/drafts", "a file where the folder should be");
    let (mut game, _) = small(&sandbox);
    game.keys("space").wait(1100).expect("Save often").close();
    assert!(!game.click_on("Keep it").expect("Your work is still here").has_quit);
}

#[test]
fn artwork_is_replaced_only_when_the_user_says_so() {
    let coloured = RgbImage::from_pixel(8, 6, Rgb([90, 200, 240]));
    let enlarged = RgbImage::from_pixel(32, 24, Rgb([255; 3]));
    for (artwork, settings) in [(coloured, ""), (enlarged, "scale = 4\n")] {
        let sandbox = Sandbox::new();
        let file = sandbox.level("art.png", &OPEN_FIELD, settings);
        sandbox.write(&file, png_bytes(artwork.clone()));
        let mut game = sandbox.edit(&file);
        game.keys("space ctrl+s").expect("That picture is artwork").keys("esc");
        assert_eq!(image::load_from_memory(&sandbox.read(&file)).unwrap().into_rgb8(), artwork);

        game.keys("ctrl+s").click_on("Replace the artwork");
        assert_eq!(map_in(&sandbox, &file), ONE_WALL);
        sandbox.edit(&file).expect("8 × 6");
    }
}

#[test]
fn a_file_or_its_settings_changed_meanwhile_asks_first() {
    let ink = ["#......."; 6];
    for (rows, settings) in [(&ink, "start = [1, 5]\nheading = \"right\"\n"), (&OPEN_FIELD, "eggs = 9\n")] {
        let sandbox = Sandbox::new();
        let (mut game, file) = small(&sandbox);
        sandbox.level("work/small.png", rows, settings);
        game.keys("space ctrl+s").expect("The file has changed").click_on("Save under another name");
        game.keys("enter").type_text("other").keys("enter").expect("✓ Saved");
        assert_eq!(
            (map_in(&sandbox, &file), map_in(&sandbox, &file.with_file_name("other.png"))),
            (rows.join(" "), ONE_WALL.into())
        );
        assert_eq!(sandbox.read_text(file.with_extension("toml")), settings);
    }
}

#[test]
fn another_file_of_the_same_name_asks_first() {
    let sandbox = Sandbox::new();
    let theirs = sandbox.level("home/levels/untitled.png", &OPEN_FIELD, "");
    fresh(&sandbox).keys("space ctrl+s enter enter").expect("That name is taken");
    assert_eq!(map_in(&sandbox, &theirs), OPEN_FIELD.join(" "));
}

#[test]
fn settings_keep_their_comments() {
    let sandbox = Sandbox::new();
    let file = sandbox.level("kept.png", &OPEN_FIELD, "# For Ana\neggs = 4 # no more\n");
    sandbox.edit(&file).keys("s down down down down down").type_text("6").keys("enter ctrl+s");
    let settings = sandbox.read_text(file.with_extension("toml"));
    assert!(settings.starts_with("# For Ana\neggs = 6 # no more\n"), "{settings}");
}

#[test]
fn a_file_that_will_not_open_leaves_the_document_open() {
    let sandbox = Sandbox::new();
    let (mut game, file) = small(&sandbox);
    sandbox.write(file.with_file_name("broken.pack"), "GLOTPACK");
    game.keys("space ctrl+o").click_on("Throw it away").click_on("broken.pack").expect("cut off").keys("esc");
    assert_eq!(saved_map(&mut game, &file), ONE_WALL);
}

#[test]
fn recovered_work_does_not_undo_a_change_that_was_made_meanwhile() {
    let sandbox = Sandbox::new();
    let (mut game, _) = small(&sandbox);
    game.keys("space").wait(1500);
    drop(game);
    sandbox.level("work/small.png", &OPEN_FIELD, "eggs = 9\n");
    fresh(&sandbox).click_on("Go on with it").keys("ctrl+s").expect("The file has changed");
}
