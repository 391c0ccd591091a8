//! Finds the player's mistake or the easiest next digit, and puts the reasoning into words.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::template::{Adviser, Explanation, Stuck, follow_entries};
use puzzlewright_solver::sudoku::{Cells, Deduction, Grid, House, Sheet, Step, Technique};
use puzzlewright_solver::{Advice, AdviceKind, Fuel, Square, Verdict, ones};

use super::Sudoku;
use super::rules::{Action, State};
use super::wording::{Argument, losses};

const NUDGE: Phrase = Phrase::new("sudoku.nudge", "Look at {house}.");

impl Adviser for Sudoku {
    type Guide = Verdict<Grid>;

    fn guide(&self, fuel: &mut Fuel) -> Verdict<Grid> {
        self.0.solve(fuel)
    }

    fn advise(
        &self,
        state: &State,
        guide: &mut Verdict<Grid>,
        fuel: &mut Fuel,
    ) -> Result<Advice<Explanation>, Stuck> {
        let solution =
            guide.unique().or_else(|| self.closest_solution(state, fuel)).ok_or(Stuck::Unsure)?;
        let mut entries = ones(state.grid.filled());
        if let Some(cell) = entries.find(|&cell| state.grid.get(cell) != solution.get(cell)) {
            return Ok(self.wrong_entry(state, cell));
        }

        let mut sheet = Sheet::new(&state.grid);
        // With several solutions, marks that leave this one out may still suit another.
        for cell in ones(state.grid.cells_with(0))
            .filter(|&cell| state.noted(cell) != 0 && guide.is_unique())
        {
            if state.noted(cell) >> solution.get(cell) & 1 == 0 {
                return Ok(self.missing_mark(cell, solution.get(cell)));
            }
            sheet.remove(1 << cell, !state.noted(cell));
        }
        let Some(step) = sheet.next_step(fuel) else { return Ok(self.reveal(&sheet, &solution)) };
        Ok(self.deduction(&sheet, &step, &solution).unwrap_or_else(|| {
            match step.removals.first().filter(|_| guide.is_unique()) {
                Some(removal) => self.elimination(&sheet, state, removal),
                None => self.reveal(&sheet, &solution),
            }
        }))
    }

    fn finish(&self, state: &State, guide: &Verdict<Grid>) -> Option<Vec<Action>> {
        let solution = guide.unique()?;
        let unlike = |held: fn(u8) -> bool| {
            let cells = 0..solution.size().cells();
            cells.filter(move |&cell| {
                held(state.grid.get(cell)) && state.grid.get(cell) != solution.get(cell)
            })
        };
        // Wrong entries go first, so that no right one clashes with them.
        let clears = unlike(|digit| digit != 0).map(|cell| Action::Clear(self.square(cell)));
        let sets = unlike(|_| true).map(|cell| Action::Set(self.square(cell), solution.get(cell)));
        Some(clears.chain(sets).collect())
    }
}

impl Sudoku {
    /// For an import with several solutions: one that keeps each entry that the earlier ones allow.
    fn closest_solution(&self, state: &State, fuel: &mut Fuel) -> Option<Grid> {
        let mut solution = self.0.solve(fuel).any()?;
        let entered: Vec<usize> = ones(state.grid.filled() & !self.0.filled()).collect();
        let agrees = |solution: &Grid, &cell: &usize| solution.get(cell) == state.grid.get(cell);
        let solve_given = |cells: &[usize]| {
            let mut grid = self.0;
            cells.iter().for_each(|&cell| grid.set(cell, state.grid.get(cell)));
            grid.solve(fuel)
        };
        follow_entries(&mut solution, &entered, agrees, solve_given).ok().map(|()| solution)
    }

    /// Advice about one cell, which is found by looking at its box. The words get both.
    fn about(&self, cell: usize, kind: AdviceKind, words: Explanation) -> Advice<Explanation> {
        let (square, [block, ..]) = (self.square(cell), self.0.size().houses_of(cell));
        let words = words.with("house", self.name(block)).with("cell", square);
        words.advise(kind).look_at(self.in_house(block)).rests_on([square])
    }

    fn wrong_entry(&self, state: &State, cell: usize) -> Advice<Explanation> {
        let words = Explanation {
            nudge: Phrase::new("sudoku.slip.nudge", "Check your entries in {house}."),
            guidance: Phrase::new(
                "sudoku.slip.guidance",
                "The grid cannot be finished with what is in {cell}.",
            ),
            step: Phrase::new("sudoku.slip.step", "The {digit} in {cell} is wrong, so clear it.")
                .with("digit", state.grid.get(cell)),
        };
        self.about(cell, AdviceKind::Mistake, words).play([Action::Clear(self.square(cell))])
    }

    fn missing_mark(&self, cell: usize, digit: u8) -> Advice<Explanation> {
        let words = Explanation {
            nudge: Phrase::new("sudoku.mark.nudge", "Check your pencil marks in {house}."),
            guidance: Phrase::new(
                "sudoku.mark.guidance",
                "The marks in {cell} leave out a digit that is still possible.",
            ),
            step: Phrase::new(
                "sudoku.mark.step",
                "Nothing rules {digit} out of {cell}, so mark it too.",
            )
            .with("digit", digit),
        };
        self.about(cell, AdviceKind::Mistake, words).play([Action::Note(self.square(cell), digit)])
    }

    fn deduction(
        &self,
        sheet: &Sheet,
        Step { removals, single }: &Step,
        solution: &Grid,
    ) -> Option<Advice<Explanation>> {
        let Argument { step, groundwork } = self.argument(sheet, removals, single)?;
        let cell = single.cells.trailing_zeros() as usize;
        let house = single.house.unwrap_or(self.0.size().houses_of(cell)[0]);
        // A later pattern may not be there until the first has taken its candidates away.
        let first = removals.first().unwrap_or(single);
        let start = self.start_of(first);
        let words = Explanation {
            nudge: NUDGE.with("house", self.name(start)),
            guidance: match groundwork.is_empty() {
                true => guidance(first.technique).with("house", self.name(start)),
                false => Phrase::sentences(groundwork.clone()),
            },
            step,
        };
        let place = Action::Set(self.square(cell), solution.get(cell));
        let advice = words
            .advise(AdviceKind::Next)
            .look_at(self.in_house(start))
            .look_at(self.squares(involved(&removals[..groundwork.len()])))
            .rests_on(self.squares(single.cells))
            .rests_on(self.squares(
                self.0.size().cells_of(house)
                    | involved(removals)
                    | self.blockers(sheet, single).unwrap_or(0),
            ));
        Some(advice.play([place]))
    }

    /// For a digit that is too far off for one hint: its first elimination, kept in pencil marks.
    fn elimination(
        &self,
        sheet: &Sheet,
        state: &State,
        removal: &Deduction,
    ) -> Advice<Explanation> {
        let (start, (cells, digits)) = (self.start_of(removal), losses(removal));
        let words = Explanation {
            nudge: NUDGE,
            guidance: guidance(removal.technique),
            step: Phrase::sentences([
                self.reason(sheet, removal),
                Phrase::new("sudoku.pencil", "Pencil in what is left."),
            ]),
        };
        let marks = ones(cells).flat_map(|cell| {
            let changes = state.noted(cell) ^ sheet.digits_in(cell) & !digits;
            ones(changes).map(move |digit| Action::Note(self.square(cell), digit as u8))
        });
        (words.with("house", self.name(start)).advise(AdviceKind::Next))
            .look_at(self.in_house(start))
            .rests_on(self.squares(involved([removal])))
            .play(marks)
    }

    /// Where to look for a deduction. A wing or a chain is found from its first cell.
    fn start_of(&self, deduction: &Deduction) -> House {
        let box_of = |cell| self.0.size().houses_of(cell)[0];
        let linked = deduction.links.first().map(|link| box_of(link.cell.into()));
        linked
            .or(deduction.house)
            .unwrap_or_else(|| box_of(deduction.cells.trailing_zeros() as usize))
    }

    /// For an import that is beyond every technique, or that leaves a free choice.
    fn reveal(&self, sheet: &Sheet, solution: &Grid) -> Advice<Explanation> {
        let open = ones(sheet.grid().cells_with(0));
        let cell = open.min_by_key(|&cell| sheet.digits_in(cell).count_ones()).unwrap_or(0);
        let digit = solution.get(cell);
        let words = Explanation {
            nudge: NUDGE,
            guidance: Phrase::new(
                "sudoku.reveal.guidance",
                "No short argument settles anything. Try each digit that {cell} allows.",
            ),
            step: Phrase::new(
                "sudoku.reveal.step",
                "Trying every way shows that {digit} works in {cell}.",
            )
            .with("digit", digit),
        };
        self.about(cell, AdviceKind::Next, words).play([Action::Set(self.square(cell), digit)])
    }

    pub(super) fn name(&self, house: House) -> Phrase {
        let size = self.0.size();
        let (across, down) = (size.box_height(), size.box_width());
        // Which third of the grid a box is in, of however many there are.
        let third = |index: u8, count: u8| usize::from(index * 2 / (count - 1));
        match house {
            House::Row(row) => Phrase::new("grid.row", "row {number}").with("number", row + 1),
            House::Column(column) => {
                Phrase::new("grid.column", "column {number}").with("number", column + 1)
            }
            House::Box(index) => {
                BOXES[3 * third(index / across, down) + third(index % across, across)].clone()
            }
        }
    }

    fn in_house(&self, house: House) -> impl Iterator<Item = Square> {
        self.squares(self.0.size().cells_of(house))
    }

    pub(super) fn squares(&self, cells: Cells) -> impl Iterator<Item = Square> {
        ones(cells).map(|cell| self.square(cell))
    }
}

/// The cells that some eliminations rest on, or change.
fn involved<'a>(removals: impl IntoIterator<Item = &'a Deduction>) -> Cells {
    removals.into_iter().fold(0, |cells, removal| {
        let linked = removal.links.iter().fold(0, |cells: Cells, link| cells | 1 << link.cell);
        cells | removal.cells | linked | losses(removal).0
    })
}

static BOXES: [Phrase; 9] = [
    Phrase::new("sudoku.box.top-left", "the top left box"),
    Phrase::new("sudoku.box.top", "the top middle box"),
    Phrase::new("sudoku.box.top-right", "the top right box"),
    Phrase::new("sudoku.box.left", "the middle left box"),
    Phrase::new("sudoku.box.centre", "the centre box"),
    Phrase::new("sudoku.box.right", "the middle right box"),
    Phrase::new("sudoku.box.bottom-left", "the bottom left box"),
    Phrase::new("sudoku.box.bottom", "the bottom middle box"),
    Phrase::new("sudoku.box.bottom-right", "the bottom right box"),
];

const fn guidance(technique: Technique) -> Phrase {
    match technique {
        Technique::BoxScan | Technique::LineScan => Phrase::new(
            "sudoku.scan.guidance",
            "One of the digits missing from {house} has only one place left there.",
        ),
        Technique::LastCandidate => Phrase::new(
            "sudoku.last.guidance",
            "One cell in {house} can take only one digit. Count off what each can see.",
        ),
        Technique::Locked => Phrase::new(
            "sudoku.locked.guidance",
            "Find a digit whose places in {house} all lie where a box and a line cross.",
        ),
        Technique::NakedSubset => Phrase::new(
            "sudoku.naked.guidance",
            "Find a few cells in {house} that have only as many digits between them.",
        ),
        Technique::HiddenSubset => Phrase::new(
            "sudoku.hidden.guidance",
            "Find a few digits that have only as many places in {house}.",
        ),
        Technique::Fish => Phrase::new(
            "sudoku.fish.guidance",
            "Find a fish: a digit whose places in {house} line up with those in parallel lines.",
        ),
        Technique::Wing => Phrase::new(
            "sudoku.wing.guidance",
            "Find a wing: a cell which, whatever it takes, forces the same digit into one of its neighbours.",
        ),
        Technique::Chain | Technique::Trial => Phrase::new(
            "sudoku.chain.guidance",
            "Suppose a candidate is right, and follow what it forces until something clashes.",
        ),
    }
}
