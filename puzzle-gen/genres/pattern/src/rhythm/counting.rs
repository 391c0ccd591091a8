//! What one count or one habit shows, or else the difference between two counts.

use puzzlewright_kit::frames::fill_in::{FillIn, Lesson};
use puzzlewright_solver::ones;

use super::{Habit, Rhythm};

/// For each voice that must be looked at on a beat.
pub const VOICE_EFFORT: f64 = 0.5;
/// Two columns must be hunted for.
const COMPARING_EFFORT: f64 = 6.0;

/// What a lesson rests on.
#[derive(Clone, Copy)]
pub enum Why {
    /// One count.
    Count(Column),
    /// Only the slots that two columns do not share can make the first want more hits.
    Difference(Column, Column),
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

/// A voice's habit, as the hits that it allows among some slots.
#[derive(Clone, Copy)]
pub struct Limit {
    pub voice: usize,
    /// Those that are still empty, as a set.
    open: u64,
    most: u32,
    /// Whether it needs that many, too.
    is_exact: bool,
}

impl Limit {
    /// The slots that it shows to be hits, and those that it shows to be rests.
    fn finding(self) -> Option<(Why, u64, u64)> {
        let (why, is_full) = (Why::Habit(self.voice), self.most == self.open.count_ones());
        match self.most {
            _ if self.open == 0 => None,
            0 => Some((why, 0, self.open)),
            _ => (self.is_exact && is_full).then_some((why, self.open, 0)),
        }
    }
}

/// A reason, with the slots that it shows to be hits, and those that it shows to be rests.
fn easiest(Clues { columns, limits }: &Clues, may_compare: bool) -> Option<(Why, u64, u64)> {
    let alone = columns.iter().find_map(|&it| match it.wanted {
        0 => Some((Why::Count(it), 0, it.open)),
        wanted => (wanted == it.open.count_ones()).then_some((Why::Count(it), it.open, 0)),
    });
    let pairs = columns.iter().flat_map(|&loud| columns.iter().map(move |&soft| (loud, soft)));
    let mut differences = pairs.filter_map(|(loud, soft)| {
        let (hits, rests) = (loud.open & !soft.open, soft.open & !loud.open);
        (loud.wanted == soft.wanted + hits.count_ones() && hits | rests != 0).then_some((
            Why::Difference(loud, soft),
            hits,
            rests,
        ))
    });
    let by_habit = || limits.iter().find_map(|it| it.finding());
    alone.or_else(by_habit).or_else(|| may_compare.then(|| differences.next())?)
}

impl Rhythm {
    /// The clues of a puzzle whose slots fit in a set.
    pub(super) fn clues(&self) -> Option<Clues> {
        (self.slots() < 64).then_some(())?;
        // The slots among some strokes, and what the given hits leave of a count.
        let left = |strokes: Vec<(usize, usize)>, count: u8| {
            strokes.into_iter().try_fold((0, u32::from(count)), |(open, left), (voice, beat)| {
                match self.stroke(voice, beat) {
                    Ok(is_hit) => Some((open, left.checked_sub(is_hit.into())?)),
                    Err(slot) => Some((open | 1 << slot, left)),
                }
            })
        };
        let column = |(beat, count)| {
            let (open, wanted) =
                left((0..self.voices.len()).map(|it| (it, beat)).collect(), count)?;
            Some(Column { beat, open, wanted })
        };
        let mut limits = Vec::new();
        for (voice, own) in self.voices.iter().enumerate() {
            let length = usize::from(own.length);
            let (spans, span, count) = match own.habit {
                None => continue,
                Some(Habit::Hits(count)) => (1, length, count),
                Some(Habit::Spaced) => (length, 2, 1),
            };
            for start in 0..spans {
                let (open, most) =
                    left((start..start + span).map(|it| (voice, it)).collect(), count)?;
                limits.push(Limit { voice, open, most, is_exact: spans == 1 });
            }
        }
        Some(Clues { columns: self.told().map(column).collect::<Option<_>>()?, limits })
    }
}

/// The way to all of so many `slots`. Nothing, if it stalls or breaks a count.
pub fn lessons(
    mut clues: Clues,
    slots: usize,
    voices: usize,
    may_compare: bool,
) -> Option<Vec<Lesson<Why>>> {
    let (mut lessons, mut settled) = (Vec::new(), 0_u64);
    loop {
        clues.columns.retain(|it| it.open != 0 || it.wanted != 0);
        if settled.count_ones() as usize == slots {
            let is_met = clues.limits.iter().all(|it| !it.is_exact || it.most == 0);
            return (clues.columns.is_empty() && is_met).then_some(lessons);
        }
        let (why, hits, rests) = easiest(&clues, may_compare).filter(|it| it.1 | it.2 != 0)?;
        for limit in &mut clues.limits {
            limit.most = limit.most.checked_sub((limit.open & hits).count_ones())?;
            limit.open &= !(hits | rests);
        }
        for column in &mut clues.columns {
            column.wanted = column.wanted.checked_sub((column.open & hits).count_ones())?;
            column.open &= !(hits | rests);
        }
        settled |= hits | rests;
        let (level, effort) = match why {
            Why::Difference(..) => (1, COMPARING_EFFORT),
            _ => (0, VOICE_EFFORT * voices as f64),
        };
        let found = ones(hits).map(|it| (it, 1)).chain(ones(rests).map(|it| (it, 0)));
        lessons.push(Lesson { level, ..Lesson::of(found, effort, why) });
    }
}
