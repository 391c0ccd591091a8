//! Corrupt codes are refused. Corrupt puzzles and progress behind a valid checksum may be accepted,
//! and then can be drawn, played and shared.

#![no_main]

mod common;

use arbitrary::Arbitrary;
use common::{Damage, Pick};
use libfuzzer_sys::fuzz_target;
use puzzlewright_gen::{Game, catalogue};

#[derive(Arbitrary, Debug)]
enum Part {
    Code,
    Puzzle,
    /// After so many offered moves.
    Progress(u8),
}

fuzz_target!(|input: (Pick, Part, Damage)| {
    let (pick, part, damage) = input;
    let sound = pick.puzzle();
    match part {
        Part::Code => {
            let code = damage.done_to(sound.code().into_bytes());
            let opened = catalogue::open(&String::from_utf8_lossy(&code));
            assert!(opened.ok().is_none_or(|puzzle| puzzle.code() == sound.code()));
        }
        Part::Puzzle => {
            if let Ok(puzzle) = pick.entry().decode(&damage.done_to(sound.bytes())) {
                common::try_out(puzzle.play(), common::examine(&puzzle));
            }
        }
        Part::Progress(moves) => {
            let mut game = sound.play();
            for _ in 0..moves % 3 {
                let offered = game.scene().offered().cycle().nth(moves.into()).map(String::from);
                offered.iter().for_each(|action| drop(game.act(action).unwrap()));
            }
            if let Ok(game) = Game::resume(&sound, &damage.done_to(game.progress())) {
                common::try_out(game, true);
            }
        }
    }
});
