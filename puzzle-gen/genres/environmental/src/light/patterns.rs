//! Tells a look-ahead by its pattern: a corner, a starved number, a stranded square, or a chain.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Account, FillIn};
use puzzlewright_solver::Square;
use puzzlewright_solver::deduce::{Inference, Web, only_value};
use puzzlewright_solver::light::{Demand, LAMP};

use super::Light;

/// Whether an inference looks ahead past a lamp that would be forced.
pub fn is_chain(inference: &Inference) -> bool {
    let mut links = inference.supposition.iter().flat_map(|it| &it.chain);
    links.any(|it| only_value(it.left) == Some(LAMP))
}

impl Light {
    /// The account of an inference that is made by looking ahead, if it is.
    pub(super) fn pattern(&self, web: &Web<Demand>, inference: &Inference) -> Option<Account> {
        let (supposed, cell) = (inference.supposition.as_ref()?, inference.variable);
        let links = |is_lamp: bool| {
            let links = supposed.chain.iter();
            let links = links.filter(move |it| (only_value(it.left) == Some(LAMP)) == is_lamp);
            Vec::from_iter(links.map(|it| it.variable))
        };
        let (forced, mut barred) = (links(true), links(false));
        barred.retain(|it| web.scope(inference.clue).contains(it));
        let is_corner = match *web.rule(inference.clue) {
            Demand::Touches { wall, .. } => forced.is_empty() && self.is_diagonal(cell, wall),
            _ => false,
        };
        let (target, method, trouble) = match *web.rule(inference.clue) {
            Demand::Touches { wall, lamps } => {
                let number = self.number(wall, lamps);
                let method = match is_corner {
                    true => Phrase::new(
                        "light.corner",
                        "The corner rule: a lamp at a number's corner shines on two of its sides. Can {number} spare both?",
                    ),
                    false => Phrase::new(
                        "light.starving",
                        "Never starve a number: look for a square whose lamp would spoil {number}.",
                    ),
                };
                let trouble = match barred.is_empty() {
                    true => Phrase::new("light.miscount", "give {number} the wrong count"),
                    false => {
                        Phrase::new("light.short", "rule out {barred}, leaving {number} short")
                    }
                };
                (wall, method.with("number", number.clone()), trouble.with("number", number))
            }
            Demand::Lit(dark) => (
                dark,
                Phrase::new(
                    "light.stranding",
                    "Never strand a square: few places can still light {target}, and one lamp could rule them all out.",
                ),
                Phrase::new("light.stranded", "leave no way to light {target}"),
            ),
            Demand::NoGlare => (
                cell,
                Phrase::new(
                    "light.clashing",
                    "Follow the chain: one choice here forces two lamps into a line.",
                ),
                Phrase::new("light.clash", "make two lamps shine on each other"),
            ),
        };
        let names = |cells: &[usize]| Vec::from_iter(cells.iter().map(|&it| self.name(it)));
        let trouble = trouble.with("target", self.name(target)).with_list("barred", names(&barred));
        let effect = match forced.is_empty() {
            true => trouble,
            false => Phrase::new(
                "light.forcing",
                "force {forced:a lamp|lamps} at {forced}, and so {trouble}",
            )
            .with_list("forced", names(&forced))
            .with("trouble", trouble),
        };
        let reason = match supposed.value {
            LAMP if is_corner => Phrase::new(
                "light.cornered",
                "The corner rule: a lamp at {cell} would {effect}. So dot it.",
            ),
            LAMP => Phrase::new("light.no-lamp", "A lamp at {cell} would {effect}. So dot it."),
            _ => Phrase::new(
                "light.must",
                "Leaving {cell} empty would {effect}. So it holds a lamp.",
            ),
        };
        Some(Account {
            place: Phrase::new("light.around", "the squares round {target}")
                .with("target", self.name(target)),
            method: method.with("target", self.name(target)),
            reason: reason.with("cell", self.name(cell)).with("effect", effect),
            premises: names(&[&[target, cell], &forced[..], &barred[..]].concat()),
        })
    }

    pub(super) fn number(&self, wall: usize, lamps: Option<u8>) -> Phrase {
        Phrase::new("light.number", "the {number} at {cell}")
            .with_list("number", lamps)
            .with("cell", self.name(wall))
    }

    fn is_diagonal(&self, one: usize, other: usize) -> bool {
        let [one, other] = [one, other].map(|it| Square::at(it, self.0.width));
        one.row.abs_diff(other.row) == 1 && one.column.abs_diff(other.column) == 1
    }
}
