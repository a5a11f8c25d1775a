//! How good a bite was, which decides how it looks and sounds.

use crate::gfx::Color;

/// How the number that a bite pays compares with the others in its batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Grade {
    Low,
    Middle,
    High,
    Top,
}

impl Grade {
    const ALL: [Self; 4] = [Self::Low, Self::Middle, Self::High, Self::Top];

    /// Only a bite that pays the `highest` number of a batch has the top grade. The others share the rest evenly.
    pub(crate) fn of_points(points: u64, highest: u8) -> Self {
        let (value, highest) = (points / 100, u64::from(highest));
        if value >= highest {
            return Self::Top;
        }
        Self::ALL[(value.saturating_sub(1) * 3 / (highest - 1).max(1)) as usize]
    }

    pub(crate) fn color(self) -> Color {
        [Color::CLOUD, Color::ICE, Color::CREAM, Color::GOLD][self as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::Grade::{High, Low, Middle, Top};
    use super::*;

    #[test]
    fn grades_rise_with_the_points_and_only_the_most_are_top() {
        let grades = |highest: u8| {
            (1..=highest).map(|value| Grade::of_points(100 * u64::from(value), highest)).collect::<Vec<_>>()
        };
        assert_eq!(grades(2), [Low, Top]);
        assert_eq!(grades(4), [Low, Middle, High, Top]);
        for highest in 1..=99 {
            assert!(grades(highest).is_sorted());
            assert_eq!(grades(highest).iter().filter(|&&grade| grade == Top).count(), 1);
        }
    }
}
