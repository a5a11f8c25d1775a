//! How features and the snakes among them are drawn, at every size and in every look.

use std::collections::HashMap;
use std::time::Duration;

use super::features::Motion;
use super::field::Scene;
use super::snake::{self, Pose};
use super::terrain;
use super::theme::{Art, Theme};
use crate::formats::options::Look;
use crate::gfx::{Camera, Color, Point, Rect, Size, Sprite};
use crate::grid::{Cell, Feature, Heading, Mask, Terrain, Torus};
use crate::level::{Draft, THEMES};
use crate::snake::{Round, Rules};

const MIDDLE: Cell = Cell::new(1, 1);

fn themes() -> impl Iterator<Item = Theme> {
    let accessible = [Look::HighContrast, Look::ColourBlind].map(|look| Theme::of(None, look));
    THEMES.map(|name| Theme::of(Some(name), Look::Standard)).into_iter().chain(accessible)
}

fn empty(width: u16, height: u16) -> Draft {
    Draft::new(Mask::new(Torus::new(width, height).unwrap()))
}

fn whole(torus: Torus, cell: i32) -> Camera {
    let size = Size::new(torus.width().into(), torus.height().into()).times(cell);
    Camera::new(torus, cell, Rect::at(Point::default(), size), Point::default())
}

fn picture_of(cell: Cell, terrain: Terrain, camera: &Camera, theme: Theme) -> Sprite {
    let all = Sprite::drawn(camera.world(), |frame| {
        terrain::draw_in_play(frame, camera, terrain, theme, &Motion::default());
    });
    all.part(camera.square(cell))
}

#[test]
fn cells_that_play_differently_differ_in_shape_at_every_size_with_room_for_a_digit() {
    let numbers = || 1..=Feature::MAX_NUMBER;
    let features = numbers().map(Feature::Warp).chain(Heading::ALL.map(Feature::Current));
    let gates = numbers().flat_map(|egg| [(Feature::Gate(egg), None), (Feature::Gate(egg), Some(egg))]);
    let cases: Vec<_> = features.map(|feature| (feature, None)).chain(gates).collect();
    for (theme, side) in themes().flat_map(|theme| (5..=24).chain([32]).map(move |side| (theme, side))) {
        let mut seen = HashMap::new();
        for &(feature, egg) in &cases {
            let draft = empty(3, 3).with_feature(MIDDLE, feature);
            let terrain = draft.terrain().with_gates_shut(egg);
            let picture = picture_of(MIDDLE, terrain, &whole(terrain.torus(), side), theme);
            // What is white, and what has the colour of an open gate, is all that counts as its shape.
            let is_gateway =
                |color| matches!(feature, Feature::Gate(_)) && [Color::WINE, Color::PINK].contains(&color);
            let is_arrow = |color| matches!(feature, Feature::Current(_)) && color == Color::SKY;
            let colors = picture.rgba().as_chunks().0.iter().map(|&pixel| Color(pixel));
            let shape: Vec<_> =
                colors.map(|color| [color == Color::WHITE || is_arrow(color), is_gateway(color)]).collect();
            let twin = seen.insert(shape, (feature, egg));
            assert_eq!(twin, None, "{feature:?} with egg {egg:?} at {side} pixels in {theme:?}");
        }
    }
}

#[test]
fn a_cell_joins_only_its_own_kind() {
    let scenery = [Feature::Plants, Feature::Water, Feature::Wood].map(Some);
    let others = [Feature::Warp(1), Feature::Gate(1), Feature::Current(Heading::Up)].map(Some);
    let put = |draft: &mut Draft, cell, feature| match feature {
        Some(feature) => draft.set_feature(cell, feature),
        None => draft.set_wall(cell, true),
    };
    for (theme, kind) in
        themes().flat_map(|theme| scenery.into_iter().chain([None]).map(move |kind| (theme, kind)))
    {
        let mut draft = empty(3, 3);
        put(&mut draft, MIDDLE, kind);
        let camera = whole(draft.terrain().torus(), 16);
        let alone = picture_of(MIDDLE, draft.terrain(), &camera, theme);
        for neighbour in scenery.into_iter().chain(others).chain([None]) {
            put(&mut draft, Cell::new(2, 1), neighbour);
            let is_joined = picture_of(MIDDLE, draft.terrain(), &camera, theme) != alone;
            assert_eq!(is_joined, neighbour == kind, "{kind:?} beside {neighbour:?} in {theme:?}");
        }
    }
}

#[test]
fn a_rotated_view_turns_currents_and_the_joins_of_scenery_but_no_letter() {
    let theme = Theme::of(None, Look::HighContrast);
    for (feature, turned) in [
        (Feature::Current(Heading::Right), Feature::Current(Heading::Down)),
        (Feature::Water, Feature::Water),
        (Feature::Warp(2), Feature::Warp(2)),
    ] {
        let across = empty(3, 3).with_feature(MIDDLE, feature).with_feature(Cell::new(2, 1), feature);
        let down = empty(3, 3).with_feature(MIDDLE, turned).with_feature(Cell::new(1, 2), turned);
        let camera = whole(across.terrain().torus(), 16);
        let rotated = Camera::rotated(camera.torus(), 16, camera.viewport());
        let [seen, expected] = [(across, rotated), (down, camera)]
            .map(|(draft, camera)| picture_of(MIDDLE, draft.terrain(), &camera, theme));
        assert!(seen == expected, "{feature:?}");
    }
}

#[test]
fn a_thumbnail_of_a_huge_level_shows_its_warps() {
    let draft = empty(2000, 1000).with_feature(Cell::new(1013, 507), Feature::Warp(1));
    let thumbnail = terrain::thumbnail(draft.terrain(), Theme::default(), Size::new(80, 40));
    assert_eq!(thumbnail.pixel(Point::new(41, 20)), Color::TEAL);
}

/// A snake of four cells that is about to go right from (5, 1).
fn long_snake(draft: Draft) -> Round {
    let draft = draft.with_start(Cell::new(5, 1), Heading::Right).with_tail([3, 2].map(|x| Cell::new(x, 1)));
    Round::new(&draft.with_egg_places([Cell::new(3, 0)]).check().unwrap(), Rules::puzzle(20), 0).unwrap()
}

fn between_warps(width: u16, entry: Cell, exit: Cell) -> Round {
    long_snake(empty(width, 3).with_feature(entry, Feature::Warp(1)).with_feature(exit, Feature::Warp(1)))
}

#[test]
fn a_snake_slides_through_a_warp_exactly_as_through_an_edge() {
    // The cells between the warps are those of the narrower world, which has no column 0.
    let mut warped = between_warps(9, Cell::new(6, 1), Cell::new(0, 1));
    let narrow =
        empty(5, 3).with_start(Cell::new(4, 1), Heading::Right).with_tail([2, 1].map(|x| Cell::new(x, 1)));
    let level = narrow.with_egg_places([Cell::new(2, 0)]).check().unwrap();
    let mut wrapped = Round::new(&level, Rules::puzzle(20), 0).unwrap();
    for tick in 0..7 {
        for (side, tenths) in
            [8, 13, 16, 24].into_iter().flat_map(|side| (0..=10).map(move |tenths| (side, tenths)))
        {
            let [through_warp, through_edge] = [&warped, &wrapped].map(|round| {
                let (camera, art) = (whole(round.level().torus(), side), Art::for_cell(side).unwrap());
                let pose =
                    Pose { progress: tenths as f32 / 10.0, time: Duration::ZERO, ..Pose::at_rest(round) };
                Sprite::drawn(camera.world(), |frame| {
                    snake::draw(frame, &camera, Theme::default().skin(art), round, 0, pose)
                })
            });
            let moved =
                Sprite::drawn(through_warp.size(), |frame| frame.blit(&through_edge, Point::new(side, 0), 1));
            assert!(through_warp == moved, "tick {tick}, {tenths} tenths, {side} pixels");
        }
        warped.step(&[Heading::Right]);
        wrapped.step(&[Heading::Right]);
    }
}

#[test]
fn a_scrolling_camera_pans_through_a_near_warp_and_cuts_through_a_far_one() {
    for (exit, most_at_first) in [(20, 12..=18), (200, 2300..=2400)] {
        let mut round = between_warps(500, Cell::new(6, 1), Cell::new(exit, 1));
        let looks_at = |round: &Round, progress| {
            let scene = Scene::still(round, Theme::default());
            Scene { pose: Pose { progress, ..scene.pose }, ..scene }
                .camera(Rect::new(0, 0, 640, 320))
                .origin()
                .x
        };
        let before = looks_at(&round, 1.0);
        round.step(&[Heading::Right]);
        assert!(most_at_first.contains(&(looks_at(&round, 0.0) - before)), "to column {exit}");
        assert_eq!(looks_at(&round, 1.0) - before, 12 * (i32::from(exit) - 4));
    }
}
