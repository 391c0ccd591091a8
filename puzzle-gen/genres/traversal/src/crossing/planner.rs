//! How hard the crossings are to find.

use puzzlewright_kit::frames::shortest_plan::{PLANNING, Plan, Planner, Searchable};
use puzzlewright_kit::naming::written;
use puzzlewright_kit::template::{Explanation, Grade, Stuck};
use puzzlewright_kit::{Advice, Fuel, Phrase};

use super::rules::Banks;
use super::timetable::Timetable;
use super::{Action, Crossing, Group, State};

/// What a unit of surprise adds to the score. It orders the puzzles within a tier.
const SURPRISE_EFFORT: f64 = 0.02;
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
        // The order of the trips bears on their setbacks, so this goes by the proposer's.
        let crews = Vec::from_iter(plan.search.trips().map(|it| it.1));
        let score = self.effort(&crews) as f64 + SURPRISE_EFFORT * surprise.any_plan;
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
    /// One for each trip, setback, traveller and rule, where a lantern counts as two rules.
    pub(super) fn effort(&self, crews: &[Group]) -> usize {
        let rules = self.kinds() + self.load.map_or(0, |_| 1) + self.lantern.map_or(0, |_| 2);
        crews.len() + Self::setbacks(crews) + self.party.len() + rules
    }

    /// The trips of a whole plan that go against the grain: one goes over alone, a passenger is
    /// brought back, or the boat returns with none of those who came in it.
    pub(super) fn setbacks(crews: &[Group]) -> usize {
        let against = |&[over, back]: &[Group; 2]| {
            usize::from(over.count_ones() == 1)
                + usize::from(back.count_ones() > 1 || over & back == 0)
        };
        crews.as_chunks().0.iter().map(against).sum()
    }
}
