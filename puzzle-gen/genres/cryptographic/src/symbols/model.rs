//! Each grammar pairs words with signs; it survives if the pairs never clash.

use compact_str::ToCompactString;
use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::blanks::{Blanks, Entries};
use puzzlewright_kit::frames::stepwise::Step;
use puzzlewright_kit::scene::{Name, Scene};
use puzzlewright_kit::template::{Explanation, require};
use puzzlewright_solver::eliminate::Survivors;
use puzzlewright_solver::{Fuel, Verdict};

use super::language::{Grammar, SIGNS, Sentence, VOCABULARY, gloss};
use super::view::{inscription_id, scene};
use super::{Inscription, MAX_DOOR_LINES, MAX_INSCRIPTIONS, Symbols};

/// For each sign that a word's might be.
const SIGN_EFFORT: f64 = 0.15;

/// By word: its sign, if an inscription shows it.
type Dictionary = [Option<u8>; VOCABULARY.len()];

impl Blanks for Symbols {
    const VERB: &str = "carve";

    fn check(&self) -> Result<(), &'static str> {
        let is_sentence = |it: &Sentence| {
            it.words().next().is_some()
                && it.words().all(|word| usize::from(word) < VOCABULARY.len())
        };
        let is_sound = |Inscription { meaning, signs }: &Inscription| {
            is_sentence(meaning)
                && meaning.words().count() == signs.len()
                && signs.iter().all(|&sign| usize::from(sign) < SIGNS.len())
        };
        let fits = (1..=MAX_INSCRIPTIONS).contains(&self.inscriptions.len())
            && (1..=MAX_DOOR_LINES).contains(&self.door.len())
            && self.inscriptions.iter().all(is_sound)
            && self.door.iter().all(is_sentence);
        require(fits, "its inscriptions do not fit their meanings")
    }

    fn blanks(&self) -> usize {
        self.door.iter().flat_map(|line| line.words()).count()
    }

    fn blank_name(&self, blank: usize) -> Name {
        (blank + 1).to_compact_string()
    }

    fn choices(&self, _: usize) -> Vec<Name> {
        self.signs().into_iter().map(|sign| SIGNS[usize::from(sign)].name.into()).collect()
    }

    fn solve(&self, fuel: &mut Fuel) -> Verdict<Vec<u8>> {
        let Ok(grammars) =
            Survivors::sift(Grammar::all(), |&it| self.dictionary(it).is_some(), fuel)
        else {
            return Verdict::Unknown;
        };
        grammars.as_slice().iter().filter_map(|&grammar| self.translate(grammar)).collect()
    }

    fn steps(&self, answer: &[u8]) -> Option<Vec<Step>> {
        let grammar =
            Grammar::all().find(|&it| self.translate(it).is_some_and(|it| it == answer))?;
        let has_adjectives = self.inscriptions.iter().any(|it| it.signs.len() > 3);
        let choices = self.choices(0);
        let step = |(blank, word): (usize, u8)| {
            let holds = |at: &usize| self.inscriptions[*at].meaning.words().any(|it| it == word);
            let sources: Vec<usize> = (0..self.inscriptions.len()).filter(holds).collect();
            let nudge = Phrase::new(
                "symbols.nudge",
                "Look at {sources:inscription|inscriptions} {sources}.",
            );
            let place =
                Phrase::new("symbols.place", "So place {place} needs the sign for “{word}”.");
            let conclusion =
                Phrase::new("symbols.step", "Wherever “{word}” is meant, {sign} stands there.");
            Step {
                settles: vec![blank],
                elements: sources.iter().map(|&at| inscription_id(at)).collect(),
                words: Explanation::concluding(
                    nudge.with_list("sources", sources.iter().map(|at| at + 1)),
                    Phrase::sentences([
                        grammar.describe(has_adjectives),
                        place.with("place", blank + 1).with("word", gloss(word)),
                    ]),
                    conclusion
                        .with("word", gloss(word))
                        .with("sign", choices[usize::from(answer[blank])].clone()),
                ),
                // A word that is seen only once must be found by its place.
                effort: SIGN_EFFORT * choices.len() as f64
                    + if sources.len() == 1 { 1.5 } else { 0.5 },
            }
        };
        Some(
            self.door
                .iter()
                .flat_map(|&line| grammar.arrange(line))
                .enumerate()
                .map(step)
                .collect(),
        )
    }

    fn draw(&self, entries: &Entries) -> Scene {
        scene(self, entries)
    }
}

impl Symbols {
    fn dictionary(&self, grammar: Grammar) -> Option<Dictionary> {
        let mut dictionary = Dictionary::default();
        for (word, sign) in
            self.inscriptions.iter().flat_map(|it| grammar.arrange(it.meaning).zip(it.signs))
        {
            let known = dictionary[usize::from(word)];
            if known != Some(sign) && (known.is_some() || dictionary.contains(&Some(sign))) {
                return None;
            }
            dictionary[usize::from(word)] = Some(sign);
        }
        Some(dictionary)
    }

    /// The door under one grammar, as positions among the signs in use.
    fn translate(&self, grammar: Grammar) -> Option<Vec<u8>> {
        let (dictionary, signs) = (self.dictionary(grammar)?, self.signs());
        let choice =
            |word: u8| Some(signs.binary_search(&dictionary[usize::from(word)]?).ok()? as u8);
        self.door.iter().flat_map(|&line| grammar.arrange(line)).map(choice).collect()
    }
}
