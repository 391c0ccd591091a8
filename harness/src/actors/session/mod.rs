//! The hub: it owns the open puzzles and the order of replies.
//!
//! A request is an *errand*: a chain of questions to the other actors that ends in one reply. Each
//! step returns the [`Next`] thing to do, and the executor gives the session no new request until
//! the errand is over.

mod bests;
mod delve;
mod delving;
mod hinting;
mod open;
mod playing;
mod preferences;
mod presenting;
mod saving;
mod starting;

use std::collections::BTreeMap;

use bests::Bests;
use delve::Delve;
use open::Table;
use puzzlewright_difficulty::{Assists, RawDamage, Tier};
use puzzlewright_gen::dungeon::{Blueprint, Consequence, Dungeon};
use puzzlewright_gen::scene::Scene;
use puzzlewright_gen::template::{Explanation, FailureMode, Outcome};
use puzzlewright_gen::{Advice, Game, Phrase, Puzzle, Seed};
use puzzlewright_hints::{Delivery, Hint, Ladder, Rung};
use puzzlewright_persistence::{Loaded, Save, SavedPuzzle};
use puzzlewright_telemetry::{Event, Record};
use saving::Thawed;
use serde_json::Value;

use super::difficulty::{self, Passage, Timing};
use super::{Actor, Mail, Outbox, crashed};
use crate::presentation::Presentation;
use crate::protocol::{Answer, Call, Handle, Notice, Reply, Request, Start};

pub enum Message {
    Call(Call),
    Report(Report),
}

/// Another actor's answer to the session's question.
pub enum Report {
    /// The errand is over, well or badly.
    Done(Answer),
    /// The same, with something for telemetry and perhaps a new choice of preset to save.
    Noted {
        answer: Answer,
        event: Option<Event>,
        new_choice: Option<String>,
    },
    Dealt {
        template: &'static str,
        tier: Tier,
    },
    Timed(Timing),
    Made(Puzzle),
    Outlined(Blueprint),
    Planned(Box<Dungeon>),
    Advised {
        game: Box<Game>,
        advice: Box<Advice<Explanation>>,
    },
    Hinted {
        ladder: Ladder,
        hint: Hint<Phrase>,
    },
    Drafted(Box<Save>),
    Written,
    Read(Box<Loaded<Save>>),
    Measured(Vec<Puzzle>),
    Restored(Box<Save>),
}

/// What the session is in the middle of, and must remember until the next report.
#[derive(Default)]
enum Errand {
    #[default]
    Relaying,
    /// The answer is ready, and waits only for a save.
    Holding(Answer),
    /// The same, while the setting scales what a failed room brings.
    Suffering(Answer, Consequence),
    Planning(Box<delving::Draft>),
    Simplifying(Handle),
    Starting {
        failure: Option<FailureMode>,
        draw: Option<starting::Draw>,
    },
    Showing {
        handle: Handle,
        outcome: Outcome,
    },
    Waiting,
    Advising {
        handle: Handle,
        asked: Option<Rung>,
    },
    Pricing {
        handle: Handle,
        hint: Hint<Phrase>,
    },
    Saving {
        path: String,
    },
    Reading {
        path: String,
    },
    Measuring {
        path: String,
        save: Box<Save>,
        known: Vec<SavedPuzzle>,
    },
    Restoring {
        path: String,
        thawed: Box<Thawed>,
    },
}

#[allow(
    clippy::large_enum_variant,
    reason = "it is only ever returned, and boxing would cost more"
)]
enum Next {
    Ask(Mail, Errand),
    Reply(Answer),
}

/// Why a request is refused.
type Refusal = Box<dyn std::error::Error>;
type Step = Result<Next, Refusal>;

#[derive(Default)]
pub struct Session {
    seed: Seed,
    is_recording: bool,
    assists: Assists,
    delivery: Delivery,
    table: Table,
    delve: Option<Delve>,
    /// What failing a room has brought on during this errand, and the setting has yet to scale.
    consequence: Option<Consequence>,
    bests: Bests,
    presentation: Presentation,
    /// The last scene that had audio cues, so that the next can sound what has changed.
    heard: Option<(Handle, Scene)>,
    /// How many puzzles have been drawn without a seed, by template and tier.
    draws: BTreeMap<starting::Draw, u64>,
    /// What the last save held that this session does not work with, to be written back.
    carried: Save,
    /// Where the last save or load was.
    save_path: Option<String>,
    played_seconds: f64,
    pressure_tier: Option<u8>,

    errand: Option<Errand>,
    id: Option<Value>,
    notices: Vec<Notice>,
    /// Mail that gets no report.
    news: Vec<Mail>,
}

impl Actor for Session {
    const NAME: &str = "session";
    type Message = Message;

    fn handle(&mut self, message: Message, outbox: &mut Outbox) {
        let step = match message {
            Message::Call(Call { id, request }) => {
                self.id = id;
                self.begin(request)
            }
            Message::Report(report) => {
                let errand = self.errand.take().unwrap_or_default();
                self.resume(errand, report)
            }
        };
        let is_ready = matches!(step, Ok(Next::Reply(_)));
        let step = step.map(|next| match (next, self.consequence.take_if(|_| is_ready)) {
            (Next::Reply(answer), Some(it)) => {
                self.time(Passage::Mishap(RawDamage(it.severity)), Errand::Suffering(answer, it))
            }
            (next, _) => next,
        });
        outbox.0.append(&mut self.news);
        match step {
            Ok(Next::Ask(question, errand)) => {
                self.errand = Some(errand);
                outbox.send(question);
            }
            Ok(Next::Reply(answer)) => self.reply(answer, outbox),
            Err(refusal) => self.reply(self.explain(&*refusal), outbox),
        }
    }

    fn recover(&mut self, outbox: &mut Outbox) {
        self.errand = None;
        self.reply(crashed(Self::NAME), outbox);
    }
}

impl Session {
    pub fn new(seed: Seed, is_recording: bool) -> Self {
        Self { seed, is_recording, ..Self::default() }
    }

    /// Whether it needs a report before it can take another request.
    pub const fn is_busy(&self) -> bool {
        self.errand.is_some()
    }

    fn begin(&mut self, request: Request) -> Step {
        match request {
            Request::Start(start) => self.start(start),
            Request::Next => Ok(self.ask_for_deal()),
            Request::Dungeon(plan) => self.ask_for_blueprint(plan),
            Request::Map => self.chart(),
            Request::Theme { name, toml } => self.choose_theme(name, toml),
            Request::Language { fluent, locale } => self.choose_language(fluent, locale),
            Request::Enter { door } => self.enter(door),
            Request::Simplify { puzzle } => self.ask_for_simpler(puzzle),
            Request::Delivery(delivery) => {
                self.set_delivery(delivery.clone())?;
                Ok(Next::Reply(Answer::Delivery(delivery)))
            }
            Request::Wallet { add } => {
                self.carried.gold = self
                    .carried
                    .gold
                    .checked_add_signed(add.unwrap_or(0))
                    .ok_or("the wallet cannot cover that")?;
                Ok(Next::Reply(Answer::Wallet { coins: self.carried.gold }))
            }
            Request::Rate { puzzle, stars } => self.rate(puzzle, stars),
            Request::Act { puzzle, action } => self.act(puzzle, &action),
            Request::Undo { puzzle } => self.act(puzzle, "undo"),
            Request::Redo { puzzle } => self.act(puzzle, "redo"),
            Request::Restart { puzzle } => self.act(puzzle, "restart"),
            Request::Skip { puzzle } => self.skip(puzzle),
            Request::Look { puzzle } => self.look(puzzle),
            Request::Hint { puzzle, rung } => self.ask_for_advice(puzzle, rung),
            Request::Wait { seconds } => Ok(self.time(Passage::Wait { seconds }, Errand::Waiting)),
            Request::Assist(change) => {
                self.assists = self.assists.changed(change)?;
                Ok(Next::Reply(Answer::Assists(self.assists)))
            }
            Request::Save { path } => self.draft_save(path),
            Request::Load { path } => Ok(saving::read(path)),
            Request::Choose { .. }
            | Request::Lock
            | Request::Adapt { .. }
            | Request::Profile
            | Request::Room { .. }
            | Request::Percentile { .. }
            | Request::RunStart { .. }
            | Request::RunEnd
            | Request::Knobs { .. }
            | Request::Tune { .. }
            | Request::Hit { .. }
            | Request::Spawn { .. }
            | Request::Loot { .. }
            | Request::Rescale { .. } => Ok(Next::Ask(
                Mail::Difficulty(difficulty::Message::Serve(Box::new(request), self.assists)),
                Errand::Relaying,
            )),
        }
    }

    fn resume(&mut self, errand: Errand, report: Report) -> Step {
        match (errand, report) {
            (Errand::Holding(answer), report) => {
                if let Report::Done(Answer::Error { error }) = report {
                    self.notices.push(Notice::Unsaved { cause: error });
                }
                Ok(Next::Reply(answer))
            }
            (Errand::Suffering(answer, Consequence { kind, text, .. }), report) => {
                if let Report::Timed(Timing { severity, .. }) = report {
                    self.notices.push(Notice::Consequence { kind, text, severity });
                }
                Ok(Next::Reply(answer))
            }
            (_, Report::Done(answer)) => {
                if let Answer::Room { pressure_tier, .. } = answer {
                    self.pressure_tier = Some(pressure_tier);
                }
                Ok(Next::Reply(answer))
            }
            (_, Report::Noted { answer, event, new_choice }) => {
                event.into_iter().for_each(|event| self.record(event));
                Ok(self.keep_choice(new_choice, answer))
            }
            (Errand::Planning(draft), Report::Outlined(blueprint)) => {
                Ok(delving::ask_for_dungeon(blueprint, draft))
            }
            (Errand::Planning(draft), Report::Planned(dungeon)) => {
                self.begin_delve(*draft, *dungeon)
            }
            (Errand::Simplifying(handle), Report::Made(puzzle)) => self.swap(handle, &puzzle),
            (_, Report::Dealt { template, tier }) => self.start(Start::generated(template, tier)),
            (Errand::Starting { failure, draw }, Report::Made(puzzle)) => {
                Ok(self.open(&puzzle, failure, draw))
            }
            (Errand::Showing { handle, outcome }, Report::Timed(timing)) => {
                self.show_timed(handle, outcome, timing)
            }
            (Errand::Waiting, Report::Timed(timing)) => Ok(self.waited(timing)),
            (Errand::Advising { handle, asked }, Report::Advised { game, advice }) => {
                self.ask_for_hint(handle, asked, *game, advice)
            }
            (Errand::Advising { handle, .. }, Report::Hinted { ladder, hint }) => {
                self.ask_for_price(handle, ladder, hint)
            }
            (Errand::Pricing { handle, hint }, Report::Timed(timing)) => {
                self.give_hint(handle, hint, timing)
            }
            (Errand::Saving { path }, Report::Drafted(save)) => Ok(saving::write(path, save)),
            (Errand::Saving { path }, Report::Written) => Ok(self.stored(path)),
            (Errand::Reading { path }, Report::Read(loaded)) => {
                Ok(self.measure_saved(path, *loaded))
            }
            (Errand::Measuring { path, save, known }, Report::Measured(puzzles)) => {
                Self::reopen(path, save, known.into_iter().zip(puzzles))
            }
            (Errand::Restoring { path, thawed }, Report::Restored(save)) => {
                self.take_up(path, *thawed, *save)
            }
            _ => Err("an actor answered a question that was not asked".into()),
        }
    }

    fn time(&self, passage: Passage, errand: Errand) -> Next {
        Next::Ask(Mail::Difficulty(difficulty::Message::Time(passage, self.assists)), errand)
    }

    fn record(&mut self, event: Event) {
        if self.is_recording {
            self.news.push(Mail::Telemetry(Record::new(self.played_seconds, event)));
        }
    }

    fn reply(&mut self, mut answer: Answer, outbox: &mut Outbox) {
        let mut events = std::mem::take(&mut self.notices);
        if matches!(answer, Answer::Error { .. }) {
            events.clear();
        }
        self.present(&mut answer, &mut events);
        outbox.send(Mail::Game(Reply { id: self.id.take(), answer, events }));
    }
}
