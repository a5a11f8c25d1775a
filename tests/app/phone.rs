//! Playing by touch on a phone.

use glotona::grid::Heading;
use glotona::internal::{Harness, Point, Size};

use crate::playing::open_field;
use crate::support::{Sandbox, assert_legible};

const KEY_NAMES: [&str; 12] =
    ["Esc", "Enter", "Space", "Tab", "Ctrl", "Shift", "Backspace", "F1", "F2", "F9", "F11", "Press"];

/// Checks that all the text is legible and whole, and that none of it names a key.
#[track_caller]
pub(crate) fn assert_fits_phone(game: &mut Harness) {
    assert_legible(game);
    for caption in game.captions() {
        assert!(!caption.is_cut, "{:?} is cut off", caption.text);
        let mut words = caption.text.split(|letter: char| !letter.is_alphanumeric());
        assert!(!words.any(|word| KEY_NAMES.contains(&word)), "{:?} names a key", caption.text);
    }
}

#[test]
fn the_options_and_the_initials_work_by_touch_upright_and_sideways() {
    for size in [Size::new(390, 844), Size::new(360, 640), Size::new(844, 390)] {
        let mut game = Sandbox::new().title();
        game.click_on("Options").resize(size).touch(true);
        for _ in 0..9 {
            assert_fits_phone(game.swipe(Heading::Down));
        }
        assert_fits_phone(game.click_on("Initials"));
        game.click_on("▲").click_on("Done").expect("AAB");
        assert!(!game.click_on("Back").text().contains("Scanlines"));
    }
}

#[test]
fn a_swipe_steers_as_an_arrow_does() {
    let [mut swiped, mut pressed] = [(); 2].map(|()| open_field(&Sandbox::new()));
    swiped.phone().swipe(Heading::Up).wait(300).swipe(Heading::Left).wait(300);
    pressed.phone().keys("up").wait(300).keys("left").wait(300);
    assert!(swiped.hides_pointer() && swiped.frame() == pressed.frame());
}

#[test]
fn a_tap_that_just_misses_a_button_presses_it_and_a_click_does_not() {
    for is_touch in [false, true] {
        let mut game = Sandbox::new().title();
        game.click_on("Options").touch(is_touch);
        let back = game.captions().iter().find(|caption| caption.text == "Back").unwrap().area;
        game.click(Point::new(back.centre().x, 336));
        assert_eq!(game.text().contains("Scanlines"), !is_touch);
    }
}
