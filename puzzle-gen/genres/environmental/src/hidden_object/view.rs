//! The cabinet, shelf by shelf, with the current clue under it.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::scene::{Element, Icon, Lattice, ORNAMENT, PROPS, Point, Scene, Shape, Tone};
use puzzlewright_kit::template::View;
use puzzlewright_solver::Square;

use super::HiddenObject;
use super::clue::kind_name;
use super::rules::{Action, State};

pub const CABINET: Lattice = Lattice::new(Point::new(24, 24), 70, 80);
const CURTAIN: Icon = Icon {
    name: "curtain",
    path: "M2 3h20M4 3v18q2 2 4 0q2 2 4 0q2 2 4 0q2 2 4 0V3M8 3v18M12 3v18M16 3v18",
};
/// Things of one kind share a tint, which helps the eye to find them.
const TINTS: [Tone; 6] =
    [Tone::Paper, Tone::Sky, Tone::Green, Tone::Gold, Tone::Violet, Tone::Metal];

impl View for HiddenObject {
    type Board = ();

    fn board(&self, _: &Self::State) {}

    fn scene(&self, state: &State) -> Scene {
        let goal = Phrase::new(
            "hidden-object.goal",
            "Lift the one thing that fits the clue. Coins found: {found} of {coins}.",
        );
        let mut scene = Scene::new(
            Phrase::new("hidden-object.title", "Cabinet of curiosities"),
            goal.with("found", state.found).with("coins", self.clues.len()),
        );
        scene.notes.push(Phrase::new("hidden-object.rule", "\"Just\" means in the next nook. \"Somewhere\" means at any distance along the same shelf or column."));
        scene.notes.extend((self.curtains != 0).then_some(Phrase::new(
            "hidden-object.curtain-rule",
            "Drawing a curtain costs nothing.",
        )));
        scene.add_rulers(CABINET, self.side, self.side);
        let case = CABINET.block(Square::default(), self.side, self.side).inset(-6);
        scene
            .add(Element::new("cabinet", "cabinet", case, Shape::Block, ORNAMENT).tone(Tone::Wood));

        for nook in self.nooks() {
            let (area, kind) = (CABINET.area(nook).inset(2), self.kind(nook));
            let element = if state.shut & self.bit(nook) != 0 {
                let label = Phrase::new("hidden-object.curtain", "a curtain at {place}")
                    .with("place", nook);
                Element::new(nook, "curtain", area, Shape::Card, label)
                    .icon(CURTAIN)
                    .tone(Tone::Red)
                    .offer(Action::Draw(nook))
            } else {
                let label = Phrase::new("hidden-object.thing", "a {name} at {place}")
                    .with("name", kind_name(kind))
                    .with("place", nook);
                let thing = Element::new(nook, "thing", area, Shape::Card, label)
                    .icon(PROPS[usize::from(kind)].icon);
                thing
                    .text(kind_name(kind))
                    .tone(TINTS[usize::from(kind) % TINTS.len()])
                    .offer(Action::Lift(nook))
            };
            scene.add(element);
        }
        let words = Phrase::new("hidden-object.clue", "A coin is behind the {thing}.")
            .with("thing", self.clue(state).words());
        scene.add(
            Element::card(
                "clue",
                "clue",
                Point::new(case.x, case.bottom() + 10),
                case.width,
                words,
            )
            .tone(Tone::Gold),
        );
        scene
    }
}
