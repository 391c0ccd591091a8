//! One thing in a scene.

use std::fmt::Display;

use puzzlewright_solver::Square;
use serde::{Deserialize, Serialize};

use super::Name;
use super::{Icon, Lattice, Point, Rect};
use crate::{Phrase, format_name};

/// In place of a label: the element only draws what another's label tells.
///
/// ```
/// use puzzlewright_gen::scene::{Element, Flag, ORNAMENT, Rect, Shape};
///
/// let rivet = Element::new("rivet", "rivet", Rect::new(0, 0, 4, 4), Shape::Disc, ORNAMENT);
/// assert!(rivet.is(Flag::Ornament));
/// ```
pub const ORNAMENT: Option<Phrase> = None;

/// Something that a player sees, and perhaps acts on.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Element {
    /// Names it in hints and effects, for as long as the puzzle lasts.
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    pub id: Name,
    /// What it is to the puzzle, such as `cell` or `ring`. Plain text shades a block of `water`,
    /// and leaves out a line that is a `ruling`.
    pub role: &'static str,
    /// Where it lies.
    pub area: Rect,
    /// How it is drawn.
    pub shape: Shape,
    /// Its colour, which never carries meaning alone.
    pub tone: Tone,
    /// A description for players who cannot see it. An ornament's may be empty.
    pub label: Phrase,
    /// A few characters in its middle. With a small picture, they stand in for it in plain text.
    #[serde(skip_serializing_if = "str::is_empty")]
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    pub glyph: Name,
    /// The player's pencil marks, a character each.
    #[serde(skip_serializing_if = "str::is_empty")]
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    pub marks: Name,
    /// A picture in it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub icon: Option<Icon>,
    /// Words written in it; under the picture, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<Phrase>,
    /// The id of what it is part of, as a cord is of a bob or a stud of a ring. It moves with its
    /// owner and, if it offers nothing itself, is pressed and dragged as its owner. A
    /// [`Blank`](super::Blank) has two more uses for it.
    #[serde(skip_serializing_if = "str::is_empty")]
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    pub owner: Name,
    /// Its state.
    pub flags: Vec<Flag>,
    /// The actions that it offers now. Each is legal.
    #[cfg_attr(feature = "schema", schemars(with = "Vec<String>"))]
    pub actions: Vec<Name>,
    /// What the glyph says, if it is a word that a translation should change.
    #[serde(skip)]
    pub glyph_word: Option<Box<Phrase>>,
}

/// The outline of an [`Element`], within its area.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Shape {
    /// No outline: only its glyph, icon or text shows.
    None,
    /// A square of a grid, which shares its edges with its neighbours.
    Cell,
    /// A heavy, hollow outline around other elements.
    Frame,
    /// A raised piece with round corners.
    Tile,
    /// A flat panel. One that has text and no icon is prose, which a host may take out of the
    /// picture and set as text that reflows, so nothing should be drawn on it or rely on its place.
    Card,
    /// Something solid, such as a wall.
    Block,
    /// A filled circle.
    Disc,
    /// A hollow circle.
    Ring {
        /// The width of its band.
        thickness: i32,
    },
    /// A line through points.
    Line {
        /// The points, in scene units.
        points: Vec<Point>,
        /// The line's width.
        thickness: i32,
    },
    /// A filled outline through points.
    Polygon {
        /// The corners, in scene units.
        points: Vec<Point>,
    },
}

/// A place in the palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each is named for its look")]
pub enum Tone {
    Paper,
    Muted,
    Ink,
    Wood,
    Metal,
    Sky,
    Blue,
    Green,
    Gold,
    Red,
    Violet,
}

/// Part of an element's state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Flag {
    /// Part of the puzzle as it was set, which the player cannot change.
    Given,
    /// Put there by the player.
    Entered,
    /// The current choice.
    Selected,
    /// Visibly against the rules.
    Wrong,
    /// Where it should be, or dealt with.
    Done,
    /// Only a guide or a trace.
    Faint,
    /// It only draws what another label tells, so a screen reader can pass over it.
    Ornament,
}

impl Lattice {
    /// An element that fills a square. Its label is given the square as `{place}`.
    pub fn element(
        self,
        id: impl Display,
        role: &'static str,
        square: Square,
        shape: Shape,
        label: Phrase,
    ) -> Element {
        Element::new(id, role, self.area(square), shape, label.with("place", square))
    }
}

impl Element {
    /// A plain element that offers nothing.
    pub fn new(
        id: impl Display,
        role: &'static str,
        area: Rect,
        shape: Shape,
        label: impl Into<Option<Phrase>>,
    ) -> Self {
        let (glyph, marks, icon, text, owner, actions, glyph_word) = Default::default();
        let (label, flags) = match label.into() {
            Some(label) => (label, Vec::new()),
            None => (Phrase::own(""), vec![Flag::Ornament]),
        };
        let (id, tone) = (format_name!("{id}"), Tone::Paper);
        Self {
            id,
            role,
            area,
            shape,
            tone,
            label,
            glyph,
            marks,
            icon,
            text,
            owner,
            flags,
            actions,
            glyph_word,
        }
    }

    /// A line through `points`.
    pub fn line(
        id: impl Display,
        role: &'static str,
        points: Vec<Point>,
        thickness: i32,
        label: impl Into<Option<Phrase>>,
    ) -> Self {
        Self::new(id, role, Rect::holding(&points), Shape::Line { points, thickness }, label)
    }

    /// A filled outline through `points`.
    pub fn polygon(
        id: impl Display,
        role: &'static str,
        points: Vec<Point>,
        label: impl Into<Option<Phrase>>,
    ) -> Self {
        Self::new(id, role, Rect::holding(&points), Shape::Polygon { points }, label)
    }

    /// A filled circle.
    pub fn disc(
        id: impl Display,
        role: &'static str,
        centre: Point,
        radius: i32,
        label: impl Into<Option<Phrase>>,
    ) -> Self {
        Self::new(id, role, Rect::around(centre, radius), Shape::Disc, label)
    }

    /// A card at `corner` that is `width` wide, and as tall as its words need.
    pub fn card(
        id: impl Display,
        role: &'static str,
        corner: Point,
        width: i32,
        words: Phrase,
    ) -> Self {
        let lines = crate::render::wrap(&words, width - 30).len() as i32;
        let area = Rect::new(corner.x, corner.y, width, 20 * (lines + 1));
        Self::new(id, role, area, Shape::Card, words.clone()).text(words)
    }

    /// The name of a row or a column, at the edge of a picture.
    pub fn ruler(id: impl Display, area: Rect, name: impl Display) -> Self {
        Self::overlay(id, "ruler", area).glyph(name).tone(Tone::Muted)
    }

    /// Shrinks it by a margin on every side.
    pub fn inset(self, margin: i32) -> Self {
        Self { area: self.area.inset(margin), ..self }
    }

    /// Sets the colour.
    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    /// Sets the characters in the middle.
    pub fn glyph(self, glyph: impl Display) -> Self {
        Self { glyph: format_name!("{glyph}"), ..self }
    }

    /// Sets a word as the glyph.
    pub fn word(self, word: Phrase) -> Self {
        Self { glyph: format_name!("{word}"), glyph_word: Some(Box::new(word)), ..self }
    }

    /// Sets the picture.
    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Sets the words written in it.
    pub fn text(self, text: Phrase) -> Self {
        Self { text: Some(text), ..self }
    }

    /// Makes it part of the element with this id.
    pub fn owner(self, id: impl Display) -> Self {
        Self { owner: format_name!("{id}"), ..self }
    }

    /// Adds `flag` if it `applies`.
    pub fn flag(mut self, flag: Flag, applies: bool) -> Self {
        self.flags.extend(applies.then_some(flag));
        self
    }

    /// Makes an ornament of something that keeps its label, as a button must. A description gives
    /// its actions to the thing before it.
    pub fn ornament(self) -> Self {
        self.flag(Flag::Ornament, true)
    }

    /// Shows it as the current choice, and says so in its label, if it `is_selected`.
    pub fn selected(mut self, is_selected: bool) -> Self {
        if is_selected {
            self.label =
                Phrase::new("element.selected", "{what}, selected").with("what", self.label);
        }
        self.flag(Flag::Selected, is_selected)
    }

    /// Offers an action.
    pub fn offer(self, action: impl Display) -> Self {
        self.offer_all([action])
    }

    /// Offers each of `actions`.
    pub fn offer_all(mut self, actions: impl IntoIterator<Item: Display>) -> Self {
        self.actions.extend(actions.into_iter().map(|action| format_name!("{action}")));
        self
    }

    /// Whether it has `flag`.
    pub fn is(&self, flag: Flag) -> bool {
        self.flags.contains(&flag)
    }

    pub(super) fn reword(&mut self, change: &mut dyn FnMut(&mut Phrase)) {
        [&mut self.label].into_iter().chain(&mut self.text).for_each(|words| words.reword(change));
        if let Some(word) = &mut self.glyph_word {
            word.reword(change);
            self.glyph = format_name!("{word}");
        }
    }

    /// Whether a player must read or touch it. The area of a line or polygon says too little, and a
    /// badge is meant to sit on the line between two others.
    pub(super) fn is_solid(&self) -> bool {
        let is_badge = self.role == "badge" && self.actions.is_empty();
        let has_content = !self.glyph.is_empty() || self.text.is_some() || self.icon.is_some();
        (has_content || !self.actions.is_empty())
            && !is_badge
            && !matches!(self.shape, Shape::Line { .. } | Shape::Polygon { .. })
    }

    pub(super) fn cuts(&self, other: &Self) -> bool {
        let (mine, theirs) = (self.area, other.area);
        let is_round = |it: &Self| matches!(it.shape, Shape::Disc | Shape::Ring { .. });
        let circles_meet =
            || mine.centre().is_within((mine.width + theirs.width) / 2 - 1, theirs.centre());
        mine.overlaps(theirs)
            && !mine.contains(theirs)
            && !theirs.contains(mine)
            && (!is_round(self) || !is_round(other) || circles_meet())
    }
}
