//! Tries every swing of every bob, as lists of rows and columns.

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount, brute_force};

use super::belfry::Swing;
use super::{Belfry, Pendulums};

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
            for row in top + 1..i32::from(*width) + 2 {
                for reach in 1..=middle.min(i32::from(*width) - 1 - middle) {
                    let cord: Vec<_> = (top..row).map(|it| (it, middle)).collect();
                    let path = (-reach..=reach).map(|it| (row, middle + it));
                    let all: Vec<_> = cord.iter().copied().chain(path).collect();
                    let is_clear = all[1..].iter().all(|it| !pins.contains(it));
                    let ends = [(row, middle - reach), (row, middle + reach)];
                    let touched: Vec<_> = all.iter().filter(|it| bells.contains(it)).collect();
                    let rings = matches!(touched[..], [bell] if ends.contains(bell));
                    ways.extend((is_clear && rings).then_some(all));
                }
            }
            ways
        };
        let mut choices: Vec<Vec<Vec<(i32, i32)>>> = pins.iter().map(ways).collect();
        choices[0].retain(|it| sample.is_none_or(|bell| it.contains(&place(&bell))));
        let answers = brute_force::answers(&choices, |chosen| {
            let (last, before) = chosen.split_last().unwrap();
            before.iter().flatten().all(|it| !last.contains(it))
        });
        Recount::of(answers.len())
    }

    /// Without a bob, the others have more room and one more bell.
    fn loosened(&self) -> Vec<Self> {
        let mut freer = self.belfry().clone();
        freer.pins.pop();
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
    const LAZY_WAY: &str = "give each bob in turn the nearest bell that it has room to ring";

    fn play_lazily(game: &mut TypedGame<Self>) {
        let (belfry, mut hung) = (game.puzzle().belfry().clone(), Vec::new());
        for bob in 0..belfry.pins.len() {
            let is_free = |it: &Swing| it.bob == bob && it.collision(&hung).is_none();
            let free = belfry.swings().into_iter().filter(is_free);
            let Some(best) = free.min_by_key(|it| it.distance()) else { return };
            drop(game.act(belfry.hang(bob, best.bell)));
            hung.push(best);
        }
    }

    /// Which bob rings which bell is the whole solution.
    fn shape(&self, actions: &[String]) -> Option<String> {
        Some(actions.concat())
    }
}
