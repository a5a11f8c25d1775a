//! A board-game framework, and the games made with it.
