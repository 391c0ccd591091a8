//! Names the labels in turn: alone if one can be, or else by the runes that it shares with another.

use puzzlewright_kit::frames::fill_in::Lesson;
use puzzlewright_solver::eliminate::Survivors;
use puzzlewright_solver::{Fuel, OutOfFuel, ones};

use super::Runes;
use super::script::Alphabet;

/// For each other name of a label's length, each worn rune, and each rune of the door.
const RIVAL_EFFORT: f64 = 0.2;
const WORN_EFFORT: f64 = 0.3;
const DOOR_EFFORT: f64 = 0.25;
/// For comparing two labels, and for then trying a third.
const PAIR_EFFORT: f64 = 5.0;
const WITNESS_EFFORT: f64 = 6.0;
/// The most ways to name two labels that a person tries against a third.
const MOST_WAYS: usize = 3;

/// Objects that are matched so far, and what they teach.
#[derive(Clone, Copy, Default)]
pub struct Known {
    /// As a set.
    pub used: u16,
    pub alphabet: Alphabet,
}

/// Why a label is the name of an object.
#[derive(Clone, Copy, Default)]
pub struct Grounds {
    pub known: Known,
    /// A label that shares runes with it.
    pub partner: Option<usize>,
    /// A third, which has no name left unless those two are right.
    pub witness: Option<usize>,
}

/// A label, and a set of the objects that it could name.
type Choice = (usize, u16);

impl Runes {
    /// The objects that a label could still name, as a set.
    pub(super) fn fits(&self, label: usize, known: &Known) -> u16 {
        let free = (0..self.objects.len() as u8).filter(|it| known.used >> it & 1 == 0);
        free.filter(|&it| self.learn(known, label, it).is_some()).map(|it| 1 << it).sum()
    }

    fn learn(&self, known: &Known, label: usize, object: u8) -> Option<Known> {
        let alphabet = known.alphabet.learn(&self.labels[label], self.spelling(object))?;
        Some(Known { used: known.used | 1 << object, alphabet })
    }

    /// The places in two labels that have the same rune.
    pub(super) fn shared(&self, one: usize, other: usize) -> impl Iterator<Item = [usize; 2]> {
        let runes = self.labels[one].iter().enumerate().filter(|it| it.1.is_some());
        runes.filter_map(move |(at, rune)| {
            Some([at, self.labels[other].iter().position(|it| it == rune)?])
        })
    }

    /// Those of another label's choices that have the letters which it shares with a named label.
    fn agreeing(&self, (label, object): (usize, u8), (other, mut among): Choice) -> u16 {
        among &= !(1 << object);
        for [here, there] in self.shared(label, other) {
            let letter = self.spelling(object).as_bytes()[here];
            let agrees = |&it: &usize| self.spelling(it as u8).as_bytes()[there] == letter;
            among = ones(among).filter(agrees).map(|it| 1 << it).sum();
        }
        among
    }

    /// Each way to name two labels that gives the runes they share the same letters, up to one too many.
    pub(super) fn ways(&self, (label, among): Choice, other: Choice) -> Vec<[u8; 2]> {
        let with = |one| ones(self.agreeing((label, one), other)).map(move |it| [one, it as u8]);
        ones(among).flat_map(|it| with(it as u8)).take(MOST_WAYS + 1).collect()
    }

    /// The easiest of the `open` labels to name.
    fn step(&self, open: &[usize], known: Known) -> Option<(usize, u8, Grounds)> {
        let choices = Vec::from_iter(open.iter().map(|&label| (label, self.fits(label, &known))));
        let grounds = |partner, witness| Grounds { known, partner, witness };
        if let Some(&(label, only)) = choices.iter().find(|it| it.1.is_power_of_two()) {
            return Some((label, only.trailing_zeros() as u8, grounds(None, None)));
        }
        let mut pairs = Vec::new();
        for (at, &one) in choices.iter().enumerate() {
            for &other in &choices[at + 1..] {
                let fresh = self.fresh(one.0, other.0, &known).count();
                if fresh > 0 {
                    pairs.push((fresh, one.0, other.0, self.ways(one, other)));
                }
            }
        }
        // The two that share the most catch the eye first.
        pairs.sort_by_key(|it| std::cmp::Reverse(it.0));
        pairs.retain(|it| it.3.len() <= MOST_WAYS);
        let by_two = pairs.iter().find_map(|&(_, one, other, ref ways)| {
            let first = ways.first()?;
            let side = (0..2).find(|&side| ways.iter().all(|way| way[side] == first[side]))?;
            Some(([one, other][side], first[side], grounds(Some([other, one][side]), None)))
        });
        by_two.or_else(|| {
            pairs.iter().find_map(|&(_, label, partner, ref ways)| {
                choices.iter().filter(|it| it.0 != label && it.0 != partner).find_map(|&third| {
                    let leaves_a_name = |&[one, other]: &[u8; 2]| {
                        self.agreeing((label, one), third) & self.agreeing((partner, other), third)
                            != 0
                    };
                    let [[object, _]] =
                        Vec::from_iter(ways.iter().copied().filter(leaves_a_name))[..]
                    else {
                        return None;
                    };
                    Some((label, object, grounds(Some(partner), Some(third.0))))
                })
            })
        })
    }

    /// The places where two labels share a rune that is not yet known.
    pub(super) fn fresh(
        &self,
        one: usize,
        other: usize,
        known: &Known,
    ) -> impl Iterator<Item = [usize; 2]> {
        self.shared(one, other)
            .filter(move |it| known.alphabet.letter(self.labels[one][it[0]]).is_none())
    }

    /// A label at a time, unless that stalls. The last one reads the door too.
    pub(super) fn lessons(&self) -> Option<Vec<Lesson<Grounds>>> {
        let (mut known, mut lessons) = (Known::default(), Vec::new());
        let mut open: Vec<usize> = (0..self.labels.len()).collect();
        while !open.is_empty() {
            let (label, object, grounds) = self.step(&open, known)?;
            let worn = self.labels[label].iter().filter(|rune| rune.is_none()).count();
            let effort = 1.0
                + RIVAL_EFFORT * self.rivals(label, object, &known).len() as f64
                + WORN_EFFORT * worn as f64
                + grounds.partner.map_or(0.0, |_| PAIR_EFFORT)
                + grounds.witness.map_or(0.0, |_| WITNESS_EFFORT);
            let level = grounds.partner.iter().chain(&grounds.witness).count();
            lessons.push(Lesson { level, ..Lesson::new(label, object, effort, grounds) });
            known = self.learn(&known, label, object)?;
            open.retain(|&other| other != label);
        }
        let last = lessons.last_mut()?;
        last.slots.extend((self.labels.len()..).zip(self.read_door(&known)?));
        last.effort += DOOR_EFFORT * self.door.len() as f64;
        Some(lessons)
    }

    fn read_door(&self, known: &Known) -> Option<Vec<u8>> {
        self.door.iter().map(|&rune| Some(known.alphabet.letter(rune)? - b'a')).collect()
    }

    /// Every answer, by trying each name on each label.
    pub(super) fn answers(&self, fuel: &mut Fuel) -> Result<Vec<Vec<u8>>, OutOfFuel> {
        let mut pairings = vec![(Vec::new(), Known::default())];
        for label in 0..self.labels.len() {
            let longer = pairings.iter().flat_map(|(objects, known)| {
                ones(self.fits(label, known)).filter_map(move |it| {
                    Some((
                        [&objects[..], &[it as u8]].concat(),
                        self.learn(known, label, it as u8)?,
                    ))
                })
            });
            pairings = Survivors::sift(longer, |_| true, fuel)?.as_slice().to_vec();
        }
        let answer = |(objects, known)| Some([objects, self.read_door(&known)?].concat());
        Ok(pairings.into_iter().filter_map(answer).collect())
    }

    /// The objects besides `object` that are left, and whose names are as long as a label.
    pub(super) fn rivals(&self, label: usize, object: u8, known: &Known) -> Vec<u8> {
        let left = (0..self.objects.len() as u8).filter(|it| known.used >> it & 1 == 0);
        left.filter(|&it| it != object && self.spelling(it).len() == self.labels[label].len())
            .collect()
    }
}
