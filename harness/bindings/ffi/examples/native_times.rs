//! Prints the CPU microseconds of each message on standard input, with no binding in between.

use std::error::Error;
use std::hint::black_box;

use cpu_time::ProcessTime;
use puzzlewright::{Engine, Executor, Options};

fn main() -> Result<(), Box<dyn Error>> {
    let mut engine = Engine::new(Options { executor: Executor::Inline, ..Options::default() });
    for message in std::io::stdin().lines() {
        let (message, start) = (message?, ProcessTime::now());
        black_box(serde_json::to_string(&engine.ask_json(&message))?);
        println!("{}", start.elapsed().as_secs_f64() * 1e6);
    }
    Ok(())
}
