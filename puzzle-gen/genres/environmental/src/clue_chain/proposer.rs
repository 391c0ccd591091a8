//! Lays a trail through the props, and swaps notes in each bundle until it settles its hiding place.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::{Direction, Fuel};
use tinyvec::ArrayVec;

use super::pointer::{Mention, Pointer, Quality, Sort};
use super::{
    CLASH, COLUMNS, ClueChain, FORGERIES, Furniture, INDIRECTION, LENGTH, NOTES, Note, Places,
    SHELVES, agreed, clash, failing,
};

/// The notes that are tried in a bundle, before its hiding place is given up.
const SWAPS: usize = 400;
/// The fewest places that the notes of caught liars leave, or the trail would get easier as it went.
const LEFT_BY_CAUGHT: u32 = 6;
/// The tries at a note that begins with "if".
const CONDITIONS: usize = 10;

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
            // Lies come last, once the player has learnt to trust the notes.
            doubtful: (0..leads).rev().take(params.count(&FORGERIES)).map(|it| 1 << it).sum(),
        };
        let mut caught = 0;
        let mut sayings = room.sayings(params.get(&INDIRECTION), rng);
        let mut unused = Vec::from_iter(room.places());
        let mut recalling = Vec::new();
        for lead in 0..room.leads {
            fuel.burn(SWAPS as u64 * 4).ok()?;
            // Each liar who is caught is one suspect less, so each bundle has one note more. More
            // than three true notes are seldom all needed.
            let (notes, later) = (params.count(&NOTES), usize::from(room.leads - lead - 1));
            let size = if room.is_doubtful(lead) {
                notes.saturating_sub(later).max(3)
            } else {
                notes.min(3)
            };
            let suspects = (0..size).filter(|it| caught >> it & 1 == 0);
            let liar = if room.is_doubtful(lead) { Some(rng.pick(suspects)?) } else { None };
            // The first lie is a plain one, unless the trail opens with it among many notes.
            let is_plain = caught == 0 && later > 0 && (lead > 0 || size == 3);
            let clashing = if is_plain { 2 } else { params.get(&CLASH) as u32 };
            let order = Order { size, liar, caught, clashing };
            let (target, bundle) = (rng.shuffled(unused.clone()).into_iter())
                .find_map(|it| Some((it, bundle([&sayings, &recalling], it, order, rng)?)))?;
            unused.retain(|&it| it != target);
            recalling = room.recollections(target);
            // Notes that came again word for word would be dull.
            recalling.retain(|it| !bundle.contains(&it.0));
            sayings.retain(|it| !bundle.contains(&it.0));
            let note =
                |pointer| Note { found_at: lead.checked_sub(1), lead, pointer, is_forged: false };
            room.notes.extend(bundle.into_iter().map(note));
            caught |= liar.map_or(0, |liar| 1 << liar);
        }
        Some(room)
    }
}

/// What is asked of a bundle.
#[derive(Clone, Copy)]
struct Order {
    size: usize,
    liar: Option<usize>,
    /// The writers who have lied before, as a set.
    caught: u32,
    /// The fewest notes that cannot all be true.
    clashing: u32,
}

/// How a note reads, as a bit. A bundle with several that read alike is dull.
const fn form(pointer: Pointer) -> u32 {
    1 << match pointer {
        Pointer::Is(quality) | Pointer::Not(quality) => match quality {
            Quality::By(_) => 0,
            Quality::Toward(_, Direction::Left | Direction::Right) => 1,
            Quality::Toward(..) => 2,
            Quality::OnFloor | Quality::Level(_) => 3,
            Quality::Of(_) => 4,
            Quality::Beside(_) => 5,
            Quality::InLine(_) => 6,
        },
        _ => 7,
    }
}

/// What a note says, and the places that it is true of.
type Saying = (Pointer, Places);

/// Notes that settle `target`, but only for someone who knows which writers were `caught`. One is
/// drawn from those `recalling` the last find, if there are any.
fn bundle(
    [sayings, recalling]: [&[Saying]; 2],
    target: u8,
    Order { size, liar, caught, clashing }: Order,
    rng: &mut Rng,
) -> Option<Vec<Pointer>> {
    let names_it = |it: &&Saying| it.0.mentions().any(|it| it.place(None) == Some(target));
    let [plain, recalling] = [sayings, recalling].map(|sayings| -> (Vec<Saying>, Vec<Saying>) {
        sayings.iter().filter(|it| !names_it(it)).partition(|it| it.1 >> target & 1 == 1)
    });
    let recaller = (!recalling.0.is_empty()).then(|| rng.below(size));
    let draw = |nth, rng: &mut Rng| {
        let (truths, lies) = if recaller == Some(nth) { &recalling } else { &plain };
        rng.pick(if liar == Some(nth) { lies } else { truths }).copied()
    };
    let mut drawn: ArrayVec<[Saying; 6]> =
        (0..size).map(|nth| draw(nth, rng)).collect::<Option<_>>()?;
    let varied = plain.0.iter().fold(0, |set, it| set | form(it.0)).count_ones().min(size as u32);
    let mut fewest = u32::MAX;
    for nth in (0..size).cycle().take(SWAPS) {
        let mut tried = drawn;
        tried[nth] = draw(nth, rng)?;
        let places: ArrayVec<[Places; 6]> = tried.iter().map(|it| it.1).collect();
        let [fitting, nearly] = failing(&places);
        let left =
            if liar.is_some() { fitting | nearly & agreed(&places, caught) } else { fitting };
        if left.count_ones() > fewest {
            continue;
        }
        let forms = tried.iter().fold(0, |set, it| set | form(it.0)).count_ones();
        let repeats = (0..size).filter(|&nth| places[..nth].contains(&places[nth])).count() as u32;
        let faults = left.count_ones() + varied.saturating_sub(forms) + repeats;
        if faults > fewest {
            continue;
        }
        (drawn, fewest) = (tried, faults);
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
        plain.push(Quality::OnFloor);
        plain.extend(Sort::ALL.map(Quality::Of));
        let mut all = plain.clone();
        let relations =
            Sort::ALL.into_iter().flat_map(|it| [Quality::Beside(it), Quality::InLine(it)]);
        let relations = Vec::from_iter(relations.filter(|_| indirection >= 1));
        for place in self.places() {
            let is_riddle = indirection >= 4 && rng.chance(50);
            let other = if is_riddle { Mention::Riddle(place) } else { Mention::Name(place) };
            let way = Direction::ALL.get(rng.below(5));
            all.push(way.map_or(Quality::Level(other), |&way| Quality::Toward(other, way)));
        }
        let mut pointers: Vec<Pointer> =
            all.iter().chain(&relations).copied().map(Pointer::Is).collect();
        let apart = Sort::ALL.map(|it| Pointer::Not(Quality::Beside(it)));
        pointers.extend(apart.into_iter().filter(|_| indirection >= 2));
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
        let ways = Direction::ALL.map(|way| Quality::Toward(Mention::Here, way));
        let qualities = ways.into_iter().chain([Quality::Level(Mention::Here)]);
        let said = qualities.flat_map(|it| [Pointer::Is(it), Pointer::Not(it)]);
        self.telling(said.collect(), Some(last))
    }

    /// Those that neither give the place away nor fit nearly everywhere.
    fn telling(&self, pointers: Vec<Pointer>, origin: Option<u8>) -> Vec<Saying> {
        let telling = 3..self.props.len() as u32 - 1;
        let sayings = pointers.into_iter().map(|it| (it, it.places(self, origin)));
        sayings.filter(|it| telling.contains(&it.1.count_ones())).collect()
    }
}
