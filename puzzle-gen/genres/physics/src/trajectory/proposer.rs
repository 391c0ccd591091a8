//! Scatters cups, joins them by arcs that the eye can tell apart, and picks a route through them all.
//! Then it turns the other arcs and moves the hoops until the reasoning is as hard as asked.

use puzzlewright_kit::Rng;
use puzzlewright_kit::scene::{Point, Rect};
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::Fuel;

use super::relay::{MAX_HOOPS, Relay, THROUGH, arc, comes_within};
use super::{CUPS, LOOKAHEAD, THOUGHT, TWO_WAY, Trajectory};
use crate::cover::{MAX_OPTIONS, Set, members, set_of, shortfall};

const OPEN_AIR: Rect = Rect::new(30, 40, 380, 445);
const CANNON: Point = Point::new(40, 488);
const TRIES_PER_PLACE: usize = 40;
const CHANGES_PER_CUP: usize = 100;
/// How often a slightly worse change is kept, to get out of a rut.
const SLIP_PERCENT: i32 = 25;
const MOST_ARCS_AT_A_CUP: usize = 6;
const MOST_THROWS: usize = 4;
const LONGEST_THROW: i32 = 390;
/// How far an arc keeps from a cup that is not its own, from another arc, and from a hoop that it misses.
const CUP_GAP: i32 = 36;
const ARC_GAP: i32 = 11;
const HOOP_GAP: i32 = 22;
/// Arcs that run together for more points than this cross too slowly to follow.
const LONGEST_CROSSING: usize = 5;

/// An arc that has no direction yet.
struct Link {
    ends: [u8; 2],
    /// The part of it that is clear of its cups.
    path: Vec<Point>,
    bounds: Rect,
}

/// The first throw of each link.
const FIRST_WAYS: Set = 0x5555_5555_5555_5555;

/// A place for a hoop, and the throws that pass it.
type Spot = (Point, Set);

/// A relay with both ways along each link side by side, of which only some are open.
#[derive(Clone)]
struct Draft {
    relay: Relay,
    open: Set,
    answer: Set,
    hoops: Vec<Spot>,
}

impl Proposer for Trajectory {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let [cups, level, thought, two_way] =
            [CUPS, LOOKAHEAD, THOUGHT, TWO_WAY].map(|it| params.count(&it));
        let places = scatter(cups + 2, rng)?;
        let (links, mut route) = (link(&places, rng), vec![0]);
        extend(&mut route, places.len(), &links, rng, fuel).then_some(())?;
        let (mut draft, mut least) = (Draft::new(&places, &links, &route, rng), usize::MAX);
        let mut spots = rng.shuffled(hoop_spots(&places, &links));
        spots.retain(|it| it.1 & draft.answer != 0);
        spots.iter().for_each(|&spot| draft.hang(spot));
        for _ in 0..CHANGES_PER_CUP * cups {
            let Some(next) = draft.changed(&spots, two_way, rng) else { continue };
            let missing = next.flaws(level, thought).unwrap_or(usize::MAX);
            if missing == 0 {
                return Some(Self::Relay(next.finish()));
            } else if missing <= least.saturating_add(rng.chance(SLIP_PERCENT).into()) {
                (draft, least) = (next, missing);
            }
        }
        None
    }
}

impl Draft {
    /// Opens each link one way.
    fn new(places: &[Point], links: &[Link], route: &[u8], rng: &mut Rng) -> Self {
        // The end of the route becomes the last place.
        let (end, flag) = (route[route.len() - 1], places.len() as u8 - 1);
        let renamed = |it: u8| if it == end { flag } else { it - u8::from(it > end) };
        let mut places = places.to_vec();
        places[usize::from(end)..].rotate_left(1);
        let is_leg =
            |throw: &[u8; 2]| route.windows(2).any(|leg| *throw == [leg[0], leg[1]].map(renamed));
        let ends = links.iter().map(|it| it.ends.map(renamed));
        let throws: Vec<_> = ends.flat_map(|[one, other]| [[one, other], [other, one]]).collect();
        let answer = set_of(&throws, is_leg);
        let relay = Relay { places, throws, hoops: Vec::new() };
        let mut draft = Self { relay, open: answer, answer, hoops: Vec::new() };
        // The links off the route share the choices out among the cups.
        for link in rng.shuffled((0..links.len()).filter(|it| answer >> (2 * it) & 3 == 0)) {
            let load = |&way: &usize| {
                (draft.relay.clashes(draft.relay.throws[way]) & draft.open).count_ones()
            };
            let way = members(3 << (2 * link) & draft.fair()).min_by_key(load);
            draft.open |= way.map_or(0, |it| 1 << it);
        }
        draft
    }

    /// Nothing leaves the flag, lands on the cannon, or goes straight from one to the other.
    fn fair(&self) -> Set {
        let flag = self.relay.flag();
        set_of(&self.relay.throws, |&it| it[0] != flag && it[1] != 0 && it != [0, flag])
    }

    fn hang(&mut self, spot: Spot) {
        let has_room = self.hoops.iter().all(|it| !it.0.is_within(2 * HOOP_GAP, spot.0));
        if has_room && self.hoops.len() < MAX_HOOPS {
            self.hoops.push(spot);
        }
    }

    /// The same with a hoop taken down, hung or moved, or with a throw off the route opened, shut or turned.
    fn changed(&self, spots: &[Spot], two_way: usize, rng: &mut Rng) -> Option<Self> {
        let (mut next, change) = (self.clone(), rng.below(6));
        if change < 2 && !next.hoops.is_empty() {
            next.hoops.remove(rng.below(self.hoops.len()));
        }
        if (1..3).contains(&change) {
            next.hang(*rng.pick(spots)?);
        }
        if change >= 3 {
            let way = rng.pick(members(self.fair() & !self.answer))?;
            let back = 1 << (way ^ 1) & self.fair() & !self.answer;
            next.open ^= 1 << way;
            if next.open >> way & 1 == 0 {
                next.open |= back;
            } else if rng.chance(50) {
                next.open &= !back;
            }
        }
        let doubled = (next.open & next.open >> 1 & FIRST_WAYS).count_ones() as usize;
        (doubled <= two_way).then_some(next)
    }

    /// How far it is from being as hard and as tidy as asked, if reasoning solves it.
    fn flaws(&self, level: usize, thought: usize) -> Option<usize> {
        let (hoops, places) = (self.hoops.len(), self.relay.places.len());
        let mut cover = self.relay.cover(self.hoops.iter().map(|it| it.1).collect());
        cover.needs.iter_mut().for_each(|it| *it &= self.open);
        let steps = cover.deductions(self.answer, level)?;
        let choices = cover.needs[hoops..][..places - 1].iter().map(|it| it.count_ones() as usize);
        let crowding: usize = choices.clone().map(|it| it.saturating_sub(MOST_THROWS)).sum();
        let aimed = choices.filter(|&it| it == 1).count().saturating_sub(2);
        // A hard puzzle gives little away before any thought is needed.
        let lone = cover.needs.iter().filter(|it| it.is_power_of_two()).count();
        let gifts = steps.iter().take_while(|it| it.level() == 0).count();
        let most = if level > 2 { 1 } else { 2 };
        let gifts =
            if level > 1 { gifts.saturating_sub(most) + lone.saturating_sub(most) } else { 0 };
        let litter = hoops.abs_diff(hoops.clamp(places / 3, places / 2));
        let flaws = shortfall(&steps, level, thought) + crowding + aimed + gifts + litter;
        if flaws > 0 {
            return Some(flaws);
        }
        cover.needs.drain(..hoops);
        // With two cups there is seldom a second route for a hoop to rule out.
        let is_idle = places > 4 && cover.deductions(self.answer, level).is_some();
        Some(usize::from(is_idle || level > 1 && self.grabbing() == self.answer))
    }

    /// The throws of a player who always takes the most hoops, and keeps the flag for last.
    fn grabbing(&self) -> Set {
        let (mut chosen, mut holder, mut seen) = (0, 0, 1_u16);
        let gain = |at: usize| self.hoops.iter().filter(|it| it.1 >> at & 1 == 1).count();
        while let Some((at, &[_, to])) = (self.relay.throws.iter().enumerate())
            .filter(|(at, [from, to])| {
                self.open >> at & 1 == 1 && *from == holder && seen >> to & 1 == 0
            })
            .max_by_key(|&(at, it)| (it[1] != self.relay.flag(), gain(at), it[1]))
        {
            (chosen, holder, seen) = (chosen | 1 << at, to, seen | 1 << to);
        }
        chosen
    }

    fn finish(self) -> Relay {
        let mut throws = Vec::from_iter(members(self.open).map(|it| self.relay.throws[it]));
        throws.sort_unstable();
        Relay { throws, hoops: self.hoops.iter().map(|it| it.0).collect(), ..self.relay }
    }
}

fn scatter(count: usize, rng: &mut Rng) -> Option<Vec<Point>> {
    let (mut places, spacing) = (vec![CANNON], 175 - 7 * count as i32);
    while places.len() < count {
        let Rect { x, y, width, height } = OPEN_AIR;
        let mut tries = (0..TRIES_PER_PLACE)
            .map(|_| Point::new(rng.range(x..=x + width), rng.range(y..=y + height)));
        places.push(tries.find(|&spot| !comes_within(&places, spacing, spot))?);
    }
    // The letters run down the field, which gives nothing away.
    places[1..].sort_by_key(|it| it.y);
    Some(places)
}

fn link(places: &[Point], rng: &mut Rng) -> Vec<Link> {
    let pairs = (0..places.len() as u8).flat_map(|one| (0..one).map(move |other| [other, one]));
    let mut links: Vec<Link> = Vec::new();
    for ends in rng.shuffled(pairs) {
        let [from, to] = ends.map(|it| places[usize::from(it)]);
        let is_full =
            |end| links.iter().filter(|it| it.ends.contains(end)).count() == MOST_ARCS_AT_A_CUP;
        if !from.is_within(LONGEST_THROW, to) || ends.iter().any(is_full) {
            continue;
        }
        let mut path = arc(from, to);
        path.retain(|&it| !comes_within(&[from, to], CUP_GAP, it));
        let link = Link { ends, bounds: Rect::holding(&path).inset(-ARC_GAP), path };
        let is_clear =
            link.bounds.y >= 0 && !places.iter().any(|&it| comes_within(&link.path, CUP_GAP, it));
        if is_clear
            && links.len() < MAX_OPTIONS / 2
            && !links.iter().any(|it| it.is_confused_with(&link))
        {
            links.push(link);
        }
    }
    links
}

impl Link {
    fn is_near(&self, distance: i32, spot: Point) -> bool {
        self.bounds.inset(ARC_GAP - distance - 1).has(spot)
            && comes_within(&self.path, distance, spot)
    }

    fn is_confused_with(&self, other: &Self) -> bool {
        let shares_a_cup = self.ends.iter().any(|it| other.ends.contains(it));
        let mut near = other.path.iter().filter(|&&it| self.is_near(ARC_GAP, it));
        near.nth(if shares_a_cup { 0 } else { LONGEST_CROSSING }).is_some()
    }
}

/// Takes a route on at random, until it has visited every place.
fn extend(
    route: &mut Vec<u8>,
    count: usize,
    links: &[Link],
    rng: &mut Rng,
    fuel: &mut Fuel,
) -> bool {
    let last = route[route.len() - 1];
    let onward = links.iter().filter(|it| it.ends.contains(&last)).flat_map(|it| it.ends);
    for next in rng.shuffled(onward.filter(|it| !route.contains(it))) {
        route.push(next);
        if fuel.burn(20).is_ok() && extend(route, count, links, rng, fuel) {
            return true;
        }
        route.pop();
    }
    route.len() == count
}

/// One place for each set of links that a hoop can be hung on, with no doubt about any other.
fn hoop_spots(places: &[Point], links: &[Link]) -> Vec<Spot> {
    let mut spots: Vec<Spot> = Vec::new();
    for link in links {
        let mut points: Vec<(usize, Point)> = link.path.iter().copied().enumerate().collect();
        points.sort_by_key(|it| it.0.abs_diff(link.path.len() / 2));
        for (_, point) in points.into_iter().filter(|it| !comes_within(places, CUP_GAP + 28, it.1))
        {
            let near = set_of(links, |it| it.is_near(HOOP_GAP, point));
            let is_plain = || members(near).all(|it| links[it].is_near(THROUGH - 4, point));
            if spots.iter().all(|it| it.1 != near) && is_plain() {
                spots.push((point, near));
            }
        }
    }
    let both_ways = |near| members(near).fold(0, |all, link| all | 3 << (2 * link));
    spots.into_iter().map(|(point, near)| (point, both_ways(near))).collect()
}
