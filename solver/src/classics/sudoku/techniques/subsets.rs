//! Subsets and fish, which are one idea: when some members have only as many options between
//! them, they use those options up.

use super::{Conclusion, Deduction, Technique};
use crate::sudoku::{Cells, House, Sheet};
use crate::{Square, ones};

/// People look for pairs, triples and quads.
const LARGEST: u8 = 4;

/// Some of a house's cells, some digits, or some lines: bit `n` is the `n`th.
type Few = u16;

/// Each digit as a set, padded to the width of a vector.
const EACH_DIGIT: [Few; 16] = [0, 2, 4, 8, 16, 32, 64, 128, 256, 512, 0, 0, 0, 0, 0, 0];

/// Cells of a house whose options are digits.
pub fn naked(sheet: &Sheet, found: &mut Vec<Deduction>) {
    let digits_in = sheet.digits_by_cell();
    for (house, cells) in roomy_houses(sheet) {
        each_tight_group(ones(cells).map(|cell| digits_in[cell]), |group, digits| {
            let group = among(cells, group);
            found.extend(Conclusion::removing(sheet, cells & !group, digits).map(|others| {
                Deduction::new(Technique::NakedSubset, others, group, digits).within(house)
            }));
        });
    }
}

/// Digits of a house whose options are cells.
pub fn hidden(sheet: &Sheet, found: &mut Vec<Deduction>) {
    let digits_in = sheet.digits_by_cell();
    for (house, cells) in roomy_houses(sheet) {
        let mut places: [Few; 16] = [0; 16];
        for (nth, cell) in ones(cells).enumerate() {
            for (places, digit) in places.iter_mut().zip(EACH_DIGIT) {
                *places |= if digits_in[cell] & digit != 0 { 1 << nth } else { 0 };
            }
        }
        each_tight_group(places.into_iter().take(10), |digits, group| {
            let group = among(cells, group);
            found.extend(Conclusion::removing(sheet, group, 0x3FE & !digits).map(|others| {
                Deduction::new(Technique::HiddenSubset, others, group, digits).within(house)
            }));
        });
    }
}

/// Each house that has room for a subset and something else, with its open cells.
fn roomy_houses(sheet: &Sheet) -> impl Iterator<Item = (House, Cells)> {
    let open = sheet.open_cells();
    let houses = sheet.size().houses().map(move |(house, cells)| (house, cells & open));
    houses.filter(|&(_, cells)| (0..3).fold(cells, |rest, _| rest & rest.wrapping_sub(1)) != 0)
}

fn among(house: Cells, few: Few) -> Cells {
    ones(house)
        .enumerate()
        .fold(0, |cells, (nth, cell)| cells | Cells::from(few >> nth & 1) << cell)
}

/// Lines whose options, for one digit, are the lines that cross them.
pub fn fish(sheet: &Sheet, found: &mut Vec<Deduction>) {
    type Kind = fn(u8) -> House;
    let size = sheet.size();
    let cells_of = |kind: Kind, lines: Few| -> Cells {
        ones(lines).fold(0, |cells, line| cells | size.cells_of(kind(line as u8)))
    };
    // By way round, digit and line: the lines that cross it at the digit's places.
    let mut crossing: [[[Few; 9]; 10]; 2] = Default::default();
    for (digit, places) in sheet.each_digit() {
        for Square { row, column } in ones(places).map(|cell| size.square(cell)) {
            crossing[0][digit][usize::from(row)] |= 1 << column;
            crossing[1][digit][usize::from(column)] |= 1 << row;
        }
    }
    let ways = [(House::Row as Kind, House::Column as Kind), (House::Column, House::Row)];
    for ((along, across), crossing) in ways.into_iter().zip(&crossing) {
        for (digit, places) in sheet.each_digit() {
            each_tight_group(crossing[digit].into_iter(), |base, cover| {
                let (first, base) = (along(base.trailing_zeros() as u8), cells_of(along, base));
                let others =
                    Conclusion::removing(sheet, cells_of(across, cover) & !base, 1 << digit);
                found.extend(others.map(|others| {
                    Deduction::new(Technique::Fish, others, base & places, 1 << digit).within(first)
                }));
            });
        }
    }
}

/// Calls `visit` with each small group of members that has exactly as many options.
fn each_tight_group(options: impl Iterator<Item = Few> + Clone, mut visit: impl FnMut(Few, Few)) {
    // Members are sifted by writing each and keeping some, with no branch to mispredict.
    let (mut members, mut kept) = ([(0, 0); 10], 0);
    // A group of over half is the other side of a smaller one, seen from its options.
    let largest = LARGEST.min(options.clone().filter(|&it| it != 0).count() as u8 / 2);
    for (member, options) in options.enumerate() {
        members[kept] = (1 << member, options);
        kept += usize::from(count(options).wrapping_sub(1) < largest);
    }
    if kept > 1 {
        grow(&members[..kept], (0, 0), largest, &mut visit);
    }
}

fn grow(
    rest: &[(Few, Few)],
    (group, options): (Few, Few),
    largest: u8,
    visit: &mut impl FnMut(Few, Few),
) {
    let size = count(group) + 1;
    for (index, &(member, its_options)) in rest.iter().enumerate() {
        let (group, options) = (group | member, options | its_options);
        if count(options) > largest {
            continue;
        }
        if count(options) == size {
            visit(group, options);
        }
        // A tight group grows too, or what is found would depend on the members' order.
        if size < largest {
            grow(&rest[index + 1..], (group, options), largest, visit);
        }
    }
}

/// A default build for x86-64 has no instruction that counts bits.
fn count(few: Few) -> u8 {
    static COUNTS: [u8; 1024] = {
        let (mut counts, mut few) = ([0; 1024], 0_usize);
        while few < counts.len() {
            counts[few] = few.count_ones() as u8;
            few += 1;
        }
        counts
    };
    COUNTS[usize::from(few) % COUNTS.len()]
}
