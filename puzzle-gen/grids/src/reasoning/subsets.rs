//! A few things that use up as few others: cells and values in a group, or groups and groups.

use tinyvec::ArrayVec;

use super::network::{Id, Node};
use super::places::Places;
use super::reason::{Deduction, Ids, Reason};
use crate::cells::{Cell, Cells, each_value};
use crate::constraints::Group;
use crate::definition::Values;

/// The most things in a subset.
const MOST: u32 = 3;

/// Up to 16 things, by their positions in a list.
type Set = u16;
type Few<T> = ArrayVec<[T; 16]>;

/// A group with an open place for some value.
#[derive(Clone, Copy, Default)]
struct OpenGroup {
    id: Id,
    places: Cells,
    need: u8,
    room: u8,
}

impl Places<'_> {
    pub fn subsets(&self, changed: Cells, found: &mut Vec<Deduction>) {
        for (group, node) in self.unfinished(changed) {
            let Some(quota) = node.quota().filter(|it| it.most == 1 && it.values.count_ones() > 2)
            else {
                continue;
            };
            let is_limited = |&cell: &Cell| self.known.options(cell) & !quota.values == 0;
            let open: Few<Cell> =
                (node.cells & self.known.open).iter().filter(is_limited).take(16).collect();
            if open.len() < 3 {
                continue;
            }
            let cells_at =
                |set: Set| each_value(set).map(|at| open[usize::from(at)]).collect::<Cells>();
            let options: Few<Values> = open.iter().map(|&cell| self.known.options(cell)).collect();
            each_tight(&options, &mut |chosen, values| {
                if chosen.count_ones() == values.count_ones() {
                    let cells = cells_at(chosen);
                    let reason = Reason::NakedSet { group, cells, values };
                    found.extend(self.rule_out(values, node.cells - cells, reason));
                }
            });
            if quota.least == 1 && open.len() == (node.cells & self.known.open).len() {
                let mut places: [Set; 10] = [0; 10];
                for (at, &values) in options.iter().enumerate() {
                    each_value(values).for_each(|value| places[usize::from(value)] |= 1 << at);
                }
                each_tight(&places, &mut |values, chosen| {
                    if chosen.count_ones() == values.count_ones() {
                        let (cells, others) = (cells_at(chosen), self.network.values & !values);
                        let reason = Reason::HiddenSet { group, cells, values };
                        found.extend(self.rule_out(others, cells, reason));
                    }
                });
            }
        }
    }

    /// Such as two regions whose stars all lie in two rows.
    pub fn covers(&self, changed: Values, found: &mut Vec<Deduction>) {
        let parts: Vec<(usize, Id, &Node)> = self
            .unfinished(Cells::EVERY)
            .filter_map(|(id, node)| Some((family(node)?, id, node)))
            .collect();
        for value in each_value(self.network.values & changed) {
            let mut families: [Few<OpenGroup>; 3] = Default::default();
            for &(family, id, node) in &parts {
                let places = self.of(value, node.cells);
                let quota = node.quota().filter(|it| it.counts(value) && !places.is_empty());
                // Two rules may bind one group, which must not be counted twice.
                let is_new = || families[family].iter().all(|other| !other.places.meets(places));
                if let Some(quota) = quota.filter(|_| is_new()) {
                    let (need, room) = self.outstanding(node, quota, value);
                    families[family].try_push(OpenGroup { id, places, need, room });
                }
            }
            for (bases, covers) in [(2, 0), (2, 1), (0, 2), (1, 2), (0, 1), (1, 0)] {
                self.cover(&families[bases], &families[covers], value, found);
            }
        }
    }

    fn cover(
        &self,
        bases: &[OpenGroup],
        covers: &[OpenGroup],
        value: u8,
        found: &mut Vec<Deduction>,
    ) {
        if bases.len() < 3 || covers.len() < 3 {
            return;
        }
        let covering = |base: &OpenGroup| -> Set {
            let met = covers
                .iter()
                .rfold(0, |set, it| set << 1 | Set::from(it.places.meets(base.places)));
            if base.need > 0 { met } else { 0 }
        };
        each_tight(&bases.iter().map(covering).collect::<Few<Set>>(), &mut |chosen, reached| {
            let (bases, covers) = (pick(bases, chosen), pick(covers, reached));
            let need: u32 = bases.clone().map(|it| u32::from(it.need)).sum();
            if need == covers.clone().map(|it| u32::from(it.room)).sum::<u32>() {
                let inner = Cells::union(bases.clone().map(|it| it.places));
                let outer = Cells::union(covers.clone().map(|it| it.places));
                if inner != outer && (inner - outer).is_empty() {
                    let [bases, covers]: [Ids; 2] =
                        [bases, covers].map(|it| it.map(|it| it.id).collect());
                    let reason = Reason::Cover { bases, covers, value };
                    found.extend(self.rule_out(1 << value, outer - inner, reason));
                }
            }
        });
    }
}

fn pick(groups: &[OpenGroup], set: Set) -> impl Iterator<Item = &OpenGroup> + Clone {
    each_value(set).map(|at| &groups[usize::from(at)])
}

/// Which of the ways to cut up the grid a group belongs to.
const fn family(node: &Node) -> Option<usize> {
    match node.constraint.group {
        Group::Row(_) => Some(0),
        Group::Column(_) => Some(1),
        Group::Box(_) | Group::Region => Some(2),
        _ => None,
    }
}

/// Visits each choice of two or three of the sets that have at most three members between them,
/// with those members. Empty sets are passed over.
fn each_tight(sets: &[Set], visit: &mut dyn FnMut(Set, Set)) {
    // Quicker than counting, which not every processor has an instruction for.
    let is_small = |set: Set| (0..MOST).fold(set, |rest, _| rest & rest.wrapping_sub(1)) == 0;
    let small: Few<(Set, Set)> = (0..)
        .zip(sets)
        .filter(|&(_, &set)| set != 0 && is_small(set))
        .map(|(at, &set)| (1 << at, set))
        .collect();
    for (first, &(one, members)) in small.iter().enumerate() {
        for (second, &(two, more)) in small.iter().enumerate().skip(first + 1) {
            if is_small(members | more) {
                visit(one | two, members | more);
                for &(three, last) in
                    small[second + 1..].iter().filter(|it| is_small(members | more | it.1))
                {
                    visit(one | two | three, members | more | last);
                }
            }
        }
    }
}
