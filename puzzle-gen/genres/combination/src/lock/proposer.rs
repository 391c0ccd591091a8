//! Chains the dials together, each to the one before, through a different exhibit.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::Fuel;
use tinyvec::ArrayVec;

use super::fragment::{Fragment, Telling};
use super::{DIALS, Exhibit, HIDDEN, LINKS, Lock, NARROWING, STUCK};

/// The settings of the `links` knob.
const CHAINED: i32 = 1;
const BACKWARD: i32 = 2;
const RING: i32 = 3;
const DRAWS: usize = 60;

impl Proposer for Lock {
    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let (order, level) = (rng.shuffled(0..params.get(&DIALS) as u8), params.get(&LINKS));
        // Most exhibits have six places, so a digit that leads on to another is seldom higher.
        let (mut digits, lows) = (vec![0; order.len()], rng.shuffled(1..=6));
        let (last, chain) = order.split_last()?;
        chain.iter().zip(lows).for_each(|(&dial, digit)| digits[usize::from(dial)] = digit);
        digits[usize::from(*last)] = rng.pick((1..=9).filter(|it| !digits.contains(it)))?;
        let stuck = &order[..params.count(&STUCK)];
        let on_show = Exhibit::ALL.into_iter().take(if level < CHAINED { 4 } else { usize::MAX });
        let (mut exhibits, mut fragments) =
            (rng.shuffled(on_show), ArrayVec::<[Fragment; 14]>::new());

        for (at, &dial) in order.iter().enumerate().skip(stuck.len()) {
            let [to, from] = match at.checked_sub(1).map(|before| order[before]) {
                None if level == RING => [dial, order[1 + rng.below(2)]],
                Some(before) if level >= BACKWARD && at > 2 && rng.chance(50) => [before, dial],
                Some(before) if level >= CHAINED => [dial, before],
                _ => [dial, dial],
            };
            let digit = |dial: u8| digits[usize::from(dial)];
            let is_sum = to != from && rng.chance(params.get(&NARROWING));
            let mut tries = (0..exhibits.len()).filter(|_| !is_sum).flat_map(|it| [it; DRAWS]);
            let found = tries.find_map(|at| {
                let (pieces, number) = (
                    exhibits[at].arrange(rng),
                    if to == from { rng.range(1..=6) as u8 } else { digit(from) },
                );
                (exhibits[at].read(&pieces, number) == Some(digit(to)))
                    .then_some((at, pieces, number))
            });
            let (telling, number) = match found {
                Some((at, pieces, number)) => (
                    Telling::Exhibit(exhibits.remove(at), pieces),
                    if to == from { number } else { 0 },
                ),
                None => is_sum.then_some((Telling::Sum, digit(to) + digit(from)))?,
            };
            fragments.push(Fragment { prop: 0, telling, dials: [to, from, from], number });
        }
        fragments.iter_mut().zip(params.flavour().props(rng)).for_each(|(it, prop)| it.prop = prop);
        Some(Lock {
            dials: (0..)
                .zip(digits)
                .map(|(dial, digit)| stuck.contains(&dial).then_some(digit))
                .collect(),
            hidden: params.count(&HIDDEN).min(fragments.len()) as u8,
            fragments,
            signs: std::array::from_fn(|digit| digit as u8),
        })
    }
}
