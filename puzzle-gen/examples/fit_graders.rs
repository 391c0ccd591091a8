//! Fits the weights of the anagram and syllogism graders to what people did, and cross-validates
//! them: `fit_graders DATA`, where that folder has the two tables that docs/performance.md names.

use std::error::Error;
use std::fs;

use puzzlewright_gen::logic::syllogism::{self, Syllogism};
use puzzlewright_gen::word::anagram;
use puzzlewright_gen::{catalogue, words};

const FOLDS: usize = 10;
const ROUNDS: usize = 8;

/// One puzzle that people tried.
struct Trial {
    /// The traits of each way to solve it. They race, so the easiest counts most.
    ways: Vec<Vec<f64>>,
    /// How hard people found it.
    measured: f64,
    /// How many people that rests on.
    people: f64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::env::args().nth(1).ok_or("name the folder of data")?;
    let table = |name| fs::read_to_string(format!("{folder}/{name}"));
    let (racks, premises) =
        (table("anagram/human-times.csv")?, table("syllogism/human-answers.csv")?);
    let racks: Vec<Trial> = racks.lines().filter_map(rack).collect();
    report("anagram", &racks, &anagram::difficulty::WEIGHTS);
    let premises: Vec<Trial> = premises.lines().filter_map(syllogism).collect();
    report("syllogism", &premises, &syllogism::difficulty::WEIGHTS);
    Ok(())
}

/// The logarithm of the median seconds, for a rack that somebody solved.
fn rack(row: &str) -> Option<Trial> {
    let [rack, people, success, seconds, ..] = row.split(',').collect::<Vec<_>>()[..] else {
        return None;
    };
    let ways: Vec<_> = words::anagrams(rack)
        .map(|it| anagram::difficulty::traits(rack, &it, false).into())
        .collect();
    let people = people.parse::<f64>().ok()? * success.parse::<f64>().ok()?;
    Some(Trial { ways, measured: libm::log(seconds.parse().ok()?), people })
        .filter(|it| !it.ways.is_empty())
}

/// The share who did not give the strongest conclusion.
fn syllogism(row: &str) -> Option<Trial> {
    const CONCLUSIONS: [&str; 9] = ["Aac", "Aca", "Iac", "Ica", "Eac", "Eca", "Oac", "Oca", "NVC"];
    let [premises, people, valid, counts @ ..] = &row.split(',').collect::<Vec<_>>()[..] else {
        return None;
    };
    let is_strongest = |it: &str| {
        valid.contains(it) && (it.starts_with(['A', 'E']) || !valid.contains(['A', 'E']))
    };
    let right = CONCLUSIONS.iter().zip(counts).filter(|it| is_strongest(it.0));
    let right: f64 = right.filter_map(|(_, count)| count.parse::<f64>().ok()).sum();
    let people: f64 = people.parse().ok()?;
    let puzzle = catalogue::find("syllogism").ok()?.import(premises).ok()?.typed::<Syllogism>()?;
    Some(Trial {
        ways: vec![syllogism::difficulty::traps(&puzzle).into()],
        measured: 1.0 - right / people,
        people,
    })
}

fn report(name: &str, trials: &[Trial], in_use: &[f64]) {
    let all_but = |fold| {
        fit(
            trials.iter().enumerate().filter(move |it| it.0 % FOLDS != fold).map(|it| it.1),
            in_use.len(),
        )
    };
    let by_fold: Vec<_> = (0..FOLDS).map(all_but).collect();
    let unseen = trials.iter().enumerate().map(|(at, it)| predict(it, &by_fold[at % FOLDS]).0);
    println!("{name}, {} puzzles: the weights are {:.3?}", trials.len(), all_but(FOLDS));
    println!("  Spearman, cross-validated: {:.3}", spearman(unseen.collect(), trials));
    println!(
        "  with the weights in use: {:.3}",
        spearman(trials.iter().map(|it| predict(it, in_use).0).collect(), trials)
    );
}

/// How hard a trial should be, and how that changes with each weight.
fn predict(trial: &Trial, weights: &[f64]) -> (f64, Vec<f64>) {
    let race = anagram::difficulty::RACE;
    let paces: Vec<f64> =
        trial.ways.iter().map(|way| libm::exp(-race * dot(way, weights))).collect();
    let total: f64 = paces.iter().sum();
    let slope = |at: usize| {
        trial
            .ways
            .iter()
            .zip(&paces)
            .map(|(way, pace): (&Vec<f64>, _)| way[at] * pace / total)
            .sum::<f64>()
    };
    (-libm::log(total) / race, (0..weights.len()).map(slope).collect())
}

/// Least squares, by Gauss and Newton's method.
fn fit<'a>(trials: impl Iterator<Item = &'a Trial> + Clone, count: usize) -> Vec<f64> {
    let mut weights = vec![0.0; count];
    for _ in 0..ROUNDS {
        let mut equations = vec![vec![0.0; count + 1]; count];
        for trial in trials.clone() {
            let (predicted, mut slopes) = predict(trial, &weights);
            slopes.push(trial.measured - predicted);
            for (equation, slope) in equations.iter_mut().zip(&slopes) {
                equation
                    .iter_mut()
                    .zip(&slopes)
                    .for_each(|(sum, it)| *sum += trial.people * slope * it);
            }
        }
        for at in 0..count {
            let pivot = equations[at].clone();
            for (_, equation) in equations.iter_mut().enumerate().filter(|it| it.0 != at) {
                let share = equation[at] / pivot[at];
                equation.iter_mut().zip(&pivot).for_each(|(term, it)| *term -= share * it);
            }
        }
        (0..count).for_each(|at| weights[at] += equations[at][count] / equations[at][at]);
    }
    weights
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

fn spearman(predicted: Vec<f64>, trials: &[Trial]) -> f64 {
    // Twice the distance from the middle rank, with ties sharing their mean.
    let ranks = |values: Vec<f64>| -> Vec<f64> {
        values
            .iter()
            .map(|value| values.iter().map(|it| f64::from(value.total_cmp(it) as i8)).sum())
            .collect()
    };
    let (one, other) = (ranks(predicted), ranks(trials.iter().map(|it| it.measured).collect()));
    dot(&one, &other) / (dot(&one, &one) * dot(&other, &other)).sqrt()
}
