//! Makes puzzles a slice at a time, and makes the likely next ones before they are asked for.

use std::collections::VecDeque;

use puzzlewright_gen::dungeon::{Blueprint, Map};
use puzzlewright_gen::{Error, Job, Puzzle, Seed};

use super::{Actor, Outbox, Report, crashed};
use crate::protocol::Answer;

const MAX_POOLED: usize = 32;

pub enum Message {
    Make {
        order: Box<Order>,
        likely_next: Option<Box<Order>>,
    },
    /// Plans a dungeon on `map`, or else on one of its own with so many `rooms`.
    Plan {
        blueprint: Blueprint,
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

#[derive(Default)]
pub struct Generator {
    awaited: Option<Slot>,
    is_planning: bool,
    pool: VecDeque<Slot>,
}

impl Actor for Generator {
    const NAME: &str = "generator";
    type Message = Message;

    fn handle(&mut self, message: Message, outbox: &mut Outbox) {
        match message {
            Message::Make { order, likely_next } => {
                let pooled = self.pool.iter().position(|slot| slot.order.key == order.key);
                self.awaited = Some(
                    pooled
                        .and_then(|at| self.pool.remove(at))
                        .unwrap_or(Slot { order, result: None }),
                );
                self.pool.extend(likely_next.map(|order| Slot { order, result: None }));
                self.pool.drain(..self.pool.len().saturating_sub(MAX_POOLED));
            }
            Message::Cancel if self.awaited.take().is_some() => {
                outbox.report(Report::Done(Answer::error("cancelled")))
            }
            Message::Cancel => {}
            Message::Plan { blueprint, rooms, map } => {
                self.is_planning = true;
                let planned =
                    map.map_or_else(|| blueprint.build(rooms), |map| blueprint.furnish(map));
                outbox.report_or_refuse(planned.map(|dungeon| Report::Planned(Box::new(dungeon))));
                self.is_planning = false;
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
            outbox.report_or_refuse(result.map(Report::Made));
        }
        true
    }

    fn recover(&mut self, outbox: &mut Outbox) {
        if let Self { awaited: Some(_), .. } | Self { is_planning: true, .. } = std::mem::take(self)
        {
            outbox.report(Report::Done(crashed(Self::NAME)));
        }
    }
}
