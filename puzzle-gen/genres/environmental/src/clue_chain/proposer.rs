//! Lays a trail through the props, and swaps notes in each bundle until it settles its hiding place.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::{Direction, Fuel};
use tinyvec::ArrayVec;

use super::pointer::{Mention, Pointer, Quality};
use super::{
    CLASH, COLUMNS, ClueChain, FORGERIES, Furniture, INDIRECTION, LENGTH, NOTES, Note, Places,
    SHELVES, agreed, clash, failing,
};

/// The notes that are tried in a bundle, before its hiding place is given up.
const SWAPS: usize = 400;
/// The fewest places that the notes of caught liars leave, or the trail would get easier as it went.
const LEFT_BY_CAUGHT: u32 = 6;
/// The tries at a note that begins with "if".
const CONDITIONS: usize = 16;

impl Proposer for ClueChain {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let pieces = Furniture::ALL.into_iter().take(params.count(&COLUMNS).div_ceil(2));
        let furniture: ArrayVec<[Furniture; 4]> = rng.shuffled(pieces).into_iter().collect();
        let (width, top) = (2 * furniture.len() as u8, params.get(&SHELVES) as u8);
        let is_used = |at: &u8| furniture[usize::from(at % width / 2)].holds(top - at / width);
        let squares: ArrayVec<[u8; 24]> = (0..width * (top + 1)).filter(is_used).collect();
        let leads = params.count(&LENGTH);
        let mut room = Self {
            width,
            props: params.flavour().prop_ids(rng).into_iter().take(squares.len()).collect(),
            squares,
            furniture,
            leads: leads as u8,
            notes: ArrayVec::new(),
            doubtful: doubtful(leads, params.count(&FORGERIES)),
        };
        let (mut liars, mut caught) = (rng.shuffled(0..params.count(&NOTES).max(3)), 0);
        let (sayings, mut targets) =
            (room.sayings(params.get(&INDIRECTION), rng), rng.shuffled(room.places()).into_iter());
        let mut recalling = Vec::new();
        for lead in 0..room.leads {
            fuel.burn(SWAPS as u64 * 4).ok()?;
            let liar = if room.is_doubtful(lead) { Some(liars.pop()?) } else { None };
            let (target, bundle) = targets.find_map(|it| {
                Some((it, bundle([&sayings, &recalling], params, it, liar, caught, rng)?))
            })?;
            recalling = room.recollections(target);
            let note =
                |pointer| Note { found_at: lead.checked_sub(1), lead, pointer, is_forged: false };
            room.notes.extend(bundle.into_iter().map(note));
            caught |= liar.map_or(0, |liar| 1 << liar);
        }
        Some(room)
    }
}

/// The leads that have a lie, a bit each. A lone lie comes last, once the player has learnt to trust
/// the notes. Of several, one comes first.
fn doubtful(leads: usize, lies: usize) -> u16 {
    let opening = u16::from(lies > 1);
    (leads.saturating_sub(lies - usize::from(opening))..leads)
        .fold(opening, |all, it| all | 1 << it)
}

/// What a note says, and the places that it is true of.
type Saying = (Pointer, Places);

/// Notes that settle `target`, but only for someone who knows which writers were `caught`. One is
/// drawn from those `recalling` the last find, if there are any.
fn bundle(
    [sayings, recalling]: [&[Saying]; 2],
    params: &Params,
    target: u8,
    liar: Option<usize>,
    caught: u32,
    rng: &mut Rng,
) -> Option<Vec<Pointer>> {
    let names_it = |it: &&Saying| it.0.mentions().any(|it| it.place(None) == Some(target));
    let [plain, recalling] = [sayings, recalling].map(|sayings| -> (Vec<Saying>, Vec<Saying>) {
        sayings.iter().filter(|it| !names_it(it)).partition(|it| it.1 >> target & 1 == 1)
    });
    // More than three true notes are seldom all needed.
    let size =
        if liar.is_some() { params.count(&NOTES).max(3) } else { params.count(&NOTES).min(3) };
    let recaller = (!recalling.0.is_empty()).then(|| rng.below(size));
    let draw = |nth, rng: &mut Rng| {
        let (truths, lies) = if recaller == Some(nth) { &recalling } else { &plain };
        rng.pick(if liar == Some(nth) { lies } else { truths }).copied()
    };
    let mut drawn: ArrayVec<[Saying; 5]> =
        (0..size).map(|nth| draw(nth, rng)).collect::<Option<_>>()?;
    let (clashing, mut fewest) = (params.get(&CLASH) as u32, u32::MAX);
    for nth in (0..size).cycle().take(SWAPS) {
        let mut tried = drawn;
        tried[nth] = draw(nth, rng)?;
        let places: ArrayVec<[Places; 5]> = tried.iter().map(|it| it.1).collect();
        let [fitting, nearly] = failing(&places);
        let left =
            if liar.is_some() { fitting | nearly & agreed(&places, caught) } else { fitting };
        // A bundle is dull if most of its notes only compare one thing with another.
        let comparisons =
            tried.iter().flat_map(|it| it.0.mentions()).filter(|&it| it != Mention::Here).count();
        let repeats = (0..size).any(|nth| places[..nth].contains(&places[nth]));
        if left.count_ones() > fewest || comparisons > size.div_ceil(2) || repeats {
            continue;
        }
        (drawn, fewest) = (tried, left.count_ones());
        // A note that contradicts a caught liar's gives itself away; any other clash must not.
        let is_telling = |clash: u32| {
            let leaves_a_choice = agreed(&places, !clash | caught).count_ones() > 1;
            clash.count_ones() == clashing && (leaves_a_choice || clashing == 2 && caught != 0)
        };
        let is_worthwhile = || match liar {
            None => places.iter().all(|needed| nearly & !needed != 0),
            Some(_) if caught != 0 && agreed(&places, caught).count_ones() < LEFT_BY_CAUGHT => {
                false
            }
            Some(_) => (caught == 0 || nearly != left) && clash(&places).is_some_and(is_telling),
        };
        if fewest == 1 && is_worthwhile() {
            return Some(drawn.iter().map(|it| it.0).collect());
        }
    }
    None
}

impl ClueChain {
    /// What a note could say.
    fn sayings(&self, indirection: i32, rng: &mut Rng) -> Vec<Saying> {
        let places = |quality| Pointer::Is(quality).places(self, None);
        let mut plain: Vec<Quality> = self.furniture.iter().map(|&it| Quality::By(it)).collect();
        plain.extend([Quality::OnFloor, Quality::Vessel, Quality::Instrument]);
        let mut all = plain.clone();
        for place in self.places() {
            let is_riddle = indirection >= 4 && rng.chance(50);
            let other = if is_riddle { Mention::Riddle(place) } else { Mention::Name(place) };
            let ways = rng.shuffled(Direction::ALL).into_iter().take(2);
            all.extend(ways.map(|way| Quality::Toward(other, way)));
        }
        let mut pointers: Vec<Pointer> = all.iter().copied().map(Pointer::Is).collect();
        pointers.extend(plain.iter().filter(|_| indirection >= 1).copied().map(Pointer::Not));
        // No place is by two pieces of furniture, so nobody need ask whether "or" allows both.
        for &one in self.furniture.iter().filter(|_| indirection >= 2) {
            let others = self.furniture.iter().filter(|&&it| it != one);
            pointers.extend(others.map(|&two| Pointer::Either(Quality::By(one), Quality::By(two))));
        }
        for _ in 0..CONDITIONS {
            let [one, any] = [&plain, &all].map(|it| it[rng.below(it.len())]);
            if indirection >= 3 && places(one) & places(any) != 0 {
                pointers.push(Pointer::If(one, any));
            }
        }
        self.telling(pointers, None)
    }

    /// What a note could say about the `last` find, in which it lay.
    fn recollections(&self, last: u8) -> Vec<Saying> {
        let alike = [Quality::Level, Quality::Near];
        let ways = Direction::ALL.map(|way| Quality::Toward(Mention::Here, way));
        let said = alike.into_iter().chain(ways).map(Pointer::Is);
        self.telling(said.chain(alike.map(Pointer::Not)).collect(), Some(last))
    }

    /// Those that neither give the place away nor fit nearly everywhere.
    fn telling(&self, pointers: Vec<Pointer>, origin: Option<u8>) -> Vec<Saying> {
        let telling = 3..self.props.len() as u32 - 1;
        let sayings = pointers.into_iter().map(|it| (it, it.places(self, origin)));
        sayings.filter(|it| telling.contains(&it.1.count_ones())).collect()
    }
}
