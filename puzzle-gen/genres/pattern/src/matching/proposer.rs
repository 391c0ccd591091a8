//! Deals attributes to matrices, and gives each three different lines that keep one rule.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::Fuel;

use super::family::{Rule, transposed};
use super::{ATTRIBUTES, Attribute, COLUMNS, Matching, RULES, Track};

const DRAWS: usize = 200;

impl Proposer for Matching {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let (count, hardest) = (params.count(&ATTRIBUTES), params.count(&RULES));
        let matrices = count.div_ceil(Attribute::ALL.len());
        let mut tracks = Vec::new();
        for matrix in 0..matrices {
            let share = (matrix..count).step_by(matrices).count();
            for attribute in rng.shuffled(Attribute::ALL).into_iter().take(share) {
                let rules = Rule::of(attribute);
                let levels = hardest.saturating_sub(2)..=hardest;
                let rule = *rng.pick(rules.iter().filter(|rule| levels.contains(&rule.level())))?;
                let mut shown = draw_rows(rule, attribute.values().len(), rng)?;
                if rng.chance(params.get(&COLUMNS)) {
                    shown = transposed(shown);
                }
                let track = Track { matrix: matrix as u8, attribute, shown };
                tracks.push(track.missing(fuel).unique().map(|_| track)?);
            }
        }
        tracks.sort_by_key(|track| (track.matrix, track.attribute));
        Some(Matching { tracks })
    }
}

fn draw_rows(rule: Rule, values: usize, rng: &mut Rng) -> Option<[u8; 8]> {
    let dealt = *rng.shuffled(0..values as u8).first_chunk()?;
    let mut cells: Vec<u8> = Vec::new();
    for _ in 0..3 {
        let row = (0..DRAWS).find_map(|_| {
            let (one, two) = (rng.below(values) as u8, rng.below(values) as u8);
            let row = [one, two, rule.third(one, two, dealt)?];
            let repeats = |at: usize| cells.iter().skip(at).step_by(3).any(|&it| it == row[at]);
            let is_stale = repeats(0) || rule == Rule::Distribution && repeats(1);
            (!is_stale && (rule == Rule::Constant || one != two)).then_some(row)
        })?;
        cells.extend(row);
    }
    cells.first_chunk().copied()
}
