//! Cells, headings, the torus and the terrain. All arithmetic that wraps cells round the edges is here.
//!
//! ```
//! use glotona::grid::{Cell, Heading, Torus};
//!
//! let torus = Torus::new(12, 7).unwrap();
//! assert_eq!(torus.step(Cell::new(3, 0), Heading::Up), Cell::new(3, 6));
//! ```

mod cell;
mod distances;
mod features;
pub(crate) mod flood;
mod heading;
mod mask;
pub(crate) mod regions;
mod terrain;
mod torus;
pub(crate) mod union_find;

pub use cell::Cell;
pub use distances::Distances;
pub use features::Feature;
pub(crate) use features::Features;
pub use heading::Heading;
pub use mask::Mask;
pub(crate) use terrain::{Direction, Terrain};
pub use torus::Torus;
