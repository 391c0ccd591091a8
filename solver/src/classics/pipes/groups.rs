//! Which tiles are joined to which.

/// Disjoint sets of tiles.
///
/// ```
/// let mut groups = puzzlewright_solver::pipes::Groups::new(3);
/// assert!(groups.join(0, 1) && groups.join(1, 2));
/// assert!(!groups.join(2, 0), "that would close a loop");
/// ```
#[derive(Clone, Debug)]
pub struct Groups(Vec<usize>);

impl Groups {
    /// Each of `count` tiles by itself.
    pub fn new(count: usize) -> Self {
        Self((0..count).collect())
    }

    /// The tile that stands for the group of `tile`.
    #[inline]
    pub fn leader(&mut self, mut tile: usize) -> usize {
        while self.0[tile] != tile {
            self.0[tile] = self.0[self.0[tile]];
            tile = self.0[tile];
        }
        tile
    }

    /// Merges two tiles' groups, and says whether they were apart.
    #[inline]
    pub fn join(&mut self, one: usize, other: usize) -> bool {
        let (one, other) = (self.leader(one), self.leader(other));
        self.0[one.max(other)] = one.min(other);
        one != other
    }
}
