//! Chooses each common word's sense, and turns it into a clue and relations.

use std::collections::BTreeMap;

use crate::layout::{COMPOUND, OPPOSITE, RIVAL, SYNONYM};
use crate::lists::Lists;
use crate::wordnet::{Sense, SynsetId, WordNet};

const CLUE_LENGTHS: std::ops::RangeInclusive<usize> = 8..=72;
const VERB: usize = 1;
/// Words of this rarity or less take part in relations.
const FAMILIAR: u8 = 2;
/// Endings that are also words, but make no compound that a player would recognise.
const SUFFIXES: [&str; 14] = [
    "able", "age", "ally", "ant", "ate", "ion", "less", "let", "ping", "red", "rest", "ring",
    "ship", "sing",
];

pub struct Entry {
    pub rarity: u8,
    /// The clue, and the related words.
    pub note: String,
}

struct Choice {
    rarity: u8,
    synset: SynsetId,
    clue: String,
}

pub fn entries<'a>(lists: &'a Lists, wordnet: &WordNet) -> BTreeMap<&'a str, Entry> {
    let chosen: BTreeMap<&str, Choice> =
        lists.known().filter_map(|word| Some((word, choose(word, lists, wordnet)?))).collect();
    let familiar = |word: &str| chosen.get(word).filter(|choice| choice.rarity <= FAMILIAR);
    let mut compounds = BTreeMap::<&str, Vec<&str>>::new();
    for word in lists.known().filter(|&word| lists.level(word) <= 40) {
        let halves = (0..word.len()).map(|at| word.split_at(at));
        for (head, tail) in halves.filter(|&(head, tail)| is_compound(head, tail, wordnet)) {
            if familiar(head).and(familiar(tail)).is_some() {
                compounds.entry(head).or_default().push(tail);
            }
        }
    }

    let entry = |word: &str, choice: &Choice| {
        let synset = &wordnet.synsets[&choice.synset];
        let fellows = synset.words.iter().map(String::as_str).filter(|&other| other != word);
        let is_rival = |other: &&str| other.len() == word.len() && lists.level(other) <= 60;
        let mut related: Vec<_> = fellows.clone().filter(is_rival).map(|it| (RIVAL, it)).collect();
        if choice.rarity <= FAMILIAR {
            let means = |other: &str, id| familiar(other).is_some_and(|it| it.synset == id);
            let synonyms = fellows.filter(|it| means(it, choice.synset) && !share_a_stem(word, it));
            related.extend(synonyms.map(|other| (SYNONYM, other)));
            for (_, id) in synset.opposites.iter().filter(|(source, _)| source == word) {
                let returning =
                    wordnet.synsets[id].opposites.iter().filter(|it| it.1 == choice.synset);
                let others = returning.map(|it| it.0.as_str()).filter(|it| familiar(it).is_some());
                related.extend(others.map(|other| (OPPOSITE, other)));
            }
            related.extend(compounds.get(word).into_iter().flatten().map(|&it| (COMPOUND, it)));
        }
        let related: String = related.iter().map(|(mark, it)| format!("\t{mark}{it}")).collect();
        Entry { rarity: choice.rarity, note: format!("{}{related}", choice.clue) }
    };
    chosen.iter().map(|(&word, choice)| (word, entry(word, choice))).collect()
}

/// A true compound's definitions mention one of its halves, which those of "carpet" never do.
fn is_compound(head: &str, tail: &str, wordnet: &WordNet) -> bool {
    let mentions = |sense: &Sense| {
        tokens(definition(&wordnet.synsets[&sense.synset].gloss)).any(|it| it == head || it == tail)
    };
    let senses = wordnet.senses.get(&[head, tail].concat());
    !SUFFIXES.contains(&tail) && senses.is_some_and(|senses| senses.iter().any(mentions))
}

fn choose(word: &str, lists: &Lists, wordnet: &WordNet) -> Option<Choice> {
    let senses = wordnet.senses.get(word)?;
    if lists.is_doubtful(word) || is_inflection(word, wordnet) {
        return None;
    }
    let most_uses = senses[0].uses;
    // A sense much rarer than the first would be a freak.
    let is_usual = |sense: &&Sense| match most_uses {
        0 => sense.rank == 1,
        _ => 3 * sense.uses >= most_uses,
    };
    senses.iter().filter(is_usual).find_map(|sense| {
        let synset = &wordnet.synsets[&sense.synset];
        let clue = clue(&synset.gloss, sense.synset.0);
        let is_fair = CLUE_LENGTHS.contains(&clue.len())
            && clue.bytes().all(|it| it.is_ascii_alphanumeric() || b" ,-'".contains(&it))
            && !tokens(&clue).any(|token| share_a_stem(word, token) || lists.is_doubtful(token));
        // The spelling tells a common noun from a name.
        let is_plain = !synset.has_usage_note && synset.words.iter().any(|other| other == word);
        let hard_words = tokens(&clue).filter(|it| it.len() > 3 && lists.level(it) > 35).count();
        let rarity = match (lists.level(word), sense.uses) {
            // The commonest words that were never tagged are such as "are", a unit of area.
            (..=10, 0) | (51.., _) => return None,
            (..=10, 5..) if hard_words == 0 => 0,
            (..=20, 2..) if hard_words == 0 => 1,
            (..=20, _) | (..=35, 1..) if hard_words <= 1 => 2,
            (..=35, _) => 3,
            _ if word.len() <= 9 => 4,
            _ => return None,
        };
        (is_fair && is_plain).then_some(Choice { rarity, synset: sense.synset, clue })
    })
}

/// Whether people would take the word for a form of a commoner one, as with "does" and "saw".
fn is_inflection(word: &str, wordnet: &WordNet) -> bool {
    let endings = [("s", ""), ("es", ""), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e")];
    let bases =
        endings.iter().filter_map(|(end, own)| Some([word.strip_suffix(end)?, own].concat()));
    let mut uses = bases.map(|base| wordnet.uses(&base));
    wordnet.irregular.contains(word) || uses.any(|base| base > 4 * wordnet.uses(word) + 2)
}

fn definition(gloss: &str) -> &str {
    gloss.split([';', ':', '"']).next().unwrap_or(gloss)
}

/// The definition without its asides, and with "to" before a verb.
fn clue(gloss: &str, part: usize) -> String {
    let outside_brackets = definition(gloss).split(['(', ')']).step_by(2);
    let mut words: Vec<&str> = outside_brackets.flat_map(str::split_whitespace).collect();
    if part == VERB && words.first() != Some(&"to") {
        words.insert(0, "to");
    }
    words.join(" ").replace(" ,", ",").trim_end_matches(',').into()
}

fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_ascii_alphabetic()).filter(|token| !token.is_empty())
}

fn share_a_stem(word: &str, token: &str) -> bool {
    let token = token.to_ascii_lowercase();
    let stem = |word: &str| word.trim_end_matches(['e', 'y', 's']).chars().take(4).collect();
    let (mine, theirs): (String, String) = (stem(word), stem(&token));
    let is_filler = ["the", "and", "for"].contains(&token.as_str());
    token.contains(word)
        || mine.len() >= 3 && token.starts_with(&mine)
        || theirs.len() >= 3 && !is_filler && (word.starts_with(&theirs) || word.contains(&token))
}
