//! Follows every chain of gears that the tray allows, and settles the drum that has the fewest.

use puzzlewright_kit::frames::fill_in::{FillIn, Lesson, Sheet, Study, Tutor};
use puzzlewright_kit::template::{Explanation, Fork, Grade, follow_forks};
use puzzlewright_solver::{Advice, Fuel, OutOfFuel, ones};

use super::machine::{Fitted, Frame, Link, Machine};
use super::{BARE, CHAINS, CROSSED, Gears};

/// What it costs a person to fit a gear, to see that a chain turns its drum wrongly, and to work
/// out what a belt must do.
const GEAR_EFFORT: f64 = 0.4;
const WRONG_EFFORT: f64 = 0.8;
const BELT_EFFORT: f64 = 5.5;
/// The cost of each doubling of the chains that work and lead nowhere: of those in sight, and of
/// those that must be followed up. Then that of each drum whose shortest chain is such a one.
const LURE_EFFORT: f64 = 1.0;
const RIVAL_EFFORT: f64 = 2.0;
const TRAP_EFFORT: f64 = 2.0;

/// A way to turn one more drum.
#[derive(Clone, Copy)]
pub struct Chain {
    pub drum: usize,
    /// The whole machine, with this chain in it.
    pub fitted: Fitted,
    /// How many parts it adds.
    pub length: usize,
    pub is_right: bool,
}

#[derive(Clone)]
pub struct Why {
    /// The drum that is driven, unless the lesson is that a peg stays bare.
    pub drum: Option<usize>,
    pub answer: Fitted,
}

/// A search for chains.
struct Walk<'a> {
    frame: &'a Frame<'a>,
    /// By value: how many there are left to fit.
    left: [u8; CROSSED as usize + 1],
    chains: Vec<Chain>,
    fuel: &'a mut Fuel,
}

impl Frame<'_> {
    /// Every chain that leads on from a machine, with no gear that it could leave out.
    pub fn chains(&self, machine: &Machine, fuel: &mut Fuel) -> Vec<Chain> {
        let gears = self.gears;
        let left = gears.left(&machine.fitted);
        let mut walk = Walk { frame: self, left, chains: Vec::new(), fuel };
        for crank in gears.all().filter(|&it| gears.is_crank(it) && machine.fitted[it] == BARE) {
            gears.options(crank).for_each(|size| walk.add(machine, 0, [crank; 2], size, 1));
        }
        walk.go_on(machine, machine.turning, 1);
        walk.chains
    }

    /// Where a player ends who always adds the shortest chain that suits a drum, or that so much
    /// as reaches a lone one.
    pub fn first_try(&self, fuel: &mut Fuel) -> Fitted {
        let mut fitted = self.gears.fitted(|part| self.gears.given(part));
        loop {
            let chains = self.chains(&self.machine(&fitted), fuel).into_iter();
            let tempting = chains.filter(|it| it.is_right || self.drums.is_power_of_two());
            let Some(chain) = tempting.min_by_key(|it| it.length) else { return fitted };
            fitted = chain.fitted;
        }
    }
}

impl Walk<'_> {
    /// Tries what fits next to the `fresh` parts, which have only just begun to turn.
    fn go_on(&mut self, machine: &Machine, fresh: u32, length: usize) {
        let frame = self.frame;
        for from in ones(fresh) {
            for &(to, link) in frame.links[from].iter().filter(|it| machine.fitted[it.0] == BARE) {
                let mut add = |value| self.add(machine, fresh, [from, to], value, length);
                match link {
                    Link::Gap(gap) => add(gap.saturating_sub(machine.fitted[from])),
                    Link::Joined => frame.gears.options(to).for_each(add),
                    Link::Room(_) => {}
                }
            }
        }
    }

    fn add(&mut self, old: &Machine, fresh: u32, [from, to]: [usize; 2], value: u8, length: usize) {
        let is_stocked = self.left.get(usize::from(value)).is_some_and(|&count| count > 0)
            && (value < super::STRAIGHT || self.frame.gears.is_belt(to));
        if !is_stocked || self.fuel.burn(1).is_err() {
            return;
        }
        let mut machine = *old;
        let met = self.frame.fit(&mut machine, to, value);
        let is_found_otherwise = met & !fresh != 0 || met & ((1 << from) - 1) != 0;
        if machine.snag.is_some() || is_found_otherwise {
            return;
        }
        let fresh = machine.turning & !old.turning;
        let drums = ones(fresh & self.frame.drums);
        let chain = |drum, is_right| Chain { drum, fitted: machine.fitted, length, is_right };
        if let Some(drum) = drums.clone().find(|&drum| !self.frame.obeys(&machine, drum)) {
            return self.chains.push(chain(drum, false));
        }
        self.chains.extend(drums.map(|drum| chain(drum, true)));
        if self.frame.drums & !machine.turning != 0 {
            self.left[usize::from(value)] -= 1;
            self.go_on(&machine, fresh, length + 1);
            self.left[usize::from(value)] += 1;
        }
    }
}

impl Chain {
    pub fn is_part_of(&self, answer: &Fitted) -> bool {
        self.fitted.iter().zip(answer).all(|(&value, &right)| value == BARE || value == right)
    }
}

impl Gears {
    /// By value: how many are not in use. Belts never run out.
    pub(super) fn left(&self, fitted: &Fitted) -> [u8; CROSSED as usize + 1] {
        let mut left = std::array::from_fn(|it| self.tray.get(it).copied().unwrap_or(u8::MAX));
        for value in self.open_slots().map(|part| usize::from(fitted[part])) {
            left[value] = left[value].saturating_sub(1);
        }
        left
    }

    /// The drums that have a chain, shorter than their own, which a person would try first: any for
    /// a lone drum, and otherwise one that works. One as short counts if it works.
    fn traps(&self, chains: &[Chain], answer: &Fitted) -> usize {
        let is_alone = self.drums().count() == 1;
        let misleads = |&drum: &usize| {
            let tempting = chains.iter().filter(|it| it.drum == drum && (it.is_right || is_alone));
            let first = tempting.min_by_key(|it| (it.length, it.is_part_of(answer)));
            first.is_some_and(|it| !it.is_part_of(answer))
        };
        self.drums().filter(misleads).count()
    }
}

impl Tutor for Gears {
    type Why = Why;

    const TECHNIQUES: &[&str] = &[CHAINS];

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Why>, OutOfFuel> {
        let (frame, start) = (Frame::of(self), self.fitted(|part| self.given(part)));
        let (mut seen, mut answers) = (Vec::new(), Vec::new());
        let ways_on = |taken: &[Fitted]| {
            let machine = frame.machine(taken.last().unwrap_or(&start));
            let (fitted, chains) = (machine.fitted, frame.chains(&machine, fuel));
            let right = |drum| chains.iter().filter(move |it| it.drum == drum && it.is_right);
            let still = ones(frame.drums & !machine.turning);
            let Some(drum) = still.min_by_key(|&drum| right(drum).count()) else {
                // A machine with a ring in it is reached by either side of the ring.
                let is_new = !answers.contains(&fitted) && frame.is_running(&fitted);
                answers.push(fitted);
                return (!is_new || frame.needless(&fitted).is_some()).then(Vec::new);
            };
            let ways = right(drum).map(|it| it.fitted).collect();
            seen.push((fitted, drum, chains));
            Some(ways)
        };
        // Following the chains is what burns the fuel.
        let verdict = follow_forks(ways_on, &mut Fuel::new(u64::MAX));
        fuel.burn(1)?;
        let forks = verdict.clone().unique().unwrap_or_default();
        let end = |forks: &[Fork<Fitted>]| forks.last().map_or(start, |it| it.choice);
        let (answer, mut before) = (end(&forks), start);
        let solved = frame.machine(&answer);
        let lessons_of = |fork: &Fork<Fitted>| {
            let (_, drum, chains) = seen.iter().find(|it| it.0 == before)?;
            let mut added = Vec::from_iter(self.all().filter(|&it| fork.choice[it] != before[it]));
            added.sort_by_key(|&part| solved.path(part).count());
            let wrong = chains.iter().filter(|it| it.drum == *drum && !it.is_right).count();
            let traps = if before == start { self.traps(chains, &answer) } else { 0 };
            let lures = chains.iter().filter(|it| it.is_right && !it.is_part_of(&answer)).count();
            let effort = LURE_EFFORT * libm::log2(1.0 + lures as f64)
                + GEAR_EFFORT * added.len() as f64
                + WRONG_EFFORT * libm::log2(1.0 + wrong as f64)
                + BELT_EFFORT * self.followers().filter(|it| added.contains(it)).count() as f64
                + RIVAL_EFFORT * (fork.effort() - 1.0)
                + TRAP_EFFORT * traps as f64;
            before = fork.choice;
            let (why, effort) = (Why { drum: Some(*drum), answer }, effort / added.len() as f64);
            Some(added.into_iter().map(move |it| Lesson::new(it, answer[it], effort, why.clone())))
        };
        let bare = self.all().filter(|&part| answer[part] == BARE);
        let bare = bare.map(|it| Lesson::new(it, BARE, 0.0, Why { drum: None, answer }));
        let chains: Option<Vec<_>> = forks.iter().map(lessons_of).collect();
        let lessons = chains.map(|chains| bare.chain(chains.into_iter().flatten()).collect());
        Ok(Study::new(verdict.map(|it| end(&it)[self.all()].to_vec()), |_| lessons))
    }

    /// That a peg stays bare is no step.
    fn grade(&self, answer: &[u8], of_lessons: Grade) -> Grade {
        let bare = answer.iter().filter(|&&value| value == BARE).count();
        Grade { steps: of_lessons.steps.saturating_sub(bare as u32), ..of_lessons }
    }

    fn explain(&self, lesson: &Lesson<Why>, sheet: Sheet<Self>) -> Advice<Explanation> {
        Frame::of(self).hint(lesson, &self.fitted(|part| sheet.value(part)))
    }
}
