//! How hard the crossings are to find; who crosses next, and why it must be them.

use puzzlewright_kit::frames::shortest_plan::{PLANNING, Plan, Planner, Searchable};
use puzzlewright_kit::naming::written;
use puzzlewright_kit::template::{Explanation, Grade, Stuck, Template};
use puzzlewright_kit::{Advice, Fuel, Phrase};
use puzzlewright_solver::ones;
use puzzlewright_solver::search::{self, Plans, Problem};

use super::rules::Banks;
use super::timetable::Timetable;
use super::{Action, Crossing, Group, State};

/// Effort for each crossing, each term to keep in mind, and each traveller.
const CROSSING_EFFORT: f64 = 0.5;
const TRAVELLER_EFFORT: f64 = 1.0;
const TERM_EFFORT: f64 = 1.0;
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
            + TRAVELLER_EFFORT * self.party.len() as f64;
        let luck = RANDOM_RETRIES / libm::pow(surprise.options, plan.moves.len() as f64);
        Some(Grade { technique: PLANNING, luck, ..Grade::new(plan.moves.len() as u32, score) })
    }

    fn explain(&self, plan: &Plan<Self>) -> Option<Advice<Explanation>> {
        let (banks, crew) = (plan.state.banks, *plan.moves.first()?);
        let next = plan.moves.get(1).copied().unwrap_or(0);
        let (guidance, why) = match (next, crew & next, banks.boat_is_across) {
            (0, ..) => (
                Phrase::new("crossing.last", "All who are left can go together."),
                Phrase::new("crossing.last.step", "Send {crew}, and everyone is over."),
            ),
            (_, 0, false) => (
                Phrase::new(
                    "crossing.relay",
                    "Someone on the far bank can bring the boat back, so this boatload can stay over.",
                ),
                Phrase::new(
                    "crossing.relay.step",
                    "Send {crew} to stay, since {next} can bring the boat back.",
                ),
            ),
            (_, 0, true) => (
                Phrase::new(
                    "crossing.hand-over",
                    "Bring the boat back for others to use, with someone who can then wait.",
                ),
                Phrase::new(
                    "crossing.hand-over.step",
                    "Send {crew} back, so that {next} can take the boat.",
                ),
            ),
            (_, _, false) => (
                Phrase::new(
                    "crossing.ferry",
                    "Think who will bring the boat back, and who can be left there.",
                ),
                Phrase::new(
                    "crossing.ferry.step",
                    "Send {crew}, so that {next} can then bring the boat back.",
                ),
            ),
            (_, _, true) => (
                Phrase::new("crossing.fetch", "Think who must cross next, and whom they need."),
                Phrase::new(
                    "crossing.fetch.step",
                    "Send {crew} back, so that {next} can cross next.",
                ),
            ),
        };
        let why = why.with_list("crew", self.names(crew)).with_list("next", self.names(next));
        let rival = plan.temptations().next().flatten().filter(|it| !plan.moves.contains(it));
        let rival = rival.filter(|&it| Some(it) != self.last_crew(plan));
        // Only on the way over does a fuller boat look better.
        let rival = rival.filter(|_| !banks.boat_is_across);
        let warning = rival.map(|rival| {
            let is_lost = |it: Banks| plan.search.estimate(&it).is_none();
            let words = match plan.search.after(&banks, rival).is_some_and(is_lost) {
                true => Phrase::new(
                    "crossing.slow",
                    "Sending {rival} looks better, but the lantern would not last.",
                ),
                false => Phrase::new(
                    "crossing.wasteful",
                    "Sending {rival} looks better, but takes more crossings in the end.",
                ),
            };
            words.with_list("rival", self.names(rival))
        });
        let nudge = Phrase::new("crossing.nudge", "Look at who is beside the boat.");
        let (reason, grounds) = self.reason(plan).filter(|_| warning.is_none()).unzip();
        let step = Phrase::sentences(warning.into_iter().chain([why]).chain(reason));
        let words = Explanation { nudge, guidance, step };
        let advice = plan.advise(1, words, self.roles(self.beside_boat(banks)))?;
        let named = self.roles(crew | next | rival.unwrap_or(0));
        Some(
            Advice { premises: Vec::new(), ..advice }
                .rests_on(named)
                .rests_on(self.roles(grounds.unwrap_or(0))),
        )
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
    /// The boatload that came last, if the player has kept to the shortest plan. Sending it straight
    /// back tempts no one.
    fn last_crew(&self, plan: &Plan<Self>) -> Option<Group> {
        let (mut banks, fuel) = (Banks::default(), &mut Fuel::new(Self::FACTS.attempt_fuel));
        let crews = search::shortest(plan.search, &banks, Plans::First, fuel).any()?;
        crews.into_iter().find(|&crew| {
            banks = self.rowed(banks, crew).unwrap_or(banks);
            banks == plan.state.banks
        })
    }

    /// What is not plain about a plan's first boatload, and the travellers that this names.
    fn reason(&self, plan: &Plan<Self>) -> Option<(Phrase, Group)> {
        let (banks, crew) = (plan.state.banks, *plan.moves.first()?);
        let tell = |words: Phrase, who: Group| words.with_list("who", self.names(who));
        if let &[_, back, loner, rower, ..] = plan.moves
            && !banks.boat_is_across
            && plan.search.is_loner(loner)
            && let Some(waiting) =
                ones(rower & crew & !back).map(|it| 1 << it).find(|&it| self.can_row(it))
        {
            let words = Phrase::new(
                "crossing.waits",
                "{Who} stays, to row back after {loner}, who can only cross alone.",
            );
            return Some((tell(words, waiting).with_list("loner", self.names(loner)), loner));
        }
        if plan.search.is_loner(crew) {
            return Some((
                tell(Phrase::new("crossing.alone", "{Who} can only cross alone."), crew),
                crew,
            ));
        }
        // Taking a passenger back looks like a waste.
        let smaller = ones(crew).map(|who| crew ^ 1 << who).filter(|&it| self.can_row(it));
        smaller.filter(|_| banks.boat_is_across).find_map(|rest| {
            let term = self.terms.iter().find(|term| term.forbids(banks, rest))?;
            let words = tell(Phrase::new("crossing.too", "{Who} must come too."), crew ^ rest);
            let named = term.travellers().into_iter().fold(0, |all, who| all | 1 << who);
            Some((Phrase::sentences([words, term.words(self)]), named))
        })
    }
}
