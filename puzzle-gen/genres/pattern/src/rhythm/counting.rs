//! What one count shows, or else the difference between two.

use puzzlewright_kit::frames::fill_in::{FillIn, Lesson};
use puzzlewright_solver::ones;

use super::Rhythm;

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

/// A reason, with the slots that it shows to be hits, and those that it shows to be rests.
fn easiest(columns: &[Column], may_compare: bool) -> Option<(Why, u64, u64)> {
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
    alone.or_else(|| may_compare.then(|| differences.next())?)
}

impl Rhythm {
    /// The columns of a puzzle whose slots fit in a set.
    pub(super) fn columns(&self) -> Option<Vec<Column>> {
        let column = |(beat, count): (usize, u8)| {
            let strokes = (0..self.voices.len()).map(|voice| self.stroke(voice, beat));
            let hits = strokes.clone().filter(|&it| it == Ok(true)).count();
            let open = strokes.filter_map(Result::err).fold(0, |set, slot| set | 1 << slot);
            Some(Column { beat, open, wanted: u32::from(count).checked_sub(hits as u32)? })
        };
        (self.slots() < 64).then(|| self.told().map(column).collect())?
    }
}

/// The way to all of so many `slots`. Nothing, if it stalls or breaks a count.
pub fn lessons(
    mut columns: Vec<Column>,
    slots: usize,
    voices: usize,
    may_compare: bool,
) -> Option<Vec<Lesson<Why>>> {
    let (mut lessons, mut settled) = (Vec::new(), 0_u64);
    loop {
        columns.retain(|it| it.open != 0 || it.wanted != 0);
        if columns.is_empty() {
            return (settled.count_ones() as usize == slots).then_some(lessons);
        }
        let (why, hits, rests) = easiest(&columns, may_compare)?;
        for column in &mut columns {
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
