//! Balance: hang weights so that every arm of a mobile is level.

#[cfg(test)]
mod cross_check;
mod proposer;
mod reasoning;
mod spread;
mod view;
mod ways;

use puzzlewright_kit::frames::fill_in::tray::{kinds_in, overdrawn};
use puzzlewright_kit::frames::fill_in::{FillIn, Form, Move, PackedV1, assignments};
use puzzlewright_kit::notation::{Letter, Notation};
use puzzlewright_kit::template::{
    EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Sense, Template, Values, require,
};
use puzzlewright_kit::{Genre, HeapSize, Phrase, phrases};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

const MAX_HOOKS: usize = 14;
const MAX_REACH: i8 = 4;
/// The most that the string between two arms holds.
const MAX_LOAD: u8 = 30;

/// The mobile, and the weights to hang on it. Its slots are the hooks, and their values are weights.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Balance {
    /// By hook: its weight, if it is hung from the start.
    pub hooks: ArrayVec<[Option<u8>; MAX_HOOKS]>,
    /// Each arm comes after those that hang from it, so the last is the top.
    pub arms: ArrayVec<[Arm; MAX_HOOKS]>,
    /// By weight: how many there are to hang.
    pub tray: [u8; 10],
}

/// What hangs from an arm, from left to right.
type Arm = ArrayVec<[Hanger; 3]>;

/// One thing that hangs from an arm.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Hanger {
    /// Marks to the right of the pivot.
    pub offset: i8,
    /// A hook's number, or the number of hooks plus an arm's.
    pub item: u8,
}

const HOOKS: Knob = Knob {
    key: "hooks",
    about: "Empty hooks",
    values: Values::Range(1, 12),
    by_tier: [1, 1, 3, 4, 6, 7, 8, 8, 9, 10],
};
const HUNG: Knob = Knob {
    key: "hung",
    about: "Weights that hang from the start",
    values: Values::Range(0, 2),
    by_tier: [1, 2, 1, 1, 0, 0, 0, 0, 0, 0],
};
const SPARES: Knob = Knob {
    key: "spares",
    about: "Weights in the tray that are not needed",
    values: Values::Range(0, 4),
    by_tier: [2, 3, 1, 2, 1, 1, 1, 1, 1, 1],
};

const AT_ONCE: Knob = Knob {
    key: "arms_at_once",
    about: "The most arms that must be weighed up together",
    values: Values::Range(1, reasoning::MOST_AT_ONCE as i32),
    by_tier: [1, 1, 1, 2, 2, 2, 2, 3, 3, 3],
};

const ONE_ARM: &str = "one arm at a time";
const SEVERAL_ARMS: &str = "several arms together";

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Hangs a weight on a hook.
    Hang(Letter, u8),
    /// Takes the weight off a hook.
    Clear(Letter),
    /// Asks whether the answer is right.
    Submit,
}

impl Template for Balance {
    type Rules = Form<Self>;

    const FACTS: &Facts = &Facts {
        id: "balance",
        about: "Hangs weights so that every arm of a mobile balances",
        genre: Genre::Mechanical,
        guarantee: Guarantee::UniqueAnswer,
        step: "the weights of one arm hung",
        actions: &["hang A 3", "clear A", "submit"],
        knobs: &[HOOKS, HUNG, SPARES, AT_ONCE],
        ladder: Ladder {
            score_floors: [0.0, 1.6, 3.0, 5.5, 8.5, 10.4, 11.6, 14.0, 16.2, 19.0],
            steps: Ladder::bands([1, 1, 2, 2, 2, 3, 3, 4, 4, 4], [1, 1, 3, 3, 5, 6, 7, 8, 9, 10]),
            techniques: Ladder::introduce([(1, ONE_ARM), (4, SEVERAL_ARMS)]),
            seconds: [10, 20, 40, 65, 100, 150, 210, 300, 400, 540],
        },
        failure: FailureMode::Reset,
        senses: &[Sense::Sight],
        attempt_fuel: 200_000,
        revision: 2,
        phrases: phrases!(),
    };

    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<PackedV1>()];
}

impl FillIn for Balance {
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        let is_sound = |(index, arm): (usize, &Arm)| {
            let fits = |it: &Hanger| {
                (-MAX_REACH..=MAX_REACH).contains(&it.offset)
                    && usize::from(it.item) < self.slots() + index
            };
            arm.len() > 1
                && arm.iter().all(fits)
                && arm.is_sorted_by(|left, right| left.offset < right.offset)
        };
        let mut items: Vec<usize> = self.arms.iter().flatten().map(|it| it.item.into()).collect();
        items.sort_unstable();
        let is_tree =
            !self.arms.is_empty() && items.into_iter().eq(0..self.slots() + self.arms.len() - 1);
        require(
            is_tree && self.arms.iter().enumerate().all(is_sound),
            "its arms do not form a mobile",
        )?;
        let are_weights = self.hooks.iter().flatten().all(|weight| (1..=9).contains(weight));
        let is_stocked =
            self.tray[0] == 0 && self.tray != [0; 10] && self.tray.iter().all(|&count| count <= 16);
        require(are_weights && is_stocked, "its weights are out of range")
    }

    fn slots(&self) -> usize {
        self.hooks.len()
    }

    fn given(&self, hook: usize) -> Option<u8> {
        self.hooks[hook]
    }

    fn options(&self, _: usize) -> impl Iterator<Item = u8> {
        kinds_in(&self.tray)
    }

    fn action(&self, step: Move) -> Option<Action> {
        Some(match step {
            Move::Enter(hook, weight) => Action::Hang(hook.into(), weight),
            Move::Clear(hook) => Action::Clear(hook.into()),
            Move::Submit => Action::Submit,
            _ => return None,
        })
    }

    fn spell(&self, values: &[u8]) -> String {
        assignments(self, 0..values.len(), values)
    }

    fn fault(&self, weights: &[u8]) -> Option<Phrase> {
        let mut loads = weights.to_vec();
        for (index, arm) in self.arms.iter().enumerate() {
            let fault = match (turning(arm, &loads), load(arm, &loads)) {
                (1.., _) => Phrase::new("balance.dips-right", "Arm {arm} dips to the right."),
                (..0, _) => Phrase::new("balance.dips-left", "Arm {arm} dips to the left."),
                (0, load) if load <= MAX_LOAD || index + 1 == self.arms.len() => {
                    loads.push(load);
                    continue;
                }
                _ => Phrase::new("balance.snaps", "The string of arm {arm} snaps."),
            };
            return Some(fault.with("arm", index + 1));
        }
        overdrawn(&self.tray, self.open_slots().map(|hook| weights[hook]))
    }
}

/// How hard an arm turns clockwise, given the load of each item.
fn turning(arm: &Arm, loads: &[u8]) -> i32 {
    arm.iter().map(|it| i32::from(it.offset) * i32::from(loads[usize::from(it.item)])).sum()
}

fn load(arm: &Arm, loads: &[u8]) -> u8 {
    arm.iter().map(|it| loads[usize::from(it.item)]).sum()
}
