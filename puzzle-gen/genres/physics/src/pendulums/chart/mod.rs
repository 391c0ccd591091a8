//! Bobs that must pass their gates on the beat, which only a stored puzzle can be. Each has two
//! slots: the square root of its length less 2, and the beat on which its timer lets it go.

mod swing;
mod view;

use puzzlewright_kit::frames::fill_in::{Lesson, Move, Study};
use puzzlewright_kit::naming::{letter, written};
use puzzlewright_kit::scene::{Effect, Name};
use puzzlewright_kit::template::{Explanation, Fork, follow_forks};
use puzzlewright_kit::{HeapSize, Phrase, format_name};
use puzzlewright_solver::{Advice, Fuel, sweep};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use swing::{Dials, cord_used, length};
use tinyvec::ArrayVec;

use super::rules::Why;
use super::{Action, bob_id};

/// The bobs, and where they must be.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Chart {
    /// The beats that matter.
    pub bells: ArrayVec<[u8; 3]>,
    /// By pendulum, and then by bell: where its bob must be, if anywhere.
    pub gates: ArrayVec<[[Option<Gate>; 3]; 6]>,
    /// Whether the player sets when each is let go.
    pub has_timers: bool,
    /// What the lengths must add up to, where one cord runs through them all.
    pub cord: Option<u16>,
}

/// Where a bob can be asked to be.
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each is named for what it is")]
pub enum Gate {
    Left,
    Middle,
    Right,
}

/// Somewhere that a bob must be, and when.
#[derive(Clone, Copy, PartialEq)]
struct Ring {
    beat: u8,
    gate: Gate,
}

impl Chart {
    pub(super) fn action(step: Move) -> Option<Action> {
        Some(match step {
            Move::Enter(slot, to) if slot % 2 == 0 => Action::Length((slot / 2).into(), length(to)),
            Move::Enter(slot, beat) => Action::Release((slot / 2).into(), beat),
            Move::Submit => Action::Swing,
            _ => return None,
        })
    }

    pub(super) fn name(slot: usize) -> Name {
        match slot % 2 {
            0 => bob_id(slot / 2).into(),
            _ => format_name!("timer{}", letter(slot / 2)),
        }
    }

    pub(super) fn fault(&self, settings: &[Dials]) -> Option<Phrase> {
        for (bob, &dials) in settings.iter().enumerate() {
            if let Some(Ring { beat, .. }) = self.miss(bob, dials) {
                let words =
                    Phrase::new("pendulums.miss", "Bob {name} misses its ring on beat {beat}.");
                return Some(words.with("name", letter(bob)).with("beat", beat));
            }
        }
        let cord = self.cord.filter(|&cord| cord != cord_used(settings))?;
        let words =
            Phrase::new("pendulums.slack", "The lengths add up to {used}, and the cord is {cord}.");
        Some(words.with("used", cord_used(settings)).with("cord", cord))
    }

    pub(super) fn spell(&self, settings: &[Dials]) -> String {
        written(settings.iter().map(|&[dial, timer]| match self.has_timers {
            true => format!("length {} release {timer}", length(dial)),
            false => format!("length {}", length(dial)),
        }))
    }

    pub(super) fn motions(&self, settings: &[Dials]) -> Vec<Effect> {
        let motion = |(bob, &dials)| view::swinging(bob, dials, self.last_beat());
        settings.iter().enumerate().map(motion).collect()
    }

    pub(super) fn study(&self, fuel: &mut Fuel) -> Study<Why> {
        let verdict = follow_forks(|before| self.ways_on(before), fuel);
        let forks = verdict.clone().unique().unwrap_or_default();
        let lesson = |(bob, fork): (usize, Fork<Dials>)| {
            Lesson::of((2 * bob..).zip(fork.choice), fork.effort(), Why::Chart(bob, fork.choice))
        };
        let verdict = verdict.map(|forks| forks.iter().flat_map(|it| it.choice).collect());
        Study::new(verdict, |_| Some(forks.into_iter().enumerate().map(lesson).collect()))
    }

    pub(super) fn explain(bob: usize, [dial, start]: Dials) -> Advice<Explanation> {
        let words = Explanation {
            nudge: Phrase::new("pendulums.nudge", "Look at bob {name}."),
            guidance: Phrase::new(
                "pendulums.count",
                "Count the beats to each ring of {name}, and find a swing that fits them.",
            ),
            step: Phrase::new(
                "pendulums.only",
                "Only length {length}, from beat {start}, fits {name}.",
            )
            .with("length", length(dial))
            .with("start", start),
        };
        words.with("name", letter(bob)).about(&[bob_id(bob)])
    }

    /// The settings that take the next bob through its rings.
    fn ways_on(&self, before: &[Dials]) -> Option<Vec<Dials>> {
        if before.len() == self.gates.len() {
            return self.cord.filter(|&cord| cord != cord_used(before)).map(|_| Vec::new());
        }
        let fits = |&dials: &Dials| self.miss(before.len(), dials).is_none();
        Some(sweep::settings(self.positions()).filter(fits).collect())
    }
}
