//! The actions, and the way from the frame's questions to each kind of truss.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Lesson, Move, Sheet, Show, State, Study, Tutor};
use puzzlewright_kit::naming::written;
use puzzlewright_kit::notation::Notation;
use puzzlewright_kit::scene::{Name, Scene};
use puzzlewright_kit::template::{Explanation, FrozenState, Outcome, require};
use puzzlewright_solver::{Advice, Fuel, OutOfFuel, Square, ones};
use serde::Deserialize;

use super::bracket::{Holding, pieces};
use super::lattice::{MAX_SIZE, ropes};
use super::reasoning::{Deduction, MAX_LOOKAHEAD, Reasoner};
use super::{LAST_BAY, LOOKING_AHEAD, Lattice, ONE_LOOP, Span, Truss};

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Rigs a rope across a bay of a lattice.
    Rig(Square),
    /// Takes that rope out.
    Cut(Square),
    /// Builds a member of a bracket.
    Build(Span),
    /// Takes that member down.
    Remove(Span),
    /// Puts the load on a bracket.
    Test,
    /// Crosses out a lattice's rope, as a reminder that it stays loose.
    Cross(Square),
}

/// What a lesson rests on.
#[derive(Clone)]
pub enum Why {
    Lattice(Deduction),
    Bracket(Holding),
}

impl FillIn for Truss {
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        match self {
            Self::Lattice(Lattice { size, bays }) => require(
                (2..=MAX_SIZE).contains(size) && bays.len() == usize::from(size * size),
                "its bays do not fill its frame",
            ),
            Self::Bracket(bracket) => bracket.check(),
        }
    }

    fn slots(&self) -> usize {
        match self {
            Self::Lattice(lattice) => lattice.bays.len(),
            Self::Bracket(bracket) => bracket.members.len(),
        }
    }

    fn options(&self, _: usize) -> impl Iterator<Item = u8> {
        u8::from(matches!(self, Self::Bracket(_)))..=1
    }

    fn given(&self, slot: usize) -> Option<u8> {
        matches!(self, Self::Lattice(lattice) if lattice.bays[slot].is_none()).then_some(0)
    }

    fn when_empty(&self, _: usize) -> Option<u8> {
        Some(0)
    }

    fn grid_width(&self) -> Option<u8> {
        if let Self::Lattice(lattice) = self { Some(lattice.size) } else { None }
    }

    fn action(&self, step: Move) -> Option<Action> {
        Some(match (self, step) {
            (Self::Lattice(it), Move::Enter(bay, 0)) => Action::Cross(it.square(bay)),
            (Self::Lattice(it), Move::Enter(bay, _)) => Action::Rig(it.square(bay)),
            (Self::Lattice(it), Move::Clear(bay)) => Action::Cut(it.square(bay)),
            (Self::Bracket(it), Move::Enter(at, _)) => Action::Build(Span(it.members[at].ends)),
            (Self::Bracket(it), Move::Clear(at)) => Action::Remove(Span(it.members[at].ends)),
            (Self::Bracket(_), Move::Submit) => Action::Test,
            _ => return None,
        })
    }

    fn fault(&self, values: &[u8]) -> Option<Phrase> {
        match self {
            Self::Lattice(lattice) => (!lattice.is_rigged(ropes(values)))
                .then_some(Phrase::new("truss.unrigged", "The ropes do not make one loop.")),
            Self::Bracket(bracket) => bracket.fault(pieces(values)),
        }
    }

    fn refusal(&self, sheet: Sheet<Self>) -> Option<Phrase> {
        let Self::Bracket(bracket) = self else { return None };
        bracket.why_not(pieces(&sheet.values()?))
    }

    fn name(&self, slot: usize) -> Name {
        match self {
            Self::Lattice(lattice) => lattice.square(slot).to_string().into(),
            Self::Bracket(bracket) => bracket.name(slot),
        }
    }

    fn spell(&self, values: &[u8]) -> String {
        written(ones(ropes(values)).map(|slot| self.name(slot)))
    }

    fn react(&self, action: &Action, state: &mut State, outcome: Outcome) -> Outcome {
        let values = Sheet::new(self, state).values().unwrap_or_default();
        match self {
            Self::Lattice(lattice) => {
                let words = Phrase::new(
                    "truss.short-loop",
                    "That loop is too small: the rest of the frame can still twist.",
                );
                let is_looped = matches!(action, Action::Rig(at)
                    if lattice.short_loops(ropes(&values)) >> at.index(lattice.size) & 1 == 1);
                Outcome { remark: is_looped.then_some(words), ..outcome }
                    .sound("creak", Phrase::new("truss.sound.rope", "A rope creaks."))
            }
            Self::Bracket(bracket) => bracket.react(action, pieces(&values), outcome),
        }
    }
}

impl Tutor for Truss {
    type Why = Why;

    const TECHNIQUES: &[&str] = &[LAST_BAY, ONE_LOOP, LOOKING_AHEAD];
    const READY: Phrase = Phrase::new("truss.ready", "Every joint is held, so test the frame.");

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Why>, OutOfFuel> {
        let reasoner = match self {
            Self::Lattice(lattice) => Reasoner::new(lattice),
            Self::Bracket(bracket) => return Ok(bracket.study(fuel)),
        };
        let values =
            |ropes| (0..self.slots()).map(|bay| u8::from(ropes >> bay & 1 == 1_u64)).collect();
        let lesson = |it: Deduction| Lesson {
            level: it.level(),
            ..Lesson::new(it.bay, 1, it.effort(), Why::Lattice(it))
        };
        Ok(Study::new(reasoner.answers(fuel)?.map(values), |_| {
            Some(reasoner.deductions(MAX_LOOKAHEAD)?.into_iter().map(lesson).collect())
        }))
    }

    fn explain_mistake(
        &self,
        bay: usize,
        answer: &[u8],
        sheet: Sheet<Self>,
    ) -> Option<Advice<Explanation>> {
        let Self::Lattice(lattice) = self else { return None };
        let tight = ropes(&sheet.values()?);
        Some(match answer[bay] {
            0 => lattice.take_back(bay, tight, ropes(answer)),
            _ => lattice.uncross(bay),
        })
    }

    fn explain(&self, lesson: &Lesson<Why>, _: Sheet<Self>) -> Advice<Explanation> {
        match (self, &lesson.why) {
            (Self::Lattice(lattice), Why::Lattice(deduction)) => lattice.explain(deduction),
            (Self::Bracket(bracket), Why::Bracket(holding)) => bracket.explain(holding),
            _ => Explanation::ready(Self::READY),
        }
    }
}

impl Show for Truss {
    type Data = Self;

    fn data(&self, _: Sheet<Self>) -> Self {
        self.clone()
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let values = sheet.values().unwrap_or_default();
        match self {
            Self::Lattice(lattice) => lattice.scene(ropes(&values), sheet),
            Self::Bracket(bracket) => bracket.scene(pieces(&values)),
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
