//! Settles one fragment at a time from either end of the sign, by what its own three columns say.

use std::cmp::Reverse;

use super::Perspective;
use super::solid::{Lamp, Shadow, Solid, WALL_ROWS};

/// A column of the sign, and a row from the bottom.
pub type Spot = [usize; 2];

/// Why a fragment can stand in just one way.
#[derive(Clone, Debug, Default)]
pub struct Deduction {
    /// The columns that no other unsettled fragment reaches, and the rings left in them.
    pub own_columns: Vec<usize>,
    pub own_rings: Vec<Spot>,
    /// Shared squares that need every unsettled fragment which reaches them.
    pub crowded: Vec<Spot>,
    /// Shared squares with no ring left.
    pub clear: Vec<Spot>,
    /// The fragments that it rests on, with their shadows.
    pub settled: Vec<(usize, Shadow)>,
}

impl Deduction {
    /// A crowded square is harder to notice than a clear one.
    pub fn effort(&self) -> f64 {
        1.0 + 0.5 * self.clear.len() as f64 + 3.0 * self.crowded.len() as f64
    }
}

impl Perspective {
    /// Each fragment and its pose in the order that they follow, easiest first, if they all do.
    pub(super) fn deductions(
        &self,
        poses: &[Vec<Solid>],
        lamp: Lamp,
    ) -> Option<Vec<(usize, u8, Deduction)>> {
        let (mut cast, mut steps) = (vec![None; poses.len()], Vec::new());
        while steps.len() < poses.len() {
            let open = (0..poses.len()).filter(|&it| cast[it].is_none());
            let (index, (pose, why)) = open
                .filter_map(|it| Some((it, self.deduce(it, &poses[it], &cast, lamp)?)))
                .min_by(|(_, one), (_, other)| one.1.effort().total_cmp(&other.1.effort()))?;
            cast[index] = Some(poses[index][usize::from(pose)].on_wall(lamp));
            steps.push((index, pose, why));
        }
        Some(steps)
    }

    fn deduce(
        &self,
        index: usize,
        poses: &[Solid],
        cast: &[Option<Shadow>],
        lamp: Lamp,
    ) -> Option<(u8, Deduction)> {
        let first = self.first_column(index);
        let reaches =
            |it, column| (self.first_column(it)..self.first_column(it) + 3).contains(&column);
        let reaching = |column| {
            (0..cast.len()).filter(|&it| cast[it].is_none() && reaches(it, column)).count()
        };
        let (own_columns, shared): (Vec<_>, Vec<_>) =
            (first..first + 3).partition(|&it| reaching(it) == 1);
        if own_columns.is_empty() {
            return None;
        }
        let wall = self.wall(cast.iter().map(|it| it.unwrap_or_default()));
        let left = |[x, y]: Spot| usize::from(self.sign[x][y].saturating_sub(wall[x][y]));
        let obeys = |shadow: Shadow, [x, y]: Spot| shadow.has(x - first, y) == (left([x, y]) > 0);

        let standing = (0..).zip(poses).filter(|it| self.fragments[index].suits_floor(*it.1));
        let mut fits: Vec<(u8, Shadow)> = standing.map(|(at, it)| (at, it.on_wall(lamp))).collect();
        fits.retain(|it| spots(&own_columns).all(|spot| obeys(it.1, spot)));
        let mut why = Deduction {
            own_rings: spots(&own_columns).filter(|&it| left(it) > 0).collect(),
            own_columns,
            ..Deduction::default()
        };
        while fits.len() > 1 {
            let rules_out = |spot| fits.iter().filter(|it| !obeys(it.1, spot)).count();
            let telling = spots(&shared)
                .filter(|&it| [0, reaching(it[0])].contains(&left(it)) && rules_out(it) > 0);
            let spot = telling.min_by_key(|&it| (left(it) > 0, Reverse(rules_out(it))))?;
            fits.retain(|it| obeys(it.1, spot));
            if left(spot) > 0 { &mut why.crowded } else { &mut why.clear }.push(spot);
        }
        let shared = why.crowded.iter().chain(&why.clear).map(|spot| &spot[0]);
        let used = why.own_columns.iter().chain(shared);
        let bears = |&it: &usize| used.clone().any(|&column| reaches(it, column));
        why.settled =
            (0..cast.len()).filter(bears).filter_map(|it| Some((it, cast[it]?))).collect();
        Some((fits.first()?.0, why))
    }
}

/// The squares of some columns, each from the top.
fn spots(columns: &[usize]) -> impl Iterator<Item = Spot> {
    columns.iter().flat_map(|&column| (0..WALL_ROWS.into()).rev().map(move |row| [column, row]))
}
