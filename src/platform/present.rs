//! Getting a frame on to the screen: by the GPU through pixels, or else by softbuffer.

use std::num::NonZeroU32;
use std::sync::Arc;

use pixels::wgpu::DeviceType;
use pixels::{Pixels, SurfaceTexture};
use winit::window::Window;

use super::WindowError;
use crate::gfx::{Frame, Zoom};

pub(super) enum Presenter {
    Gpu { pixels: Box<Pixels<'static>>, zoom: Zoom },
    Software(Software),
}

impl Presenter {
    pub(super) fn new(window: &Arc<Window>, zoom: Zoom) -> Result<Self, WindowError> {
        match std::env::var("GLOTONA_PRESENTER").unwrap_or_default().as_str() {
            "softbuffer" => Software::new(window).map(Self::Software),
            "pixels" => Self::gpu(window, zoom, true).ok_or_else(|| {
                let remedy = "Install a Vulkan or OpenGL driver, or unset the variable.";
                WindowError::Other(format!(
                    "GLOTONA_PRESENTER is pixels, but no graphics adapter works\n  {remedy}"
                ))
            }),
            "" => match may_have_gpu().then(|| Self::gpu(window, zoom, false)).flatten() {
                Some(gpu) => Ok(gpu),
                None => Software::new(window).map(Self::Software),
            },
            other => Err(WindowError::Other(format!(
                "GLOTONA_PRESENTER is {other:?}\n  Set it to pixels or softbuffer, or unset it."
            ))),
        }
    }

    /// An adapter that is only a CPU takes ten times as long as softbuffer does.
    fn gpu(window: &Arc<Window>, zoom: Zoom, even_a_cpu: bool) -> Option<Self> {
        let surface =
            SurfaceTexture::new(zoom.window.w.max(1) as u32, zoom.window.h.max(1) as u32, window.clone());
        let pixels = Pixels::new(zoom.frame.w as u32, zoom.frame.h as u32, surface).ok()?;
        let is_cpu = pixels.adapter().get_info().device_type == DeviceType::Cpu;
        (even_a_cpu || !is_cpu).then(|| Self::Gpu { pixels: Box::new(pixels), zoom })
    }

    pub(super) fn show(
        &mut self,
        window: &Arc<Window>,
        zoom: Zoom,
        draw: impl FnOnce(Frame),
    ) -> Result<(), WindowError> {
        match self {
            Self::Software(software) => software.show(window, zoom, draw).map_err(cannot_draw),
            Self::Gpu { pixels, zoom: sized_for } => {
                if std::mem::replace(sized_for, zoom) != zoom && resize(pixels, zoom).is_err() {
                    // The window has outgrown the largest texture.
                    *self = Self::Software(Software::new(window)?);
                    return self.show(window, zoom, draw);
                }
                draw(Frame::new(pixels.frame_mut(), zoom.frame));
                window.pre_present_notify();
                // A frame is lost when the window changes size under it; the resize brings another.
                let _ = pixels.render();
                Ok(())
            }
        }
    }
}

/// Looking for an adapter loads Mesa's software drivers, which costs time and some 70 MB for nothing.
fn may_have_gpu() -> bool {
    let devices = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg", "/dev/mali0"];
    !cfg!(target_os = "linux") || devices.iter().any(|device| std::path::Path::new(device).exists())
}

fn resize(pixels: &mut Pixels, zoom: Zoom) -> Result<(), pixels::TextureError> {
    pixels.resize_buffer(zoom.frame.w as u32, zoom.frame.h as u32)?;
    pixels.resize_surface(zoom.window.w as u32, zoom.window.h as u32)
}

fn cannot_draw(error: softbuffer::SoftBufferError) -> WindowError {
    WindowError::Other(format!("cannot draw in the window: {error}\n  Try GLOTONA_PRESENTER=pixels."))
}

pub(super) struct Software {
    surface: softbuffer::Surface<Arc<Window>, Arc<Window>>,
    frame: Vec<u8>,
    /// The last frame and its zoom, so that only rows that changed are enlarged again.
    shown: (Vec<u8>, Option<Zoom>),
}

impl Software {
    fn new(window: &Arc<Window>) -> Result<Self, WindowError> {
        let context = softbuffer::Context::new(window.clone()).map_err(cannot_draw)?;
        let surface = softbuffer::Surface::new(&context, window.clone()).map_err(cannot_draw)?;
        Ok(Self { surface, frame: Vec::new(), shown: (Vec::new(), None) })
    }

    fn show(
        &mut self,
        window: &Window,
        zoom: Zoom,
        draw: impl FnOnce(Frame),
    ) -> Result<(), softbuffer::SoftBufferError> {
        let side = |pixels: i32| NonZeroU32::new(pixels as u32).unwrap_or(NonZeroU32::MIN);
        self.frame.resize(zoom.frame.area() * 4, 0);
        draw(Frame::new(&mut self.frame, zoom.frame));
        self.surface.resize(side(zoom.window.w), side(zoom.window.h))?;
        let mut buffer = self.surface.buffer_mut()?;
        let holds_last_frame = buffer.age() == 1 && self.shown.1 == Some(zoom);
        enlarge(&self.frame, holds_last_frame.then_some(&self.shown.0), zoom, &mut buffer);
        std::mem::swap(&mut self.frame, &mut self.shown.0);
        self.shown.1 = Some(zoom);
        window.pre_present_notify();
        buffer.present()
    }
}

/// Writes an RGBA frame into a window's 0RGB pixels, but for rows that are as in `held`.
fn enlarge(frame: &[u8], held: Option<&[u8]>, zoom: Zoom, window: &mut [u32]) {
    let (seen, scale, row_bytes) = (zoom.seen(), zoom.scale as usize, zoom.frame.w as usize * 4);
    if held.is_none() {
        window.fill(0);
    }
    // Only a frame that isn't enlarged can overhang.
    let (skipped, width) = (seen.corner() - zoom.picture().corner(), zoom.window.w as usize);
    for (y, top) in (skipped.y as usize..).zip((seen.y..seen.bottom()).step_by(scale)) {
        let bytes = y * row_bytes..(y + 1) * row_bytes;
        if held.is_some_and(|held| held[bytes.clone()] == frame[bytes.clone()]) {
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

fn widen<const SCALE: usize>(source: &[[u8; 4]], line: &mut [u32]) {
    let (runs, rest) = line.as_chunks_mut();
    runs.iter_mut().zip(source).for_each(|(run, &pixel)| *run = [packed(pixel); SCALE]);
    rest.fill(source.get(runs.len()).map_or(0, |&pixel| packed(pixel)));
}

fn packed(rgba: [u8; 4]) -> u32 {
    u32::from_be_bytes(rgba) >> 8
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
                    if zoom.seen().contains(at) { packed(second.pixel(zoom.to_frame(at)).0) } else { 0 };
                assert_eq!(shown, wanted, "{at:?} of {w} x {h}");
            }
        }
    }
}
