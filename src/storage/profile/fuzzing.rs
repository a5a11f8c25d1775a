//! What fuzz targets call. Each panics if what it managed to read does not survive being saved.

use crate::formats::envelope;
use crate::formats::options::{Look, Options, OptionsFile};
use crate::formats::scores::SCORES;
use crate::storage::scores::Scores;

/// Reads bytes as a score file, and as the body of one, behind the checksum.
pub(crate) fn read_scores(bytes: &[u8]) {
    for scores in [bytes, &envelope::wrap(SCORES, bytes)].into_iter().flat_map(Scores::from_bytes) {
        assert_eq!(Scores::from_bytes(&scores.to_bytes()), Ok(scores));
    }
}

/// Reads bytes as an options file, and saves changes into it.
pub(crate) fn read_options(bytes: &[u8]) {
    let Ok(mut file) = OptionsFile::from_bytes(bytes) else { return };
    let before = file.options().0;
    let keys = ["8", "4", "2", "6"].map(String::from);
    let after = Options { volume: 4, muted: !before.muted, keys, look: Look::HighContrast, ..before.clone() };
    file.apply(&before, &after);
    let saved = file.to_bytes();
    // A file just within the limits on length may be pushed over them.
    if saved.len() < 60_000 {
        assert_eq!(OptionsFile::from_bytes(&saved).expect("what we write is TOML").options().0, after);
    }
}
