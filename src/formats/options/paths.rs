//! Paths in the options file. One that is not Unicode is stored as a list of the system's code units.

use std::ffi::OsString;
#[cfg(unix)]
use std::os::unix::ffi::OsStringExt;
#[cfg(windows)]
use std::os::windows::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};

use toml_edit::Value;

pub(super) fn write(path: &Path) -> Value {
    #[cfg(not(windows))]
    let units = path.as_os_str().as_encoded_bytes().iter().copied();
    #[cfg(windows)]
    let units = path.as_os_str().encode_wide();
    path.to_str().map_or_else(|| units.map(i64::from).collect(), Value::from)
}

pub(super) fn read(value: &Value) -> Option<PathBuf> {
    if let Some(text) = value.as_str() {
        return Some(text.into());
    }
    #[cfg(unix)]
    let path = OsString::from_vec(units(value)?);
    #[cfg(windows)]
    let path = OsString::from_wide(&units::<u16>(value)?);
    #[cfg(not(any(unix, windows)))]
    let path = OsString::from(String::from_utf8(units(value)?).ok()?);
    Some(path.into())
}

fn units<T: TryFrom<i64>>(value: &Value) -> Option<Vec<T>> {
    value.as_array()?.iter().map(|unit| T::try_from(unit.as_integer()?).ok()).collect()
}
