//! The least time that is needed from anywhere, which leaves a search nothing to waste.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use puzzlewright_solver::search::{self, Problem};

use super::rules::Banks;
use super::{Crossing, Group};

#[derive(Clone)]
pub struct Timetable {
    crossing: Crossing,
    crews: Vec<Group>,
    /// By who is across and whether the boat is.
    minutes_needed: Vec<[Option<u16>; 2]>,
}

impl Timetable {
    /// Every crossing can be made in reverse, so this spreads out from the finish.
    pub fn of(crossing: &Crossing) -> Self {
        let everyone = crossing.everyone();
        let crews: Vec<Group> = (1..=everyone).filter(|&crew| crossing.can_row(crew)).collect();
        let mut minutes_needed = vec![[None; 2]; usize::from(everyone) + 1];
        let mut queue = BinaryHeap::from([Reverse((0, everyone, true))]);
        minutes_needed[usize::from(everyone)][1] = Some(0);
        while let Some(Reverse((minutes, across, boat_is_across))) = queue.pop() {
            let ashore = crossing.beside_boat(Banks { across, boat_is_across, burnt: 0 });
            for &crew in crews.iter().filter(|&&crew| crew & !ashore == 0) {
                let known =
                    &mut minutes_needed[usize::from(across ^ crew)][usize::from(!boat_is_across)];
                let total = minutes + crossing.minutes(crew);
                if known.is_none_or(|known| total < known)
                    && crossing.quarrel(across ^ crew).is_none()
                {
                    *known = Some(total);
                    queue.push(Reverse((total, across ^ crew, !boat_is_across)));
                }
            }
        }
        Self { crossing: crossing.clone(), crews, minutes_needed }
    }

    pub fn minutes_needed(&self, banks: Banks) -> Option<u16> {
        self.minutes_needed[usize::from(banks.across)][usize::from(banks.boat_is_across)]
    }
}

impl Problem for Timetable {
    type State = Banks;
    type Move = Group;

    fn is_goal(&self, banks: &Banks) -> bool {
        banks.across == self.crossing.everyone()
    }

    fn expand(&self, banks: &Banks, mut visit: impl FnMut(Group, Banks)) {
        let ashore = self.crossing.beside_boat(*banks);
        for &crew in self.crews.iter().filter(|&&crew| crew & !ashore == 0) {
            if let Some(next) = self.crossing.rowed(*banks, crew)
                && self.crossing.quarrel(next.across).is_none()
            {
                visit(crew, next);
            }
        }
    }

    fn estimate(&self, banks: &Banks) -> Option<u32> {
        let finish = banks.burnt + self.minutes_needed(*banks)?;
        self.crossing.lantern.is_none_or(|limit| finish <= limit).then_some(0)
    }

    fn is_same_plan(&self, one: &[Group], other: &[Group]) -> bool {
        search::is_reordering(one, other)
    }
}
