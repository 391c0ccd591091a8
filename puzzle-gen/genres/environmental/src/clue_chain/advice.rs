//! Narrows the next hiding place down note by note, and catches any lie first.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::lists::grouped;
use puzzlewright_kit::naming::numbered;
use puzzlewright_kit::template::{Adviser, Explanation, Stuck};
use puzzlewright_solver::{Advice, AdviceKind, Fuel, ones};

use super::pointer::Mention;
use super::{Action, ClueChain, Places, State, agreed, clash};

/// More places than this are counted, and not listed.
const MOST_LISTED: u32 = 5;

impl Adviser for ClueChain {
    /// The notes in hand say it all.
    type Guide = ();

    fn guide(&self, _: &mut Fuel) {}

    fn advise(
        &self,
        state @ State { finds, .. }: &State,
        (): &mut (),
        _: &mut Fuel,
    ) -> Result<Advice<Explanation>, Stuck> {
        let (lead, place) = self.findable(finds).next().ok_or(Stuck::Unsure)?;
        let (notes, truths) = (self.notes_about(lead), self.truths(lead, finds));
        let lie = truths.iter().position(|truth| truth >> place & 1 == 0);
        let all = (1 << truths.len()) - 1;
        let (clashing, caught) = (lie.and_then(|_| clash(&truths)), self.caught(lead, finds) & all);
        // The notes that narrow the search before the last ones settle it.
        let trusted = lie.map_or(all >> 1, |_| all & !clashing.unwrap_or(all) | caught);
        let left = agreed(&truths, trusted) & !state.ruled_out() | 1 << place;
        let writers = |set: u32| {
            let indices = ones(set).filter_map(|nth| Some(notes.clone().nth(nth)?.0));
            Vec::from_iter(indices.map(|index| Phrase::own(self.writer(index, finds))))
        };
        let is_listed = trusted != 0 && left.count_ones() <= MOST_LISTED;

        let memory = (caught != 0 && lie.is_some()).then(|| {
            Phrase::new("clue-chain.caught", "{writers} cannot lie again.")
                .with_list("writers", writers(caught))
        });
        let doubt = clashing.map(|clashing| {
            let words = match clashing.count_ones() {
                2 => Phrase::new("clue-chain.clash.pair", "{writers} cannot both be right."),
                _ => Phrase::new("clue-chain.clash", "{writers} cannot all be right."),
            };
            words.with_list("writers", writers(clashing))
        });
        let narrowing = is_listed.then(|| {
            Phrase::new("clue-chain.narrowing", "Trusting {writers} leaves {places}.")
                .with_list("writers", writers(trusted))
                .with_list("places", self.names(left))
        });
        let conclusion = |is_listed: bool| match lie {
            Some(lie) => {
                let verdict = Phrase::new(
                    "clue-chain.all-but",
                    "So it is {place}, and the lie is {writer}'s.",
                );
                let verdict = verdict
                    .with_list("place", self.names(1 << place))
                    .with_list("writer", writers(1 << lie));
                let rivals = if is_listed { left & !(1 << place) } else { 0 };
                let denying = |rival: usize| -> u32 {
                    (0..truths.len())
                        .filter(|&it| truths[it] >> rival & 1 == 0)
                        .map(|it| 1 << it)
                        .sum()
                };
                let groups = grouped(ones(rivals).map(|rival| (denying(rival), 1_u32 << rival)));
                let refuted = groups.into_iter().map(|(liars, places)| {
                    Phrase::new("clue-chain.two-lies", "For {places}, {writers} would have to lie.")
                        .with_list("places", self.names(places.iter().sum()))
                        .with_list("writers", writers(liars))
                });
                let rule = match is_listed {
                    true => Phrase::new("clue-chain.one-lie", "Only one note lies."),
                    false => Phrase::new(
                        "clue-chain.one-lie.others",
                        "Leave out each suspect in turn. The other notes agree only without {writer}'s.",
                    )
                    .with_list("writer", writers(1 << lie)),
                };
                let rule = (rivals != 0 || !is_listed).then_some(rule);
                Phrase::sentences(refuted.chain(rule).chain([verdict]))
            }
            None if is_listed => {
                Phrase::new("clue-chain.last", "Of those, only {place} fits {writer}'s note too.")
                    .with_list("writer", writers(all & !trusted))
                    .with_list("place", self.names(1 << place))
            }
            None => Phrase::new("clue-chain.all", "Only {place} fits every note.")
                .with_list("place", self.names(1 << place)),
        };
        let start: Vec<Phrase> = memory.into_iter().chain(doubt).collect();
        let narrowest = (0..truths.len()).min_by_key(|&it| truths[it].count_ones()).unwrap_or(0);
        let method = match (lie, trusted) {
            (Some(_), 0) => Phrase::new(
                "clue-chain.guidance.each",
                "Leave out each in turn, and see what fits the rest.",
            ),
            (Some(_), _) => {
                Phrase::new("clue-chain.guidance.lie", "So trust {writers}, and start there.")
                    .with_list("writers", writers(trusted))
            }
            (None, _) => Phrase::new(
                "clue-chain.guidance",
                "Find the few things that fit {writer}'s note. Then try each against the rest.",
            )
            .with_list("writer", writers(1 << narrowest)),
        };
        let nudge = match clashing {
            Some(_) => {
                Phrase::new("clue-chain.nudge.lie", "Look for notes that cannot all be true.")
            }
            None => Phrase::new("clue-chain.nudge", "Read your notes together."),
        };
        let count =
            Phrase::new("clue-chain.narrowing.count", "The sure notes leave {count} places.");
        let told = |sure: Option<Phrase>, is_listed| {
            Phrase::sentences(start.iter().cloned().chain(sure).chain([conclusion(is_listed)]))
        };
        let listings = [narrowing, Some(count.with("count", left.count_ones()))];
        let step =
            listings.map(|it| told(it, true)).into_iter().find(|it| is_listed && it.is_brief());
        let words = Explanation {
            nudge,
            guidance: Phrase::sentences(start.iter().cloned().chain([method])),
            step: step.unwrap_or_else(|| told(None, false)),
        };
        let origin = notes.clone().find_map(|(_, note)| note.origin(finds));
        let named =
            ones(if is_listed { left } else { 0 }).map(|it| it as u8).chain([place]).chain(origin);
        let cards = notes.map(|(index, _)| numbered("note", index));
        let cited = ones(lie.map_or(all, |it| 1 << it)).filter_map(|nth| cards.clone().nth(nth));
        let advice = words.advise(AdviceKind::Next).look_at(cards.clone()).rests_on(cited);
        Ok(advice
            .rests_on(named.map(|it| self.prop(it).word()))
            .play([Action::Search(self.prop(place))]))
    }
}

impl ClueChain {
    fn names(&self, places: Places) -> impl Iterator<Item = Phrase> {
        ones(places).map(|place| Mention::Name(place as u8).words(self))
    }
}
