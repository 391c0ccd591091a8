//! The truss that earlier releases made: a bracket of beams and ropes, which holds weights out from a
//! cliff. It can still be played, and is no longer proposed.

mod reasoning;
mod statics;
mod view;

use puzzlewright_kit::lists::are_distinct;
use puzzlewright_kit::naming::{letter, position};
use puzzlewright_kit::notation::{Line, Notation, Words};
use puzzlewright_kit::scene::{Effect, Name};
use puzzlewright_kit::template::{Outcome, require};
use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_solver::Square;
pub use reasoning::Holding;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use statics::Failure;
use tinyvec::ArrayVec;

use super::Action;

const MAX_JOINTS: usize = 8;
const MAX_MEMBERS: usize = 16;
/// The first joints are bolted to the cliff.
const ANCHORS: usize = 3;
const COLUMNS: u8 = 7;
const ROWS: u8 = 5;

/// Some of the members, a bit each.
type Pieces = u16;

/// The joints, the beams that could join them, and the load. Its slots are the members.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Bracket {
    /// From the cliff outward. The first three are anchored to it.
    pub joints: ArrayVec<[Joint; MAX_JOINTS]>,
    /// The places where something can be built.
    pub members: ArrayVec<[Member; MAX_MEMBERS]>,
    /// The most that the members may cost.
    pub budget: u16,
    /// The most that a member can push or pull, if there is a limit.
    pub strength: Option<u8>,
}

/// A place where members meet.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Joint {
    /// Where it is.
    pub at: Square,
    /// The weight that hangs from it.
    pub load: u8,
}

/// A beam or cable that could join two joints.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Member {
    /// Its joints, the one nearer to the cliff first.
    pub ends: [u8; 2],
    /// Whether it can only pull.
    pub is_cable: bool,
    /// Its price.
    pub cost: u8,
}

/// The joints of a member, the one nearer to the cliff first. It is written as their letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span(pub [u8; 2]);

impl Notation for Span {
    fn read(words: &mut Words<'_>) -> Option<Self> {
        let (one, other) = words.word()?.split_at_checked(1)?;
        let [one, other] = [position(one, MAX_JOINTS)? as u8, position(other, MAX_JOINTS)? as u8];
        Some(Self([one.min(other), one.max(other)]))
    }

    fn write(&self, line: &mut Line<'_, '_>) -> std::fmt::Result {
        line.word(String::from_iter(self.0.map(letter)).to_lowercase())
    }
}

impl Member {
    /// The letters of its joints.
    fn name(self) -> String {
        String::from_iter(self.ends.map(letter))
    }
}

/// The members that are built, given a value for each.
pub fn pieces(values: &[u8]) -> Pieces {
    values.iter().rev().fold(0, |set, &value| set << 1 | Pieces::from(value))
}

impl Bracket {
    pub(super) fn check(&self) -> Result<(), &'static str> {
        let joins = |&Member { ends: [inner, outer], .. }: &Member| {
            inner < outer && self.free_joints().contains(&outer.into())
        };
        let fits = self.joints.len() > ANCHORS
            && self.joints.iter().all(|joint| joint.at.is_within(COLUMNS, ROWS))
            && self.members.iter().all(joins)
            && are_distinct(self.members.iter().map(|member| member.ends));
        require(fits, "its members do not fit its joints")
    }

    pub(super) fn name(&self, member: usize) -> Name {
        self.members[member].name().into()
    }

    pub(super) fn fault(&self, frame: Pieces) -> Option<Phrase> {
        let why = self.describe(self.failure(frame)?);
        Some(Phrase::new("truss.falls", "It falls: {why}.").with("why", why))
    }

    pub(super) fn react(&self, action: &Action, frame: Pieces, mut outcome: Outcome) -> Outcome {
        if let (Action::Test, Some(Failure::Slack(member) | Failure::Breaks(member))) =
            (action, self.failure(frame))
        {
            outcome.effects.push(Effect::Snap { element: self.members[member].name() });
        }
        let (name, caption) = match action {
            Action::Test if outcome.wrong => {
                ("crash", Phrase::new("truss.sound.crash", "A crash."))
            }
            Action::Test => {
                ("creak", Phrase::new("truss.sound.creak", "The frame creaks, and holds."))
            }
            _ => ("hammer", Phrase::new("truss.sound.hammer", "A hammer rings.")),
        };
        outcome.sound(name, caption)
    }

    /// Why a frame cannot be built.
    pub(super) fn why_not(&self, frame: Pieces) -> Option<Phrase> {
        let is_overbraced = |&joint: &usize| (frame & self.holding(joint)).count_ones() > 2;
        if let Some(joint) = self.free_joints().find(is_overbraced) {
            let words =
                Phrase::new("truss.full", "Joint {name} has its two pieces; remove one first.");
            return Some(words.with("name", letter(joint)));
        }
        (self.cost(frame) > self.budget)
            .then_some(Phrase::new("truss.no-money", "That takes more than you have."))
    }

    fn describe(&self, failure: Failure) -> Phrase {
        match failure {
            Failure::Folds => Phrase::new("truss.folds", "a joint is free to swing"),
            Failure::Slack(member) => Phrase::new("truss.slack", "rope {name} would have to push")
                .with("name", self.members[member].name()),
            Failure::Breaks(member) => {
                Phrase::new("truss.snaps", "{name} snaps").with("name", self.members[member].name())
            }
        }
    }
}
