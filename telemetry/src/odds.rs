//! How hard something really is, from how often it was won by players of known skill.

use puzzlewright_difficulty::skill::{Estimate, Forecast};
use puzzlewright_difficulty::{Config, Genre, Tier};
use serde::{Deserialize, Serialize};

use crate::times::raise;

/// Chances are summed in whole millionths, so that summaries merge exactly.
const MILLION: f64 = 1e6;
/// A tier moves only if its wins are this many standard deviations from what it would bring.
const DOUBT: f64 = 2.0;

/// The forecasts of some attempts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Odds {
    count: u64,
    /// The wins to expect, had the true difficulty been 1.5, 2.5 and so on.
    expected_wins: [u64; 9],
}

const fn boundary(above: usize) -> f64 {
    above as f64 + 1.5
}

impl Odds {
    pub fn add(&mut self, forecast: Forecast) {
        raise(&mut self.count, 1);
        for (above, sum) in self.expected_wins.iter_mut().enumerate() {
            raise(sum, (MILLION * forecast.win_chance(boundary(above))) as u64);
        }
    }

    pub fn merge(&mut self, other: &Self) {
        raise(&mut self.count, other.count);
        self.expected_wins
            .iter_mut()
            .zip(other.expected_wins)
            .for_each(|(sum, more)| raise(sum, more));
    }

    /// The tier nearest to `likely` that could have brought these `wins` in these `attempts` at
    /// something labelled `label`.
    ///
    /// An attempt with no forecast may have been by an average player, or by one to whom adaptation
    /// dealt that tier. It gets the benefit of the doubt.
    pub fn true_tier(
        &self,
        config: &Config,
        label: Tier,
        likely: Tier,
        [wins, attempts]: [u64; 2],
    ) -> Tier {
        let (model, aim) = (&config.skill, config.pacing.success_rate);
        let average = Estimate::new(model).forecast(model, Genre::Logic);
        let lead = libm::log(aim / (1.0 - aim)) / model.tier_step;
        let matched =
            Forecast { even_tier: f64::from(label.get()) + lead, spread: 1.0 / model.tier_step };

        let (all, known) = (attempts as f64, self.count.min(attempts) as f64);
        let surprise = |above: usize, pick: fn(f64, f64) -> f64| {
            let forecast = self.expected_wins[above] as f64 / MILLION / self.count.max(1) as f64;
            let assumed =
                pick(average.win_chance(boundary(above)), matched.win_chance(boundary(above)));
            let expected = known * forecast + (all - known) * assumed;
            (wins as f64 - expected) / libm::sqrt(expected * (1.0 - expected / all) + 0.25)
        };
        let least = 1 + (0..9).filter(|&above| surprise(above, f64::min) < -DOUBT).count();
        let most = 10 - (0..9).filter(|&above| surprise(above, f64::max) > DOUBT).count();
        Tier::nearest(i32::from(likely.get()).max(least as i32).min(most as i32))
    }
}
