//! Finds the clue that a wrong lamp breaks, at once or through the lamps that must follow.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::FillIn;
use puzzlewright_kit::template::Explanation;
use puzzlewright_solver::Advice;
use puzzlewright_solver::light::{Cell, LAMP};

use super::Light;

/// A number or a dark square that still wants some lamps, and the squares that could hold them.
struct Want {
    clue: usize,
    lamps: usize,
    free: Vec<usize>,
}

impl Light {
    /// Why a lamp cannot stand in `cell` beside the right `lamps`, unless that takes a supposition.
    pub(super) fn blame(&self, cell: usize, mut lamps: Vec<u8>) -> Option<Advice<Explanation>> {
        lamps[cell] = LAMP;
        let (clue, trouble, is_direct) = match self.excess(cell, &lamps) {
            Some((clue, trouble)) => (clue, trouble, true),
            None => self.shortage(lamps)?,
        };
        let step = match is_direct {
            true => Phrase::new("light.wrong", "The lamp at {cell} would {trouble}. Take it back."),
            false => Phrase::new(
                "light.wrong.later",
                "With a lamp at {cell}, the lamps that must follow would {trouble}. Take it back.",
            ),
        };
        let words = Explanation {
            nudge: Phrase::new("light.wrong.nudge", "One of your lamps is wrong."),
            guidance: Phrase::new(
                "light.wrong.guidance",
                "See what the lamp at {cell} does to {clue}.",
            ),
            step: step.with("trouble", trouble),
        };
        let words = words.with("cell", self.name(cell)).with("clue", self.clue(clue));
        let named = [clue, cell].map(|it| self.name(it));
        Some(words.mistake_in(&named).look_at(&named))
    }

    fn clue(&self, cell: usize) -> Phrase {
        match self.0.cells[cell] {
            Cell::Numbered(number) => self.number(cell, Some(number)),
            _ => Phrase::own(&self.name(cell)),
        }
    }

    /// A lamp that the one in `cell` shines on, or a number that it gives too many.
    fn excess(&self, cell: usize, lamps: &[u8]) -> Option<(usize, Phrase)> {
        let is_over = |&wall: &usize| matches!(self.0.cells[wall], Cell::Numbered(it) if self.lamps_beside(wall, lamps) > it);
        let (clue, words) = match self.0.seen_from(cell).find(|&it| lamps[it] == LAMP) {
            Some(other) => (other, Phrase::new("light.wrong.glare", "shine on the one at {clue}")),
            None => (
                (0..self.slots()).find(is_over)?,
                Phrase::new("light.wrong.over", "give {clue} too many"),
            ),
        };
        Some((clue, words.with("clue", self.clue(clue))))
    }

    /// Adds forced lamps until a clue cannot be met. Tells too whether none had to be added.
    fn shortage(&self, mut lamps: Vec<u8>) -> Option<(usize, Phrase, bool)> {
        let mut is_direct = true;
        loop {
            let wants = self.wants(&lamps);
            let unmet = wants.iter().filter(|it| it.free.len() < it.lamps);
            // A starved number is easier to see than a stranded square.
            if let Some(want) = unmet.min_by_key(|it| self.0.cells[it.clue] == Cell::Open) {
                let words = match self.0.cells[want.clue] {
                    Cell::Open => Phrase::new("light.wrong.dark", "leave no way to light {clue}"),
                    _ => Phrase::new("light.wrong.short", "leave {clue} too few free squares"),
                };
                return Some((want.clue, words.with("clue", self.clue(want.clue)), is_direct));
            }
            lamps[*wants.iter().find(|it| it.free.len() == it.lamps)?.free.first()?] = LAMP;
            is_direct = false;
        }
    }

    fn wants(&self, lamps: &[u8]) -> Vec<Want> {
        let is_dark = |it: usize| {
            self.0.cells[it] == Cell::Open && lamps[it] != LAMP && !self.sees_lamp(it, lamps)
        };
        let is_free = Vec::from_iter(
            (0..self.slots()).map(|it| is_dark(it) && !self.is_by_full_wall(it, lamps)),
        );
        let want = |clue: usize| {
            let (wanted, mut free): (_, Vec<_>) = match self.0.cells[clue] {
                Cell::Numbered(number) => (
                    number.saturating_sub(self.lamps_beside(clue, lamps)).into(),
                    self.0.beside(clue).collect(),
                ),
                _ if is_dark(clue) => (1, self.0.seen_from(clue).chain([clue]).collect()),
                _ => return None,
            };
            free.retain(|&it| is_free[it]);
            (wanted > 0).then_some(Want { clue, lamps: wanted, free })
        };
        (0..self.slots()).filter_map(want).collect()
    }
}

#[test]
fn a_wrong_lamp_is_told_the_number_that_it_breaks() {
    use puzzlewright_solver::light::Room;
    let step = |number, lamp| {
        let mut cells = vec![Cell::Open; 9];
        cells[0] = Cell::Numbered(number);
        let light = Light(Room { width: 3, height: 3, cells });
        light.blame(lamp, vec![0; 9]).unwrap().reason.step.to_string()
    };
    assert!(step(2, 2).contains("leave the 2 at r1c1 too few"));
    assert!(step(0, 1).contains("give the 0 at r1c1 too many"));
}
