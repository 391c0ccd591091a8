//! Moves, the time that passes around them, and how puzzles end.

use std::mem::replace;

use puzzlewright_difficulty::RawDamage;
use puzzlewright_difficulty::career::Ending;
use puzzlewright_difficulty::pressure::{Cost, Zone};
use puzzlewright_gen::template::Outcome;
use puzzlewright_gen::{Error, Played, Status};
use puzzlewright_telemetry::Event;

use super::{Served, Session, unasked};
use crate::actors::{Conclusion, Mail, Report, difficulty};
use crate::presenter::Presenter;
use crate::protocol::{Answer, ErrorKind, Handle, Notice, Refusal};

impl Session {
    pub(super) async fn act(&mut self, handle: Option<Handle>, action: &str) -> Served {
        let delivery = self.state.preferences.delivery();
        let open = self.state.table.attend(handle)?.unless_forfeited()?;
        let (handle, before) = (open.handle, open.game.status());
        let Played { outcome, damage } = match open.game.act(action) {
            Err(Error::Illegal(why)) => return Err(Presenter::refusal(&self.state, handle, &why)),
            played => played?,
        };
        open.ladder.observe(action);
        if action.trim().eq_ignore_ascii_case("restart") {
            open.clock.restart();
        }
        let prompt = open.prompter.moved(outcome.wrong, &delivery);
        self.notices.extend(prompt.map(|prompt| Notice::prompting(prompt, &open.game)));

        let status = open.game.status();
        let is_first_win = status == Status::Solved && !replace(&mut open.was_solved, true);
        if outcome.wrong || is_first_win {
            let attempt = Event::Attempt { subject: open.subject(), correct: is_first_win };
            self.record(attempt);
        }
        if is_first_win || (before, status) == (Status::Playing, Status::Failed) {
            self.conclude(handle).await?;
        }
        let penalty_seconds = match outcome {
            Outcome { wrong: true, .. } => self.spend(Cost::WrongAnswer, damage).await?.0,
            Outcome { priced: true, .. } => self.spend(Cost::Hint, None).await?.0,
            _ => 0.0,
        };
        self.show(Some(handle), outcome, penalty_seconds)
    }

    pub(super) async fn skip(&mut self, handle: Option<Handle>) -> Served {
        let handle = self.state.table.attend(handle)?.handle;
        self.give_up(handle).await?;
        self.look(Some(handle))
    }

    pub(super) async fn give_up(&mut self, handle: Handle) -> Result<(), Refusal> {
        let open = self.state.table.attend(Some(handle))?;
        if open.is_finished() {
            return Ok(());
        }
        open.game.skip();
        self.conclude(handle).await
    }

    pub(super) fn rate(&mut self, handle: Option<Handle>, stars: u8) -> Served {
        if !(1..=5).contains(&stars) {
            let cause = format!("`stars` must be from 1 to 5, not {stars}");
            return Err(ErrorKind::BadValue.because(cause));
        }
        let subject = self.state.table.attend(handle)?.subject();
        self.record(Event::Rating { subject, stars });
        Ok(Answer::Rated { stars })
    }

    pub(super) fn look(&mut self, handle: Option<Handle>) -> Served {
        self.show(handle, Outcome::default(), 0.0)
    }

    fn show(&mut self, handle: Option<Handle>, outcome: Outcome, penalty_seconds: f64) -> Served {
        let handle = self.state.table.attend(handle)?.handle;
        let view = self.presenter.view(&self.state, handle, outcome, penalty_seconds);
        view.map(Answer::Puzzle).map_or_else(unasked, Ok)
    }

    /// Puts a cost on the room's clock and the attended puzzle's, and fails the puzzle if that was
    /// too much. Gives the seconds, and the zone after them.
    pub(super) async fn spend(
        &mut self,
        cost: Cost,
        damage: Option<u32>,
    ) -> Result<(f64, Zone), Refusal> {
        let (assists, is_in_dungeon) = (self.state.assists, self.state.is_in_dungeon());
        let damage = damage.map(RawDamage);
        let question = difficulty::Message::Spend { cost, damage, assists, is_in_dungeon };
        let report = self.post.ask(Mail::Difficulty(question)).await?;
        let Report::Spent { seconds, zone, notices } = report else { return unasked() };
        self.notices.extend(notices);
        let is_wait = matches!(cost, Cost::Wait(_));
        self.played_seconds.iter_mut().filter(|_| is_wait).for_each(|played| *played += seconds);

        let Some(open) = self.state.table.in_play() else { return Ok((seconds, zone)) };
        open.clock.advance(seconds);
        if open.clock.has_run_out(&assists) {
            let puzzle = open.handle;
            open.game.fail();
            self.notices.push(Notice::TimeUp { puzzle });
            self.conclude(puzzle).await?;
        } else if is_wait {
            let prompts = open.prompter.waited(seconds, &self.state.preferences.delivery());
            self.notices.extend(prompts.into_iter().map(|it| Notice::prompting(it, &open.game)));
        }
        Ok((seconds, zone))
    }

    /// Tells the dungeon, the player's career and telemetry how a puzzle has just ended.
    async fn conclude(&mut self, handle: Handle) -> Result<(), Refusal> {
        let open = self.state.table.attend(Some(handle))?;
        let (status, ending) = (open.game.status(), open.ending());
        let is_first_failure = !replace(&mut open.has_ended, true) && status == Status::Failed;
        let dungeon = self.state.dungeon_at_mut(handle);
        let tale = dungeon.as_ref().filter(|_| is_first_failure).map(|it| it.room().tale.clone());
        let (news, is_forfeited) =
            dungeon.map(|it| (it.conclude(status), it.is_forfeited())).unzip();
        self.notices.extend(Presenter::news(&self.state, news.unwrap_or_default()));

        let harm = tale.as_ref().map_or(0, |tale| tale.consequence.severity);
        let Conclusion { results, severity, pressure_tier, forecast } =
            self.judge(ending, harm).await?;
        self.notices.extend(tale.map(|tale| Presenter::consequence(&self.state, tale, severity)));
        let open = self.state.table.attend(Some(handle))?;
        open.results = open.results.or(results);
        open.is_forfeited |= is_forfeited == Some(true);
        let tally = open.tally(pressure_tier);
        let event = match status {
            Status::Solved => Event::Solve(tally),
            Status::Failed => Event::Fail(tally),
            Status::Playing | Status::Skipped => Event::Skip(tally),
        };
        self.record_with(event, forecast);
        Ok(())
    }

    pub(super) async fn judge(
        &mut self,
        ending: Option<Ending<'static>>,
        harm: u32,
    ) -> Result<Conclusion, Refusal> {
        let (harm, is_in_dungeon) = (RawDamage(harm), self.state.is_in_dungeon());
        let question = difficulty::Message::Conclude { ending, harm, is_in_dungeon };
        match self.post.ask(Mail::Difficulty(question)).await? {
            Report::Concluded(conclusion) => Ok(conclusion),
            _ => unasked(),
        }
    }
}
