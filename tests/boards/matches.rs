//! Typed moves, undo and saved matches.

use glotona::board::games::{FoxAndHounds, HareAndHounds};
use glotona::board::{Match, Move, Player, Point, Side, Skill};

use crate::{play, played};

#[test]
fn typed_moves_may_have_spaces_hyphens_and_capitals() {
    let game = played(HareAndHounds::classic(), "");
    for typed in ["a2c2", " a2 c2\r\n", "A2-C2", "a 2 - c 2"] {
        assert_eq!(game.read_move(typed), Ok(Move::new(Point::new(0, 2), Point::new(2, 2))), "{typed}");
    }
}

#[test]
fn an_illegal_move_says_why() {
    let game = played(HareAndHounds::classic(), "c0e0 i2g2");
    for (typed, why) in [
        ("pass", "\"pass\" is not a move. Write one like a2c0."),
        ("a2", "\"a2\" is not a move. Write one like a2c0."),
        ("a999c2", "\"a999c2\" is not a move. Write one like a2c0."),
        ("\x1b[2J", "\"\\u{1b}[2J\" is not a move. Write one like a2c0."),
        ("a2b2", "b2 is not a point of this board."),
        ("c0c2", "There is no piece on c0."),
        ("g2i2", "The hare on g2 is not yours: you play the hounds."),
        ("a2c4", "The hound on c4 is in the way."),
        ("a2e2", "e2 is not one step from a2. A hound steps along a line, but never leftwards."),
        ("e0c0", "A hound steps along a line, but never leftwards."),
    ] {
        assert_eq!(game.read_move(typed).unwrap_err().to_string(), why);
    }
}

#[test]
fn an_illegal_move_changes_nothing() {
    let mut game = played(FoxAndHounds::classic(), "a7b6");
    game.undo();
    assert!(game.play(Move::new(Point::new(0, 7), Point::new(200, 200))).is_err());
    assert!(game.redo());
}

#[test]
fn undo_and_redo_step_over_the_computers_moves() {
    let mut game =
        Match::new(FoxAndHounds::classic(), [Player::computer(Skill::Greedy), Player::human("Ada")]);
    game.play_computer();
    assert!(!game.undo(), "Ada has not moved yet");
    assert_eq!(game.play_computer(), None, "it is Ada's turn");
    play(&mut game, "b0a1");
    game.play_computer();
    let moves = game.history().to_vec();
    assert!(game.undo());
    assert_eq!(game.history(), &moves[..1]);
    assert!(game.redo() && !game.redo());
    assert_eq!(game.history(), moves);
}

#[test]
fn two_people_undo_one_move_and_a_new_move_ends_redo() {
    let mut game = played(FoxAndHounds::classic(), "a7b6 b0a1");
    assert!(game.undo());
    assert_eq!(game.turn(), Side::Second);
    play(&mut game, "d0c1");
    assert!(!game.redo());
}

#[test]
fn a_name_loses_its_control_characters_and_its_excess() {
    assert_eq!(Player::human(" \x1b[31mZoë\n").name(), "[31mZoë");
    assert_eq!(Player::human(&"é".repeat(500)).name(), "é".repeat(40));
}

#[test]
fn a_saved_game_of_version_1_opens_and_survives_saving() {
    let golden = include_bytes!("../golden/formats/v1.game");
    let saved = Match::from_bytes(HareAndHounds::forward(), golden).unwrap().to_bytes();
    let mut game = Match::from_bytes(HareAndHounds::forward(), &saved).unwrap();
    assert_eq!(
        Side::BOTH.map(|side| game.player(side).clone()),
        [Player::human("Zoë"), Player::computer(Skill::Search)]
    );
    assert_eq!(game.history(), played(HareAndHounds::forward(), "a2c2 i2g2").history());
    assert!(game.redo());
    assert_eq!(game.history(), played(HareAndHounds::forward(), "a2c2 i2g2 c0e2 g2g0").history());
    assert_eq!(Match::from_bytes(HareAndHounds::classic(), golden).unwrap_err().code(), "unknown-game");
}

#[test]
fn a_reopened_match_goes_on_as_it_would_have() {
    for skill in [Skill::Random, Skill::Greedy, Skill::Search, Skill::Perfect] {
        let mut game = Match::new(HareAndHounds::classic(), [skill, Skill::Random].map(Player::computer));
        game.play_computer();
        let mut reopened = Match::from_bytes(HareAndHounds::classic(), &game.to_bytes()).unwrap();
        assert_eq!(crate::finish(&mut reopened), crate::finish(&mut game));
        assert_eq!(reopened.history(), game.history());
    }
}
