//! Short ways to write the rows of a [`Ladder`].

use super::{Ladder, StepBand};

impl Ladder {
    /// Step bands for a template whose every tier takes just so many steps.
    pub const fn exactly(steps: [u32; 10]) -> [StepBand; 10] {
        Self::bands(steps, steps)
    }

    /// The [techniques](Self::techniques), from the tier at which each takes over, lowest first.
    ///
    /// ```
    /// use puzzlewright_kit::template::Ladder;
    ///
    /// let techniques = Ladder::introduce([(1, "counting"), (3, "supposing")]).unwrap();
    /// assert_eq!(techniques[..4], ["counting", "counting", "supposing", "supposing"]);
    /// ```
    pub const fn introduce<const N: usize>(
        firsts: [(usize, &'static str); N],
    ) -> Option<[&'static str; 10]> {
        let (mut techniques, mut index, mut nth) = ([""; 10], 0, 0);
        while index < 10 && nth < N {
            if nth + 1 < N && firsts[nth + 1].0 <= index + 1 {
                nth += 1;
            }
            techniques[index] = firsts[nth].1;
            index += 1;
        }
        Some(techniques)
    }
}
