//! Scatters joints out from the cliff, and makes one frame on them the only one to stand within budget.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Fork, Params, Proposer, Template, follow_forks};
use puzzlewright_solver::{Fuel, Square, ones};
use tinyvec::ArrayVec;

use super::statics::ROUNDING;
use super::{
    ANCHORS, CABLES, JOINTS, Joint, LOADS, MAX_JOINTS, Member, Pieces, ROWS, STRENGTH, TRAP, Truss,
};

const MEMBERS_PER_JOINT: usize = 3;
const LAYOUTS: usize = 200;
const FIRST_RIGGINGS: usize = 60;
const RIGGINGS: usize = 300;
/// A member that carries less than this seems to do nothing, and to be neither pushed nor pulled.
const LEAST_FORCE: f64 = 0.5;
/// With no ropes at all, every frame would cost the same.
const FEWEST_CABLES: i32 = 20;
const THRIFTY_ODDS: f64 = 0.2;

/// A frame whose joints cannot swing.
struct Frame {
    members: Pieces,
    pushed: Pieces,
    /// The least and the most that any member carries.
    least: f64,
    most: f64,
}

impl Proposer for Truss {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let layout = (0..LAYOUTS).find_map(|_| Self::lay_out(joints(params, rng)))?;
        let (frames, members) = (layout.frames(), layout.members.len());
        let needs_trap = params.is_on(&TRAP) && layout.free_joints().len() > 2;
        let cables = params.get(&CABLES).max(FEWEST_CABLES);
        // Few layouts have a trap. One that does is kept, and rigged afresh a member at a time.
        let mut promising: Option<Pieces> = None;
        for tried in 0..RIGGINGS {
            let beams = match promising {
                Some(beams) => beams ^ 1 << rng.below(members),
                None if tried == FIRST_RIGGINGS => break,
                None => (0..members).filter(|_| !rng.chance(cables)).map(|it| 1 << it).sum(),
            };
            let Some(truss) = layout.rigged(&frames, beams, params, rng) else { continue };
            let forks = follow_forks(|beyond| truss.ways_on(beyond), fuel).unique()?;
            if !needs_trap || truss.thrifty_odds(&forks) < THRIFTY_ODDS {
                let tier = Self::FACTS.ladder.tier(forks.iter().map(Fork::effort).sum());
                if params.tier().is_none_or(|wanted| wanted == tier) {
                    return Some(truss);
                }
                promising = Some(beams);
            }
        }
        None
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

    /// The chance of finding the answer by taking any of the cheapest pairs at each joint.
    fn thrifty_odds(&self, forks: &[Fork<Pieces>]) -> f64 {
        let odds = forks.iter().map(|fork| {
            let rivals =
                fork.false_leads.iter().map(|it| self.cost(it.choice).cmp(&self.cost(fork.choice)));
            let ties = rivals.clone().filter(|it| it.is_eq()).count() as f64;
            if rivals.clone().any(|it| it.is_lt()) { 0.0 } else { 1.0 / (1.0 + ties) }
        });
        odds.product()
    }

    /// Every way to hold each joint with two members, whatever they are made of.
    fn frames(&self) -> Vec<Frame> {
        let frames = self.free_joints().fold(vec![0], |frames, joint| {
            frames
                .iter()
                .flat_map(|frame| self.pairs(joint).map(move |pair| frame | pair))
                .collect()
        });
        let stressed = |members: Pieces| {
            let forces = self.stress(members).forces;
            let mut frame = Frame { members, pushed: 0, least: f64::MAX, most: 0.0 };
            for member in ones(members) {
                let force = forces[member]?;
                frame.pushed |= Pieces::from(force < -ROUNDING) << member;
                (frame.least, frame.most) =
                    (frame.least.min(force.abs()), frame.most.max(force.abs()));
            }
            Some(frame)
        };
        frames.into_iter().filter_map(stressed).collect()
    }

    /// The same layout with these beams, and a budget that its leanest frame just meets. That
    /// must be at least a quarter rope, and some other frame must be able to stand on more beams.
    fn rigged(
        &self,
        frames: &[Frame],
        beams: Pieces,
        params: &Params,
        rng: &mut Rng,
    ) -> Option<Self> {
        let strength = match params.is_on(&STRENGTH) {
            true => Some(libm::ceil(rng.pick(frames)?.most) as u8),
            false => None,
        };
        let is_strong = |frame: &&Frame| strength.is_none_or(|limit| frame.most <= limit.into());
        let standing = frames.iter().filter(|it| it.pushed & !beams == 0).filter(is_strong);
        let cost = |frame: &&Frame| (frame.members & beams).count_ones();
        let answer = standing.clone().min_by_key(cost)?;
        let (budget, joints) = (cost(&answer), self.free_joints().len() as u32);
        let is_sound = (1..=joints + joints / 2).contains(&budget)
            && answer.least >= LEAST_FORCE
            && standing.clone().filter(|it| cost(it) == budget).count() == 1
            && standing.count() > 1;
        is_sound.then(|| {
            let mut truss = Self { budget: budget as u16, strength, ..self.clone() };
            for (index, member) in truss.members.iter_mut().enumerate() {
                member.cost = (beams >> index & 1) as u8;
                member.is_cable = member.cost == 0;
            }
            truss
        })
    }
}
