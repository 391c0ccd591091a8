//! Chains grown one link at a time, of which only one reaches the end.

use compact_str::format_compact;
use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Lesson, Move, Sheet, Study, Tutor, is_uniform};
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::{Explanation, require};
use puzzlewright_kit::word::capitals;
use puzzlewright_solver::eliminate::Survivors;
use puzzlewright_solver::{Advice, Fuel, OutOfFuel};
use puzzlewright_words::{Word, is_well_formed};

use super::link::Link;
use super::view::link_id;
use super::{Action, MAX_DECOYS, MAX_LINKS, WordChain};

/// For each word to scan; each that fits but leads nowhere; and a link of unknown kind.
const SCAN_EFFORT: f64 = 0.2;
const FALSE_LEAD_EFFORT: f64 = 1.0;
const HIDDEN_EFFORT: f64 = 2.0;
/// Testing a link means several searches of the pack.
const LINK_FUEL: u64 = 20;

/// The word before a place, its link, and the other words that fit it.
#[derive(Clone)]
pub struct Grounds {
    last: Word,
    link: Link,
    false_leads: Vec<u8>,
}

impl FillIn for WordChain {
    type Action = Action;

    const IS_OBVIOUS: fn(&[u8]) -> bool = is_uniform;

    fn check(&self) -> Result<(), &'static str> {
        let is_sound = (1..=MAX_LINKS).contains(&self.links.len())
            && (self.links.len()..=MAX_LINKS + MAX_DECOYS).contains(&self.bank.len())
            && self.bank.is_sorted_by(|one, next| one < next)
            && self.bank.iter().chain([&self.first]).all(|word| is_well_formed(word));
        require(is_sound, "its links and words do not fit")
    }

    fn slots(&self) -> usize {
        self.links.len()
    }

    fn name(&self, place: usize) -> Name {
        format_compact!("place{}", place + 1)
    }

    fn options(&self, _: usize) -> impl Iterator<Item = u8> {
        0..self.bank.len() as u8
    }

    fn action(&self, step: Move) -> Option<Action> {
        Some(match step {
            Move::Enter(place, choice) => Action::Put(place.into(), self.word(choice).into()),
            Move::Submit => Action::Submit,
            _ => return None,
        })
    }

    fn fault(&self, values: &[u8]) -> Option<Phrase> {
        let is_broken = |&place: &usize| self.link_to(&values[..place], values[place]).is_none();
        let place = (0..values.len()).find(is_broken)?;
        let (chain, choice) = (&values[..place], values[place]);
        let words = match self.links[place] {
            _ if chain.contains(&choice) => Phrase::new("word-chain.twice", "Link {place} uses {word} a second time."),
            Some(link) => Phrase::new("word-chain.broken", "Link {place} does not hold: after {last} comes a word that {link}, and {word} does not.")
                .with("link", link.describe()),
            None => Phrase::new("word-chain.unlinked", "Link {place} does not hold: none of the kinds of link leads from {last} to {word}."),
        };
        let words = words.with("place", place + 1).with("last", capitals(self.end_of(chain)));
        Some(words.with("word", capitals(self.word(choice))))
    }
}

impl Tutor for WordChain {
    type Why = Grounds;

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Grounds>, OutOfFuel> {
        let lesson = |place: usize, answer: &[u8]| {
            let chain = &answer[..place];
            let others = (0..self.bank.len() as u8).filter(|&it| it != answer[place]);
            let false_leads: Vec<_> =
                others.filter(|&it| self.link_to(chain, it).is_some()).collect();
            let effort = SCAN_EFFORT * (self.bank.len() - place) as f64
                + FALSE_LEAD_EFFORT * false_leads.len() as f64
                + self.links[place].map_or(HIDDEN_EFFORT, |_| 0.0);
            let (last, link) = (self.end_of(chain).into(), self.link_to(chain, answer[place])?);
            Some(Lesson::new(place, answer[place], effort, Grounds { last, link, false_leads }))
        };
        let verdict = self.chains(fuel)?.into_iter().collect();
        Ok(Study::new(verdict, |answer| {
            (0..answer.len()).map(|place| lesson(place, answer)).collect()
        }))
    }

    fn explain(&self, lesson: &Lesson<Grounds>, _: Sheet<Self>) -> Advice<Explanation> {
        let ((place, choice), Grounds { last, link, false_leads }) = (lesson.slots[0], &lesson.why);
        let nudge = Phrase::new("word-chain.nudge", "Look at the link to place {place}.");
        let guidance =
            Phrase::new("word-chain.guidance", "After {last}, find the word that {link}.");
        let conclusion = match false_leads.len() {
            0 => Phrase::new("word-chain.step", "Only {word} does."),
            _ => Phrase::new(
                "word-chain.step.lead",
                "It is {word}: the chain cannot be finished through {others}.",
            ),
        };
        let others = false_leads.iter().map(|&it| capitals(self.word(it)));
        let words = Explanation::concluding(
            nudge.with("place", place + 1),
            guidance.with("last", capitals(last)).with("link", link.describe()),
            conclusion.with("word", capitals(self.word(choice))).with_list("others", others),
        );
        let before = place.checked_sub(1).map_or("first".into(), |before| self.name(before));
        words.about(&[link_id(place)]).rests_on([before, self.name(place)])
    }
}

impl WordChain {
    pub(super) fn word(&self, choice: u8) -> &str {
        &self.bank[usize::from(choice)]
    }

    fn end_of(&self, chain: &[u8]) -> &str {
        chain.last().map_or(&self.first, |&choice| self.word(choice))
    }

    /// The link by which `choice` can come next in `chain`.
    fn link_to(&self, chain: &[u8], choice: u8) -> Option<Link> {
        let given = self.links[chain.len()];
        let mut allowed = Link::ALL.into_iter().filter(|&link| given.is_none_or(|it| it == link));
        allowed.find(|link| {
            !chain.contains(&choice) && link.joins(self.end_of(chain), self.word(choice))
        })
    }

    /// As far as one gets by always taking the first word in the bank that fits.
    pub(super) fn greedy_chain(&self) -> Vec<u8> {
        let mut chain = Vec::new();
        while chain.len() < self.links.len()
            && let Some(next) =
                (0..self.bank.len() as u8).find(|&it| self.link_to(&chain, it).is_some())
        {
            chain.push(next);
        }
        chain
    }

    fn chains(&self, fuel: &mut Fuel) -> Result<Vec<Vec<u8>>, OutOfFuel> {
        let mut chains = vec![Vec::new()];
        for _ in &self.links {
            fuel.burn(LINK_FUEL * (chains.len() * self.bank.len()) as u64)?;
            let tries = chains
                .iter()
                .flat_map(|chain| (0..self.bank.len() as u8).map(move |it| (chain, it)));
            let fitting =
                Survivors::sift(tries, |&(chain, it)| self.link_to(chain, it).is_some(), fuel)?;
            chains = fitting
                .as_slice()
                .iter()
                .map(|&(chain, it)| [&chain[..], &[it]].concat())
                .collect();
        }
        Ok(chains)
    }
}
