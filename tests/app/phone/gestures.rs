//! What swipes and taps do.

use glotona::grid::Heading::{Down, Left, Right, Up};
use glotona::internal::{Harness, Point, Size};
use glotona::source::Source;

use crate::playing::{last_run, open_field};
use crate::support::{Sandbox, assert_golden};

#[test]
fn a_swipe_steers_as_an_arrow_does() {
    let [mut swiped, mut pressed] = [(); 2].map(|()| open_field(&Sandbox::new()));
    swiped.phone().swipe(Up).wait(300).swipe(Left).wait(300);
    pressed.phone().keys("up").wait(300).keys("left").wait(300);
    assert!(swiped.is_playing() && swiped.frame() == pressed.frame());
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

#[test]
fn upright_a_wide_level_is_rotated_to_fill_the_screen_and_swipes_go_by_the_screen() {
    for (phone, expected) in [(Size::new(390, 844), [Right, Up]), (Size::new(844, 390), [Down, Right])] {
        let sandbox = Sandbox::new();
        let mut game = open_field(&sandbox);
        let is_rotated = game.resize(phone).touch(true).text().contains("top is at the right");
        assert_eq!(is_rotated, phone.h > phone.w);
        game.swipe(Down).wait(50).swipe(Right).wait(100);
        assert_eq!(last_run(&sandbox, game).moves(), expected);
    }
}

#[test]
fn a_rotated_level_has_its_walls_lit_as_usual_and_its_numbers_upright() {
    let sandbox = Sandbox::new();
    sandbox.save_pack("oasis.pack", "Oasis", &[Source::campaign().level(10).unwrap()]);
    let mut game = Harness::watching_autopilot(sandbox.files(), &sandbox.path("oasis.pack"));
    assert_golden(game.phone().wait(20_060), "play-phone");
}
