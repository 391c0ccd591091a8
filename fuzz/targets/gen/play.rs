//! In every template: an offered action is legal, a refused one changes nothing, progress survives
//! a save, and the solution from any state finishes the puzzle.

#![no_main]

mod common;

use arbitrary::{Arbitrary, Unstructured};
use common::{Damage, Pick};
use libfuzzer_sys::fuzz_target;
use puzzlewright_gen::{Game, Status};

#[derive(Arbitrary, Debug)]
enum Op {
    Offered(u16),
    /// One of the template's example actions, mistyped.
    Mistyped(u8, Damage),
    Typed(String),
    Hinted,
    Undo,
    Redo,
    Restart,
    Fail,
}

fn play_all(game: &mut Game, actions: impl IntoIterator<Item = impl AsRef<str>>) {
    actions.into_iter().for_each(|action| drop(game.act(action.as_ref()).unwrap()));
}

/// Each op has a slot of its own, so that a mutation changes one and leaves the rest.
const OP_BYTES: usize = 16;

fuzz_target!(|input: (Pick, &[u8])| {
    let (puzzle, slots) = (input.0.puzzle(), input.1.chunks(OP_BYTES).take(24));
    let mut game = puzzle.play();
    for op in slots.flat_map(|slot| Op::arbitrary_take_rest(Unstructured::new(slot))) {
        let scene = game.scene();
        let mut type_in = |action: &str| assert!(game.act(action).is_ok() || game.scene() == scene);
        match op {
            Op::Offered(index) => {
                let count = scene.offered().count().max(1);
                play_all(&mut game, scene.offered().nth(usize::from(index) % count));
            }
            Op::Mistyped(index, damage) => {
                let example = puzzle.facts().actions.iter().cycle().nth(index.into()).unwrap();
                type_in(&String::from_utf8_lossy(&damage.done_to(example.bytes().collect())));
            }
            Op::Typed(action) => type_in(&action),
            Op::Hinted => {
                let advice = game.advise();
                play_all(&mut game, advice.into_iter().flat_map(|advice| advice.step));
            }
            Op::Undo => game.undo(),
            Op::Redo => game.redo(),
            Op::Restart => game.restart(),
            Op::Fail => game.fail(),
        }
    }

    let mut resumed = Game::resume(&puzzle, &game.progress()).unwrap();
    assert_eq!(resumed.scene(), game.scene());
    let advice = resumed.advise_to_the_end();
    play_all(&mut resumed, advice.iter().flat_map(|it| it.step.iter().chain(&it.rest)));
    assert_eq!(resumed.status(), Status::Solved);
});
