//! Invents a language, writes in it until the door is settled, and drops what is not needed.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer, carve};
use puzzlewright_solver::Fuel;

use super::language::{DOER, Grammar, KIND_SIZE, SIGNS, Sentence, VOCABULARY};
use super::{ADJECTIVES, Inscription, MAX_INSCRIPTIONS, NOUNS, Symbols, WORDS};

/// The nouns, verbs and adjectives of one language.
struct Vocabulary([Vec<u8>; 3]);

impl Vocabulary {
    fn sentence(&self, has_adjective: [bool; 2], rng: &mut Rng) -> Sentence {
        let [nouns, verbs, adjectives] =
            self.0.each_ref().map(|it| rng.shuffled(it.iter().copied()));
        let adjective = |noun: usize| has_adjective[noun].then_some(adjectives[noun]);
        Sentence([adjective(0), Some(nouns[0]), Some(verbs[0]), adjective(1), Some(nouns[1])])
    }

    /// A sentence cut down to `length` words.
    fn door_line(&self, length: usize, rng: &mut Rng) -> Sentence {
        let first = rng.chance(50);
        let mut line =
            self.sentence([length > 4 - usize::from(first), length > 3 + usize::from(first)], rng);
        line.0.iter_mut().skip(DOER + length).filter(|_| length < 3).for_each(|word| *word = None);
        line
    }
}

impl Proposer for Symbols {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let vocabulary = Vocabulary([0, 1, 2].map(|kind| {
            let words = rng.shuffled(kind * KIND_SIZE..(kind + 1) * KIND_SIZE);
            words[..params.count(&NOUNS) - usize::from(kind > 0)].to_vec()
        }));
        let mut signs = [0; VOCABULARY.len()];
        for (&word, sign) in vocabulary.0.iter().flatten().zip(rng.shuffled(0..SIGNS.len() as u8)) {
            signs[usize::from(word)] = sign;
        }
        let grammar = rng.pick(Grammar::all())?;

        let (words, lines) = (params.count(&WORDS), params.count(&WORDS).div_ceil(5));
        let lengths = (0..lines).map(|line| (line..words).step_by(lines).count());
        let door: Vec<Sentence> = lengths.map(|length| vocabulary.door_line(length, rng)).collect();
        let meanings = (0..MAX_INSCRIPTIONS).map(|_| {
            vocabulary.sentence([(); 2].map(|()| rng.chance(params.get(&ADJECTIVES))), rng)
        });
        let inscriptions = meanings.filter(|meaning| !door.contains(meaning)).map(|meaning| {
            let signs = grammar.arrange(meaning).map(|word| signs[usize::from(word)]).collect();
            Inscription { meaning, signs }
        });
        let mut symbols = Symbols { inscriptions: inscriptions.collect(), door };

        let last_first = (0..symbols.inscriptions.len()).rev();
        let remove = |it: &mut Symbols, at| _ = it.inscriptions.remove(at);
        let holds = |it: &Symbols| it.inscriptions.len() >= 2 && it.solve(fuel).is_unique();
        carve::remove_while(&mut symbols, last_first, MAX_INSCRIPTIONS, remove, holds);
        Some(symbols)
    }
}
