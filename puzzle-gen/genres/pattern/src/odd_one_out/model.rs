//! Every rule that singles a figure out must single out the same one.

use compact_str::ToCompactString;
use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::blanks::{Blanks, Entries};
use puzzlewright_kit::frames::stepwise::Step;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{Name, Scene};
use puzzlewright_kit::template::{Explanation, require};
use puzzlewright_solver::{Fuel, Verdict, eliminate};

use super::family::Rule;
use super::view::{row_id, scene};
use super::{MAX_ROWS, OddOneOut, RANGES, ROW_LENGTH, Row};

/// For each attribute that varies along a row.
const VARIETY_EFFORT: f64 = 0.3;

impl Blanks for OddOneOut {
    const VERB: &str = "mark";

    fn check(&self) -> Result<(), &'static str> {
        let mut counts = self.rows.iter().flatten().flat_map(|figure| figure.iter().zip(RANGES));
        require(
            (1..=MAX_ROWS).contains(&self.rows.len())
                && counts.all(|(count, (fewest, most))| (fewest..=most).contains(count)),
            "its rows or figures are out of range",
        )
    }

    fn blanks(&self) -> usize {
        self.rows.len()
    }

    fn blank_name(&self, row: usize) -> Name {
        (row + 1).to_compact_string()
    }

    fn choices(&self, _: usize) -> Vec<Name> {
        (0..ROW_LENGTH as u8).map(|figure| letter(figure).to_compact_string()).collect()
    }

    fn solve(&self, fuel: &mut Fuel) -> Verdict<Vec<u8>> {
        Verdict::of_parts(self.rows.iter().map(|row| odd_figure(row, fuel)))
    }

    fn steps(&self, answer: &[u8]) -> Option<Vec<Step>> {
        let step = |(at, (row, &odd)): (usize, (&Row, &u8))| {
            let rule = Rule::all().find(|rule| rule.odd_figure(row) == Some(odd))?;
            let conclusion =
                Phrase::new("odd-one-out.step", "The others have {usual}, but {odd} has {own}.")
                    .with("usual", rule.describe(row[(usize::from(odd) + 1) % ROW_LENGTH]))
                    .with("odd", letter(odd))
                    .with("own", rule.describe(row[usize::from(odd)]));
            let nudge =
                Phrase::new("odd-one-out.nudge", "Look along row {row}.").with("row", at + 1);
            let varying = (0..3).filter(|&it| row.iter().any(|figure| figure[it] != row[0][it]));
            Some(Step {
                settles: vec![at],
                elements: vec![row_id(at)],
                words: Explanation::concluding(nudge, rule.guidance(), conclusion),
                effort: f64::from(rule.kind as u8 + 1) + VARIETY_EFFORT * varying.count() as f64,
            })
        };
        self.rows.iter().zip(answer).enumerate().map(step).collect()
    }

    fn draw(&self, entries: &Entries) -> Scene {
        scene(self, entries)
    }
}

pub fn odd_figure(row: &Row, fuel: &mut Fuel) -> Verdict<u8> {
    let singled_out = Rule::all().filter_map(|rule| rule.odd_figure(row));
    eliminate::verdict(singled_out, |_| true, |&odd| odd, fuel)
}
