//! A change to a frozen type fails a test before it ships.

#![allow(dead_code, reason = "these types are only ever looked at")]

use puzzlewright_persistence::{Error, First, Format, Version, check_folder, pin, schema};
use serde::{Deserialize, Serialize};

/// Any frozen type, as a format.
struct Live<T>(T);

impl<T: Version + Clone> Format for Live<T> {
    const MAGIC: [u8; 4] = *b"TEST";
    type Frozen = T;

    fn freeze(&self) -> T {
        self.0.clone()
    }

    fn thaw(frozen: T) -> Result<Self, Error> {
        Ok(Self(frozen))
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Chest<L> {
    width: u8,
    height: u8,
    loot: Option<Slot<L>>,
}

#[derive(Clone, Serialize, Deserialize)]
enum Slot<L> {
    Empty,
    Trap { damage: u16 },
    Full(Vec<L>),
}

#[derive(Clone, Serialize, Deserialize)]
enum Loot {
    Gold,
    Gem,
}

#[derive(Clone, Serialize, Deserialize)]
enum LootWithInsertion {
    Gold,
    Silver,
    Gem,
}

#[derive(Clone, Serialize, Deserialize)]
struct ChestReordered {
    height: u8,
    width: u8,
    loot: Option<Slot<Loot>>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Area(u16);

impl<L: Serialize + for<'de> Deserialize<'de>> First for Chest<L> {}
impl First for ChestReordered {}
impl Version for Area {
    type Previous = Chest<Loot>;

    fn upgrade(chest: Chest<Loot>, _: &mut Vec<String>) -> Result<Self, Error> {
        Ok(Self(u16::from(chest.width) * u16::from(chest.height)))
    }
}

fn faults<T: Version + Clone>(folder: &tempfile::TempDir) -> String {
    check_folder::<Live<T>>(folder).err().map_or(String::new(), |faults| faults.to_string())
}

#[test]
fn an_inserted_variant_or_reordered_fields_fail_although_the_old_bytes_still_decode() {
    let folder = tempfile::tempdir().unwrap();
    pin(&folder, &Live(Chest { width: 2, height: 3, loot: Some(Slot::Full(vec![Loot::Gem])) }))
        .unwrap();
    assert_eq!(faults::<Chest<Loot>>(&folder), "");
    for faults in [faults::<Chest<LootWithInsertion>>(&folder), faults::<ChestReordered>(&folder)] {
        assert!(faults.starts_with("version 1 no longer matches"), "{faults}");
    }
}

#[test]
fn a_new_version_must_be_pinned_and_then_an_older_release_refuses_its_file() {
    let folder = tempfile::tempdir().unwrap();
    pin(&folder, &Live(Chest::<Loot> { width: 2, height: 3, loot: None })).unwrap();
    assert!(faults::<Area>(&folder).contains("v2.schema is missing"));

    [9, 1].into_iter().for_each(|area| pin(&folder, &Live(Area(area))).unwrap());
    let areas = check_folder::<Live<Area>>(&folder).unwrap().into_iter().map(|it| it.value.0.0);
    assert_eq!(Vec::from_iter(areas), [6, 9]);
    assert!(faults::<Chest<Loot>>(&folder).contains("v2.save is from a newer release"));
}

#[test]
fn a_type_that_no_save_can_safely_hold_is_refused() {
    #[derive(Deserialize)]
    struct Tree(Vec<Tree>);
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Either {
        Number(u8),
        Text(String),
    }
    assert!(schema::<Tree>().unwrap_err().to_string().contains("contains itself"));
    assert!(schema::<Either>().unwrap_err().to_string().contains("self-describing"));
}
