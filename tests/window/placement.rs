//! The window's size, place and fullscreen state, and displays with unusual colours.

use crate::desktop::{Desktop, wait_until};
use crate::{expected, wait_for_frame, write_level};

/// The position and size of the active window, as xdotool prints them.
fn geometry(desktop: &Desktop) -> String {
    desktop.run("xdotool getactivewindow getwindowgeometry").lines().skip(1).collect()
}

fn wait_for_size(desktop: &Desktop, size: &str) {
    wait_until(&format!("the window is {size}"), || geometry(desktop).ends_with(size));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_opens_where_it_was_left_unless_that_is_off_the_screen() {
    let desktop = Desktop::new(1366, 768);
    write_level(&desktop, "Field");
    let game = desktop.start("softbuffer", "play field.txt");
    desktop.run("xdotool getactivewindow windowsize 700 420 windowmove 130 90 sleep 0.5");
    let left = geometry(&desktop);
    game.keys("F11");
    wait_for_size(&desktop, "1366x768");
    game.keys("F11");
    wait_for_size(&desktop, "700x420");
    desktop.run("sleep 0.3");
    assert!(game.close().success());

    let game = desktop.start("softbuffer", "play field.txt");
    assert_eq!(geometry(&desktop), left);
    assert!(game.close().success());

    let options = "window_size = [5000, 400]\nwindow_position = [-3000, 20]";
    std::fs::write(desktop.path("home/options.toml"), options).unwrap();
    let _game = desktop.start("softbuffer", "play field.txt");
    assert!(
        !geometry(&desktop).contains('-') && geometry(&desktop).ends_with("x400"),
        "{}",
        geometry(&desktop)
    );
}

#[test]
#[ignore = "needs Xvfb and wmctrl"]
fn f11_undoes_whatever_the_desktop_did_to_fullscreen() {
    let desktop = Desktop::new(1366, 768);
    write_level(&desktop, "Field");
    let game = desktop.start("softbuffer", "play field.txt");
    let windowed = geometry(&desktop);
    desktop.run("wmctrl -r :ACTIVE: -b add,fullscreen");
    wait_for_size(&desktop, "1366x768");
    desktop.run("sleep 0.3");
    game.keys("F11");
    wait_until("it is back in its place", || geometry(&desktop) == windowed);

    game.keys("F11");
    wait_for_size(&desktop, "1366x768");
    desktop.run("wmctrl -r :ACTIVE: -b remove,fullscreen");
    wait_for_size(&desktop, "1280x720");
    desktop.run("sleep 0.3");
    game.keys("F11");
    wait_for_size(&desktop, "1366x768");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_game_shows_on_displays_of_16_and_30_bits() {
    for (depth, presenter) in [(16, "pixels"), (30, "pixels"), (16, "")] {
        let desktop = Desktop::with_depth(640, 360, depth);
        write_level(&desktop, "Field");
        let game = desktop.start(presenter, "play field.txt --fullscreen --seed 1");
        wait_for_frame(&game, &expected(&desktop, 640, 360), &format!("{presenter:?} shows at {depth} bits"));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_gpu_gives_way_to_software_when_it_has_no_driver() {
    let desktop = Desktop::new(640, 360);
    write_level(&desktop, "Field");
    let no_drivers =
        ["VK_ICD_FILENAMES", "__EGL_VENDOR_LIBRARY_FILENAMES"].map(|name| (name, "/nonexistent"));
    let game = desktop.start_with(&no_drivers, "pixels", "play field.txt --fullscreen --seed 1");
    wait_for_frame(&game, &expected(&desktop, 640, 360), "the software presenter shows");
    assert!(std::fs::read_to_string(desktop.path("trace")).unwrap().contains("fallback"));
}
