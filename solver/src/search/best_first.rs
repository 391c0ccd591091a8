//! A*, exact or hurried.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::{Plans, Problem};
use crate::{Fuel, OutOfFuel, Verdict, Witnesses};

/// Hashing and queueing a state costs several times what visiting it does.
const FUEL_PER_STATE: u64 = 4;
/// Bounds memory whatever the fuel.
const MAX_STATES: usize = 1 << 22;

/// Proves the shortest plans from `start`. No plan at all means that `start` is a dead end.
pub fn shortest<P: Problem>(
    problem: &P,
    start: &P::State,
    plans: Plans,
    fuel: &mut Fuel,
) -> Verdict<Vec<P::Move>> {
    let mut witnesses = Witnesses::default();
    let mut search = Search::new(problem, start, 1);
    let mut par = u32::MAX;
    let mut goals = Vec::new();
    let outcome = loop {
        match search.next_goal(par, |state| problem.is_goal(state), fuel) {
            Ok(Some(goal)) if plans == Plans::First => {
                return Verdict::Unique(search.plan(goal, false));
            }
            Ok(Some(goal)) => {
                par = search.nodes[goal].depth;
                goals.push(goal);
            }
            ended => break ended.map(drop),
        }
    };
    let mut found =
        goals.iter().flat_map(|&goal| [false, true].map(|fork| search.plan(goal, fork)));
    let _ = found.try_for_each(|plan| witnesses.add(plan));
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
    let mut search = Search::new(problem, start, haste);
    Ok(search.next_goal(u32::MAX, arrived, fuel)?.map(|goal| search.plan(goal, false)))
}

struct Node<P: Problem> {
    state: P::State,
    depth: u32,
    /// Up to two equally short ways in, each a node and the move from it.
    ways_in: [Option<(u32, P::Move)>; 2],
}

struct Search<'a, P: Problem> {
    problem: &'a P,
    haste: u32,
    nodes: Vec<Node<P>>,
    index: FxHashMap<P::State, u32>,
    /// Least total first, then deepest first, since that is closest to a goal.
    queue: BinaryHeap<(Reverse<u32>, u32, u32)>,
}

impl<'a, P: Problem> Search<'a, P> {
    fn new(problem: &'a P, start: &P::State, haste: u32) -> Self {
        let (nodes, index, queue) = Default::default();
        let mut search = Self { problem, haste, nodes, index, queue };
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
            if self.nodes.len() > MAX_STATES {
                return Err(OutOfFuel);
            }
        }
        Ok(None)
    }

    fn reach(&mut self, state: P::State, depth: u32, way_in: Option<(u32, P::Move)>) {
        let Some(estimate) = self.problem.estimate(&state) else { return };
        let id = match self.index.entry(state) {
            Entry::Vacant(slot) => {
                self.nodes.push(Node { state: slot.key().clone(), depth, ways_in: [way_in, None] });
                *slot.insert(self.nodes.len() as u32 - 1)
            }
            Entry::Occupied(slot) => {
                let node = &mut self.nodes[*slot.get() as usize];
                if depth == node.depth {
                    node.ways_in[1] = way_in;
                }
                // A hurried search gains little from going over old ground.
                if depth >= node.depth || self.haste > 1 {
                    return;
                }
                (node.depth, node.ways_in) = (depth, [way_in, None]);
                *slot.get()
            }
        };
        let total = depth.saturating_add(estimate.saturating_mul(self.haste));
        self.queue.push((Reverse(total), depth, id));
    }

    /// The moves that lead to a node. With `fork`, takes a second way in wherever there is one.
    fn plan(&self, mut id: usize, fork: bool) -> Vec<P::Move> {
        let mut moves = Vec::new();
        while let [Some(first), second] = self.nodes[id].ways_in {
            let (parent, step) = second.filter(|_| fork).unwrap_or(first);
            moves.push(step);
            id = parent as usize;
        }
        moves.reverse();
        moves
    }
}
