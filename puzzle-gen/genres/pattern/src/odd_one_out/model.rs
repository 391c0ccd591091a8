//! Every rule that singles a figure out must single out the same one.

use compact_str::ToCompactString;
use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{
    FillIn, Lesson, Move, Sheet, Study, Tutor, is_uniform, unless_proven,
};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::notation::Letter;
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::{Explanation, require};
use puzzlewright_solver::{Advice, Fuel, OutOfFuel, Verdict, eliminate};

use super::family::Rule;
use super::view::row_id;
use super::{Action, MAX_ROWS, OddOneOut, RANGES, ROW_LENGTH, Row};

/// For each attribute that varies along a row.
const VARIETY_EFFORT: f64 = 0.3;

impl FillIn for OddOneOut {
    type Action = Action;

    const IS_OBVIOUS: fn(&[u8]) -> bool = is_uniform;

    fn check(&self) -> Result<(), &'static str> {
        let mut counts = self.rows.iter().flatten().flat_map(|figure| figure.iter().zip(RANGES));
        require(
            (1..=MAX_ROWS).contains(&self.rows.len())
                && counts.all(|(count, (fewest, most))| (fewest..=most).contains(count)),
            "its rows or figures are out of range",
        )
    }

    fn slots(&self) -> usize {
        self.rows.len()
    }

    fn name(&self, row: usize) -> Name {
        (row + 1).to_compact_string()
    }

    fn options(&self, _: usize) -> impl Iterator<Item = u8> {
        0..ROW_LENGTH as u8
    }

    fn action(&self, step: Move) -> Option<Action> {
        Some(match step {
            Move::Enter(row, figure) => Action::Mark(row.into(), Letter(figure)),
            Move::Submit => Action::Submit,
            _ => return None,
        })
    }

    fn fault(&self, values: &[u8]) -> Option<Phrase> {
        unless_proven(self, values)
    }
}

impl Tutor for OddOneOut {
    type Why = Rule;

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Rule>, OutOfFuel> {
        let lesson = |(at, (row, &odd)): (usize, (&Row, &u8))| {
            let rule = Rule::all().find(|rule| rule.odd_figure(row) == Some(odd))?;
            let varying = (0..3).filter(|&it| row.iter().any(|figure| figure[it] != row[0][it]));
            let effort = f64::from(rule.kind as u8 + 1) + VARIETY_EFFORT * varying.count() as f64;
            Some(Lesson::new(at, odd, effort, rule))
        };
        let verdict = Verdict::of_parts(self.rows.iter().map(|row| odd_figure(row, fuel)));
        Ok(Study::new(verdict, |answer| {
            self.rows.iter().zip(answer).enumerate().map(lesson).collect()
        }))
    }

    fn explain(&self, lesson: &Lesson<Rule>, _: Sheet<Self>) -> Advice<Explanation> {
        let ((at, odd), rule) = (lesson.slots[0], lesson.why);
        let conclusion =
            Phrase::new("odd-one-out.step", "The others have {usual}, but {odd} has {own}.")
                .with("usual", rule.describe(self.rows[at][(usize::from(odd) + 1) % ROW_LENGTH]))
                .with("odd", letter(odd))
                .with("own", rule.describe(self.rows[at][usize::from(odd)]));
        let nudge = Phrase::new("odd-one-out.nudge", "Look along row {row}.").with("row", at + 1);
        Explanation::concluding(nudge, rule.guidance(), conclusion).about(&[row_id(at)])
    }
}

pub fn odd_figure(row: &Row, fuel: &mut Fuel) -> Verdict<u8> {
    let singled_out = Rule::all().filter_map(|rule| rule.odd_figure(row));
    eliminate::verdict(singled_out, |_| true, |&odd| odd, fuel)
}
