//! Corrupt puzzles and progress, behind a valid checksum: whatever is accepted can be drawn,
//! played and shared.

#![no_main]

use libfuzzer_sys::fuzz_target;
use puzzlewright_gen::{Depth, Fuel, Game, Tier, catalogue, render};

type Edits = Vec<(u16, u8)>;

fn edited(mut bytes: Vec<u8>, edits: Edits) -> Vec<u8> {
    let length = bytes.len();
    edits.into_iter().for_each(|(at, byte)| bytes[usize::from(at) % length] = byte);
    bytes
}

fuzz_target!(|input: (u8, u8, Edits, Edits)| {
    let (template, tier, puzzle_edits, progress_edits) = input;
    let entry = &catalogue::all()[usize::from(template) % catalogue::all().len()];
    let sound = entry.generate(Tier::nearest(i32::from(tier % 10) + 1), 0.into()).unwrap();
    let Ok(puzzle) = entry.decode(&edited(sound.bytes(), puzzle_edits)) else { return };
    assert_eq!(catalogue::open(&puzzle.code()).unwrap().bytes(), puzzle.bytes());
    puzzle.examine(Depth::Grade, &mut Fuel::new(50_000));

    let Ok(mut game) = Game::resume(&puzzle, &edited(puzzle.play().progress(), progress_edits))
    else {
        return;
    };
    let scene = game.scene();
    assert!(!render::text(&scene).is_empty() && render::svg(&scene, &[]).ends_with("</svg>\n"));
    for action in scene.offered().take(8) {
        game.clone().act(action).unwrap();
    }
    game.advise()
        .into_iter()
        .flat_map(|advice| advice.step)
        .for_each(|action| drop(game.act(&action).unwrap()));
});
