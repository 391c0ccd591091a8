//! What a program can check of the written clues.

use std::collections::BTreeMap;

use puzzlewright_words::clued::Clue;
use puzzlewright_words::{Answer, LENGTHS, is_blocked, is_well_formed, normalise, stems};

const MAX_CLUE_LENGTH: usize = 60;

fn clues() -> impl Iterator<Item = (&'static str, &'static str)> {
    let of = |it: &Answer| [Some(it.plain), it.oblique].map(|clue| Some((it.word, clue?)));
    Answer::all().iter().flat_map(of).flatten()
}

#[test]
fn there_are_enough_answers_and_each_comes_once() {
    let answers = Answer::all();
    assert!(answers.len() >= 7_000);
    assert!(answers.iter().filter(|it| it.oblique.is_some()).count() >= 2_000);
    assert!(answers.windows(2).all(|pair| pair[0].word != pair[1].word));
    for Answer { word, .. } in answers {
        assert!(
            is_well_formed(word) && LENGTHS.contains(&word.len()) && !is_blocked(word),
            "{word}"
        );
    }
}

#[test]
fn a_clue_is_short_clean_and_its_own_and_keeps_its_answer_back() {
    let (mut seen, mut faults) = (BTreeMap::new(), Vec::new());
    for (word, clue) in clues() {
        let mut tokens = clue.split(|it: char| !it.is_alphabetic()).map(normalise);
        let gives_away = |token: &str| stems(token).any(|stem| stems(word).any(|it| it == stem));
        let is_bad = !(2..=MAX_CLUE_LENGTH).contains(&clue.len())
            || clue.contains('|')
            || tokens.any(|token| is_blocked(&token) || gives_away(&token))
            || seen.insert(clue.to_lowercase(), word).is_some();
        faults.extend(is_bad.then(|| format!("{word}: {clue}")));
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_retired_answer_is_never_drawn_but_keeps_a_written_clue() {
    let retired = include_str!("../clues/retired.txt").lines().filter(|it| !it.starts_with('#'));
    for (word, clue) in retired.map(|line| line.split_once(": ").unwrap()) {
        assert!(Answer::find(word).is_none(), "{word}");
        assert_eq!(Clue::new(word.into(), None).text(), clue);
    }
}
