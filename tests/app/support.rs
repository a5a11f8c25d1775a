//! Levels to play, and checks on frames.

use std::fs;
use std::path::{Path, PathBuf};

use glotona::internal::{Color, Harness, Point, Rect};
use image::RgbaImage;
use tempfile::TempDir;

/// A user's folders, and a folder of their files.
pub(crate) struct Sandbox(TempDir);

impl Sandbox {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn home(&self) -> PathBuf {
        self.0.path().join("home")
    }

    /// Makes the folder that the file is in.
    pub(crate) fn path(&self, name: &str) -> PathBuf {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        path
    }

    /// Draws rows of `#` and `.` as a PNG, with these settings beside it.
    pub(crate) fn level(&self, name: &str, rows: &[&str], settings: &str) -> PathBuf {
        let path = self.path(name);
        let shade = |x: u32, y: u32| {
            image::Luma([if rows[y as usize].as_bytes()[x as usize] == b'#' { 0u8 } else { 255 }])
        };
        image::GrayImage::from_fn(rows[0].len() as u32, rows.len() as u32, shade).save(&path).unwrap();
        fs::write(path.with_extension("toml"), settings).unwrap();
        path
    }

    pub(crate) fn title(&self) -> Harness {
        Harness::new(&self.home())
    }

    pub(crate) fn play(&self, source: &Path) -> Harness {
        Harness::playing(&self.home(), source, 1)
    }
}

pub(crate) fn screenshot(game: &mut Harness) -> RgbaImage {
    let size = game.size();
    RgbaImage::from_raw(size.w as u32, size.h as u32, game.frame().to_vec()).unwrap()
}

/// Compares the frame with `tests/golden/frames/NAME.png`, or with `GLOTONA_BLESS=1` replaces that.
/// Its text must be legible too.
#[track_caller]
pub(crate) fn assert_golden(game: &mut Harness, name: &str) {
    let (frame, file) = (screenshot(game), format!("{name}.png"));
    let golden = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden/frames").join(&file);
    if image::open(&golden).ok().map(|golden| golden.into_rgba8()).as_ref() != Some(&frame) {
        let is_blessing = std::env::var_os("GLOTONA_BLESS").is_some();
        let actual =
            if is_blessing { golden.clone() } else { Path::new(env!("CARGO_TARGET_TMPDIR")).join(&file) };
        save_small(&frame, &actual);
        assert!(
            is_blessing,
            "{} is not {}; if it is right, run with GLOTONA_BLESS=1",
            actual.display(),
            golden.display()
        );
    }
    assert_legible(game);
}

fn save_small(frame: &RgbaImage, path: &Path) {
    use image::codecs::png::{CompressionType, FilterType, PngEncoder};
    let encoder = PngEncoder::new_with_quality(
        fs::File::create(path).unwrap(),
        CompressionType::Best,
        FilterType::NoFilter,
    );
    frame.write_with_encoder(encoder).unwrap();
}

/// All text lies within the frame, with a contrast of 4.5:1 or more, and no pixel is left undrawn.
#[track_caller]
pub(crate) fn assert_legible(game: &mut Harness) {
    let bounds = Rect::at(Point::default(), game.size());
    for caption in game.captions().iter().filter(|caption| !caption.text.is_empty()) {
        let (ink, paper, area) =
            (luminance(caption.ink) + 0.05, luminance(caption.paper) + 0.05, caption.area);
        assert!(ink.max(paper) / ink.min(paper) >= 4.5, "too faint: {caption:?}");
        let last = Point::new(area.x + area.w.max(1) - 1, area.y + area.h - 1);
        assert!(bounds.contains(area.corner()) && bounds.contains(last), "off the frame: {caption:?}");
    }
    assert!(game.frame().chunks(4).all(|pixel| pixel[3] == 255));
}

/// As WCAG defines it.
pub(crate) fn luminance(Color([red, green, blue, _]): Color) -> f64 {
    let linear = |channel: u8| match f64::from(channel) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    };
    0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
}
