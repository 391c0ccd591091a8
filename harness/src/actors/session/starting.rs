//! `start`: has a puzzle made or measured, and opens it.

use puzzlewright_gen::template::{FailureMode, Outcome};
use puzzlewright_gen::{Puzzle, Tier, catalogue};
use puzzlewright_telemetry::Event;

use super::open::Open;
use super::{Errand, Next, Session, Step};
use crate::actors::difficulty::{self, Passage};
use crate::actors::generator::{self, Order};
use crate::actors::{Mail, solver};
use crate::protocol::{Handle, Notice, Start};

/// A stream of the session's own puzzles: a template's id, and a tier or 0 for any.
pub type Draw = (String, u8);

impl Session {
    pub(super) fn start(&mut self, start: Start) -> Step {
        let is_generated = start.tier.is_some() || start.seed.is_some() || !start.params.is_empty();
        let import = match (&start.template, &start.text, &start.code) {
            (Some(template), None, None) => return self.order(template, &start),
            (Some(template), Some(text), None) if !is_generated => catalogue::find(template)?.import(text)?,
            (_, None, Some(code)) if !is_generated => catalogue::open(code)?,
            _ => return Err("`start` takes `template` with `tier` and `seed`, or `template` with `text`, or `code`".into()),
        };
        Ok(Next::Ask(
            Mail::Solver(solver::Message::Measure(import)),
            Errand::Starting { failure: start.failure, draw: None },
        ))
    }

    pub(super) fn ask_for_deal(&self) -> Next {
        let drawn = self.draws.values().fold(0_u64, |sum, &drawn| sum.wrapping_add(drawn));
        Next::Ask(
            Mail::Difficulty(difficulty::Message::Deal(self.seed.child("next").nth(drawn))),
            Errand::Relaying,
        )
    }

    fn order(&self, template: &str, start: &Start) -> Step {
        let entry = catalogue::find(template)?;
        let tier = start.tier.or(start.params.is_empty().then_some(Tier::MIDDLE));
        let params = start.params.iter().try_fold(entry.params(tier), |params, (key, value)| {
            params.with(key, &value.as_str().map_or_else(|| value.to_string(), String::from))
        })?;

        let draw: Draw = (entry.facts().id.into(), tier.map_or(0, Tier::get));
        let drawn = self.draws.get(&draw).copied().unwrap_or(0);
        let nth = |index| {
            let seed = self.seed.child(&draw.0).nth(draw.1.into()).nth(index);
            Box::new(Order {
                key: (!params.is_custom()).then_some(seed),
                job: entry.job(params.clone(), seed),
            })
        };
        let message = match start.seed {
            Some(seed) => generator::Message::Make {
                order: Box::new(Order { key: None, job: entry.job(params.clone(), seed) }),
                likely_next: None,
            },
            None => {
                let likely_next =
                    Some(nth(drawn.wrapping_add(1))).filter(|order| order.key.is_some());
                generator::Message::Make { order: nth(drawn), likely_next }
            }
        };
        let draw = start.seed.is_none().then_some(draw);
        Ok(Next::Ask(Mail::Generator(message), Errand::Starting { failure: start.failure, draw }))
    }

    pub(super) fn open(
        &mut self,
        puzzle: &Puzzle,
        failure: Option<FailureMode>,
        draw: Option<Draw>,
    ) -> Next {
        if let Some(draw) = draw {
            let drawn = self.draws.entry(draw).or_default();
            *drawn = drawn.wrapping_add(1);
        }
        let handle = self.seat(puzzle, failure);
        self.time(Passage::NewPuzzle, Errand::Showing { handle, outcome: Outcome::default() })
    }

    pub(super) fn ask_for_simpler(&mut self, handle: Option<Handle>) -> Step {
        let open = self.table.attend(handle)?;
        let (puzzle, is_finished) = (open.game.puzzle(), open.is_finished());
        let tier = Some(puzzle.tier().unwrap_or(Tier::MIDDLE))
            .filter(|&tier| tier > Tier::MIN && !is_finished);
        let tier = tier.ok_or("only an unfinished puzzle above tier 1 can be simplified")?;
        let entry = catalogue::find(puzzle.facts().id)?;
        let job = entry.job(
            entry.params(Tier::nearest(i32::from(tier.get()) - 2)),
            self.seed.child(&open.code),
        );
        let message = generator::Message::Make {
            order: Box::new(Order { key: None, job }),
            likely_next: None,
        };
        Ok(Next::Ask(Mail::Generator(message), Errand::Simplifying(open.handle)))
    }

    /// Puts a simpler puzzle under the same handle. To telemetry, the first one was left.
    pub(super) fn swap(&mut self, handle: Handle, puzzle: &Puzzle) -> Step {
        let open = self.table.attend(Some(handle))?;
        let left = std::mem::replace(open, Open::new(handle, puzzle.play()));
        let events =
            [Event::Skip(left.tally(self.pressure_tier)), Event::PuzzleStart(open.subject())];
        events.into_iter().for_each(|event| self.record(event));
        self.look(Some(handle))
    }

    /// Gives a puzzle a handle and a place at the table.
    pub(super) fn seat(&mut self, puzzle: &Puzzle, failure: Option<FailureMode>) -> Handle {
        let mut open = Open::new(self.table.last_handle.saturating_add(1), puzzle.play());
        if let Some(failure) = failure {
            open.game.set_failure(failure);
        }
        let handle = open.handle;
        self.record(Event::PuzzleStart(open.subject()));
        let closed = self.table.insert(open).filter(|closed| !closed.is_finished());
        self.notices.extend(closed.map(|closed| Notice::Closed { puzzle: closed.handle }));
        handle
    }
}
