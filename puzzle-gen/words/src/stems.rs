//! Which English words are forms of one another.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::Word;

/// An ending, and what it took the place of.
const ENDINGS: [(&str, &str); 8] = [
    ("s", ""),
    ("es", ""),
    ("ies", "y"),
    ("ied", "y"),
    ("ed", ""),
    ("ed", "e"),
    ("ing", ""),
    ("ing", "e"),
];
/// Endings that make a new word of an old one.
const DERIVED: [&str; 8] = ["r", "er", "st", "est", "y", "ly", "n", "en"];
/// Words that begin alike for this long are taken to be kin, as OPTIMAL and OPTIMUM are.
const SHARED_START: usize = 5;
const IRREGULAR: &str = "are:was:were:been ate:eat began:begin:begun bend:bent bit:bite blew:blow \
    bought:buy break:broke bring:brought build:built came:come catch:caught choose:chose \
    did:does:done die:dying dig:dug drank:drink draw:drew drive:drove fall:fell fed:feed feel:felt \
    feet:foot fight:fought find:found fled:flee flew:fly:flown freeze:froze gave:give geese:goose \
    get:got goes:gone:went grew:grow had:has:have hang:hung held:hold hid:hide keep:kept knew:know \
    laid:lay lead:led leave:left lend:lent lie:lain:lying light:lit lose:lost made:make man:men \
    meet:met mice:mouse paid:pay ran:run rang:ring:rung ride:rode rise:rose said:say \
    sang:sing:sung:song sank:sink:sunk sat:sit saw:see seek:sought sell:sold send:sent shake:shook \
    shoot:shot sleep:slept slid:slide speak:spoke sped:speed spend:spent spin:spun stand:stood \
    steal:stole swam:swim:swum take:took taught:teach tear:tore:torn teeth:tooth tell:told \
    think:thought threw:throw tie:tying wake:woke wear:wore:worn weep:wept win:won woman:women \
    write:wrote";

/// `word`, and each word that it might be a regular inflection of.
pub fn stems(word: &str) -> impl Iterator<Item = Word> {
    let bases = ENDINGS.iter().filter_map(|&(ending, own)| {
        let base = word.strip_suffix(ending)?;
        let is_doubled = matches!(base.as_bytes(), [.., one, two] if one == two && one.is_ascii());
        let single = (is_doubled && ending.len() > 1).then(|| Word::from(&base[..base.len() - 1]));
        Some([Some(Word::from(base) + own), single])
    });
    [word.into()].into_iter().chain(bases.flatten().flatten().filter(|stem| stem.len() >= 3))
}

/// The positions of two words that seem to have one stem, if any do. It errs toward seeing one.
///
/// ```
/// use puzzlewright_gen::words::sharing_a_stem;
///
/// assert_eq!(sharing_a_stem(&["ran", "cat", "running"]), Some([0, 2]));
/// assert_eq!(sharing_a_stem(&["optimal", "optimum"]), Some([0, 1]));
/// assert_eq!(sharing_a_stem(&["cat", "car", "cattle"]), None);
/// ```
pub fn sharing_a_stem(words: &[impl AsRef<str>]) -> Option<[usize; 2]> {
    let mut roots: Vec<(Word, usize)> = Vec::new();
    for (at, word) in words.iter().map(AsRef::as_ref).enumerate() {
        for stem in stems(word) {
            let bases = DERIVED.iter().filter_map(|ending| stem.strip_suffix(ending));
            roots.extend(bases.filter(|base| base.len() >= 3).map(|base| (base.into(), at)));
            roots.push((stem.chars().take(SHARED_START).collect(), at));
            roots.extend(irregular_root(&stem).map(|root| (root.into(), at)));
        }
    }
    roots.sort_unstable();
    let pair = roots.windows(2).find(|pair| pair[0].0 == pair[1].0 && pair[0].1 != pair[1].1)?;
    Some([pair[0].1, pair[1].1])
}

/// A key that all the forms of one irregular word share.
fn irregular_root(word: &str) -> Option<&'static str> {
    static ROOTS: LazyLock<BTreeMap<&str, &str>> = LazyLock::new(|| {
        let forms = |family: &'static str| family.split(':').map(move |form| (form, family));
        IRREGULAR.split(' ').flat_map(forms).collect()
    });
    ROOTS.get(word).copied()
}
