//! Checks masks, regions, dead ends, fills and starts against the simplest way to work each out.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::survey::Survey;
use super::{Draft, Speed, start};
use crate::grid::{Cell, Heading, Mask, Terrain, Torus};

type Cells = BTreeSet<Cell>;

/// Worlds of any density, whose widths lie on both sides of a multiple of 64.
fn worlds() -> impl Strategy<Value = (Torus, Cells)> {
    let widths = prop_oneof![1..9_u16, 62..67_u16, 127..131_u16];
    (widths, 1..8_u16, 0.0..1.0).prop_flat_map(|(width, height, density)| {
        let torus = Torus::new(width, height).unwrap();
        prop::collection::vec(prop::bool::weighted(density), torus.area())
            .prop_map(move |marks| (torus, torus.cells().filter(|&cell| marks[torus.index(cell)]).collect()))
    })
}

fn mask_of(torus: Torus, cells: &Cells) -> Mask {
    Mask::from_fn(torus, |cell| cells.contains(&cell))
}

fn floor(torus: Torus, obstacles: &Cells) -> Cells {
    torus.cells().filter(|cell| !obstacles.contains(cell)).collect()
}

/// The regions of the floor, in the row order of their first cells.
fn regions(torus: Torus, obstacles: &Cells) -> Vec<Cells> {
    let (mut left, mut regions) = (floor(torus, obstacles), Vec::new());
    while let Some(first) = left.pop_first() {
        let (mut region, mut edge) = (Cells::new(), vec![first]);
        while let Some(cell) = edge.pop() {
            region.insert(cell);
            edge.extend(torus.neighbours(cell).into_iter().filter(|next| left.remove(next)));
        }
        regions.push(region);
    }
    regions
}

fn dead_ends(torus: Torus, obstacles: &Cells) -> Cells {
    let ways_out = |cell| torus.neighbours(cell).iter().filter(|next| !obstacles.contains(next)).count();
    floor(torus, obstacles).into_iter().filter(|&cell| ways_out(cell) == 1).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_mask_is_a_set((torus, cells) in worlds()) {
        let (mask, mut by_setting) = (mask_of(torus, &cells), Mask::new(torus).inverted());
        floor(torus, &cells).into_iter().for_each(|cell| by_setting.set(cell, false));
        by_setting.set(Cell::new(torus.width(), 0), true);
        prop_assert_eq!(&by_setting, &mask);
        prop_assert!(mask.cells().eq(cells.iter().copied()) && mask.count() == cells.len());
        prop_assert!(torus.cells().all(|cell| mask.contains(cell) == cells.contains(&cell)));
        prop_assert_eq!(Mask::from_rows(&mask.to_string().lines().collect::<Vec<_>>()), Some(mask.clone()));
        let in_gaps = (0..torus.height()).flat_map(|y| mask.gaps(y).flatten().map(move |x| Cell::new(x, y)));
        prop_assert!(in_gaps.eq(floor(torus, &cells)));
    }

    #[test]
    fn a_survey_agrees_with_a_flood_fill((torus, cells) in worlds()) {
        let (mask, regions) = (mask_of(torus, &cells), regions(torus, &cells));
        let survey = Survey::of(Terrain::plain(&mask));
        let largest = regions.iter().rev().max_by_key(|region| region.len()).cloned().unwrap_or_default();
        prop_assert_eq!((survey.free, survey.regions), (floor(torus, &cells).len(), regions.len()));
        prop_assert_eq!(survey.pockets.cells().collect::<Cells>(), &floor(torus, &cells) - &largest);
        prop_assert_eq!(survey.dead_ends.cells().collect::<Cells>(), dead_ends(torus, &cells));
        let mut draft = Draft::new(mask);
        draft.fill_pockets();
        prop_assert_eq!(draft.obstacles.inverted().cells().collect::<Cells>(), largest);
    }

    #[test]
    fn filling_dead_ends_leaves_exactly_the_loops((torus, mut cells) in worlds()) {
        let mut draft = Draft::new(mask_of(torus, &cells));
        draft.fill_dead_ends();
        let mask = draft.obstacles;
        while let Some(cell) = dead_ends(torus, &cells).pop_first() {
            cells.insert(cell);
        }
        // A region with no loop shrinks to one cell, and which one depends on the order.
        let loops = |cells: &Cells| regions(torus, cells).into_iter().filter(|it| it.len() > 1).collect::<Vec<_>>();
        prop_assert_eq!(loops(&mask.cells().collect()), loops(&cells));
        prop_assert_eq!(mask.count(), cells.len());
    }

    #[test]
    fn a_start_is_found_whenever_one_fits((torus, cells) in worlds(), wanted in prop::option::of(0..4_usize)) {
        let wanted = wanted.map(|way| Heading::ALL[way]);
        let fits = |head: Cell, way: Heading| {
            wanted.is_none_or(|wanted| wanted == way)
                && !cells.contains(&head)
                && !cells.contains(&torus.step(head, way.opposite()))
        };
        match start::choose(&mask_of(torus, &cells), None, wanted) {
            Some((head, way)) => prop_assert!(torus.contains(head) && fits(head, way)),
            None => prop_assert!(!torus.cells().any(|head| Heading::ALL.iter().any(|&way| fits(head, way)))),
        }
    }

    #[test]
    fn a_draft_passes_exactly_when_its_world_is_valid((torus, cells) in worlds()) {
        let is_valid = torus.width().min(torus.height()) >= 3
            && matches!(&regions(torus, &cells)[..], [only] if only.len() >= 3);
        match Draft::new(mask_of(torus, &cells)).check() {
            Ok(level) => prop_assert!(is_valid && level.to_draft().check() == Ok(level)),
            Err(invalid) => prop_assert!(!is_valid && !invalid.problems().is_empty()),
        }
    }
}

/// Chosen starts are part of the hash that scores are kept by, so they must not change.
#[test]
fn the_chosen_start_is_near_the_middle_and_faces_the_longest_run() {
    let start = |rows: &[&str]| start::choose(&Mask::from_rows(rows).unwrap(), None, None).unwrap();
    assert_eq!(start(&["....."; 5]), (Cell::new(2, 2), Heading::Right));
    assert_eq!(start(&["#...#"; 5]), (Cell::new(2, 2), Heading::Down));
    assert_eq!(start(&["#######", "#.....#", "#######"]), (Cell::new(2, 1), Heading::Right));
}

#[test]
fn a_speed_is_in_range_or_is_refused() {
    let thousandths = |speed| Speed::new(speed).map(Speed::thousandths);
    assert_eq!([0.5, 7.0005001, 60.0].map(thousandths), [Some(500), Some(7001), Some(60_000)]);
    assert_eq!([0.499, 60.001, f64::NAN].map(thousandths), [None; 3]);
}
