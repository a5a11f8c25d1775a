//! The current tool, the cursor and the stroke under way. The mouse and the keys move the same cursor.

mod amount;
mod drawing;
mod kind;
mod selecting;

pub(super) use self::amount::Amount;
pub(super) use self::kind::{Material, Tool};
pub(super) use self::selecting::SelectionError;
use super::view::View;
use crate::editor::{EditSession, Mirror, Piece, Place, Selection};
use crate::gfx::{Point, Rect};
use crate::grid::{Cell, Heading, Torus};
use crate::ui::input::{Button, Event, Key, Press};

/// What keeps a stroke going.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hold {
    Button(Button),
    UntilNextPress,
    ShiftKey,
}

#[derive(Clone, Copy)]
pub(super) struct Stroke {
    /// Where the stroke began.
    pub(super) anchor: Place,
    pub(super) hold: Hold,
    tool: Tool,
    /// Whether it makes floor, or removes, instead of drawing or placing.
    erases: bool,
}

pub(super) struct Tools {
    pub(super) tool: Tool,
    pub(super) mirror: Mirror,
    pub(super) material: Material,
    brush_size: u8,
    /// The way that a current points unless a drag says otherwise. It is that of the last one drawn.
    current_heading: Heading,
    gate_egg: u8,
    /// The batch that the course tool shows.
    pub(super) batch: usize,
    pub(super) view: View,
    pub(super) cursor: Place,
    pub(super) stroke: Option<Stroke>,
    /// What was last cut or copied. It is also the stamp.
    pub(super) clipboard: Option<Piece>,
    selection: Option<Selection>,
    /// The session's revision when the selection last changed. Any later change drops the selection.
    selection_revision: u64,
    /// Where the pencil or the eraser last was, which is where a Shift-click line begins.
    last_drawn: Option<Place>,
    pointer: Point,
    is_panning: bool,
}

impl Tools {
    pub(super) fn new(torus: Torus, area: Rect) -> Self {
        let view = View::new(torus, area);
        Self {
            tool: Tool::Pencil,
            mirror: Mirror::Off,
            material: Material::Wall,
            brush_size: 1,
            current_heading: Heading::Right,
            gate_egg: 1,
            batch: 0,
            view,
            cursor: view.place_at(area.centre()),
            stroke: None,
            clipboard: None,
            selection: None,
            selection_revision: 0,
            last_drawn: None,
            pointer: Point::default(),
            is_panning: false,
        }
    }

    /// Fits the view to a level. The tool, the brush and the clipboard stay as they are.
    pub(super) fn reset_view(&mut self, torus: Torus, area: Rect) {
        self.view = View::new(torus, area);
        self.cursor = self.view.place_at(area.centre());
        self.selection = None;
        self.last_drawn = None;
    }

    /// Catches up with changes that were made to the level, or to the size of the canvas, from elsewhere.
    pub(super) fn follow(&mut self, session: &mut EditSession, area: Rect) {
        let torus = session.draft().obstacles.torus();
        if !self.view.is_of(torus, area) {
            self.finish(session);
            self.reset_view(torus, area);
        }
        if self.selection_revision != session.revision() {
            self.selection = None;
        }
        let batches = session.draft().batches.len();
        self.batch = self.batch.min(batches.saturating_sub(1));
        if self.tool == Tool::Course && batches == 0 {
            self.pick(Tool::Pencil);
        }
    }

    /// A tool that cannot draw the material gives way to the pencil.
    pub(super) fn pick_material(&mut self, material: Material) {
        self.material = material;
        self.pick(if self.tool.paints() { self.tool } else { Tool::Pencil });
    }

    pub(super) fn pick(&mut self, tool: Tool) {
        self.tool = tool;
        if tool != Tool::Select {
            self.selection = None;
        }
    }

    pub(super) fn cell(&self) -> Cell {
        self.torus().wrap(self.cursor.0, self.cursor.1)
    }

    pub(super) fn go_to(&mut self, cell: Cell) {
        self.cursor = (cell.x().into(), cell.y().into());
        self.view.centre_on(cell);
    }

    /// Zooms about the cursor, if that is in view.
    pub(super) fn zoom(&mut self, steps: i32) {
        let camera = self.view.camera();
        let square = camera.places(camera.square(self.cell())).next();
        self.view.zoom(steps, square.unwrap_or(camera.viewport()).centre());
    }

    /// Where a Shift-click would begin its line.
    pub(super) fn line_start(&self) -> Option<Place> {
        self.last_drawn.filter(|_| matches!(self.tool, Tool::Pencil | Tool::Eraser))
    }

    pub(super) fn event(&mut self, event: Event, is_shift_held: bool, session: &mut EditSession) {
        let hold = self.stroke.map(|stroke| stroke.hold);
        match event {
            Event::Pointer(at) => self.point_at(at, session),
            Event::Button { button: Button::Middle, down, .. } => self.is_panning = down,
            Event::Button { button, down: false, .. } if hold == Some(Hold::Button(button)) => {
                self.finish(session)
            }
            Event::Button { button, down: true, at } if self.view.area().contains(at) => {
                self.finish(session);
                self.cursor = self.view.place_at(at);
                let line_start = self.line_start().filter(|_| is_shift_held);
                let from = line_start.map_or(self.cursor, |start| self.view.as_seen(start, self.cursor));
                self.begin(self.tool, button == Button::Right, Hold::Button(button), from, session);
            }
            // While a mouse button is drawing, nothing else may move the cursor or the view.
            _ if matches!(hold, Some(Hold::Button(_))) => {}
            Event::Wheel(notches) if self.view.area().contains(self.pointer) => {
                self.view.zoom(notches, self.pointer)
            }
            Event::Wheel(notches) => self.zoom(notches),
            Event::Key(press @ Press { key: Key::Arrow(heading), .. }) => self.step(heading, press, session),
            Event::Key(
                press @ Press {
                    key: Key::Space | Key::Enter | Key::Delete | Key::Backspace,
                    repeat: false,
                    ..
                },
            ) => self.use_by_key(press, session),
            _ => {}
        }
    }

    /// Ends the stroke under way, if there is one, and keeps what it drew.
    pub(super) fn finish(&mut self, session: &mut EditSession) {
        self.is_panning = false;
        // Ending a stroke may remove the medals, which leaves the selection as good as it was.
        let is_selection_valid = self.selection_revision == session.revision();
        session.end_stroke();
        if is_selection_valid {
            self.selection_revision = session.revision();
        }
        if let Some(stroke) = self.stroke.take().filter(|stroke| stroke.tool == Tool::Select) {
            self.finish_selecting(stroke, session);
        }
    }

    /// Undoes a stroke that has not ended yet, or else drops the selection. Returns whether there was either.
    pub(super) fn cancel(&mut self, session: &mut EditSession) -> bool {
        let Some(stroke) = self.stroke.take_if(|stroke| stroke.hold != Hold::ShiftKey) else {
            self.finish(session);
            return self.selection.take().is_some();
        };
        session.cancel_stroke();
        if let Some(selection) = &mut self.selection {
            selection.move_by(offset(self.cursor, stroke.anchor));
            self.selection_revision = session.revision();
        }
        true
    }

    fn torus(&self) -> Torus {
        self.view.camera().torus()
    }

    fn point_at(&mut self, at: Point, session: &mut EditSession) {
        let before = std::mem::replace(&mut self.pointer, at);
        match self.stroke.map(|stroke| stroke.hold) {
            Some(Hold::Button(_)) => self.move_to(self.view.place_at(at), session),
            _ if self.is_panning => self.view.drag(at - before),
            Some(Hold::UntilNextPress) => {}
            _ if self.view.area().contains(at) => {
                self.finish(session);
                self.cursor = self.view.place_at(at);
            }
            _ => {}
        }
    }

    /// Moves the cursor by an arrow key. With Shift it leaves a trail, or else drags as the mouse does.
    fn step(&mut self, heading: Heading, press: Press, session: &mut EditSession) {
        match (self.stroke.map(|stroke| stroke.hold), press.shift) {
            (Some(Hold::ShiftKey), false) => self.finish(session),
            (None, true) => {
                let is_trail = self.tool.paints() || matches!(self.tool, Tool::Stamp | Tool::Shift);
                let tool = if is_trail { Tool::Pencil } else { self.tool };
                self.begin(tool, false, Hold::ShiftKey, self.cursor, session);
            }
            _ => {}
        }
        let (dx, dy) = heading.offset();
        let length = if press.ctrl { self.view.stride() } else { 1 };
        self.move_to((self.cursor.0 + dx * length, self.cursor.1 + dy * length), session);
        self.view.reveal(self.cell());
    }

    fn use_by_key(&mut self, press: Press, session: &mut EditSession) {
        let ends_stroke = self.stroke.is_some_and(|stroke| stroke.hold == Hold::UntilNextPress);
        self.finish(session);
        let erases = matches!(press.key, Key::Delete | Key::Backspace);
        match self.tool {
            Tool::Select if erases => return self.delete_selection(session),
            Tool::Course if erases => return session.edit(|draft| draft.batches.clear()),
            _ => {}
        }
        if !ends_stroke {
            self.view.reveal(self.cell());
            let from = self.line_start().filter(|_| press.shift).unwrap_or(self.cursor);
            self.begin(self.tool, erases, Hold::UntilNextPress, from, session);
            if !self.tool.takes_two_presses() {
                self.finish(session);
            }
        }
    }

    fn move_to(&mut self, place: Place, session: &mut EditSession) {
        let before = std::mem::replace(&mut self.cursor, place);
        match self.stroke {
            Some(Stroke { tool: Tool::Fill, .. }) | None => {}
            _ if place == before => {}
            Some(Stroke { tool: Tool::Select, .. }) => self.drag_selection(offset(before, place), session),
            Some(stroke) => self.draw(stroke, before, session),
        }
    }
}

fn offset(from: Place, to: Place) -> Place {
    (to.0 - from.0, to.1 - from.1)
}
