//! Opening a valve until the water is still.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::shortest_plan::Moves;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::notation::{Notation, Ordinal};
use puzzlewright_kit::template::{Outcome, require};

use super::{Fluids, Litres, MAX_TANKS, MAX_WIDTH, Pipe, RIM, Tank};

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Opens a valve, and lets it shut again. Overflows are not counted among the valves.
    Open(Ordinal),
}

impl Moves for Fluids {
    type Position = Litres;
    type Move = Action;

    const ANY_ORDER: bool = true;

    fn check(&self) -> Result<(), &'static str> {
        let is_tank = |tank: &Tank| tank.floor < RIM && (1..=MAX_WIDTH).contains(&tank.width);
        let is_pipe = |pipe: &Pipe| {
            pipe.from.abs_diff(pipe.to) == 1
                && usize::from(pipe.from.max(pipe.to)) < self.tanks.len()
                && pipe.height < RIM
        };
        let fits = !self.tanks.is_empty()
            && self.tanks.iter().all(is_tank)
            && self.pipes.iter().all(is_pipe)
            && self.admits(&self.filled)
            && self.admits(&self.marks);
        require(fits, "its tanks, pipes and water do not fit together")
    }

    fn admits(&self, litres: &Litres) -> bool {
        let room = |tank| self.tanks.get(tank).map_or(0, |it: &Tank| (RIM - it.floor) * it.width);
        let total = |litres: &Litres| litres.iter().map(|&it| u32::from(it)).sum::<u32>();
        (0..MAX_TANKS).all(|it| litres[it] <= room(it)) && total(litres) == total(&self.filled)
    }

    fn start(&self) -> Litres {
        self.filled
    }

    fn moves(&self) -> impl Iterator<Item = Action> {
        self.valves().map(|(opening, _)| opening)
    }

    fn after(&self, litres: &Litres, action: Action) -> Option<Litres> {
        Some(self.settle(*litres, &self.overflows(), self.valve(action))).filter(|it| it != litres)
    }

    /// This is the proof's inner loop, so it lists the overflows only once.
    fn options(&self, litres: &Litres) -> impl Iterator<Item = (Action, Litres)> {
        let overflows = self.overflows();
        let open = move |(action, valve)| (action, self.settle(*litres, &overflows, Some(valve)));
        self.valves().map(open).filter(move |(_, settled)| settled != litres)
    }

    fn is_goal(&self, litres: &Litres) -> bool {
        *litres == self.marks
    }

    /// Each gap that water must cross takes a valve, unless an overflow spans it.
    fn estimate(&self, litres: &Litres) -> Option<u32> {
        let (mut surplus, mut gaps) = (0, 0_u8);
        for (tank, (&held, mark)) in litres.iter().zip(self.marks).enumerate() {
            surplus += i32::from(held) - i32::from(mark);
            gaps |= u8::from(surplus != 0) << tank;
        }
        let overflows = self.overflows().into_iter();
        let valved = overflows.fold(gaps, |gaps, pipe| gaps & !(1 << pipe.from.min(pipe.to)));
        (gaps == 0 || self.could_reach_marks(litres)).then_some(valved.count_ones())
    }

    fn play(&self, litres: &mut Litres, action: Action) -> Result<Outcome, Phrase> {
        let Some(settled) = self.after(litres, action) else {
            return Ok(Outcome::remark(Phrase::new("fluids.still", "Nothing flows.")));
        };
        let before = std::mem::replace(litres, settled);
        let water = |tank| [before[tank], settled[tank]].map(|litres| self.water(tank, litres));
        let flows =
            (0..self.tanks.len()).map(|tank| (format!("water{}", letter(tank)), water(tank)));
        let gurgle = Phrase::new("fluids.sound", "Water gurgles through a pipe.");
        let undo = Phrase::new("fluids.undo", "Undo.");
        let remark = self.loss(&settled).map(|(why, _)| Phrase::sentences([why, undo]));
        Ok(Outcome { remark, ..Outcome::motions(flows).sound("gurgle", gurgle) })
    }
}
