//! Gears: share one tray of gears among chains that link the crank to each drum, its way round.
//!
//! The insight is that the first chain that works for one drum takes the gears, or the room, that
//! another needs. At the top a belt changes speeds, so a drum's speed says which way it is fed.

#[cfg(test)]
mod cross_check;
mod hints;
mod layout;
mod machine;
mod outline;
mod picture;
mod proposer;
mod reasoning;
mod v1;
mod view;

use std::ops::{Range, RangeInclusive};

pub use machine::Speed;
use machine::{Fitted, Frame};
use puzzlewright_kit::frames::fill_in::tray::{kinds_in, overdrawn};
use puzzlewright_kit::frames::fill_in::{FillIn, Form, Move, PackedV1, Sheet, State, assignments};
use puzzlewright_kit::lists::are_distinct;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::notation::{Letter, Notation};
use puzzlewright_kit::scene::{Effect, Point};
use puzzlewright_kit::template::{
    EarlierPuzzle, EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Outcome, Sense,
    Template, Values, require,
};
use puzzlewright_kit::{Argument, Genre, HeapSize, Phrase, phrases};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

const MAX_PARTS: usize = 21;
const MAX_GAPS: usize = 48;
/// Scene units for one of size.
const SCALE: i32 = 12;
/// A gear's size is its radius, in the unit of the distances between pegs.
const SIZES: RangeInclusive<u8> = 1..=7;
/// What a peg holds when it has no gear.
const BARE: u8 = 0;
const STRAIGHT: u8 = 8;
const CROSSED: u8 = 9;

/// The pegs, and the gears to fit to them. Its slots are the parts. A peg's value is its gear's size,
/// or 0 for none; a belt's is 8 for straight and 9 for crossed.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Gears {
    /// In order of their letters.
    pub parts: ArrayVec<[Part; MAX_PARTS]>,
    /// Between the pegs whose gears could touch.
    pub gaps: ArrayVec<[Gap; MAX_GAPS]>,
    /// By size: how many gears there are to fit.
    pub tray: [u8; 8],
}

/// A seat for a gear, or a belt.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Part {
    /// How far across and down it lies, in twelfths of a size.
    pub at: [i16; 2],
    /// What can turn it.
    pub kind: Kind,
    /// Its size or twist, if it is fitted from the start.
    pub fixed: Option<u8>,
    /// If it is a drum: how it must turn.
    pub order: Option<Speed>,
}

/// What can turn a part.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// Only a gear that meshes with its own.
    #[default]
    Peg,
    /// The crank, which goes clockwise.
    Crank,
    /// The part before it, with which it turns: they share a peg, or a belt joins their pegs.
    Shaft,
    /// The part before it, by a belt.
    Belt,
}

/// The distance between two pegs.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Gap {
    /// Its parts, the earlier first.
    pub ends: [u8; 2],
    /// What the sizes of their gears add up to, if they mesh.
    pub length: u8,
}

const TRAINS: Knob = Knob {
    key: "trains",
    about: "Drums to drive, from one crank and one tray",
    values: Values::Range(1, 3),
    by_tier: [1, 1, 1, 2, 2, 2, 3, 2, 3, 3],
};
const SEATS: Knob = Knob {
    key: "seats",
    about: "Gears along the first train, with its crank and drum; each other adds up to four",
    values: Values::Range(2, 6),
    by_tier: [4, 5, 6, 5, 5, 6, 5, 6, 6, 6],
};
const COMPOUND: Knob = Knob {
    key: "compound",
    about: "Trains in which a belt joins two pegs, and so changes the speed",
    values: Values::Range(0, 3),
    by_tier: [0, 0, 0, 0, 0, 0, 0, 1, 1, 1],
};
const SIDE_PEGS: Knob = Knob {
    key: "side_pegs",
    about: "The most pegs that stay bare",
    values: Values::Range(0, 10),
    by_tier: [1, 3, 5, 5, 7, 8, 9, 10, 10, 10],
};
const FITTED: Knob = Knob {
    key: "fitted",
    about: "Gears that are in place from the start, besides the crank and the drums",
    values: Values::Range(0, 4),
    by_tier: [0; 10],
};
const SPARES: Knob = Knob {
    key: "spares",
    about: "Gears in the tray that are not needed",
    values: Values::Range(0, 4),
    by_tier: [1, 1, 1, 0, 0, 0, 0, 0, 0, 0],
};
const SHORT_CUT: Knob = Knob {
    key: "short_cut",
    about: "Always taking the shortest chain turns a lone drum wrongly, or spoils one of several",
    values: Values::SWITCH,
    by_tier: [0, 1, 1, 1, 1, 1, 1, 1, 1, 1],
};

const CHAINS: &str = "following chains";

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Fits a seat or a belt.
    Fit(Letter, Fitting),
    /// Takes that back.
    Clear(Letter),
    /// Asks whether the answer is right. Only a stored puzzle with belts to fit needs it.
    Submit,
}

/// What a seat or a belt can be given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Fitting {
    /// No gear.
    Bare,
    /// A gear of this size.
    #[notation("")]
    Gear(u8),
    /// A belt that keeps the way of turning.
    Straight,
    /// A belt that reverses it.
    Crossed,
}

impl Template for Gears {
    type Rules = Form<Self>;

    const FACTS: &Facts = &Facts {
        id: "gears",
        about: "Routes chains of gears across a plate of pegs, so that each drum turns the right way at the right speed",
        genre: Genre::Mechanical,
        guarantee: Guarantee::UniqueAnswer,
        step: "one gear fitted",
        actions: &["fit A 3", "fit B bare", "fit D straight", "fit D crossed", "clear A"],
        knobs: &[TRAINS, SEATS, COMPOUND, SIDE_PEGS, FITTED, SPARES, SHORT_CUT],
        ladder: Ladder {
            score_floors: [0.0, 2.4, 4.2, 5.3, 8.0, 9.8, 12.2, 15.0, 17.0, 19.4],
            steps: Ladder::bands([2, 3, 4, 5, 5, 5, 5, 5, 5, 5], [2, 3, 4, 6, 6, 7, 9, 9, 10, 10]),
            techniques: Some([CHAINS; 10]),
            seconds: [12, 25, 40, 60, 90, 130, 180, 240, 320, 420],
        },
        failure: FailureMode::Reset,
        senses: &[Sense::Sight, Sense::Reading],
        attempt_fuel: 200_000,
        revision: 3,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<v1::Gears>()];
    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<PackedV1>()];
}

impl FillIn for Gears {
    type Action = Action;

    fn say(value: u8) -> Argument {
        match value {
            BARE => Phrase::new("gears.bare", "bare").into(),
            STRAIGHT => Phrase::new("gears.straight", "straight").into(),
            CROSSED => Phrase::new("gears.crossed", "crossed").into(),
            size => size.into(),
        }
    }

    fn check(&self) -> Result<(), &'static str> {
        let is_seat = |part: u8| self.all().contains(&part.into()) && !self.is_belt(part.into());
        let is_sound = |gap: &Gap| {
            gap.ends.is_sorted_by(|one, other| one < other) && gap.ends.into_iter().all(is_seat)
        };
        require(
            self.gaps.iter().all(is_sound) && are_distinct(self.gaps.iter().map(|it| it.ends)),
            "a gap is out of range",
        )?;
        require(
            self.parts.iter().all(Part::is_sound)
                && self.parts.first().is_some_and(|it| matches!(it.kind, Kind::Peg | Kind::Crank))
                && self.drums().next().is_some(),
            "a part is out of range",
        )?;
        let is_stocked = self.tray[0] == 0 && self.tray != [0; 8];
        require(
            is_stocked && self.tray.iter().all(|&count| count <= 20),
            "its tray is out of range",
        )
    }

    fn slots(&self) -> usize {
        self.parts.len()
    }

    fn given(&self, part: usize) -> Option<u8> {
        self.parts[part].fixed
    }

    fn options(&self, part: usize) -> impl Iterator<Item = u8> {
        let is_belt = self.is_belt(part);
        let gears = [BARE].into_iter().chain(kinds_in(&self.tray)).filter(move |_| !is_belt);
        gears.chain((STRAIGHT..=CROSSED).filter(move |_| is_belt))
    }

    fn when_empty(&self, part: usize) -> Option<u8> {
        (!self.is_belt(part)).then_some(BARE)
    }

    fn is_complete(&self, values: &[u8]) -> bool {
        self.drums().all(|drum| values.get(drum) != Some(&BARE))
    }

    fn action(&self, step: Move) -> Option<Action> {
        Some(match step {
            Move::Enter(part, BARE) => Action::Fit(part.into(), Fitting::Bare),
            Move::Enter(part, STRAIGHT) => Action::Fit(part.into(), Fitting::Straight),
            Move::Enter(part, CROSSED) => Action::Fit(part.into(), Fitting::Crossed),
            Move::Enter(part, size) => Action::Fit(part.into(), Fitting::Gear(size)),
            // A peg is emptied by `bare`, which would leave a mark if it could be cleared too.
            Move::Clear(part) if self.is_belt(part) => Action::Clear(part.into()),
            Move::Submit if self.is_layered() => Action::Submit,
            _ => return None,
        })
    }

    /// For a peg, `clear A` is another way to say `fit A bare`.
    fn interpret(&self, action: &Action, sheet: Sheet<Self>) -> Option<Move> {
        let cleared = self.open_slots().find(|&part| *action == Action::Clear(part.into()));
        cleared.map(Move::Clear).or_else(|| sheet.find_move(action))
    }

    fn wins_at_once(&self) -> bool {
        !self.is_layered()
    }

    fn spell(&self, values: &[u8]) -> String {
        assignments(self, self.all().filter(|&part| values[part] != BARE), values)
    }

    fn fault(&self, values: &[u8]) -> Option<Phrase> {
        let (frame, fitted) = (Frame::of(self), self.fitted(|part| Some(values[part])));
        let machine = frame.machine(&fitted);
        let still = self.drums().find(|&drum| !machine.is_turning(drum)).map(|drum| {
            Phrase::new("gears.still", "Drum {drum} stands still.").with("drum", letter(drum))
        });
        let gears = self.open_slots().map(|part| values[part]).filter(|&size| size != BARE);
        let needless = |part| {
            Phrase::new("gears.needless", "The {size} on {part} is not needed. Take it off.")
                .with("size", fitted[part])
                .with("part", letter(part))
        };
        (frame.trouble(&machine).or(still))
            .or_else(|| overdrawn(&self.tray, gears))
            .or_else(|| frame.needless(&fitted).map(needless))
    }

    /// The crank is given a push after every move, and a long one for the win.
    fn react(&self, _: &Action, state: &mut State, mut outcome: Outcome) -> Outcome {
        let (frame, sheet) = (Frame::of(self), Sheet::new(self, state));
        let machine = frame.machine(&self.fitted(|part| sheet.value(part)));
        let mut remark = frame.trouble(&machine);
        if frame.is_running(&machine.fitted) && !self.is_layered() {
            remark = self.fault(&machine.fitted);
        }
        outcome.remark = outcome.remark.or(remark);
        let push = if state.is_won() { 360 } else { 40 };
        let wheels = self.all().filter(|&part| !self.is_belt(part) && machine.snag.is_none());
        outcome.effects.extend(wheels.filter_map(|part| {
            let Speed { turns, per } = machine.speed(part)?;
            let degrees = turns.saturating_mul(push) / per;
            Some(Effect::Turn { element: picture::wheel_id(part), degrees })
        }));
        outcome
    }
}

impl Gears {
    fn all(&self) -> Range<usize> {
        0..self.parts.len()
    }

    /// The parts that have an order to meet.
    fn drums(&self) -> impl Iterator<Item = usize> + Clone {
        self.all().filter(|&part| self.parts[part].order.is_some())
    }

    /// The parts that turn with the one before them.
    fn followers(&self) -> impl Iterator<Item = usize> {
        self.all().filter(|&part| matches!(self.parts[part].kind, Kind::Shaft | Kind::Belt))
    }

    fn is_belt(&self, part: usize) -> bool {
        self.parts[part].kind == Kind::Belt
    }

    fn is_crank(&self, part: usize) -> bool {
        self.parts[part].kind == Kind::Crank
    }

    /// Whether it is of version 1, whose gears pass over each other unless a gap joins them.
    fn is_layered(&self) -> bool {
        self.all().any(|part| self.is_belt(part))
    }

    fn largest(&self) -> u8 {
        let fixed = self.parts.iter().filter_map(|part| part.fixed);
        fixed.chain(kinds_in(&self.tray)).filter(|it| SIZES.contains(it)).max().unwrap_or(1)
    }

    fn fitted(&self, value: impl Fn(usize) -> Option<u8>) -> Fitted {
        std::array::from_fn(|part| {
            (part < self.slots()).then(|| value(part)).flatten().unwrap_or(BARE)
        })
    }
}

impl Part {
    fn peg(&self) -> Point {
        Point::new(self.at[0].into(), self.at[1].into())
    }

    fn is_sound(&self) -> bool {
        let values = if self.kind == Kind::Belt { STRAIGHT..=CROSSED } else { SIZES };
        let is_term = |term: i32| (1..=u16::MAX.into()).contains(&term.unsigned_abs());
        self.fixed.is_none_or(|value| values.contains(&value))
            && self.order.is_none_or(|it| is_term(it.turns) && is_term(it.per.max(0)))
            && self.at.iter().all(|it| it.unsigned_abs() <= 2_000)
    }
}
