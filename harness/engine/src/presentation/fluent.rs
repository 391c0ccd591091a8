//! Writes phrases as Fluent, for a translator to begin from.

use puzzlewright_gen::{Phrase, Piece};

/// Ends the name of the variable that says how many things an argument stands for.
pub const COUNT_SUFFIX: &str = "_count";

/// How the English is written out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    /// As it is.
    English,
    /// With an accent on every letter, so that whatever is not translated stands out.
    Pseudo,
}

/// A Fluent id cannot hold a dot.
pub fn message_id(key: &str) -> String {
    key.replace(|it: char| !it.is_ascii_alphanumeric() && it != '-', "_")
}

/// A phrase as one Fluent message, ending in a newline.
///
/// ```
/// use puzzlewright::presentation::{Spelling, to_fluent};
/// use puzzlewright::puzzles::Phrase;
///
/// let phrase = Phrase::new("demo.left", "{Who} left.");
/// assert_eq!(to_fluent(&phrase, Spelling::English), "demo_left = { CAPITAL($who) } left.\n");
/// assert_eq!(to_fluent(&phrase, Spelling::Pseudo), "demo_left = { CAPITAL($who) } ļéƒţ.\n");
/// ```
pub fn to_fluent(phrase: &Phrase, spelling: Spelling) -> String {
    let words = |text: &str| -> String {
        let letter = |letter: char| match letter {
            '\n' => "{\"\\u000A\"}".into(),
            '{' | '}' => format!("{{\"{letter}\"}}"),
            _ if spelling == Spelling::Pseudo => accented(letter).into(),
            _ => letter.to_string(),
        };
        text.chars().map(letter).collect()
    };
    let piece = |piece| match piece {
        Piece::Text(text) => words(text),
        Piece::Value(name) if name.starts_with(char::is_uppercase) => {
            format!("{{ CAPITAL(${}) }}", name.to_lowercase())
        }
        Piece::Value(name) => format!("{{ ${name} }}"),
        Piece::Choice(name, forms) => {
            let ([one, many], name) = (forms.map(|it| kept_whole(words(it))), name.to_lowercase());
            format!("{{ ${name}{COUNT_SUFFIX} ->\n    [one] {one}\n   *[other] {many}\n  }}")
        }
    };
    format!("{} = {}\n", message_id(phrase.key()), kept_whole(phrase.pieces().map(piece).collect()))
}

/// Fluent trims the ends of a value, and refuses an empty one.
fn kept_whole(value: String) -> String {
    if value.is_empty() || value.trim() != value {
        format!("{{\"\"}}{value}{{\"\"}}")
    } else {
        value
    }
}

fn accented(letter: char) -> char {
    let (plain, accented) = (
        ('a'..='z').chain('A'..='Z'),
        "áƀçđéƒğĥíĵķļɱñóƥɋŕšţúṽŵẋýžÁƁÇĐÉƑĞĤÍĴĶĻṀÑÓƤɊŔŠŢÚṼŴẊÝŽ".chars(),
    );
    plain.zip(accented).find(|pair| pair.0 == letter).map_or(letter, |pair| pair.1)
}
