//! Gives each voice a rule, and a first bar that shows the rule off.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::Fuel;

use super::family::Rule;
use super::{BEATS, Bar, MISSING, RULES, Rhythm, SHOWN_BARS, VOICE_COUNT};

const DRAWS: usize = 40;

impl Proposer for Rhythm {
    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let (beats, hardest) = (params.get(&BEATS) as u8, params.count(&RULES));
        let mut voices = Vec::new();
        for _ in 0..params.count(&VOICE_COUNT) {
            let level = hardest - rng.below(hardest.min(2) + 1);
            let voice = (0..DRAWS)
                .filter_map(|_| draw_voice(level, beats, rng))
                .find(|it| !voices.contains(it))?;
            voices.push(voice);
        }
        Some(Rhythm { beats, missing: params.get(&MISSING) as u8, voices })
    }
}

/// Bars that have both hits and rests, and that no easier rule explains.
fn draw_voice(level: usize, beats: u8, rng: &mut Rng) -> Option<[Bar; SHOWN_BARS]> {
    let rule = rng.pick(Rule::all(beats).filter(|rule| rule.level() == level))?;
    // Skipping a bar lets a cross-rhythm settle into its period.
    let bars: Vec<Bar> =
        rule.play(rng.below(1 << beats) as Bar, beats).skip(1).take(SHOWN_BARS).collect();
    let is_lively = bars.iter().all(|bar| (2..u32::from(beats)).contains(&bar.count_ones()));
    let is_easier = Rule::all(beats).any(|it| it.level() < level && it.fits(&bars, beats));
    bars.try_into().ok().filter(|_| is_lively && !is_easier)
}
