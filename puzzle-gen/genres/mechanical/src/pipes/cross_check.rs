//! Lays the tiles in reading order by backtracking, and asks the rules about each full grid.

use super::*;

impl Pipes {
    fn lay(&self, shapes: &mut Vec<u8>) -> usize {
        let (Network { tiles, width, .. }, at) = (&self.0, shapes.len());
        let Some(tile) = tiles.get(at) else { return self.fault(shapes).is_none().into() };
        let width = usize::from(*width);
        let from_left = !at.is_multiple_of(width) && shapes[at - 1] & 1 != 0;
        let from_above = at >= width && shapes[at - width] & 8 != 0;
        let shut = tile.barriers
            | u8::from(at % width == width - 1)
            | u8::from(at + width >= tiles.len()) << 3;
        let is_turn =
            |shape: u8| (0..4).any(|by| (tile.shape << by | tile.shape >> (4 - by)) & 15 == shape);
        let fits = |&shape: &u8| {
            is_turn(shape)
                && shape & shut == 0
                && (shape & 4 != 0) == from_left
                && (shape & 2 != 0) == from_above
        };
        let count = |shape| {
            shapes.push(shape);
            let count = self.lay(shapes);
            shapes.pop();
            count
        };
        (0..16).filter(fits).map(count).sum()
    }
}

impl CrossCheck for Pipes {
    fn recount(&self) -> Option<u8> {
        (!self.0.wraps).then(|| self.lay(&mut Vec::new()).min(2) as u8)
    }

    fn loosened(&self) -> Vec<Self> {
        let mut network = self.0.clone();
        network.tiles.iter_mut().for_each(|tile| tile.barriers = 0);
        vec![Pipes(network)]
    }

    fn essence(&self) -> String {
        let kinds: Vec<_> =
            self.0.tiles.iter().map(|tile| pipes::orientations(tile.shape)).collect();
        least_image(&kinds, self.0.width.into(), |kinds| format!("{kinds:?}"))
    }
}
