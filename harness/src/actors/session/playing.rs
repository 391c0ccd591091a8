//! Moves, and the time that passes around them.

use puzzlewright_difficulty::RawDamage;
use puzzlewright_gen::Status;
use puzzlewright_gen::template::Outcome;
use puzzlewright_telemetry::Event;

use super::{Errand, Next, Session, Step};
use crate::actors::difficulty::{Passage, Timing};
use crate::protocol::{Answer, Handle, Notice};

impl Session {
    pub(super) fn act(&mut self, handle: Option<Handle>, action: &str) -> Step {
        let open = self.table.attend(handle)?;
        let before = open.game.status();
        let played = open.game.act(action)?;
        open.ladder.observe(action);
        if action.trim().eq_ignore_ascii_case("restart") {
            open.restarted_at_seconds = open.elapsed_seconds;
        }

        let handle = open.handle;
        let is_first_win =
            open.game.status() == Status::Solved && !std::mem::replace(&mut open.was_solved, true);
        let is_new_loss = open.game.status() == Status::Failed && before == Status::Playing;
        let attempt = (played.outcome.wrong || is_first_win)
            .then(|| Event::Attempt { subject: open.subject(), correct: is_first_win });
        let ending = is_first_win
            .then(|| Event::Solve(open.tally()))
            .or_else(|| is_new_loss.then(|| Event::Fail(open.tally())));
        attempt.into_iter().chain(ending).for_each(|event| self.record(event));

        if played.outcome.wrong {
            let passage = Passage::WrongAnswer { damage: played.damage.map(RawDamage) };
            return Ok(self.time(passage, Errand::Showing { handle, outcome: played.outcome }));
        }
        self.show(Some(handle), played.outcome, None)
    }

    pub(super) fn skip(&mut self, handle: Option<Handle>) -> Step {
        let open = self.table.attend(handle)?;
        let event = (!open.is_finished()).then(|| Event::Skip(open.tally()));
        open.game.skip();
        event.into_iter().for_each(|event| self.record(event));
        self.look(handle)
    }

    pub(super) fn look(&mut self, handle: Option<Handle>) -> Step {
        self.show(handle, Outcome::default(), None)
    }

    pub(super) fn show_timed(&mut self, handle: Handle, outcome: Outcome, timing: &Timing) -> Step {
        self.pass(timing);
        self.show(Some(handle), outcome, (timing.seconds > 0.0).then_some(timing.seconds))
    }

    pub(super) fn waited(&mut self, timing: &Timing) -> Next {
        self.played_seconds += timing.seconds;
        self.pass(timing);
        Next::Reply(Answer::Zone { zone: timing.zone })
    }

    /// Puts time on the attended puzzle's clock, and fails it if that was too much.
    pub(super) fn pass(&mut self, timing: &Timing) {
        self.notices.extend(timing.is_new_zone.then_some(Notice::Zone { zone: timing.zone }));
        self.notices.extend(timing.damage_taken.map(|taken| Notice::Damage { taken }));

        let Some(Ok(open)) = self.table.attended.map(|handle| self.table.attend(Some(handle)))
        else {
            return;
        };
        if open.game.status() != Status::Playing {
            return;
        }
        open.elapsed_seconds += timing.seconds;
        if open.seconds_left(&self.assists) == Some(0.0) {
            open.game.fail();
            let (notice, event) =
                (Notice::TimeUp { puzzle: open.handle }, Event::Fail(open.tally()));
            self.notices.push(notice);
            self.record(event);
        }
    }

    fn show(
        &mut self,
        handle: Option<Handle>,
        outcome: Outcome,
        penalty_seconds: Option<f64>,
    ) -> Step {
        let view = self.table.attend(handle)?.view(&self.assists, outcome, penalty_seconds);
        Ok(Next::Reply(Answer::Puzzle(view)))
    }
}
