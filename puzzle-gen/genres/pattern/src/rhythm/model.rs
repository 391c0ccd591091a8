//! Every rule that fits a voice's shown bars must continue it alike.

use compact_str::format_compact;
use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::blanks::{Blanks, Entries};
use puzzlewright_kit::frames::stepwise::Step;
use puzzlewright_kit::scene::{Effect, Name, Scene};
use puzzlewright_kit::template::{Explanation, require};
use puzzlewright_solver::{Fuel, Verdict, eliminate};

use super::family::Rule;
use super::view::{bar_id, performance, scene};
use super::{Bar, Beat, MAX_MISSING_BARS, Rhythm, SHOWN_BARS, VOICES};

/// The effort of a bar is its rule's level and one, times this for each beat.
const BEAT_EFFORT: f64 = 1.0 / 6.0;

impl Blanks for Rhythm {
    const VERB: &str = "play";

    fn check(&self) -> Result<(), &'static str> {
        let is_sound = (4..=8).contains(&self.beats)
            && (1..=MAX_MISSING_BARS).contains(&self.missing)
            && (1..=VOICES.len()).contains(&self.voices.len())
            && self.voices.iter().flatten().all(|&bar| u16::from(bar) >> self.beats == 0);
        require(is_sound, "its voices and bars do not fit")
    }

    fn blanks(&self) -> usize {
        self.voices.len() * usize::from(self.missing * self.beats)
    }

    fn blank_name(&self, blank: usize) -> Name {
        let Beat { voice, bar, beat } = self.locate(blank);
        format_compact!("{}{}.{}", VOICES[voice], bar + 1, beat + 1)
    }

    fn choices(&self, _: usize) -> Vec<Name> {
        vec!["rest".into(), "hit".into()]
    }

    fn solve(&self, fuel: &mut Fuel) -> Verdict<Vec<u8>> {
        let voices = self.voices.iter().map(|shown| {
            let fits = |rule: &Rule| rule.fits(shown, self.beats);
            eliminate::verdict(
                Rule::all(self.beats),
                fits,
                |&rule| self.carry_on(rule, shown[0]),
                fuel,
            )
        });
        Verdict::of_parts(voices).map(|voices| voices.concat())
    }

    fn steps(&self, answer: &[u8]) -> Option<Vec<Step>> {
        let beats = usize::from(self.beats);
        let step = |first: usize| {
            let Beat { voice, bar, .. } = self.locate(first);
            let shown = &self.voices[voice];
            let rule = Rule::all(self.beats)
                .filter(|it| it.fits(shown, self.beats))
                .min_by_key(|it| it.level())?;
            let hits = (0..beats).filter(|beat| answer[first + beat] == 1).map(|beat| beat + 1);
            let nudge = Phrase::new("rhythm.nudge", "Follow the {voice} from one bar to the next.");
            let conclusion = Phrase::new(
                "rhythm.step",
                "So in bar {bar} it strikes on {hits:beat|beats} {hits}.",
            );
            Some(Step {
                settles: (first..first + beats).collect(),
                elements: vec![bar_id(voice, bar - 1), bar_id(voice, bar - 2)],
                words: Explanation::concluding(
                    nudge.with("voice", Phrase::word(VOICES[voice])),
                    rule.describe(self.beats),
                    conclusion.with("bar", bar + 1).with_list("hits", hits),
                ),
                effort: (rule.level() + 1) as f64 * beats as f64 * BEAT_EFFORT,
            })
        };
        (0..answer.len()).step_by(beats).map(step).collect()
    }

    fn draw(&self, entries: &Entries) -> Scene {
        scene(self, entries)
    }

    fn sounds(&self, entries: &Entries) -> Option<Vec<Effect>> {
        Some(performance(self, entries))
    }
}

impl Rhythm {
    /// The missing beats of a voice that begins with `first`: 1 for a hit.
    fn carry_on(&self, rule: Rule, first: Bar) -> Vec<u8> {
        let bars = rule.play(first, self.beats).take(self.bars()).skip(SHOWN_BARS);
        bars.flat_map(|bar| (0..self.beats).map(move |beat| bar >> beat & 1)).collect()
    }
}
