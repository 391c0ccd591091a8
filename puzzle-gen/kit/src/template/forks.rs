//! A proof for puzzles whose parts are ambiguous alone, which also finds what makes them hard: the
//! choices that fit when they are made, and come to nothing later.

use puzzlewright_solver::{Fuel, OutOfFuel, Verdict};

/// Listing the ways on from one place costs a few simple states.
const FUEL_PER_FORK: u64 = 8;

/// One choice on the way to an answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Fork<Choice> {
    /// The right one.
    pub choice: Choice,
    /// The others that fit all that was chosen before.
    pub false_leads: Vec<FalseLead<Choice>>,
}

/// A choice that fits so far, and is part of no answer.
#[derive(Clone, Debug, PartialEq)]
pub struct FalseLead<Choice> {
    /// The choice.
    pub choice: Choice,
    /// The most choices that can be made after it.
    pub length: usize,
    /// How many choices it takes to rule it out, itself included.
    pub tries: u32,
}

impl<Choice> Fork<Choice> {
    /// A person's effort: 1, and 1 more each time that the tries spent on false leads double.
    pub fn effort(&self) -> f64 {
        1.0 + libm::log2(1.0 + self.false_leads.iter().map(|it| f64::from(it.tries)).sum::<f64>())
    }
}

/// Counts the answers that are made by choosing again and again. Given the choices so far, `ways_on`
/// lists those that could come next, or gives `None` if they make a whole answer. False leads are
/// listed only if there is one answer.
///
/// ```
/// use puzzlewright_kit::Fuel;
/// use puzzlewright_kit::template::follow_forks;
///
/// // Climb to 7 by strides that grow.
/// let ways_on = |taken: &[u8]| {
///     let (left, last) = (7 - taken.iter().sum::<u8>(), taken.last().copied().unwrap_or(0));
///     (left > 0).then(|| [2, 3, 5].into_iter().filter(|&it| last < it && it <= left).collect())
/// };
/// let forks = follow_forks(ways_on, &mut Fuel::new(100)).unique().unwrap();
/// assert_eq!((forks[0].choice, forks[1].choice), (2, 5));
/// assert_eq!(forks[1].false_leads[0].choice, 3);
/// ```
pub fn follow_forks<Choice: Clone>(
    mut ways_on: impl FnMut(&[Choice]) -> Option<Vec<Choice>>,
    fuel: &mut Fuel,
) -> Verdict<Vec<Fork<Choice>>> {
    let mut answers = Vec::new();
    if explore(&mut Vec::new(), &mut ways_on, &mut answers, fuel).is_err() {
        return Verdict::Unknown;
    }
    match (answers.pop(), answers.pop()) {
        (Some(other), Some(one)) => Verdict::Several(one, other),
        (Some(only), None) => Verdict::Unique(only),
        (None, _) => Verdict::None,
    }
}

/// Adds up to two answers that begin with `taken`. Gives the most choices that can follow it, and how
/// many were tried.
fn explore<Choice: Clone>(
    taken: &mut Vec<Choice>,
    ways_on: &mut impl FnMut(&[Choice]) -> Option<Vec<Choice>>,
    answers: &mut Vec<Vec<Fork<Choice>>>,
    fuel: &mut Fuel,
) -> Result<(usize, u32), OutOfFuel> {
    fuel.burn(FUEL_PER_FORK)?;
    let Some(ways) = ways_on(taken) else {
        let plain = |choice: &Choice| Fork { choice: choice.clone(), false_leads: Vec::new() };
        answers.push(taken.iter().map(plain).collect());
        return Ok((0, 0));
    };
    let (known, mut false_leads) = (answers.len(), Vec::new());
    for choice in ways {
        let before = answers.len();
        taken.push(choice.clone());
        let (length, tries) = explore(taken, ways_on, answers, fuel)?;
        taken.pop();
        match answers.len() {
            2.. => return Ok((0, 0)),
            now if now == before => {
                false_leads.push(FalseLead { choice, length, tries: tries + 1 })
            }
            _ => {}
        }
    }
    let length = false_leads.iter().map(|it| it.length + 1).max().unwrap_or(0);
    let tries = false_leads.iter().map(|it| it.tries).sum();
    if let Some(answer) = answers.get_mut(known) {
        answer[taken.len()].false_leads = false_leads;
    }
    Ok((length, tries))
}
