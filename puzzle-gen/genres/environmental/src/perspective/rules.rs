//! Twisting the fragments, moving the lamp, and lighting it.

use std::fmt;

use puzzlewright_kit::naming::{letter, position};
use puzzlewright_kit::scene::Effect;
use puzzlewright_kit::template::{Outcome, Rules, reads_back, require};
use puzzlewright_kit::{HeapSize, Phrase};
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use super::solid::{Lamp, Shadow, Solid, Twist, WALL_ROWS};
use super::view::fragment_id;
use super::{Fragment, MAX_FRAGMENTS, Perspective};

/// How the fragments and the lamp stand.
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Stage {
    pub solids: ArrayVec<[Solid; MAX_FRAGMENTS]>,
    pub lamp: Lamp,
}

#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct State {
    pub stage: Stage,
    /// The lamp burns until something is moved.
    pub is_lit: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Twist(usize, Twist),
    Hang(Lamp),
    Light,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Twist(fragment, twist) => {
                write!(f, "{} {}", twist.word(), letter(fragment).to_ascii_lowercase())
            }
            Self::Hang(lamp) => write!(f, "lamp {}", lamp.word()),
            Self::Light => f.write_str("light"),
        }
    }
}

impl Fragment {
    pub fn is_cast_by(self, solid: Solid, lamp: Lamp) -> bool {
        solid.on_wall(lamp) == self.on_wall
            && self.on_floor.is_none_or(|shadow| shadow == solid.on_floor())
    }
}

impl Perspective {
    pub(super) fn twists(&self) -> &'static [Twist] {
        if self.can_tumble { &Twist::ALL } else { &[Twist::Turn] }
    }

    pub(super) fn hooks(&self) -> &'static [Lamp] {
        if self.can_move_lamp { &Lamp::ALL } else { &[Lamp::Level] }
    }

    /// The fragments whose shadows are not their part of the sign.
    pub(super) fn astray(&self, stage: Stage) -> impl Iterator<Item = usize> {
        (0..self.fragments.len())
            .filter(move |&it| !self.fragments[it].is_cast_by(stage.solids[it], stage.lamp))
    }
}

impl Rules for Perspective {
    type State = State;
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        let is_within = |shadow: Shadow, rows| shadow.squares().all(|[_, row]| row < rows);
        let is_sound = |it: &Fragment| {
            it.solid.fits_its_box()
                && is_within(it.on_wall, WALL_ROWS)
                && it.on_floor.is_none_or(|shadow| is_within(shadow, 3))
        };
        require(
            !self.fragments.is_empty() && self.fragments.iter().all(is_sound),
            "its fragments and sign do not fit their boxes",
        )
    }

    fn admits(&self, &State { stage, .. }: &State) -> bool {
        let is_pose = |(fragment, solid): (&Fragment, Solid)| {
            fragment.solid.poses(self.twists()).iter().any(|(pose, _)| *pose == solid)
        };
        stage.solids.len() == self.fragments.len()
            && self.fragments.iter().zip(stage.solids).all(is_pose)
            && self.hooks().contains(&stage.lamp)
    }

    fn start(&self) -> State {
        State {
            stage: Stage {
                solids: self.fragments.iter().map(|it| it.solid).collect(),
                lamp: Lamp::Level,
            },
            is_lit: false,
        }
    }

    fn parse(&self, words: &[&str]) -> Option<Action> {
        match *words {
            ["light"] => Some(Action::Light),
            ["lamp", hook] => {
                self.hooks().iter().copied().find(|lamp| lamp.word() == hook).map(Action::Hang)
            }
            [verb, name] => {
                let twist = self.twists().iter().find(|twist| twist.word() == verb)?;
                Some(Action::Twist(position(name, self.fragments.len())?, *twist))
            }
            _ => None,
        }
    }

    fn recognises(&self, action: &Self::Action) -> bool {
        reads_back(self, action)
    }

    fn apply(
        &self,
        State { stage, is_lit }: &mut State,
        action: Action,
    ) -> Result<Outcome, Phrase> {
        *is_lit = matches!(action, Action::Light);
        Ok(match action {
            Action::Twist(fragment, twist) => {
                stage.solids[fragment] = stage.solids[fragment].twisted(twist);
                let mut outcome = Outcome::default()
                    .sound(twist.word(), Phrase::new("perspective.grind", "Stone grinds round."));
                outcome.effects.extend(
                    (twist == Twist::Roll)
                        .then(|| Effect::Turn { element: fragment_id(fragment), degrees: 90 }),
                );
                outcome
            }
            Action::Hang(lamp) => {
                stage.lamp = lamp;
                Outcome::default().sound(
                    "hook",
                    Phrase::new("perspective.hook", "The lamp clinks onto its hook."),
                )
            }
            Action::Light => {
                let astray: Vec<char> = self.astray(*stage).map(letter).collect();
                let outcome = match astray.is_empty() {
                    true => Outcome::remark(Phrase::new(
                        "perspective.formed",
                        "The shadows join up as the sign.",
                    )),
                    false => Outcome::wrong(
                        Phrase::new("perspective.astray", "The shadow is wrong behind {names}.")
                            .with_list("names", astray),
                    ),
                };
                outcome.sound("flare", Phrase::new("perspective.flare", "The lamp flares."))
            }
        })
    }

    fn is_solved(&self, state: &State) -> bool {
        state.is_lit && self.astray(state.stage).next().is_none()
    }
}
