//! Building, removing, and testing the frame.

use std::collections::BTreeSet;
use std::fmt;

use puzzlewright_kit::naming::letter;
use puzzlewright_kit::template::{Outcome, Rules, reads_back, require};
use puzzlewright_kit::{HeapSize, Phrase};
use serde::{Deserialize, Serialize};

use super::statics::Failure;
use super::{ANCHORS, COLUMNS, Frame, Member, ROWS, Truss};

#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct State {
    pub built: Frame,
    pub has_stood: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Build(Member),
    Remove(Member),
    Test,
}

impl Member {
    /// The letters of its joints.
    pub fn name(self) -> String {
        self.ends.iter().map(|&joint| letter(joint)).collect()
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Build(member) => write!(f, "build {}", member.name().to_lowercase()),
            Self::Remove(member) => write!(f, "remove {}", member.name().to_lowercase()),
            Self::Test => f.write_str("test"),
        }
    }
}

impl Rules for Truss {
    type State = State;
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

    fn admits(&self, &State { built, has_stood }: &State) -> bool {
        u32::from(built) >> self.members.len() == 0
            && self.refusal(built).is_none()
            && (!has_stood || self.bear(built).is_ok())
    }

    fn start(&self) -> State {
        State::default()
    }

    fn parse(&self, words: &[&str]) -> Option<Action> {
        let named = |typed: &str| {
            let spellings = [typed.to_uppercase(), typed.to_uppercase().chars().rev().collect()];
            self.members.iter().copied().find(|member| spellings.contains(&member.name()))
        };
        match *words {
            ["build", typed] => named(typed).map(Action::Build),
            ["remove", typed] => named(typed).map(Action::Remove),
            ["test"] => Some(Action::Test),
            _ => None,
        }
    }

    fn recognises(&self, action: &Self::Action) -> bool {
        reads_back(self, action)
    }

    fn apply(&self, state: &mut State, action: Action) -> Result<Outcome, Phrase> {
        let bit = |member| self.members.iter().position(|&it| it == member).map_or(0, |at| 1 << at);
        let built = match action {
            Action::Build(member) => state.built | bit(member),
            Action::Remove(member) => state.built & !bit(member),
            Action::Test => return Ok(self.test(state)),
        };
        state.built = self.refusal(built).map_or(Ok(built), Err)?;
        Ok(Outcome::default().sound("hammer", Phrase::new("truss.sound.hammer", "A hammer rings.")))
    }

    fn is_solved(&self, state: &State) -> bool {
        state.has_stood
    }
}

impl Truss {
    /// Why a frame cannot be built.
    pub(super) fn refusal(&self, frame: Frame) -> Option<Phrase> {
        let is_overbraced = |&joint: &usize| (frame & self.holding(joint)).count_ones() > 2;
        if let Some(joint) = self.free_joints().find(is_overbraced) {
            let words =
                Phrase::new("truss.full", "Joint {name} has its two pieces; remove one first.");
            return Some(words.with("name", letter(joint)));
        }
        (self.cost(frame) > self.budget)
            .then_some(Phrase::new("truss.no-money", "That is over the budget."))
    }

    fn test(&self, state: &mut State) -> Outcome {
        match self.bear(state.built) {
            Ok(_) => {
                state.has_stood = true;
                Outcome::default().sound(
                    "creak",
                    Phrase::new("truss.sound.creak", "The frame creaks, and holds."),
                )
            }
            Err(failure) => {
                let remark = Phrase::new("truss.falls", "It falls: {why}.")
                    .with("why", self.describe(failure));
                Outcome::wrong(remark).sound("crash", Phrase::new("truss.sound.crash", "A crash."))
            }
        }
    }

    pub(super) fn describe(&self, failure: Failure) -> Phrase {
        match failure {
            Failure::Folds => Phrase::new("truss.folds", "a joint is free to swing"),
            Failure::Slack(member) => Phrase::new("truss.slack", "cable {name} would have to push")
                .with("name", self.members[member].name()),
            Failure::Breaks(member, force) => {
                Phrase::new("truss.breaks", "{name} would carry {force}, which is too much")
                    .with("name", self.members[member].name())
                    .with("force", format!("{force:.1}"))
            }
        }
    }
}
