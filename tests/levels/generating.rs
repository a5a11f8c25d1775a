//! `glotona generate`.

use crate::support::{ROOM, Sandbox, png};

#[test]
fn every_kind_of_output_holds_the_same_playable_level() {
    let sandbox = Sandbox::new();
    for kind in ["maze", "cave", "rooms"] {
        let command = format!("generate {kind} --size 30x18 --seed 7");
        let printed = sandbox.run(&command).succeeds().out;
        for extension in ["png", "txt", "pack"] {
            let file = format!("{extension}/{kind}.{extension}");
            sandbox.put(&file, "").run(&format!("{command} -o {file}")).succeeds();
            assert_eq!(sandbox.level(&file).obstacles().to_string(), printed, "{file}");
            assert_eq!(sandbox.warnings(&file), [""; 0], "{file}");
        }
    }
}

#[test]
fn a_random_seed_is_reported_and_gives_the_level_again() {
    let sandbox = Sandbox::new();
    let first = sandbox.run("generate maze").succeeds();
    let seed: String = first.err.chars().filter(char::is_ascii_digit).collect();
    assert_eq!(sandbox.run(&format!("generate maze --seed {seed}")).out, first.out);
}

#[test]
fn it_replaces_its_own_output_but_a_drawing_only_by_force() {
    let sandbox = Sandbox::new();
    sandbox.put("cave.png", png(ROOM)).run("generate cave -o cave.png").fails().says("--force");
    assert_eq!(sandbox.get("cave.png"), png(ROOM));
    sandbox.run("generate cave -o cave.png --force").succeeds();
    sandbox.run("generate cave -o cave.png --size 9x9").succeeds();
    assert_eq!(sandbox.level("cave.png").torus().area(), 81);
}

#[test]
fn a_large_smooth_cave_is_not_taken_for_an_enlargement() {
    let sandbox = Sandbox::new();
    sandbox.run("generate cave --size 500x500 --passage 1 --seed 1 -o cave.png").succeeds();
    sandbox.run("check cave.png --strict").succeeds();
}
