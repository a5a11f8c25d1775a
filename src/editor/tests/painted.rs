//! Tests of what can be painted besides walls: warps, currents, gates, scenery, a long snake and batches.

use super::{PEN, TRANSFORMS, blank, drawn, map};
use crate::editor::course::StaleMedals;
use crate::editor::history::BUDGET;
use crate::editor::transform::{self, Anchor, Transform};
use crate::editor::{Area, Brush, Document, EditSession, Ink, Mirror, Selection, eggs, starts, warps};
use crate::grid::{Cell, Feature, Heading, Torus};
use crate::level::{Draft, Medals};
use crate::random::Random;
use crate::snake::{Round, Rules, fixtures};

const FLOW: Brush = Brush { ink: Ink::Feature(Feature::Current(Heading::Up)), ..PEN };

fn cells<const N: usize>(places: [(u16, u16); N]) -> Vec<Cell> {
    places.map(|(x, y)| Cell::new(x, y)).into()
}

/// A course with medals, a snake of four cells and a pair of warps.
fn course() -> Draft {
    Draft::new(blank(9, 6))
        .with_start(Cell::new(3, 1), Heading::Right)
        .with_tail(cells([(1, 1), (1, 2)]))
        .with_feature(Cell::new(0, 0), Feature::Warp(1))
        .with_feature(Cell::new(2, 3), Feature::Warp(1))
        .with_eggs(2)
        .with_batches([cells([(0, 3), (3, 3)]), cells([(0, 2), (8, 5)])])
        .with_medals(Medals::new(100, 200, 300).unwrap())
}

#[test]
fn a_flipped_or_rotated_level_is_valid_and_plays_the_same_game() {
    let (random, mut points) = (&mut Random::new(5), 0);
    for transform in TRANSFORMS.into_iter().cycle().take(300) {
        let mut draft = fixtures::any_level(random).to_draft();
        let torus = draft.obstacles.torus();
        starts::grow(&mut draft, random.below(5) as usize);
        for _ in 0..6 {
            let (x, y) = (random.between(0, 99), random.between(0, 99));
            eggs::place(&mut draft, Mirror::Off, torus.wrap(x, y), (x, y));
        }
        let level = draft.clone().check().unwrap();
        transform.apply(&mut draft);
        let image = draft.check().unwrap();
        let Ok(mut round) = Round::new(&level, Rules::puzzle(40), 0) else { continue };
        let mut imaged = Round::new(&image, Rules::puzzle(40), 0).unwrap();
        while round.end().is_none() {
            let (head, ways) = (round.snake(0).head(), Heading::ALL.into_iter().cycle());
            let is_open = |&way: &Heading| {
                round.terrain().step(head, way).is_some_and(|to| round.snake_at(to).is_none())
            };
            let way = ways.skip(random.below(4) as usize).take(4).find(is_open).unwrap_or(Heading::Up);
            round.step(&[way]);
            imaged.step(&[transform.heading(way)]);
            let expected = (transform.cell(torus, round.snake(0).head()), round.end(), round.score(0));
            assert_eq!((imaged.snake(0).head(), imaged.end(), imaged.score(0)), expected);
        }
        points += round.score(0);
    }
    assert!(points > 10_000);
}

#[test]
fn currents_follow_a_line_flow_round_a_rectangle_and_are_mirrored() {
    assert_eq!(drawn(4, 3, |draft| FLOW.line(draft, (0, 0), (2, 1))), ">v.. .>>. ....");
    assert_eq!(drawn(4, 3, |draft| FLOW.line(draft, (1, 1), (1, 1))), ".... .^.. ....");
    assert_eq!(drawn(4, 3, |draft| FLOW.rectangle(draft, (0, 0), (2, 2))), "^>v. ^.v. ^<<.");
    let mirrored = Brush { mirror: Mirror::FourWays, ..FLOW };
    assert_eq!(drawn(5, 4, |draft| mirrored.line(draft, (0, 0), (2, 0))), ">>><< ..... ..... >>><<");
    assert_eq!(drawn(3, 4, |draft| mirrored.block(draft, (0, 0), (0, 1))), "^.^ ^.^ v.v v.v");
    assert_eq!(drawn(3, 3, |draft| mirrored.fill(draft, (0, 0))), "^^^ ^^^ ^^^");
}

#[test]
fn warps_come_in_pairs_with_the_next_free_number() {
    let mut draft = Draft::new(blank(7, 3));
    warps::place(&mut draft, Mirror::Off, (0, 0), (1, 0));
    warps::place(&mut draft, Mirror::Off, (0, 2), (2, 2));
    assert_eq!(map(&draft), "A...... ....... B.B....");
    warps::place(&mut draft, Mirror::Off, (4, 1), (4, 1));
    warps::place(&mut draft, Mirror::Off, (2, 2), (3, 2));
    assert_eq!(map(&draft), "A...... ....A.. B..B...");
    warps::remove_pair(&mut draft, Cell::new(4, 1));
    warps::place(&mut draft, Mirror::LeftRight, (1, 0), (1, 0));
    assert_eq!(map(&draft), ".A...A. ....... B..B...");

    let mut draft = Draft::new(blank(20, 4));
    (0..10).for_each(|pair| warps::place(&mut draft, Mirror::Off, (2 * pair, 0), (2 * pair, 2)));
    assert_eq!((draft.obstacles.count(), warps::next_number(&draft.features)), (18, None));
}

#[test]
fn a_pasted_or_stamped_pair_of_warps_gets_a_number_of_its_own() {
    let mut draft = Draft::new(blank(9, 3)).with_feature(Cell::new(1, 0), Feature::Gate(3));
    warps::place(&mut draft, Mirror::Off, (0, 0), (2, 0));
    let copied = Selection::lift(&draft, Area::between(draft.obstacles.torus(), (0, 0), (2, 0)));
    Selection::paste(&draft, copied.piece(), (5, 1)).put_on(&mut draft);
    (0..2).for_each(|_| PEN.stamp(&mut draft, copied.piece(), (2, 2)));
    assert_eq!(map(&draft), "AcA...... ....BcB.. .CcC.....");
}

#[test]
fn everything_is_copied_into_an_empty_level_and_a_cut_takes_all_but_the_batches() {
    let mut draft =
        course().with_egg_places(cells([(5, 5), (4, 4)])).with_starts([(Cell::new(6, 2), Heading::Up)]);
    let all = Selection::lift(&draft, Area::whole(draft.obstacles.torus()));
    let mut copy = Draft { medals: draft.medals, ..Draft::new(blank(9, 6)).with_eggs(2) };
    Selection::paste(&copy, all.piece(), (4, 2)).put_on(&mut copy);
    assert_eq!(copy, draft);

    Selection::paste(&copy, all.piece(), (5, 2)).put_on(&mut copy);
    assert_eq!(copy.egg_places, cells([(5, 5), (4, 4), (6, 5), (5, 4)]));
    assert_eq!((starts::snake(&copy), &copy.batches), (starts::snake(&draft), &draft.batches));

    all.remove_from(&mut draft);
    let Draft { batches, medals, .. } = course();
    assert_eq!(draft, Draft { batches, medals, ..Draft::new(blank(9, 6)).with_eggs(2) });
}

#[test]
fn resizing_drops_a_batch_that_loses_an_egg_and_ends_the_snake_where_it_is_cut() {
    let mut draft = course();
    transform::resize(&mut draft, Torus::new(8, 6).unwrap(), Anchor::TopLeft);
    assert_eq!((&draft.batches[..], &draft.tail), (&course().batches[..1], &course().tail));
    transform::resize(&mut draft, Torus::new(6, 6).unwrap(), Anchor::TopRight);
    assert_eq!((starts::snake(&draft), draft.batches.len()), (cells([(1, 1), (0, 1)]), 0));
}

#[test]
fn inverting_keeps_warps_currents_and_gates() {
    let mut draft = Draft::new(blank(3, 3)).with_feature(Cell::new(0, 0), Feature::Wood);
    draft.set_feature(Cell::new(1, 1), Feature::Gate(1));
    transform::invert(&mut draft);
    assert_eq!(map(&draft), ".## #a# ###");
}

#[test]
fn the_snakes_body_follows_a_line_and_keeps_its_length_when_the_head_moves() {
    let mut draft = course();
    starts::draw_body(&mut draft, (1, 1), (1, 0));
    starts::draw_body(&mut draft, (1, 0), (-1, 0));
    assert_eq!(draft.tail, cells([(1, 1), (1, 0)]), "it stops at the warp");
    starts::place(&mut draft, Cell::new(4, 3), (1, 0));
    assert_eq!(starts::snake(&draft), cells([(4, 3), (3, 3), (3, 2), (3, 1)]), "it turns at the warp");
}

#[test]
fn a_course_loses_its_medals_in_the_step_that_changes_its_sprint_and_only_then() {
    type Change = fn(&mut Draft);
    let changes: [(bool, Change); 8] = [
        (true, |draft| eggs::drag_in_batch(draft, 1, Cell::new(8, 5), Cell::new(7, 5))),
        (true, |draft| PEN.line(draft, (6, 4), (6, 4))),
        (true, |draft| draft.set_feature(Cell::new(6, 0), Feature::Gate(1))),
        (true, |draft| starts::grow(draft, 1)),
        (true, |draft| draft.moves = Some(9)),
        (true, |draft| draft.batches.clear()),
        (false, |draft| draft.name.clear()),
        (false, |draft| draft.set_feature(Cell::new(6, 0), Feature::Water)),
    ];
    let mut before = course();
    before.set_wall(Cell::new(6, 0), true);
    for (index, (is_stale, change)) in changes.into_iter().enumerate() {
        let mut session = EditSession::new(Document::of(before.clone()));
        session.edit(change);
        let expected = (is_stale, is_stale.then_some(StaleMedals::Removed));
        assert_eq!((session.draft().medals.is_none(), session.take_stale_medals()), expected, "{index}");
        assert!(session.undo() && **session.draft() == before);
    }

    let mut session = EditSession::new(Document::of(Draft { batches: Vec::new(), ..before }));
    session.edit_keeping_medals(|draft| Transform::RotateClockwise.apply(draft));
    assert_eq!(session.take_stale_medals(), None);
    session.edit(|draft| draft.eggs = 5);
    assert_eq!(
        (session.draft().medals, session.take_stale_medals()),
        (course().medals, Some(StaleMedals::Kept))
    );
}

#[test]
fn history_stores_only_the_features_that_change_and_counts_those_that_it_stores() {
    // A feature at the end of each row makes the rows as large as they can be.
    let mut draft = Draft::new(blank(4096, 1024));
    Brush { ink: Ink::Feature(Feature::Water), ..PEN }.line(&mut draft, (4095, 0), (4095, 1023));
    let copies_in_budget = BUDGET / draft.features.bytes();
    let mut session = EditSession::new(Document::of(draft.clone()));
    let undo_all = |session: &mut EditSession| std::iter::from_fn(|| session.undo().then_some(())).count();
    (0..=copies_in_budget).for_each(|y| session.edit(|draft| FLOW.line(draft, (0, y as i32), (9, y as i32))));
    assert_eq!(undo_all(&mut session), copies_in_budget + 1);

    for _ in 0..=copies_in_budget {
        session.add(draft.clone());
        session.remove();
    }
    assert!(undo_all(&mut session) <= 2 * copies_in_budget);
}
