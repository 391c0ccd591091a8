//! Physics with a few discrete dials: run the simulator at every setting, and find what wins.

use std::collections::BTreeSet;

use crate::{Fuel, Verdict, search};

/// The position of each dial, counted from 0.
pub type Setting<const DIALS: usize> = [u8; DIALS];

/// A connected range of winning settings, in order. Diagonal neighbours connect.
pub type Window<const DIALS: usize> = Vec<Setting<DIALS>>;

/// Every setting of dials that have these numbers of positions, with the last dial fastest.
pub fn settings<const DIALS: usize>(
    positions: [u8; DIALS],
) -> impl Iterator<Item = Setting<DIALS>> + Clone {
    let first = (!positions.contains(&0)).then_some([0; DIALS]);
    std::iter::successors(first, move |setting| {
        let dial = (0..DIALS).rfind(|&dial| setting[dial] + 1 < positions[dial])?;
        let mut next = *setting;
        next[dial] += 1;
        next[dial + 1..].fill(0);
        Some(next)
    })
}

/// Proves how many windows of settings win. Each run of the simulator costs `fuel_per_run`.
///
/// ```
/// use puzzlewright_solver::{Fuel, Verdict, sweep};
///
/// let reaches = |[angle, power]: [u8; 2]| angle + power == 1;
/// let windows = sweep::windows([4, 4], reaches, 1, &mut Fuel::new(100));
/// assert_eq!(windows, Verdict::Unique(vec![[0, 1], [1, 0]]));
/// ```
pub fn windows<const DIALS: usize>(
    positions: [u8; DIALS],
    mut wins: impl FnMut(Setting<DIALS>) -> bool,
    fuel_per_run: u64,
    fuel: &mut Fuel,
) -> Verdict<Window<DIALS>> {
    let cost = positions.iter().fold(fuel_per_run, |cost, &n| cost.saturating_mul(n.into()));
    if fuel.burn(cost).is_err() {
        return Verdict::Unknown;
    }
    let mut winners: BTreeSet<_> = settings(positions).filter(|&setting| wins(setting)).collect();
    std::iter::from_fn(|| take_window(&mut winners)).collect()
}

/// Removes the first winner and all that connect to it.
fn take_window<const DIALS: usize>(
    winners: &mut BTreeSet<Setting<DIALS>>,
) -> Option<Window<DIALS>> {
    let mut window = search::flood([winners.pop_first()?], |centre, window| {
        let around = settings([3; DIALS]).map(|offset| {
            std::array::from_fn(|dial| centre[dial].wrapping_add(offset[dial]).wrapping_sub(1))
        });
        window.extend(around.filter(|neighbour| winners.remove(neighbour)));
    });
    window.sort_unstable();
    Some(window)
}
