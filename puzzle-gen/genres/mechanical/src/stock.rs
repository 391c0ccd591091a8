//! Keeps a board from offering pieces that are all in use.

use puzzlewright_kit::frames::fill_in::{FillIn, Move, Sheet};
use puzzlewright_kit::scene::Element;

/// A slot's element, less its offers of what the tray has run out of.
pub fn offering_stock<P: FillIn>(
    puzzle: &P,
    sheet: Sheet<P>,
    tray: &[u8],
    slot: usize,
    mut element: Element,
) -> Element {
    let used = |piece| (0..puzzle.slots()).filter(|&it| sheet.entry(it) == Some(piece)).count();
    let spent = puzzle.options(slot).filter(|&piece| {
        tray.get(usize::from(piece)).is_some_and(|&count| used(piece) >= count.into())
    });
    for action in spent.filter_map(|piece| puzzle.action(Move::Enter(slot, piece))) {
        element.actions.retain(|offered| *offered != action.to_string());
    }
    element
}
