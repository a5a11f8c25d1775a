//! A snake that belongs to no round: one that walks the map, or sits for its portrait.

use std::time::Duration;

use super::scenery::trail::CELL;
use super::snake::rear;
use super::theme::{Art, Face, Part, Theme};
use crate::gfx::{Frame, Point, Rect, Size};
use crate::grid::Heading;

pub(crate) struct PosedSnake<'a> {
    /// The centres of neighbouring cells, which the snake follows from the first.
    pub(crate) path: &'a [Point],
    /// How far along the path its head is, in pixels.
    pub(crate) distance: i32,
    pub(crate) length: usize,
    /// The time that blinking goes by.
    pub(crate) time: Duration,
}

impl PosedSnake<'_> {
    /// The path is measured from `origin`, and enlarged by `scale`. The snake must lie wholly on it, clear of its
    /// first cell.
    pub(crate) fn draw(&self, frame: &mut Frame, origin: Point, scale: i32, theme: Theme) {
        let Some(art) = Art::for_cell(CELL * scale) else { return };
        let (skin, side) = (theme.skin(art), CELL * scale);
        let (head, phase) = (((self.distance - 1) / CELL + 1) as usize, (self.distance - 1) % CELL);
        let square = |index: usize| {
            let Point { x, y } = self.path[index];
            Rect::around(origin.moved(x * scale, y * scale), Size::new(side, side))
        };
        let entering = |index: usize| {
            let step = self.path[index.max(1)] - self.path[index.max(1) - 1];
            let leads_there = |heading: &Heading| heading.offset() == (step.x.signum(), step.y.signum());
            Heading::ALL.into_iter().find(leads_there).unwrap_or(Heading::Right)
        };
        let (heading, lag) = (entering(head), (CELL - 1 - phase) * scale);
        for behind in (0..=self.length.min(head)).rev() {
            let index = head - behind;
            let part = [Part::Tip, Part::Tail].get(self.length - behind).copied().unwrap_or(Part::Body);
            let shown = match behind {
                0 => rear(square(index), heading, side / 2 - lag),
                1 => rear(square(index), heading, side * 7 / 4 - lag),
                _ => square(index),
            };
            let tube = skin.tube(part, entering(index), entering((index + 1).min(head)), phase);
            frame.clipped(shown).blit(tube, square(index).corner(), scale);
        }
        let face = if self.time.as_millis() % 3000 >= 2750 { Face::Blinking } else { Face::Awake };
        frame.blit(skin.face(face, heading), square(head).corner().along(heading.offset(), -lag), scale);
    }
}

/// The size of a portrait.
pub(crate) const PORTRAIT: Size = Size::new(136, 72);

/// Draws a snake of the theme's breed, twice its size, on the theme's floor in the middle of `area`.
pub(crate) fn draw_portrait(frame: &mut Frame, area: Rect, theme: Theme, time: Duration) {
    let path = [(-1, 1), (0, 1), (1, 1), (1, 0), (2, 0), (3, 0)].map(|(x, y)| Point::new(x * CELL, y * CELL));
    let area = area.centred(PORTRAIT);
    frame.fill_rounded(area, theme.floor_color());
    let snake = PosedSnake { path: &path, distance: 5 * CELL, length: 5, time };
    snake.draw(&mut frame.clipped(area), area.corner().moved(20, 20), 2, theme);
}
