//! Presenting through `softbuffer`, for which the frame is enlarged on the CPU.

use std::num::NonZeroU32;
use std::sync::Arc;

use softbuffer::{Context, SoftBufferError, Surface};
use winit::window::Window;

use super::presenter::{Failure, Presenter};
use crate::gfx::Zoom;

/// The top byte of a pixel is ignored, except by a 32-bit X11 visual, for which it is the opacity.
const OPAQUE: u32 = if cfg!(target_os = "linux") { 0xff00_0000 } else { 0 };

pub(super) struct Software {
    surface: Surface<Arc<Window>, Arc<Window>>,
    window: Arc<Window>,
    /// The last frame and its zoom are kept, so that only the rows that changed are enlarged again.
    last_frame: Vec<u8>,
    last_zoom: Option<Zoom>,
}

impl Software {
    pub(super) fn new(window: Arc<Window>) -> Result<Self, String> {
        let surface = Context::new(window.clone()).and_then(|context| Surface::new(&context, window.clone()));
        Ok(Self {
            surface: surface.map_err(|error| error.to_string())?,
            window,
            last_frame: Vec::new(),
            last_zoom: None,
        })
    }

    fn present(&mut self, rgba: &[u8], zoom: Zoom) -> Result<(), SoftBufferError> {
        let side = |pixels: i32| NonZeroU32::new(pixels as u32).unwrap_or(NonZeroU32::MIN);
        self.surface.resize(side(zoom.window.w), side(zoom.window.h))?;
        let mut buffer = self.surface.buffer_mut()?;
        let holds_last_frame = self.last_zoom.replace(zoom) == Some(zoom) && buffer.age() == 1;
        enlarge(rgba, holds_last_frame.then_some(&self.last_frame), zoom, &mut buffer);
        rgba.clone_into(&mut self.last_frame);
        self.window.pre_present_notify();
        buffer.present()
    }
}

impl Presenter for Software {
    fn show(&mut self, rgba: &[u8], zoom: Zoom) -> Result<(), Failure> {
        self.present(rgba, zoom).map_err(|error| Failure::Broken(error.to_string()))
    }

    fn waits_for_vsync(&self) -> bool {
        false
    }
}

/// Writes an RGBA frame into a window's pixels, skipping the rows that are the same in `previous`, which is
/// the frame that the window still holds.
fn enlarge(frame: &[u8], previous: Option<&[u8]>, zoom: Zoom, window: &mut [u32]) {
    let (seen, scale, row_bytes) = (zoom.seen(), zoom.scale as usize, zoom.frame.w as usize * 4);
    if previous.is_none() {
        window.fill(OPAQUE);
    }
    // A frame is larger than the window only at a scale of 1, so what is skipped is in pixels of both.
    let (skipped, width) = (seen.corner() - zoom.picture().corner(), zoom.window.w as usize);
    for (y, top) in (skipped.y as usize..).zip((seen.y..seen.bottom()).step_by(scale)) {
        let bytes = y * row_bytes..(y + 1) * row_bytes;
        if previous.is_some_and(|previous| previous[bytes.clone()] == frame[bytes.clone()]) {
            continue;
        }
        let start = top as usize * width + seen.x as usize;
        let (line, source) =
            (start..start + seen.w as usize, &frame[bytes].as_chunks().0[skipped.x as usize..]);
        match scale {
            2 => widen::<2>(source, &mut window[line.clone()]),
            3 => widen::<3>(source, &mut window[line.clone()]),
            _ => window[line.clone()]
                .chunks_mut(scale)
                .zip(source)
                .for_each(|(run, &pixel)| run.fill(packed(pixel))),
        }
        (1..scale).for_each(|copy| window.copy_within(line.clone(), start + copy * width));
    }
}

/// Repeats each pixel `SCALE` times. A constant scale lets the compiler unroll the loop.
fn widen<const SCALE: usize>(source: &[[u8; 4]], line: &mut [u32]) {
    let (runs, rest) = line.as_chunks_mut();
    runs.iter_mut().zip(source).for_each(|(run, &pixel)| *run = [packed(pixel); SCALE]);
    rest.fill(source.get(runs.len()).map_or(OPAQUE, |&pixel| packed(pixel)));
}

fn packed(rgba: [u8; 4]) -> u32 {
    u32::from_be_bytes(rgba) >> 8 | OPAQUE
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::{Color, Point, Size, Sprite};

    #[test]
    fn every_window_pixel_shows_the_frame_pixel_under_it() {
        for (w, h) in [(1, 1), (300, 500), (640, 360), (1283, 725), (1925, 1081), (2566, 1441)] {
            let zoom = Zoom::filling(Size::new(w, h));
            let picture = |blue: fn(i32) -> u8| {
                Sprite::from_fn(zoom.frame, |at| Color([at.x as u8, at.y as u8, blue(at.y), 255]))
            };
            let (first, second) = (picture(|_| 1), picture(|y| (y % 3) as u8));
            let mut window = vec![7; zoom.window.area()];
            enlarge(first.rgba(), None, zoom, &mut window);
            enlarge(second.rgba(), Some(first.rgba()), zoom, &mut window);
            for (index, &shown) in (0..).zip(&window) {
                let at = Point::new(index % w, index / w);
                let wanted =
                    if zoom.seen().contains(at) { packed(second.pixel(zoom.to_frame(at)).0) } else { OPAQUE };
                assert_eq!(shown, wanted, "{at:?} of {w} x {h}");
            }
        }
    }
}
