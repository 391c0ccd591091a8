//! Each grammar pairs words with signs; it survives if the pairs never clash.

use puzzlewright_kit::frames::fill_in::{
    FillIn, Lesson, Move, Sheet, Study, Tutor, is_uniform, unless_proven,
};
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::{Explanation, require};
use puzzlewright_kit::{Phrase, format_name};

use puzzlewright_solver::{Advice, AdviceKind, Fuel, OutOfFuel, Verdict, eliminate};

use super::language::{
    DOER, Grammar, MANY, SIGNS, Sentence, TARGET, VOCABULARY, gloss, is_noun_or_verb,
};
use super::view::inscription_id;
use super::{Action, COMPARING, Inscription, MAX_DOOR_LINES, MAX_INSCRIPTIONS, Symbols};

/// For each sign that a word's might be.
const SIGN_EFFORT: f64 = 0.15;
/// For a sign that only the grammar calls for.
const GRAMMAR_EFFORT: f64 = 2.0;

/// By word: its sign, if an inscription shows it.
type Dictionary = [Option<u8>; VOCABULARY.len()];

impl FillIn for Symbols {
    type Action = Action;

    const IS_OBVIOUS: fn(&[u8]) -> bool = is_uniform;

    fn check(&self) -> Result<(), &'static str> {
        let is_sentence =
            |it: &Sentence| it.words().next().is_some() && it.words().all(|word| word < MANY);
        let is_sound = |Inscription { meaning, signs }: &Inscription| {
            is_sentence(meaning)
                && meaning.words().count() <= signs.len()
                && signs.iter().all(|&sign| usize::from(sign) < SIGNS.len())
        };
        let fits = (1..=MAX_INSCRIPTIONS).contains(&self.inscriptions.len())
            && (1..=MAX_DOOR_LINES).contains(&self.door.len())
            && self.inscriptions.iter().all(is_sound)
            && self.door.iter().all(|(line, signs)| is_sentence(line) && (1..=10).contains(signs));
        require(fits, "its inscriptions do not fit their meanings")
    }

    fn slots(&self) -> usize {
        self.door.iter().map(|&(_, signs)| usize::from(signs)).sum()
    }

    fn name(&self, place: usize) -> Name {
        format_name!("place{}", place + 1)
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

/// A word of the door, with the grammar and the word before it.
type Grounds = (Grammar, u8, Option<u8>);

impl Tutor for Symbols {
    type Why = Grounds;

    const TECHNIQUES: &[&str] = &[COMPARING];

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Grounds>, OutOfFuel> {
        let mut grammars = Grammar::all(self.sentences());
        grammars.retain(|it| {
            self.door.iter().all(|&(line, signs)| it.arrange(line).len() == usize::from(signs))
        });
        let teach = |answer: &[u8]| {
            let grammar =
                *grammars.iter().find(|&&it| self.translate(it).is_some_and(|it| it == answer))?;
            let mut lessons = Vec::new();
            for words in self.door.iter().map(|line| grammar.arrange(line.0)) {
                for (&word, before) in
                    words.iter().zip([None].into_iter().chain(words.into_iter().map(Some)))
                {
                    // A word that is seen only once must be found by its place.
                    let finding = if self.sources(grammar, word).len() == 1 { 1.5 } else { 0.5 };
                    let is_grammar = word >= MANY || before == Some(word);
                    let effort = SIGN_EFFORT * self.signs().len() as f64
                        + finding
                        + GRAMMAR_EFFORT * f64::from(is_grammar);
                    lessons.push(Lesson::new(
                        lessons.len(),
                        answer[lessons.len()],
                        effort,
                        (grammar, word, before),
                    ));
                }
            }
            Some(lessons)
        };
        Ok(Study::new(self.solve(&grammars, fuel), teach))
    }

    fn explain(&self, lesson: &Lesson<Grounds>, _: Sheet<Self>) -> Advice<Explanation> {
        let ((place, choice), (grammar, word, before)) = (lesson.slots[0], lesson.why);
        let sources = self.sources(grammar, word);
        let earlier =
            Vec::from_iter(self.door.iter().flat_map(|line| grammar.arrange(line.0)).take(place));
        // The order of the nouns and the verb is told once.
        let is_told = is_noun_or_verb(word)
            && before != Some(word)
            && earlier.iter().copied().any(is_noun_or_verb);
        let is_order = is_noun_or_verb(word) && before != Some(word) && !is_told;
        let witness = self.order_witness(grammar, word).filter(|_| is_order);
        let plurals = self.plurals();
        // The nudge points at what the guidance speaks of, which may not hold the word itself.
        let shown = match &witness {
            Some((at, _)) => vec![*at],
            None if !plurals.is_empty() && (is_order || before == Some(word)) => plurals,
            None => sources.clone(),
        };
        let nudge =
            Phrase::new("symbols.nudge", "Look at {sources:inscription|inscriptions} {sources}.")
                .with_list("sources", shown.iter().map(|at| at + 1));
        let placing = match is_told {
            true => Phrase::new("symbols.next", "Next, at place {place}, comes “{word}”."),
            false => Phrase::new("symbols.place", "{rule} Place {place} needs “{word}”.")
                .with("rule", grammar.rule_for(word, before)),
        };
        let placing = placing.with("place", place + 1).with("word", gloss(word));
        // The word order is the puzzle, so the guidance only shows the way to it.
        let (guidance, held_back) = match witness {
            Some((_, witness)) => (witness, Some(placing)),
            None if is_order => {
                let derived = self.marked_noun(grammar).into_iter().chain([placing]);
                (self.way_to_order(), Some(Phrase::sentences(derived)))
            }
            None => (placing, None),
        };
        let conclusion = match earlier.contains(&word) {
            true => Phrase::new("symbols.step.again", "That is {sign} again."),
            false => self.evidence(grammar, word, &sources),
        };
        let [guidance, conclusion] = [guidance, conclusion.with("sign", self.sign_name(choice))]
            .map(|it| {
                it.with("word", gloss(word)).with_list("sources", sources.iter().map(|at| at + 1))
            });
        let conclusion = Phrase::sentences(held_back.into_iter().chain([conclusion]));
        let words = Explanation::concluding(nudge, guidance, conclusion);
        let ids = |all: &[usize]| {
            Vec::from_iter(
                all.iter().map(|&at| inscription_id(at)).chain([self.name(place).into()]),
            )
        };
        let (named, shown) = (ids(&[&shown[..], &sources[..]].concat()), ids(&shown));
        // Where a sign goes depends on the place before it.
        let advice = words.advise(AdviceKind::Next).look_at(&shown).rests_on(&named);
        advice.rests_on(place.checked_sub(1).map(|it| self.name(it)))
    }
}

impl Symbols {
    pub(super) fn solve(&self, grammars: &[Grammar], fuel: &mut Fuel) -> Verdict<Vec<u8>> {
        let doors = grammars.iter().filter_map(|&grammar| self.translate(grammar));
        eliminate::verdict(doors, |_| true, Vec::clone, fuel)
    }

    /// The one sign that stands in just these inscriptions, if there is one.
    fn sign_of(&self, sources: &[usize]) -> Option<u8> {
        let keeps_company = |sign: &u8| {
            let holds = |at: &usize| self.inscriptions[*at].signs.contains(sign);
            (0..self.inscriptions.len()).filter(holds).eq(sources.iter().copied())
        };
        let mut signs = self.signs().into_iter().filter(keeps_company);
        signs.next().filter(|_| signs.next().is_none())
    }

    /// The inscriptions that hold a plural.
    fn plurals(&self) -> Vec<usize> {
        let has_one = |at: &usize| self.inscriptions[*at].meaning.are_many.contains(&true);
        (0..self.inscriptions.len()).filter(has_one).collect()
    }

    /// Where the first plural's mark shows its noun to stand.
    fn marked_noun(&self, grammar: Grammar) -> Option<Phrase> {
        let at = *self.plurals().first()?;
        let meaning = self.inscriptions[at].meaning;
        let noun = meaning.roles[if meaning.are_many[0] { DOER } else { TARGET }]?;
        let nth = grammar.arrange(meaning).iter().position(|&it| it == noun)?;
        let words =
            Phrase::new("symbols.marked", "In inscription {number}, “{noun}” is sign {nth}.");
        Some(words.with("number", at + 1).with("noun", gloss(noun)).with("nth", nth + 1))
    }

    /// How to find the word order when no inscription shows it outright.
    fn way_to_order(&self) -> Phrase {
        match self.plurals().is_empty() {
            false => Phrase::new(
                "symbols.way.many",
                "Find how plurals are marked. The marks show where the nouns stand.",
            ),
            true => Phrase::new(
                "symbols.way",
                "Try each word order in turn. Keep the one that never gives a word two signs.",
            ),
        }
    }

    /// An inscription that shows the word order, by two words that are known without it. Neither is
    /// the word that is `sought`.
    fn order_witness(&self, grammar: Grammar, sought: u8) -> Option<(usize, Phrase)> {
        let witness = Phrase::new(
            "symbols.witness",
            "Compare the inscriptions that share a word: {pairs}. Where do they stand in inscription {number}?",
        );
        self.inscriptions.iter().enumerate().find_map(|(at, inscription)| {
            let words =
                inscription.meaning.words().filter(|&it| is_noun_or_verb(it) && it != sought);
            let mut known = words.filter_map(|word| {
                let sign = self.sign_of(&self.sources(grammar, word))?;
                let pair = Phrase::new("symbols.pair", "“{word}” must be {sign}")
                    .with("word", gloss(word));
                Some(pair.with("sign", SIGNS[usize::from(sign)].name))
            });
            let pairs = [known.next()?, known.next()?];
            Some((at, witness.clone().with_list("pairs", pairs).with("number", at + 1)))
        })
    }

    /// How the `sources` of a word give away its sign.
    fn evidence(&self, grammar: Grammar, word: u8, sources: &[usize]) -> Phrase {
        if self.sign_of(sources).is_some() {
            return Phrase::new(
                "symbols.step.shared",
                "It is {sign}, the one sign found just where that word is: {sources:inscription|inscriptions} {sources}.",
            );
        }
        let source = sources.first().copied().unwrap_or(0);
        let words = grammar.arrange(self.inscriptions[source].meaning);
        Phrase::new(
            "symbols.step.placed",
            "By the word order, that is sign {nth} of inscription {source}: {sign}.",
        )
        .with("source", source + 1)
        .with("nth", words.iter().position(|&it| it == word).unwrap_or(0) + 1)
    }

    /// The inscriptions that hold a word.
    fn sources(&self, grammar: Grammar, word: u8) -> Vec<usize> {
        let holds = |at: &usize| grammar.arrange(self.inscriptions[*at].meaning).contains(&word);
        (0..self.inscriptions.len()).filter(holds).collect()
    }

    /// The name of a sign, by its position among those in use.
    pub(super) fn sign_name(&self, choice: u8) -> &'static str {
        SIGNS[usize::from(self.signs()[usize::from(choice)])].name
    }

    fn dictionary(&self, grammar: Grammar) -> Option<Dictionary> {
        let mut dictionary = Dictionary::default();
        for Inscription { meaning, signs } in &self.inscriptions {
            let words = Some(grammar.arrange(*meaning)).filter(|it| it.len() == signs.len())?;
            for (word, sign) in words.into_iter().zip(*signs) {
                let known = dictionary[usize::from(word)];
                if known != Some(sign) && (known.is_some() || dictionary.contains(&Some(sign))) {
                    return None;
                }
                dictionary[usize::from(word)] = Some(sign);
            }
        }
        Some(dictionary)
    }

    /// The door under one grammar, as positions among the signs in use.
    fn translate(&self, grammar: Grammar) -> Option<Vec<u8>> {
        let (dictionary, signs) = (self.dictionary(grammar)?, self.signs());
        let choice =
            |word: u8| Some(signs.binary_search(&dictionary[usize::from(word)]?).ok()? as u8);
        self.door.iter().flat_map(|line| grammar.arrange(line.0)).map(choice).collect()
    }
}
