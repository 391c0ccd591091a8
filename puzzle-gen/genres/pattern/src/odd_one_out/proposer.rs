//! Builds the crowd from its last round back. Each newcomer keeps the odd one company, and is odd in
//! another way itself.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::Fuel;

use super::{FEATURES, OddOneOut, ROUNDS, STAYERS};
use crate::figures::{Feature, Figure};

const TRIES: usize = 12;

impl Proposer for OddOneOut {
    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let features = &Feature::ALL[..params.count(&FEATURES)];
        let mut unused: Vec<Vec<u8>> =
            features.iter().map(|it| rng.shuffled(it.distinct_values())).collect();
        let mut crowd = vec![Figure::default(); params.count(&STAYERS)];
        // Those who stay come in pairs too, where there are values to spare, or they would stand out.
        let needed = params.count(&ROUNDS) + 2 * features.len();
        let mut spare = unused.iter().map(Vec::len).sum::<usize>().saturating_sub(needed + 1);
        for feature in rng.shuffled(0..features.len()) {
            let kinds = if crowd.len() >= 6 && spare > 0 { 3 } else { 2 };
            spare -= kinds - 2;
            let values: Vec<u8> = unused[feature].drain(..kinds).collect();
            let dealt = rng.shuffled((0..crowd.len()).map(|at| values[at % kinds]));
            crowd.iter_mut().zip(dealt).for_each(|(figure, value)| figure[feature] = value);
        }

        let mut lonely: Option<(usize, u8)> = None;
        for _ in 0..params.count(&ROUNDS) {
            // A feature is chosen as often as it has values left, so that none runs out early.
            let spare = (0..features.len()).flat_map(|it| unused[it].iter().map(move |_| it));
            let feature = rng.pick(spare.filter(|&it| lonely.is_none_or(|last| last.0 != it)))?;
            let value = unused[feature].pop()?;
            let mut newcomers = (0..TRIES).map(|_| {
                let mut figure: Figure =
                    std::array::from_fn(|it| crowd[rng.below(crowd.len())][it]);
                lonely
                    .into_iter()
                    .chain([(feature, value)])
                    .for_each(|(it, value)| figure[it] = value);
                figure
            });
            let newcomer = newcomers.find(|figure| !crowd.contains(figure))?;
            crowd.push(newcomer);
            lonely = Some((feature, value));
        }
        rng.shuffle(&mut crowd);
        Some(OddOneOut {
            groups: vec![crowd],
            rounds: params.get(&ROUNDS) as u8,
            is_counted: false,
        })
    }
}
