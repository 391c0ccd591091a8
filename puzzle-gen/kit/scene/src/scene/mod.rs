//! A scene, its elements and its effects.

mod changes;
mod cues;
mod effect;
mod element;
mod geometry;
mod gesture;
mod handle;
mod icon;
mod name;
mod ornaments;
mod palette;
mod props;
mod vision;

use std::collections::BTreeMap;

pub use changes::Changes;
pub use effect::Effect;
pub use element::{Element, Flag, ORNAMENT, Shape, Tone};
pub use geometry::{CELL, Lattice, Point, Rect, row_length};
pub use gesture::{Arrows, Blank, Gesture};
pub use handle::{Drag, Handle, Stop};
pub use icon::Icon;
pub use name::{Name, write_name};
pub use palette::{Colour, Palette, Pattern, Swatch};
pub use props::{PROPS, Prop};
use serde::Serialize;

use crate::Phrase;

/// All that a player sees of a puzzle at one moment.
///
/// ```
/// use puzzlewright_gen::scene::{Element, Rect, Scene, Shape};
/// use puzzlewright_gen::{Phrase, render};
///
/// let label = Phrase::new("demo.lever", "A lever");
/// let mut scene = Scene::new(Phrase::new("demo.title", "Lever"), Phrase::new("demo.goal", "Pull it."));
/// scene.add(Element::new("lever", "lever", Rect::new(0, 0, 40, 40), Shape::Tile, label).offer("pull"));
/// assert!(scene.offered().eq(["pull"]));
/// assert!(render::svg(&scene, &[]).contains("A lever"));
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Scene {
    /// The puzzle's name.
    pub title: Phrase,
    /// What the player must do.
    pub goal: Phrase,
    /// Rules, laws and tables that are on show.
    pub notes: Vec<Phrase>,
    /// The width that holds every element.
    pub width: i32,
    /// The height that holds every element.
    pub height: i32,
    /// The elements, from back to front.
    pub elements: Vec<Element>,
    /// The actions that belong to no element, such as `submit`.
    #[cfg_attr(feature = "schema", schemars(with = "Vec<String>"))]
    pub actions: Vec<Name>,
    /// How the actions are made.
    pub gesture: Gesture,
    /// What `answer TEXT` takes, if the player can type now.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input: Option<Input>,
    /// What a theme sets above it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub banner: Option<Banner>,
    /// Its colours, unless they are the default ones.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub palette: Option<Palette>,
    /// In a translation, what to show for words of the actions. The actions stay as they are.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub glossary: BTreeMap<String, Phrase>,
}

/// A puzzle's place in a theme.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Banner {
    /// A line that sets the scene.
    pub line: Phrase,
    /// The sign that recurs all through the theme.
    pub sign: Option<Icon>,
}

/// The form of a typed answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Input {
    /// The characters that it may hold.
    pub alphabet: String,
    /// The most characters that it can have.
    pub length: usize,
}

/// The first word of an action.
pub fn verb(action: &str) -> &str {
    action.split(' ').next().unwrap_or(action)
}

impl Extend<Element> for Scene {
    fn extend<I: IntoIterator<Item = Element>>(&mut self, elements: I) {
        elements.into_iter().for_each(|element| self.add(element));
    }
}

impl Scene {
    /// A scene with no elements yet.
    pub fn new(title: Phrase, goal: Phrase) -> Self {
        let (notes, width, height, elements, actions, gesture, input, banner, palette, glossary) =
            Default::default();
        Self {
            title,
            goal,
            notes,
            width,
            height,
            elements,
            actions,
            gesture,
            input,
            banner,
            palette,
            glossary,
        }
    }

    /// The words above the picture: the title, a theme's line, and the goal.
    pub fn heading(&self) -> impl Iterator<Item = &Phrase> {
        [&self.title].into_iter().chain(self.banner.iter().map(|it| &it.line)).chain([&self.goal])
    }

    /// Lets `change` reword every phrase in it, as a theme or a translation does.
    pub fn reword(&mut self, change: &mut dyn FnMut(&mut Phrase)) {
        let prose = [&mut self.title, &mut self.goal].into_iter().chain(&mut self.notes);
        let banner = self.banner.iter_mut().map(|banner| &mut banner.line);
        prose.chain(banner).chain(self.glossary.values_mut()).for_each(|it| it.reword(change));
        self.elements.iter_mut().for_each(|element| element.reword(change));
    }

    /// Fills the glossary, in English, with the verbs of the actions on offer and with every word
    /// on a button.
    pub fn gloss(&mut self) {
        let on_buttons = self.actions.iter().flat_map(|action| action.split(' '));
        let words = self.offered().map(verb).chain(on_buttons);
        let words =
            words.filter(|word| word.len() > 1 && word.bytes().all(|it| it.is_ascii_lowercase()));
        let words: std::collections::BTreeSet<&str> = words.collect();
        self.glossary = words.into_iter().map(|word| (word.into(), Phrase::word(word))).collect();
    }

    /// An action as a button or a menu should show it.
    pub fn caption(&self, action: &str) -> String {
        let gloss = |word: &str| self.glossary.get(word).map_or(word.into(), Phrase::to_string);
        action.split(' ').map(gloss).collect::<Vec<_>>().join(" ")
    }

    /// Puts an element in front of the others, and grows to hold it.
    pub fn add(&mut self, element: Element) {
        self.width = self.width.max(element.area.right());
        self.height = self.height.max(element.area.bottom());
        self.elements.push(element);
    }

    /// The left end of a new row, which is `gap` below every element so far.
    pub const fn next_row(&self, gap: i32) -> Point {
        Point::new(0, if self.elements.is_empty() { 0 } else { self.height + gap })
    }

    /// Puts a clue on a golden card, in a new row.
    pub fn add_clue(&mut self, id: &str, role: &'static str, gap: i32, width: i32, words: Phrase) {
        self.add(Element::card(id, role, self.next_row(gap), width, words).tone(Tone::Gold));
    }

    /// Numbers a grid's rows on its left and its columns above it, so that players can name squares.
    pub fn add_rulers(&mut self, lattice: Lattice, columns: u8, rows: u8) {
        let Lattice { origin, cell_width, cell_height } = lattice;
        for row in 0..rows.into() {
            let area = Rect::new(origin.x - 20, origin.y + row * cell_height, 10, cell_height);
            self.add(Element::ruler(format_args!("r{}", row + 1), area, row + 1));
        }
        for column in 0..columns.into() {
            let area = Rect::new(origin.x + column * cell_width, origin.y - 20, cell_width, 10);
            self.add(Element::ruler(format_args!("c{}", column + 1), area, column + 1));
        }
    }

    /// The element with this id.
    pub fn element(&self, id: &str) -> Option<&Element> {
        self.elements.iter().find(|element| element.id == id)
    }

    /// Every action on offer, the elements' and the scene's own.
    pub fn offered(&self) -> impl Iterator<Item = &str> + Clone {
        let of_elements = self.elements.iter().flat_map(|element| &element.actions);
        of_elements.chain(&self.actions).map(Name::as_str)
    }

    /// The first element that is out of bounds, or that cuts across another which a player must
    /// read or touch. One wholly inside another, like a box on its floor, is in order.
    pub fn misplaced(&self) -> Option<&Element> {
        let bounds = Rect::new(0, 0, self.width, self.height);
        let solid: Vec<&Element> = self.elements.iter().filter(|it| it.is_solid()).collect();
        let cuts_earlier = |index: &usize| solid[..*index].iter().any(|it| it.cuts(solid[*index]));
        let outside = self.elements.iter().find(|element| !bounds.contains(element.area));
        outside.or_else(|| (0..solid.len()).find(cuts_earlier).map(|index| solid[index]))
    }

    /// Takes every action off offer, as when the puzzle is over.
    pub fn withdraw_actions(&mut self) {
        self.elements.iter_mut().for_each(|element| element.actions.clear());
        self.actions.clear();
        self.input = None;
    }
}
