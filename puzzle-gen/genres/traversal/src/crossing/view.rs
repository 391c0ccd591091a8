//! Two banks, the river between them, and the boat.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::scene::{Element, Flag, ORNAMENT, Point, Rect, Scene, Shape, Tone};
use puzzlewright_kit::template::View;
use schemars::JsonSchema;
use serde::Serialize;

use super::rules::Banks;
use super::{Action, Crossing, Group, Role, State, Term, Traveller};

const SEAT: i32 = 72;
/// The room above a traveller for their badges.
const HEADROOM: i32 = 24;
const BANK: i32 = HEADROOM + SEAT + 14;
const RIVER: i32 = 148;
const HULL: i32 = 26;

/// A crossing in play.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Board {
    /// Everyone who must cross.
    pub party: Vec<Traveller>,
    /// What they insist on.
    pub terms: Vec<Term>,
    /// The most weight that the boat carries, if weight matters.
    pub load: Option<u8>,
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
            terms: self.terms.to_vec(),
            load: self.load,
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
            "Get everyone across in the fewest trips. The boat seats {seats}.",
        );
        let title = Phrase::new("crossing.title", "River crossing");
        let mut scene = Scene::new(title, goal.with("seats", self.seats));
        scene.notes.extend(self.terms.iter().map(|term| term.words(self)).chain(self.rules()));

        let strip = |y, height| Rect::new(0, y, self.width(), height);
        scene.paint("far", "ground", strip(0, BANK), Shape::Cell, Tone::Green);
        scene.paint("river", "ground", strip(BANK, RIVER), Shape::Cell, Tone::Sky);
        scene.paint("near", "ground", strip(BANK + RIVER, BANK), Shape::Cell, Tone::Green);
        for wave in 0..4 {
            let (x, y) = (8 + wave % 2 * (self.width() - 66), BANK + 22 + 30 * wave);
            let crests = (0..6).map(|at| Point::new(x + 10 * at, y + at % 2 * 5));
            scene.stroke(format_args!("wave{wave}"), "wave", crests, 2, Tone::Blue);
        }
        self.draw_boat(&mut scene, state);
        scene.extend((0..self.party.len()).map(|index| self.traveller(*state, index)));

        if let Some(limit) = self.lantern {
            let words = Phrase::new("crossing.lantern", "Lantern: {left} of {limit} min");
            let words = words.with("left", limit - state.banks.burnt).with("limit", limit);
            scene.add_clue("lantern", "lantern", 4, self.width(), words);
        }
        for (index, term) in self.terms.iter().enumerate() {
            for (who, sign) in term.travellers() {
                let who = usize::from(who);
                let place = self.place(*state, who);
                let area =
                    Rect::around(Point::new(place.x + 18 + 12 * index as i32, place.y - 8), 12);
                let badge = Element::new(
                    format_args!("badge{index}-{who}"),
                    "badge",
                    area,
                    Shape::Disc,
                    ORNAMENT,
                );
                scene.add(badge.glyph(sign).tone(Tone::Gold).owner(self.party[who].role));
            }
        }
        if self.can_row(state.aboard) && self.rowed(state.banks, state.aboard).is_some() {
            scene.actions.push("row".into());
        }
        scene
    }
}

impl Crossing {
    fn rules(&self) -> impl Iterator<Item = Phrase> {
        let rowers = self.party.iter().filter(|it| it.role.can_row()).count();
        let weights = Phrase::new(
            "crossing.weight-rule",
            "Numbers are weights: the boat takes {load} at most.",
        );
        [
            (rowers < self.party.len())
                .then_some(Phrase::new("crossing.rowing-rule", "Animals cannot row.")),
            self.load.map(|load| weights.with("load", load)),
            self.lantern.and(Some(Phrase::new(
                "crossing.speed-rule",
                "The numbers are minutes. A crossing takes as long as the slowest one aboard, and the lantern must last.",
            ))),
            (self.party.len() <= 4 && self.load.is_none() && self.lantern.is_none()).then_some(Phrase::new(
                "crossing.example",
                "For example, press two travellers, and row. Someone must then bring the boat back.",
            )),
        ]
        .into_iter()
        .flatten()
    }

    fn width(&self) -> i32 {
        (SEAT * self.party.len() as i32 + 4).max(340)
    }

    pub(super) fn boat(&self, banks: Banks) -> Rect {
        let width = SEAT * i32::from(self.seats) + 30;
        let y =
            if banks.boat_is_across { BANK + SEAT + HEADROOM + 4 } else { BANK + RIVER - HULL - 6 };
        Rect::new((self.width() - width) / 2, y, width, HULL)
    }

    /// Where a traveller stands or sits.
    pub(super) fn place(&self, State { banks, aboard }: State, index: usize) -> Rect {
        let (boat, seat) = (self.boat(banks), (aboard % (1 << index)).count_ones() as i32);
        let x = (self.width() - SEAT * self.party.len() as i32) / 2 + SEAT * index as i32;
        let (x, y) = match [aboard, banks.across].map(|group| group >> index & 1 == 1) {
            [true, _] => (boat.x + 15 + SEAT * seat, boat.y - SEAT - 8),
            [_, true] => (x, HEADROOM),
            _ => (x, BANK + RIVER + HEADROOM),
        };
        Rect::new(x, y, SEAT, SEAT + 8)
    }

    fn draw_boat(&self, scene: &mut Scene, &State { banks, aboard }: &State) {
        let area @ Rect { x, y, width, height } = self.boat(banks);
        let hull = [(0, 0), (width, 0), (width - 24, height), (24, height)];
        let hull = hull.map(|(across, down)| Point::new(x + across, y + down));
        let label = match banks.boat_is_across {
            true => Phrase::new("crossing.boat.far", "the boat, at the far bank"),
            false => Phrase::new("crossing.boat.near", "the boat, at the near bank"),
        };
        let boat = Element::polygon("boat", "boat", hull.into(), label).tone(Tone::Wood);
        scene.add(boat.flag(Flag::Wrong, self.is_overloaded(aboard)));
        if let Some(load) = self.load {
            let label = Phrase::new("crossing.load", "a load of {weight} in the boat");
            let label = label.with("weight", self.weight(aboard));
            let gauge = Element::new("load", "gauge", area, Shape::None, label).owner("boat");
            scene.add(gauge.glyph(format_args!("{} / {load}", self.weight(aboard))));
        }
    }

    fn traveller(&self, state @ State { banks, aboard }: State, index: usize) -> Element {
        let Traveller { role, minutes, weight } = self.party[index];
        let is_in = |group: Group| group >> index & 1 == 1;
        let label = if is_in(aboard) {
            Phrase::new("crossing.aboard", "{who}, in the boat")
        } else if is_in(banks.across) {
            Phrase::new("crossing.arrived", "{who}, on the far bank")
        } else {
            Phrase::new("crossing.waiting", "{who}, on the near bank")
        };
        let number = self.load.and(Some(weight)).or(self.lantern.and(Some(minutes)));
        let who = number.map_or(role.name(), |number| {
            let words = Phrase::new("crossing.numbered", "{who} ({number})");
            words.with("who", role.name()).with("number", number)
        });
        let can_board = is_in(self.beside_boat(banks)) && aboard.count_ones() < self.seats.into();
        let action = if is_in(aboard) { Action::Land(role) } else { Action::Board(role) };
        let (area, label) = (self.place(state, index), label.with("who", who));
        let objects = |term: &Term| is_in(term.fighters(banks.across ^ aboard));
        let tile = Element::new(role, "traveller", area, Shape::Tile, label)
            .icon(role.icon())
            .text(role.tag())
            .tone(if role.can_row() { Tone::Paper } else { Tone::Muted })
            .flag(Flag::Wrong, aboard != 0 && self.terms.iter().any(objects))
            .offer_all((is_in(aboard) || can_board).then_some(action));
        number.into_iter().fold(tile, Element::glyph)
    }
}
