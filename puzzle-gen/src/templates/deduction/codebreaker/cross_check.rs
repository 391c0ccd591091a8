//! Scores every code digit by digit, and checks what the rooms and the pile promise.

use super::*;
use crate::{Tier, catalogue, code};

impl CrossCheck for Form<Codebreaker> {
    fn recount(&self) -> Option<u8> {
        let length = self.slots();
        let opens = |number: &u32| {
            let code: Vec<u8> =
                (0..length).map(|at| (number / 10_u32.pow(at as u32) % 10) as u8).collect();
            let lies = |card: &&Card| {
                let placed = (0..length).filter(|&at| card.guess[at] == code[at]).count() as u8;
                let present = code.iter().filter(|digit| card.guess.contains(digit)).count() as u8;
                card.placed != placed
                    || card.misplaced.is_some_and(|count| count != present - placed)
            };
            (0..length).all(|at| {
                !code[..at].contains(&code[at])
                    && self.dials[at].is_none_or(|given| given == code[at])
            }) && self.evidence.iter().filter(lies).count() == usize::from(self.ghosts)
        };
        Some((0..10_u32.pow(length as u32)).filter(opens).take(2).count() as u8)
    }

    fn loosened(&self) -> Vec<Self> {
        let evidence = self.evidence.iter().copied().skip(2).collect();
        vec![Self(Codebreaker { evidence, held_back: 0, ..self.0.clone() })]
    }

    /// The cards that each digit is on, whatever the digit and its place.
    fn essence(&self) -> String {
        let cards_with = |digit| {
            sorted(
                self.evidence
                    .iter()
                    .filter(|it| it.guess.contains(&digit))
                    .map(|it| (it.placed, it.misplaced)),
            )
        };
        sorted((0..10).map(cards_with))
    }
}

#[test]
fn every_room_deals_as_its_modifier_says() {
    let entry = catalogue::find("codebreaker").unwrap();
    for (room, word) in room::ROOMS.iter().zip(["clean", "sparse", "locked", "dark", "noisy"]) {
        for digits in ["3", "4", "5"] {
            let params =
                entry.params(None).with("modifier", word).unwrap().with("digits", digits).unwrap();
            let puzzle: Codebreaker =
                code::from_bytes(&entry.job(params, 1.into()).run().unwrap().bytes()).unwrap();
            let code = Code::new(
                &puzzle.study(&mut Fuel::new(u64::MAX)).unwrap().verdict.unique().unwrap(),
            );
            let ghosts: Vec<_> = puzzle.cards().filter(|card| !card.fits(code)).collect();
            assert_eq!((ghosts.len(), puzzle.held_back), (room.ghosts.into(), room.held_back));
            assert!(ghosts.iter().all(|ghost| ghost.earned_rarity() != Some(ghost.rarity)));
            assert!(puzzle.evidence.iter().all(|card| card.power_up().is_none()));
            assert!(puzzle.extras.iter().any(|card| card.power_up() == Some(PowerUp::Oracle)));
        }
    }
}

#[test]
fn drawing_is_priced_and_dialling_is_not() {
    let mut game =
        catalogue::find("codebreaker").unwrap().generate(Tier::MIDDLE, 0.into()).unwrap().play();
    assert!(game.act("draw").unwrap().outcome.priced);
    assert!(!game.act("dial a 1").unwrap().outcome.priced);
}

#[test]
fn at_most_a_tenth_of_all_cards_are_legendary() {
    for length in 3..=MAX_DIGITS {
        let (code, guesses) = (Code::new(&[4, 0, 7, 2, 9][..length]), 10_u32.pow(length as u32));
        let guess = |number: u32| {
            (0..length as u32).map(|at| (number / 10_u32.pow(at) % 10) as u8).collect()
        };
        let legendary = (0..guesses)
            .filter(|&number| Card::truthful(guess(number), code).rarity == Rarity::Legendary);
        assert!((1..=guesses as usize / 10).contains(&legendary.count()));
    }
}
