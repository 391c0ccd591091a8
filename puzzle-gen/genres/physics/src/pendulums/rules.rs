//! The actions, and the way from the frame's questions to each kind of puzzle.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Lesson, Move, Sheet, Show, State, Study, Tutor};
use puzzlewright_kit::naming::written;
use puzzlewright_kit::notation::{Notation, SmallLetter};
use puzzlewright_kit::scene::{Name, Scene};
use puzzlewright_kit::template::{Explanation, FrozenState, Outcome, require};
use puzzlewright_solver::{Advice, Fuel, OutOfFuel, Square, ones};
use serde::Deserialize;

use super::belfry::Swing;
use super::cover::{Deduction, MAX_LEVEL};
use super::{Belfry, Chart, LEAVING_ROOM, LOOKING_AHEAD, ONLY_SWING, Pendulums, bob_id};

/// Seeing which bells a bob can reach is work of its own.
const BOB_EFFORT: f64 = 3.0;

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Hangs a bob so that it swings out to the bell on a square.
    Hang(SmallLetter, Square),
    /// Takes it back up to its pin.
    Lift(SmallLetter),
    /// Sets a length on a chart: 4, 9, 16, 25, 36 or 49.
    Length(SmallLetter, u8),
    /// Sets the beat on which a chart's bob is let go.
    Release(SmallLetter, u8),
    /// Lets a chart's bobs swing.
    Swing,
}

/// What a lesson rests on.
#[derive(Clone)]
pub enum Why {
    Belfry(Deduction),
    Chart(usize, [u8; 2]),
}

impl Belfry {
    fn hung(&self, sheet: Sheet<Pendulums>) -> Vec<Swing> {
        self.swings().into_iter().filter(|it| sheet.value(it.bob) == Some(it.bell)).collect()
    }

    pub(super) fn hang(&self, bob: usize, bell: u8) -> Action {
        Action::Hang(bob.into(), self.square(bell))
    }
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
            Self::Belfry(belfry) => {
                belfry.swings().iter().filter(|it| it.bob == slot).map(|it| it.bell).collect()
            }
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

    fn wins_at_once(&self) -> bool {
        matches!(self, Self::Belfry(_))
    }

    fn action(&self, step: Move) -> Option<Action> {
        match (self, step) {
            (Self::Chart(_), _) => Chart::action(step),
            (Self::Belfry(belfry), Move::Enter(bob, bell)) => Some(belfry.hang(bob, bell)),
            (Self::Belfry(_), Move::Clear(bob)) => Some(Action::Lift(bob.into())),
            _ => None,
        }
    }

    fn fault(&self, values: &[u8]) -> Option<Phrase> {
        match self {
            Self::Belfry(belfry) => belfry.fault(values),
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
            Self::Belfry(it) => written((0..).zip(values).map(|(bob, &bell)| it.hang(bob, bell))),
            Self::Chart(chart) => chart.spell(values.as_chunks().0),
        }
    }

    fn react(&self, action: &Action, state: &mut State, outcome: Outcome) -> Outcome {
        let sheet = Sheet::new(self, state);
        let motions: Vec<_> = match (self, action) {
            (Self::Belfry(belfry), &Action::Hang(SmallLetter(bob), _)) => {
                let hung = belfry.hung(sheet);
                let mut own = hung.iter().filter(|it| it.bob == usize::from(bob));
                if let Some(crash) =
                    own.find_map(|it| Some(belfry.clash(*it, it.collision(&hung)?)))
                {
                    let clack = Phrase::new("pendulums.clack", "A dull clack.");
                    return Outcome { remark: Some(crash), ..outcome }.sound("fall", clack);
                }
                let moves = |it: &Swing| sheet.is_won() || it.bob == usize::from(bob);
                hung.into_iter().filter(moves).map(|it| belfry.motion(it)).collect()
            }
            (Self::Chart(chart), Action::Swing) => {
                chart.motions(sheet.values().unwrap_or_default().as_chunks().0)
            }
            _ => return outcome,
        };
        let chime = Phrase::new("pendulums.chime", "Bells chime.");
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
        let values = |chosen| ones(chosen).map(|it| swings[it].bell).collect();
        let lesson = |it: Deduction| {
            let (swing, level) = (swings[it.option], it.technique());
            Lesson {
                level,
                ..Lesson::new(swing.bob, swing.bell, BOB_EFFORT + it.effort(), Why::Belfry(it))
            }
        };
        let verdict = cover.answers(fuel)?;
        let answer = verdict.unique();
        Ok(Study::new(verdict.map(values), |_| {
            Some(cover.deductions(answer?, MAX_LEVEL)?.into_iter().map(lesson).collect())
        }))
    }

    fn explain_mistake(
        &self,
        bob: usize,
        answer: &[u8],
        sheet: Sheet<Self>,
    ) -> Option<Advice<Explanation>> {
        let Self::Belfry(belfry) = self else { return None };
        belfry.take_back(bob, answer, &belfry.hung(sheet))
    }

    fn explain(&self, lesson: &Lesson<Why>, sheet: Sheet<Self>) -> Advice<Explanation> {
        match (self, &lesson.why) {
            (Self::Belfry(belfry), Why::Belfry(deduction)) => {
                belfry.advise(deduction, &belfry.hung(sheet))
            }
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
        match self {
            Self::Belfry(it) => it.scene(&it.hung(sheet)),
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
