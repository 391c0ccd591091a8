//! Reads and writes saves.

use puzzlewright_persistence::{Error, Format, Loaded, Save, Storage, Store};

use super::{Actor, Outbox, Report};
use crate::protocol::{Bytes, Notice, Refusal};
use crate::state::saved::{self, Surroundings};

pub enum Message {
    /// Writes a save to `path`, or without one gives its bytes.
    Write { path: Option<String>, save: Box<Save> },
    /// Reads a save and opens all that is in it.
    Read(Source, Surroundings),
    /// Changes the preset in a save, and nothing else.
    KeepChoice { path: String, preset: String },
}

pub enum Source {
    Path(String),
    Bytes(Bytes),
}

pub struct Persistence(pub Store<Box<dyn Storage + Send>>);

impl Actor for Persistence {
    const NAME: &str = "persistence";
    type Message = Message;

    fn handle(&mut self, message: Message, outbox: &mut Outbox) {
        let Self(store) = self;
        let (result, path) = match message {
            Message::Write { path: None, save } => {
                (save.to_bytes().map(|bytes| Report::Written(Some(Bytes(bytes)))), None)
            }
            Message::Write { path: Some(path), save } => {
                (store.save(&path, &*save).map(|()| Report::Written(None)), Some(path))
            }
            Message::KeepChoice { path, preset } => {
                let changed = store.load(&path).map(|loaded| Save { preset, ..loaded.value });
                let written = changed.and_then(|save| store.save(&path, &save));
                (written.map(|()| Report::Written(None)), Some(path))
            }
            Message::Read(Source::Bytes(Bytes(bytes)), surroundings) => (
                Save::from_bytes(&bytes).map(|opened| read(opened.value, None, surroundings)),
                None,
            ),
            Message::Read(Source::Path(path), surroundings) => {
                let loaded = store.load(&path);
                (
                    loaded.map(|Loaded { value, fell_back }| read(value, fell_back, surroundings)),
                    Some(path),
                )
            }
        };
        outbox.report_or_refuse(result.map_err(|error| {
            let Refusal { kind, cause } = error.into();
            let name = path.map_or(String::new(), |path| format!(" {path:?}"));
            kind.because(format!("the save{name} is {cause}"))
        }));
    }
}

fn read(save: Save, fell_back: Option<Error>, surroundings: Surroundings) -> Report {
    let mut thawed = saved::thaw(save, surroundings);
    thawed.notices.splice(..0, fell_back.map(|it| Notice::Recovered { cause: it.to_string() }));
    Report::Read(Box::new(thawed))
}
