//! The footer: its hints offer keys that work, and its notices hide nothing else.

use glotona::internal::Size;

use crate::playing::{cul_de_sac, open_field};
use crate::support::{Sandbox, assert_golden, assert_legible, screenshot};

fn steering_with(keys: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("home/options.toml", keys);
    sandbox
}

#[test]
fn a_shortcut_whose_letter_steers_is_offered_and_works_with_shift() {
    let sandbox = steering_with("key_up = 'r'\nkey_left = 'h'");
    let mut game = cul_de_sac(&sandbox);
    game.keys("right").wait(1000).expect("Shift+R Retry").keys("r").expect("Shift+R Retry");
    game.keys("shift+r").expect("Press a direction");

    let mut game = sandbox.title();
    game.click_on("Hare and Hounds").click_on("Start a new game").wait(1000).expect("Shift+H Hint");
    assert_legible(&mut game);
    let hints_shown = |game: &mut glotona::internal::Harness| game.text().matches("Hint").count();
    assert_eq!(hints_shown(game.keys("h")), 1);
    assert_eq!(hints_shown(game.keys("shift+h")), 2);
}

#[test]
fn on_colemak_the_key_labelled_r_steers_so_retry_takes_shift() {
    let mut game = cul_de_sac(&Sandbox::new());
    game.keys("right").wait(1000).key_labelled('s', 'r');
    game.expect("Shift+R Retry").click_on("Shift+R").expect("Press a direction");
}

#[test]
fn the_keypad_steers_like_the_arrows_unless_its_digit_is_bound() {
    let after = |options: &str, keys: &str| {
        let mut game = open_field(&steering_with(options));
        for key in keys.split(' ') {
            game.keys(key).wait(300);
        }
        game.frame().to_vec()
    };
    assert!(after("", "keypad8 keypad4 keypad2 keypad6") == after("", "up left down right"));
    assert!(after("key_down = '8'", "keypad8") == after("", "down"));
}

#[test]
fn a_notice_stays_in_the_footer_and_goes_when_it_is_clicked() {
    let mut game = cul_de_sac(&Sandbox::new());
    let before = screenshot(game.resize(Size::new(640, 360)));
    let during = screenshot(game.keys("f9 f9").expect("Sound on"));
    let changed: Vec<_> =
        during.enumerate_pixels().filter(|&(x, y, pixel)| before[(x, y)] != *pixel).collect();
    let first_hint = game.captions().iter().find(|caption| caption.text == "Tab").unwrap().area;
    assert!(!changed.is_empty() && changed.iter().all(|&(x, y, _)| y >= 340 && (x as i32) < first_hint.x));
    assert!(screenshot(game.click_on("Sound on")) == before);
}

#[test]
fn a_reply_that_has_been_seen_goes_at_the_next_key() {
    let mut game = Sandbox::new().title();
    game.click_on("Sprints").keys("v right").wait(1000).expect("Score on this level first");
    assert!(!game.keys("right").text().contains("Score on this level first"));
}

#[test]
fn every_footer_shows_that_the_game_is_muted() {
    for size in [Size::new(640, 360), Size::new(360, 640)] {
        for screen in ["Sprints", "Versus", "Fox and Hounds", "Make levels", "How to play"] {
            let [heard, muted] = [false, true].map(|muted| {
                let mut game = steering_with(&format!("muted = {muted}")).title();
                game.click_on(screen).resize(size);
                let cut = game.captions().iter().filter(|caption| caption.is_cut).count();
                (screenshot(&mut game), cut)
            });
            assert!(heard.0 != muted.0 && heard.1 == muted.1, "{screen} at {size:?}");
        }
    }
    assert_golden(
        steering_with("muted = true").title().click_on("Versus").resize(Size::new(360, 640)),
        "muted",
    );
}
