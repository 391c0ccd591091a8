//! Building, removing, and testing the frame.

use std::collections::BTreeSet;

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Move, Sheet, State};
use puzzlewright_kit::naming::{letter, position, written};
use puzzlewright_kit::notation::{Line, Notation, Words};
use puzzlewright_kit::scene::{Effect, Name};
use puzzlewright_kit::template::{FrozenState, Outcome, require};
use puzzlewright_solver::ones;
use serde::Deserialize;

use super::statics::Failure;
use super::{ANCHORS, COLUMNS, MAX_JOINTS, Member, Pieces, ROWS, Truss};

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Builds a member.
    Build(Span),
    /// Takes it down.
    Remove(Span),
    /// Puts the load on.
    Test,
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
    pub(super) fn name(self) -> String {
        String::from_iter(self.ends.map(letter))
    }
}

/// A member that is left unbuilt is part of the answer, so a frame can be tested at any time.
impl FillIn for Truss {
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        let joins = |&Member { ends: [inner, outer], .. }: &Member| {
            inner < outer && self.free_joints().contains(&outer.into())
        };
        let fits = self.joints.len() > ANCHORS
            && self.joints.iter().all(|joint| joint.at.is_within(COLUMNS, ROWS))
            && self.members.iter().all(joins)
            && self.members.iter().map(|member| member.ends).collect::<BTreeSet<_>>().len()
                == self.members.len();
        require(fits, "its members do not fit its joints")
    }

    fn slots(&self) -> usize {
        self.members.len()
    }

    fn options(&self, _: usize) -> impl Iterator<Item = u8> {
        1..=1
    }

    fn when_empty(&self, _: usize) -> Option<u8> {
        Some(0)
    }

    fn action(&self, step: Move) -> Option<Action> {
        Some(match step {
            Move::Enter(member, _) => Action::Build(Span(self.members[member].ends)),
            Move::Clear(member) => Action::Remove(Span(self.members[member].ends)),
            Move::Submit => Action::Test,
            _ => return None,
        })
    }

    fn fault(&self, values: &[u8]) -> Option<Phrase> {
        let why = self.describe(self.failure(pieces(values))?);
        Some(Phrase::new("truss.falls", "It falls: {why}.").with("why", why))
    }

    fn refusal(&self, sheet: Sheet<Self>) -> Option<Phrase> {
        self.why_not(pieces(&sheet.values()?))
    }

    fn name(&self, member: usize) -> Name {
        self.members[member].name().into()
    }

    fn spell(&self, values: &[u8]) -> String {
        written(ones(pieces(values)).map(|member| self.name(member)))
    }

    fn react(&self, action: &Action, state: &mut State, mut outcome: Outcome) -> Outcome {
        let frame = pieces(&Sheet::new(self, state).values().unwrap_or_default());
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
}

/// The members that are built, given a value for each.
pub fn pieces(values: &[u8]) -> Pieces {
    values.iter().rev().fold(0, |set, &value| set << 1 | Pieces::from(value))
}

impl Truss {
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

    pub(super) fn describe(&self, failure: Failure) -> Phrase {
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

/// Version 1 of the stored state.
#[derive(Deserialize)]
pub struct StateV1 {
    built: u16,
    is_won: bool,
}

impl FrozenState<Truss> for StateV1 {
    fn upgrade(self, puzzle: &Truss) -> Option<State> {
        State::of(puzzle, (0..16).map(|at| (self.built >> at & 1 == 1).then_some(1)), self.is_won)
    }
}
