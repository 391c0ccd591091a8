//! Integers as small sets.

/// The positions of the set bits, lowest first.
///
/// ```
/// assert!(puzzlewright_solver::ones(0b1010_u8).eq([1, 3]));
/// ```
#[inline]
pub fn ones(set: impl Into<u128>) -> impl Iterator<Item = usize> + Clone {
    let mut rest: u128 = set.into();
    std::iter::from_fn(move || {
        let position = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
        rest &= rest - 1;
        Some(position)
    })
}
