//! The empty board in its meadow, drawn once and kept.

use super::layout::BoardLayout;
use super::scenery;
use crate::app::input::WidgetId;
use crate::app::ui::Ui;
use crate::board::{self, About};
use crate::gfx::{Rect, Sprite};

const POINT: &str = "board point";

pub(super) struct Table {
    pub(super) layout: BoardLayout,
    area: Rect,
    picture: Sprite,
}

impl Table {
    /// A meadow that fills `area`, with the board in the part of it that is `field`.
    pub(super) fn new(about: &About, area: Rect, field: Rect) -> Self {
        let inside = BoardLayout::new(about, field.moved(-area.x, -area.y));
        let picture = Sprite::drawn(area.size(), |frame| scenery::draw(frame, about, inside));
        Self { layout: BoardLayout::new(about, field), area, picture }
    }

    pub(super) fn draw(&self, ui: &mut Ui, about: &About) {
        ui.blit(&self.picture, self.area.corner(), 1);
        scenery::coordinates(ui, about, self.layout);
    }

    pub(super) fn offer_points(&self, ui: &mut Ui, about: &About) {
        for (number, &at) in about.points.iter().enumerate() {
            ui.widget(self.layout.square(at), WidgetId(POINT, number));
        }
    }
}

/// The point of the board that a widget stands for.
pub(super) fn point_of(about: &About, WidgetId(name, number): WidgetId) -> Option<board::Point> {
    about.points.get(number).copied().filter(|_| name == POINT)
}
