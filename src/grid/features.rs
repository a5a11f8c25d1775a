//! What a cell can be besides plain floor and plain wall.

use std::collections::BTreeSet;

use super::{Cell, Heading};

/// What stands in a cell that is not plain floor, if it is not the theme's usual wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Feature {
    /// One of the two warps with this number, from 1 to 9. A head that steps onto it comes out beyond the other.
    Warp(u8),
    /// A head on it goes this way, and a head that enters it the opposite way crashes.
    Current(Heading),
    /// It is shut while the egg with this number, from 1 to 9, lies on the field.
    Gate(u8),
    /// An obstacle that looks like plants.
    Plants,
    /// An obstacle that looks like water.
    Water,
    /// An obstacle that looks like wood.
    Wood,
}

impl Feature {
    /// The highest number of a warp or a gate.
    pub(crate) const MAX_NUMBER: u8 = 9;

    /// The letter that the game shows on a warp, so that it is not taken for an egg.
    pub(crate) const fn warp_letter(number: u8) -> char {
        (b'A' + number - 1) as char
    }

    /// Whether it is an ordinary obstacle in all but its look.
    pub(crate) const fn is_scenery(self) -> bool {
        matches!(self, Self::Plants | Self::Water | Self::Wood)
    }
}

/// The features of a level, by cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Features {
    /// Each row ends at its last feature, and the rows end at the last that has one. So a level without
    /// features pays nothing for them, and equal sets of features are equal values.
    rows: Vec<Vec<Option<Feature>>>,
    /// Each warp's number and cell.
    warps: BTreeSet<(u8, Cell)>,
    /// How many of them are not scenery.
    in_play: usize,
    /// How many gates have each number.
    gates: [u32; Feature::MAX_NUMBER as usize + 1],
}

impl Features {
    pub(crate) const fn new() -> Self {
        Self { rows: Vec::new(), warps: BTreeSet::new(), in_play: 0, gates: [0; _] }
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    #[inline]
    pub(crate) fn get(&self, cell: Cell) -> Option<Feature> {
        *self.rows.get(usize::from(cell.y()))?.get(usize::from(cell.x()))?
    }

    pub(crate) fn set(&mut self, cell: Cell, feature: Option<Feature>) {
        let old = self.get(cell);
        if old == feature {
            return;
        }
        let (x, y) = (usize::from(cell.x()), usize::from(cell.y()));
        self.rows.resize(self.rows.len().max(y + 1), Vec::new());
        let row = &mut self.rows[y];
        row.resize(row.len().max(x + 1), None);
        row[x] = feature;
        while row.pop_if(|last| last.is_none()).is_some() {}
        while self.rows.pop_if(|last| last.is_empty()).is_some() {}

        if let Some(Feature::Warp(number)) = old {
            self.warps.remove(&(number, cell));
        }
        if let Some(Feature::Warp(number)) = feature {
            self.warps.insert((number, cell));
        }
        for (feature, change) in [(old, -1), (feature, 1)] {
            if let Some(Feature::Gate(number)) = feature
                && let Some(gates) = self.gates.get_mut(usize::from(number))
            {
                *gates = gates.wrapping_add_signed(change);
            }
        }
        let count = |feature: Option<Feature>| usize::from(feature.is_some_and(|it| !it.is_scenery()));
        self.in_play = self.in_play + count(feature) - count(old);
    }

    /// Every feature, in row order.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Cell, Feature)> + '_ {
        self.rows.iter().enumerate().flat_map(|(y, row)| {
            let cells = row.iter().enumerate();
            cells.filter_map(move |(x, feature)| Some((Cell::new(x as u16, y as u16), (*feature)?)))
        })
    }

    /// Each cell in which `other` differs, with what it has there, in row order.
    pub(crate) fn changes_to<'a>(
        &'a self,
        other: &'a Self,
    ) -> impl Iterator<Item = (Cell, Option<Feature>)> + 'a {
        let rows =
            (0..self.rows.len().max(other.rows.len())).filter(|&y| self.rows.get(y) != other.rows.get(y));
        let cells = rows.flat_map(move |y| {
            let [ours, theirs] = [self, other].map(|features| features.rows.get(y).map_or(0, Vec::len));
            (0..ours.max(theirs)).map(move |x| Cell::new(x as u16, y as u16))
        });
        cells.map(|cell| (cell, other.get(cell))).filter(|&(cell, feature)| self.get(cell) != feature)
    }

    /// Roughly how much memory a copy takes.
    pub(crate) fn bytes(&self) -> usize {
        self.rows.iter().map(|row| size_of_val(row) + size_of_val(&row[..])).sum()
    }

    /// Whether there is a warp, a current or a gate.
    #[inline]
    pub(super) fn affect_play(&self) -> bool {
        self.in_play > 0
    }

    /// Whether the egg with this number has a gate.
    pub(crate) fn has_gate(&self, number: u8) -> bool {
        self.gates.get(usize::from(number)).is_some_and(|&gates| gates > 0)
    }

    /// The cell of every warp.
    pub(super) fn warps(&self) -> impl Iterator<Item = Cell> + '_ {
        self.warps.iter().map(|&(_, cell)| cell)
    }

    /// The cells of the warps with this number, in row order. A valid level has two or none.
    pub(crate) fn warps_numbered(&self, number: u8) -> impl Iterator<Item = Cell> + '_ {
        let cells = (number, Cell::new(0, 0))..=(number, Cell::new(u16::MAX, u16::MAX));
        self.warps.range(cells).map(|&(_, cell)| cell)
    }
}

impl FromIterator<(Cell, Feature)> for Features {
    fn from_iter<I: IntoIterator<Item = (Cell, Feature)>>(features: I) -> Self {
        let mut all = Self::new();
        features.into_iter().for_each(|(cell, feature)| all.set(cell, Some(feature)));
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn painting_and_erasing_leaves_no_trace() {
        let mut features = Features::new();
        features.set(Cell::new(1, 1), Some(Feature::Wood));
        let before = features.clone();
        for feature in [Some(Feature::Warp(2)), Some(Feature::Gate(1)), None] {
            features.set(Cell::new(7, 9), feature);
            assert_eq!((features.get(Cell::new(7, 9)), features.affect_play()), (feature, feature.is_some()));
        }
        assert_eq!(features, before);
    }
}
