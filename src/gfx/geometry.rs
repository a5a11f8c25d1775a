//! Points, sizes and rectangles, in pixels.

use std::ops::{Add, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub(crate) const fn moved(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    /// The point `distance` along a direction such as [`Heading::offset`](crate::grid::Heading::offset).
    pub(crate) const fn along(self, (dx, dy): (i32, i32), distance: i32) -> Self {
        self.moved(dx * distance, dy * distance)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.moved(other.x, other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.moved(-other.x, -other.y)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub w: i32,
    pub h: i32,
}

impl Size {
    pub const fn new(w: i32, h: i32) -> Self {
        Self { w, h }
    }

    pub const fn area(self) -> usize {
        self.w as usize * self.h as usize
    }

    pub(crate) const fn times(self, scale: i32) -> Self {
        Self::new(self.w * scale, self.h * scale)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }

    pub const fn at(corner: Point, size: Size) -> Self {
        Self::new(corner.x, corner.y, size.w, size.h)
    }

    pub(crate) const fn around(centre: Point, size: Size) -> Self {
        Self::at(centre.moved(-size.w / 2, -size.h / 2), size)
    }

    pub const fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub const fn size(self) -> Size {
        Size::new(self.w, self.h)
    }

    pub const fn centre(self) -> Point {
        Point::new(self.x + self.w / 2, self.y + self.h / 2)
    }

    pub(crate) const fn right(self) -> i32 {
        self.x + self.w
    }

    pub(crate) const fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.w <= 0 || self.h <= 0
    }

    pub const fn contains(self, point: Point) -> bool {
        self.x <= point.x && point.x < self.right() && self.y <= point.y && point.y < self.bottom()
    }

    pub(crate) fn intersect(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        Self::new(x, y, (right - x).max(0), (bottom - y).max(0))
    }

    #[inline]
    pub(crate) fn overlaps(self, other: Self) -> bool {
        !self.intersect(other).is_empty()
    }

    /// The smallest rectangle that holds both.
    pub(crate) fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    /// Shrinks by `dx` at the left and right and by `dy` at the top and bottom. Negative amounts grow it.
    pub(crate) const fn inset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)
    }

    pub(crate) const fn moved(self, dx: i32, dy: i32) -> Self {
        Self::at(self.corner().moved(dx, dy), self.size())
    }

    /// A rectangle of `size` in the middle of this one.
    pub(crate) const fn centred(self, size: Size) -> Self {
        Self::new(self.x + (self.w - size.w) / 2, self.y + (self.h - size.h) / 2, size.w, size.h)
    }

    /// Returns the rectangle moved as little as it takes to lie inside `bounds`.
    pub(crate) fn kept_within(self, bounds: Self) -> Self {
        let x = self.x.min(bounds.right() - self.w).max(bounds.x);
        Self::new(x, self.y.min(bounds.bottom() - self.h).max(bounds.y), self.w, self.h)
    }

    /// Cuts a strip off the top and returns it.
    pub(crate) fn cut_top(&mut self, height: i32) -> Self {
        self.y += height;
        self.h -= height;
        Self::new(self.x, self.y - height, self.w, height)
    }

    pub(crate) fn cut_bottom(&mut self, height: i32) -> Self {
        self.h -= height;
        Self::new(self.x, self.bottom(), self.w, height)
    }

    pub(crate) fn cut_left(&mut self, width: i32) -> Self {
        self.x += width;
        self.w -= width;
        Self::new(self.x - width, self.y, width, self.h)
    }

    pub(crate) fn cut_right(&mut self, width: i32) -> Self {
        self.w -= width;
        Self::new(self.right(), self.y, width, self.h)
    }

    /// The four strips of this rectangle that lie around `hole`.
    pub(crate) fn without(mut self, hole: Self) -> [Self; 4] {
        let (top, bottom) = (self.cut_top(hole.y - self.y), self.cut_bottom(self.bottom() - hole.bottom()));
        [top, bottom, self.cut_left(hole.x - self.x), self.cut_right(self.right() - hole.right())]
    }
}
