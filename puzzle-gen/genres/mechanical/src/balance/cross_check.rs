//! Tries every weight on every hook, and weighs each arm as soon as it is full.

use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount, brute_force, sorted};
use puzzlewright_kit::frames::fill_in::tray::overdrawn;
use puzzlewright_kit::frames::fill_in::{FillIn, Move};
use puzzlewright_kit::{Fuel, TypedGame};

use super::{Arm, Balance};

impl Balance {
    /// What a hook or an arm weighs, once all its hooks are filled. `order` gives the hook of each
    /// of the `weights`.
    fn weigh(&self, item: u8, order: &[u8], weights: &[u8]) -> Option<i32> {
        match usize::from(item).checked_sub(self.hooks.len()) {
            Some(arm) => self.arms[arm].iter().map(|it| self.weigh(it.item, order, weights)).sum(),
            None => weights.get(order.iter().position(|&it| it == item)?).map(|&it| it.into()),
        }
    }
}

impl CrossCheck for Balance {
    fn recount(&self) -> Recount {
        let items = self.arms.iter().flatten().map(|it| it.item);
        let order: Vec<u8> = items.filter(|&item| usize::from(item) < self.hooks.len()).collect();
        let hung = |hook: &u8| self.hooks[usize::from(*hook)];
        let choices: Vec<Vec<u8>> =
            order.iter().map(|hook| hung(hook).map_or((1..=9).collect(), |it| vec![it])).collect();
        let answers = brute_force::answers(&choices, |weights| {
            let last = weights[weights.len() - 1];
            let taken =
                order.iter().zip(weights).filter(|it| hung(it.0).is_none() && *it.1 == last);
            let hangs_level = |(index, arm): (usize, &Arm)| {
                let sums = arm.iter().try_fold((0, 0), |(load, turning), hanger| {
                    let weight = self.weigh(hanger.item, &order, weights)?;
                    Some((load + weight, turning + weight * i32::from(hanger.offset)))
                });
                let is_top = index == self.arms.len() - 1;
                sums.is_none_or(|(load, turning)| turning == 0 && (is_top || load <= 30))
            };
            taken.count() <= self.tray[usize::from(last)].into()
                && self.arms.iter().enumerate().all(hangs_level)
        });
        Recount::of(answers.len())
    }

    /// With no weight to start from and a full tray, a whole mobile can often be scaled.
    fn loosened(&self) -> Vec<Self> {
        let hooks = self.hooks.iter().map(|_| None).collect();
        vec![Balance { hooks, tray: [0, 3, 3, 3, 3, 3, 3, 3, 3, 3], ..self.clone() }]
    }

    fn essence(&self) -> String {
        let arm = |arm: &Arm| {
            sorted(arm.iter().map(|it| (it.offset.abs(), self.hooks.get(usize::from(it.item)))))
        };
        format!("{}{:?}", sorted(self.arms.iter().map(arm)), self.tray)
    }
}

impl DepthCheck for Balance {
    const LAZY_WAY: &str = "hang on each hook the lightest weight that tips no finished arm";

    fn play_lazily(game: &mut TypedGame<Self>) {
        let puzzle = Self::clone(game.puzzle());
        let mut weights = puzzle.hooks;
        for hook in puzzle.open_slots() {
            let fits = |&weight: &u8| {
                let mut weights = weights;
                weights[hook] = Some(weight);
                let loads = puzzle.loads(|it| weights[it]);
                let is_hung = |&arm: &usize| {
                    puzzle.items(arm).all(|it| it >= puzzle.slots() || loads[it] > 0)
                };
                let can_level = |arm: usize| {
                    !puzzle.ways(1 << arm, loads, 1, &mut Fuel::new(u64::MAX)).unwrap().is_empty()
                };
                overdrawn(&puzzle.tray, puzzle.open_slots().filter_map(|it| weights[it])).is_none()
                    && (0..puzzle.arms.len()).filter(is_hung).all(can_level)
            };
            let Some(weight) = puzzle.options(hook).find(fits) else { return };
            weights[hook] = Some(weight);
            game.act(puzzle.action(Move::Enter(hook, weight)).unwrap()).unwrap();
        }
        game.act(puzzle.action(Move::Submit).unwrap()).unwrap();
    }
}
