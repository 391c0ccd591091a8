//! Flies every throw, and proves that one route through the cups wins each shot.

use puzzlewright_kit::naming::written;
use puzzlewright_kit::template::{Fork, Grade, Model, Rules, follow_forks};
use puzzlewright_solver::{Fuel, Verdict, sweep};

use super::flight::{DIALS, HOURS, Leg, Throw, passed};
use super::{Aim, FOLLOWING, PLANNING, Shot, Trajectory};

const FUEL_PER_FLIGHT: u64 = 24;
/// Effort for trying the arcs of each cup, and for allowing for each obstacle.
const CUP_EFFORT: f64 = 3.0;
const SURFACE_EFFORT: f64 = 2.0;
/// A route takes planning if grabbing the most hoops at each throw finds it less often than this.
const GREEDY_CHANCE: f64 = 0.2;

/// The throws that take the ball through every hoop.
pub type Route = Vec<Fork<Leg>>;

impl Model for Trajectory {
    /// One route for each shot.
    type Answer = Vec<Route>;

    fn prove(&self, fuel: &mut Fuel) -> Verdict<Vec<Route>> {
        Verdict::of_parts(self.shots.iter().map(|shot| {
            let legs: Vec<Leg> = self.throws().map(|throw| self.leg(shot, throw)).collect();
            match fuel.burn(FUEL_PER_FLIGHT * legs.len() as u64) {
                Ok(()) => routes(shot, &legs, fuel),
                Err(_) => Verdict::Unknown,
            }
        }))
    }

    fn grade(&self, routes: &Vec<Route>, _: &mut Fuel) -> Option<Grade> {
        let (start, aims) = (self.start(), self.throws().filter(|it| it.cup().is_none()).count());
        let (mut steps, mut answers) = (0, 1.0);
        for (shot, route) in self.shots.iter().zip(routes) {
            steps += self.unset(shot, route, &start).count().max(1) as u32;
            answers *= aims as f64 / 3.0 * libm::pow(HOURS.into(), route.len() as f64 - 1.0);
        }
        let score = routes.iter().flatten().map(Fork::effort).sum::<f64>()
            + CUP_EFFORT * self.cups.len() as f64
            + SURFACE_EFFORT * self.obstacles.len() as f64;
        let is_plain = routes.iter().map(greedy_chance).product::<f64>() >= GREEDY_CHANCE;
        let technique = if is_plain { FOLLOWING } else { PLANNING };
        Some(Grade { technique, ..Grade::new(steps, score) }.one_in(answers))
    }

    fn write(&self, routes: &Vec<Route>) -> String {
        written(routes.iter().flatten().flat_map(|fork| self.setting(fork.choice.throw)))
    }
}

/// The chance that a player finds a route by always passing as many new hoops as they can.
fn greedy_chance(route: &Route) -> f64 {
    let chances = route.iter().scan(0, |passed: &mut u16, fork| {
        let gain = |leg: Leg| (leg.hoops & !*passed).count_ones();
        let rivals = fork.false_leads.iter().map(|it| gain(it.choice).cmp(&gain(fork.choice)));
        let chance = match rivals.clone().any(|it| it.is_gt()) {
            true => 0.0,
            false => 1.0 / (1 + rivals.filter(|it| it.is_eq()).count()) as f64,
        };
        *passed |= fork.choice.hoops;
        Some(chance)
    });
    chances.product()
}

/// Counts the routes that can be made of `legs`. A window of the cannon's settings is one throw.
pub fn routes(shot: &Shot, legs: &[Leg], fuel: &mut Fuel) -> Verdict<Route> {
    let is_useful = |leg: &Leg| leg.caught.is_some() || leg.hoops != 0;
    let (mut shots, mut throws): (Vec<Leg>, Vec<Leg>) =
        legs.iter().copied().filter(is_useful).partition(|leg| leg.throw.cup().is_none());
    while let Some(&leg) = shots.first() {
        let alike: Vec<Throw> =
            shots.extract_if(.., |it| it.is_like(leg)).map(|it| it.throw).collect();
        let windows =
            match sweep::windows(DIALS, |aim| alike.contains(&Throw::Cannon(aim)), 1, fuel) {
                Verdict::Unique(window) => vec![window],
                Verdict::Several(one, other) => vec![one, other],
                Verdict::None | Verdict::Unknown => return Verdict::Unknown,
            };
        let middle =
            |window: Vec<Aim>| Leg { throw: Throw::Cannon(window[window.len() / 2]), ..leg };
        throws.extend(windows.into_iter().map(middle));
    }
    follow_forks(|route| ways_on(shot, &throws, route), fuel)
}

/// The throws that could follow `route`: those that finish, or reach a cup that is not spent.
pub fn ways_on(shot: &Shot, legs: &[Leg], route: &[Leg]) -> Option<Vec<Leg>> {
    let (left, holder) = (shot.all_hoops() & !passed(route), route.last().and_then(|it| it.caught));
    let is_fresh = |cup: u8| route.iter().all(|leg| leg.caught != Some(cup));
    let goes_on = |leg: &Leg| left & !leg.hoops == 0 || leg.caught.is_some_and(is_fresh);
    let from_here = legs.iter().copied().filter(|leg| leg.throw.cup() == holder);
    (left != 0).then(|| from_here.filter(goes_on).collect())
}
