//! Grades imports and finds advice, on snapshots.

use puzzlewright_gen::{Game, Puzzle};

use super::{Actor, Outbox, Report};
use crate::protocol::ErrorKind;

pub enum Message {
    Measure(Puzzle),
    Advise { game: Box<Game>, to_the_end: bool },
}

pub struct Solver;

impl Actor for Solver {
    const NAME: &str = "solver";
    type Message = Message;

    fn handle(&mut self, message: Message, outbox: &mut Outbox) {
        match message {
            Message::Measure(puzzle) => {
                outbox.report_or_refuse(puzzle.measured().map(Report::Made))
            }
            Message::Advise { mut game, to_the_end } => {
                let advice = if to_the_end { game.advise_to_the_end() } else { game.advise() };
                // The snapshot goes back too, since it now knows the plan that hints are following.
                let report =
                    advice.map(|advice| Report::Advised { game, advice: Box::new(advice) });
                outbox.report_or_refuse(report.ok_or_else(|| {
                    ErrorKind::NotFound.because("no way through this puzzle could be found")
                }));
            }
        }
    }
}
