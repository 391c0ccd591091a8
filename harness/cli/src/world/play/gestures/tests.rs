use puzzlewright_engine::persistence::MemoryStorage;
use puzzlewright_engine::protocol::{Request, Start};
use puzzlewright_engine::puzzles::scene::{Drag, Flag, Gesture, Scene};
use puzzlewright_engine::{Engine, Executor, Options, Status, Tier};

use super::Button::{Main, Other};
use super::Input::{Arrow, Next, Pencil, Press, Push, Type};
use super::{Input, Ui, play, with_word};

const RIGHT: (i32, i32) = (1, 0);

fn open(start: Start) -> Ui {
    let (executor, storage) = (Executor::Inline, Box::new(MemoryStorage::default()));
    let options = Options { seed: 1.into(), executor, storage, ..Options::default() };
    let mut ui = Ui::new(Engine::new(options), "save".into());
    ui.send(Request::Start(start));
    ui
}

fn generated(template: &str) -> Ui {
    open(Start::generated(template, Tier::nearest(2)))
}

fn imported(template: &str, text: &str) -> Ui {
    open(Start { template: Some(template.into()), text: Some(text.into()), ..Start::default() })
}

fn scene(ui: &Ui) -> Scene {
    ui.view.as_ref().unwrap().scene.clone()
}

fn moves(ui: &Ui) -> u32 {
    ui.view.as_ref().unwrap().counters.moves
}

fn give(ui: &mut Ui, inputs: impl IntoIterator<Item = Input>) {
    inputs.into_iter().for_each(|input| play(ui, &scene(ui), input));
}

#[test]
fn a_digit_is_entered_pencilled_and_cleared() {
    let mut ui = imported("sudoku", "1..4.41.2.4343.1");
    let cell = |ui: &Ui| scene(ui).element("r1c2").map(|it| format!("{}/{}", it.glyph, it.marks));
    for (input, shown) in [(Pencil('3'), "/3"), (Type('2'), "2/"), (Press(Other), "/3")] {
        give(&mut ui, [input]);
        assert_eq!(cell(&ui).unwrap(), shown);
    }
}

#[test]
fn a_piece_is_taken_and_then_put() {
    let mut ui = generated("balance");
    let before = scene(&ui);
    let Gesture::Place { pieces } = &before.gesture else { panic!() };
    let (piece, word) = pieces.first_key_value().unwrap();
    let place = before.elements.iter().find(|it| with_word(&it.actions, word).is_some()).unwrap();
    for (id, played) in [(piece.as_str(), 0), (&place.id, 1)] {
        ui.cursor = id.into();
        give(&mut ui, [Press(Main)]);
        assert_eq!(moves(&ui), played);
    }
}

#[test]
fn a_pipe_turns_and_turns_back() {
    let mut ui = generated("pipes");
    let label = |ui: &Ui| scene(ui).element(&ui.cursor).unwrap().label.to_string();
    let before = label(&ui);
    give(&mut ui, [Press(Main)]);
    assert_ne!(label(&ui), before);
    give(&mut ui, [Press(Other)]);
    assert_eq!(label(&ui), before);
}

#[test]
fn a_stroke_paints_and_one_from_a_painted_square_rubs_out() {
    let mut ui = generated("nonogram");
    let painted = |ui: &Ui| scene(ui).elements.iter().filter(|it| it.is(Flag::Entered)).count();
    give(&mut ui, [Press(Main), Push(RIGHT), Push(RIGHT)]);
    assert_eq!(painted(&ui), 3);
    give(&mut ui, [Press(Main), Push((-1, 0))]);
    assert_eq!(painted(&ui), 1);
}

#[test]
fn an_arrow_moves_at_once() {
    let mut ui = imported("sliding", "2x2:1,2,0,3");
    give(&mut ui, [Arrow(RIGHT), Arrow((-1, 0))]);
    assert_eq!((ui.view.as_ref().unwrap().status, moves(&ui)), (Status::Solved, 1));
}

#[test]
fn letters_wait_in_their_squares_until_they_make_a_word() {
    let mut ui = generated("crossword");
    let Gesture::Write { blanks } = scene(&ui).gesture else { panic!() };
    give(&mut ui, [Next]);
    let squares = &blanks[ui.pending.blank].squares;
    let is_empty = |scene: &Scene, id: &str| scene.element(id).unwrap().glyph.is_empty();
    let last = squares.iter().rposition(|id| is_empty(&scene(&ui), id)).unwrap();
    give(&mut ui, vec![Type('q'); last]);
    assert_eq!(moves(&ui), 0);
    assert!(squares[..last].iter().all(|id| !is_empty(&ui.pending.drafted(&scene(&ui)), id)));
    give(&mut ui, [Type('z')]);
    assert_eq!(scene(&ui).element(&squares[last]).unwrap().glyph, "Z");
}

#[test]
fn shift_and_an_arrow_step_a_handle() {
    let mut ui = imported("sudoku", "1..4.41.2.4343.1");
    let (clockwise, anticlockwise) = ("set r1c2 2".into(), "set r1c2 3".into());
    let mut dial = scene(&ui);
    dial.adjust("r1c2", Drag::Turn { notches: 4, clockwise, anticlockwise });
    for (way, glyph) in [(RIGHT, "2"), ((-1, 0), "3")] {
        play(&mut ui, &dial, Push(way));
        assert_eq!(scene(&ui).element("r1c2").unwrap().glyph, glyph);
    }
}
