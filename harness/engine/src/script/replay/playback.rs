//! Plays a replay, a line at a time.

use std::error::Error;
use std::io::{BufRead, Read};

use puzzlewright_difficulty::ValidConfig;
use puzzlewright_gen::catalogue::{self, Catalogue};
use puzzlewright_persistence::MemoryStorage;
use serde::Deserialize;

use super::{Header, MAX_LINE_BYTES, RecordedStep, VERSION, checksum};
use crate::protocol::{Call, Reply, Request};
use crate::script::ScriptError;
use crate::tape::Tape;
use crate::{Engine, Executor, Options};

/// What one line of a replay held.
#[derive(Clone, Debug, PartialEq)]
pub enum Seen {
    /// A session began.
    Header(Box<Header>),
    /// A request was played again.
    Step(Box<Step>),
}

/// A request that was played again.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// Its number within its session, from 1.
    pub number: u64,
    /// Its line in the file.
    pub line: usize,
    /// The seconds waited before it.
    pub at: f64,
    /// What was asked.
    pub request: Request,
    /// What came back this time.
    pub reply: Reply,
    /// False if play went differently from the recording. Only a session that
    /// [can be checked](Header::can_be_checked) can show that.
    pub is_faithful: bool,
}

/// An iterator that plays each line as it is read. It ends after a line that cannot be.
pub struct Playback<R> {
    file: Option<R>,
    catalogue: Catalogue,
    executor: Executor,
    tape: Tape,
    session: Option<Replaying>,
    line: usize,
}

struct Replaying {
    engine: Engine,
    steps: u64,
    is_checked: bool,
}

impl<R: BufRead> Playback<R> {
    /// A playback of `file`, which has played nothing yet.
    pub fn new(file: R, executor: Executor) -> Self {
        Self::over(catalogue::built_in(), file, executor)
    }

    /// A playback of a session that had a game's own templates.
    pub fn over(catalogue: &Catalogue, file: R, executor: Executor) -> Self {
        let (catalogue, tape) = (catalogue.clone(), Tape::Playing(Default::default()));
        Self { file: Some(file), catalogue, executor, tape, session: None, line: 0 }
    }

    fn advance(&mut self, file: &mut R) -> Result<Option<Seen>, Box<dyn Error>> {
        /// Enough of a line to tell a header, whatever else a newer release puts in one.
        #[derive(Deserialize)]
        #[serde(expecting = "a line of a replay")]
        struct Peek {
            replay: Option<u32>,
        }
        let mut text = String::new();
        while text.trim().is_empty() {
            self.line += 1;
            text.clear();
            match file.take(MAX_LINE_BYTES as u64 + 1).read_line(&mut text)? {
                0 if self.session.is_none() => return Err("there is no replay here".into()),
                0 => return Ok(None),
                1..=MAX_LINE_BYTES => {}
                _ => return Err("a line may be at most 8 MiB".into()),
            }
        }
        let peek: Peek = serde_json::from_str(&text).map_err(|cause| match cause.is_eof() {
            true => "it is cut short".into(),
            false => format!("this is no part of a replay: {cause}"),
        })?;
        match peek.replay {
            None => self.step(&text).map(Some),
            Some(1..=VERSION) => self.begin(serde_json::from_str(&text)?).map(Some),
            Some(other) => {
                Err(format!("it is version {other}, and this release plays 1 to {VERSION}").into())
            }
        }
    }

    fn begin(&mut self, header: Box<Header>) -> Result<Seen, Box<dyn Error>> {
        let mut config = header.config.clone();
        config.start_level.clone_from(&header.level);
        config.presets.default.clone_from(&header.preset);
        let options = Options {
            seed: header.seed,
            catalogue: self.catalogue.clone(),
            executor: self.executor,
            config: ValidConfig::try_from(config)?,
            storage: Box::new(MemoryStorage::default()),
            ..Options::default()
        };
        self.session = Some(Replaying {
            engine: Engine::taped(options, self.tape.clone()),
            steps: 0,
            is_checked: header.can_be_checked(),
        });
        Ok(Seen::Header(header))
    }

    fn step(&mut self, text: &str) -> Result<Seen, Box<dyn Error>> {
        let Replaying { engine, steps, is_checked } =
            self.session.as_mut().ok_or("a replay begins with its header")?;
        let input: RecordedStep = serde_json::from_str(text)?;
        let call = Call::from_json(input.request.get())?;
        self.tape.wind(input.given);
        let (request, reply) = (call.request.clone(), engine.ask(call));
        *steps += 1;
        Ok(Seen::Step(Box::new(Step {
            number: *steps,
            line: self.line,
            at: input.at,
            request,
            is_faithful: !*is_checked || checksum(&reply.to_json()) == input.checksum,
            reply,
        })))
    }
}

impl<R: BufRead> Iterator for Playback<R> {
    type Item = Result<Seen, ScriptError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut file = self.file.take()?;
        let seen = self.advance(&mut file).transpose()?;
        self.file = seen.is_ok().then_some(file);
        Some(seen.map_err(|cause| {
            let cause = format!("{:.400}", cause.to_string().replace(" line 1 column", " column"));
            ScriptError { line: self.line, cause }
        }))
    }
}
