//! How hard the crossings are to find.

use puzzlewright_kit::frames::shortest_plan::{PLANNING, Plan, Planner, Searchable};
use puzzlewright_kit::naming::written;
use puzzlewright_kit::template::{Explanation, Grade, Stuck};
use puzzlewright_kit::{Advice, Fuel, Phrase};
use puzzlewright_solver::ones;

use super::rules::Banks;
use super::timetable::Timetable;
use super::{Action, Crossing, Group, State};

/// Effort for each crossing, each term to keep in mind, and each traveller.
const CROSSING_EFFORT: f64 = 0.5;
const TRAVELLER_EFFORT: f64 = 3.5;
const TERM_EFFORT: f64 = 1.0;
/// Effort for adding up weights, and for budgeting minutes.
const LOAD_EFFORT: f64 = 2.0;
const LANTERN_EFFORT: f64 = 4.4;
/// About how often a random player comes back to the plan and tries again.
const RANDOM_RETRIES: f64 = 3.0;

impl Searchable for Crossing {
    type Search = Timetable;

    fn search(&self) -> Timetable {
        Timetable::of(self)
    }

    fn position(&self, _: &Timetable, state: &State) -> Banks {
        state.banks
    }

    fn actions(&self, state: &State, crew: Group) -> Option<Vec<Action>> {
        let landing = self.roles(state.aboard & !crew).map(Action::Land);
        let boarding = self.roles(crew & !state.aboard).map(Action::Board);
        Some(landing.chain(boarding).chain([Action::Row]).collect())
    }
}

impl Planner for Crossing {
    fn looks_away(&self, _: &Timetable, banks: &Banks) -> Option<u32> {
        Some((self.everyone() & !banks.across).count_ones())
    }

    fn measure(&self, plan: &Plan<Self>, fuel: &mut Fuel) -> Option<Grade> {
        let surprise = plan.surprise(1.0, fuel)?;
        let score = surprise.any_plan
            + CROSSING_EFFORT * plan.moves.len() as f64
            + TERM_EFFORT * self.terms.len() as f64
            + self.load.map_or(0.0, |_| LOAD_EFFORT)
            + self.lantern.map_or(0.0, |_| LANTERN_EFFORT)
            + TRAVELLER_EFFORT * self.party.len() as f64;
        let luck = RANDOM_RETRIES / libm::pow(surprise.options, plan.moves.len() as f64);
        Some(Grade { technique: PLANNING, luck, ..Grade::new(plan.moves.len() as u32, score) })
    }

    fn explain(&self, plan: &Plan<Self>) -> Option<Advice<Explanation>> {
        self.hint(plan)
    }

    fn dead_end(&self, timetable: &Timetable, &State { banks, .. }: &State) -> Stuck {
        let Some((limit, needed)) = self.lantern.zip(timetable.minutes_needed(banks)) else {
            let why = Phrase::new("crossing.hopeless", "No order of crossings keeps the peace.");
            return Stuck::at("boat", why);
        };
        let why = Phrase::new(
            "crossing.late",
            "The rest needs {needed} minutes at best, and the lantern has {left}.",
        );
        Stuck::at("lantern", why.with("needed", needed).with("left", limit - banks.burnt))
    }

    fn spell(&self, crews: &[Group]) -> String {
        let names = |&crew| self.roles(crew).map(|it| it.to_string()).collect::<Vec<_>>().join("+");
        written(crews.iter().map(names))
    }
}

impl Crossing {
    /// The trips of a whole plan that go against the grain: a passenger is brought back, or the
    /// warden stays over to keep the peace, or by lantern the quickest is left behind.
    pub(super) fn setbacks(&self, crews: &[Group]) -> usize {
        let is_setback = |&(trip, &crew): &(usize, &Group)| match trip % 2 {
            0 => self.lantern.is_some() && crew & self.quickest() == 0,
            _ => crew.count_ones() > 1 || !self.terms.is_empty() && crew & 1 == 0,
        };
        crews.iter().enumerate().filter(is_setback).count()
    }

    pub(super) fn quickest(&self) -> Group {
        ones(self.everyone()).map(|it| 1 << it).min_by_key(|&it| self.minutes(it)).unwrap_or(0)
    }
}
