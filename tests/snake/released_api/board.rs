//! The released items of `glotona::board`.

use std::any::Any;
use std::io::{self, BufRead, Write};

use glotona::board::games::{FoxAndHounds, HareAndHounds};
use glotona::board::*;
use glotona::level::Problem;

use super::*;

fn _board<G, Points, Links, R, W>()
where
    G: Game,
    Points: IntoIterator<Item = Point>,
    Links: Fn(Point, Point) -> bool,
    R: BufRead,
    W: Write,
{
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

/// A game that has only the methods that a game had to have.
fn _smallest_game() {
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
