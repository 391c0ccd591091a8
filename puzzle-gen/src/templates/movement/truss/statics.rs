//! The method of joints: at each, the members' forces and the load add up to nothing.

use puzzlewright_solver::ones;

use super::{ANCHORS, Frame, MAX_FREE_JOINTS, MAX_MEMBERS, Member, Truss};

const MAX_UNKNOWNS: usize = 2 * MAX_FREE_JOINTS;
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
    /// How many members a frame has: two for each joint, which is just enough to hold it.
    pub(super) fn pieces(&self) -> usize {
        2 * (self.joints.len() - ANCHORS)
    }

    pub(super) fn cost(&self, frame: Frame) -> u16 {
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

    /// The members that meet at `joint`.
    pub(super) fn meeting(&self, joint: usize) -> Frame {
        (0..self.members.len())
            .filter(|&it| self.members[it].ends.contains(&(joint as u8)))
            .map(|it| 1 << it)
            .sum()
    }

    /// The forces in a frame, if it stands.
    pub(super) fn bear(&self, frame: Frame) -> Result<Forces, Failure> {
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

    /// Solves the two equations of each joint by Gauss-Jordan elimination.
    fn forces(&self, frame: Frame) -> Option<Forces> {
        let size = Some(self.pieces()).filter(|&size| size == frame.count_ones() as usize)?;
        let mut rows = [[0.0; MAX_UNKNOWNS + 1]; MAX_UNKNOWNS];
        for (column, Member { ends, .. }) in ones(frame).map(|it| self.members[it]).enumerate() {
            for (joint, sign) in ends.into_iter().zip([1.0, -1.0]) {
                if let Some(free) = usize::from(joint).checked_sub(ANCHORS) {
                    [rows[2 * free][column], rows[2 * free + 1][column]] =
                        self.span(ends).map(|part| sign * part);
                }
            }
        }
        for (free, joint) in self.joints[ANCHORS..].iter().enumerate() {
            rows[2 * free + 1][MAX_UNKNOWNS] = -f64::from(joint.load);
        }
        for column in 0..size {
            let best = (column..size).find(|&row| rows[row][column].abs() > ROUNDING)?;
            rows.swap(column, best);
            let pivot = rows[column];
            for (_, row) in rows[..size]
                .iter_mut()
                .enumerate()
                .filter(|(at, row)| *at != column && row[column] != 0.0)
            {
                let factor = row[column] / pivot[column];
                row.iter_mut().zip(pivot).for_each(|(entry, part)| *entry -= factor * part);
            }
        }
        // The unknowns were forces for each unit of length.
        let mut forces = Forces::default();
        for (row, member) in ones(frame).enumerate() {
            forces[member] =
                rows[row][MAX_UNKNOWNS] / rows[row][row] * self.length(self.members[member].ends);
        }
        Some(forces)
    }

    /// Every affordable frame of the right size that has two members or more at each joint.
    pub(super) fn frames(&self) -> impl Iterator<Item = Frame> {
        let meetings: Vec<Frame> =
            (ANCHORS..self.joints.len()).map(|joint| self.meeting(joint)).collect();
        // Gosper's step gives the next number that has as many bits set.
        let next = |&set: &u32| {
            let carried = set + (1 << set.trailing_zeros());
            Some(carried | (set ^ carried) >> (set.trailing_zeros() + 2))
        };
        let sets = std::iter::successors(Some((1 << self.pieces()) - 1), next);
        let frames = sets.take_while(|set| set >> self.members.len() == 0).map(|set| set as Frame);
        frames.filter(move |&frame| {
            meetings.iter().all(|meeting| (frame & meeting).count_ones() > 1)
                && self.cost(frame) <= self.budget
        })
    }
}
