//! The hub: it owns the open puzzles and the order of replies, and routes each request to the actors
//! and libraries that hold the rules.
//!
//! A request is an `async fn` that asks the other actors one question at a time. There is no
//! runtime behind it: the [`Hub`] resumes it whenever a report arrives.

mod dungeon;
mod hinting;
mod hub;
mod playing;
mod saving;
mod starting;

use std::sync::Arc;

pub use hub::{Hub, Message};
use hub::{Post, unasked};
use puzzlewright_difficulty::pressure::Cost;
use puzzlewright_difficulty::skill::Forecast;
use puzzlewright_gen::catalogue::Catalogue;
use puzzlewright_gen::theme::Theme;
use puzzlewright_telemetry::{Event, Record};

use super::persistence::Source;
use super::{Mail, Report, difficulty, generator};
use crate::presenter::Presenter;
use crate::protocol::{Answer, Call, ErrorKind, Notice, Refusal, Reply, Request};
use crate::state::{Language, State, Words};

type Served = Result<Answer, Refusal>;

struct Session {
    post: Post,
    /// The templates that the engine was started with, and then with the game's definitions too.
    base_catalogue: Catalogue,
    catalogue: Catalogue,
    state: State,
    presenter: Presenter,
    /// Where the last save or load was.
    save_path: Option<String>,
    /// The time that stamps events, if they are recorded.
    played_seconds: Option<f64>,
    /// What has happened unprompted during this request.
    notices: Vec<Notice>,
}

impl Session {
    async fn reply_to(&mut self, Call { view, request, .. }: Call) -> Reply {
        self.presenter.wanted = view;
        let attended = self.state.table.attended;
        self.notices.clear();
        match self.serve(request).await {
            Ok(answer) => Presenter::reply(&self.state, answer, std::mem::take(&mut self.notices)),
            Err(refusal) => {
                self.state.table.attended = attended;
                refusal.into()
            }
        }
    }

    async fn serve(&mut self, request: Request) -> Served {
        match request {
            Request::Start(start) => self.start(start).await,
            Request::Next => self.deal().await,
            Request::Simplify { puzzle } => self.simplify(puzzle).await,
            Request::Dungeon(plan) => self.begin_dungeon(plan).await,
            Request::Enter { door } => self.enter(door).await,
            Request::Map => self.chart(),
            Request::Act { puzzle, action } => self.act(puzzle, &action).await,
            Request::Undo { puzzle } => self.act(puzzle, "undo").await,
            Request::Redo { puzzle } => self.act(puzzle, "redo").await,
            Request::Restart { puzzle } => self.act(puzzle, "restart").await,
            Request::Skip { puzzle } => self.skip(puzzle).await,
            Request::Look { puzzle } => self.look(puzzle),
            Request::Hint { puzzle, rung } => self.hint(puzzle, rung).await,
            Request::Rate { puzzle, stars } => self.rate(puzzle, stars),
            Request::Wait { seconds } => {
                Ok(Answer::Zone { zone: self.spend(Cost::Wait(seconds), None).await?.1 })
            }
            Request::Save { path } => self.save(Some(path)).await,
            Request::SaveBytes => self.save(None).await,
            Request::Load { path } => self.load(Source::Path(path)).await,
            Request::LoadBytes { bytes } => self.load(Source::Bytes(bytes)).await,
            Request::Theme { name, toml } => self.choose_theme(name, toml),
            Request::Language { fluent, locale } => {
                Ok(self.state.preferences.language.insert(Language::new(fluent, locale)?).answer())
            }
            Request::Words { pack } => {
                Ok(self.state.preferences.words.insert(Words::new(pack)?).answer(&self.catalogue))
            }
            Request::Define { toml } => self.define(toml).await,
            Request::Delivery(delivery) => {
                Ok(Answer::Delivery(self.state.preferences.delivery.insert(delivery).clone()))
            }
            Request::Assist(change) => {
                self.state.assists = self.state.assists.changed(change)?;
                Ok(Answer::Assists(self.state.assists))
            }
            Request::Wallet { add } => {
                let coins = self.state.coins.checked_add_signed(add.unwrap_or(0));
                self.state.coins = coins
                    .ok_or_else(|| ErrorKind::CannotPay.because("the wallet cannot cover that"))?;
                Ok(Answer::Wallet { coins: self.state.coins })
            }
            about_difficulty => self.relay(about_difficulty).await,
        }
    }

    async fn relay(&mut self, request: Request) -> Served {
        let question =
            difficulty::Message::Serve(request.into(), self.state.assists, self.state.seed);
        let report = self.post.ask(Mail::Difficulty(question)).await?;
        let Report::Served { answer, event, forecast, new_choice } = report else {
            return unasked();
        };
        event.into_iter().for_each(|event| self.record_with(event, forecast));
        if let Some(preset) = new_choice {
            self.keep_choice(preset).await;
        }
        Ok(answer)
    }

    fn choose_theme(&mut self, name: Option<String>, toml: Option<String>) -> Served {
        if name.is_some() && toml.is_some() {
            return Err(ErrorKind::BadRequest.because("`theme` takes `name` or `toml`, not both"));
        }
        let theme = self.theme(name.or(toml))?;
        let name = theme.as_ref().map(|theme| theme.name().into());
        self.state.preferences.theme = Some(theme);
        Ok(Answer::Theme { theme: name })
    }

    fn theme(&self, source: Option<String>) -> Result<Option<Arc<Theme>>, Refusal> {
        let read = |source: String| Theme::from_source_for(&source, &self.catalogue);
        Ok(source.map(read).transpose()?.map(Arc::new))
    }

    async fn define(&mut self, toml: String) -> Served {
        let (definitions, base) = (self.state.definitions.clone(), self.base_catalogue.clone());
        let report = self
            .post
            .ask(Mail::Generator(generator::Message::Define { toml, definitions, base }))
            .await?;
        let Report::Defined(definitions, template) = report else { return unasked() };
        self.catalogue = definitions.over(&self.base_catalogue);
        self.state.definitions = definitions;
        Ok(Answer::Defined { template })
    }

    fn record(&self, event: Event) {
        self.record_with(event, None);
    }

    fn record_with(&self, event: Event, forecast: Option<Forecast>) {
        if let Some(at) = self.played_seconds {
            self.post.send(Mail::Telemetry(Record { forecast, ..Record::new(at, event) }));
        }
    }
}
