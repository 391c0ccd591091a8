//! Lays the lists and notes out as bytes.

use std::collections::BTreeMap;

use crate::clues::Entry;
use crate::layout::{self, FIRST_PAIR, List, NOTES_SECTION, PAIRS_SECTION};
use crate::lists::Lists;

pub fn pack(lists: &Lists, entries: &BTreeMap<&str, Entry>) -> Vec<u8> {
    let mut notes: Vec<Vec<u8>> = entries.values().map(|it| it.note.clone().into()).collect();
    let mut sections = vec![Vec::new(); NOTES_SECTION + 1];
    sections[PAIRS_SECTION] = (FIRST_PAIR..=u8::MAX).flat_map(|it| merge(&mut notes, it)).collect();

    let mut add = |list: List, word: &str, extra: &[u8]| {
        let record = [&layout::number(word.as_bytes()).to_be_bytes(), extra].concat();
        let padding = record.len() - list.record_bytes(word.len());
        sections[list.section(word.len())].extend(&record[padding..]);
    };
    let mut known: Vec<&str> = lists.known().collect();
    known.sort_by_cached_key(|word| layout::sorted_letters(word.as_bytes()));
    known.iter().for_each(|word| add(List::Known, word, &[]));
    lists.blocked().for_each(|word| add(List::Blocked, word, &[]));
    let mut text = Vec::new();
    for ((word, entry), note) in entries.iter().zip(notes) {
        let [_, high, middle, low] = (text.len() as u32).to_be_bytes();
        add(List::Clued, word, &[entry.rarity, high, middle, low]);
        text.extend(note.into_iter().chain([b'\n']));
    }
    sections[NOTES_SECTION] = text;

    let mut offsets = vec![4 * (sections.len() + 1)];
    sections.iter().for_each(|section| offsets.push(offsets[offsets.len() - 1] + section.len()));
    offsets.iter().flat_map(|&at| (at as u32).to_le_bytes()).chain(sections.concat()).collect()
}

/// Replaces the commonest pair of bytes with `code`, and returns that pair.
fn merge(notes: &mut [Vec<u8>], code: u8) -> [u8; 2] {
    let mut counts = vec![0_u32; 1 << 16];
    for pair in notes.iter().flat_map(|note| note.windows(2)) {
        counts[usize::from(u16::from_be_bytes([pair[0], pair[1]]))] += 1;
    }
    let commonest = (0..=u16::MAX).max_by_key(|&pair| counts[usize::from(pair)]);
    let pair = commonest.unwrap_or(0).to_be_bytes();
    for note in notes {
        while let Some(at) = note.windows(2).position(|found| found == pair) {
            note.splice(at..at + 2, [code]);
        }
    }
    pair
}
