//! The rule for whether a command's output may replace a file.

use crate::support::*;

/// Each command that writes a file, with `{}` for that file.
const WRITERS: [&str; 6] = [
    "pack room.txt -o {}",
    "render room.txt -o {}",
    "check room.txt --picture {}",
    "drive room.txt --record {}",
    "autopilot room.txt --max-ticks 2 --record {}",
    "replay run.replay --gif {}",
];

fn sandbox_with_files() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.put("room.txt", ROOM).put("cave.png", png(ROOM)).put("cave.toml", "eggs = 5 # mine");
    sandbox.run("drive room.txt --record run.replay").succeeds();
    sandbox.run("pack room.txt cave.png -o all.pack").succeeds();
    sandbox
}

#[test]
fn no_command_replaces_a_file_of_another_kind() {
    let sandbox = sandbox_with_files();
    for words in WRITERS.into_iter().chain(["play room.txt --record {}"]) {
        let other_output = if words.starts_with("pack") { "run.replay" } else { "all.pack" };
        for file in ["cave.png", "cave.toml", other_output] {
            let before = sandbox.get(file);
            let ran = sandbox.run(&words.replace("{}", file)).fails().says(file).says("--force");
            assert_eq!((sandbox.get(file), ran.out), (before, String::new()), "{words} on {file}");
        }
    }
}

#[test]
fn every_command_replaces_an_empty_file_its_own_output_and_with_force_anything() {
    let sandbox = sandbox_with_files();
    // A GIF takes long to draw, and the test below repeats one.
    for words in WRITERS.map(|words| words.replace("{}", "out")).into_iter().filter(|it| !it.contains("gif"))
    {
        sandbox.put("out", "").run(&words).succeeds();
        sandbox.run(&words).succeeds();
        sandbox.put("out", "notes").run(&format!("{words} --force")).succeeds();
        assert_ne!(sandbox.get("out"), b"notes");
    }
}

#[test]
fn a_gif_may_replace_a_gif() {
    let (sandbox, old) =
        (sandbox_with_files(), encoded(drawing(ROOM, BLACK, WHITE, 1), image::ImageFormat::Gif));
    sandbox.put("out.gif", &old).run("replay run.replay --gif out.gif").succeeds();
    assert_ne!(sandbox.get("out.gif"), old);
}

#[test]
fn a_pack_that_is_being_read_loses_no_level() {
    let sandbox = sandbox_with_files();
    sandbox.run("pack all.pack --level 2 -o all.pack").fails().says("--force");
    sandbox.run("pack all.pack room.txt -o all.pack").succeeds();
    assert_eq!(sandbox.names("all.pack"), ["room", "cave", "room"]);
    sandbox.run("pack all.pack --level 2 -o all.pack --force").succeeds();
    assert_eq!(sandbox.names("all.pack"), ["cave"]);
}

#[test]
fn a_place_that_cannot_be_written_is_refused_before_the_work() {
    let sandbox = sandbox_with_files();
    let before = sandbox.put("folder/file", "").list("");
    for words in WRITERS {
        for place in ["folder", "missing/out", "new/"] {
            let ran = sandbox.run(&format!("{} --force", words.replace("{}", place))).fails().says(place);
            assert_eq!(ran.out, "", "{words} on {place}");
        }
    }
    assert_eq!(sandbox.list(""), before);
}

#[test]
fn a_dash_is_standard_output() {
    let sandbox = sandbox_with_files();
    let printed = |words| sandbox.command(words).output().unwrap().stdout;
    assert_eq!(printed("pack room.txt cave.png -o -"), sandbox.get("all.pack"));
    image::load_from_memory(&printed("check room.txt --picture -")).unwrap();
    assert_eq!(sandbox.run("unpack all.pack -o -").status, Some(2));
    assert!(!sandbox.path("-").exists());
}
