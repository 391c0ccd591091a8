//! How a sheet is shown, and the parts of a scene that sheets have in common.

use std::collections::BTreeMap;
use std::fmt::Display;

use schemars::JsonSchema;
use serde::Serialize;

use super::{FillIn, Form, Move, Sheet, State, choices};
use crate::scene::{Element, Flag, Gesture, Point, Rect, Scene, Shape, Tone};
use crate::template::View;
use crate::{Argument, Phrase, format_name};

/// How a template's sheets are shown.
pub trait Show: FillIn {
    /// The puzzle's own part of its [`Board`], which says what its slots and values stand for. It
    /// can be `Self`, where nothing is hidden or packed.
    type Data: Serialize + JsonSchema;

    /// As much of the puzzle as the player has found.
    fn data(&self, sheet: Sheet<Self>) -> Self::Data;

    /// See [`View::veil`].
    fn veil(&self, _data: &mut Self::Data, _element: &str) {}

    /// The entries that presses take a slot through, where the gesture is [`Gesture::Cycle`]. By
    /// default it goes from empty to the highest value, and down from there.
    fn round(&self, slot: usize) -> Vec<Option<u8>> {
        let mut round: Vec<_> = choices(self, slot).map(Some).chain([None]).collect();
        round.reverse();
        round
    }

    /// The scene. The frame adds the action that submits it.
    fn scene(&self, sheet: Sheet<Self>) -> Scene;
}

/// A puzzle whose slots are being filled in.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Board<Data> {
    /// The puzzle.
    #[serde(flatten)]
    pub puzzle: Data,
    /// By slot: its name. A grid has none, since its slots are its cells in reading order.
    pub names: Vec<String>,
    /// By slot: the value that the player has entered.
    pub entries: Vec<Option<u8>>,
    /// Whether the answer has been accepted.
    pub is_won: bool,
}

impl<P: Show> View for Form<P> {
    type Board = Board<P::Data>;

    fn board(&self, state: &State) -> Self::Board {
        let (puzzle, slots) = (&self.0, 0..self.0.slots());
        let named = slots.clone().filter(|_| puzzle.grid_width().is_none());
        Board {
            puzzle: puzzle.data(Sheet::new(puzzle, state)),
            names: named.map(|slot| puzzle.name(slot).into()).collect(),
            entries: slots.map(|slot| state.entry(slot)).collect(),
            is_won: state.is_won(),
        }
    }

    fn veil(&self, board: &mut Self::Board, element: &str) {
        self.0.veil(&mut board.puzzle, element);
    }

    fn scene(&self, state: &State) -> Scene {
        let sheet = Sheet::new(&self.0, state);
        let mut scene = self.0.scene(sheet);
        if scene.gesture == Gesture::Cycle {
            sheet.offer_in_turn(&mut scene);
        }
        let submit = self.0.action(Move::Submit).filter(|_| sheet.answer().is_some());
        scene.actions.extend(submit.map(|action| format_name!("{action}")));
        scene
    }
}

impl<P: Show> Sheet<'_, P> {
    /// Orders each slot's actions by its round, from the entry after the one that it has.
    fn offer_in_turn(self, scene: &mut Scene) {
        let slots: BTreeMap<_, _> =
            (0..self.puzzle.slots()).map(|slot| (self.puzzle.name(slot), slot)).collect();
        for element in scene.elements.iter_mut().filter(|it| !it.actions.is_empty()) {
            let Some(&slot) = slots.get(&element.id) else { continue };
            let mut round = self.puzzle.round(slot);
            let now = round.iter().position(|&entry| entry == self.entry(slot)).unwrap_or(0);
            round.rotate_left(now);
            let step =
                |entry: Option<u8>| entry.map_or(Move::Clear(slot), |it| Move::Enter(slot, it));
            let actions = round.into_iter().skip(1).filter_map(|it| self.puzzle.action(step(it)));
            element.actions = actions.map(|action| format_name!("{action}")).collect();
        }
    }
}

impl<P: FillIn> Sheet<'_, P> {
    /// A slot's element, which offers every change to its entry. `label` gets the slot's name as
    /// its `slot`.
    pub fn element(
        self,
        slot: usize,
        role: &'static str,
        area: Rect,
        shape: Shape,
        label: Phrase,
    ) -> Element {
        let (name, is_fixed) =
            (self.puzzle.name(slot), choices(self.puzzle, slot).next().is_none());
        Element::new(&name, role, area, shape, label.with("slot", name.clone()))
            .offer_all(self.changes(slot))
            .flag(Flag::Given, is_fixed)
            .flag(Flag::Entered, self.entry(slot).is_some())
    }

    /// What a slot holds, or a question mark.
    pub fn shown(self, slot: usize) -> Argument {
        self.value(slot).map_or_else(|| '?'.into(), P::say)
    }

    /// Tells a fixed piece from one that the player has placed, and both from an empty place.
    pub fn piece_tone(self, slot: usize) -> Tone {
        match (self.entry(slot), self.puzzle.given(slot)) {
            (Some(_), _) => Tone::Gold,
            (None, Some(_)) => Tone::Metal,
            (None, None) => Tone::Paper,
        }
    }

    /// A slot's name, centred on a point.
    pub fn slot_caption(self, slot: usize, centre: Point) -> Element {
        let name = self.puzzle.name(slot);
        caption(format_args!("name{name}"), centre, &name)
    }
}

/// A few small characters centred on a point, as an ornament.
pub fn caption(id: impl Display, centre: Point, text: impl Display) -> Element {
    let text = text.to_string();
    let width = 8 * text.chars().count() as i32 + 2;
    Element::overlay(id, "caption", Rect::centred(centre, width, 14)).glyph(text).tone(Tone::Ink)
}

/// The label of a grid's square, which holds `what`. It still needs its `slot`.
pub fn grid_cell(what: Phrase) -> Phrase {
    Phrase::new("worksheet.cell", "{slot}: {what}").with("what", what)
}
