//! Write: letters are typed into the squares, and played one by one or once they make a word.

use puzzlewright_engine::puzzles::scene::{Blank, Flag, Gesture, Scene};

use super::{Button, CLEAR, Hand, Input, Table, ending_in, send, under_cursor, with_word};

/// The blanks that a square is in, with their positions.
pub fn through<'a>(blanks: &'a [Blank], id: &str) -> impl Iterator<Item = (usize, &'a Blank)> {
    blanks.iter().enumerate().filter(move |(_, blank)| blank.squares.iter().any(|it| it == id))
}

pub fn play(table: &mut Table, scene: &Scene, blanks: &[Blank], input: Input) -> bool {
    let cursor = table.cursor.clone();
    let Some((nth, blank)) = table.hand.blank_at(blanks, &cursor) else { return false };
    let at = blank.squares.iter().position(|id| *id == cursor).unwrap_or(0);
    table.hand.blank = nth;
    match input {
        Input::Type(letter) if letter.is_alphanumeric() => {
            enter(table, scene, blanks, Some(letter));
            match blank.squares.get(at + 1) {
                Some(next) => table.cursor.clone_from(next),
                None => go_on(table, blanks, nth),
            }
        }
        Input::Press(Button::Other) => {
            if table.hand.letter(scene, &cursor).is_empty() || is_fixed(scene, &cursor) {
                table.cursor.clone_from(&blank.squares[at.saturating_sub(1)]);
            }
            enter(table, scene, blanks, None);
        }
        Input::Press(Button::Main) => {
            let crossing = through(blanks, &cursor).find(|&(other, _)| other != nth);
            table.hand.blank = crossing.map_or(nth, |(other, _)| other);
        }
        Input::Next => go_on(table, blanks, nth + 1),
        _ => return false,
    }
    true
}

/// Puts a letter or a gap under the cursor, and plays each word that it makes whole.
fn enter(table: &mut Table, scene: &Scene, blanks: &[Blank], letter: Option<char>) {
    let cursor = table.cursor.clone();
    if through(blanks, &cursor).any(|(_, blank)| blank.action.is_empty()) {
        let actions = under_cursor(table, scene);
        let entry = |letter| ending_in(actions, letter).next();
        return send(table, letter.map_or_else(|| with_word(actions, CLEAR), entry));
    }
    let owner = scene.element(&cursor).map(|it| &it.owner).filter(|it| !it.is_empty());
    let twins = scene.elements.iter().filter(|it| it.id == cursor || Some(&it.owner) == owner);
    for square in twins.filter(|it| !is_fixed(scene, &it.id)) {
        table.hand.drafts.insert(square.id.to_string(), letter.into_iter().collect());
    }
    for (_, Blank { squares, action, .. }) in through(blanks, &cursor) {
        let letters: Vec<&str> = squares.iter().map(|id| table.hand.letter(scene, id)).collect();
        if !letters.contains(&"") && squares.iter().any(|id| table.hand.drafts.contains_key(id)) {
            let word = format!("{action} {}", letters.concat().to_lowercase());
            send(table, Some(word));
        }
    }
    // Only now, since a word that crosses the first is read from the same scene.
    let is_whole =
        |it: &&Blank| it.squares.iter().all(|id| !table.hand.letter(scene, id).is_empty());
    let played: Vec<&Blank> = through(blanks, &cursor).map(|it| it.1).filter(is_whole).collect();
    table.hand.drafts.retain(|id, _| !played.iter().any(|blank| blank.squares.contains(id)));
}

/// Goes to the start of the first blank that has a gap, from this position on.
fn go_on(table: &mut Table, blanks: &[Blank], from: usize) {
    let Some(scene) = table.view.as_ref().map(|view| &view.scene) else { return };
    let has_gap =
        |blank: &Blank| blank.squares.iter().any(|id| table.hand.letter(scene, id).is_empty());
    let onward = || blanks.iter().enumerate().cycle().skip(from).take(blanks.len());
    if let Some((nth, blank)) = onward().find(|(_, it)| has_gap(it)).or_else(|| onward().next()) {
        (table.hand.blank, table.cursor) =
            (nth, blank.squares.first().cloned().unwrap_or_default());
    }
}

fn is_fixed(scene: &Scene, id: &str) -> bool {
    scene.element(id).is_some_and(|it| it.is(Flag::Given) || it.is(Flag::Done))
}

impl Hand {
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

    /// The blank in hand, if the cursor is in it, or else the first that it is in.
    fn blank_at<'a>(&self, blanks: &'a [Blank], cursor: &str) -> Option<(usize, &'a Blank)> {
        through(blanks, cursor).min_by_key(|&(nth, _)| nth != self.blank)
    }

    fn letter<'a>(&'a self, scene: &'a Scene, id: &str) -> &'a str {
        let written = || scene.element(id).map_or("", |it| it.glyph.as_str());
        self.drafts.get(id).map_or_else(written, String::as_str)
    }
}
