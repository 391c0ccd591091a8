//! Reasons as the board lets a player: a piece is out if it spoils a square, or if it leaves some
//! other slot with nothing that fits.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::tray::kinds_in;
use puzzlewright_kit::frames::fill_in::{
    Account, FillIn, Lesson, Sheet, Study, Tutor, alternatives, values_in,
};
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::{Explanation, follow_forks};
use puzzlewright_solver::deduce::Domain;
use puzzlewright_solver::{Advice, Fuel, OutOfFuel};

use super::signals::{Pattern, Plugged, Trace, output};
use super::{AHEAD, BACK, Circuit, FITTING, GATES};

/// The effort of seeing that a piece spoils a square, where plugging one in to look ahead is 1.
const GLANCE_EFFORT: f64 = 0.25;
/// The same, where the square is at another socket.
const DISTANT_EFFORT: f64 = 2.0;

/// Why a slot can hold only one value.
#[derive(Clone)]
pub struct Elimination {
    /// The board before it.
    plugged: Plugged,
    /// The values that spoil a square at once.
    spoilers: Domain,
    /// Those that fit for now, each with where it comes to nothing.
    false_leads: Vec<(u8, DeadEnd)>,
}

/// A slot that nothing can fill.
#[derive(Clone, Copy)]
struct DeadEnd {
    slot: usize,
    /// How many pieces must be plugged in to see that.
    tries: u32,
}

pub fn with(mut plugged: Plugged, slot: usize, value: u8) -> Plugged {
    plugged[slot] = Some(value);
    plugged
}

impl Circuit {
    fn empty_slots(&self, plugged: Plugged) -> impl Iterator<Item = usize> {
        (0..self.slots()).rev().filter(move |&slot| plugged[slot].is_none())
    }

    /// The empty slots that a person could say something of: those that are needed, or fully fed.
    fn frontier(&self, trace: &Trace, plugged: Plugged) -> impl Iterator<Item = usize> {
        self.empty_slots(plugged).filter(|&slot| {
            slot >= self.sockets.len()
                || trace.needed[self.wire(slot)].known() != 0
                || self.inputs(slot).iter().all(|&wire| trace.carried[wire].is_whole())
        })
    }

    /// The values that are still to be had for a slot.
    pub(super) fn in_stock(
        &self,
        plugged: Plugged,
        slot: usize,
    ) -> impl Iterator<Item = u8> + use<> {
        let mut left = self.tray;
        for (_, gate) in self.sockets.iter().zip(plugged).filter(|it| it.0.soldered.is_none()) {
            gate.into_iter().for_each(|gate| left[usize::from(gate)] -= 1);
        }
        values_in(match slot < self.sockets.len() {
            true => kinds_in(&left).map(|gate| 1 << gate).sum(),
            false => self.options(slot).map(|tap| 1 << tap).sum(),
        })
    }

    /// The first square that cannot be what is needed: a slot, and a setting of the switches.
    fn first_clash(&self, trace: &Trace) -> Option<(usize, u32)> {
        let mut clashes = (0..self.sockets.len()).map(|it| (it, trace.clashes(self.wire(it))));
        clashes.find(|it| it.1 != 0).map(|(slot, cases)| (slot, cases.trailing_zeros()))
    }

    pub(super) fn spoiled(&self, plugged: &Plugged) -> Option<(usize, u32)> {
        self.first_clash(&self.trace(plugged))
    }

    fn fitting(&self, trace: &Trace, plugged: Plugged, slot: usize) -> impl Iterator<Item = u8> {
        self.in_stock(plugged, slot).filter(move |&value| self.could_give(trace, slot, value))
    }

    /// Whether there is always a socket that only one of the gates left fits.
    pub(super) fn unravels(&self) -> bool {
        let start = self.plugged(|slot| self.given(slot));
        let end = self.open_slots().try_fold(start, |plugged, _| {
            let trace = self.trace(&plugged);
            self.frontier(&trace, plugged).find_map(|slot| {
                let mut fitting = self.fitting(&trace, plugged, slot);
                let only = fitting.next().filter(|_| fitting.next().is_none())?;
                Some(with(plugged, slot, only))
            })
        });
        end.is_some()
    }

    /// A slot that is seen to be hopeless by looking at most `depth` slots ahead.
    fn dead_end(&self, plugged: Plugged, depth: usize, fuel: &mut Fuel) -> Option<DeadEnd> {
        let further = depth.checked_sub(1)?;
        fuel.burn(1).ok()?;
        let trace = self.trace(&plugged);
        if let Some((slot, _)) = self.first_clash(&trace) {
            return Some(DeadEnd { slot, tries: 0 });
        }
        let ends = self.frontier(&trace, plugged).filter_map(|slot| {
            let tries = self
                .fitting(&trace, plugged, slot)
                .map(|value| Some(self.dead_end(with(plugged, slot, value), further, fuel)?.tries));
            Some(DeadEnd { slot, tries: 1 + tries.sum::<Option<u32>>()? })
        });
        ends.min_by_key(|end| end.tries)
    }

    /// The easiest slot to settle by looking `level` slots ahead.
    fn lesson(
        &self,
        plugged: Plugged,
        answer: &[u8],
        level: usize,
        fuel: &mut Fuel,
    ) -> Option<Lesson<Elimination>> {
        let trace = self.trace(&plugged);
        let lessons = self.frontier(&trace, plugged).filter_map(|slot| {
            let (mut spoilers, mut false_leads): (Domain, _) = (0, Vec::new());
            for rival in self.in_stock(plugged, slot).filter(|&value| value != answer[slot]) {
                let tried = with(plugged, slot, rival);
                match self.spoiled(&tried) {
                    Some(_) => spoilers |= 1 << rival,
                    None => false_leads.push((rival, self.dead_end(tried, level, fuel)?)),
                }
            }
            let tries: u32 = false_leads.iter().map(|(_, end)| end.tries).sum();
            let distant = values_in(spoilers).filter(|&it| self.could_give(&trace, slot, it));
            let effort = 1.0
                + GLANCE_EFFORT * f64::from(spoilers.count_ones())
                + DISTANT_EFFORT * distant.count() as f64
                + f64::from(tries);
            let is_fed = slot >= self.sockets.len()
                || self.inputs(slot).iter().all(|&wire| trace.carried[wire].is_whole());
            let level = if level > 0 { 2 } else { usize::from(!is_fed) };
            let why = Elimination { plugged, spoilers, false_leads };
            Some(Lesson { level, ..Lesson::new(slot, answer[slot], effort, why) })
        });
        lessons.min_by(|one, other| one.effort.total_cmp(&other.effort))
    }
}

impl Tutor for Circuit {
    type Why = Elimination;

    const TECHNIQUES: &[&str] = &[FITTING, BACK, AHEAD];

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Elimination>, OutOfFuel> {
        let start = self.plugged(|slot| self.given(slot));
        let ways_on = |taken: &[Plugged]| {
            let plugged = taken.last().copied().unwrap_or(start);
            let trace = self.trace(&plugged);
            if self.first_clash(&trace).is_some() {
                return Some(Vec::new());
            }
            let fitting = |slot| self.fitting(&trace, plugged, slot);
            let slot = self.frontier(&trace, plugged).min_by_key(|&slot| fitting(slot).count())?;
            Some(fitting(slot).map(|value| with(plugged, slot, value)).collect())
        };
        let verdict = follow_forks(ways_on, fuel).map(|forks| {
            forks.last().map_or(start, |fork| fork.choice).into_iter().flatten().collect()
        });
        Ok(Study::new(verdict, |answer| {
            let mut plugged = start;
            let mut next = || {
                let lesson =
                    (0..self.slots()).find_map(|it| self.lesson(plugged, answer, it, fuel))?;
                plugged = with(plugged, lesson.slots[0].0, lesson.slots[0].1);
                Some(lesson)
            };
            self.open_slots().map(|_| next()).collect()
        }))
    }

    fn explain(&self, lesson: &Lesson<Elimination>, _: Sheet<Self>) -> Advice<Explanation> {
        let ((slot, value), why) = (lesson.slots[0], &lesson.why);
        let say = |values: Domain| alternatives(values, |value| Self::say(value as u8));
        let mut premises = vec![self.name(slot)];
        let mut sentences = Vec::new();
        let (mut spoilers, mut demands, mut marks) = (why.spoilers, Vec::new(), Vec::new());
        let squares = self.telling_squares(&why.plugged, slot);
        while let Some((case, ruled_out, demand)) = (squares.iter())
            .filter(|it| it.1 & spoilers != 0)
            .max_by_key(|it| (it.1 & spoilers).count_ones())
        {
            demands.push(demand.clone());
            marks.extend(self.squares_of(slot, *case));
            spoilers &= !ruled_out;
        }
        let is_plain = !demands.is_empty() && spoilers == 0 && why.false_leads.is_empty();
        if !demands.is_empty() {
            let marked = Phrase::new(
                "circuit.marked",
                "At the marked {count:spot|spots} of {slot}, {demands}.",
            )
            .with("count", demands.len())
            .with("slot", self.name(slot));
            let likeness =
                (is_plain && demands.len() > 1).then(|| self.likeness(why, slot)).flatten();
            if likeness.is_none() {
                premises.extend(marks);
            }
            sentences.push(likeness.unwrap_or_else(|| marked.with_list("demands", demands)));
            let words = Phrase::new("circuit.rules-out", "That rules out {values}.");
            sentences
                .extend((!is_plain).then(|| words.with("values", say(why.spoilers & !spoilers))));
        }
        if spoilers != 0 {
            let squares = values_in(spoilers)
                .filter_map(|value| self.spoiled(&with(why.plugged, slot, value)));
            premises.extend(squares.flat_map(|(slot, case)| self.squares_of(slot, case)));
            let words = Phrase::new("circuit.spoils", "{values} would get a marked square wrong.");
            sentences.push(words.with("values", say(spoilers)));
        }
        let mut false_leads = why.false_leads.clone();
        let kind = |(_, end): &(u8, DeadEnd)| (end.slot, end.tries > 1);
        false_leads.sort_by_key(kind);
        let mut outlined = sentences.clone();
        let mut outcomes: Vec<(Phrase, Domain)> = Vec::new();
        for &(rival, end) in &false_leads {
            let (outcome, places) = self.outcome(with(why.plugged, slot, rival), end.slot);
            match outcomes.iter_mut().find(|it| it.0 == outcome) {
                Some((_, rivals)) => *rivals |= 1 << rival,
                None => outcomes.push((outcome, 1 << rival)),
            }
            premises.extend(places.into_iter().map(|it| self.name(it)));
            premises
                .extend(self.fed_by(end.slot).into_iter().flat_map(|_| self.neighbours(end.slot)));
        }
        sentences.extend(outcomes.into_iter().map(|(outcome, rivals)| {
            let words = Phrase::new("circuit.after", "After {values}, {outcome}.");
            words.with("values", say(rivals)).with("outcome", outcome)
        }));
        for alike in false_leads.chunk_by(|one, other| kind(one) == kind(other)) {
            let words = match kind(&alike[0]) {
                (_, false) => {
                    Phrase::new("circuit.starves", "After {values}, nothing left fits {other}.")
                }
                (_, true) => Phrase::new(
                    "circuit.dooms",
                    "After {values}, whatever fits {other} leaves another place stuck.",
                ),
            };
            let values = alike.iter().map(|it| 1 << it.0).sum();
            outlined
                .push(words.with("values", say(values)).with("other", self.title(alike[0].1.slot)));
        }
        let conclusion = match (self.fed_by(slot), sentences.is_empty()) {
            (Some(_), _) => Phrase::new("circuit.comes-from", "So lead {slot} comes from {value}."),
            _ if is_plain => {
                Phrase::new("circuit.only", "Of the gates left, only {value} can do that.")
            }
            (None, false) => Phrase::new("circuit.is", "So {slot} is {value}."),
            (None, true) => Phrase::new("circuit.last", "Only {value} is left for {slot}."),
        };
        let conclusion = conclusion.with("slot", self.name(slot)).with("value", Self::say(value));
        let [whole, outline] = [sentences, outlined]
            .map(|it| Phrase::sentences(it.into_iter().chain([conclusion.clone()])));
        premises.extend(self.neighbours(slot));
        let method = match why.false_leads.is_empty() {
            true => Phrase::new(
                "circuit.method.fit",
                "Lay a picture that comes in over the one that is needed. One can be enough: BOTH stays inside its shape, and ANY covers it.",
            ),
            false => Phrase::new(
                "circuit.method.ahead",
                "Several pieces fit here for now. Try each, and ask whether the tray can still give the circles that appear.",
            ),
        };
        let place =
            Phrase::new("circuit.place", "the wires at {slot}").with("slot", self.title(slot));
        let account = Account {
            place,
            method,
            reason: if whole.is_brief() { whole } else { outline },
            premises,
        };
        account.advice().look_at([self.name(slot)]).look_at(self.neighbours(slot))
    }
}

impl Circuit {
    pub(super) fn title(&self, slot: usize) -> Phrase {
        let words = match self.fed_by(slot) {
            Some(_) => Phrase::new("circuit.lead-name", "lead {slot}"),
            None => Phrase::new("circuit.socket-name", "socket {slot}"),
        };
        words.with("slot", self.name(slot))
    }

    /// How a slot comes to nothing, with the slots that this names.
    fn outcome(&self, plugged: Plugged, slot: usize) -> (Phrase, Vec<usize>) {
        let say = |values: Domain| alternatives(values, |value| Self::say(value as u8));
        let trace = self.trace(&plugged);
        let fitting: Domain = self.fitting(&trace, plugged, slot).map(|it| 1 << it).sum();
        let gates =
            (0..GATES).filter(|&it| slot < self.sockets.len() && self.could_give(&trace, slot, it));
        let gates: Domain = gates.map(|it| 1 << it).sum();
        let stuck = |value| {
            let end = self.dead_end(with(plugged, slot, value), 1, &mut Fuel::new(u64::MAX));
            end.map(|it| it.slot)
        };
        let mut places =
            values_in(fitting).map(stuck).collect::<Option<Vec<_>>>().unwrap_or_default();
        places.sort_unstable();
        places.dedup();
        let words = match (fitting, gates) {
            _ if plugged[slot].is_some() => {
                Phrase::new("circuit.spoilt", "{slot} gets a square wrong")
            }
            (0, 0) => Phrase::new("circuit.hopeless", "nothing can give the circles at {slot}"),
            (0, _) => Phrase::new("circuit.used-up", "{slot} needs {gates}, which the tray lacks")
                .with("gates", say(gates)),
            _ if places.is_empty() => Phrase::new(
                "circuit.doomed",
                "{slot} must be {fitting}, and the tray runs out further on",
            )
            .with("fitting", say(fitting)),
            _ => Phrase::new(
                "circuit.passed-on",
                "{slot} must be {fitting}, and then nothing fits {places}",
            )
            .with("fitting", say(fitting))
            .with(
                "places",
                alternatives(places.iter().map(|it| 1 << it).sum(), |it| self.title(it)),
            ),
        };
        places.push(slot);
        (words.with("slot", self.title(slot)), places)
    }

    /// How a socket's picture follows one input as a whole, if that rules out every spoiler.
    fn likeness(&self, why: &Elimination, slot: usize) -> Option<Phrase> {
        let trace = self.trace(&why.plugged);
        let needed = trace.needed[self.wire(slot)];
        self.inputs(slot).into_iter().find_map(|wire| {
            let input = trace.carried[wire];
            let fails = |gate| output(gate, input, Pattern::default()).against(needed) != 0;
            let shades = |area: u8| (needed.lit & area != 0, needed.dark & area != 0);
            let words = match (shades(input.lit), shades(input.dark)) {
                ((true, true), (true, true)) => Phrase::new(
                    "circuit.flips",
                    "{slot} needs both light and dark inside {input}, and outside it too.",
                ),
                ((true, true), (false, true)) => Phrase::new(
                    "circuit.inside",
                    "{slot} must light part of {input}, and nothing outside it.",
                ),
                ((true, true), (true, false)) => Phrase::new(
                    "circuit.bites",
                    "{slot} must darken part of {input}, and nothing outside it.",
                ),
                ((true, false), (true, true)) => Phrase::new(
                    "circuit.covers",
                    "{slot} must keep {input} lit, and light part of the rest.",
                ),
                ((false, true), (true, true)) => Phrase::new(
                    "circuit.avoids",
                    "{slot} must turn {input} dark, and light part of the rest.",
                ),
                _ => return None,
            };
            let words = words.with("slot", self.name(slot)).with("input", self.shape(wire));
            values_in(why.spoilers).all(fails).then_some(words)
        })
    }

    /// What the lit part of a wire's picture is called.
    fn shape(&self, wire: usize) -> Phrase {
        match (self.source(wire), wire) {
            (Some(slot), _) => {
                Phrase::new("circuit.shape", "{slot}’s shape").with("slot", self.name(slot))
            }
            (None, 0) => Phrase::new("circuit.diamond", "the diamond"),
            (None, 1) => Phrase::new("circuit.target", "the target"),
            (None, _) => Phrase::new("circuit.cross", "the cross"),
        }
    }

    /// The squares of a socket that are needed: each with the gates that it rules out, and what it
    /// demands.
    fn telling_squares(&self, plugged: &Plugged, slot: usize) -> Vec<(u32, Domain, Phrase)> {
        let trace = self.trace(plugged);
        let cases = (0..1 << self.switches).filter(|_| slot < self.sockets.len());
        Vec::from_iter(cases.filter_map(|case| {
            let ([one, other], is_needed_lit) = (
                self.inputs(slot).map(|it| trace.carried[it]),
                trace.needed[self.wire(slot)].at(case)?,
            );
            let fails = |&gate: &u8| output(gate, one, other).at(case) == Some(!is_needed_lit);
            let inputs = match (one.at(case), other.at(case)) {
                (Some(true), Some(true)) => Phrase::new("circuit.both-lit", "two lit squares"),
                (Some(false), Some(false)) => Phrase::new("circuit.both-dark", "two dark squares"),
                (Some(_), Some(_)) => Phrase::new("circuit.mixed", "a lit and a dark square"),
                (Some(true), _) | (_, Some(true)) => Phrase::new("circuit.one-lit", "a lit square"),
                _ => Phrase::new("circuit.one-dark", "a dark square"),
            };
            let words = match is_needed_lit {
                true => Phrase::new("circuit.to-light", "{inputs} must give light"),
                false => Phrase::new("circuit.to-dark", "{inputs} must give dark"),
            };
            Some((
                case,
                (0..GATES).filter(fails).map(|gate| 1 << gate).sum::<Domain>(),
                words.with("inputs", inputs),
            ))
        }))
    }

    /// What feeds a slot, or could, and the sockets that it feeds.
    fn neighbours(&self, slot: usize) -> Vec<Name> {
        let feeders = match self.fed_by(slot) {
            Some(socket) => self.taps(socket).map(|it| self.tapped(it)).collect(),
            None => self.inputs(slot).to_vec(),
        };
        let is_drawn = |&wire: &usize| {
            self.source(wire).is_some()
                || (0..self.sockets.len()).any(|it| self.inputs(it).contains(&wire))
        };
        let fed = (0..self.sockets.len()).filter(|&it| self.inputs(it).contains(&self.wire(slot)));
        feeders
            .into_iter()
            .filter(is_drawn)
            .map(|wire| self.wire_name(wire))
            .chain(fed.map(|it| self.name(it)))
            .collect()
    }
}
