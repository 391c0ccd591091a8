//! Runs each target over its committed seeds, with no fuzzer.

#![allow(unused_attributes, reason = "each target is written as the root of a program")]
#![allow(clippy::duplicate_mod, reason = "and so declares the shared module for itself")]

extern crate self as libfuzzer_sys;

use std::fs;

mod stand_in {
    /// Reads an input just as the fuzzer's own macro does.
    #[macro_export]
    macro_rules! fuzz_target {
        (|$bytes:ident: &[u8]| $body:expr) => {
            pub fn run($bytes: &[u8]) {
                $body
            }
        };
        (|$input:ident: $type:ty| $body:expr) => {
            pub fn run(bytes: &[u8]) {
                let bytes = arbitrary::Unstructured::new(bytes);
                if let Ok($input) = <$type as arbitrary::Arbitrary>::arbitrary_take_rest(bytes) {
                    $body
                }
            }
        };
    }
}

fn replay(target: &str, run: fn(&[u8])) {
    let seeds: Vec<_> = fs::read_dir(format!("seeds/{target}")).unwrap().flatten().collect();
    assert!(!seeds.is_empty());
    for seed in seeds {
        println!("{}", seed.path().display());
        run(&fs::read(seed.path()).unwrap());
    }
}

macro_rules! targets {
    ($($name:ident: $path:literal,)*) => {
        $(
            #[path = $path]
            mod $name;

            #[test]
            fn $name() {
                replay(stringify!($name), $name::run);
            }
        )*

        #[test]
        fn no_target_is_left_out() {
            assert_eq!(include_str!("../Cargo.toml").matches("[[bin]]").count(), [$($path),*].len());
        }
    };
}

targets! {
    difficulty_config: "../targets/difficulty/config.rs",
    difficulty_setting: "../targets/difficulty/setting.rs",
    difficulty_skill: "../targets/difficulty/skill.rs",
    gen_decode: "../targets/gen/decode.rs",
    gen_dungeon: "../targets/gen/dungeon.rs",
    gen_import: "../targets/gen/import.rs",
    gen_play: "../targets/gen/play.rs",
    grids_define: "../targets/grids/define.rs",
    harness_documents: "../targets/harness/documents.rs",
    harness_presentation: "../targets/harness/presentation.rs",
    harness_saving: "../targets/harness/saving.rs",
    harness_session: "../targets/harness/session.rs",
    harness_stored: "../targets/harness/stored.rs",
    hints_ladder: "../targets/hints/ladder.rs",
    persistence_save: "../targets/persistence/save.rs",
    solver_kernels: "../targets/solver/kernels.rs",
    solver_readers: "../targets/solver/readers.rs",
    solver_sudoku: "../targets/solver/sudoku.rs",
    telemetry_log: "../targets/telemetry/log.rs",
}
