//! Balance: hang weights so that every arm of a mobile is level.

#[cfg(test)]
mod cross_check;
mod proposer;
mod reasoning;
mod spread;
mod view;

use puzzlewright_kit::frames::worksheet::prelude::*;

const MAX_HOOKS: usize = 14;
const MAX_REACH: i8 = 4;
/// The most that the string between two arms holds.
const MAX_LOAD: u8 = 30;

/// The mobile, and the weights to hang on it.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Balance {
    /// By hook: its weight, if it is hung from the start.
    hooks: ArrayVec<[Option<u8>; MAX_HOOKS]>,
    /// Each arm comes after those that hang from it, so the last is the top.
    arms: ArrayVec<[Arm; MAX_HOOKS]>,
    /// By weight: how many there are to hang.
    tray: [u8; 10],
}

/// What hangs from an arm, from left to right.
type Arm = ArrayVec<[Hanger; 3]>;

#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize)]
struct Hanger {
    /// Marks to the right of the pivot.
    offset: i8,
    /// A hook's number, or the number of hooks plus an arm's.
    item: u8,
}

const HOOKS: Knob = Knob {
    key: "hooks",
    about: "Empty hooks",
    values: Values::Range(1, 12),
    by_tier: [1, 1, 3, 3, 5, 6, 7, 9, 10, 12],
};
const HUNG: Knob = Knob {
    key: "hung",
    about: "Weights that hang from the start",
    values: Values::Range(0, 2),
    by_tier: [1, 2, 1, 2, 0, 0, 0, 0, 0, 0],
};
const SPARES: Knob = Knob {
    key: "spares",
    about: "Weights in the tray that are not needed",
    values: Values::Range(0, 4),
    by_tier: [2, 3, 1, 3, 1, 1, 1, 1, 1, 1],
};

impl Template for Balance {
    type Rules = Form<Self>;

    const FACTS: &Facts = &Facts {
        id: "balance",
        about: "Hangs weights so that every arm of a mobile balances",
        genre: Genre::Mechanical,
        guarantee: Guarantee::UniqueAnswer,
        step: "one weight hung",
        actions: &["hang A 3", "clear A", "submit"],
        knobs: &[HOOKS, HUNG, SPARES],
        ladder: Ladder {
            score_floors: [0.0, 1.9, 4.0, 7.5, 12.0, 19.0, 27.0, 38.0, 50.0, 68.0],
            steps: Ladder::USUAL_STEPS,
            techniques: None,
            seconds: [10, 20, 40, 65, 100, 150, 210, 300, 400, 540],
        },
        failure: FailureMode::Reset,
        senses: &[Sense::Sight],
        attempt_fuel: 200_000,
        revision: 2,
        phrases: phrases!(),
    };
}

impl Worksheet for Balance {
    const VERB: Option<&str> = Some("hang");
    const VALUES: &[&str] = DIGITS;

    fn validate(&self) -> Result<(), &'static str> {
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

    fn options(&self, hook: usize) -> Domain {
        if self.hooks[hook].is_some() { 0 } else { kinds_in(&self.tray) }
    }

    fn resting(&self, hook: usize) -> Option<u8> {
        self.hooks[hook]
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
