//! The rule for whether a command's output may replace a file.

use glotona::snake::{Game, Pilot, Replay};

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

/// Runs a command that must refuse to replace a file, unless it is forced.
#[track_caller]
fn assert_needs_force(sandbox: &Sandbox, words: &str, file: &str) {
    let before = sandbox.get(file);
    sandbox.run(words).fails().says(file).says("--force");
    assert_eq!(sandbox.get(file), before, "{words}");
    sandbox.run(&format!("{words} --force")).succeeds();
    assert_ne!(sandbox.get(file), before, "{words}");
    sandbox.put(file, before);
}

#[test]
fn a_gif_replaces_one_that_glotona_drew_and_not_a_level() {
    let (sandbox, words) = (sandbox_with_files(), "replay run.replay --gif out.gif");
    for _ in 0..2 {
        sandbox.run(words).succeeds();
    }
    image::load_from_memory(&sandbox.get("out.gif")).unwrap();
    sandbox.put("out.gif", encoded(drawing(ROOM, BLACK, WHITE, 1), image::ImageFormat::Gif));
    assert_needs_force(&sandbox, words, "out.gif");
}

/// Changes one pixel of a PNG, as a paint program that keeps its notes would.
fn painted(file: &[u8]) -> Vec<u8> {
    let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    reader.finish().unwrap();
    // The last byte may be an alpha, and a change to a transparent pixel would not show.
    *pixels.iter_mut().nth_back(1).unwrap() ^= 0x80;
    let old = reader.info();
    raw_png(old.size(), &pixels, |info| {
        (info.color_type, info.bit_depth) = (old.color_type, old.bit_depth);
        info.uncompressed_latin1_text = old.uncompressed_latin1_text.clone();
    })
}

#[test]
fn a_picture_that_has_been_painted_on_is_kept() {
    for words in ["generate maze -o out.png", "render -o out.png", "tiles -o out.png"] {
        let sandbox = Sandbox::new();
        for _ in 0..2 {
            sandbox.run(words).succeeds();
        }
        assert_needs_force(sandbox.put("out.png", painted(&sandbox.get("out.png"))), words, "out.png");
    }
}

/// A valid level that is much unlike that of any other number from 0 to 7.
fn pillar(number: usize) -> String {
    format!("........\n{}#{}\n........\n........\n", ".".repeat(number), ".".repeat(7 - number))
}

fn link_to(sandbox: &Sandbox, source: &str) -> String {
    sandbox.run(&format!("share {source} --address https://example.org/")).succeeds().out.trim().to_owned()
}

#[test]
fn an_unrelated_pack_is_kept() {
    let sandbox = Sandbox::new();
    for (number, name) in ["mine/a", "mine/b", "mine/c", "other/mine/d", "mine"].iter().enumerate() {
        sandbox.put(&format!("{name}.txt"), pillar(number));
    }
    sandbox.run("pack mine -o mine.pack").succeeds();
    let share = format!("share {}", link_to(&sandbox, "mine/a.txt"));
    for command in
        ["pack mine.txt", "pack mine/a.txt --title mine", "pack other/mine", "pack mine --level 2", &share]
    {
        assert_needs_force(&sandbox, &format!("{command} -o mine.pack"), "mine.pack");
    }
    for words in ["pack mine -o mine.pack --force", "pack mine.txt -o mine.pack --force"] {
        sandbox.run(words).succeeds();
        assert_needs_force(&sandbox, "generate maze -o mine.pack", "mine.pack");
    }
}

#[test]
fn editing_and_packing_again_needs_no_flag() {
    let sandbox = Sandbox::new();
    let pack = |source: &str| sandbox.run(&format!("pack {source} -o {source}.pack")).succeeds();
    let rename = |from, to| std::fs::rename(sandbox.path(from), sandbox.path(to)).unwrap();
    let edits: [&dyn Fn(); 5] = [
        &|| _ = sandbox.put("in/a.txt", pillar(0)).put("in/b.txt", pillar(1)).put("in/c.txt", pillar(2)),
        &|| _ = sandbox.put("in/a.txt", pillar(3)).put("in/b.txt", pillar(4)).put("in/c.txt", pillar(5)),
        &|| _ = sandbox.put("in/pack.toml", "title = 'New'\neggs = 2").put("in/d.txt", pillar(6)),
        &|| _ = [("in/a.txt", "in/x.txt"), ("in/b.txt", "in/y.txt")].map(|(from, to)| rename(from, to)),
        &|| _ = ["in/c.txt", "in/x.txt"].map(|file| rename(file, "gone")),
    ];
    for edit in edits {
        edit();
        pack("in");
    }
    assert_eq!(sandbox.names("in.pack"), ["d", "y"]);

    let retouched = ROOM.replacen('.', "#", 1);
    for (name, walls) in
        [("One", pillar(0)), ("One", ROOM.into()), ("Two", ROOM.into()), ("Three", retouched)]
    {
        sandbox.put("one.txt", walls).put("one.toml", format!("name = '{name}'"));
        pack("one.txt");
    }
}

#[test]
fn losing_most_of_a_pack_needs_force_whatever_its_title() {
    let sandbox = Sandbox::new();
    (0..6).for_each(|number| _ = sandbox.put(&format!("all/{number}.txt"), pillar(number)));
    sandbox.run("pack all -o all.pack").succeeds();
    sandbox.run("unpack all.pack --level 3 -o one").succeeds();
    sandbox.run("pack one -o all.pack").fails().says("has 6 levels and the new one only 1");
    assert_needs_force(&sandbox, "pack one -o all.pack", "all.pack");
    sandbox.run("pack all/0.txt all/1.txt all/2.txt all/3.txt all/4.txt -o all.pack").succeeds();
}

#[test]
fn the_same_names_do_not_make_other_maps_an_edition() {
    let sandbox = Sandbox::new();
    for number in 0..3 {
        sandbox
            .put(&format!("a/{number}.txt"), pillar(number))
            .put(&format!("b/{number}.txt"), pillar(number + 3));
    }
    for [first, second] in [["a", "b"], ["a/0.txt a/1.txt a/2.txt", "b/0.txt b/1.txt b/2.txt"]] {
        sandbox.run(&format!("pack {first} -o a.pack --force")).succeeds();
        assert_needs_force(&sandbox, &format!("pack {second} -o a.pack"), "a.pack");
    }
}

#[test]
fn a_short_run_replaces_a_long_one_only_of_the_same_level() {
    let sandbox = Sandbox::new();
    sandbox.run("autopilot --level 1 --seed 1 --max-ticks 200 --record best.replay").succeeds();
    assert_needs_force(&sandbox, "autopilot --level 5 --max-ticks 1 --record best.replay", "best.replay");
    for level in [1, 5] {
        sandbox.run(&format!("autopilot --level {level} --max-ticks 1 --record best.replay")).succeeds();
    }
}

#[test]
fn generating_or_saving_a_link_again_needs_no_flag() {
    let sandbox = sandbox_with_files();
    let [pack, run] = ["all.pack", "run.replay"].map(|file| link_to(&sandbox, file));
    let shares = [format!("share {pack} -o copy.pack"), format!("share {run} -o copy.replay")];
    for words in ["generate maze -o a.pack", "generate maze --seed 1 -o a.txt", &shares[0], &shares[1]] {
        for _ in 0..2 {
            sandbox.run(words).succeeds();
        }
    }
    assert_needs_force(&sandbox, "generate maze --seed 2 -o a.txt", "a.txt");
    sandbox.run("autopilot room.txt --max-ticks 9 --record copy.replay").succeeds();
    assert_needs_force(&sandbox, &shares[1], "copy.replay");
}

#[test]
fn a_run_with_no_moves_does_not_replace_one_that_has_some() {
    let sandbox = sandbox_with_files();
    sandbox.run("autopilot room.txt --max-ticks 50 --record best.replay").succeeds();
    let long_run = sandbox.get("best.replay");
    sandbox.run("drive room.txt --record best.replay").succeeds().says("was kept");
    assert_eq!(sandbox.get("best.replay"), long_run);
    sandbox.run("drive room.txt --record best.replay --force").succeeds();
    assert_ne!(sandbox.get("best.replay"), long_run);
}

#[test]
fn a_programs_run_does_not_replace_a_persons() {
    let sandbox = sandbox_with_files();
    let level = sandbox.level("room.txt");
    let (mut game, mut run) = (Game::new(&level, 1), Replay::new(&level, 1, level.speed(), Pilot::Person));
    game.step(level.heading());
    run.record(level.heading());
    run.finish(&game);
    sandbox.put("mine.replay", run.to_bytes());
    assert_needs_force(&sandbox, "autopilot room.txt --max-ticks 9 --record mine.replay", "mine.replay");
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
