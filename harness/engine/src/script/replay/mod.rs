//! Records a session, and plays it again.
//!
//! A replay is JSON lines: a [`Header`], and then each request with a checksum of what came of
//! it and whatever puzzle or file it took in. Playback runs under the recorded config, makes no puzzle that
//! was recorded, and touches no file.
//!
//! ```
//! use puzzlewright::bots::Host;
//! use puzzlewright::script::replay::{Playback, Recorder, Seen};
//! use puzzlewright::{Executor, Options};
//!
//! let mut file = Vec::new();
//! let mut recorder = Recorder::new(Options::default(), &mut file);
//! let reply = recorder.ask_json(r#"{"do": "next"}"#);
//! recorder.finish()?;
//!
//! let seen: Vec<Seen> = Playback::new(&file[..], Executor::Inline).collect::<Result<_, _>>()?;
//! assert!(matches!(&seen[1], Seen::Step(step) if step.is_faithful && step.reply == reply));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod checksum;
mod playback;
mod recorder;

use checksum::checksum;
pub use playback::{Playback, Seen, Step};
use puzzlewright_difficulty::Config;
use puzzlewright_gen::Seed;
pub use recorder::Recorder;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::tape::Supplies;

/// The version of the format that is written.
pub const VERSION: u32 = 2;
const MAX_LINE_BYTES: usize = 8 << 20;

/// The line that begins a session. A file may hold several sessions, one after another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Header {
    /// The version of the format.
    pub replay: u32,
    /// The release that recorded it.
    pub release: String,
    /// The session's seed.
    pub seed: Seed,
    /// The level that it began at.
    pub level: String,
    /// The preset that it began with.
    pub preset: String,
    /// Every value of the config that it began with.
    pub config: Config,
}

impl Header {
    /// Whether its steps can be compared with the recording. The checksums of format 1 also cover
    /// wording and drawing, which any release may change.
    pub const fn can_be_checked(&self) -> bool {
        self.replay > 1
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RecordedStep {
    /// The seconds waited before it.
    at: f64,
    request: Box<RawValue>,
    #[serde(default, skip_serializing_if = "Supplies::is_empty")]
    given: Supplies,
    checksum: String,
}
