//! Any text is refused as a definition, by a real line or for a reason, or else gives puzzles that
//! their hints finish.

#![no_main]

use libfuzzer_sys::fuzz_target;
use puzzlewright_gen::catalogue::Catalogue;
use puzzlewright_gen::{Error, Status, Tier, render};

fuzz_target!(|text: &str| {
    let entry = match puzzlewright_gen::grids::define(text) {
        Ok(entry) => entry,
        Err(Error::Unreadable(error)) => return assert!(error.line <= text.lines().count() + 1),
        Err(_) => return,
    };
    for tier in [Tier::MIN, Tier::MIDDLE, Tier::MAX] {
        let Ok(puzzle) = entry.generate(tier, 0.into()) else { continue };
        let mut game = Catalogue::default().with(entry).open(&puzzle.code()).unwrap().play();
        render::svg(&game.scene(), &[]);
        while let Some(advice) = game.advise() {
            advice.step.iter().for_each(|action| assert!(!game.act(action).unwrap().outcome.wrong));
        }
        assert_eq!(game.status(), Status::Solved);
    }
});
