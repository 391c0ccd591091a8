//! Nothing lost, and nothing misread.

use puzzlewright_persistence::{
    Error, FileStorage, Format, MemoryStorage, Save, Storage, Store, Version,
};
use serde::{Deserialize, Serialize};

fn with_gold(gold: u64) -> Save {
    Save { gold, ..Save::default() }
}

fn store_with(bytes: &[u8]) -> Store<MemoryStorage> {
    Store::new(MemoryStorage([("slot".into(), bytes.into())].into()))
}

#[test]
fn every_flipped_bit_cut_and_added_byte_is_damage() {
    let bytes = with_gold(7).to_bytes().unwrap();
    let is_damaged = |bytes: &[u8]| matches!(Save::from_bytes(bytes), Err(Error::Damaged(_)));
    for bit in 0..8 * bytes.len() {
        let mut flipped = bytes.clone();
        flipped[bit / 8] ^= 1 << (bit % 8);
        assert!(is_damaged(&flipped) && is_damaged(&bytes[..bit / 8]), "bit {bit}");
    }
    assert!(is_damaged(&[&bytes[..], &[0]].concat()));
    // A valid checksum would not help a length that claims all of memory.
    let huge = [&[1, 0xFD][..], &[0xFF; 8]].concat();
    assert!(is_damaged(&[&bytes[..8], &[0xFF; 8]].concat()) && Save::decode(1, &huge).is_err());
}

#[test]
fn a_wiped_file_falls_back_and_is_set_aside_by_the_next_save() {
    let mut store = Store::new(MemoryStorage::default());
    store.save("slot", &with_gold(1)).unwrap();
    store.save("slot", &with_gold(2)).unwrap();
    store.storage().write("slot", &[0; 40]).unwrap();

    let loaded = store.load::<Save>("slot").unwrap();
    assert!(loaded.value.gold == 1 && loaded.fell_back.is_some());
    store.save("slot", &with_gold(3)).unwrap();
    assert_eq!(store.storage().0["slot.damaged"], [0; 40]);
    assert_eq!(store.inspect::<Save>("slot.bak").unwrap().value.gold, 1);
}

#[test]
fn a_newer_file_is_refused_and_left_alone() {
    #[derive(Serialize, Deserialize)]
    struct Future;
    impl Version for Future {
        type Previous = <Save as Format>::Frozen;
        fn upgrade(_: Self::Previous, _: &mut Vec<String>) -> Result<Self, Error> {
            Ok(Self)
        }
    }
    impl Format for Future {
        const MAGIC: [u8; 4] = Save::MAGIC;

        type Frozen = Self;
        fn freeze(&self) -> Self {
            Self
        }
        fn thaw(frozen: Self) -> Result<Self, Error> {
            Ok(frozen)
        }
    }
    let mut store = store_with(&Future.to_bytes().unwrap());
    let before = store.storage().clone();
    assert!(matches!(store.load::<Save>("slot"), Err(Error::Newer { .. })));
    assert!(matches!(store.save("slot", &with_gold(1)), Err(Error::Newer { .. })));
    assert_eq!(*store.storage(), before);
}

#[test]
fn legacy_extras_last_through_later_saves_and_the_original_is_kept() {
    let legacy = br#"{"banked_gold": 1, "id": 123456789012345678901234567890, "armor": 3.0}"#;
    let mut store = store_with(legacy);
    for _ in 0..3 {
        let save: Save = store.load("slot").unwrap().value;
        assert_eq!(save.extra, r#"{"armor":3.0,"id":123456789012345678901234567890}"#);
        store.save("slot", &save).unwrap();
    }
    assert_eq!(store.storage().0["slot.v0"], legacy);
}

#[test]
fn a_legacy_value_of_the_wrong_kind_is_named() {
    let error = Save::from_bytes(br#"{"banked_gold": 12.5}"#).unwrap_err();
    assert_eq!(error.to_string(), "damaged: banked_gold must be a whole number from 0, not 12.5");
}

#[test]
fn two_writers_never_interleave() {
    let folder = tempfile::tempdir().unwrap();
    let path = &folder.path().join("saves/slot").display().to_string();
    std::thread::scope(|scope| {
        for gold in [1, 2] {
            scope.spawn(move || {
                let mut store = Store::new(FileStorage);
                for _ in 0..10 {
                    store.save(path, &with_gold(gold)).unwrap();
                    assert!(store.load::<Save>(path).unwrap().fell_back.is_none());
                }
            });
        }
    });
}

#[test]
fn a_damaged_save_is_set_aside_and_any_other_file_is_left_alone() {
    let sound = with_gold(1).to_bytes().unwrap();
    let without_magic = [b"PZWT", &sound[4..]].concat();
    for damaged in
        [&b""[..], &[0; 9], &sound[..2], &sound[..20], &without_magic, br#"{"banked_gold": 3"#]
    {
        let mut store = store_with(damaged);
        store.save("slot", &with_gold(2)).unwrap();
        assert_eq!(store.storage().0["slot.damaged"], damaged);
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("notes").display().to_string();
    for other in [&b"Dear diary"[..], br#"{"volume": 0.8}"#, b"\0\0\0\x18ftypmp42"] {
        std::fs::write(&path, other).unwrap();
        let refusal = Store::new(FileStorage).save(&path, &with_gold(2)).unwrap_err();
        assert!(refusal.to_string().contains("is no save"), "{refusal}");
        assert_eq!(std::fs::read(&path).unwrap(), other);
        assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 1);
    }
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_a_private_save_stays_private() {
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    let mut store = Store::new(FileStorage);
    symlink("real", path("link")).unwrap();
    store.save(&path("link"), &with_gold(1)).unwrap();
    fs::set_permissions(path("real"), fs::Permissions::from_mode(0o600)).unwrap();
    store.save(&path("link"), &with_gold(2)).unwrap();

    assert!(fs::symlink_metadata(path("link")).unwrap().is_symlink());
    assert_eq!(store.load::<Save>(&path("real")).unwrap().value.gold, 2);
    for name in ["real", "link.bak"] {
        assert_eq!(fs::metadata(path(name)).unwrap().permissions().mode() & 0o777, 0o600, "{name}");
    }
}
