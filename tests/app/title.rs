//! The title's menu.

use glotona::internal::Harness;

use crate::phone::{PHONES, assert_fits_phone};
use crate::support::Sandbox;

#[test]
fn the_arrows_move_the_way_that_the_menu_looks() {
    for (keys, description) in [
        ("", "Great Egg"),
        ("left right", "Great Egg"),
        ("down", "win medals"),
        ("down right", "each day"),
        ("down right down", "six snakes"),
        ("down right down down", "Draw your own"),
        ("down down down", "until you crash"),
        ("down right up", "Great Egg"),
        ("down down down down down", "The rules"),
        ("end left", "Sound, keys"),
        ("end right", "The rules"),
        ("end down", "Great Egg"),
    ] {
        Sandbox::new().title().keys(keys).expect(description);
    }
}

#[test]
fn classic_snake_opens_the_campaign_in_that_mode() {
    Sandbox::new().choose("Classic Snake").expect("0 of 36 cleared");
}

#[test]
fn making_levels_by_touch_leads_to_opening_a_picture() {
    for phone in PHONES {
        let mut game = Harness::in_browser(Sandbox::new().files());
        assert_fits_phone(
            game.resize(phone).touch(true).click_on("Make levels").expect("A level is a picture."),
        );
        assert_eq!(game.click_on("Open a picture").file_dialogs, 1);
        assert_eq!(game.click_on("Download the palette").downloads[0].0, "palette.png");
        game.click_on("Back").expect("Adventure");
    }
}
