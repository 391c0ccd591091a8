//! The one policy for typed answers, and boards that keep an answer back until it is found.

use std::collections::BTreeMap;

use puzzlewright_gen::cryptographic::cipher::{Action, Cipher};
use puzzlewright_gen::environmental::hidden_object::{self, HiddenObject};
use puzzlewright_gen::kit::notation::Letter;
use puzzlewright_gen::kit::solver::Square;
use puzzlewright_gen::pattern::sequence::{self, Sequence};
use puzzlewright_gen::{Depth, Fuel, Game, Status, Tier, TypedPuzzle, catalogue};

const ON_THE_FRAME: [&str; 3] = ["cipher", "anagram", "riddle"];

/// A new game, and its answers in order.
fn game_and_answers(id: &str) -> (Game, Vec<String>) {
    let game = catalogue::find(id).unwrap().generate(Tier::MIDDLE, 0.into()).unwrap().play();
    let solution = game.puzzle().examine(Depth::Count, &mut Fuel::new(1_000_000)).solution.unwrap();
    (game, solution.split(' ').map(String::from).collect())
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
        let holds =
            |game: &Game, word: &str| game.board().to_string().contains(&format!("\"{word}\""));
        let action = game.advise().unwrap().step.remove(0);
        let is_open =
            |&(at, _): &(usize, &String)| game.board()["questions"][at]["answer"].is_null();
        // A letter that is given may be a word by itself.
        let mut open = answers.iter().enumerate().filter(is_open).filter(|it| it.1.len() > 1);
        assert!(open.all(|(_, answer)| !holds(&game, answer.as_str())), "{id}");
        game.act(&action).unwrap();
        assert!(holds(&game, action.strip_prefix("answer ").unwrap()), "{id}");
    }
}

#[test]
fn a_noted_letter_fills_in_everywhere_costs_nothing_and_can_win() {
    let (game, answers) = game_and_answers("cipher");
    let mut game = game.typed::<Cipher>().unwrap().clone();
    let (signs, letters) = (game.board().puzzle.line.concat(), answers.concat());
    let known: Vec<_> = game.board().questions.into_iter().flat_map(|it| it.known).collect();
    let open = signs.chars().zip(letters.chars()).zip(known).filter(|it| it.1.is_none());
    let open: BTreeMap<char, char> = open.map(|it| it.0).collect();

    let (&sign, &letter) = open.first_key_value().unwrap();
    game.act(Action::Note(sign, if letter == 'q' { 'x' } else { 'q' })).unwrap();
    let noted = game.board().questions.into_iter().flat_map(|it| it.noted).flatten();
    assert_eq!(noted.count(), signs.matches(sign).count());
    assert_eq!(game.advise().unwrap().told.step, [format!("clear {sign}")]);

    open.into_iter().for_each(|(sign, letter)| drop(game.act(Action::Note(sign, letter)).unwrap()));
    assert_eq!((game.status(), game.counters().wrong), (Status::Solved, 0));
}

#[test]
fn a_board_does_not_see_through_a_curtain() {
    let entry = catalogue::find("hidden-object").unwrap();
    let params = entry.params(None).with("curtains", "2").unwrap();
    let mut game = entry.job(params, 0.into()).run().unwrap().play();
    let game = game.typed_mut::<HiddenObject>().unwrap();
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
