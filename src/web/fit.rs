//! Fitting the frame to the page.

use crate::gfx::{Size, Zoom};

/// On a phone, text is too small to read if a pixel of the frame is less than this many CSS pixels wide.
const LEAST_PIXEL: f64 = 0.85;
/// The smallest sideways frame whose footer has buttons as tall as a finger.
const SIDEWAYS_FRAME: Size = Size::new(640, 374);

/// The frame for an area of this many device pixels, and how much it is enlarged.
///
/// That is a whole number, which keeps pixels sharp and even, with two exceptions. An area that is smaller than
/// the smallest frame shows it shrunk, since a page has no least size. And where a phone's toolbars leave just too
/// little room for the next whole number, a fraction keeps the text readable.
pub(super) fn frame_and_scale(area: Size, pixel_ratio: f64, is_phone: bool) -> (Size, f64) {
    let scale_of =
        |frame: Size| (f64::from(area.w) / f64::from(frame.w)).min(f64::from(area.h) / f64::from(frame.h));
    let zoom = if is_phone { Zoom::for_phone(area) } else { Zoom::filling(area) };
    let least = if area.h > area.w { Zoom::SMALLEST_UPRIGHT_FRAME } else { SIDEWAYS_FRAME };
    let (whole, fraction) = (f64::from(zoom.scale), scale_of(least));
    if is_phone && whole < LEAST_PIXEL * pixel_ratio && fraction > whole {
        let side = |pixels: i32, least: i32| ((f64::from(pixels) / fraction) as i32).max(least);
        return (Size::new(side(area.w, least.w), side(area.h, least.h)), fraction);
    }
    (zoom.frame, whole.min(scale_of(zoom.frame)))
}
