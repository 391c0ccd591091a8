//! Subsets and fish, which are one idea: when some members have only as many options between
//! them, they use those options up.

use tinyvec::ArrayVec;

use super::{Conclusion, Deduction, Technique};
use crate::ones;
use crate::sudoku::{Cells, Digits, House, Sheet};

/// People look for pairs, triples and quads.
const LARGEST: u32 = 4;

/// A member and its options, each as a set.
type Members = ArrayVec<[(u128, u128); 9]>;

/// Cells of a house whose options are digits.
pub fn naked(sheet: &Sheet, found: &mut Vec<Deduction>) {
    let digits_in: [Digits; 81] = std::array::from_fn(|cell| sheet.digits_in(cell));
    for (house, cells) in sheet.size().houses() {
        let members = ones(cells).map(|cell| (1 << cell, digits_in[cell].into()));
        each_tight_group(members, |group, digits| {
            let digits = digits as Digits;
            found.extend(Conclusion::removing(sheet, cells & !group, digits).map(|others| {
                Deduction::new(Technique::NakedSubset, others, group, digits).within(house)
            }));
        });
    }
}

/// Digits of a house whose options are cells.
pub fn hidden(sheet: &Sheet, found: &mut Vec<Deduction>) {
    for (house, cells) in sheet.size().houses() {
        let members = sheet.each_digit().map(|(digit, places)| (1 << digit, places & cells));
        each_tight_group(members, |digits, group| {
            let digits = digits as Digits;
            found.extend(Conclusion::removing(sheet, group, 0x3FE & !digits).map(|others| {
                Deduction::new(Technique::HiddenSubset, others, group, digits).within(house)
            }));
        });
    }
}

/// Lines whose options, for one digit, are the lines that cross them.
pub fn fish(sheet: &Sheet, found: &mut Vec<Deduction>) {
    type Kind = fn(u8) -> House;
    let size = sheet.size();
    let cells_of = |kind: Kind, lines: u128| -> Cells {
        ones(lines).fold(0, |cells, line| cells | size.cells_of(kind(line as u8)))
    };
    for (along, across) in
        [(House::Row as Kind, House::Column as Kind), (House::Column, House::Row)]
    {
        let crossing = |cells: Cells| {
            let met = size.each(across).map(|(_, line)| line & cells != 0);
            met.enumerate().fold(0, |lines, (line, met)| lines | u128::from(met) << line)
        };
        for (digit, places) in sheet.each_digit() {
            let lines = size.each(along).enumerate();
            let members = lines.map(|(line, (_, cells))| (1 << line, crossing(places & cells)));
            each_tight_group(members, |base, cover| {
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
fn each_tight_group(
    members: impl Iterator<Item = (u128, u128)>,
    mut visit: impl FnMut(u128, u128),
) {
    let open: Members = members.filter(|&(_, options)| options != 0).collect();
    // A group of over half is the other side of a smaller one, seen from its options.
    grow(&open, (0, 0), LARGEST.min(open.len() as u32 / 2), &mut visit);
}

fn grow(
    rest: &[(u128, u128)],
    (group, options): (u128, u128),
    largest: u32,
    visit: &mut impl FnMut(u128, u128),
) {
    for (index, &(member, its_options)) in rest.iter().enumerate() {
        let (group, options) = (group | member, options | its_options);
        if options.count_ones() == group.count_ones() && group.count_ones() <= largest {
            visit(group, options);
        }
        // A tight group grows too, or what is found would depend on the members' order.
        if options.count_ones() <= largest && group.count_ones() < largest {
            grow(&rest[index + 1..], (group, options), largest, visit);
        }
    }
}
