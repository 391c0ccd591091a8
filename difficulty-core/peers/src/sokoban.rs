//! Log-loss on real attempts: each is forecast from the same player's earlier ones, with every
//! level's difficulty and time fitted on other players.

use std::collections::BTreeMap;

use puzzlewright_difficulty::Genre;
use puzzlewright_difficulty::skill::{Evidence, SkillModel};

use crate::raters::Rater;

const FOLDS: u32 = 5;

struct Attempt {
    player: u32,
    level: String,
    solved: bool,
    log_seconds: f64,
}

fn attempts() -> Vec<Attempt> {
    let folder =
        std::env::var("PUZZLEWRIGHT_DATA").expect("PUZZLEWRIGHT_DATA names the public sets");
    let table = std::fs::read_to_string(format!("{folder}/sokoban/human-attempts.csv"))
        .expect("the attempts");
    let parse = |row: &str| {
        let [player, _, level, solved, seconds] = row.split(',').collect::<Vec<_>>()[..] else {
            return None;
        };
        Some(Attempt {
            player: player.parse().ok()?,
            level: level.into(),
            solved: solved == "1",
            log_seconds: libm::log(if solved == "1" { seconds.parse().ok()? } else { f64::NAN }),
        })
    };
    table.lines().skip(1).map(|row| parse(row).expect(row)).collect()
}

/// Each level's difficulty under a Rasch model, and its winners' mean log time.
fn fit<'a>(known: &[&'a Attempt]) -> BTreeMap<&'a str, (f64, f64)> {
    let (mut skills, mut difficulties) =
        (BTreeMap::<u32, f64>::new(), BTreeMap::<&str, f64>::new());
    for _ in 0..300 {
        for attempt in known {
            let (skill, difficulty) = (
                skills.entry(attempt.player).or_default(),
                difficulties.entry(&attempt.level).or_default(),
            );
            let error = f64::from(attempt.solved) - 1.0 / (1.0 + libm::exp(*difficulty - *skill));
            *skill += 0.02 * error;
            *difficulty -= 0.02 * error;
        }
        // The pull of a normal prior with the model's own spread.
        skills
            .values_mut()
            .chain(difficulties.values_mut())
            .for_each(|value| *value *= 1.0 - 0.02 / 3.9);
    }
    let with_time = |(level, difficulty): (&'a str, f64)| {
        let times: Vec<f64> = known
            .iter()
            .filter(|it| it.solved && it.level == level)
            .map(|it| it.log_seconds)
            .collect();
        (level, (difficulty, times.iter().sum::<f64>() / times.len() as f64))
    };
    difficulties.into_iter().map(with_time).collect()
}

pub fn report() {
    let attempts = attempts();
    let folds: Vec<_> = (0..FOLDS)
        .map(|fold| {
            fit(&attempts.iter().filter(|it| it.player % FOLDS != fold).collect::<Vec<_>>())
        })
        .collect();
    let loss = |(name, fresh): (String, Rater)| {
        let (mut raters, mut total) = (BTreeMap::new(), 0.0);
        for attempt in &attempts {
            let rater = raters.entry(attempt.player).or_insert_with(|| fresh.clone());
            let (difficulty, usual) = folds[(attempt.player % FOLDS) as usize][&*attempt.level];
            let chance = rater.win_chance(Genre::Spatial, difficulty);
            total -= libm::log(if attempt.solved { chance } else { 1.0 - chance });
            let log_time = attempt.solved.then_some(attempt.log_seconds - usual);
            rater.learn(&Evidence {
                genre: Genre::Spatial,
                difficulty,
                credit: attempt.solved.into(),
                log_time,
            });
        }
        (name, total / attempts.len() as f64)
    };
    println!("\n| {} real Sokoban attempts | Log-loss |\n|---|---|", attempts.len());
    for setups in
        [vec![Rater::ours(SkillModel::default())], Rater::glickos(&[1]), Rater::elos(&[1])]
    {
        let (name, loss) = setups
            .into_iter()
            .map(loss)
            .min_by(|one, other| one.1.total_cmp(&other.1))
            .expect("a set-up");
        println!("| {name} | {loss:.4} |");
    }
}
