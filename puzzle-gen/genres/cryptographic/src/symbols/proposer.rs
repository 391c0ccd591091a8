//! Invents a language, writes in it until the door is settled, and drops what is not needed.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer, carve};
use puzzlewright_solver::Fuel;

use super::language::{DOER, Grammar, KIND_SIZE, MANY, NEVER, Plural, SIGNS, Sentence, VOCABULARY};
use super::{ADJECTIVES, GRAMMAR, Inscription, MAX_INSCRIPTIONS, NOUNS, Symbols, WORDS};

/// The settings of the `grammar` knob.
const HAS_MANY: i32 = 1;
const HAS_NEVER: i32 = 2;
const HAS_AGREEMENT: i32 = 3;
const LONGEST_LINE: usize = 8;
const DRAWS: usize = 100;

struct Language<'a> {
    params: &'a Params,
    /// Its nouns, verbs and adjectives.
    kinds: [Vec<u8>; 3],
}

impl Language<'_> {
    fn sentence(&self, adjective_percent: i32, rng: &mut Rng) -> Sentence {
        let [nouns, verbs, adjectives] =
            self.kinds.each_ref().map(|it| rng.shuffled(it.iter().copied()));
        let [first, second] =
            [0, 1].map(|noun| rng.chance(adjective_percent).then_some(adjectives[noun]));
        let level = self.params.get(&GRAMMAR);
        Sentence {
            roles: [first, Some(nouns[0]), Some(verbs[0]), second, Some(nouns[1])],
            are_many: [(); 2].map(|()| level >= HAS_MANY && rng.chance(35)),
            is_denied: level >= HAS_NEVER && rng.chance(40),
        }
    }

    /// A line of `length` signs. The first line shows off all the grammar that it has room for.
    fn door_line(
        &self,
        grammar: Grammar,
        length: usize,
        is_first: bool,
        rng: &mut Rng,
    ) -> Option<(Sentence, u8)> {
        let level = self.params.get(&GRAMMAR);
        let mut lines = (0..DRAWS).map(|_| {
            let mut line = self.sentence(if length < 3 { 0 } else { 50 }, rng);
            line.roles
                .iter_mut()
                .skip(DOER + length)
                .filter(|_| length < 3)
                .for_each(|it| *it = None);
            line
        });
        let shows_off = |line: &Sentence| {
            let has_many_with_adjective =
                (0..2).any(|noun| line.are_many[noun] && line.roles[3 * noun].is_some());
            match level {
                HAS_MANY => line.are_many.contains(&true),
                HAS_NEVER => line.is_denied && line.are_many.contains(&true),
                HAS_AGREEMENT => has_many_with_adjective,
                _ => true,
            }
        };
        let line = lines.find(|it| {
            grammar.arrange(*it).len() == length && (!is_first || length < 4 || shows_off(it))
        })?;
        Some((line, length as u8))
    }
}

impl Proposer for Symbols {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let kinds = [0, 1, 2].map(|kind| {
            let count =
                if kind == 0 { params.count(&NOUNS) } else { (params.count(&NOUNS) - 1).min(4) };
            rng.sample(kind * KIND_SIZE..(kind + 1) * KIND_SIZE, count)
        });
        let mut signs = [0; VOCABULARY.len()];
        for (&word, sign) in
            kinds.iter().flatten().chain(&[MANY, NEVER]).zip(rng.shuffled(0..SIGNS.len() as u8))
        {
            signs[usize::from(word)] = sign;
        }
        let language = Language { params, kinds };
        let percent = params.get(&ADJECTIVES);
        let meanings: Vec<Sentence> =
            (0..MAX_INSCRIPTIONS).map(|_| language.sentence(percent, rng)).collect();
        let grammars = Grammar::all(meanings.iter().copied());
        let is_rich = |it: &&Grammar| it.agrees || it.plural == Plural::Doubled;
        let grammar = *rng.pick(
            grammars.iter().filter(|it| is_rich(it) == (params.get(&GRAMMAR) == HAS_AGREEMENT)),
        )?;

        // A second line is the shorter, but still a whole sentence.
        let words = params.count(&WORDS);
        let second =
            if words > LONGEST_LINE { (words / 2 - 1).max(words - LONGEST_LINE) } else { 0 };
        let lengths = [words - second, second].into_iter().filter(|&length| length > 0).enumerate();
        let door =
            lengths.map(|(line, length)| language.door_line(grammar, length, line == 0, rng));
        let door: Vec<_> = door.collect::<Option<_>>()?;
        let inscriptions = meanings.into_iter().map(|meaning| {
            let signs = grammar.arrange(meaning).into_iter().map(|word| signs[usize::from(word)]);
            Inscription { meaning, signs: signs.collect() }
        });
        let is_fair = |it: &Inscription| {
            it.signs.len() <= LONGEST_LINE && door.iter().all(|line| line.0 != it.meaning)
        };
        let mut symbols = Symbols { inscriptions: inscriptions.filter(is_fair).collect(), door };

        let (last_first, grammars) =
            ((0..symbols.inscriptions.len()).rev(), Grammar::all(symbols.sentences()));
        let remove = |it: &mut Symbols, at| _ = it.inscriptions.remove(at);
        let answer = |it: &Symbols, fuel: &mut Fuel| {
            let names =
                |door: Vec<u8>| Vec::from_iter(door.into_iter().map(|choice| it.sign_name(choice)));
            it.solve(&grammars, fuel).unique().map(names)
        };
        let door = answer(&symbols, fuel)?;
        let holds =
            |it: &Symbols| it.inscriptions.len() >= 2 && answer(it, fuel).as_ref() == Some(&door);
        carve::remove_while(&mut symbols, last_first, MAX_INSCRIPTIONS, remove, holds);
        Some(symbols)
    }
}
