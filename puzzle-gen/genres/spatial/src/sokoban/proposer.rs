//! Digs a cramped room, and alters it a square at a time until some start in it is surprising enough.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Model, Params, Proposer};
use puzzlewright_solver::sokoban::{Cell, Level, Position, Tile};
use puzzlewright_solver::{Fuel, ones};

use super::room::{Cells, Room, Start};
use super::{BOXES, FLOOR, PUSHES, SCORE, SIZE, Sokoban};

const ALTERATIONS: usize = 250;
/// About what a level scores for each unit of estimated surprise, at best.
const SCORE_PER_SURPRISE: f64 = 1.6;

impl Proposer for Sokoban {
    const CUSTOM_JOB_FUEL: u64 = 1_600_000;

    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let (pushes, wanted) = (params.count(&PUSHES), f64::from(params.get(&SCORE)));
        let tags: Vec<u32> = (0..4 * Cells::BITS).map(|_| rng.below(1 << 30) as u32).collect();
        let mut room =
            Room::dig(params.get(&SIZE) as u8, params.count(&FLOOR), params.count(&BOXES), rng)?;
        // Grading is dear, so it waits until the quick estimate has reached this.
        let mut bar = (wanted / SCORE_PER_SURPRISE) as f32;
        let mut start = room.best_start(pushes, bar, &tags, fuel)?;
        for _ in 0..ALTERATIONS {
            if start.surprise >= bar {
                let level = Self::of(room, start, rng)?;
                let score = level.grade(&level.prove(fuel).unique()?, fuel)?.score;
                if score >= wanted {
                    return Some(level);
                }
                bar = start.surprise + 0.5 + (wanted - score) as f32 / 8.0;
                start = room.best_start(pushes, bar, &tags, fuel)?;
            } else if let Some(other) = room.altered(rng)
                && let Some(better) = other.best_start(pushes, bar, &tags, fuel)
                && better.surprise >= start.surprise
            {
                (room, start) = (other, better);
            }
        }
        None
    }
}

impl Sokoban {
    fn of(room: Room, Start { layout: (boxes, reach), .. }: Start, rng: &mut Rng) -> Option<Self> {
        let tile = |cell| match (room.floor >> cell & 1, room.goals >> cell & 1) {
            (0, _) => Tile::Wall,
            (_, 0) => Tile::Floor,
            _ => Tile::Goal,
        };
        let keeper = rng.pick(ones(reach))? as Cell;
        let start = Position { keeper, boxes: ones(boxes).map(|cell| cell as Cell).collect() };
        Level::new(room.side, (0..room.side * room.side).map(tile).collect(), start).ok().map(Self)
    }
}

#[cfg(test)]
mod tests {
    use puzzlewright_kit::Tier;
    use puzzlewright_kit::catalogue::Entry;

    use super::*;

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
