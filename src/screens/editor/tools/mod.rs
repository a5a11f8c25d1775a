//! The current tool, the cursor and the stroke under way. The mouse and the keys move the same cursor.

mod kind;
mod selecting;

pub(super) use self::kind::Tool;
pub(super) use self::selecting::SelectionError;
use super::view::View;
use crate::editor::{Brush, EditSession, Ink, Mirror, Place, Selection, markers, transform};
use crate::gfx::{Point, Rect};
use crate::grid::{Cell, Heading, Mask, Torus};
use crate::snake::Mode;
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
    ink: Ink,
}

pub(super) struct Tools {
    pub(super) tool: Tool,
    pub(super) mirror: Mirror,
    pub(super) brush_size: u8,
    /// The mode that the user chose for the Test button.
    pub(super) test_mode: Option<Mode>,
    pub(super) view: View,
    pub(super) cursor: Place,
    pub(super) stroke: Option<Stroke>,
    /// The walls that were last cut or copied. They are also the stamp.
    pub(super) clipboard: Option<Mask>,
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
            brush_size: 1,
            test_mode: None,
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
        session.end_stroke();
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

    /// Moves the cursor by an arrow key. With Shift it leaves a trail, or selects, or moves the selection.
    fn step(&mut self, heading: Heading, press: Press, session: &mut EditSession) {
        match (self.stroke.map(|stroke| stroke.hold), press.shift) {
            (Some(Hold::ShiftKey), false) => self.finish(session),
            (None, true) => {
                let tool =
                    if matches!(self.tool, Tool::Eraser | Tool::Select) { self.tool } else { Tool::Pencil };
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
        if erases && self.tool == Tool::Select {
            return self.delete_selection(session);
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

    /// Begins a stroke at the cursor. A freehand tool draws to there from `from`.
    ///
    /// `opposite` asks for floor from a tool that draws walls, and by mouse for walls from the eraser.
    fn begin(&mut self, tool: Tool, opposite: bool, hold: Hold, from: Place, session: &mut EditSession) {
        let is_by_mouse = matches!(hold, Hold::Button(_));
        let erases = if tool == Tool::Eraser { !(opposite && is_by_mouse) } else { opposite };
        let stroke =
            Stroke { anchor: self.cursor, hold, tool, ink: if erases { Ink::Floor } else { Ink::Wall } };
        self.stroke = Some(stroke);
        match tool {
            Tool::Select => self.begin_selecting(stroke),
            _ => self.draw(stroke, from, session),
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

    fn draw(&mut self, Stroke { anchor, tool, ink, .. }: Stroke, previous: Place, session: &mut EditSession) {
        if !tool.is_freehand() {
            session.cancel_stroke();
        }
        let brush = Brush { ink, mirror: self.mirror, size: self.brush_size };
        let (cursor, drag) = (self.cursor, offset(anchor, self.cursor));
        let (first_cell, cell) = (self.torus().wrap(anchor.0, anchor.1), self.cell());
        let draft = session.stroke();
        match (tool, ink) {
            (Tool::Pencil | Tool::Eraser, _) => {
                brush.line(&mut draft.obstacles, previous, cursor);
                self.last_drawn = Some(cursor);
            }
            (Tool::Line, _) => brush.line(&mut draft.obstacles, anchor, cursor),
            (Tool::Rectangle, _) => brush.rectangle(&mut draft.obstacles, anchor, cursor),
            (Tool::Block, _) => brush.block(&mut draft.obstacles, anchor, cursor),
            (Tool::Ellipse, _) => brush.ellipse(&mut draft.obstacles, anchor, cursor),
            (Tool::SolidEllipse, _) => brush.solid_ellipse(&mut draft.obstacles, anchor, cursor),
            (Tool::Fill, _) => brush.fill(&mut draft.obstacles, anchor),
            (Tool::Stamp, _) => {
                if let Some(stamp) = &self.clipboard {
                    brush.stamp(&mut draft.obstacles, stamp, tiled(anchor, drag, stamp.torus()));
                }
            }
            (Tool::Shift, _) => transform::shift(draft, drag),
            (Tool::Start, Ink::Wall) => markers::place_start(draft, first_cell, drag),
            (Tool::Start, Ink::Floor) => {
                draft.start = None;
                draft.heading = None;
            }
            (Tool::Egg, Ink::Wall) => markers::place_egg(draft, first_cell, cell),
            (Tool::Egg, Ink::Floor) => draft.egg_places.retain(|&egg| egg != first_cell),
            (Tool::VersusStart, Ink::Wall) => markers::place_versus_start(draft, first_cell, drag),
            (Tool::VersusStart, Ink::Floor) => markers::remove_versus_start(draft, first_cell),
            (Tool::Select, _) => {}
        }
    }
}

fn offset(from: Place, to: Place) -> Place {
    (to.0 - from.0, to.1 - from.1)
}

/// Rounds a drag to whole stamps, so that dragging lays the stamp edge to edge instead of smearing it.
fn tiled(anchor: Place, drag: Place, stamp: Torus) -> Place {
    let rounded = |length: i32, side: u16| {
        let side = i32::from(side);
        (length + side / 2).div_euclid(side) * side
    };
    (anchor.0 + rounded(drag.0, stamp.width()), anchor.1 + rounded(drag.1, stamp.height()))
}
