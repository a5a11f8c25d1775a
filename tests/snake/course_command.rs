//! `glotona course`

use std::fs;

use glotona::source::Source;

use crate::folder::Folder;
use crate::medal_claims::Outcome;

/// Two rooms with a door, a current, a gate and a pair of warps between them, and a dead end at the top right.
const ROOMS: &str = "\
######################
#.........#.......#.##
#.o@......>.......#.##
#.........>..........#
#.........#.....A....#
#.........d..........#
#.........d..........#
#...A.....#..........#
#....................#
#....................#
#.........#..........#
######################
";

fn folder_with_rooms(settings: &str) -> Folder {
    let folder = Folder::new();
    fs::write(folder.path("rooms.txt"), ROOMS).unwrap();
    fs::write(folder.path("rooms.toml"), settings).unwrap();
    folder
}

#[test]
#[ignore = "slow"]
fn it_mends_broken_batches_with_a_course_that_is_readable_and_on_which_thinking_wins() {
    let kept = "# My rooms\neggs = 4 # enough\nmoves = 160\nspeed = 6\nallow = [\"dead-ends\"]\n";
    let folder = folder_with_rooms(&format!("{kept}batches = [[[0, 0], [1, 1], [2, 1], [3, 1]]]\n"));
    let broken = folder.run("check rooms.txt", "");
    assert!(broken.status == 1 && (broken.errors + &broken.lines.concat()).contains("glotona course"));

    let run = folder.run("course rooms.txt", "");
    assert_eq!((run.status, run.errors.as_str()), (0, ""));
    assert!(run.lines.last().unwrap().starts_with("Planning gains "));
    let level = Source::open(folder.path("rooms.txt")).unwrap().level(0).unwrap();
    let toml = fs::read_to_string(folder.path("rooms.toml")).unwrap();
    assert!(toml.starts_with(kept), "{toml}");
    assert_eq!(toml.lines().filter(|line| line.starts_with("    [[")).count(), level.batches().len());
    for batch in level.batches() {
        for (index, &egg) in batch.iter().enumerate() {
            assert!(egg.x() != 19 || egg.y() > 2, "{egg} is in the dead end");
            assert!(batch[..index].iter().all(|&other| level.torus().distance(egg, other) >= 3), "{batch:?}");
        }
    }
    let outcome = Outcome::of(&level);
    outcome.assert_claims_hold();
    // Four eggs in a short sprint gain less than the average level.
    assert!(outcome.gain() >= 1.25, "{outcome}");

    let without_medals: Vec<_> = toml.lines().filter(|line| !line.starts_with("medals")).collect();
    fs::write(folder.path("rooms.toml"), without_medals.join("\n")).unwrap();
    let games = folder.run("autopilot rooms.txt --mode sprint --json", "").json(0);
    assert_eq!(games["games"][0]["medals"], serde_json::json!(level.medals().unwrap().scores()));
}

#[test]
#[ignore = "slow"]
fn the_seed_alone_decides_the_course() {
    let folder = folder_with_rooms("moves = 20\n");
    let [first, other, again] = [1, 2, 1].map(|seed| {
        assert_eq!(folder.run(&format!("course rooms.txt --seed {seed}"), "").status, 0);
        fs::read_to_string(folder.path("rooms.toml")).unwrap()
    });
    assert!(first == again && first != other, "{first}{other}{again}");
}

#[test]
fn records_and_replays_keep_stated_batches_apart_from_drawn_courses() {
    let folder = folder_with_rooms("eggs = 1\nbatches = [[[4, 2]], [[5, 2]], [[6, 2]]]\n");
    for (flags, has_batches) in [("", true), (" --seed 0", false), (" --eggs 2", false)] {
        let run =
            folder.run(&format!("drive rooms.txt --mode sprint --force --record a.replay{flags}"), "\n\n\n");
        let replayed = folder.run("replay a.replay --json", "").json(0);
        assert_eq!(replayed["score"] == 300, has_batches, "{flags}");
        assert_eq!(run.json(0)["seed"] != 0, has_batches, "{flags}");
    }
}

#[test]
fn what_cannot_have_a_course_is_refused_and_left_as_it_is() {
    let folder = folder_with_rooms("eggs = 9\n");
    fs::write(folder.path("corridor.txt"), "##########\n#.o@.....#\n##########\n").unwrap();
    assert_eq!(folder.run("pack walls.txt -o walls.pack", "").status, 0);
    for (source, remedy) in [
        ("walls.pack", "Unpack it"),
        ("builtin:campaign", "Unpack it"),
        (".", "holds one level"),
        ("rooms.txt", "from 3 to 8"),
        ("corridor.txt", "Open the dead ends"),
    ] {
        let run = folder.run(&format!("course {source}"), "");
        assert!(run.status == 1 && run.errors.contains(remedy), "{source}: {}", run.errors);
    }
    assert_eq!(fs::read_to_string(folder.path("rooms.toml")).unwrap(), "eggs = 9\n");
    assert!(!folder.path("corridor.toml").exists());
}
