//! Lights a random room, adds walls until its numbers settle it, and then rubs numbers out.

use super::*;

/// Looking ahead is costly, so it is tried only once this few squares are undecided.
const FEW_SQUARES: usize = 24;

impl Proposer for Form<Light> {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let (side, count) = (params.get(&SIZE) as u8, params.count(&SIZE).pow(2));
        let mut light = Light(Room { width: side, height: side, cells: vec![Cell::Open; count] });
        let mut walls = rng.shuffled(0..count / 2);
        walls.truncate((count * params.count(&WALL_PERCENT)).div_ceil(200));
        let mut lamps = vec![NO_LAMP; count];
        let mut web = loop {
            for cell in walls.drain(..).flat_map(|cell| [cell, count - 1 - cell]) {
                (light.0.cells[cell], lamps[cell]) = (Cell::Wall, NO_LAMP);
            }
            light.relight(&mut lamps, rng);
            let web = light.0.web();
            let argument = web.argue(0, fuel);
            if argument.is_complete() {
                break web;
            }
            // Lamps that stand beside walls are the ones that numbers can pin down.
            let doubtful = rng.shuffled(argument.open());
            let is_beside_doubtful_lamp = |&cell: &usize| {
                light.0.beside(cell).any(|it| lamps[it] == LAMP && argument.domains[it] == 0b11)
            };
            walls.push(
                doubtful
                    .iter()
                    .copied()
                    .find(is_beside_doubtful_lamp)
                    .or(doubtful.first().copied())?,
            );
            fuel.burn(count as u64 * 8).ok()?;
        };
        let numbers = light.0.cells.iter().filter(|&&cell| cell != Cell::Open).count();
        light.erase(&mut web, numbers * params.count(&ERASE_PERCENT) / 100, 0, rng, fuel);
        light.erase(&mut web, params.count(&LOOK_AHEAD), REACH, rng, fuel);
        Some(Self(light))
    }
}

impl Light {
    /// Puts lamps on dark squares until there are none, and numbers every wall.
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
                self.0.cells[cell] = Cell::Numbered(self.lamps_beside(cell, lamps));
            }
        }
    }

    /// Rubs out up to `most` numbers that reasoning of this `reach` can do without.
    fn erase(
        &mut self,
        web: &mut Web<Demand>,
        mut most: usize,
        reach: usize,
        rng: &mut Rng,
        fuel: &mut Fuel,
    ) {
        for clue in rng.shuffled(0..web.clues()) {
            let numbered @ Demand::Touches { wall, lamps: Some(_) } = *web.rule(clue) else {
                continue;
            };
            if most == 0 {
                return;
            }

            *web.rule_mut(clue) = Demand::Touches { wall, lamps: None };
            let mut argument = web.argue(0, fuel);
            if argument.open().count() <= FEW_SQUARES {
                web.extend(&mut argument, reach, fuel);
            }
            match argument.is_complete() {
                true => (self.0.cells[wall], most) = (Cell::Wall, most - 1),
                false => *web.rule_mut(clue) = numbered,
            }
        }
    }
}
