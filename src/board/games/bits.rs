//! Sets of points that are held as the bits of a number.

/// Returns the indices of the set bits, lowest first.
#[inline]
pub(super) fn members(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then_some(set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(lowest)
    })
}
