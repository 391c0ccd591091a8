//! The cabinet, shelf by shelf, with the current clue under it.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::scene::{
    Element, Icon, Lattice, ORNAMENT, Point, PropId, Scene, Shape, Tone,
};
use puzzlewright_kit::template::View;
use puzzlewright_solver::Square;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Action, HiddenObject, State};

pub const CABINET: Lattice = Lattice::new(Point::new(24, 24), 70, 80);
const CURTAIN: Icon = Icon {
    name: "curtain",
    path: "M2 3h20M4 3v18q2 2 4 0q2 2 4 0q2 2 4 0q2 2 4 0V3M8 3v18M12 3v18M16 3v18",
};
/// Things of one kind share a tint, which helps the eye to find them.
const TINTS: [Tone; 6] =
    [Tone::Paper, Tone::Sky, Tone::Green, Tone::Gold, Tone::Violet, Tone::Metal];

/// A cabinet in play.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Board {
    /// The nooks along a side.
    pub side: u8,
    /// By nook, in reading order: what stands there, unless a curtain hides it.
    pub things: Vec<Option<PropId>>,
    /// The clue to the next coin.
    pub clue: Phrase,
    /// How many coins have been found.
    pub found: u8,
    /// How many there are in all.
    pub coins: usize,
}

impl View for HiddenObject {
    type Board = Board;

    fn board(&self, state: &State) -> Board {
        let in_sight = |nook| (!self.is_shut(state, nook)).then(|| self.kind(nook));
        let (things, clue) = (self.nooks().map(in_sight).collect(), self.clue(state).words());
        Board { side: self.side, things, clue, found: state.found, coins: self.clues.len() }
    }

    fn scene(&self, state: &State) -> Scene {
        let Board { side, things, clue, found, coins } = self.board(state);
        let goal = Phrase::new(
            "hidden-object.goal",
            "Lift the one thing that fits the clue. Coins found: {found} of {coins}.",
        );
        let goal = goal.with("found", found).with("coins", coins);
        let mut scene =
            Scene::new(Phrase::new("hidden-object.title", "Cabinet of curiosities"), goal);
        scene.notes.push(Phrase::new("hidden-object.rule", "\"Just\" means in the next nook. \"Somewhere\" means at any distance along the same shelf or column."));
        scene.notes.extend((self.curtains != 0).then_some(Phrase::new(
            "hidden-object.curtain-rule",
            "Drawing a curtain costs nothing.",
        )));
        scene.add_rulers(CABINET, side, side);
        let case = CABINET.block(Square::default(), side, side).inset(-6);
        scene
            .add(Element::new("cabinet", "cabinet", case, Shape::Block, ORNAMENT).tone(Tone::Wood));
        scene.extend(self.nooks().zip(things).map(|(nook, thing)| picture(nook, thing)));
        let corner = Point::new(case.x, case.bottom() + 10);
        scene.add(Element::card("clue", "clue", corner, case.width, clue).tone(Tone::Gold));
        scene
    }
}

fn picture(nook: Square, thing: Option<PropId>) -> Element {
    let area = CABINET.area(nook).inset(2);
    let Some(thing) = thing else {
        let label = Phrase::new("hidden-object.curtain", "a curtain at {place}");
        let curtain = Element::new(nook, "curtain", area, Shape::Card, label.with("place", nook));
        return curtain.icon(CURTAIN).tone(Tone::Red).offer(Action::Draw(nook));
    };
    let label = Phrase::new("hidden-object.thing", "a {name} at {place}").with("name", thing);
    let element = thing.element(nook, "thing", area, Shape::Card, label.with("place", nook));
    element.tone(TINTS[usize::from(thing.position()) % TINTS.len()]).offer(Action::Lift(nook))
}
