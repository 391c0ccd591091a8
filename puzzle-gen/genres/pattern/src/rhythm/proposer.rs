//! Gives each voice a loop, counts every beat, and rubs out the clues that are not needed.

use puzzlewright_kit::Rng;
use puzzlewright_kit::frames::fill_in::FillIn;
use puzzlewright_kit::template::{Params, Proposer, carve};
use puzzlewright_solver::Fuel;

use super::counting::{Clues, Column, lessons};
use super::{BEATS, Habit, LOOK_AHEAD, MISSING, PAIRING, Rhythm, VOICE_COUNT, Voice};

/// The beats in each of the two bars.
const SHORT_BAR: u8 = 8;
const LONG_BAR: u8 = 12;
/// So few missing beats need only short bars.
const FEW_BEATS: usize = 12;
/// With more missing beats than this, guessing by loudness must fail.
const GUESSABLE_BEATS: usize = 8;
/// With more missing beats than this, no count may settle anything alone at first.
const PLAIN_OPENING_BEATS: usize = 14;

impl Proposer for Rhythm {
    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let (longest, may_compare) = (params.get(&BEATS) as u8, params.is_on(&LOOK_AHEAD));
        let level = usize::from(may_compare) + usize::from(may_compare && params.is_on(&PAIRING));
        // A loop of two beats gives itself away.
        let shortest = match level {
            _ if longest <= 5 => 2,
            // Loops of 3, 4 and 5 are the easiest to make fair, and would crowd out the rest.
            1 if rng.chance(85) => 4,
            _ => 2 + level as u8,
        };
        let mut lengths = rng.shuffled(shortest..=longest);
        // One loop that fits evenly into another could not be told from it.
        let is_apart = |lengths: &[u8], length: u8| {
            lengths.iter().all(|it| !it.is_multiple_of(length) && !length.is_multiple_of(*it))
        };
        lengths = lengths.into_iter().fold(Vec::new(), |mut kept, it| {
            kept.extend(is_apart(&kept, it).then_some(it));
            kept
        });
        let mut lengths = lengths.get(..params.count(&VOICE_COUNT))?.to_vec();
        lengths.sort_unstable();
        let in_a_row = *rng.pick(&lengths[lengths.len() - 2..])?;
        let loop_of = |length: u8| {
            // A groove is neither bare nor solid.
            let count = rng.range(i32::from(length.div_ceil(3))..=i32::from(length * 2 / 3));
            if level > 0 && length == in_a_row && count > 1 {
                let start = rng.below(length.into()) as u8;
                let hits = (0..count as u8).map(|it| 1 << ((start + it) % length)).sum();
                let habit = Some(Habit::Run(count as u8));
                return Voice { length, given: (1 << length) - 1, hits, habit };
            }
            let hits = rng.sample(0..length, count as usize).iter().map(|it| 1 << it).sum();
            let spaced =
                Voice { length, given: (1 << length) - 1, hits, habit: Some(Habit::Spaced) };
            let habit = if spaced.allows(hits) { Habit::Spaced } else { Habit::Hits(count as u8) };
            Voice { habit: (may_compare && length > 3).then_some(habit), ..spaced }
        };
        let loops: Vec<Voice> = lengths.into_iter().map(loop_of).collect();
        let mut voices = loops.clone();

        let bar = if params.count(&MISSING) <= FEW_BEATS { SHORT_BAR } else { LONG_BAR };
        let beats = 2 * usize::from(bar);
        let count = |beat: usize| {
            voices.iter().map(|it| (it.hits >> (beat % usize::from(it.length)) & 1) as u8).sum()
        };
        let counts: Vec<Option<u8>> = (0..beats).map(count).map(Some).collect();
        let places =
            (0..voices.len()).flat_map(|at| (0..voices[at].length).map(move |it| (at, it)));
        for (at, place) in rng.sample(places, params.count(&MISSING)) {
            voices[at].given &= !(1 << place);
            voices[at].hits &= !(1 << place);
        }

        let mut rhythm = Rhythm { bar, voices, counts, changes: false };
        let slots = rhythm.slots();
        let solve = |it: &Clues| lessons(it.clone(), slots, loops.len(), level);
        let mut clues = rhythm.clues()?;
        // A count that settles its own column gives the most away, so those go first.
        let is_plain = |it: &Column| it.wanted == 0 || it.wanted == it.open.count_ones();
        let (plain, others): (Vec<_>, Vec<_>) =
            rng.shuffled(clues.columns.clone()).into_iter().partition(is_plain);
        solve(&clues)?;
        let is_fair = |it: &Clues| solve(it).is_some();
        let rub_out =
            |all: &mut Clues, column: Column| all.columns.retain(|it| it.beat != column.beat);
        carve::remove_while(&mut clues, plain.into_iter().chain(others), beats, rub_out, is_fair);
        let forget = |all: &mut Clues, voice: usize| all.limits.retain(|it| it.voice != voice);
        carve::remove_while(&mut clues, 0..loops.len(), loops.len(), forget, is_fair);
        (!may_compare || !clues.limits.is_empty() || slots <= GUESSABLE_BEATS).then_some(())?;
        for (at, voice) in rhythm.voices.iter_mut().enumerate() {
            voice.habit = voice.habit.filter(|_| clues.limits.iter().any(|it| it.voice == at));
        }
        // Bare totals would leave only sums, so the order of some loop's beats must matter.
        let is_shaped = |it: &Voice| matches!(it.habit, Some(Habit::Spaced | Habit::Run(_)));
        (level != 1 || slots <= GUESSABLE_BEATS || rhythm.voices.iter().any(is_shaped))
            .then_some(())?;
        let way = solve(&clues)?;
        way.iter().any(|it| it.level == level).then_some(())?;
        let opens_by_comparing = way.first()?.level > 0;
        (opens_by_comparing || slots <= PLAIN_OPENING_BEATS || !may_compare).then_some(())?;
        for (beat, count) in rhythm.counts.iter_mut().enumerate() {
            *count = count.filter(|_| clues.columns.iter().any(|it| it.beat == beat));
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
