//! Turning arms, and trying the handle.

use puzzlewright_kit::frames::shortest_plan::Moves;
use puzzlewright_kit::notation::{Letter, Notation};
use puzzlewright_kit::scene::Effect;
use puzzlewright_kit::template::{Outcome, require};
use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_solver::Direction;
use serde::{Deserialize, Serialize};

use super::view::ring_id;
use super::{Link, Marks, RotationLock};

/// How the rings stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, HeapSize, Serialize, Deserialize)]
pub struct State {
    /// By ring, outermost first: how many notches clockwise of the top its slot is.
    pub marks: Marks,
    /// Whether the bolt has dropped through the slots.
    pub is_open: bool,
    /// The arms that the player has ticked off, as a set.
    pub ticked: u8,
}

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Turns an arm one notch to the right, which is clockwise, or to the left.
    Turn(Letter, Direction),
    /// Ticks an arm off, or takes the tick back. It is only a reminder, and a turn clears it.
    Tick(Letter),
    /// Tries the handle. Only a stored puzzle needs it.
    Submit,
}

impl Moves for RotationLock {
    type Position = State;
    type Move = Action;

    fn check(&self) -> Result<(), &'static str> {
        let is_sound = |link: &Link| {
            link.driver != link.follower
                && link.driver.max(link.follower) < self.rings().end
                && (1..=3).contains(&link.notches.unsigned_abs())
        };
        let has_rings = (2..=12).contains(&self.notches) && !self.marks.is_empty();
        let fits = has_rings && self.admits(&self.start()) && self.links.iter().all(is_sound);
        require(fits, "its rings and links do not fit")
    }

    fn admits(&self, State { marks, is_open, .. }: &State) -> bool {
        let most = if *is_open { 1 } else { self.notches };
        marks.len() == self.marks.len() && marks.iter().all(|&mark| mark < most)
    }

    fn start(&self) -> State {
        State { marks: self.marks, is_open: false, ticked: 0 }
    }

    fn moves(&self) -> impl Iterator<Item = Action> {
        self.rings()
            .flat_map(turns_of)
            .chain([Action::Submit])
            .chain(self.rings().map(|arm| Action::Tick(Letter(arm))))
    }

    fn after(&self, state: &State, action: Action) -> Option<State> {
        let mut after = *state;
        match action {
            Action::Turn(Letter(arm), way) => {
                self.turn(&mut after.marks, arm, way.offset().0.into());
                after.ticked &= !(1 << arm);
                after.is_open = !self.needs_submit && is_aligned(after.marks);
            }
            Action::Tick(Letter(arm)) => after.ticked ^= 1 << arm,
            Action::Submit => after.is_open = is_aligned(after.marks).then_some(true)?,
        }
        Some(after)
    }

    fn is_goal(&self, state: &State) -> bool {
        state.is_open
    }

    fn play(&self, state: &mut State, action: Action) -> Result<Outcome, Phrase> {
        let Some(after) = self.after(state, action) else {
            let holds = Phrase::new(
                "rotation-lock.holds",
                "The lock holds: not every slot is under the bolt.",
            );
            return Ok(Outcome::wrong(holds));
        };
        *state = after;
        if matches!(action, Action::Tick(_)) {
            return Ok(Outcome::default().free());
        }
        let (sound, caption) = match after.is_open {
            true => ("unlock", Phrase::new("rotation-lock.opens", "The bolt drops through.")),
            false => ("click", Phrase::new("rotation-lock.clicks", "The rings click round.")),
        };
        let Action::Turn(Letter(ring), way) = action else {
            return Ok(Outcome::default().sound(sound, caption).free());
        };
        let turns = self.moved_by(ring).map(|(moved, ratio)| Effect::Turn {
            element: ring_id(moved),
            degrees: 360 * ratio * i32::from(way.offset().0) / i32::from(self.notches),
        });
        Ok(turns.fold(Outcome::default(), Outcome::with).sound(sound, caption))
    }
}

fn is_aligned(marks: Marks) -> bool {
    marks.iter().all(|&mark| mark == 0)
}

/// An arm's turn clockwise, and its turn back.
pub fn turns_of(ring: u8) -> [Action; 2] {
    [Direction::Right, Direction::Left].map(|way| Action::Turn(Letter(ring), way))
}

impl RotationLock {
    /// Each ring that moves when the arm of `ring` is turned a notch clockwise, and how far.
    pub(super) fn moved_by(&self, ring: u8) -> impl Iterator<Item = (u8, i32)> {
        let dragged = self.links.iter().filter(move |link| link.driver == ring);
        [(ring, 1)].into_iter().chain(dragged.map(|link| (link.follower, link.notches.into())))
    }

    pub(super) fn turn(&self, marks: &mut Marks, ring: u8, notches: i32) {
        for (moved, ratio) in self.moved_by(ring) {
            let mark = &mut marks[usize::from(moved)];
            *mark = (i32::from(*mark) + ratio * notches).rem_euclid(self.notches.into()) as u8;
        }
    }
}
