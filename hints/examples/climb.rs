//! Hints for a sliding puzzle, from the solver alone and in a game's own words.

use std::error::Error;

use puzzlewright_hints::{Advice, AdviceKind, Ladder, Rung, Wording};
use puzzlewright_solver::Fuel;
use puzzlewright_solver::search::Plans;
use puzzlewright_solver::sliding::{Board, Move};

struct Plan(Vec<Move>);

impl Wording for Plan {
    type Text = String;

    fn say(&self, rung: Rung) -> String {
        match rung {
            Rung::Nudge => "Look around the gap.".into(),
            Rung::Guidance => format!("It can be done in {} moves.", self.0.len()),
            Rung::Step => format!("The shortest way begins: {}.", self.0[0]),
            Rung::Solution => "Here is the whole way.".into(),
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let board: Board = "3x3:1,2,3,0,4,6,7,5,8".parse()?;
    let plan = board.solve(Plans::First, &mut Fuel::new(10_000)).any().ok_or("no plan")?;
    let mut advice =
        Advice::new(AdviceKind::Next, Plan(plan.clone())).look_at(["gap"]).play(&plan[..1]);
    advice.rest = plan[1..].iter().map(Move::to_string).collect();

    let mut ladder = Ladder::default();
    for _ in Rung::ALL {
        let hint = ladder.give(&advice, None, None)?;
        println!("{:?}: {} {:?}", hint.rung, hint.text, hint.actions);
    }
    Ok(())
}
