//! Lights a random room, adds walls until its numbers settle it, and then rubs numbers out.

use puzzlewright_kit::Rng;
use puzzlewright_kit::frames::fill_in::FillIn;
use puzzlewright_kit::frames::fill_in::supposing::is_same_look;
use puzzlewright_kit::template::{Params, Proposer, Template};
use puzzlewright_solver::Fuel;
use puzzlewright_solver::deduce::{Argument, Web};
use puzzlewright_solver::light::{Cell, Demand, LAMP, NO_LAMP, Room};
use puzzlewright_solver::search::flood;

use super::patterns::is_chain;
use super::{ERASE_PERCENT, LEAST_WITH_CHAINS, LOOK_AHEAD, Light, SIZE, WALL_PERCENT};

/// Looking ahead is costly, so it is tried only once this few squares are undecided.
const FEW_SQUARES: usize = 30;
/// The smallest room whose walls look the same from all four sides.
const LEAST_FOURFOLD: usize = 7;
/// How much more of it may be wall than was meant.
const SPARE_WALL_PERCENT: usize = 13;
/// From this much of the tier's least score, only numbers that go unused are rubbed out.
const AIM: f64 = 1.12;

impl Proposer for Light {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let (side, count) = (params.get(&SIZE) as u8, params.count(&SIZE).pow(2));
        let mut light = Light(Room { width: side, height: side, cells: vec![Cell::Open; count] });
        // A quarter turn carries each wall to another, unless the room is too small to vary so.
        let turn = |&cell: &usize| {
            let side = usize::from(side);
            Some(if side < LEAST_FOURFOLD {
                count - 1 - cell
            } else {
                cell % side * side + side - 1 - cell / side
            })
        };
        let images = |cell| std::iter::successors(Some(cell), turn).take(4);
        let mut walls = rng.shuffled((0..count).filter(|&cell| images(cell).all(|it| it >= cell)));
        walls.truncate((walls.len() * params.count(&WALL_PERCENT)).div_ceil(100));
        let mut lamps = vec![NO_LAMP; count];
        let (web, argument) = loop {
            for cell in walls.drain(..).flat_map(images) {
                (light.0.cells[cell], lamps[cell]) = (Cell::Wall, NO_LAMP);
            }
            light.fill_pockets(&mut lamps);
            light.relight(&mut lamps, rng);
            let web = light.0.web();
            let argument = web.argue(0, fuel);
            if argument.is_complete() {
                break (web, argument);
            }
            // Lamps that stand beside walls are the ones that numbers can pin down.
            let doubtful = rng.shuffled(argument.open());
            let is_beside_doubtful_lamp = |&cell: &usize| {
                light.0.beside(cell).any(|it| lamps[it] == LAMP && argument.domains[it] == 0b11)
            };
            let best = doubtful.iter().copied().find(is_beside_doubtful_lamp);
            walls.push(best.or(doubtful.first().copied())?);
            fuel.burn(count as u64 * 8).ok()?;
        };
        // Walls that clump together leave only corridors.
        let walled = light.0.cells.iter().filter(|&&it| it != Cell::Open).count();
        let most = count * (params.count(&WALL_PERCENT) + SPARE_WALL_PERCENT) / 100;
        (usize::from(side) < LEAST_FOURFOLD || params.tier().is_none() || walled <= most)
            .then_some(())?;
        light.erase(web, argument, params, rng, fuel);
        Some(light)
    }
}

impl Light {
    /// Walls up each small space that is shut off, since it would be a puzzle apart.
    fn fill_pockets(&mut self, lamps: &mut [u8]) {
        let mut unseen: Vec<_> = self.0.cells.iter().map(|&cell| cell == Cell::Open).collect();
        while let Some(first) = unseen.iter().position(|&it| it) {
            unseen[first] = false;
            let space = flood([first], |cell, space| {
                space.extend(self.0.beside(cell).filter(|&it| std::mem::take(&mut unseen[it])));
            });
            if space.len() < lamps.len() / 16 {
                space.iter().for_each(|&it| (self.0.cells[it], lamps[it]) = (Cell::Wall, NO_LAMP));
            }
        }
    }

    /// Puts lamps on dark squares until there are none, and numbers every wall beside the floor.
    fn relight(&mut self, lamps: &mut [u8], rng: &mut Rng) {
        let mut order = rng.shuffled(self.open_slots());
        order.sort_by_cached_key(|&cell| self.0.beside(cell).count() == 4);
        for cell in order {
            if lamps[cell] == NO_LAMP && !self.sees_lamp(cell, lamps) {
                lamps[cell] = LAMP;
            }
        }
        for cell in 0..lamps.len() {
            if self.0.cells[cell] != Cell::Open {
                let is_buried = self.0.beside(cell).next().is_none();
                let number = Cell::Numbered(self.lamps_beside(cell, lamps));
                self.0.cells[cell] = if is_buried { Cell::Wall } else { number };
            }
        }
    }

    /// Rubs out numbers, in a random order, for as long as reasoning can do without them.
    fn erase(
        &mut self,
        mut web: Web<Demand>,
        mut argument: Argument,
        params: &Params,
        rng: &mut Rng,
        fuel: &mut Fuel,
    ) {
        let is_number = |&clue: &usize| matches!(web.rule(clue), Demand::Touches { .. });
        let mut numbers = rng.shuffled((0..web.clues()).filter(is_number));
        // A 0 gives the most away, for the least thought.
        numbers.sort_by_key(|&it| !matches!(web.rule(it), Demand::Touches { lamps: Some(0), .. }));
        let mut most = numbers.len() * params.count(&ERASE_PERCENT) / 100;
        let aim = params
            .tier()
            .map_or(f64::MAX, |tier| AIM * Self::FACTS.ladder.score_floors[tier.index()]);
        for clue in numbers {
            let looks = argument.inferences.chunk_by(is_same_look);
            let is_hard_enough = argument.suppositions() > 0
                && looks.filter_map(|look| self.effort(&web, &look[0])).sum::<f64>() >= aim;
            if is_hard_enough
                && argument.inferences.iter().any(|it| it.clues().any(|it| it == clue))
            {
                continue;
            }
            let (numbered @ Demand::Touches { wall, .. }, 1..) = (*web.rule(clue), most) else {
                return;
            };
            *web.rule_mut(clue) = Demand::Touches { wall, lamps: None };
            let mut thinner = web.reconsider(&argument, clue, fuel);
            if thinner.suppositions() < params.count(&LOOK_AHEAD)
                && thinner.open().count() <= FEW_SQUARES
            {
                web.extend(&mut thinner, self.reach(), fuel);
            }
            let is_fair =
                self.0.width >= LEAST_WITH_CHAINS || !thinner.inferences.iter().any(is_chain);
            match thinner.is_complete() && is_fair {
                true => (self.0.cells[wall], argument, most) = (Cell::Wall, thinner, most - 1),
                false => *web.rule_mut(clue) = numbered,
            }
        }
    }
}
