//! Every rule that fits a voice's shown bars must continue it alike.

use compact_str::format_compact;
use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{
    FillIn, Lesson, Move, Sheet, State, Study, Tutor, is_uniform, unless_proven,
};
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::{Explanation, Outcome, require};
use puzzlewright_solver::{Advice, Fuel, OutOfFuel, Verdict, eliminate};

use super::family::Rule;
use super::view::{bar_id, performance};
use super::{Action, Bar, Beat, MAX_MISSING_BARS, Rhythm, SHOWN_BARS, Stroke, VOICES};

/// The effort of a bar is its rule's level and one, times this for each beat.
const BEAT_EFFORT: f64 = 1.0 / 6.0;

impl FillIn for Rhythm {
    type Action = Action;

    const IS_OBVIOUS: fn(&[u8]) -> bool = is_uniform;

    fn check(&self) -> Result<(), &'static str> {
        let is_sound = (4..=8).contains(&self.beats)
            && (1..=MAX_MISSING_BARS).contains(&self.missing)
            && (1..=VOICES.len()).contains(&self.voices.len())
            && self.voices.iter().flatten().all(|&bar| u16::from(bar) >> self.beats == 0);
        require(is_sound, "its voices and bars do not fit")
    }

    fn slots(&self) -> usize {
        self.voices.len() * usize::from(self.missing * self.beats)
    }

    fn name(&self, slot: usize) -> Name {
        let Beat { voice, bar, beat } = self.locate(slot);
        format_compact!("{}{}.{}", VOICES[voice], bar + 1, beat + 1)
    }

    fn options(&self, _: usize) -> impl Iterator<Item = u8> {
        0..2
    }

    fn action(&self, step: Move) -> Option<Action> {
        Some(match step {
            Move::Enter(slot, 0) => Action::Play(self.name(slot).into(), Stroke::Rest),
            Move::Enter(slot, _) => Action::Play(self.name(slot).into(), Stroke::Hit),
            Move::Listen => Action::Listen,
            Move::Submit => Action::Submit,
            _ => return None,
        })
    }

    fn fault(&self, values: &[u8]) -> Option<Phrase> {
        unless_proven(self, values)
    }

    fn react(&self, action: &Action, state: &mut State, outcome: Outcome) -> Outcome {
        let Action::Listen = action else { return outcome };
        Outcome { effects: performance(self, Sheet::new(self, state)), ..outcome }
    }
}

impl Tutor for Rhythm {
    type Why = Rule;

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Rule>, OutOfFuel> {
        let beats = usize::from(self.beats);
        let rules_for = |shown: [Bar; SHOWN_BARS]| {
            Rule::all(self.beats).filter(move |rule| rule.fits(&shown, self.beats))
        };
        let lesson = |first: usize, answer: &[u8]| {
            let rule =
                rules_for(self.voices[self.locate(first).voice]).min_by_key(|it| it.level())?;
            let effort = (rule.level() + 1) as f64 * beats as f64 * BEAT_EFFORT;
            Some(Lesson::of((first..first + beats).map(|slot| (slot, answer[slot])), effort, rule))
        };
        let voices = self.voices.iter().map(|&shown| {
            eliminate::verdict(
                rules_for(shown),
                |_| true,
                |&rule| self.carry_on(rule, shown[0]),
                fuel,
            )
        });
        let verdict = Verdict::of_parts(voices).map(|voices| voices.concat());
        Ok(Study::new(verdict, |answer| {
            (0..answer.len()).step_by(beats).map(|first| lesson(first, answer)).collect()
        }))
    }

    fn explain(&self, lesson: &Lesson<Rule>, _: Sheet<Self>) -> Advice<Explanation> {
        let Beat { voice, bar, .. } = self.locate(lesson.slots[0].0);
        let hits = (1..).zip(&lesson.slots).filter_map(|(beat, it)| (it.1 == 1).then_some(beat));
        let nudge = Phrase::new("rhythm.nudge", "Follow the {voice} from one bar to the next.");
        let conclusion =
            Phrase::new("rhythm.step", "So in bar {bar} it strikes on {hits:beat|beats} {hits}.");
        let words = Explanation::concluding(
            nudge.with("voice", Phrase::word(VOICES[voice])),
            lesson.why.describe(self.beats),
            conclusion.with("bar", bar + 1).with_list("hits", hits),
        );
        words.about(&[bar_id(voice, bar - 1), bar_id(voice, bar - 2)])
    }
}

impl Rhythm {
    /// The missing beats of a voice that begins with `first`: 1 for a hit.
    fn carry_on(&self, rule: Rule, first: Bar) -> Vec<u8> {
        let bars = rule.play(first, self.beats).take(self.bars()).skip(SHOWN_BARS);
        bars.flat_map(|bar| (0..self.beats).map(move |beat| bar >> beat & 1)).collect()
    }
}
