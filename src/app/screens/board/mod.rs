//! The board games' screens. Only `pieces` knows anything of a particular game.

mod analysis;
mod chooser;
mod layout;
mod marks;
mod pieces;
mod play;
mod scenery;
mod setup;
mod shapes;
mod sidebar;
mod table;

use std::sync::LazyLock;

pub(crate) use setup::BoardSetup;

use crate::board::games;

/// Each game's name, once.
pub(super) static TITLES: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let mut titles: Vec<_> = games::all().iter().map(|start| start.rules.about().title).collect();
    titles.dedup();
    titles
});

/// The item `by` places on from `current`, going round.
fn cycled<T: Copy + PartialEq>(items: &[T], current: T, by: i32) -> T {
    let Some(place) = items.iter().position(|&item| item == current) else { return current };
    items[(place as i32 + by).rem_euclid(items.len() as i32) as usize]
}
