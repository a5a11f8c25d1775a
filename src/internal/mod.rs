//! What the binary, tests and benchmarks need. **This is not a stable API**: any release may change it.

pub use crate::board::terminal::fuzzing::type_at_board_terminal;
pub use crate::cli::run;
pub use crate::fuzzing::{FUZZ_TARGETS, FuzzTarget};
pub use crate::snake::test_support::{game_with_snake, search_for_a_frame};

#[cfg(feature = "window")]
mod harness;
mod scenes;
#[cfg(feature = "window")]
mod test_files;

pub use crate::gfx::{Camera, Caption, Color, Frame, Point, Rect, Size, Sprite, Zoom};
#[cfg(feature = "window")]
pub use crate::ui::Button;
#[cfg(feature = "window")]
pub use harness::Harness;
pub use scenes::draw_game;
#[cfg(feature = "window")]
pub use test_files::{MemoryFiles, TestFiles};
