//! Changes a party's numbers and terms until the one best way over is long, and full of twists.

use puzzlewright_kit::template::{Params, Proposer, Template};
use puzzlewright_kit::{Fuel, Phrase, Rng};

use super::rules::Banks;
use super::story::Story;
use super::timetable::Timetable;
use super::{CROSSINGS, Crossing, RULES, SEATS, SETBACKS};

/// A party is given up after this many changes that bring it no nearer.
const PATIENCE: usize = 12;
const FUEL_PER_TRY: u64 = 100;
/// Parties that are tried with one story, so that the easiest story does not crowd out the rest.
const PARTIES: usize = 16;
/// A shorter plan may be a corridor.
const LONG_PLAN: usize = 9;

impl Proposer for Crossing {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let story = Story::draw(params, rng);
        (0..PARTIES).find_map(|_| Self::draw(params, story, rng)?.tuned(params, rng, fuel))
    }
}

impl Crossing {
    fn tuned(self, params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        fuel.burn(FUEL_PER_TRY).ok()?;
        let mut best = self;
        let (mut least, mut idle) = (best.shortfall(params), 0);
        while least > 0 {
            // One that is far off, or has no way over, gets fewer chances.
            idle += least.clamp(1, 6);
            (idle <= 3 * PATIENCE).then_some(())?;
            let mut changed = best.clone();
            changed.vary(params, rng);
            if changed == best {
                continue;
            }
            fuel.burn(FUEL_PER_TRY).ok()?;
            let shortfall = changed.shortfall(params);
            if shortfall < least {
                idle = 0;
            }
            if shortfall <= least {
                (best, least) = (changed, shortfall);
            }
        }
        // A seat that the best way never fills would only mislead.
        if best.seats > 2
            && params.chosen(&SEATS).is_none()
            && Timetable::of(&best).trips().all(|it| it.1.count_ones() < 3)
        {
            return Self { seats: 2, ..best }.tuned(params, rng, fuel);
        }
        if best.lantern.is_some() {
            best.lantern = Timetable::of(&best).minutes_needed(Banks::default());
        }
        let words = Phrase::sentences(best.rules().chain([best.goal()]));
        (params.is_custom() || words.is_brief()).then_some(best)
    }

    /// How far it is from what the knobs ask for.
    fn shortfall(&self, params: &Params) -> usize {
        let timetable = Timetable::of(self);
        let Some(way) = timetable.way(Banks::default()) else { return usize::MAX };
        let crews = Vec::from_iter(timetable.trips().map(|it| it.1));
        // One boatload is the plan's, and one undoes the last.
        let forks = timetable.trips().filter(|it| timetable.crews_from(it.0).nth(2).is_some());
        let least_forks = if crews.len() < LONG_PLAN { 0 } else { crews.len() / 2 };
        let (wanted, effort) = (params.count(&CROSSINGS), self.effort(&crews));
        let floors = Self::FACTS.ladder.score_floors.map(|it| it as usize);
        let astray = params.tier().filter(|_| !params.is_custom()).map_or(0, |tier| {
            let most = floors.get(tier.index() + 1).map_or(usize::MAX, |next| next - 1);
            effort.abs_diff(effort.clamp(floors[tier.index()], most))
        });
        // A setback that costs minutes counts twice.
        let shortfall = usize::from(way.rivals).min(4)
            + astray
            + crews.len().abs_diff(wanted).saturating_sub(2).div_ceil(2)
            + params
                .count(&SETBACKS)
                .saturating_sub(Self::setbacks(&crews) << self.lantern.map_or(0, |_| 1))
            + least_forks.saturating_sub(forks.count());
        if shortfall > 0 || params.count(&RULES) == 0 {
            return shortfall;
        }
        // A rule that changes nothing is only more to read.
        let lighter = self.load.map(|_| Self { load: None, ..self.clone() });
        let laxer = (0..self.terms.len()).map(|index| {
            let mut laxer = self.clone();
            laxer.terms.remove(index);
            laxer
        });
        let is_same = |other: Self| {
            let other = Timetable::of(&other).way(Banks::default());
            other.is_some_and(|it| it.rivals == 0 && it.cost == way.cost)
        };
        laxer.chain(lighter).any(is_same).into()
    }
}
