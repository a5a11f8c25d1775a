//! Where the parts of the title go. The menu stands beside the demo, or below it in a narrow frame.

use super::item::TitleItem;
use crate::gfx::{Rect, Size};
use crate::ui::{self, Context, STRONG};

const LOGO_HEIGHT: i32 = 74;
const TAGLINE_HEIGHT: i32 = 18;
const MOST: Size = Size::new(860, 470);
const MOST_NARROW: Size = Size::new(420, 720);
const MENU_WIDTH: i32 = 284;
const PADDING: i32 = 8;
const GAP: i32 = 6;

pub(super) struct Layout {
    pub(super) logo: Rect,
    pub(super) tagline: Rect,
    pub(super) menu: Rect,
    /// It is empty on a touch screen, where no item is chosen before it is opened.
    pub(super) description: Rect,
    pub(super) demo: Rect,
    /// Each item and its button, in the order of reading.
    pub(super) items: Vec<TitleItem>,
    pub(super) buttons: Vec<Rect>,
}

impl Layout {
    pub(super) fn new(cx: &Context) -> Self {
        let (area, most) = (ui::above_footer(cx.bounds), if cx.is_narrow() { MOST_NARROW } else { MOST });
        let mut room = area.centred(Size::new((area.w - 16).min(most.w), (area.h - 6).min(most.h)));
        let (logo, tagline) = (room.cut_top(LOGO_HEIGHT), room.cut_top(TAGLINE_HEIGHT));
        let (paired, lesser) = (TitleItem::paired(), TitleItem::lesser(cx));
        let lesser_buttons = cut_rows(&mut room, &lesser, cx);

        let (rows, description_height) = (paired.len().div_ceil(2) as i32, if cx.is_touch { 0 } else { 20 });
        let rest = 2 * PADDING + description_height;
        // The Adventure's button is as tall as a row and two thirds.
        let usual = if cx.is_narrow() { cx.row_height(28) + 4 } else { 44 };
        let row_height = ((room.h - rest) * 3 / (3 * rows + 5)).min(usual);
        let menu = match cx.is_narrow() {
            true => room.cut_bottom(rest + row_height * (3 * rows + 5) / 3),
            false => room.cut_left(MENU_WIDTH),
        };
        _ = if cx.is_narrow() { room.cut_bottom(GAP) } else { room.cut_left(GAP) };

        let mut inside = menu.inset(PADDING - 2, PADDING);
        let description = inside.cut_bottom(description_height).inset(2, 0);
        let mut buttons = vec![inside.cut_top(inside.h - rows * row_height)];
        for _ in 0..rows {
            let mut row = inside.cut_top(row_height);
            buttons.extend([row.cut_left(row.w / 2), row]);
        }
        buttons.truncate(1 + paired.len());
        Self {
            logo,
            tagline,
            menu,
            description,
            demo: room,
            items: [&[TitleItem::Adventure], &paired[..], &lesser].concat(),
            buttons: buttons.into_iter().map(|button| button.inset(2, 1)).chain(lesser_buttons).collect(),
        }
    }
}

/// Cuts as few rows as hold the items' buttons off the bottom of `room`.
fn cut_rows(room: &mut Rect, items: &[TitleItem], cx: &Context) -> Vec<Rect> {
    let width_of = |item: &TitleItem| STRONG.width(item.words().0) + 20;
    let fits =
        |&per_row: &usize| items.chunks(per_row).all(|row| row.iter().map(width_of).sum::<i32>() <= room.w);
    let per_row = (1..items.len()).map(|rows| items.len().div_ceil(rows)).find(fits).unwrap_or(1);
    let height = cx.row_height(24);
    let mut rows = room.cut_bottom(height * items.len().div_ceil(per_row) as i32);
    room.cut_bottom(GAP);
    let mut buttons = Vec::new();
    for items in items.chunks(per_row) {
        let places = ui::layout::spread(rows.cut_top(height).inset(-2, 0), items.iter().map(width_of));
        buttons.extend(places.map(|place| place.inset(3, 2)));
    }
    buttons
}
