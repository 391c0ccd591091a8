//! The rules by which one bar leads to the next.

use puzzlewright_kit::Phrase;

use super::Bar;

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

    /// Its kind's place in the `rules` knob.
    pub const fn level(self) -> usize {
        match self {
            Self::Change { reverses: false, swaps: false, shift } => (shift != 0) as usize,
            Self::Change { reverses, swaps, shift: 0 } if reverses != swaps => 2,
            Self::Cross(_) => 3,
            Self::Change { .. } => 4,
        }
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
        match self.level() {
            0 => Phrase::new("rhythm.repeat", "Each bar repeats the one before."),
            _ => Phrase::new("rhythm.change", "Each bar is the one before, played {changes}.")
                .with_list("changes", changes.into_iter().flatten()),
        }
    }
}
