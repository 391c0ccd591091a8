//! The actions, and the way from the engine's questions to each kind of puzzle.

use puzzlewright_kit::lists::are_distinct;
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

use super::range::Aim;
use super::search::Search;
use super::siege::{MAX_CANNONS, Order};
use super::{DROPPING, LINING_UP, Trajectory};

/// By the number of cannons: about how many whole volleys the random player fires.
const RANDOM_VOLLEYS: [f64; MAX_CANNONS + 1] = [60.0, 60.0, 15.0, 7.0, 3.0, 1.4, 0.8, 0.4, 0.2];

/// How everything is aimed, and the shots so far.
#[derive(Clone, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct State {
    /// How many shots have been made.
    pub made: u8,
    /// On a range: the positions of the angle dial and the power dial, from 0.
    pub aim: Aim,
    /// On a range: the last miss at this shot, whose path stays on show.
    pub last_miss: Option<Aim>,
    /// In a siege: the cannons that have made those shots, in order, and then zeros.
    pub order: [u8; MAX_CANNONS],
}

impl State {
    fn fired(&self) -> &[u8] {
        self.order.get(..self.made.into()).unwrap_or_default()
    }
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
    /// Fires one of a siege's cannons.
    Shoot(Letter),
    /// Takes back a cannon's shot, and every one since.
    Reload(Letter),
    /// Sets a range's angle, from 15 to 75 degrees in steps of 5.
    Angle(u8),
    /// Sets a range's power, from 1 to 14.
    Power(u8),
    /// Fires a range's cannon.
    Fire,
}

/// What the proof finds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answer {
    /// A siege's shots, and the share of all orders that win.
    order: Order,
    chance: f64,
    /// A range's aim for each shot.
    aims: Vec<Aim>,
}

impl Rules for Trajectory {
    type State = State;
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        match self {
            Self::Siege(siege) => siege.check(),
            Self::Range(range) => range.check(),
        }
    }

    fn admits(&self, state: &State) -> bool {
        let siege = match self {
            Self::Siege(siege) => siege,
            Self::Range(range) => return range.admits(state),
        };
        let fired = state.fired();
        fired.len() == usize::from(state.made)
            && fired.iter().all(|&it| usize::from(it) < siege.cannons.len())
            && are_distinct(fired)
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
            (Self::Siege(siege), Action::Shoot(Letter(it)) | Action::Reload(Letter(it))) => {
                usize::from(it) < siege.cannons.len()
            }
            _ => false,
        }
    }

    fn apply(&self, state: &mut State, action: Action) -> Result<Outcome, Phrase> {
        let outcome = match (self, action) {
            (Self::Range(range), _) => range.apply(state, action)?,
            (Self::Siege(siege), Action::Shoot(Letter(it))) if !state.fired().contains(&it) => {
                let outcome = siege.fire(state.fired(), it);
                state.order[usize::from(state.made)] = it;
                state.made += 1;
                outcome
            }
            (_, Action::Reload(Letter(cannon))) => {
                let kept = state.fired().iter().position(|&it| it == cannon);
                let kept =
                    kept.ok_or(Phrase::new("trajectory.loaded", "That cannon is loaded."))?;
                state.order[kept..].fill(0);
                state.made = kept as u8;
                Outcome::default()
            }
            _ => return Err(Phrase::new("trajectory.spent", "That cannon has fired.")),
        };
        Ok(match action {
            Action::Fire | Action::Shoot(_) => {
                outcome.sound("boom", Phrase::new("trajectory.sound", "The cannon booms."))
            }
            _ => outcome,
        })
    }

    fn is_solved(&self, state: &State) -> bool {
        match self {
            Self::Siege(siege) => siege.ruin(state.fired()).is_won(),
            Self::Range(range) => usize::from(state.made) == range.shots.len(),
        }
    }
}

impl Model for Trajectory {
    type Answer = Answer;

    /// Orders in which each cannon strikes the same squares are one answer.
    fn prove(&self, fuel: &mut Fuel) -> Verdict<Answer> {
        let (courses, start) = match self {
            Self::Siege(siege) => (siege.courses(), siege.ruin(&[])),
            Self::Range(range) => {
                return range.prove(fuel).map(|aims| Answer { aims, ..Answer::default() });
            }
        };
        let mut search = Search::new(&courses);
        let outlook = search.outlook(start);
        let answer = Answer { order: search.plan(start), chance: outlook.chance, aims: Vec::new() };
        match outlook.is_one_plan() {
            _ if fuel.burn(search.work()).is_err() => Verdict::Unknown,
            _ if outlook.chance == 0.0 => Verdict::None,
            true => Verdict::Unique(answer),
            false => Verdict::Several(
                Answer { order: search.rival(start, &answer.order), ..answer.clone() },
                answer,
            ),
        }
    }

    fn grade(&self, Answer { order, chance, aims }: &Answer, _: &mut Fuel) -> Option<Grade> {
        let Self::Siege(siege) = self else {
            let grade = Grade::new(aims.len() as u32, aims.len() as f64);
            return Some(Grade { technique: DROPPING, ..grade });
        };
        let heavy = siege.cannons.iter().filter(|it| it.is_heavy).count();
        let score = (3 * order.len() + 4 * heavy) as f64 - libm::log2(*chance);
        Some(Grade {
            technique: if heavy > 0 { LINING_UP } else { DROPPING },
            luck: chance * RANDOM_VOLLEYS[order.len()],
            ..Grade::new(order.len() as u32, score)
        })
    }

    fn write(&self, answer: &Answer) -> String {
        match self {
            Self::Siege(_) => written(answer.order.iter().map(|&it| Action::Shoot(Letter(it)))),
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
            Self::Siege(siege) => siege.advise(state.fired()),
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
            Self::Siege(siege) => siege.scene(state.fired()),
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
