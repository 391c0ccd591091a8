//! What holds the party up, and why the next trip gets round it.

use puzzlewright_kit::frames::shortest_plan::Plan;
use puzzlewright_kit::template::{Explanation, Template};
use puzzlewright_kit::{Advice, Fuel, Phrase};
use puzzlewright_solver::ones;
use puzzlewright_solver::search::{self, Plans};

use super::rules::Banks;
use super::{Crossing, Group};

/// A traveller with more shipmates than this is not hard to move.
const FEW_SHIPMATES: u32 = 2;

/// Words, and the travellers that they name.
type Remark = (Phrase, Group);

impl Crossing {
    pub(super) fn hint(&self, plan: &Plan<Self>) -> Option<Advice<Explanation>> {
        let (banks, crew) = (plan.state.banks, *plan.moves.first()?);
        let (guidance, named) = self.bottleneck(plan, crew);
        let (why, grounds) = self.reason(plan, crew);
        let send = match banks.boat_is_across {
            true => Phrase::new("crossing.send.back", "So send {crew} back."),
            false => Phrase::new("crossing.send", "So send {crew}."),
        };
        let step = Phrase::sentences([why, send.with_list("crew", self.names(crew))]);
        let nudge = Phrase::new("crossing.nudge", "Look at what holds the party up.");
        // To light up no one but the crew would give the trip away.
        let shown = if named & self.beside_boat(banks) & !crew == 0 { 0 } else { named };
        let rule = self.lantern.map_or("boat", |_| "lantern").into();
        let area = self.roles(shown).map(|it| it.to_string()).chain([rule]);
        let advice = plan.advise(1, Explanation { nudge, guidance, step }, area)?;
        Some(Advice { premises: Vec::new(), ..advice }.rests_on(self.roles(crew | grounds)))
    }

    fn about(&self, words: Phrase, who: Group, others: Group) -> Remark {
        let words = words.with_list("who", self.names(who));
        (words.with_list("others", self.names(others)), who | others)
    }

    /// The difficulty that the next trip must deal with.
    fn bottleneck(&self, plan: &Plan<Self>, crew: Group) -> Remark {
        let banks = plan.state.banks;
        let waiting = ones(self.everyone() & !banks.across).map(|it| 1 << it);
        if plan.moves.len() == 1 {
            return (Phrase::new("crossing.last", "All who are left can go together."), 0);
        } else if banks.boat_is_across && crew.count_ones() > 1 {
            let words = Phrase::new(
                "crossing.setback",
                "The boat need not come back with just a rower. Who should not stay over there?",
            );
            return (words, banks.across);
        } else if self.lantern.is_some() {
            let words = Phrase::new(
                "crossing.slowest",
                "{Who} is the slowest still to cross. Who can go along at no cost, and who then rows back?",
            );
            return self.about(words, waiting.max_by_key(|&it| self.minutes(it)).unwrap_or(0), 0);
        }
        let mates = |who| plan.search.shipmates(who);
        let heavy =
            waiting.filter(|&it| self.load.is_some() && mates(it).count_ones() <= FEW_SHIPMATES);
        let heavy = heavy.max_by_key(|&it| self.weight(it));
        let heavy = heavy.filter(|_| self.peacekeeping(banks, crew).is_none());
        match (heavy, self.terms.first().map(|it| it.sides())) {
            (Some(who), _) if mates(who) == 0 => {
                let words = Phrase::new(
                    "crossing.loner",
                    "{Who} is too heavy to share the boat. Who will be waiting to row it back?",
                );
                self.about(words, who, 0)
            }
            (Some(who), _) => {
                let words = Phrase::new(
                    "crossing.heavyweight",
                    "{Who} is hard to move: only {others} can share that boat. Set that trip up.",
                );
                self.about(words, who, mates(who))
            }
            (_, Some([who, foes, keeper])) => {
                let words = Phrase::new(
                    "crossing.trouble",
                    "{Who} is the trouble, and must be with {keeper} or else away from {others}.",
                );
                self.about(words.with_list("keeper", self.names(keeper)), who, foes)
            }
            _ => (Phrase::new("crossing.ferry", "Someone must bring the boat back each time."), 0),
        }
    }

    /// Why it is this crew that goes.
    fn reason(&self, plan: &Plan<Self>, crew: Group) -> Remark {
        let banks = plan.state.banks;
        let Some(&next) = plan.moves.get(1) else {
            return (Phrase::new("crossing.last.step", "One more trip does it."), 0);
        };
        let peace = self.peacekeeping(banks, crew);
        let remarks = match self.is_forced(plan, crew) {
            true => {
                let words = Phrase::new(
                    "crossing.forced",
                    "Any other trip is barred, or only goes back on itself.",
                );
                [peace, Some((words, 0))]
            }
            false if peace.is_some() && !banks.boat_is_across => [peace, None],
            false => [peace, Some(self.purpose(plan, crew, next))],
        };
        let (words, named): (Vec<_>, Vec<_>) = remarks.into_iter().flatten().unzip();
        (Phrase::sentences(words), named.into_iter().fold(0, |all, it| all | it))
    }

    /// The fight that there would be if a passenger stayed, or if the keeper rowed back instead.
    fn peacekeeping(&self, banks: Banks, crew: Group) -> Option<Remark> {
        self.terms.iter().find_map(|term| {
            let [who, foes, keeper] = term.sides();
            let fighters =
                |crew: Group| Some(term.fighters(banks.across ^ crew)).filter(|&it| it != 0);
            if crew & keeper != 0 {
                let fighters = fighters(crew & !(who | foes))? & self.beside_boat(banks);
                let words = match fighters & !crew {
                    0 => Phrase::new("crossing.fight.both", "Left behind, {who} would fight."),
                    _ => Phrase::new("crossing.fight", "{Who} cannot be left with {others}."),
                };
                (fighters != 0).then(|| self.about(words, fighters & crew, fighters & !crew))
            } else {
                let fighters = fighters(keeper).filter(|_| banks.boat_is_across)? & banks.across;
                let words =
                    Phrase::new("crossing.keeps", "If {who} rows back alone, {others} will fight.");
                (fighters != 0).then(|| self.about(words, keeper, fighters))
            }
        })
    }

    /// What a trip makes possible.
    fn purpose(&self, plan: &Plan<Self>, crew: Group, next: Group) -> Remark {
        let banks = plan.state.banks;
        let is_loner = |it: Group| plan.search.shipmates(it) == 0 && it.is_power_of_two();
        if banks.boat_is_across {
            let fetched = next & !crew;
            let rowers = ones(banks.across & !crew).map(|it| 1 << it);
            let mut rivals = rowers.filter(|&it| self.can_row(it)).peekable();
            let is_lightest =
                rivals.peek().is_some() && rivals.all(|it| self.is_overloaded(it | fetched));
            let words = match (crew & next, is_loner(next)) {
                (_, true) => {
                    Phrase::new("crossing.for-loner", "{Others} needs the boat, to cross alone.")
                }
                (0, _) => Phrase::new(
                    "crossing.hand-over",
                    "The boat is needed for {others}, while {who} can wait on the near bank.",
                ),
                _ if is_lightest => Phrase::new(
                    "crossing.lightest",
                    "No other rower over there is light enough to fetch {others}.",
                ),
                _ => Phrase::new("crossing.fetch", "It is time to fetch {others}."),
            };
            return self.about(words, crew, fetched);
        }
        let stays = crew & !next;
        if self.lantern.is_some() && crew & self.quickest() == 0 {
            let words = Phrase::new(
                "crossing.together",
                "Together {who} cost only the slower one's time, and {others} can row back.",
            );
            return self.about(words, crew, next);
        } else if let &[_, _, trip, rower, ..] = plan.moves
            && rower & stays != 0
            && rower & trip == 0
        {
            let words = Phrase::new(
                "crossing.waits",
                "{Who} can then wait over there, to come back after the trip with {others}.",
            );
            return self.about(words, rower & stays, trip);
        }
        match crew & next {
            0 => {
                let words = Phrase::new(
                    "crossing.relay",
                    "{Who} is already over to row back, so this whole boatload can stay.",
                );
                self.about(words, next, 0)
            }
            _ => {
                let words = Phrase::new(
                    "crossing.drop",
                    "{Who} can be left over there, with {others} to bring the boat back.",
                );
                self.about(words, stays, next)
            }
        }
    }

    /// Whether every other crew undoes the last trip, or has nothing to follow it but its own undoing.
    fn is_forced(&self, plan: &Plan<Self>, crew: Group) -> bool {
        let (banks, last) = (plan.state.banks, self.last_crew(plan));
        let leads_on = |other| {
            let after = self.rowed(banks, other);
            after.is_some_and(|after| plan.search.crews_from(after).any(|it| it != other))
        };
        plan.search.crews_from(banks).all(|it| it == crew || Some(it) == last || !leads_on(it))
    }

    /// The boatload that came last, if the player has kept to the shortest plan.
    fn last_crew(&self, plan: &Plan<Self>) -> Option<Group> {
        let (mut banks, fuel) = (Banks::default(), &mut Fuel::new(Self::FACTS.attempt_fuel));
        let crews = search::shortest(plan.search, &banks, Plans::First, fuel).any()?;
        crews.into_iter().find(|&crew| {
            banks = self.rowed(banks, crew).unwrap_or(banks);
            banks == plan.state.banks
        })
    }
}
