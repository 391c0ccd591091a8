//! Reads and writes saves.

use puzzlewright_persistence::{Save, Storage, Store};

use super::{Actor, Outbox, Report};

pub enum Message {
    Write {
        path: String,
        save: Box<Save>,
    },
    Read {
        path: String,
    },
    /// Changes the preset in a save, and nothing else.
    KeepChoice {
        path: String,
        preset: String,
    },
}

pub struct Persistence(pub Store<Box<dyn Storage + Send>>);

impl Actor for Persistence {
    const NAME: &str = "persistence";
    type Message = Message;

    fn handle(&mut self, message: Message, outbox: &mut Outbox) {
        let (result, path) = match message {
            Message::Write { path, save } => {
                (self.0.save(&path, &*save).map(|()| Report::Written), path)
            }
            Message::KeepChoice { path, preset } => {
                let changed = self.0.load(&path).map(|loaded| Save { preset, ..loaded.value });
                (changed.and_then(|save| self.0.save(&path, &save)).map(|()| Report::Written), path)
            }
            Message::Read { path } => {
                (self.0.load(&path).map(|loaded| Report::Read(Box::new(loaded))), path)
            }
        };
        outbox.report_or_refuse(result.map_err(|cause| format!("the save {path:?} is {cause}")));
    }
}
