//! Locked candidates: pointing and claiming.

use super::{Conclusion, Deduction, Technique};
use crate::sudoku::Sheet;

pub fn find(sheet: &Sheet, found: &mut Vec<Deduction>) {
    let size = sheet.size();
    for (digit, places) in sheet.each_digit() {
        for (house, cells) in size.houses().filter(|(_, cells)| places & cells != 0) {
            let here = places & cells;
            let others = size.houses_of(here.trailing_zeros() as usize).map(|h| size.cells_of(h));
            for other in others.into_iter().filter(|other| here & !other == 0) {
                found.extend(Conclusion::removing(sheet, other & !cells, 1 << digit).map(|rest| {
                    Deduction::new(Technique::Locked, rest, here, 1 << digit).within(house)
                }));
            }
        }
    }
}
