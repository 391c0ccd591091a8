//! Reasoning from an assumption: along one line (a chain), or in all directions (a trial).

use tinyvec::ArrayVec;

use super::{Conclusion, Deduction, Technique};
use crate::deduce::Reasoning;
use crate::sudoku::{Candidate, Cells, Sheet};
use crate::{Fuel, OutOfFuel, ones};

/// The most candidates that a chain may force. People lose the thread of longer ones.
const LONGEST: usize = 8;

/// The candidates that a chain rules out, among chains of the least length that does anything.
pub fn shortest(sheet: &Sheet, found: &mut Vec<Deduction>, fuel: &mut Fuel) {
    let mut links = Links::of(sheet);
    let mut longest = LONGEST;
    for assumed in candidates(sheet) {
        let Ok(chain) = links.refute(assumed, longest, fuel) else { return found.clear() };
        let Some(chain) = chain else { continue };
        if chain.len() - 1 < longest {
            longest = chain.len() - 1;
            found.clear();
        }
        found.push(refutation(Technique::Chain, chain));
    }
}

/// The candidates that break the grid when followed through by singles.
pub fn trials(sheet: &Sheet, found: &mut Vec<Deduction>, fuel: &mut Fuel) {
    let mut singles = Vec::new();
    for assumed in candidates(sheet) {
        let mut trial = sheet.clone();
        trial.place(assumed);
        while !is_broken(&trial) {
            if fuel.burn(16).is_err() {
                return found.clear();
            }
            Technique::SINGLES
                .into_iter()
                .for_each(|single| trial.find(single, &mut singles, fuel));
            if singles.is_empty() {
                break;
            }
            singles.drain(..).for_each(|single| trial.learn(&single));
        }
        if is_broken(&trial) {
            found.push(refutation(Technique::Trial, [assumed].into_iter().collect()));
        }
    }
}

fn is_broken(sheet: &Sheet) -> bool {
    let possible = sheet.each_digit().fold(0, |cells, (_, places)| cells | places);
    possible.count_ones() < sheet.open() || sheet.grid().conflicts() != 0
}

fn candidates(sheet: &Sheet) -> impl Iterator<Item = Candidate> {
    let digits = sheet.each_digit();
    digits.flat_map(|(digit, places)| ones(places).map(move |cell| Candidate::new(cell, digit)))
}

fn refutation(technique: Technique, links: ArrayVec<[Candidate; 12]>) -> Deduction {
    let digits = 1 << links[0].digit;
    let removal = Conclusion::Remove { cells: 1 << links[0].cell, digits };
    let cells = links.iter().fold(0, |cells, link| cells | 1 << link.cell);
    Deduction { links, ..Deduction::new(technique, removal, cells, digits) }
}

/// What each candidate would force by itself.
struct Links<'a> {
    sheet: &'a Sheet,
    /// Runs of `forced`, by digit and cell.
    runs: [[(u16, u16); 81]; 10],
    forced: Vec<Candidate>,
    /// The search's queue: each candidate reached, with the position of the one that forced it.
    reached: Vec<(Candidate, usize)>,
}

impl<'a> Links<'a> {
    fn of(sheet: &'a Sheet) -> Self {
        let size = sheet.size();
        // The candidates that come true if another is false: its one rival in a cell or house.
        let [_, pairs, _] = sheet.by_count();
        let rivals = |Candidate { cell, digit }| {
            let (cell, digit) = (usize::from(cell), usize::from(digit));
            let in_houses = size.houses_of(cell).into_iter().filter_map(move |house| {
                let others = sheet.places(digit) & size.cells_of(house) & !(1 << cell);
                others
                    .is_power_of_two()
                    .then(|| Candidate::new(others.trailing_zeros() as usize, digit))
            });
            let other =
                if pairs >> cell & 1 == 1 { sheet.digits_in(cell) & !(1 << digit) } else { 0 };
            in_houses.chain(ones(other).map(move |other| Candidate::new(cell, other)))
        };
        let mut strong = [[ArrayVec::<[Candidate; 4]>::new(); 81]; 10];
        let mut has_strong: [Cells; 10] = [0; 10];
        for candidate in candidates(sheet) {
            let (cell, digit) = (usize::from(candidate.cell), usize::from(candidate.digit));
            strong[digit][cell].extend(rivals(candidate));
            has_strong[digit] |= Cells::from(!strong[digit][cell].is_empty()) << cell;
        }

        let (mut runs, mut forced) = ([[(0, 0); 81]; 10], Vec::with_capacity(2_048));
        for candidate in candidates(sheet) {
            let (cell, digit) = (usize::from(candidate.cell), usize::from(candidate.digit));
            let start = forced.len() as u16;
            for peer in ones(has_strong[digit] & size.peers(cell)) {
                forced.extend_from_slice(&strong[digit][peer]);
            }
            for other in (1..10).filter(|&other| other != digit) {
                forced.extend_from_slice(&strong[other][cell]);
            }
            runs[digit][cell] = (start, forced.len() as u16);
        }
        Self { sheet, runs, forced, reached: Vec::new() }
    }

    /// The shortest chain from `assumed` to a candidate that it cannot stand with.
    fn refute(
        &mut self,
        assumed: Candidate,
        longest: usize,
        fuel: &mut Fuel,
    ) -> Result<Option<ArrayVec<[Candidate; 12]>>, OutOfFuel> {
        let mut clashing: [Cells; 10] = [1 << assumed.cell; 10];
        clashing[usize::from(assumed.digit)] = self.sheet.size().peers(assumed.cell.into());
        let mut seen = [[false; 81]; 10];
        seen[usize::from(assumed.digit)][usize::from(assumed.cell)] = true;
        self.reached.clear();
        self.reached.push((assumed, 0));

        let mut level = 0..1;
        for _ in 0..longest {
            fuel.burn(level.len() as u64)?;
            for from in level.clone() {
                let (Candidate { cell, digit }, _) = self.reached[from];
                let (start, end) = self.runs[usize::from(digit)][usize::from(cell)];
                for &next in &self.forced[start.into()..end.into()] {
                    let (cell, digit) = (usize::from(next.cell), usize::from(next.digit));
                    if !std::mem::replace(&mut seen[digit][cell], true) {
                        self.reached.push((next, from));
                        if clashing[digit] >> cell & 1 == 1 {
                            return Ok(Some(self.chain_to_last()));
                        }
                    }
                }
            }
            level = level.end..self.reached.len();
        }
        Ok(None)
    }

    fn chain_to_last(&self) -> ArrayVec<[Candidate; 12]> {
        let last = self.reached.len() - 1;
        let back = std::iter::successors(Some(last), |&at| (at != 0).then(|| self.reached[at].1));
        let mut chain: ArrayVec<[Candidate; 12]> = back.map(|at| self.reached[at].0).collect();
        chain.reverse();
        chain
    }
}
