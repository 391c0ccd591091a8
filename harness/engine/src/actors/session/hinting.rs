//! `hint`: the solver finds the step, the hints actor says how much to show, and the price is paid.

use puzzlewright_difficulty::pressure::Cost;
use puzzlewright_gen::Status;
use puzzlewright_hints::Rung;
use puzzlewright_telemetry::Event;

use super::{Served, Session, unasked};
use crate::actors::{Mail, Report, difficulty, hints, solver};
use crate::protocol::{Answer, ErrorKind, Handle, PricedHint};

impl Session {
    pub(super) async fn hint(&mut self, handle: Option<Handle>, asked: Option<Rung>) -> Served {
        let (delivery, is_free) =
            (self.state.preferences.delivery(), self.state.assists.free_hints);
        let coins = if is_free { Ok(None) } else { delivery.price(self.state.coins) };
        let coins = coins.map_err(|cause| ErrorKind::CannotPay.because(cause))?;
        let open = self.state.table.attend(handle)?.unless_forfeited()?;
        let (puzzle, status) = (open.handle, open.game.status());
        if status == Status::Solved {
            return Err(ErrorKind::NotNow.because("this puzzle is already solved"));
        }

        let (game, to_the_end) =
            (Box::new(open.game.clone()), open.ladder.may_need_solution(asked));
        let report =
            self.post.ask(Mail::Solver(solver::Message::Advise { game, to_the_end })).await?;
        let Report::Advised { game, advice } = report else { return unasked() };
        // A player who has lost can always be told how to begin again.
        let budget_tier = open.tier().filter(|_| !is_free && status == Status::Playing);
        let (ladder, companion) = (open.ladder.clone(), delivery.companion);
        let question = hints::Message { advice, ladder, asked, budget_tier, companion };
        let report = self.post.ask(Mail::Hints(question)).await?;
        let Report::Hinted { ladder, hint, left } = report else { return unasked() };

        let before = std::mem::replace(&mut open.ladder, ladder);
        open.game = *game;
        open.prompter.hinted();
        let helped =
            difficulty::Message::Helped(open.fingerprint(), open.help_since(&before, hint.kind));
        let event = Event::Hint { subject: open.subject(), rung: hint.rung.into() };
        self.record(event);
        self.state.coins -= coins.unwrap_or(0);
        self.post.ask(Mail::Difficulty(helped)).await?;
        let (cost, _) = self.spend(coins.map_or(Cost::Hint, |_| Cost::Wait(0.0)), None).await?;
        let status = self.state.table.attend(Some(puzzle))?.game.status();
        Ok(Answer::Hint {
            puzzle,
            status,
            hint: PricedHint { hint, cost, coins: coins.unwrap_or(0), left },
        })
    }
}
