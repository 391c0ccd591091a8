//! Writes fragments about whichever dials are in doubt, then throws away those not needed.

use puzzlewright_kit::Rng;
use puzzlewright_kit::frames::fill_in::Tabled;
use puzzlewright_kit::template::{Params, Proposer, carve};
use puzzlewright_solver::Fuel;
use tinyvec::ArrayVec;

use super::fragment::{Fragment, Telling};
use super::{DIALS, HIDDEN, Lock, NARROWING, STUCK};

impl Proposer for Lock {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let digits: Vec<u8> = (0..params.count(&DIALS)).map(|_| rng.below(10) as u8).collect();
        let stuck = &rng.shuffled(0..digits.len())[..params.count(&STUCK)];
        let dials =
            (0..digits.len()).map(|dial| stuck.contains(&dial).then_some(digits[dial])).collect();
        let signs = rng.shuffled(0..10).try_into().ok()?;
        let mut lock = Lock { dials, fragments: ArrayVec::new(), hidden: 0, signs };

        while let Some(dial) = rng.pick(lock.undecided(fuel)?) {
            let tellings: &[Telling] = if rng.chance(params.get(&NARROWING)) {
                &Telling::NARROWING
            } else {
                &Telling::DIRECT
            };
            let others = rng.shuffled((0..digits.len()).filter(|&other| other != dial));
            let (telling, mut dials) =
                (*rng.pick(tellings)?, [dial, others[0], others[1]].map(|it| it as u8));
            dials[..telling.dials()].sort_unstable();
            let fragment = Fragment { prop: lock.fragments.len() as u8, telling, dials, number: 0 };
            if lock
                .fragments
                .try_push(Fragment { number: fragment.measure(&digits), ..fragment })
                .is_some()
            {
                return None;
            }
        }
        let all = lock.fragments;
        let discard = |lock: &mut Lock, fragment| lock.fragments.retain(|it| *it != fragment);
        carve::remove_while(&mut lock, all, usize::MAX, discard, |lock| {
            lock.undecided(fuel).is_some_and(|it| it.is_empty())
        });
        for (fragment, prop) in lock.fragments.iter_mut().zip(params.flavour().props(rng)) {
            fragment.prop = prop;
        }
        rng.shuffle(&mut lock.fragments);
        lock.hidden = params.count(&HIDDEN).min(lock.fragments.len()) as u8;
        Some(lock)
    }
}
