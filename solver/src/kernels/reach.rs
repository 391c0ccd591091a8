//! Tasks that need, give and use up items: can the goal be reached in every order of play?

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Fuel, OutOfFuel};

/// Anything that can be held: a key, a clue, or having got into a room.
pub type Item = u16;

/// Something that a player can do once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Task {
    /// Items that must have been found, whether or not they are still held.
    pub needs: Vec<Item>,
    /// Items that must be held, and are used up.
    pub spends: Vec<Item>,
    /// Items gained.
    pub gives: Vec<Item>,
}

/// Whether a player can get stuck. Tasks are named by their positions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Safety {
    /// Every order of play reaches the goal, this one for example.
    Safe(Vec<usize>),
    /// After these tasks nothing more can be done, and the goal is not among them.
    Trap(Vec<usize>),
}

/// Tries every order of play that could matter.
///
/// ```
/// use puzzlewright_solver::Fuel;
/// use puzzlewright_solver::reach::{self, Safety, Task};
///
/// const KEY: u16 = 0;
/// let find_key = Task { gives: vec![KEY], ..Task::default() };
/// let door = Task { spends: vec![KEY], ..Task::default() };
/// let (cupboard, exit) = (door.clone(), door);
///
/// let safety = reach::check(&[find_key, cupboard, exit], 2, &mut Fuel::new(100));
/// assert_eq!(safety, Ok(Safety::Trap(vec![0, 1])));
/// ```
pub fn check(tasks: &[Task], goal: usize, fuel: &mut Fuel) -> Result<Safety, OutOfFuel> {
    let mut seen = FxHashSet::default();
    let mut pending = vec![Progress::new(tasks)];
    let mut winning = Vec::new();
    while let Some(mut progress) = pending.pop() {
        // A task that spends nothing closes no option, so only spending is a real choice.
        while let Some(free) = progress.first_free() {
            fuel.burn(tasks.len() as u64)?;
            progress.complete(free);
        }
        if progress.done.get(goal) == Some(&true) {
            winning = progress.order;
        } else if progress.available().next().is_none() {
            return Ok(Safety::Trap(progress.order));
        } else if seen.insert(progress.done.clone()) {
            for choice in progress.available() {
                fuel.burn(tasks.len() as u64)?;
                let mut next = progress.clone();
                next.complete(choice);
                pending.push(next);
            }
        }
    }
    Ok(Safety::Safe(winning))
}

#[derive(Clone)]
struct Progress<'a> {
    tasks: &'a [Task],
    done: Vec<bool>,
    order: Vec<usize>,
    /// How many are left of each item that has ever been found.
    held: FxHashMap<Item, usize>,
}

impl<'a> Progress<'a> {
    fn new(tasks: &'a [Task]) -> Self {
        let done = vec![false; tasks.len()];
        Self { tasks, done, order: Vec::new(), held: FxHashMap::default() }
    }

    fn available(&self) -> impl Iterator<Item = usize> {
        (0..self.tasks.len()).filter(|&task| !self.done[task] && self.allows(&self.tasks[task]))
    }

    fn first_free(&self) -> Option<usize> {
        self.available().find(|&task| self.tasks[task].spends.is_empty())
    }

    fn allows(&self, task: &Task) -> bool {
        let wanted = |item| task.spends.iter().filter(|&spent| spent == item).count();
        task.needs.iter().all(|item| self.held.contains_key(item))
            && task.spends.iter().all(|item| self.held.get(item) >= Some(&wanted(item)))
    }

    fn complete(&mut self, task: usize) {
        self.done[task] = true;
        self.order.push(task);
        for &item in &self.tasks[task].spends {
            *self.held.entry(item).or_default() -= 1;
        }
        for &item in &self.tasks[task].gives {
            *self.held.entry(item).or_default() += 1;
        }
    }
}
