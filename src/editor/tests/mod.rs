//! Tests of the editor's model, most of them against simpler cell-by-cell versions.

mod painted;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::history::BUDGET;
use super::transform::{Anchor, Transform};
use super::*;
use crate::grid::{Cell, Feature, Heading, Mask, Terrain, Torus};
use crate::level::{Draft, Medals, survey};

const PEN: Brush = Brush { ink: Ink::Wall, mirror: Mirror::Off, size: 1 };

const INKS: [Ink; 7] = [
    Ink::Floor,
    Ink::Wall,
    Ink::Feature(Feature::Water),
    Ink::Feature(Feature::Current(Heading::Up)),
    Ink::Feature(Feature::Current(Heading::Right)),
    Ink::Feature(Feature::Gate(2)),
    Ink::Feature(Feature::Warp(1)),
];

const TRANSFORMS: [Transform; 3] =
    [Transform::FlipLeftRight, Transform::FlipTopBottom, Transform::RotateClockwise];

fn blank(width: u16, height: u16) -> Mask {
    Mask::new(Torus::new(width, height).unwrap())
}

fn drawn(width: u16, height: u16, draw: impl FnOnce(&mut Draft)) -> String {
    let mut draft = Draft::new(blank(width, height));
    draw(&mut draft);
    map(&draft)
}

/// The rows of a draft, joined by spaces. Scenery is `%`.
fn map(draft: &Draft) -> String {
    let torus = draft.obstacles.torus();
    let letter = |cell| match Ink::at(draft, cell) {
        Ink::Floor => '.',
        Ink::Wall => '#',
        Ink::Feature(Feature::Warp(number)) => char::from(b'@' + number),
        Ink::Feature(Feature::Gate(number)) => char::from(b'`' + number),
        Ink::Feature(Feature::Current(heading)) => ['^', '<', 'v', '>'][heading as usize],
        Ink::Feature(_) => '%',
    };
    let row = |y| (0..torus.width()).map(|x| letter(Cell::new(x, y))).collect::<String>();
    (0..torus.height()).map(row).collect::<Vec<_>>().join(" ")
}

/// Sizes whose widths lie on both sides of a multiple of 64, where a row takes another word.
fn tori() -> impl Strategy<Value = Torus> {
    (prop_oneof![3..12_u16, 62..67_u16, 127..131_u16], 3..8_u16).prop_map(|(w, h)| Torus::new(w, h).unwrap())
}

fn masks() -> impl Strategy<Value = Mask> {
    (tori(), 0.0..1.0).prop_flat_map(|(torus, density)| {
        let walls = prop::collection::vec(prop::bool::weighted(density), torus.area());
        walls.prop_map(move |walls| Mask::from_fn(torus, |cell| walls[torus.index(cell)]))
    })
}

/// A draft whose walls are of every material, with one of each kind of marker in its top left 3 x 3 cells.
fn with_markers(walls: Mask) -> Draft {
    let mut draft = Draft::new(walls.clone())
        .with_start(Cell::new(1, 1), Heading::Up)
        .with_tail([Cell::new(0, 2), Cell::new(0, 1)])
        .with_egg_places([Cell::new(0, 0), Cell::new(2, 1)])
        .with_starts([(Cell::new(2, 2), Heading::Left)])
        .with_batches([vec![Cell::new(1, 0)], vec![Cell::new(2, 0)]]);
    walls.cells().zip(INKS[1..].iter().cycle()).for_each(|(cell, ink)| ink.put(&mut draft, cell));
    draft
}

/// For each start and egg, whether it is on a wall, and whether there is a wall ahead of it.
fn surroundings(draft: &Draft) -> Vec<(bool, Option<bool>)> {
    let (walls, torus) = (&draft.obstacles, draft.obstacles.torus());
    let ahead =
        |marker: &markers::Marker| Some(walls.contains(torus.step(marker.cell, *marker.moves.first()?)));
    markers::all(draft).iter().map(|marker| (walls.contains(marker.cell), ahead(marker))).collect()
}

fn points() -> impl Strategy<Value = Place> {
    (-150..150, -20..20)
}

fn brushes() -> impl Strategy<Value = Brush> {
    let (inks, mirrors) = (prop::sample::select(&INKS), prop::sample::select(&Mirror::ALL));
    (inks, mirrors).prop_map(|(ink, mirror)| Brush { ink, mirror, size: 1 })
}

/// Does one of the things that a session can do, chosen by `kind`.
fn act(session: &mut EditSession, (kind, brush, from, to, torus): (u8, Brush, Place, Place, Torus)) {
    let place = from.0.unsigned_abs() as usize % 4;
    match kind {
        0 => session.edit(|draft| brush.line(draft, from, to)),
        1 => session.edit(|draft| brush.block(draft, from, to)),
        2 => session.edit(|draft| brush.fill(draft, from)),
        3 => session.edit(|draft| transform::shift(draft, from)),
        4 => session
            .edit(|draft| transform::resize(draft, torus, Anchor::ALL[from.0.unsigned_abs() as usize % 9])),
        5 => session.edit(|draft| draft.name = format!("{to:?}")),
        6 => session.edit(|draft| draft.fill_dead_ends()),
        7 => session.retitle(format!("{to:?}")),
        8 => session.add(Draft::new(Mask::new(torus))),
        9 => _ = session.remove(),
        10 => session.move_to(place),
        11 => session.edit(|draft| TRANSFORMS[place % 3].apply(draft)),
        12 => session.edit(|draft| eggs::place(draft, brush.mirror, Cell::new(place as u16, 0), to)),
        13 => session.edit(|draft| {
            let mut selection = Selection::lift(draft, Area::between(draft.obstacles.torus(), from, to));
            selection.move_by(to);
            selection.put_on(draft);
        }),
        14 => session.edit(|draft| warps::place(draft, brush.mirror, from, to)),
        15 => session.edit(|draft| starts::grow(draft, place)),
        16 => session
            .edit(|draft| course::set(draft, vec![vec![Cell::new(1, 1)]], Medals::new(1, 2, 3).unwrap())),
        _ => session.select(place),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn undo_and_redo_retrace_every_change(
        mask in masks(),
        actions in prop::collection::vec((0..18_u8, brushes(), points(), points(), tori()), 1..25),
    ) {
        let mut session = EditSession::new(Document::of(with_markers(mask)));
        let mut states = vec![session.document().clone()];
        for action in actions {
            act(&mut session, action);
            states.push(session.document().clone());
        }
        states.dedup();
        // Swapping two equal drafts is a step that changes nothing.
        let mut seen = vec![session.document().clone()];
        while session.undo() {
            seen.push(session.document().clone());
        }
        seen.dedup();
        prop_assert!(seen.iter().rev().eq(&states));
        while session.redo() {}
        prop_assert_eq!(Some(session.document()), states.last());
    }

    #[test]
    fn a_fill_covers_what_a_plain_search_reaches(mask in masks(), at in points(), brush in brushes()) {
        let (torus, mut filled) = (mask.torus(), with_markers(mask));
        let (mut expected, mut waiting) = (filled.clone(), vec![torus.wrap(at.0, at.1)]);
        let old = Ink::at(&filled, waiting[0]);
        while let Some(cell) = waiting.pop() {
            if Ink::at(&expected, cell) == old && old != brush.ink {
                brush.ink.put(&mut expected, cell);
                waiting.extend(torus.neighbours(cell));
            }
        }
        Brush { mirror: Mirror::Off, ..brush }.fill(&mut filled, at);
        prop_assert_eq!(map(&filled), map(&expected));
    }

    #[test]
    fn a_block_equals_its_rows_drawn_as_lines(mask in masks(), from in points(), to in points(), brush in brushes()) {
        // Currents follow a line, but not a block.
        prop_assume!(!matches!(brush.ink, Ink::Feature(Feature::Current(_))));
        let (mut block, mut rows) = (with_markers(mask.clone()), with_markers(mask));
        brush.block(&mut block, from, to);
        (from.1.min(to.1)..=from.1.max(to.1)).for_each(|y| brush.line(&mut rows, (from.0, y), (to.0, y)));
        prop_assert_eq!(block, rows);
    }

    #[test]
    fn an_erased_line_is_one_passage_with_both_ends(torus in tori(), from in points(), to in points()) {
        let mut draft = Draft::new(Mask::new(torus).inverted());
        Brush { ink: Ink::Floor, ..PEN }.line(&mut draft, from, to);
        prop_assert_eq!(survey::Survey::of(draft.terrain()).regions, 1);
        prop_assert!([from, to].iter().all(|&(x, y)| !draft.obstacles.contains(torus.wrap(x, y))));
    }

    #[test]
    fn a_shift_moves_every_cell_and_marker(mask in masks(), by in points()) {
        let (torus, before) = (mask.torus(), with_markers(mask));
        let mut draft = before.clone();
        transform::shift(&mut draft, by);
        prop_assert!(torus.cells().all(|cell| Ink::at(&draft, torus.shift(cell, by)) == Ink::at(&before, cell)));
        let placed = |draft: &Draft| [starts::snake(draft), draft.egg_places.clone(), draft.batches.concat()].concat();
        prop_assert!(placed(&before).into_iter().map(|cell| torus.shift(cell, by)).eq(placed(&draft)));
    }

    #[test]
    fn resizing_keeps_what_fits_round_the_anchor(mask in masks(), size in tori(), anchor in 0..9_i32) {
        let old = mask.torus();
        let dx = (i32::from(size.width()) - i32::from(old.width())) * (anchor % 3) / 2;
        let dy = (i32::from(size.height()) - i32::from(old.height())) * (anchor / 3) / 2;
        let moved = |cell: Cell| {
            let (x, y) = (i32::from(cell.x()) + dx, i32::from(cell.y()) + dy);
            Some(Cell::new(x.try_into().ok()?, y.try_into().ok()?)).filter(|&cell| size.contains(cell))
        };
        let before = with_markers(mask);
        let mut draft = before.clone();
        transform::resize(&mut draft, size, Anchor::ALL[anchor as usize]);
        prop_assert!(draft.obstacles.cells().eq(before.obstacles.cells().filter_map(moved)));
        let features = before.features.iter().filter_map(|(cell, feature)| Some((moved(cell)?, feature)));
        prop_assert!(draft.features.iter().eq(features));
        let cells = |draft| markers::all(draft).into_iter().map(|marker| marker.cell);
        prop_assert!(cells(&draft).eq(cells(&before).filter_map(moved)));
    }

    #[test]
    fn two_flips_or_four_rotations_change_nothing(mask in masks(), which in 0..3_usize) {
        let before = with_markers(mask);
        let mut draft = before.clone();
        for _ in 0..[2, 2, 4][which] {
            TRANSFORMS[which].apply(&mut draft);
            prop_assert_eq!(surroundings(&draft), surroundings(&before));
        }
        prop_assert_eq!(draft, before);
    }

    #[test]
    fn a_moved_selection_is_its_cells_moved_one_by_one(mask in masks(), from in points(), to in points(), by in points()) {
        let (torus, before) = (mask.torus(), with_markers(mask));
        let area = Area::between(torus, from, to);
        let is_selected = |cell: Cell| area.locate(torus, cell).is_some();
        let mut draft = before.clone();
        let mut selection = Selection::lift(&draft, area);
        // It goes by way of another place, which must be left as it was.
        for step in [to, (by.0 - to.0, by.1 - to.1)] {
            selection.move_by(step);
            selection.put_on(&mut draft);
        }
        let expected = |cell| match torus.shift(cell, (-by.0, -by.1)) {
            source if is_selected(source) => Ink::at(&before, source),
            _ if is_selected(cell) => Ink::Floor,
            _ => Ink::at(&before, cell),
        };
        prop_assert!(torus.cells().all(|cell| Ink::at(&draft, cell) == expected(cell)));
        prop_assert_eq!(markers::all(&draft).len(), 6);
        for (old, new) in markers::all(&before).iter().zip(markers::all(&draft)) {
            prop_assert_eq!(new.cell, if is_selected(old.cell) { torus.shift(old.cell, by) } else { old.cell });
        }
    }

    #[test]
    fn transforming_a_selection_four_times_changes_nothing(mask in masks(), from in points(), width in 0..3, which in 0..3_usize) {
        let before = with_markers(mask);
        let mut draft = before.clone();
        let area = Area::between(draft.obstacles.torus(), from, (from.0 + width, from.1 + 2));
        let mut selection = Selection::lift(&draft, area);
        for _ in 0..4 {
            prop_assert!(selection.transform(TRANSFORMS[which]));
            selection.put_on(&mut draft);
        }
        prop_assert_eq!(draft, before);
    }

    #[test]
    fn an_ellipse_is_the_unbroken_edge_of_the_solid_one(width in 0..30, height in 0..30) {
        let (mut outline, mut solid) = (Draft::new(blank(33, 33)), Draft::new(blank(33, 33)));
        PEN.ellipse(&mut outline, (1, 1), (1 + width, 1 + height));
        PEN.solid_ellipse(&mut solid, (1 + width, 1 + height), (1, 1));
        let (torus, outline, solid) = (solid.obstacles.torus(), outline.obstacles, solid.obstacles);
        let is_at_edge = |cell| (0..9).any(|i| !solid.contains(torus.shift(cell, (i % 3 - 1, i / 3 - 1))));
        prop_assert!(outline.cells().eq(solid.cells().filter(|&cell| is_at_edge(cell))));
        prop_assert_eq!(survey::Survey::of(Terrain::plain(&outline.inverted())).regions, 1);
        let extent = solid.cells().fold((0, 0), |(x, y), cell| (cell.x().max(x), cell.y().max(y)));
        prop_assert_eq!(extent, (1 + width as u16, 1 + height as u16));
    }
}

#[test]
fn a_selection_turns_clockwise_across_the_seam_with_its_start_and_eggs() {
    let walls = Mask::from_rows(&["......", "#....#", "......", "......"]).unwrap();
    let mut draft =
        Draft::new(walls).with_start(Cell::new(1, 1), Heading::Right).with_egg_places([Cell::new(3, 3)]);
    let mut selection = Selection::lift(&draft, Area::between(draft.obstacles.torus(), (-1, 1), (1, 1)));
    assert!(selection.transform(Transform::RotateClockwise));
    selection.put_on(&mut draft);
    let walls = Mask::from_rows(&["#.....", "#.....", "......", "......"]).unwrap();
    assert_eq!(
        draft,
        Draft::new(walls).with_start(Cell::new(0, 2), Heading::Down).with_egg_places([Cell::new(3, 3)])
    );

    let mut too_wide = Selection::lift(&draft, Area::whole(draft.obstacles.torus()));
    assert!(!too_wide.transform(Transform::RotateClockwise));
}

#[test]
fn a_wide_brush_and_a_stamp_are_mirrored_cell_by_cell() {
    let wide = Brush { size: 2, mirror: Mirror::LeftRight, ..PEN };
    assert_eq!(drawn(7, 3, |draft| wide.line(draft, (0, 0), (0, 0))), "##...## ##...## .......");
    let hook = Piece::of_walls(Mask::from_rows(&["##", "#."]).unwrap());
    assert_eq!(drawn(7, 3, |draft| wide.stamp(draft, &hook, (0, 0))), "##...## #.....# .......");
}

#[test]
fn shapes_wrap() {
    assert_eq!(drawn(5, 3, |draft| PEN.line(draft, (3, 1), (5, 1))), "..... #..## .....");
    assert_eq!(drawn(5, 4, |draft| PEN.rectangle(draft, (-1, -1), (1, 1))), ".#..# ##..# ..... ##..#");
}

#[test]
fn each_mirror_reflects_its_own_way() {
    let marks =
        Mirror::ALL.map(|mirror| drawn(3, 3, |draft| Brush { mirror, ..PEN }.line(draft, (0, 0), (0, 0))));
    assert_eq!(marks, ["#.. ... ...", "#.# ... ...", "#.. ... #..", "#.# ... #.#", "#.. ... ..#"]);
}

#[test]
fn a_stroke_is_one_step_of_history_unless_it_is_cancelled_or_changes_nothing() {
    let mut session = EditSession::new(Document::of(Draft::new(blank(9, 9))));
    PEN.line(session.stroke(), (0, 0), (3, 0));
    PEN.line(session.stroke(), (3, 0), (3, 3));
    session.end_stroke();
    PEN.line(session.stroke(), (8, 0), (8, 8));
    session.cancel_stroke();
    session.edit(|draft| PEN.line(draft, (0, 0), (1, 0)));
    assert_eq!(session.draft().obstacles.count(), 7);
    assert!(session.undo() && !session.can_undo());
    assert_eq!(session.draft().obstacles.count(), 0);
}

#[test]
fn undo_selects_the_draft_that_it_changes_and_a_new_change_ends_redo() {
    let mut session = EditSession::new(Document::of(Draft::new(blank(9, 9))));
    assert!(!session.remove());
    session.add(Draft::new(blank(5, 5)));
    session.edit(|draft| draft.eggs = 9);
    session.select(0);
    assert!(session.undo() && session.can_redo());
    assert_eq!((session.current(), session.draft().eggs), (1, 3));
    session.retitle("Two".to_owned());
    assert!(!session.redo());
}

#[test]
fn the_largest_level_keeps_every_stroke_but_only_a_budget_of_rewrites() {
    let mut session = EditSession::new(Document::of(Draft::new(blank(4096, 4096))));
    let rewrites_in_budget = BUDGET / (4096 * 4096 / 8);
    let steps = rewrites_in_budget + 5;
    for y in 0..steps as i32 {
        session.edit(|draft| PEN.line(draft, (0, y), (4095, y)));
    }
    assert_eq!(std::iter::from_fn(|| session.undo().then_some(())).count(), steps);

    (0..steps).for_each(|_| session.edit(|draft| draft.obstacles = draft.obstacles.inverted()));
    assert_eq!(std::iter::from_fn(|| session.undo().then_some(())).count(), rewrites_in_budget - 1);
}
