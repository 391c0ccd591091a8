//! The steps that a person takes: counting off one card, comparing two, and supposing.

use puzzlewright_solver::deduce::Domain;
use puzzlewright_solver::ones;
use tinyvec::ArrayVec;

use super::card::{Card, Code};
use super::notes::{Finding, Notes, Set, size};

/// The most consequences that a supposition is followed for.
const REACH: usize = 3;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Technique {
    Counting,
    Comparing,
    Supposing,
    Trying,
}

#[derive(Clone, Copy)]
pub struct Step {
    pub finding: Finding,
    /// The cards that it rests on.
    pub cards: Set,
    pub why: Why,
}

#[derive(Clone, Copy)]
pub enum Why {
    /// A card already has all its right digits, or needs all that it has left.
    Count(usize),
    /// The code needs every digit that is left.
    LastDigits,
    /// A digit has one place left, or none.
    Places(u8),
    /// A dial has one digit left.
    OnlyDigit,
    /// A card needs more in place, and has no choice of which.
    OnlyMatch(usize),
    /// The first card has more right than the second, by as many digits as it alone has.
    Compared(usize, usize),
    /// The cards hold so many of the missing digits, which settles those on none of them.
    Rest(i32),
    /// Supposing this leads to a contradiction.
    Supposed(Finding),
    /// Every other code fails.
    Trial,
}

/// Where a digit could stand.
#[derive(Default)]
pub struct Places {
    pub dials: Set,
    /// The cards that tie it to a place, since they have no more misplaced.
    pub tying: Set,
    /// The cards that keep it from a place, since they have no more in place, and those places.
    pub barring: Set,
    pub barred: Set,
}

/// The consequences of a supposition, and the cards that they break. With none, the lock is broken.
pub struct Refutation {
    pub chain: Vec<Step>,
    pub broken: Set,
}

/// What a card still asks for, beyond what the notes give it.
#[derive(Clone, Copy)]
struct Tally<'a> {
    number: usize,
    card: &'a Card,
    guess: Code,
    doubtful: Domain,
    right: Option<i32>,
    placed: i32,
    misplaced: Option<i32>,
}

/// Some true cards, seen in the light of the notes.
pub struct Table<'a> {
    notes: Notes,
    /// The notes' free dials and loose digits, which nearly every step asks for.
    free: Set,
    loose: Domain,
    tallies: Vec<Tally<'a>>,
}

impl<'a> Table<'a> {
    pub fn new(cards: impl Iterator<Item = (usize, &'a Card)>, notes: Notes) -> Self {
        let (dialled, present, doubtful) = (notes.dialled(), notes.present(), notes.doubtful());
        let tally = |(number, card): (usize, &'a Card)| {
            let guess = Code::new(&card.guess);
            let digits = guess.digits();
            let matches = card.guess.iter().zip(notes.dials).filter(|it| Some(*it.0) == it.1);
            let (matches, placed) = (matches.count() as i32, i32::from(card.placed));
            let misplaced = card.misplaced.map(i32::from);
            Tally {
                number,
                card,
                guess,
                doubtful: digits & doubtful,
                right: misplaced.map(|count| placed + count - size(digits & present)),
                placed: placed - matches,
                misplaced: misplaced.map(|count| count + matches - size(digits & dialled)),
            }
        };
        Self {
            notes,
            free: notes.free_dials(),
            loose: notes.loose(),
            tallies: cards.map(tally).collect(),
        }
    }

    /// The plainest step, if there is one that needs no more than `hardest`.
    pub fn step(&self, hardest: Technique) -> Option<Step> {
        (self.count())
            .or_else(|| (hardest >= Technique::Comparing).then(|| self.compare())?)
            .or_else(|| (hardest >= Technique::Supposing).then(|| self.suppose())?)
    }

    pub fn places(&self, digit: u8) -> Places {
        let mut places = Places { dials: self.free, ..Places::default() };
        for tally in self.tallies.iter().filter(|it| it.misplaced == Some(0)) {
            let shown = tally.guess.places_of(digit);
            if shown != 0 && places.dials & !shown != 0 {
                places.dials &= shown;
                places.tying |= 1 << tally.number;
            }
        }
        for tally in self.tallies.iter().filter(|it| it.placed == 0) {
            let barred = places.dials & tally.guess.places_of(digit);
            places.dials &= !barred;
            places.barred |= barred;
            places.barring |= Set::from(barred != 0) << tally.number;
        }
        places
    }

    /// Follows a supposition a short way, with only some of the `cards`, to see whether it fails.
    pub fn refute(&self, supposed: Finding, cards: Set) -> Option<Refutation> {
        self.refute_within(REACH, supposed, cards)
    }

    fn refute_within(&self, reach: usize, supposed: Finding, cards: Set) -> Option<Refutation> {
        let cards = self.tallies.iter().filter(|it| cards >> it.number & 1 == 1);
        let (mut notes, mut chain) = (self.notes.with(supposed), Vec::new());
        loop {
            let table = Self::new(cards.clone().map(|it| (it.number, it.card)), notes);
            if let Some(broken) = table.broken() {
                return Some(Refutation { chain, broken });
            }
            let step = (chain.len() < reach).then(|| table.count())??;
            notes = notes.with(step.finding);
            chain.push(step);
        }
    }

    fn count(&self) -> Option<Step> {
        let count_off = |tally: &Tally| {
            let finding = match tally.right.filter(|_| tally.doubtful != 0)? {
                0 => Finding::Out(tally.doubtful),
                right if right == size(tally.doubtful) => Finding::In(tally.doubtful),
                _ => return None,
            };
            Some(Step { finding, cards: 1 << tally.number, why: Why::Count(tally.number) })
        };
        let doubtful = self.notes.doubtful();
        let last = Step { finding: Finding::In(doubtful), cards: 0, why: Why::LastDigits };
        (self.tallies.iter().find_map(count_off))
            .or((doubtful != 0 && size(doubtful) == self.notes.missing()).then_some(last))
            .or_else(|| self.place())
    }

    /// The dial that the fewest cards settle.
    fn place(&self) -> Option<Step> {
        let loose = ones(self.loose).map(|digit| (digit as u8, self.places(digit as u8)));
        let loose = ArrayVec::<[_; 10]>::from_iter(loose);
        let ringed = loose.iter().filter(|it| self.notes.ringed >> it.0 & 1 == 1);
        let by_digit =
            ringed.filter(|it| it.1.dials.is_power_of_two()).map(|(digit, places)| Step {
                finding: Finding::At(places.dials.trailing_zeros() as usize, *digit),
                cards: places.tying | places.barring,
                why: Why::Places(*digit),
            });
        let mut dials = [0; 10];
        loose.iter().for_each(|(digit, places)| dials[usize::from(*digit)] = places.dials);
        let free = ones(self.free);
        let by_card = self.tallies.iter().filter(|it| it.placed > 0).filter_map(|tally| {
            let pairs = free.clone().map(|dial| (dial, tally.card.guess[dial]));
            let (finding, cards) = self.only(&dials, pairs, tally.placed)?;
            let why = Why::OnlyMatch(tally.number);
            Some(Step { finding, cards: cards | 1 << tally.number, why })
        });
        let by_dial = free.clone().filter_map(|dial| {
            let (finding, cards) = self.only(&dials, loose.iter().map(|it| (dial, it.0)), 1)?;
            Some(Step { finding, cards, why: Why::OnlyDigit })
        });
        by_digit.chain(by_card).chain(by_dial).min_by_key(|step| size(step.cards))
    }

    /// The last of some dials and digits that are possible, if just so many are `wanted`, with the
    /// cards that rule out the others. By digit, `dials` says where it could stand.
    fn only(
        &self,
        dials: &[Set; 10],
        pairs: impl Iterator<Item = (usize, u8)> + Clone,
        wanted: i32,
    ) -> Option<(Finding, Set)> {
        let is_possible = |&(dial, digit): &(usize, u8)| dials[usize::from(digit)] >> dial & 1 == 1;
        (pairs.clone().filter(is_possible).count() as i32 == wanted).then_some(())?;
        let (dial, digit) = pairs.clone().filter(is_possible).last()?;
        let others = pairs.filter(|it| self.loose >> it.1 & 1 == 1 && !is_possible(it));
        Some((Finding::At(dial, digit), others.fold(0, |set, it| set | self.keeping(it.1, it.0))))
    }

    /// The first card that keeps a digit from a dial.
    fn keeping(&self, digit: u8, dial: usize) -> Set {
        let keeps = |tally: &&Tally| match tally.card.guess[dial] == digit {
            true => tally.placed == 0,
            false => tally.misplaced == Some(0) && tally.card.guess.contains(&digit),
        };
        self.tallies.iter().find(keeps).map_or(0, |tally| 1 << tally.number)
    }

    fn compare(&self) -> Option<Step> {
        let homeless = ones(self.notes.doubtful()).filter_map(|digit| {
            let places = Some(self.places(digit as u8)).filter(|it| it.dials == 0)?;
            let cards = places.tying | places.barring;
            Some(Step { finding: Finding::Out(1 << digit), cards, why: Why::Places(digit as u8) })
        });
        let counted = self.tallies.iter().filter(|it| it.doubtful != 0);
        let counted = counted.filter_map(|it| Some((it.number, it.doubtful, it.right?)));
        let pairs = counted.clone().flat_map(|one| counted.clone().map(move |other| (one, other)));
        let compared = pairs.clone().filter_map(|((one, own, more), (other, theirs, fewer))| {
            let finding = match (own & !theirs, theirs & !own) {
                (own, _) if more - fewer != size(own) => return None,
                (0, 0) => return None,
                (0, theirs) => Finding::Out(theirs),
                (own, _) => Finding::In(own),
            };
            Some(Step { finding, cards: 1 << one | 1 << other, why: Why::Compared(one, other) })
        });
        let apart = pairs.filter(|(one, other)| one.1 & other.1 == 0);
        let groups = (counted.clone().map(|it| (1 << it.0, it.1, it.2))).chain(
            apart.map(|(one, other)| (1 << one.0 | 1 << other.0, one.1 | other.1, one.2 + other.2)),
        );
        let rests = groups.filter_map(|(cards, shown, right)| {
            let rest = Some(self.notes.doubtful() & !shown).filter(|&rest| rest != 0)?;
            let finding = match self.notes.missing() - right {
                0 => Finding::Out(rest),
                short if short == size(rest) => Finding::In(rest),
                _ => return None,
            };
            Some(Step { finding, cards, why: Why::Rest(right) })
        });
        rests.chain(compared).chain(homeless).min_by_key(|step| size(step.cards))
    }

    /// The supposition that fails soonest.
    fn suppose(&self) -> Option<Step> {
        let of_digits = ones(self.notes.doubtful()).flat_map(|digit| {
            let (present, absent) = (Finding::In(1 << digit), Finding::Out(1 << digit));
            [(present, absent), (absent, present)]
        });
        let ringed = ones(self.notes.ringed & self.loose).map(|digit| digit as u8);
        let of_places = ringed.flat_map(|digit| {
            let dials = Some(self.places(digit).dials).filter(|&it| size(it) == 2).unwrap_or(0);
            let other = move |dial: usize| (dials ^ 1 << dial).trailing_zeros() as usize;
            ones(dials).map(move |it| (Finding::At(it, digit), Finding::At(other(it), digit)))
        });
        let (mut best, mut reach) = (None, REACH);
        for (supposed, finding) in of_digits.chain(of_places) {
            let Some(refutation) = self.refute_within(reach, supposed, Set::MAX) else { continue };
            best = Some(Step { finding, cards: refutation.cards(), why: Why::Supposed(supposed) });
            let Some(shorter) = refutation.chain.len().checked_sub(1) else { break };
            reach = shorter;
        }
        best
    }

    /// The cards that cannot all be satisfied, if the notes have gone wrong.
    fn broken(&self) -> Option<Set> {
        let can_match = |tally: &Tally| {
            let digits = ones(self.free).map(|dial| tally.card.guess[dial]);
            digits.filter(|digit| self.loose >> digit & 1 == 1).count() as i32
        };
        let is_broken = |tally: &&Tally| {
            tally.right.is_some_and(|right| !(0..=size(tally.doubtful)).contains(&right))
                || tally.misplaced.is_some_and(i32::is_negative)
                || !(0..=can_match(tally)).contains(&tally.placed)
        };
        let is_lock_broken = !(0..=size(self.notes.doubtful())).contains(&self.notes.missing());
        let mut ringed = ones(self.notes.ringed & self.loose).map(|it| self.places(it as u8));
        (is_lock_broken.then_some(0))
            .or_else(|| self.tallies.iter().find(is_broken).map(|tally| 1 << tally.number))
            .or_else(|| ringed.find(|it| it.dials == 0).map(|it| it.tying | it.barring))
    }
}

impl Refutation {
    pub fn cards(&self) -> Set {
        self.chain.iter().fold(self.broken, |cards, step| cards | step.cards)
    }
}

impl Step {
    pub const fn technique(&self) -> Technique {
        match (self.why, self.finding) {
            (Why::Places(_), Finding::Out(_)) | (Why::Compared(..) | Why::Rest(_), _) => {
                Technique::Comparing
            }
            (Why::Supposed(_), _) => Technique::Supposing,
            (Why::Trial, _) => Technique::Trying,
            _ => Technique::Counting,
        }
    }
}
