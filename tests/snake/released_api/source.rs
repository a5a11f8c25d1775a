//! The released items of `glotona::source`.

use std::path::Path;

use glotona::grid::Torus;
use glotona::level::{Level, Problem, Speed};
use glotona::source::*;

use super::*;

fn _source<'a, P: AsRef<Path>>(_: &'a str) {
    let _: fn(&Error) -> &Path = Error::path;
    let _: fn(&Error) -> &[Problem] = Error::problems;
    let _: fn(&Error) -> &str = Error::code;
    implements!(Error: Clone + Debug + PartialEq + Eq + Display + error::Error + AutoTraits);

    let _: fn(Overrides, u8) -> Overrides = Overrides::with_eggs;
    let _: fn(Overrides, Speed) -> Overrides = Overrides::with_speed;
    let _: fn(Overrides, u32) -> Overrides = Overrides::with_scale;
    let _: fn(Overrides) -> Overrides = Overrides::with_auto_scale;
    let _: fn(Overrides, bool) -> Overrides = Overrides::with_invert;
    let _: fn(Overrides, bool) -> Overrides = Overrides::with_fill_pockets;
    let _: fn(Overrides, bool) -> Overrides = Overrides::with_fill_dead_ends;
    implements!(Overrides: Clone + Debug + Default + PartialEq + Eq + AutoTraits);

    let _: fn(P) -> Result<Source, Error> = Source::open;
    let _: fn(P, &Overrides) -> Result<Source, Error> = Source::open_with;
    let _: fn(P, &[u8]) -> Result<Source, Error> = Source::from_pack;
    let _: fn() -> Source = Source::campaign;
    let _: fn(&Source) -> &str = Source::title;
    let _: fn(&Source) -> usize = Source::len;
    let _: fn(&Source, usize) -> Summary<'_> = Source::summary;
    let _: fn(&Source, usize) -> Result<Level, Error> = Source::level;
    fn _source_levels(
        source: &Source,
    ) -> impl ExactSizeIterator<Item = Result<Level, Error>> + '_ + Send + Sync {
        Source::levels(source)
    }
    let _: fn(&Source, usize) -> Vec<Problem> = Source::warnings;
    let _: fn(&Source, &str) -> Result<usize, Error> = Source::find;
    implements!(Source: Clone + Debug + AutoTraits);

    let _: for<'b> fn(&'b Summary<'a>) -> &'b str = Summary::name;
    let _: fn(&Summary<'a>) -> Option<&'a str> = Summary::group;
    let _: fn(&Summary<'a>) -> Option<Torus> = Summary::size;
    let _: fn(&Summary<'a>) -> Option<u64> = Summary::target;
    implements!(Summary<'static>: Clone + Debug + PartialEq + Eq + AutoTraits);
    let _: fn(P, &str, &[Level]) -> Result<(), Error> = save_pack;
    let _: fn(&str, &[Level]) -> Result<Vec<u8>, Problem> = pack_bytes;
}
