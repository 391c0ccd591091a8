//! What one count or one habit shows, or else two counts together.

use puzzlewright_kit::frames::fill_in::{FillIn, Lesson};
use puzzlewright_solver::ones;

use super::Rhythm;

/// For each voice that must be looked at on a beat.
pub const VOICE_EFFORT: f64 = 0.5;
/// Two columns must be hunted for.
const COMPARING_EFFORT: f64 = 6.0;
/// And what they show must be carried to a wheel.
const PAIRING_EFFORT: f64 = 10.0;

/// What a lesson rests on.
#[derive(Clone, Copy)]
pub enum Why {
    /// One count.
    Count(Column),
    /// Only the slots that two columns do not share can make the first want more hits.
    Difference(Column, Column),
    /// Two columns show that two beats of this voice are alike, and its habit shows what they are.
    Alike(Column, Column, usize),
    /// The habit of this voice.
    Habit(usize),
    /// The rule by which this voice changes, in a stored puzzle.
    Change(usize),
}

/// A beat that has a count.
#[derive(Clone, Copy)]
pub struct Column {
    pub beat: usize,
    /// Its slots that are still empty, as a set.
    pub open: u64,
    /// The hits that its count wants of them.
    pub wanted: u32,
}

/// What the clues ask of the slots.
#[derive(Clone)]
pub struct Clues {
    pub columns: Vec<Column>,
    pub limits: Vec<Limit>,
}

/// A voice's habit, as the hits that it allows among its slots.
#[derive(Clone)]
pub struct Limit {
    pub voice: usize,
    /// Those that are still empty, as a set.
    open: u64,
    /// Each set of hits that it still allows.
    ways: Vec<u64>,
}

/// A reason, with the slots that it shows to be hits, and those that it shows to be rests.
type Finding = (Why, u64, u64);

impl Limit {
    /// What it shows of some `slots`, by the ways that are `kept`.
    fn finding(&self, why: Why, slots: u64, kept: impl Fn(u64) -> bool) -> Option<Finding> {
        let ways = self.ways.iter().filter(|&&it| kept(it));
        let (hits, rests) = ways.fold((slots, slots), |all, way| (all.0 & way, all.1 & !way));
        (hits != rests).then_some((why, hits, rests))
    }
}

/// The plainest finding, by techniques up to some `level`.
fn easiest(Clues { columns, limits }: &Clues, level: usize) -> Option<Finding> {
    let alone = columns.iter().find_map(|&it| match it.wanted {
        0 => Some((Why::Count(it), 0, it.open)),
        wanted => (wanted == it.open.count_ones()).then_some((Why::Count(it), it.open, 0)),
    });
    let pairs = columns.iter().flat_map(|&loud| columns.iter().map(move |&soft| (loud, soft)));
    let mut differences = pairs.clone().filter_map(|(loud, soft)| {
        let (hits, rests) = (loud.open & !soft.open, soft.open & !loud.open);
        (loud.wanted == soft.wanted + hits.count_ones() && hits | rests != 0).then_some((
            Why::Difference(loud, soft),
            hits,
            rests,
        ))
    });
    let mut alike =
        pairs.filter(|(one, other)| one.wanted == other.wanted).filter_map(|(one, other)| {
            let twins = one.open ^ other.open;
            (twins.count_ones() == 2 && one.open & other.open != 0).then_some(())?;
            let limit = limits.iter().find(|it| it.open & twins == twins)?;
            let why = Why::Alike(one, other, limit.voice);
            limit.finding(why, twins, |way| (way & twins).count_ones() != 1)
        });
    let by_habit =
        || limits.iter().find_map(|it| it.finding(Why::Habit(it.voice), it.open, |_| true));
    (alone.or_else(by_habit))
        .or_else(|| (level > 0).then(|| differences.next())?)
        .or_else(|| (level > 1).then(|| alike.next())?)
}

impl Rhythm {
    /// The clues of a puzzle whose slots fit in a set.
    pub(super) fn clues(&self) -> Option<Clues> {
        (self.slots() < 64).then_some(())?;
        let column = |(beat, count): (usize, u8)| {
            let all = Column { beat, open: 0, wanted: count.into() };
            (0..self.voices.len()).try_fold(all, |it, voice| match self.stroke(voice, beat) {
                Ok(is_hit) => Some(Column { wanted: it.wanted.checked_sub(is_hit.into())?, ..it }),
                Err(slot) => Some(Column { open: it.open | 1 << slot, ..it }),
            })
        };
        let mut limits = Vec::new();
        for (voice, own) in self.voices.iter().enumerate().filter(|it| it.1.habit.is_some()) {
            let slots = Vec::from_iter(self.open_beats().enumerate().filter(|it| it.1.0 == voice));
            let in_slots = |hits: u32| {
                slots.iter().map(|&(slot, (_, place))| u64::from(hits >> place & 1) << slot).sum()
            };
            let open = !own.given & ((1 << own.length) - 1);
            let ways = own.loops(own.hits, open).map(in_slots).collect();
            limits.push(Limit { voice, open: in_slots(open), ways });
        }
        Some(Clues { columns: self.told().map(column).collect::<Option<_>>()?, limits })
    }
}

/// The way to all of so many `slots`. Nothing, if it stalls or breaks a count.
pub fn lessons(
    mut clues: Clues,
    slots: usize,
    voices: usize,
    level: usize,
) -> Option<Vec<Lesson<Why>>> {
    let (mut lessons, mut settled) = (Vec::new(), 0_u64);
    loop {
        clues.columns.retain(|it| it.open != 0 || it.wanted != 0);
        if settled.count_ones() as usize == slots {
            let is_met = clues.limits.iter().all(|it| !it.ways.is_empty());
            return (clues.columns.is_empty() && is_met).then_some(lessons);
        }
        let (why, hits, rests) = easiest(&clues, level).filter(|it| it.1 | it.2 != 0)?;
        for limit in &mut clues.limits {
            limit.ways.retain(|way| way & (hits | rests) == hits & limit.open);
            limit.open &= !(hits | rests);
        }
        for column in &mut clues.columns {
            column.wanted = column.wanted.checked_sub((column.open & hits).count_ones())?;
            column.open &= !(hits | rests);
        }
        settled |= hits | rests;
        let (level, effort) = match why {
            Why::Difference(..) => (1, COMPARING_EFFORT),
            Why::Alike(..) => (2, PAIRING_EFFORT),
            _ => (0, VOICE_EFFORT * voices as f64),
        };
        let found = ones(hits).map(|it| (it, 1)).chain(ones(rests).map(|it| (it, 0)));
        lessons.push(Lesson { level, ..Lesson::of(found, effort, why) });
    }
}
