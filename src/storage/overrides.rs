//! Settings that a caller or a flag puts in place of those in the files.

use crate::formats::import::settings::FillPockets;
use crate::formats::settings::Settings;
use crate::level::Speed;

/// Settings that win over those in a source's files. Only eggs and speed affect levels in a pack.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Overrides(pub(crate) Settings);

impl Overrides {
    /// Sets how many eggs a batch has: 1 to 99.
    pub fn with_eggs(self, eggs: u8) -> Self {
        Self(Settings { eggs: Some(eggs), ..self.0 })
    }

    /// Sets the speed.
    pub fn with_speed(self, speed: Speed) -> Self {
        Self(Settings { speed: Some(speed), ..self.0 })
    }

    /// Sets whether every region of floor but the largest is walled up.
    pub fn with_fill_pockets(mut self, fill: bool) -> Self {
        self.0.import.fill_pockets = Some(if fill { FillPockets::KeepLargest } else { FillPockets::Off });
        self
    }
}
