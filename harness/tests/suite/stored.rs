//! Stored data outlives the code that wrote it. Fixtures are only ever added, never rewritten.

use std::collections::BTreeSet;

use puzzlewright::persistence::{Error, Faults, Format, Save, check_folder};
use puzzlewright::protocol::{Answer, Request};
use puzzlewright::puzzles::catalogue;
use puzzlewright::{Engine, Options, Rung, Status, Tier};

/// It holds a tier-5 puzzle of every template, one hint in, and then a dungeon.
const SAVE_V1: &str = "tests/saves/v1.save";

#[test]
fn no_frozen_schema_has_changed_and_each_version_has_a_file_that_loads() -> Result<(), Faults> {
    check_folder::<Save>("tests/saves").map(drop)
}

#[test]
fn every_flipped_bit_and_every_cut_of_a_full_save_is_damage() {
    let mut bytes = std::fs::read(SAVE_V1).unwrap();
    let is_damaged = |bytes: &[u8]| matches!(Save::from_bytes(bytes), Err(Error::Damaged(_)));
    for bit in 0..8 * bytes.len() {
        bytes[bit / 8] ^= 1 << (bit % 8);
        assert!(is_damaged(&bytes), "bit {bit}");
        bytes[bit / 8] ^= 1 << (bit % 8);
    }
    assert!((0..bytes.len()).all(|end| is_damaged(&bytes[..end])) && !is_damaged(&bytes));
}

#[test]
fn a_version_1_save_opens_whole_and_every_puzzle_in_it_can_be_finished() {
    let mut engine = Engine::new(Options::default());
    let loaded = engine.ask(Request::Load { path: SAVE_V1.into() });
    let Answer::Stored { puzzle: Some(latest), .. } = loaded.answer else { panic!("{loaded:?}") };
    assert_eq!((latest.dungeon.map(|place| place.rooms), loaded.events), (Some(6), Vec::new()));
    assert_eq!(engine.ask(Request::Profile).to_json()["adaptive"], false);

    let (mut templates, mut regraded) = (BTreeSet::new(), Vec::new());
    for puzzle in (1..latest.puzzle).map(Some) {
        let Answer::Hint { hint, .. } =
            engine.ask(Request::Hint { puzzle, rung: Some(Rung::Solution) }).answer
        else {
            panic!("no hint for puzzle {puzzle:?}");
        };
        hint.hint
            .actions
            .into_iter()
            .for_each(|action| drop(engine.ask(Request::Act { puzzle, action })));
        let Answer::Puzzle(view) = engine.ask(Request::Look { puzzle }).answer else { panic!() };
        assert_eq!(view.status, Status::Solved, "{}", view.template);
        regraded.extend((view.tier != Some(Tier::MIDDLE)).then_some(view.template));
        templates.insert(view.template);
    }
    // A save holds no tier, so a puzzle is graded as its template grades today.
    let redesigned = "liars sliding rotation-lock mirrors sokoban sequence odd-one-out matching \
        rhythm gears pipes circuit cipher encoded symbols runes clue-chain hidden-object \
        perspective echo lock codebreaker maze crossing platforms riddle word-chain trajectory \
        pendulums truss";
    assert_eq!(regraded.join(" "), redesigned);
    assert!(templates.len() >= 38 && templates.iter().all(|id| catalogue::find(id).is_ok()));
}
