//! A proof for puzzles whose parts are settled in order, each with the help of those before.

use puzzlewright_solver::{OutOfFuel, Verdict, Witnesses};

/// Counts the answers that grow from `start`, where `extend` gives every way to take a partial
/// answer through one more of the `stages`.
///
/// ```
/// use puzzlewright_kit::solver::Verdict;
/// use puzzlewright_kit::template::prove_in_stages;
///
/// // Each stage adds 1 or 2, and must reach a multiple of its own number.
/// let extend = |sum: &u8, of: &u8| Ok((sum + 1..=sum + 2).filter(|it| it % of == 0).collect());
/// assert_eq!(prove_in_stages(&[1, 4], 0, extend), Verdict::Unique(4));
/// assert_eq!(prove_in_stages(&[1, 2], 0, extend), Verdict::Several(2, 4));
/// ```
pub fn prove_in_stages<Stage, Answer: PartialEq>(
    stages: &[Stage],
    start: Answer,
    mut extend: impl FnMut(&Answer, &Stage) -> Result<Vec<Answer>, OutOfFuel>,
) -> Verdict<Answer> {
    let (mut witnesses, mut pending) = (Witnesses::default(), vec![(0, start)]);
    while let Some((done, partial)) = pending.pop().filter(|_| !witnesses.is_settled()) {
        match stages.get(done).map(|stage| extend(&partial, stage)) {
            Some(Ok(ways)) => pending.extend(ways.into_iter().rev().map(|way| (done + 1, way))),
            Some(Err(OutOfFuel)) => return Verdict::Unknown,
            None => _ = witnesses.add(partial),
        }
    }
    witnesses.verdict(Ok(()))
}
