//! The reasons for a digit, each under the name that solvers know it by.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::alternatives;
use puzzlewright_solver::deduce::Reasoning;
use puzzlewright_solver::ones;
use puzzlewright_solver::sudoku::{
    Candidate, Cells, Conclusion, Deduction, Digits, House, Sheet, Technique,
};

use super::Sudoku;

/// The cells of a deduction, less those that a locked digit has since been ruled out of.
fn places(sheet: &Sheet, deduction: &Deduction) -> Cells {
    let is_live = |&cell: &usize| {
        deduction.technique != Technique::Locked || sheet.digits_in(cell) & deduction.digits != 0
    };
    ones(deduction.cells).filter(is_live).fold(0, |cells, cell| cells | 1 << cell)
}

/// The cells that a deduction takes candidates from, and those candidates.
pub const fn losses(deduction: &Deduction) -> (Cells, Digits) {
    match deduction.conclusion {
        Conclusion::Remove { cells, digits } => (cells, digits),
        Conclusion::Place(_) => (0, 0),
    }
}

const fn title(removal: &Deduction) -> Phrase {
    match (removal.technique, removal.house) {
        (Technique::Locked, Some(House::Box(_))) => Phrase::new("sudoku.pointing", "pointing"),
        (Technique::Locked, _) => Phrase::new("sudoku.claiming", "claiming"),
        (Technique::NakedSubset, _) => Phrase::new("sudoku.naked", "a naked set"),
        (Technique::HiddenSubset, _) => Phrase::new("sudoku.hidden", "a hidden set"),
        (Technique::Fish, _) => Phrase::new("sudoku.fish", "a fish"),
        (Technique::Wing, _) => Phrase::new("sudoku.wing", "a wing"),
        _ => Phrase::new("sudoku.chain", "a chain"),
    }
}

/// The reasoning for one digit, in as much detail as a hint has room for.
pub struct Argument {
    /// It says which candidates go, and by what, even where it has no room to say why.
    pub step: Phrase,
    /// In full, the first of the eliminations that `step` gives only the results of.
    pub groundwork: Vec<Phrase>,
}

/// How an elimination is told when there is no room for its reason, from the longest way.
#[derive(Clone, Copy, PartialEq)]
enum Detail {
    /// With the cells of its pattern.
    Placed,
    /// With only the name of its pattern.
    Named,
    /// As solvers write it: `r5c2≠2`.
    Signs,
}

impl Sudoku {
    /// There is none if even the results of its eliminations are too many for a hint.
    pub(super) fn argument(
        &self,
        sheet: &Sheet,
        removals: &[Deduction],
        single: &Deduction,
    ) -> Option<Argument> {
        let mut sheet = sheet.clone();
        let mut reasons = Vec::new();
        for deduction in removals.iter().chain([single]) {
            // Earlier removals may have left a locked digit just one place, which ends the argument.
            let is_over = deduction.technique == Technique::Locked
                && deduction.digits == single.digits
                && places(&sheet, deduction) == single.cells;
            if is_over {
                let scan =
                    Deduction { technique: Technique::LineScan, house: deduction.house, ..*single };
                reasons.push(self.reason(&sheet, &scan));
                break;
            }
            reasons.push(self.reason(&sheet, deduction));
            sheet.learn(deduction);
        }
        let removals = &removals[..reasons.len() - 1];
        let hardest = (0..removals.len()).max_by_key(|&it| removals[it].technique).unwrap_or(0);
        // The hardest is told in full for as long as it can be.
        let ways = [0..hardest + 1, hardest + 1..reasons.len()].into_iter().flat_map(|firsts| {
            let in_words =
                firsts.clone().flat_map(|it| [(it, Detail::Placed), (it, Detail::Named)]);
            in_words.chain(firsts.map(|it| (it, Detail::Signs)))
        });
        let mut tellings = ways.map(|(first, detail)| {
            let results = self.results(&removals[..first], detail);
            (first, Phrase::sentences(results.chain(reasons[first..].iter().cloned())))
        });
        let (first, step) = tellings.find(|it| it.1.is_brief())?;
        let fits = |&count: &usize| Phrase::sentences(reasons[..count].to_vec()).is_brief();
        let told = (1..=first).take_while(fits).count();
        Some(Argument { step, groundwork: reasons[..told].to_vec() })
    }

    /// Sentences that say which candidates go, and by what pattern.
    fn results(&self, removals: &[Deduction], detail: Detail) -> impl Iterator<Item = Phrase> {
        let are_chains = move |one: &Deduction, next: &Deduction| {
            detail == Detail::Signs && [one.technique, next.technique] == [Technique::Chain; 2]
        };
        let in_signs = |removal: &Deduction| {
            let (cells, digits) = losses(removal);
            let lost = Vec::from_iter(ones(digits).map(|it| it.to_string())).join("/");
            let words = Phrase::new("sudoku.loss", "{cell}≠{lost}").with("lost", lost);
            self.squares(cells).map(move |cell| words.clone().with("cell", cell))
        };
        removals.chunk_by(are_chains).map(move |run| {
            let (cells, digits) = losses(&run[0]);
            let pattern =
                if run.len() > 1 { Phrase::new("sudoku.chains", "chains") } else { title(&run[0]) };
            let words = match detail {
                Detail::Placed => Phrase::new(
                    "sudoku.result.placed",
                    "{Pattern} at {cells} rules {lost} out of {losers}.",
                )
                .with_list("cells", self.squares(run[0].cells)),
                Detail::Named => {
                    Phrase::new("sudoku.result", "{Pattern} takes {lost} from {losers}.")
                }
                Detail::Signs => {
                    return Phrase::new("sudoku.result.signs", "{Pattern}: {losses}.")
                        .with("pattern", pattern)
                        .with("losses", Phrase::sentences(run.iter().flat_map(in_signs)));
                }
            };
            let words = words.with("pattern", pattern).with_list("lost", ones(digits));
            words.with_list("losers", self.squares(cells))
        })
    }

    /// The digits in place that shut a single's digit out of the rest of its house, if they alone do.
    pub(super) fn blockers(&self, sheet: &Sheet, single: &Deduction) -> Option<Cells> {
        let (size, grid) = (self.0.size(), sheet.grid());
        let seen_from = |cell| {
            size.houses_of(cell).into_iter().fold(0, |seen: Cells, it| seen | size.cells_of(it))
        };
        let mut open = size.cells_of(single.house?) & grid.cells_with(0) & !single.cells;
        let (same, mut blockers) = (grid.cells_with(single.digits.trailing_zeros() as u8), 0);
        while open != 0 {
            let useful = ones(same).filter(|&cell| seen_from(cell) & open != 0);
            let blocker = useful.max_by_key(|&cell| (seen_from(cell) & open).count_ones())?;
            blockers |= 1 << blocker;
            open &= !seen_from(blocker);
        }
        Some(blockers)
    }

    pub(super) fn reason(&self, sheet: &Sheet, deduction: &Deduction) -> Phrase {
        let link = |&Candidate { cell, digit }| {
            Phrase::new("sudoku.link", "{digit} in {cell}")
                .with("digit", digit)
                .with("cell", self.square(cell.into()))
        };
        let mut words = (self.pattern(sheet, deduction))
            .with_list("cells", self.squares(places(sheet, deduction)))
            .with_list("digits", ones(deduction.digits));
        if let Some(house) = deduction.house {
            words = words.with("house", self.name(house));
        }
        if let Conclusion::Remove { cells, digits } = deduction.conclusion {
            words = words.with_list("losers", self.squares(cells)).with_list("lost", ones(digits));
        }
        if let [first, forced @ ..] = &deduction.links[..] {
            words = words
                .with("first", self.square(first.cell.into()))
                .with_list("forced", forced.iter().map(link));
        }
        words
    }

    /// The sentence for a deduction, with whatever only its technique needs filled in.
    fn pattern(&self, sheet: &Sheet, deduction: &Deduction) -> Phrase {
        let group = match deduction.cells.count_ones() {
            2 => Phrase::new("sudoku.pair", "pair"),
            3 => Phrase::new("sudoku.triple", "triple"),
            _ => Phrase::new("sudoku.quad", "quad"),
        };
        match deduction.technique {
            Technique::BoxScan | Technique::LineScan => match self.blockers(sheet, deduction) {
                Some(0) => Phrase::new("sudoku.full.step", "{House} lacks only {digits}, so that goes in {cells}."),
                Some(blockers) => Phrase::new(
                    "sudoku.blocked.step",
                    "The {digits}{blockers:|s} in {blockers} {blockers:blocks|block} every empty cell of {house} but one. So {cells} is {digits}.",
                )
                .with_list("blockers", self.squares(blockers)),
                None => Phrase::new("sudoku.scan.step", "In {house}, the only place left for {digits} is {cells}."),
            },
            Technique::LastCandidate => Phrase::new("sudoku.last.step", "Every digit but {digits} is ruled out of {cells}."),
            Technique::Locked if matches!(deduction.house, Some(House::Box(_))) => Phrase::new(
                "sudoku.pointing.step",
                "Pointing: in {house}, {digits} fits only in {cells}, which rules it out of {losers}.",
            ),
            Technique::Locked => Phrase::new(
                "sudoku.claiming.step",
                "Claiming: in {house}, {digits} fits only in {cells}, which rules it out of {losers}.",
            ),
            Technique::NakedSubset => Phrase::new(
                "sudoku.naked.step",
                "Naked {group}: {cells} can hold only {digits}, which rules {lost} out of {losers}.",
            )
            .with("group", group),
            Technique::HiddenSubset => Phrase::new(
                "sudoku.hidden.step",
                "Hidden {group}: in {house}, {digits} fit only in {cells}, which leaves no room there for {lost}.",
            )
            .with("group", group),
            Technique::Fish => self.fish(deduction),
            Technique::Wing => self.wing(sheet, deduction),
            Technique::Chain => Phrase::new(
                "sudoku.chain.step",
                "Chain: {digits} in {first} would force {forced} in turn, and the last clashes with it. So {first} is not {digits}.",
            ),
            Technique::Trial => Phrase::new(
                "sudoku.trial.step",
                "{first} is not {digits}: following that through breaks the grid.",
            ),
        }
    }

    fn fish(&self, deduction: &Deduction) -> Phrase {
        let (rows, columns) = (self.squares(deduction.cells))
            .fold((0_u16, 0_u16), |(rows, columns), it| {
                (rows | 2 << it.row, columns | 2 << it.column)
            });
        let name = match rows.count_ones() {
            2 => Phrase::new("sudoku.x-wing", "X-wing"),
            3 => Phrase::new("sudoku.swordfish", "Swordfish"),
            _ => Phrase::new("sudoku.jellyfish", "Jellyfish"),
        };
        let words = match deduction.house {
            Some(House::Row(_)) => Phrase::new(
                "sudoku.fish.rows",
                "{name}: in rows {rows}, {digits} fits only in columns {columns}. That uses those columns up, and rules it out of {losers}.",
            ),
            _ => Phrase::new(
                "sudoku.fish.columns",
                "{name}: in columns {columns}, {digits} fits only in rows {rows}. That uses those rows up, and rules it out of {losers}.",
            ),
        };
        words.with("name", name).with_list("rows", ones(rows)).with_list("columns", ones(columns))
    }

    fn wing(&self, sheet: &Sheet, deduction: &Deduction) -> Phrase {
        let pivot = deduction.links.first().map_or(0, |it| usize::from(it.cell));
        let options = |cell| {
            Phrase::new("sudoku.options", "{cell} is {digits}")
                .with("cell", self.square(cell))
                .with("digits", alternatives(sheet.digits_in(cell).into(), |digit| digit))
        };
        let words = match sheet.digits_in(pivot) & deduction.digits {
            0 => Phrase::new(
                "sudoku.wing.step",
                "XY-wing: {pivot}; {wings}. Whichever {first} takes, one of the other two is {digits}, so {losers} cannot be.",
            ),
            _ => Phrase::new(
                "sudoku.wide-wing.step",
                "XYZ-wing: {pivot}; {wings}. Whichever {first} takes, one of the three is {digits}, so {losers} cannot be.",
            ),
        };
        words
            .with("pivot", options(pivot))
            .with_list("wings", ones(deduction.cells & !(1 << pivot)).map(options))
    }
}
