//! The rules of a chain, and the way to it from whichever end leaves less doubt.

use puzzlewright_kit::frames::fill_in::{FillIn, Lesson, Move, Sheet, Study, Tutor, is_uniform};
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::{Explanation, require};
use puzzlewright_kit::word::capitals;
use puzzlewright_kit::{Phrase, format_name};
use puzzlewright_solver::{Advice, Fuel, OutOfFuel};
use puzzlewright_words::is_well_formed;

use super::link::Link;
use super::proposer::LONG_CHAIN;
use super::web::{End, Joint, Row, Web};
use super::{Action, MAX_DECOYS, MAX_PLACES, WordChain};

/// For each word to scan; each word of a false trail; and a link whose kind is not given.
const SCAN_EFFORT: f64 = 0.2;
const FALSE_WORD_EFFORT: f64 = 0.8;
const HIDDEN_EFFORT: f64 = 1.2;
/// A false lead that goes on for this many words is a trail.
const TRAIL: usize = 2;
const LESSON_CHAIN: usize = 2;

pub const GIVEN_LINKS: &str = "given links";
pub const LOOSE_LINKS: &str = "loose links";
pub const FALSE_TRAILS: &str = "false trails";

impl FillIn for WordChain {
    type Action = Action;

    const IS_OBVIOUS: fn(&[u8]) -> bool = is_uniform;

    fn check(&self) -> Result<(), &'static str> {
        let mut words = self.bank.iter().chain([&self.first]).chain(&self.last);
        let hidden = self.links.iter().filter(|link| link.is_none()).count();
        let is_sound = (1..=MAX_PLACES).contains(&self.slots())
            && (self.slots()..=MAX_PLACES + MAX_DECOYS).contains(&self.bank.len())
            && [0, hidden].contains(&self.loose.len())
            && self.bank.is_sorted_by(|one, next| one < next)
            && words.all(|word| is_well_formed(word));
        require(is_sound, "its links and words do not fit")
    }

    fn slots(&self) -> usize {
        self.links.len().saturating_sub(self.last.iter().len())
    }

    /// Each link turns green as it holds, so only a chain that could be guessed needs more, and the
    /// shortest are lessons.
    fn wins_at_once(&self) -> bool {
        self.slots() >= LONG_CHAIN && !self.loose.is_empty()
            || self.slots() <= LESSON_CHAIN && self.last.is_some()
    }

    fn name(&self, place: usize) -> Name {
        format_name!("place{}", place + 1)
    }

    fn options(&self, _: usize) -> impl Iterator<Item = u8> {
        0..self.bank.len() as u8
    }

    fn action(&self, step: Move) -> Option<Action> {
        Some(match step {
            Move::Enter(place, choice) => Action::Put(place.into(), self.word(choice).into()),
            Move::Clear(place) => Action::Clear(place.into()),
            Move::Submit if !self.wins_at_once() => Action::Submit,
            _ => return None,
        })
    }

    fn fault(&self, values: &[u8]) -> Option<Phrase> {
        self.flaw(&values.iter().copied().map(Some).collect())
    }
}

impl Tutor for WordChain {
    type Why = End;

    const TECHNIQUES: &[&str] = &[GIVEN_LINKS, LOOSE_LINKS, FALSE_TRAILS];

    fn study(&self, fuel: &mut Fuel) -> Result<Study<End>, OutOfFuel> {
        let web = Web::new(self);
        let verdict = web.chains(self.slots(), fuel)?.into_iter().collect();
        Ok(Study::new(verdict, |answer| {
            let mut row = vec![None; answer.len()];
            let easiest = |_| {
                let lessons =
                    self.ends().iter().filter_map(|&end| self.lesson(&web, &row, end, answer));
                let lesson = lessons.min_by(|one, other| one.effort.total_cmp(&other.effort))?;
                row[lesson.slots[0].0] = Some(lesson.slots[0].1);
                Some(lesson)
            };
            answer.iter().map(easiest).collect()
        }))
    }

    fn explain_mistake(
        &self,
        place: usize,
        _: &[u8],
        sheet: Sheet<Self>,
    ) -> Option<Advice<Explanation>> {
        Some(self.take_back(&self.row(sheet), place, sheet.entry(place)?))
    }

    fn explain(&self, lesson: &Lesson<End>, sheet: Sheet<Self>) -> Advice<Explanation> {
        self.lead(&self.row(sheet), lesson.why, lesson.slots[0].1)
            .unwrap_or_else(|| Explanation::ready(Self::READY))
    }
}

impl WordChain {
    pub(super) fn word(&self, choice: u8) -> &str {
        &self.bank[usize::from(choice)]
    }

    pub(super) fn row(&self, sheet: Sheet<Self>) -> Row {
        (0..self.slots()).map(|place| sheet.entry(place)).collect()
    }

    pub(super) fn ends(&self) -> &'static [End] {
        &[End::Top, End::Bottom][..1 + self.last.iter().len()]
    }

    /// The first rule that a row breaks.
    pub(super) fn flaw(&self, row: &Row) -> Option<Phrase> {
        if let Some(choice) =
            (0..row.len()).find_map(|it| row[it].filter(|_| row[..it].contains(&row[it])))
        {
            let twice = Phrase::new("word-chain.twice", "{word} is in the chain twice.");
            return Some(twice.with("word", capitals(self.word(choice))));
        }
        let web = Web::new(self);
        web.joints(row).into_iter().enumerate().find_map(|(gap, joint)| {
            let (words, link) = match (joint, self.links[gap]) {
                (Joint::Open | Joint::Holds(_), _) => return None,
                (Joint::Lacks(link), _) => (
                    Phrase::new(
                        "word-chain.lacks",
                        "Going from {last} to {word} needs “{link}”, and none is left.",
                    ),
                    Some(link),
                ),
                (Joint::Broken, Some(link)) => (
                    Phrase::new(
                        "word-chain.broken",
                        "The link “{link}” does not lead from {last} to {word}.",
                    ),
                    Some(link),
                ),
                (Joint::Broken, None) => (
                    Phrase::new(
                        "word-chain.unlinked",
                        "None of the links leads from {last} to {word}.",
                    ),
                    None,
                ),
            };
            let [above, below] = web.around(row, gap).map(|word| word.map(capitals));
            let words = words.with("last", above?).with("word", below?);
            Some(words.with_list("link", link.map(Link::name)))
        })
    }

    /// Whether a gap may be a link of this kind.
    pub(super) fn allows(&self, gap: usize, kind: Link) -> bool {
        let is_loose = || self.loose.is_empty() || self.loose.contains(&kind);
        self.links[gap].map_or_else(is_loose, |given| given == kind)
    }

    pub(super) fn uses(&self, kind: Link) -> bool {
        (0..self.links.len()).any(|gap| self.allows(gap, kind))
    }

    /// As far as one gets by always taking the first word in the bank that fits.
    pub(super) fn greedy_row(&self) -> Row {
        let (web, mut row) = (Web::new(self), vec![None; self.slots()]);
        while let Some((_, longer)) = web.extensions(&row, End::Top).into_iter().next() {
            row = longer;
        }
        row
    }

    fn lesson(&self, web: &Web, row: &Row, end: End, answer: &[u8]) -> Option<Lesson<End>> {
        let place = end.next_place(row)?;
        let false_trails = web.fork(row, end, answer[place])?.false_trails;
        let is_hidden = self.links[end.gap(place)].is_none();
        let effort = SCAN_EFFORT * (self.bank.len() - row.iter().flatten().count()) as f64
            + FALSE_WORD_EFFORT * false_trails.concat().len() as f64
            + if is_hidden { HIDDEN_EFFORT } else { 0.0 };
        let has_trail = false_trails.iter().any(|trail| trail.len() >= TRAIL);
        let level = usize::from(is_hidden) + usize::from(is_hidden && has_trail);
        Some(Lesson { level, ..Lesson::new(place, answer[place], effort, end) })
    }
}
