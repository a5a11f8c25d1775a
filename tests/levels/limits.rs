//! Past each limit comes a refusal, within 512 MB of memory and a few seconds of processor time.
//!
//! The allowance of time only catches work that should not have started: the benchmarks time the refusals.

use std::fs::File;
use std::io::Write;
use std::process::Command;

use crate::support::*;

const CAP: &str = "ulimit -v 524288; ulimit -t 5";

fn assert_too_large(sandbox: &Sandbox, name: &str) {
    assert!(
        sandbox.run_under(CAP, &format!("check --json {name}")).fails().out.contains("\"too-large\""),
        "{name}"
    );
}

fn grow(sandbox: &Sandbox, name: &str, length: u64) {
    File::options().append(true).open(sandbox.path(name)).unwrap().set_len(length).unwrap();
}

#[test]
fn long_files_and_lines() {
    let sandbox = Sandbox::new();
    for (name, start, length) in [
        ("a.png", png(ROOM), (256 << 20) + 1),
        ("b.pack", b"GLOTPACK".to_vec(), 1 << 40),
        ("c.txt", b"###".to_vec(), 256 << 20),
        ("d.gnl", b"\xff\xfe".to_vec(), 256 << 20),
    ] {
        grow(sandbox.put(name, start), name, length);
        assert_too_large(&sandbox, name);
    }
    assert_too_large(sandbox.put("e.txt", "...\n".repeat(4097)), "e.txt");
    assert_too_large(sandbox.put("f.txt", format!("{}\n", ".".repeat(4097)).repeat(3)), "f.txt");

    let comment = |length| format!("{}\neggs = 2\n", "#".repeat(length));
    sandbox.put("g.txt", ROOM).put("g.toml", comment(64 << 10)).run_under(CAP, "check g.txt").succeeds();
    assert_too_large(sandbox.put("g.toml", comment((64 << 10) + 1)), "g.txt");
    assert_too_large(sandbox.put("g.toml", "# a\n".repeat(1 << 19)), "g.txt");
}

#[test]
fn a_pipe_or_a_device_is_refused_without_reading_it() {
    let sandbox = Sandbox::new();
    assert!(Command::new("mkfifo").arg(sandbox.path("a.png")).status().unwrap().success());
    for name in ["a.png", ".", "/dev/zero"] {
        sandbox.run_under(CAP, &format!("check {name}")).fails().says("a device or a pipe");
    }
}

#[test]
fn images_that_claim_a_great_size() {
    let sandbox = Sandbox::new();
    let mut bmp = encoded(drawing(ROOM, BLACK, WHITE, 1), image::ImageFormat::Bmp);
    bmp[18..26].copy_from_slice(&[60_000_u32.to_le_bytes(); 2].concat());
    let mut gif = encoded(drawing(ROOM, BLACK, WHITE, 1), image::ImageFormat::Gif);
    gif[6..10].fill(0xff);
    for file in
        [claiming(i32::MAX as u32, i32::MAX as u32), claiming(8192, 4097), claiming(1 << 25, 1), bmp, gif]
    {
        assert_too_large(sandbox.put("a.png", file), "a.png --scale auto");
    }
}

#[test]
fn the_largest_image_is_read_within_the_cap() {
    let file = raw_png((8192, 4096), &vec![0xff; 1 << 22], |info| info.bit_depth = png::BitDepth::One);
    Sandbox::new().put("a.png", file).run_under("ulimit -v 524288", "check a.png --scale 2").succeeds();
}

#[test]
fn too_many_levels_or_cells_are_refused_before_any_is_decoded() {
    let sandbox = Sandbox::new();
    (0..17).for_each(|number| _ = sandbox.put(&format!("large/{number}.png"), claiming(4096, 4096)));
    (0..10_001).for_each(|number| _ = sandbox.put(&format!("many/{number}.png"), ""));
    for (sources, cause) in
        [("large", "cells in all"), ("large/*.png", "cells in all"), ("many", "over 10000 levels")]
    {
        sandbox.run_under(CAP, &format!("pack {sources} -o a.pack")).fails().says(cause);
    }
}

#[test]
fn packs_that_would_expand_without_bound() {
    let pack = |index_length: u32, index: &[u8]| {
        let mut deflated = flate2::write::DeflateEncoder::new(Vec::new(), flate2::Compression::fast());
        deflated.write_all(index).unwrap();
        let (index, number) = (deflated.finish().unwrap(), |n: u32| [&[252][..], &n.to_le_bytes()].concat());
        let body = [vec![0], number(index_length), number(index.len() as u32), index, vec![0]].concat();
        let checksum = crc32fast::hash(&[&[1, 0], &body[..]].concat());
        [&b"GLOTPACK\x01\0"[..], &(body.len() as u32).to_le_bytes(), &checksum.to_le_bytes(), &body].concat()
    };
    let mut million_headers = vec![0; 16 << 20];
    million_headers[..5].copy_from_slice(&[252, 0, 0, 16, 0]);
    for file in [pack(u32::MAX, &[]), pack(10, &million_headers), pack(16 << 20, &million_headers)] {
        Sandbox::new()
            .put("a.pack", file)
            .run_under(CAP, "check a.pack")
            .fails()
            .says("its index cannot be read");
    }
}
