//! A timed, hinted and saved puzzle from the libraries alone, with no engine.
//!
//! `cargo run -p puzzlewright-gen --example single_crates`

use std::error::Error;

use puzzlewright_difficulty::career::{Career, Ending, Fingerprint, Help};
use puzzlewright_difficulty::pressure::{Cost, RoomClock};
use puzzlewright_difficulty::{Assists, Config, PuzzleClock};
use puzzlewright_gen::template::Explanation;
use puzzlewright_gen::{Game, Status, Tier, catalogue};
use puzzlewright_hints::{Budgets, Ladder, Rung, Wording};
use puzzlewright_persistence::{MemoryStorage, Save, SavedPuzzle, Store};

/// How this game words each rung of a hint.
struct Words(Explanation);

impl Wording for Words {
    type Text = String;

    fn say(&self, rung: Rung) -> String {
        match rung {
            Rung::Nudge => self.0.nudge.to_string(),
            Rung::Guidance => self.0.guidance.to_string(),
            Rung::Step | Rung::Solution => self.0.step.to_string(),
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let (config, assists, tier) = (Config::default(), Assists::default(), Tier::new(7)?);
    let puzzle = catalogue::find("light")?.generate(tier, 1.into())?;
    let limit_seconds = puzzle.facts().ladder.time_limit_seconds(tier).map(f64::from);
    let (mut game, mut clock) = (puzzle.play(), PuzzleClock::new(limit_seconds));
    let (mut room, mut career) = (RoomClock::new(&config.pressure)?, Career::default());
    let (mut ladder, fingerprint) = (Ladder::default(), Fingerprint(1));

    // The player thinks for two minutes, and then climbs three rungs. Each costs time.
    clock.advance(room.spend(&config.pressure, Cost::Wait(120.0), &assists, 0)?.seconds);
    let advice = game.advise().ok_or("there is no advice")?.map(Words);
    for _ in 0..3 {
        let hint = ladder.give(&advice, None, Budgets::default().at(tier.get()))?;
        let spent = room.spend(&config.pressure, Cost::Hint, &assists, 0)?;
        clock.advance(spent.seconds);
        career.encounters.help(fingerprint, Help::Pointer);
        println!("{} ({} s, {:?})", hint.text, spent.seconds, spent.zone);
        hint.actions.iter().try_for_each(|action| game.act(action).map(drop))?;
    }

    // They quit and come back. `FileStorage` would put the save on disk.
    let mut store = Store::new(MemoryStorage::default());
    let (code, progress, elapsed_seconds) = (puzzle.code(), game.progress(), clock.elapsed_seconds);
    let saved = SavedPuzzle { code, progress, elapsed_seconds, ..SavedPuzzle::default() };
    store.save("slot", &Save { puzzles: vec![saved], ..Save::default() })?;
    let saved = store.load::<Save>("slot")?.value.puzzles.pop().ok_or("the save is empty")?;
    let mut game = Game::resume(&catalogue::open(&saved.code)?.measured()?, &saved.progress)?;
    let mut clock = PuzzleClock::new(limit_seconds);
    clock.advance(saved.elapsed_seconds);
    println!("Loaded, with {:?} seconds left.", clock.seconds_left(&assists));

    // The solver stands in for the player, at four seconds a step.
    while game.status() == Status::Playing {
        let step = game.advise().ok_or("there is no advice")?.step;
        step.iter().try_for_each(|action| game.act(action).map(drop))?;
        clock.advance(4.0);
        if clock.has_run_out(&assists) {
            game.fail();
        }
    }
    let ending = Ending {
        puzzle: fingerprint,
        template: puzzle.facts().id,
        genre: puzzle.facts().genre,
        tier,
        expected_seconds: puzzle.expected_seconds().unwrap_or_default().into(),
        is_solved: game.status() == Status::Solved,
        seconds: clock.elapsed_seconds,
    };
    let results = career.conclude(&config, &ending).ok_or("time ran out")?;
    println!("Solved in {} s, faster than {:.0}%.", results.seconds, results.standing.faster_than);
    Ok(())
}
