//! The actions, and the way from the frame's questions to each kind of puzzle.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Lesson, Move, Sheet, Show, State, Study, Tutor};
use puzzlewright_kit::naming::written;
use puzzlewright_kit::notation::{Notation, SmallLetter};
use puzzlewright_kit::scene::{Name, Scene};
use puzzlewright_kit::template::{Explanation, FrozenState, Outcome, require};
use puzzlewright_solver::{Advice, Fuel, OutOfFuel};
use serde::Deserialize;

use super::belfry::Swing;
use super::{Chart, LEAVING_ROOM, LOOKING_AHEAD, ONLY_SWING, Pendulums, bob_id};
use crate::cover::{Deduction, MAX_LEVEL, members};

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Hangs a bob so many squares below its pin, to swing so many to each side.
    Hang(SmallLetter, u8, u8),
    /// Takes it back up to its pin.
    Lift(SmallLetter),
    /// Sets a length on a chart: 4, 9, 16, 25, 36 or 49.
    Length(SmallLetter, u8),
    /// Sets the beat on which a chart's bob is let go.
    Release(SmallLetter, u8),
    /// Lets them all swing.
    Swing,
}

impl From<Swing> for Action {
    fn from(Swing { bob, drop, reach }: Swing) -> Self {
        Self::Hang(bob.into(), drop, reach)
    }
}

/// What a lesson rests on.
#[derive(Clone)]
pub enum Why {
    Belfry(Deduction),
    Chart(usize, [u8; 2]),
}

fn hung(values: &[u8]) -> Vec<Swing> {
    values.iter().enumerate().map(|(bob, &entry)| Swing::of(bob, entry)).collect()
}

impl FillIn for Pendulums {
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        match self {
            Self::Belfry(belfry) => belfry.check(),
            Self::Chart(chart) => require(!chart.gates.is_empty(), "it has no pendulum"),
        }
    }

    fn slots(&self) -> usize {
        match self {
            Self::Belfry(belfry) => belfry.pins.len(),
            Self::Chart(chart) => 2 * chart.gates.len(),
        }
    }

    fn options(&self, slot: usize) -> impl Iterator<Item = u8> {
        let options: Vec<u8> = match self {
            Self::Belfry(belfry) => belfry.swings_of(slot).map(Swing::entry).collect(),
            Self::Chart(chart) => (0..chart.positions()[slot % 2]).collect(),
        };
        options.into_iter()
    }

    fn given(&self, slot: usize) -> Option<u8> {
        if let Self::Belfry(belfry) = self { belfry.given(slot) } else { None }
    }

    fn when_empty(&self, _: usize) -> Option<u8> {
        matches!(self, Self::Chart(_)).then_some(0)
    }

    fn action(&self, step: Move) -> Option<Action> {
        match (self, step) {
            (Self::Chart(_), _) => Chart::action(step),
            (_, Move::Enter(bob, entry)) => Some(Swing::of(bob, entry).into()),
            (_, Move::Clear(bob)) => Some(Action::Lift(bob.into())),
            (_, Move::Submit) => Some(Action::Swing),
            _ => None,
        }
    }

    fn fault(&self, values: &[u8]) -> Option<Phrase> {
        match self {
            Self::Belfry(belfry) => belfry.fault(&hung(values)),
            Self::Chart(chart) => chart.fault(values.as_chunks().0),
        }
    }

    fn name(&self, slot: usize) -> Name {
        match self {
            Self::Belfry(_) => bob_id(slot).into(),
            Self::Chart(_) => Chart::name(slot),
        }
    }

    fn spell(&self, values: &[u8]) -> String {
        match self {
            Self::Belfry(_) => written(hung(values).into_iter().map(Action::from)),
            Self::Chart(chart) => chart.spell(values.as_chunks().0),
        }
    }

    fn react(&self, action: &Action, state: &mut State, outcome: Outcome) -> Outcome {
        let Action::Swing = action else { return outcome };
        let values = Sheet::new(self, state).values().unwrap_or_default();
        let motions = match self {
            Self::Belfry(belfry) => hung(&values).into_iter().map(|it| belfry.motion(it)).collect(),
            Self::Chart(chart) => chart.motions(values.as_chunks().0),
        };
        let chime = Phrase::new("pendulums.chime", "The bobs swing, and the bells chime.");
        motions.into_iter().fold(outcome, Outcome::with).sound("bell", chime)
    }
}

impl Tutor for Pendulums {
    type Why = Why;

    const TECHNIQUES: &[&str] = &[ONLY_SWING, LEAVING_ROOM, LOOKING_AHEAD];
    const READY: Phrase = Phrase::new("pendulums.ready", "Every bob is set, so let them swing.");

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Why>, OutOfFuel> {
        let belfry = match self {
            Self::Belfry(belfry) => belfry,
            Self::Chart(chart) => return Ok(chart.study(fuel)),
        };
        let swings = belfry.swings();
        let cover = belfry.cover(&swings);
        let values = |chosen| members(chosen).map(|it| swings[it].entry()).collect();
        let lesson = |it: Deduction| {
            let (swing, level) = (swings[it.option], it.technique());
            Lesson { level, ..Lesson::new(swing.bob, swing.entry(), it.effort(), Why::Belfry(it)) }
        };
        Ok(Study::new(cover.answers(fuel)?.map(values), |_| {
            Some(cover.deductions(MAX_LEVEL)?.into_iter().map(lesson).collect())
        }))
    }

    fn explain(&self, lesson: &Lesson<Why>, _: Sheet<Self>) -> Advice<Explanation> {
        match (self, &lesson.why) {
            (Self::Belfry(belfry), Why::Belfry(deduction)) => belfry.explain(deduction),
            (_, &Why::Chart(bob, dials)) => Chart::explain(bob, dials),
            _ => Explanation::ready(Self::READY),
        }
    }
}

impl Show for Pendulums {
    type Data = Self;

    fn data(&self, _: Sheet<Self>) -> Self {
        self.clone()
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let swing = |bob| Some(Swing::of(bob, sheet.value(bob)?));
        match self {
            Self::Belfry(it) => it.scene(&Vec::from_iter((0..self.slots()).filter_map(swing))),
            Self::Chart(chart) => chart.scene(sheet.values().unwrap_or_default().as_chunks().0),
        }
    }
}

/// Version 1 of the stored state.
#[derive(Deserialize)]
pub struct StateV1 {
    settings: Vec<[u8; 2]>,
    is_won: bool,
}

impl FrozenState<Pendulums> for StateV1 {
    fn upgrade(self, puzzle: &Pendulums) -> Option<State> {
        State::of(puzzle, self.settings.into_iter().flatten().map(Some), self.is_won)
    }
}
