//! The rules of a chain, and the way to it from whichever end leaves less doubt.

use puzzlewright_kit::frames::fill_in::{FillIn, Lesson, Move, Sheet, Study, Tutor, is_uniform};
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::{Explanation, require};
use puzzlewright_kit::word::capitals;
use puzzlewright_kit::{Phrase, format_name};
use puzzlewright_solver::{Advice, AdviceKind, Fuel, OutOfFuel};
use puzzlewright_words::{Word, is_well_formed};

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

pub const GIVEN_LINKS: &str = "given links";
pub const LOOSE_LINKS: &str = "loose links";
pub const FALSE_TRAILS: &str = "false trails";

/// The word beside a place, their link, and where the other words that fit there lead.
#[derive(Clone)]
pub struct Grounds {
    end: End,
    neighbour: Word,
    link: Link,
    /// The longest first.
    false_trails: Vec<Vec<u8>>,
}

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

    /// Each link turns green as it holds, so only a short chain, which could be guessed, needs more.
    fn wins_at_once(&self) -> bool {
        self.slots() >= LONG_CHAIN && !self.loose.is_empty()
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
        if let Some(place) = (0..values.len()).find(|&it| values[..it].contains(&values[it])) {
            let twice = Phrase::new("word-chain.twice", "{word} is in the chain twice.");
            return Some(twice.with("word", capitals(self.word(values[place]))));
        }
        let (web, row): (_, Row) = (Web::new(self), values.iter().copied().map(Some).collect());
        web.joints(&row).into_iter().enumerate().find_map(|(gap, joint)| {
            let (words, link) = match (joint, self.links[gap]) {
                (Joint::Open | Joint::Holds(_), _) => return None,
                (Joint::Lacks(link), _) => (Phrase::new("word-chain.lacks", "Link {place}, from {last} to {word}, needs “{link}”, and none is left."), Some(link)),
                (Joint::Broken, Some(link)) => (Phrase::new("word-chain.broken", "Link {place} says “{link}”, which does not lead from {last} to {word}."), Some(link)),
                (Joint::Broken, None) => (Phrase::new("word-chain.unlinked", "Link {place} does not hold: none of the links leads from {last} to {word}."), None),
            };
            let [above, below] = web.around(&row, gap).map(|word| word.map(capitals));
            let words = words.with("place", gap + 1).with("last", above?).with("word", below?);
            Some(words.with_list("link", link.map(Link::name)))
        })
    }
}

impl Tutor for WordChain {
    type Why = Grounds;

    const TECHNIQUES: &[&str] = &[GIVEN_LINKS, LOOSE_LINKS, FALSE_TRAILS];

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Grounds>, OutOfFuel> {
        let web = Web::new(self);
        let verdict = web.chains(self.slots(), fuel)?.into_iter().collect();
        Ok(Study::new(verdict, |answer| {
            let mut row = vec![None; answer.len()];
            let ends = &[End::Top, End::Bottom][..1 + self.last.iter().len()];
            let easiest = |_| {
                let lessons = ends.iter().filter_map(|&end| self.lesson(&web, &row, end, answer));
                let lesson = lessons.min_by(|one, other| one.effort.total_cmp(&other.effort))?;
                row[lesson.slots[0].0] = Some(lesson.slots[0].1);
                Some(lesson)
            };
            answer.iter().map(easiest).collect()
        }))
    }

    fn explain_mistake(&self, place: usize, _: &[u8]) -> Option<Advice<Explanation>> {
        let words = Explanation::concluding(
            Phrase::new("word-chain.slip", "One of your words is a false trail."),
            Phrase::new(
                "word-chain.slip.guidance",
                "With the word in gap {number}, the words and links that are left cannot finish the chain.",
            )
            .with("number", place + 1),
            Phrase::new("word-chain.slip.step", "Take it back."),
        );
        let id = [self.name(place)];
        Some(words.advise(AdviceKind::Mistake).look_at(&id).rests_on(&id))
    }

    fn explain(&self, lesson: &Lesson<Grounds>, _: Sheet<Self>) -> Advice<Explanation> {
        let ((place, choice), why) = (lesson.slots[0], &lesson.why);
        let (nudge, guidance) = match why.end {
            End::Top => (
                Phrase::new("word-chain.nudge", "Work down from {last}."),
                Phrase::new("word-chain.guidance", "Find a word that can follow {last}."),
            ),
            End::Bottom => (
                Phrase::new("word-chain.nudge.up", "Work up from {last}."),
                Phrase::new("word-chain.guidance.up", "Find a word that leads to {last}."),
            ),
        };
        let spelt = |choice: &u8| capitals(self.word(*choice));
        let ruled_out = why.false_trails.iter().take(2).map(|trail| {
            let words = match trail.len() {
                1 => Phrase::new(
                    "word-chain.dead-end",
                    "{word} fits, but no link that is left goes on from it.",
                ),
                _ => Phrase::new(
                    "word-chain.trail",
                    "{word} fits, but the links that are left get no further than {trail}.",
                ),
            };
            words
                .with("word", spelt(&trail[0]))
                .with("trail", trail.iter().map(spelt).collect::<Vec<_>>().join("–"))
        });
        let found = match why.false_trails.len() {
            0 => Phrase::new("word-chain.step", "Only {word} fits, by “{link}”."),
            1 | 2 => Phrase::new("word-chain.step.lead", "That leaves {word}, by “{link}”."),
            _ => Phrase::new(
                "word-chain.step.leads",
                "The others fail too, which leaves {word}, by “{link}”.",
            ),
        };
        let found = found.with("word", spelt(&choice)).with("link", why.link.name());
        let words = Explanation::concluding(
            nudge.with("last", capitals(&why.neighbour)),
            guidance.with("last", capitals(&why.neighbour)),
            Phrase::sentences(ruled_out.chain([found])),
        );
        let beside = match why.end {
            End::Top => place.checked_sub(1).map_or("first".into(), |above| self.name(above)),
            End::Bottom if place + 1 == self.slots() => "last".into(),
            End::Bottom => self.name(place + 1),
        };
        words.about(&[beside.to_string()]).rests_on([beside, self.name(place)])
    }
}

impl WordChain {
    pub(super) fn word(&self, choice: u8) -> &str {
        &self.bank[usize::from(choice)]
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

    fn lesson(&self, web: &Web, row: &Row, end: End, answer: &[u8]) -> Option<Lesson<Grounds>> {
        let place = end.next_place(row)?;
        let (right, wrong): (Vec<_>, Vec<_>) =
            web.extensions(row, end).into_iter().partition(|it| it.0 == answer[place]);
        let trail = |(word, row): (u8, Row)| [vec![word], web.trail(&row, end)].concat();
        let mut false_trails: Vec<_> = wrong.into_iter().map(trail).collect();
        false_trails.sort_by_key(|trail| std::cmp::Reverse(trail.len()));

        let gap = end.gap(place);
        let Joint::Holds(link) = web.joints(&right.first()?.1)[gap] else { return None };
        let neighbour = web.around(row, gap)[usize::from(end == End::Bottom)]?.into();
        let is_hidden = self.links[gap].is_none();
        let effort = SCAN_EFFORT * (self.bank.len() - row.iter().flatten().count()) as f64
            + FALSE_WORD_EFFORT * false_trails.concat().len() as f64
            + if is_hidden { HIDDEN_EFFORT } else { 0.0 };
        let has_trail = false_trails.iter().any(|trail| trail.len() >= TRAIL);
        let why = Grounds { end, neighbour, link, false_trails };
        let level = usize::from(is_hidden) + usize::from(is_hidden && has_trail);
        Some(Lesson { level, ..Lesson::new(place, answer[place], effort, why) })
    }
}
