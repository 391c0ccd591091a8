//! What things are called, in the definition's own words where it has them.

mod fitting;
mod groups;
mod reasons;
mod singles;
mod supposing;
mod telling;

use puzzlewright_kit::frames::fill_in::{alternatives, numbers};
use puzzlewright_kit::{Argument, Phrase};
use puzzlewright_solver::Square;
pub use telling::Telling;

use crate::Grid;
use crate::arithmetic::{Mark, Operation};
use crate::cells::{Cell, Cells};
use crate::constraints::{Constraint, Demand, Group};
use crate::definition::{Definition, Values};

/// Every phrase that comes from a definition, for translators.
pub fn own_phrases(definition: &Definition) -> impl Iterator<Item = Phrase> {
    let rules = (0..definition.rules.len()).map(|rule| definition.says(rule));
    let symbols = (0..definition.symbols.len()).flat_map(|it| {
        [definition.one(it), definition.bare(it), definition.several(it), definition.counted(it)]
    });
    [definition.title()].into_iter().chain(definition.example()).chain(rules).chain(symbols)
}

impl Definition {
    fn phrase(&self, key: impl std::fmt::Display, pattern: impl Into<String>) -> Phrase {
        Phrase::keyed(format!("{}.{key}", self.id), pattern)
    }

    pub fn title(&self) -> Phrase {
        self.phrase("title", &self.title)
    }

    pub fn example(&self) -> Option<Phrase> {
        Some(self.phrase("example", self.example.as_ref()?))
    }

    fn says(&self, rule: usize) -> Phrase {
        self.phrase(format_args!("rule{}", rule + 1), &self.rules[rule].says)
    }

    /// Such as "a star".
    fn one(&self, value: usize) -> Phrase {
        let name = &self.symbols[value].name;
        let article = match name.starts_with(['a', 'e', 'i', 'o', 'u']) {
            _ if self.is_blank(value as u8) || self.symbols[value].plural == *name => "",
            true => "an ",
            false => "a ",
        };
        self.phrase(format_args!("symbol.{name}"), format!("{article}{name}"))
    }

    fn bare(&self, value: usize) -> Phrase {
        let name = &self.symbols[value].name;
        self.phrase(format_args!("name.{name}"), name)
    }

    /// Such as "stars", or "empty".
    fn several(&self, value: usize) -> Phrase {
        let (name, plural) = (&self.symbols[value].name, &self.symbols[value].plural);
        let words = if self.is_blank(value as u8) { name } else { plural };
        self.phrase(format_args!("plural.{name}"), words)
    }

    /// Such as "2 stars".
    fn counted(&self, value: usize) -> Phrase {
        let (name, plural) = (&self.symbols[value].name, &self.symbols[value].plural);
        self.phrase(format_args!("counted.{name}"), format!("{{count}} {{count:{name}|{plural}}}"))
    }
}

impl Grid {
    /// A rule in the definition's words.
    pub(crate) fn rule(&self, rule: u8) -> Phrase {
        let amount = self.clues.amounts[usize::from(rule)];
        self.definition().says(rule.into()).with("size", self.size()).with("count", amount)
    }

    /// A value as it stands in a sentence.
    pub(crate) fn called(&self, value: u8) -> Argument {
        match self.definition().symbols.is_empty() {
            true => value.into(),
            false => self.definition().one(value.into()).into(),
        }
    }

    /// A value with no article, as in "its star".
    pub(crate) fn named(&self, value: u8) -> Argument {
        match self.definition().symbols.is_empty() {
            true => value.into(),
            false => self.definition().bare(value.into()).into(),
        }
    }

    /// So many of a value.
    pub(crate) fn counted(&self, count: usize, value: u8) -> Argument {
        match self.definition().symbols.is_empty() {
            true if (count, value) == (1, 8) => Phrase::new("grid.eight", "an 8").into(),
            true if count == 1 => {
                Phrase::new("grid.digit", "a {digit}").with("digit", value).into()
            }
            false if count == 1 => self.called(value),
            true => Phrase::new("grid.digits", "{count} of the digit {digit}")
                .with("count", count)
                .with("digit", value)
                .into(),
            false => self.definition().counted(value.into()).with("count", count).into(),
        }
    }

    /// Such as "stars", if the values are just one symbol.
    pub(crate) fn plural(&self, values: Values) -> Option<Phrase> {
        let is_one_symbol = values.is_power_of_two() && !self.definition().symbols.is_empty();
        is_one_symbol.then(|| self.definition().several(values.trailing_zeros() as usize))
    }

    /// Values as "2, 3 or 5".
    pub(crate) fn any_of(&self, values: Values) -> Phrase {
        match self.definition().symbols.is_empty() {
            true => numbers(values.into()),
            false => alternatives(values.into(), |value| self.called(value as u8)),
        }
    }

    pub(crate) fn squares(&self, cells: Cells) -> impl Iterator<Item = Square> + Clone {
        cells.iter().map(|cell| self.square(cell))
    }

    /// The cells of a constraint, as a player would name them.
    pub(crate) fn group(&self, constraint: &Constraint) -> Phrase {
        self.cells_as(constraint.group, &constraint.cells)
    }

    /// The name of some cells that make a group of this kind.
    pub(crate) fn cells_as(&self, group: Group, cells: &[Cell]) -> Phrase {
        let first = self.square(cells[0]);
        match group {
            Group::Row(row) => Phrase::new("grid.row", "row {number}").with("number", row + 1),
            Group::Column(column) => {
                Phrase::new("grid.column", "column {number}").with("number", column + 1)
            }
            Group::Box(_) => Phrase::new("grid.box", "the box at {cell}").with("cell", first),
            Group::Diagonal { falls: true } => Phrase::new("grid.falling", "the falling diagonal"),
            Group::Diagonal { falls: false } => Phrase::new("grid.rising", "the rising diagonal"),
            Group::Region => Phrase::new("grid.region", "the region at {cell}").with("cell", first),
            Group::Cage => Phrase::new("grid.cage", "the cage at {cell}").with("cell", first),
            Group::Around(cell) => Phrase::new("grid.around", "the patch around {cell}")
                .with("cell", self.square(cell)),
            Group::Patch => Phrase::new("grid.patch", "the patch of {cells}")
                .with_list("cells", self.squares(cells.iter().copied().collect())),
        }
    }

    /// Several groups of one family, as in "rows 2 and 3".
    pub(crate) fn groups(&self, constraints: &[&Constraint]) -> Phrase {
        let label = |it: &&Constraint| match it.group {
            Group::Row(line) | Group::Column(line) => Argument::from(line + 1),
            _ => self.square(it.cells[0]).into(),
        };
        let words = match constraints {
            [only] => return self.group(only),
            _ if constraints.iter().all(|it| matches!(it.group, Group::Row(_))) => {
                Phrase::new("grid.rows", "rows {labels}")
            }
            _ if constraints.iter().all(|it| matches!(it.group, Group::Column(_))) => {
                Phrase::new("grid.columns", "columns {labels}")
            }
            _ if constraints.iter().all(|it| matches!(it.group, Group::Box(_))) => {
                Phrase::new("grid.boxes", "the boxes at {labels}")
            }
            _ => Phrase::new("grid.regions", "the regions at {labels}"),
        };
        words.with_list("labels", constraints.iter().map(label))
    }

    /// What a mark or a cage says, with no full stop.
    pub(crate) fn statement(&self, constraint: &Constraint) -> Phrase {
        let words = match constraint.demand {
            Demand::Mark(Mark::Less) => Phrase::new("grid.less", "{one} is less than {other}"),
            Demand::Mark(Mark::Same) => Phrase::new("grid.same", "{one} matches {other}"),
            Demand::Mark(Mark::Different) => {
                Phrase::new("grid.different", "{one} differs from {other}")
            }
            Demand::Mark(Mark::Consecutive) => {
                Phrase::new("grid.consecutive", "{one} is one away from {other}")
            }
            Demand::Mark(Mark::Double) => {
                Phrase::new("grid.double", "{one} is half or double {other}")
            }
            Demand::Arithmetic(operation, target) => {
                let ways = [
                    Phrase::new("grid.add", "{group} adds up to {target}"),
                    Phrase::new("grid.subtract", "the digits in {group} differ by {target}"),
                    Phrase::new("grid.multiply", "{group} multiplies to {target}"),
                    Phrase::new("grid.divide", "in {group}, one digit is {target} times the other"),
                ];
                let words = match (operation, target) {
                    _ if constraint.cells.len() == 1 => {
                        Phrase::new("grid.lone", "{group} is one square, marked {target}")
                    }
                    (Operation::Divide, 2) => {
                        Phrase::new("grid.halve", "in {group}, one digit is twice the other")
                    }
                    _ => ways[operation as usize].clone(),
                };
                return words.with("group", self.group(constraint)).with("target", target);
            }
            Demand::Quota(quota) => {
                let things = self.counted(quota.most.into(), quota.values.trailing_zeros() as u8);
                return Phrase::new("grid.holds", "{group} holds {things}")
                    .with("group", self.group(constraint))
                    .with("things", things);
            }
        };
        words
            .with("one", self.square(constraint.cells[0]))
            .with("other", self.square(constraint.cells[1]))
    }
}
