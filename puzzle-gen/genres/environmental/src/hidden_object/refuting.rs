//! Why a sketch does not belong at a place that it matches.

use puzzlewright_kit::Phrase;
use puzzlewright_solver::Square;

use super::HiddenObject;
use super::clue::Fit;
use super::forgery::FORESIGHT;
use super::laying::{free, tightest};

/// What goes wrong once a sketch is laid on a look-alike.
pub struct Refutation {
    /// How much there is to picture.
    pub effort: usize,
    /// It follows "it would".
    pub words: Phrase,
    /// The sketches that it names.
    pub sketches: Vec<usize>,
    /// The nooks that it names.
    pub nooks: Vec<Square>,
}

/// To be sure that two things are out of reach, every sketch must be tried on them.
const STRANDING_EFFORT: usize = 3;
/// A failure that takes more than one supposition.
const JAMMING_EFFORT: usize = 20;

/// The nooks under some sketches, a bit each.
pub fn covered(laid: &[Fit]) -> u64 {
    laid.iter().fold(0, |all, it| all | it.bits)
}

impl HiddenObject {
    /// Why the sketches `laid` cannot all be right, given `all` the fits.
    pub(super) fn refute(&self, all: &[Vec<Fit>], laid: Vec<Fit>, coin: u64) -> Refutation {
        let found = match self.hiding {
            Some(_) => self.spoil(all, &laid, FORESIGHT),
            None => self.crowd(all, laid, coin),
        };
        found.unwrap_or_else(|| {
            let words = Phrase::new("hidden-object.jams", "leave no way to fit all the others");
            after(&[], JAMMING_EFFORT, words, Vec::new())
        })
    }

    /// Follows the sketches `laid` until something fails. So as not to give the `coin` away, its nook
    /// is named only as a last resort.
    fn crowd(&self, all: &[Vec<Fit>], mut laid: Vec<Fit>, coin: u64) -> Option<Refutation> {
        let (mut pushed, mut found) = (Vec::new(), Vec::new());
        loop {
            let free = free(all, &laid);
            let reached = covered(&laid) | covered(&free);
            for (spared, effort) in [(coin, STRANDING_EFFORT), (0, 3 * STRANDING_EFFORT)] {
                let nooks = Vec::from_iter(self.outside(reached | spared).take(2));
                let words = Phrase::new("hidden-object.strands", "leave both {bare} uncovered");
                let words = words.with_list("bare", nooks.clone());
                found.extend((nooks.len() == 2).then(|| after(&pushed, effort, words, nooks)));
            }
            let Some((tightest, places)) = tightest(all, &laid, &free) else { break };
            match places[..] {
                [] => {
                    let words =
                        Phrase::new("hidden-object.crowds", "leave sketch {other} nowhere to go");
                    let mut crowds =
                        after(&pushed, 1, words.with("other", tightest + 1), Vec::new());
                    crowds.sketches.push(tightest);
                    found.push(crowds);
                    break;
                }
                [only] => laid.push(only),
                _ => break,
            }
            pushed.push(tightest);
        }
        found.into_iter().min_by_key(|it| it.effort)
    }
}

/// A failure that comes once some sketches have been `pushed` into their last free places.
fn after(pushed: &[usize], effort: usize, words: Phrase, nooks: Vec<Square>) -> Refutation {
    let chain = Phrase::new(
        "hidden-object.pushes",
        "leave {others:sketch|sketches} {others} just one place{others:| each}, which would {failure}",
    );
    let chain = chain.with_list("others", pushed.iter().map(|it| it + 1));
    let words = if pushed.is_empty() { words } else { chain.with("failure", words) };
    Refutation { effort: effort + 2 * pushed.len(), words, sketches: pushed.into(), nooks }
}
