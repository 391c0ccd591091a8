//! Puzzles of moves.
//!
//! [`shortest`] (A*, or breadth-first search when there is no estimate) remembers every state, and
//! so also proves dead ends. [`deepening`] (IDA*) remembers none, and suits huge spaces with a good
//! estimate. [`Route`] gives hints: it finds a good plan, not the best, and keeps to it.

mod best_first;
mod deepening;
mod route;

use std::hash::Hash;

pub use best_first::{quick, shortest};
pub use deepening::deepening;
pub use route::Route;

/// A map that is quick to look states up in, for a search of one's own.
///
/// ```
/// let depths = puzzlewright_solver::search::StateMap::from_iter([("start", 0)]);
/// assert_eq!(depths["start"], 0);
/// ```
pub type StateMap<State, Value> = rustc_hash::FxHashMap<State, Value>;

/// The rules of a puzzle of moves.
///
/// ```
/// use puzzlewright_solver::search::{self, Plans, Problem};
/// use puzzlewright_solver::{Fuel, Verdict};
///
/// /// Reach 11 by adding one or doubling.
/// struct Eleven;
///
/// impl Problem for Eleven {
///     type State = u32;
///     type Move = char;
///
///     fn is_goal(&self, number: &u32) -> bool {
///         *number == 11
///     }
///     fn expand(&self, number: &u32, mut visit: impl FnMut(char, u32)) {
///         visit('+', number + 1);
///         visit('×', number * 2);
///     }
/// }
///
/// let plans = search::shortest(&Eleven, &2, Plans::Count, &mut Fuel::new(10_000));
/// assert_eq!(plans, Verdict::Unique(vec!['×', '+', '×', '+']));
/// ```
pub trait Problem {
    /// Everything that moves change.
    type State: Clone + Eq + Hash;
    /// One move.
    type Move: Copy + PartialEq;

    /// Whether the puzzle is solved.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// Calls `visit` with each legal move and the state that it leads to.
    fn expand(&self, state: &Self::State, visit: impl FnMut(Self::Move, Self::State));

    /// A lower bound on the moves that are left, which falls by at most one a move; or nothing,
    /// if the state is surely lost.
    fn estimate(&self, _state: &Self::State) -> Option<u32> {
        Some(0)
    }

    /// Whether `next` only takes back `last`, so that no shortest plan has them in a row.
    fn reverses(&self, _last: Self::Move, _next: Self::Move) -> bool {
        false
    }

    /// Whether two ways between the same states count as one plan, for [`shortest`]. Where moves
    /// are independent, use [`is_reordering`].
    fn is_same_plan(&self, one: &[Self::Move], other: &[Self::Move]) -> bool {
        one == other
    }

    /// The bytes that each state holds on the heap, so that a search can bound its memory.
    fn heap_bytes(&self) -> usize {
        0
    }

    /// The state after `wanted`, if that is legal.
    fn after(&self, state: &Self::State, wanted: Self::Move) -> Option<Self::State> {
        let mut after = None;
        self.expand(state, |step, next| {
            if step == wanted {
                after = Some(next);
            }
        });
        after
    }
}

/// Whether two plans make the same moves, in any order.
///
/// ```
/// use puzzlewright_solver::search::is_reordering;
///
/// assert!(is_reordering(b"aab", b"aba") && !is_reordering(b"aab", b"abb"));
/// ```
pub fn is_reordering<Move: PartialEq>(one: &[Move], other: &[Move]) -> bool {
    let times = |plan: &[Move], step| plan.iter().filter(|&it| it == step).count();
    one.len() == other.len() && one.iter().all(|step| times(one, step) == times(other, step))
}

/// Every place that can be reached from `starts`, nearest first. `spread` is given each in turn, and
/// adds to the list those beside it that are new.
///
/// ```
/// let doublings = puzzlewright_solver::search::flood([1], |number, reached| {
///     reached.extend(Some(2 * number % 7).filter(|next| !reached.contains(next)));
/// });
/// assert_eq!(doublings, [1, 2, 4]);
/// ```
pub fn flood<Place: Clone>(
    starts: impl IntoIterator<Item = Place>,
    mut spread: impl FnMut(Place, &mut Vec<Place>),
) -> Vec<Place> {
    let (mut reached, mut done) = (Vec::with_capacity(64), 0);
    reached.extend(starts);
    while let Some(place) = reached.get(done).cloned() {
        spread(place, &mut reached);
        done += 1;
    }
    reached
}

/// How much a search for shortest plans must prove.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plans {
    /// Stop at the first shortest plan. It is reported as `Unique` without that being checked.
    First,
    /// Go on until it is known whether a second is as short.
    Count,
}
