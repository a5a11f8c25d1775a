//! What a stroke of each tool does to the level.

use std::sync::Arc;

use super::{Hold, Material, Stroke, Tool, Tools, offset};
use crate::editor::{
    Brush, EditSession, Ink, Place, clockwise, eggs, heading_of, markers, starts, transform, warps,
};
use crate::grid::{Feature, Torus};
use crate::level::Draft;

impl Tools {
    /// What a material is drawn as now, unless it is the plain wall.
    pub(crate) fn feature_of(&self, material: Material) -> Option<Feature> {
        match material {
            Material::Wall => None,
            Material::Plants => Some(Feature::Plants),
            Material::Water => Some(Feature::Water),
            Material::Wood => Some(Feature::Wood),
            Material::Current => Some(Feature::Current(self.current_heading)),
            Material::Gate => Some(Feature::Gate(self.gate_egg)),
        }
    }

    /// Begins a stroke at the cursor. A freehand tool draws to there from `from`.
    ///
    /// `opposite` asks for floor from a tool that draws, and by mouse for the material from the eraser.
    pub(super) fn begin(
        &mut self,
        tool: Tool,
        opposite: bool,
        hold: Hold,
        from: Place,
        session: &mut EditSession,
    ) {
        let is_by_mouse = matches!(hold, Hold::Button(_));
        let erases = if tool == Tool::Eraser { !(opposite && is_by_mouse) } else { opposite };
        let (draft, cell) = (session.draft(), self.cell());
        let mut stroke = Stroke { anchor: self.cursor, hold, tool, erases };
        match tool {
            Tool::Start if !erases && starts::snake(draft).iter().skip(1).any(|&body| body == cell) => {
                stroke.tool = Tool::Body
            }
            Tool::Course => self.show_batch_with_cursor(draft),
            // A click on a current turns it. A drag goes on to overrule that.
            _ if tool.paints()
                && !erases
                && self.material == Material::Current
                && let Some(heading) = draft.terrain().current(cell) =>
            {
                self.current_heading = clockwise(heading)
            }
            _ => {}
        }
        self.stroke = Some(stroke);
        match tool {
            Tool::Select => self.begin_selecting(stroke),
            _ => self.draw(stroke, from, session),
        }
    }

    /// Turns to a batch that has an egg under the cursor, unless the one that is shown has.
    fn show_batch_with_cursor(&mut self, draft: &Draft) {
        let has_egg =
            |&batch: &usize| draft.batches.get(batch).is_some_and(|eggs| eggs.contains(&self.cell()));
        self.batch =
            [self.batch].into_iter().chain(0..draft.batches.len()).find(has_egg).unwrap_or(self.batch);
    }

    /// Draws the stroke up to the cursor, which has just come from `previous`.
    pub(super) fn draw(&mut self, stroke: Stroke, previous: Place, session: &mut EditSession) {
        if !stroke.tool.is_freehand() {
            session.cancel_stroke();
        }
        match stroke.tool {
            Tool::Shift => {
                transform::shift(session.stroke_keeping_medals(), offset(stroke.anchor, self.cursor))
            }
            Tool::Eraser | Tool::Stamp => self.paint(stroke, previous, session),
            tool if tool.paints() => self.paint(stroke, previous, session),
            _ if stroke.erases => self.remove(stroke, session.stroke()),
            _ => self.place(stroke, previous, session.stroke()),
        }
    }

    fn paint(
        &mut self,
        Stroke { anchor, tool, erases, .. }: Stroke,
        previous: Place,
        session: &mut EditSession,
    ) {
        let (cursor, drag) = (self.cursor, offset(anchor, self.cursor));
        if self.material == Material::Current && !erases {
            let last_move = if tool.is_freehand() { offset(previous, cursor) } else { drag };
            self.current_heading = heading_of(last_move).unwrap_or(self.current_heading);
        }
        let ink =
            if erases { Ink::Floor } else { self.feature_of(self.material).map_or(Ink::Wall, Ink::Feature) };
        let brush = Brush { ink, mirror: self.mirror, size: self.width() };
        if tool == Tool::Eraser && erases {
            erase_markers(brush, previous, cursor, session);
        }
        let draft = session.stroke();
        match tool {
            Tool::Line => brush.line(draft, anchor, cursor),
            Tool::Rectangle => brush.rectangle(draft, anchor, cursor),
            Tool::Block => brush.block(draft, anchor, cursor),
            Tool::Ellipse => brush.ellipse(draft, anchor, cursor),
            Tool::SolidEllipse => brush.solid_ellipse(draft, anchor, cursor),
            Tool::Fill => brush.fill(draft, anchor),
            Tool::Stamp => {
                if let Some(stamp) = &self.clipboard {
                    brush.stamp(draft, stamp, tiled(anchor, drag, stamp.size()));
                }
            }
            _ => {
                brush.line(draft, previous, cursor);
                self.last_drawn = Some(cursor);
            }
        }
    }

    fn place(&self, Stroke { anchor, tool, .. }: Stroke, previous: Place, draft: &mut Draft) {
        let (first_cell, drag) = (self.torus().wrap(anchor.0, anchor.1), offset(anchor, self.cursor));
        match tool {
            Tool::Warp => warps::place(draft, self.mirror, anchor, self.cursor),
            Tool::Start => starts::place(draft, first_cell, drag),
            Tool::Body => starts::draw_body(draft, previous, self.cursor),
            Tool::Egg => eggs::place(draft, self.mirror, first_cell, self.cursor),
            Tool::VersusStart => starts::place_versus(draft, self.mirror, anchor, drag),
            Tool::Course => eggs::drag_in_batch(draft, self.batch, first_cell, self.cell()),
            _ => {}
        }
    }

    fn remove(&self, Stroke { anchor, tool, .. }: Stroke, draft: &mut Draft) {
        for cell in self.mirror.cells(self.torus(), anchor) {
            match tool {
                Tool::Warp => warps::remove_pair(draft, cell),
                Tool::Start => starts::make_automatic(draft),
                Tool::Egg => draft.egg_places.retain(|&egg| egg != cell),
                Tool::VersusStart => starts::remove_versus(draft, cell),
                _ => {}
            }
        }
    }
}

/// Removes the eggs and starts along a line. One that lay on an obstacle stays, and only loses the obstacle.
fn erase_markers(brush: Brush, from: Place, to: Place, session: &mut EditSession) {
    let before = Arc::clone(session.before_stroke());
    let (cells, draft) = (brush.line_cells(before.obstacles.torus(), from, to), session.stroke());
    cells.filter(|&cell| !before.obstacles.contains(cell)).for_each(|cell| markers::erase(draft, cell));
}

/// Rounds a drag to whole stamps, so that dragging lays the stamp edge to edge instead of smearing it.
fn tiled(anchor: Place, drag: Place, stamp: Torus) -> Place {
    let rounded = |length: i32, side: u16| {
        let side = i32::from(side);
        (length + side / 2).div_euclid(side) * side
    };
    (anchor.0 + rounded(drag.0, stamp.width()), anchor.1 + rounded(drag.1, stamp.height()))
}
