//! Lays out a map as a row of wings. A wing is a hall with a side room or two, and its last door
//! seals behind the player, so only a few rooms are ever open at once.

use super::{Door, Map, Place};
use crate::Rng;

/// A map of `count` rooms in which the room at `boss`, and the last, are wings by themselves.
pub fn generate(count: usize, boss: usize, rng: &mut Rng) -> Map {
    let name = |room: usize| format!("room-{}", room + 1);
    let mut map = Map {
        rooms: (0..count).map(|room| Place { id: name(room), gives: Vec::new() }).collect(),
        ..Map::default()
    };
    let mut hall = 0;
    while hall + 1 < count {
        let room_for = if hall <= boss { boss.saturating_sub(hall + 1) } else { count - hall - 2 };
        let sides = hall + 1..hall + 1 + rng.below(3).min(room_for);
        map.doors.extend(sides.clone().map(|side| Door {
            from: name(hall),
            to: name(side),
            ..Door::default()
        }));

        // One side room holds the key to go on; any other is there for the taking.
        let key = rng.pick(sides.clone()).map(|side| {
            let key = format!("key-{}", hall + 1);
            map.rooms[side].gives.push(key.clone());
            key
        });
        map.doors.push(Door {
            from: name(hall),
            to: name(sides.end),
            key,
            needs: None,
            seals: true,
        });
        hall = sides.end;
    }
    map
}
