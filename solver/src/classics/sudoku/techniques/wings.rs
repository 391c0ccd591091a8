//! XY-wings and XYZ-wings.

use super::{Conclusion, Deduction, Technique};
use crate::ones;
use crate::sudoku::{Candidate, Cells, Sheet};

pub fn find(sheet: &Sheet, found: &mut Vec<Deduction>) {
    let size = sheet.size();
    let [_, pairs, triples] = sheet.by_count();
    let digits_in = sheet.digits_by_cell();

    for pivot in ones(pairs | triples) {
        let [mut inside, mut outside] = [0; 2];
        for digit in 1..10 {
            let is_pivots = Cells::from(digits_in[pivot] >> digit & 1).wrapping_neg();
            inside |= sheet.places(digit) & is_pivots;
            outside |= sheet.places(digit) & !is_pivots;
        }
        // A wing shares one digit with a pivot of two, and both with a pivot of three.
        let fitting = inside & if pairs >> pivot & 1 == 1 { outside } else { !outside };
        let mut wings = ones(pairs & fitting & size.peers(pivot));
        while let Some(left) = wings.next() {
            for right in wings.clone() {
                let shared = digits_in[left] & digits_in[right];
                let unshared = digits_in[left] ^ digits_in[right];
                if !shared.is_power_of_two() || digits_in[pivot] & !shared != unshared {
                    continue;
                }
                let cells = 1 << pivot | 1 << left | 1 << right;
                let digit = shared.trailing_zeros() as usize;
                let holders = ones(cells & sheet.places(digit));
                let seeing_all = holders.fold(size.all(), |seen, cell| seen & size.peers(cell));
                if let Some(removal) = Conclusion::removing(sheet, seeing_all, shared) {
                    let mut wing = Deduction::new(Technique::Wing, removal, cells, shared);
                    wing.links.push(Candidate::new(pivot, digit));
                    found.push(wing);
                }
            }
        }
    }
}
