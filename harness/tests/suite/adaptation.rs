//! Bots against the whole engine, and calibration.

use puzzlewright::bots::{Bot, simulate};
use puzzlewright::difficulty::pressure::Basis;
use puzzlewright::difficulty::{Config, Genre, ValidConfig};
use puzzlewright::protocol::{Answer, Request};
use puzzlewright::telemetry::{Calibration, Event, Record, Subject, Tally};
use puzzlewright::{Engine, Executor, Options, Status, Tier};

#[test]
fn a_lopsided_bot_gets_lopsided_tiers_inside_its_band_and_wins_three_in_four() {
    let mut skills = [0.0; 10];
    (skills[Genre::Logic.index()], skills[Genre::Spatial.index()]) = (3.0, -2.0);
    let mut bot = Bot::new(skills, 0.0, 1.into());
    let mut engine =
        Engine::new(Options { seed: 0.into(), executor: Executor::Inline, ..Options::default() });
    let play = |_| {
        engine.ask(Request::Next);
        let Answer::Puzzle(view) = bot.play(&mut engine).answer else { panic!("no puzzle") };
        (view.genre, f64::from(view.tier.unwrap().get()), view.status == Status::Solved)
    };
    let played: Vec<_> = (0..600).map(play).collect();

    let mean_tier = |genre| {
        let tiers: Vec<f64> =
            played[300..].iter().filter(|it| it.0 == genre).map(|it| it.1).collect();
        tiers.iter().sum::<f64>() / tiers.len() as f64
    };
    let (logic, spatial) = (mean_tier(Genre::Logic), mean_tier(Genre::Spatial));
    let wins = played.iter().filter(|it| it.2).count() as f64 / played.len() as f64;
    println!("logic {logic:.1}, spatial {spatial:.1}, wins {wins:.3}");
    assert!(logic - spatial >= 3.0 && (0.7..=0.8).contains(&wins));
    assert!(played.iter().all(|it| (2.0..=9.0).contains(&it.1)));
}

#[test]
fn calibration_recovers_known_distributions_and_moves_what_is_too_hard() {
    let mut calibration = Calibration::default();
    let truths = [
        ("sudoku", 0, 30.0, 0.4, 2_000),
        ("sliding", 5, 200.0, 0.8, 2_000),
        ("sequence", 3, 90.0, 0.5, 380),
    ];
    let rng = &mut puzzlewright::puzzles::Rng::new(1.into());
    for (template, pressure_tier, median, sigma, solved) in truths {
        let subject = Subject {
            puzzle: 1,
            template: template.into(),
            genre: Genre::Logic,
            tier: Some(Tier::MIDDLE),
        };
        (0..2_000)
            .for_each(|_| calibration.add(&Record::new(0.0, Event::PuzzleStart(subject.clone()))));
        for _ in 0..solved {
            let normal = (0..12).map(|_| rng.below(1_000_000) as f64 / 1e6).sum::<f64>() - 6.0;
            let seconds = median * libm::exp(sigma * normal);
            let tally = Tally {
                subject: subject.clone(),
                seconds,
                moves: 1,
                wrong: 0,
                hints: 0,
                pressure_tier: Some(pressure_tier),
            };
            calibration.add(&Record::new(0.0, Event::Solve(tally)));
        }
    }
    let config = Config::from_toml(
        &calibration.applied_to(Config::default(), Basis::Players).to_toml().unwrap(),
    )
    .unwrap();
    for (template, pressure_tier, median, sigma, _) in truths {
        let fitted = config.measured(template, Tier::MIDDLE).unwrap().time.unwrap();
        assert!(
            (fitted.median_seconds / median - 1.0).abs() < 0.06
                && (fitted.sigma / sigma - 1.0).abs() < 0.08,
            "{fitted:?}"
        );
        assert_eq!(config.pressure.percentiles.tiers[usize::from(pressure_tier)], fitted);
    }
    let (_, fit) = calibration.rooms().next().unwrap();
    assert!(
        fit.median_interval[0] < 30.0
            && 30.0 < fit.median_interval[1]
            && fit.median_interval[1] < 31.5,
        "{fit:?}"
    );
    let [always_won, seldom_won] =
        ["sudoku", "sequence"].map(|id| config.plays_as(id, Tier::MIDDLE));
    assert!(always_won < Tier::MIDDLE && Tier::MIDDLE < seldom_won);
    assert_eq!(config.tier_to_deal("sequence", Tier::MIDDLE).get(), 4);

    // Bots fill in the rest, and leave alone what people showed.
    let mut simulated = Calibration::default();
    simulate(&ValidConfig::default(), 40, 0.into(), |record| simulated.add(record)).unwrap();
    let tiers = simulated.applied_to(config, Basis::Simulation).pressure.percentiles.tiers;
    assert_eq!((tiers[0].basis, tiers[1].basis), (Basis::Players, Basis::Simulation));
}
