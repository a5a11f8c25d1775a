//! A small bot: it heads for the lowest egg, and takes any step that isn't fatal at once.
//!
//! `cargo run --example bot --no-default-features -- [SOURCE]`

use std::error::Error;
use std::io::{self, Write};

use glotona::grid::Heading;
use glotona::level::Level;
use glotona::snake::{End, Game};
use glotona::source::Source;

const MAX_TICKS: u64 = 10_000;

fn choose(game: &Game) -> Heading {
    // Eating the low eggs first leaves the high ones on the field, where they raise what the others pay.
    let (torus, egg) = (game.level().torus(), game.eggs()[0]);
    Heading::ALL
        .into_iter()
        .filter(|&heading| heading != game.heading().opposite() && !game.is_fatal(heading))
        .min_by_key(|&heading| torus.distance(torus.step(game.head(), heading), egg.at()))
        .unwrap_or(game.heading())
}

fn play(level: &Level, seed: u64) -> Game {
    let mut game = Game::new(level, seed);
    while game.end().is_none() && game.tick() < MAX_TICKS {
        game.step(choose(&game));
    }
    game
}

fn main() -> Result<(), Box<dyn Error>> {
    let source = std::env::args_os().nth(1).map_or_else(|| Ok(Source::campaign()), Source::open)?;
    let game = play(&source.level(0)?, 1);
    let end = game.end().map_or("unfinished", End::name);
    Ok(writeln!(io::stdout(), "{} points in {} moves ({end})", game.score(), game.tick())?)
}

#[test]
fn it_scores_on_the_first_level() {
    assert!(play(&Source::campaign().level(0).unwrap(), 1).score() >= 1000);
}
