//! The order in which the arms can be set, and what shows how far each must turn.

use puzzlewright_solver::ones;

use super::{MAX_RINGS, RotationLock};

/// Something about the rings that only one of the arms still to be set can change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clue {
    /// Where this ring stands.
    Alone(u8),
    /// How far apart two rings are, which the other arms turn alike.
    Alike(u8, u8),
    /// Whether two rings mirror each other, which the other arms turn opposite ways.
    Opposite(u8, u8),
}

impl Clue {
    /// The rings that it is about.
    pub fn rings(self) -> Vec<u8> {
        match self {
            Self::Alone(ring) => vec![ring],
            Self::Alike(one, other) | Self::Opposite(one, other) => vec![one, other],
        }
    }
}

impl RotationLock {
    /// By ring and then arm: how far the ring goes when the arm is turned a notch clockwise.
    pub(super) fn gearing(&self) -> [[i32; MAX_RINGS]; MAX_RINGS] {
        let mut gearing = [[0; MAX_RINGS]; MAX_RINGS];
        for arm in self.rings() {
            for (ring, ratio) in self.moved_by(arm) {
                gearing[usize::from(ring)][usize::from(arm)] += ratio;
            }
        }
        gearing
    }

    /// Each arm in turn with its plainest clue, for as long as there is one.
    pub(super) fn clues(&self) -> Vec<(u8, Clue)> {
        let gearing = self.gearing();
        let pairs = self.rings().flat_map(|other| (0..other).map(move |one| (one, other)));
        let all = (self.rings().map(Clue::Alone))
            .chain(pairs.clone().map(|(one, other)| Clue::Alike(one, other)))
            .chain(pairs.map(|(one, other)| Clue::Opposite(one, other)));
        let change = |clue, arm: usize| {
            let of = |ring: u8| gearing[usize::from(ring)][arm];
            match clue {
                Clue::Alone(ring) => of(ring),
                Clue::Alike(one, other) => of(one) - of(other),
                Clue::Opposite(one, other) => of(one) + of(other),
            }
        };

        let mut unset = (1_u32 << self.marks.len()) - 1;
        let next = || {
            let (arm, clue) = all.clone().find_map(|clue| {
                let mut arms = ones(unset).filter(|&arm| change(clue, arm) != 0);
                // An arm that changes it by two notches at a time may have two settings that fit.
                let arm = arms.next().filter(|&arm| change(clue, arm).abs() == 1)?;
                arms.next().is_none().then_some((arm, clue))
            })?;
            unset ^= 1 << arm;
            Some((arm as u8, clue))
        };
        std::iter::from_fn(next).collect()
    }
}
