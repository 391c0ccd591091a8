//! Labels some objects in a shuffled alphabet, and carves on the door a word that they can spell.

use puzzlewright_kit::Rng;
use puzzlewright_kit::scene::PROPS;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_kit::word::OwnWords;
use puzzlewright_solver::{Fuel, content_lines};

use super::script::RUNES;
use super::{Carving, DOOR, LABELS, MAX_OBJECTS, Runes, SPARES, WORN};

const FEW_WORDS: usize = 6;
/// The other labels must wait for the letters that these teach.
const MOST_OPENINGS: usize = 2;
/// With this many, the way in must be a pattern of repeated runes.
const MANY_LABELS: usize = 6;

impl Proposer for Runes {
    const CAN_USE: fn(&dyn OwnWords) -> bool = |_| false;

    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let mut objects = params.flavour().props(rng);
        objects.truncate((params.count(&LABELS) + params.count(&SPARES)).min(MAX_OBJECTS));
        let names: Vec<&str> = objects.iter().map(|&it| PROPS[usize::from(it)].icon.name).collect();
        objects.sort_unstable();

        let mut recurring = params.flavour().motif.map(|motif| Rng::new(u64::from(motif).into()));
        let script = recurring.as_mut().unwrap_or(rng).shuffled(0..RUNES.len() as u8);
        let rune = |letter: u8| Some(*script.get(usize::from(letter.checked_sub(b'a')?))?);
        let mut labels = Vec::new();
        for name in &names[..params.count(&LABELS)] {
            let runes = name.bytes().map(|it| rune(it).filter(|_| !rng.chance(params.get(&WORN))));
            labels.push(runes.take(Carving::new().capacity()).collect::<Carving>());
        }
        let runes = Runes { objects, labels, door: Carving::new() };
        (1..=MOST_OPENINGS + runes.labels.len() / 9).contains(&runes.openings()).then_some(())?;
        (runes.labels.len() < MANY_LABELS || !runes.opens_by_length()).then_some(())?;
        let taught: Vec<Option<u8>> = runes.labels.iter().flatten().copied().collect();
        let words = content_lines(include_str!("doors.txt")).flat_map(|(_, line)| line.split(' '));
        let readable = words.filter(|word| {
            word.len() == params.count(&DOOR)
                && word.bytes().all(|it| taught.contains(&rune(it)))
                && !names.contains(word)
        });
        // Where few words can be spelt, the same few would keep coming.
        let readable = Vec::from_iter(readable);
        let door =
            readable.get(rng.below(readable.len().max(FEW_WORDS)))?.bytes().map(rune).collect();
        Some(Runes { door, ..runes })
    }
}
