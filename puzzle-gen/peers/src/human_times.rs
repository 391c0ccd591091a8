//! How well the Sudoku score ranks puzzles by the time that people took.

use anyhow::{Result, ensure};
use puzzlewright_gen::{Depth, Fuel, catalogue};

use crate::sets;

const TARGET: f64 = 0.68;

pub fn report() -> Result<String> {
    let table = sets::text("sudoku/human-times.csv")?;
    let seconds: Vec<f64> =
        table.lines().skip(1).filter_map(|row| row.rsplit(',').next()?.parse().ok()).collect();
    let puzzles = catalogue::find("sudoku")?.read(&table).into_iter().flatten();
    let grades =
        puzzles.filter_map(|puzzle| puzzle.examine(Depth::Grade, &mut Fuel::new(u64::MAX)).grade);
    let scores: Vec<f64> = grades.map(|grade| grade.score).collect();
    ensure!(scores.len() == seconds.len(), "some puzzle was not graded");
    let correlation = spearman(&scores, &seconds);
    ensure!(correlation >= TARGET, "a Spearman correlation of {correlation:.3} is too low");
    Ok(format!("the Spearman correlation is {correlation:.3}, over {} puzzles", scores.len()))
}

fn spearman(one: &[f64], other: &[f64]) -> f64 {
    // Twice the distance from the middle rank, with ties sharing their mean.
    let ranks = |values: &[f64]| -> Vec<f64> {
        values
            .iter()
            .map(|value| values.iter().map(|other| value.total_cmp(other) as i32 as f64).sum())
            .collect()
    };
    let dot = |one: &[f64], other: &[f64]| one.iter().zip(other).map(|(a, b)| a * b).sum::<f64>();
    let (one, other) = (ranks(one), ranks(other));
    dot(&one, &other) / (dot(&one, &one) * dot(&other, &other)).sqrt()
}
