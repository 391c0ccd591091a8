//! The method of joints: at each, the members' forces and the load add up to nothing.

use std::ops::RangeInclusive;

use puzzlewright_solver::ones;

use super::{ANCHORS, MAX_JOINTS, MAX_MEMBERS, Pieces, Truss};

/// Joints lie on a small grid, so anything less than this is rounding.
const ROUNDING: f64 = 1e-9;

/// The pull in each member. A push is below zero.
pub type Forces = [f64; MAX_MEMBERS];

/// Why a frame falls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    /// Some joint is free to swing.
    Folds,
    /// This cable would have to push.
    Slack(usize),
    /// This member would carry this much.
    Breaks(usize, f64),
}

impl Truss {
    pub(super) fn cost(&self, frame: Pieces) -> u16 {
        ones(frame).map(|member| u16::from(self.members[member].cost)).sum()
    }

    /// How far a member's outer end is to the right of its inner end, and how far below.
    pub(super) fn span(&self, ends: [u8; 2]) -> [f64; 2] {
        let [inner, outer] = ends.map(|joint| self.joints[usize::from(joint)].at);
        [
            f64::from(outer.column) - f64::from(inner.column),
            f64::from(outer.row) - f64::from(inner.row),
        ]
    }

    pub(super) fn length(&self, ends: [u8; 2]) -> f64 {
        let [across, down] = self.span(ends);
        libm::sqrt(across * across + down * down)
    }

    /// The members that reach `joint` from the cliff's side.
    pub(super) fn holding(&self, joint: usize) -> Pieces {
        let ends_there = |&member: &usize| usize::from(self.members[member].ends[1]) == joint;
        (0..self.members.len()).filter(ends_there).map(|member| 1 << member).sum()
    }

    /// The joints that are not anchors, from the cliff outward.
    pub(super) fn free_joints(&self) -> std::ops::Range<usize> {
        ANCHORS..self.joints.len()
    }

    /// The forces in a frame, if it stands.
    pub(super) fn bear(&self, frame: Pieces) -> Result<Forces, Failure> {
        let forces = self.forces(frame).ok_or(Failure::Folds)?;
        let limit = self.strength.map_or(f64::INFINITY, f64::from) + ROUNDING;
        let slack = ones(frame)
            .find(|&it| self.members[it].is_cable && forces[it] < -ROUNDING)
            .map(Failure::Slack);
        let broken = ones(frame)
            .find(|&it| forces[it].abs() > limit)
            .map(|it| Failure::Breaks(it, forces[it].abs()));
        slack.or(broken).map_or(Ok(forces), Err)
    }

    /// Balances each joint from the tip inward, and hands its members' forces on as loads.
    fn forces(&self, frame: Pieces) -> Option<Forces> {
        let (mut forces, mut loads) = (Forces::default(), [[0.0; 2]; MAX_JOINTS]);
        for joint in self.free_joints().rev() {
            let mut held = ones(frame & self.holding(joint));
            let pair = [held.next()?, held.next()?];
            let [[a, b], [c, d]] = pair.map(|member| self.span(self.members[member].ends));
            let [x, y] = [loads[joint][0], loads[joint][1] + f64::from(self.joints[joint].load)];
            // Two members in line cannot resist a push across it.
            let spread = Some(a * d - b * c).filter(|&spread| spread != 0.0)?;
            for (member, share) in pair.into_iter().zip([x * d - y * c, a * y - b * x]) {
                let (ends, per_length) = (self.members[member].ends, share / spread);
                forces[member] = per_length * self.length(ends);
                let inner = loads[usize::from(ends[0])].iter_mut().zip(self.span(ends));
                inner.for_each(|(load, part)| *load += per_length * part);
            }
        }
        Some(forces)
    }

    /// Every affordable frame in which each joint has as many members behind it as `sizes` allows.
    pub(super) fn frames(&self, sizes: RangeInclusive<u32>) -> Vec<Pieces> {
        self.free_joints().fold(vec![0], |frames, joint| {
            let all = self.holding(joint);
            let subsets = std::iter::successors(Some(all), |set| Some(set.checked_sub(1)? & all));
            let choices = subsets.filter(|set| sizes.contains(&set.count_ones()));
            let larger = choices.flat_map(|choice| frames.iter().map(move |frame| frame | choice));
            larger.filter(|&frame| self.cost(frame) <= self.budget).collect()
        })
    }
}
