//! A map is refused, or else every way through it reaches the exit, also after a save. A corrupt
//! save of it that is accepted can still be walked.

#![no_main]

mod common;

use arbitrary::Arbitrary;
use common::Damage;
use libfuzzer_sys::fuzz_target;
use puzzlewright_difficulty::{Tier, TierBand};
use puzzlewright_gen::catalogue::built_in;
use puzzlewright_gen::dungeon::{Blueprint, Dungeon, Expedition};
use serde_json::json;

#[derive(Arbitrary, Debug)]
struct Case {
    rooms: u8,
    /// The items that each room gives.
    gifts: [[Option<u8>; 2]; 6],
    choices: [u8; 6],
    /// Each door's rooms, its key and what it needs.
    doors: Vec<(u8, u8, Option<u8>, Option<u8>)>,
    damage: Damage,
}

/// Goes on until no door is left.
fn walk(dungeon: &Dungeon, mut expedition: Expedition, choices: [u8; 6]) -> Expedition {
    for choice in choices {
        while expedition.conclude(dungeon, choice % 2 == 0).is_some() {}
        expedition.journal(dungeon);
        let doors = expedition.doors(dungeon);
        let Some(&door) = doors.iter().cycle().nth(choice.into()) else { break };
        expedition.open(dungeon, door).unwrap();
    }
    expedition
}

fuzz_target!(|case: Case| {
    let count = case.rooms % 6 + 1;
    let (room, item) =
        (|at: u8| format!("room {}", at % count), |it: u8| format!("item {}", it % 3));
    let rooms = (0..count).zip(case.gifts).map(|(at, gifts)| {
        json!({ "id": room(at), "gives": Vec::from_iter(gifts.into_iter().flatten().map(item)) })
    });
    let doors = case.doors.iter().take(9).map(|&(from, to, key, needs)| {
        json!({ "from": room(from), "to": room(to), "key": key.map(item), "needs": needs.map(item) })
    });
    let map = json!({ "rooms": Vec::from_iter(rooms), "doors": Vec::from_iter(doors) });
    let band = TierBand::between(Tier::MIN, Tier::nearest(2));
    let blueprint = Blueprint { band, ..Blueprint::new(0.into()) };
    let Ok(dungeon) = blueprint.furnish(serde_json::from_value(map).unwrap()) else { return };

    let finished = walk(&dungeon, Expedition::new(&dungeon), case.choices);
    assert!(finished.is_finished(&dungeon));
    let stored = dungeon.store(&finished);
    let (resumed, expedition) = Dungeon::resume(&stored, built_in()).unwrap();
    assert_eq!(resumed.store(&expedition), stored);
    if let Ok((dungeon, expedition)) = Dungeon::resume(&case.damage.done_to(stored), built_in()) {
        walk(&dungeon, expedition, case.choices);
    }
});
