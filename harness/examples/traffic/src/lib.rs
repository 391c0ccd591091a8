//! Traffic: slide cars so that the red one can leave. The frame proves, grades and gives hints.

use puzzlewright_kit::frames::shortest_plan::{Moves, PLANNING, Plan, Planner, grow};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::notation::{Letter, Notation};
use puzzlewright_kit::scene::{Element, Lattice, ORNAMENT, Scene, Shape, Tone};
use puzzlewright_kit::solver::Square;
use puzzlewright_kit::template::*;
use puzzlewright_kit::{Fuel, Genre, HeapSize, Phrase, Rng, phrases};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const SIDE: u8 = 6;
const GRID: Lattice = Lattice::RULED;
/// The red car, once it stands at the exit.
const LEAVING: Car = Car { at: Square { row: 2, column: 4 }, width: 2, height: 1 };

/// A car park. The first car is the red one.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Traffic(pub Vec<Car>);

/// A car, by its top left square. It moves along its length.
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Car {
    pub at: Square,
    pub width: u8,
    pub height: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Notation)]
pub enum Action {
    /// Moves a car by one square: 1 is right or down, and -1 the other way.
    Slide(Letter, i8),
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
        step: "one car slid one square",
        actions: &["slide A 1", "slide B -1"],
        knobs: &[PAR],
        ladder: Ladder {
            score_floors: [0.0, 2.3, 3.5, 4.75, 5.9, 7.05, 8.15, 9.0, 10.0, 11.5],
            steps: [(2, None); 10],
            techniques: Some([PLANNING; 10]),
            seconds: [4, 6, 10, 13, 17, 20, 24, 28, 33, 42],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight],
        attempt_fuel: 1_500_000,
        revision: 4,
        phrases: phrases!(),
    };
}

impl Planner for Traffic {
    fn measure(&self, plan: &Plan<Self>, fuel: &mut Fuel) -> Option<Grade> {
        // People's times follow how often a car sets off, more than how far it goes.
        let grade = plan.grade(plan.strokes(fuel)? as f64 + 0.1 * plan.moves.len() as f64);
        // Many a car park falls to random slides, so one that seems safe gets a longer trial.
        Some(Grade { luck: if grade.luck > 0.0 { grade.luck } else { plan.luck(200) }, ..grade })
    }
}

impl Moves for Traffic {
    /// By car: how far it is to the right of where it began, or below.
    type Position = [i8; 16];
    type Move = Action;

    const ANY_ORDER: bool = true;

    fn check(&self) -> Result<(), &'static str> {
        let is_car = |car: &Car| matches!((car.width, car.height), (2..=3, 1) | (1, 2..=3));
        let fits = (1..=16).contains(&self.0.len()) && self.0.iter().all(is_car);
        require(fits && Moves::admits(self, &[0; 16]), "its cars do not fit the car park")
    }

    fn admits(&self, &shifts: &[i8; 16]) -> bool {
        let taken = self.cars(shifts).fold(0, |taken, car| taken | car.squares());
        self.0.iter().map(|car| car.width * car.height).sum::<u8>() == taken.count_ones() as u8
    }

    fn start(&self) -> [i8; 16] {
        [0; 16]
    }

    fn moves(&self) -> impl Iterator<Item = Action> {
        (0..self.0.len()).flat_map(|car| [1, -1].map(move |by| Action::Slide(car.into(), by)))
    }

    fn after(&self, shifts: &[i8; 16], action: Action) -> Option<[i8; 16]> {
        self.options(shifts).find(|it| it.0 == action).map(|it| it.1)
    }

    fn options(&self, &shifts: &[i8; 16]) -> impl Iterator<Item = (Action, [i8; 16])> {
        let taken: u64 = self.cars(shifts).map(Car::squares).sum();
        self.cars(shifts).enumerate().flat_map(move |(index, car)| {
            let others = taken - car.squares();
            let is_free = move |&by: &i8| car.slid(by).is_some_and(|it| it.squares() & others == 0);
            [1, -1].into_iter().filter(is_free).map(move |by| {
                let mut next = shifts;
                next[index] += by;
                (Action::Slide(index.into(), by), next)
            })
        })
    }

    fn is_goal(&self, &shifts: &[i8; 16]) -> bool {
        self.cars(shifts).next() == Some(LEAVING)
    }

    /// The red car must drive to the exit, and each other car on its way must move.
    fn estimate(&self, &shifts: &[i8; 16]) -> Option<u32> {
        let red = self.cars(shifts).next()?;
        let way = Car { width: SIDE - red.at.column, ..red }.squares();
        let blockers = self.cars(shifts).skip(1).filter(|it| it.squares() & way != 0).count();
        Some(u32::from(LEAVING.at.column - red.at.column) + blockers as u32)
    }
}

impl Traffic {
    fn cars(&self, shifts: [i8; 16]) -> impl Iterator<Item = Car> {
        self.0.iter().zip(shifts).filter_map(|(car, by)| car.slid(by))
    }
}

impl Car {
    /// The same car further along its lane, if that is inside the car park.
    fn slid(mut self, by: i8) -> Option<Self> {
        let along = if self.height > 1 { &mut self.at.row } else { &mut self.at.column };
        *along = along.checked_add_signed(by)?;
        self.at.is_within(SIDE + 1 - self.width, SIDE + 1 - self.height).then_some(self)
    }

    /// A bit for each of its squares, eight to a row.
    fn squares(self) -> u64 {
        (((1 << self.width) - 1) * (0x01_01_01 >> (24 - 8 * self.height))) << self.at.index(8)
    }
}

impl View for Traffic {
    type Board = Self;

    fn board(&self, &shifts: &[i8; 16]) -> Self {
        Self(self.cars(shifts).collect())
    }

    fn scene(&self, shifts: &[i8; 16]) -> Scene {
        let goal = Phrase::new("traffic.goal", "Get car A to the arrow. Each square is a move.");
        let mut scene = Scene::new(Phrase::new("traffic.title", "Traffic"), goal);
        scene.notes.push(Phrase::new("traffic.example", "For example, slide a car off A's row."));
        let (park, exit) = (GRID.block(Square::default(), SIDE, SIDE), Square::at(20, SIDE + 1));
        scene.add(Element::new("park", "floor", park, Shape::Cell, ORNAMENT));
        let label = Phrase::new("traffic.exit", "the exit, at {place}");
        scene.add(GRID.element("exit", "exit", exit, Shape::None, label).glyph('→'));
        for (index, Car { at, width, height }) in (0..).zip(self.cars(*shifts)) {
            let (name, tone) = (letter(index), if index == 0 { Tone::Red } else { Tone::Sky });
            let end = Square { row: at.row + height - 1, column: at.column + width - 1 };
            let label = Phrase::new("traffic.car", "car {name}, from {start} to {end}");
            let label = label.with("name", name).with("start", at).with("end", end);
            let own = self.options(shifts).filter(|(Action::Slide(car, _), _)| car.0 == index);
            let body = Element::new(name, "car", GRID.block(at, width, height), Shape::Tile, label);
            scene.add(body.glyph(name).tone(tone).offer_all(own.map(|(action, _)| action)));
        }
        scene
    }
}

impl Proposer for Traffic {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let par = params.count(&PAR);
        let park = Self(vec![LEAVING.slid(-(par as i8 / 2).min(4))?]);
        let add_car = |Self(cars): &mut Self| {
            let (width, height) = [(2, 1), (2, 1), (3, 1), (1, 2), (1, 2), (1, 3)][rng.below(6)];
            let (new, red) = (Car { at: Square::at(rng.below(36), SIDE), width, height }, cars[0]);
            cars.retain(|&car| car == red || car.squares() & new.squares() == 0);
            cars.extend((height > 1 || new.at.row != red.at.row).then_some(new));
        };
        grow(park, par, fuel, |plan| par.saturating_sub(par.abs_diff(plan.moves.len())), add_car)
    }
}

#[cfg(test)]
mod tests;
