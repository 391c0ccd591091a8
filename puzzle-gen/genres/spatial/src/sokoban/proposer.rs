//! Digs a cramped room, and alters it a square at a time until some start in it is surprising enough.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Model, Params, Proposer};
use puzzlewright_solver::sokoban::{Cell, Level, Position, Tile};
use puzzlewright_solver::{Fuel, Square, ones};

use super::room::{Layout, Room, STRIDE};
use super::starts::Starts;
use super::{BOXES, FLOOR, PUSHES, SCORE, SIZE, Sokoban};

const ALTERATIONS: usize = 250;
/// After this many new rooms with no gain, a fresh one is the better bet.
const PATIENCE: usize = 12;
/// About how far the quick estimate overrates a start that was chosen by it.
const OVERRATING: f32 = 1.2;
/// How much better the estimate must get before a room is graded again.
const RAISE: f32 = 1.04;

impl Proposer for Sokoban {
    const CUSTOM_JOB_FUEL: u64 = 1_600_000;

    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let (wanted, mut starts) = (params.get(&SCORE), Starts::new(params.count(&PUSHES), rng));
        let side = params.get(&SIZE) as u8;
        let mut room = Room::dig(side, params.count(&FLOOR), params.count(&BOXES), rng)?;
        // Grading is dear, so it waits until the quick estimate has reached this.
        let mut bar = OVERRATING * wanted as f32;
        let mut start = starts.best(room, bar, fuel)?;
        let (mut tried, mut patience) = (vec![room], PATIENCE);
        for _ in 0..ALTERATIONS {
            if start.score >= bar {
                let level = Self::of(side, room, start.layout, rng)?;
                if level.grade(&level.prove(fuel).unique()?, fuel)?.score >= wanted.into() {
                    return Some(level);
                }
                bar = RAISE * start.score;
            } else if let Some(other) = room.altered(rng).filter(|it| !tried.contains(it)) {
                tried.push(other);
                patience = patience.checked_sub(1)?;
                if let Some(next) =
                    starts.best(other, bar, fuel).filter(|it| it.score >= start.score)
                {
                    if next.score > start.score {
                        patience = PATIENCE;
                    }
                    (room, start) = (other, next);
                }
            }
        }
        None
    }
}

impl Sokoban {
    fn of(side: u8, room: Room, (boxes, reach): Layout, rng: &mut Rng) -> Option<Self> {
        let (room, boxes) = room.trimmed((boxes, reach));
        let cell = |bit: usize| {
            let Square { row, column } = Square::at(bit, STRIDE);
            Square { row: row + 1, column: column + 1 }.index(side)
        };
        let mut tiles = vec![Tile::Wall; usize::from(side).pow(2)];
        ones(room.floor).for_each(|bit| tiles[cell(bit)] = Tile::Floor);
        ones(room.goals).for_each(|bit| tiles[cell(bit)] = Tile::Goal);
        let keeper = cell(rng.pick(ones(reach))?) as Cell;
        let start = Position { keeper, boxes: ones(boxes).map(|bit| cell(bit) as Cell).collect() };
        Level::new(side, tiles, start).ok().map(Self)
    }
}

#[cfg(test)]
mod tests {
    use puzzlewright_kit::Tier;
    use puzzlewright_kit::catalogue::Entry;

    use super::*;

    #[test]
    fn a_box_that_can_never_move_becomes_wall_with_the_floor_behind_it() {
        let mut room = Room::dig(8, 10, 1, &mut Rng::new(0.into())).unwrap();
        // A corridor, whose last box stands in a bend and shuts off the square below it.
        (room.floor, room.goals) = (0b1_0000 << STRIDE | 0b1_1111, 0b1_0100);
        let (trimmed, boxes) = room.trimmed((0b1_0010, 0b1));
        assert_eq!((trimmed.floor, trimmed.goals, boxes), (0b1111, 0b100, 0b10));
        // A box that is pushed into the bend shuts that square off just as well.
        room.goals = 0b100;
        assert_eq!(room.trimmed((0b10, 0b1)).0.floor, 0b1_1111);
    }

    #[test]
    fn the_largest_warehouse_is_made_or_refused_within_a_thousand_attempts() {
        let entry = Entry::of::<Sokoban>();
        let ends_soon = |tier: Option<Tier>| {
            let knobs = [("size", "11"), ("floor", "60"), ("boxes", "6"), ("pushes", "60")];
            let set = |params: Params, (key, value)| params.with(key, value).unwrap();
            let mut job = entry.job(knobs.into_iter().fold(entry.params(tier), set), 2.into());
            (0..1_000).find_map(|_| job.advance()).expect("the job goes on")
        };
        assert!(ends_soon(None).is_ok());
        let refusal = ends_soon(Some(Tier::MIN)).unwrap_err().to_string();
        assert!(refusal.starts_with("no sokoban puzzle at tier 1 has these params"), "{refusal}");
    }
}
