//! Decides how much of some advice the player gets.

use puzzlewright_gen::template::Explanation;
use puzzlewright_gen::{Advice, Phrase, Tier, phrasebook};
use puzzlewright_hints::{Budgets, Companion, Ladder, Rung, Wording};

use super::{Actor, Outbox, Report};
use crate::protocol::ErrorKind;

pub struct Message {
    pub advice: Box<Advice<Explanation>>,
    pub ladder: Ladder,
    pub asked: Option<Rung>,
    /// The tier whose budget applies, if any does.
    pub budget_tier: Option<Tier>,
    pub companion: Option<Companion>,
}

#[derive(Default)]
pub struct Hints {
    budgets: Budgets,
}

impl Actor for Hints {
    const NAME: &str = "hints";
    type Message = Message;

    fn handle(
        &mut self,
        Message { advice, mut ladder, asked, budget_tier, companion }: Message,
        outbox: &mut Outbox,
    ) {
        let budget = budget_tier.and_then(|tier| self.budgets.at(tier.get()));
        let given = ladder.give(&advice.map(|words| Words(words, companion)), asked, budget);
        let given = given.map_err(|spent| ErrorKind::NoHintsLeft.because(spent));
        let left = budget.map(|budget| budget.saturating_sub(ladder.taken));
        outbox.report_or_refuse(given.map(|hint| Report::Hinted { ladder, hint, left }));
    }
}

struct Words(Explanation, Option<Companion>);

impl Wording for Words {
    type Text = Phrase;

    fn say(&self, rung: Rung) -> Phrase {
        let Some(Companion { name, openings }) = &self.1 else { return self.plainly(rung) };
        let opening = openings.get(usize::from(u8::from(rung)) - 1).or(openings.last());
        phrasebook::spoken(name, opening.map(String::as_str), self.plainly(rung))
    }
}

impl Words {
    fn plainly(&self, rung: Rung) -> Phrase {
        match rung {
            Rung::Nudge => self.0.nudge.clone(),
            Rung::Guidance => self.0.guidance.clone(),
            Rung::Step => self.0.step.clone(),
            Rung::Solution => phrasebook::SOLUTION,
        }
    }
}
