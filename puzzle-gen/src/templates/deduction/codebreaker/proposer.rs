//! Deals cards until one code is left, drops those not needed, and stocks the draw pile.

use super::card::Digits;
use super::room::ROOMS;
use super::*;

/// Guesses to look through for a card of some sort.
const TRIES: usize = 60;

impl Proposer for Form<Codebreaker> {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let room = &ROOMS[params.count(&MODIFIER)];
        let digits: Digits = rng.shuffled(0..10).into_iter().take(params.count(&LENGTH)).collect();
        let given = &rng.shuffled(0..digits.len())[..params.count(&GIVEN)];
        let dials =
            (0..digits.len()).map(|dial| given.contains(&dial).then_some(digits[dial])).collect();
        let (evidence, extras) = Default::default();
        let mut puzzle = Codebreaker { dials, evidence, held_back: 0, extras, ghosts: room.ghosts };

        let ghost = (0..room.ghosts).map(|_| ghost(&digits, rng)).collect::<Option<Vec<Card>>>()?;
        puzzle.evidence.extend(ghost);
        puzzle.deal(&digits, params, rng, fuel)?;
        puzzle.thin(Code::new(&digits), fuel)?;
        let spare = ordinary(&digits, rng)?;
        match room.deals_spare {
            true => puzzle.evidence.push(spare),
            false => puzzle.extras.push(spare),
        }
        rng.shuffle(&mut puzzle.evidence);
        puzzle.held_back = room.held_back.min((puzzle.evidence.len() as u8).saturating_sub(1));
        puzzle.extras.extend(power_ups(&digits, rng));
        Some(Self(puzzle))
    }
}

impl Codebreaker {
    fn deal(
        &mut self,
        digits: &Digits,
        params: &Params,
        rng: &mut Rng,
        fuel: &mut Fuel,
    ) -> Option<()> {
        let (mut suspects, darkened) =
            (self.suspects(fuel).ok()?, ROOMS[params.count(&MODIFIER)].darkened);
        while suspects.len() > 1 {
            let number = Some(self.evidence.len()).filter(|&number| number + 1 < MAX_CARDS)?;
            fuel.burn((params.count(&CHOICE) * suspects.len()) as u64 / 8).ok()?;
            let darken = |card: Card| Card {
                misplaced: card.misplaced.filter(|_| number >= darkened),
                ..card
            };
            let choices =
                (0..TRIES).filter_map(|_| ordinary(digits, rng)).map(darken).map(|card| {
                    let fits = card.test();
                    (suspects.iter().filter(|it| fits(it.0)).count(), card)
                });
            let telling =
                choices.filter(|&(left, _)| left < suspects.len()).take(params.count(&CHOICE));
            let (_, card) = telling.min_by_key(|choice| choice.0)?;
            let fits = card.test();
            suspects.retain_mut(|(code, lies)| {
                *lies |= u16::from(!fits(*code)) << number;
                !self.excludes(*lies)
            });
            self.evidence.push(card);
        }
        Some(())
    }

    /// Keeps the ghost, if there is one, and the cards that are needed.
    fn thin(&mut self, code: Code, fuel: &mut Fuel) -> Option<()> {
        let rivals = self.suspects(fuel).ok()?.into_iter().filter(|it| it.0 != code);
        let needed = self.fewest_against(rivals.map(|it| it.1)) | u16::from(self.ghosts);
        self.evidence = ones(needed).map(|card| self.evidence[card]).collect();
        Some(())
    }
}

/// A true card that is no power-up, and does not give the code away.
fn ordinary(digits: &Digits, rng: &mut Rng) -> Option<Card> {
    let mut cards = (0..TRIES).map(|_| {
        let mut guess: Digits = rng.shuffled(0..10).into_iter().take(digits.len()).collect();
        if rng.chance(15) {
            guess[rng.below(digits.len())] = guess[0];
        }
        Card::truthful(guess, Code::new(digits))
    });
    cards.find(|card| card.power_up().is_none() && card.guess != *digits)
}

/// A card with one count moved by one, and a rarity that its counts do not earn.
fn ghost(digits: &Digits, rng: &mut Rng) -> Option<Card> {
    let Card { guess, placed, misplaced, .. } = ordinary(digits, rng)?;
    let moved = [(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter().filter_map(
        |(more_placed, more_misplaced)| {
            Some((
                placed.checked_add_signed(more_placed)?,
                misplaced?.checked_add_signed(more_misplaced)?,
            ))
        },
    );
    // With fewer right than the guess has different digits, some code gives the counts.
    let possible =
        moved.filter(|counts| usize::from(counts.0 + counts.1) < Code::new(&guess).distinct());
    let card = rng.pick(
        possible.map(|counts| Card::new(guess, counts)).filter(|card| card.power_up().is_none()),
    )?;
    let rarities =
        [Rarity::Uncommon, Rarity::Rare, Rarity::Epic].into_iter().filter(|&it| it != card.rarity);
    Some(Card { rarity: rng.pick(rarities)?, ..card })
}

/// One of each power-up that comes up among guesses near the code, and always an Oracle.
fn power_ups(digits: &Digits, rng: &mut Rng) -> Vec<Card> {
    let mut turned = *digits;
    turned.rotate_left(1 + rng.below(digits.len() - 1));
    let guesses = (0..TRIES).map(|_| {
        let (common, lean) = (digits[rng.below(digits.len())], rng.below(3));
        let digit = |&right: &u8| {
            if lean == 2 || rng.chance(25) { rng.below(10) as u8 } else { [right, common][lean] }
        };
        digits.iter().map(digit).collect()
    });
    let mut pile: Vec<Card> = Vec::new();
    for card in guesses.chain([turned]).map(|guess| Card::truthful(guess, Code::new(digits))) {
        if card.power_up().is_some() && pile.iter().all(|held| held.power_up() != card.power_up()) {
            pile.push(card);
        }
    }
    rng.shuffled(pile)
}
