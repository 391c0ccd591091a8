//! How many puzzles each system needs before its error in skill is under one logit.

use puzzlewright_difficulty::Genre;
use puzzlewright_difficulty::skill::{Evidence, SkillModel};
use rand_distr::{Distribution, StandardNormal, StandardUniform, StudentT};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::SeedableRng;

use crate::raters::Rater;

const PLAYERS: u64 = 2_000;
const MAX_PUZZLES: usize = 300;
/// Each system deals what it expects the player to win three times in four.
const LEAD: f64 = 1.098_6;

/// How the simulated players differ from what our model assumes.
#[derive(Clone, Copy)]
struct World {
    name: &'static str,
    drift_sd: f64,
    has_heavy_tails: bool,
    noise: f64,
}

const AS_MODELLED: World =
    World { name: "As modelled", drift_sd: 0.0, has_heavy_tails: false, noise: 1.0 };
const WORLDS: [World; 5] = [
    AS_MODELLED,
    World { name: "Drift", drift_sd: 0.05, ..AS_MODELLED },
    World { name: "Heavy tails", has_heavy_tails: true, ..AS_MODELLED },
    World { name: "Doubled noise", noise: 2.0, ..AS_MODELLED },
    World { name: "All three", drift_sd: 0.05, has_heavy_tails: true, noise: 2.0 },
];

struct Person {
    rng: Xoshiro256PlusPlus,
    skills: [f64; 10],
    pace: f64,
    rater: Rater,
}

impl Person {
    fn new(seed: u64, rater: Rater) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut normal = || -> f64 { StandardNormal.sample(&mut rng) };
        let general = 1.7 * normal();
        Self { skills: [(); 10].map(|()| general + normal()), pace: normal(), rng, rater }
    }

    fn noise(&mut self, world: World) -> f64 {
        let tails = StudentT::new(3.0).expect("three degrees of freedom");
        0.5 * world.noise
            * if world.has_heavy_tails {
                tails.sample(&mut self.rng)
            } else {
                StandardNormal.sample(&mut self.rng)
            }
    }

    fn play(&mut self, genre: Genre, world: World) {
        let drift: f64 = StandardNormal.sample(&mut self.rng);
        self.skills.iter_mut().for_each(|skill| *skill += world.drift_sd * drift);
        let label = self.rater.skill(genre) - LEAD;
        let lead = self.skills[genre.index()] - label - self.noise(world);
        let roll: f64 = StandardUniform.sample(&mut self.rng);
        let won = roll < 1.0 / (1.0 + libm::exp(-lead));
        let log_time = -0.4 * (lead + self.pace) + self.noise(world);
        // An average player's log time on this label is 0.4 × label.
        self.rater.learn(&Evidence {
            genre,
            difficulty: label,
            credit: won.into(),
            log_time: won.then_some(log_time - 0.4 * label),
        });
    }

    fn squared_error(&self) -> f64 {
        let errors = Genre::ALL.map(|genre| self.rater.skill(genre) - self.skills[genre.index()]);
        errors.iter().map(|error| error * error).sum::<f64>() / 10.0
    }
}

fn puzzles_needed(rater: &Rater, world: World, most: usize) -> Option<usize> {
    let mut people: Vec<Person> =
        (0..PLAYERS).map(|seed| Person::new(seed, rater.clone())).collect();
    (1..=most).find(|turn| {
        people.iter_mut().for_each(|person| person.play(Genre::ALL[(turn - 1) % 10], world));
        people.iter().map(Person::squared_error).sum::<f64>() < PLAYERS as f64
    })
}

pub fn report() {
    println!(
        "| Simulated players | Ours | Best peer | Its set-up | Ratio |\n|---|---|---|---|---|"
    );
    for world in WORLDS {
        let ours = puzzles_needed(&Rater::ours(SkillModel::default()).1, world, MAX_PUZZLES)
            .unwrap_or(MAX_PUZZLES);
        let mut best = (MAX_PUZZLES, "none within the limit".to_string());
        for (name, rater) in [Rater::glickos(&[10, 1]), Rater::elos(&[10, 1])].concat() {
            best = puzzles_needed(&rater, world, best.0 - 1).map_or(best, |needed| (needed, name));
        }
        println!(
            "| {} | {ours} | {} | {} | {:.2} |",
            world.name,
            best.0,
            best.1,
            ours as f64 / best.0 as f64
        );
    }
}
