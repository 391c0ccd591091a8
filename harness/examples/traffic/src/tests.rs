//! The template meets the contract, and works from a catalogue.

use puzzlewright_kit::catalogue::{Catalogue, Entry};
use puzzlewright_kit::conformance::brute_force::{SamePlan, shortest_plans};
use puzzlewright_kit::conformance::{self, CrossCheck, DepthCheck, Recount};
use puzzlewright_kit::frames::shortest_plan::play_greedily;
use puzzlewright_kit::{Status, Tier, TypedGame};

use super::{Car, Traffic};

impl CrossCheck for Traffic {
    /// Each car is a bit for each of its squares, in a grid of 8 by 8 whose rim is wall.
    fn recount(&self) -> Recount {
        let stride = |car: &Car| if car.height > 1 { 8 } else { 1 };
        let bits = |car: &Car| {
            (0..car.width.max(car.height).into())
                .map(|it: usize| 1 << (9 + car.at.index(8) + it * stride(car)))
                .sum()
        };
        let is_won = |cars: &Vec<u64>| cars[0] == 0b0110_0000 << 24;
        shortest_plans(self.0.iter().map(bits).collect(), SamePlan::InAnyOrder, is_won, |cars| {
            let (free, mut slides) = (0x007E_7E7E_7E7E_7E00 - cars.iter().sum::<u64>(), Vec::new());
            for (index, is_forward) in (0..cars.len()).flat_map(|it| [(it, true), (it, false)]) {
                let by = stride(&self.0[index]);
                let car = if is_forward { cars[index] << by } else { cars[index] >> by };
                if car & !(free | cars[index]) == 0 {
                    let next = [&cars[..index], &[car], &cars[index + 1..]].concat();
                    slides.push(((index, is_forward), next));
                }
            }
            slides
        })
    }

    /// With fewer cars, one can often make way in either direction.
    fn loosened(&self) -> Vec<Self> {
        (2..self.0.len().min(5)).map(|kept| Self(self.0[..kept].into())).collect()
    }

    fn essence(&self) -> String {
        conformance::sorted(&self.0)
    }
}

impl DepthCheck for Traffic {
    const LAZY_WAY: &str = "clear the red car's way, one car at a time";

    fn play_lazily(game: &mut TypedGame<Self>) {
        play_greedily(game);
    }
}

#[test]
fn it_conforms() {
    conformance::check_with_depth::<Traffic>();
}

#[test]
fn its_share_code_opens_and_plays_to_the_end_at_par() {
    let catalogue = Catalogue::from_iter([Entry::of::<Traffic>()]);
    let made = catalogue.find("traffic").unwrap().generate(Tier::MIDDLE, 7.into()).unwrap();
    let mut game = catalogue.open(&made.code()).unwrap().play();
    assert_eq!(game.board(), made.play().board());

    let advice = game.advise_to_the_end().unwrap();
    let plan = [advice.step, advice.rest].concat();
    plan.iter().for_each(|action| drop(game.act(action).unwrap()));
    assert_eq!((game.status(), Some(plan.len() as u32)), (Status::Solved, made.par()));
}
