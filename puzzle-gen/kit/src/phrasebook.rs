//! Every phrase that a player can meet, for translators; and those that a game says around puzzles.

use crate::catalogue::{Catalogue, Entry};
use crate::scene::PROPS;
use crate::{Patterns, Phrase};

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

/// Every phrase of the kit, of a catalogue's templates and of any `others`, once each and in order
/// of key.
pub fn gather(catalogue: &Catalogue, others: &[Patterns]) -> Vec<Phrase> {
    let patterns = [crate::PHRASES, puzzlewright_scene::PHRASES]
        .into_iter()
        .chain(others.iter().copied())
        .flat_map(|list| list());
    let in_code = patterns.map(|&(key, pattern)| Phrase::new(key, pattern));
    let of_props = PROPS.iter().flat_map(|prop| [prop.name.clone(), prop.riddle.clone()]);
    let of_templates = catalogue.all().iter().flat_map(Entry::phrases);
    let mut phrases: Vec<Phrase> = in_code.chain(of_props).chain(of_templates).collect();
    phrases.sort_by(|one, other| one.key().cmp(other.key()));
    phrases.dedup();
    phrases
}
