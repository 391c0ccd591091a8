//! Words for a short proof by contradiction.

use puzzlewright_kit::Phrase;

use super::telling::{Account, Telling, then};
use crate::cells::{Cell, Cells};
use crate::constraints::Group;
use crate::reasoning::{Breach, Refutation};

impl Telling<'_> {
    pub(super) fn suppose(
        &self,
        cell: Cell,
        value: u8,
        Refutation { consequences, breach, .. }: &Refutation,
    ) -> Account {
        let start = Phrase::new("grid.suppose", "Suppose {claim}.")
            .with("claim", self.claim(Cells::only(cell), 1 << value));
        // Cells in a row that come to the same thing are told together.
        let links = consequences
            .chunk_by(|one, next| one.1 == next.1)
            .map(|alike| self.claim(alike.iter().map(|it| it.0).collect(), alike[0].1));
        let middle = then(links);
        let (end, broken) = match *breach {
            Breach::Cell(cell) => (
                Phrase::new("grid.nothing-left", "That leaves nothing for {cell}.")
                    .with("cell", self.grid.square(cell)),
                Cells::only(cell),
            ),
            Breach::TooMany(id, _) | Breach::TooFew(id, _)
                if self.constraint(id).group == Group::Patch =>
            {
                // Which two cells touch is plain to see, and a run is not.
                let words = match self.network.makes_rivals(self.network.node(id)) {
                    true => Phrase::new("grid.broken-rule", "That breaks a rule. {rule}"),
                    false => {
                        Phrase::new("grid.broken-run", "That breaks a rule at {cells}. {rule}")
                            .with_list("cells", self.grid.squares(self.cells(id)))
                    }
                };
                (words.with("rule", self.grid.rule(self.constraint(id).rule)), self.cells(id))
            }
            Breach::TooMany(id, value) | Breach::TooFew(id, value) => {
                let (least, most) =
                    self.network.node(id).quota().map_or((1, 1), |it| (it.least, it.most));
                let (words, count) = match (breach, most) {
                    (Breach::TooMany(..), 1) => {
                        (Phrase::new("grid.twice", "That puts {things} in {group} twice."), 1)
                    }
                    (Breach::TooMany(..), _) => (
                        Phrase::new("grid.too-many", "That puts more than {things} in {group}."),
                        most,
                    ),
                    _ => (
                        Phrase::new("grid.too-few", "That leaves {group} no room for {things}."),
                        least,
                    ),
                };
                let things = self.grid.counted(count.into(), value);
                (words.with("group", self.name(id)).with("things", things), self.cells(id))
            }
            Breach::Unfit(id) => {
                let words = Phrase::new("grid.unfit", "That fails, since {statement}.");
                (words.with("statement", self.grid.statement(self.constraint(id))), self.cells(id))
            }
        };
        Account {
            place: None,
            method: Phrase::new(
                "grid.suppose.method",
                "One square there has two possibilities. Try each in your head, and see what breaks.",
            ),
            because: Phrase::sentences(
                [start]
                    .into_iter()
                    .chain((!consequences.is_empty()).then_some(middle))
                    .chain([end]),
            ),
            premises: broken | consequences.iter().map(|it| it.0).collect(),
        }
    }
}
