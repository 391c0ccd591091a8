//! Proofs by contradiction: what they cost a person, and how they are told.

use puzzlewright_solver::deduce::{Domain, Inference};

use super::{Account, FillIn};
use crate::Phrase;
use crate::scene::Name;
use crate::template::first_brief;

const SUPPOSING_EFFORT: f64 = 2.0;
const LINK_EFFORT: f64 = 0.5;

/// Whether two inferences in a row come from one look at one clue.
pub fn is_same_look(one: &Inference, next: &Inference) -> bool {
    one.clue == next.clue && one.supposition.is_none() && next.supposition.is_none()
}

/// The effort of an inference that is made by supposing, if it is.
pub fn supposing_effort(inference: &Inference) -> Option<f64> {
    Some(SUPPOSING_EFFORT + LINK_EFFORT * inference.supposition.as_ref()?.chain.len() as f64)
}

/// The account of an inference that is made by supposing, if it is. `claim` says that a variable
/// has one of some values, as in "B is 3 or 4", and `clue` gives a clue's element and its name.
pub fn refutation(
    puzzle: &impl FillIn,
    inference: &Inference,
    claim: impl Fn(usize, Domain) -> Phrase,
    clue: impl Fn(usize) -> (Name, Phrase),
) -> Option<Account> {
    let (supposed, variable) = (inference.supposition.as_ref()?, inference.variable);
    let links = supposed.chain.chunk_by(is_same_look).map(|look| {
        let claims = look.iter().map(|link| claim(link.variable, link.left));
        Phrase::new("worksheet.link", "By {clue}, {claims}.")
            .with("clue", clue(look[0].clue).1)
            .with_list("claims", claims)
    });
    let start = Phrase::new("worksheet.suppose", "Suppose {claim}.")
        .with("claim", claim(variable, 1 << supposed.value));
    let end = Phrase::new("worksheet.refuted", "That goes against {clue}, so {claim}.");
    let end =
        end.with("clue", clue(inference.clue).1).with("claim", claim(variable, inference.left));
    let whole = Phrase::sentences([start.clone()].into_iter().chain(links).chain([end.clone()]));
    let passed = supposed.chain.chunk_by(is_same_look).map(|look| clue(look[0].clue).1);
    let outline = Phrase::new("worksheet.follow", "Follow that through {clues}.");
    let outline = Phrase::sentences([start, outline.with_list("clues", passed), end]);
    let named = supposed.chain.iter().chain([inference]).map(|link| link.variable);
    let named = named.filter(|&slot| slot < puzzle.slots()).map(|slot| puzzle.name(slot));
    let place =
        if variable < puzzle.slots() { puzzle.name(variable) } else { clue(inference.clue).0 };
    let method = Phrase::new(
        "worksheet.method.suppose",
        "No clue settles {slot} alone. Suppose something there, and see what breaks.",
    );
    Some(Account {
        place: Phrase::new("worksheet.around", "the clues that bear on {slot}")
            .with("slot", place.clone()),
        method: method.with("slot", place),
        reason: first_brief([whole, outline]),
        premises: inference.clues().map(|used| clue(used).0).chain(named).collect(),
    })
}
