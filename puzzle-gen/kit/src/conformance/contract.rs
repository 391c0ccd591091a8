//! Graded, varied, declared, small, and the same wherever it is made or opened.

use std::collections::BTreeSet;

use super::{Sample, seeds};
use crate::template::{Ladder, Values};
use crate::{Error, Puzzle, Tier};

pub fn each_puzzle_measures_its_tier_from_its_code_alone(sample: &Sample) {
    for (tier, puzzles) in sample.tiers() {
        for puzzle in puzzles.iter().take(12) {
            let opened = sample.open(&puzzle.code()).unwrap().measured().unwrap();
            assert_eq!(
                (opened.tier(), opened.grade(), opened.par()),
                (Some(tier), puzzle.grade(), puzzle.par()),
                "{puzzle:?}"
            );
            assert_eq!(opened.play().scene(), puzzle.play().scene(), "{puzzle:?}");
        }
    }
}

pub fn ladders_rise_and_knobs_are_in_range(sample: &Sample) {
    let facts = sample.entry.facts();
    let Ladder { score_floors, steps, seconds, techniques } = &facts.ladder;
    assert!(score_floors.is_sorted_by(|low, high| low < high), "{}", facts.id);
    assert!(seconds.is_sorted_by(|low, high| low < high), "{}", facts.id);
    assert!(steps.is_sorted_by_key(|band| (band.0, band.1.unwrap_or(u32::MAX))), "{}", facts.id);
    assert!(
        *steps == Ladder::USUAL_STEPS || techniques.is_some(),
        "{} names no techniques",
        facts.id
    );
    for (knob, value) in facts.knobs.iter().flat_map(|knob| knob.by_tier.map(|value| (knob, value)))
    {
        assert!(
            allowed(&knob.values).iter().any(|(known, _)| *known == value),
            "{} {}",
            facts.id,
            knob.key
        );
    }
}

/// Each value of a knob, with how it is written.
fn allowed(values: &Values) -> Vec<(i32, String)> {
    match *values {
        Values::Range(least, most) => {
            (least..=most).map(|value| (value, value.to_string())).collect()
        }
        Values::Numbers(numbers) => {
            numbers.iter().map(|&value| (value, value.to_string())).collect()
        }
        Values::Words(words) => (0..).zip(words.iter().map(|word| word.to_string())).collect(),
    }
}

pub fn the_ends_of_each_knob_give_a_sound_puzzle_or_a_rejection(sample: &Sample) {
    let entry = sample.entry;
    for knob in entry.facts().knobs {
        let values = allowed(&knob.values);
        for (_, value) in [&values[0], &values[values.len() - 1]] {
            let params = entry.params(None).with(knob.key, value).unwrap();
            if let Some(puzzle) =
                (0..4).find_map(|number| entry.attempt(&params, 0.into(), number).ok())
            {
                assert!(puzzle.play().advise_to_the_end().is_some(), "{puzzle:?}");
                let opened = sample.open(&puzzle.code()).unwrap().measured().unwrap();
                assert_eq!(
                    (opened.grade(), opened.par()),
                    (puzzle.grade(), puzzle.par()),
                    "{puzzle:?}"
                );
            }
        }
        assert!(matches!(entry.params(None).with(knob.key, "100000"), Err(Error::BadParam { .. })));
    }
}

pub fn seeds_give_different_puzzles(sample: &Sample) {
    for (tier, puzzles) in sample.tiers() {
        let (identity, least): (fn(&Puzzle) -> String, _) = match tier.get() {
            1..=2 => (Puzzle::code, seeds() * 2 / 5),
            3..=4 => (sample.probe.essence, seeds() / 2),
            _ => (sample.probe.essence, seeds() * 9 / 10),
        };
        let different = puzzles.iter().map(identity).collect::<BTreeSet<_>>().len();
        assert!(different as u64 >= least, "{} tier {tier}: only {different} differ", sample.id());
    }
}

pub fn state_fits_in_a_kilobyte_and_says_so_honestly(sample: &Sample) {
    for puzzle in sample.tiers().flat_map(|(_, puzzles)| puzzles) {
        let (declared, held) = (puzzle.play().state_bytes(), (sample.probe.held_bytes)(puzzle));
        assert!(
            held <= declared && declared <= 1_024,
            "{puzzle:?} holds {held} and declares {declared}"
        );
    }
}

pub fn a_seed_always_gives_the_same_puzzle(sample: &Sample) {
    for (tier, puzzles) in sample.tiers() {
        assert_eq!(sample.entry.generate(tier, 0.into()).unwrap().code(), puzzles[0].code());
    }
}

pub fn standard_text_reads_back(sample: &Sample) {
    for puzzle in sample.each_puzzle(2) {
        if let Some(text) = puzzle.text() {
            let again = sample.entry.import(&text).unwrap();
            assert_eq!(again.text(), Some(text));
        }
    }
}

pub fn a_changed_code_is_refused_and_changed_bytes_are_harmless(sample: &Sample) {
    let puzzle = sample.entry.generate(Tier::MIDDLE, 0.into()).unwrap();
    let (code, bytes) = (puzzle.code(), puzzle.bytes());
    for at in 0..code.len() {
        let other = if &code[at..=at] == "A" { "B" } else { "A" };
        assert!(sample.open(&[&code[..at], other, &code[at + 1..]].concat()).is_err());
        assert!(sample.open(&code[..at]).is_err());
    }
    for (at, change) in (0..bytes.len()).flat_map(|at| [(at, 1), (at, 0x74)]) {
        let mut changed = bytes.clone();
        changed[at] ^= change;
        if let Ok(mutant) = sample.entry.decode(&changed) {
            mutant.examine(crate::Depth::Grade, &mut crate::Fuel::new(20_000));
            assert_eq!(sample.open(&mutant.code()).unwrap().play().scene(), mutant.play().scene());
        }
    }
}
