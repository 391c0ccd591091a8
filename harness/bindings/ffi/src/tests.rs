use serde_json::Value;

use super::*;

/// The interface as a careful C caller uses it.
struct Caller(*mut PwEngine);

fn copied(text: *const c_char) -> Option<String> {
    // SAFETY: every text that the library lends is terminated, and is copied before the next call.
    unsafe { bytes(text) }.ok().map(|text| String::from_utf8_lossy(text).into())
}

fn json(reply: *const c_char) -> Option<Value> {
    copied(reply).map(|reply| serde_json::from_str(&reply).unwrap())
}

// SAFETY, throughout: the engine is null or live until the drop, and a `CStr` is terminated.
impl Caller {
    fn new(options: &CStr) -> Self {
        Self(unsafe { pw_engine_new(options.as_ptr()) })
    }

    fn ask(&self, request: &CStr) -> Option<Value> {
        json(unsafe { pw_ask(self.0, request.as_ptr()) })
    }

    fn send(&self, request: &CStr) -> bool {
        unsafe { pw_send(self.0, request.as_ptr()) }
    }

    fn poll(&self) -> Option<Value> {
        json(unsafe { pw_poll(self.0) })
    }
}

impl Drop for Caller {
    fn drop(&mut self) {
        unsafe { pw_engine_free(self.0) }
    }
}

#[test]
fn a_refused_message_keeps_its_turn() {
    for options in [c"{}", cr#"{"inline": true}"#] {
        let caller = Caller::new(options);
        assert!(caller.send(cr#"{"do": "start", "template": "sudoku", "id": 1}"#));
        assert!(caller.send(cr#"{"do": "strat", "id": 2}"#));
        assert!(caller.send(cr#"{"do": "look", "id": 3}"#));
        assert_eq!(caller.ask(cr#"{"do": "hit", "damage": 4}"#).unwrap()["taken"], 4);

        let replies = [(); 3].map(|()| caller.poll().unwrap());
        assert_eq!(
            replies.each_ref().map(|reply| &reply["id"]),
            [1, 2, 3].map(Value::from).each_ref()
        );
        assert_eq!(replies.map(|reply| reply["error"].is_string()), [false, true, false]);
        assert_eq!((caller.poll(), copied(pw_last_error())), (None, None));
    }
}

#[test]
fn a_full_queue_refuses_until_it_is_polled() {
    let caller = Caller::new(cr#"{"inline": true}"#);
    assert_eq!((0..300).filter(|_| caller.send(c"no request")).count(), 256);
    assert!(copied(pw_last_error()).unwrap().contains("256 requests"));
    assert!(caller.poll().is_some() && caller.send(c"no request"));
}

#[test]
fn bad_options_are_named() {
    for (options, cause) in [
        (cr#"{"sede": 1}"#, "unknown field `sede`"),
        (cr#"{"config": "[setting]\ndamage_step = 2"}"#, "from 0 to 0.9"),
    ] {
        let caller = Caller::new(options);
        assert!(caller.0.is_null());
        assert!(copied(pw_last_error()).unwrap().contains(cause));
        assert_eq!(caller.ask(c"{}"), None);
        assert_eq!(copied(pw_last_error()).unwrap(), "the engine is NULL");
    }
}

#[test]
fn options_take_effect() {
    let start = cr#"{"do": "start", "template": "sudoku"}"#;
    let plain = Caller::new(c"{}").ask(start).unwrap();
    let caller =
        Caller::new(cr#"{"seed": "x", "pictures": true, "config": "start_level = 'hard'"}"#);
    let drawn = caller.ask(start).unwrap();
    assert_ne!(plain["code"], drawn["code"]);
    assert!(plain["picture"].is_null() && drawn["picture"].as_str().unwrap().starts_with("<svg"));
    assert_eq!(caller.ask(cr#"{"do": "hit", "damage": 10}"#).unwrap()["taken"], 15);
}

#[test]
fn text_in_another_encoding_is_an_error_reply() {
    let reply = Caller::new(c"{}").ask(c"{\"do\": \"caf\xe9\"}").unwrap();
    assert!(reply["error"].as_str().unwrap().contains("not UTF-8"));
}

#[test]
fn a_panic_becomes_a_failure() {
    assert!(!guarded(false, || panic!("on purpose")));
    assert!(copied(pw_last_error()).unwrap().contains("panicked"));
}
