//! Copying sprites into a frame, either directly or wrapped around the edges of a world.

use super::rows::{overlay, widen};
use super::{Camera, Color, Frame, Point, Rect, Sprite, fixed};

/// How many columns of an enlarged sprite are drawn at once.
const STRIP_WIDTH: i32 = 96;

impl Frame<'_> {
    /// Draws `sprite` with its corner `at`, each pixel `scale` wide.
    pub fn blit(&mut self, sprite: &Sprite, at: Point, scale: i32) {
        let area = self.visible(Rect::at(at, sprite.size().times(scale)));
        let skipped = area.corner() - at;
        if area.is_empty() || fixed::try_blit(self, area, sprite, skipped, scale) {
            return;
        }
        if scale != 1 {
            return self.blit_enlarged(sprite, at, scale, area);
        }
        for (y, row) in (skipped.y..).zip(self.rows(area)) {
            overlay(row, &sprite.row(y)[skipped.x as usize..]);
        }
    }

    /// Widens each row of the sprite once, and lays it over `scale` rows of the frame.
    fn blit_enlarged(&mut self, sprite: &Sprite, at: Point, scale: i32, mut area: Rect) {
        let mut widened = [Color::CLEAR.0; STRIP_WIDTH as usize];
        while !area.is_empty() {
            let strip = area.cut_left(STRIP_WIDTH.min(area.w));
            let (skipped, widened) = (strip.corner() - at, &mut widened[..strip.w as usize]);
            for (y, row) in (skipped.y..).zip(self.rows(strip)) {
                if y == skipped.y || y % scale == 0 {
                    widen(widened, sprite.row(y / scale), skipped.x as usize, scale as usize);
                }
                overlay(row, widened);
            }
        }
    }

    /// Draws `sprite` at a place in the camera's world. What crosses an edge shows at the opposite one.
    pub fn blit_wrapped(&mut self, camera: &Camera, sprite: &Sprite, world: Point, scale: i32) {
        let mut view = self.clipped(camera.viewport());
        for place in camera.places(Rect::at(world, sprite.size().times(scale))) {
            view.blit(sprite, place.corner(), scale);
        }
    }

    /// Draws `sprite` in the middle of `area`.
    pub(crate) fn blit_centred(&mut self, sprite: &Sprite, area: Rect, scale: i32) {
        self.blit(sprite, area.centred(sprite.size().times(scale)).corner(), scale);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Size;
    use crate::grid::Torus;
    use crate::random::Random;

    const FRAME: Size = Size::new(110, 56);

    fn between(random: &mut Random, low: i32, high: i32) -> i32 {
        low + random.below((high - low + 1) as u32) as i32
    }

    fn noise(random: &mut Random, size: Size, clear_in_four: u32) -> Sprite {
        Sprite::from_fn(size, |_| {
            let alpha = if random.below(4) < clear_in_four { 0 } else { 255 };
            Color([random.below(256) as u8, random.below(256) as u8, 7, alpha])
        })
    }

    /// A random camera, which may be off the frame, scrolled, smaller than its world or several times its size.
    fn camera(random: &mut Random) -> Camera {
        let mut pick = |low, high| between(random, low, high);
        let torus = Torus::new(pick(1, 7) as u16, pick(1, 7) as u16).unwrap();
        let viewport = Rect::new(pick(-8, 20), pick(-8, 20), pick(0, 120), pick(0, 66));
        Camera::new(
            torus,
            [4, 8, 12, 16, 20, 28, 32, 48][pick(0, 7) as usize],
            viewport,
            Point::new(pick(-99, 99), pick(-99, 99)),
        )
    }

    /// The point of the world that shows at `screen`, measured from `offset`.
    fn world_point(camera: &Camera, screen: Point, offset: Point) -> Option<Point> {
        let (point, world) = (screen - camera.viewport().corner() + camera.origin() - offset, camera.world());
        let wrapped = Point::new(point.x.rem_euclid(world.w), point.y.rem_euclid(world.h));
        camera.viewport().contains(screen).then_some(wrapped)
    }

    #[test]
    fn a_wrapped_blit_matches_a_pixel_by_pixel_reference() {
        let mut random = Random::new(1);
        for case in 0..3000 {
            let (camera, scale) = (camera(&mut random), between(&mut random, 1, 3));
            let mut pick = |low, high| between(&mut random, low, high);
            let width = [8, 12, 16, pick(1, 40), pick(1, 40)][pick(0, 4) as usize];
            let size =
                Size::new(width.min(camera.world().w / scale), pick(1, 20).min(camera.world().h / scale));
            let at = Point::new(pick(-200, 200), pick(-200, 200));
            let (sprite, background) = (noise(&mut random, size, 1), noise(&mut random, FRAME, 0));
            let opaque = between(&mut random, -9, 9)..between(&mut random, 0, 40);
            let sprite =
                Sprite::from_fn(
                    size,
                    |at| if opaque.contains(&at.y) { sprite.pixel(at) } else { Color::CLEAR },
                );

            let drawn = Sprite::drawn(FRAME, |frame| {
                frame.blit(&background, Point::default(), 1);
                frame.blit_wrapped(&camera, &sprite, at, scale);
            });
            let reference = Sprite::from_fn(FRAME, |screen| {
                world_point(&camera, screen, at)
                    .filter(|inside| inside.x < size.w * scale && inside.y < size.h * scale)
                    .map(|inside| sprite.pixel(Point::new(inside.x / scale, inside.y / scale)))
                    .filter(|color| !color.is_clear())
                    .unwrap_or(background.pixel(screen))
            });
            assert!(drawn == reference, "case {case}: {size:?} times {scale} at {at:?} in {camera:?}");
        }
    }

    #[test]
    fn a_wide_sprite_is_enlarged_strip_by_strip() {
        let sprite = noise(&mut Random::new(3), Size::new(70, 3), 1);
        for scale in 1..=7 {
            let drawn = Sprite::drawn(sprite.size().times(scale), |frame| {
                frame.blit(&sprite, Point::default(), scale)
            });
            let enlarged = |at: Point| Some(sprite.pixel(Point::new(at.x / scale, at.y / scale)));
            let reference = |at| enlarged(at).filter(|color| !color.is_clear()).unwrap_or(Color::CLEAR);
            assert!(drawn == Sprite::from_fn(drawn.size(), reference), "times {scale}");
        }
    }

    #[test]
    fn a_sprite_on_a_corner_shows_in_all_four() {
        let camera = Camera::new(Torus::new(3, 3).unwrap(), 4, Rect::new(0, 0, 12, 12), Point::default());
        let block = Sprite::from_fn(Size::new(2, 2), |_| Color::RED);
        let drawn =
            Sprite::drawn(Size::new(12, 12), |f| f.blit_wrapped(&camera, &block, Point::new(11, 11), 1));
        let on_corner = |at: Point| at.x % 11 == 0 && at.y % 11 == 0;
        assert!(
            drawn
                == Sprite::from_fn(drawn.size(), |at| if on_corner(at) { Color::RED } else { Color::CLEAR })
        );
    }

    #[test]
    fn tiles_match_a_pixel_by_pixel_reference() {
        let mut random = Random::new(2);
        for case in 0..1500 {
            let camera = camera(&mut random);
            let cell = camera.cell();
            let scale = [1, (cell / 16).max(1), 2, 4][random.below(4) as usize];
            let art = Size::new(cell / scale, cell / scale);
            let tiles: Vec<_> = camera.torus().cells().map(|_| noise(&mut random, art, 0)).collect();
            let tile_of = |cell| &tiles[camera.torus().index(cell)];

            let drawn = Sprite::drawn(FRAME, |frame| frame.tiles(&camera, scale, tile_of));
            let reference = Sprite::from_fn(FRAME, |screen| {
                world_point(&camera, screen, Point::default()).map_or(Color::CLEAR, |Point { x, y }| {
                    let tile = tile_of(camera.torus().wrap(x / cell, y / cell));
                    tile.pixel(Point::new(x % cell / scale, y % cell / scale))
                })
            });
            assert!(drawn == reference, "case {case}: times {scale} in {camera:?}");
        }
    }
}
