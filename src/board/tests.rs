//! Tests of what the built-in games do not use: passes, choices, repetition and the reasons for having no
//! solution. They also check the ladder's promise about wins in one.

use super::*;

/// A game for tests. A stone steps one row forward. In column a it then takes any enemy stone, and in column
/// b it chooses a colour. A side may always pass, so positions repeat.
#[derive(Clone)]
pub(crate) struct Skirmish {
    pub(crate) about: About,
    pieces: Vec<Piece>,
    turn: Side,
}

impl Skirmish {
    pub(crate) fn new(size: u8) -> Self {
        let roles =
            ["lows", "highs"].map(|name| Role::new(name, "Take every stone.", "A stone steps forward."));
        let about = About::new("skirmish", "Skirmish", roles)
            .points((0..size * size).map(|n| Point::new(n % size, n / size)))
            .links(|a, b| a.x().abs_diff(b.x()) + a.y().abs_diff(b.y()) == 1)
            .options(&["red", "blue"]);
        let stones = |side, y| (0..3).map(move |x| Piece::new("stone", 'S', side, Point::new(x, y)));
        Self {
            about,
            pieces: stones(Side::First, size - 1).chain(stones(Side::Second, 0)).collect(),
            turn: Side::First,
        }
    }
}

impl Game for Skirmish {
    fn about(&self) -> About {
        self.about.clone()
    }

    fn pieces(&self) -> impl Iterator<Item = Piece> {
        self.pieces.iter().copied()
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        let mut moves = vec![Move::pass()];
        for Piece { at, .. } in self.pieces().filter(|piece| piece.side == self.turn) {
            let to = Point::new(at.x(), at.y().wrapping_add_signed(-self.turn.sign() as i8));
            let (step, enemies) = (Move::new(at, to), self.pieces().filter(|piece| piece.side != self.turn));
            match to.x() {
                _ if !self.about.points.contains(&to) || self.pieces().any(|piece| piece.at == to) => {}
                0 => moves.extend(enemies.map(|enemy| step.taking(enemy.at))),
                1 => moves.extend([step.with_option(0), step.with_option(1)]),
                _ => moves.push(step),
            }
        }
        moves.into_iter()
    }

    fn after(&self, played: Move) -> Self {
        let letter = played.option().map_or('S', |option| ['R', 'B'][usize::from(option)]);
        let moved = |piece: Piece| {
            if piece.at == played.from() { Piece { at: played.to(), letter, ..piece } } else { piece }
        };
        let pieces = self.pieces().filter(|piece| Some(piece.at) != played.taken()).map(moved).collect();
        Self { about: self.about(), pieces, turn: self.turn.other() }
    }

    fn outcome(&self) -> Option<Outcome> {
        let is_lost = self.pieces().all(|piece| piece.side != self.turn);
        is_lost.then_some(Outcome::win(self.turn.other(), "every stone is taken"))
    }

    fn can_repeat(&self) -> bool {
        true
    }
}

fn played(moves: &str) -> Match {
    let mut game = Match::new(Skirmish::new(6), ["Ada", "Bo"].map(Player::human));
    for typed in moves.split_whitespace() {
        game.play(game.read_move(typed).unwrap()).unwrap();
    }
    game
}

#[test]
fn passes_and_choices_are_typed_played_and_saved() {
    let game = played("a5a4xc0 PASS b5-b4=1");
    let golden = include_bytes!("../../tests/golden/formats/v2-choices.game");
    assert_eq!(game.clone().seeded(7).to_bytes(), golden);
    let reopened = Match::from_bytes(Skirmish::new(6), golden).unwrap();
    assert_eq!(reopened.history(), game.history());
    assert_eq!(reopened.pieces().iter().map(|piece| piece.letter).collect::<String>(), "SBSSS");
}

#[test]
fn a_choice_may_be_left_out_only_where_there_is_just_one() {
    assert_eq!(
        played("").read_move("b5b4").unwrap_err().to_string(),
        "That move needs a choice: b5b4=0 or b5b4=1."
    );
    let game = played("a5a4xa0 pass a4a3xb0 pass a3a2");
    assert_eq!(game.outcome().and_then(Outcome::winner), Some(Side::First));
}

#[test]
fn the_third_occurrence_of_a_position_is_a_draw_which_undo_takes_back() {
    assert_eq!(played("pass pass pass").outcome(), None);
    let mut game = played("pass pass pass pass");
    assert_eq!((game.outcome().map(Outcome::winner), game.legal_moves()), (Some(None), &[][..]));
    assert!(game.undo() && game.outcome().is_none());
}

/// Presents a game to the solver with another answer for `can_repeat`, and with its indices moved up.
#[derive(Clone)]
struct Altered<G> {
    game: G,
    can_repeat: bool,
    index_offset: usize,
}

impl<G: Game> Game for Altered<G> {
    fn about(&self) -> About {
        self.game.about()
    }

    fn pieces(&self) -> impl Iterator<Item = Piece> {
        self.game.pieces()
    }

    fn turn(&self) -> Side {
        self.game.turn()
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        self.game.moves()
    }

    fn after(&self, played: Move) -> Self {
        Self { game: self.game.after(played), ..*self }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    fn index(&self) -> Option<usize> {
        Some(self.game.index().unwrap_or(0) + self.index_offset)
    }

    fn can_repeat(&self) -> bool {
        self.can_repeat
    }
}

#[test]
fn retrograde_analysis_agrees_with_depth_first_search_on_every_position() {
    let game = games::HareAndHounds::classic();
    let depth_first = Solution::of(&game).unwrap();
    let backwards = Solution::of(&Altered { game, can_repeat: true, index_offset: 0 }).unwrap();
    assert_eq!(backwards.positions(), 23_246);
    assert!((0..1 << 19).all(|index| backwards.at(index) == depth_first.at(index)));
}

#[test]
fn solving_in_slices_gives_the_same_values_and_each_slice_keeps_to_its_budget() {
    let start = games::HareAndHounds::classic();
    let game = Match::new(start, ["", ""].map(Player::human));
    // The game has 23,246 positions, and a slice has 10,000.
    assert_eq!([(); 4].map(|()| game.clone().advance_solution()), [false, false, true, true]);
    let (whole, sliced) = (Solution::of(&start).unwrap(), game.solution().unwrap());
    assert_eq!(sliced.positions(), whole.positions());
    assert!((0..1 << 19).all(|index| sliced.at(index) == whole.at(index)));
}

#[test]
fn a_player_is_told_the_true_reason_why_there_is_no_solution() {
    fn warning(start: impl Game) -> String {
        let mut game = Match::new(start, [Player::human("Ada"), Player::computer(Skill::Perfect)]);
        let mut said = Vec::new();
        Terminal::new(&b""[..], &mut said).play(&mut game).unwrap();
        String::from_utf8(said).unwrap().replace("\n  ", " ")
    }
    let altered = |can_repeat, index_offset| Altered { game: Skirmish::new(4), can_repeat, index_offset };
    assert!(warning(Skirmish::new(4)).contains("does not number its positions"));
    assert!(warning(altered(false, 0)).contains("its positions repeat"));
    assert!(warning(altered(false, 1 << 28)).contains("too many positions"));
    assert!(!warning(altered(true, 0)).contains("cannot be solved"));
}

#[test]
fn no_opponent_misses_a_win_in_one_with_or_without_a_solution() {
    let puzzles = games::BuiltInGame::HareAndHounds.puzzles().iter().filter(|puzzle| puzzle.moves == 1);
    let unsolved = played("a5a4xa0 pass a4a3xb0 pass").position().clone();
    for start in puzzles.map(|puzzle| puzzle.position.clone()).chain([unsolved]) {
        let mut game = Match::starting_at(start, ["", ""].map(Player::human));
        for opponent in Opponent::ALL.into_iter().cycle().take(50) {
            game = game.rematch();
            *game.players_mut() = [opponent; 2].map(Player::ladder);
            let side = game.turn();
            game.play_computer();
            assert_eq!(game.outcome().and_then(Outcome::winner), Some(side), "{game:?}");
        }
    }
}
