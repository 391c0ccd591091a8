//! The boatloads that can set out, and with a lantern the least time that is needed from anywhere.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use puzzlewright_solver::search::{self, Problem};

use super::rules::Banks;
use super::{Crossing, Group};

#[derive(Clone)]
pub struct Timetable {
    crossing: Crossing,
    crews: Vec<Group>,
    /// By who is across: whether no one fights.
    is_calm: Vec<bool>,
    /// With a lantern, by who is across and whether the boat is.
    minutes_needed: Vec<[Option<u16>; 2]>,
}

impl Timetable {
    pub fn of(crossing: &Crossing) -> Self {
        let crews = (1..=crossing.everyone()).filter(|&it| crossing.can_row(it));
        let is_calm = |across| crossing.terms.iter().all(|term| term.fighters(across) == 0);
        let mut timetable = Self {
            crossing: crossing.clone(),
            crews: crews.collect(),
            is_calm: (0..=crossing.everyone()).map(is_calm).collect(),
            minutes_needed: Vec::new(),
        };
        if crossing.lantern.is_some() {
            timetable.crews.sort_by_key(|&crew| crossing.minutes(crew));
            timetable.minutes_needed = timetable.quickest_ways();
        }
        timetable
    }

    pub const fn crossing(&self) -> &Crossing {
        &self.crossing
    }

    pub fn minutes_needed(&self, banks: Banks) -> Option<u16> {
        self.minutes_needed.get(usize::from(banks.across))?[usize::from(banks.boat_is_across)]
    }

    /// All who can share the boat with one traveller.
    pub fn shipmates(&self, who: Group) -> Group {
        self.crews.iter().filter(|&it| it & who != 0).fold(0, |all, it| all | it) & !who
    }

    /// The boatloads that can leave the boat's bank and break no term, whatever the time.
    pub fn crews_from(&self, banks: Banks) -> impl Iterator<Item = Group> {
        let ashore = self.crossing.beside_boat(banks);
        self.crews.iter().copied().filter(move |&crew| {
            crew & !ashore == 0 && self.is_calm[usize::from(banks.across ^ crew)]
        })
    }

    /// Every crossing can be made in reverse, so this spreads out from the finish.
    fn quickest_ways(&self) -> Vec<[Option<u16>; 2]> {
        let everyone = self.crossing.everyone();
        let mut needed = vec![[None; 2]; usize::from(everyone) + 1];
        let mut queue = BinaryHeap::from([Reverse((0, everyone, true))]);
        needed[usize::from(everyone)][1] = Some(0);
        while let Some(Reverse((minutes, across, boat_is_across))) = queue.pop() {
            for crew in self.crews_from(Banks { across, boat_is_across, burnt: 0 }) {
                let known = &mut needed[usize::from(across ^ crew)][usize::from(!boat_is_across)];
                let total = minutes + self.crossing.minutes(crew);
                if known.is_none_or(|known| total < known) {
                    *known = Some(total);
                    queue.push(Reverse((total, across ^ crew, !boat_is_across)));
                }
            }
        }
        needed
    }
}

impl Problem for Timetable {
    type State = Banks;
    type Move = Group;

    fn is_goal(&self, banks: &Banks) -> bool {
        banks.across == self.crossing.everyone()
    }

    fn expand(&self, banks: &Banks, mut visit: impl FnMut(Group, Banks)) {
        for crew in self.crews_from(*banks) {
            if let Some(next) = self.crossing.rowed(*banks, crew) {
                visit(crew, next);
            }
        }
    }

    fn estimate(&self, banks: &Banks) -> Option<u32> {
        let Some(limit) = self.crossing.lantern else { return Some(0) };
        (banks.burnt + self.minutes_needed(*banks)? <= limit).then_some(0)
    }

    fn is_same_plan(&self, one: &[Group], other: &[Group]) -> bool {
        search::is_reordering(one, other)
    }
}
