//! Makes the session's state into replies: a puzzle with the dungeon around it, in the theme, the
//! language and the assists.

mod shown;

use puzzlewright_gen::dungeon::{Clue, Consequence, News, Playthrough, Tale};
use puzzlewright_gen::scene::{Effect, Scene};
use puzzlewright_gen::template::Outcome;
use puzzlewright_gen::{Phrase, Status, render};

use shown::{Shown, Sketch};

use crate::presentation::{Presentation, Subject};
use crate::protocol::{
    Answer, DoorView, DungeonView, ErrorKind, Handle, Notice, PuzzleView, QuestView, Refusal,
    Reply, View,
};
use crate::state::State;

/// What the game has been shown, where the next reply depends on that.
#[derive(Default)]
pub struct Presenter {
    /// How the request in hand wants its puzzle shown.
    pub wanted: View,
    shown: Shown,
    /// The last scene that had audio cues, so that the next can sound what has changed.
    heard: Option<(Handle, Scene)>,
}

impl Presenter {
    /// An open puzzle, after a move that had this outcome and cost.
    pub fn view(
        &mut self,
        state: &State,
        handle: Handle,
        Outcome { wrong, mut remark, mut effects, .. }: Outcome,
        penalty_seconds: f64,
    ) -> Option<Box<PuzzleView>> {
        let (open, dungeon) = (state.table.get(handle)?, state.dungeon_at(handle));
        let (presentation, subject) = (presentation(state), subject(state, handle));
        let captions = effects.iter_mut().filter_map(Effect::caption_mut);
        captions.chain(&mut remark).for_each(|words| presentation.say(words, subject));
        let veiled = dungeon.and_then(Playthrough::veiled_stage);
        let sketch = || Sketch {
            still: open.game.still(),
            veiled: veiled.cloned(),
            presentation: presentation.clone(),
            template: open.facts().id,
            character: subject.character.map(String::from),
        };
        let is_drawn = self.wanted != View::Board || state.assists.audio_cues;
        let drawn = is_drawn.then(sketch).map(|sketch| (sketch.draw(), sketch));

        let heard = self.heard.take().filter(|(heard, _)| *heard == handle);
        let description = drawn.as_ref().filter(|_| state.assists.audio_cues).map(|(scene, _)| {
            effects.extend(scene.cues(heard.as_ref().map(|(_, scene)| scene), &effects));
            self.heard = Some((handle, scene.clone()));
            render::describe(scene)
        });
        let (scene, board, changes) = match (self.wanted, drawn) {
            (View::Scene, Some((scene, sketch))) => {
                self.shown.note(handle, sketch, &state.table);
                (scene, None, None)
            }
            (View::Changes, Some((scene, sketch))) => (
                blank(),
                None,
                Some(self.shown.changes(handle, sketch, scene, &state.table).into()),
            ),
            _ => {
                let clues = veiled.iter().flat_map(|stage| &stage.clues);
                let hidden: Vec<&str> = clues.map(|clue| &*clue.secret.element).collect();
                (blank(), Some(open.game.board_without(&hidden)), None)
            }
        };
        Some(Box::new(PuzzleView {
            puzzle: handle,
            template: open.facts().id,
            genre: open.facts().genre,
            status: open.game.status(),
            tier: open.tier(),
            code: if veiled.is_some() { String::new() } else { open.code.clone() },
            par: open.game.puzzle().par(),
            counters: open.game.counters(),
            elapsed_seconds: open.clock.elapsed_seconds,
            seconds_left: open.clock.seconds_left(&state.assists),
            wrong,
            penalty_seconds: (penalty_seconds > 0.0).then_some(penalty_seconds),
            remark,
            effects,
            scene,
            board,
            changes,
            description,
            result: open.results.filter(|_| open.game.status() == Status::Solved),
            dungeon: dungeon.map(|dungeon| dungeon_view(dungeon, &presentation)),
        }))
    }

    /// As much of the dungeon's map as the player has seen.
    pub fn chart(&mut self, state: &State, playthrough: &Playthrough) -> Answer {
        let (dungeon, expedition) = (playthrough.dungeon(), playthrough.expedition());
        let presentation = presentation(state);
        if self.wanted == View::Board {
            let mut board = dungeon.known_map(expedition);
            board
                .rooms
                .iter_mut()
                .for_each(|it| presentation.say(&mut it.name, Subject::default()));
            return Answer::ChartBoard { board };
        }
        let mut scene = Box::new(dungeon.explored(expedition));
        presentation.show(&mut scene, Subject::default());
        match (self.shown.chart(&scene).into(), self.wanted) {
            (changes, View::Changes) => Answer::ChartChanges { changes },
            _ => Answer::Chart { scene },
        }
    }

    /// Words a hint and the events, and makes the reply.
    pub fn reply(state: &State, mut answer: Answer, mut events: Vec<Notice>) -> Reply {
        if let Answer::Hint { puzzle, hint, .. } = &mut answer {
            presentation(state).say(&mut hint.hint.text, subject(state, *puzzle));
        }
        for notice in &mut events {
            if let Notice::Offer { text }
            | Notice::Bark { text, .. }
            | Notice::Lore { text }
            | Notice::Quest { text, .. }
            | Notice::Consequence { text, .. } = notice
            {
                presentation(state).say(text, Subject::default());
            }
        }
        Reply { id: None, answer, error_kind: None, events }
    }

    /// Why a puzzle's rules refuse a move, in the player's words.
    pub fn refusal(state: &State, handle: Handle, why: &Phrase) -> Refusal {
        ErrorKind::IllegalAction.because(presentation(state).said(why, subject(state, handle)))
    }

    /// The dungeon's news, as events.
    pub fn news(state: &State, news: Vec<News>) -> Vec<Notice> {
        let Some(dungeon) = state.dungeon.as_ref().map(|it| &it.playthrough) else {
            return Vec::new();
        };
        let (done, of) = dungeon.expedition().progress(dungeon.dungeon());
        let notice = |news| match news {
            News::Clue { about, clue } => {
                Notice::Clue { text: clue_words(dungeon, about, &clue, &presentation(state)) }
            }
            News::Item(item) => Notice::Item { item },
            News::Lore(text) => Notice::Lore { text },
            News::Quest(text) => Notice::Quest { text, done, of },
            News::Escaped => Notice::Escaped,
        };
        news.into_iter().map(notice).collect()
    }

    /// What failing a room brings, at the severity that the setting gives it.
    pub fn consequence(state: &State, tale: Tale, severity: u32) -> Notice {
        let who = character(&tale, &presentation(state));
        let Consequence { kind, text, .. } = tale.consequence;
        let text = who.into_iter().fold(text, |text, who| text.with("who", who));
        Notice::Consequence { kind, text, severity }
    }
}

fn blank() -> Scene {
    Scene::new(Phrase::own(""), Phrase::own(""))
}

fn presentation(state: &State) -> Presentation {
    state.preferences.presentation(state.assists.colorblind)
}

fn subject(state: &State, handle: Handle) -> Subject<'_> {
    Subject {
        template: state.table.get(handle).map_or("", |open| open.facts().id),
        character: state.dungeon_at(handle).and_then(|it| it.room().tale.character.as_deref()),
    }
}

fn character(tale: &Tale, presentation: &Presentation) -> Option<Phrase> {
    Some(presentation.theme_or_plain().character(tale.character.as_ref()?))
}

/// A clue in the words of the puzzle that it is `about`.
fn clue_words(
    dungeon: &Playthrough,
    about: usize,
    clue: &Clue,
    presentation: &Presentation,
) -> Phrase {
    let character = dungeon.dungeon().rooms()[about].tale.character.as_deref();
    let subject = Subject { template: clue.secret.without.facts().id, character };
    presentation.said(&clue.secret.words, subject)
}

fn dungeon_view(playthrough: &Playthrough, presentation: &Presentation) -> DungeonView {
    let (dungeon, expedition) = (playthrough.dungeon(), playthrough.expedition());
    let (room, ahead) = (playthrough.room(), playthrough.ahead());
    let say = |phrase: &Phrase| presentation.said(phrase, Subject::default());
    let door = |door: usize| {
        let beyond = &dungeon.rooms()[ahead.beyond(dungeon, door)?];
        Some(DoorView {
            door,
            to: dungeon.map().rooms[beyond.place].id.clone(),
            name: say(&dungeon.name(beyond)),
            key: dungeon.map().doors[door].key.clone(),
            optional: !beyond.is_required,
            boss: beyond.is_boss(),
        })
    };
    let entry = |(about, clue)| clue_words(playthrough, about, clue, presentation);
    DungeonView {
        room: expedition.room() + 1,
        rooms: dungeon.rooms().len(),
        id: dungeon.map().rooms[room.place].id.clone(),
        name: say(&dungeon.name(room)),
        character: character(&room.tale, presentation).as_ref().map(say),
        optional: !room.is_required,
        boss: room.is_boss(),
        stage: playthrough.stage_index() + 1,
        stages: room.stages.len(),
        doors: ahead.doors(dungeon).into_iter().filter_map(door).collect(),
        journal: playthrough.journal().into_iter().map(entry).collect(),
        quest: dungeon.quest().map(|quest| QuestView {
            title: say(&quest.title),
            goal: say(&quest.goal),
            progress: say(&playthrough.counted(&quest.progress)),
        }),
        lore: expedition.lore(dungeon).into_iter().map(say).collect(),
        finished: expedition.is_finished(dungeon),
    }
}
