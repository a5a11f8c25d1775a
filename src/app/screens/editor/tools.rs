//! Drawing: the tool in hand, the cursor, and the stroke under way. Mouse and keys drive the same cursor.

use super::view::View;
use crate::app::input::{Button, Event, Key, Press};
use crate::editor::{Brush, EditSession, Ink, Mirror, Place, world};
use crate::gfx::{Point, Rect};
use crate::grid::{Cell, Heading, Torus};
use crate::level::{Draft, start};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Pencil,
    Eraser,
    Line,
    Rectangle,
    Block,
    Fill,
    Start,
    Shift,
}

impl Tool {
    pub(super) const ALL: [Self; 8] = [
        Self::Pencil,
        Self::Eraser,
        Self::Line,
        Self::Rectangle,
        Self::Block,
        Self::Fill,
        Self::Start,
        Self::Shift,
    ];

    /// Whether, by keyboard, one press begins its stroke and another ends it.
    pub(super) fn takes_two_presses(self) -> bool {
        matches!(self, Self::Line | Self::Rectangle | Self::Block | Self::Shift)
    }

    pub(super) fn is_mirrored(self) -> bool {
        !matches!(self, Self::Start | Self::Shift)
    }
}

/// What keeps a stroke going.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hold {
    Button(Button),
    UntilNextPress,
    ShiftKey,
}

#[derive(Clone, Copy)]
pub(super) struct Stroke {
    pub(super) anchor: Place,
    pub(super) hold: Hold,
    tool: Tool,
    ink: Ink,
}

pub(super) struct Tools {
    pub(super) tool: Tool,
    pub(super) mirror: Mirror,
    pub(super) view: View,
    pub(super) cursor: Place,
    pub(super) stroke: Option<Stroke>,
    pointer: Point,
    is_panning: bool,
}

impl Tools {
    pub(super) fn new(torus: Torus, area: Rect) -> Self {
        let view = View::new(torus, area);
        let (cursor, pointer) = (view.place_at(area.centre()), Point::default());
        Self {
            tool: Tool::Pencil,
            mirror: Mirror::Off,
            view,
            cursor,
            stroke: None,
            pointer,
            is_panning: false,
        }
    }

    /// Starts the view afresh if the level's size or the canvas has changed.
    pub(super) fn follow(&mut self, session: &mut EditSession, area: Rect) {
        let torus = session.draft().obstacles.torus();
        if !self.view.is_of(torus, area) {
            self.finish(session);
            *self = Self {
                tool: self.tool,
                mirror: self.mirror,
                pointer: self.pointer,
                ..Self::new(torus, area)
            };
        }
    }

    pub(super) fn cell(&self) -> Cell {
        self.view.camera().torus().wrap(self.cursor.0, self.cursor.1)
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

    pub(super) fn event(&mut self, event: Event, session: &mut EditSession) {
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
                self.begin(self.tool, button == Button::Right, Hold::Button(button), session);
            }
            // The mouse's stroke has the cursor and the view to itself.
            _ if matches!(hold, Some(Hold::Button(_))) => {}
            Event::Wheel(notches) if self.view.area().contains(self.pointer) => {
                self.view.zoom(notches, self.pointer)
            }
            Event::Wheel(notches) => self.zoom(notches),
            Event::Key(press) => self.press(press, session),
            _ => {}
        }
    }

    /// Keeps the stroke under way, if there is one, and lets go of everything.
    pub(super) fn finish(&mut self, session: &mut EditSession) {
        (self.stroke, self.is_panning) = (None, false);
        session.end_stroke();
    }

    /// Takes back a stroke that still awaits its end. Returns whether there was one.
    pub(super) fn cancel(&mut self, session: &mut EditSession) -> bool {
        self.stroke
            .take_if(|stroke| stroke.hold != Hold::ShiftKey)
            .inspect(|_| session.cancel_stroke())
            .is_some()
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

    fn press(&mut self, press: Press, session: &mut EditSession) {
        let hold = self.stroke.map(|stroke| stroke.hold);
        match press.key {
            Key::Arrow(heading) => {
                match (hold, press.shift) {
                    (Some(Hold::ShiftKey), false) => self.finish(session),
                    (None, true) => {
                        self.begin(Tool::Pencil, self.tool == Tool::Eraser, Hold::ShiftKey, session)
                    }
                    _ => {}
                }
                let ((dx, dy), length) = (heading.offset(), if press.ctrl { self.view.stride() } else { 1 });
                self.move_to((self.cursor.0 + dx * length, self.cursor.1 + dy * length), session);
                self.view.reveal(self.cell());
            }
            Key::Space | Key::Enter | Key::Delete | Key::Backspace if !press.repeat => {
                self.finish(session);
                if hold != Some(Hold::UntilNextPress) {
                    self.view.reveal(self.cell());
                    let erases = matches!(press.key, Key::Delete | Key::Backspace);
                    self.begin(self.tool, erases, Hold::UntilNextPress, session);
                    if !self.tool.takes_two_presses() {
                        self.finish(session);
                    }
                }
            }
            _ => {}
        }
    }

    /// `opposite` asks for floor from a tool that draws walls, and for walls from the eraser.
    fn begin(&mut self, tool: Tool, opposite: bool, hold: Hold, session: &mut EditSession) {
        let is_by_mouse = matches!(hold, Hold::Button(_));
        let erases = if tool == Tool::Eraser { !(opposite && is_by_mouse) } else { opposite };
        let stroke =
            Stroke { anchor: self.cursor, hold, tool, ink: if erases { Ink::Floor } else { Ink::Wall } };
        self.stroke = Some(stroke);
        self.apply(stroke, self.cursor, session);
    }

    fn move_to(&mut self, place: Place, session: &mut EditSession) {
        let before = std::mem::replace(&mut self.cursor, place);
        if let Some(stroke) = self.stroke.filter(|stroke| place != before && stroke.tool != Tool::Fill) {
            self.apply(stroke, before, session);
        }
    }

    fn apply(&self, Stroke { anchor, tool, ink, .. }: Stroke, previous: Place, session: &mut EditSession) {
        if !matches!(tool, Tool::Pencil | Tool::Eraser) {
            session.cancel_stroke();
        }
        let (brush, cursor, draft) = (Brush { ink, mirror: self.mirror }, self.cursor, session.stroke());
        let pull = (cursor.0 - anchor.0, cursor.1 - anchor.1);
        match tool {
            Tool::Pencil | Tool::Eraser => brush.line(&mut draft.obstacles, previous, cursor),
            Tool::Line => brush.line(&mut draft.obstacles, anchor, cursor),
            Tool::Rectangle => brush.rectangle(&mut draft.obstacles, anchor, cursor),
            Tool::Block => brush.block(&mut draft.obstacles, anchor, cursor),
            Tool::Fill => brush.fill(&mut draft.obstacles, anchor),
            Tool::Start if ink == Ink::Floor => (draft.start, draft.heading) = (None, None),
            Tool::Start => place_start(draft, anchor, pull),
            Tool::Shift => world::shift(draft, pull),
        }
    }
}

/// The head faces the way that it is pulled. Placed where it is already, it turns clockwise.
fn place_start(draft: &mut Draft, (x, y): Place, (dx, dy): Place) {
    let head = draft.obstacles.torus().wrap(x, y);
    let likely = |heading| start::choose(&draft.obstacles, Some(head), heading).map(|(_, way)| way);
    let resting = likely(draft.heading).or_else(|| likely(None)).unwrap_or(Heading::Right);
    let heading = if (dx, dy) != (0, 0) {
        Heading::ALL.into_iter().max_by_key(|way| way.offset().0 * dx + way.offset().1 * dy)
    } else if draft.start == Some(head) {
        Some(Heading::ALL[(draft.heading.unwrap_or(resting) as usize + 3) % 4])
    } else {
        Some(resting)
    };
    (draft.start, draft.heading) = (Some(head), heading);
}
