//! Deals cards until reasoning finds the code, drops those not needed, and stocks the draw pile.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer, carve};
use puzzlewright_solver::{Fuel, ones};

use super::card::{Card, Code, Digits, Face, PowerUp};
use super::deck::Deck;
use super::deduction::Technique;
use super::notes::Notes;
use super::room::RoomRules;
use super::{CHOICE, Codebreaker, GIVEN, INTRUSION, LENGTH, MAX_CARDS, MAX_DIGITS, REASONING};

/// Guesses to look through for a card of some sort.
const TRIES: usize = 60;
const SAMPLE: usize = 300;
/// Fresh cards to try, when those that are left need no supposing.
const SWAPS: usize = 3;
/// The cost of reasoning as far as the cards allow.
const STALL_FUEL: u64 = 500;

impl Proposer for Codebreaker {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let (room, deck) = (RoomRules::of(params), Deck::of(params));
        // An intrusion has as many open dials as the tier's room, so that it suits the same player.
        let open = params.count(&LENGTH) - params.count(&GIVEN);
        let length = if params.is_on(&INTRUSION) { MAX_DIGITS } else { params.count(&LENGTH) };
        let digits = Digits::from_iter(rng.sample(0..10, length));
        let given = &rng.shuffled(0..length)[open..];
        let dials = (0..length).map(|dial| given.contains(&dial).then_some(digits[dial])).collect();
        let dealer = Dealer { deck, digits, code: Code::new(&digits) };
        let (evidence, extras) = Default::default();
        let mut puzzle = Codebreaker { dials, evidence, held_back: 0, extras, ghosts: room.ghosts };

        let ghosts = (0..room.ghosts).map(|_| dealer.ghost(rng)).collect::<Option<Vec<Card>>>()?;
        puzzle.evidence.extend(ghosts);
        puzzle.deal(&dealer, room.darkened, params.count(&CHOICE), rng, fuel)?;
        let techniques = [Technique::Counting, Technique::Comparing, Technique::Supposing];
        match room.ghosts {
            0 => puzzle.make_fair(&dealer, techniques[params.count(&REASONING)], rng, fuel)?,
            _ => puzzle.thin(dealer.code, fuel)?,
        }

        let spare = dealer.ordinary(rng)?;
        match room.deals_spare {
            true => puzzle.evidence.push(spare),
            false => puzzle.extras.push(spare),
        }
        rng.shuffle(&mut puzzle.evidence);
        puzzle.held_back = room.held_back.min((puzzle.evidence.len() as u8).saturating_sub(1));
        puzzle.extras.extend(dealer.power_ups(rng));
        Some(puzzle)
    }
}

impl Codebreaker {
    /// Each card is the most telling of `choice`, and the first few are `darkened`.
    fn deal(
        &mut self,
        dealer: &Dealer,
        darkened: usize,
        choice: usize,
        rng: &mut Rng,
        fuel: &mut Fuel,
    ) -> Option<()> {
        let mut suspects = self.suspects(fuel).ok()?;
        while suspects.len() > 1 {
            let number = Some(self.evidence.len()).filter(|&number| number + 1 < MAX_CARDS)?;
            fuel.burn((choice * suspects.len()) as u64 / 8).ok()?;
            let darken = |card: Card| Card {
                misplaced: card.misplaced.filter(|_| number >= darkened),
                ..card
            };
            // A sample is enough to show how telling a card is.
            let sample = Vec::from_iter(suspects.iter().step_by(1 + suspects.len() / SAMPLE));
            let choices = (0..TRIES).filter_map(|_| dealer.ordinary(rng)).map(darken).map(|card| {
                let fits = card.test();
                (sample.iter().filter(|it| fits(it.0)).count(), card)
            });
            let telling = choices.filter(|&(left, _)| left < sample.len()).take(choice);
            let (_, card) = telling.min_by_key(|choice| choice.0)?;
            self.evidence.push(card);
            self.sift(&mut suspects, number);
        }
        Some(())
    }

    /// Adds a card wherever reasoning stalls, and then drops each that it can do without.
    fn make_fair(
        &mut self,
        dealer: &Dealer,
        hardest: Technique,
        rng: &mut Rng,
        fuel: &mut Fuel,
    ) -> Option<()> {
        let mut notes = self.no_notes();
        while let Some(stalled) = self.stall(notes, hardest) {
            fuel.burn(STALL_FUEL).ok()?;
            notes = stalled;
            (self.evidence.len() + 1 < MAX_CARDS).then_some(())?;
            self.evidence.push(dealer.ordinary(rng)?);
        }
        self.drop_spares(self.evidence.len(), hardest, fuel)?;
        for _ in (0..SWAPS).filter(|_| hardest == Technique::Supposing) {
            if self.stall(self.no_notes(), Technique::Comparing).is_some()
                || self.evidence.len() + 1 >= MAX_CARDS
            {
                break;
            }
            self.evidence.push(dealer.ordinary(rng)?);
            self.drop_spares(self.evidence.len() - 1, hardest, fuel)?;
        }
        Some(())
    }

    /// Drops each of the `first` cards that reasoning can do without.
    fn drop_spares(&mut self, first: usize, hardest: Technique, fuel: &mut Fuel) -> Option<()> {
        fuel.burn(first as u64 * STALL_FUEL).ok()?;
        let discard = |it: &mut Self, at| _ = it.evidence.remove(at);
        let is_fair = |it: &Self| it.stall(it.no_notes(), hardest).is_none();
        carve::remove_while(self, (0..first).rev(), first, discard, is_fair);
        Some(())
    }

    /// Where reasoning from these notes stops short of the code, if it does.
    fn stall(&self, mut notes: Notes, hardest: Technique) -> Option<Notes> {
        while let Some(step) = self.table(self.evidence.len(), notes).step(hardest) {
            notes = notes.with(step.finding);
        }
        (notes.free_dials() != 0).then_some(notes)
    }

    /// Keeps the ghost, and the cards that are needed.
    fn thin(&mut self, code: Code, fuel: &mut Fuel) -> Option<()> {
        let rivals = self.suspects(fuel).ok()?.into_iter().filter(|it| it.0 != code);
        let needed = self.fewest_against(rivals.map(|it| it.1)) | 1;
        self.evidence = ones(needed).map(|card| self.evidence[card]).collect();
        Some(())
    }
}

/// Makes cards about one code.
struct Dealer {
    deck: Deck,
    digits: Digits,
    code: Code,
}

impl Dealer {
    fn truthful(&self, guess: Digits) -> Card {
        self.deck.card(guess, self.code.score(Code::new(&guess)))
    }

    /// A true card that is no power-up, and does not give the code away.
    fn ordinary(&self, rng: &mut Rng) -> Option<Card> {
        let guess = |_| Digits::from_iter(rng.sample(0..10, self.digits.len()));
        let mut cards = (0..TRIES).map(guess).map(|it| self.truthful(it));
        cards.find(|card| !card.is_power_up() && card.guess != self.digits)
    }

    /// A card with one count moved by one, and a rarity drawn by lot.
    fn ghost(&self, rng: &mut Rng) -> Option<Card> {
        let Card { guess, placed, misplaced, .. } = self.ordinary(rng)?;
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
            possible.map(|counts| self.deck.card(guess, counts)).filter(|card| !card.is_power_up()),
        )?;
        let face =
            rng.pick([Face::FlickeringUncommon, Face::FlickeringRare, Face::FlickeringEpic])?;
        Some(Card { face, ..card })
    }

    /// One of each power-up that comes up among guesses near the code, and always an Oracle.
    fn power_ups(&self, rng: &mut Rng) -> Vec<Card> {
        let (digits, mut turned) = (&self.digits, self.digits);
        turned.rotate_left(1 + rng.below(digits.len() - 1));
        let oracle = Card { face: Face::PowerUp(PowerUp::Oracle), ..self.truthful(turned) };
        let guesses = (0..TRIES).map(|_| {
            let (common, lean) = (digits[rng.below(digits.len())], rng.below(3));
            let digit = |&right: &u8| {
                if lean == 2 || rng.chance(25) {
                    rng.below(10) as u8
                } else {
                    [right, common][lean]
                }
            };
            digits.iter().map(digit).collect()
        });
        let mut pile: Vec<Card> = Vec::new();
        for card in guesses.map(|guess| self.truthful(guess)).chain([oracle]) {
            if card.is_power_up() && pile.iter().all(|held| held.face != card.face) {
                pile.push(card);
            }
        }
        rng.shuffled(pile)
    }
}
