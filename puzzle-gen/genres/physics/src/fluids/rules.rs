//! Opening a valve until the water is still.

use std::fmt;

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::moves;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::template::{Outcome, Rules, reads_back, require};
use puzzlewright_solver::search::Problem;

use super::{Fluids, Litres, MAX_TANKS, MAX_WIDTH, Pipe, RIM, Tank};

/// Opens the valve at this position, and lets it shut again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Open(pub u8);

impl fmt::Display for Open {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "open {}", self.0 + 1)
    }
}

impl Rules for Fluids {
    type State = Litres;
    type Action = Open;

    fn check(&self) -> Result<(), &'static str> {
        let is_sound = |pipe: &Pipe| {
            pipe.from.abs_diff(pipe.to) == 1
                && usize::from(pipe.from.max(pipe.to)) < self.tanks.len()
                && pipe.height < RIM
        };
        let fits = !self.tanks.is_empty()
            && self
                .tanks
                .iter()
                .all(|tank| tank.floor < RIM && (1..=MAX_WIDTH).contains(&tank.width))
            && self.pipes.iter().all(is_sound)
            && self.admits(&self.filled)
            && self.admits(&self.marks);
        require(fits, "its tanks, pipes and water do not fit together")
    }

    fn admits(&self, litres: &Litres) -> bool {
        let room =
            |tank| self.tanks.get(tank).map_or(0, |tank: &Tank| (RIM - tank.floor) * tank.width);
        let total = |litres: &Litres| litres.iter().map(|&it| u32::from(it)).sum::<u32>();
        (0..MAX_TANKS).all(|tank| litres[tank] <= room(tank))
            && total(litres) == total(&self.filled)
    }

    fn start(&self) -> Litres {
        self.filled
    }

    fn parse(&self, words: &[&str]) -> Option<Open> {
        let ["open", typed] = *words else { return None };
        self.valves()
            .find(|(number, _)| typed.parse() == Ok(number + 1))
            .map(|(number, _)| Open(number))
    }

    fn recognises(&self, action: &Self::Action) -> bool {
        reads_back(self, action)
    }

    fn apply(&self, litres: &mut Litres, valve: Open) -> Result<Outcome, Phrase> {
        let Some(settled) = self.after(litres, valve) else {
            return Ok(Outcome::remark(Phrase::new("fluids.still", "Nothing flows.")));
        };
        let changed = (0..self.tanks.len()).filter(|&tank| settled[tank] != litres[tank]);
        let effects = changed.map(|tank| {
            let path =
                [litres[tank], settled[tank]].map(|litres| self.water(tank, litres).centre());
            moves::motion(format_args!("water{}", letter(tank)), path)
        });
        let outcome = Outcome { effects: effects.collect(), ..Outcome::default() };
        *litres = settled;
        Ok(outcome.sound("gurgle", Phrase::new("fluids.sound", "Water gurgles through a pipe.")))
    }

    fn is_solved(&self, litres: &Litres) -> bool {
        self.is_goal(litres)
    }
}
