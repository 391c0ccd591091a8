//! Stored puzzles, in which each voice changes by a rule from one bar to the next.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::template::FrozenPuzzle;
use serde::Deserialize;

use super::{Rhythm, Voice};

pub const SHOWN_BARS: usize = 3;

/// The beats that are struck, as a set.
type Bar = u8;

/// Version 1 of the stored form.
#[derive(Deserialize)]
pub struct V1 {
    beats: u8,
    missing_bars: u8,
    voices: Vec<[Bar; SHOWN_BARS]>,
}

impl FrozenPuzzle<Rhythm> for V1 {
    fn upgrade(self) -> Option<Rhythm> {
        let Self { beats: bar @ 4..=8, missing_bars: missing @ 1..=3, voices } = self else {
            return None;
        };
        let length = bar * (SHOWN_BARS as u8 + missing);
        let voice = |bars: [Bar; SHOWN_BARS]| Voice {
            length,
            given: (1 << (SHOWN_BARS as u8 * bar)) - 1,
            hits: bars.into_iter().rfold(0, |later, it| later << bar | u32::from(it)),
            habit: None,
        };
        let counts = vec![None; length.into()];
        Some(Rhythm { bar, voices: voices.into_iter().map(voice).collect(), counts, changes: true })
    }
}

impl Voice {
    /// Each rule that leads through its first bars, with every beat that it then plays.
    pub(super) fn continuations(self, beats: u8) -> impl Iterator<Item = (Rule, Vec<bool>)> {
        let shown = [0, 1, 2].map(|bar| (self.hits >> (bar * beats) & ((1 << beats) - 1)) as Bar);
        Rule::all(beats).filter(move |rule| rule.fits(&shown, beats)).map(move |rule| {
            let played = rule
                .play(shown[0], beats)
                .flat_map(|bar| (0..beats).map(move |it| bar >> it & 1 == 1));
            (rule, played.take(self.length.into()).collect())
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
    /// The bar is played backward, or with hits and rests swapped; and then some beats later.
    Change { reverses: bool, swaps: bool, shift: u8 },
    /// A pattern of this many beats, fewer than a bar, repeats across the bar lines.
    Cross(u8),
}

impl Rule {
    /// The whole family for bars of this length.
    pub fn all(beats: u8) -> impl Iterator<Item = Self> + Clone {
        let ways = [(false, false), (true, false), (false, true), (true, true)].into_iter();
        let changes = ways.flat_map(move |(reverses, swaps)| {
            (0..beats).map(move |shift| Self::Change { reverses, swaps, shift })
        });
        changes.chain((2..beats).map(Self::Cross))
    }

    pub fn next(self, bar: Bar, beats: u8) -> Bar {
        let is_hit = |beat: u8| match self {
            Self::Change { reverses, swaps, shift } => {
                let source = (beat + beats - shift) % beats;
                (bar >> if reverses { beats - 1 - source } else { source } & 1 == 1) != swaps
            }
            Self::Cross(period) => bar >> (beats - period + beat % period) & 1 == 1,
        };
        (0..beats).filter(|&beat| is_hit(beat)).map(|beat| 1 << beat).sum()
    }

    /// `first`, and all the bars that follow it.
    pub fn play(self, first: Bar, beats: u8) -> impl Iterator<Item = Bar> {
        std::iter::successors(Some(first), move |&bar| Some(self.next(bar, beats)))
    }

    pub fn fits(self, bars: &[Bar], beats: u8) -> bool {
        let starts_well = match self {
            Self::Cross(period) => bars[0] >> period == bars[0] & ((1 << (beats - period)) - 1),
            Self::Change { .. } => true,
        };
        starts_well && bars.windows(2).all(|pair| self.next(pair[0], beats) == pair[1])
    }

    pub fn describe(self, beats: u8) -> Phrase {
        let (reverses, swaps, shift) = match self {
            Self::Change { reverses, swaps, shift } => (reverses, swaps, shift),
            Self::Cross(period) => {
                let words = Phrase::new(
                    "rhythm.cross",
                    "The same {period} beats repeat, across the bar lines.",
                );
                return words.with("period", period);
            }
        };
        let moved = match 2 * shift <= beats {
            true => Phrase::new("rhythm.later", "{by} {by:beat|beats} later").with("by", shift),
            false => Phrase::new("rhythm.earlier", "{by} {by:beat|beats} earlier")
                .with("by", beats - shift),
        };
        let changes = [
            reverses.then_some(Phrase::new("rhythm.reversed", "backward")),
            swaps.then_some(Phrase::new("rhythm.swapped", "with hits and rests swapped")),
            (shift != 0).then_some(moved),
        ];
        match reverses || swaps || shift != 0 {
            false => Phrase::new("rhythm.repeat", "Each bar repeats the one before."),
            true => Phrase::new("rhythm.change", "Each bar is the one before, played {changes}.")
                .with_list("changes", changes.into_iter().flatten()),
        }
    }
}
