//! Puts the game and its scripts into one HTML file. scripts/web.sh runs it from the repository's root.
//!
//! Usage: `glotona-bundle GAME.wasm UNPACKER.wasm WORK_FOLDER OUTPUT.html`

use std::error::Error;
use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use base64::Engine;
use flate2::Compression;
use flate2::read::GzEncoder;
use lzma_rust2::{LzmaOptions, LzmaWriter};
use wasm_bindgen_cli_support::Bindgen;

const PAGE_FOLDER: &str = "packaging/web/page";
/// `main.js` comes last, because it starts the game.
const SCRIPTS: [&str; 7] =
    ["storage.js", "display.js", "input.js", "gamepads.js", "speaker.js", "files.js", "main.js"];

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [game, unpacker, work, output] = &arguments[..] else {
        return Err("usage: glotona-bundle GAME.wasm UNPACKER.wasm WORK_FOLDER OUTPUT.html".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(game).out_name("game").no_modules(true)?.typescript(true);
    bindgen.remove_name_section(true).remove_producers_section(true).generate(work)?;

    let mut scripts = fs::read_to_string(work.join("game.js"))?;
    for script in SCRIPTS {
        scripts += &fs::read_to_string(Path::new(PAGE_FOLDER).join(script))?;
    }
    let icon = base64::engine::general_purpose::STANDARD.encode(fs::read("sprites/icon.png")?);
    let unpacker = embed(fs::File::open(unpacker)?)?;
    let game = embed(&lzma(&fs::read(work.join("game_bg.wasm"))?)?[..])?;
    let mut page = fs::read_to_string(Path::new(PAGE_FOLDER).join("index.html"))?;
    for (name, text) in [("icon", icon), ("scripts", scripts), ("unpacker", unpacker), ("game", game)] {
        page = page.replacen(&format!("{{{{{name}}}}}"), &text, 1);
    }
    Ok(fs::write(output, page)?)
}

fn lzma(bytes: &[u8]) -> std::io::Result<Vec<u8>> {
    // WebAssembly's instructions are not aligned, so a byte's position says nothing about it.
    let options =
        LzmaOptions { pb: 0, lc: 4, nice_len: LzmaOptions::NICE_LEN_MAX, ..LzmaOptions::with_preset(6) };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(bytes.len() as u64))?;
    writer.write_all(bytes)?;
    writer.finish()
}

/// Gzips bytes, and writes them in base 85 after their length, as `embedded` in main.js reads them.
fn embed(bytes: impl Read) -> std::io::Result<String> {
    let mut gzipped = Vec::new();
    GzEncoder::new(bytes, Compression::best()).read_to_end(&mut gzipped)?;
    let mut data = [&(gzipped.len() as u32).to_be_bytes()[..], &gzipped].concat();
    data.resize(data.len().next_multiple_of(4), 0);

    let digits: Vec<char> = ('#'..='x').filter(|&digit| digit != '<').collect();
    let mut text = String::new();
    for &word in data.as_chunks::<4>().0 {
        let value = u32::from_be_bytes(word);
        text.extend((0..5).rev().map(|place| digits[(value / 85_u32.pow(place) % 85) as usize]));
    }
    Ok(text)
}
