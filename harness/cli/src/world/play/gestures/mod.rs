//! What a key or a click means under each gesture.

mod adjust;
#[cfg(test)]
mod tests;
mod write;

use std::collections::BTreeMap;

use puzzlewright_engine::puzzles::scene::{Arrows, Element, Gesture, Name, Scene, verb};

use super::board;
use super::menu::{Menu, act};
use super::ui::Ui;

/// A step across and down.
type Way = (i32, i32);

/// The verb that empties an element.
const CLEAR: &str = "clear";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Input {
    Arrow(Way),
    /// An arrow with Shift.
    Push(Way),
    Press(Button),
    /// The mouse has come here with a button down.
    Drag(Button),
    Type(char),
    Pencil(char),
    Next,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Button {
    /// Enter, Space or the left button.
    Main,
    /// Backspace or the right button.
    Other,
}

/// What a gesture has begun, and the engine has not yet been told.
#[derive(Default)]
pub struct Pending {
    /// The loose piece that waits for a place.
    pub held: Option<String>,
    /// Whether the stroke rubs out, as it does if it began on a painted square.
    erases: bool,
    /// The position of the blank that is being filled.
    blank: usize,
    /// By square, a letter or a gap.
    drafts: BTreeMap<String, String>,
}

/// The line of help for a gesture.
pub const fn keys(gesture: &Gesture) -> &'static str {
    match gesture {
        Gesture::Select { pencil: Some(_) } => {
            "Arrows move · type to enter, with Alt to pencil · Backspace clears"
        }
        Gesture::Select { .. } => "Arrows move · Enter acts, or type · Backspace clears",
        Gesture::Place { .. } => {
            "Arrows move · Enter takes a piece, and then puts it · Backspace clears"
        }
        Gesture::Cycle => "Arrows move · Enter changes · Backspace changes back",
        Gesture::Paint { .. } => {
            "Arrows move · Enter paints · Backspace is the other brush · Shift-arrows stroke"
        }
        Gesture::Move { .. } => "Arrows go",
        Gesture::Write { .. } => {
            "Type in the squares · Enter turns · Tab next word · Backspace rubs out"
        }
        Gesture::Adjust { .. } => "Arrows choose · Shift-arrows adjust · Enter lists the settings",
    }
}

/// The elements that the cursor can rest on.
pub fn stops(scene: &Scene) -> impl Iterator<Item = &Element> {
    scene.elements.iter().filter(|Element { id, actions, .. }| match &scene.gesture {
        Gesture::Place { pieces } if pieces.contains_key(id.as_str()) => true,
        Gesture::Adjust { handles } if handles.iter().any(|it| it.element == id) => true,
        Gesture::Write { blanks } if write::through(blanks, id).next().is_some() => true,
        Gesture::Write { blanks } if blanks.iter().any(|it| it.clue == id) => false,
        _ => !actions.is_empty(),
    })
}

/// Plays an input by the scene's gesture. Whatever that has no use for is played as under Select.
pub fn play(ui: &mut Ui, scene: &Scene, input: Input) {
    let is_taken = match &scene.gesture {
        Gesture::Select { .. } => false,
        Gesture::Place { pieces } => place(ui, scene, pieces, input),
        Gesture::Cycle => cycle(ui, scene, input),
        Gesture::Paint { brushes } => paint(ui, scene, brushes, input),
        Gesture::Move { arrows, .. } => walk(ui, scene, arrows, input),
        Gesture::Write { blanks } => write::play(ui, scene, blanks, input),
        Gesture::Adjust { handles } => adjust::play(ui, scene, handles, input),
    };
    if !is_taken {
        select(ui, scene, input);
    }
}

fn select(ui: &mut Ui, scene: &Scene, input: Input) {
    let actions = under_cursor(ui, scene);
    let pencil =
        if let Gesture::Select { pencil } = &scene.gesture { pencil.as_deref() } else { None };
    match input {
        Input::Arrow(way) | Input::Push(way) => step(ui, scene, way),
        Input::Press(Button::Other) => send(ui, with_word(actions, CLEAR)),
        Input::Press(Button::Main) => match (scene.element(&ui.cursor), actions) {
            (_, [only]) => send(ui, Some(only)),
            (Some(element), [_, _, ..]) => {
                ui.menu = Some(Menu::of_actions(&element.label, actions, scene));
            }
            _ => {}
        },
        Input::Type(character) | Input::Pencil(character) => {
            let is_mark = matches!(input, Input::Pencil(_));
            let mut entries = ending_in(actions, character).filter(|_| scene.input.is_none());
            match entries.find(|it| (Some(verb(it)) == pencil) == is_mark) {
                None if !is_mark => ui.typed.push(character),
                entry => send(ui, entry),
            }
        }
        Input::Drag(_) | Input::Next => {}
    }
}

fn place(ui: &mut Ui, scene: &Scene, loose: &BTreeMap<String, String>, input: Input) -> bool {
    if input != Input::Press(Button::Main) {
        return false;
    }
    let word = ui.pending.held.take().and_then(|id| loose.get(&id));
    let putting = word.and_then(|word| with_word(under_cursor(ui, scene), word));
    if putting.is_none() && loose.contains_key(&ui.cursor) {
        ui.pending.held = Some(ui.cursor.clone());
    }
    send(ui, putting);
    putting.is_some() || ui.pending.held.is_some()
}

fn cycle(ui: &mut Ui, scene: &Scene, input: Input) -> bool {
    let Input::Press(button) = input else { return false };
    let actions = under_cursor(ui, scene);
    send(ui, if button == Button::Main { actions.first() } else { actions.last() });
    true
}

fn paint(ui: &mut Ui, scene: &Scene, brushes: &[Name], input: Input) -> bool {
    let button = match input {
        Input::Press(button) | Input::Drag(button) => button,
        Input::Push(way) => {
            step(ui, scene, way);
            Button::Main
        }
        _ => return false,
    };
    let actions = under_cursor(ui, scene);
    let mut strokes = [brushes.first(), brushes.last()].map(|it| with_word(actions, it?));
    if button == Button::Other {
        strokes.reverse();
    }
    let [painting, opposite] = strokes;
    if matches!(input, Input::Press(_)) {
        ui.pending.erases = painting.is_none();
    }
    let erasing = with_word(actions, CLEAR).or(opposite).filter(|_| painting.is_none());
    send(ui, if ui.pending.erases { erasing } else { painting });
    true
}

fn walk(ui: &mut Ui, scene: &Scene, arrows: &Arrows, input: Input) -> bool {
    let action = match input {
        Input::Arrow((-1, _)) => &arrows.left,
        Input::Arrow((1, _)) => &arrows.right,
        Input::Arrow((_, -1)) => &arrows.up,
        Input::Arrow(_) => &arrows.down,
        _ => return false,
    };
    match offered(scene, action.as_deref()) {
        Some(action) => ui.send(act(action)),
        None => ui.say("You cannot go that way."),
    }
    true
}

fn step(ui: &mut Ui, scene: &Scene, way: Way) {
    if let Some(next) = board::neighbour(scene, &ui.cursor, way) {
        ui.cursor = next.id.to_string();
    }
}

fn send(ui: &mut Ui, action: Option<impl ToString>) {
    if let Some(action) = action {
        ui.send(act(action));
    }
}

fn under_cursor<'a>(ui: &Ui, scene: &'a Scene) -> &'a [Name] {
    scene.element(&ui.cursor).map_or(&[], |element| &element.actions)
}

fn offered<'a>(scene: &'a Scene, action: Option<&str>) -> Option<&'a str> {
    scene.offered().find(|&it| Some(it) == action)
}

fn with_word<'a>(actions: &'a [Name], word: &str) -> Option<&'a Name> {
    actions.iter().find(|action| action.split(' ').any(|it| it == word))
}

/// The entries whose last word is a character, in either case.
fn ending_in(actions: &[Name], character: char) -> impl Iterator<Item = &Name> {
    let ending = format!(" {}", character.to_lowercase());
    actions.iter().filter(move |it| verb(it) != CLEAR && it.to_lowercase().ends_with(&ending))
}
