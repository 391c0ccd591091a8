//! Lays out a map as a row of wings. A wing is a hall with a side room or two, and its last door
//! seals behind the player, so only a few rooms are ever open at once.

use puzzlewright_kit::Rng;

use super::blueprint::AnyBlueprint;
use super::{Door, Map, Necessity, Place};

/// A door can ask for one key, and for one thing that is kept.
const MOST_SIDE_ROOMS: usize = 2;

const MATERIALS: [&str; 12] = [
    "brass", "iron", "silver", "bone", "glass", "copper", "jade", "oak", "gold", "amber", "pearl",
    "black",
];

/// A map of `count` rooms in which the boss's, and the last, are wings by themselves.
pub fn generate(blueprint: &AnyBlueprint, count: usize, rng: &mut Rng) -> Map {
    let boss = blueprint.pacing.peak(count as u32) as usize;
    let name = |room: usize| format!("room-{}", room + 1);
    let rooms = (0..count).map(|room| Place { id: name(room), ..Place::default() }).collect();
    let (mut map, mut hall, mut wing) = (Map { rooms, ..Map::default() }, 0, 0);
    while hall + 1 < count {
        let room_for = if hall <= boss { boss.saturating_sub(hall + 1) } else { count - hall - 2 };
        let wanted = rng.below(blueprint.side_rooms.min(MOST_SIDE_ROOMS) + 1);
        let sides = hall + 1..hall + 1 + wanted.min(room_for);
        let door_to = |room| Door { from: name(hall), to: name(room), ..Door::default() };
        map.doors.extend(sides.clone().map(door_to));

        let guarded = match blueprint.necessity {
            Necessity::Required => MOST_SIDE_ROOMS,
            Necessity::Mixed => 1,
            Necessity::Optional => 0,
        };
        let mut guards = rng.shuffled(sides.clone()).into_iter().take(guarded);
        let [key, needs] = ["key", "seal"].map(|kind| {
            let (side, item) = (guards.next()?, item_name(kind, wing));
            map.rooms[side].gives.push(item.clone());
            Some(item)
        });
        map.doors.push(Door { key, needs, seals: true, ..door_to(sides.end) });
        (hall, wing) = (sides.end, wing + 1);
    }
    map
}

/// An item's id is what a player reads, so it is a name such as "brass key".
fn item_name(kind: &str, wing: usize) -> String {
    let name = format!("{} {kind}", MATERIALS[wing % MATERIALS.len()]);
    match wing / MATERIALS.len() {
        0 => name,
        round => format!("{name} {}", round + 1),
    }
}
