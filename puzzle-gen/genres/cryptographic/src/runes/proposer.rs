//! Labels some objects in a shuffled alphabet, and carves on the door a word that they can spell.

use puzzlewright_kit::Rng;
use puzzlewright_kit::scene::PROPS;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::Fuel;
use puzzlewright_words::Common;

use super::script::RUNES;
use super::{Carving, DOOR, LABELS, Runes, SPARES, WORN};

const DOOR_RARITY: u8 = 2;

impl Proposer for Runes {
    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let mut objects = params.flavour().props(rng);
        objects.truncate(params.count(&LABELS) + params.count(&SPARES));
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
        let taught: Vec<Option<u8>> = labels.iter().flatten().copied().collect();
        let familiar =
            Common::of_length(params.count(&DOOR)).filter(|it| it.rarity() <= DOOR_RARITY);
        let readable = familiar.map(Common::word).filter(|word| {
            word.bytes().all(|it| taught.contains(&rune(it))) && !names.contains(&word.as_str())
        });
        let door = rng.pick(&readable.collect::<Vec<_>>())?.bytes().map(rune).collect();
        Some(Runes { objects, labels, door })
    }
}
