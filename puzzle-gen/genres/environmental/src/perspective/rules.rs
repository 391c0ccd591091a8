//! Twisting the fragments, moving the lamp, and lighting it.
//!
//! Each fragment is a slot, whose value is one of its poses. The lamp is the last slot.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Move, Sheet, State};
use puzzlewright_kit::naming::written;
use puzzlewright_kit::notation::{Notation, SmallLetter};
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::{Outcome, require};

use super::solid::{COLUMN, Cast, Lamp, Solid, Twist, WALL_ROWS};
use super::view::fragment_id;
use super::{MAX_FRAGMENTS, Perspective};

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Gives a fragment a quarter turn.
    #[notation("")]
    Twist(Twist, SmallLetter),
    /// Brings a fragment to hand.
    Pick(SmallLetter),
    /// Moves the lamp to a hook.
    Lamp(Lamp),
    /// Lights the lamp.
    Light,
}

/// The shadows are a hidden clue, which shows until something is moved.
pub const SHADOWS: usize = 0;
/// Those from here on note which fragment is in hand.
const PICKED: usize = 1;

impl Perspective {
    /// The first column of the wall that a fragment can shade.
    pub(super) fn first_column(&self, fragment: usize) -> usize {
        fragment * usize::from(self.stride)
    }

    fn columns(&self) -> usize {
        self.first_column(self.fragments.len().saturating_sub(1)) + 3
    }

    pub(super) fn cast(&self, solid: Solid, lamp: Lamp) -> Cast {
        let floor = if self.has_floor { solid.on_floor().placed(WALL_ROWS) } else { 0 };
        solid.on_wall(lamp).placed(0) | floor
    }

    pub(super) const fn blend(&self, one: Cast, other: Cast) -> Cast {
        if self.cancels { one ^ other } else { one | other }
    }

    /// By column: the squares that are dark under each fragment's cast.
    pub(super) fn shadows(&self, casts: impl Iterator<Item = Cast>) -> Vec<u16> {
        let mut dark = vec![0_u16; self.columns()];
        for (fragment, cast) in casts.enumerate() {
            for (nth, column) in dark[self.first_column(fragment)..][..3].iter_mut().enumerate() {
                *column = self.blend((*column).into(), cast >> (COLUMN * nth) & ((1 << COLUMN) - 1))
                    as u16;
            }
        }
        dark
    }

    /// The part of the sign that a fragment reaches.
    pub(super) fn window(&self, fragment: usize) -> Cast {
        let columns = self.sign[self.first_column(fragment)..][..3].iter();
        columns.rfold(0, |all, &it| all << COLUMN | Cast::from(it))
    }

    /// The part of what `other` casts that falls in a fragment's columns.
    pub(super) fn seen_from(&self, fragment: usize, other: usize, cast: Cast) -> Cast {
        const WINDOW: Cast = (1 << (3 * COLUMN)) - 1;
        let shift = COLUMN * self.first_column(fragment.abs_diff(other)).min(3);
        if other > fragment { cast << shift & WINDOW } else { (cast & WINDOW) >> shift }
    }

    pub(super) fn twists(&self) -> &'static [Twist] {
        if self.can_tumble { &Twist::FORWARD } else { &[Twist::Turn] }
    }

    pub(super) fn handles(&self) -> &'static [Twist] {
        &Twist::PAIRED[..2 * self.twists().len()]
    }

    /// Whether it is won as soon as it is right. Otherwise the lamp must be lit.
    pub(super) const fn lights_itself(&self) -> bool {
        self.is_always_lit && self.stride < 3
    }

    pub(super) fn in_hand(&self, sheet: Sheet<Self>) -> usize {
        (0..self.fragments.len()).find(|it| sheet.has_found(PICKED + it)).unwrap_or(0)
    }

    pub(super) fn hooks(&self) -> &'static [Lamp] {
        if self.can_move_lamp { &Lamp::ALL } else { &[Lamp::Level] }
    }

    /// The ways that a fragment can stand, as it starts first.
    pub(super) fn poses(&self, fragment: usize) -> Vec<Solid> {
        let poses = self.fragments[fragment].poses(self.twists());
        poses.into_iter().map(|(solid, _)| solid).collect()
    }

    /// How the fragments and the lamp stand, given a value for each.
    pub(super) fn stage(&self, values: &[u8]) -> (Vec<Solid>, Lamp) {
        let solid = |fragment: usize| self.poses(fragment)[usize::from(values[fragment])];
        let lamp = Lamp::ALL[usize::from(values[self.fragments.len()])];
        ((0..self.fragments.len()).map(solid).collect(), lamp)
    }

    /// The way that a person would take between two poses: the twists that bring the right side to
    /// the front, and then the rolls, which only spin the shadow on the wall.
    pub(super) fn stages(&self, fragment: usize, from: Option<u8>, to: u8) -> [Vec<Twist>; 2] {
        let [from, to] = [from.unwrap_or(0), to].map(|it| self.poses(fragment)[usize::from(it)]);
        let (facing, rolls) = self.handles().split_at(self.handles().len().min(4));
        let ways = from.poses(facing).into_iter().filter_map(|(faced, first)| {
            let (_, second) = faced.poses(rolls).into_iter().find(|it| it.0 == to)?;
            Some([first, second])
        });
        ways.min_by_key(|[first, second]| (first.len(), second.len())).unwrap_or_default()
    }

    /// The fewest twists from a fragment's first pose to another.
    fn way(&self, fragment: usize, to: u8) -> Vec<Twist> {
        let [from, to] = [0, to].map(|it| self.poses(fragment)[usize::from(it)]);
        let found = from.poses(self.handles()).into_iter().find(|(solid, _)| *solid == to);
        found.map(|(_, way)| way).unwrap_or_default()
    }
}

impl FillIn for Perspective {
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        let in_view = self.rows().map(|it| 1 << it).sum::<u16>();
        let fits = !self.fragments.is_empty()
            && self.fragments.iter().all(|it| it.fits_its_box())
            && (1..=3).contains(&self.stride)
            && self.sign.len() == self.columns()
            && self.sign.iter().all(|it| it & !in_view == 0);
        require(fits, "its fragments and sign do not fit their boxes")
    }

    fn slots(&self) -> usize {
        self.fragments.len() + 1
    }

    fn options(&self, slot: usize) -> impl Iterator<Item = u8> {
        match slot < self.fragments.len() {
            true => 0..self.poses(slot).len() as u8,
            false => self.hooks()[0] as u8..self.hooks()[0] as u8 + self.hooks().len() as u8,
        }
    }

    fn when_empty(&self, slot: usize) -> Option<u8> {
        Some(if slot < self.fragments.len() { 0 } else { Lamp::Level as u8 })
    }

    fn wins_at_once(&self) -> bool {
        self.lights_itself()
    }

    fn action(&self, step: Move) -> Option<Action> {
        Some(match step {
            Move::Enter(slot, hook) if slot == self.fragments.len() => {
                Action::Lamp(Lamp::ALL[usize::from(hook)])
            }
            Move::Submit if !self.lights_itself() => Action::Light,
            _ => return None,
        })
    }

    fn interpret(&self, action: &Action, sheet: Sheet<Self>) -> Option<Move> {
        if let &Action::Pick(SmallLetter(fragment)) = action {
            return (usize::from(fragment) < self.fragments.len()).then_some(Move::Listen);
        }
        let &Action::Twist(twist, SmallLetter(fragment)) = action else {
            return sheet.find_move(action);
        };
        let slot = Some(fragment.into())
            .filter(|&it| it < self.fragments.len() && self.handles().contains(&twist))?;
        let poses = self.poses(slot);
        let twisted = poses[usize::from(sheet.value(slot)?)].twisted(twist);
        Some(Move::Enter(slot, poses.iter().position(|&pose| pose == twisted)? as u8))
    }

    fn actions(&self, step: Move, sheet: Sheet<Self>) -> Vec<Action> {
        match step {
            Move::Enter(slot, pose) if slot < self.fragments.len() => {
                let pick = (slot != self.in_hand(sheet)).then(|| Action::Pick(slot.into()));
                let twists = self.stages(slot, sheet.entry(slot), pose).concat();
                pick.into_iter().chain(twisting(slot, twists)).collect()
            }
            _ => self.action(step).into_iter().collect(),
        }
    }

    fn fault(&self, values: &[u8]) -> Option<Phrase> {
        let (solids, lamp) = self.stage(values);
        (self.shadows(solids.iter().map(|&it| self.cast(it, lamp))) != self.sign)
            .then_some(Phrase::new("perspective.astray", "The shadows do not make the sign."))
    }

    fn name(&self, slot: usize) -> Name {
        if slot < self.fragments.len() { fragment_id(slot).into() } else { "lamp".into() }
    }

    fn spell(&self, values: &[u8]) -> String {
        let twists =
            (0..self.fragments.len()).flat_map(|it| twisting(it, self.way(it, values[it])));
        written(twists.chain([Action::Lamp(self.stage(values).1)]))
    }

    fn react(&self, action: &Action, state: &mut State, mut outcome: Outcome) -> Outcome {
        state.set_found(SHADOWS, *action == Action::Light);
        if state.is_won() {
            outcome.remark = Some(Phrase::new("perspective.formed", "The shadows make the sign."));
        }
        let pick = |state: &mut State, picked: u8| {
            (0..MAX_FRAGMENTS)
                .for_each(|it| state.set_found(PICKED + it, it == usize::from(picked)));
        };
        match *action {
            Action::Pick(SmallLetter(fragment)) => {
                pick(state, fragment);
                outcome.free()
            }
            Action::Twist(twist, SmallLetter(fragment)) => {
                // A stored puzzle, whose shadows never overlap, keeps no note of it.
                if self.stride < 3 {
                    pick(state, fragment);
                }
                outcome.sound(twist.word(), Phrase::new("perspective.grind", "Stone grinds round."))
            }
            Action::Lamp(_) => outcome
                .sound("hook", Phrase::new("perspective.hook", "The lamp clinks onto its hook.")),
            Action::Light => {
                outcome.sound("flare", Phrase::new("perspective.flare", "The lamp flares."))
            }
        }
    }
}

fn twisting(fragment: usize, twists: Vec<Twist>) -> impl Iterator<Item = Action> {
    twists.into_iter().map(move |it| Action::Twist(it, fragment.into()))
}
