//! Tries every order of fire, and remembers what each position leads to.

use puzzlewright_solver::ones;

use super::siege::{Course, MAX_CANNONS, Order, Ruin, TOWERS};

/// The wins from a position. Those in which each cannon strikes the same squares are one plan.
#[derive(Clone, Copy, PartialEq)]
pub struct Outlook {
    /// The hits that some win has, and those that every win has.
    pub some: u64,
    pub every: u64,
    /// The share of all orders that win.
    pub chance: f64,
}

impl Outlook {
    const LOST: Self = Self { some: 0, every: u64::MAX, chance: 0.0 };

    pub const fn is_one_plan(self) -> bool {
        self.some == self.every
    }
}

pub struct Search<'a> {
    courses: &'a [Course],
    /// By the cannons fired: the latest of the `known` positions, counted from 1.
    latest: [u32; 1 << MAX_CANNONS],
    /// Each with the one before it that has the same cannons fired.
    known: Vec<(Ruin, Outlook, u32)>,
    /// Whether it stops as soon as it has seen two plans.
    is_hasty: bool,
}

impl<'a> Search<'a> {
    pub const fn new(courses: &'a [Course]) -> Self {
        Self { courses, latest: [0; _], known: Vec::new(), is_hasty: false }
    }

    /// For when nothing matters about a position that has several plans.
    pub fn hasty(courses: &'a [Course]) -> Self {
        Self { is_hasty: true, ..Self::new(courses) }
    }

    pub const fn work(&self) -> u64 {
        self.known.len() as u64
    }

    pub fn outlook(&mut self, ruin: Ruin) -> Outlook {
        if ruin.is_won() {
            return Outlook { some: 0, every: 0, chance: 1.0 };
        } else if !ruin.has_hope(self.courses) {
            return Outlook::LOST;
        }
        let mut link = self.latest[usize::from(ruin.fired)];
        while let Some(&(seen, outlook, earlier)) = self.known.get((link as usize).wrapping_sub(1))
        {
            if seen == ruin {
                return outlook;
            }
            link = earlier;
        }
        let (mut all, loaded) = (Outlook::LOST, ruin.loaded(self.courses.len()));
        let share = 1.0 / f64::from(self.courses.len() as u32 - ruin.fired.count_ones());
        for cannon in loaded {
            let mut next = ruin;
            let hits = next.shoot(self.courses, cannon).towers(cannon);
            // A miss is never needed.
            let Outlook { some, every, chance } =
                if hits == 0 { continue } else { self.outlook(next) };
            if chance > 0.0 {
                all.some |= some | hits;
                all.every &= every | hits;
                all.chance += chance * share;
                if self.is_hasty && !all.is_one_plan() {
                    return all;
                }
            }
        }
        let latest = &mut self.latest[usize::from(ruin.fired)];
        self.known.push((ruin, all, *latest));
        *latest = self.known.len() as u32;
        all
    }

    pub fn can_win(&mut self, ruin: Ruin) -> bool {
        self.outlook(ruin).chance > 0.0
    }

    /// A way to win, which takes each target as soon as that is safe. It is empty if there is none.
    pub fn plan(&mut self, mut ruin: Ruin) -> Order {
        let (mut plan, courses) = (Order::new(), self.courses);
        while !ruin.is_won()
            && let Some(next) = (ruin.loaded(courses.len()))
                .filter(|&it| self.can_win(ruin.after(courses, &[it])))
                .min_by_key(|&it| !ruin.aim(courses, it).has_target())
        {
            ruin.shoot(courses, next);
            plan.push(next);
        }
        plan
    }

    /// A bit for each cannon that some win fires before this one.
    pub fn before(&mut self, ruin: Ruin, cannon: u8) -> u8 {
        ruin.loaded(self.courses.len()).filter(|&it| it != cannon).fold(ruin.fired, |all, it| {
            let next = ruin.after(self.courses, &[it]);
            if self.can_win(next) { all | self.before(next, cannon) } else { all }
        })
    }

    /// A way to win in which some cannon hits other towers than in `plan`, if there is one.
    pub fn rival(&mut self, mut ruin: Ruin, plan: &[u8]) -> Order {
        let (mut rival, mut played, courses) = (Order::new(), ruin, self.courses);
        let bits = |ruin: &mut Ruin, it: u8| ruin.shoot(courses, it).towers(it);
        let (planned, mut so_far) = (plan.iter().map(|&it| bits(&mut played, it)).sum::<u64>(), 0);
        while !ruin.is_won()
            && let Some(next) = ruin.loaded(courses.len()).find(|&it| {
                let mut next = ruin;
                let (hits, rest) = (so_far | bits(&mut next, it), self.outlook(next));
                rest.chance > 0.0 && [hits | rest.some, hits | rest.every] != [planned; 2]
            })
        {
            so_far |= bits(&mut ruin, next);
            rival.push(next);
        }
        rival
    }
}

impl Ruin {
    /// By tower, a bit for each row that a loaded cannon crosses; and how many boxes they can smash.
    fn in_store(self, courses: &[Course]) -> ([u16; TOWERS], u32) {
        let loaded =
            ones(u64::from(!self.fired) & ((1 << courses.len()) - 1)).map(|it| courses[it]);
        loaded.fold(
            ([0; TOWERS], 0),
            |([left, middle, right], hits), Course { rows, power, .. }| {
                (
                    [left | 1 << rows[0], middle | 1 << rows[1], right | 1 << rows[2]],
                    hits + u32::from(power),
                )
            },
        )
    }

    /// The first tower with a target that is below every arc that is left.
    pub fn stranded(self, courses: &[Course]) -> Option<usize> {
        let (crossed, _) = self.in_store(courses);
        (0..TOWERS).find(|&it| self.targets[it].trailing_zeros() < crossed[it].trailing_zeros())
    }

    /// Whether there are balls enough to drop each target to the nearest arc, and hit it.
    fn has_hope(self, courses: &[Course]) -> bool {
        let (crossed, hits) = self.in_store(courses);
        let mut needed = 0;
        for (targets, crossed) in self.targets.into_iter().zip(crossed) {
            let (mut crates, mut beneath) = (0, 0);
            for row in ones(targets) {
                let Some(nearest) = (crossed & ((2 << row) - 1)).checked_ilog2() else {
                    return false;
                };
                crates = crates.max((row as u32 - nearest).saturating_sub(beneath));
                beneath += 1;
            }
            needed += crates + beneath;
        }
        needed <= hits
    }
}
