//! Makes puzzles a slice at a time, and makes the likely next ones before they are asked for.

use std::collections::VecDeque;

use puzzlewright_gen::catalogue::{Catalogue, Entry};
use puzzlewright_gen::dungeon::{Blueprint, Dungeon, Expedition, Map};
use puzzlewright_gen::kit::variety::daily;
use puzzlewright_gen::template::Params;
use puzzlewright_gen::{Error, Job, Puzzle, Seed};
use puzzlewright_persistence::codec;

use super::{Actor, Outbox, Report, crashed};
use crate::protocol::{Day, ErrorKind, Refusal};
use crate::state::Definitions;
use crate::tape::{Supplies, Tape};

const MAX_POOLED: usize = 32;

pub enum Message {
    Make {
        order: Box<Order>,
        likely_next: Option<Box<Order>>,
        /// For opening the puzzle that a replay gives in its place.
        catalogue: Catalogue,
    },
    Daily {
        entry: Entry,
        params: Box<Params>,
        series: Seed,
        day: Day,
        catalogue: Catalogue,
    },
    /// Adds to `definitions`, which lie over `base`.
    Define {
        toml: String,
        definitions: Definitions,
        base: Catalogue,
    },
    /// Plans a dungeon on `map`, or else on one of its own with so many `rooms`.
    Plan {
        blueprint: Box<Blueprint>,
        rooms: usize,
        map: Option<Map>,
    },
    /// Gives up on the puzzle that is awaited, if there is one.
    Cancel,
}

pub struct Order {
    /// For a puzzle that a pool may hold: a seed that only its template, tier and index give. So a
    /// pooled puzzle is the very one that would be made on demand.
    pub key: Option<Seed>,
    pub job: Job,
}

struct Slot {
    order: Box<Order>,
    result: Option<Result<Puzzle, Error>>,
}

pub struct Generator {
    awaited: Option<Slot>,
    pool: VecDeque<Slot>,
    owes_report: bool,
    tape: Tape,
}

impl Actor for Generator {
    const NAME: &str = "generator";
    type Message = Message;

    fn handle(&mut self, message: Message, outbox: &mut Outbox) {
        self.owes_report |= !matches!(message, Message::Cancel);
        if let Some(recorded) = self.tape.recall(|supplies| recorded(&message, supplies)) {
            return self.answer(recorded, outbox);
        }
        match message {
            Message::Make { order, likely_next, .. } => {
                let pooled = self.pool.iter().position(|slot| slot.order.key == order.key);
                self.awaited = Some(
                    pooled
                        .and_then(|at| self.pool.remove(at))
                        .unwrap_or(Slot { order, result: None }),
                );
                self.pool.extend(likely_next.map(|order| Slot { order, result: None }));
                self.pool.drain(..self.pool.len().saturating_sub(MAX_POOLED));
            }
            Message::Daily { entry, params, series, day, .. } => {
                self.answer(daily(&entry, &params, series, day.0).map(Report::Made), outbox);
            }
            Message::Define { toml, definitions, base } => {
                self.answer(
                    definitions.with(&toml, &base).map(|(all, id)| Report::Defined(all, id)),
                    outbox,
                );
            }
            Message::Cancel if self.awaited.take().is_some() => {
                self.answer(Err(ErrorKind::Cancelled.because("cancelled")), outbox)
            }
            Message::Cancel => {}
            Message::Plan { blueprint, rooms, map } => {
                let planned =
                    map.map_or_else(|| blueprint.build(rooms), |map| blueprint.furnish(map));
                self.answer(planned.map(|dungeon| Report::Planned(Box::new(dungeon))), outbox);
            }
        }
    }

    fn work(&mut self, outbox: &mut Outbox) -> bool {
        let unfinished = self.pool.iter_mut().find(|slot| slot.result.is_none());
        let Some(slot) = self.awaited.as_mut().or(unfinished) else { return false };
        if slot.result.is_none() {
            slot.result = slot.order.job.advance();
        }
        if let Some(result) =
            self.awaited.take_if(|slot| slot.result.is_some()).and_then(|slot| slot.result)
        {
            self.answer(result.map(Report::Made), outbox);
        }
        true
    }

    fn recover(&mut self, outbox: &mut Outbox) {
        if std::mem::replace(self, Self::new(self.tape.clone())).owes_report {
            outbox.report(Report::Refused(crashed(Self::NAME)));
        }
    }
}

impl Generator {
    pub const fn new(tape: Tape) -> Self {
        Self { awaited: None, pool: VecDeque::new(), owes_report: false, tape }
    }

    fn answer(&mut self, result: Result<Report, impl Into<Refusal>>, outbox: &mut Outbox) {
        self.tape.note(|supplies| match &result {
            Ok(Report::Made(puzzle)) => supplies.add_code(puzzle.code()),
            Ok(Report::Planned(dungeon)) => {
                supplies.dungeon = Some(codec::to_text(&dungeon.store(&Expedition::new(dungeon))));
            }
            _ => {}
        });
        outbox.report_or_refuse(result);
        self.owes_report = false;
    }
}

/// The answer to `message` that a replay holds.
fn recorded(message: &Message, supplies: &mut Supplies) -> Option<Result<Report, Error>> {
    match message {
        Message::Make { catalogue, .. } | Message::Daily { catalogue, .. } => Some(
            catalogue.open(&supplies.next_code()?).and_then(Puzzle::measured).map(Report::Made),
        ),
        Message::Plan { blueprint, .. } => {
            let bytes = codec::from_text(&supplies.dungeon.take()?).unwrap_or_default();
            Some(
                Dungeon::resume(&bytes, &blueprint.catalogue.0)
                    .map(|(dungeon, _)| Report::Planned(Box::new(dungeon))),
            )
        }
        Message::Define { .. } | Message::Cancel => None,
    }
}
