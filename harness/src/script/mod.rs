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

mod autoplay;
mod expect;
mod parse;

use puzzlewright_gen::Seed;
use serde_json::Value;

pub use parse::ScriptError;

use crate::Engine;
use crate::bots::Bot;
use crate::protocol::{Answer, BadRequest, Call, Reply, Request};

/// A script that has been read and checked.
#[derive(Clone, Debug)]
pub struct Script {
    /// The seed for its session.
    pub seed: Seed,
    steps: Vec<Step>,
}

#[derive(Clone, Debug)]
struct Step {
    line: usize,
    say: Option<String>,
    deed: Deed,
    expect: Option<Value>,
}

#[derive(Clone, Debug)]
enum Deed {
    Send(Box<Call>),
    /// A message that the script expects to be refused.
    Refused(BadRequest),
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
        engine: &mut Engine,
        mut watch: impl FnMut(&Turn) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut hinted = Vec::new();
        for step in &self.steps {
            let mut ask = |call: Call| (Some(call.request.clone()), engine.ask(call));
            let refuse = |bad: BadRequest| vec![(None, bad.into())];
            let exchanges: Vec<(Option<Request>, Reply)> = match &step.deed {
                Deed::Send(call) => vec![ask(Call::clone(call))],
                Deed::Refused(bad) => refuse(bad.clone()),
                Deed::Follow if hinted.is_empty() => refuse(BadRequest {
                    id: None,
                    cause: "`follow` needs a hint on rung 3 or 4 before it".into(),
                }),
                Deed::Follow => hinted.drain(..).map(ask).collect(),
                Deed::Autoplay(autoplay, bot) => autoplay
                    .play(Bot::clone(bot), engine)
                    .into_iter()
                    .map(|reply| (None, reply))
                    .collect(),
            };
            for (index, (request, reply)) in exchanges.iter().enumerate() {
                if let Answer::Hint { puzzle, hint, .. } = &reply.answer {
                    let act = |action: &String| Request::Act {
                        puzzle: Some(*puzzle),
                        action: action.clone(),
                    };
                    hinted = hint.hint.actions.iter().map(|action| act(action).into()).collect();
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
