//! What a solver has to say about where a player stands.

use serde::{Deserialize, Serialize};

/// What the player most needs to hear. A solver gives the first that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum AdviceKind {
    /// An entry that no solution has.
    Mistake,
    /// The puzzle cannot be won from here.
    DeadEnd,
    /// Something must be found elsewhere first.
    MissingClue,
    /// The easiest step forward.
    Next,
}

/// One step of help, in full. How much of it the player sees is for a hint ladder to decide.
///
/// `Reason` is whatever a game needs to put the step into words.
///
/// ```
/// use puzzlewright_solver::{Advice, AdviceKind};
///
/// let advice = Advice::new(AdviceKind::Next, "the rug is the only thing not yet moved")
///     .look_at(["floor"])
///     .rests_on(["rug"])
///     .play(["lift rug"]);
/// assert_eq!(advice.step, ["lift rug"]);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Advice<Reason> {
    /// What kind of help this is.
    pub kind: AdviceKind,
    /// Why the step is right.
    pub reason: Reason,
    /// Elements around the step that show where to look, and give no answer away.
    pub area: Vec<String>,
    /// The elements that the reason rests on.
    pub premises: Vec<String>,
    /// The actions that make the step, or mend the mistake or dead end.
    pub step: Vec<String>,
    /// The actions that finish the puzzle after the step, if they were asked for.
    pub rest: Vec<String>,
}

impl<Reason> Advice<Reason> {
    /// Advice that has a reason and nothing else yet.
    pub fn new(kind: AdviceKind, reason: Reason) -> Self {
        let (area, premises, step, rest) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        Self { kind, reason, area, premises, step, rest }
    }

    /// The same advice, with its reason in another form.
    pub fn map<Other>(self, convert: impl FnOnce(Reason) -> Other) -> Advice<Other> {
        let Self { kind, reason, area, premises, step, rest } = self;
        Advice { kind, reason: convert(reason), area, premises, step, rest }
    }

    /// Adds elements to [`area`](Self::area).
    pub fn look_at(mut self, ids: impl IntoIterator<Item: ToString>) -> Self {
        add_new(&mut self.area, ids);
        self
    }

    /// Adds elements to [`premises`](Self::premises).
    pub fn rests_on(mut self, ids: impl IntoIterator<Item: ToString>) -> Self {
        add_new(&mut self.premises, ids);
        self
    }

    /// Adds actions to [`step`](Self::step).
    pub fn play(mut self, actions: impl IntoIterator<Item: ToString>) -> Self {
        self.step.extend(actions.into_iter().map(|action| action.to_string()));
        self
    }
}

fn add_new(list: &mut Vec<String>, ids: impl IntoIterator<Item: ToString>) {
    for id in ids.into_iter().map(|id| id.to_string()) {
        if !list.contains(&id) {
            list.push(id);
        }
    }
}
