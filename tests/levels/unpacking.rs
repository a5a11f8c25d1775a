//! `unpack` into a folder that already holds levels.

use std::fs::File;

use crate::support::*;

const DEFAULTS: &str = "# My caves\ntitle = 'Caves'\neggs = 5 # plenty\n";

/// Makes the folder `caves`, and `caves.pack` from it.
fn packed_folder() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .put("caves/pack.toml", DEFAULTS)
        .put("caves/01-zebra.txt", ROOM)
        .put("caves/02-cueva é.png", png(ROOM));
    sandbox.put("caves/03-c.png", as_png(drawing(ROOM, BLACK, WHITE, 2)));
    sandbox.put("caves/03-c.toml", "# Enlarged\nname = 'Abyss'\nscale = 2\n");
    sandbox.run("pack caves -o caves.pack").succeeds();
    sandbox
}

fn contents(sandbox: &Sandbox) -> Vec<(Vec<u8>, String)> {
    sandbox.list("caves").into_iter().map(|name| (sandbox.get(&format!("caves/{name}")), name)).collect()
}

#[test]
fn unpacking_over_the_folder_that_was_packed_changes_nothing() {
    let sandbox = packed_folder();
    let before = contents(&sandbox);
    assert_eq!(sandbox.run("unpack caves.pack -o caves/ --force").succeeds().err, "");
    assert_eq!(contents(&sandbox), before);
}

#[test]
fn a_changed_level_takes_the_place_of_its_namesake_and_comments_stay() {
    let sandbox = packed_folder();
    sandbox.run("pack caves.pack --speed 3 --title Slow -o slow.pack").succeeds();
    assert_eq!(sandbox.run("unpack slow.pack -o caves --force").succeeds().err, "");
    sandbox.run("pack caves -o again.pack").succeeds();
    assert_eq!(sandbox.get("again.pack"), sandbox.get("slow.pack"));
    assert_eq!(sandbox.get("caves/pack.toml"), DEFAULTS.replace("'Caves'", "\"Slow\"").as_bytes());
    assert!(sandbox.get("caves/03-c.toml").starts_with(b"# Enlarged"));
}

#[test]
fn a_default_that_changes_a_level_is_noted() {
    let sandbox = packed_folder();
    sandbox
        .put("other/pack.toml", "author = 'Ada'")
        .run("unpack caves.pack -o other --force")
        .succeeds()
        .says("pack.toml");
}

#[test]
fn a_numbered_level_is_not_numbered_twice() {
    let sandbox = packed_folder();
    sandbox.run("unpack caves.pack -o new").succeeds();
    let images: Vec<_> = sandbox.list("new").into_iter().filter(|name| name.ends_with(".png")).collect();
    assert_eq!(images, ["01-zebra.png", "02-cueva-é.png", "03-abyss.png"]);
}

#[test]
fn what_a_killed_run_left_behind_is_removed_but_a_file_in_use_is_not() {
    let sandbox = packed_folder();
    let [abandoned, in_use] = ["1", "2"].map(|digit| format!("new/.glotona-{}.tmp", digit.repeat(16)));
    let writer = File::open(sandbox.put(&abandoned, "half").put(&in_use, "half").path(&in_use)).unwrap();
    writer.lock().unwrap();
    sandbox.run("unpack caves.pack -o new").succeeds();
    assert!(!sandbox.path(&abandoned).exists() && sandbox.path(&in_use).exists());
}
