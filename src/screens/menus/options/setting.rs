//! The rows of the options screen: what each shows, what it means, and how it changes.

use std::ops::RangeInclusive;

use crate::formats::options::{Look, Options};
use crate::grid::Heading;
use crate::ui::Context;
use crate::ui::widgets::{Item, cycled};

const SPEED_STEP: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Setting {
    Fullscreen,
    Sound,
    Volume,
    MusicVolume,
    Speed,
    Look,
    Snake,
    OpenEverything,
    ReducedMotion,
    Scanlines,
    Initials,
    Key(Heading),
    SlowKey,
    ResetKeys,
    Sharing,
}

impl Setting {
    /// A touch screen has no steering keys to choose.
    pub(super) fn all(cx: &Context) -> impl Iterator<Item = Self> + use<> {
        use Setting::*;
        let plain = [Fullscreen, Sound, Volume, MusicVolume, Speed, Look, ReducedMotion, Scanlines, Initials];
        let has_keys = !cx.is_touch;
        plain
            .into_iter()
            .chain(Heading::ALL.map(Key).into_iter().chain([SlowKey, ResetKeys]).filter(move |_| has_keys))
            .chain([Snake, OpenEverything, Sharing])
    }

    pub(super) fn item(self, options: &Options) -> Item<Self> {
        let switch = |label, on| Item::new(self, label).adjusting(if on { "On" } else { "Off" });
        match self {
            Self::Fullscreen => switch("Fullscreen", options.fullscreen),
            Self::Sound => switch("Sound", !options.muted),
            Self::Volume => Item::new(self, "Effects volume").adjusting(options.volume),
            Self::MusicVolume => Item::new(self, "Music volume").adjusting(options.music_volume),
            Self::Speed => Item::new(self, "Speed").adjusting(format_args!("{}%", options.speed_percent)),
            Self::Look => Item::new(self, "Colours").adjusting(match options.look {
                Look::Standard => "Standard",
                Look::HighContrast => "High contrast",
                Look::ColourBlind => "Colour-blind",
            }),
            Self::Snake => Item::new(self, "Your snake").showing(options.snake.name()),
            Self::OpenEverything => switch("Open everything", options.open_everything),
            Self::ReducedMotion => switch("Reduced motion", options.reduced_motion),
            Self::Scanlines => switch("Scanlines", options.scanlines),
            Self::Initials => Item::new(self, "Initials").showing(&options.initials),
            Self::Key(heading) => {
                Item::new(self, format!("Steer {heading}")).showing(options.keys.key(heading))
            }
            Self::Sharing => Item::new(self, "Links and backups"),
            Self::SlowKey => Item::new(self, "Slow time").showing(options.slow_key()),
            Self::ResetKeys => Item::new(self, "Reset the keys"),
        }
    }

    pub(super) fn meaning(self, is_touch: bool) -> &'static str {
        match self {
            Self::Fullscreen if is_touch => "Fills the whole screen with the game.",
            Self::Sound if is_touch => "Turns the music and the effects on or off.",
            Self::Fullscreen => "F11 or Alt+Enter does the same, on any screen.",
            Self::Sound => "F9 does the same, on any screen.",
            Self::Volume => "How loud the effects are, from 0 to 10.",
            Self::MusicVolume => "How loud the music is, from 0 to 10. At 0 there is none.",
            Self::Speed => {
                "Slows every level, from the next run on. It still counts as cleared, and each speed has \
                 best scores of its own."
            }
            Self::Look => "Standard gives each level its own theme. The others replace them all.",
            Self::Snake => "Medals in the Adventure earn other snakes to play as.",
            Self::OpenEverything => {
                "Opens every world and every snake of the Adventure. Your scores stay as they are."
            }
            Self::ReducedMotion => "Nothing shakes or flies about, and the games behind menus hold still.",
            Self::Scanlines => "Darkens every other line, like an old monitor.",
            Self::Initials => "What your best scores are signed with.",
            Self::Key(_) => {
                "Keys go by their place, and are named as on a US keyboard. The arrows and the keypad always steer too."
            }
            Self::Sharing => "Open a link from a friend, or move your scores and levels to another device.",
            Self::SlowKey => "Hold this key to slow a sprint down. Each run has the same small allowance.",
            Self::ResetKeys => "Back to W, A, S and D, and Tab for slow time.",
        }
    }

    /// Moves it one step, -1 or 1. Lists go round, and numbers stop at their ends.
    pub(super) fn adjust(self, options: &mut Options, step: i32) {
        match self {
            Self::Fullscreen => options.fullscreen ^= true,
            Self::Sound => options.muted ^= true,
            // Whoever changes the volume wants to hear it.
            Self::Volume => {
                options.volume = moved(options.volume, step, Options::VOLUMES);
                options.muted = false;
            }
            Self::MusicVolume => {
                options.music_volume = moved(options.music_volume, step, Options::VOLUMES);
                options.muted = false;
            }
            Self::Speed => {
                options.speed_percent =
                    moved(options.speed_percent, step * SPEED_STEP, Options::SPEED_PERCENTS);
            }
            Self::Look => options.look = Look::ALL[cycled(options.look as usize, step, Look::ALL.len())],
            Self::OpenEverything => options.open_everything ^= true,
            Self::ReducedMotion => options.reduced_motion ^= true,
            Self::Scanlines => options.scanlines ^= true,
            Self::Snake | Self::Initials | Self::Key(_) | Self::SlowKey | Self::ResetKeys | Self::Sharing => {
            }
        }
    }
}

fn moved(value: u8, by: i32, range: RangeInclusive<u8>) -> u8 {
    (i32::from(value) + by).clamp((*range.start()).into(), (*range.end()).into()) as u8
}
