//! Simulated players. What they show is simulated, never a finding about people.

mod simulation;

use puzzlewright_difficulty::Genre;
use puzzlewright_difficulty::skill::SkillModel;
use puzzlewright_gen::catalogue::{self, Catalogue};
use puzzlewright_gen::{Puzzle, Rng, Seed, Status, Tier};
use puzzlewright_hints::Rung;
use puzzlewright_persistence::{Format, Save};
use serde_json::{Value, json};
pub use simulation::{simulate, simulate_over};

use crate::Engine;
use crate::protocol::{Answer, Notice, PuzzleView, Reply};

/// The slips and the hints that a puzzle takes, on average, from a player who is wholly out of
/// their depth.
const MOST_SLIPS: f64 = 1.5;
const MOST_HINTS: f64 = 0.8;

/// Whatever answers messages: an engine, or one that is being recorded.
pub trait Host {
    /// Sends a message in JSON, and blocks for its reply.
    fn ask_json(&mut self, message: &str) -> Reply;

    /// The templates that it knows.
    fn catalogue(&self) -> &Catalogue {
        catalogue::built_in()
    }
}

impl Host for Engine {
    fn ask_json(&mut self, message: &str) -> Reply {
        Self::ask_json(self, message)
    }

    fn catalogue(&self) -> &Catalogue {
        Self::catalogue(self)
    }
}

pub(crate) fn ask(host: &mut dyn Host, message: Value) -> Reply {
    host.ask_json(&message.to_string())
}

/// A player with a skill for each genre, in logits from average, and a pace.
///
/// ```
/// use puzzlewright::bots::Bot;
/// use puzzlewright::protocol::Request;
/// use puzzlewright::{Engine, Options};
///
/// let mut engine = Engine::new(Options::default());
/// engine.ask(Request::Next);
/// let ending = Bot::new([30.0; 10], 0.0, 1.into()).play(&mut engine);
/// assert_eq!(ending.to_json()["status"], "solved");
/// ```
#[derive(Clone, Debug)]
pub struct Bot {
    skills: [f64; 10],
    pace: f64,
    rng: Rng,
}

/// How a bot fares with one puzzle.
struct Performance {
    wins: bool,
    seconds: f64,
    /// For each step that it gets to: whether it slips first, and whether it asks for a hint.
    steps: Vec<(bool, bool)>,
}

impl Bot {
    /// A bot with these skills, in the order of [`Genre::ALL`].
    pub fn new(skills: [f64; 10], pace: f64, seed: Seed) -> Self {
        Self { skills, pace, rng: Rng::new(seed) }
    }

    /// A bot drawn from the population that the default skill model assumes.
    pub fn drawn(seed: Seed) -> Self {
        let (mut bot, model) = (Self::new([0.0; 10], 0.0, seed), SkillModel::default());
        let general = model.general_sd * bot.normal();
        bot.skills = Genre::ALL.map(|_| general + model.genre_sd * bot.normal());
        bot.pace = model.pace_sd * bot.normal();
        bot
    }

    fn uniform(&mut self) -> f64 {
        (self.rng.below(1 << 30) as f64 + 0.5) / f64::from(1 << 30)
    }

    fn normal(&mut self) -> f64 {
        (-2.0 * libm::log(self.uniform())).sqrt()
            * libm::cos(std::f64::consts::TAU * self.uniform())
    }

    /// Works from the solver's grade: where the score lies within its tier, and the steps.
    fn perform(&mut self, puzzle: &Puzzle) -> Performance {
        let (model, facts, tier) =
            (SkillModel::default(), puzzle.facts(), puzzle.tier().unwrap_or(Tier::MIDDLE));
        let floors = &facts.ladder.score_floors[tier.index()..];
        let within_tier = puzzle
            .grade()
            .zip(floors.get(1))
            .map_or(0.0, |(grade, next)| (grade.score - floors[0]) / (next - floors[0]) - 0.5);
        let skill = self.skills[facts.genre.index()];
        let struggle = 1.0 / (1.0 + libm::exp(skill - model.difficulty(tier) - within_tier));
        let wins = self.uniform() > struggle;

        let quickness = (skill + self.pace).clamp(-8.0, 8.0) - within_tier;
        let log_time = model.time_sd * self.normal() - model.time_slope * quickness;
        let all_steps = puzzle.grade().map_or(1, |grade| grade.steps.max(1));
        let mut happens = |most: f64| {
            self.uniform() < struggle * most.min(all_steps.into()) / f64::from(all_steps)
        };
        let steps = (0..if wins { all_steps } else { all_steps / 2 })
            .map(|_| (happens(MOST_SLIPS), happens(MOST_HINTS)));
        Performance {
            wins,
            seconds: f64::from(facts.ladder.seconds[tier.index()]) * libm::exp(log_time),
            steps: steps.collect(),
        }
    }

    /// Plays the latest puzzle from its start until it is solved or given up, through the same
    /// requests as a person's game, and returns how it then looks, with the events on the way.
    pub fn play(&mut self, engine: &mut dyn Host) -> Reply {
        let look = ask(engine, json!({ "do": "look" }));
        let Answer::Puzzle(view) = &look.answer else { return look };
        let code = code_of(view, engine);
        let puzzle = match engine.catalogue().open(&code).and_then(Puzzle::measured) {
            Ok(puzzle) if view.status != Status::Solved => puzzle,
            _ => return look,
        };
        // Where there is a par, a player may have done things that are not counted as moves.
        if view.counters.moves > 0 || view.par.is_some() || view.status != Status::Playing {
            ask(engine, json!({ "do": "restart" }));
        }
        let Performance { wins, seconds, steps } = self.perform(&puzzle);
        let mut events =
            ask(engine, json!({ "do": "wait", "seconds": seconds.round().max(1.0) })).events;

        // The bot thinks on a copy of its own, so that thinking costs it no hints.
        let mut copy = puzzle.play();
        let later_steps = std::iter::repeat_n((false, false), if wins { 10_000 } else { 0 });
        for (slips, asks) in steps.into_iter().chain(later_steps) {
            if slips && let Some(action) = self.rng.pick(copy.scene().offered()).map(String::from) {
                act_on_both(engine, &mut copy, action, &mut events);
            }
            let Some(advice) = copy.advise() else { break };
            if asks {
                ask(engine, json!({ "do": "hint", "rung": Rung::Guidance }));
            }
            if !advice
                .step
                .into_iter()
                .all(|action| act_on_both(engine, &mut copy, action, &mut events))
            {
                break;
            }
        }
        let mut ending = match ask(engine, json!({ "do": "look" })) {
            Reply { answer: Answer::Puzzle(view), .. } if view.status == Status::Playing => {
                ask(engine, json!({ "do": "skip" }))
            }
            ended => ended,
        };
        ending.events.splice(..0, events);
        ending
    }
}

/// A bot cannot read a journal, so where a dungeon withholds a puzzle's code it looks in a save.
fn code_of(view: &PuzzleView, engine: &mut dyn Host) -> String {
    let mut saved = || {
        let reply = ask(engine, json!({ "do": "save" }));
        let Answer::Bytes { bytes, .. } = reply.answer else { return None };
        let puzzles = Save::from_bytes(&bytes?.0).ok()?.value.puzzles;
        puzzles.into_iter().find(|saved| saved.handle == view.puzzle).map(|saved| saved.code)
    };
    if view.code.is_empty() { saved().unwrap_or_default() } else { view.code.clone() }
}

/// Says whether the engine took the action.
fn act_on_both(
    engine: &mut dyn Host,
    copy: &mut puzzlewright_gen::Game,
    action: String,
    events: &mut Vec<Notice>,
) -> bool {
    copy.act(&action).is_ok() && {
        let reply = ask(engine, json!({ "do": "act", "action": action }));
        events.extend(reply.events);
        !matches!(reply.answer, Answer::Error { .. })
    }
}
