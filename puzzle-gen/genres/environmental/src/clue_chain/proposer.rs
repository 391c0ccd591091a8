//! Lays a trail through the props, and swaps notes in each bundle until it settles its hiding place.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::{Direction, Fuel};
use tinyvec::ArrayVec;

use super::pointer::{Mention, Pointer, Quality, Sort, Trail};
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
/// The pairs of things that a note may place it by.
const PAIRS: usize = 6;
/// A note that leaves more places than this to the reader's judgement is vague.
const MOST_ARGUABLE: u32 = 3;
/// What belongs low in a room, with the heaviest last.
const BULKY: [&[&str]; 2] =
    [&["boot", "harp", "umbrella"], &["anchor", "barrel", "chair", "chest"]];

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
        room.props.sort_by_key(|prop| BULKY.iter().position(|it| it.contains(&prop.word())));
        let (mut caught, mut trail) = (0, Vec::new());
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
            // The first lie is a plain one, unless the trail opens with it among many notes.
            let is_plain = caught == 0 && later > 0 && (lead > 0 || size == 3);
            let clashing = if is_plain { 2 } else { params.get(&CLASH) as u32 };
            // Four notes seldom hide the answer from every pair, with no caught liar to lean on.
            let size = if clashing > 2 && caught == 0 && size == 4 { 5 } else { size };
            let suspects = (0..size).filter(|it| caught >> it & 1 == 0);
            let liar = if room.is_doubtful(lead) { Some(rng.pick(suspects)?) } else { None };
            let wanted = Wanted {
                size,
                liar,
                caught,
                clashing,
                open: unused.iter().map(|it| 1 << it).sum(),
            };
            let (target, bundle) = (rng.shuffled(unused.clone()).into_iter())
                .find_map(|it| Some((it, bundle([&sayings, &recalling], it, wanted, rng)?)))?;
            unused.retain(|&it| it != target);
            trail.push(Some(target));
            recalling = room.recollections(&trail);
            // Notes that came again word for word would be dull.
            recalling.retain(|it| !bundle.contains(&it.pointer));
            sayings.retain(|it| !bundle.contains(&it.pointer));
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
struct Wanted {
    size: usize,
    liar: Option<usize>,
    /// The writers who have lied before, as a set.
    caught: u32,
    /// The fewest notes that cannot all be true.
    clashing: u32,
    /// The places that have not been found.
    open: Places,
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
            Quality::Nearer(..) => 7,
            Quality::Between(..) => 8,
        },
        _ => 9,
    }
}

/// What a note speaks of, as a set: the places by their numbers, and then furniture and sorts.
/// Plain denials say so little that they all count as one topic.
fn topics(pointer: Pointer) -> u64 {
    let kinds = pointer.qualities().filter_map(|quality| match quality {
        Quality::By(piece) => Some(32 + piece as u8),
        Quality::Of(sort) | Quality::Beside(sort) | Quality::InLine(sort) => Some(40 + sort as u8),
        _ => None,
    });
    let is_denial =
        matches!(pointer, Pointer::Not(Quality::By(_) | Quality::OnFloor | Quality::Of(_)));
    let named = pointer.mentions().filter_map(|it| it.place(&[]));
    named.chain(kinds).chain(is_denial.then_some(48)).fold(0, |set, it| set | 1 << it)
}

/// What a note could say.
#[derive(Clone, Copy, Default)]
struct Saying {
    pointer: Pointer,
    /// The places that it is true of.
    places: Places,
    /// Those where that depends on the reading.
    arguable: Places,
    topics: u64,
}

/// Notes that settle `target`, but only for someone who knows which writers were `caught`. One is
/// drawn from those `recalling` the last find, if there are any.
fn bundle(
    [sayings, recalling]: [&[Saying]; 2],
    target: u8,
    Wanted { size, liar, caught, clashing, open }: Wanted,
    rng: &mut Rng,
) -> Option<Vec<Pointer>> {
    // Among three true notes, a narrow one would leave the others little to do.
    let narrowest = if liar.is_none() && size > 2 { open.count_ones() / 3 } else { 0 };
    let is_fair = |it: &&Saying| {
        (it.topics | u64::from(it.arguable)) >> target & 1 == 0
            && it.places.count_ones() >= narrowest
    };
    let [plain, recalling] = [sayings, recalling].map(|sayings| -> (Vec<Saying>, Vec<Saying>) {
        sayings.iter().filter(is_fair).partition(|it| it.places >> target & 1 == 1)
    });
    let recaller = (!recalling.0.is_empty()).then(|| rng.below(size));
    let draw = |nth, rng: &mut Rng| {
        let (truths, lies) = if recaller == Some(nth) { &recalling } else { &plain };
        rng.pick(if liar == Some(nth) { lies } else { truths }).copied()
    };
    let mut drawn: ArrayVec<[Saying; 6]> =
        (0..size).map(|nth| draw(nth, rng)).collect::<Option<_>>()?;
    let varied =
        plain.0.iter().fold(0, |set, it| set | form(it.pointer)).count_ones().min(size as u32);
    let mut fewest = u32::MAX;
    for nth in (0..size).cycle().take(SWAPS) {
        let mut tried = drawn;
        tried[nth] = draw(nth, rng)?;
        let places: ArrayVec<[Places; 6]> = tried.iter().map(|it| it.places).collect();
        let [fitting, nearly] = failing(&places);
        let left =
            if liar.is_some() { fitting | nearly & agreed(&places, caught) } else { fitting };
        if left.count_ones() > fewest {
            continue;
        }
        let forms = tried.iter().fold(0, |set, it| set | form(it.pointer)).count_ones();
        // Where it takes three notes to clash, no two of many may light the answer alone.
        let is_poor = |[one, other]: [&Saying; 2]| {
            let both = one.places & other.places;
            one.topics & other.topics != 0
                || one.places == other.places
                || clashing > 2 && both == 0
                || clashing > 2 && size > 3 && both & open == 1 << target
        };
        let pairs = (0..size).flat_map(|one| (0..one).map(move |other| [one, other]));
        let poor = pairs.filter(|pair| is_poor(pair.map(|it| &tried[it]))).count() as u32;
        let faults = left.count_ones() + varied.saturating_sub(forms) + poor;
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
            return Some(drawn.iter().map(|it| it.pointer).collect());
        }
    }
    None
}

impl ClueChain {
    /// What a note could say.
    fn sayings(&self, indirection: i32, rng: &mut Rng) -> Vec<Saying> {
        let places = |quality| Pointer::Is(quality).places(self, &[]);
        let mut plain: Vec<Quality> = self.furniture.iter().map(|&it| Quality::By(it)).collect();
        plain.push(Quality::OnFloor);
        plain.extend(Sort::ALL.map(Quality::Of));
        let mut all = plain.clone();
        let relations =
            Sort::ALL.into_iter().flat_map(|it| [Quality::Beside(it), Quality::InLine(it)]);
        let relations = Vec::from_iter(relations.filter(|_| indirection >= 1));
        for place in self.places() {
            let is_riddle = indirection >= 2 && rng.chance(if indirection >= 4 { 80 } else { 30 });
            let other = if is_riddle { Mention::Riddle(place) } else { Mention::Name(place) };
            let way = Direction::ALL.get(rng.below(5));
            all.push(way.map_or(Quality::Level(other), |&way| Quality::Toward(other, way)));
        }
        let mut pointers: Vec<Pointer> =
            all.iter().chain(&relations).copied().map(Pointer::Is).collect();
        for pair in
            rng.shuffled(self.places()).chunks_exact(2).take(PAIRS).filter(|_| indirection >= 2)
        {
            let [one, other] = [pair[0], pair[1]].map(Mention::Name);
            pointers.extend(
                [Quality::Nearer(one, other), Quality::Between(one, other)].map(Pointer::Is),
            );
        }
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
        self.telling(pointers, &[])
    }

    /// What a note could say about the finds so far: both ends of the `trail`, or else the last.
    fn recollections(&self, trail: Trail) -> Vec<Saying> {
        let (first, last) = (Mention::FirstFind, Mention::Here);
        let between = Quality::Between(first, last);
        let both = [Quality::Nearer(first, last), Quality::Nearer(last, first), between];
        let both = both.map(Pointer::Is).into_iter().chain([Pointer::Not(between)]);
        let both = self.telling(both.filter(|_| trail.len() > 1).collect(), trail);
        if !both.is_empty() {
            return both;
        }
        let ways = Direction::ALL.map(|way| Quality::Toward(Mention::Here, way));
        let qualities = ways.into_iter().chain([Quality::Level(Mention::Here)]);
        let said = qualities.flat_map(|it| [Pointer::Is(it), Pointer::Not(it)]);
        self.telling(said.collect(), trail)
    }

    /// Those that neither give the place away nor fit nearly everywhere.
    fn telling(&self, pointers: Vec<Pointer>, trail: Trail) -> Vec<Saying> {
        let telling = 3..=self.props.len() as u32 - 3;
        let saying = |pointer: Pointer| {
            let places = Some(pointer.places(self, trail))
                .filter(|it| telling.contains(&it.count_ones()))?;
            let arguable = places & !pointer.sure_places(self, trail);
            (arguable.count_ones() <= MOST_ARGUABLE).then(|| Saying {
                pointer,
                places,
                arguable,
                topics: topics(pointer),
            })
        };
        pointers.into_iter().filter_map(saying).collect()
    }
}
