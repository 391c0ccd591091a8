//! Chains grown one link at a time, of which only one reaches the end.

use compact_str::ToCompactString;
use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::blanks::{Blanks, Entries};
use puzzlewright_kit::frames::quiz::capitals;
use puzzlewright_kit::frames::stepwise::Step;
use puzzlewright_kit::scene::{Name, Scene};
use puzzlewright_kit::template::{Explanation, require};
use puzzlewright_solver::eliminate::Survivors;
use puzzlewright_solver::{Fuel, OutOfFuel, Verdict};
use puzzlewright_words::is_well_formed;

use super::view::{link_id, scene};
use super::{Link, MAX_DECOYS, MAX_LINKS, WordChain};

/// For each word to scan; each that fits but leads nowhere; and a link of unknown kind.
const SCAN_EFFORT: f64 = 0.2;
const FALSE_LEAD_EFFORT: f64 = 1.0;
const HIDDEN_EFFORT: f64 = 2.0;
/// Testing a link means several searches of the pack.
const LINK_FUEL: u64 = 20;

impl Blanks for WordChain {
    const VERB: &str = "put";

    fn check(&self) -> Result<(), &'static str> {
        let is_sound = (1..=MAX_LINKS).contains(&self.links.len())
            && (self.links.len()..=MAX_LINKS + MAX_DECOYS).contains(&self.bank.len())
            && self.bank.is_sorted_by(|one, next| one < next)
            && self.bank.iter().chain([&self.first]).all(|word| is_well_formed(word));
        require(is_sound, "its links and words do not fit")
    }

    fn blanks(&self) -> usize {
        self.links.len()
    }

    fn blank_name(&self, place: usize) -> Name {
        (place + 1).to_compact_string()
    }

    fn choices(&self, _: usize) -> Vec<Name> {
        self.bank.clone()
    }

    fn solve(&self, fuel: &mut Fuel) -> Verdict<Vec<u8>> {
        self.chains(fuel).map_or(Verdict::Unknown, |chains| chains.into_iter().collect())
    }

    fn steps(&self, answer: &[u8]) -> Option<Vec<Step>> {
        let step = |place: usize| {
            let (chain, word) = (&answer[..place], self.word(answer[place]));
            let link = self.link_to(chain, answer[place])?;
            let fitting =
                (0..self.bank.len() as u8).filter(|&it| self.link_to(chain, it).is_some());
            let false_leads: Vec<_> = fitting
                .filter(|&it| it != answer[place])
                .map(|it| capitals(self.word(it)))
                .collect();
            let effort = SCAN_EFFORT * (self.bank.len() - place) as f64
                + FALSE_LEAD_EFFORT * false_leads.len() as f64
                + self.links[place].map_or(HIDDEN_EFFORT, |_| 0.0);
            let conclusion = match false_leads.len() {
                0 => Phrase::new("word-chain.step", "Only {word} does."),
                _ => Phrase::new(
                    "word-chain.step.lead",
                    "It is {word}: the chain cannot be finished through {others}.",
                ),
            };
            let last = capitals(self.end_of(chain));
            let guidance =
                Phrase::new("word-chain.guidance", "After {last}, find the word that {link}.");
            Some(Step {
                settles: vec![place],
                elements: vec![link_id(place)],
                words: Explanation::concluding(
                    Phrase::new("word-chain.nudge", "Look at the link to place {place}.")
                        .with("place", place + 1),
                    guidance.with("last", last).with("link", link.describe()),
                    conclusion.with("word", capitals(word)).with_list("others", false_leads),
                ),
                effort,
            })
        };
        (0..answer.len()).map(step).collect()
    }

    fn draw(&self, entries: &Entries) -> Scene {
        scene(self, entries)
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
