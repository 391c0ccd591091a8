//! Gives each voice a loop, counts every beat, and rubs out the counts that are not needed.

use puzzlewright_kit::Rng;
use puzzlewright_kit::frames::fill_in::FillIn;
use puzzlewright_kit::template::{Params, Proposer, carve};
use puzzlewright_solver::Fuel;

use super::counting::{Column, lessons};
use super::{BEATS, LOOK_AHEAD, MISSING, Rhythm, VOICE_COUNT, Voice};

const BAR: u8 = 12;
/// So few missing beats need only one bar.
const FEW_BEATS: usize = 9;
/// With more missing beats than this, guessing by loudness must fail.
const GUESSABLE_BEATS: usize = 4;
/// With more missing beats than this, no count may settle anything alone at first.
const PLAIN_OPENING_BEATS: usize = 12;

impl Proposer for Rhythm {
    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let longest = params.get(&BEATS) as u8;
        let mut lengths = rng.shuffled(longest - 4..=longest);
        // One loop that fits evenly into another could not be told from it.
        let is_apart = |lengths: &[u8], length: u8| {
            length > 1
                && lengths
                    .iter()
                    .all(|it| !it.is_multiple_of(length) && !length.is_multiple_of(*it))
        };
        lengths = lengths.into_iter().fold(Vec::new(), |mut kept, it| {
            kept.extend(is_apart(&kept, it).then_some(it));
            kept
        });
        let mut lengths = lengths.get(..params.count(&VOICE_COUNT))?.to_vec();
        lengths.sort_unstable();
        let loop_of = |length: u8| Voice {
            length,
            given: (1 << length) - 1,
            hits: 1 + rng.below((1 << length) - 2) as u32,
        };
        let loops: Vec<Voice> = lengths.into_iter().map(loop_of).collect();
        let mut voices = loops.clone();

        let beats = usize::from(BAR) * if params.count(&MISSING) <= FEW_BEATS { 1 } else { 2 };
        let count = |beat: usize| {
            voices.iter().map(|it| (it.hits >> (beat % usize::from(it.length)) & 1) as u8).sum()
        };
        let counts: Vec<Option<u8>> = (0..beats).map(count).map(Some).collect();
        let places =
            (0..voices.len()).flat_map(|at| (0..voices[at].length).map(move |it| (at, it)));
        for (at, place) in rng.shuffled(places).into_iter().take(params.count(&MISSING)) {
            voices[at].given &= !(1 << place);
            voices[at].hits &= !(1 << place);
        }

        let mut rhythm = Rhythm { bar: BAR, voices, counts, changes: false };
        let (may_compare, slots) = (params.is_on(&LOOK_AHEAD), rhythm.slots());
        let solve = |it: &Vec<Column>| lessons(it.clone(), slots, loops.len(), may_compare);
        let mut columns = rhythm.columns()?;
        // A count that settles its own column gives the most away, so those go first.
        let is_plain = |it: &Column| it.wanted == 0 || it.wanted == it.open.count_ones();
        let (plain, others): (Vec<_>, Vec<_>) =
            rng.shuffled(columns.clone()).into_iter().partition(|it| may_compare && is_plain(it));
        solve(&columns)?;
        let most = if may_compare { beats * 2 / 3 } else { beats / 3 };
        let rub_out =
            |all: &mut Vec<Column>, column: Column| all.retain(|it| it.beat != column.beat);
        carve::remove_while(&mut columns, plain.into_iter().chain(others), most, rub_out, |it| {
            solve(it).is_some()
        });
        let opens_by_comparing = solve(&columns)?.first()?.level > 0;
        (opens_by_comparing || slots <= PLAIN_OPENING_BEATS || !may_compare).then_some(())?;
        for (beat, count) in rhythm.counts.iter_mut().enumerate() {
            *count = count.filter(|_| columns.iter().any(|it| it.beat == beat));
        }
        let is_hit = |(voice, place): (usize, usize)| loops[voice].hits >> place & 1 == 1;
        let needs_thought = rhythm.slots() <= GUESSABLE_BEATS
            || !rhythm.by_loudness().eq(rhythm.open_beats().map(is_hit));
        needs_thought.then_some(rhythm)
    }
}

impl Rhythm {
    /// By slot: whether the counts are above their mean where it falls, which tempts a guess of "hit".
    pub(super) fn by_loudness(&self) -> impl Iterator<Item = bool> {
        let total = |(beats, sum): (usize, usize), (_, count): (usize, u8)| {
            (beats + 1, sum + usize::from(count))
        };
        let (all_beats, all_strikes) = self.told().fold((0, 0), total);
        self.open_beats().map(move |(voice, place)| {
            let there =
                self.told().filter(|it| it.0 % usize::from(self.voices[voice].length) == place);
            let (beats, strikes) = there.fold((0, 0), total);
            strikes * all_beats > all_strikes * beats
        })
    }
}
