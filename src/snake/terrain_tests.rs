//! Checks what the terrain and the survey say against searches that follow every step.

use super::fixtures::draft_with_features;
use super::{Round, Rules};
use crate::grid::{Cell, Distances, Feature, Heading, Mask, Terrain};
use crate::level::survey::Survey;
use crate::level::{Draft, Level, ProblemKind};
use crate::random::Random;

fn reaches_all(terrain: Terrain, cells: &Mask) -> bool {
    cells.cells().all(|from| {
        let distances = Distances::across(terrain, from);
        cells.cells().all(|to| distances.to(to).is_some())
    })
}

fn small_drafts(count: usize) -> impl Iterator<Item = Draft> {
    let mut random = Random::new(1);
    let drafts = std::iter::repeat_with(move || draft_with_features(&mut random));
    drafts.filter(|draft| (20..100).contains(&draft.obstacles.torus().area())).take(count)
}

fn with(rows: &[&str], features: &[((u16, u16), Feature)]) -> Draft {
    let draft = Draft::new(Mask::from_rows(rows).unwrap());
    features.iter().fold(draft, |draft, &((x, y), feature)| draft.with_feature(Cell::new(x, y), feature))
}

#[test]
fn a_level_is_valid_if_everything_is_joined_with_the_gates_open_and_the_floor_with_them_shut() {
    let mut verdicts = [0; 3];
    for draft in small_drafts(1500) {
        let kind = draft.clone().check().err().map(|invalid| invalid.problems()[0].kind());
        let (open, shut) = (draft.terrain(), draft.terrain().with_gates_shut(1..=9));
        let verdict = match kind {
            Some(ProblemKind::SealedPockets | ProblemKind::BadCurrent) => 0,
            Some(ProblemKind::GatedPockets) => 1,
            None => 2,
            Some(_) => continue,
        };
        let joined = [reaches_all(open, &open.passable()), reaches_all(shut, &draft.obstacles.inverted())];
        assert_eq!(joined.iter().take_while(|&&is_joined| is_joined).count(), verdict, "{draft:?}");
        verdicts[verdict] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 10), "{verdicts:?}");
}

#[test]
fn no_way_is_shorter_than_the_bound_and_each_step_has_its_reverse() {
    for level in small_drafts(150).flat_map(Draft::check) {
        let (terrain, passable) = (level.terrain(), level.terrain().passable());
        for from in passable.cells() {
            for heading in Heading::ALL {
                let there_and_back = terrain.step(from, heading).map(|to| terrain.step_back(to, heading));
                assert!(there_and_back.is_none_or(|back| back == Some(from)));
            }
            let distances = Distances::across(terrain, from);
            for to in passable.cells() {
                let (moves, least) = (distances.path_to(to).unwrap(), terrain.least_moves(from, to));
                assert_eq!(
                    moves.iter().try_fold(from, |cell, &heading| terrain.step(cell, heading)),
                    Some(to)
                );
                assert!(moves.len() as u32 >= least);
                assert!(moves.len() as u32 == least || !terrain.is_direct_path(from, to));
            }
        }
    }
}

#[test]
fn filling_leaves_no_pocket_and_no_dead_end() {
    for mut draft in small_drafts(500) {
        draft.fill_pockets();
        draft.fill_dead_ends();
        let survey = Survey::of(draft.terrain());
        assert_eq!((survey.pockets.count(), survey.dead_ends.count()), (0, 0), "{draft:?}");
    }
}

#[test]
fn a_faulty_warp_is_reported_at_its_cell() {
    let fault = |cells: &[(u16, u16)]| {
        let warps: Vec<_> = cells.iter().map(|&cell| (cell, Feature::Warp(4))).collect();
        with(&["......"; 5], &warps).check().unwrap_err().problems()[0].cause().to_owned()
    };
    assert_eq!(fault(&[(1, 2)]), "warp 4 (D) at (1, 2) has no partner");
    assert_eq!(fault(&[(1, 0), (3, 1), (5, 3)]), "warp 4 (D) at (5, 3) is the third with that number");
    assert_eq!(fault(&[(0, 2), (5, 2)]), "warp 4 (D) at (0, 2) is beside the warp at (5, 2)");
}

#[test]
fn a_level_with_floor_behind_a_gate_is_only_a_puzzle() {
    let draft = with(&["......", ".###..", ".#....", ".###.."], &[((3, 2), Feature::Gate(1))]);
    assert_eq!(draft.clone().check().unwrap_err().problems()[0].code(), "gated-pockets");
    let level = draft.with_egg_places([Cell::new(0, 0), Cell::new(2, 2)]).check().unwrap();
    assert!(Round::new(&level, Rules::puzzle(20), 0).is_ok());
    assert_eq!(Round::new(&level, Rules::CLASSIC, 0).unwrap_err().code(), "only-a-puzzle");
}

#[test]
fn the_fingerprint_counts_what_changes_play_and_not_scenery_or_a_warps_number() {
    let level = |[first, second]: [Feature; 2]| -> Level {
        with(&["......"; 5], &[((0, 0), first), ((4, 4), second)]).check().unwrap()
    };
    let walls = with(&["#.....", "......", "......", "......", "....#."], &[]).check().unwrap();
    assert_eq!(level([Feature::Plants, Feature::Water]).fingerprint(), walls.fingerprint());
    assert_eq!(level([Feature::Warp(1); 2]).fingerprint(), level([Feature::Warp(7); 2]).fingerprint());
    let changed = [Feature::Warp(1), Feature::Gate(1), Feature::Gate(2), Feature::Current(Heading::Up)];
    let longer = walls.to_draft().with_tail([Cell::new(1, 2)]).check().unwrap();
    let levels = changed.map(|feature| level([feature; 2])).into_iter().chain([walls, longer]);
    assert_eq!(levels.map(|level| level.fingerprint()).collect::<std::collections::HashSet<_>>().len(), 6);
}
