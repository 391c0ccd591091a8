//! Puzzles of moves, scored against par: the proof that one plan is shortest, the grade, and hints
//! from any position, dead ends included.
//!
//! A template implements two traits. [`Moves`] gives its positions, moves and goal, and from it
//! come the [`Rules`]. [`Planner`] gives the [`Model`] and the [`Adviser`]; all its methods have
//! defaults, which a template replaces with its own solver, grade and wording.
//!
//! Where one move of a plan takes several actions, as a push takes a walk, the template writes its
//! own `Rules`, and implements [`Searchable`] in place of `Moves`.

mod growth;
mod moves;
mod plan;
mod strokes;
mod surprise;
mod walking;

pub use growth::grow;
pub use moves::{MoveSearch, Moves};
pub use plan::Plan;
use puzzlewright_solver::search::{self, Plans, Problem, Route};
use puzzlewright_solver::{Advice, Fuel, OutOfFuel, Verdict};
pub use surprise::Surprise;
#[cfg(feature = "conformance")]
pub use surprise::play_greedily;
pub use walking::{Go, WALKER};

use crate::Phrase;
use crate::naming::written;
use crate::template::{Adviser, Explanation, Grade, Model, Rules, Stuck, View};

/// With less fuel than this, a hint settles for any plan without first looking for the shortest.
const LEAST_FUEL_FOR_SHORTEST: u64 = 30_000;

/// The random games that the default grade plays.
const PLAYOUTS: u32 = 48;

/// The technique of a template that names no others.
pub const PLANNING: &str = "planning";

/// What the search of template `T` goes from and to.
pub type PositionOf<T> = <<T as Searchable>::Search as Problem>::State;

/// One move in a plan of template `T`.
pub type MoveOf<T> = <<T as Searchable>::Search as Problem>::Move;

/// How play corresponds to a search. Every [`Moves`] has it.
pub trait Searchable: Rules {
    /// The positions, moves and goal, with any tables that the search needs.
    type Search: Problem<State: Send, Move: Send> + Clone + Send + 'static;

    /// Prepares the search.
    fn search(&self) -> Self::Search;

    /// The position that a player's state stands for.
    fn position(&self, search: &Self::Search, state: &Self::State) -> PositionOf<Self>;

    /// The actions that make a move, if it is legal in `state`.
    fn actions(&self, state: &Self::State, made: MoveOf<Self>) -> Option<Vec<Self::Action>>;
}

/// How plans are found, graded and told.
pub trait Planner: Searchable + View {
    /// The shortest plans from `state`. The default is A*.
    fn solve(
        &self,
        state: &Self::State,
        plans: Plans,
        fuel: &mut Fuel,
    ) -> Verdict<Vec<MoveOf<Self>>> {
        let search = self.search();
        search::shortest(&search, &self.position(&search, state), plans, fuel)
    }

    /// How many moves from the goal a position looks to a player who does not think ahead, or
    /// nothing if it looks lost. The default is the search's estimate.
    fn looks_away(&self, search: &Self::Search, position: &PositionOf<Self>) -> Option<u32> {
        search.estimate(position)
    }

    /// Grades the shortest plan from the start. By default, each move is one step, and the score is
    /// the [`Surprise`] of making par.
    fn measure(&self, plan: &Plan<Self>, fuel: &mut Fuel) -> Option<Grade> {
        Some(plan.grade(plan.surprise(1.0, fuel)?.any_plan))
    }

    /// The hint that begins `plan`, made with [`Plan::advise`]. The default points at all that
    /// can move, and at rung 3 at the element that offers the first move.
    fn explain(&self, plan: &Plan<Self>) -> Option<Advice<Explanation>> {
        plan.point_at_first_move()
    }

    /// A dead end that shows without any search.
    fn plain_dead_end(&self, _search: &Self::Search, _state: &Self::State) -> Option<Stuck> {
        None
    }

    /// What to say once the search has proven that `state` cannot be won.
    fn dead_end(&self, _search: &Self::Search, _state: &Self::State) -> Stuck {
        let why = Phrase::new("plan.dead-end", "No order of moves wins from here.");
        Stuck::DeadEnd { why, focus: Vec::new() }
    }

    /// A plan from the start as text. The default lists its actions.
    fn spell(&self, moves: &[MoveOf<Self>]) -> String {
        written(plan::actions(self, &self.start(), moves).unwrap_or_default())
    }

    /// How many of a plan's moves count toward par. Actions that do not are [free](crate::template::Outcome::free).
    fn count_moves(&self, moves: &[MoveOf<Self>]) -> usize {
        moves.len()
    }

    /// Whether people would try this plan without thinking.
    fn is_obvious(&self, _moves: &[MoveOf<Self>]) -> bool {
        false
    }
}

impl<T: Planner> Model for T {
    type Answer = Vec<MoveOf<T>>;

    fn prove(&self, fuel: &mut Fuel) -> Verdict<Self::Answer> {
        self.solve(&self.start(), Plans::Count, fuel)
    }

    fn find_one(&self, fuel: &mut Fuel) -> Verdict<Self::Answer> {
        self.solve(&self.start(), Plans::First, fuel)
    }

    fn grade(&self, moves: &Self::Answer, fuel: &mut Fuel) -> Option<Grade> {
        let (search, state) = (&self.search(), &self.start());
        self.measure(&Plan { puzzle: self, search, state, moves }, fuel)
    }

    fn write(&self, moves: &Self::Answer) -> String {
        self.spell(moves)
    }

    fn par(&self, moves: &Self::Answer) -> Option<u32> {
        Some(self.count_moves(moves) as u32)
    }

    fn is_guessable(&self, moves: &Self::Answer) -> bool {
        self.is_obvious(moves)
    }
}

/// The plans that hints are following.
#[derive(Clone)]
pub struct Guide<T: Searchable> {
    search: T::Search,
    route: Route<T::Search>,
}

impl<T: Planner> Guide<T> {
    /// The known plan from `state`; or else the shortest, if that is quick to find; or else any.
    fn plan(
        &mut self,
        puzzle: &T,
        state: &T::State,
        fuel: &mut Fuel,
    ) -> Result<Vec<MoveOf<T>>, Stuck> {
        let Self { search, route } = self;
        puzzle.plain_dead_end(search, state).map_or(Ok(()), Err)?;
        let position = puzzle.position(search, state);
        if !route.knows(&position) && fuel.left() >= LEAST_FUEL_FOR_SHORTEST {
            match fuel.ration(fuel.left() / 3, |fuel| puzzle.solve(state, Plans::First, fuel)) {
                Verdict::None => return Err(puzzle.dead_end(search, state)),
                found => route.learn(search, &position, &found.any().unwrap_or_default()),
            }
        }
        let moves = route.plan_from(search, &position, fuel).map_err(|OutOfFuel| Stuck::Unsure)?;
        moves.ok_or_else(|| puzzle.dead_end(search, state))
    }
}

impl<T: Planner> Adviser for T {
    type Guide = Guide<T>;

    fn guide(&self, fuel: &mut Fuel) -> Guide<T> {
        let mut guide = Guide { search: self.search(), route: Route::default() };
        // If no plan is found now, each hint looks again from where the player stands.
        let _ = guide.plan(self, &self.start(), fuel);
        guide
    }

    fn knows(&self, state: &T::State, Guide { search, route }: &Guide<T>) -> bool {
        route.knows(&self.position(search, state))
    }

    fn advise(
        &self,
        state: &T::State,
        guide: &mut Guide<T>,
        fuel: &mut Fuel,
    ) -> Result<Advice<Explanation>, Stuck> {
        let moves = &guide.plan(self, state, fuel)?;
        let plan = Plan { puzzle: self, search: &guide.search, state, moves };
        self.explain(&plan).ok_or(Stuck::Unsure)
    }
}
