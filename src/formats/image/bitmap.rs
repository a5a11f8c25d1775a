//! A decoded picture, and rectangles of it.

use std::ops::Range;

use image::DynamicImage;

pub(crate) type Rgba = [u8; 4];

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Area {
    pub(crate) x: usize,
    pub(crate) y: usize,
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl Area {
    pub(crate) fn whole(width: usize, height: usize) -> Self {
        Self { x: 0, y: 0, width, height }
    }

    pub(crate) fn columns(self) -> Range<usize> {
        self.x..self.x + self.width
    }

    pub(crate) fn rows(self) -> Range<usize> {
        self.y..self.y + self.height
    }

    pub(crate) fn contains(self, other: Self) -> bool {
        let is_within = |outer: Range<usize>, start: usize, length: usize| {
            start >= outer.start && start.saturating_add(length) <= outer.end
        };
        is_within(self.columns(), other.x, other.width) && is_within(self.rows(), other.y, other.height)
    }

    pub(crate) fn pixels(self) -> usize {
        self.width * self.height
    }
}

/// Pixels in row order. It has at least one, and keeps the file's channels so that a grey image stays small.
#[derive(Clone)]
pub(crate) struct Bitmap {
    width: usize,
    height: usize,
    /// From 1 to 4 channels of 8 bits: grey or RGB, followed by alpha if there is any.
    channels: usize,
    samples: Vec<u8>,
}

impl Bitmap {
    pub(in crate::formats) fn transparent(width: usize, height: usize) -> Self {
        Self { width, height, channels: 4, samples: vec![0; width * height * 4] }
    }

    /// The image must have 8 bits in each channel.
    pub(super) fn of(image: DynamicImage) -> Self {
        let (width, height) = (image.width() as usize, image.height() as usize);
        Self { width, height, channels: image.color().channel_count().into(), samples: image.into_bytes() }
    }

    pub(crate) fn area(&self) -> Area {
        Area::whole(self.width, self.height)
    }

    pub(in crate::formats) fn channels(&self) -> usize {
        self.channels
    }

    /// The samples of each row of an area.
    pub(in crate::formats) fn rows(&self, area: Area) -> impl Iterator<Item = &[u8]> {
        area.rows().map(move |y| {
            &self.samples[(y * self.width + area.x) * self.channels..][..area.width * self.channels]
        })
    }

    pub(crate) fn pixel(&self, x: usize, y: usize) -> Rgba {
        match self.samples[(y * self.width + x) * self.channels..][..self.channels] {
            [v] => [v, v, v, 255],
            [v, a] => [v, v, v, a],
            [r, g, b] => [r, g, b, 255],
            [r, g, b, a] => [r, g, b, a],
            _ => unreachable!("a pixel has from 1 to 4 channels"),
        }
    }

    /// The pixels of an area, in row order.
    pub(crate) fn pixels(&self, area: Area) -> impl Iterator<Item = Rgba> {
        area.rows().flat_map(move |y| area.columns().map(move |x| self.pixel(x, y)))
    }

    /// Gives `None` outside the bitmap, which must be one that [`transparent`](Self::transparent) made.
    pub(in crate::formats) fn pixel_mut(&mut self, x: usize, y: usize) -> Option<&mut Rgba> {
        (x < self.width && y < self.height).then(|| &mut self.samples.as_chunks_mut().0[y * self.width + x])
    }
}

/// The colour that a pixel shows on white paper.
pub(crate) fn on_white([r, g, b, alpha]: Rgba) -> [u8; 3] {
    [r, g, b].map(|channel| 255 - (u16::from(255 - channel) * u16::from(alpha) / 255) as u8)
}

/// The brightest channel of a pixel on white paper, which is what a threshold is compared with.
pub(crate) fn brightness(pixel: Rgba) -> u8 {
    let [r, g, b] = on_white(pixel);
    r.max(g).max(b)
}

/// Paints one colour over another at some opacity, as a paint program's normal blend mode does.
pub(crate) fn paint_over(below: &mut Rgba, above: Rgba, opacity: u8) {
    let above_share = u32::from(above[3]) * u32::from(opacity) / 255;
    let below_share = u32::from(below[3]) * (255 - above_share) / 255;
    if above_share > 0 {
        for (under, over) in below.iter_mut().zip(above).take(3) {
            let sum = u32::from(over) * above_share + u32::from(*under) * below_share;
            *under = (sum / (above_share + below_share)) as u8;
        }
        below[3] = (above_share + below_share) as u8;
    }
}
