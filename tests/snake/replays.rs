//! The golden replays are never recorded again: if one is refused, the rules or the format have changed.

use glotona::snake::{End, Pilot, Replay, Rules, Snake};

fn golden(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/golden/{name}.replay", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn golden_replays_still_prove_their_results() {
    for (name, end, moves, score) in [
        ("replays/wall", End::Wall, 1504, 36_200),
        ("replays/self", End::Bite, 1503, 23_800),
        ("replays/full", End::Full, 52, 5800),
    ] {
        let game = Replay::from_bytes(&golden(name)).unwrap().play();
        assert_eq!((game.end(), game.tick(), game.score()), (Some(end), moves, score), "{name}");
    }
}

#[test]
fn a_replay_of_version_1_opens() {
    let replay = Replay::from_bytes(&golden("formats/v1")).unwrap();
    assert_eq!(replay.level().fingerprint(), crate::two_walls().fingerprint());
    assert_eq!(
        (replay.seed(), replay.speed().per_second(), replay.pilot()),
        (282_116, 8.0, Pilot::Autopilot)
    );
    assert_eq!((replay.moves().len(), replay.score(), replay.length(), replay.end()), (4, 100, 3, None));
}

#[test]
fn version_2_opens_in_every_mode_and_is_written_the_same_again() {
    for (name, rules, end, scores) in [
        ("sprint", Rules::sprint(200), End::Bite, &[6100][..]),
        ("puzzle", Rules::puzzle(21), End::Done, &[700]),
        ("versus", Rules::versus(5, 150), End::Time, &[0, 2500, 2800, 300, 700]),
    ] {
        let replay = Replay::from_bytes(&golden(&format!("formats/v2-{name}"))).unwrap();
        let round = replay.play();
        assert_eq!((replay.rules(), round.end()), (rules, Some(end)), "{name}");
        assert_eq!(round.snakes().map(Snake::score).collect::<Vec<_>>(), scores, "{name}");
        assert_eq!(Replay::from_bytes(&replay.to_bytes()), Ok(replay));
    }
}
