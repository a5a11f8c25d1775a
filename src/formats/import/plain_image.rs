//! What must be saved beside a picture for it to be read back unchanged.

use super::settings::ImportSettings;
use super::{canvas, crop, enlarged, map};
use crate::formats::legend::Paint;
use crate::grid::{Cell, Mask};

/// The settings that a PNG of these obstacles and paints must state to read as it is, with no warning of misreading.
pub(in crate::formats) fn settings_for_plain_image(
    obstacles: &Mask,
    paints: impl Iterator<Item = (Cell, Paint)>,
    folder: &ImportSettings,
) -> ImportSettings {
    let neutral = ImportSettings::NEUTRAL;
    fn overriding<T: PartialEq>(inherited: &Option<T>, neutral: Option<T>) -> Option<T> {
        neutral.filter(|neutral| inherited.as_ref().is_some_and(|inherited| inherited != neutral))
    }
    let canvas = canvas::Canvas::of(obstacles, paints);
    let is_painting = canvas.has(canvas::PAINT);
    let drawn = crop::without_margin(canvas.area(), |x, y| canvas.at(x, y), |a, b| a == b);
    let is_in_corner = drawn.is_some_and(|drawn| map::lies_in_corner(drawn, canvas.area()));
    let looks_enlarged = folder.scale.is_none() && enlarged::looks_enlarged(&canvas);
    let looks_inverted = folder.invert.is_none() && !is_painting && map::looks_inverted(obstacles);
    ImportSettings {
        crop: overriding(&folder.crop, neutral.crop).or(neutral.crop.filter(|_| is_in_corner)),
        sheet: overriding(&folder.sheet, neutral.sheet),
        frames: None,
        walls: overriding(&folder.walls, neutral.walls),
        // Black and white are on either side of every threshold, but any other switches the legend off.
        threshold: overriding(&folder.threshold, neutral.threshold).filter(|_| is_painting),
        scale: overriding(&folder.scale, neutral.scale).or(neutral.scale.filter(|_| looks_enlarged)),
        fit: overriding(&folder.fit, neutral.fit),
        invert: overriding(&folder.invert, neutral.invert).or(neutral.invert.filter(|_| looks_inverted)),
        open_pockets: overriding(&folder.open_pockets, neutral.open_pockets),
        fill_pockets: overriding(&folder.fill_pockets, neutral.fill_pockets),
        open_dead_ends: overriding(&folder.open_dead_ends, neutral.open_dead_ends),
        fill_dead_ends: overriding(&folder.fill_dead_ends, neutral.fill_dead_ends),
        legend: neutral.legend,
    }
}
