//! An engine, as a game that speaks JSON sees it.

use puzzlewright::persistence::MemoryStorage;
use puzzlewright::{Engine, Executor, Options};
use serde_json::{Value, json};

pub struct Game {
    pub engine: Engine,
    /// Every event so far.
    pub events: Vec<Value>,
}

impl Game {
    pub fn new(seed: u64) -> Self {
        let (executor, storage) = (Executor::Inline, Box::new(MemoryStorage::default()));
        let options = Options { seed: seed.into(), executor, storage, ..Options::default() };
        Self { engine: Engine::new(options), events: Vec::new() }
    }

    /// A new engine that has loaded a save, and its reply.
    pub fn loading(save: &[u8]) -> (Self, Value) {
        let (mut game, bytes) = (Self::new(99), puzzlewright::persistence::codec::to_text(save));
        let reply = game.ask(json!({ "do": "load", "bytes": bytes }));
        (game, reply)
    }

    pub fn try_ask(&mut self, message: Value) -> Value {
        let reply = self.engine.ask_json(&message.to_string()).to_json();
        self.events.extend(reply["events"].as_array().unwrap().clone());
        reply
    }

    pub fn ask(&mut self, message: Value) -> Value {
        let reply = self.try_ask(message.clone());
        assert!(reply.get("error").is_none(), "{:.200}: {reply}", message.to_string());
        reply
    }

    pub fn send(&mut self, verb: &str) -> Value {
        self.ask(json!({ "do": verb }))
    }

    pub fn wait(&mut self, seconds: u32) -> Value {
        self.ask(json!({ "do": "wait", "seconds": seconds }))
    }

    pub fn save(&mut self) -> Vec<u8> {
        let bytes = self.send("save")["bytes"].take();
        puzzlewright::persistence::codec::from_text(bytes.as_str().unwrap()).unwrap()
    }

    /// Plays a list of actions on a puzzle, or with null on the latest, and shows it.
    pub fn play(&mut self, puzzle: &Value, actions: &Value) -> Value {
        for action in actions.as_array().unwrap() {
            let act = json!({ "do": "act", "puzzle": puzzle, "action": action });
            let reply = self.engine.ask_json(&act.to_string());
            assert_eq!(reply.error_kind, None, "{act}: {:?}", reply.answer);
            self.events.extend(reply.events.iter().map(|event| json!(event)));
        }
        self.ask(json!({ "do": "look", "puzzle": puzzle }))
    }

    /// Asks for a puzzle's whole answer, and plays it.
    pub fn finish_by_hint(&mut self, puzzle: &Value) -> Value {
        let hint = self.ask(json!({ "do": "hint", "puzzle": puzzle, "rung": 4 }));
        self.play(puzzle, &hint["hint"]["actions"])
    }

    /// The events of one kind so far.
    pub fn events_of(&self, kind: &str) -> Vec<&Value> {
        self.events.iter().filter(|event| event["event"] == kind).collect()
    }
}
