//! XY-wings and XYZ-wings.

use super::{Conclusion, Deduction, Technique};
use crate::ones;
use crate::sudoku::{Candidate, Digits, Sheet};

pub fn find(sheet: &Sheet, found: &mut Vec<Deduction>) {
    let size = sheet.size();
    let [_, pairs, triples] = sheet.by_count();
    let mut digits_in: [Digits; 81] = [0; 81];
    ones(pairs | triples).for_each(|cell| digits_in[cell] = sheet.digits_in(cell));

    for pivot in ones(pairs | triples) {
        let mut wings = ones(pairs & size.peers(pivot));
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
