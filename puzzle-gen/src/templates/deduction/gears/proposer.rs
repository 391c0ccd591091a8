//! Builds working trains, writes down what their drums do, and takes the gears off again.

use super::*;

impl Proposer for Form<Gears> {
    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let (mut gears, mut values) =
            (Gears { parts: ArrayVec::new(), tray: [0; 8] }, Vec::<u8>::new());
        let seats = params.count(&SEATS);
        for train in 0..params.count(&TRAINS) {
            let is_compound = train < params.count(&COMPOUND) && seats >= 4;
            let shaft = is_compound.then(|| 2 + rng.below(seats - 3));
            let start = values.len();
            for seat in 0..seats {
                // Two gears of one size on a peg would be one gear.
                let size = rng.pick(
                    SIZES.filter(|size| shaft != Some(seat) || values.last() != Some(size)),
                )?;
                let drive = match values.last() {
                    _ if shaft == Some(seat) => Drive::Shaft,
                    Some(before) if seat > 0 => Drive::Mesh(before + size),
                    _ => Drive::Crank,
                };
                gears.parts.push(Part { drive, fixed: None });
                values.push(size);
            }
            gears.add_belt(start, &mut values, rng);
        }
        for part in rng.shuffled(0..values.len()).into_iter().take(params.count(&FITTED)) {
            gears.parts[part].fixed = Some(values[part]);
        }
        let loose = gears
            .parts
            .iter()
            .zip(values)
            .filter(|(part, _)| part.fixed.is_none() && !part.is_belt());
        let spares = rng.shuffled(SIZES).into_iter().take(params.count(&SPARES));
        gears.tray = stock_of(loose.map(|(_, size)| size).chain(spares));
        Some(Self(gears))
    }
}

impl Gears {
    /// Ends the train that begins at `start`, asking of its drum what it does now.
    fn add_belt(&mut self, start: usize, values: &mut Vec<u8>, rng: &mut Rng) {
        let (belt, clockwise) = (self.parts.len(), rng.chance(50));
        self.parts.push(Part::default());
        let (turns, per) = self.ratio(&(start..belt + 1), values);
        let common =
            (1..=per).rfind(|divisor| turns % divisor == 0 && per % divisor == 0).unwrap_or(1);
        self.parts[belt].drive =
            Drive::Belt { turns: (turns / common) as u16, per: (per / common) as u16, clockwise };
        let runs_clockwise = self.meshes(start..belt).count().is_multiple_of(2);
        values.push(if runs_clockwise == clockwise { STRAIGHT } else { CROSSED });
    }
}
