//! Rhythm: hear how each drum's bar changes, and play the bars that come next.

#[cfg(test)]
mod cross_check;
mod family;
mod model;
mod proposer;
mod view;

use puzzlewright_kit::frames::fill_in::{Form, ListedV1};
use puzzlewright_kit::notation::{Named, Notation};
use puzzlewright_kit::template::{
    EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template, Values,
};
use puzzlewright_kit::{Genre, HeapSize, Phrase, phrases};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const VOICES: [&str; 4] = ["drum", "clap", "bell", "gong"];
const SHOWN_BARS: usize = 3;
const MAX_MISSING_BARS: u8 = 3;

/// The beats that are struck, as a set.
type Bar = u8;

/// The bars that each voice has played so far. Its slots are the missing beats, by voice and then
/// by bar: 1 is a hit and 0 a rest.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Rhythm {
    /// The beats in each bar.
    pub beats: u8,
    /// How many bars of each voice the player adds.
    pub missing: u8,
    /// For the drum, clap, bell and gong: three bars, each with a bit for every beat that is struck.
    pub voices: Vec<[Bar; SHOWN_BARS]>,
}

/// Where a slot is.
#[derive(Clone, Copy)]
struct Beat {
    voice: usize,
    /// Counted from the first shown bar.
    bar: usize,
    beat: usize,
}

const VOICE_COUNT: Knob = Knob {
    key: "voices",
    about: "Instruments, each with a rule of its own",
    values: Values::Range(1, VOICES.len() as i32),
    by_tier: [1, 1, 2, 3, 2, 3, 4, 4, 4, 4],
};
const BEATS: Knob = Knob {
    key: "beats",
    about: "Beats in a bar",
    values: Values::Range(4, 8),
    by_tier: [5, 6, 6, 6, 6, 6, 6, 8, 8, 8],
};
const MISSING: Knob = Knob {
    key: "missing",
    about: "Bars to add to each voice",
    values: Values::Range(1, MAX_MISSING_BARS as i32),
    by_tier: [1, 1, 1, 1, 2, 2, 2, 2, 3, 3],
};
const RULES: Knob = Knob {
    key: "rules",
    about: "The hardest kind of rule; voices also use the two kinds before it",
    values: Values::Words(&["repeat", "shift", "reversal", "cross-rhythm", "combined"]),
    by_tier: [0, 1, 1, 2, 2, 3, 3, 3, 3, 4],
};

/// One move.
#[derive(Clone, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Sets a beat, such as `drum4.1` for the first of the fourth bar.
    Play(Named, Stroke),
    /// Plays every bar.
    Listen,
    /// Asks whether the answer is right.
    Submit,
}

/// What a voice does on a beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
#[allow(missing_docs, reason = "each is named for what it is")]
pub enum Stroke {
    Rest,
    Hit,
}

impl Template for Rhythm {
    type Rules = Form<Self>;

    const FACTS: &Facts = &Facts {
        id: "rhythm",
        about: "Completes a beat pattern, both heard and drawn",
        genre: Genre::Pattern,
        guarantee: Guarantee::UniqueAnswer,
        step: "one bar of one voice",
        actions: &["play drum4.1 hit", "play drum4.2 rest", "listen", "submit"],
        knobs: &[VOICE_COUNT, BEATS, MISSING, RULES],
        ladder: Ladder {
            score_floors: [0.0, 1.5, 3.0, 6.0, 8.0, 13.0, 19.0, 28.0, 38.0, 54.0],
            steps: Ladder::USUAL_STEPS,
            techniques: None,
            seconds: [12, 18, 35, 55, 70, 110, 150, 210, 280, 380],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight, Sense::Hearing],
        attempt_fuel: 20_000,
        revision: 1,
        phrases: phrases!(),
    };

    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<ListedV1>()];
    fn vocabulary() -> Vec<Phrase> {
        VOICES.map(Phrase::word).into()
    }
}

impl Rhythm {
    fn bars(&self) -> usize {
        SHOWN_BARS + usize::from(self.missing)
    }

    fn locate(&self, slot: usize) -> Beat {
        let (beats, missing) = (usize::from(self.beats), usize::from(self.missing));
        Beat {
            voice: slot / beats / missing,
            bar: SHOWN_BARS + slot / beats % missing,
            beat: slot % beats,
        }
    }
}
