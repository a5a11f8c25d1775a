//! Outputs behave as those of other Unix tools do, with links, devices, pipes and long names.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::support::*;

fn mode(sandbox: &Sandbox, name: &str) -> u32 {
    fs::metadata(sandbox.path(name)).unwrap().permissions().mode() & 0o777
}

#[test]
fn a_dangling_link_gets_its_target_made() {
    let sandbox = Sandbox::new();
    symlink("real.pack", sandbox.put("in/a.txt", ROOM).path("in/link.pack")).unwrap();
    sandbox.run("pack in/a.txt -o in/link.pack").succeeds();
    assert!(sandbox.path("in/link.pack").is_symlink());
    assert_eq!(mode(&sandbox, "in/real.pack"), mode(&sandbox, "in/a.txt"));
}

#[test]
fn a_replaced_file_keeps_its_permissions_and_a_read_only_one_is_refused_first() {
    let sandbox = Sandbox::new();
    sandbox.put("a.txt", ROOM).put("out", "");
    fs::set_permissions(sandbox.path("out"), Permissions::from_mode(0o600)).unwrap();
    sandbox.run("drive a.txt --record out").succeeds();
    assert_eq!(mode(&sandbox, "out"), 0o600);
    fs::set_permissions(sandbox.path("out"), Permissions::from_mode(0o400)).unwrap();
    assert_eq!(sandbox.run("drive a.txt --record out").fails().out, "");
}

#[test]
fn a_descriptor_is_appended_to() {
    let sandbox = Sandbox::new();
    sandbox.put("a.txt", ROOM).run("pack a.txt -o a.pack").succeeds();
    for redirection in ["/dev/stdout >> log", "/dev/fd/3 3>> log"] {
        sandbox.put("log", "earlier\n").run_under(":", &format!("pack a.txt -o {redirection}")).succeeds();
        assert_eq!(sandbox.get("log"), [b"earlier\n".to_vec(), sandbox.get("a.pack")].concat());
    }
    sandbox.run("pack a.txt -o /dev/null").succeeds();
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let sandbox = Sandbox::new();
    for words in ["render -o /dev/stdout", "render -o -", "pack a.txt -o /dev/stdout", "show a.txt"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = Ran::from(sandbox.put("a.txt", ROOM).command(words).stdout(writer).output().unwrap());
        assert_eq!(ran.succeeds().err, "");
    }
}

#[test]
fn names_may_be_as_long_as_the_system_allows() {
    let (sandbox, level, pack) = (Sandbox::new(), "a".repeat(251) + ".png", "b".repeat(250) + ".pack");
    for source in [level.as_str(), "."] {
        sandbox.put(&level, png(ROOM)).run(&format!("pack {source} -o {pack}")).succeeds();
        assert_eq!(sandbox.level(&pack).obstacles(), &mask(ROOM));
    }
    sandbox.run(&format!("pack . -o b{pack}")).fails().says("shorter");
}
