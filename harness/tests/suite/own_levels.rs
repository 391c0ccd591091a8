//! Adaptation and calibration for a game's own levels, with simulated players.

use std::sync::{Arc, Mutex};

use puzzlewright::difficulty::pressure::Basis;
use puzzlewright::difficulty::{Config, Tier};
use puzzlewright::puzzles::Rng;
use puzzlewright::telemetry::{Calibration, Summary};
use puzzlewright::{Engine, Executor, Options};
use serde_json::{Value, json};

use crate::game::Game;

/// Whether someone who wins half their games at `even_tier` wins one at `true_tier`.
fn wins(even_tier: f64, true_tier: f64, rng: &mut Rng) -> bool {
    (rng.below(10_000) as f64) < 10_000.0 / (1.0 + libm::exp(true_tier - even_tier))
}

fn next(game: &mut Game, skill: &str) -> Value {
    game.ask(json!({ "do": "level-next", "skill": skill }))
}

#[test]
fn a_player_strong_at_one_skill_and_weak_at_another_wins_three_in_four_of_each() {
    let (mut game, rng) = (Game::new(0), &mut Rng::new(1.into()));
    let mut played = [("combat", 8.8), ("stealth", 4.4)].map(|skill| (skill, Vec::new()));
    for _ in 0..600 {
        for ((skill, even_tier), results) in &mut played {
            let tier = next(&mut game, skill)["tier"].as_f64().unwrap();
            let won = wins(*even_tier, tier, rng);
            game.ask(json!({ "do": "level-result", "skill": skill, "tier": tier, "won": won }));
            results.push(f64::from(won));
        }
    }
    for ((skill, _), results) in played {
        let rate = results[50..].iter().sum::<f64>() / 550.0;
        println!("{skill}: {rate:.3}");
        assert!((0.7..=0.8).contains(&rate), "{skill}: {rate}");
    }
}

#[test]
fn levels_that_are_three_tiers_off_either_way_are_dealt_within_one_of_the_truth() {
    let honest = (2..=9).map(|tier| (format!("level-{tier}"), tier, tier));
    let levels: Vec<_> = honest.chain([("wall".into(), 3, 6), ("stroll".into(), 8, 5)]).collect();
    let (summary, rng) = (Arc::new(Mutex::new(Summary::default())), &mut Rng::new(2.into()));
    for _ in 0..80 {
        let sink = Some(Box::new(summary.clone()) as _);
        let engine =
            Engine::new(Options { executor: Executor::Inline, sink, ..Options::default() });
        let (mut game, even_tier) =
            (Game { engine, events: Vec::new() }, 3.5 + rng.below(60) as f64 / 10.0);
        for _ in 0..40 {
            let tier = next(&mut game, "combat")["tier"].take();
            let (id, _, truth) = rng.pick(levels.iter().filter(|level| tier == level.1)).unwrap();
            let won = wins(even_tier, (*truth).into(), rng);
            game.ask(json!({ "do": "level-result", "skill": "combat", "tier": tier, "won": won, "level": id }));
        }
    }
    let calibration = Calibration::from(summary.lock().unwrap().clone());
    let config = Config::from_toml(
        &calibration.applied_to(Config::default(), Basis::Players).to_toml().unwrap(),
    )
    .unwrap();
    for (id, label, truth) in levels {
        let plays_as = config.level_plays_as("combat", Some(&id), Tier::nearest(label));
        println!("{id}: {plays_as}");
        assert!(i32::from(plays_as.get()).abs_diff(truth) <= 1, "{id} plays as {plays_as}");
        assert!(config.levels_to_deal("combat", plays_as).contains(&&*id));
    }
}

#[test]
fn a_bad_result_is_refused_and_changes_nothing() {
    let mut game = Game::new(0);
    let before = game.save();
    for fields in
        [json!({ "skill": "" }), json!({ "seconds": -1 }), json!({ "expected_seconds": 0 })]
    {
        let mut message =
            json!({ "do": "level-result", "skill": "combat", "tier": 4, "won": true });
        message.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        assert!(game.try_ask(message)["error"].is_string(), "{fields}");
    }
    assert_eq!(game.save(), before);
}
