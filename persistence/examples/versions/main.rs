//! A game's own save through three versions, and the one test that keeps them all loading.

use std::collections::BTreeMap;

use puzzlewright_persistence::{Error, Faults, First, Format, Version, check_folder};
use serde::{Deserialize, Serialize};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/versions/saves");

/// What the game works with. It is never stored, so it can change at will.
#[derive(Debug, PartialEq)]
struct Hero {
    name: String,
    coins: u64,
    pack: BTreeMap<Item, u32>,
}

/// The first release.
#[derive(Serialize, Deserialize)]
struct V1 {
    name: String,
    coins: u16,
}

/// The second let heroes grow rich, and gave them potions.
#[derive(Serialize, Deserialize)]
struct V2 {
    name: String,
    coins: u64,
    potions: u32,
}

/// The third gave them a pack for anything.
#[derive(Serialize, Deserialize)]
struct V3 {
    name: String,
    coins: u64,
    pack: Vec<(Item, u32)>,
}

/// A stored enum is part of the schema. For a new item, version 4 would need an enum of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Item {
    Potion,
    Key,
}

impl First for V1 {}

impl Version for V2 {
    type Previous = V1;

    fn upgrade(V1 { name, coins }: V1, changes: &mut Vec<String>) -> Result<Self, Error> {
        changes.push("the hero is given a potion".into());
        Ok(Self { name, coins: coins.into(), potions: 1 })
    }
}

impl Version for V3 {
    type Previous = V2;

    fn upgrade(V2 { name, coins, potions }: V2, changes: &mut Vec<String>) -> Result<Self, Error> {
        changes.push("potions move into the pack".into());
        Ok(Self { name, coins, pack: vec![(Item::Potion, potions)] })
    }
}

impl Format for Hero {
    const MAGIC: [u8; 4] = *b"HERO";
    type Frozen = V3;

    fn freeze(&self) -> V3 {
        V3 {
            name: self.name.clone(),
            coins: self.coins,
            pack: self.pack.clone().into_iter().collect(),
        }
    }

    fn thaw(V3 { name, coins, pack }: V3) -> Result<Self, Error> {
        Ok(Self { name, coins, pack: pack.into_iter().collect() })
    }
}

fn main() -> Result<(), Faults> {
    for file in check_folder::<Hero>(FIXTURES)? {
        println!("version {}: {:?}", file.version, file.value);
        file.changes.iter().for_each(|change| println!("  {change}"));
    }
    Ok(())
}

#[test]
fn every_version_still_loads() -> Result<(), Faults> {
    let heroes = check_folder::<Hero>(FIXTURES)?.into_iter();
    let found = heroes.map(|it| (it.value.coins, it.value.pack[&Item::Potion], it.changes.len()));
    assert_eq!(Vec::from_iter(found), [(300, 1, 2), (70_000, 4, 1), (5, 2, 0)]);
    Ok(())
}
