//! The user's folders, atomic writes, and opening a source of levels.
