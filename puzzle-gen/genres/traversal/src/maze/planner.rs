//! How crooked the order of visits is, and what the next visit is for.

use puzzlewright_kit::frames::shortest_plan::{Go, Moves, Plan, Planner};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::template::{Explanation, Grade, Stuck};
use puzzlewright_kit::{Advice, Fuel, Phrase};
use puzzlewright_solver::search::flood;

use super::view::opener_id;
use super::{COMING_BACK, Maze, ONE_WAY, ORDER, Walker};

const SQUARE_EFFORT: f64 = 0.1;
const OPENER_EFFORT: f64 = 1.5;
const RETURN_EFFORT: f64 = 6.0;
const LURE_EFFORT: f64 = 2.0;
const DROPS_EFFORT: f64 = 3.0;
/// Beyond this, sixty random steps all but never arrive.
const LONGEST_LUCKY_WALK: usize = 24;
const PLAYOUTS: u32 = 48;

type Step = (Walker, Go, Walker);

impl Planner for Maze {
    fn measure(&self, plan: &Plan<Self>, fuel: &mut Fuel) -> Option<Grade> {
        let (trail, has_drops) = (self.way_out(fuel)?, self.has_drops());
        let score = SQUARE_EFFORT * self.ways_out.len() as f64
            + OPENER_EFFORT * f64::from(trail.openers())
            + RETURN_EFFORT * f64::from(trail.returns())
            + LURE_EFFORT * f64::from(trail.lures)
            + DROPS_EFFORT * f64::from(has_drops);
        let technique = match (has_drops, trail.returns()) {
            (true, _) => ONE_WAY,
            (_, 0) => ORDER,
            _ => COMING_BACK,
        };
        let legs = plan.steps().filter(|step| self.ends_leg(step)).count();
        let luck = if plan.moves.len() > LONGEST_LUCKY_WALK { 0.0 } else { plan.luck(PLAYOUTS) };
        Some(Grade { technique, luck, ..Grade::new(legs as u32, score) })
    }

    fn explain(&self, plan: &Plan<Self>) -> Option<Advice<Explanation>> {
        let length = 1 + plan.steps().position(|step| self.ends_leg(&step))?;
        let steps: Vec<Step> = plan.steps().collect();
        let walk = steps[..length].iter().map(|(_, _, to)| to.at.to_string());
        let Some(opener) = worked(&steps[length - 1]) else {
            return Some(plan.advise(length, way_is_open(), ["exit", "walker"])?.rests_on(walk));
        };
        let (mut reasons, mut sights, mut at) = (Vec::new(), Vec::new(), length - 1);
        while let Some((gate, end)) = self.purpose(&steps, at).filter(|_| reasons.len() < 2) {
            let words = match reasons.is_empty() {
                true => Phrase::new("maze.opens", "{Opener} opens {gate}, on the way to {aim}."),
                false => Phrase::new("maze.opens.next", "That opens {gate}, on the way to {aim}."),
            };
            let (aim, id) = self.aim(worked(&steps[end]));
            let is_again = steps[..end].iter().any(|it| worked(it) == worked(&steps[end]))
                && worked(&steps[end]).is_some();
            let again = Phrase::new("maze.again", "{aim} again").with("aim", aim.clone());
            let (place, aim) = (self.gates[gate].at, if is_again { again } else { aim });
            let words = words.with("opener", self.name(opener)).with("gate", place);
            reasons.push(words.with("aim", aim.clone()));
            sights.push((aim, [place.to_string(), id]));
            at = end;
        }
        let (aim, shown) = sights
            .first()
            .cloned()
            .unwrap_or_else(|| (self.aim(None).0, ["exit", "walker"].map(String::from)));
        if reasons.is_empty() {
            let words =
                Phrase::new("maze.on-the-way", "{Opener} is on your way, whatever it shuts.");
            reasons.push(words.with("opener", self.name(opener)));
        }
        let lure = self.lure(&steps, opener);
        let warning = lure.map(|(lure, gate)| {
            let words =
                Phrase::new("maze.lure", "Not {lure} yet: it shuts {gate}, which you need first.");
            words.with("lure", self.name(lure)).with("gate", self.gates[gate].at)
        });
        let go = Phrase::new("maze.step", "Walk to {opener}.").with("opener", self.name(opener));
        let words = Explanation {
            nudge: Phrase::new("maze.nudge", "Look at the way to {aim}.").with("aim", aim.clone()),
            guidance: Phrase::new(
                "maze.guidance",
                "You will need to reach {aim}. Work back from there: what must be open, and in what order?",
            )
            .with("aim", aim),
            step: Phrase::sentences(warning.into_iter().chain(reasons).chain([go])),
        };
        let advice = plan.advise(length, words, shown)?.rests_on([opener_id(opener)]);
        let lure = lure
            .into_iter()
            .flat_map(|(it, gate)| [opener_id(it), self.gates[gate].at.to_string()]);
        Some(advice.rests_on(sights.into_iter().flat_map(|it| it.1).chain(lure).chain(walk)))
    }

    fn dead_end(&self, _: &Self::Search, _: &Walker) -> Stuck {
        Stuck::at("walker", Phrase::new("maze.trapped", "No way leads from here to the exit."))
    }
}

impl Maze {
    fn ends_leg(&self, (from, _, to): &Step) -> bool {
        to.flipped != from.flipped || to.at == self.exit
    }

    /// What the opener that is worked at step `at` is for: the first of its gates that the plan then
    /// passes, and the step that ends that leg.
    fn purpose(&self, steps: &[Step], at: usize) -> Option<(usize, usize)> {
        let (gate, passed) = self.first_gate(&steps[at + 1..], worked(&steps[at])?)?;
        Some((gate, (at + 1 + passed..steps.len()).find(|&it| self.ends_leg(&steps[it]))?))
    }

    /// The first gate of `opener` that is passed before that is worked, and the step that passes it.
    fn first_gate(&self, steps: &[Step], opener: u8) -> Option<(usize, usize)> {
        let before = steps.iter().take_while(|step| worked(step) != Some(opener));
        before.zip(0..).find_map(|((_, _, to), nth)| {
            Some((self.gates.iter().position(|it| it.at == to.at && it.opener == opener)?, nth))
        })
    }

    /// The nearest opener, other than the `right` one, that would shut a gate too soon; and that gate.
    fn lure(&self, steps: &[Step], right: u8) -> Option<(u8, usize)> {
        let (start, mut lure) = (steps.first()?.0, None);
        flood([start], |from, reached| {
            for (go, to) in self.options(&from) {
                match worked(&(from, go, to)) {
                    _ if lure.is_some() => return,
                    None if !reached.contains(&to) => reached.push(to),
                    Some(opener) if opener != right && to.at != start.at => {
                        lure = self.first_gate(steps, opener).map(|(gate, _)| (opener, gate));
                    }
                    _ => {}
                }
            }
        });
        lure
    }

    /// The name and the id of an opener, or else of the flag.
    fn aim(&self, opener: Option<u8>) -> (Phrase, String) {
        match opener {
            Some(opener) => (self.name(opener), opener_id(opener)),
            None => (Phrase::new("maze.flag", "the flag"), "exit".into()),
        }
    }

    fn name(&self, opener: u8) -> Phrase {
        let words = match self.openers[usize::from(opener)].is_key {
            true => Phrase::new("maze.the-key", "key {name}"),
            false => Phrase::new("maze.the-switch", "switch {name}"),
        };
        words.with("name", letter(opener))
    }
}

/// The opener that a step works.
fn worked((from, _, to): &Step) -> Option<u8> {
    (from.flipped ^ to.flipped).checked_ilog2().map(|opener| opener as u8)
}

fn way_is_open() -> Explanation {
    Explanation::concluding(
        Phrase::new("maze.nudge.exit", "Look at the flag."),
        Phrase::new(
            "maze.leave",
            "Nothing bars the way now. Trace back from the flag toward yourself.",
        ),
        Phrase::new("maze.step.exit", "Then walk there."),
    )
}
