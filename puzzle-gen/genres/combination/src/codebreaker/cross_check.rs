//! Scores every code digit by digit, and checks what the rooms and the pile promise.

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::catalogue::Entry;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount, sorted};
use puzzlewright_kit::frames::fill_in::FillIn;
use puzzlewright_kit::template::Model;
use puzzlewright_kit::{Tier, code};
use puzzlewright_solver::Fuel;

use super::card::{Card, Code, Face, PowerUp};
use super::{Codebreaker, MAX_DIGITS, card, deck};

impl CrossCheck for Codebreaker {
    fn recount(&self) -> Recount {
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
        Recount::of((0..10_u32.pow(length as u32)).filter(opens).take(2).count())
    }

    fn loosened(&self) -> Vec<Self> {
        let evidence = self.evidence.iter().copied().skip(2).collect();
        vec![Codebreaker { evidence, held_back: 0, ..self.clone() }]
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

/// A puzzle with these knobs, and its code.
fn dealt(tier: Option<Tier>, knobs: &[(&str, &str)]) -> (Codebreaker, Code) {
    let entry = Entry::of::<Codebreaker>();
    let params = knobs
        .iter()
        .fold(entry.params(tier), |params, (key, value)| params.with(key, value).unwrap());
    let puzzle: Codebreaker =
        code::from_bytes(&entry.job(params, 1.into()).run().unwrap().bytes()).unwrap();
    let code = puzzle.prove(&mut Fuel::new(u64::MAX)).unique().unwrap();
    (puzzle, code)
}

#[test]
fn every_room_deals_as_its_modifier_says() {
    for (modifier, held_back, ghosts) in
        [("clean", 0, 0), ("sparse", 0, 0), ("locked", 2, 0), ("dark", 0, 0), ("noisy", 0, 1)]
    {
        for digits in ["3", "4", "5"] {
            let (puzzle, code) = dealt(None, &[("modifier", modifier), ("digits", digits)]);
            let flickers = |card: &Card| format!("{:?}", card.face).starts_with("Flickering");
            assert!(puzzle.cards().all(|card| card.fits(code) != flickers(card)));
            assert_eq!(
                (puzzle.cards().filter(|card| flickers(card)).count(), puzzle.held_back),
                (ghosts, held_back)
            );
            assert!(puzzle.evidence.iter().all(|card| !card.is_power_up()));
            assert!(puzzle.extras.iter().any(|card| card.face == Face::PowerUp(PowerUp::Oracle)));
        }
    }
}

#[test]
fn a_game_can_change_the_rooms_the_rarities_and_the_power_ups() {
    let (puzzle, _) = dealt(None, &[("modifier", "noisy"), ("held_back", "1")]);
    assert_eq!((puzzle.ghosts, puzzle.held_back), (1, 1));

    let (puzzle, _) = dealt(None, &[("legendary_from", "0")]);
    assert!(puzzle.evidence.iter().all(|card| card.face == Face::Legendary));
    let (puzzle, _) = dealt(None, &[("extremity_weight", "0"), ("placed_weight", "0")]);
    assert!(puzzle.evidence.iter().all(|card| card.face == Face::Common));

    let (puzzle, _) = dealt(None, &[("probe_distinct", "any"), ("void_placed", "never")]);
    assert!(puzzle.evidence.iter().all(|card| (card.placed, card.misplaced) != (1, Some(0))));
    assert!(puzzle.cards().all(|card| card.face != Face::PowerUp(PowerUp::Void)));
}

#[test]
fn an_intrusion_can_be_had_at_every_tier() {
    for tier in Tier::all() {
        assert_eq!(dealt(Some(tier), &[("intrusion", "true")]).0.slots(), MAX_DIGITS);
    }
}

#[test]
fn drawing_is_priced_and_dialling_is_not() {
    let mut game = Entry::of::<Codebreaker>().generate(Tier::MIDDLE, 0.into()).unwrap().play();
    assert!(game.act("draw").unwrap().outcome.priced);
    assert!(!game.act("dial a 1").unwrap().outcome.priced);
}

#[test]
fn a_hint_takes_back_a_wrong_mark_and_the_lock_ignores_it() {
    let mut game = Entry::of::<Codebreaker>().generate(Tier::MIDDLE, 0.into()).unwrap().play();
    let plan = game.advise_to_the_end().unwrap();
    let dials =
        Vec::from_iter(plan.step.iter().chain(&plan.rest).filter(|it| it.starts_with("dial")));
    let digit = dials[0].rsplit(' ').next().unwrap();
    game.act(&format!("note {digit} out")).unwrap();
    assert_eq!(game.advise().unwrap().step, [format!("note {digit} maybe")]);

    dials.iter().for_each(|action| drop(game.act(action).unwrap()));
    assert!(!game.act("submit").unwrap().outcome.wrong);
}

#[test]
fn at_most_a_tenth_of_all_cards_are_legendary() {
    for length in 3..=MAX_DIGITS {
        let (code, guesses) = (Code::new(&[4, 0, 7, 2, 9][..length]), 10_u32.pow(length as u32));
        let guess = |number: u32| {
            (0..length as u32).map(|at| (number / 10_u32.pow(at) % 10) as u8).collect()
        };
        let deck = deck::Deck::of(&Entry::of::<Codebreaker>().params(None));
        let rarity = |guess: card::Digits| deck.rarity(&guess, code.score(Code::new(&guess)));
        let legendary = (0..guesses).filter(|&number| rarity(guess(number)) == Face::Legendary);
        assert!((1..=guesses as usize / 10).contains(&legendary.count()));
    }
}

impl DepthCheck for Codebreaker {
    const LAZY_WAY: &str = "give each dial the digit that scored best there";

    fn play_lazily(game: &mut TypedGame<Self>) {
        let (board, mut unused) = (game.board().puzzle, Vec::from_iter(0..10));
        for dial in 0..board.givens.len() {
            let placed = |digit: &u8| {
                board.cards.iter().filter(|it| it.guess[dial] == *digit).map(|it| it.placed).min()
            };
            unused.sort_by_key(placed);
            drop(game.act(super::Action::Dial(dial.into(), unused.pop().unwrap())));
        }
        drop(game.act(super::Action::Submit));
    }

    /// How the cards scored.
    fn shape(&self, _: &[String]) -> Option<String> {
        Some(sorted(self.evidence.iter().map(|card| (card.placed, card.misplaced))))
    }
}
