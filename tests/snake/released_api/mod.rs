//! Everything that version 0.1.0 made public, with its signature and its traits.
//!
//! If these files stop compiling, a change would break somebody's program. Add checks, but change none.
//! The functions whose names start with `_` are checked by being compiled. They are generic wherever the
//! library takes `impl Trait`, so a bound that is made stricter is caught too.

#![allow(dead_code, reason = "most of this is checked by the compiler and never run")]
#![allow(clippy::type_complexity, reason = "each signature is spelt out in full")]

use std::error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

trait AutoTraits: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}

impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> AutoTraits for T {}

macro_rules! implements {
    ($type:ty: $($bounds:tt)+) => {{
        fn check<T: $($bounds)+>() {}
        check::<$type>();
    }};
}

/// Checks a function's signature, and that it can be called in a constant.
macro_rules! const_fn {
    ($function:path, ($($parameter:ty),*) -> $result:ty) => {{
        let _: fn($($parameter),*) -> $result = $function;
        const fn _call() -> $result {
            $function($(any::<$parameter>()),*)
        }
    }};
}

// The modules come after the macros, which they use.
mod board;
mod grid;
mod level;
mod snake;
mod source;

const fn any<T>() -> T {
    panic!("this is never called")
}

#[test]
fn released_constants_and_the_numbers_of_variants_keep_their_values() {
    use glotona::board::{Side, Skill};
    use glotona::grid::{Heading, Torus};
    use glotona::snake::{End, Pilot, Replay};

    assert_eq!(Heading::ALL, [Heading::Up, Heading::Left, Heading::Down, Heading::Right]);
    assert_eq!(Heading::ALL.map(|heading| heading as u8), [0, 1, 2, 3]);
    assert_eq!(Side::BOTH, [Side::First, Side::Second]);
    assert_eq!(Side::BOTH.map(|side| side as u8), [0, 1]);
    assert_eq!([End::Wall, End::Bite, End::Full].map(|end| end as u8), [0, 1, 2]);
    assert_eq!([Pilot::Person, Pilot::Autopilot].map(|pilot| pilot as u8), [0, 1]);
    assert!([Skill::Random, Skill::Greedy, Skill::Search, Skill::Perfect].is_sorted());
    assert_eq!((Torus::MAX_SIDE, Replay::MAX_MOVES), (4096, 10_000_000));
}
