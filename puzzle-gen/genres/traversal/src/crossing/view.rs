//! Two banks, the river between them, and the boat.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::scene::{Element, Point, Rect, Scene, Shape, Tone};
use puzzlewright_kit::template::View;
use schemars::JsonSchema;
use serde::Serialize;

use super::rules::Banks;
use super::{Action, Crossing, Group, Role, State, Traveller, WARDEN};

const SEAT: i32 = 70;
const BANK_WIDTH: i32 = 2 * SEAT + 20;
const RIVER_WIDTH: i32 = 280;
const FAR_BANK: i32 = BANK_WIDTH + RIVER_WIDTH;

/// A crossing in play.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Board {
    /// Everyone who must cross.
    pub party: Vec<Traveller>,
    /// The pairs who may not be together without the warden.
    pub feuds: Vec<Vec<Role>>,
    /// Those who are on the far bank.
    pub across: Vec<Role>,
    /// Those who are in the boat.
    pub aboard: Vec<Role>,
    /// How many the boat holds.
    pub seats: u8,
    /// Whether the boat is at the far bank.
    pub boat_is_across: bool,
    /// How long the lantern will still burn, if there is a limit.
    pub minutes_left: Option<u16>,
}

impl View for Crossing {
    type Board = Board;

    fn board(&self, &State { banks, aboard }: &State) -> Board {
        Board {
            party: self.party.to_vec(),
            feuds: self.feuds.iter().map(|&pair| self.roles(pair).collect()).collect(),
            across: self.roles(banks.across & !aboard).collect(),
            aboard: self.roles(aboard).collect(),
            seats: self.seats,
            boat_is_across: banks.boat_is_across,
            minutes_left: self.lantern.map(|limit| limit - banks.burnt),
        }
    }

    fn scene(&self, state: &State) -> Scene {
        let goal = Phrase::new(
            "crossing.goal",
            "Get everyone to the right bank. The boat holds {seats}, and animals cannot row.",
        );
        let title = Phrase::new("crossing.title", "River crossing");
        let mut scene = Scene::new(title, goal.with("seats", self.seats));
        let strip = |x, width| Rect::new(x, 0, width, self.height());
        scene.paint("near", "ground", strip(0, BANK_WIDTH), Shape::Cell, Tone::Green);
        scene.paint("river", "ground", strip(BANK_WIDTH, RIVER_WIDTH), Shape::Cell, Tone::Blue);
        scene.paint("far", "ground", strip(FAR_BANK, BANK_WIDTH), Shape::Cell, Tone::Green);
        let Rect { x, y, width, height } = self.boat(state.banks);
        let hull = [(0, 0), (width, 0), (width - 24, height), (24, height)];
        let hull = hull.map(|(across, down)| Point::new(x + across, y + down));
        let label = match state.banks.boat_is_across {
            true => Phrase::new("crossing.boat.far", "the boat, at the right bank"),
            false => Phrase::new("crossing.boat.near", "the boat, at the left bank"),
        };
        scene.add(Element::polygon("boat", "boat", hull.into(), label).tone(Tone::Wood));
        scene.extend((0..self.party.len()).map(|index| self.traveller(state, index)));

        if let Some(limit) = self.lantern {
            let words = Phrase::new("crossing.lantern", "Lantern: {left} of {limit} min");
            let words = words.with("left", limit - state.banks.burnt).with("limit", limit);
            let (corner, width) = (Point::new(BANK_WIDTH + 10, 10), RIVER_WIDTH - 20);
            scene.add(Element::card("lantern", "lantern", corner, width, words).tone(Tone::Gold));
            scene.notes.push(Phrase::new(
                "crossing.speed-rule",
                "A crossing takes as many minutes as the slowest one aboard.",
            ));
        }
        let feud = Phrase::new("crossing.feud", "{Pair} fight unless the warden is with them.");
        scene
            .notes
            .extend(self.feuds.iter().map(|&it| feud.clone().with_list("pair", self.names(it))));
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
        let x = if banks.boat_is_across { FAR_BANK - width - 5 } else { BANK_WIDTH + 5 };
        Rect::new(x, self.height() / 2 + 40, width, 30)
    }

    fn traveller(&self, &State { banks, aboard }: &State, index: usize) -> Element {
        let (Traveller { role, minutes }, boat) = (self.party[index], self.boat(banks));
        let is_in = |group: Group| group >> index & 1 == 1;
        let (nth, seat) = (index as i32, (aboard % (1 << index)).count_ones() as i32);
        let ashore = |bank| (bank + 10 + SEAT * (nth % 2), 10 + (SEAT + 10) * (nth / 2));
        let seated = (boat.x + 15 + SEAT * seat, boat.y - SEAT - 10);
        let ((x, y), label) = if is_in(aboard) {
            (seated, Phrase::new("crossing.aboard", "{who}, in the boat"))
        } else if is_in(banks.across) {
            (ashore(FAR_BANK), Phrase::new("crossing.arrived", "{who}, on the right bank"))
        } else {
            (ashore(0), Phrase::new("crossing.waiting", "{who}, on the left bank"))
        };
        let who = self.lantern.map_or(role.name(), |_| {
            let paced = Phrase::new("crossing.paced", "{who}, who takes {minutes} min");
            paced.with("who", role.name()).with("minutes", minutes)
        });
        let can_board = is_in(self.beside_boat(banks)) && aboard.count_ones() < self.seats.into();
        let action = if is_in(aboard) { Action::Land(role) } else { Action::Board(role) };
        let tone = if index == WARDEN && !self.feuds.is_empty() { Tone::Gold } else { Tone::Paper };
        let area = Rect::new(x, y, SEAT, SEAT + 10);
        let tile = Element::new(role, "traveller", area, Shape::Tile, label.with("who", who));
        let tile = tile.icon(role.icon()).text(role.tag()).tone(tone);
        let tile = tile.offer_all((is_in(aboard) || can_board).then_some(action));
        if self.lantern.is_some() { tile.glyph(minutes) } else { tile }
    }
}
