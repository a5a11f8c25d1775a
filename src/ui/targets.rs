//! What can be clicked or tapped in the last frame that was drawn.

use super::input::{Press, WidgetId};
use crate::gfx::{Point, Rect, Size};

#[derive(Clone, Copy)]
pub(crate) enum Target {
    Widget(WidgetId),
    /// A hint, with its key and the name of its action.
    Key(Press, &'static str),
    Notice,
}

/// The targets with their areas, in the order in which they were drawn.
#[derive(Default)]
pub(crate) struct Targets(Vec<(Rect, Target)>);

impl Targets {
    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }

    pub(crate) fn add(&mut self, area: Rect, target: Target) {
        if !area.is_empty() {
            self.0.push((area, target));
        }
    }

    /// The nearest target that is at most `reach` pixels from `point`. Of equals, the one drawn last wins.
    pub(crate) fn near(&self, point: Point, reach: i32) -> Option<Target> {
        let distance = |area: Rect| {
            let nearest = Rect::at(point, Size::new(1, 1)).kept_within(area);
            (nearest.x - point.x).abs().max((nearest.y - point.y).abs())
        };
        let in_reach = self.0.iter().rev().filter(|&&(area, _)| distance(area) <= reach);
        in_reach.min_by_key(|&&(area, _)| distance(area)).map(|&(_, target)| target)
    }

    /// The keys that the screen's hints offer, each with the name of its action.
    pub(crate) fn keys(&self) -> impl Iterator<Item = (Press, &'static str)> {
        self.0.iter().filter_map(|(_, target)| match *target {
            Target::Key(press, action) => Some((press, action)),
            Target::Widget(_) | Target::Notice => None,
        })
    }

    /// The areas of the widgets and the hints.
    pub(crate) fn controls(&self) -> impl Iterator<Item = Rect> {
        self.0.iter().filter(|(_, target)| !matches!(target, Target::Notice)).map(|&(area, _)| area)
    }
}
