//! How hard the crossings are to find; who crosses next, and why it must be them.

use puzzlewright_kit::frames::shortest_plan::{Plan, Planner, Searchable};
use puzzlewright_kit::naming::written;
use puzzlewright_kit::template::{Explanation, Grade, Stuck};
use puzzlewright_kit::{Advice, Fuel, Phrase};
use puzzlewright_solver::ones;

use super::rules::Banks;
use super::timetable::Timetable;
use super::{Action, Crossing, FERRYING, Group, PAIRING, PEACE, State};

/// Effort for minding the clock on a crossing, for each feud, and for a crossing made without the
/// quickest traveller, whom people want to send every time.
const CLOCK_EFFORT: f64 = 0.5;
const FEUD_EFFORT: f64 = 2.0;
const INSIGHT_EFFORT: f64 = 1.0;
const PLAYOUTS: u32 = 48;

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
    fn measure(&self, plan: &Plan<Self>, _: &mut Fuel) -> Option<Grade> {
        let quickest = (0..self.party.len()).min_by_key(|&it| self.party[it].minutes)?;
        let insights = plan.moves.iter().filter(|&&crew| crew >> quickest & 1 == 0).count() as f64;
        let crossings = plan.moves.len() as f64;
        let clock =
            self.lantern.map_or(0.0, |_| CLOCK_EFFORT * crossings + INSIGHT_EFFORT * insights);
        let score = crossings + clock + FEUD_EFFORT * self.feuds.len() as f64;
        let technique = match (self.feuds.len(), self.lantern) {
            (0, None) => FERRYING,
            (0, Some(_)) => PAIRING,
            _ => PEACE,
        };
        Some(Grade { technique, luck: plan.luck(PLAYOUTS), ..Grade::new(crossings as u32, score) })
    }

    fn explain(&self, plan: &Plan<Self>) -> Option<Advice<Explanation>> {
        let (banks, crew) = (plan.state.banks, *plan.moves.first()?);
        let nudge = Phrase::new("crossing.nudge", "Look at who is beside the boat.");
        let step = Phrase::new("crossing.step", "Send {crew}.").with_list("crew", self.names(crew));
        let words = Explanation::concluding(nudge, self.reason(banks, crew), step);
        let advice = plan.advise(1, words, self.roles(self.beside_boat(banks)))?;
        Some(Advice { premises: Vec::new(), ..advice }.rests_on(self.roles(crew)))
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
    fn reason(&self, banks: Banks, crew: Group) -> Phrase {
        let ashore = self.beside_boat(banks);
        let is_quickest = |group: Group| {
            ones(ashore & !group).all(|it| self.minutes(1 << it) >= self.minutes(group))
        };
        let has_quickest = ones(crew).any(|it| is_quickest(1 << it));
        let parted = self
            .feuds
            .iter()
            .find(|&&pair| pair & ashore == pair && (pair & crew).count_ones() == 1);
        if !banks.boat_is_across && crew == ashore {
            Phrase::new("crossing.last", "All who are left fit in the boat.")
        } else if let Some(&pair) = parted {
            Phrase::new(
                "crossing.part",
                "{Pair} must be parted, so that the warden is free to leave them.",
            )
            .with_list("pair", self.names(pair))
        } else if banks.boat_is_across && has_quickest {
            Phrase::new(
                "crossing.return",
                "The boat must come back, and the quickest rower here wastes least.",
            )
        } else if banks.boat_is_across {
            Phrase::new(
                "crossing.fetch",
                "The boat must come back with someone who can row, and leave no foes unwatched.",
            )
        } else if self.lantern.is_none() {
            Phrase::new("crossing.ferry", "Take a passenger, and leave no foes unwatched.")
        } else if is_quickest(crew) {
            Phrase::new(
                "crossing.scouts",
                "Put quick rowers on the far bank now, so that they can bring the boat back later.",
            )
        } else if has_quickest {
            Phrase::new(
                "crossing.escort",
                "Let the quickest escort a slower one, since the way back is then short.",
            )
        } else {
            Phrase::new(
                "crossing.slow",
                "Slow travellers who cross together cost only the slower one's time.",
            )
        }
    }
}
