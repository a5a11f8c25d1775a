//! Draws warps, currents, gates and scenery over the floor.

use std::time::Duration;

use super::particles::{age, scatter_cell};
use super::theme::{Art, FeatureTiles, Label, Material, Scenery, Theme, joined_column};
use crate::gfx::{Camera, Color, Frame, Rect};
use crate::grid::{Cell, Feature, Heading, Terrain};
use crate::snake::{Round, Snake};

/// How long each frame of a warp or a current shows. The ripples beside an arrow flow at about a cell a second.
pub(crate) const FRAME_TIME: Duration = Duration::from_millis(64);
const OPENING_TIME: Duration = Duration::from_millis(300);
const OPEN: usize = FeatureTiles::FRAMES - 1;
/// A smaller cell has no room for a letter, a digit or an arrow.
const SMALLEST_LABELLED_CELL: i32 = 5;

/// When the gates of each number last began to open.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct GateOpenings([Option<Duration>; Feature::MAX_NUMBER as usize + 1]);

impl GateOpenings {
    /// Notes the gates that the last tick opened.
    pub(super) fn watch(&mut self, now: Duration, round: &Round) {
        round.gates_opened().for_each(|number| self.0[usize::from(number)] = Some(now));
    }

    pub(super) fn are_over(&self, now: Duration) -> bool {
        self.0.iter().flatten().all(|&time| now >= time + OPENING_TIME)
    }
}

/// How far everything has moved. By default it all stands still.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Motion {
    pub(super) now: Duration,
    pub(super) gates: GateOpenings,
}

impl Motion {
    fn frame(&self) -> usize {
        (self.now.as_millis() / FRAME_TIME.as_millis()) as usize % FeatureTiles::FRAMES
    }

    /// The frame of a gate that is not shut. It is never the first, which has the padlock.
    fn opening_frame(&self, number: u8) -> usize {
        let start = self.gates.0.get(usize::from(number)).copied().flatten();
        let age = start.and_then(|start| age(start, OPENING_TIME, self.now));
        age.map_or(OPEN, |age| 1 + (age * (OPEN - 1) as f32) as usize)
    }
}

/// Draws the features in view, over floor that is drawn already.
pub(super) fn draw(frame: &mut Frame, camera: &Camera, terrain: Terrain, theme: Theme, motion: &Motion) {
    if terrain.features.is_empty() {
        return;
    }
    let mut view = frame.clipped(camera.viewport());
    let in_view = camera.cells().filter_map(|(cell, square)| Some((cell, square, terrain.feature(cell)?)));
    let Some(art) = Art::for_cell(camera.cell()) else {
        for (cell, square, feature) in in_view {
            view.fill(square, flat_color(terrain, cell, theme));
            label_flat(&mut view, camera, square, feature, terrain.is_shut(cell), theme);
        }
        return;
    };
    let (tiles, scenery, phase) = (theme.feature_tiles(art), theme.scenery(art), motion.frame());
    for (cell, square, feature) in in_view {
        match feature {
            Feature::Warp(number) => {
                view.blit(tiles.warp(number, phase), square.corner(), art.scale);
                view.blit_centred(tiles.label(Label::Warp, number), square, art.scale);
            }
            Feature::Current(heading) => {
                // The lane of a dark floor is on the sheet.
                if theme.is_bright() {
                    view.dim(square, 7);
                }
                view.blit(
                    tiles.current(camera.heading_on_screen(heading), phase),
                    square.corner(),
                    art.scale,
                );
            }
            Feature::Gate(number) => {
                let opening = if terrain.is_shut(cell) { 0 } else { motion.opening_frame(number) };
                draw_gate(&mut view, square, tiles, art, number, opening);
            }
            Feature::Plants | Feature::Water | Feature::Wood => {
                draw_scenery(&mut view, camera, terrain, (cell, square), scenery, art);
            }
        }
    }
}

/// Draws again the gates that have shut on a snake, so that it passes on beneath them. A head stays in sight.
pub(super) fn draw_gates_over_snakes(frame: &mut Frame, camera: &Camera, round: &Round, theme: Theme) {
    let terrain = round.terrain();
    let Some(art) = Art::for_cell(camera.cell()).filter(|_| !terrain.is_plain()) else { return };
    for (cell, square) in camera.cells().filter(|&(cell, _)| terrain.is_shut(cell)) {
        let has_tip = |snake: Snake| snake.vacated().is_some_and(|(tip, _)| tip == cell);
        let has_body = match round.snake_at(cell) {
            Some(snake) => round.snake(snake).head() != cell,
            None => round.snakes().any(has_tip),
        };
        if has_body && let Some(Feature::Gate(number)) = terrain.feature(cell) {
            draw_gate(frame, square, theme.feature_tiles(art), art, number, 0);
        }
    }
}

fn draw_gate(frame: &mut Frame, square: Rect, tiles: &FeatureTiles, art: Art, number: u8, opening: usize) {
    frame.blit_centred(tiles.label(Label::OpenGate, number), square, art.scale);
    frame.blit(tiles.gate(opening), square.corner(), art.scale);
    if opening == 0 {
        frame.blit_centred(tiles.label(Label::ShutGate, number), square, art.scale);
    }
}

/// Each quarter of the cell comes from the tile that joins up with the same material beside it.
fn draw_scenery(
    frame: &mut Frame,
    camera: &Camera,
    terrain: Terrain,
    (cell, square): (Cell, Rect),
    scenery: &Scenery,
    art: Art,
) {
    let feature = terrain.feature(cell);
    let Some(material) = feature.and_then(Material::of) else { return };
    let step = |cell, on_screen| terrain.torus().step(cell, camera.heading_in_rules(on_screen));
    let joins = |cell| terrain.feature(cell) == feature;
    let (half, mut right) = (art.side() / 2 * art.scale, square);
    for (mut lower, across) in [(right.cut_left(half), Heading::Left), (right, Heading::Right)] {
        let beside = step(cell, across);
        for (quarter, along) in [(lower.cut_top(half), Heading::Up), (lower, Heading::Down)] {
            let column = joined_column(joins(beside), joins(step(cell, along)), joins(step(beside, along)));
            frame.clipped(quarter).blit(scenery.tile(material, column), square.corner(), art.scale);
        }
    }
    if scatter_cell(cell) < u32::MAX / 5 {
        frame.blit(scenery.detail(material), square.corner(), art.scale);
    }
}

/// The one colour that stands for a cell where it is too small for tiles.
pub(super) fn flat_color(terrain: Terrain, cell: Cell, theme: Theme) -> Color {
    match terrain.feature(cell) {
        Some(Feature::Warp(number)) => FeatureTiles::warp_color(number),
        Some(Feature::Current(_)) if theme.is_bright() => theme.floor_color().dimmed(6),
        Some(Feature::Current(_)) => Color::SLATE,
        Some(Feature::Gate(_)) if terrain.is_shut(cell) => Color::RED,
        Some(Feature::Gate(_)) => theme.floor_color(),
        other => match other.and_then(Material::of) {
            Some(material) => theme.scenery_color(material),
            None if terrain.obstacles().contains(cell) => theme.wall_color(),
            None => theme.floor_color(),
        },
    }
}

/// Marks a cell that is too small for tiles with as much of its letter, number or direction as fits.
fn label_flat(
    frame: &mut Frame,
    camera: &Camera,
    square: Rect,
    feature: Feature,
    is_shut: bool,
    theme: Theme,
) {
    let (label, number) = match feature {
        Feature::Warp(number) => {
            frame.fill(square.inset(1, 1), Color::INK);
            (Label::Warp, number)
        }
        Feature::Gate(number) => (if is_shut { Label::ShutGate } else { Label::OpenGate }, number),
        Feature::Current(heading) => {
            return draw_flat_arrow(frame, square, camera.heading_on_screen(heading));
        }
        Feature::Plants | Feature::Water | Feature::Wood => return,
    };
    if square.w >= SMALLEST_LABELLED_CELL {
        // The glyphs of the smallest sheet are centred on its fourth pixel.
        let corner = square.centre().moved(-3, -3);
        frame.blit(theme.feature_tiles(Art::SMALLEST).label(label, number), corner, 1);
    }
}

fn draw_flat_arrow(frame: &mut Frame, square: Rect, on_screen: Heading) {
    let ((dx, dy), arm) = (on_screen.offset(), (square.w - 1) / 2);
    if arm == 0 {
        return;
    }
    let tip = square.centre().along((dx, dy), arm / 2);
    for across in -arm..=arm {
        let dot = tip.along((dx, dy), -across.abs()).along((dy, dx), across);
        frame.clipped(square).dot(dot, Color::WHITE);
    }
}
