//! How crooked the order of visits is, and what the next visit is for.

use puzzlewright_kit::frames::shortest_plan::{Go, Plan, Planner};
use puzzlewright_kit::naming::{letter, numbered};
use puzzlewright_kit::template::{Explanation, Grade, Stuck};
use puzzlewright_kit::{Advice, Fuel, Phrase};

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
        let (before, _, after) = plan.steps().nth(length - 1)?;
        let walk = plan.steps().take(length).map(|(_, _, to)| to.at.to_string());
        let (words, sights) = match before.flipped ^ after.flipped {
            0 => (way_is_open(), vec!["exit".into()]),
            flip => self.purpose(plan, flip.ilog2() as u8),
        };
        let advice = plan.advise(length, words, sights.into_iter().chain(["walker".into()]))?;
        Some(advice.rests_on(walk))
    }

    fn dead_end(&self, _: &Self::Search, _: &Walker) -> Stuck {
        Stuck::at("walker", Phrase::new("maze.trapped", "No way leads from here to the exit."))
    }
}

impl Maze {
    fn ends_leg(&self, (from, _, to): &(Walker, Go, Walker)) -> bool {
        to.flipped != from.flipped || to.at == self.exit
    }

    /// Why a plan first works `opener`, with the elements that show it: the gate that this opens, and
    /// what lies behind that.
    fn purpose(&self, plan: &Plan<Self>, opener: u8) -> (Explanation, Vec<String>) {
        let gate_of = |at| self.gates.iter().position(|it| it.at == at && it.opener == opener);
        let onward = plan.steps().skip_while(|step| !self.ends_leg(step));
        let mut beyond = onward.skip_while(|(_, _, to)| gate_of(to.at).is_none()).peekable();
        let gate = beyond.peek().and_then(|(_, _, to)| gate_of(to.at));
        let aim = beyond.find_map(|(from, _, to)| (from.flipped ^ to.flipped).checked_ilog2());
        let (aim, aim_id) = match aim {
            Some(aim) => (self.name(aim as u8), opener_id(aim as u8)),
            None => (Phrase::new("maze.flag", "the flag"), "exit".into()),
        };
        let words = Explanation::concluding(
            Phrase::new("maze.nudge", "Look at what bars the way to {aim}.")
                .with("aim", aim.clone()),
            Phrase::new(
                "maze.guidance",
                "You will need to reach {aim}, and the best way there is shut. Find what opens it.",
            )
            .with("aim", aim),
            Phrase::new("maze.step", "Walk to {opener} now.").with("opener", self.name(opener)),
        );
        (words, gate.map(|it| numbered("gate", it)).into_iter().chain([aim_id]).collect())
    }

    fn name(&self, opener: u8) -> Phrase {
        let words = match self.openers[usize::from(opener)].is_key {
            true => Phrase::new("maze.the-key", "key {name}"),
            false => Phrase::new("maze.the-switch", "switch {name}"),
        };
        words.with("name", letter(opener))
    }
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
