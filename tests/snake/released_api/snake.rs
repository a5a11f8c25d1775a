//! The released items of `glotona::snake`.

use glotona::grid::{Cell, Heading};
use glotona::level::{Level, Problem, Speed};
use glotona::snake::*;

use super::*;

fn _snake<F: FnMut(&Game)>() {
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
