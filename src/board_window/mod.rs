//! Opens a board game from another crate in Glotona's window.

use crate::board::games::BuiltInGame;
use crate::board::{About, Game, Position};
use crate::formats::piece_sheet;
use crate::route::Route;

/// The most columns, and the most rows, that fit in the smallest window.
const LONGEST_SIDE: i32 = 12;

/// Why a game could not be played in the window. It displays as the cause and a remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There is no display, or Glotona was built without its `window` feature. The game can still be
    /// played in a [`Terminal`](crate::board::Terminal).
    #[error(
        "cannot open a window: there is no display, or this build has no window\n  Play in the terminal."
    )]
    NoDisplay,
    /// The game's [`About`] has an id, a board or a sprite that the window cannot use.
    #[error("{0}")]
    UnsuitableGame(String),
    /// The desktop refused to open the window, or took it away.
    #[error("{0}")]
    Window(String),
}

/// Opens the game in a window, and returns when the player closes it.
///
/// The player gets what the built-in games have, except puzzles: the ladder of opponents with its records,
/// undo, hints, the review, and a game that is saved in Glotona's folder after every move. Call this from
/// the main thread, and only once in a process.
///
/// ```no_run
/// use glotona::board::games::FoxAndHounds;
///
/// glotona::board_window::open(FoxAndHounds::classic())?;
/// # Ok::<(), glotona::board_window::Error>(())
/// ```
///
/// # Errors
///
/// Fails if the board is larger than 12 × 12, a [sprite](About::sprite) cannot be read, the game's id is not
/// fit for a file name, or no window can be opened.
pub fn open(start: impl Game) -> Result<(), Error> {
    run(first_screen(start)?)
}

/// Checks the game, and returns the route to its first screen.
fn first_screen(start: impl Game) -> Result<Route, Error> {
    check(&start.about()).map_err(Error::UnsuitableGame)?;
    Ok(Route::OutsideBoardGame(Position::new(start)))
}

fn check(about: &About) -> Result<(), String> {
    let (columns, rows) = about.columns_and_rows();
    if about.points.is_empty() {
        return Err("the board has no points\n  Give them with About::points.".to_owned());
    }
    if columns.max(rows) > LONGEST_SIDE {
        let remedy = format!(
            "The window shows up to {LONGEST_SIDE} x {LONGEST_SIDE}; the terminal shows larger ones."
        );
        return Err(format!("the board is {columns} x {rows}, which is too large\n  {remedy}"));
    }
    let is_plain = |name: &str| name.chars().all(|c| c.is_alphanumeric() || " -_".contains(c));
    if let Some(name) = [about.id, about.rules].into_iter().find(|name| !is_plain(name)) {
        return Err(format!(
            "{name:?} cannot be part of a saved game's file name\n  Use letters, digits and hyphens."
        ));
    }
    let built_in = BuiltInGame::ALL.into_iter().find(|game| game.about().id == about.id);
    if built_in.is_some_and(|game| game.starts().iter().all(|start| start.rules.about() != *about)) {
        return Err(format!(
            "the id {:?} belongs to a built-in game and its saved games\n  Choose another.",
            about.id
        ));
    }
    for sheet in &about.sprites {
        piece_sheet::check(sheet.png).map_err(|why| {
            let remedy = "Give a PNG of one square, or of four in a row, each at most 128 pixels high.";
            format!("the sprite for {:?} cannot be used: {why}\n  {remedy}", sheet.piece)
        })?;
    }
    Ok(())
}

#[cfg(feature = "window")]
fn run(first_screen: Route) -> Result<(), Error> {
    use std::io::Write;

    use crate::platform::{self, WindowError};

    let warn = |notice: &str| _ = writeln!(std::io::stderr(), "warning: {notice}");
    platform::run(false, first_screen, warn).map_err(|error| match error {
        WindowError::NoDisplay => Error::NoDisplay,
        WindowError::Other(message) => Error::Window(message),
    })
}

#[cfg(not(feature = "window"))]
fn run(_: Route) -> Result<(), Error> {
    Err(Error::NoDisplay)
}

#[cfg(all(test, feature = "window"))]
mod tests;
