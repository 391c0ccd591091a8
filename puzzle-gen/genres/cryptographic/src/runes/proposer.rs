//! Labels some objects in a shuffled alphabet, carves on the door a word that they can spell, and
//! wears away what reasoning can do without.

use puzzlewright_kit::Rng;
use puzzlewright_kit::frames::fill_in::Lesson;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_kit::word::OwnWords;
use puzzlewright_solver::{Fuel, content_lines};

use super::reasoning::{Grounds, Known};
use super::script::RUNES;
use super::{Carving, DOOR, LABELS, LENGTHS, MAX_OBJECTS, Runes, SPARES, TOGETHER, WORN, objects};

const FEW_WORDS: usize = 6;
/// The other labels must wait for the letters that these teach.
const MOST_OPENINGS: usize = 2;
/// With this many of one length, shared runes are enough to go on.
const MANY_LABELS: usize = 4;

impl Proposer for Runes {
    const CAN_USE: fn(&dyn OwnWords) -> bool = |_| false;

    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let (count, room) = (params.count(&LABELS), &params.flavour().props);
        let lengths = rng.sample(4..=6, params.count(&LENGTHS));
        // Short names are the likeliest to be hard enough, and would crowd out the rest.
        if lengths == [4] && params.count(&TOGETHER) > 2 && rng.chance(50) {
            return None;
        }
        let has_no_way_in = lengths.len() == 1 && count >= MANY_LABELS;
        let mut objects = rng.shuffled(objects::all().filter(|&object| {
            let name = objects::icon(object).name.as_bytes();
            let repeats = (1..name.len()).any(|at| name[..at].contains(&name[at]));
            match has_no_way_in {
                true => lengths.contains(&name.len()) && !repeats,
                false => lengths.contains(&name.len()) || room.contains(&object),
            }
        }));
        objects.sort_by_key(|object| room.iter().position(|it| it == object).unwrap_or(usize::MAX));
        let wanted = (count + params.count(&SPARES)).min(MAX_OBJECTS).min(objects.len());
        // Names that look alike keep a label in doubt after some of its letters are known.
        let own = objects.iter().filter(|it| room.contains(it)).count();
        // A small shelf is less choosy, or the same few would keep coming.
        let shortlist = (wanted / 3).max(1);
        for at in (own.max(1)..wanted).filter(|_| has_no_way_in) {
            let likeness = |&next: &usize| -> usize {
                let spelling = |at: usize| objects::icon(objects[at]).name.bytes();
                let pairs = (0..at).flat_map(|it| spelling(it).zip(spelling(next)));
                pairs.filter(|it| it.0 == it.1).count()
            };
            let likest = (at..objects.len()).take(shortlist).max_by_key(likeness)?;
            objects.swap(at, likest);
            rng.shuffle(&mut objects[at + 1..]);
        }
        objects.truncate(wanted);
        let names = rng.shuffled(objects.iter().map(|&it| objects::icon(it).name));
        objects.sort_unstable();

        let mut recurring = params.flavour().motif.map(|motif| Rng::new(u64::from(motif).into()));
        let script = recurring.as_mut().unwrap_or(rng).shuffled(0..RUNES.len() as u8);
        let carved = |word: &str| -> Carving {
            word.bytes().map(|it| script.get(usize::from(it.checked_sub(b'a')?)).copied()).collect()
        };
        let labelled = names.get(..count)?;
        let labels = labelled.iter().map(|it| carved(it)).collect();
        let mut runes = Runes { objects, labels, door: Carving::new() };
        let openings = (0..count).filter(|&it| runes.fits(it, &Known::default()).is_power_of_two());
        (openings.count() <= MOST_OPENINGS + count / 9).then_some(())?;

        let taught = labelled.concat();
        let words = content_lines(include_str!("doors.txt")).flat_map(|(_, line)| line.split(' '));
        let readable = Vec::from_iter(words.filter(|word| {
            word.len() == params.count(&DOOR)
                && word.chars().all(|it| taught.contains(it))
                && !names.contains(word)
        }));
        // Where few words can be spelt, the same few would keep coming.
        runes.door = carved(readable.get(rng.below(readable.len().max(FEW_WORDS)))?);

        runes.wear(taught.len() * params.count(&WORN) / 100, params.count(&TOGETHER), rng)
    }
}

impl Runes {
    /// Wears away up to `most` runes, but none that makes it easier, or calls for more labels to be
    /// compared than `together`.
    fn wear(mut self, mut most: usize, together: usize, rng: &mut Rng) -> Option<Self> {
        let effort = |lessons: &[Lesson<Grounds>]| lessons.iter().map(|it| it.effort).sum::<f64>();
        let mut lessons = self.lessons()?;
        let of_label = |label: usize| (0..self.labels[label].len()).map(move |at| (label, at));
        let mut untried = rng.shuffled((0..self.labels.len()).flat_map(of_label));
        while most > 0 && !untried.is_empty() {
            // The runes to lose are those on which the first easy step rests.
            let easy = lessons.iter().find(|it| it.level + 1 < together);
            let is_telling = |&(label, at): &(usize, usize)| {
                easy.is_some_and(|Lesson { slots, why, .. }| match why.partner {
                    _ if slots[0].0 != label => false,
                    Some(partner) => self.shared(label, partner).any(|it| it[0] == at),
                    None => why.known.alphabet.letter(self.labels[label][at]).is_some(),
                })
            };
            let (label, at) = untried.remove(untried.iter().position(is_telling).unwrap_or(0));
            let mut worn = self.clone();
            worn.labels[label][at] = None;
            let is_legible =
                2 * worn.labels[label].iter().flatten().count() >= worn.labels[label].len();
            let harder = is_legible.then(|| worn.lessons()).flatten().filter(|new| {
                new.iter().all(|it| it.level < together) && effort(new) >= effort(&lessons)
            });
            if let Some(harder) = harder {
                (self, lessons, most) = (worn, harder, most - 1);
            }
        }
        Some(self)
    }
}
