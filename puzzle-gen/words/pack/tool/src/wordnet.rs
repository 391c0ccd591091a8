//! Reads WordNet's database files.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::{Result, read};

const PARTS: [&str; 4] = ["noun", "verb", "adj", "adv"];

/// A position in [`PARTS`], and an offset in that part's data file.
pub type SynsetId = (usize, u32);

pub struct Synset {
    pub words: Vec<String>,
    pub gloss: String,
    /// Pairs of one of `words` and a synset that is its opposite.
    pub opposites: Vec<(String, SynsetId)>,
    /// Whether it is marked as slang, a slur, a trade name or the like.
    pub has_usage_note: bool,
}

pub struct Sense {
    pub synset: SynsetId,
    /// Its place among the word's senses in one part of speech, from 1.
    pub rank: u32,
    /// How often it was met in the tagged texts.
    pub uses: u32,
}

pub struct WordNet {
    pub synsets: BTreeMap<SynsetId, Synset>,
    /// Each word's senses, the most used first.
    pub senses: BTreeMap<String, Vec<Sense>>,
    /// Irregular inflections, such as "went".
    pub irregular: BTreeSet<String>,
}

impl WordNet {
    pub fn read(folder: &Path) -> Result<Self> {
        let (mut synsets, mut irregular) = (BTreeMap::new(), BTreeSet::new());
        for (part, name) in PARTS.iter().enumerate() {
            let data = read(&folder.join(format!("data.{name}")))?;
            synsets.extend(data.lines().filter_map(synset).map(|(at, it)| ((part, at), it)));
            let exceptions = read(&folder.join(format!("{name}.exc")))?;
            let pairs = exceptions.lines().filter_map(|line| line.split_once(' '));
            irregular.extend(pairs.filter(|(form, base)| form != base).map(|it| it.0.into()));
        }
        let mut senses = BTreeMap::<String, Vec<Sense>>::new();
        for (word, sense) in read(&folder.join("index.sense"))?.lines().filter_map(sense) {
            senses.entry(word.into()).or_default().push(sense);
        }
        for senses in senses.values_mut() {
            senses.sort_by_key(|sense| (Reverse(sense.uses), sense.rank, sense.synset));
        }
        Ok(Self { synsets, senses, irregular })
    }

    pub fn uses(&self, word: &str) -> u32 {
        self.senses.get(word).into_iter().flatten().map(|sense| sense.uses).sum()
    }
}

fn synset(line: &str) -> Option<(u32, Synset)> {
    let (head, gloss) = line.split_once(" | ")?;
    let fields: Vec<&str> = head.split(' ').collect();
    let word_count = usize::from_str_radix(fields.get(3)?, 16).ok()?;
    let (words, rest) = fields[4..].split_at_checked(2 * word_count)?;
    let bare = |word: &&str| word.split('(').next().map(String::from);
    let words: Vec<String> = words.iter().step_by(2).filter_map(bare).collect();
    let pointers = rest.get(1..)?.chunks_exact(4).take(rest[0].parse().ok()?);
    let opposite = |pointer: &[&str]| {
        let source = usize::from_str_radix(pointer[3].get(..2)?, 16).ok()?.checked_sub(1)?;
        let target = ("nvar".find(pointer[2])?, pointer[1].parse().ok()?);
        Some((words.get(source)?.clone(), target))
    };
    let opposites = pointers.clone().filter(|it| it[0] == "!").filter_map(opposite).collect();
    let has_usage_note = pointers.clone().any(|pointer| pointer[0] == ";u");
    Some((
        fields[0].parse().ok()?,
        Synset { words, gloss: gloss.into(), opposites, has_usage_note },
    ))
}

fn sense(line: &str) -> Option<(&str, Sense)> {
    let (word, rest) = line.split_once('%')?;
    let [key, offset, rank, uses] = rest.split(' ').collect::<Vec<_>>()[..] else { return None };
    // Type 5 is an adjective's satellite.
    let part = "1234".find(&key.get(..1)?.replace('5', "3"))?;
    let synset = (part, offset.parse().ok()?);
    Some((word, Sense { synset, rank: rank.parse().ok()?, uses: uses.parse().ok()? }))
}
