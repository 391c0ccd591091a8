//! One puzzle's climb, and what each rung discloses.

use puzzlewright_solver::{Advice, AdviceKind};
use serde::Serialize;

use crate::{BudgetSpent, Rung};

/// Puts a reason into a game's own words.
pub trait Wording {
    /// Text in whatever form the game shows it.
    type Text;

    /// The words for a rung, which must withhold what that [`Rung`] withholds.
    fn say(&self, rung: Rung) -> Self::Text;
}

/// What the player is given.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Hint<Text> {
    /// How much it gives away.
    pub rung: Rung,
    /// What kind of help it is.
    pub kind: AdviceKind,
    /// The words.
    pub text: Text,
    /// The elements to highlight.
    pub focus: Vec<String>,
    /// None on rungs 1 and 2, one step on rung 3, and the rest of the puzzle on rung 4.
    pub actions: Vec<String>,
}

/// How far the player has climbed. It starts again whenever there is a new step to find.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ladder {
    /// The last rung that was given for `target`.
    pub reached: Option<Rung>,
    /// The step that the climb is about.
    pub target: Vec<String>,
    /// The hints given for this puzzle in all.
    pub taken: u32,
}

impl Ladder {
    /// Whether the next hint might be the solution, and so needs [`Advice::rest`].
    pub fn may_need_solution(&self, asked: Option<Rung>) -> bool {
        asked.or(self.reached.map(Rung::next)) == Some(Rung::Solution)
    }

    /// The rung `asked` for, or else one higher than before, unless `budget` hints are taken.
    pub fn give<Reason: Wording>(
        &mut self,
        advice: &Advice<Reason>,
        asked: Option<Rung>,
        budget: Option<u32>,
    ) -> Result<Hint<Reason::Text>, BudgetSpent> {
        if let Some(budget) = budget.filter(|&budget| self.taken >= budget) {
            return Err(BudgetSpent(budget));
        }
        let climbed = self.reached.filter(|_| self.target == advice.step);
        let rung = asked.or(climbed.map(Rung::next)).unwrap_or(Rung::Nudge);
        *self = Self {
            reached: Some(rung),
            target: advice.step.clone(),
            taken: self.taken.saturating_add(1),
        };

        // The premises would show which element to change, which is the step's to tell.
        let (focus, actions) = match rung {
            Rung::Nudge | Rung::Guidance => (&advice.area, Vec::new()),
            Rung::Step => (&advice.premises, advice.step.clone()),
            Rung::Solution => (&advice.premises, [&advice.step[..], &advice.rest].concat()),
        };
        let focus = if focus.is_empty() { advice.area.clone() } else { focus.clone() };
        Ok(Hint { rung, kind: advice.kind, text: advice.reason.say(rung), focus, actions })
    }

    /// Whether the last hint gave away a step toward the answer that the ladder had kept back when
    /// it stood at `before`.
    pub fn has_told_more_than(&self, before: &Self) -> bool {
        let has_told = |ladder: &Self| ladder.reached >= Some(Rung::Step);
        has_told(self) && !(has_told(before) && before.target == self.target)
    }

    /// Notes a move. Making the step resolves it, even if the next step happens to read the same.
    pub fn observe(&mut self, action: &str) {
        if self.target.last().is_some_and(|last| last.eq_ignore_ascii_case(action.trim())) {
            (self.reached, self.target) = (None, Vec::new());
        }
    }
}
