//! Helpful from anywhere, and closed to random clicking.

use super::scenes::check_words;
use super::{Sample, seeds};
use crate::driver::luck_limit;
use crate::scene::Scene;
use crate::{Game, Puzzle, Rng, Status};

/// A template at a limit of 10% loses this many games in a row only once in 200 times, so below the
/// full count of seeds such a run settles it.
const QUICK_GAMES: u64 = 50;

/// An offered action other than a note, or a well-formed guess.
fn random_action(scene: &Scene, rng: &mut Rng) -> Option<String> {
    let typed = scene.input.as_ref().map(|input| {
        let length = 1 + rng.below(input.length);
        let letters: String =
            (0..length).filter_map(|_| rng.pick(input.alphabet.chars())).collect();
        format!("answer {letters}")
    });
    let offered = scene.offered().filter(|action| !action.starts_with("note"));
    rng.pick(offered.chain(typed.as_deref())).map(String::from)
}

/// Plays one random action, and says whether it was wrong.
pub fn flail(game: &mut Game, rng: &mut Rng) -> Option<bool> {
    let action = random_action(&game.scene(), rng)?;
    match game.act(&action) {
        Ok(played) => Some(played.outcome.wrong),
        Err(_) if action.starts_with("answer ") => Some(false),
        Err(error) => panic!("{:?} offered {action:?}: {error}", game.puzzle()),
    }
}

/// Follows rung 3 to the end, and returns how many hints that took.
fn follow_hints(game: &mut Game) -> u32 {
    let mut hints = 0;
    while game.status() != Status::Solved {
        let (scene, puzzle) = (game.scene(), game.puzzle().clone());
        let advice = game.advise().unwrap_or_else(|| panic!("{puzzle:?} has no advice"));
        for id in advice.area.iter().chain(&advice.premises) {
            assert!(scene.element(id).is_some(), "{puzzle:?} points at {id}, which is not there");
        }
        [&advice.reason.nudge, &advice.reason.guidance, &advice.reason.step]
            .into_iter()
            .for_each(check_words);
        assert!(!advice.step.is_empty() && hints < 2_000, "{puzzle:?} goes nowhere");
        for action in &advice.step {
            let played =
                game.act(action).unwrap_or_else(|error| panic!("{puzzle:?}: {action}: {error}"));
            assert!(!played.outcome.wrong, "{puzzle:?} advised {action}, which is wrong");
        }
        hints += 1;
    }
    hints
}

pub fn hints_finish_each_puzzle_in_its_graded_steps(sample: &Sample) {
    for puzzle in sample.each_puzzle(3) {
        assert_eq!(
            Some(follow_hints(&mut puzzle.play())),
            puzzle.grade().map(|grade| grade.steps),
            "{puzzle:?}"
        );
    }
}

pub fn hints_finish_from_wherever_random_play_ends(sample: &Sample) {
    let rng = &mut Rng::new(1.into());
    for (puzzle, moves) in sample.each_puzzle(3).zip([3, 25, 200].into_iter().cycle()) {
        let mut game = puzzle.play();
        (0..moves).map_while(|_| flail(&mut game, rng)).count();
        assert!(game.state_bytes() <= 1_024, "{puzzle:?}");

        let mut resumed = Game::resume(puzzle, &game.progress()).unwrap();
        assert_eq!(resumed.scene(), game.scene(), "{puzzle:?}");
        if let Some(advice) = resumed.advise_to_the_end() {
            advice
                .step
                .iter()
                .chain(&advice.rest)
                .for_each(|action| drop(resumed.act(action).unwrap()));
        }
        assert_eq!(resumed.status(), Status::Solved, "rung 4 does not finish {puzzle:?}");
        follow_hints(&mut game);
    }
}

pub fn the_random_player_rarely_wins(sample: &Sample) {
    // A stream of its own keeps one template's result from depending on the others.
    let rng = &mut Rng::new(sample.id().into());
    for (tier, puzzles) in sample.tiers() {
        let Some(limit) = luck_limit(tier) else { continue };
        // The margin is thinnest at the easy tiers, so they get the most games.
        let games = if tier.get() <= 5 || seeds() >= 200 { seeds().max(200) } else { seeds() / 3 };
        let mut results = puzzles.iter().cycle().map(|puzzle| wins_at_random(puzzle, rng));
        let mut play = |games| results.by_ref().take(games as usize).filter(|&won| won).count();
        let first = games.min(QUICK_GAMES);
        let early_wins = play(first);
        let may_stop_early = limit * first as f64 >= 5.0 && seeds() < 200;
        if may_stop_early && early_wins == 0 {
            continue;
        }
        let (mut wins, mut games) = (early_wins + play(games - first), games);
        // A win or two is all that it takes to reach 1%, so chance alone often does.
        if wins as f64 >= limit * games as f64 {
            let more = games.max(200) * 9;
            (wins, games) = (wins + play(more), games + more);
        }
        let id = sample.id();
        assert!((wins as f64) < limit * games as f64, "{id} tier {tier}: {wins} of {games}");
    }
}

/// Whether thirty seconds of random clicking solves the puzzle.
fn wins_at_random(puzzle: &Puzzle, rng: &mut Rng) -> bool {
    let (mut game, mut seconds) = (puzzle.play(), 0.0);
    while seconds < 30.0
        && let Some(wrong) = flail(&mut game, rng)
    {
        seconds += if wrong { 10.5 } else { 0.5 };
    }
    game.status() == Status::Solved
}

pub fn a_resumed_game_gives_the_same_advice(sample: &Sample) {
    let rng = &mut Rng::new(3.into());
    for puzzle in sample.each_puzzle(1) {
        let (mut game, opened) = (puzzle.play(), sample.open(&puzzle.code()).unwrap());
        // Each round strays from the plan and takes a hint, so that the guide has more to remember.
        for round in 0..4 {
            (0..2 * round).map_while(|_| flail(&mut game, rng)).count();
            for action in game.advise().into_iter().flat_map(|advice| advice.step) {
                game.act(&action).unwrap();
            }
            let mut resumed = Game::resume(&opened, &game.progress()).unwrap();
            assert_eq!(resumed.advise(), game.advise(), "{puzzle:?}, round {round}");
            assert_eq!(resumed.progress(), game.progress(), "{puzzle:?}, round {round}");
        }
    }
}

pub fn an_action_that_is_out_of_range_is_harmless(sample: &Sample) {
    const STRAY_WORDS: [&str; 7] = ["0", "15", "255", "z", "r1c99", "r99c1", "r255c255"];
    for puzzle in sample.each_puzzle(1).step_by(9) {
        let scene = puzzle.play().scene();
        for action in sample.entry.facts().actions.iter().copied().chain(scene.offered().take(5)) {
            let words: Vec<&str> = action.split(' ').collect();
            for (at, stray) in (1..words.len()).flat_map(|at| STRAY_WORDS.map(|it| (at, it))) {
                let mut game = puzzle.play();
                if game.act(&[&words[..at], &[stray], &words[at + 1..]].concat().join(" ")).is_ok()
                {
                    assert!(
                        Game::resume(puzzle, &game.progress()).is_ok(),
                        "{puzzle:?} took {stray}"
                    );
                }
            }
        }
    }
}
