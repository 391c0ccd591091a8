//! Scatters cups, joins them by arcs that the eye can tell apart, picks a route through them all, and
//! hangs hoops on it, by choice where another arc crosses.

use puzzlewright_kit::Rng;
use puzzlewright_kit::scene::{Point, Rect};
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::Fuel;

use super::relay::{MAX_HOOPS, Relay, THROUGH, arc, comes_within};
use super::{CUPS, LOOKAHEAD, THOUGHT, Trajectory};
use crate::cover::{Deduction, Set, members, set_of, shortfall};

const OPEN_AIR: Rect = Rect::new(30, 40, 380, 445);
const CANNON: Point = Point::new(40, 488);
const TRIES_PER_PLACE: usize = 40;
const ROUTES_PER_FIELD: usize = 14;
/// The throws that are turned round on the best of them, for each level of looking ahead.
const TURNS_PER_LEVEL: usize = 14;
/// A field that is further than this from what is asked is not worth the turning.
const MOST_TO_MEND: usize = 6;
const MOST_ARCS_AT_A_CUP: usize = 6;
/// The throws that a hard puzzle should give away before any thought is needed.
const MOST_GIFTS: usize = 1;
const MOST_THROWS: usize = 3;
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

/// A place for a hoop, and the links that pass it.
type Spot = (Point, Set);
/// Each with the number of its link. Those of the route come first.
type Throws = Vec<([u8; 2], usize)>;

impl Proposer for Trajectory {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let (cups, level) = (params.count(&CUPS), params.count(&LOOKAHEAD));
        let places = scatter(cups + 2, rng)?;
        let links = link(&places, rng);
        let (mut spots, mut best, mut least) = (None, None::<(Relay, Vec<u8>, Throws)>, usize::MAX);
        for tried in 0..ROUTES_PER_FIELD + TURNS_PER_LEVEL * level {
            let (route, throws) = match &best {
                _ if tried < ROUTES_PER_FIELD => {
                    let mut route = vec![0];
                    extend(&mut route, places.len(), &links, rng, fuel).then_some(())?;
                    let throws = direct(&links, &route, rng);
                    (route, throws)
                }
                _ if least > MOST_TO_MEND => return None,
                Some((_, route, throws)) => (route.clone(), turned(throws, route, rng)?),
                None => break,
            };
            let spots = spots.get_or_insert_with(|| hoop_spots(&places, &links));
            let Some((relay, steps)) = draft(&places, &throws, &route, spots, level, rng) else {
                continue;
            };
            let gifts = steps.iter().take_while(|it| it.level() == 0).count();
            let missing = shortfall(&steps, level, params.count(&THOUGHT))
                + if level > 1 { gifts.saturating_sub(MOST_GIFTS) } else { 0 };
            if missing <= least {
                (best, least) = (Some((relay, route, throws)), missing);
            }
            if least == 0 {
                break;
            }
        }
        best.map(|it| Self::Relay(it.0))
    }
}

/// The same throws, with one that is off the route turned round.
fn turned(throws: &Throws, route: &[u8], rng: &mut Rng) -> Option<Throws> {
    let can_turn = |&at: &usize| {
        let [from, to] = throws[at].0;
        from != 0
            && to != route[route.len() - 1]
            && throws.iter().filter(|it| it.0[0] == to).count() < MOST_THROWS
    };
    let mut turned = throws.clone();
    turned[rng.pick((route.len() - 1..throws.len()).filter(can_turn))?].0.reverse();
    Some(turned)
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
        if is_clear && !links.iter().any(|it| it.is_confused_with(&link)) {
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
        for (_, point) in points.into_iter().filter(|it| !comes_within(places, CUP_GAP + 23, it.1))
        {
            let near = set_of(links, |it| it.is_near(HOOP_GAP, point));
            let is_plain = || members(near).all(|it| links[it].is_near(THROUGH - 4, point));
            if spots.iter().all(|it| it.1 != near) && is_plain() {
                spots.push((point, near));
            }
        }
    }
    spots
}

/// A puzzle with this route, and the way to solve it.
fn draft(
    places: &[Point],
    throws: &Throws,
    route: &[u8],
    spots: &[Spot],
    level: usize,
    rng: &mut Rng,
) -> Option<(Relay, Vec<Deduction>)> {
    // The end of the route becomes the last place.
    let flag = route[route.len() - 1];
    let renamed =
        |it: u8| if it == flag { places.len() as u8 - 1 } else { it - u8::from(it > flag) };
    let mut places = places.to_vec();
    places[usize::from(flag)..].rotate_left(1);
    let mut directed = throws.clone();
    directed.iter_mut().for_each(|(throw, _)| *throw = throw.map(renamed));
    directed.sort_unstable();
    let mut relay =
        Relay { places, throws: directed.iter().map(|it| it.0).collect(), hoops: Vec::new() };
    let answer = set_of(&relay.throws, |it| {
        route.windows(2).any(|leg| *it == [leg[0], leg[1]].map(renamed))
    });

    let spots = spots.iter().map(|&(at, near)| (at, set_of(&directed, |it| near >> it.1 & 1 == 1)));
    let mut spots = rng.shuffled(spots.filter(|it| it.1 & answer != 0));
    spots.sort_by_key(|it| it.1.is_power_of_two());
    let mut hoops: Vec<Spot> = Vec::new();
    for spot in spots {
        if hoops.iter().all(|it| !it.0.is_within(2 * HOOP_GAP, spot.0) && it.1 != spot.1) {
            hoops.push(spot);
        }
    }
    let mut cover = relay.cover(hoops.iter().map(|it| it.1).collect());
    cover.deductions(answer, level)?;
    for at in (0..hoops.len()).rev() {
        let need = cover.needs.remove(at);
        if hoops.len() > (route.len() / 2).clamp(2, 4) && cover.deductions(answer, level).is_some()
        {
            hoops.remove(at);
        } else {
            cover.needs.insert(at, need);
        }
    }
    let deductions = cover.deductions(answer, level)?;
    cover.needs.drain(..hoops.len());
    // With two cups there is seldom a second route for a hoop to rule out.
    let hoops_matter = route.len() <= 4 || cover.deductions(answer, level).is_none();
    drop(cover);
    if level > 1 && grabbing(&relay, &hoops) == answer {
        return None;
    }
    hoops.sort_by_key(|it| it.0.y);
    relay.hoops = hoops.iter().map(|it| it.0).collect();
    (hoops_matter && (1..=MAX_HOOPS).contains(&hoops.len())).then_some((relay, deductions))
}

/// The throws of a player who always takes the most hoops, and keeps the flag for last.
fn grabbing(relay: &Relay, hoops: &[Spot]) -> Set {
    let (mut chosen, mut holder, mut seen) = (0, 0, 1_u16);
    let gain = |at: usize| hoops.iter().filter(|it| it.1 >> at & 1 == 1).count();
    while let Some((at, &[_, to])) = (relay.throws.iter().enumerate())
        .filter(|(_, [from, to])| *from == holder && seen >> to & 1 == 0)
        .max_by_key(|&(at, it)| (it[1] != relay.flag(), gain(at)))
    {
        (chosen, holder, seen) = (chosen | 1 << at, to, seen | 1 << to);
    }
    chosen
}

/// Turns links into throws, sharing the choices out among the cups.
fn direct(links: &[Link], route: &[u8], rng: &mut Rng) -> Throws {
    let leg =
        |link: &Link| route.windows(2).find(|leg| link.ends.iter().all(|it| leg.contains(it)));
    let legs =
        links.iter().enumerate().filter_map(|(at, it)| leg(it).map(|leg| ([leg[0], leg[1]], at)));
    let mut throws: Vec<_> = legs.collect();
    for at in rng.shuffled((0..links.len()).filter(|&it| leg(&links[it]).is_none())) {
        let ([one, other], flag) = (links[at].ends, route[route.len() - 1]);
        let count = |end: usize, place: u8| throws.iter().filter(|it| it.0[end] == place).count();
        let ways = [[one, other], [other, one]].into_iter().filter(|&[from, to]| {
            from != flag && to != 0 && [from, to] != [0, flag] && count(0, from) < MOST_THROWS
        });
        let way = ways.min_by_key(|&[from, to]| count(0, from) + count(1, to));
        throws.extend(way.map(|it| (it, at)));
    }
    throws
}
