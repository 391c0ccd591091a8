//! Writes a replay as the session goes, so that a crash loses none of it.

use std::io::{self, Write};

use puzzlewright_gen::catalogue::Catalogue;
use serde::Serialize;
use serde_json::value::RawValue;

use super::{Header, MAX_LINE_BYTES, RecordedStep, VERSION, checksum};
use crate::bots::Host;
use crate::protocol::{Answer, Call, Reply, Request};
use crate::tape::{Supplies, Tape};
use crate::{Engine, Options};

/// An engine that writes down each request. If the writer fails, play goes on unrecorded.
pub struct Recorder<W> {
    engine: Engine,
    tape: Tape,
    writer: io::Result<W>,
    waited_seconds: f64,
}

impl<W: Write> Recorder<W> {
    /// Starts an engine, and writes the header.
    pub fn new(options: Options, writer: W) -> Self {
        let header = Header {
            replay: VERSION,
            release: env!("CARGO_PKG_VERSION").into(),
            seed: options.seed,
            level: options.config.start_level.clone(),
            preset: options.config.presets.default.clone(),
            config: (*options.config).clone(),
        };
        let tape = Tape::Recording(Default::default());
        let engine = Engine::taped(options, tape.clone());
        let mut recorder = Self { engine, tape, writer: Ok(writer), waited_seconds: 0.0 };
        recorder.write(Ok(header));
        recorder
    }

    /// Stops the engine, and says whether the replay is whole.
    pub fn finish(self) -> io::Result<()> {
        self.writer?.flush()
    }

    fn write(&mut self, value: serde_json::Result<impl Serialize>) {
        let Ok(writer) = &mut self.writer else { return };
        let write = || match serde_json::to_string(&value?)? + "\n" {
            line if line.len() <= MAX_LINE_BYTES => writer.write_all(line.as_bytes()),
            _ => Err(io::Error::other("a step took in over 8 MiB, which no replay can hold")),
        };
        if let Err(cause) = write() {
            self.writer = Err(cause);
        }
    }
}

impl<W: Write> Host for Recorder<W> {
    fn catalogue(&self) -> &Catalogue {
        self.engine.catalogue()
    }

    fn ask_json(&mut self, message: &str) -> Reply {
        // What is no request never reaches the engine, so it is no part of the session.
        let call = match Call::from_json(message) {
            Ok(call) => call,
            Err(bad) => return bad.into(),
        };
        let seconds = if let Request::Wait { seconds } = call.request { seconds } else { 0.0 };
        let reply = self.engine.ask(call);
        let (at, given) = (self.waited_seconds, self.tape.wind(Supplies::default()));
        // In JSON a line break can only be a space between values.
        let request = RawValue::from_string(message.replace(['\r', '\n'], " "));
        self.write(request.map(|request| RecordedStep {
            at,
            request,
            given,
            checksum: checksum(&reply.to_json()),
        }));
        if !matches!(reply.answer, Answer::Error { .. }) {
            self.waited_seconds += seconds;
        }
        reply
    }
}
