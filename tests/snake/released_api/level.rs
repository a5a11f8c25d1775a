//! The released items of `glotona::level`.

use glotona::grid::{Cell, Heading, Mask, Torus};
use glotona::level::{Draft, Invalid, Level, Problem, Speed};

use super::*;

fn _level<Text: Into<String>>() {
    let _: fn(&Level) -> Torus = Level::torus;
    let _: fn(&Level) -> &Mask = Level::obstacles;
    let _: fn(&Level) -> usize = Level::free_cells;
    let _: fn(&Level) -> &str = Level::name;
    let _: fn(&Level) -> Option<&str> = Level::author;
    let _: fn(&Level) -> u8 = Level::eggs;
    let _: fn(&Level) -> Speed = Level::speed;
    let _: fn(&Level) -> Cell = Level::start;
    let _: fn(&Level) -> Heading = Level::heading;
    let _: fn(&Level) -> Option<u64> = Level::target;
    let _: fn(&Level) -> Option<&str> = Level::theme;
    let _: fn(&Level) -> Option<&str> = Level::group;
    let _: fn(&Level) -> Draft = Level::to_draft;
    let _: fn(&Level) -> [u8; 32] = Level::fingerprint;
    implements!(Level: Clone + Debug + PartialEq + Eq + AutoTraits);

    let _: fn(Draft) -> Result<Level, Invalid> = Draft::check;
    let _: fn(Mask) -> Draft = Draft::new;
    let _: fn(&Draft) -> &Mask = Draft::obstacles;
    let _: fn(Draft, Text) -> Draft = Draft::with_name;
    let _: fn(Draft, Text) -> Draft = Draft::with_author;
    let _: fn(Draft, u8) -> Draft = Draft::with_eggs;
    let _: fn(Draft, Speed) -> Draft = Draft::with_speed;
    let _: fn(Draft, Cell, Heading) -> Draft = Draft::with_start;
    let _: fn(Draft, u64) -> Draft = Draft::with_target;
    let _: fn(Draft, Text) -> Draft = Draft::with_theme;
    let _: fn(Draft, Text) -> Draft = Draft::with_group;
    implements!(Draft: Clone + Debug + PartialEq + Eq + AutoTraits);

    let _: fn(&Invalid) -> &[Problem] = Invalid::problems;
    implements!(Invalid: Clone + Debug + PartialEq + Eq + Display + error::Error + AutoTraits);

    let _: fn(&Problem) -> &str = Problem::code;
    let _: fn(&Problem) -> &str = Problem::cause;
    let _: fn(&Problem) -> &str = Problem::remedy;
    let _: fn(&Problem) -> Option<Cell> = Problem::at;
    implements!(Problem: Clone + Debug + PartialEq + Eq + Display + error::Error + AutoTraits);

    let _: fn(f64) -> Option<Speed> = Speed::new;
    let _: fn(u32) -> Option<Speed> = Speed::from_thousandths;
    let _: fn(Speed) -> u32 = Speed::thousandths;
    let _: fn(Speed) -> f64 = Speed::per_second;
    implements!(Speed: Clone + Copy + Debug + PartialEq + Eq + Hash + PartialOrd + Ord + Default + Display + AutoTraits);
}
