//! `start`, `next` and `simplify`: each has a puzzle made or measured, and opens it.

use puzzlewright_gen::catalogue::{Catalogue, Entry};
use puzzlewright_gen::template::Params;
use puzzlewright_gen::{Puzzle, Tier};
use puzzlewright_telemetry::Event;

use super::{Served, Session, unasked};
use crate::actors::generator::{self, Order};
use crate::actors::{Mail, Report, difficulty, solver};
use crate::protocol::{ErrorKind, Handle, Notice, Refusal, Start};
use crate::state::{Draw, Open};

/// The repeats, over all the puzzles tried, after which there are taken to be no fresh ones.
const PATIENCE: usize = 24;

impl Session {
    pub(super) async fn start(&mut self, start: Start) -> Served {
        let is_generated = start.tier.is_some()
            || start.seed.is_some()
            || start.daily.is_some()
            || !start.params.is_empty();
        let measure = |import| Mail::Solver(solver::Message::Measure(import));
        let puzzle = match (&start.template, &start.text, &start.code) {
            (Some(template), None, None) => self.generate(template, &start).await?,
            (Some(template), Some(text), None) if !is_generated => {
                self.puzzle_from(measure(self.catalogue.find(template)?.import(text)?)).await?
            }
            (_, None, Some(code)) if !is_generated => {
                self.puzzle_from(measure(self.catalogue.open(code)?)).await?
            }
            _ => {
                let ways =
                    "`template` with `tier` and `seed`, or `template` with `text`, or `code`";
                return Err(ErrorKind::BadRequest.because(format!("`start` takes {ways}")));
            }
        };
        let mut game = puzzle.play();
        start.failure.into_iter().for_each(|failure| game.set_failure(failure));
        self.open(Open::new(self.state.table.next_handle(), game), None).await
    }

    pub(super) async fn deal(&mut self) -> Served {
        let drawn = self.state.draws.values().fold(0_u64, |sum, &drawn| sum.wrapping_add(drawn));
        let (seed, words) = (
            self.state.seed.child("next").nth(drawn),
            self.state.preferences.words.clone().unwrap_or_default(),
        );
        let mut catalogue: Catalogue =
            self.catalogue.all().iter().copied().filter(|it| words.suit(it)).collect();
        loop {
            let question = difficulty::Message::Deal(catalogue.clone(), seed);
            let report = self.post.ask(Mail::Difficulty(question)).await?;
            let Report::Dealt { template, tier } = report else { return unasked() };
            match self.start(Start::generated(template, tier)).await {
                // A pack may have words enough for some of a template's tiers, and not for this one.
                Err(refusal) if refusal.kind == ErrorKind::NotFound && words.source.is_some() => {
                    catalogue = catalogue
                        .all()
                        .iter()
                        .copied()
                        .filter(|it| it.facts().id != template)
                        .collect();
                }
                served => return served,
            }
        }
    }

    /// Puts a simpler puzzle under the same handle. To telemetry, the first one was left.
    pub(super) async fn simplify(&mut self, handle: Option<Handle>) -> Served {
        let open = self.state.table.attend(handle)?.unless_forfeited()?;
        let tier = open.tier().unwrap_or(Tier::MIDDLE);
        if tier == Tier::MIN || open.is_finished() || open.was_solved {
            let cause = "only an unfinished puzzle above tier 1 can be simplified";
            return Err(ErrorKind::NotNow.because(cause));
        }
        let (handle, entry) = (open.handle, self.catalogue.find(open.facts().id)?);
        let params = entry.params(Tier::nearest(i32::from(tier.get()) - 2));
        let job = entry.job(
            params.with_shared_pack(self.state.preferences.pack()),
            self.state.seed.child(&open.code),
        );
        let puzzle = self.make(Order { key: None, job }, None).await?;

        let pressure_tier = self.judge(None, 0).await?.pressure_tier;
        self.state.dungeon_at_mut(handle).into_iter().for_each(|dungeon| dungeon.simplify());
        let open = self.state.table.attend(Some(handle))?;
        let left = std::mem::replace(open, Open::new(handle, puzzle.play()));
        let events = [Event::Skip(left.tally(pressure_tier)), Event::PuzzleStart(open.subject())];
        events.into_iter().for_each(|event| self.record(event));
        self.look(Some(handle))
    }

    /// Gives a puzzle a place at the table, starts its room's clock, and shows it.
    pub(super) async fn open(&mut self, open: Open, dungeon_room: Option<u32>) -> Served {
        let (handle, pinned) = (open.handle, self.state.dungeon.as_ref().map(|it| it.puzzle));
        self.record(Event::PuzzleStart(open.subject()));
        let closed = self.state.table.insert(open, pinned).filter(|it| !it.is_finished());
        self.notices.extend(closed.map(|closed| Notice::Closed { puzzle: closed.handle }));
        self.post.ask(Mail::Difficulty(difficulty::Message::Begin { dungeon_room })).await?;
        self.look(Some(handle))
    }

    async fn generate(&mut self, template: &str, start: &Start) -> Result<Puzzle, Refusal> {
        let entry = *self.catalogue.find(template)?;
        let tier = start.tier.or(start.params.is_empty().then_some(Tier::MIDDLE));
        let params: Params =
            start.params.iter().try_fold(entry.params(tier), |params, (key, value)| {
                params.with(key, &value.as_str().map_or_else(|| value.to_string(), String::from))
            })?;
        let params = params.with_shared_pack(self.state.preferences.pack());
        match (start.daily, start.seed) {
            (Some(day), series) => {
                let (params, catalogue) = (Box::new(params), self.catalogue.clone());
                let series = series.unwrap_or_default();
                self.puzzle_from(Mail::Generator(generator::Message::Daily {
                    entry,
                    params,
                    series,
                    day,
                    catalogue,
                }))
                .await
            }
            (None, Some(seed)) => {
                self.make(Order { key: None, job: entry.job(params, seed) }, None).await
            }
            (None, None) => self.draw_fresh(entry, &params).await,
        }
    }

    /// The session's next puzzle that repeats nothing recent, or failing that the one that repeats least.
    async fn draw_fresh(&mut self, entry: Entry, params: &Params) -> Result<Puzzle, Refusal> {
        let draw: Draw = (entry.facts().id.into(), params.tier().map_or(0, Tier::get));
        let first = self.state.draws.get(&draw).copied().unwrap_or(0);
        let stream = self.state.seed.child(&draw.0).nth(draw.1.into());
        // A pooled puzzle is known by its seed alone, which says nothing of knobs, a pack or a definition.
        let is_pooled =
            !params.is_custom() && params.pack().is_none() && !self.state.definitions.has(&draw.0);
        let order = |index: u64| {
            let seed = stream.nth(first.wrapping_add(index));
            Order { key: is_pooled.then_some(seed), job: entry.job(params.clone(), seed) }
        };
        let mut tried: Vec<(usize, Puzzle)> = Vec::new();
        // A grid of many words is bound to repeat some, so each repeat uses up some of the patience.
        while tried.last().is_none_or(|it| it.0 > 0)
            && tried.iter().map(|it| it.0).sum::<usize>() < PATIENCE
        {
            let index = tried.len() as u64;
            let puzzle = self.make(order(index), is_pooled.then(|| order(index + 1))).await?;
            tried.push((self.state.recent.repeats(&puzzle), puzzle));
        }
        self.state.draws.insert(draw, first.wrapping_add(tried.len() as u64));
        let Some((_, puzzle)) = tried.into_iter().min_by_key(|it| it.0) else { return unasked() };
        self.state.recent.add(&puzzle);
        Ok(puzzle)
    }

    async fn make(&mut self, order: Order, likely_next: Option<Order>) -> Result<Puzzle, Refusal> {
        let (order, likely_next, catalogue) =
            (Box::new(order), likely_next.map(Box::new), self.catalogue.clone());
        self.puzzle_from(Mail::Generator(generator::Message::Make {
            order,
            likely_next,
            catalogue,
        }))
        .await
    }

    async fn puzzle_from(&mut self, question: Mail) -> Result<Puzzle, Refusal> {
        let Report::Made(puzzle) = self.post.ask(question).await? else { return unasked() };
        Ok(puzzle)
    }
}
