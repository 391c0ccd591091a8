//! In every template: an offered action is legal, a refused one changes nothing, progress survives
//! a save, and the solution from any state finishes the puzzle.

#![no_main]

use arbitrary::Arbitrary;
use libfuzzer_sys::fuzz_target;
use puzzlewright_gen::{Game, Status, Tier, catalogue};

#[derive(Arbitrary, Debug)]
enum Op {
    Offered(u16),
    Typed(String),
    Hinted,
    Undo,
    Redo,
    Restart,
    Fail,
}

fuzz_target!(|input: (u8, u8, u8, Vec<Op>)| {
    let (template, tier, seed, ops) = input;
    let entry = &catalogue::all()[usize::from(template) % catalogue::all().len()];
    let puzzle =
        entry.generate(Tier::nearest(i32::from(tier % 10) + 1), u64::from(seed).into()).unwrap();
    let mut game = puzzle.play();
    for op in ops {
        let scene = game.scene();
        match op {
            Op::Offered(index) => {
                if let Some(action) = scene.offered().cycle().nth(index.into()) {
                    game.act(action).unwrap();
                }
            }
            Op::Typed(action) => assert!(game.act(&action).is_ok() || game.scene() == scene),
            Op::Hinted => game
                .advise()
                .into_iter()
                .flat_map(|advice| advice.step)
                .for_each(|action| drop(game.act(&action).unwrap())),
            Op::Undo => game.undo(),
            Op::Redo => game.redo(),
            Op::Restart => game.restart(),
            Op::Fail => game.fail(),
        }
    }

    let mut resumed = Game::resume(&puzzle, &game.progress()).unwrap();
    assert_eq!(resumed.scene(), game.scene());
    if let Some(advice) = resumed.advise_to_the_end() {
        advice
            .step
            .iter()
            .chain(&advice.rest)
            .for_each(|action| drop(resumed.act(action).unwrap()));
    }
    assert_eq!(resumed.status(), Status::Solved);
});
