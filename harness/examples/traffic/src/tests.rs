//! The template meets the contract, and works from a catalogue.

use puzzlewright_kit::catalogue::{Catalogue, Entry};
use puzzlewright_kit::{Status, Tier, conformance};

use super::Traffic;

#[test]
fn it_conforms() {
    conformance::check::<Traffic>();
}

#[test]
fn its_share_code_opens_and_plays_to_the_end_at_par() {
    let catalogue = Catalogue::from_iter([Entry::of::<Traffic>()]);
    let made = catalogue.find("traffic").unwrap().generate(Tier::MIDDLE, 7.into()).unwrap();
    let mut game = catalogue.open(&made.code()).unwrap().play();
    assert_eq!(game.board(), made.play().board());

    let advice = game.advise_to_the_end().unwrap();
    let plan = [advice.step, advice.rest].concat();
    plan.iter().for_each(|action| drop(game.act(action).unwrap()));
    assert_eq!((game.status(), Some(plan.len() as u32)), (Status::Solved, made.par()));
}
