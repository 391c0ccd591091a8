//! The lock always holds, changes are counted once, and scaling keeps its floors.

#![no_main]

use arbitrary::Arbitrary;
use libfuzzer_sys::fuzz_target;
use puzzlewright_difficulty::{RawDamage, Setting};

#[derive(Arbitrary, Debug)]
enum Op {
    Choose(u8),
    Lock,
    Tune(u8, f64),
    ReloadFirstSave,
    Scale(u32, f64),
}

fuzz_target!(|ops: Vec<Op>| {
    let mut setting = Setting::default();
    let first_save = setting.record();
    for op in ops {
        let before = setting.clone();
        match op {
            Op::Choose(level) => {
                let changed = setting
                    .choose(["relaxed", "Normal", "hard", "none"][usize::from(level % 4)])
                    == Ok(true);
                assert_eq!(changed, setting.level() != before.level());
                assert_eq!(setting.changes(), before.changes() + u32::from(changed));
            }
            Op::Lock => setting.lock(),
            Op::Tune(key, value) => {
                let (key, _) = setting.tunables().values()[usize::from(key % 4)];
                assert!(setting.tune(key, value).is_ok() || setting == before);
            }
            Op::ReloadFirstSave => setting.restore(&first_save).unwrap(),
            Op::Scale(amount, roll) => {
                assert_eq!(setting.hit(RawDamage(amount)).points() == 0, amount == 0);
                assert!(setting.spawn(amount) >= 1);
                assert_eq!(setting.loot(amount, roll).is_ok(), (0.0..1.0).contains(&roll));
            }
        }
        assert!(!before.is_locked() || setting.record() == before.record());
    }
});
