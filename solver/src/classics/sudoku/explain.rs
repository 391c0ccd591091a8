//! The next digit that a person could place, with only the reasoning that it needs.

use super::{Candidate, Conclusion, Deduction, Sheet, Technique};
use crate::Fuel;
use crate::deduce::{Reasoning, easiest};

/// One placement, and the removals of candidates that lead to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The removals, in an order in which each follows from those before.
    pub removals: Vec<Deduction>,
    /// The single that is then left.
    pub single: Deduction,
}

impl Sheet {
    /// The easiest placement from here, if the techniques reach one within the fuel.
    ///
    /// ```
    /// use puzzlewright_solver::Fuel;
    /// use puzzlewright_solver::sudoku::{Candidate, Conclusion, Sheet};
    ///
    /// let step = Sheet::new(&"123. .... .... ....".parse()?).next_step(&mut Fuel::new(1_000));
    /// let four = Conclusion::Place(Candidate { cell: 3, digit: 4 });
    /// assert_eq!(step.unwrap().single.conclusion, four);
    /// # Ok::<(), puzzlewright_solver::ReadError>(())
    /// ```
    pub fn next_step(&self, fuel: &mut Fuel) -> Option<Step> {
        let (mut sheet, mut removals, mut found) = (self.clone(), Vec::new(), Vec::new());
        while !Technique::SINGLES.contains(&easiest(&sheet, &mut found, fuel)?) {
            found.iter().for_each(|removal| sheet.learn(removal));
            removals.append(&mut found);
        }
        // The fewer cells are open around a single, the sooner a person sees it.
        let crowding = |single: &Deduction| {
            let around = single.house.map_or(0, |house| self.size().cells_of(house));
            (around & !self.grid().filled()).count_ones()
        };
        let single = found.into_iter().min_by_key(crowding)?;

        // Hardest first, so that what is kept is easy.
        let mut step = Step { removals, single };
        for index in (0..step.removals.len()).rev() {
            let removal = step.removals.remove(index);
            if !self.supports(&step, index, fuel) {
                step.removals.insert(index, removal);
            }
        }
        Some(step)
    }

    /// Whether each deduction of `step`, from `first` on, still follows from those before it.
    fn supports(&self, step: &Step, first: usize, fuel: &mut Fuel) -> bool {
        let (mut sheet, mut found) = (self.clone(), Vec::new());
        step.removals[..first].iter().for_each(|removal| sheet.learn(removal));
        step.removals[first..].iter().chain([&step.single]).all(|deduction| {
            found.clear();
            let holds = if deduction.technique == Technique::Chain {
                deduction.links.windows(2).all(|link| sheet.forces(link[0], link[1]))
            } else {
                let affordable = fuel.burn(64).is_ok();
                sheet.find(deduction.technique, &mut found, fuel);
                affordable && found.iter().any(|again| is_same_pattern(again, deduction))
            };
            sheet.learn(deduction);
            holds
        })
    }

    /// Whether placing `cause` leaves `effect` alone in its cell or in one of its houses.
    fn forces(&self, cause: Candidate, effect: Candidate) -> bool {
        let mut after = self.clone();
        after.place(cause);
        let (size, cell) = (self.size(), usize::from(effect.cell));
        let rivals = after.places(effect.digit.into()) & !(1 << cell);
        after.digits_in(cell) & !(1 << effect.digit) == 0
            || size.houses_of(cell).into_iter().any(|house| rivals & size.cells_of(house) == 0)
    }
}

/// A pattern still holds when earlier removals have taken some of its places away.
fn is_same_pattern(one: &Deduction, other: &Deduction) -> bool {
    let can_shrink = matches!(one.technique, Technique::Locked | Technique::Fish);
    let has_its_cells = one.cells == other.cells || can_shrink && one.cells & !other.cells == 0;
    let is_single = matches!(one.conclusion, Conclusion::Place(_));
    has_its_cells && one.digits == other.digits && (is_single || one.house == other.house)
}
