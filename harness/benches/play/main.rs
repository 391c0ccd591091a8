//! Times all that a game does during play, over every template and tier:
//! `cargo bench -p puzzlewright [-- FIRST_SEED [SEEDS]]`.

mod timings;

use std::error::Error;
use std::hint::black_box;

use puzzlewright::persistence::MemoryStorage;
use puzzlewright::protocol::{Answer, Call, Request, Start, View};
use puzzlewright::puzzles::dungeon::Blueprint;
use puzzlewright::puzzles::theme::Theme;
use puzzlewright::puzzles::{Game, Puzzle, Rng, catalogue, render};
use puzzlewright::{Engine, Executor, Options, Seed, Tier};
use serde_json::json;
use timings::Timings;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

/// A long game is sampled, so that the largest grids do not outweigh all the rest.
const MOST_MOVES: usize = 30;
const RANDOM_MOVES: usize = 25;

fn main() -> Result {
    let mut numbers = std::env::args().filter_map(|word| word.parse::<u64>().ok());
    let (first, count) = (numbers.next().unwrap_or(0), numbers.next().unwrap_or(3));
    let mut timings = Timings::default();
    for seed in (first..first + count).map(Seed) {
        let mut puzzles = Vec::new();
        for entry in catalogue::all() {
            for tier in Tier::all() {
                let id = entry.facts().id;
                puzzles.push(timings.time("Make a puzzle", id, || entry.generate(tier, seed))?);
            }
        }
        for puzzle in &puzzles {
            play_by_hints(puzzle, &mut timings)?;
            play_at_random(puzzle, seed, &mut timings)?;
            play_through_the_engine(puzzle, &mut timings)?;
        }
        save_and_load(&puzzles, &mut timings)?;
        plan_dungeons(seed, &mut timings)?;
        send_small_messages(&mut timings);
    }
    print!("{timings}");
    Ok(())
}

fn play_by_hints(puzzle: &Puzzle, timings: &mut Timings) -> Result {
    let (id, mut game) = (puzzle.facts().id, puzzle.play());
    let scene = game.scene();
    timings.time("A scene as SVG", id, || render::svg(&scene, &[]));
    timings.time("A scene as text", id, || render::text(&scene));
    for nth in 0..MOST_MOVES {
        let work = if nth == 0 { "The first hint" } else { "A later hint" };
        let Some(advice) = timings.time(work, id, || game.advise()) else { break };
        for action in &advice.step {
            timings.time("A move", id, || game.act(action))?;
        }
        timings.time("A scene", id, || game.scene());
    }
    Ok(())
}

fn play_at_random(puzzle: &Puzzle, seed: Seed, timings: &mut Timings) -> Result {
    let (mut game, mut rng) = (puzzle.play(), Rng::new(seed));
    game.advise();
    let mut random_move = |game: &Game| rng.pick(game.scene().offered()).map(String::from);
    for _ in 0..RANDOM_MOVES {
        let Some(action) = random_move(&game) else { break };
        game.act(&action)?;
    }
    timings.time("A hint after 25 random moves", puzzle.facts().id, || game.advise());
    Ok(())
}

fn inline_engine() -> Engine {
    let storage = Box::new(MemoryStorage::default());
    Engine::new(Options {
        seed: 0.into(),
        executor: Executor::Inline,
        storage,
        ..Options::default()
    })
}

fn accepted(engine: &mut Engine, request: impl Into<Call>) -> Result {
    match engine.ask(request).answer {
        Answer::Error { error } => Err(error.into()),
        _ => Ok(()),
    }
}

fn open(engine: &mut Engine, puzzle: &Puzzle) -> Result {
    accepted(engine, Request::Start(Start { code: Some(puzzle.code()), ..Start::default() }))
}

fn play_through_the_engine(puzzle: &Puzzle, timings: &mut Timings) -> Result {
    let (id, [mut typed, mut themed, mut in_json, mut boards, mut changes]) =
        (puzzle.facts().id, [(); 5].map(|()| inline_engine()));
    accepted(&mut themed, Request::Theme { name: Some("pirate".into()), toml: None })?;
    [&mut typed, &mut themed, &mut in_json, &mut boards, &mut changes]
        .into_iter()
        .try_for_each(|it| open(it, puzzle))?;
    let advice = puzzle.play().advise_to_the_end().ok_or("a puzzle has no hints")?;
    for action in advice.step.into_iter().chain(advice.rest).take(MOST_MOVES) {
        let message = json!({ "do": "act", "action": action }).to_string();
        let act = || Request::Act { puzzle: None, action: action.clone() };
        timings.time("`act`, with its scene", id, || accepted(&mut typed, act()))?;
        timings.time("`act`, with its board", id, || {
            accepted(&mut boards, act().with_view(View::Board))
        })?;
        timings.time("`act`, with its changes", id, || {
            accepted(&mut changes, act().with_view(View::Changes))
        })?;
        timings.time("`act`, in a theme", id, || accepted(&mut themed, act()))?;
        timings.time("`act`, as JSON", id, || serde_json::to_vec(&in_json.ask_json(&message)))?;
    }
    Ok(())
}

fn save_and_load(puzzles: &[Puzzle], timings: &mut Timings) -> Result {
    for count in [1, 38, 256] {
        let (mut engine, path) = (inline_engine(), || "slot".to_string());
        let spread = (0..count).map(|nth| &puzzles[(4 + 11 * nth) % puzzles.len()]);
        spread.into_iter().try_for_each(|puzzle| open(&mut engine, puzzle))?;
        for (verb, request) in
            [("save", Request::Save { path: path() }), ("load", Request::Load { path: path() })]
        {
            let work = format!("`{verb}` in memory, with {count} open");
            timings.time(&work, "", || accepted(&mut engine, request))?;
        }
    }
    Ok(())
}

fn plan_dungeons(seed: Seed, timings: &mut Timings) -> Result {
    let theme = Some(Theme::built_in("ruins")?.into());
    for (rooms, times) in [(20, 40), (200, 4), (1_000, 1)] {
        for nth in 0..times {
            let blueprint = Blueprint { theme: theme.clone(), ..Blueprint::new(seed.nth(nth)) };
            timings.time(&format!("A dungeon of {rooms} rooms"), "", || blueprint.build(rooms))?;
        }
    }
    Ok(())
}

fn send_small_messages(timings: &mut Timings) {
    let mut engine = inline_engine();
    for _ in 0..100 {
        timings.time("1,000 `hit` messages", "", || {
            (0..1_000).for_each(|damage| drop(black_box(engine.ask(Request::Hit { damage }))));
        });
    }
}
