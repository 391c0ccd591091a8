//! The boatloads that can set out, and the best way on from anywhere.

use std::collections::VecDeque;
use std::iter::{from_fn, successors};

use puzzlewright_solver::ones;
use puzzlewright_solver::search::{self, Problem};

use super::rules::Banks;
use super::{Crossing, Group, MAX_PARTY, Role};

#[derive(Clone)]
pub struct Timetable {
    crossing: Crossing,
    crews: Vec<Group>,
    /// By half of the party, and by who of that half is away: the crews that can do without them, a
    /// bit each. No party has more than 92.
    crews_without: [[u128; 16]; 2],
    /// By who is across: whether both banks keep every term.
    is_calm: [bool; 256],
    /// By who is across, and whether the boat is.
    ways: Vec<[Option<Way>; 2]>,
}

/// The best way from a position to the finish.
#[derive(Clone, Copy, PartialEq)]
pub struct Way {
    /// The minutes of the lantern, and then the trips.
    pub cost: (u16, u16),
    /// How often a way that is as good, with other boatloads, branches from it.
    pub rivals: u8,
    first: Group,
    /// A sum over its boatloads, which their order does not change.
    print: u32,
}

impl Timetable {
    pub fn of(crossing: &Crossing) -> Self {
        let everyone = crossing.everyone();
        let mut loads = Vec::with_capacity(96);
        loads.push((0, 0));
        for (index, traveller) in crossing.party.iter().enumerate() {
            for at in 0..loads.len() {
                let (crew, weight): (Group, u8) =
                    (loads[at].0 | 1 << index, loads[at].1 + traveller.weight);
                if crew.count_ones() <= crossing.seats.into()
                    && weight <= crossing.load.unwrap_or(u8::MAX)
                {
                    loads.push((crew, weight));
                }
            }
        }
        let rowers = crossing.those(Role::can_row);
        let mut crews =
            Vec::from_iter(loads.into_iter().map(|it| it.0).filter(|it| it & rowers != 0));
        let mut is_calm = [true; 256];
        for &term in &crossing.terms {
            if term.is_about_boat() {
                crews.retain(|&crew| !term.is_broken_by(crew));
                continue;
            }
            for bank in 0..=everyone / 2 {
                is_calm[usize::from(bank)] &=
                    !term.is_broken_by(bank) && !term.is_broken_by(everyone - bank);
            }
        }
        for bank in 0..=usize::from(everyone / 2) {
            is_calm[usize::from(everyone) - bank] = is_calm[bank];
        }
        if crossing.lantern.is_some() {
            crews.sort_by_key(|&crew| crossing.minutes(crew));
        }
        let mut crews_with = [0; MAX_PARTY];
        for (index, &crew) in crews.iter().enumerate() {
            ones(crew).for_each(|traveller| crews_with[traveller] |= 1 << index);
        }
        let mut crews_without = [[(1 << crews.len()) - 1; 16]; 2];
        for (half, without) in crews_without.iter_mut().enumerate() {
            for away in 1..16_usize {
                without[away] = without[away & (away - 1)]
                    & !crews_with[4 * half + away.trailing_zeros() as usize];
            }
        }
        let (crossing, ways) = (crossing.clone(), Vec::new());
        let timetable = Self { crossing, crews, crews_without, is_calm, ways };
        Self { ways: timetable.best_ways(), ..timetable }
    }

    pub fn way(&self, banks: Banks) -> Option<Way> {
        self.ways.get(usize::from(banks.across))?[usize::from(banks.boat_is_across)]
    }

    pub fn minutes_needed(&self, banks: Banks) -> Option<u16> {
        Some(self.way(banks)?.cost.0)
    }

    /// The boatloads that a traveller can ever be in.
    pub fn crews_of(&self, who: Group) -> impl Iterator<Item = Group> {
        self.crews.iter().copied().filter(move |crew| crew & who != 0)
    }

    /// Each position on the best way from the start, with the boatload that leaves it.
    pub fn trips(&self) -> impl Iterator<Item = (Banks, Group)> {
        let trip = |banks| Some((banks, self.way(banks).filter(|it| it.first != 0)?.first));
        successors(trip(Banks::default()), move |&(banks, crew)| trip(banks.after(crew)))
    }

    /// The boatloads that can leave the boat's bank and break no term, whatever the time.
    #[inline]
    pub fn crews_from(&self, banks: Banks) -> impl Iterator<Item = Group> {
        let away = usize::from(if banks.boat_is_across { !banks.across } else { banks.across });
        let mut left = self.crews_without[0][away % 16] & self.crews_without[1][away / 16];
        from_fn(move || {
            while left != 0 {
                let crew = self.crews[left.trailing_zeros() as usize];
                left &= left - 1;
                if self.is_calm[usize::from(banks.across ^ crew)] {
                    return Some(crew);
                }
            }
            None
        })
    }

    /// Every crossing can be made in reverse, so this spreads out from the finish.
    fn best_ways(&self) -> Vec<[Option<Way>; 2]> {
        let everyone = self.crossing.everyone();
        let mut ways = vec![[None; 2]; usize::from(everyone) + 1];
        let mut minutes = [0; 256];
        for &crew in self.crews.iter().filter(|_| self.crossing.lantern.is_some()) {
            minutes[usize::from(crew)] = self.crossing.minutes(crew);
        }
        let mut queue = VecDeque::with_capacity(64);
        queue.push_back(((0, 0), everyone, true));
        ways[usize::from(everyone)][1] = Some(Way { cost: (0, 0), rivals: 0, first: 0, print: 0 });
        while let Some((cost, across, boat_is_across)) = queue.pop_front() {
            let rest = ways[usize::from(across)][usize::from(boat_is_across)];
            let Some(rest) = rest.filter(|it| it.cost == cost) else { continue };
            for first in self.crews_from(Banks { across, boat_is_across, burnt: 0 }) {
                let cost = (cost.0 + minutes[usize::from(first)], cost.1 + 1);
                let mixed = u32::from(first).wrapping_mul(0x9e37_79b9).rotate_left(13);
                let print = rest.print.wrapping_add(mixed.wrapping_mul(mixed | 1));
                match &mut ways[usize::from(across ^ first)][usize::from(!boat_is_across)] {
                    Some(known) if known.cost < cost => {}
                    Some(known) if known.cost == cost => {
                        known.rivals = known
                            .rivals
                            .max(rest.rivals)
                            .saturating_add((known.print != print).into());
                    }
                    known => {
                        *known = Some(Way { cost, first, print, ..rest });
                        let next = (cost, across ^ first, !boat_is_across);
                        match queue.back() {
                            Some(last) if last.0 > cost => {
                                queue.insert(queue.partition_point(|it| it.0 <= cost), next)
                            }
                            _ => queue.push_back(next),
                        }
                    }
                }
            }
        }
        ways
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
        let (minutes, trips) = self.way(*banks)?.cost;
        match self.crossing.lantern {
            // With time to spare, a slower way may take fewer trips.
            Some(limit) => (banks.burnt + minutes <= limit).then_some(0),
            None => Some(trips.into()),
        }
    }

    fn is_same_plan(&self, one: &[Group], other: &[Group]) -> bool {
        search::is_reordering(one, other)
    }
}
