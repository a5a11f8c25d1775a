//! The tag beside an egg, which says what it pays. That of an egg which pays most is larger, and dark on gold.

use super::digits;
use super::space::{self, Space};
use crate::gfx::{Color, Frame, Point, Rect, Size, Style};
use crate::grid::Heading::{self, Down, Left, Right, Up};

/// How far the tip that points to a tag's egg stands out.
const TIP: i32 = 2;

/// What a tag would hide in some place, from the least harm to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Ground {
    Floor,
    Wall,
    /// A snake's body, a warp, a current, a gate, an arrow's line or a cell that a puzzle's snake may enter.
    InPlay,
    /// A place so near another egg that the tag would seem to be that egg's.
    BesideAnotherEgg,
    /// The letter of a warp or the number of a gate.
    Lettering,
}

/// Points, as they are written on a tag.
#[derive(Clone, Copy)]
pub(super) struct Price {
    pub(super) points: u64,
    pub(super) is_most: bool,
    /// How much the text is enlarged. At 0 it is in the small digits.
    pub(super) scale: i32,
}

impl Price {
    /// The colours of the text and of what is behind it.
    pub(super) fn colors(self) -> (Color, Color) {
        if self.is_most { (Color::INK, Color::GOLD) } else { (Color::CLOUD, Color::INK) }
    }

    fn style(self) -> Style {
        let ink = self.colors().0;
        if self.is_most { Style::bold(ink) } else { Style::plain(ink) }.times(self.scale)
    }

    pub(super) fn size(self) -> Size {
        match self.scale {
            0 => digits::size(self.points),
            _ => Size::new(self.style().width(self.points), self.style().height()),
        }
    }

    pub(super) fn draw(self, frame: &mut Frame, area: Rect) {
        let corner = area.centred(self.size()).corner();
        match self.scale {
            0 => digits::draw(frame, corner, self.points, self.colors().0),
            _ => _ = frame.text(corner, self.style(), self.points),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Tag {
    /// All that it covers, with its tip.
    pub(super) area: Rect,
    /// The side of the egg on which it is.
    side: Heading,
    price: Price,
}

impl Tag {
    /// Takes the free place beside `egg` that hides least. Where there is none, it tries smaller text.
    pub(super) fn place(
        space: &mut Space,
        egg: Rect,
        price: Price,
        sides: [Heading; 4],
        ground: &dyn Fn(Rect) -> Ground,
    ) -> Option<Self> {
        let tag = (0..=price.scale).rev().find_map(|scale| {
            let mut best: Option<(Ground, Self)> = None;
            for tag in Self::around(egg, Price { scale, ..price }, sides, space.bounds()) {
                if best.is_some_and(|(hidden, _)| hidden == Ground::Floor) {
                    break;
                }
                let hidden = space.is_free(tag.area).then(|| ground(tag.area));
                if let Some(hidden) = hidden.filter(|&hidden| best.is_none_or(|(least, _)| hidden < least)) {
                    best = Some((hidden, tag));
                }
            }
            best.map(|(_, tag)| tag)
        })?;
        space.take(tag.area);
        Some(tag)
    }

    /// The places at the middle of each side, and then those that are moved along it.
    fn around(egg: Rect, price: Price, sides: [Heading; 4], bounds: Rect) -> impl Iterator<Item = Self> {
        let padding = if price.scale > 0 { 6 } else { 4 };
        let Size { w, h } = price.size();
        let (w, h) = (w + padding, h + padding);
        [0, 1, -1, 2, -2].into_iter().flat_map(move |halves| {
            sides.map(|side| {
                let shift = |length: i32| halves * (length / 2 - 3) / 2;
                let area = match side {
                    Up | Down => space::beside(egg, side, Size::new(w, h + TIP)).moved(shift(w), 0),
                    Left | Right => space::beside(egg, side, Size::new(w + TIP, h)).moved(0, shift(h)),
                };
                Self { area: area.kept_within(bounds), side, price }
            })
        })
    }

    /// `egg` is the centre of its egg.
    pub(super) fn draw(self, frame: &mut Frame, egg: Point) {
        let mut body = self.area;
        match self.side {
            Up => body.cut_bottom(TIP),
            Down => body.cut_top(TIP),
            Left => body.cut_right(TIP),
            Right => body.cut_left(TIP),
        };
        let (dx, dy) = self.side.offset();
        // The tip is the pixel that is nearest to the egg, away from the corners.
        let tip = Rect::at(egg, Size::new(1, 1)).kept_within(self.area.inset(3 * dy.abs(), 3 * dx.abs()));
        // A dark tag needs a lighter rim on a dark floor.
        let rim = if self.price.is_most { Color::INK } else { Color::STEEL };
        for (margin, color) in [(0, rim), (1, self.price.colors().1)] {
            frame.fill_rounded(body.inset(margin, margin), color);
            for row in 0..TIP {
                let reach = row + 1 - margin;
                let line = tip.moved(dx * (row + margin), dy * (row + margin));
                frame.fill(line.inset(-reach * dy.abs(), -reach * dx.abs()), color);
            }
        }
        self.price.draw(frame, body);
    }
}
