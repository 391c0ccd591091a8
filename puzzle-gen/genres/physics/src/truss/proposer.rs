//! Scatters joints out from the cliff, and allows just the beams of the leanest frame that stands.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Fork, Params, Proposer, Template, follow_forks};
use puzzlewright_solver::{Fuel, Square};
use tinyvec::ArrayVec;

use super::{
    ANCHORS, CABLES, JOINTS, Joint, LOADS, MAX_JOINTS, Member, Pieces, ROWS, STRENGTH, TRAP, Truss,
};

const MEMBERS_PER_JOINT: usize = 3;
const LAYOUTS: usize = 200;
const RIGGINGS: usize = 40;
/// A member that carries less than this seems to do nothing, and to be neither pushed nor pulled.
const LEAST_FORCE: f64 = 0.5;

impl Proposer for Truss {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let layout = (0..LAYOUTS).find_map(|_| Self::lay_out(joints(params, rng)))?;
        // A layout is dear, so each is rigged until it is hard enough.
        let least = params.tier().map_or(0.0, |tier| Self::FACTS.ladder.score_floors[tier.index()]);
        (0..RIGGINGS).filter_map(|_| layout.rigged(params, rng)).find(|truss| {
            let forks = follow_forks(|beyond| truss.ways_on(beyond), fuel).unique();
            let is_trap = |fork: &Fork<Pieces>| {
                fork.false_leads.iter().any(|it| truss.cost(it.choice) < truss.cost(fork.choice))
            };
            forks.is_some_and(|forks| {
                forks.iter().map(Fork::effort).sum::<f64>() >= least
                    && (!params.is_on(&TRAP) || forks.iter().any(is_trap))
            })
        })
    }
}

fn joints(params: &Params, rng: &mut Rng) -> ArrayVec<[Joint; MAX_JOINTS]> {
    let free = params.count(&JOINTS);
    let mut places: Vec<Square> = rng
        .shuffled(0..ROWS)
        .into_iter()
        .take(ANCHORS)
        .map(|row| Square { row, column: 0 })
        .collect();
    places.sort_unstable();
    for column in (2..).take(free) {
        let last = places[places.len() - 1].row;
        places
            .push(Square { row: (last + rng.range(1..=i32::from(ROWS) - 1) as u8) % ROWS, column });
    }
    let mut joints: ArrayVec<[Joint; MAX_JOINTS]> =
        places.into_iter().map(|at| Joint { at, load: 0 }).collect();
    joints
        .iter_mut()
        .rev()
        .take(params.count(&LOADS).min(free))
        .for_each(|joint| joint.load = rng.range(1..=6) as u8);
    joints
}

impl Truss {
    /// Joins each joint to the nearest three before it, if that is easy on the eye.
    fn lay_out(joints: ArrayVec<[Joint; MAX_JOINTS]>) -> Option<Self> {
        let mut truss = Self { joints, members: ArrayVec::new(), budget: u16::MAX, strength: None };
        for outer in truss.free_joints() {
            let mut reaches: Vec<[u8; 2]> =
                (0..outer as u8).map(|inner| [inner, outer as u8]).collect();
            reaches.sort_by(|&one, &other| truss.length(one).total_cmp(&truss.length(other)));
            let full = truss.members.len() + MEMBERS_PER_JOINT;
            for ends in reaches {
                if truss.members.len() < full && truss.is_clear(ends) {
                    truss.members.push(Member { ends, ..Member::default() });
                }
            }
            (truss.members.len() == full).then_some(())?;
        }
        Some(truss)
    }

    /// Whether a member would keep well away from other joints, and cross at most one other member.
    fn is_clear(&self, ends @ [inner, outer]: [u8; 2]) -> bool {
        // How far a joint lies to one side of a member.
        let offset = |ends: [u8; 2], joint: u8| {
            let ([a, b], [c, d]) = (self.span(ends), self.span([ends[0], joint]));
            (a * d - b * c) / self.length(ends)
        };
        let parts = |one, other: [u8; 2]| offset(one, other[0]) * offset(one, other[1]) < 0.0;
        let crossed = self.members.iter().filter(|it| parts(ends, it.ends) && parts(it.ends, ends));
        let mut between = (inner + 1..outer).filter(|&joint| usize::from(joint) >= ANCHORS);
        between.all(|joint| offset(ends, joint).abs() > 0.55) && crossed.count() <= 1
    }

    /// The same layout with ropes and beams at random, and limits that its leanest frame just meets.
    fn rigged(&self, params: &Params, rng: &mut Rng) -> Option<Self> {
        let mut truss = self.clone();
        for member in &mut truss.members {
            member.is_cable = rng.chance(params.get(&CABLES));
            member.cost = (!member.is_cable).into();
        }
        let mut frames = truss.standing_frames();
        frames.sort_by_key(|&frame| truss.cost(frame));
        let forces = |frame| self.stress(frame).forces.into_iter().flatten().map(f64::abs);
        let peak = |frame| libm::ceil(forces(frame).fold(0.0, f64::max));
        let mut answer = *frames.first()?;
        if params.is_on(&STRENGTH) {
            // The leanest frame must snap.
            answer = frames.into_iter().find(|&frame| peak(frame) + 1.0 < peak(answer))?;
            truss.strength = Some(peak(answer) as u8);
        }
        truss.budget = truss.cost(answer);
        forces(answer).all(|force| force >= LEAST_FORCE).then_some(truss)
    }

    fn standing_frames(&self) -> Vec<Pieces> {
        let (mut pending, mut frames) = (vec![Vec::new()], Vec::new());
        while let Some(pairs) = pending.pop() {
            match self.ways_on(&pairs) {
                Some(ways) => {
                    pending.extend(ways.into_iter().map(|it| [&pairs[..], &[it]].concat()))
                }
                None => frames.push(pairs.iter().sum()),
            }
        }
        frames
    }
}
