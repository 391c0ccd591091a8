//! Enough for a game with its own art, and no more than the player may know.

use super::Sample;
use super::play::flail;
use crate::Rng;

pub fn a_board_changes_whenever_the_picture_does(sample: &Sample) {
    for puzzle in sample.each_puzzle(1).step_by(3).filter(|it| !it.play().board().is_null()) {
        let (mut game, rng) = (puzzle.play(), &mut Rng::new(4.into()));
        let mut before = (game.board(), game.scene());
        for _ in 0..12 {
            flail(&mut game, rng);
            let after = (game.board(), game.scene());
            assert!(after.0 != before.0 || after.1 == before.1, "{puzzle:?} has a stale board");
            before = after;
        }
    }
}

pub fn a_board_can_leave_out_each_secret(sample: &Sample) {
    for puzzle in sample.each_puzzle(1).step_by(3).filter(|it| !it.play().board().is_null()) {
        let game = puzzle.play();
        for secret in puzzle.secrets(3, &mut Rng::new(5.into())) {
            let (element, is_shown) =
                (&secret.element, game.scene().element(&secret.element).is_some());
            let is_left_out = game.board_without(&[element]) != game.board();
            assert!(is_left_out || !is_shown, "the board of {puzzle:?} gives away {element}");
        }
    }
}
