//! What a template says to a player who is stuck.

use puzzlewright_solver::{Advice, AdviceKind, Fuel, Verdict};

use super::Rules;
use crate::{Argument, Phrase};

/// How the puzzle helps a player, from any state that they can reach.
pub trait Adviser: Rules {
    /// What is worth keeping between hints, such as the answer or the plan being followed.
    type Guide: Clone + Send + 'static;

    /// Prepares the guide, before the first hint.
    fn guide(&self, fuel: &mut Fuel) -> Self::Guide;

    /// Whether `guide` already holds the way on from `state`. Only a guide that
    /// [`advise`](Self::advise) adds to needs this.
    fn knows(&self, _state: &Self::State, _guide: &Self::Guide) -> bool {
        true
    }

    /// The first that applies of a mistake, a missing clue and the easiest next step. Following it
    /// again and again must finish the puzzle.
    ///
    /// `guide` is a copy. What is added to it lasts only if it did not [`know`](Self::knows) the
    /// way, so that a saved game can rebuild it from the one state where that happened.
    fn advise(
        &self,
        state: &Self::State,
        guide: &mut Self::Guide,
        fuel: &mut Fuel,
    ) -> Result<Advice<Explanation>, Stuck>;

    /// The actions that finish the puzzle, where that is quicker than asking for each step.
    fn finish(&self, _state: &Self::State, _guide: &Self::Guide) -> Option<Vec<Self::Action>> {
        None
    }
}

/// One piece of advice in words, for the first three rungs of the hint ladder.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    /// Where to look, with neither technique nor value.
    pub nudge: Phrase,
    /// What kind of reasoning applies and what to find, without the value.
    pub guidance: Phrase,
    /// The step, with its reason.
    pub step: Phrase,
}

impl Explanation {
    /// An explanation whose last rung is its guidance and then a `conclusion`.
    pub fn concluding(nudge: Phrase, guidance: Phrase, conclusion: Phrase) -> Self {
        Self { nudge, step: Phrase::sentences([guidance.clone(), conclusion]), guidance }
    }

    /// The advice that all is in place, and only the last action, such as `submit`, is left.
    pub fn ready(words: Phrase) -> Advice<Self> {
        let nudge = Phrase::new("advice.ready", "Nothing is wrong, and only one step is left.");
        Self { nudge, guidance: words.clone(), step: words }.advise(AdviceKind::Next)
    }

    /// Gives an argument its value in all three rungs.
    ///
    /// ```
    /// use puzzlewright_kit::template::Explanation;
    /// use puzzlewright_kit::{AdviceKind, Phrase};
    ///
    /// let words = Explanation {
    ///     nudge: Phrase::new("demo.nudge", "Look at {dial}."),
    ///     guidance: Phrase::new("demo.odd", "{dial} cannot be odd."),
    ///     step: Phrase::new("demo.clear", "Clear {dial}."),
    /// };
    /// let advice = words.with("dial", 'B').mistake_in(&["B", "plaque"]);
    /// assert_eq!(advice.reason.guidance.to_string(), "B cannot be odd.");
    /// assert_eq!((advice.kind, advice.area), (AdviceKind::Mistake, vec!["B".to_string()]));
    /// ```
    pub fn with(self, name: &'static str, value: impl Into<Argument>) -> Self {
        let value = value.into();
        let [nudge, guidance, step] =
            [self.nudge, self.guidance, self.step].map(|it| it.with(name, value.clone()));
        Self { nudge, guidance, step }
    }

    /// Begins the nudge with a warning that something is wrong, for one that does not say so.
    pub fn with_warning(self) -> Self {
        let warning = Phrase::new("answers.astray", "Something you changed is not right yet.");
        Self { nudge: Phrase::sentences([warning, self.nudge]), ..self }
    }

    /// The next step, which rests on these elements and is found by looking at the first.
    pub fn about(self, elements: &[impl ToString + Clone]) -> Advice<Self> {
        let advice = self.advise(AdviceKind::Next).look_at(elements.first().cloned());
        advice.rests_on(elements.iter().cloned())
    }

    /// Like [`about`](Self::about), for something that the player has got wrong.
    pub fn mistake_in(self, elements: &[impl ToString + Clone]) -> Advice<Self> {
        Advice { kind: AdviceKind::Mistake, ..self.about(elements) }
    }

    /// Advice of this kind, in these words.
    pub fn advise(self, kind: AdviceKind) -> Advice<Self> {
        Advice::new(kind, self)
    }
}

/// The first of some ways to tell a step that [is brief](Phrase::is_brief), or else the last.
///
/// ```
/// use puzzlewright_kit::Phrase;
/// use puzzlewright_kit::template::first_brief;
///
/// let [full, outline] = [100, 2].map(|words| Phrase::own(&"so ".repeat(words)));
/// assert_eq!(first_brief([full, outline.clone()]), outline);
/// ```
pub fn first_brief(tellings: impl IntoIterator<Item = Phrase>) -> Phrase {
    let mut last = Phrase::sentences([]);
    for telling in tellings {
        if telling.is_brief() {
            return telling;
        }
        last = telling;
    }
    last
}

/// Why there is no step to advise. The game then finds how far to undo.
#[derive(Clone, Debug, PartialEq)]
pub enum Stuck {
    /// It is proven that the puzzle cannot be won from here.
    DeadEnd {
        /// What has gone wrong.
        why: Phrase,
        /// The elements that show it.
        focus: Vec<String>,
    },
    /// The fuel ran out.
    Unsure,
}

impl Stuck {
    /// A dead end that one element shows.
    pub fn at(element: impl ToString, why: Phrase) -> Self {
        Self::DeadEnd { why, focus: vec![element.to_string()] }
    }
}

/// An import may have several solutions. Moves `solution` to one that has each of the player's
/// `entries`, up to the first that none can have, so that no possible entry is called a mistake.
pub fn follow_entries<Entry, Solution>(
    solution: &mut Solution,
    entries: &[Entry],
    has: impl Fn(&Solution, &Entry) -> bool,
    mut solve_given: impl FnMut(&[Entry]) -> Verdict<Solution>,
) -> Result<(), Stuck> {
    for (index, entry) in entries.iter().enumerate() {
        if !has(solution, entry) {
            match solve_given(&entries[..=index]) {
                Verdict::None => break,
                verdict => *solution = verdict.any().ok_or(Stuck::Unsure)?,
            }
        }
    }
    Ok(())
}
