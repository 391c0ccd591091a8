//! Tries every combination against the fragments as they are worded.

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount, brute_force, sorted};
use puzzlewright_kit::frames::fill_in::{FillIn, Move};

use super::fragment::{Fragment, Telling};
use super::{Action, Exhibit, Lock};

/// Whether a fragment is true, once its dials are set.
fn is_true(&Fragment { telling, dials, number, .. }: &Fragment, digits: &[u8]) -> Option<bool> {
    let digit = |nth: usize| digits.get(usize::from(dials[nth])).copied();
    let first = digit(0)?;
    Some(match (telling, number) {
        (Telling::Exhibit(exhibit, pieces), _) => pairs(exhibit, pieces)
            .contains(&(if dials[0] == dials[1] { number } else { digit(1)? }, first)),
        (Telling::Note | Telling::Sign | Telling::Count, _) => first == number,
        (Telling::Parity, _) => [0, 2, 4, 6, 8].contains(&first) == (number == 0),
        (Telling::Third, 0) => first < 4,
        (Telling::Third, 1) => [4, 5, 6].contains(&first),
        (Telling::Third, _) => first > 6,
        (Telling::Sum, _) => first + digit(1)? == number,
        (Telling::Difference, _) => first + number == digit(1)? || digit(1)? + number == first,
        (Telling::Product, _) => first * digit(1)? == number,
        (Telling::Greater, 0) => first <= digit(1)?,
        (Telling::Greater, _) => first > digit(1)?,
        (Telling::SumOfThree, _) => first + digit(1)? + digit(2)? == number,
    })
}

/// Each digit that an exhibit takes, with what it gives.
fn pairs(exhibit: Exhibit, mut pieces: [u8; 12]) -> Vec<(u8, u8)> {
    let [a, b, c, d, e, f, rest @ ..] = pieces;
    match exhibit {
        Exhibit::Books => rest.iter().map(|rank| rank + 1).zip(pieces).collect(),
        Exhibit::Shapes => (3..7)
            .map(|corners| (corners, pieces.map(|it| u8::from(it == corners)).iter().sum()))
            .collect(),
        Exhibit::Threads => {
            rest.iter().rev().for_each(|&left| pieces.swap(left.into(), usize::from(left) + 1));
            (1..7).zip(pieces).collect()
        }
        Exhibit::Keypad => {
            // The keys lie in the middle of five by five, so a step off them lands on nothing.
            let key = |at: usize| {
                ([at / 5, at % 5].iter().all(|it| (1..4).contains(it)))
                    .then(|| pieces[at / 5 * 3 + at % 5 - 4])
            };
            let step = |at: usize, &arrow: &u8| {
                Some(at + [0, 6, 10, 4][usize::from(arrow)] - 5).filter(|&it| key(it).is_some())
            };
            (0..25)
                .filter_map(|at| Some((key(at)?, key(pieces[9..11].iter().try_fold(at, step)?)?)))
                .collect()
        }
        Exhibit::Clock => (1..10).zip((1..=12).cycle().skip(a.into())).collect(),
        Exhibit::Signs => (1..7).zip(pieces).collect(),
        Exhibit::Die => vec![(a, c), (c, a), (b, d), (d, b), (e, f), (f, e)],
        Exhibit::Islands => {
            let ends = ["12", "23", "45", "56", "14", "25", "36", "15", "24", "26", "35"];
            let built: String =
                ends.into_iter().zip(pieces).filter(|it| it.1 > 0).map(|it| it.0).collect();
            (1..7).map(|it| (it, built.matches(char::from(b'0' + it)).count() as u8)).collect()
        }
        Exhibit::Wheel => {
            let rim = pieces[..7].iter().copied();
            rim.clone().zip(rim.cycle().skip(pieces[7].into())).collect()
        }
        Exhibit::Ticket => {
            let turned = [f, e, d, c, b, a].map(|it| if it % 3 == 0 { 15 - it } else { it });
            (1..7).zip(turned).collect()
        }
    }
}

impl CrossCheck for Lock {
    fn recount(&self) -> Recount {
        let digits = |stuck: &Option<u8>| stuck.map_or((0..10).collect(), |digit| vec![digit]);
        let choices: Vec<_> = self.dials.iter().map(digits).collect();
        let answers = brute_force::answers(&choices, |digits| {
            let lies = self.fragments.iter().filter(|it| is_true(it, digits) == Some(false));
            let (lies, wanted) = (lies.count(), usize::from(self.has_liar));
            lies == wanted || lies < wanted && digits.len() < choices.len()
        });
        Recount::of(answers.len())
    }

    fn loosened(&self) -> Vec<Self> {
        let fragments = self.fragments.iter().copied().skip(1).collect();
        vec![Lock { fragments, hidden: 0, ..self.clone() }]
    }

    fn essence(&self) -> String {
        sorted(self.fragments.iter().map(|it| (it.telling, it.number)))
    }
}

impl DepthCheck for Lock {
    const LAZY_WAY: &str = "search everything, and take each exhibit's first digit";

    fn play_lazily(game: &mut TypedGame<Self>) {
        let lock = Self::clone(game.puzzle());
        let firsts = lock.fragments.iter().filter_map(|it| match it.telling {
            Telling::Exhibit(_, pieces) => Some(Move::Enter(it.dials[0].into(), pieces[0] % 10)),
            _ => None,
        });
        let moves = (0..lock.hidden_clues()).map(Move::Uncover).chain(firsts);
        moves
            .filter_map(|it| lock.action(it))
            .chain([Action::Submit])
            .for_each(|it| drop(game.act(it)));
    }

    /// The exhibits, in the order of the chain.
    fn shape(&self, _: &[String]) -> Option<String> {
        Some((0..self.fragments.len()).map(|it| self.clue(it).1.to_string()).collect())
    }
}
