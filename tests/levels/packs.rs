//! Packs, and the way back from one.

use glotona::grid::{Cell, Heading, Mask, Torus};
use glotona::level::{Draft, Level, Speed};
use glotona::source::{Source, pack_bytes};
use rand::{RngExt, SeedableRng};

use crate::support::*;

fn named(name: &str) -> Level {
    Draft::new(mask(ROOM)).with_name(name).check().unwrap()
}

fn levels_in(bytes: &[u8]) -> Vec<Level> {
    Source::from_pack("test", bytes).unwrap().levels().map(Result::unwrap).collect()
}

/// Unpacks and packs again, which must give the same bytes.
fn round_trip(title: &str, levels: &[Level]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.put("a.pack", pack_bytes(title, levels).unwrap()).run("unpack a.pack -o deep/out").succeeds();
    sandbox.run("pack deep/out -o b.pack").succeeds();
    assert_eq!(levels_in(&sandbox.get("b.pack")), levels);
    assert_eq!(sandbox.get("a.pack"), sandbox.get("b.pack"));
    sandbox
}

/// The golden file was not written by the game: it has every layout, in deflate blocks that are not compressed.
#[test]
fn the_golden_pack_opens() {
    let source = Source::open(repository().join("tests/golden/formats/v1.pack")).unwrap();
    let draft = Draft::new(mask(".........#\n..##.....#\n.......##.\n"))
        .with_author("Zoë")
        .with_eggs(99)
        .with_speed(Speed::new(0.625).unwrap())
        .with_start(Cell::new(1, 0), Heading::Right)
        .with_target(70_000)
        .with_theme("reef");
    let expected = ["Rows", "Rows again", "Changes", "Strips"]
        .map(|name| draft.clone().with_name(name).check().unwrap());
    assert_eq!(source.title(), "Golden ✓");
    assert_eq!(source.levels().map(Result::unwrap).collect::<Vec<_>>(), expected);
}

#[test]
fn levels_of_any_size_survive_packing_and_unpacking() {
    let mut random = rand_pcg::Pcg32::seed_from_u64(1);
    let sizes = [
        (3, 3),
        (8, 5),
        (63, 4),
        (64, 64),
        (65, 9),
        (900, 700),
        (4096, 3),
        (3, 4096),
        (500, 500),
        (500, 600),
    ];
    let levels = sizes.map(|(width, height)| {
        // Obstacles only at odd places never seal anything off.
        let is_pillar = |cell: Cell| cell.x() % 2 == 1 && cell.y() % 2 == 1 && random.random_bool(0.3);
        Draft::new(Mask::from_fn(Torus::new(width, height).unwrap(), is_pillar))
            .with_speed(Speed::from_thousandths(random.random_range(500..=60_000)).unwrap())
            .with_target(random.random::<u64>() >> 1)
            .with_group("")
            .check()
            .unwrap()
    });
    round_trip("", &levels);
}

#[test]
fn hostile_names_stay_in_the_folder_and_survive() {
    let longest = "𠜎".repeat(80);
    let names = [
        "../../x",
        "CON",
        "nul.txt",
        "/etc/x",
        "C:\\x",
        "pack",
        ".hidden",
        "-",
        " a",
        "a\"b'c\\",
        "'''\"\"\"",
        "洞窟",
        "\u{202e}gnp",
        "Twin",
        "Twin",
        "twin",
        "#x = 1",
        &longest,
    ];
    let sandbox = round_trip("\"Title\" = [x]", &names.map(named));
    assert_eq!((sandbox.list("").len(), sandbox.list("deep").len()), (3, 1));
    assert_eq!(sandbox.list("deep/out").len(), names.len() * 2 + 1);
    assert!(!sandbox.run("check a.pack").succeeds().out.contains('\u{202e}'));

    for (name, image) in
        [("Cave", "cave.png"), ("CON", "01-con.png"), ("pack", "01-pack.png"), ("..", "01.png")]
    {
        assert_eq!(round_trip("One", &[named(name)]).list("deep/out")[0], image);
    }
}

#[test]
fn unpacked_levels_that_look_enlarged_or_inverted_give_no_warning() {
    let maps = ["##..\n##..\n....\n....\n", "....\n####\n####\n####\n"];
    let sandbox = round_trip("Odd", &maps.map(|map| Draft::new(mask(map)).check().unwrap()));
    sandbox.run("check deep/out --strict").succeeds();
}

#[cfg(unix)]
#[test]
fn escape_codes_never_reach_the_terminal() {
    let sandbox = Sandbox::new();
    sandbox.put("in/a\x1b[2J\u{9b}.txt", SEALED).put("in/\x1b]0;x\x07", "").put("in/b.txt", ROOM);
    sandbox.put("in/b.toml", "\"\\u001b[1m\" = 1");
    for words in ["check in", "check in --json", "pack in -o a.pack", "show in --level \x1b[1m"] {
        let ran = sandbox.run(words).fails();
        assert!(!(ran.out + &ran.err).chars().any(|c| c.is_control() && c != '\n'), "{words}");
    }
}

#[test]
fn unpack_overwrites_only_with_force() {
    let sandbox = Sandbox::new();
    sandbox.put("a.pack", pack_bytes("Two", &[named("a"), named("b")]).unwrap()).put("out/b.toml", "# mine");
    sandbox.run("unpack a.pack -o out").fails().says("b.toml").says("--force");
    assert_eq!((sandbox.list("out").len(), sandbox.get("out/b.toml")), (1, b"# mine".to_vec()));
    sandbox.run("unpack a.pack -o out --force").succeeds();
    assert_eq!(sandbox.list("out"), ["a.png", "a.toml", "b.png", "b.toml", "pack.toml"]);
}

#[test]
fn flags_change_eggs_and_speed_in_a_pack_and_say_when_they_do_nothing() {
    let sandbox = Sandbox::new();
    sandbox.put("a.pack", pack_bytes("One", &[named("a")]).unwrap());
    sandbox.run("pack a.pack -o a.pack --eggs 9 --speed 0.5 --invert").succeeds().says("in a pack");
    let level = sandbox.level("a.pack");
    assert_eq!((level.eggs(), level.speed().thousandths(), level.obstacles()), (9, 500, &mask(ROOM)));
}

#[test]
fn a_bad_level_in_a_pack_spoils_only_itself() {
    let mut file = std::fs::read(repository().join("tests/golden/formats/v1.pack")).unwrap();
    let last_level = file.len() - 6;
    file[last_level..].fill(0xff);
    let checksum = crc32fast::hash(&[&file[8..10], &file[18..]].concat());
    file[14..18].copy_from_slice(&checksum.to_le_bytes());
    let source = Source::from_pack("a.pack", &file).unwrap();
    assert_eq!((source.level(2).unwrap().name(), source.summary(3).name()), ("Changes", "Strips"));
    assert!(
        source.level(3).unwrap_err().to_string().starts_with("a.pack: level 4 (Strips): the level needs")
    );
}

#[test]
fn a_pack_holds_from_one_to_ten_thousand_levels_and_a_sound_title() {
    let code = |title, count| pack_bytes(title, &vec![named("a"); count]).unwrap_err().code().to_owned();
    assert_eq!([code("", 0), code("", 10_001), code("\n", 1)], ["no-levels", "too-large", "bad-text"]);
    assert_eq!(levels_in(&pack_bytes("", &vec![named("a"); 10_000]).unwrap()).len(), 10_000);
    let largest = Draft::new(Mask::new(Torus::new(4096, 4096).unwrap())).check().unwrap();
    assert_eq!(pack_bytes("", &vec![largest; 17]).unwrap_err().code(), "too-large");
}
