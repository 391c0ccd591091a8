//! A theme's stories, and the telling of one.

use puzzlewright_kit::{Phrase, Rng, Seed};
use serde::Deserialize;

use super::Theme;
use crate::Quest;

/// One story as it is written. A line of its lore may be `@NAME`, for any one line of that part.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Written {
    lair: Option<String>,
    lore: Vec<String>,
    quest: Option<QuestLines>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QuestLines {
    title: String,
    goal: String,
    progress: String,
    won: String,
    left: String,
}

/// The story of one dungeon.
pub struct Story {
    /// The name of the boss's room.
    pub lair: Option<Phrase>,
    pub lore: Vec<Phrase>,
    pub quest: Option<Quest>,
}

impl Theme {
    /// Neighbouring seeds take its stories in turn, and each seed has its own choice of parts.
    pub(crate) fn story(&self, seed: Seed) -> Story {
        let rng = &mut Rng::new(seed.child("story"));
        self.tell((seed.0 % (self.stories.len() as u64 + 1)) as usize, |lines| rng.pick(lines))
    }

    /// Every phrase of every story.
    pub(super) fn story_phrases(&self) -> impl Iterator<Item = Phrase> {
        let of_stories = (0..=self.stories.len()).flat_map(|number| {
            let Story { lair, lore, quest } = self.tell(number, |_| None);
            lair.into_iter().chain(lore).chain(quest.into_iter().flat_map(Quest::into_phrases))
        });
        of_stories.chain(self.parts.keys().flat_map(|name| self.part(name)))
    }

    /// A part that some story calls for, and that has no lines.
    #[cfg(feature = "themes")]
    pub(super) fn missing_part(&self) -> Option<&str> {
        let lines = self.lore.iter().chain(self.stories.iter().flat_map(|story| &story.lore));
        lines.filter_map(|line| line.strip_prefix('@')).find(|name| self.part(name).is_empty())
    }

    /// Story 0 is the one at the top of the theme's file.
    fn tell(&self, number: usize, mut choose: impl FnMut(Vec<Phrase>) -> Option<Phrase>) -> Story {
        let (lair, lore, quest, prefix) = match number.checked_sub(1).map(|at| &self.stories[at]) {
            Some(Written { lair, lore, quest }) => {
                (lair, lore, quest, format!("story-{}-", number + 1))
            }
            None => (&self.lair, &self.lore, &self.quest, String::new()),
        };
        let phrase = |key: &str, text: &str| self.phrase(format_args!("{prefix}{key}"), text);
        let line = |(nth, text): (usize, &String)| match text.strip_prefix('@') {
            Some(name) => choose(self.part(name)),
            None => Some(phrase(&format!("lore-{nth}"), text)),
        };
        Story {
            lair: lair.as_ref().map(|name| phrase("lair", name)),
            lore: (1..).zip(lore).filter_map(line).collect(),
            quest: quest.as_ref().map(|QuestLines { title, goal, progress, won, left }| Quest {
                title: phrase("quest-title", title),
                goal: phrase("quest-goal", goal),
                progress: phrase("quest-progress", progress),
                won: phrase("quest-won", won),
                left: phrase("quest-left", left),
            }),
        }
    }

    fn part(&self, name: &str) -> Vec<Phrase> {
        let name = name.to_lowercase();
        let lines = (1..).zip(self.parts.get(&name).into_iter().flatten());
        lines.map(|(nth, line)| self.phrase(format_args!("{name}-{nth}"), line)).collect()
    }
}
