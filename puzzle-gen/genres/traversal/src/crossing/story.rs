//! Draws the kinds of rule for a puzzle, and a party that they make sense of.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Knob, Params};
use puzzlewright_solver::ones;
use tinyvec::ArrayVec;

use super::{
    ANIMALS, CROSSINGS, Crossing, FEUDS, Group, Kind, LANTERN, MAX_TERMS, PARTY, RULES, Role,
    SEATS, Term, Traveller, WEIGHTS,
};

const SLOWEST: i32 = 12;
/// From this size, a tier's party may be one smaller.
const LARGE_PARTY: usize = 5;
const LONG_PLAN: usize = 13;

/// What the travellers' numbers are.
#[derive(Clone, Copy, PartialEq)]
enum Numbers {
    None,
    Weights,
    Minutes,
}

/// What a puzzle is mainly about.
#[derive(Clone, Copy)]
pub struct Story {
    numbers: Numbers,
    danger: Option<Kind>,
}

impl Story {
    pub fn draw(params: &Params, rng: &mut Rng) -> Self {
        let mut has = |knob: &Knob, percent| {
            params.is_on(knob) && (params.chosen(knob).is_some() || rng.chance(percent))
        };
        let nights = if params.chosen(&WEIGHTS) == Some(1) { 0 } else { 8 };
        // With no numbers to tell its travellers apart, a party seldom has one long plan.
        let is_long = params.count(&CROSSINGS) >= LONG_PLAN;
        let (numbers, dangers): (_, &[Kind]) = if has(&LANTERN, nights) {
            (Numbers::Minutes, &[Kind::Menace, Kind::Gang])
        } else {
            let is_weighed = has(&WEIGHTS, if is_long { 100 } else { 55 });
            let dangers = &[Kind::Hunger, Kind::Hunger, Kind::Menace, Kind::Gang, Kind::Minding];
            (
                if is_weighed { Numbers::Weights } else { Numbers::None },
                &dangers[usize::from(params.count(&PARTY) > LARGE_PARTY + 1)..],
            )
        };
        let has_cast =
            |kind: &Kind| params.count(&ANIMALS) > 0 || matches!(kind, Kind::Menace | Kind::Gang);
        Self {
            numbers,
            danger: rng.pick(dangers).copied().filter(has_cast).filter(|_| rng.chance(85)),
        }
    }
}

impl Crossing {
    /// A party and its terms, which may well have no way over.
    pub(super) fn draw(params: &Params, story: Story, rng: &mut Rng) -> Option<Self> {
        let numbers = story.numbers;
        let (is_night, is_weighed) = (numbers == Numbers::Minutes, numbers == Numbers::Weights);
        let size = params.count(&PARTY);
        // The largest parties take much the longest to make, above all with no numbers.
        let smaller = match (size, numbers) {
            (..LARGE_PARTY, _) => 0,
            (LARGE_PARTY, _) | (_, Numbers::Minutes) => 50,
            (_, Numbers::None) => 100,
            (_, Numbers::Weights) => {
                if size > LARGE_PARTY + 1 {
                    85
                } else {
                    50
                }
            }
        };
        let size = size - usize::from(params.chosen(&PARTY).is_none() && rng.chance(smaller));
        let terms = params.count(&RULES).saturating_sub((numbers != Numbers::None).into());
        let kinds = kinds(params, terms, story, rng);
        let roles = cast(params, size, &kinds, numbers, rng)?;
        let is_roomy = params.chosen(&SEATS).is_some() || is_weighed && rng.chance(40);
        let mut crossing = Self {
            party: roles
                .into_iter()
                .map(|role| Traveller { role, minutes: 1, weight: 1 })
                .collect(),
            seats: if is_roomy { params.get(&SEATS) as u8 } else { 2 },
            terms: ArrayVec::new(),
            load: is_weighed.then(|| rng.range(9..=13) as u8),
            lantern: is_night.then_some(0),
        };
        (0..size).for_each(|traveller| crossing.remeasure(traveller, rng));
        let mut terms = Vec::new();
        for kind in kinds {
            match kind {
                Kind::Hunger => terms.extend(crossing.meals()),
                _ => terms.push(crossing.term(kind, rng)?),
            }
        }
        crossing.terms.extend((terms.len() <= MAX_TERMS).then_some(terms)?);
        Some(crossing)
    }

    /// Changes one number, or changes, adds or drops one term.
    pub(super) fn vary(&mut self, params: &Params, rng: &mut Rng) {
        let has_numbers = self.load.is_some() || self.lantern.is_some();
        let open = (0..self.terms.len())
            .filter(|&it| !matches!(self.terms[it].kind, Kind::Hunger | Kind::Gang));
        let absent = extras(params).filter(|&kind| self.terms.iter().all(|it| it.kind != kind));
        let fresh = rng.pick(absent).and_then(|kind| self.term(kind, rng));
        let (rules, wanted) = (self.kinds() + usize::from(has_numbers), params.count(&RULES));
        match (rng.pick(open), fresh) {
            (_, Some(term)) if wanted > 1 && rules <= wanted && rng.chance(25) => {
                self.terms.try_push(term);
            }
            (Some(index), _) if !has_numbers || rng.chance(45) => {
                let old = self.terms[index];
                let is_extra = extras(params).any(|it| it == old.kind);
                match fresh.filter(|_| is_extra && rng.chance(25)) {
                    _ if is_extra && rules > wanted && rng.chance(20) => {
                        self.terms.remove(index);
                    }
                    Some(term) => self.terms[index] = term,
                    None => self.terms[index] = self.term(old.kind, rng).unwrap_or(old),
                }
            }
            _ if self.load.is_some() && rng.chance(20) => self.load = Some(rng.range(8..=14) as u8),
            _ => self.remeasure(rng.below(self.party.len()), rng),
        }
    }

    fn remeasure(&mut self, traveller: usize, rng: &mut Rng) {
        let Traveller { role, minutes, weight } = &mut self.party[traveller];
        if self.lantern.is_some() {
            *minutes = rng.range(1..=SLOWEST) as u8;
        } else if self.load.is_some() {
            *weight = rng.range(role.weights()) as u8;
        }
    }

    fn meals(&self) -> impl Iterator<Item = Term> {
        self.roles(self.everyone()).filter_map(|eater| {
            let (who, keepers) = (self.find(eater), self.find(Role::Farmer));
            let others = self.those(|it| Role::MEALS.contains(&[eater, it]));
            let pair = Term { kind: Kind::Hunger, who, others, keepers };
            (others != 0).then_some(pair)
        })
    }

    fn term(&self, kind: Kind, rng: &mut Rng) -> Option<Term> {
        let people = self.those(Role::can_row);
        let rogues = self.those(|it| Role::ROGUES.contains(&it));
        let adults = people & !rogues & !self.those(|it| Role::CHILDREN.contains(&it));
        let is_double = rng.chance(40);
        let mut one_of = |group: Group| rng.pick(ones(group)).map(|it| -> Group { 1 << it });
        let (who, others, keepers) = match kind {
            Kind::Feud => {
                let keeper = one_of(adults)?;
                let who = one_of(people & !keeper)?;
                let foes = people & !keeper & !who;
                (who, one_of(foes)? | if is_double { one_of(foes)? } else { 0 }, keeper)
            }
            Kind::Menace => {
                let (who, keeper) = (one_of(rogues | self.find(Role::Bear))?, one_of(adults)?);
                (who, people & !who & !keeper, keeper)
            }
            Kind::Gang => (rogues, people & !rogues, 0),
            Kind::Minding => {
                let one = one_of(adults)?;
                (self.find(Role::Baby), 0, one | one_of(people & !rogues & !one)?)
            }
            Kind::Rivals => {
                let who = one_of(people)?;
                (
                    who,
                    one_of(people & !who)? | if is_double { one_of(people & !who)? } else { 0 },
                    0,
                )
            }
            Kind::Handling => (one_of(self.those(Role::is_animal))?, 0, one_of(people)?),
            Kind::Idle => {
                let who = one_of(people)? | if is_double { one_of(people)? } else { 0 };
                (who, 0, people & !who)
            }
            Kind::Hunger => return None,
        };
        Some(Term { kind, who, others, keepers }).filter(|it| it.suits(self))
    }
}

/// The kinds of term that need no one special in the party.
fn extras(params: &Params) -> impl Iterator<Item = Kind> + Clone + use<> {
    let has_feuds = params.chosen(&FEUDS).is_none() && params.is_on(&FEUDS);
    [Kind::Rivals, Kind::Idle, Kind::Handling].into_iter().chain(has_feuds.then_some(Kind::Feud))
}

fn kinds(params: &Params, count: usize, story: Story, rng: &mut Rng) -> Vec<Kind> {
    let has_animals = story.numbers != Numbers::Minutes && params.count(&ANIMALS) > 0;
    let others = extras(params).filter(|&it| has_animals || it != Kind::Handling);
    let mut kinds = vec![Kind::Feud; params.chosen(&FEUDS).unwrap_or(0) as usize];
    let more = count.saturating_sub(kinds.len());
    kinds.extend(story.danger.into_iter().chain(rng.shuffled(others)).take(more));
    kinds.sort_by_key(|&it| it as u8);
    kinds
}

/// The people first, and then those who cannot row.
fn cast(
    params: &Params,
    size: usize,
    kinds: &[Kind],
    numbers: Numbers,
    rng: &mut Rng,
) -> Option<Vec<Role>> {
    let most = if numbers == Numbers::Minutes { 0 } else { params.count(&ANIMALS).min(size - 1) };
    let is_exact = params.chosen(&ANIMALS).is_some() || params.count(&RULES) == 0;
    let cargo = if is_exact { most } else { rng.below(most + 1) };
    let mut roles = Vec::new();
    for kind in kinds {
        match kind {
            Kind::Hunger => roles.extend(food_chain(cargo.max(2), rng).chain([Role::Farmer])),
            Kind::Menace if most > 0 && rng.chance(50) => roles.push(Role::Bear),
            Kind::Menace => roles.push(Role::Bandit),
            Kind::Gang => roles.extend(Role::ROGUES.into_iter().take((size / 2).max(2))),
            Kind::Minding => roles.push(Role::Baby),
            Kind::Handling if !roles.iter().any(|it| it.is_animal()) => {
                roles.extend(rng.pick(Role::PETS));
            }
            _ => {}
        }
    }
    if !kinds.contains(&Kind::Hunger) {
        let room = cargo.saturating_sub(roles.iter().filter(|it| !it.can_row()).count());
        let pets = rng.shuffled(Role::PETS.into_iter().filter(|it| !roles.contains(it)));
        roles.extend(pets.into_iter().take(room));
    }
    let room = size.checked_sub(roles.len())?;
    let children =
        if numbers == Numbers::Weights { rng.below(3).min(room.saturating_sub(1)) } else { 0 };
    let children = rng.shuffled(Role::CHILDREN).into_iter().take(children);
    roles.extend(children.chain(rng.shuffled(Role::ADULTS)).take(room));
    roles.sort_by_key(|it| (!it.can_row(), Role::ROGUES.contains(it)));
    Some(roles)
}

/// Things of which each eats, or is eaten by, another.
fn food_chain(length: usize, rng: &mut Rng) -> impl Iterator<Item = Role> + use<> {
    let mut chain = Vec::from_iter(rng.pick(Role::MEALS).into_iter().flatten());
    while chain.len() < length {
        let links = Role::MEALS.into_iter().filter_map(|[eater, food]| {
            match [eater, food].map(|it| chain.contains(&it)) {
                [true, false] => Some(food),
                [false, true] => Some(eater),
                _ => None,
            }
        });
        let Some(link) = rng.pick(links) else { break };
        chain.push(link);
    }
    chain.into_iter()
}
