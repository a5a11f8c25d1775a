//! What several groups of benchmarks share.

use std::path::{Path, PathBuf};

use glotona::grid::{Mask, Torus};
use glotona::level::{Draft, Level};

/// A square level with no obstacles.
pub(crate) fn open_level(side: u16, eggs: u8) -> Level {
    Draft::new(Mask::new(Torus::new(side, side).unwrap())).with_eggs(eggs).check().unwrap()
}

/// The folder of other people's level files, which is not in the repository. `GLOTONA_SHARED` names the folder
/// that holds it as `data/levels`.
pub(crate) fn sample_levels() -> PathBuf {
    let default = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared");
    std::env::var_os("GLOTONA_SHARED").map_or(default, PathBuf::from).join("data/levels")
}

/// The most memory that a running process has had resident. Only Linux reports it.
pub(crate) fn peak_megabytes(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next())?;
    Some(kibibytes.parse::<f64>().ok()? * 1024.0 / 1e6)
}
