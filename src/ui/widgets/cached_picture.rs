//! A framed picture that is costly to make.

use std::cell::{Cell, RefCell};

use crate::gfx::{Color, Rect, Size, Sprite};
use crate::ui::Ui;

/// A sprite that is made again only when the room for it changes.
#[derive(Default)]
pub(crate) struct CachedPicture {
    sprite: RefCell<Option<(Size, Sprite)>>,
    place: Cell<Option<Rect>>,
}

impl CachedPicture {
    /// Draws the sprite that `make` gives for the room in `area`, and returns where it went.
    pub(crate) fn draw(&self, ui: &mut Ui, area: Rect, make: impl FnOnce(Size) -> Sprite) -> Rect {
        let room = Size::new((area.w - 2).max(1), (area.h - 2).max(1));
        let mut cached = self.sprite.borrow_mut();
        cached.take_if(|(size, _)| *size != room);
        let (_, sprite) = cached.get_or_insert_with(|| (room, make(room)));
        let place = area.centred(sprite.size());
        ui.outline(place.inset(-1, -1), Color::STEEL);
        ui.blit(sprite, place.corner(), 1);
        self.place.set(Some(place));
        place
    }

    /// Where the sprite was last drawn.
    pub(crate) fn place(&self) -> Option<Rect> {
        self.place.get()
    }
}
