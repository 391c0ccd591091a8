//! Shows what becomes of each tier's proposals, for tuning a ladder: `ladder TEMPLATE [ATTEMPTS]`.

use std::collections::BTreeMap;
use std::error::Error;
use std::time::Instant;

use puzzlewright_gen::{Rejection, Tier, catalogue};

fn main() -> Result<(), Box<dyn Error>> {
    let template = catalogue::find(&std::env::args().nth(1).unwrap_or("sudoku".into()))?;
    let attempts: u32 = std::env::args().nth(2).map_or(Ok(400), |count| count.parse())?;

    println!("tier  floor  scores of those that fit otherwise (p5 p25 p50 p75 p95)");
    for tier in Tier::all() {
        let (params, started) = (template.params(tier), Instant::now());
        let (mut outcomes, mut scores) = (BTreeMap::<String, u32>::new(), Vec::new());
        for seed in 0..attempts {
            let outcome = match template.attempt(&params, u64::from(seed).into(), 0) {
                Ok(puzzle) => {
                    scores.extend(puzzle.grade().map(|grade| grade.score));
                    "made".to_string()
                }
                Err(Rejection::OtherTier { score }) => {
                    scores.push(score);
                    "other tier".to_string()
                }
                Err(rejection) => format!("{rejection:?}"),
            };
            *outcomes.entry(outcome).or_default() += 1;
        }
        scores.sort_by(f64::total_cmp);
        let spread = [5, 25, 50, 75, 95].map(|share| scores.get(scores.len() * share / 100));
        let spread: Vec<_> = spread.iter().flatten().map(|score| format!("{score:.1}")).collect();
        let each = started.elapsed() / outcomes.get("made").copied().unwrap_or(1);
        let floor = template.facts().ladder.score_floors[tier.index()];
        println!("{tier:>4} {floor:>6}  {}  {each:.1?} a puzzle  {outcomes:?}", spread.join(" "));
    }
    Ok(())
}
