//! What a level's screen tells the screen that holds it.

/// How the player has left the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    /// For the next level, which is for the owner of the screen to load.
    Next,
    /// For the lobby, to play this level with other people. The level's screen stays beneath it.
    Lobby,
    /// For the screen beneath.
    Back,
}
