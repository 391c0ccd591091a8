//! The ways in which most proposers reach a puzzle that is unique, and as hard as was asked.

use puzzlewright_solver::Verdict;

/// Tries `remove` with each clue in turn and keeps the removals after which the proof `holds`, up
/// to `most` of them. Returns how many were kept.
///
/// ```
/// use puzzlewright_gen::template::carve;
///
/// let mut divisors = vec![2, 3, 4];
/// let only_twelve = |known: &Vec<u8>| (1..20).filter(|n| known.iter().all(|d| n % d == 0)).eq([12]);
/// carve::remove_while(&mut divisors, [2, 3, 4], 3, |known, clue| known.retain(|&d| d != clue), only_twelve);
/// assert_eq!(divisors, [3, 4]);
/// ```
pub fn remove_while<Puzzle: Clone, Clue>(
    puzzle: &mut Puzzle,
    clues: impl IntoIterator<Item = Clue>,
    most: usize,
    mut remove: impl FnMut(&mut Puzzle, Clue),
    mut holds: impl FnMut(&Puzzle) -> bool,
) -> usize {
    let kept = clues.into_iter().filter_map(|clue| {
        let mut thinner = puzzle.clone();
        remove(&mut thinner, clue);
        holds(&thinner).then(|| *puzzle = thinner)
    });
    kept.take(most).count()
}

/// While `prove` finds two answers, lets `separate` add a clue that tells them apart. Returns the
/// one answer that is left, or nothing if `separate` gives up or no answer is proven.
///
/// ```
/// use puzzlewright_gen::template::carve;
///
/// let answers = |most: &u8| (1..=*most).collect();
/// let rule_out_the_larger = |most: &mut u8, _, larger: u8| Some(*most = larger - 1);
/// assert_eq!(carve::add_until_unique(&mut 9, answers, rule_out_the_larger), Some(1));
/// ```
pub fn add_until_unique<Puzzle, Answer>(
    puzzle: &mut Puzzle,
    mut prove: impl FnMut(&Puzzle) -> Verdict<Answer>,
    mut separate: impl FnMut(&mut Puzzle, Answer, Answer) -> Option<()>,
) -> Option<Answer> {
    loop {
        match prove(puzzle) {
            Verdict::Several(one, other) => separate(puzzle, one, other)?,
            verdict => return verdict.unique(),
        }
    }
}

/// Changes a puzzle up to `tries` times, until it no longer falls short of what is wanted. `change`
/// alters a copy and gives its shortfall, and the copy is kept unless that is greater. It is told
/// the shortfall to match, so that it can give up on a poor copy early. Returns the puzzle with the
/// shortfall that is left, or nothing if `change` gives nothing.
///
/// ```
/// use puzzlewright_gen::template::carve;
///
/// let mut strides = [5, 9, -1, -1].into_iter();
/// let towards_three = |number: &mut i32, _| {
///     *number += strides.next()?;
///     Some(number.abs_diff(3) as usize)
/// };
/// assert_eq!(carve::improve(0, 3, 10, towards_three), Some((3, 0)));
/// ```
pub fn improve<Puzzle: Clone>(
    mut puzzle: Puzzle,
    mut shortfall: usize,
    tries: usize,
    mut change: impl FnMut(&mut Puzzle, usize) -> Option<usize>,
) -> Option<(Puzzle, usize)> {
    let mut changed = puzzle.clone();
    for _ in 0..tries {
        if shortfall == 0 {
            break;
        }
        let reached = change(&mut changed, shortfall)?;
        if reached <= shortfall {
            puzzle.clone_from(&changed);
            shortfall = reached;
        } else {
            changed.clone_from(&puzzle);
        }
    }
    Some((puzzle, shortfall))
}
