//! A*, exact or hurried.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;
use std::hash::BuildHasher;
use std::iter::successors;

use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Plans, Problem};
use crate::{Fuel, OutOfFuel, Verdict, Witnesses};

/// Hashing and queueing a state costs several times what visiting it does.
const FUEL_PER_STATE: u64 = 4;
/// Bounds memory whatever the fuel.
const MAX_BYTES: usize = 1 << 28;
/// In place of a way's number: there is none.
const NO_WAY: u32 = u32::MAX;

/// Proves the shortest plans from `start`. No plan at all means that `start` is a dead end.
pub fn shortest<P: Problem>(
    problem: &P,
    start: &P::State,
    plans: Plans,
    fuel: &mut Fuel,
) -> Verdict<Vec<P::Move>> {
    let mut search = Search::new(problem, start, 1, plans);
    let mut par = u32::MAX;
    let mut goals = Vec::new();
    let outcome = loop {
        match search.next_goal(par, |state| problem.is_goal(state), fuel) {
            Ok(Some(goal)) if plans == Plans::First => return Verdict::Unique(search.plan(goal)),
            Ok(Some(goal)) => {
                par = search.nodes[goal].depth;
                goals.push(goal);
            }
            ended => break ended.map(drop),
        }
    };
    let mut witnesses = Witnesses::default();
    let first = goals.first().map(|&goal| search.plan(goal));
    let rivals = search.different_plans(&goals).into_iter().flatten();
    let _ = rivals.chain(first).try_for_each(|plan| witnesses.add(plan));
    witnesses.verdict(outcome)
}

/// Finds some plan to a state that `arrived` accepts, by trusting the estimate `haste` times over.
/// No plan means that `start` is a dead end.
pub fn quick<P: Problem>(
    problem: &P,
    start: &P::State,
    haste: u32,
    arrived: impl Fn(&P::State) -> bool,
    fuel: &mut Fuel,
) -> Result<Option<Vec<P::Move>>, OutOfFuel> {
    let mut search = Search::new(problem, start, haste, Plans::First);
    Ok(search.next_goal(u32::MAX, arrived, fuel)?.map(|goal| search.plan(goal)))
}

struct Node<P: Problem> {
    state: P::State,
    depth: u32,
    estimate: u32,
    /// The latest of the equally short ways in.
    way_in: u32,
}

/// A move into a node.
struct Way<Move> {
    from: u32,
    step: Move,
    /// The way into the same node that was found before this one.
    earlier: u32,
}

struct Search<'a, P: Problem> {
    problem: &'a P,
    haste: u32,
    plans: Plans,
    nodes: Vec<Node<P>>,
    ways: Vec<Way<P::Move>>,
    /// The nodes' numbers, by the hash of their states, so that each state is held only once.
    index: HashTable<u32>,
    /// Least total first, then deepest first, since that is closest to a goal.
    queue: BinaryHeap<(Reverse<u32>, u32, u32)>,
}

impl<'a, P: Problem> Search<'a, P> {
    fn new(problem: &'a P, start: &P::State, haste: u32, plans: Plans) -> Self {
        let (nodes, ways, index, queue) = Default::default();
        let mut search = Self { problem, haste, plans, nodes, ways, index, queue };
        search.reach(start.clone(), 0, None);
        search
    }

    fn next_goal(
        &mut self,
        max_total: u32,
        arrived: impl Fn(&P::State) -> bool,
        fuel: &mut Fuel,
    ) -> Result<Option<usize>, OutOfFuel> {
        while let Some((Reverse(total), depth, id)) = self.queue.pop()
            && total <= max_total
        {
            let node = &self.nodes[id as usize];
            if node.depth < depth {
                continue;
            }
            if arrived(&node.state) {
                return Ok(Some(id as usize));
            }
            let mut reached = 0;
            self.problem.expand(&node.state.clone(), |step, next| {
                reached += 1;
                self.reach(next, depth + 1, Some((id, step)));
            });
            fuel.burn(reached * FUEL_PER_STATE)?;
            if self.bytes() > MAX_BYTES {
                return Err(OutOfFuel);
            }
        }
        Ok(None)
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.nodes[..])
            + self.nodes.len() * self.problem.heap_bytes()
            + size_of_val(&self.ways[..])
            + size_of_val(self.queue.as_slice())
            + self.index.allocation_size()
    }

    /// The number of a state's node, which is made if need be. A state that is lost gets none.
    fn node_of(&mut self, state: P::State) -> Option<u32> {
        let Self { index, nodes, .. } = self;
        let hash = FxBuildHasher.hash_one(&state);
        if let Some(&id) = index.find(hash, |&id| nodes[id as usize].state == state) {
            return Some(id);
        }
        let (id, estimate) = (nodes.len() as u32, self.problem.estimate(&state)?);
        nodes.push(Node { state, depth: u32::MAX, estimate, way_in: NO_WAY });
        index.insert_unique(hash, id, |&id| FxBuildHasher.hash_one(&nodes[id as usize].state));
        Some(id)
    }

    fn reach(&mut self, state: P::State, depth: u32, way_in: Option<(u32, P::Move)>) {
        let Some(id) = self.node_of(state) else { return };
        let node = &mut self.nodes[id as usize];
        // A hurried search gains little from going over old ground.
        if depth < node.depth && (self.haste <= 1 || node.depth == u32::MAX) {
            (node.depth, node.way_in) = (depth, NO_WAY);
            let total = depth.saturating_add(node.estimate.saturating_mul(self.haste));
            self.queue.push((Reverse(total), depth, id));
        } else if depth != node.depth || self.plans == Plans::First {
            return;
        }
        if let Some((from, step)) = way_in {
            let earlier = std::mem::replace(&mut node.way_in, self.ways.len() as u32);
            self.ways.push(Way { from, step, earlier });
        }
    }

    fn ways_in(&self, id: usize) -> impl Iterator<Item = &Way<P::Move>> {
        let way = |at: u32| self.ways.get(at as usize);
        successors(way(self.nodes[id].way_in), move |last| way(last.earlier))
    }

    /// Moves that lead to a node.
    fn plan(&self, id: usize) -> Vec<P::Move> {
        let back =
            successors(self.ways_in(id).next(), |way| self.ways_in(way.from as usize).next());
        let mut moves: Vec<_> = back.map(|way| way.step).collect();
        moves.reverse();
        moves
    }

    /// Walks back from the goals along every shortest way. Plans differ exactly when some node has
    /// two different endings.
    fn different_plans(&self, goals: &[usize]) -> Option<[Vec<P::Move>; 2]> {
        let mut endings = FxHashMap::<usize, Vec<P::Move>>::default();
        let mut pending: Vec<_> = goals.iter().map(|&goal| (goal, Vec::new())).collect();
        while let Some((id, ending)) = pending.pop() {
            match endings.entry(id) {
                Entry::Occupied(known) if self.problem.is_same_plan(known.get(), &ending) => {}
                Entry::Occupied(known) => {
                    return Some([known.remove(), ending].map(|end| [self.plan(id), end].concat()));
                }
                Entry::Vacant(slot) => {
                    let longer = |step| [&[step], &ending[..]].concat();
                    pending
                        .extend(self.ways_in(id).map(|way| (way.from as usize, longer(way.step))));
                    slot.insert(ending);
                }
            }
        }
        None
    }
}
