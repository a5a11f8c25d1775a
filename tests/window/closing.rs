//! However the game is made to end, it saves as it does when its window is closed.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::thread::sleep;
use std::time::Duration;

use crate::desktop::{Desktop, Running, wait_until};
use crate::{replayed, write_level};

fn start_a_run(desktop: &Desktop) -> Running<'_> {
    write_level(desktop, "Field");
    let _ = fs::remove_file(desktop.path("run.replay"));
    let game = desktop.start("softbuffer", "play field.txt --seed 1 --record run.replay");
    game.keys("d");
    wait_until("the key arrives", || !game.times_of("key").is_empty());
    sleep(Duration::from_millis(600));
    game
}

#[test]
#[ignore = "needs Xvfb"]
fn a_signal_saves_the_run_and_then_ends_the_process() {
    let desktop = Desktop::new(800, 600);
    for (name, number) in [("TERM", 15), ("INT", 2), ("HUP", 1)] {
        assert_eq!(start_a_run(&desktop).signal(name).signal(), Some(number));
        assert!(desktop.path("run.replay").exists(), "SIG{name} lost the run");
        assert!(replayed(&desktop)["tick"].as_u64().unwrap() > 0);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_signal_keeps_the_editors_work_as_a_draft() {
    let desktop = Desktop::new(800, 600);
    write_level(&desktop, "Field");
    let game = desktop.start("softbuffer", "edit field.txt");
    game.keys("space");
    wait_until("the key arrives", || !game.times_of("key").is_empty());
    game.signal("TERM");
    let drafts = fs::read_dir(desktop.path("home/drafts")).into_iter().flatten().flatten();
    assert_eq!(drafts.filter(|file| fs::read(file.path()).unwrap().starts_with(b"GLOTDRFT")).count(), 1);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_run_is_saved_when_the_x_server_goes_away_whether_it_is_moving_or_paused() {
    for is_paused in [false, true] {
        let desktop = Desktop::new(800, 600);
        let game = start_a_run(&desktop);
        if is_paused {
            game.keys("Escape");
            sleep(Duration::from_millis(800));
        }
        desktop.stop_server();
        assert_eq!(game.wait().code(), Some(1));
        assert!(desktop.path("run.replay").exists(), "the run was lost");
        let said = fs::read_to_string(desktop.path("trace")).unwrap();
        assert!(said.contains("error: the display went away") && !said.contains("panicked"), "{said}");
    }
}
