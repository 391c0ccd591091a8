//! Many sessions at once: real puzzles and the real rules of dealing and cost, without the moves.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use puzzlewright_difficulty::career::{Ending, Fingerprint};
use puzzlewright_difficulty::skill::Player;
use puzzlewright_difficulty::{Assists, ValidConfig};
use puzzlewright_gen::catalogue::{self, Catalogue};
use puzzlewright_gen::{Puzzle, Seed};
use puzzlewright_telemetry::{Event, Record, Subject, Tally};

use super::Bot;
use crate::dealing::deal;

/// The sessions share this many puzzles of each template and tier, since making them is the work.
const STOCK: u64 = 3;

/// Plays one session for each of `sessions` bots of differing skill, and passes on the events.
///
/// ```
/// let mut events = 0;
/// puzzlewright::bots::simulate(&Default::default(), 2, 1.into(), |_| events += 1)?;
/// assert_eq!(events, 2 * 12 * 2);
/// # Ok::<(), Box<dyn std::error::Error + Send + Sync>>(())
/// ```
pub fn simulate(
    config: &ValidConfig,
    sessions: u64,
    seed: Seed,
    watch: impl FnMut(&Record),
) -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    simulate_over(catalogue::built_in(), config, sessions, seed, watch)
}

/// [`simulate`], with a game's own templates.
pub fn simulate_over(
    catalogue: &Catalogue,
    config: &ValidConfig,
    sessions: u64,
    seed: Seed,
    mut watch: impl FnMut(&Record),
) -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    let (setting, pressure, assists) =
        (config.new_setting()?, &config.pressure, Assists::default());
    let mut stock: BTreeMap<_, Puzzle> = BTreeMap::new();
    for session in 0..sessions {
        let (mut bot, mut player, mut clock) =
            (Bot::drawn(seed.nth(session)), Player::default(), 0.0);
        for number in 1..=config.pacing.session_puzzles {
            let dealt = deal(
                &mut player,
                config,
                setting.level(),
                catalogue,
                seed.nth(session).nth(number.into()),
            );
            let (entry, tier) = dealt.ok_or("this build has no templates")?;
            let facts = entry.facts();
            let puzzle = match stock.entry((facts.id, tier, session % STOCK)) {
                Entry::Occupied(made) => made.into_mut(),
                Entry::Vacant(slot) => {
                    slot.insert(entry.generate(tier, seed.child("stock").nth(session % STOCK))?)
                }
            };
            let performance = bot.perform(puzzle);

            let mut room =
                pressure.room(number, &pressure.paces[0].name, &pressure.modifiers[0].name)?;
            room.advance(performance.seconds)?;
            let (mut wrong, mut hints) = (0, 0);
            for &(slips, asks) in &performance.steps {
                for (happens, count, price) in
                    [(slips, &mut wrong, &pressure.wrong_guess), (asks, &mut hints, &pressure.hint)]
                {
                    if happens {
                        *count += 1;
                        room.charge(price, &assists);
                    }
                }
            }
            let seconds = room.elapsed_seconds();
            let won = performance.wins
                && facts.ladder.time_limit_seconds(tier).is_none_or(|limit| seconds < limit.into());
            let ending = Ending {
                puzzle: Fingerprint(number.into()),
                template: facts.id,
                genre: facts.genre,
                tier,
                expected_seconds: facts.ladder.seconds[tier.index()].into(),
                is_solved: won,
                seconds,
            };
            player.learn(config, &ending.outcome(config, hints));

            let subject = Subject {
                puzzle: number.into(),
                template: facts.id.into(),
                genre: facts.genre,
                tier: Some(tier),
            };
            watch(&Record::new(clock, Event::PuzzleStart(subject.clone())));
            clock += performance.seconds;
            let moves = performance.steps.len() as u32 + wrong;
            let tally = Tally {
                subject,
                seconds,
                moves,
                wrong,
                hints,
                pressure_tier: Some(pressure.tier(number)),
            };
            watch(&Record::new(clock, if won { Event::Solve(tally) } else { Event::Fail(tally) }));
        }
    }
    Ok(())
}
