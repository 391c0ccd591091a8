//! Rhythm: each voice repeats a loop of its own length. Find the loops from how many strike together.

mod changes;
mod counting;
#[cfg(test)]
mod cross_check;
mod model;
mod proposer;
mod view;
mod wording;

use puzzlewright_kit::frames::fill_in::{Form, ListedV1};
use puzzlewright_kit::notation::{Named, Notation};
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::{
    EarlierPuzzle, EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template,
    Values,
};
use puzzlewright_kit::{Genre, HeapSize, Phrase, format_name, phrases};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const VOICES: [&str; 4] = ["drum", "clap", "bell", "gong"];

/// The voices, and what is heard of them together. Its slots are the beats of each voice's loop that
/// are not given: 1 is a hit and 0 a rest.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Rhythm {
    /// The beats in a bar.
    pub bar: u8,
    /// The drum, the clap, the bell and the gong, or as many as there are.
    pub voices: Vec<Voice>,
    /// By beat of the piece: how many voices strike on it, if that is told.
    pub counts: Vec<Option<u8>>,
    /// Whether each voice changes by a rule from bar to bar, as in a stored puzzle.
    pub changes: bool,
}

/// One instrument, which plays its loop over and over.
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Voice {
    /// The beats in its loop.
    pub length: u8,
    /// A bit for each beat of the loop that is given.
    pub given: u32,
    /// A bit for each of those that it strikes on.
    pub hits: u32,
    /// What the player is told of its loop.
    pub habit: Option<Habit>,
}

/// Something that is true of a voice's loop.
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Habit {
    /// It has this many hits.
    Hits(u8),
    /// It never strikes on two beats in a row, even from one time round to the next.
    Spaced,
    /// It has this many hits, all in a row, which may go on from one time round to the next.
    Run(u8),
}

const VOICE_COUNT: Knob = Knob {
    key: "voices",
    about: "Instruments, each with a loop of its own length",
    values: Values::Range(2, VOICES.len() as i32),
    by_tier: [2, 2, 2, 3, 3, 3, 3, 3, 3, 4],
};
const BEATS: Knob = Knob {
    key: "beats",
    about: "The most beats in a loop",
    values: Values::Range(5, 8),
    by_tier: [5, 5, 5, 5, 7, 7, 7, 7, 8, 7],
};
const MISSING: Knob = Knob {
    key: "missing",
    about: "The most beats of the loops that are to be found",
    values: Values::Range(1, 26),
    by_tier: [2, 6, 8, 8, 11, 12, 14, 16, 20, 20],
};
const LOOK_AHEAD: Knob = Knob {
    key: "look_ahead",
    about: "One loop has its hits in a row, and some beats can be found only by comparing several counts",
    values: Values::SWITCH,
    by_tier: [0, 0, 0, 0, 1, 1, 1, 1, 1, 1],
};
const PAIRING: Knob = Knob {
    key: "pairing",
    about: "Two beats must be seen to be alike before either is known",
    values: Values::SWITCH,
    by_tier: [0, 0, 0, 0, 0, 0, 0, 1, 1, 1],
};

const COUNTING: &str = "one count at a time";
const COMPARING: &str = "comparing counts";
const ALIKE: &str = "finding two beats that are alike";

/// One move.
#[derive(Clone, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Sets a beat, such as `drum1.3` for the third of the first bar, and its repeats.
    Play(Named, Stroke),
    /// Unsets it.
    Clear(Named),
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
        about: "Finds each instrument's loop from how many strike on each beat, both heard and drawn",
        genre: Genre::Pattern,
        guarantee: Guarantee::UniqueAnswer,
        step: "all that one count shows",
        actions: &["play drum1.1 hit", "play drum1.2 rest", "clear drum1.1", "listen", "submit"],
        knobs: &[VOICE_COUNT, BEATS, MISSING, LOOK_AHEAD, PAIRING],
        ladder: Ladder {
            score_floors: [0.0, 4.5, 5.5, 7.5, 13.0, 17.0, 19.5, 23.0, 30.0, 38.0],
            steps: Ladder::bands(
                [1, 4, 4, 4, 4, 5, 6, 6, 7, 9],
                [2, 6, 8, 8, 11, 12, 14, 16, 20, 24],
            ),
            techniques: Ladder::introduce([(1, COUNTING), (5, COMPARING), (8, ALIKE)]),
            seconds: [12, 25, 35, 55, 90, 120, 160, 220, 300, 420],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight, Sense::Hearing],
        attempt_fuel: 200_000,
        revision: 3,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<changes::V1>()];
    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<ListedV1>()];

    fn vocabulary() -> Vec<Phrase> {
        VOICES.map(Phrase::word).into()
    }
}

impl Voice {
    /// Whether a loop with these `hits` keeps its habit.
    fn allows(self, hits: u32) -> bool {
        let pairs = || (hits & (hits >> 1 | hits << (self.length - 1))).count_ones();
        match self.habit {
            None => true,
            Some(Habit::Hits(count)) => hits.count_ones() == u32::from(count),
            Some(Habit::Spaced) => pairs() == 0,
            Some(Habit::Run(count)) => [hits.count_ones(), pairs() + 1] == [u32::from(count); 2],
        }
    }

    /// Each loop that keeps its habit, strikes on all of `hits`, and elsewhere only on `open` beats.
    fn loops(self, hits: u32, open: u32) -> impl Iterator<Item = u32> {
        let extras = std::iter::successors(Some(open), move |it| Some(it.checked_sub(1)? & open));
        extras.map(move |it| it | hits).filter(move |&it| self.allows(it))
    }

    /// Whether it strikes at a place in its loop, if that is given.
    fn given(self, place: usize) -> Option<bool> {
        (place < 32 && self.given >> place & 1 == 1).then(|| self.hits >> place & 1 == 1)
    }
}

impl Rhythm {
    /// By slot: its voice, and its place in that voice's loop.
    fn open_beats(&self) -> impl Iterator<Item = (usize, usize)> + Clone {
        self.voices.iter().enumerate().flat_map(|(at, &voice)| {
            (0..voice.length.into())
                .filter(move |&it| voice.given(it).is_none())
                .map(move |it| (at, it))
        })
    }

    /// What a voice does on a beat of the piece: what is given, or else the slot that says.
    fn stroke(&self, voice: usize, beat: usize) -> Result<bool, usize> {
        let place = beat % usize::from(self.voices[voice].length);
        self.voices[voice]
            .given(place)
            .ok_or_else(|| self.open_beats().take_while(|&it| it != (voice, place)).count())
    }

    fn beat_id(&self, voice: usize, beat: usize) -> Name {
        let bar = usize::from(self.bar);
        format_name!("{}{}.{}", VOICES[voice], beat / bar + 1, beat % bar + 1)
    }
}
