//! Cracks a line as a person does: always the word that is nearest to being readable.

use puzzlewright_solver::{Fuel, OutOfFuel, Verdict, Witnesses};
use puzzlewright_words::{Language, Word};

use super::Cipher;
use super::vocabulary::{Spelling, shaped_like};

/// Nobody sees a word in which more letters than this are new.
const MOST_NEW_LETTERS: u32 = 4;
/// The most words that a person tries one by one against the rest of the line.
const FEW_WORDS: usize = 4;

/// The letter that each sign is known to stand for.
#[derive(Clone, Copy)]
pub struct Key {
    letters: [u8; Language::MAX_ALPHABET],
    /// The signs that have a letter, and the letters that are taken, as sets.
    signs: u64,
    taken: u64,
}

impl Key {
    const EMPTY: Self = Self { letters: [0; _], signs: 0, taken: 0 };

    fn with(mut self, signs: Spelling, word: Spelling) -> Self {
        signs
            .positions()
            .zip(word.positions())
            .for_each(|(sign, it)| self.letters[sign] = it as u8);
        Self { signs: self.signs | signs.letters, taken: self.taken | word.letters, ..self }
    }

    pub fn letter(&self, sign: usize) -> Option<usize> {
        (self.signs >> sign & 1 == 1).then(|| self.letters[sign].into())
    }

    /// How many different signs of a word have no letter yet.
    pub const fn unknown(&self, signs: Spelling) -> u32 {
        (signs.letters & !self.signs).count_ones()
    }

    /// The places of `signs` that have a letter, the letters there, and those as a set.
    fn known(&self, signs: Spelling) -> (u128, u128, u64) {
        let (mut mask, mut places, mut letters) = (0, 0, 0);
        for (place, sign) in signs.positions().enumerate() {
            let Some(letter) = self.letter(sign) else { continue };
            mask |= 0xFF_u128 << (8 * place);
            places |= (letter as u128) << (8 * place);
            letters |= 1_u64 << letter;
        }
        (mask, places, letters)
    }

    /// Tests whether `signs` can stand for a word.
    fn fitting(&self, signs: Spelling) -> impl Fn(&Spelling) -> bool + use<> {
        let ((mask, places, letters), taken) = (self.known(signs), self.taken);
        move |it| {
            it.letters & taken == letters && it.places & mask == places && it.shape == signs.shape
        }
    }
}

/// One word cracked.
#[derive(Clone)]
pub struct Crack {
    pub question: usize,
    /// What was known before.
    pub key: Key,
    pub reason: Reason,
}

#[derive(Clone)]
pub enum Reason {
    /// This crib fits nowhere else.
    Crib(usize),
    /// It comes so often that it is taken for THE.
    Commonest,
    /// No other word fits.
    Alone,
    /// These other words fit, but would leave nothing that fits the word at `witness`.
    Crossing { rivals: Vec<Spelling>, witness: usize },
}

/// A line that is being cracked.
#[derive(Clone)]
pub struct Cracker {
    pub line: Vec<Spelling>,
    cribs: Vec<Spelling>,
    /// By question: the words that still fit it.
    fits: Vec<Vec<Spelling>>,
    pub key: Key,
    pub cracks: Vec<Crack>,
}

impl Cracker {
    pub fn new(cipher: &Cipher) -> Self {
        let spell = |word: &str| Spelling::of(word, &cipher.language);
        let told = cipher
            .told_letters()
            .map(|pair| <[char; 2]>::from(pair).map(|it| spell(&it.to_string())));
        let key = told.fold(Key::EMPTY, |key, [sign, letter]| key.with(sign, letter));
        let (line, cribs): (Vec<_>, Vec<_>) =
            (cipher.words().map(spell).collect(), cipher.cribs().map(spell).collect());
        // Letters have their English positions only in the English alphabet.
        let is_english = cipher.language == *Language::ENGLISH;
        let fits = line.iter().map(|&signs| {
            let english = if is_english { shaped_like(signs) } else { &[] };
            let mut fits: Vec<_> = english.iter().copied().filter(key.fitting(signs)).collect();
            for crib in cribs.iter().copied().filter(key.fitting(signs)) {
                fits.extend((!fits.contains(&crib)).then_some(crib));
            }
            fits
        });
        Self { fits: fits.collect(), line, cribs, key, cracks: Vec::new() }
    }

    /// Takes it that some signs stand for a word.
    pub fn learn(&mut self, signs: Spelling, word: Spelling) {
        self.key = self.key.with(signs, word);
        for (fits, &signs) in self.fits.iter_mut().zip(&self.line) {
            fits.retain(self.key.fitting(signs));
        }
    }

    /// The questions that still have an unknown sign.
    pub fn open(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.line.len()).filter(|&question| self.key.unknown(self.line[question]) > 0)
    }

    /// Cracks words until none is left, or none can be.
    pub fn crack(&mut self) {
        while let Some((question, word, reason)) =
            self.place_crib().or_else(|| self.word_alone()).or_else(|| self.word_by_crossing())
        {
            self.cracks.push(Crack { question, key: self.key, reason });
            self.learn(self.line[question], word);
        }
    }

    /// Begins by taking a word for THE, as anyone would who sees it again and again.
    pub fn guess_the(&mut self, question: usize) {
        self.cracks.push(Crack { question, key: self.key, reason: Reason::Commonest });
        self.learn(self.line[question], Spelling::of("the", Language::ENGLISH));
    }

    /// How often a question's word comes in the line.
    pub fn count(&self, question: usize) -> usize {
        self.line.iter().filter(|&&it| it == self.line[question]).count()
    }

    fn newness(&self, question: usize) -> u32 {
        self.key.unknown(self.line[question])
    }

    fn place_crib(&self) -> Option<(usize, Spelling, Reason)> {
        let placed = self.cribs.iter().enumerate().filter_map(|(number, crib)| {
            let fits = |&at: &usize| self.key.fitting(self.line[at])(crib);
            let mut places = (0..self.line.len()).filter(fits);
            let first = places.next().filter(|&first| self.newness(first) > 0)?;
            let is_alone = places.all(|other| self.line[other] == self.line[first]);
            is_alone.then_some((first, *crib, Reason::Crib(number)))
        });
        placed.min_by_key(|it| self.newness(it.0))
    }

    /// The open questions that a person could see a word in, with the least that is new first.
    fn within_reach(&self) -> impl Iterator<Item = usize> {
        let is_near = |&at: &usize| {
            let known = self.line[at].letters.count_ones() - self.newness(at);
            self.newness(at) <= MOST_NEW_LETTERS.min(known + 1)
        };
        let mut near: Vec<usize> = self.open().filter(is_near).collect();
        near.sort_by_key(|&at| self.newness(at));
        near.into_iter()
    }

    fn word_alone(&self) -> Option<(usize, Spelling, Reason)> {
        let question = self.within_reach().find(|&at| self.fits[at].len() == 1)?;
        Some((question, self.fits[question][0], Reason::Alone))
    }

    fn word_by_crossing(&self) -> Option<(usize, Spelling, Reason)> {
        let few = self.within_reach().filter(|&at| self.fits[at].len() <= FEW_WORDS);
        let mut pairs = few.flat_map(|at| self.within_reach().map(move |witness| (at, witness)));
        pairs.find_map(|(question, witness)| {
            let (signs, other) = (self.line[question], self.line[witness]);
            let suits = |word: &Spelling| {
                self.fits[witness].iter().any(self.key.with(signs, *word).fitting(other))
            };
            let shares = signs.letters & other.letters & !self.key.signs != 0;
            let (kept, rivals): (Vec<_>, _) =
                shares.then(|| self.fits[question].iter().copied().partition(suits))?;
            (kept.len() == 1).then(|| (question, kept[0], Reason::Crossing { rivals, witness }))
        })
    }

    /// The open question that the fewest words fit.
    pub fn tightest(&self) -> Option<usize> {
        self.open().min_by_key(|&at| self.fits[at].len())
    }

    /// Counts the messages that fit, by trying each word wherever reasoning has stalled.
    pub fn verdict(&self, language: &Language, fuel: &mut Fuel) -> Verdict<Vec<Word>> {
        let mut found = Witnesses::default();
        let search = self.search(language, &mut found, fuel);
        found.verdict(search)
    }

    fn search(
        &self,
        language: &Language,
        found: &mut Witnesses<Vec<Word>>,
        fuel: &mut Fuel,
    ) -> Result<(), OutOfFuel> {
        fuel.burn(1 + self.fits.iter().map(Vec::len).sum::<usize>() as u64 / 64)?;
        let has_place = |crib: &Spelling| self.line.iter().any(|&it| self.key.fitting(it)(crib));
        if self.fits.iter().any(Vec::is_empty) || !self.cribs.iter().all(has_place) {
            return Ok(());
        }
        let Some(question) = self.tightest() else {
            _ = found.add(self.fits.iter().map(|fits| fits[0].word(language)).collect());
            return Ok(());
        };
        for &word in &self.fits[question] {
            if found.is_settled() {
                break;
            }
            let mut next = self.clone();
            next.learn(self.line[question], word);
            next.search(language, found, fuel)?;
        }
        Ok(())
    }
}
