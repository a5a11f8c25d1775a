//! Copying a link to a level or a run, and opening one that was pasted.

use super::message::Message;
use crate::app::Context;
use crate::app::screens::open_file;
use crate::app::sound::Sound;
use crate::app::ui::capitalised;
use crate::formats::{link, pack};
use crate::level::{Level, Problem};
use crate::snake::Replay;

pub(crate) fn copy_level(level: &Level, cx: &mut Context) {
    copy(pack::encode(level.name(), std::slice::from_ref(level)), cx);
}

/// The link holds the level too, so whoever opens it can watch the run and race it.
pub(crate) fn copy_run(replay: &Replay, cx: &mut Context) {
    copy(Ok(replay.to_bytes()), cx);
}

fn copy(file: Result<Vec<u8>, Problem>, cx: &mut Context) {
    match file.and_then(|file| link::encode(&cx.options().share_address, &file)) {
        Ok(text) => cx.copy(text),
        Err(problem) => {
            cx.sound(Sound::Refuse);
            cx.reply(format!("{}. {}", capitalised(problem.summary()), problem.remedy()));
        }
    }
}

/// Saves what a link holds among the user's files, and opens it on top of the current screen.
pub(crate) fn open_link(text: String, cx: &mut Context) {
    cx.on_disk_then(
        move |store| store.receive_link(&text),
        |result, cx| match result {
            Ok(path) => open_file(path, cx),
            Err(error) => cx.push(Message::about("That link won't open", &error)),
        },
    );
}
