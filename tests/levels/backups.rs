//! Backing up again, and carrying backups between machines.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use crate::sharing::{golden, run_as};
use crate::support::*;

/// This has no wall in common with [`ROOM`].
const HILL: &str = "........\n........\n....###.\n........\n..##....\n........\n";

fn back_up(sandbox: &Sandbox, home: &str) -> Ran {
    run_as(sandbox, home, "backup -o my.backup")
}

fn carry(sandbox: &Sandbox, from: &str, to: &str) -> String {
    run_as(sandbox, from, "backup -o carried.backup --force").succeeds();
    run_as(sandbox, to, "restore carried.backup").succeeds().out
}

#[test]
fn another_drawing_of_the_same_name_is_an_edit_only_in_the_same_users_folder() {
    let sandbox = Sandbox::new();
    back_up(sandbox.put("d/levels/level.png", png(ROOM)), "d").succeeds();
    for other in [png(HILL), Vec::new()] {
        back_up(sandbox.put("f/levels/level.png", other), "f").fails().says("level.png").says("--force");
    }
    back_up(sandbox.put("d/levels/level.png", png(SEALED)).put("d/levels/more.txt", ROOM), "d").succeeds();
    back_up(sandbox.put("d/levels/level.png", png(HILL)), "d").succeeds();
    back_up(sandbox.put("d/levels/level.png", ""), "d").fails().says("level.png");
}

/// Types lines into a game of Hare and Hounds between two people, which counts for no record.
fn play_hare(sandbox: &Sandbox, flags: &str, lines: &str) {
    let mut command = sandbox.command(&format!("board hare --terminal {flags}"));
    command.env("GLOTONA_HOME", "home").stdin(Stdio::piped()).stdout(Stdio::null());
    let mut game = command.spawn().unwrap();
    game.stdin.take().unwrap().write_all(lines.as_bytes()).unwrap();
    game.wait().unwrap();
}

#[test]
fn a_board_game_that_is_over_is_not_missed_except_by_a_new_machine() {
    let sandbox = Sandbox::new();
    play_hare(&sandbox, "--first human --second human --name A --name B", "c0c2\n");
    back_up(&sandbox, "home").succeeds();
    back_up(&sandbox, "new").fails().says("hare-classic.game");
    // The hounds lose by moving only up and down.
    play_hare(&sandbox, "--continue", &"i2g2\nc2c0\ng2i2\nc0c2\n".repeat(5));
    assert!(!sandbox.path("home/hare-classic.game").exists());
    back_up(&sandbox, "home").succeeds();
}

#[test]
fn a_discarded_drawing_and_an_earlier_match_are_not_missed_except_by_another_machine() {
    let (sandbox, run) = (Sandbox::new(), golden("v1.replay"));
    sandbox.put("home/drafts/1.draft", golden("v1.draft")).put("home/replays/versus-2.replay", &run);
    back_up(&sandbox, "home").succeeds();
    back_up(sandbox.put("other/drafts/1.draft", golden("v2.draft")), "other").fails().says("1.draft");
    back_up(&sandbox, "new").fails();
    for file in ["home/drafts/1.draft", "home/replays/versus-2.replay"] {
        fs::remove_file(sandbox.path(file)).unwrap();
    }
    back_up(sandbox.put("home/replays/versus-1.replay", "another match"), "home").succeeds();
}

#[test]
fn carrying_backups_back_and_forth_adds_everything_once() {
    let sandbox = Sandbox::new();
    sandbox.put("x/levels/caves/a.png", png(ROOM)).put("x/levels/caves/pack.toml", "eggs = 7");
    sandbox.put("y/levels/caves/b.png", png(HILL));
    for (home, walls) in [("x", ROOM), ("y", "....\n.#..\n....\n....\n")] {
        sandbox.put(&format!("{home}/levels/cave.png"), png(walls));
        sandbox
            .put(&format!("{home}/levels/notes.md"), home)
            .put(&format!("{home}/replays/last.replay"), home);
        sandbox.run(&format!("pack {home}/levels/cave.png -o {home}/levels/my.pack")).succeeds();
    }
    carry(&sandbox, "x", "y");
    carry(&sandbox, "y", "x");
    for (from, to) in [("x", "y"), ("y", "x")] {
        assert_eq!(carry(&sandbox, from, to).trim(), "No file was new.");
        let names =
            ["cave-2.png", "cave.png", "caves", "caves-2", "my-2.pack", "my.pack", "notes-2.md", "notes.md"];
        assert_eq!(sandbox.list(&format!("{to}/levels")), names);
    }
    assert_eq!(sandbox.level("y/levels/caves-2"), sandbox.level("x/levels/caves"));
    assert_eq!(sandbox.level("x/levels/caves-2"), sandbox.level("y/levels/caves"));
}

#[test]
fn restoring_ones_own_backup_brings_back_only_what_was_deleted() {
    let sandbox = Sandbox::new();
    sandbox.put("home/levels/caves/a.png", png(ROOM)).put("home/levels/caves/pack.toml", "title = 'Old'");
    sandbox.put("home/levels/best/a.png", png(ROOM)).put("home/levels/best/b.png", png(HILL));
    back_up(&sandbox, "home").succeeds();
    sandbox.put("home/levels/caves/pack.toml", "title = 'New'");
    fs::remove_dir_all(sandbox.path("home/levels/best")).unwrap();
    run_as(&sandbox, "home", "restore my.backup").succeeds();
    assert_eq!(sandbox.list("home/levels"), ["best", "caves"]);
    assert_eq!(sandbox.names("home/levels/best"), ["a", "b"]);
}

#[test]
fn a_new_map_keeps_the_tiles_that_the_user_has_under_another_name() {
    let map = r#"<map orientation="orthogonal" width="4" height="4" tilewidth="1" tileheight="1">
        <tileset firstgid="1" tilewidth="1" tileheight="1"><image source="../art/tiles.png"/></tileset>
        <layer width="4" height="4"><data encoding="csv">3,3,3,3,3,1,3,3,3,3,2,3,3,3,3,3</data></layer></map>"#;
    let (sandbox, tiles) = (Sandbox::new(), png("#..\n...\n...\n"));
    sandbox
        .put("x/levels/maps/map.tmx", map)
        .put("x/levels/art/tiles.png", &tiles)
        .put("y/levels/a.png", tiles);
    carry(&sandbox, "x", "y");
    assert_eq!(sandbox.level("y/levels/maps/map.tmx"), sandbox.level("x/levels/maps/map.tmx"));
}
