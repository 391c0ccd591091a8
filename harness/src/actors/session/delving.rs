//! `dungeon`, `enter` and `map`: a run of rooms, whose puzzles are played like any other.

use std::sync::Arc;

use puzzlewright_gen::catalogue::built_in;
use puzzlewright_gen::dungeon::{Blueprint, Dungeon, Expedition};
use puzzlewright_gen::template::Outcome;
use puzzlewright_gen::theme::Theme;
use puzzlewright_gen::{Puzzle, Status};

use super::delve::Delve;
use super::{Errand, Next, Session, Step};
use crate::actors::difficulty::{self, Passage};
use crate::actors::{Mail, generator};
use crate::protocol::{Answer, Handle, Notice, Plan};

const NO_DUNGEON: &str = "there is no dungeon; send `dungeon` first";

/// A dungeon that is being planned. Nothing of it takes effect unless it can be.
pub struct Draft {
    plan: Plan,
    theme: Option<Arc<Theme>>,
}

impl Session {
    pub(super) fn ask_for_blueprint(&self, plan: Plan) -> Step {
        let seed =
            plan.seed.unwrap_or_else(|| self.seed.child("dungeon").nth(self.table.last_handle));
        let theme = plan
            .theme
            .as_deref()
            .map(|source| Theme::from_source_for(source, built_in()))
            .transpose()?
            .map(Arc::new);
        let draft = Draft { plan, theme: theme.or_else(|| self.presentation.theme.clone()) };
        Ok(Next::Ask(
            Mail::Difficulty(difficulty::Message::Outline(seed)),
            Errand::Planning(Box::new(draft)),
        ))
    }

    pub(super) fn begin_delve(&mut self, Draft { plan, theme }: Draft, dungeon: Dungeon) -> Step {
        if plan.theme.is_some() {
            self.set_theme(theme)?;
        }
        if let Some(profile) = plan.profile {
            self.set_delivery(profile.delivery())?;
            self.assists = profile.assists(self.assists);
        }
        let expedition = Expedition::new(&dungeon);
        let delve = self.delve.insert(Delve { dungeon, expedition, handle: 0, stage: 0 });
        self.notices.extend(delve.dungeon.quest().map(|quest| delve.quest_notice(&quest.goal)));
        self.open_stage()
    }

    pub(super) fn chart(&self) -> Step {
        let Delve { dungeon, expedition, .. } = self.delve.as_ref().ok_or(NO_DUNGEON)?;
        Ok(Next::Reply(Answer::Chart { scene: Box::new(dungeon.explored(expedition)) }))
    }

    pub(super) fn enter(&mut self, door: Option<usize>) -> Step {
        let delve = self.delve.as_ref().ok_or(NO_DUNGEON)?;
        let (passed, mut ahead) = ((!delve.is_over()).then_some(delve.handle), delve.walking_on());
        if passed.is_some() && delve.room().is_required {
            return Err("this room's puzzle is not over; solve it or `skip` it".into());
        }
        if ahead.stage(&delve.dungeon).is_none() {
            let first = ahead.doors(&delve.dungeon).first().copied();
            ahead.open(&delve.dungeon, door.or(first).ok_or("no door is left to open")?)?;
        }
        if let Some(handle) = passed.filter(|&handle| self.table.get(handle).is_some()) {
            self.skip(Some(handle))?;
        }
        self.delve.as_mut().ok_or(NO_DUNGEON)?.expedition = ahead;
        self.open_stage()
    }

    fn open_stage(&mut self) -> Step {
        let delve = self.delve.as_ref().ok_or(NO_DUNGEON)?;
        let puzzle: Puzzle =
            delve.expedition.stage(&delve.dungeon).ok_or("this room is empty")?.puzzle.clone();
        let (number, stage) = (delve.expedition.room() as u32 + 1, delve.expedition.stages_over());
        let handle = self.seat(&puzzle, None);
        self.delve.iter_mut().for_each(|delve| (delve.handle, delve.stage) = (handle, stage));
        Ok(self.time(
            Passage::NewRoom { number },
            Errand::Showing { handle, outcome: Outcome::default() },
        ))
    }

    /// Hands out what a dungeon's puzzle guards, however it ended, and moves the story on.
    pub(super) fn leave_stage(&mut self, handle: Handle, status: Status) {
        let is_its = |delve: &&mut Delve| delve.handle == handle && !delve.is_over();
        let Some(delve) = self.delve.as_mut().filter(is_its) else { return };
        let (done_before, _) = delve.expedition.progress(&delve.dungeon);
        let told_before = delve.expedition.lore(&delve.dungeon).len();
        delve.expedition.conclude(&delve.dungeon, status == Status::Solved);

        let (Delve { dungeon, expedition, stage, .. }, notices) = (&*delve, &mut self.notices);
        let journal = expedition.journal(dungeon).into_iter();
        let found = journal.filter(|(_, clue)| clue.found_at == (expedition.room(), *stage));
        notices.extend(found.map(|(about, clue)| Notice::Clue {
            text: delve.clue(about, clue, &self.presentation),
        }));
        if expedition.stage(dungeon).is_none() {
            let gifts = &dungeon.map().rooms[delve.room().place].gives;
            notices.extend(gifts.iter().map(|item| Notice::Item { item: item.clone() }));
        }
        if expedition.lore(dungeon).len() > told_before {
            notices.extend(delve.room().tale.lore.clone().map(|text| Notice::Lore { text }));
        }
        let ((done, of), is_out) = (expedition.progress(dungeon), expedition.is_finished(dungeon));
        let news = dungeon.quest().and_then(|quest| match is_out {
            true => Some(if done == of { &quest.won } else { &quest.left }),
            false => (done > done_before).then_some(&quest.progress),
        });
        notices.extend(news.map(|text| delve.quest_notice(text)));
        notices.extend(is_out.then_some(Notice::Escaped));

        self.consequence = (status == Status::Failed).then(|| {
            let mut consequence = delve.room().tale.consequence.clone();
            if let Some(who) = delve.character(&self.presentation) {
                consequence.text = consequence.text.with("who", who);
            }
            consequence
        });
    }
}

pub fn ask_for_dungeon(blueprint: Blueprint, mut draft: Box<Draft>) -> Next {
    let Draft { plan, theme } = &mut *draft;
    let blueprint = Blueprint { favoured: plan.genres.clone(), theme: theme.clone(), ..blueprint };
    let message = generator::Message::Plan {
        rooms: plan.rooms.unwrap_or_else(|| plan.profile.clone().unwrap_or_default().rooms()),
        blueprint: Box::new(plan.profile.iter().fold(blueprint, |it, profile| profile.shape(it))),
        map: plan.map.take(),
    };
    Next::Ask(Mail::Generator(message), Errand::Planning(draft))
}
