//! The select tool, and the commands that act on the selection and the clipboard.

use super::{Hold, Stroke, Tool, Tools};
use crate::editor::transform::{self, Transform};
use crate::editor::{Area, EditSession, Place, Selection};

/// Why a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SelectionError {
    NothingSelected,
    NothingCopied,
    TooLongToRotate,
}

impl Tools {
    /// The selection, or the rectangle that is being dragged out to become it.
    pub(crate) fn selected_area(&self) -> Option<Area> {
        let marquee = self.stroke.filter(|stroke| stroke.tool == Tool::Select);
        let marquee = marquee.map(|stroke| Area::between(self.torus(), stroke.anchor, self.cursor));
        self.selection.as_ref().map(Selection::area).or(marquee)
    }

    pub(crate) fn is_moving_selection(&self) -> bool {
        self.stroke.is_some() && self.selection.is_some()
    }

    pub(crate) fn select_all(&mut self, session: &EditSession) {
        self.select(Selection::lift(session.draft(), Area::whole(self.torus())), session);
    }

    pub(crate) fn copy(&mut self) -> Result<(), SelectionError> {
        let selection = self.selection.as_ref().ok_or(SelectionError::NothingSelected)?;
        self.clipboard = Some(selection.piece().clone());
        Ok(())
    }

    pub(crate) fn cut(&mut self, session: &mut EditSession) -> Result<(), SelectionError> {
        self.copy()?;
        self.delete_selection(session);
        Ok(())
    }

    /// Floats the clipboard round the cursor, selected so that it can be moved.
    pub(crate) fn paste(&mut self, session: &mut EditSession) -> Result<(), SelectionError> {
        let copied = self.clipboard.as_ref().ok_or(SelectionError::NothingCopied)?;
        let selection = Selection::paste(session.draft(), copied, self.cursor);
        session.edit(|draft| selection.put_on(draft));
        self.select(selection, session);
        self.view.reveal(self.cell());
        Ok(())
    }

    /// Picks the stamp tool, with the selection as its stamp, or else with what was copied before.
    pub(crate) fn pick_stamp(&mut self) -> Result<(), SelectionError> {
        if self.clipboard.is_none() || self.selection.is_some() {
            self.copy()?;
        }
        self.pick(Tool::Stamp);
        Ok(())
    }

    /// Flips or rotates the selection or the stamp. With neither, it acts on the whole level.
    pub(crate) fn transform(
        &mut self,
        transform: Transform,
        session: &mut EditSession,
    ) -> Result<(), SelectionError> {
        match (&mut self.selection, &mut self.clipboard) {
            (Some(selection), _) => {
                if !selection.transform(transform) {
                    return Err(SelectionError::TooLongToRotate);
                }
                session.edit(|draft| selection.put_on(draft));
                self.selection_revision = session.revision();
            }
            (None, Some(stamp)) if self.tool == Tool::Stamp => *stamp = transform.piece(stamp),
            (None, _) => session.edit_keeping_medals(|draft| transform.apply(draft)),
        }
        Ok(())
    }

    /// Swaps wall and floor in the selection, or else in the whole level.
    pub(crate) fn invert(&mut self, session: &mut EditSession) {
        session.edit(|draft| match &mut self.selection {
            Some(selection) => {
                selection.invert();
                selection.put_on(draft);
            }
            None => transform::invert(draft),
        });
        self.selection_revision = session.revision();
    }

    pub(super) fn delete_selection(&mut self, session: &mut EditSession) {
        if let Some(selection) = self.selection.take() {
            session.edit(|draft| selection.remove_from(draft));
        }
    }

    /// A stroke moves the selection if it begins inside it, or with Shift and an arrow. Any other stroke drops
    /// the selection, and drags out a new one.
    pub(super) fn begin_selecting(&mut self, stroke: Stroke) {
        let (torus, cell) = (self.torus(), self.cell());
        let is_inside = |selection: &Selection| selection.area().locate(torus, cell).is_some();
        let is_grabbed = stroke.hold == Hold::ShiftKey || self.selection.as_ref().is_some_and(is_inside);
        if !is_grabbed || stroke.erases {
            self.selection = None;
        }
    }

    pub(super) fn drag_selection(&mut self, by: Place, session: &mut EditSession) {
        if let Some(selection) = &mut self.selection {
            selection.move_by(by);
            selection.put_on(session.stroke());
            self.selection_revision = session.revision();
        }
    }

    pub(super) fn finish_selecting(&mut self, stroke: Stroke, session: &EditSession) {
        // A click without a drag only drops the old selection.
        let is_click = matches!(stroke.hold, Hold::Button(_)) && stroke.anchor == self.cursor;
        let torus = session.draft().obstacles.torus();
        if self.selection.is_none() && !is_click {
            self.select(
                Selection::lift(session.draft(), Area::between(torus, stroke.anchor, self.cursor)),
                session,
            );
        }
    }

    fn select(&mut self, selection: Selection, session: &EditSession) {
        self.tool = Tool::Select;
        self.selection = Some(selection);
        self.selection_revision = session.revision();
    }
}
