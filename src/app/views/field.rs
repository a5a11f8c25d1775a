//! Draws a game of Snake in a rectangle: the terrain, the eggs, the snake and the marks on the edges.

use std::time::Duration;

use super::effects::Effects;
use super::snake::Pose;
use super::{eggs, minimap, snake, terrain};
use crate::app::theme::{Art, Theme};
use crate::gfx::{Camera, Color, Frame, Point, Rect, Size, Sprite};
use crate::grid::{Cell, Heading, Mask};
use crate::snake::Game;

/// With more eggs, their tags would hide the field.
const MOST_TAGS: usize = 12;

#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub(crate) game: &'a Game,
    pub(crate) theme: Theme,
    pub(crate) pose: Pose,
    pub(crate) effects: Option<&'a Effects>,
    /// The picture from [`minimap::minimap`], which is shown if the level scrolls.
    pub(crate) minimap: Option<&'a Sprite>,
    pub(crate) now: Duration,
    pub(crate) reduced_motion: bool,
    /// Whether to show what eggs pay, as tags and as rising numbers.
    pub(crate) shows_points: bool,
}

impl<'a> Scene<'a> {
    pub(crate) fn still(game: &'a Game, theme: Theme) -> Self {
        Self {
            game,
            theme,
            pose: Pose::at_rest(game),
            effects: None,
            minimap: None,
            now: Duration::ZERO,
            reduced_motion: true,
            shows_points: true,
        }
    }

    /// The same scene without points, for use as a background.
    pub(crate) fn bare(self) -> Self {
        Self { shows_points: false, ..self }
    }

    /// Where a panel can go in `area`: the middle if that leaves the head in sight, or else beside it.
    pub(crate) fn clear_of_head(&self, area: Rect, size: Size) -> Rect {
        let (camera, middle) = (self.camera(area), area.centred(size));
        let head = camera.places(camera.square(self.game.head())).next().unwrap_or_default().inset(-16, -16);
        if middle.intersect(head).is_empty() {
            return middle;
        }
        let x = if head.centre().x < area.centre().x { head.right() } else { head.x - size.w };
        Rect { x, ..middle }.kept_within(area.inset(4, 0))
    }

    /// The place in `area` where a banner leaves the head in sight and hides the fewest eggs.
    pub(crate) fn clear_of_pieces(&self, area: Rect, size: Size) -> Rect {
        let (camera, room) = (self.camera(area), area.inset(8, 8));
        let hides = |place: Rect, cell, margin: i32| {
            camera
                .places(camera.square(cell))
                .any(|seen| !seen.inset(-margin, -margin).intersect(place).is_empty())
        };
        let rows = [2, 6, 1, 7, 3, 5, 4].map(|eighths| area.y + area.h * eighths / 8);
        let columns = [2, 1, 3].map(|quarters| area.x + area.w * quarters / 4);
        let centres = columns.into_iter().flat_map(|x| rows.map(|y| Point::new(x, y)));
        let hidden = |&place: &Rect| {
            let eggs = self.game.eggs().iter().filter(|egg| hides(place, egg.at(), 8)).count();
            (hides(place, self.game.head(), 32), eggs)
        };
        let places = centres.map(|centre| Rect::around(centre, size).kept_within(room));
        places.min_by_key(hidden).unwrap_or_default()
    }

    /// Shows all of the world in `area`, or else follows the head.
    pub(crate) fn camera(&self, area: Rect) -> Camera {
        self.camera_at(terrain::playing_cell(self.game.level().torus(), area.size()), area)
    }

    pub(crate) fn camera_at(&self, cell: i32, area: Rect) -> Camera {
        let (torus, head) = (self.game.level().torus(), self.game.head());
        let slide = Art::for_cell(cell).map_or(Point::default(), |art| self.pose.head_offset(self.game, art));
        let focus = Camera::new(torus, cell, area, Point::default()).square(head).centre() + slide;
        Camera::following(torus, cell, area, focus)
    }

    /// Fills `area`. The terrain is repeated, dimmed, around the field, to show where each edge leads.
    pub(crate) fn draw(&self, frame: &mut Frame, area: Rect) {
        let mut frame = frame.clipped(area);
        let steady = self.camera(area);
        let shake = self
            .effects
            .filter(|_| !self.reduced_motion)
            .map_or(Point::default(), |effects| effects.shake(self.now));
        let field = steady.viewport().moved(shake.x, shake.y);
        let camera = Camera::new(steady.torus(), steady.cell(), field, steady.origin());

        terrain::draw(&mut frame, &camera.through(area), self.game.level().obstacles(), self.theme);
        area.without(field).into_iter().for_each(|margin| frame.dim(margin, 2));
        self.draw_edges(&mut frame, &camera);
        self.draw_exit(&mut frame.clipped(field), &camera);
        self.draw_pieces(&mut frame, &camera);
        if camera.scrolls() {
            let minimap = self.minimap.map(|map| minimap::draw_minimap(&mut frame, &camera, self.game, map));
            minimap::point_to_hidden_eggs(&mut frame, &camera, self.game, minimap.unwrap_or_default());
        }
    }

    /// Draws the eggs, the snake and the effects over terrain that is drawn already.
    pub(crate) fn draw_pieces(&self, frame: &mut Frame, camera: &Camera) {
        let Some(art) = Art::for_cell(camera.cell()) else { return };
        let (mut frame, game) = (frame.clipped(camera.viewport()), self.game);
        if self.shows_points && camera.cell() >= 16 && game.eggs().len() <= MOST_TAGS {
            for (egg, payout) in game.eggs().iter().filter_map(|&egg| Some((egg, game.known_payout(egg)?))) {
                let below = camera.torus().step(egg.at(), Heading::Down);
                let is_room = game.eggs().iter().all(|other| other.at() != below);
                let squares = camera.places(camera.square(egg.at()));
                squares.for_each(|square| {
                    eggs::draw_tag(&mut frame, square, camera.viewport(), payout, is_room)
                });
            }
        }
        if let Some(effects) = self.effects {
            effects.draw_mouthful(&mut frame, camera, game, self.pose.progress);
        }
        for egg in game.eggs() {
            camera
                .places(camera.square(egg.at()))
                .for_each(|square| eggs::draw(&mut frame, square, egg.value()));
        }
        snake::draw(&mut frame, camera, art, self.theme, game, self.pose);
        if let Some(effects) = self.effects {
            if !self.reduced_motion {
                effects.draw_debris(&mut frame, camera, game, self.now);
            }
            if self.shows_points {
                effects.draw_points(&mut frame, camera, self.now, self.reduced_motion);
            }
        }
    }

    /// Draws dashes along an edge where it is open, and a solid line where a wall is on the other side.
    fn draw_edges(&self, frame: &mut Frame, camera: &Camera) {
        let (obstacles, mut rest) = (self.game.level().obstacles(), camera.viewport());
        let (field, thickness) = (rest, 1 + camera.cell() / 24);
        let edges = [
            (Heading::Up, rest.cut_top(thickness)),
            (Heading::Down, rest.cut_bottom(thickness)),
            (Heading::Left, { field }.cut_left(thickness)),
            (Heading::Right, { field }.cut_right(thickness)),
        ];
        for (outwards, edge) in edges.into_iter().filter(|&(outwards, _)| has_edge(camera, outwards)) {
            for (cell, square) in camera.through(edge).cells().filter(|&(cell, _)| !obstacles.contains(cell))
            {
                if obstacles.contains(camera.torus().step(cell, outwards)) {
                    frame.fill(square.intersect(edge), self.theme.wall_color());
                } else {
                    let dash = square.intersect(edge).centred(Size::new(square.w / 4, square.w / 4));
                    frame.fill(dash.intersect(edge), Color::STEEL);
                }
            }
        }
    }

    /// Marks where the head will come out, if nothing but floor lies between it and the edge ahead.
    fn draw_exit(&self, frame: &mut Frame, camera: &Camera) {
        let (facing, obstacles) = (self.pose.facing, self.game.level().obstacles());
        if self.game.end().is_some() || !has_edge(camera, facing) {
            return;
        }
        let Some(exit) = exit(obstacles, self.game.head(), facing) else { return };
        let (size, (dx, dy)) = ((camera.cell() / 4).max(3), facing.offset());
        for square in camera.places(camera.square(exit)) {
            let base = square.centre().along((dx, dy), 2 - camera.cell() / 2);
            for step in 0..size {
                let reach = 2 * (size - step);
                let row = Size::new((reach * dy.abs()).max(1), (reach * dx.abs()).max(1));
                frame.fill(Rect::around(base.along((dx, dy), step), row), Color::LIME);
            }
        }
    }
}

/// Whether an edge is in view in that direction. A world that scrolls that way shows none.
fn has_edge(camera: &Camera, towards: Heading) -> bool {
    match towards {
        Heading::Left | Heading::Right => camera.world().w <= camera.viewport().w,
        Heading::Up | Heading::Down => camera.world().h <= camera.viewport().h,
    }
}

fn exit(obstacles: &Mask, mut cell: Cell, heading: Heading) -> Option<Cell> {
    loop {
        let crosses = obstacles.torus().crosses_edge(cell, heading);
        cell = Some(obstacles.torus().step(cell, heading)).filter(|&next| !obstacles.contains(next))?;
        if crosses {
            return Some(cell);
        }
    }
}
