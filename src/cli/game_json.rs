//! A game of Snake as `drive` and `replay` print it.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use crate::snake::{End, Game};

#[derive(Serialize)]
pub(super) struct State<'a> {
    tick: u64,
    score: u64,
    heading: &'static str,
    #[serde(serialize_with = "body")]
    snake: &'a Game,
    eggs: Vec<EggState>,
    end: Option<&'static str>,
}

#[derive(Serialize)]
struct EggState {
    value: u8,
    at: [u16; 2],
}

impl<'a> State<'a> {
    pub(super) fn of(game: &'a Game) -> Self {
        Self {
            tick: game.tick(),
            score: game.score(),
            heading: game.heading().name(),
            snake: game,
            eggs: game
                .eggs()
                .iter()
                .map(|egg| EggState { value: egg.value(), at: egg.at().into() })
                .collect(),
            end: game.end().map(End::name),
        }
    }
}

fn body<S: Serializer>(game: &&Game, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(game.body().map(<[u16; 2]>::from))
}

/// Writes one line of JSON, and flushes it.
pub(super) fn print_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")?;
    out.flush()
}
