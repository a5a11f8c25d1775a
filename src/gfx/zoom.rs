//! Choosing the size of the frame for a window, and how much it is enlarged.

use super::{Point, Rect, Size};

/// The frame for a window, and the whole number that enlarges it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Zoom {
    pub window: Size,
    pub frame: Size,
    pub scale: i32,
}

impl Zoom {
    pub const SMALLEST_FRAME: Size = Size::new(640, 360);

    pub const SMALLEST_UPRIGHT_FRAME: Size = Size::new(360, 640);

    /// The zoom for a desktop window. An upright one gets a narrow frame only if it has no room for a wide
    /// one, which the editor needs.
    pub fn filling(window: Size) -> Self {
        if window.w < Self::SMALLEST_FRAME.w {
            Self::for_phone(window)
        } else {
            Self::at_least(Self::SMALLEST_FRAME, window)
        }
    }

    /// A phone's pixels are small, so when it is upright it always gets a narrow frame.
    pub fn for_phone(window: Size) -> Self {
        Self::at_least(
            if window.h > window.w { Self::SMALLEST_UPRIGHT_FRAME } else { Self::SMALLEST_FRAME },
            window,
        )
    }

    fn at_least(smallest: Size, window: Size) -> Self {
        let scale = (window.w / smallest.w).min(window.h / smallest.h).max(1);
        let side = |window: i32, smallest: i32| {
            let side = (window / scale).max(smallest);
            // Unequal margins hide a column (see `seen`), so the frame gives up a pixel if that makes them equal.
            let margins_differ = (window - side * scale) % 2 == 1;
            if margins_differ && scale % 2 == 1 && side > smallest { side - 1 } else { side }
        };
        Self { window, frame: Size::new(side(window.w, smallest.w), side(window.h, smallest.h)), scale }
    }

    /// Where the enlarged frame lies in the window. It overhangs a window smaller than itself.
    pub fn picture(&self) -> Rect {
        let centred = self.centred();
        centred.moved((self.window.w - centred.w).max(0) % 2, 0)
    }

    /// The part of the picture that shows. With an odd margin, the `pixels` crate draws one column to the right
    /// of where it clips. The software presenter does the same, so that the two never differ.
    pub fn seen(&self) -> Rect {
        self.picture().intersect(self.centred()).intersect(Rect::at(Point::default(), self.window))
    }

    fn centred(&self) -> Rect {
        Rect::at(Point::default(), self.window).centred(self.frame.times(self.scale))
    }

    /// The pixel of the frame that shows at a point of the window.
    pub fn to_frame(self, window: Point) -> Point {
        let inside = window - self.picture().corner();
        Point::new(inside.x.div_euclid(self.scale), inside.y.div_euclid(self.scale))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn common_screens_get_whole_pixels_and_no_bars() {
        for (window, frame, scale) in [
            ((1366, 768), (683, 384), 2),
            ((1920, 1080), (640, 360), 3),
            ((2560, 1080), (852, 360), 3),
            ((2880, 1800), (720, 450), 4),
            ((1080, 1920), (1080, 1920), 1),
            ((390, 844), (390, 844), 1),
            ((1, 1), (640, 360), 1),
        ] {
            let zoom = Zoom::filling(Size::new(window.0, window.1));
            assert_eq!((zoom.frame, zoom.scale), (Size::new(frame.0, frame.1), scale));
        }
    }

    #[test]
    fn a_click_lands_on_the_pixel_under_it() {
        let zoom = Zoom::filling(Size::new(2560, 1080));
        assert_eq!(zoom.to_frame(Point::new(2, 0)), Point::new(0, 0));
        assert_eq!(zoom.to_frame(Point::new(1, 2)), Point::new(-1, 0));
        assert_eq!(zoom.to_frame(Point::new(2557, 1079)), Point::new(851, 359));
    }
}
