//! Why the next trip is the one to make. All three rungs follow one idea.

use puzzlewright_kit::frames::shortest_plan::Plan;
use puzzlewright_kit::template::{Explanation, first_brief};
use puzzlewright_kit::{Advice, Phrase};
use puzzlewright_solver::ones;

use super::signs::sign_id;
use super::{Crossing, Group, Role};

/// One reason for a trip, told a little more at each rung.
struct Idea {
    words: Explanation,
    /// Those whom the first two rungs name.
    subject: Group,
    /// Those whom the last rung names.
    grounds: Group,
    /// The term that it rests on.
    term: Option<usize>,
}

impl Idea {
    const fn new(nudge: Phrase, guidance: Phrase, step: Phrase, grounds: Group) -> Self {
        Self { words: Explanation { nudge, guidance, step }, subject: 0, grounds, term: None }
    }
}

fn each(group: Group) -> impl Iterator<Item = Group> {
    ones(group).map(|it| 1 << it)
}

impl Crossing {
    pub(super) fn hint(&self, plan: &Plan<Self>) -> Option<Advice<Explanation>> {
        let (banks, crew) = (plan.state.banks, *plan.moves.first()?);
        let ideas = [self.escort(plan), self.groundwork(plan), self.relay(plan), self.sentry(plan)];
        let mut ideas = ideas.into_iter().flatten().chain([self.plain_trip(plan)]);
        let Idea { mut words, mut subject, grounds, term } = ideas.next()?;
        let mut tellings = vec![words.step.clone(), self.next_trip(plan)];
        if let Some(bottleneck) = self.bottleneck(plan) {
            tellings.insert(0, Phrase::sentences([bottleneck.words.step.clone(), words.step]));
            (words, subject) = (bottleneck.words, bottleneck.grounds);
        }
        let send = match banks.boat_is_across {
            true => Phrase::new("crossing.send.back", "So send {crew} back."),
            false => Phrase::new("crossing.send", "So send {crew}."),
        };
        let send = self.naming(send, "crew", crew);
        let steps = tellings.into_iter().map(|why| Phrase::sentences([why, send.clone()]));
        let step = first_brief(steps.chain([send.clone()]));
        // To light up no one but the crew would give the trip away.
        let shown = if subject & self.beside_boat(banks) & !crew == 0 { 0 } else { subject };
        let rule = term.map_or(self.lantern.map_or("boat", |_| "lantern").into(), sign_id);
        let area = self.roles(shown).map(|it| it.to_string()).chain([rule]);
        let advice = plan.advise(1, Explanation { step, ..words }, area)?;
        let advice = Advice { premises: Vec::from_iter(term.map(sign_id)), ..advice };
        Some(advice.rests_on(self.roles(crew | grounds)))
    }

    /// Gives an argument the names of a group.
    fn naming(&self, words: Phrase, slot: &'static str, group: Group) -> Phrase {
        words.with_list(slot, self.names(group))
    }

    /// Before anyone has crossed, what matters most is the traveller who has only one way to.
    fn bottleneck(&self, plan: &Plan<Self>) -> Option<Idea> {
        let waiting =
            if plan.state.banks.across == 0 { self.everyone() & !plan.moves[0] } else { 0 };
        let tied = each(waiting).filter_map(|who| {
            let mut crews = plan.search.crews_of(who);
            let crew = crews.next().filter(|_| crews.next().is_none())?;
            let trip = plan.moves[..plan.moves.len() - 1].iter().position(|&it| it == crew)?;
            Some((who, crew & !who, trip + 1))
        });
        let (who, escort, trip) = tied.min_by_key(|it| it.1.count_ones())?;
        let (fact, question) = match escort {
            0 => (
                Phrase::new(
                    "crossing.solo",
                    "{Who} can only sail alone, so another rower must be waiting across by then.",
                ),
                Phrase::new("crossing.solo.guidance", "Which first trips could leave one there?"),
            ),
            _ => (
                Phrase::new("crossing.tied", "{Who} can cross only with {escort}."),
                Phrase::new(
                    "crossing.tied.guidance",
                    "Who must be where, for that trip to be safe and the boat to come back?",
                ),
            ),
        };
        let fact = self.naming(self.naming(fact, "who", who), "escort", escort);
        let nudge = Phrase::new("crossing.bottleneck", "Look at who has the fewest ways to cross.");
        let when = Phrase::new("crossing.bottleneck.trip", "Work toward that as trip {trip}.");
        let step = Phrase::sentences([fact.clone(), when.with("trip", trip)]);
        Some(Idea::new(nudge, Phrase::sentences([fact, question]), step, who | escort))
    }

    /// One of the crew cannot be left where they are.
    fn escort(&self, plan: &Plan<Self>) -> Option<Idea> {
        let (banks, crew) = (plan.state.banks, plan.moves[0]);
        plan.moves.get(1)?;
        let mut passengers = each(crew).filter(|&it| self.can_row(crew & !it));
        let (who, breach) = passengers.find_map(|who| {
            let breach = self.breach(banks.across, crew & !who)?;
            let is_left = breach.1 & who != 0 && !self.terms[breach.0].is_about_boat();
            is_left.then_some((who, breach))
        })?;
        let nudge = Phrase::new("crossing.escort.nudge", "Look at who the boat will leave behind.");
        let term = self.terms[breach.0];
        let guidance = match banks.boat_is_across {
            false if term.who & who != 0 && term.others != 0 => Phrase::new(
                "crossing.escort.culprit",
                "Picture this bank once the rower has gone. Someone there would make trouble, and had better go along.",
            ),
            true => Phrase::new(
                "crossing.escort.back",
                "The boat can carry a passenger back, too. What would go wrong over there once the rower has gone?",
            ),
            false => Phrase::new(
                "crossing.escort.over",
                "Picture this bank once the rower has gone. Take away someone who would be in trouble.",
            ),
        };
        let why = Phrase::new("crossing.escort", "If {rest} went without {who}, then {harm}.");
        let why = self.naming(self.naming(why, "rest", crew & !who), "who", who);
        let next = [self.groundwork(plan), self.sentry(plan)].into_iter().flatten().next();
        let next = next.map_or_else(|| self.next_trip(plan), |it| it.words.step);
        let why = why.with("harm", self.harm(breach));
        let both = Phrase::sentences([why, next]);
        Some(Idea { term: Some(breach.0), ..Idea::new(nudge, guidance, both, breach.1) })
    }

    /// The trip after this one would break a term if one of this crew had stayed put.
    fn groundwork(&self, plan: &Plan<Self>) -> Option<Idea> {
        let (across, crew, &next) = (plan.state.banks.across, plan.moves[0], plan.moves.get(1)?);
        plan.state.banks.boat_is_across.then_some(())?;
        let (who, breach) = each(crew & !next)
            .find_map(|who| Some((who, self.breach(across ^ crew ^ who, next)?)))?;
        let nudge = Phrase::new("crossing.groundwork.nudge", "Think one trip ahead.");
        let guidance = Phrase::new(
            "crossing.groundwork.guidance",
            "You will want to send {next} over next. Who must be on the near bank for that to be safe?",
        );
        let why = Phrase::new(
            "crossing.groundwork",
            "The next trip over is for {next}. With {who} still across, {harm} then.",
        );
        let why = self.naming(self.naming(why, "next", next), "who", who);
        let why = why.with("harm", self.harm(breach));
        let idea = Idea::new(nudge, self.naming(guidance, "next", next), why, next | breach.1);
        Some(Idea { subject: next, term: Some(breach.0), ..idea })
    }

    /// The whole boatload can stay over, since another rows back.
    fn relay(&self, plan: &Plan<Self>) -> Option<Idea> {
        let (crew, &next) = (plan.moves[0], plan.moves.get(1)?);
        (!plan.state.banks.boat_is_across && crew & next == 0).then_some(())?;
        let nudge = Phrase::new("crossing.relay.nudge", "Look at who is already across.");
        let guidance = Phrase::new(
            "crossing.relay.guidance",
            "Someone over there can bring the boat back, so this boatload can all stay. Who most needs that chance?",
        );
        let why = Phrase::new(
            "crossing.relay",
            "The boat can come back with {next}, so no one in this boatload need return.",
        );
        let is_alone =
            || plan.search.crews_from(plan.state.banks).all(|it| it == crew || it & crew == 0);
        let gain = if self.lantern.is_some() && crew.count_ones() > 1 {
            Some(Phrase::new(
                "crossing.together",
                "Together, {crew} cost only the slower one’s time.",
            ))
        } else {
            is_alone()
                .then_some(Phrase::new("crossing.alone", "No other boatload can take {crew} now."))
        };
        let gain = gain.map(|it| self.naming(it, "crew", crew));
        let why = Phrase::sentences(gain.into_iter().chain([self.naming(why, "next", next)]));
        Some(Idea::new(nudge, guidance, why, next))
    }

    /// One of the crew goes over only to row back after a later boatload.
    fn sentry(&self, plan: &Plan<Self>) -> Option<Idea> {
        (!plan.state.banks.boat_is_across).then_some(())?;
        let (who, later) = each(plan.moves[0] & self.those(Role::can_row)).find_map(|who| {
            let back = 1 + plan.moves[1..].iter().position(|it| it & who != 0)?;
            let later = plan.moves[back - 1];
            (back > 1 && later & plan.moves[back] == 0).then_some((who, later))
        })?;
        let nudge = Phrase::new("crossing.sentry.nudge", "Think ahead to the trip for {later}.");
        let guidance = Phrase::new(
            "crossing.sentry.guidance",
            "It is best if {later} can cross and leave the boat to someone else. Who could be waiting over there to row it back?",
        );
        let why = Phrase::new(
            "crossing.sentry",
            "{Who} can wait over there, to bring the boat back after a later trip with {later}.",
        );
        let [nudge, guidance, why] =
            [nudge, guidance, why].map(|it| self.naming(it, "later", later));
        Some(Idea {
            subject: later,
            ..Idea::new(nudge, guidance, self.naming(why, "who", who), later)
        })
    }

    /// A plain trip, told by what rules out the likeliest other one.
    fn plain_trip(&self, plan: &Plan<Self>) -> Idea {
        let (banks, crew) = (plan.state.banks, plan.moves[0]);
        let Some(&next) = plan.moves.get(1) else {
            let nudge = Phrase::new("crossing.last.nudge", "Look at who is left.");
            let words = Phrase::new("crossing.last", "All who are left fit in the boat.");
            return Idea::new(nudge, words.clone(), words, 0);
        };
        let (nudge, guidance) = match banks.boat_is_across {
            true => (
                Phrase::new("crossing.back.nudge", "Look at who could bring the boat back."),
                Phrase::new(
                    "crossing.back.guidance",
                    "Try each rower over there. Who can be spared, and is of most use for the next trip over?",
                ),
            ),
            false => (
                Phrase::new("crossing.over.nudge", "Look at who could stay on the far bank."),
                Phrase::new(
                    "crossing.over.guidance",
                    "Find a boatload that leaves both banks safe, and still does once its rower has come back.",
                ),
            ),
        };
        let ashore = self.beside_boat(banks);
        let rivals = (1..=ashore).filter(|&it| {
            it & !ashore == 0
                && it != crew
                && it.count_ones() == crew.count_ones()
                && self.can_row(it)
        });
        let barred = rivals
            .clone()
            .filter_map(|it| Some((it, self.breach(banks.across, it)?)))
            .find(|it| !self.terms[it.1.0].is_about_boat());
        let is_quickest = rivals.clone().all(|it| self.minutes(it) > self.minutes(crew));
        let too_heavy = rivals
            .filter(|_| banks.boat_is_across && crew & next == crew)
            .find(|it| self.is_overloaded(it | next & !crew));
        let (against, named) = match (barred, too_heavy) {
            _ if is_quickest && self.lantern.is_some() => (
                Some(Phrase::new("crossing.quickest", "This is the quickest crew on that bank.")),
                0,
            ),
            (_, Some(rival)) => {
                let words = Phrase::new(
                    "crossing.too-heavy",
                    "{Rival} would be too heavy to fetch {fetched}.",
                );
                (
                    Some(self.naming(self.naming(words, "rival", rival), "fetched", next & !crew)),
                    rival,
                )
            }
            (Some((rival, breach)), _) => {
                let words = Phrase::new("crossing.barred", "If {rival} went, {harm}.");
                (
                    Some(self.naming(words, "rival", rival).with("harm", self.harm(breach))),
                    rival | breach.1,
                )
            }
            _ => {
                let words = Phrase::new(
                    "crossing.wasteful",
                    "Any other boatload is barred, or costs more in the end.",
                );
                (self.is_only_way(plan).then_some(words), 0)
            }
        };
        let why = Phrase::sentences(against.into_iter().chain([self.next_trip(plan)]));
        Idea::new(nudge, guidance, why, named | next)
    }

    fn is_only_way(&self, plan: &Plan<Self>) -> bool {
        let (banks, crew) = (plan.state.banks, plan.moves[0]);
        let cost = |crew| {
            let (minutes, trips) = plan.search.way(banks.after(crew))?.cost;
            Some((minutes + self.lantern.map_or(0, |_| self.minutes(crew)), trips))
        };
        plan.search.crews_from(banks).all(|it| it == crew || cost(it) > cost(crew))
    }

    /// What the trip after this one does with it.
    fn next_trip(&self, plan: &Plan<Self>) -> Phrase {
        let (crew, next) = (plan.moves[0], plan.moves.get(1).copied().unwrap_or(0));
        let waiting = plan.moves.get(2).map_or(0, |it| it & !next & self.those(Role::can_row));
        let words = match (plan.state.banks.boat_is_across, crew & next, next & !crew) {
            (false, 0, _) => {
                Phrase::new("crossing.taken-back", "Then the boat can come back with {next}.")
            }
            (true, 0, _) if waiting != 0 => Phrase::new(
                "crossing.hand-over.waits",
                "The boat is needed for {next}, and {waiting} should stay over to row it back afterward.",
            ),
            (true, 0, _) => Phrase::new("crossing.hand-over", "The boat is needed for {next}."),
            (true, _, 1..) => {
                Phrase::new("crossing.fetch", "Then {again} can take {fetched} over.")
            }
            (false, _, 1..) => Phrase::new(
                "crossing.swap",
                "Then {again} can leave {left} there, and bring {fetched} back.",
            ),
            _ if plan.moves.iter().skip(2).all(|it| it & crew & !next == 0) => Phrase::new(
                "crossing.drop",
                "{Left} can go over for good, with {next} to bring the boat back.",
            ),
            _ => Phrase::new(
                "crossing.drop.for-now",
                "The boat can return with {next}, and leave {left} ready over there for a later trip back.",
            ),
        };
        let slots = [
            ("waiting", waiting),
            ("next", next),
            ("again", crew & next),
            ("fetched", next & !crew),
            ("left", crew & !next),
        ];
        slots.into_iter().fold(words, |words, (slot, group)| self.naming(words, slot, group))
    }
}
