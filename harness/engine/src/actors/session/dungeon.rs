//! `dungeon`, `enter` and `map`: a run of rooms, whose puzzles are played like any other.

use puzzlewright_gen::Status;
use puzzlewright_gen::dungeon::{Blueprint, News, Playthrough};

use super::{Served, Session, unasked};
use crate::actors::{Mail, Report, difficulty, generator};
use crate::presenter::Presenter;
use crate::protocol::{ErrorKind, Plan, Refusal};
use crate::state::{Open, OpenDungeon};

fn no_dungeon() -> Refusal {
    ErrorKind::NotOpen.because("there is no dungeon; send `dungeon` first")
}

impl Session {
    pub(super) async fn begin_dungeon(&mut self, plan: Plan) -> Served {
        let Plan { rooms, seed, level, map, genres: favoured, theme, profile } = plan;
        let chosen = self.theme(theme)?;
        let report = self.post.ask(Mail::Difficulty(difficulty::Message::Outline(level))).await?;
        let Report::Outlined { band, pacing } = report else { return unasked() };

        let state = &mut self.state;
        let seed = seed.unwrap_or_else(|| state.seed.child("dungeon").nth(state.table.last_handle));
        let theme = chosen.clone().or_else(|| state.preferences.theme());
        let blueprint = Blueprint {
            band,
            pacing,
            favoured,
            theme,
            pack: state.preferences.pack(),
            ..Blueprint::over(&self.catalogue, seed)
        };
        let question = generator::Message::Plan {
            blueprint: Box::new(profile.iter().fold(blueprint, |it, profile| profile.shape(it))),
            rooms: rooms.unwrap_or_else(|| profile.clone().unwrap_or_default().rooms()),
            map,
        };
        let report = self.post.ask(Mail::Generator(question)).await?;
        let Report::Planned(dungeon) = report else { return unasked() };

        state.preferences.theme = chosen.map(Some).or(state.preferences.theme.take());
        if let Some(profile) = profile {
            state.preferences.delivery = Some(profile.delivery());
            state.assists = profile.assists(state.assists);
        }
        let (playthrough, news) = Playthrough::begin(*dungeon);
        self.open_stage(playthrough, news).await
    }

    pub(super) async fn enter(&mut self, door: Option<usize>) -> Served {
        let OpenDungeon { playthrough, puzzle } =
            self.state.dungeon.as_ref().ok_or_else(no_dungeon)?;
        let (mut onward, puzzle, is_over) =
            (playthrough.clone(), *puzzle, playthrough.is_stage_over());
        if !is_over && self.state.table.attend(Some(puzzle))?.game.status() == Status::Failed {
            // Only the last puzzle waits for another try, and to walk on from it is to give it up.
            return self.skip(Some(puzzle)).await;
        }
        // Giving up an optional puzzle brings the same news as walking past it.
        onward.walk_on(door).map_err(|cause| ErrorKind::NotNow.because(cause))?;
        if !is_over {
            self.give_up(puzzle).await?;
        }
        let left = self.state.table.attend(Some(puzzle))?;
        left.is_forfeited = !left.was_solved;
        self.open_stage(onward, Vec::new()).await
    }

    pub(super) fn chart(&mut self) -> Served {
        let playthrough = &self.state.dungeon.as_ref().ok_or_else(no_dungeon)?.playthrough;
        Ok(self.presenter.chart(&self.state, playthrough))
    }

    async fn open_stage(&mut self, playthrough: Playthrough, news: Vec<News>) -> Served {
        let open = Open::new(self.state.table.next_handle(), playthrough.stage().puzzle.play());
        // A saved dungeon keeps no seeds, and a room must be the same with or without a save.
        let open = Open { origin: None, ..open };
        let room = playthrough.expedition().room() as u32 + 1;
        self.state.dungeon = Some(OpenDungeon { playthrough, puzzle: open.handle });
        self.notices.extend(Presenter::news(&self.state, news));
        self.open(open, Some(room)).await
    }
}
