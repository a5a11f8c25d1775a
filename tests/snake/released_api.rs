//! Everything that version 0.1.0 made public, with its signature and its traits.
//!
//! If this file stops compiling, a change would break somebody's program. Add to it, but change nothing in it.
//! The functions whose names start with `_` are checked by being compiled. They are generic wherever the
//! library takes `impl Trait`, so a bound that is made stricter is caught too.

#![allow(dead_code, reason = "most of this is checked by the compiler and never run")]
#![allow(clippy::type_complexity, reason = "each signature is spelt out in full")]

use std::any::Any;
use std::error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::{self, BufRead, Write};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::Path;

use glotona::grid::{Cell, Heading, Mask, Torus};
use glotona::level::{Draft, Invalid, Level, Problem, Speed};
use glotona::{board, snake};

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

const fn any<T>() -> T {
    panic!("this is never called")
}

fn _grid<F: FnMut(Cell) -> bool>() {
    const_fn!(Cell::new, (u16, u16) -> Cell);
    const_fn!(Cell::x, (Cell) -> u16);
    const_fn!(Cell::y, (Cell) -> u16);
    implements!(Cell: Clone + Copy + Default + PartialEq + Eq + Hash + PartialOrd + Ord + Display + Debug + AutoTraits);

    let _: [Heading; 4] = Heading::ALL;
    const_fn!(Heading::opposite, (Heading) -> Heading);
    const_fn!(Heading::offset, (Heading) -> (i32, i32));
    const_fn!(Heading::name, (Heading) -> &'static str);
    let _: fn(&str) -> Option<Heading> = Heading::from_name;
    implements!(Heading: Clone + Copy + Debug + PartialEq + Eq + Hash + Display + AutoTraits);

    let _: fn(Torus) -> Mask = Mask::new;
    let _: fn(Torus, F) -> Mask = Mask::from_fn;
    let _: fn(&[&str]) -> Option<Mask> = Mask::from_rows;
    let _: fn(&Mask) -> Torus = Mask::torus;
    let _: fn(&Mask, Cell) -> bool = Mask::contains;
    let _: fn(&mut Mask, Cell, bool) = Mask::set;
    let _: fn(&Mask) -> usize = Mask::count;
    fn _mask_cells(mask: &Mask) -> impl Iterator<Item = Cell> + '_ + Send + Sync {
        Mask::cells(mask)
    }
    implements!(Mask: Clone + PartialEq + Eq + Hash + Display + Debug + AutoTraits);

    let _: fn(Torus, Cell, Cell) -> u32 = Torus::distance;
    let _: u16 = Torus::MAX_SIDE;
    let _: fn(u16, u16) -> Option<Torus> = Torus::new;
    const_fn!(Torus::width, (Torus) -> u16);
    const_fn!(Torus::height, (Torus) -> u16);
    const_fn!(Torus::area, (Torus) -> usize);
    const_fn!(Torus::contains, (Torus, Cell) -> bool);
    const_fn!(Torus::wrap, (Torus, i32, i32) -> Cell);
    const_fn!(Torus::step, (Torus, Cell, Heading) -> Cell);
    let _: fn(Torus, Cell) -> [Cell; 4] = Torus::neighbours;
    let _: fn(Torus, Cell, Cell) -> Option<Heading> = Torus::heading_between;
    let _: fn(Torus, Cell, Cell) -> (i32, i32) = Torus::displacement;
    const_fn!(Torus::index, (Torus, Cell) -> usize);
    fn _torus_cells(torus: Torus) -> impl Iterator<Item = Cell> + Send + Sync {
        Torus::cells(torus)
    }
    implements!(Torus: Clone + Copy + Debug + PartialEq + Eq + Hash + AutoTraits);

    implements!([u16; 2]: From<Cell>);
    let _ = |heading| match heading {
        Heading::Up | Heading::Left | Heading::Down | Heading::Right => (),
    };
}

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

fn _snake<F: FnMut(&snake::Game)>() {
    use glotona::snake::*;

    let _: fn(&Level) -> Autopilot = Autopilot::new;
    let _: fn(&mut Autopilot, &Game) -> Heading = Autopilot::choose;
    let _: fn(&Autopilot, &Game) -> bool = Autopilot::is_stuck;
    let _: fn(&mut Autopilot, &mut Game, u64, F) -> Stop = Autopilot::play;
    implements!(Autopilot: Debug + AutoTraits);

    const_fn!(Stop::name, (Stop) -> &'static str);
    implements!(Stop: Clone + Copy + Debug + PartialEq + Eq + Hash + AutoTraits);

    let _: fn(Egg) -> u8 = Egg::value;
    let _: fn(Egg) -> Cell = Egg::at;
    implements!(Egg: Clone + Copy + Debug + PartialEq + Eq + Hash + AutoTraits);

    const_fn!(End::name, (End) -> &'static str);
    implements!(End: Clone + Copy + Debug + PartialEq + Eq + Hash + AutoTraits);

    let _: fn(&Level, u64) -> Game = Game::new;
    let _: fn(&mut Game, Heading) -> Step = Game::step;
    let _: fn(&Game, Heading) -> bool = Game::is_fatal;
    let _: fn(&Game) -> &Level = Game::level;
    let _: fn(&Game) -> u64 = Game::seed;
    let _: fn(&Game) -> u64 = Game::tick;
    let _: fn(&Game) -> Cell = Game::head;
    let _: fn(&Game) -> Cell = Game::tail;
    let _: fn(&Game) -> Heading = Game::heading;
    let _: fn(&Game) -> usize = Game::length;
    fn _game_body(game: &Game) -> impl DoubleEndedIterator<Item = Cell> + '_ + Send + Sync {
        Game::body(game)
    }
    let _: fn(&Game, Cell) -> bool = Game::is_snake;
    let _: fn(&Game) -> &[Egg] = Game::eggs;
    let _: fn(&Game) -> Option<End> = Game::end;
    let _: fn(&Game) -> u64 = Game::score;
    let _: fn(&Game, Egg) -> Option<Payout> = Game::payout;
    implements!(Game: Clone + Debug + AutoTraits);

    let _: fn(Step) -> Option<Egg> = Step::eaten;
    let _: fn(Step) -> Option<End> = Step::end;
    implements!(Step: Clone + Copy + Debug + Default + PartialEq + Eq + AutoTraits);

    implements!(Pilot: Clone + Copy + Debug + PartialEq + Eq + Hash + AutoTraits);

    let _: fn(&Replay) -> Vec<u8> = Replay::to_bytes;
    let _: fn(&[u8]) -> Result<Replay, Problem> = Replay::from_bytes;
    let _: usize = Replay::MAX_MOVES;
    let _: fn(&Level, u64, Speed, Pilot) -> Replay = Replay::new;
    let _: fn(&mut Replay, Heading) = Replay::record;
    let _: fn(&mut Replay, &Game) = Replay::finish;
    let _: fn(&Replay) -> bool = Replay::is_full;
    let _: fn(&Replay) -> &Level = Replay::level;
    let _: fn(&Replay) -> u64 = Replay::seed;
    let _: fn(&Replay) -> Speed = Replay::speed;
    let _: fn(&Replay) -> Pilot = Replay::pilot;
    let _: fn(&Replay) -> &[Heading] = Replay::moves;
    let _: fn(&Replay) -> u64 = Replay::score;
    let _: fn(&Replay) -> usize = Replay::length;
    let _: fn(&Replay) -> Option<End> = Replay::end;
    let _: fn(&Replay) -> Game = Replay::play;
    implements!(Replay: Clone + Debug + PartialEq + Eq + AutoTraits);

    implements!(Payout: Clone + Copy + Debug + PartialEq + Eq + AutoTraits);
    let _ = |Payout { points, from, .. }| -> (u64, Egg) { (points, from) };

    let _: fn(End) -> Stop = Stop::Ended;
    let _ = [Stop::Stuck, Stop::Limit];
    let _ = [End::Wall, End::Bite, End::Full];
    let _ = [Pilot::Person, Pilot::Autopilot];
}

fn _board<G, Points, Links, R, W>()
where
    G: board::Game,
    Points: IntoIterator<Item = board::Point>,
    Links: Fn(board::Point, board::Point) -> bool,
    R: BufRead,
    W: Write,
{
    use glotona::board::games::{FoxAndHounds, HareAndHounds};
    use glotona::board::*;

    let _: fn() -> FoxAndHounds = FoxAndHounds::classic;
    implements!(FoxAndHounds: Clone + Copy + Debug + PartialEq + Eq + Hash + Game + AutoTraits);

    let _: fn() -> HareAndHounds = HareAndHounds::classic;
    let _: fn() -> HareAndHounds = HareAndHounds::forward;
    implements!(HareAndHounds: Clone + Copy + Debug + PartialEq + Eq + Hash + Game + AutoTraits);

    let _: fn(&'static str, &'static str, [Role; 2]) -> About = About::new;
    let _: fn(About, &'static str) -> About = About::rules;
    let _: fn(About, &'static str) -> About = About::note;
    let _: fn(About, Points) -> About = About::points;
    let _: fn(About, Links) -> About = About::links;
    let _: fn(About) -> About = About::chequered;
    let _: fn(&About) -> &str = About::title;
    let _: fn(&About, Side) -> Role = About::role;
    implements!(About: Clone + Debug + PartialEq + Eq + AutoTraits);

    const_fn!(Role::new, (&'static str, &'static str, &'static str) -> Role);
    const_fn!(Role::name, (Role) -> &'static str);
    implements!(Role: Clone + Copy + Debug + PartialEq + Eq + AutoTraits);

    let _: fn(Blunder) -> usize = Blunder::ply;
    let _: fn(Blunder) -> Move = Blunder::played;
    let _: fn(Blunder) -> Move = Blunder::better;
    let _: fn(Blunder) -> Forecast = Blunder::missed;
    implements!(Blunder: Clone + Copy + Debug + PartialEq + Eq + AutoTraits);

    const_fn!(Counter::new, (&'static str, u32, u32) -> Counter);
    implements!(Counter: Clone + Copy + Debug + PartialEq + Eq + Display + AutoTraits);

    let _: fn(&G) -> About = G::about;
    fn _pieces<G: Game>(game: &G) -> impl Iterator<Item = Piece> {
        G::pieces(game)
    }
    let _: fn(&G) -> Side = G::turn;
    fn _moves<G: Game>(game: &G) -> impl Iterator<Item = Move> {
        G::moves(game)
    }
    let _: fn(&G, Move) -> G = G::after;
    let _: fn(&G) -> Option<Outcome> = G::outcome;
    let _: fn(&G) -> i32 = G::evaluate;
    let _: fn(&G, Move) -> String = G::notation;
    let _: fn(&G) -> Option<Counter> = G::counter;
    let _: fn(&G) -> Option<usize> = G::index;

    const_fn!(Outcome::win, (Side, &'static str) -> Outcome);
    const_fn!(Outcome::draw, (&'static str) -> Outcome);
    const_fn!(Outcome::winner, (Outcome) -> Option<Side>);
    const_fn!(Outcome::reason, (Outcome) -> &'static str);
    implements!(Outcome: Clone + Copy + Debug + PartialEq + Eq + AutoTraits);

    const_fn!(Piece::new, (&'static str, char, Side, Point) -> Piece);
    const_fn!(Piece::name, (Piece) -> &'static str);
    const_fn!(Piece::side, (Piece) -> Side);
    const_fn!(Piece::at, (Piece) -> Point);
    implements!(Piece: Clone + Copy + Debug + PartialEq + Eq + AutoTraits);

    let _: [Side; 2] = Side::BOTH;
    const_fn!(Side::other, (Side) -> Side);
    implements!(Side: Clone + Copy + Debug + PartialEq + Eq + Hash + AutoTraits);

    implements!(IllegalMove: Clone + Debug + PartialEq + Eq + error::Error + Display + AutoTraits);

    let _: fn(&Match) -> Option<Forecast> = Match::forecast;
    let _: fn(&Match) -> Option<Vec<(Move, Forecast)>> = Match::forecasts;
    let _: fn(&Match) -> Option<Move> = Match::hint;
    let _: fn(&Match, Side) -> Option<Blunder> = Match::blunder;
    let _: fn(&Match, &str) -> Result<Move, IllegalMove> = Match::read_move;
    let _: fn(G, [Player; 2]) -> Match = Match::new;
    let _: fn(Match, u64) -> Match = Match::seeded;
    let _: fn(&Match) -> Match = Match::rematch;
    let _: fn(&Match) -> &About = Match::about;
    let _: fn(&Match, Side) -> &Player = Match::player;
    let _: fn(&Match) -> Side = Match::turn;
    let _: fn(&Match) -> &[Piece] = Match::pieces;
    let _: fn(&Match) -> &[Move] = Match::legal_moves;
    let _: fn(&Match) -> Option<Outcome> = Match::outcome;
    let _: fn(&Match) -> &[Move] = Match::history;
    let _: fn(&Match, Move) -> String = Match::notation;
    let _: fn(&mut Match, Move) -> Result<(), IllegalMove> = Match::play;
    let _: fn(&mut Match) -> Option<Move> = Match::play_computer;
    let _: fn(&Match, Skill) -> Option<Move> = Match::choice;
    let _: fn(&mut Match) -> bool = Match::undo;
    let _: fn(&mut Match) -> bool = Match::redo;
    let _: fn(&mut Match, usize) = Match::go_to;
    let _: fn(&Match) -> Vec<u8> = Match::to_bytes;
    let _: fn(G, &[u8]) -> Result<Match, Problem> = Match::from_bytes;
    implements!(Match: Clone + Debug + Send + Sync + Unpin);

    const_fn!(Move::new, (Point, Point) -> Move);
    const_fn!(Move::place, (Point) -> Move);
    const_fn!(Move::from, (Move) -> Point);
    const_fn!(Move::to, (Move) -> Point);
    implements!(Move: Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash + Display + AutoTraits);

    const_fn!(Point::new, (u8, u8) -> Point);
    const_fn!(Point::x, (Point) -> u8);
    const_fn!(Point::y, (Point) -> u8);
    implements!(Point: Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash + Display + AutoTraits);
    let _: fn(&G, usize) -> Vec<u64> = perft;

    let _: fn(&str) -> Player = Player::human;
    let _: fn(Skill) -> Player = Player::computer;
    let _: fn(&Player) -> &str = Player::name;
    let _: fn(&Player) -> Option<Skill> = Player::skill;
    implements!(Player: Clone + Debug + PartialEq + Eq + Display + AutoTraits);

    implements!(Skill: Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + Hash + AutoTraits);

    let _: fn(Forecast) -> Option<Side> = Forecast::winner;
    let _: fn(Forecast) -> u32 = Forecast::plies;
    implements!(Forecast: Clone + Copy + Debug + PartialEq + Eq + AutoTraits);

    let _: fn(&G) -> Result<Solution, Unsolvable> = Solution::of;
    let _: fn(&Solution) -> usize = Solution::positions;
    let _: fn(&Solution, &G) -> Option<Forecast> = Solution::forecast;
    implements!(Solution: Clone + Debug + AutoTraits);

    implements!(Unsolvable: Clone + Copy + Debug + PartialEq + Eq + error::Error + Display + AutoTraits);

    let _: fn(R, W) -> Terminal<R, W> = Terminal::new;
    let _: fn(Terminal<R, W>) -> Terminal<R, W> = Terminal::asking_side;
    let _: fn(&mut Terminal<R, W>, &mut Match) -> io::Result<()> = Terminal::play;
    implements!(Terminal<io::Empty, io::Sink>: Debug + AutoTraits);

    let _ = |side| match side {
        Side::First | Side::Second => (),
    };
    let _ = [Skill::Random, Skill::Greedy, Skill::Search, Skill::Perfect];
    let _ = [Unsolvable::TooLarge, Unsolvable::Endless];
    implements!(G: Clone + Send + Sync + Any);
}

fn _source<'a, P: AsRef<Path>>(_: &'a str) {
    use glotona::source::*;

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

/// A game that has only the methods that a game had to have.
fn _smallest_game() {
    use glotona::board::*;

    #[derive(Clone)]
    struct Smallest;

    impl Game for Smallest {
        fn about(&self) -> About {
            any()
        }
        fn pieces(&self) -> impl Iterator<Item = Piece> {
            std::iter::empty()
        }
        fn turn(&self) -> Side {
            any()
        }
        fn moves(&self) -> impl Iterator<Item = Move> {
            std::iter::empty()
        }
        fn after(&self, _: Move) -> Self {
            Self
        }
        fn outcome(&self) -> Option<Outcome> {
            None
        }
    }
    perft(&Smallest, 0);
}

#[test]
fn released_constants_and_the_numbers_of_variants_keep_their_values() {
    use board::{Side, Skill};

    assert_eq!(Heading::ALL, [Heading::Up, Heading::Left, Heading::Down, Heading::Right]);
    assert_eq!(Heading::ALL.map(|heading| heading as u8), [0, 1, 2, 3]);
    assert_eq!(Side::BOTH, [Side::First, Side::Second]);
    assert_eq!(Side::BOTH.map(|side| side as u8), [0, 1]);
    assert_eq!([snake::End::Wall, snake::End::Bite, snake::End::Full].map(|end| end as u8), [0, 1, 2]);
    assert_eq!([snake::Pilot::Person, snake::Pilot::Autopilot].map(|pilot| pilot as u8), [0, 1]);
    assert!([Skill::Random, Skill::Greedy, Skill::Search, Skill::Perfect].is_sorted());
    assert_eq!((Torus::MAX_SIDE, snake::Replay::MAX_MOVES), (4096, 10_000_000));
}
