//! The one policy for typed answers, and boards that keep an answer back until it is found.

use puzzlewright_gen::cryptographic::cipher::{Action, Cipher};
use puzzlewright_gen::environmental::hidden_object::{self, HiddenObject};
use puzzlewright_gen::kit::notation::Letter;
use puzzlewright_gen::kit::solver::Square;
use puzzlewright_gen::pattern::sequence::{self, Sequence};
use puzzlewright_gen::{Game, Status, Tier, TypedPuzzle, catalogue};

const ON_THE_FRAME: [&str; 4] = ["cipher", "encoded", "anagram", "riddle"];

/// A new game, and its answers in order.
fn game_and_answers(id: &str) -> (Game, Vec<String>) {
    let game = catalogue::find(id).unwrap().generate(Tier::MIDDLE, 0.into()).unwrap().play();
    let advice = game.clone().advise_to_the_end().unwrap();
    let actions = advice.step.iter().chain(&advice.rest);
    (game, actions.map(|action| action.strip_prefix("answer ").unwrap().into()).collect())
}

#[test]
fn answers_come_in_any_order_and_only_a_wrong_word_costs() {
    for id in ON_THE_FRAME {
        let (mut game, answers) = game_and_answers(id);
        let (last, others) = answers.split_last().unwrap();
        for typed in [format!("{}!", last.to_uppercase()), last.clone()] {
            assert!(!game.act(&format!("answer {typed}")).unwrap().outcome.wrong, "{id}");
        }
        let before = game.board();
        assert_eq!(before["questions"][others.len()]["answer"], **last, "{id}");
        for refused in ["submit", "answer", "answer ?!", "try nothing"] {
            assert!(game.act(refused).is_err(), "{id} took {refused}");
        }
        assert!(game.act("answer qqqq").unwrap().outcome.wrong, "{id}");
        assert_eq!((game.board(), game.counters().wrong), (before, 1), "{id}");
        game.act(&format!("answer {}", others.join(" "))).unwrap();
        assert_eq!(game.status(), Status::Solved, "{id}");
    }
}

#[test]
fn a_board_holds_no_answer_until_it_is_found() {
    for id in ON_THE_FRAME {
        let (mut game, answers) = game_and_answers(id);
        let holds = |game: &Game, word| game.board().to_string().contains(&format!("\"{word}\""));
        assert!(answers.iter().all(|answer| !holds(&game, answer)), "{id}");
        game.act(&format!("answer {}", answers[0])).unwrap();
        assert!(holds(&game, &answers[0]), "{id}");
    }
}

#[test]
fn a_cipher_can_be_solved_from_its_board_alone() {
    let mut game = TypedPuzzle::<Cipher>::generate(Tier::MIDDLE, 0.into()).unwrap().play();
    for tool in game.board().tools {
        if game.status() == Status::Playing {
            game.act(Action::Try(tool.into())).unwrap();
            let shown = game.board().puzzle;
            let letters =
                shown.line.iter().flat_map(|it| it.chars().zip(shown.strip.iter().cycle()));
            let plain = letters.filter_map(|(letter, row)| ('a'..='z').nth(row.find(letter)?));
            game.act(Action::answer(&plain.collect::<String>())).unwrap();
        }
    }
    assert_eq!(game.status(), Status::Solved);
}

#[test]
fn a_board_does_not_see_through_a_curtain() {
    let mut game = TypedPuzzle::<HiddenObject>::generate(Tier::MAX, 0.into()).unwrap().play();
    let hidden = game.board().things.iter().position(Option::is_none).unwrap();
    game.act(hidden_object::Action::Draw(Square::at(hidden, game.board().side))).unwrap();
    assert!(game.board().things[hidden].is_some());
}

#[test]
fn an_unfinished_sequence_is_refused_for_free_and_keeps_its_numbers() {
    let mut game = TypedPuzzle::<Sequence>::generate(Tier::MIDDLE, 0.into()).unwrap().play();
    game.act(sequence::Action::Set(Letter(0), 42)).unwrap();
    let before = game.progress();
    assert!(game.act(sequence::Action::Submit).is_err());
    assert!(game.act(sequence::Action::Set(Letter(200), 1)).is_err());
    assert!(game.act(sequence::Action::Answer(1_000)).is_err());
    assert_eq!((game.progress(), game.state().entries[0]), (before, Some(42)));
}
