//! Matches an ipuz file's clues to its words, by the file's own numbers.

use puzzlewright_solver::crossword::{Grid, Slot};
use serde_json::Value;

use super::super::view::is_enumerated;
use super::{DIRECTIONS, items, label};
use puzzlewright_words::{self as words, Word};

/// The HTML that clues are written with. Any other `<` is text.
const TAGS: [&str; 16] = [
    "a", "b", "big", "br", "div", "em", "font", "i", "p", "s", "small", "span", "strong", "sub",
    "sup", "u",
];

/// A word, and what the file says of it.
pub struct Entry<'a> {
    pub slot: Slot,
    /// As the file numbers it.
    number: String,
    written: Option<&'a Value>,
    /// Where several words make one answer: the first of them, or for the first the others.
    begins_at: Option<String>,
    goes_on_at: Vec<String>,
}

/// An entry for each slot of `grid`, whose cells the file gives these `numbers`.
pub fn read<'a>(
    lists: &'a Value,
    grid: &Grid,
    numbers: &[Option<String>],
) -> Result<Vec<Entry<'a>>, String> {
    let is_numbered = numbers.iter().any(Option::is_some);
    let entry = |slot: Slot| {
        let number = match is_numbered {
            true => numbers[slot.cells[0]].clone().unwrap_or_default(),
            false => slot.number.to_string(),
        };
        Entry { slot, number, written: None, begins_at: None, goes_on_at: Vec::new() }
    };
    let mut entries: Vec<Entry> = grid.slots().into_iter().map(entry).collect();
    let lists = lists.as_object().into_iter().flatten();
    for (key, list) in lists.filter(|(_, list)| !items(list).is_empty()) {
        let is_across = direction(key).ok_or_else(|| {
            format!("clues that run `{key}` cannot be read, only Across and Down")
        })?;
        for (position, clue) in items(list).iter().enumerate() {
            let places = places(clue, position, is_across, &entries)?;
            let (first, others) = (places[0], &places[1..]);
            if entries[first].written.replace(clue).is_some() {
                return Err(format!("{} has two clues", entries[first].name_in_file()));
            }
            let length: usize = places.iter().map(|&at| entries[at].slot.cells.len()).sum();
            if ![0, length, entries[first].slot.cells.len()].contains(&items(&clue["cells"]).len())
            {
                return Err(format!(
                    "the `cells` of {} are not its word's",
                    entries[first].name_in_file()
                ));
            }
            for &other in others {
                let names = [first, other]
                    .map(|at| name(entries[at].slot.number, entries[at].slot.is_across));
                let [first_name, other_name] = names;
                entries[other].begins_at = Some(first_name);
                entries[first].goes_on_at.push(other_name);
            }
        }
    }
    Ok(entries)
}

/// Whether a list runs across. Its key may carry a label for display, as in `Across:Horizontal`.
fn direction(key: &str) -> Option<bool> {
    let key = key.split(':').next()?;
    DIRECTIONS.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(key)).map(|it| it.1)
}

fn name(number: impl std::fmt::Display, is_across: bool) -> String {
    format!("{number} {}", if is_across { "across" } else { "down" })
}

/// The entries that a clue is for, of which there is at least one. A clue with no number is for
/// the word that has its `position`.
fn places(
    clue: &Value,
    position: usize,
    is_across: bool,
    entries: &[Entry],
) -> Result<Vec<usize>, String> {
    let find = |number: &str, is_across: bool| {
        let is_it = |it: &Entry| it.number == number && it.slot.is_across == is_across;
        entries.iter().position(is_it).ok_or_else(|| {
            format!("there is a clue for {}, but no such word", name(number, is_across))
        })
    };
    let stated = clue.get(0).or(clue.get("number")).and_then(label);
    let mut numbers: Vec<String> = match stated {
        Some(number) if find(&number, is_across).is_ok() => vec![number],
        // Such as `1/3`, or `1, 3`.
        Some(joined) => joined.split([',', '/', '&', '-']).map(|it| it.trim().into()).collect(),
        None => Vec::new(),
    };
    let listed = items(&clue["numbers"]).iter().filter_map(label);
    let first = numbers.first().cloned();
    numbers.extend(listed.filter(|number| Some(number) != first.as_ref()));

    let mut places = vec![match numbers.first() {
        Some(first) => find(first, is_across)?,
        None => (0..entries.len())
            .filter(|&at| entries[at].slot.is_across == is_across)
            .nth(position)
            .ok_or("there are more clues than words")?,
    }];
    for number in numbers.iter().skip(1) {
        places.push(find(number, is_across).or_else(|_| find(number, !is_across))?);
    }
    for next in items(&clue["continued"]) {
        let way = next["direction"].as_str().and_then(direction).unwrap_or(is_across);
        let number = label(next.get("number").unwrap_or(next)).unwrap_or_default();
        let place = find(&number, way)?;
        places.extend((!places.contains(&place)).then_some(place));
    }
    Ok(places)
}

impl Entry<'_> {
    /// Its own clue, as HTML.
    pub fn text(&self) -> Option<&str> {
        let written = self.written?;
        written.get(1).or(written.get("clue")).unwrap_or(written).as_str()
    }

    /// Its word, if the clue gives one that fits.
    pub fn answer(&self) -> Option<Word> {
        let answer = words::normalise(self.written?["answer"].as_str()?);
        (answer.len() == self.slot.cells.len()).then_some(answer)
    }

    /// What the player reads.
    pub fn clue(&self) -> Result<String, String> {
        let mut clue = match (self.text().map(plain), &self.begins_at) {
            (Some(text), first) if !text.is_empty() || first.is_none() => text,
            (_, Some(first)) => return Ok(format!("See {first}")),
            _ => return Err(format!("{} has no clue", self.name_in_file())),
        };
        if !self.goes_on_at.is_empty() {
            clue = format!("With {}: {clue}", self.goes_on_at.join(", "));
        }
        let lengths = self.written.and_then(|it| label(&it["enumeration"])).unwrap_or_default();
        let lengths = lengths.split([' ', ',']).filter(|it| !["", "0"].contains(it));
        let lengths = lengths.collect::<Vec<_>>().join(",");
        let is_news = !lengths.is_empty() && lengths != self.slot.cells.len().to_string();
        if is_news && !is_enumerated(&clue, &self.slot) {
            clue = format!("{clue} ({lengths})");
        }
        Ok(clue)
    }

    fn name_in_file(&self) -> String {
        match self.number.is_empty() {
            true => format!(
                "the unnumbered word that would be {}",
                name(self.slot.number, self.slot.is_across)
            ),
            false => name(&self.number, self.slot.is_across),
        }
    }
}

/// HTML without its tags and entities.
fn plain(html: &str) -> String {
    let mut pieces = html.split('<');
    let mut text = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let tag = piece.split_once('>').and_then(|(tag, after)| {
            let name = tag.trim_start_matches('/').split([' ', '/']).next()?;
            Some((TAGS.into_iter().find(|it| it.eq_ignore_ascii_case(name))?, after))
        });
        text.extend(match tag {
            Some(("br" | "div" | "p", after)) => [" ", after],
            Some((_, after)) => ["", after],
            None => ["<", piece],
        });
    }
    html_escape::decode_html_entities(text.trim()).into_owned()
}
