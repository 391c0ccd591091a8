//! Two banks, the river between them, and the boat.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::scene::{Element, ORNAMENT, Point, Rect, Scene, Shape, Tone};
use puzzlewright_kit::template::View;

use super::rules::{Action, Banks, State};
use super::{Crossing, Group, WARDEN};

const SEAT: i32 = 70;
const BANK_WIDTH: i32 = 2 * SEAT + 20;
const RIVER_WIDTH: i32 = 280;

impl View for Crossing {
    type Board = ();

    fn board(&self, _: &Self::State) {}

    fn scene(&self, state: &State) -> Scene {
        let goal = Phrase::new(
            "crossing.goal",
            "Get everyone to the right bank. The boat holds {seats}, and animals cannot row.",
        );
        let mut scene = Scene::new(
            Phrase::new("crossing.title", "River crossing"),
            goal.with("seats", self.seats),
        );
        let height = self.height();
        for (id, x, width, tone) in [
            ("near", 0, BANK_WIDTH, Tone::Green),
            ("river", BANK_WIDTH, RIVER_WIDTH, Tone::Blue),
            ("far", BANK_WIDTH + RIVER_WIDTH, BANK_WIDTH, Tone::Green),
        ] {
            scene.add(
                Element::new(id, "ground", Rect::new(x, 0, width, height), Shape::Cell, ORNAMENT)
                    .tone(tone),
            );
        }
        let boat = self.boat(state.banks);
        let hull = [
            (boat.x, boat.y),
            (boat.right(), boat.y),
            (boat.right() - 24, boat.bottom()),
            (boat.x + 24, boat.bottom()),
        ];
        let label = match state.banks.boat_is_across {
            true => Phrase::new("crossing.boat.far", "the boat, at the right bank"),
            false => Phrase::new("crossing.boat.near", "the boat, at the left bank"),
        };
        scene.add(
            Element::polygon("boat", "boat", hull.map(|(x, y)| Point::new(x, y)).into(), label)
                .tone(Tone::Wood),
        );
        (0..self.party.len()).for_each(|traveller| scene.add(self.traveller(state, traveller)));

        if let Some(limit) = self.lantern {
            let words = Phrase::new("crossing.lantern", "Lantern: {left} of {limit} min")
                .with("left", limit - state.banks.burnt)
                .with("limit", limit);
            scene.add(
                Element::card(
                    "lantern",
                    "lantern",
                    Point::new(BANK_WIDTH + 10, 10),
                    RIVER_WIDTH - 20,
                    words,
                )
                .tone(Tone::Gold),
            );
            scene.notes.push(Phrase::new(
                "crossing.speed-rule",
                "A crossing takes as many minutes as the slowest one aboard.",
            ));
        }
        scene.notes.extend(self.feuds.iter().map(|&pair| {
            Phrase::new("crossing.feud", "{Pair} fight unless the warden is with them.")
                .with_list("pair", self.names(pair))
        }));
        if self.can_row(state.aboard) && self.rowed(state.banks, state.aboard).is_some() {
            scene.actions.push("row".into());
        }
        scene
    }
}

impl Crossing {
    fn height(&self) -> i32 {
        20 + (SEAT + 10) * self.party.len().div_ceil(2).max(3) as i32
    }

    pub(super) fn boat(&self, banks: Banks) -> Rect {
        let width = SEAT * i32::from(self.seats) + 30;
        let x = if banks.boat_is_across { RIVER_WIDTH - width - 5 } else { 5 };
        Rect::new(BANK_WIDTH + x, self.height() / 2 + 40, width, 30)
    }

    fn traveller(&self, &State { banks, aboard }: &State, index: usize) -> Element {
        let (role, has, nth) =
            (self.role(index), |group: Group| group >> index & 1 == 1, index as i32);
        let (x, y, label) = if has(aboard) {
            let (boat, seat) = (self.boat(banks), (aboard % (1 << index)).count_ones() as i32);
            (
                boat.x + 15 + SEAT * seat,
                boat.y - SEAT - 10,
                Phrase::new("crossing.aboard", "{who}, in the boat"),
            )
        } else {
            let (bank, label) = match has(banks.across) {
                true => (
                    BANK_WIDTH + RIVER_WIDTH,
                    Phrase::new("crossing.arrived", "{who}, on the right bank"),
                ),
                false => (0, Phrase::new("crossing.waiting", "{who}, on the left bank")),
            };
            (bank + 10 + SEAT * (nth % 2), 10 + (SEAT + 10) * (nth / 2), label)
        };
        let who = match self.lantern {
            Some(_) => Phrase::new("crossing.paced", "{who}, who takes {minutes} min")
                .with("who", role.name.clone())
                .with("minutes", self.party[index].minutes),
            None => role.name.clone(),
        };
        let can_board = has(self.beside_boat(banks)) && aboard.count_ones() < self.seats.into();
        let action = if has(aboard) {
            Some(Action::Land(role))
        } else {
            can_board.then_some(Action::Board(role))
        };
        let element = Element::new(
            role.icon.name,
            "traveller",
            Rect::new(x, y, SEAT, SEAT + 10),
            Shape::Tile,
            label.with("who", who),
        )
        .icon(role.icon)
        .text(role.tag.clone())
        .tone(if index == WARDEN && !self.feuds.is_empty() { Tone::Gold } else { Tone::Paper })
        .offer_all(action);
        if self.lantern.is_some() { element.glyph(self.party[index].minutes) } else { element }
    }
}
