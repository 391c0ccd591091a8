//! The techniques that place a digit.

use super::{Conclusion, Deduction, Technique};
use crate::ones;
use crate::sudoku::{Candidate, House, Sheet};

/// Digits with one place left in a house of the given kinds.
#[inline(always)]
pub fn scan(
    sheet: &Sheet,
    technique: Technique,
    kinds: &[fn(u8) -> House],
    found: &mut Vec<Deduction>,
) {
    for (digit, places) in sheet.each_digit() {
        let mut reported = 0;
        for &kind in kinds {
            // Few houses have one, so they are sifted with no branch to mispredict.
            let houses = sheet.size().of_kind(kind(0));
            let lone = houses.iter().rev().fold(0_u16, |lone, cells| {
                let here = places & cells;
                lone << 1 | u16::from((here & here.wrapping_sub(1) == 0) & (here != 0))
            });
            for house in ones(lone) {
                let here = places & houses[house];
                if here & !reported != 0 {
                    reported |= here;
                    let place = Candidate::new(here.trailing_zeros() as usize, digit);
                    let single =
                        Deduction::new(technique, Conclusion::Place(place), here, 1 << digit);
                    found.push(single.within(kind(house as u8)));
                }
            }
        }
    }
}

/// Cells with one candidate left.
pub fn last_candidates(sheet: &Sheet, found: &mut Vec<Deduction>) {
    let [alone, ..] = sheet.by_count();
    for (digit, places) in sheet.each_digit() {
        found.extend(ones(places & alone).map(|cell| {
            let place = Conclusion::Place(Candidate::new(cell, digit));
            Deduction::new(Technique::LastCandidate, place, 1 << cell, 1 << digit)
        }));
    }
}
