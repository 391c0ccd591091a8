//! The actions, and the way from the engine's questions to each kind of puzzle.

use puzzlewright_kit::naming::written;
use puzzlewright_kit::notation::{Letter, Notation};
use puzzlewright_kit::scene::Scene;
use puzzlewright_kit::template::{
    Adviser, Explanation, FrozenState, Grade, Model, Outcome, Rules, Stuck, View,
};
use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_solver::{Advice, Fuel, Verdict};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::hints::naming;
use super::range::Aim;
use super::relay::Targets;
use super::{LAST_ARC, LOOKING_AHEAD, SPOILING, Trajectory};
use crate::cover::{Deduction, MAX_LEVEL, Set, members};

/// How everything is aimed, and the shots so far.
#[derive(Clone, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct State {
    /// How many shots have been made. A relay has one to make.
    pub made: u8,
    /// On a range: the positions of the angle dial and the power dial, from 0.
    pub aim: Aim,
    /// On a range: the last miss at this shot, whose path stays on show.
    pub last_miss: Option<Aim>,
    /// In a relay, by place: the place that it throws to, or 0 if it is not aimed.
    pub targets: Targets,
}

/// A puzzle in play.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Board {
    /// The puzzle.
    #[serde(flatten)]
    pub puzzle: Trajectory,
    /// How it is aimed.
    #[serde(flatten)]
    pub state: State,
}

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Chooses the throw from one place to another.
    Aim(Letter, Letter),
    /// Takes back a place's throw.
    Rest(Letter),
    /// Sets a range's angle, from 15 to 75 degrees in steps of 5.
    Angle(u8),
    /// Sets a range's power, from 1 to 14.
    Power(u8),
    /// Fires the cannon.
    Fire,
}

impl From<[u8; 2]> for Action {
    fn from([from, to]: [u8; 2]) -> Self {
        Self::Aim(Letter(from), Letter(to))
    }
}

/// What the proof finds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answer {
    /// A relay's throws, and the way to them if reasoning finds one.
    throws: Set,
    deductions: Vec<Deduction>,
    /// A range's aim for each shot.
    aims: Vec<Aim>,
}

impl Rules for Trajectory {
    type State = State;
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        match self {
            Self::Relay(relay) => relay.check(),
            Self::Range(range) => range.check(),
        }
    }

    fn admits(&self, state: &State) -> bool {
        let relay = match self {
            Self::Relay(relay) => relay,
            Self::Range(range) => return range.admits(state),
        };
        let is_throw = |(from, &to)| to == 0 || relay.throws.contains(&[from, to]);
        (0..).zip(&state.targets).all(is_throw)
            && (state.made == 0
                || state.made == 1 && relay.fault(relay.chosen(&state.targets)).is_none())
    }

    fn start(&self) -> State {
        if let Self::Range(range) = self { range.start() } else { State::default() }
    }

    fn parse(&self, words: &[&str]) -> Option<Action> {
        Action::parse(&words.iter().map(|word| word.trim_end_matches('°')).collect::<Vec<_>>())
    }

    fn recognises(&self, &action: &Action) -> bool {
        match (self, action) {
            (Self::Range(_), _) => super::Range::recognises(action),
            (Self::Relay(it), Action::Aim(Letter(from), Letter(to))) => from.max(to) <= it.flag(),
            (Self::Relay(it), Action::Rest(Letter(from))) => from < it.flag(),
            _ => action == Action::Fire,
        }
    }

    fn apply(&self, state: &mut State, action: Action) -> Result<Outcome, Phrase> {
        let mut outcome = Outcome::default();
        match (self, action) {
            (Self::Range(range), _) => outcome = range.apply(state, action)?,
            (Self::Relay(it), Action::Aim(Letter(from), Letter(to)))
                if !it.throws.contains(&[from, to]) =>
            {
                return Err(naming(
                    Phrase::new("trajectory.no-arc", "No arc goes from {from} to {to}."),
                    [from, to],
                ));
            }
            (_, Action::Aim(Letter(from), Letter(to))) => state.targets[usize::from(from)] = to,
            (_, Action::Rest(Letter(from))) => state.targets[usize::from(from)] = 0,
            (Self::Relay(relay), _) => {
                let chosen = relay.chosen(&state.targets);
                (state.made, outcome) = (relay.fault(chosen).is_none().into(), relay.fire(chosen));
            }
        }
        Ok(match action {
            Action::Fire => {
                outcome.sound("boom", Phrase::new("trajectory.sound", "The cannon booms."))
            }
            _ => outcome,
        })
    }

    fn is_solved(&self, state: &State) -> bool {
        usize::from(state.made) == if let Self::Range(range) = self { range.shots.len() } else { 1 }
    }
}

impl Model for Trajectory {
    type Answer = Answer;

    fn prove(&self, fuel: &mut Fuel) -> Verdict<Answer> {
        let cover = match self {
            Self::Relay(relay) => relay.cover(relay.passers()),
            Self::Range(range) => {
                return range.prove(fuel).map(|aims| Answer { aims, ..Answer::default() });
            }
        };
        cover.answers(fuel).unwrap_or(Verdict::Unknown).map(|throws| Answer {
            throws,
            deductions: cover.deductions(throws, MAX_LEVEL).unwrap_or_default(),
            aims: Vec::new(),
        })
    }

    fn grade(&self, Answer { deductions, aims, .. }: &Answer, _: &mut Fuel) -> Option<Grade> {
        let Self::Relay(relay) = self else {
            return Some(Grade {
                technique: LAST_ARC,
                ..Grade::new(aims.len() as u32, aims.len() as f64)
            });
        };
        let hardest = deductions.iter().map(Deduction::technique).max();
        // A random press leaves each cup on one of its throws, or at rest.
        let settings = |from| match relay.throws.iter().filter(|it| it[0] == from).count() {
            1 => 1.0,
            throws => 1.0 + throws as f64,
        };
        let steps = u32::from(relay.flag()) - relay.fixed().count_ones();
        let grade = Grade {
            technique: [LAST_ARC, SPOILING, LOOKING_AHEAD][hardest.unwrap_or(0)],
            needs_guessing: hardest.is_none(),
            ..Grade::new(steps, deductions.iter().map(Deduction::effort).sum())
        };
        Some(grade.one_in((0..relay.flag()).map(settings).product()))
    }

    fn write(&self, answer: &Answer) -> String {
        match self {
            Self::Relay(relay) => {
                written(members(answer.throws).map(|it| Action::from(relay.throws[it])))
            }
            Self::Range(range) => written(answer.aims.iter().flat_map(|&it| range.setting(it))),
        }
    }
}

impl Adviser for Trajectory {
    type Guide = Answer;

    fn guide(&self, fuel: &mut Fuel) -> Answer {
        self.prove(fuel).any().unwrap_or_default()
    }

    fn advise(
        &self,
        state: &State,
        answer: &mut Answer,
        _: &mut Fuel,
    ) -> Result<Advice<Explanation>, Stuck> {
        let advice = match self {
            Self::Relay(relay) => {
                relay.advise(relay.chosen(&state.targets), answer.throws, &answer.deductions)
            }
            Self::Range(range) => {
                answer.aims.get(usize::from(state.made)).map(|&it| range.advise(it))
            }
        };
        advice.ok_or(Stuck::Unsure)
    }
}

impl View for Trajectory {
    type Board = Board;

    fn board(&self, state: &State) -> Board {
        Board { puzzle: self.clone(), state: state.clone() }
    }

    fn scene(&self, state: &State) -> Scene {
        match self {
            Self::Relay(relay) => relay.scene(relay.chosen(&state.targets)),
            Self::Range(range) => range.scene(state),
        }
    }
}

/// Version 1 of the stored state.
#[derive(Deserialize)]
pub struct StateV1 {
    made: u8,
    aim: Aim,
    last_miss: Option<Aim>,
}

impl FrozenState<Trajectory> for StateV1 {
    fn upgrade(self, _: &Trajectory) -> Option<State> {
        let Self { made, aim, last_miss } = self;
        Some(State { made, aim, last_miss, ..State::default() })
    }
}
