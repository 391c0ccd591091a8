//! Each grammar pairs words with signs; it survives if the pairs never clash.

use compact_str::format_compact;
use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{
    FillIn, Lesson, Move, Sheet, Study, Tutor, is_uniform, unless_proven,
};
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::{Explanation, require};
use puzzlewright_solver::eliminate::Survivors;
use puzzlewright_solver::{Advice, Fuel, OutOfFuel, Verdict};

use super::language::{Grammar, SIGNS, Sentence, VOCABULARY, gloss};
use super::view::inscription_id;
use super::{Action, Inscription, MAX_DOOR_LINES, MAX_INSCRIPTIONS, Symbols};

/// For each sign that a word's might be.
const SIGN_EFFORT: f64 = 0.15;

/// By word: its sign, if an inscription shows it.
type Dictionary = [Option<u8>; VOCABULARY.len()];

impl FillIn for Symbols {
    type Action = Action;

    const IS_OBVIOUS: fn(&[u8]) -> bool = is_uniform;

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

    fn slots(&self) -> usize {
        self.door.iter().flat_map(|line| line.words()).count()
    }

    fn name(&self, place: usize) -> Name {
        format_compact!("place{}", place + 1)
    }

    fn options(&self, _: usize) -> impl Iterator<Item = u8> {
        0..self.signs().len() as u8
    }

    fn action(&self, step: Move) -> Option<Action> {
        Some(match step {
            Move::Enter(place, choice) => {
                Action::Carve(place.into(), self.sign_name(choice).into())
            }
            Move::Submit => Action::Submit,
            _ => return None,
        })
    }

    fn fault(&self, values: &[u8]) -> Option<Phrase> {
        unless_proven(self, values)
    }
}

impl Tutor for Symbols {
    type Why = (Grammar, u8);

    fn study(&self, fuel: &mut Fuel) -> Result<Study<(Grammar, u8)>, OutOfFuel> {
        let teach = |answer: &[u8]| {
            let grammar =
                Grammar::all().find(|&it| self.translate(it).is_some_and(|it| it == answer))?;
            let lesson = |(place, word): (usize, u8)| {
                // A word that is seen only once must be found by its place.
                let finding = if self.sources(word).len() == 1 { 1.5 } else { 0.5 };
                let effort = SIGN_EFFORT * self.signs().len() as f64 + finding;
                Lesson::new(place, answer[place], effort, (grammar, word))
            };
            let words = self.door.iter().flat_map(|&line| grammar.arrange(line));
            Some(words.enumerate().map(lesson).collect())
        };
        Ok(Study::new(self.solve(fuel), teach))
    }

    fn explain(&self, lesson: &Lesson<(Grammar, u8)>, _: Sheet<Self>) -> Advice<Explanation> {
        let ((place, choice), (grammar, word)) = (lesson.slots[0], lesson.why);
        let (sources, has_adjectives) =
            (self.sources(word), self.inscriptions.iter().any(|it| it.signs.len() > 3));
        let nudge =
            Phrase::new("symbols.nudge", "Look at {sources:inscription|inscriptions} {sources}.");
        let need = Phrase::new("symbols.place", "So place {place} needs the sign for “{word}”.");
        let need = need.with("place", place + 1).with("word", gloss(word));
        let conclusion =
            Phrase::new("symbols.step", "Wherever “{word}” is meant, {sign} stands there.");
        let words = Explanation::concluding(
            nudge.with_list("sources", sources.iter().map(|at| at + 1)),
            Phrase::sentences([grammar.describe(has_adjectives), need]),
            conclusion.with("word", gloss(word)).with("sign", self.sign_name(choice)),
        );
        words.about(&Vec::from_iter(sources.into_iter().map(inscription_id)))
    }
}

impl Symbols {
    pub(super) fn solve(&self, fuel: &mut Fuel) -> Verdict<Vec<u8>> {
        let Ok(grammars) =
            Survivors::sift(Grammar::all(), |&it| self.dictionary(it).is_some(), fuel)
        else {
            return Verdict::Unknown;
        };
        grammars.as_slice().iter().filter_map(|&grammar| self.translate(grammar)).collect()
    }

    /// The inscriptions that hold a word.
    fn sources(&self, word: u8) -> Vec<usize> {
        let holds = |at: &usize| self.inscriptions[*at].meaning.words().any(|it| it == word);
        (0..self.inscriptions.len()).filter(holds).collect()
    }

    /// The name of a sign, by its position among those in use.
    fn sign_name(&self, choice: u8) -> &'static str {
        SIGNS[usize::from(self.signs()[usize::from(choice)])].name
    }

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
