use puzzlewright_engine::persistence::MemoryStorage;
use puzzlewright_engine::protocol::{Request, Start};
use puzzlewright_engine::puzzles::scene::{Drag, Flag, Gesture, Scene};
use puzzlewright_engine::{Engine, Executor, Options, Status, Tier};

use super::Button::{Main, Other};
use super::Input::{Arrow, Next, Pencil, Press, Push, Type};
use super::{Input, Table, play, with_word};

const RIGHT: (i32, i32) = (1, 0);

fn open(start: Start) -> Table {
    let (executor, storage) = (Executor::Inline, Box::new(MemoryStorage::default()));
    let options = Options { seed: 1.into(), executor, storage, ..Options::default() };
    let mut table = Table::new(Engine::new(options), "save".into());
    table.send(Request::Start(start));
    table
}

fn generated(template: &str) -> Table {
    open(Start::generated(template, Tier::nearest(2)))
}

fn imported(template: &str, text: &str) -> Table {
    open(Start { template: Some(template.into()), text: Some(text.into()), ..Start::default() })
}

fn scene(table: &Table) -> Scene {
    table.view.as_ref().unwrap().scene.clone()
}

fn moves(table: &Table) -> u32 {
    table.view.as_ref().unwrap().counters.moves
}

fn give(table: &mut Table, inputs: impl IntoIterator<Item = Input>) {
    inputs.into_iter().for_each(|input| play(table, &scene(table), input));
}

#[test]
fn a_digit_is_entered_pencilled_and_cleared() {
    let mut table = imported("sudoku", "1..4.41.2.4343.1");
    let cell =
        |table: &Table| scene(table).element("r1c2").map(|it| format!("{}/{}", it.glyph, it.marks));
    for (input, shown) in [(Pencil('3'), "/3"), (Type('2'), "2/"), (Press(Other), "/3")] {
        give(&mut table, [input]);
        assert_eq!(cell(&table).unwrap(), shown);
    }
}

#[test]
fn a_piece_is_taken_and_then_put() {
    let mut table = generated("balance");
    let before = scene(&table);
    let Gesture::Place { pieces } = &before.gesture else { panic!() };
    let (piece, word) = pieces.first_key_value().unwrap();
    let place = before.elements.iter().find(|it| with_word(&it.actions, word).is_some()).unwrap();
    for (id, played) in [(piece.as_str(), 0), (&place.id, 1)] {
        table.cursor = id.into();
        give(&mut table, [Press(Main)]);
        assert_eq!(moves(&table), played);
    }
}

#[test]
fn a_pipe_turns_and_turns_back() {
    let mut table = generated("pipes");
    let label = |table: &Table| scene(table).element(&table.cursor).unwrap().label.to_string();
    let before = label(&table);
    give(&mut table, [Press(Main)]);
    assert_ne!(label(&table), before);
    give(&mut table, [Press(Other)]);
    assert_eq!(label(&table), before);
}

#[test]
fn a_stroke_paints_and_one_from_a_painted_square_rubs_out() {
    let mut table = generated("nonogram");
    let painted =
        |table: &Table| scene(table).elements.iter().filter(|it| it.is(Flag::Entered)).count();
    give(&mut table, [Press(Main), Push(RIGHT), Push(RIGHT)]);
    assert_eq!(painted(&table), 3);
    give(&mut table, [Press(Main), Push((-1, 0))]);
    assert_eq!(painted(&table), 1);
}

#[test]
fn an_arrow_moves_at_once() {
    let mut table = imported("sliding", "2x2:1,2,0,3");
    give(&mut table, [Arrow(RIGHT), Arrow((-1, 0))]);
    assert_eq!((table.view.as_ref().unwrap().status, moves(&table)), (Status::Solved, 1));
}

#[test]
fn letters_wait_in_their_squares_until_they_make_a_word() {
    let mut table = generated("crossword");
    let Gesture::Write { blanks } = scene(&table).gesture else { panic!() };
    give(&mut table, [Next]);
    let squares = &blanks[table.hand.blank].squares;
    let is_empty = |scene: &Scene, id: &str| scene.element(id).unwrap().glyph.is_empty();
    let last = squares.iter().rposition(|id| is_empty(&scene(&table), id)).unwrap();
    give(&mut table, vec![Type('q'); last]);
    assert_eq!(moves(&table), 0);
    assert!(squares[..last].iter().all(|id| !is_empty(&table.hand.drafted(&scene(&table)), id)));
    give(&mut table, [Type('z')]);
    assert_eq!(scene(&table).element(&squares[last]).unwrap().glyph, "Z");
}

#[test]
fn shift_and_an_arrow_step_a_handle() {
    let mut table = imported("sudoku", "1..4.41.2.4343.1");
    let (clockwise, anticlockwise) = ("set r1c2 2".into(), "set r1c2 3".into());
    let mut dial = scene(&table);
    dial.adjust("r1c2", Drag::Turn { notches: 4, clockwise, anticlockwise });
    for (way, glyph) in [(RIGHT, "2"), ((-1, 0), "3")] {
        play(&mut table, &dial, Push(way));
        assert_eq!(scene(&table).element("r1c2").unwrap().glyph, glyph);
    }
}
