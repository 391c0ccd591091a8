//! What is on the screen, kept up to date from the engine's replies.

use std::collections::VecDeque;

use puzzlewright_engine::difficulty::pressure::Zone;
use puzzlewright_engine::protocol::{Answer, Handle, Notice, PuzzleView, Request};
use puzzlewright_engine::puzzles::render;
use puzzlewright_engine::{Engine, Status};

use super::gestures::{self, Pending};
use super::menu::Menu;
use crate::wording::{tell, time_cost};

const MESSAGES_KEPT: usize = 4;

pub struct Ui {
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
    pub pending: Pending,
    /// Newest first.
    pub messages: VecDeque<String>,
    /// What came of ending this puzzle.
    news: Vec<String>,
    pub menu: Option<Menu>,
    pub scrolled: u16,
    pub wants_to_quit: bool,
}

impl Ui {
    pub fn new(engine: Engine, save_path: String) -> Self {
        Self {
            engine,
            save_path,
            view: None,
            zone: Zone::Green,
            cursor: String::new(),
            focus: Vec::new(),
            hinted: Vec::new(),
            typed: String::new(),
            pending: Pending::default(),
            messages: VecDeque::new(),
            news: Vec::new(),
            menu: None,
            scrolled: 0,
            wants_to_quit: false,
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

    /// Lets a second pass, unless the player has yet to choose a game.
    pub fn tick(&mut self) {
        let is_choosing =
            self.menu.as_ref().is_some_and(|menu| menu.next.is_some() || menu.resuming_items > 0);
        if !is_choosing && self.standing().is_some_and(|(_, status)| status == Status::Playing) {
            self.ask(Request::Wait { seconds: 1.0 });
            self.ask(Request::Look { puzzle: None });
        }
    }

    pub fn ask(&mut self, mut request: Request) -> Answer {
        // The puzzle on the screen need not be the engine's latest.
        if let Request::Act { puzzle, .. }
        | Request::Hint { puzzle, .. }
        | Request::Undo { puzzle }
        | Request::Redo { puzzle }
        | Request::Restart { puzzle }
        | Request::Simplify { puzzle }
        | Request::Skip { puzzle }
        | Request::Look { puzzle } = &mut request
        {
            *puzzle = puzzle.or(self.view.as_ref().map(|view| view.puzzle));
        }
        let is_save = matches!(request, Request::Save { .. });
        let is_move = !matches!(request, Request::Look { .. });
        let reply = self.engine.ask(request);
        let before = self.standing();
        match &reply.answer {
            Answer::Error { error } => self.say(error),
            _ if is_save => {}
            Answer::Puzzle(view) | Answer::Stored { puzzle: Some(view), .. } => {
                self.show(view.clone(), is_move)
            }
            Answer::Hint { hint, .. } => {
                (self.focus, self.hinted) = (hint.hint.focus.clone(), hint.hint.actions.clone());
                let follow = if self.hinted.is_empty() { "" } else { " (Ctrl-F plays it.)" };
                self.say(format!("Hint {}: {}{follow}", u8::from(hint.hint.rung), hint.hint.text));
            }
            Answer::Chart { scene } => self.menu = Some(Menu::page("Map", &render::text(scene))),
            _ => {}
        }
        let has_just_ended =
            self.standing() != before && self.standing().is_some_and(|it| it.1 != Status::Playing);
        for notice in &reply.events {
            match notice {
                Notice::Zone { zone } => self.zone = *zone,
                // The cursor and the colours already show what can be touched.
                Notice::Highlight { .. } => {}
                Notice::Clue { .. }
                | Notice::Item { .. }
                | Notice::Lore { .. }
                | Notice::Consequence { .. }
                | Notice::Escaped => {
                    self.news.push(tell(notice));
                }
                Notice::Quest { .. }
                    if self.view.as_ref().is_some_and(|it| it.counters.moves > 0)
                        || has_just_ended =>
                {
                    self.news.push(tell(notice));
                }
                notice => self.say(tell(notice)),
            }
        }
        if has_just_ended {
            self.show_results();
        }
        reply.answer
    }

    fn standing(&self) -> Option<(Handle, Status)> {
        self.view.as_ref().map(|view| (view.puzzle, view.status))
    }

    pub fn say(&mut self, message: impl ToString) {
        self.messages.push_front(message.to_string());
        self.messages.truncate(MESSAGES_KEPT);
    }

    fn show(&mut self, view: Box<PuzzleView>, is_move: bool) {
        if self.standing().is_some_and(|(puzzle, _)| puzzle != view.puzzle) {
            (self.scrolled, self.messages, self.news, self.pending) = Default::default();
            self.zone = Zone::Green;
        }
        if is_move {
            (self.focus, self.hinted) = Default::default();
        }
        if let Some(remark) = &view.remark {
            self.say(format!("{remark}{}", time_cost(view.penalty_seconds)));
        }
        let stops = || gestures::stops(&view.scene);
        if !stops().any(|element| element.id == self.cursor) {
            let first = stops().next();
            self.cursor = first.map_or(String::new(), |element| element.id.to_string());
        }
        self.view = Some(view);
    }

    pub fn show_results(&mut self) {
        self.menu = self.view.as_ref().map(|view| Menu::of_results(view, &self.news));
    }
}
