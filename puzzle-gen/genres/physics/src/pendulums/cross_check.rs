//! Tries every swing of every bob, as lists of rows and columns.

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount, brute_force};

use super::belfry::Swing;
use super::{Action, Belfry, Pendulums};

impl Pendulums {
    fn belfry(&self) -> &Belfry {
        let Self::Belfry(belfry) = self else { panic!("seeds make no chart") };
        belfry
    }
}

impl CrossCheck for Pendulums {
    fn recount(&self) -> Recount {
        let Belfry { width, pins, bells, sample } = self.belfry();
        let place = |&at: &u8| (i32::from(at / width), i32::from(at % width));
        let [pins, bells]: [Vec<_>; 2] = [pins, bells].map(|it| it.iter().map(place).collect());
        let ways = |&(top, middle): &(i32, i32)| {
            let mut ways = Vec::new();
            for row in top + 1..=i32::from(*width) {
                for reach in 1..=middle.min(i32::from(*width) - 1 - middle) {
                    let cord: Vec<_> = (top..row).map(|it| (it, middle)).collect();
                    let path = (-reach..=reach).map(|it| (row, middle + it));
                    let all: Vec<_> = cord.iter().copied().chain(path).collect();
                    let is_clear = all[1..].iter().all(|it| !pins.contains(it));
                    ways.extend(
                        (is_clear && cord.iter().all(|it| !bells.contains(it))).then_some(all),
                    );
                }
            }
            ways
        };
        let mut choices: Vec<Vec<Vec<(i32, i32)>>> = pins.iter().map(ways).collect();
        if let Some(entry) = sample.map(i32::from) {
            let end = (pins[0].0 + entry / 4 + 1, pins[0].1 + entry % 4 + 1);
            choices[0].retain(|it| it.last() == Some(&end));
        }
        let answers = brute_force::answers(&choices, |chosen| {
            let (last, before) = chosen.split_last().unwrap();
            let later = choices[chosen.len()..].iter().flatten();
            before.iter().flatten().all(|it| !last.contains(it))
                && bells
                    .iter()
                    .all(|bell| chosen.iter().chain(later.clone()).any(|it| it.contains(bell)))
        });
        Recount::of(answers.len())
    }

    fn loosened(&self) -> Vec<Self> {
        let mut freer = self.belfry().clone();
        freer.bells.pop();
        vec![Self::Belfry(freer)]
    }

    fn essence(&self) -> String {
        let Belfry { width, pins, bells, .. } = self.belfry();
        let flip = |at: &u8| at - at % width + (width - 1 - at % width);
        let mut flipped: [Vec<u8>; 2] = [pins, bells].map(|it| it.iter().map(flip).collect());
        flipped.iter_mut().for_each(|it| it.sort_unstable());
        format!("{:?}", flipped.min([pins.clone(), bells.clone()]))
    }
}

impl DepthCheck for Pendulums {
    const LAZY_WAY: &str = "give each bob in turn the least swing that rings the most bells";

    fn play_lazily(game: &mut TypedGame<Self>) {
        let (belfry, mut hung) = (game.puzzle().belfry().clone(), Vec::new());
        for bob in 0..belfry.pins.len() {
            let silent = |it: &Swing| {
                belfry.bells.iter().filter(|&&at| belfry.ringer(at, &[*it]).is_none()).count()
            };
            let free = belfry.swings_of(bob).filter(|&it| belfry.collisions(it, &hung) == 0);
            let Some(best) = free.min_by_key(silent) else { return };
            drop(game.act(best.into()));
            hung.push(best);
        }
        drop(game.act(Action::Swing));
    }

    /// The drops and reaches are the whole solution.
    fn shape(&self, actions: &[String]) -> Option<String> {
        Some(actions.concat())
    }
}
