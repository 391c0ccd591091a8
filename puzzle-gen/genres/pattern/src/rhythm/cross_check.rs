//! Works on lists of beats, with the standard library's rotation and reversal.

use std::collections::BTreeSet;

use puzzlewright_kit::conformance::{CrossCheck, Recount};

use super::{Bar, Rhythm, SHOWN_BARS};

fn continuations(rhythm: &Rhythm, shown: &[Bar; SHOWN_BARS]) -> usize {
    let beats = usize::from(rhythm.beats);
    let heard: Vec<bool> =
        shown.iter().flat_map(|bar| (0..beats).map(move |it| bar >> it & 1 == 1)).collect();
    let changed = (0..4 * beats).map(|way| {
        let (mut bar, mut piece) = (heard[..beats].to_vec(), Vec::new());
        for _ in 0..rhythm.bars() {
            piece.extend(&bar);
            if way & 1 == 1 {
                bar.reverse();
            }
            bar.iter_mut().for_each(|beat| *beat ^= way & 2 == 2);
            bar.rotate_right(way / 4);
        }
        piece
    });
    let crossed = (2..beats).map(|period| {
        heard[..period].iter().copied().cycle().take(beats * rhythm.bars()).collect()
    });
    changed
        .chain(crossed)
        .filter(|piece: &Vec<bool>| piece.starts_with(&heard))
        .collect::<BTreeSet<_>>()
        .len()
}

impl CrossCheck for Rhythm {
    fn recount(&self) -> Recount {
        Recount::of(self.voices.iter().map(|it| continuations(self, it)).product())
    }

    /// Every three bars that follow some rule, a few of which follow two.
    fn loosened(&self) -> Vec<Self> {
        let Rhythm { beats, missing, ref voices } = *self;
        let played = |rule: super::family::Rule| {
            let bars: Vec<Bar> = rule.play(voices[0][0], beats).take(SHOWN_BARS).collect();
            Rhythm { beats, missing, voices: vec![bars.try_into().unwrap()] }
        };
        super::family::Rule::all(beats).map(played).collect()
    }

    fn essence(&self) -> String {
        let mut voices = self.voices.clone();
        voices.sort_unstable();
        format!("{voices:?}")
    }
}
