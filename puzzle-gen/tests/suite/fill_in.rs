//! The one policy of every template that is filled in and submitted.

use puzzlewright_gen::kit::notation::Letter;
use puzzlewright_gen::mechanical::balance::{Action, Balance};
use puzzlewright_gen::{Status, Tier, TypedPuzzle, catalogue};

const SUBMITTED: &str = "liars syllogism odd-one-out matching rhythm balance symbols \
                         runes echo lock codebreaker";

#[test]
fn an_incomplete_submit_is_refused_for_free_and_wipes_nothing() {
    for id in SUBMITTED.split(' ') {
        let mut game =
            catalogue::find(id).unwrap().generate(Tier::MIDDLE, 0.into()).unwrap().play();
        for action in game.advise().unwrap().step {
            game.act(&action).unwrap();
        }
        let before = game.progress();
        assert!(game.scene().offered().all(|action| action != "submit"), "{id}");
        let refusal = game.act("submit").unwrap_err();
        assert_eq!(refusal.to_string(), "The answer is not complete.", "{id}");
        assert_eq!(game.progress(), before, "{id}");
    }
}

#[test]
fn a_complete_wrong_answer_is_a_move() {
    let mut game = TypedPuzzle::<Balance>::generate(Tier::MIDDLE, 0.into()).unwrap().play();
    let Balance { hooks, tray, .. } = game.board().puzzle;
    let weight = tray.iter().position(|&count| count > 0).unwrap() as u8;
    for hook in 0..hooks.len() {
        game.act(Action::Hang(hook.into(), weight)).unwrap();
    }
    assert!(game.act(Action::Hang(Letter(200), weight)).is_err());
    assert_eq!(game.board().entries, vec![Some(weight); hooks.len()]);
    assert!(game.act(Action::Submit).unwrap().outcome.wrong);
    assert_eq!((game.status(), game.counters().wrong), (Status::Playing, 1));
}
