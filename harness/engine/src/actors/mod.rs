//! Seven actors in a star. They share no state.
//!
//! The session is the hub. It asks one other actor one question at a time, and each question gets
//! one [`Report`] back, so nothing can depend on which answer arrives first.

pub mod difficulty;
pub mod generator;
pub mod hints;
pub mod persistence;
pub mod session;
pub mod solver;
pub mod telemetry;

use std::panic::{AssertUnwindSafe, catch_unwind};

use puzzlewright_difficulty::career::Results;
use puzzlewright_difficulty::pressure::Zone;
use puzzlewright_difficulty::skill::{Forecast, Pacing};
use puzzlewright_difficulty::{Tier, TierBand};
use puzzlewright_gen::dungeon::Dungeon;
use puzzlewright_gen::template::Explanation;
use puzzlewright_gen::{Advice, Game, Phrase, Puzzle};
use puzzlewright_hints::{Hint, Ladder};
use puzzlewright_telemetry::{Event, Record};

use crate::protocol::{Answer, Bytes, ErrorKind, Notice, Refusal, Reply};
use crate::state::saved::Thawed;
use crate::state::{Definitions, Lasting};

/// A state machine that an executor feeds with messages.
pub trait Actor: Send + 'static {
    const NAME: &str;
    type Message: Send + 'static;

    /// Acts on one message. It works on copies and commits last, so that a panic leaves the actor
    /// in its last sound state.
    fn handle(&mut self, message: Self::Message, outbox: &mut Outbox);

    /// Does one bounded slice of standing work, and says whether there was any.
    fn work(&mut self, _outbox: &mut Outbox) -> bool {
        false
    }

    /// Carries on after a panic, and fails the request that was in hand.
    fn recover(&mut self, outbox: &mut Outbox) {
        outbox.report(Report::Refused(crashed(Self::NAME)));
    }
}

fn crashed(actor: &str) -> Refusal {
    ErrorKind::Internal
        .because(format!("the {actor} actor failed on this request and was restarted"))
}

/// An actor's answer to the session's question.
pub enum Report {
    Refused(Refusal),
    /// It was taken in, and there is nothing to say.
    Noted,
    /// A whole request's answer, with something for telemetry and perhaps a choice of preset to save.
    Served {
        answer: Answer,
        event: Option<Event>,
        forecast: Option<Forecast>,
        new_choice: Option<String>,
    },
    Dealt {
        template: &'static str,
        tier: Tier,
    },
    Outlined {
        band: TierBand,
        pacing: Pacing,
    },
    Spent {
        seconds: f64,
        zone: Zone,
        notices: Vec<Notice>,
    },
    Concluded(Conclusion),
    /// With the id of the one that is new.
    Defined(Definitions, &'static str),
    Made(Puzzle),
    Planned(Box<Dungeon>),
    Advised {
        game: Box<Game>,
        advice: Box<Advice<Explanation>>,
    },
    Hinted {
        ladder: Ladder,
        hint: Hint<Phrase>,
        left: Option<u32>,
    },
    Lasting(Box<Lasting>),
    /// With the save's bytes, if it was given no path.
    Written(Option<Bytes>),
    Read(Box<Thawed>),
    /// With what could not be used.
    Restored(Vec<Notice>),
}

impl Report {
    /// A whole request's answer, with nothing to log or to save.
    pub const fn served(answer: Answer) -> Self {
        Self::Served { answer, event: None, forecast: None, new_choice: None }
    }
}

/// What comes of a puzzle's ending.
pub struct Conclusion {
    pub results: Option<Results>,
    /// The harm that it brings, as the setting scales that.
    pub severity: u32,
    pub pressure_tier: Option<u8>,
    /// What was expected of the player, unless they had met the puzzle before.
    pub forecast: Option<Forecast>,
}

/// A message, addressed by its type.
pub enum Mail {
    Session(Report),
    Difficulty(difficulty::Message),
    Generator(generator::Message),
    Solver(solver::Message),
    Hints(hints::Message),
    Persistence(persistence::Message),
    Telemetry(Record),
    Game(Reply),
}

impl Mail {
    const fn addressee(&self) -> &'static str {
        match self {
            Self::Session(_) => session::Hub::NAME,
            Self::Difficulty(_) => difficulty::Difficulty::NAME,
            Self::Generator(_) => generator::Generator::NAME,
            Self::Solver(_) => solver::Solver::NAME,
            Self::Hints(_) => hints::Hints::NAME,
            Self::Persistence(_) => persistence::Persistence::NAME,
            Self::Telemetry(_) => telemetry::Telemetry::NAME,
            Self::Game(_) => "game",
        }
    }
}

/// What an actor sends while it handles one message.
#[derive(Default)]
pub struct Outbox(pub Vec<Mail>);

impl Outbox {
    pub fn send(&mut self, mail: Mail) {
        tracing::trace!(to = mail.addressee(), "mail");
        self.0.push(mail);
    }

    pub fn report(&mut self, report: Report) {
        self.send(Mail::Session(report));
    }

    /// Reports a result, with any error as the request's answer.
    pub fn report_or_refuse(&mut self, result: Result<Report, impl Into<Refusal>>) {
        self.report(result.unwrap_or_else(|cause| Report::Refused(cause.into())));
    }
}

/// Runs a step of an actor, and restarts the actor if it panics. Says whether the step did work.
pub fn supervise<A: Actor>(
    actor: &mut A,
    outbox: &mut Outbox,
    step: impl FnOnce(&mut A, &mut Outbox) -> bool,
) -> bool {
    let _span = tracing::trace_span!("actor", name = A::NAME).entered();
    let sent_before = outbox.0.len();
    catch_unwind(AssertUnwindSafe(|| step(actor, outbox))).unwrap_or_else(|_| {
        tracing::error!(actor = A::NAME, "restarted after a panic");
        outbox.0.truncate(sent_before);
        actor.recover(outbox);
        true
    })
}

/// Hands an actor a message, under supervision.
pub fn deliver<A: Actor>(actor: &mut A, message: A::Message, outbox: &mut Outbox) {
    supervise(actor, outbox, |actor, outbox| {
        actor.handle(message, outbox);
        true
    });
}

/// The actors that take part in requests, before an executor takes them.
pub struct Actors {
    pub session: session::Hub,
    pub difficulty: difficulty::Difficulty,
    pub generator: generator::Generator,
    pub solver: solver::Solver,
    pub hints: hints::Hints,
    pub persistence: persistence::Persistence,
}
