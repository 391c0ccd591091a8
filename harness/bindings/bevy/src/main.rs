//! A headless Bevy app that plays a puzzle by following hints. No system ever waits for the engine.

use std::collections::VecDeque;
use std::time::Duration;

use bevy_app::{App, AppExit, Last, PreUpdate, ScheduleRunnerPlugin, Startup, Update};
use bevy_ecs::prelude::*;
use puzzlewright::protocol::{Answer, Reply, Request, Start};
use puzzlewright::{Engine, Options, Rung, Status, Tier};

/// Requests on their way to the engine, in order.
#[derive(Resource, Default)]
struct Requests(VecDeque<Request>);

#[derive(Message)]
struct Replied(Reply);

/// Sends at the end of each frame, and delivers at the start of the next whatever is ready.
fn puzzlewright_plugin(app: &mut App) {
    app.insert_non_send(Engine::new(Options::default()))
        .init_resource::<Requests>()
        .add_message::<Replied>()
        .add_systems(PreUpdate, poll)
        .add_systems(Last, send);
}

fn poll(mut engine: NonSendMut<Engine>, mut replies: MessageWriter<Replied>) {
    replies.write_batch(std::iter::from_fn(|| engine.poll()).map(Replied));
}

fn send(mut engine: NonSendMut<Engine>, mut requests: ResMut<Requests>) {
    while let Some(request) = requests.0.pop_front() {
        if let Err(busy) = engine.send(request) {
            return requests.0.push_front(busy.0.request);
        }
    }
}

fn open_puzzle(mut requests: ResMut<Requests>) {
    requests.0.extend([
        Request::Start(Start::generated("nonogram", Tier::MIDDLE)),
        Request::Hint { puzzle: None, rung: Some(Rung::Solution) },
    ]);
}

fn play(
    mut replies: MessageReader<Replied>,
    mut requests: ResMut<Requests>,
    mut exit: MessageWriter<AppExit>,
    mut frame: Local<u32>,
) {
    *frame += 1;
    for Replied(reply) in replies.read() {
        match &reply.answer {
            Answer::Hint { hint, .. } => {
                let actions = hint.hint.actions.iter().cloned();
                requests.0.extend(actions.map(|action| Request::Act { puzzle: None, action }));
            }
            Answer::Puzzle(puzzle) if puzzle.status == Status::Solved => {
                println!("solved on frame {}, in {} moves", *frame, puzzle.counters.moves);
                exit.write(AppExit::Success);
            }
            Answer::Error { error } => {
                eprintln!("{error}");
                exit.write(AppExit::error());
            }
            _ => {}
        }
    }
}

fn main() -> AppExit {
    App::new()
        .add_plugins((
            ScheduleRunnerPlugin::run_loop(Duration::from_millis(16)),
            puzzlewright_plugin,
        ))
        .add_systems(Startup, open_puzzle)
        .add_systems(Update, play)
        .run()
}
