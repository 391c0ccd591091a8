//! Scripted sessions: a list of messages in TOML, each with what its reply must contain.
//!
//! ```
//! use puzzlewright::script::Script;
//! use puzzlewright::{Engine, Options};
//!
//! let script: Script = r#"steps = [{ do = "hit", damage = 10, expect = { taken = 9 } }]"#.parse()?;
//! let mut faults = Vec::new();
//! script.play(&mut Engine::new(Options::default()), |turn| {
//!     faults.extend(turn.fault.clone());
//!     Ok::<(), ()>(())
//! });
//! assert_eq!(faults, ["expected `taken` to be 9, but it is 10"]);
//! # Ok::<(), puzzlewright::script::ScriptError>(())
//! ```

pub mod replay;

mod autoplay;
mod expect;
mod parse;

use puzzlewright_gen::Seed;
use serde_json::{Value, json};

pub use parse::ScriptError;

use crate::bots::{Bot, Host};
use crate::protocol::{Answer, BadRequest, Call, Reply, Request};

/// A script that has been read and checked.
#[derive(Clone, Debug)]
pub struct Script {
    /// The seed for its session.
    pub seed: Seed,
    steps: Vec<ScriptStep>,
}

#[derive(Clone, Debug)]
struct ScriptStep {
    line: usize,
    say: Option<String>,
    kind: StepKind,
    expect: Option<Value>,
}

#[derive(Clone, Debug)]
enum StepKind {
    /// A message in JSON. If it is no request, the script expects it to be refused.
    Send(String),
    /// Plays the actions of the last hint.
    Follow,
    Autoplay(autoplay::Autoplay, Box<Bot>),
}

/// One request and its reply.
#[derive(Clone, Debug)]
pub struct Turn<'a> {
    /// The step's line in the script.
    pub line: usize,
    /// The script's own words about the step.
    pub say: Option<&'a str>,
    /// What was asked, unless a bot was playing or it was no request at all.
    pub request: Option<&'a Request>,
    /// What came back.
    pub reply: &'a Reply,
    /// Whether more requests of the same step follow.
    pub is_partial: bool,
    /// How the reply fell short: an unmet expectation, or an error that none allowed for.
    pub fault: Option<String>,
}

impl Script {
    /// Plays every step, and passes each turn to `watch`, which can stop the play with an error.
    pub fn play<E>(
        &self,
        engine: &mut dyn Host,
        mut watch: impl FnMut(&Turn) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut hinted = Vec::new();
        for step in &self.steps {
            let mut ask = |message: &str| {
                (Call::from_json(message).ok().map(|call| call.request), engine.ask_json(message))
            };
            let exchanges: Vec<(Option<Request>, Reply)> = match &step.kind {
                StepKind::Send(message) => vec![ask(message)],
                StepKind::Follow if hinted.is_empty() => {
                    let cause = "`follow` needs a hint on rung 3 or 4 before it".into();
                    vec![(None, BadRequest { id: None, cause }.into())]
                }
                StepKind::Follow => hinted.drain(..).map(|message: String| ask(&message)).collect(),
                StepKind::Autoplay(autoplay, bot) => autoplay
                    .play(Bot::clone(bot), engine)
                    .into_iter()
                    .map(|reply| (None, reply))
                    .collect(),
            };
            for (index, (request, reply)) in exchanges.iter().enumerate() {
                if let Answer::Hint { puzzle, hint, .. } = &reply.answer {
                    let act = |action| json!({ "do": "act", "puzzle": puzzle, "action": action });
                    hinted = hint.hint.actions.iter().map(|it| act(it).to_string()).collect();
                }
                let is_partial = index + 1 < exchanges.len();
                let fault = expect::fault(step.expect.as_ref().filter(|_| !is_partial), reply);
                let say = step.say.as_deref().filter(|_| index == 0);
                watch(&Turn {
                    line: step.line,
                    say,
                    request: request.as_ref(),
                    reply,
                    is_partial,
                    fault,
                })?;
            }
        }
        Ok(())
    }
}
