//! Moves, the time that passes around them, and how puzzles end.

use std::mem::replace;

use puzzlewright_difficulty::RawDamage;
use puzzlewright_gen::Status;
use puzzlewright_gen::template::Outcome;
use puzzlewright_telemetry::{Event, Tally};

use super::{Errand, Next, Session, Step, hinting};
use crate::actors::Mail;
use crate::actors::difficulty::{self, Passage, Timing};
use crate::protocol::{Answer, Handle, Notice};

impl Session {
    pub(super) fn act(&mut self, handle: Option<Handle>, action: &str) -> Step {
        let open = self.table.attend(handle)?;
        let (handle, before) = (open.handle, open.game.status());
        let played = open.game.act(action)?;
        open.ladder.observe(action);
        if action.trim().eq_ignore_ascii_case("restart") {
            open.restarted_at_seconds = open.elapsed_seconds;
        }

        let prompt = open.prompter.moved(played.outcome.wrong, &self.delivery);
        self.notices.extend(prompt.map(|prompt| hinting::notice(prompt, &open.game)));

        let status = open.game.status();
        let is_first_win = status == Status::Solved && !replace(&mut open.was_solved, true);
        let win = open.ending().filter(|_| is_first_win);
        if played.outcome.wrong || is_first_win {
            let attempt = Event::Attempt { subject: open.subject(), correct: is_first_win };
            self.record(attempt);
        }
        if is_first_win {
            self.conclude(handle, Event::Solve);
        } else if (before, status) == (Status::Playing, Status::Failed) {
            self.conclude(handle, Event::Fail);
        }

        let passage = match played.outcome {
            Outcome { wrong: true, .. } => {
                Passage::WrongAnswer { damage: played.damage.map(RawDamage) }
            }
            Outcome { priced: true, .. } => Passage::Hint,
            _ => match win {
                Some(ending) => Passage::Win(ending),
                None => return self.show(Some(handle), played.outcome, None),
            },
        };
        Ok(self.time(passage, Errand::Showing { handle, outcome: played.outcome }))
    }

    pub(super) fn skip(&mut self, handle: Option<Handle>) -> Step {
        let open = self.table.attend(handle)?;
        let handle = open.handle;
        if !open.is_finished() {
            open.game.skip();
            self.conclude(handle, Event::Skip);
        }
        self.look(Some(handle))
    }

    pub(super) fn rate(&mut self, handle: Option<Handle>, stars: u8) -> Step {
        if !(1..=5).contains(&stars) {
            return Err(format!("`stars` must be from 1 to 5, not {stars}").into());
        }
        let subject = self.table.attend(handle)?.subject();
        self.record(Event::Rating { subject, stars });
        Ok(Next::Reply(Answer::Rated { stars }))
    }

    pub(super) fn look(&mut self, handle: Option<Handle>) -> Step {
        self.show(handle, Outcome::default(), None)
    }

    pub(super) fn show_timed(&mut self, handle: Handle, outcome: Outcome, timing: Timing) -> Step {
        let open = self.table.attend(Some(handle))?;
        if let Some((standing, ending)) = timing.standing.zip(open.ending()) {
            open.results = Some(self.bests.compare(&ending, standing));
        }
        let seconds = self.pass(timing);
        self.show(Some(handle), outcome, (seconds > 0.0).then_some(seconds))
    }

    pub(super) fn waited(&mut self, timing: Timing) -> Next {
        let zone = timing.zone;
        self.played_seconds += timing.seconds;
        let seconds = self.pass(timing);
        if let Some(open) = self.table.in_play() {
            let prompts = open.prompter.waited(seconds, &self.delivery);
            self.notices
                .extend(prompts.into_iter().map(|prompt| hinting::notice(prompt, &open.game)));
        }
        Next::Reply(Answer::Zone { zone })
    }

    /// Puts time on the attended puzzle's clock, fails it if that was too much, and returns the
    /// seconds.
    pub(super) fn pass(&mut self, Timing { seconds, notices, pressure_tier, .. }: Timing) -> f64 {
        self.notices.extend(notices);
        self.pressure_tier = pressure_tier;
        if let Some(open) = self.table.in_play() {
            let handle = open.handle;
            open.elapsed_seconds += seconds;
            if open.seconds_left(&self.assists) == Some(0.0) {
                open.game.fail();
                self.notices.push(Notice::TimeUp { puzzle: handle });
                self.conclude(handle, Event::Fail);
            }
        }
        seconds
    }

    /// Tells telemetry how a puzzle ended, and the first time the skill model too.
    fn conclude(&mut self, handle: Handle, event: fn(Tally) -> Event) {
        let Ok(open) = self.table.attend(Some(handle)) else { return };
        let tally = open.tally(self.pressure_tier);
        if !replace(&mut open.has_ended, true)
            && let Some(ending) = open.ending()
        {
            self.news.push(Mail::Difficulty(difficulty::Message::Learn(ending)));
        }
        let status = open.game.status();
        self.record(event(tally));
        self.leave_stage(handle, status);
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
