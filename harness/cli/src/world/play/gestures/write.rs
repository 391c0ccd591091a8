//! Write: letters are typed into the squares, and played one by one or once they make a word.

use puzzlewright_engine::puzzles::scene::{Blank, Flag, Gesture, Scene};

use super::{Button, CLEAR, Input, Pending, Ui, ending_in, send, under_cursor, with_word};

/// The blanks that a square is in, with their positions.
pub fn through<'a>(blanks: &'a [Blank], id: &str) -> impl Iterator<Item = (usize, &'a Blank)> {
    blanks.iter().enumerate().filter(move |(_, blank)| blank.squares.iter().any(|it| it == id))
}

pub fn play(ui: &mut Ui, scene: &Scene, blanks: &[Blank], input: Input) -> bool {
    let cursor = ui.cursor.clone();
    let Some((nth, blank)) = ui.pending.blank_at(blanks, &cursor) else { return false };
    let at = blank.squares.iter().position(|id| *id == cursor).unwrap_or(0);
    ui.pending.blank = nth;
    match input {
        Input::Type(letter) if letter.is_alphanumeric() => {
            enter(ui, scene, blanks, Some(letter));
            match blank.squares.get(at + 1) {
                Some(next) => ui.cursor.clone_from(next),
                None => go_on(ui, blanks, nth),
            }
        }
        Input::Press(Button::Other) => {
            if ui.pending.letter(scene, &cursor).is_empty() || is_fixed(scene, &cursor) {
                ui.cursor.clone_from(&blank.squares[at.saturating_sub(1)]);
            }
            enter(ui, scene, blanks, None);
        }
        Input::Press(Button::Main) => {
            let crossing = through(blanks, &cursor).find(|&(other, _)| other != nth);
            ui.pending.blank = crossing.map_or(nth, |(other, _)| other);
        }
        Input::Next => go_on(ui, blanks, nth + 1),
        _ => return false,
    }
    true
}

/// Puts a letter or a gap under the cursor, and plays each word that it makes whole.
fn enter(ui: &mut Ui, scene: &Scene, blanks: &[Blank], letter: Option<char>) {
    let cursor = ui.cursor.clone();
    if through(blanks, &cursor).any(|(_, blank)| blank.action.is_empty()) {
        let actions = under_cursor(ui, scene);
        let entry = |letter| ending_in(actions, letter).next();
        return send(ui, letter.map_or_else(|| with_word(actions, CLEAR), entry));
    }
    let owner = scene.element(&cursor).map(|it| &it.owner).filter(|it| !it.is_empty());
    let twins = scene.elements.iter().filter(|it| it.id == cursor || Some(&it.owner) == owner);
    for square in twins.filter(|it| !is_fixed(scene, &it.id)) {
        ui.pending.drafts.insert(square.id.to_string(), letter.into_iter().collect());
    }
    for (_, Blank { squares, action, .. }) in through(blanks, &cursor) {
        let letters: Vec<&str> = squares.iter().map(|id| ui.pending.letter(scene, id)).collect();
        if !letters.contains(&"") && squares.iter().any(|id| ui.pending.drafts.contains_key(id)) {
            let word = format!("{action} {}", letters.concat().to_lowercase());
            send(ui, Some(word));
        }
    }
    // Only now, since a word that crosses the first is read from the same scene.
    let is_whole =
        |it: &&Blank| it.squares.iter().all(|id| !ui.pending.letter(scene, id).is_empty());
    let played: Vec<&Blank> = through(blanks, &cursor).map(|it| it.1).filter(is_whole).collect();
    ui.pending.drafts.retain(|id, _| !played.iter().any(|blank| blank.squares.contains(id)));
}

/// Goes to the start of the first blank that has a gap, from this position on.
fn go_on(ui: &mut Ui, blanks: &[Blank], from: usize) {
    let Some(scene) = ui.view.as_ref().map(|view| &view.scene) else { return };
    let has_gap =
        |blank: &Blank| blank.squares.iter().any(|id| ui.pending.letter(scene, id).is_empty());
    let onward = || blanks.iter().enumerate().cycle().skip(from).take(blanks.len());
    if let Some((nth, blank)) = onward().find(|(_, it)| has_gap(it)).or_else(|| onward().next()) {
        (ui.pending.blank, ui.cursor) = (nth, blank.squares.first().cloned().unwrap_or_default());
    }
}

fn is_fixed(scene: &Scene, id: &str) -> bool {
    scene.element(id).is_some_and(|it| it.is(Flag::Given) || it.is(Flag::Done))
}

impl Pending {
    /// The scene with the drafts in its squares.
    pub fn drafted(&self, scene: &Scene) -> Scene {
        let mut scene = scene.clone();
        for element in &mut scene.elements {
            if let Some(draft) = self.drafts.get(element.id.as_str()) {
                element.glyph = draft.as_str().into();
            }
        }
        scene
    }

    /// The id of the clue to the word that is being typed.
    pub fn clue<'a>(&self, scene: &'a Scene, cursor: &str) -> Option<&'a String> {
        let Gesture::Write { blanks } = &scene.gesture else { return None };
        self.blank_at(blanks, cursor).map(|(_, blank)| &blank.clue)
    }

    /// The blank that is being filled, if the cursor is in it, or else the first that it is in.
    fn blank_at<'a>(&self, blanks: &'a [Blank], cursor: &str) -> Option<(usize, &'a Blank)> {
        through(blanks, cursor).min_by_key(|&(nth, _)| nth != self.blank)
    }

    fn letter<'a>(&'a self, scene: &'a Scene, id: &str) -> &'a str {
        let written = || scene.element(id).map_or("", |it| it.glyph.as_str());
        self.drafts.get(id).map_or_else(written, String::as_str)
    }
}
