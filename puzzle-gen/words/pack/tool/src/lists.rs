//! Which words exist, how common they are, and which offend.

use std::collections::BTreeMap;
use std::path::Path;

use crate::layout::LENGTHS;
use crate::{Result, read};

const LEVELS: [u8; 7] = [10, 20, 35, 40, 50, 55, 60];
/// Longer words serve only to fill large grids, so the rarest are left out to save space.
const LONGEST_RARE_WORD: usize = 9;

/// Words that `cuss` rates as perhaps offensive, but whose everyday sense is innocent. All the
/// others of that rating are blocked. This list and the next are model-labelled.
const INNOCENT: &str = "abuse addict addicts alla babe balls banging blacks crack cracker demon \
    devil drug drunk drunken fruitcake gable gob god gross guinea guineas homicide ike ikes kink \
    liquor murder murderer narcotic nook nuke oral paddy peck pistol pixie pixy protestant \
    pussycat radical radicals ribbed scat screw septic slaughter smack snatch spade spades \
    stroking suck swallow tinkle tramp trap trots whit whites";
/// Words that `cuss` passes or lacks, but that a game would not want as an answer or in a clue.
const DELICATE: &str = "arousal bra breast breasts butt erotic ethnic gay genitals harem homosexuality \
    jew naked negroid racial racism retarded seduce seduction sexuality slave slavery tampon urinate \
    urine virgin virginity";
const DOUBTFUL: u8 = 1;
const BLOCKED: u8 = 2;

pub struct Lists {
    /// Each word's SCOWL level: the lower, the more common.
    pub levels: BTreeMap<String, u8>,
    /// How surely a word offends, from 0 up to [`BLOCKED`].
    ratings: BTreeMap<String, u8>,
}

impl Lists {
    pub fn read(scowl: &Path, cuss: &Path) -> Result<Self> {
        let mut levels = BTreeMap::new();
        for level in LEVELS {
            for spelling in ["english", "american"] {
                let words = read(&scowl.join(format!("{spelling}-words.{level}")))?;
                for word in words.lines().filter(|word| is_plain(word)) {
                    levels.entry(word.into()).or_insert(level);
                }
            }
        }
        let rating = |line: &str| {
            let (word, rating) = line.trim().trim_end_matches(',').split_once(": ")?;
            is_plain(word).then(|| (word.into(), if rating == "0" { 0 } else { BLOCKED }))
        };
        let mut ratings: BTreeMap<_, _> = read(cuss)?.lines().filter_map(rating).collect();
        ratings.extend(INNOCENT.split(' ').map(|word| (word.into(), DOUBTFUL)));
        for word in DELICATE.split(' ') {
            ratings.entry(word.into()).and_modify(|it| *it = DOUBTFUL.max(*it)).or_insert(DOUBTFUL);
        }
        Ok(Self { levels, ratings })
    }

    pub fn known(&self) -> impl Iterator<Item = &str> {
        let is_kept = |word: &str, level| level <= 50 || word.len() <= LONGEST_RARE_WORD;
        let kept = self.levels.iter().filter(move |&(word, &level)| is_kept(word, level));
        kept.map(|(word, _)| word.as_str()).filter(|word| self.rating(word) < BLOCKED)
    }

    pub fn blocked(&self) -> impl Iterator<Item = &str> {
        self.ratings.iter().filter(|&(_, &rating)| rating == BLOCKED).map(|(word, _)| word.as_str())
    }

    /// Whether a word might offend, and so is neither an answer nor part of a clue.
    pub fn is_doubtful(&self, word: &str) -> bool {
        self.rating(&word.to_ascii_lowercase()) >= DOUBTFUL
    }

    pub fn level(&self, word: &str) -> u8 {
        self.levels.get(word).copied().unwrap_or(u8::MAX)
    }

    fn rating(&self, word: &str) -> u8 {
        let forms = [Some(word), word.strip_suffix('s')].into_iter().flatten();
        forms.filter_map(|form| self.ratings.get(form).copied()).max().unwrap_or(0)
    }
}

fn is_plain(word: &str) -> bool {
    LENGTHS.contains(&word.len()) && word.bytes().all(|letter| letter.is_ascii_lowercase())
}
