//! Readies each reply for the player: the dungeon around a puzzle, the theme, the language and the
//! assists.

use puzzlewright_gen::scene::Effect;
use puzzlewright_gen::{Error, render};

use super::Session;
use crate::presentation::Subject;
use crate::protocol::{Answer, Handle, Notice, PuzzleView};

impl Session {
    pub(super) fn present(&mut self, answer: &mut Answer, events: &mut [Notice]) {
        self.presentation.colorblind = self.assists.colorblind;
        match answer {
            Answer::Puzzle(view) | Answer::Stored { puzzle: Some(view), .. } => {
                self.present_puzzle(view)
            }
            Answer::Hint { puzzle, hint, .. } => {
                self.presentation.say(&mut hint.hint.text, self.subject(*puzzle))
            }
            Answer::Chart { scene } => self.presentation.show(scene, Subject::default()),
            _ => {}
        }
        for notice in events {
            if let Notice::Offer { text }
            | Notice::Bark { text, .. }
            | Notice::Lore { text }
            | Notice::Quest { text, .. }
            | Notice::Consequence { text, .. } = notice
            {
                self.presentation.say(text, Subject::default());
            }
        }
    }

    /// A refusal as a reply. One that comes from a puzzle's rules is meant for the player.
    pub(super) fn explain(&self, refusal: &(dyn std::error::Error + 'static)) -> Answer {
        match (refusal.downcast_ref(), self.table.attended()) {
            (Some(Error::Illegal(why)), Some(open)) => {
                Answer::error(self.presentation.said(why, self.subject(open.handle)))
            }
            _ => Answer::error(refusal),
        }
    }

    fn subject(&self, handle: Handle) -> Subject<'_> {
        let delve = self.delve.as_ref().filter(|delve| delve.handle == handle);
        Subject {
            template: self.table.get(handle).map_or("", |open| open.game.puzzle().facts().id),
            character: delve.and_then(|delve| delve.room().tale.character.as_deref()),
        }
    }

    fn present_puzzle(&mut self, view: &mut PuzzleView) {
        if let Some(delve) = self.delve.as_ref().filter(|delve| delve.handle == view.puzzle) {
            delve.veil(view);
            view.dungeon = Some(delve.view(&self.presentation));
        }
        let subject = self.subject(view.puzzle);
        self.presentation.show(&mut view.scene, subject);
        let captions = view.effects.iter_mut().filter_map(Effect::caption_mut);
        captions.chain(&mut view.remark).for_each(|words| self.presentation.say(words, subject));

        let heard = self.heard.take().filter(|(handle, _)| *handle == view.puzzle);
        if self.assists.audio_cues {
            let cues = view.scene.cues(heard.as_ref().map(|(_, scene)| scene), &view.effects);
            view.effects.extend(cues);
            view.description = Some(render::describe(&view.scene));
            self.heard = Some((view.puzzle, view.scene.clone()));
        }
    }
}
