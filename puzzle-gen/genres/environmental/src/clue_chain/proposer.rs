//! Lays a trail through the props, and draws bundles of notes until one settles each hiding place.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::{Direction, Fuel};
use tinyvec::ArrayVec;

use super::pointer::{Mention, Pointer};
use super::{
    CLASH, COLUMNS, ClueChain, FORGERIES, INDIRECTION, LENGTH, NOTES, Note, Places, SHELVES, clash,
    failing,
};

const BUNDLES: usize = 1_500;

impl Proposer for ClueChain {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let (places, leads) =
            (params.count(&COLUMNS) * params.count(&SHELVES), params.count(&LENGTH));
        let mut room = Self {
            width: params.get(&COLUMNS) as u8,
            shelves: params.flavour().prop_ids(rng).into_iter().take(places).collect(),
            leads: leads as u8,
            notes: ArrayVec::new(),
            // The forgeries come last, once the player has learnt to trust the notes.
            doubtful: (leads.saturating_sub(params.count(&FORGERIES))..leads)
                .map(|it| 1 << it)
                .sum(),
        };
        let trail = rng.shuffled(room.places());
        for lead in 0..room.leads {
            fuel.burn(BUNDLES as u64).ok()?;
            let found_at = lead.checked_sub(1);
            let [origin, target] = [found_at, Some(lead)].map(|it| Some(trail[usize::from(it?)]));
            let bundle = room.bundle(params, origin, target?, room.is_doubtful(lead), rng)?;
            let note = |pointer| Note { found_at, lead, pointer, is_forged: false };
            room.notes.extend(rng.shuffled(bundle).into_iter().map(note));
        }
        Some(room)
    }
}

impl ClueChain {
    /// Notes, found at `origin`, that are all needed to settle `target`.
    fn bundle(
        &self,
        params: &Params,
        origin: Option<u8>,
        target: u8,
        has_forgery: bool,
        rng: &mut Rng,
    ) -> Option<Vec<Pointer>> {
        let pointers = self.pointers(params.get(&INDIRECTION), origin, target, rng);
        let weighed = pointers.into_iter().map(|it| (it, it.places(self, origin)));
        let (truths, lies): (Vec<_>, Vec<_>) = weighed
            .filter(|(_, places)| places.count_ones() >= 3)
            .partition(|(_, places)| places >> target & 1 == 1);
        // More than three true notes are seldom all needed.
        let size =
            if has_forgery { params.count(&NOTES).max(3) } else { params.count(&NOTES).min(3) };
        let settles = |places: &[Places]| {
            let [fitting, nearly] = failing(places);
            let is_needed = |left_out: usize| nearly & !places[left_out] != 0;
            match has_forgery {
                true => {
                    (fitting, nearly) == (0, 1 << target)
                        && clash(places).map(u32::count_ones) == Some(params.get(&CLASH) as u32)
                }
                false => fitting == 1 << target && (0..size).all(is_needed),
            }
        };
        (0..BUNDLES).find_map(|_| {
            let mut draw =
                |nth| rng.pick(if has_forgery && nth == 0 { &lies } else { &truths }).copied();
            let drawn: ArrayVec<[_; 5]> = (0..size).map(&mut draw).collect::<Option<_>>()?;
            let places: ArrayVec<[Places; 5]> = drawn.iter().map(|it| it.1).collect();
            let is_fresh = |nth: usize| !places[..nth].contains(&places[nth]);
            (settles(&places) && (0..size).all(is_fresh))
                .then(|| drawn.iter().map(|it| it.0).collect())
        })
    }

    /// What a note could say, without naming `target`.
    fn pointers(
        &self,
        indirection: i32,
        origin: Option<u8>,
        target: u8,
        rng: &mut Rng,
    ) -> Vec<Pointer> {
        let mut pointers = Vec::new();
        for place in self.places().filter(|&place| place != target) {
            let it = match place {
                _ if origin == Some(place) => Mention::Here,
                _ if indirection >= 3 && rng.chance(10 * indirection) => Mention::Riddle(place),
                _ => Mention::Name(place),
            };
            let way = Direction::ALL[rng.below(4)];
            let kinds = [
                (0, Pointer::ShelfOf(it)),
                (0, Pointer::ColumnOf(it)),
                (1, Pointer::Toward(it, way)),
                (1, Pointer::Touching(it)),
                (2, Pointer::Clear(it)),
                (3, Pointer::Diagonal(it)),
            ];
            pointers.extend(kinds.into_iter().filter(|it| it.0 <= indirection).map(|it| it.1));
        }
        pointers
    }
}
