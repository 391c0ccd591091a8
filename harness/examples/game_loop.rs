//! A frame loop that never blocks: it starts a puzzle, and plays it by following hints.

use std::collections::VecDeque;
use std::time::Duration;

use puzzlewright::protocol::{Answer, Request, Start};
use puzzlewright::{Engine, Options, Rung, Status, Tier};

fn main() {
    let mut engine = Engine::new(Options::default());
    let mut to_send = VecDeque::from([
        Request::Start(Start::generated("rotation-lock", Tier::MIDDLE)),
        Request::Hint { puzzle: None, rung: Some(Rung::Solution) },
    ]);

    for frame in 0.. {
        if let Some(request) = to_send.pop_front()
            && let Err(busy) = engine.send(request)
        {
            to_send.push_front(busy.0.request);
        }
        match engine.poll().map(|reply| reply.answer) {
            Some(Answer::Hint { hint, .. }) => {
                println!("frame {frame}: {}", hint.hint.text);
                to_send.extend(
                    hint.hint
                        .actions
                        .into_iter()
                        .map(|action| Request::Act { puzzle: None, action }),
                );
            }
            Some(Answer::Puzzle(puzzle)) if puzzle.status == Status::Solved => {
                return println!("frame {frame}: solved in {} moves", puzzle.counters.moves);
            }
            Some(Answer::Error { error }) => return eprintln!("{error}"),
            _ => std::thread::sleep(Duration::from_millis(16)),
        }
    }
}
