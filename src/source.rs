//! Opening levels from files, and making packs.
//!
//! ```
//! use glotona::source::Source;
//!
//! let campaign = Source::campaign();
//! let level = campaign.level(campaign.find("1")?)?;
//! println!("{} starts with {}", campaign.title(), level.name());
//! # Ok::<(), glotona::source::Error>(())
//! ```
//!
//! A tool that packs a folder of drawings:
//!
//! ```
//! use glotona::source::{self, Overrides, Source};
//!
//! # let temporary = tempfile::tempdir()?;
//! # let folder = temporary.path();
//! std::fs::write(folder.join("moat.txt"), ".....\n.###.\n.#.#.\n.###.\n")?;
//!
//! let drawings = Source::open_with(folder, &Overrides::default().with_fill_pockets(true))?;
//! let levels = drawings.levels().collect::<Result<Vec<_>, _>>()?;
//! source::save_pack(folder.join("moats.pack"), "Moats", &levels)?;
//!
//! let pack = Source::open(folder.join("moats.pack"))?;
//! assert_eq!((pack.title(), pack.level(0)?.free_cells()), ("Moats", 11));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use crate::level::{Level, Problem};
pub use crate::storage::{Error, Overrides, Source, Summary, save_pack};

/// The bytes of a pack of 1 to 10,000 levels, which [`Source::from_pack`] opens.
///
/// # Errors
/// If the levels do not fit in a pack, or the title is too long or holds a control character.
///
/// ```
/// use glotona::source::{Source, pack_bytes};
///
/// let first = Source::campaign().level(0)?;
/// let bytes = pack_bytes("Just one", &[first.clone()])?;
/// assert_eq!(Source::from_pack("download", &bytes)?.level(0)?, first);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn pack_bytes(title: &str, levels: &[Level]) -> Result<Vec<u8>, Problem> {
    crate::formats::pack::encode(title, levels)
}
