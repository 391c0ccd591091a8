//! Each step in words.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::alternatives;
use puzzlewright_kit::naming::letter;
use puzzlewright_solver::ones;

use super::Codebreaker;
use super::card::{Card, Code};
use super::deduction::{Step, Table, Why};
use super::notes::{Finding, Notes, Set, size};

impl Codebreaker {
    /// Why a step holds, and the cards that this names.
    pub(super) fn tell(&self, table: &Table, notes: Notes, step: Step) -> (Phrase, Set) {
        let cards = Vec::from_iter(self.cards());
        let mut cited = step.cards;
        let reason = match (step.why, step.finding) {
            (Why::Count(card), finding) => counted(cards[card], notes, finding),
            (Why::LastDigits, _) => Phrase::new(
                "codebreaker.last",
                "You have {missing} {missing:digit|digits} to find, and only {missing} left to choose from.",
            ),
            (Why::Places(digit), finding) => placed(&cards, table, digit, finding),
            (Why::OnlyDigit, Finding::At(dial, digit)) if step.cards != 0 => {
                Phrase::new("codebreaker.only-digit", "By {cards}, {dial} cannot be {others}.")
                    .with("dial", letter(dial))
                    .with("others", alternatives(notes.loose() & !(1 << digit), |it| it))
            }
            (Why::OnlyDigit, _) => Phrase::new("codebreaker.last-digit", "Only one digit is left."),
            (Why::OnlyMatch(card), _) => {
                matched(cards[card], table, notes, step.cards & !(1 << card))
                    .with("card", named(1 << card))
            }
            (Why::Compared(one, other), finding) => {
                let [own, theirs] = [one, other].map(|it| Code::new(&cards[it].guess).digits());
                let words = match finding {
                    Finding::In(digits) => Phrase::new(
                        "codebreaker.compared",
                        "Cards {one} and {other} share {shared}, but card {one} needs {extra} more right {extra:digit|digits} than card {other}.",
                    )
                    .with("extra", digits.count_ones()),
                    _ => Phrase::new(
                        "codebreaker.within",
                        "Card {one} must get the rest of its score from {shared}. That gives card {other} all that it needs too.",
                    ),
                };
                let shared = ones(own & theirs & notes.doubtful());
                words.with("one", one + 1).with("other", other + 1).with_list("shared", shared)
            }
            (Why::Rest(_), Finding::Out(_)) => Phrase::new(
                "codebreaker.crowded",
                "You have {missing} {missing:digit|digits} to find, and the score of {cards} accounts for {missing:it|them all}.",
            ),
            (Why::Rest(right), _) => Phrase::new(
                "codebreaker.short",
                "You have {missing} digits to find, and the score of {cards} accounts for only {right}.",
            )
            .with("right", right),
            (Why::Supposed(supposed), _) => {
                let words;
                (words, cited) = refuted(table, supposed, step.cards);
                words
            }
            (Why::Trial, finding) => self.tell_trial(notes, finding, step.cards),
        };
        let reason = reason.with("cards", named(cited)).with("missing", notes.missing());
        (Phrase::sentences([reason, conclusion(step.finding)]), cited)
    }
}

/// How to find a step, without giving it away.
pub fn method(step: Step) -> Phrase {
    match step.why {
        Why::Count(_) => Phrase::new(
            "codebreaker.method.count",
            "Add its two counts to get its right digits. How many do you know, and how many could it still have?",
        ),
        Why::LastDigits => {
            Phrase::new("codebreaker.method.last", "Count the digits that are not crossed out.")
        }
        Why::Places(_) | Why::OnlyDigit | Why::OnlyMatch(_) => Phrase::new(
            "codebreaker.method.place",
            "Think about places. A misplaced digit cannot stand where its card shows it, and one in place must.",
        ),
        Why::Compared(..) => Phrase::new(
            "codebreaker.method.compare",
            "These cards share digits. Only the digits that they do not share can make their scores differ.",
        ),
        Why::Rest(_) => Phrase::new(
            "codebreaker.method.rest",
            "Add up the right digits there. How many does that leave for the digits that are not shown?",
        ),
        Why::Supposed(_) => Phrase::new(
            "codebreaker.method.suppose",
            "Make a guess about one digit there, and follow it from card to card until one breaks.",
        ),
        Why::Trial => Phrase::new(
            "codebreaker.method.trial",
            "Try each digit on one dial, and see whether the cards could still score as they do.",
        ),
    }
}

pub fn named(cards: Set) -> Phrase {
    Phrase::new("codebreaker.cards", "{numbers:card|cards} {numbers}")
        .with_list("numbers", ones(cards).map(|card| card + 1))
}

fn counted(card: &Card, notes: Notes, finding: Finding) -> Phrase {
    let shown = Code::new(&card.guess).digits();
    let known = shown & notes.present();
    let words = match (finding, known) {
        (Finding::Out(_), 0) => Phrase::new("codebreaker.blank", "{Cards} has nothing right."),
        (Finding::Out(_), _) => Phrase::new(
            "codebreaker.full",
            "{Cards} has just {right} right, and {right:that is|those are} {known}.",
        ),
        _ => Phrase::new(
            "codebreaker.needed",
            "{Cards} has {right} right, and nothing is left on it but {left}.",
        ),
    };
    let right = card.placed.saturating_add(card.misplaced.unwrap_or(0));
    words
        .with("right", right)
        .with_list("known", ones(known))
        .with_list("left", ones(shown & !notes.crossed))
}

/// Which of a card's digits are in place, given what some `others` rule out.
fn matched(card: &Card, table: &Table, notes: Notes, others: Set) -> Phrase {
    let can_stand = |&(dial, digit): &(usize, u8)| match notes.dials[dial] {
        Some(set) => set == digit,
        None => notes.loose() >> digit & 1 == 1 && table.places(digit).dials >> dial & 1 == 1,
    };
    let words = match others {
        0 => Phrase::new(
            "codebreaker.match",
            "{Card} has {placed} in place, which can only be its {digits}.",
        ),
        _ => Phrase::new(
            "codebreaker.match.helped",
            "{Card} has {placed} in place. Given {others}, that can only be its {digits}.",
        ),
    };
    let digits = card.guess.into_iter().enumerate().filter(can_stand).map(|it| it.1);
    words.with("placed", card.placed).with("others", named(others)).with_list("digits", digits)
}

fn placed(cards: &[&Card], table: &Table, digit: u8, finding: Finding) -> Phrase {
    let places = table.places(digit);
    let ties = ones(places.tying).map(|card| {
        let words = match cards[card].misplaced {
            Some(0) => Phrase::new(
                "codebreaker.tied",
                "{Cards} has nothing misplaced, so {digit} could only be at {dials}.",
            ),
            _ => Phrase::new(
                "codebreaker.tied.more",
                "{Cards} has nothing else misplaced, so {digit} could only be at {dials}.",
            ),
        };
        (words, 1 << card, Code::new(&cards[card].guess).places_of(digit))
    });
    let bar = match ones(places.barring).all(|card| cards[card].placed == 0) {
        true => Phrase::new(
            "codebreaker.barred",
            "{Cards} {count:has|have} nothing in place, so {digit} is not at {dials}.",
        ),
        false => Phrase::new(
            "codebreaker.barred.more",
            "{Cards} {count:has|have} nothing else in place, so {digit} is not at {dials}.",
        ),
    };
    let bar = (places.barring != 0).then_some((bar, places.barring, places.barred));
    let sentences = ties.chain(bar).map(|(words, cards, dials): (_, Set, Set)| {
        (words.with("cards", named(cards)).with("count", size(cards)))
            .with("digit", digit)
            .with("dials", alternatives(dials, letter))
    });
    let end = match finding {
        Finding::At(..) if places.tying | places.barring == 0 => Some(Phrase::new(
            "codebreaker.last-dial",
            "Only one dial is left, and {digit} needs one.",
        )),
        Finding::At(..) => None,
        _ => Some(Phrase::new("codebreaker.homeless", "That leaves it no place.")),
    };
    Phrase::sentences(sentences.chain(end.map(|words| words.with("digit", digit))))
}

/// Where a supposition leads, by as few of the `cards` as will do, and which those are.
pub fn refuted(table: &Table, supposed: Finding, cards: Set) -> (Phrase, Set) {
    let fewest = ones(cards).fold(cards, |cards, card| {
        table.refute(supposed, cards & !(1 << card)).map_or(cards, |it| it.cards())
    });
    let refutation = table.refute(supposed, fewest).or_else(|| table.refute(supposed, Set::MAX));
    let (chain, broken) = refutation.map_or((Vec::new(), cards), |it| (it.chain, it.broken));
    let links = chain.iter().map(|link| {
        let words = match (link.cards, link.finding) {
            (0, _) => Phrase::new("codebreaker.link.lock", "Then {claim}.")
                .with("claim", claim(link.finding)),
            (_, Finding::Out(digits)) => {
                Phrase::new("codebreaker.link.out", "Then {cards} rules out {digits}.")
                    .with_list("digits", ones(digits))
            }
            (_, Finding::In(digits)) => {
                Phrase::new("codebreaker.link.in", "Then {cards} needs {digits}.")
                    .with_list("digits", ones(digits))
            }
            (_, at) => {
                Phrase::new("codebreaker.link.at", "By {cards}, {claim}.").with("claim", claim(at))
            }
        };
        words.with("cards", named(link.cards))
    });
    let start =
        Phrase::new("codebreaker.suppose", "Suppose {claim}.").with("claim", claim(supposed));
    let last = chain.last().map_or(supposed, |link| link.finding);
    let end = match (broken, last) {
        (0, Finding::Out(_)) => Phrase::new("codebreaker.too-few", "That leaves too few digits."),
        (0, _) => Phrase::new("codebreaker.too-many", "That is too many digits for the lock."),
        _ => Phrase::new("codebreaker.breaks", "That breaks {cards}.").with("cards", named(broken)),
    };
    let cited = chain.iter().fold(broken, |cards, link| cards | link.cards);
    (Phrase::sentences([start].into_iter().chain(links).chain([end])), cited)
}

fn claim(finding: Finding) -> Phrase {
    match finding {
        Finding::Out(digits) => Phrase::new("codebreaker.is-out", "{digits} {digits:is|are} out")
            .with_list("digits", ones(digits)),
        Finding::In(digits) => Phrase::new("codebreaker.is-in", "{digits} {digits:is|are} in")
            .with_list("digits", ones(digits)),
        Finding::At(dial, digit) => Phrase::new("codebreaker.is-at", "{dial} is {digit}")
            .with("dial", letter(dial))
            .with("digit", digit),
    }
}

pub fn conclusion(finding: Finding) -> Phrase {
    Phrase::new("codebreaker.so", "So {claim}.").with("claim", claim(finding))
}
