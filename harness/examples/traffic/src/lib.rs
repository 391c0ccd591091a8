//! Traffic: slide cars so that the red one can leave. The frame proves, grades and gives hints.

#[cfg(test)]
use puzzlewright_kit::conformance;
use puzzlewright_kit::frames::shortest_plan::{Moves, Planner, grow_to_par, ladder_by_par};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::notation::{Letter, Notation};
use puzzlewright_kit::scene::{Element, Lattice, ORNAMENT, Rect, Scene, Shape, Tone};
use puzzlewright_kit::solver::{Direction, Square};
use puzzlewright_kit::template::{Facts, FailureMode, Guarantee, Knob, Sense, Template, Values};
use puzzlewright_kit::template::{Params, Proposer, View, require};
use puzzlewright_kit::{Fuel, Genre, HeapSize, Phrase, Rng, phrases};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const SIDE: u8 = 6;
const PARK: Rect = Lattice::RULED.block(Square { row: 0, column: 0 }, SIDE, SIDE);
/// The red car, once it stands at the exit.
const LEAVING: Car = Car { at: Square { row: 2, column: 4 }, width: 2, height: 1 };

/// A car park. The same type is the puzzle, each position in it, and the board.
#[derive(Clone, Debug, PartialEq, Eq, Hash, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Traffic {
    /// The first is the red one. Each keeps its place in the list as it moves.
    pub cars: Vec<Car>,
}

/// A car, by its top left square and its size in squares. It moves along its length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Car {
    pub at: Square,
    pub width: u8,
    pub height: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Notation)]
pub enum Action {
    /// Moves a car by one square.
    Slide(Letter, Direction),
}

const PAR: Knob = Knob {
    key: "par",
    about: "The fewest moves that win",
    values: Values::Range(2, 20),
    by_tier: [2, 4, 7, 8, 10, 11, 12, 13, 14, 16],
};

impl Template for Traffic {
    type Rules = Self;
    const FACTS: &Facts = &Facts {
        id: "traffic",
        about: "Slides cars so that the red one can leave",
        genre: Genre::Spatial,
        guarantee: Guarantee::UniqueShortestPlan,
        step: "one car moved one square",
        actions: &["slide A right"],
        knobs: &[PAR],
        ladder: ladder_by_par(PAR.by_tier, [5, 9, 20, 30, 45, 60, 80, 100, 130, 170]),
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight],
        attempt_fuel: 600_000,
        revision: 1,
        phrases: phrases!(),
    };
}

impl Planner for Traffic {}

impl Moves for Traffic {
    type Position = Self;
    type Move = Action;
    const ANY_ORDER: bool = true;

    fn check(&self) -> Result<(), &'static str> {
        let is_car = |car: &Car| matches!((car.width, car.height), (2..=3, 1) | (1, 2..=3));
        let fits = self.cars.iter().all(|car| is_car(car) && car.has_room(&self.cars));
        require(fits && !self.cars.is_empty(), "its cars do not fit the car park")
    }

    fn admits(&self, now: &Self) -> bool {
        let size = |car: &Car| (car.width, car.height);
        now.check().is_ok() && now.cars.iter().map(size).eq(self.cars.iter().map(size))
    }

    fn start(&self) -> Self {
        self.clone()
    }

    fn moves(&self) -> impl Iterator<Item = Action> {
        (0..).zip(&self.cars).flat_map(|(name, car)| {
            let back = if car.width > 1 { Direction::Left } else { Direction::Up };
            [back, back.opposite()].map(|way| Action::Slide(Letter(name), way))
        })
    }

    fn after(&self, now: &Self, Action::Slide(Letter(name), way): Action) -> Option<Self> {
        let (cars, index) = (&now.cars, usize::from(name));
        let moved = Car { at: cars[index].at.step(way, SIDE, SIDE)?, ..cars[index] };
        let mut next = moved.has_room(cars).then(|| now.clone())?;
        next.cars[index] = moved;
        Some(next)
    }

    fn is_goal(&self, now: &Self) -> bool {
        now.cars[0] == LEAVING
    }

    /// The red car must drive to the exit, and each other car on its way must move.
    fn estimate(&self, Self { cars }: &Self) -> Option<u32> {
        let way = Car { width: SIDE - cars[0].at.column, ..cars[0] };
        let blockers = cars[1..].iter().filter(|car| car.area().overlaps(way.area())).count();
        Some(u32::from(way.width.saturating_sub(2)) + blockers as u32)
    }
}

impl Car {
    fn area(&self) -> Rect {
        Lattice::RULED.block(self.at, self.width, self.height)
    }

    /// Whether it is inside the car park, and overlaps only itself among the `cars`.
    fn has_room(&self, cars: &[Self]) -> bool {
        PARK.contains(self.area())
            && cars.iter().filter(|car| car.area().overlaps(self.area())).count() == 1
    }
}

impl View for Traffic {
    type Board = Self;

    fn board(&self, now: &Self) -> Self {
        now.clone()
    }

    fn scene(&self, now: &Self) -> Scene {
        let goal = Phrase::new("traffic.goal", "Slide cars until the red one, A, is at the exit.");
        let mut scene = Scene::new(Phrase::new("traffic.title", "Traffic"), goal);
        scene.add_rulers(Lattice::RULED, SIDE, SIDE);
        scene.add(Element::new("park", "floor", PARK, Shape::Cell, ORNAMENT));
        let label = Phrase::new("traffic.exit", "the exit, at the right of row 3");
        let gate = Lattice::RULED.area(Square { column: SIDE, ..LEAVING.at });
        scene.add(Element::new("exit", "exit", gate, Shape::None, label).glyph('→'));
        for (index, car @ &Car { at, width, height }) in (0..).zip(&now.cars) {
            let (name, tone) = (letter(index), if index == 0 { Tone::Red } else { Tone::Sky });
            let end = Square { row: at.row + height - 1, column: at.column + width - 1 };
            let label = Phrase::new("traffic.car", "car {name}, from {start} to {end}");
            let label = label.with("name", name).with("start", at).with("end", end);
            let own = self.options(now).filter(|(Action::Slide(car, _), _)| car.0 == index);
            let body = Element::new(name, "car", car.area().inset(3), Shape::Tile, label);
            scene.add(body.glyph(name).tone(tone).offer_all(own.map(|(action, _)| action)));
        }
        scene
    }
}

impl Proposer for Traffic {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let par = params.count(&PAR);
        let at = Square { column: LEAVING.at.column.saturating_sub(par as u8 / 2), ..LEAVING.at };
        Some(grow_to_par(Self { cars: vec![Car { at, ..LEAVING }] }, par, fuel, |park| {
            let (width, height) = [(2, 1), (2, 1), (3, 1), (1, 2), (1, 2), (1, 3)][rng.below(6)];
            park.cars.push(Car { at: Square::at(rng.below(36), SIDE), width, height });
        }))
    }
}

#[cfg(test)]
impl conformance::CrossCheck for Traffic {
    /// Each car is a bit for each of its squares, in a grid of 8 by 8 whose rim is wall.
    fn recount(&self) -> conformance::Recount {
        use conformance::brute_force::{SamePlan, shortest_plans};
        let squares = |car: &Car| Square::all(car.width, car.height).map(|it| it.index(8));
        let bits = |car: &Car| squares(car).map(|it| 1 << (9 + car.at.index(8) + it)).sum();
        let is_won = |cars: &Vec<u64>| cars[0] == 0b0110_0000 << 24;
        shortest_plans(self.cars.iter().map(bits).collect(), SamePlan::InAnyOrder, is_won, |cars| {
            let free = 0x007E_7E7E_7E7E_7E00 - cars.iter().sum::<u64>();
            let slide = |(index, is_forward): (usize, bool)| {
                let (car, mut next) = (cars[index], cars.clone());
                let by = if car & car << 1 == 0 { 8 } else { 1 };
                next[index] = if is_forward { car << by } else { car >> by };
                (next[index] & !(free | car) == 0).then_some(((index, is_forward), next))
            };
            (0..cars.len()).flat_map(|it| [(it, true), (it, false)]).filter_map(slide).collect()
        })
    }

    /// With fewer cars, one can often make way in either direction.
    fn loosened(&self) -> Vec<Self> {
        (2..self.cars.len().min(5)).map(|kept| Self { cars: self.cars[..kept].into() }).collect()
    }

    fn essence(&self) -> String {
        conformance::sorted(&self.cars)
    }
}

#[cfg(test)]
mod tests;
