//! How well the Sudoku score ranks puzzles by the time that people took.

use puzzlewright_gen::{Depth, Fuel, catalogue};

use crate::race::data;

pub fn report() {
    let table = data("sudoku/human-times.csv");
    let seconds: Vec<f64> =
        table.lines().skip(1).filter_map(|row| row.rsplit(',').next()?.parse().ok()).collect();
    let puzzles = catalogue::find("sudoku").expect("sudoku").read(&table).into_iter().flatten();
    let grades =
        puzzles.filter_map(|puzzle| puzzle.examine(Depth::Grade, &mut Fuel::new(u64::MAX)).grade);
    let scores: Vec<f64> = grades.map(|grade| grade.score).collect();
    assert_eq!(scores.len(), seconds.len());
    println!(
        "\nSpearman of score and people's times, {} puzzles: {:.3}",
        scores.len(),
        spearman(&scores, &seconds)
    );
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
