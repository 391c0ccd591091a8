//! Reasons as the board lets a player: a piece is out if it spoils a square, or if it leaves some
//! other slot with nothing that fits.

use puzzlewright_kit::frames::fill_in::tray::kinds_in;
use puzzlewright_kit::frames::fill_in::{FillIn, Lesson, Sheet, Study, Tutor, values_in};
use puzzlewright_kit::template::{Explanation, Grade, follow_forks};
use puzzlewright_solver::deduce::Domain;
use puzzlewright_solver::{Advice, Fuel, OutOfFuel, Verdict};

use super::signals::{Plugged, Trace};
use super::{AHEAD, BACK, Circuit, FITTING};

/// The effort of any step, where plugging a piece in to look ahead is 1.
const SOCKET_EFFORT: f64 = 1.8;
/// That of seeing that a piece spoils a square.
const GLANCE_EFFORT: f64 = 0.25;
/// What is added where that square is at another socket.
const DISTANT_EFFORT: f64 = 2.0;
/// The share of its clicks that a random player gets to make, since each clash costs time.
const CLICKS_LEFT: f64 = 0.1;

/// Why a slot can hold only one value.
#[derive(Clone)]
pub struct Elimination {
    /// The board before it.
    pub plugged: Plugged,
    /// The values that spoil a square at once.
    pub spoilers: Domain,
    /// Those that fit for now, each with where it comes to nothing.
    pub false_leads: Vec<(u8, DeadEnd)>,
}

/// A slot that nothing can fill.
#[derive(Clone, Copy)]
pub struct DeadEnd {
    pub slot: usize,
    /// How many pieces must be plugged in to see that.
    pub tries: u32,
}

pub fn with(mut plugged: Plugged, slot: usize, value: u8) -> Plugged {
    plugged[slot] = Some(value);
    plugged
}

impl Circuit {
    fn empty_slots(&self, plugged: Plugged) -> impl Iterator<Item = usize> {
        (0..self.slots()).rev().filter(move |&slot| plugged[slot].is_none())
    }

    /// The empty slots that a person could say something of: those that are needed, or fully fed.
    fn frontier(&self, trace: &Trace, plugged: Plugged) -> impl Iterator<Item = usize> {
        let is_needed = |slot| trace.needed[self.wire(slot)].known() != 0;
        self.empty_slots(plugged).filter(move |&slot| self.is_fed(trace, slot) || is_needed(slot))
    }

    /// Whether all that goes into a slot is known, as it always is for a lead.
    fn is_fed(&self, trace: &Trace, slot: usize) -> bool {
        slot >= self.sockets.len()
            || self.inputs(slot).iter().all(|&wire| trace.carried[wire].is_whole())
    }

    /// The values that are still to be had for a slot.
    pub(super) fn in_stock(
        &self,
        plugged: Plugged,
        slot: usize,
    ) -> impl Iterator<Item = u8> + use<> {
        let mut left = self.tray;
        for (_, gate) in self.sockets.iter().zip(plugged).filter(|it| it.0.soldered.is_none()) {
            // A player may have plugged in more of a gate than the tray holds.
            gate.map(usize::from).into_iter().for_each(|it| left[it] = left[it].saturating_sub(1));
        }
        values_in(match slot < self.sockets.len() {
            true => kinds_in(&left).map(|gate| 1 << gate).sum(),
            false => self.options(slot).map(|tap| 1 << tap).sum(),
        })
    }

    /// The first square that cannot be what is needed: a slot, and a setting of the switches.
    fn first_clash(&self, trace: &Trace) -> Option<(usize, u32)> {
        let mut clashes = (0..self.sockets.len()).map(|it| (it, trace.clashes(self.wire(it))));
        clashes.find(|it| it.1 != 0).map(|(slot, cases)| (slot, cases.trailing_zeros()))
    }

    pub(super) fn spoiled(&self, plugged: &Plugged) -> Option<(usize, u32)> {
        self.first_clash(&self.trace(plugged))
    }

    pub(super) fn fitting(
        &self,
        trace: &Trace,
        plugged: Plugged,
        slot: usize,
    ) -> impl Iterator<Item = u8> {
        self.in_stock(plugged, slot).filter(move |&value| self.could_give(trace, slot, value))
    }

    /// Fills each socket that only one of the gates left fits. If that stalls, it gives the board.
    pub(super) fn unravel(&self) -> Result<Plugged, Plugged> {
        let start = self.plugged(|slot| self.given(slot));
        self.open_slots().try_fold(start, |plugged, _| {
            let trace = self.trace(&plugged);
            let next = self.frontier(&trace, plugged).find_map(|slot| {
                let mut fitting = self.fitting(&trace, plugged, slot);
                let only = fitting.next().filter(|_| fitting.next().is_none())?;
                Some(with(plugged, slot, only))
            });
            next.ok_or(plugged)
        })
    }

    /// The ways to fill the rest of a board.
    pub(super) fn answers_from(&self, start: Plugged, fuel: &mut Fuel) -> Verdict<Vec<u8>> {
        let ways_on = |taken: &[Plugged]| {
            let plugged = taken.last().copied().unwrap_or(start);
            let trace = self.trace(&plugged);
            if self.first_clash(&trace).is_some() {
                return Some(Vec::new());
            }
            let fitting = |slot| self.fitting(&trace, plugged, slot);
            let slot = self.frontier(&trace, plugged).min_by_key(|&slot| fitting(slot).count())?;
            Some(fitting(slot).map(|value| with(plugged, slot, value)).collect())
        };
        follow_forks(ways_on, fuel).map(|forks| {
            forks.last().map_or(start, |fork| fork.choice).into_iter().flatten().collect()
        })
    }

    /// Whether looking one socket ahead is needed, and is enough, to reach `gates`.
    pub(super) fn needs_lookahead(&self, gates: &Plugged, fuel: &mut Fuel) -> bool {
        let Err(mut plugged) = self.unravel() else { return false };
        let answer = gates.map(Option::unwrap_or_default);
        let mut lesson =
            |plugged, level| self.lesson(plugged, &answer, level, fuel).map(|it| it.slots[0]);
        let mut has_looked = false;
        while self.empty_slots(plugged).next().is_some() {
            let plain = lesson(plugged, 0);
            has_looked |= plain.is_none();
            let Some((slot, value)) = plain.or_else(|| lesson(plugged, 1)) else { return false };
            plugged = with(plugged, slot, value);
        }
        has_looked
    }

    /// A slot that is seen to be hopeless by looking at most `depth` slots ahead.
    pub(super) fn dead_end(
        &self,
        plugged: Plugged,
        depth: usize,
        fuel: &mut Fuel,
    ) -> Option<DeadEnd> {
        let further = depth.checked_sub(1)?;
        fuel.burn(1).ok()?;
        let trace = self.trace(&plugged);
        if let Some((slot, _)) = self.first_clash(&trace) {
            return Some(DeadEnd { slot, tries: 0 });
        }
        let ends = self.frontier(&trace, plugged).filter_map(|slot| {
            let tries = self
                .fitting(&trace, plugged, slot)
                .map(|value| Some(self.dead_end(with(plugged, slot, value), further, fuel)?.tries));
            Some(DeadEnd { slot, tries: 1 + tries.sum::<Option<u32>>()? })
        });
        ends.min_by_key(|end| end.tries)
    }

    /// The easiest slot to settle by looking `level` slots ahead.
    fn lesson(
        &self,
        plugged: Plugged,
        answer: &[u8],
        level: usize,
        fuel: &mut Fuel,
    ) -> Option<Lesson<Elimination>> {
        let trace = self.trace(&plugged);
        let lessons = self.frontier(&trace, plugged).filter_map(|slot| {
            let (mut spoilers, mut false_leads): (Domain, _) = (0, Vec::new());
            for rival in self.in_stock(plugged, slot).filter(|&value| value != answer[slot]) {
                let tried = with(plugged, slot, rival);
                match self.spoiled(&tried) {
                    Some(_) => spoilers |= 1 << rival,
                    None => false_leads.push((rival, self.dead_end(tried, level, fuel)?)),
                }
            }
            let tries: u32 = false_leads.iter().map(|(_, end)| end.tries).sum();
            let distant = values_in(spoilers).filter(|&it| self.could_give(&trace, slot, it));
            let effort = SOCKET_EFFORT
                + GLANCE_EFFORT * f64::from(spoilers.count_ones())
                + DISTANT_EFFORT * distant.count() as f64
                + f64::from(tries);
            let level = if level > 0 { 2 } else { usize::from(!self.is_fed(&trace, slot)) };
            let why = Elimination { plugged, spoilers, false_leads };
            Some(Lesson { level, ..Lesson::new(slot, answer[slot], effort, why) })
        });
        lessons.min_by(|one, other| one.effort.total_cmp(&other.effort))
    }
}

impl Tutor for Circuit {
    type Why = Elimination;

    const TECHNIQUES: &[&str] = &[FITTING, BACK, AHEAD];

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Elimination>, OutOfFuel> {
        let start = self.plugged(|slot| self.given(slot));
        let verdict = self.answers_from(start, fuel);
        Ok(Study::new(verdict, |answer| {
            let mut plugged = start;
            let mut next = || {
                let lesson =
                    (0..self.slots()).find_map(|it| self.lesson(plugged, answer, it, fuel))?;
                plugged = with(plugged, lesson.slots[0].0, lesson.slots[0].1);
                Some(lesson)
            };
            self.open_slots().map(|_| next()).collect()
        }))
    }

    fn is_mended_by_lesson(&self, slot: usize) -> bool {
        slot < self.sockets.len()
    }

    fn grade(&self, _: &[u8], grade: Grade) -> Grade {
        Grade {
            luck: if self.needs_submit { grade.luck } else { grade.luck * CLICKS_LEFT },
            ..grade
        }
    }

    fn explain(&self, lesson: &Lesson<Elimination>, sheet: Sheet<Self>) -> Advice<Explanation> {
        let (step, why) = (lesson.slots[0], &lesson.why);
        match sheet.entry(step.0) {
            Some(wrong) => self.explain_wrong(step, wrong, why, sheet),
            None => self.explain_slot(step, why),
        }
    }
}
