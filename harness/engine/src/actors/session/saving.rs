//! `save` and `load`.

use puzzlewright_gen::template::Outcome;

use super::{Served, Session, unasked};
use crate::actors::persistence::{self, Source};
use crate::actors::{Mail, Report, difficulty};
use crate::protocol::{Answer, Bytes, Notice};
use crate::state::saved::{self, Surroundings, Thawed};

impl Session {
    pub(super) async fn save(&mut self, path: Option<String>) -> Served {
        let report = self.post.ask(Mail::Difficulty(difficulty::Message::Store)).await?;
        let Report::Lasting(difficulty) = report else { return unasked() };
        let save = Box::new(saved::freeze(&self.state, *difficulty)?);
        let question = persistence::Message::Write { path: path.clone(), save };
        let report = self.post.ask(Mail::Persistence(question)).await?;
        let Report::Written(bytes) = report else { return unasked() };
        Ok(self.stored(path, bytes))
    }

    pub(super) async fn load(&mut self, source: Source) -> Served {
        let path = if let Source::Path(path) = &source { Some(path.clone()) } else { None };
        let (catalogue, definitions) =
            (self.base_catalogue.clone(), self.state.definitions.clone());
        let surroundings = Surroundings { catalogue, definitions, seed: self.state.seed };
        let question = persistence::Message::Read(source, surroundings);
        let report = self.post.ask(Mail::Persistence(question)).await?;
        let Report::Read(thawed) = report else { return unasked() };
        let Thawed { mut state, difficulty, notices } = *thawed;
        let question = difficulty::Message::Restore(Box::new(difficulty));
        let report = self.post.ask(Mail::Difficulty(question)).await?;
        let Report::Restored(unused) = report else { return unasked() };

        // A handle that the game may still hold is never given to another puzzle.
        state.table.last_handle = state.table.last_handle.max(self.state.table.last_handle);
        state.preferences = self.state.preferences.clone().after_loading(state.preferences);
        self.catalogue = state.definitions.over(&self.base_catalogue);
        self.state = state;
        self.notices.extend(notices.into_iter().chain(unused));
        Ok(self.stored(path, None))
    }

    /// A new choice of preset goes into the last save at once, before the request is answered.
    pub(super) async fn keep_choice(&mut self, preset: String) {
        let Some(path) = self.save_path.clone() else { return };
        let question = persistence::Message::KeepChoice { path, preset };
        if let Err(refusal) = self.post.ask(Mail::Persistence(question)).await {
            self.notices.push(Notice::Unsaved { cause: refusal.cause });
        }
    }

    fn stored(&mut self, path: Option<String>, bytes: Option<Bytes>) -> Answer {
        let latest = self.state.table.latest().map(|open| open.handle);
        let view = |handle| self.presenter.view(&self.state, handle, Outcome::default(), 0.0);
        let puzzle = latest.and_then(view);
        self.save_path.clone_from(&path);
        match path {
            Some(path) => Answer::Stored { path, puzzle },
            None => Answer::Bytes { bytes, puzzle },
        }
    }
}
