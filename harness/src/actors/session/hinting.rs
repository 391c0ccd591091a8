//! `hint`: the solver finds the step, the hints actor says how much to show, and the clock is
//! charged.

use puzzlewright_gen::template::Explanation;
use puzzlewright_gen::{Advice, Game, Phrase, Status, phrasebook};
use puzzlewright_hints::{Hint, Ladder, Prompt, Rung};
use puzzlewright_telemetry::Event;

use super::{Errand, Next, Session, Step};
use crate::actors::difficulty::{Passage, Timing};
use crate::actors::{Mail, hints, solver};
use crate::protocol::{Answer, Handle, Notice, PricedHint};

pub fn notice(prompt: Prompt, game: &Game) -> Notice {
    let text = match prompt {
        Prompt::OfferForTime => phrasebook::OFFER_FOR_TIME,
        Prompt::OfferForWrong => phrasebook::OFFER_FOR_WRONG,
        Prompt::Highlight => {
            let touchable =
                game.scene().elements.into_iter().filter(|element| !element.actions.is_empty());
            return Notice::Highlight {
                focus: touchable.map(|element| element.id.into()).collect(),
            };
        }
    };
    Notice::Offer { text }
}

impl Session {
    pub(super) fn ask_for_advice(&mut self, handle: Option<Handle>, asked: Option<Rung>) -> Step {
        if let Some(price) = self.coin_price().filter(|&price| price > self.carried.gold) {
            return Err(
                format!("a hint costs {price} coins, and there are {}", self.carried.gold).into()
            );
        }
        let open = self.table.attend(handle)?;
        if open.game.status() == Status::Solved {
            return Err("this puzzle is already solved".into());
        }
        let question = solver::Message::Advise {
            game: Box::new(open.game.clone()),
            to_the_end: open.ladder.may_need_solution(asked),
        };
        Ok(Next::Ask(Mail::Solver(question), Errand::Advising { handle: open.handle, asked }))
    }

    pub(super) fn ask_for_hint(
        &mut self,
        handle: Handle,
        asked: Option<Rung>,
        game: Game,
        advice: Box<Advice<Explanation>>,
    ) -> Step {
        let open = self.table.attend(Some(handle))?;
        // A player who has lost can always be told how to begin again.
        let is_budgeted = !self.assists.free_hints && game.status() == Status::Playing;
        let budget_tier = game.puzzle().tier().filter(|_| is_budgeted);
        open.game = game;
        let question = hints::Message {
            advice,
            ladder: open.ladder.clone(),
            asked,
            budget_tier,
            companion: self.delivery.companion.clone(),
        };
        Ok(Next::Ask(Mail::Hints(question), Errand::Advising { handle, asked }))
    }

    pub(super) fn ask_for_price(
        &mut self,
        handle: Handle,
        ladder: Ladder,
        hint: Hint<Phrase>,
    ) -> Step {
        let open = self.table.attend(Some(handle))?;
        open.ladder = ladder;
        open.prompter.hinted();
        let event = Event::Hint { subject: open.subject(), rung: hint.rung.into() };
        self.record(event);
        self.carried.gold -= self.coin_price().unwrap_or(0);
        let passage = if self.coin_price().is_some() {
            Passage::Wait { seconds: 0.0 }
        } else {
            Passage::Hint
        };
        Ok(self.time(passage, Errand::Pricing { handle, hint }))
    }

    /// What a hint costs in coins, if it is paid for in those and not in time.
    fn coin_price(&self) -> Option<u64> {
        self.delivery.coins.filter(|_| !self.assists.free_hints)
    }

    pub(super) fn give_hint(&mut self, handle: Handle, hint: Hint<Phrase>, timing: Timing) -> Step {
        let cost = self.pass(timing);
        let status = self.table.attend(Some(handle))?.game.status();
        Ok(Next::Reply(Answer::Hint {
            puzzle: handle,
            status,
            hint: PricedHint { hint, cost, coins: self.coin_price().unwrap_or(0) },
        }))
    }
}
