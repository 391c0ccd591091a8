//! Every phrase that a player can meet, for translators; and those that a game says around puzzles.

use crate::scene::{PROPS, verb};
use crate::{Phrase, catalogue};

/// Each key and pattern that is written in this crate's code.
pub(crate) const IN_CODE: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/phrases.rs"));

/// Joins all but the last two things of a list.
pub const LIST_MORE: Phrase = Phrase::new("text.list-more", "{first}, {second}");
/// Joins the last thing to a list.
pub const LIST_LAST: Phrase = Phrase::new("text.list-last", "{first} and {second}");
/// Offers a hint to a player who has not moved for a while.
pub const OFFER_FOR_TIME: Phrase =
    Phrase::new("hint.offer.time", "Stuck? A hint is there if you want one.");
/// Offers a hint after several wrong answers.
pub const OFFER_FOR_WRONG: Phrase =
    Phrase::new("hint.offer.wrong", "That one is stubborn. A hint is there if you want one.");
/// Comes with the whole solution.
pub const SOLUTION: Phrase = Phrase::new(
    "hint.solution",
    "Here is the whole way from where you stand. You can also skip this puzzle.",
);

/// A hint in the mouth of a companion, who may have a way of leading into it.
///
/// ```
/// use puzzlewright_gen::{Phrase, phrasebook};
///
/// let hint = phrasebook::spoken("Owl", Some("Hoo."), Phrase::new("demo.look", "Look up."));
/// assert_eq!(hint.to_string(), "Owl: “Hoo. Look up.”");
/// ```
pub fn spoken(name: &str, opening: Option<&str>, hint: Phrase) -> Phrase {
    let speech = match opening {
        Some(opening) => Phrase::new("hint.spoken-with-opening", "{name}: “{opening} {hint}”")
            .with("opening", opening),
        None => Phrase::new("hint.spoken", "{name}: “{hint}”"),
    };
    speech.with("name", name).with("hint", hint)
}

/// Every phrase of the templates, hints and dungeons, once each and in order of key. A
/// [theme](crate::theme::Theme::phrases) has more, and so has the word pack: see [`clues`].
///
/// ```
/// let phrases = puzzlewright_gen::phrasebook::all();
/// assert!(phrases.iter().any(|phrase| phrase.key() == "sudoku.title"));
/// ```
pub fn all() -> Vec<Phrase> {
    let in_code = IN_CODE.iter().map(|&(key, pattern)| Phrase::new(key, pattern));
    let of_props = PROPS.iter().flat_map(|prop| [prop.name.clone(), prop.riddle.clone()]);
    let of_templates = catalogue::all().iter().flat_map(|entry| {
        let verbs = entry.facts().actions.iter().map(|action| Phrase::word(verb(action)));
        entry.vocabulary().into_iter().chain(verbs)
    });
    let mut phrases: Vec<Phrase> = in_code.chain(of_props).chain(of_templates).collect();
    phrases.sort_by(|one, other| one.key().cmp(other.key()));
    phrases.dedup();
    phrases
}

/// The clue of each word in the pack. Their answers stay English in any translation.
pub fn clues() -> Vec<Phrase> {
    #[cfg(feature = "word")]
    return crate::words::all_common().map(crate::words::clued::of_pack).collect();
    #[cfg(not(feature = "word"))]
    Vec::new()
}
