//! Why a slot can hold only one value, in words.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Account, FillIn, alternatives, values_in};
use puzzlewright_kit::lists::grouped;
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::{Explanation, first_brief};
use puzzlewright_solver::deduce::Domain;
use puzzlewright_solver::{Advice, Fuel};

use super::reasoning::{DeadEnd, Elimination, with};
use super::signals::{Pattern, Plugged, output};
use super::{Circuit, GATES};

/// Some gates, or places for a lead to come from, with "or" between them.
fn say(values: Domain) -> Phrase {
    alternatives(values, |value| Circuit::say(value as u8))
}

impl Circuit {
    pub(super) fn explain_slot(
        &self,
        (slot, value): (usize, u8),
        why: &Elimination,
    ) -> Advice<Explanation> {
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
            let marked = demands.into_iter().enumerate().map(|(nth, demand)| {
                let words = match nth {
                    0 => Phrase::new("circuit.marked", "At a marked spot of {slot}, {demand}."),
                    _ => Phrase::new("circuit.marked.more", "At another, {demand}."),
                };
                words.with("slot", self.name(slot)).with("demand", demand)
            });
            let likeness = is_plain.then(|| self.likeness(why, slot)).flatten();
            if likeness.is_none() {
                premises.extend(marks);
            }
            sentences.push(likeness.unwrap_or_else(|| Phrase::sentences(marked)));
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
            outcomes.push((outcome, 1 << rival));
            premises.extend(places.into_iter().map(|it| self.name(it)));
            premises
                .extend(self.fed_by(end.slot).into_iter().flat_map(|_| self.neighbours(end.slot)));
        }
        sentences.extend(grouped(outcomes).into_iter().map(|(outcome, rivals)| {
            let words = Phrase::new("circuit.after", "After {values}, {outcome}.");
            words.with("values", say(rivals.iter().sum())).with("outcome", outcome)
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
        let tellings = [sentences, outlined]
            .map(|it| Phrase::sentences(it.into_iter().chain([conclusion.clone()])));
        premises.extend(self.neighbours(slot));
        let method = self.method(why, slot, value);
        let place =
            Phrase::new("circuit.place", "the wires at {slot}").with("slot", self.title(slot));
        let account = Account { place, method, reason: first_brief(tellings), premises };
        account.advice().look_at([self.name(slot)]).look_at(self.neighbours(slot))
    }

    pub(super) fn title(&self, slot: usize) -> Phrase {
        let words = match self.fed_by(slot) {
            Some(_) => Phrase::new("circuit.lead-name", "lead {slot}"),
            None => Phrase::new("circuit.socket-name", "socket {slot}"),
        };
        words.with("slot", self.name(slot))
    }

    /// How a slot comes to nothing, with the slots that this names.
    pub(super) fn outcome(&self, plugged: Plugged, slot: usize) -> (Phrase, Vec<usize>) {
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
            (0, 0) => Phrase::new("circuit.hopeless", "nothing can give the dots at {slot}"),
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

    /// How to go about a slot, with what is known of it and the gates that are left.
    fn method(&self, why: &Elimination, slot: usize, value: u8) -> Phrase {
        let trace = self.trace(&why.plugged);
        let inputs = self.sockets.get(slot).map(|_| self.inputs(slot)).into_iter().flatten();
        let known = Vec::from_iter(inputs.filter(|&it| trace.carried[it].is_whole()));
        let words = match known[..] {
            _ if !why.false_leads.is_empty() => Phrase::new(
                "circuit.method.ahead",
                "More than one gate fits {slot} for now. Try each, and see whether the gates left can still serve the other sockets.",
            ),
            _ if why.spoilers == 0 => {
                Phrase::new("circuit.method.tray", "See what the tray has left.")
            }
            [_, _] => Phrase::new(
                "circuit.method.both",
                "Find a dot of {slot} where both pictures are lit, one where just one is, and one where neither is. Which gate gives those?",
            ),
            [wire] if self.likeness(why, slot).is_some() => {
                let words = match value % 3 {
                    0 => Phrase::new(
                        "circuit.method.dark",
                        "Look at the dots of {slot} only where {input} is dark. Which gate gives those, whatever its other picture is?",
                    ),
                    1 => Phrase::new(
                        "circuit.method.lit",
                        "Look at the dots of {slot} only where {input} is lit. Which gate gives those, whatever its other picture is?",
                    ),
                    _ => Phrase::new(
                        "circuit.method.mixed",
                        "Look at the dots of {slot} where {input} is lit, and then where it is dark. Most gates would make one of those groups all alike.",
                    ),
                };
                words.with("input", self.picture(wire))
            }
            _ => Phrase::new(
                "circuit.method.part",
                "Compare the dots of {slot} with the squares that are known so far in the pictures that feed it.",
            ),
        };
        words.with("slot", self.name(slot))
    }

    /// How a socket's picture follows its one known input, if that rules out every spoiler.
    fn likeness(&self, why: &Elimination, slot: usize) -> Option<Phrase> {
        let trace = self.trace(&why.plugged);
        let needed = trace.needed[self.wire(slot)];
        let wire = self.inputs(slot).into_iter().find(|&wire| {
            let input = trace.carried[wire];
            let fails = |gate| output(gate, input, Pattern::default()).against(needed) != 0;
            input.is_whole() && values_in(why.spoilers).all(fails)
        })?;
        let dots = |area: u8| match (needed.lit & area != 0, needed.dark & area != 0) {
            (true, true) => Phrase::new("circuit.dots.mixed", "both lit and dark dots"),
            (true, false) => Phrase::new("circuit.dots.lit", "only lit dots"),
            (false, true) => Phrase::new("circuit.dots.dark", "only dark dots"),
            (false, false) => Phrase::new("circuit.dots.none", "no dots"),
        };
        let Pattern { lit, dark } = trace.carried[wire];
        let words = match dots(lit) == dots(dark) {
            true => Phrase::new(
                "circuit.likeness.same",
                "{slot} has {inside} where {input} is lit, and also where it is dark.",
            ),
            false => Phrase::new(
                "circuit.likeness",
                "{slot} has {inside} where {input} is lit, and {outside} where it is dark.",
            ),
        };
        let words = words.with("inside", dots(lit)).with("outside", dots(dark));
        Some(words.with("slot", self.name(slot)).with("input", self.picture(wire)))
    }

    /// What a wire's picture is called.
    fn picture(&self, wire: usize) -> Phrase {
        match (self.source(wire), wire) {
            (Some(slot), _) => {
                Phrase::new("circuit.picture", "picture {slot}").with("slot", self.name(slot))
            }
            (None, 0) => Phrase::new("circuit.picture.x", "picture X"),
            (None, 1) => Phrase::new("circuit.picture.y", "picture Y"),
            (None, _) => Phrase::new("circuit.picture.z", "picture Z"),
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
        let taps =
            self.fed_by(slot).into_iter().flat_map(|it| self.taps(it)).map(|it| self.tapped(it));
        let is_drawn = |&wire: &usize| {
            self.source(wire).is_some()
                || (0..self.sockets.len()).any(|it| self.inputs(it).contains(&wire))
        };
        let inputs = self.sockets.get(slot).map(|_| self.inputs(slot)).into_iter().flatten();
        let sockets = inputs.filter(|&it| self.source(it).is_some());
        let fed = (0..self.sockets.len()).filter(|&it| self.inputs(it).contains(&self.wire(slot)));
        let wires = taps.filter(is_drawn).chain(sockets).chain(fed.map(|it| self.wire(it)));
        let mut names = self.feeders(slot);
        names.extend(
            wires.map(|it| self.wire_name(it)).filter(|it| !names.contains(it)).collect::<Vec<_>>(),
        );
        names
    }
}
