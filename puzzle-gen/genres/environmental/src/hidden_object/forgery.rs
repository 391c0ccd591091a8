//! With a fake among the sketches, none is sure to be laid. So reasoning starts from a thing that
//! must be covered.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::numbered;
use puzzlewright_kit::template::Explanation;
use puzzlewright_solver::{Advice, Square};

use super::clue::Fit;
use super::laying::free;
use super::refuting::{Refutation, covered};
use super::{HiddenObject, State};

/// How many forced sketches a player can picture, and how many ways to cover a nook.
pub const FORESIGHT: usize = 1;
const MOST_WAYS: usize = 3;

impl HiddenObject {
    /// The nooks that hold the coin's kind of thing, a bit each.
    pub(super) fn hiding_places(&self) -> u64 {
        self.hiding.map_or(0, |it| self.holding(it))
    }

    /// The bare nooks that cannot be the coin's.
    fn must_cover(&self, laid: &[Fit]) -> impl Iterator<Item = Square> {
        self.outside(covered(laid) | self.hiding_places())
    }

    /// Each nook that must be covered, with the ways to cover it.
    pub(super) fn needs(
        &self,
        all: &[Vec<Fit>],
        laid: &[Fit],
    ) -> impl Iterator<Item = (Square, Vec<Fit>)> {
        let free = free(all, laid);
        self.must_cover(laid).map(move |nook| {
            let bit = self.bits([nook]);
            (nook, free.iter().filter(|it| it.bits & bit != 0).copied().collect())
        })
    }

    /// The fewest places among which one must be right; nothing, if only the coin's nook is bare.
    pub(super) fn fewest_covers(&self, all: &[Vec<Fit>], laid: &[Fit]) -> Option<Vec<Fit>> {
        let (mut free, mut covers) = (free(all, laid), [0_u16; 64]);
        free.iter().flat_map(|it| it.nooks).for_each(|it| covers[it.index(self.side)] += 1);
        let Some(nook) = self.must_cover(laid).min_by_key(|it| covers[it.index(self.side)]) else {
            return (self.outside(covered(laid)).count() != 1).then(Vec::new);
        };
        free.retain(|it| it.nooks.contains(&nook));
        Some(free)
    }

    /// Whether all but one way to cover some nook can be seen to fail.
    pub(super) fn has_way_on(&self, all: &[Vec<Fit>], laid: &[Fit]) -> bool {
        let holds = |it: &&Fit| self.spoil(all, &[laid, &[**it]].concat(), FORESIGHT).is_none();
        self.needs(all, laid)
            .any(|(_, fits)| fits.len() <= MOST_WAYS && fits.iter().filter(holds).count() == 1)
    }

    /// What goes wrong with the sketches `laid`, after at most `depth` more are forced.
    pub(super) fn spoil(&self, all: &[Vec<Fit>], laid: &[Fit], depth: usize) -> Option<Refutation> {
        let needs = Vec::from_iter(self.needs(all, laid));
        if let Some(&(nook, _)) = needs.iter().find(|it| it.1.is_empty()) {
            let words = Phrase::new("hidden-object.bares", "leave nothing to cover {bare}");
            let words = words.with("bare", nook);
            return Some(Refutation { effort: 2, words, sketches: Vec::new(), nooks: vec![nook] });
        }
        let forced = needs.iter().filter(|it| depth > 0 && it.1.len() == 1);
        let failures = forced.filter_map(|(nook, fits)| {
            let mut why = self.spoil(all, &[laid, fits].concat(), depth - 1)?;
            why.words = Phrase::new(
                "hidden-object.forces",
                "force sketch {other} onto {nook}, then {failure}",
            )
            .with("other", fits[0].sketch + 1)
            .with("nook", *nook)
            .with("failure", why.words);
            why.effort += 3;
            why.sketches.push(fits[0].sketch);
            why.nooks.push(*nook);
            Some(why)
        });
        failures.min_by_key(|it| it.effort)
    }

    /// The nook whose cover is plainest once the sketches that are `right` lie.
    pub(super) fn cover_next(
        &self,
        state: &State,
        all: &[Vec<Fit>],
        right: &[Fit],
        open: &[Fit],
    ) -> Option<Advice<Explanation>> {
        let is_inner =
            |nook: Square| [nook.row, nook.column].map(|it| it % (self.side - 1).max(1) > 0);
        let cases = self.needs(all, right).filter_map(|(nook, fits)| {
            let fit = *open.iter().find(|it| fits.contains(it))?;
            let rivals = fits.into_iter().filter(|&it| it != fit);
            let rivals = rivals.map(|it| (it, self.refute(all, [right, &[it]].concat(), 0)));
            Some((nook, fit, Vec::from_iter(rivals)))
        });
        // A corner or an edge has fewer ways to try.
        let (nook, fit, rivals) = cases.min_by_key(|(nook, _, rivals)| {
            let effort: usize = rivals.iter().map(|it| it.1.effort).sum();
            (effort, is_inner(*nook).into_iter().filter(|&it| it).count())
        })?;

        let start = match rivals.len() {
            0 => Phrase::new(
                "hidden-object.sole",
                "The {name} at {place} must be covered, and only sketch {number} can do it.",
            ),
            _ => Phrase::new(
                "hidden-object.ways",
                "There are {count} ways to cover the {name} at {place}.",
            ),
        };
        let guidance = match rivals.len() {
            0 => Phrase::new(
                "hidden-object.sole.guidance",
                "It cannot hide the coin, so it must be covered. Which sketch can still do that?",
            ),
            _ => Phrase::new(
                "hidden-object.ways.guidance",
                "It must be covered, and there are {count} ways. Picture each: can the other things still be covered?",
            ),
        };
        let nudge = Phrase::new("hidden-object.nudge.nook", "Look at the {name} at {place}.");
        let [start, guidance, nudge] = [start, guidance, nudge].map(|words| {
            let words = words.with("name", self.kind(nook)).with("place", nook);
            words.with("number", fit.sketch + 1).with("count", rivals.len() + 1)
        });
        let ways = all.iter().flatten().filter(|it| it.nooks.contains(&nook));
        let rules_out = |laid: &&Fit| {
            ways.clone().any(|it| it.sketch == laid.sketch || it.bits & laid.bits != 0)
        };
        let mut sketches = Vec::from_iter(right.iter().filter(rules_out).map(|it| it.sketch));
        sketches.sort_unstable();
        let given = Phrase::new(
            "hidden-object.given",
            "{others:Sketch|Sketches} {others} {others:is|are} in place.",
        );
        let given = (!sketches.is_empty())
            .then(|| given.with_list("others", sketches.iter().map(|it| it + 1)));
        let (mut nooks, mut reasons) = (Vec::new(), Vec::new());
        for (rival, why) in rivals {
            let words = match rival.sketch == fit.sketch {
                true => Phrase::new(
                    "hidden-object.rival.own",
                    "Laid the other way, sketch {number} would {failure}.",
                ),
                false => {
                    Phrase::new("hidden-object.rival", "Sketch {number} there would {failure}.")
                }
            };
            reasons.push(words.with("number", rival.sketch + 1).with("failure", why.words));
            sketches.extend([rival.sketch].into_iter().chain(why.sketches));
            nooks.extend(why.nooks);
        }
        let outline =
            Phrase::new("hidden-object.rivals", "All but one would leave no way to finish.");
        let [full, short] = [reasons, vec![outline]].map(|reasons| {
            Phrase::sentences(
                given.iter().chain([&start]).cloned().chain(reasons).chain([self.so_lay(fit)]),
            )
        });
        let step = if full.is_brief() { full } else { short };
        let advice = Explanation { nudge, guidance, step }.about(&[nook]);
        let advice = advice
            .rests_on(sketches.into_iter().chain([fit.sketch]).map(|it| numbered("sketch", it)));
        Some(advice.rests_on(nooks).rests_on(fit.nooks).play(self.drops(state, fit)?))
    }
}
