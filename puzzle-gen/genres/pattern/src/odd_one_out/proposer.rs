//! Draws five figures that keep a rule and one that breaks it, until no other rule interferes.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::Fuel;

use super::family::{Kind, Rule};
use super::model::odd_figure;
use super::{DECOYS, Figure, OddOneOut, RANGES, ROW_LENGTH, ROWS, RULES, Row};

const DRAWS: usize = 200;

impl Proposer for OddOneOut {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let row = |_| {
            let kind = Kind::ALL[params.count(&RULES).saturating_sub(rng.below(2))];
            let rule = Rule { kind, attribute: rng.below(3) };
            let mut rows = (0..DRAWS).filter_map(|_| draw_row(rule, params.is_on(&DECOYS), rng));
            rows.find(|row| {
                let easiest = Rule::all().find(|rule| rule.odd_figure(row).is_some());
                easiest.is_some_and(|it| it.kind == kind) && odd_figure(row, fuel).is_unique()
            })
        };
        Some(OddOneOut { rows: (0..params.count(&ROWS)).map(row).collect::<Option<_>>()? })
    }
}

fn draw_row(rule: Rule, has_decoys: bool, rng: &mut Rng) -> Option<Row> {
    let model = draw_figure(rng);
    let (mut row, odd) = ([model; ROW_LENGTH], rng.below(ROW_LENGTH));
    for (place, figure) in row.iter_mut().enumerate() {
        let mut figures = (0..DRAWS).map(|_| {
            let mut figure = draw_figure(rng);
            for attribute in (0..3).filter(|&it| !has_decoys && it != rule.attribute) {
                figure[attribute] = model[attribute];
            }
            figure
        });
        *figure =
            figures.find(|&it| (rule.measure(it) == rule.measure(model)) != (place == odd))?;
    }
    Some(row)
}

fn draw_figure(rng: &mut Rng) -> Figure {
    RANGES.map(|(fewest, most)| rng.range(fewest.into()..=most.into()) as u8)
}
