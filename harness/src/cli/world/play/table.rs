//! What is on the screen, kept up to date from the engine's replies.

use std::collections::VecDeque;

use puzzlewright::difficulty::pressure::Zone;
use puzzlewright::protocol::{Answer, DoorView, Notice, PuzzleView, Request, Start};
use puzzlewright::{Engine, Status, Tier};

use crate::transcript::{moves, tell};

const MESSAGES_KEPT: usize = 4;

/// Some choices, each of which sends some requests.
pub struct Menu {
    pub title: String,
    pub items: Vec<(String, Vec<Request>)>,
    pub chosen: usize,
}

impl Menu {
    pub fn new(title: impl ToString, items: Vec<(String, Vec<Request>)>) -> Self {
        Self { title: title.to_string(), items, chosen: 0 }
    }

    pub fn of_actions(title: impl ToString, actions: impl IntoIterator<Item: ToString>) -> Self {
        Self::new(
            title,
            actions.into_iter().map(|action| (action.to_string(), vec![act(action)])).collect(),
        )
    }
}

pub fn act(action: impl ToString) -> Request {
    Request::Act { puzzle: None, action: action.to_string() }
}

pub struct Table {
    engine: Engine,
    save_path: String,
    pub view: Option<Box<PuzzleView>>,
    pub zone: Zone,
    /// The element under the cursor, and those that a hint points at.
    pub cursor: String,
    pub focus: Vec<String>,
    /// The last hint's actions, ready to be played.
    pub hinted: Vec<String>,
    pub typed: String,
    /// Newest first.
    pub messages: VecDeque<String>,
    pub menu: Option<Menu>,
    pub scrolled: u16,
    pub wants_out: bool,
}

impl Table {
    pub fn new(engine: Engine, save_path: String) -> Self {
        let (view, cursor, focus, hinted, typed, messages, menu) = Default::default();
        Self {
            engine,
            save_path,
            view,
            zone: Zone::Green,
            cursor,
            focus,
            hinted,
            typed,
            messages,
            menu,
            scrolled: 0,
            wants_out: false,
        }
    }

    /// Sends the player's request, and saves.
    pub fn send(&mut self, request: Request) {
        self.ask(request);
        self.save();
    }

    pub fn save(&mut self) -> Answer {
        self.ask(Request::Save { path: self.save_path.clone() })
    }

    /// Lets a second pass.
    pub fn tick(&mut self) {
        if self.view.as_ref().is_some_and(|view| view.status == Status::Playing) {
            self.ask(Request::Wait { seconds: 1.0 });
            self.ask(Request::Look { puzzle: None });
        }
    }

    pub fn ask(&mut self, request: Request) -> Answer {
        let is_move = !matches!(request, Request::Look { .. } | Request::Save { .. });
        let reply = self.engine.ask(request);
        match &reply.answer {
            Answer::Error { error } => self.say(error),
            Answer::Puzzle(view) | Answer::Stored { puzzle: Some(view), .. } => {
                self.show(view.clone(), is_move)
            }
            Answer::Hint { hint, .. } => {
                (self.focus, self.hinted) = (hint.hint.focus.clone(), hint.hint.actions.clone());
                let follow = if self.hinted.is_empty() { "" } else { " (Ctrl-F plays it.)" };
                self.say(format!("Hint {}: {}{follow}", u8::from(hint.hint.rung), hint.hint.text));
            }
            _ => {}
        }
        for notice in &reply.events {
            match notice {
                Notice::Zone { zone } => self.zone = *zone,
                // The cursor and the colours already show what can be touched.
                Notice::Highlight { .. } => {}
                notice => self.say(tell(notice)),
            }
        }
        reply.answer
    }

    fn say(&mut self, message: impl ToString) {
        self.messages.push_front(message.to_string());
        self.messages.truncate(MESSAGES_KEPT);
    }

    fn show(&mut self, view: Box<PuzzleView>, is_move: bool) {
        let before = self.view.as_ref().map(|old| (old.puzzle, old.status));
        if before.is_some_and(|(puzzle, _)| puzzle != view.puzzle) {
            (self.scrolled, self.messages) = (0, VecDeque::new());
        }
        if is_move {
            (self.focus, self.hinted) = Default::default();
        }
        if let Some(remark) = &view.remark {
            self.say(format!(
                "{remark}{}",
                view.penalty_seconds.map_or(String::new(), |seconds| format!(" (+{seconds} s)"))
            ));
        }
        if view.scene.element(&self.cursor).is_none_or(|element| element.actions.is_empty()) {
            let first = view.scene.elements.iter().find(|element| !element.actions.is_empty());
            self.cursor = first.map_or(String::new(), |element| element.id.to_string());
        }
        let has_just_ended =
            view.status != Status::Playing && before != Some((view.puzzle, view.status));
        self.view = Some(view);
        if has_just_ended {
            self.show_results();
        }
    }

    /// How the puzzle went, and the ways on.
    pub fn show_results(&mut self) {
        let Some(view) = self.view.clone() else { return };
        let (seconds, moves) = (view.elapsed_seconds, moves(&view));
        let title = match view.status {
            Status::Solved => format!(
                "Solved in {seconds:.0} s and {moves}{}",
                view.par.map_or(String::new(), |par| format!(" (par {par})"))
            ),
            Status::Failed => "Failed".into(),
            _ => "Skipped".into(),
        };
        let enter = |door| vec![Request::Enter { door }];
        let through = |door: &DoorView| {
            let kind = if door.boss {
                ", the boss"
            } else if door.optional {
                ", optional"
            } else {
                ""
            };
            (format!("On to {}{kind}", door.to), enter(Some(door.door)))
        };
        let mut items: Vec<_> = match &view.dungeon {
            Some(place) if place.stage < place.stages => {
                vec![("On to the next part".into(), enter(None))]
            }
            Some(place) if place.finished => vec![(
                "You are out! Begin a new dungeon".into(),
                vec![Request::Dungeon(Default::default())],
            )],
            Some(place) => place.doors.iter().map(through).collect(),
            None => vec![(
                "Another".into(),
                vec![Request::Start(Start::generated(
                    view.template,
                    view.tier.unwrap_or(Tier::MIDDLE),
                ))],
            )],
        };
        items.push(("Play it again".into(), vec![Request::Restart { puzzle: None }]));
        self.menu = Some(Menu::new(title, items));
    }
}
