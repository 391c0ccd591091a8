//! Follows a cosine, where the proof counts quarter swings in whole numbers.

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount, brute_force};

use super::swing::{Swing, length, quarter};
use super::{Action, Gate, Pendulums, Release};

impl CrossCheck for Pendulums {
    fn recount(&self) -> Recount {
        let timers = if self.release == Release::Timers { 0..8 } else { 0..1 };
        let settings = [4, 9, 16, 25, 36, 49]
            .into_iter()
            .flat_map(|it| timers.clone().map(move |at| (it, at)));
        let choices = vec![settings.collect::<Vec<(u16, u8)>>(); self.rings.len()];
        let answers = brute_force::answers(&choices, |chosen| {
            let (&(length, timer), before) = chosen.split_last().unwrap();
            let (is_chain, period) =
                (self.release == Release::Chain, |it: u16| 4.0 * libm::sqrt(it.into()));
            let relayed: f64 = before.iter().map(|it| period(it.0) / 4.0).sum();
            let start = if is_chain { relayed } else { timer.into() };
            let keeps_time = self.rings[before.len()].iter().all(|ring| {
                let turns = (f64::from(ring.beat) - start) / period(length);
                let place = 1.0 - libm::cos(std::f64::consts::TAU * turns);
                turns > 0.0 && (place - f64::from(ring.gate as u8)).abs() < 0.01
            });
            let adds_up =
                self.cord.is_none_or(|cord| cord == chosen.iter().map(|it| it.0).sum::<u16>());
            keeps_time
                && (adds_up || chosen.len() < self.rings.len())
                && !(is_chain && before.iter().any(|it| it.0 == length))
        });
        Recount::of(answers.len())
    }

    fn loosened(&self) -> Vec<Self> {
        let mut freer = self.clone();
        freer.rings[self.rings.len() - 1].clear();
        vec![freer]
    }

    fn essence(&self) -> String {
        format!("{:?}", self.rings)
    }
}

impl DepthCheck for Pendulums {
    const LAZY_WAY: &str = "give each bob in turn the shortest cord that meets its ring";

    fn play_lazily(game: &mut TypedGame<Self>) {
        let mut chosen = Vec::new();
        while let Some(&dials) = game.puzzle().ways_on(&chosen).unwrap_or_default().first() {
            game.act(Action::Beats(chosen.len().into(), quarter(dials[0]))).unwrap();
            chosen.push(dials);
        }
        drop(game.act(Action::Swing));
    }

    /// The order of the cords is the whole solution.
    fn shape(&self, actions: &[String]) -> Option<String> {
        Some(actions.concat())
    }
}

#[test]
fn four_times_the_length_has_twice_the_period() {
    let period = |dial| {
        let swing = Swing { quarter: quarter(dial), start: 0 };
        (1..100).find(|&beat| swing.ring_at(beat).is_some_and(|ring| ring.gate == Gate::Left))
    };
    assert_eq!((length(1), length(4)), (9, 36));
    assert_eq!((period(1), period(4)), (Some(12), Some(24)));
}
