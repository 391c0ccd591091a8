//! Two banks, the river between them, and the boat.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::scene::{Element, Flag, Point, Rect, Scene, Shape, Tone};
use puzzlewright_kit::template::View;
use schemars::JsonSchema;
use serde::Serialize;

use super::rules::Banks;
use super::{Action, Crossing, Group, Role, State, Term, Traveller};

const SEAT: i32 = 64;
/// The room above a traveller for their number.
const HEADROOM: i32 = 22;
const BANK: i32 = HEADROOM + SEAT + 22;
const RIVER: i32 = 176;
const HULL: i32 = 30;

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
        let mut scene = Scene::new(Phrase::new("crossing.title", "River crossing"), self.goal());
        scene.notes.extend(self.rules());
        self.draw_river(&mut scene);
        self.draw_boat(&mut scene, state);
        (0..self.party.len()).for_each(|index| self.add_traveller(&mut scene, *state, index));
        self.add_signs(&mut scene, *state);
        if let Some(limit) = self.lantern {
            let words = Phrase::new("crossing.lantern", "Lantern: {left} of {limit} min");
            let words = words.with("left", limit - state.banks.burnt).with("limit", limit);
            scene.add_clue("lantern", "lantern", 4, self.width(), words);
        }
        if self.can_row(state.aboard) && self.rowed(state.banks, state.aboard).is_some() {
            scene.actions.push("row".into());
        }
        scene
    }
}

impl Crossing {
    pub(super) fn goal(&self) -> Phrase {
        Phrase::new(
            "crossing.goal",
            "Get everyone across in the fewest trips. The boat seats {seats}.",
        )
        .with("seats", self.seats)
    }

    pub(super) fn rules(&self) -> impl Iterator<Item = Phrase> {
        let rowing = match self.find(Role::Baby) {
            0 => Phrase::new("crossing.rowing-rule", "Only people row."),
            _ => Phrase::new("crossing.rowing-rule.baby", "Babies and animals cannot row."),
        };
        let weights =
            Phrase::new("crossing.weight-rule", "Numbers are weights: the boat carries {load}.");
        let speeds = Phrase::new(
            "crossing.speed-rule",
            "Numbers are minutes: a trip takes its slowest rider’s time. The lantern must last.",
        );
        let example = Phrase::new(
            "crossing.example",
            "For example, press two travellers, and row. Someone must then bring the boat back.",
        );
        let general = [
            (self.those(Role::can_row) != self.everyone()).then_some(rowing),
            self.load.map(|load| weights.with("load", load)),
            self.lantern.and(Some(speeds)),
            (self.party.len() <= 4 && self.lantern.is_none()).then_some(example),
        ];
        self.term_words().chain(general.into_iter().flatten())
    }

    fn width(&self) -> i32 {
        (SEAT * self.party.len() as i32 + 8).max(380)
    }

    fn draw_river(&self, scene: &mut Scene) {
        let (width, bottom) = (self.width(), 2 * BANK + RIVER);
        let (land, water, ripple) = match self.lantern {
            Some(_) => (Tone::Metal, Tone::Ink, Tone::Sky),
            None => (Tone::Green, Tone::Blue, Tone::Blue),
        };
        let river = Rect::new(0, BANK - 10, width, RIVER + 20);
        scene.paint("river", "ground", river, Shape::Cell, water);
        for (id, edge, shore) in [("far", 0, BANK), ("near", bottom, BANK + RIVER)] {
            let bend = |at: i32| Point::new(0, shore).polar(5, f64::from(at + shore) / 13.0).y;
            let line = (0..=40).map(|at| Point::new(width * at / 40, bend(at)));
            let outline = line.chain([Point::new(width, edge), Point::new(0, edge)]);
            scene.add(Element::fill(id, "ground", outline).tone(land));
        }
        for (tree, (x, size)) in (0..).zip([(34, 22), (70, 15), (width - 46, 20)]) {
            let trunk = [70 - 2 * size, 72].map(|y| Point::new(x, y));
            scene.stroke(format_args!("trunk{tree}"), "tree", trunk, 4, Tone::Wood);
            for bough in 0..4 {
                let (y, reach) = (trunk[0].y + bough * size * 2 / 5, (bough + 2) * size / 6);
                let points =
                    Point::new(x, y).offsets([(-reach, reach / 2), (0, -4), (reach, reach / 2)]);
                scene.stroke(format_args!("bough{tree}-{bough}"), "tree", points, 6, Tone::Green);
            }
        }
        for wave in 0..4 {
            let (x, y) = (12 + wave % 2 * (width - 76) + wave / 2 * 8, BANK + 30 + 34 * wave);
            let crest = |at: i32| {
                Point::new(x + 2 * at, Point::new(0, y).polar(4, f64::from(at % 8) / 16.0 + 0.25).y)
            };
            scene.stroke(format_args!("wave{wave}"), "wave", (0..=24).map(crest), 1, ripple);
        }
        for (reed, (lean, height)) in (0..).zip([(-6, 24), (0, 34), (7, 27), (-5, 28), (3, 22)]) {
            let x = if reed < 3 { 18 + 3 * reed } else { width - 36 + 4 * reed };
            let foot = Point::new(x, BANK + RIVER + 6);
            let tip = foot.offset(lean, -height);
            scene.stroke(format_args!("reed{reed}"), "reed", [foot, tip], 2, Tone::Green);
            let head = [tip, tip.offset(lean / 4, -6)];
            scene.stroke(format_args!("rush{reed}"), "reed", head, 5, Tone::Wood);
        }
    }

    pub(super) fn boat(&self, banks: Banks) -> Rect {
        let width = SEAT * i32::from(self.seats) + 56;
        let y = if banks.boat_is_across {
            BANK + SEAT + HEADROOM + 4
        } else {
            BANK + RIVER - HULL - 10
        };
        Rect::new((self.width() - width) / 2, y, width, HULL)
    }

    /// Where a traveller stands or sits.
    pub(super) fn place(&self, State { banks, aboard }: State, index: usize) -> Rect {
        let (boat, seat) = (self.boat(banks), (aboard % (1 << index)).count_ones() as i32);
        let x = (self.width() - SEAT * self.party.len() as i32) / 2 + SEAT * index as i32;
        let (x, y) = match [aboard, banks.across].map(|group| group >> index & 1 == 1) {
            [true, _] => (boat.x + 28 + SEAT * seat, boat.y - SEAT - 6),
            [_, true] => (x, HEADROOM),
            _ => (x, BANK + RIVER + HEADROOM + 8),
        };
        Rect::new(x, y, SEAT, SEAT + 8)
    }

    fn draw_boat(&self, scene: &mut Scene, &State { banks, aboard }: &State) {
        let area @ Rect { x, y, width, height } = self.boat(banks);
        let side = [(26, 2), (12, -2), (0, -10), (6, 8), (18, height - 8), (38, height)];
        let stern = side.map(|(along, down)| Point::new(x + along, y + down));
        let bow = side.map(|(along, down)| Point::new(x + width - along, y + down));
        let hull = stern.into_iter().chain(bow.into_iter().rev()).collect();
        let label = match banks.boat_is_across {
            true => Phrase::new("crossing.boat.far", "the boat, at the far bank"),
            false => Phrase::new("crossing.boat.near", "the boat, at the near bank"),
        };
        let boat = Element::polygon("boat", "boat", hull, label).tone(Tone::Wood);
        scene.add(boat.flag(Flag::Wrong, self.is_overloaded(aboard)));
        for (id, ends, thickness) in
            [("oar", [(-48, 6), (-28, 28)], 3), ("blade", [(-28, 28), (-20, 35)], 8)]
        {
            let oar =
                Element::stroke(id, "oar", Point::new(area.right(), y).offsets(ends), thickness);
            scene.add(oar.tone(Tone::Wood).owner("boat"));
        }
        if let Some(load) = self.load {
            let label = Phrase::new("crossing.load", "a load of {weight} in the boat");
            let label = label.with("weight", self.weight(aboard));
            let gauge =
                Element::new("load", "gauge", area.inset(2), Shape::None, label).owner("boat");
            scene.add(gauge.glyph(format_args!("{} / {load}", self.weight(aboard))));
        }
    }

    fn add_traveller(&self, scene: &mut Scene, state: State, index: usize) {
        let State { banks, aboard } = state;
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
        let objects = |&term: &Term| self.troubled(term, banks.across, aboard).is_some_and(is_in);
        let tile = Element::new(role, "traveller", area, Shape::Tile, label)
            .icon(role.icon())
            .text(role.tag())
            .tone(role.tone())
            .flag(Flag::Wrong, self.can_row(aboard) && self.terms.iter().any(objects))
            .offer_all((is_in(aboard) || can_board).then_some(action));
        scene.add(tile);
        scene.extend(number.map(|number| {
            let above = Point::new(area.centre().x, area.y - 6);
            let badge = Element::badge(format_args!("number-{role}"), above, 13);
            badge.glyph(number).tone(Tone::Gold).flag(Flag::Given, true).owner(role)
        }));
    }
}
