//! Draws a puzzle and solves it by hints: `walkthrough [TEMPLATE] [TIER] [SEED]`.

use std::error::Error;

use puzzlewright_gen::{Tier, catalogue, render};

fn main() -> Result<(), Box<dyn Error>> {
    let argument = |index, default: &str| std::env::args().nth(index).unwrap_or(default.into());
    let template = catalogue::find(&argument(1, "sudoku"))?;
    let tier = Tier::new(argument(2, "3").parse()?)?;
    let mut game = template.generate(tier, argument(3, "1").as_str().into())?.play();

    println!("{}", render::text(&game.scene()));
    while let Some(advice) = game.advise() {
        let words = &advice.reason;
        println!(
            "1. {}\n2. {}\n3. {}\n   > {}\n",
            words.nudge,
            words.guidance,
            words.step,
            advice.step.join(", ")
        );
        for action in &advice.step {
            game.act(action)?;
        }
    }
    println!("{}", render::text(&game.scene()));
    Ok(())
}
