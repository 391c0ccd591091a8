//! Runs under a preset.

use puzzlewright_difficulty::Error;
use puzzlewright_difficulty::presets::{Moment, RunKind};
use puzzlewright_telemetry::Event;

use super::Difficulty;
use crate::actors::Report;
use crate::protocol::{Answer, ErrorKind, KnobInForce, Refusal};

impl Difficulty {
    pub(super) fn start_run(
        &mut self,
        preset: Option<String>,
        mode: Option<String>,
    ) -> Result<Report, Refusal> {
        if self.run.is_some() {
            let cause = "a run is in progress, and its preset is fixed; send `run-end` first";
            return Err(ErrorKind::NotNow.because(cause));
        }
        let (set, mut profile) = (&self.config.presets, self.profile.clone());
        let is_changed = preset.map_or(Ok(false), |preset| profile.choose(set, &preset))?;
        let run = profile.start(
            set,
            mode.as_ref().or(set.scope.first()).map_or("", String::as_str),
            RunKind::Solo,
        )?;
        let (preset, tag) = (run.preset().to_string(), set.choice(run.preset())?.tag.clone());

        let new_choice = is_changed.then(|| profile.choice.clone());
        (self.profile, self.run) = (profile, Some((run, 0.0)));
        let event =
            Event::RunStart { level: self.setting.level().name.clone(), preset: preset.clone() };
        Ok(Report::Served {
            answer: Answer::RunStarted { preset, tag },
            event: Some(event),
            forecast: None,
            new_choice,
        })
    }

    pub(super) fn end_run(&mut self) -> Result<Report, Refusal> {
        let (run, seconds) =
            self.run.take().ok_or_else(|| ErrorKind::NotNow.because("no run is in progress"))?;
        let preset = run.preset().to_string();
        let new_best = self.profile.finish(&self.config.presets, run, seconds)?;
        let best_seconds = self.profile.best_seconds.get(&preset).copied();
        let event = Event::RunEnd {
            level: self.setting.level().name.clone(),
            preset: preset.clone(),
            seconds,
        };
        Ok(Report::Served {
            answer: Answer::RunEnded { preset, seconds, new_best, best_seconds },
            event: Some(event),
            forecast: None,
            new_choice: None,
        })
    }

    /// The registry, with each knob's factor now, or between runs as the next would begin.
    pub(super) fn knobs(&self, player_level: Option<u32>) -> Result<Answer, Error> {
        let set = &self.config.presets;
        let run = match &self.run {
            Some((run, _)) => run.clone(),
            None => self.profile.start(
                set,
                set.scope.first().map_or("", String::as_str),
                RunKind::Solo,
            )?,
        };
        let factors = set.factors(&run, self.moment(player_level));
        let knobs = set
            .knobs
            .iter()
            .zip(factors)
            .map(|(knob, (_, factor))| KnobInForce { knob: knob.clone(), factor });
        Ok(Answer::Knobs { knobs: knobs.collect(), preset: run.preset().into() })
    }

    pub(super) fn moment(&self, player_level: Option<u32>) -> Moment {
        Moment {
            seconds: self.run.as_ref().map_or(0.0, |(_, seconds)| *seconds),
            player_level: player_level.unwrap_or(1),
        }
    }
}
