//! Aims each throw of the route in turn, and says what is wrong with its most tempting rival.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::template::{Adviser, Explanation, Fork, Model, Stuck};
use puzzlewright_solver::{Advice, AdviceKind, Fuel, ones};

use super::flight::{Leg, Throw, degrees, passed};
use super::model::Route;
use super::rules::{Action, State};
use super::view::{hoop_id, thrower_id, thrower_name};
use super::{Shot, Trajectory};

impl Adviser for Trajectory {
    type Guide = Vec<Route>;

    fn guide(&self, fuel: &mut Fuel) -> Vec<Route> {
        self.prove(fuel).any().unwrap_or_default()
    }

    fn advise(
        &self,
        state: &State,
        routes: &mut Vec<Route>,
        _: &mut Fuel,
    ) -> Result<Advice<Explanation>, Stuck> {
        let route = routes.get(usize::from(state.made)).ok_or(Stuck::Unsure)?;
        let shot = self.shot(state);
        let mut unset = self.unset(shot, route, state);
        let Some(Fork { choice: leg, false_leads }) = unset.next() else {
            let ready = Phrase::new("trajectory.ready", "The ball will pass every hoop, so fire.");
            return Ok(Explanation::ready(ready).look_at(["cannon"]).play([Action::Fire]));
        };
        let rival = false_leads.iter().max_by_key(|it| (it.choice.hoops.count_ones(), it.tries));
        let guidance = match (leg.caught, rival) {
            (None, _) => Phrase::new(
                "trajectory.last",
                "One arc from {from} can take every hoop that is left.",
            ),
            (_, None) => {
                Phrase::new("trajectory.only", "Only one arc from {from} keeps the ball in play.")
            }
            _ => Phrase::new(
                "trajectory.choice",
                "Several arcs from {from} reach a cup. Ask which hoops each leaves for the cups after it.",
            ),
        };
        let before = route.iter().map(|it| it.choice).take_while(|it| it.throw != leg.throw);
        let missed =
            rival.and_then(|it| self.out_of_reach(shot, before.chain([it.choice]).collect()));
        let warning = rival.map(|it| {
            let words = match missed {
                Some(hoop) => Phrase::new(
                    "trajectory.rival.misses",
                    "Going {course} is tempting, but then nothing reaches hoop {hoop}.",
                )
                .with("hoop", hoop + 1),
                None => Phrase::new(
                    "trajectory.rival",
                    "Going {course} is tempting, but no way on from there takes every hoop.",
                ),
            };
            words.with("course", course(it.choice))
        });
        let setting = match leg.throw {
            Throw::Cannon([angle, power]) => Phrase::new(
                "trajectory.aim",
                "Fire at {degrees} degrees and power {power}: the ball goes {course}.",
            )
            .with("degrees", degrees(angle))
            .with("power", power + 1),
            Throw::Cup { hour, .. } => Phrase::new(
                "trajectory.point",
                "Point {from} at {hour} o'clock: the ball goes {course}.",
            )
            .with("hour", hour),
        };
        let about = |words: Phrase| words.with("from", thrower_name(leg.throw.cup()));
        let words = Explanation {
            nudge: about(Phrase::new("trajectory.nudge", "Look at {from}.")),
            guidance: about(guidance),
            step: Phrase::sentences(
                warning.into_iter().chain([about(setting.with("course", course(*leg)))]),
            ),
        };
        let told = rival.map(|it| it.choice).into_iter().chain([*leg]);
        let named = told.flat_map(|leg| {
            let cups = [leg.throw.cup()].into_iter().chain(leg.caught.map(Some));
            ones(leg.hoops).map(hoop_id).chain(cups.map(thrower_id))
        });
        let fire = unset.next().is_none().then_some(Action::Fire);
        let advice = words.advise(AdviceKind::Next).look_at([thrower_id(leg.throw.cup())]);
        Ok(advice
            .rests_on(named.chain(missed.map(hoop_id)))
            .play(self.setting(leg.throw).into_iter().chain(fire)))
    }
}

impl Trajectory {
    /// A hoop that no way of going on from `route` passes.
    fn out_of_reach(&self, shot: &Shot, route: Vec<Leg>) -> Option<usize> {
        let throws = self.throws().filter(|it| it.cup().is_some());
        let legs: Vec<Leg> = throws.map(|throw| self.leg(shot, throw)).collect();
        let spent: Vec<Option<u8>> = route.iter().map(|leg| leg.throw.cup()).collect();
        let (mut holders, mut hoops) = (vec![route.last()?.caught], passed(&route));
        let mut next = 0;
        while let Some(&holder) = holders.get(next) {
            next += 1;
            for leg in legs.iter().filter(|leg| leg.throw.cup() == holder) {
                hoops |= leg.hoops;
                if !spent.contains(&leg.caught) && !holders.contains(&leg.caught) {
                    holders.push(leg.caught);
                }
            }
        }
        ones(shot.all_hoops() & !hoops).next()
    }

    /// The throws of a route that the player has not yet aimed.
    pub(super) fn unset<'a>(
        &self,
        shot: &Shot,
        route: &'a Route,
        state: &State,
    ) -> impl Iterator<Item = &'a Fork<Leg>> {
        route
            .iter()
            .filter(|it| !self.leg(shot, state.throw(it.choice.throw.cup())).is_like(it.choice))
    }
}

/// Where a leg goes, as "through hoop 2 and into cup B".
pub fn course(leg: Leg) -> Phrase {
    let words = match (leg.hoops, leg.caught) {
        (0, None) => Phrase::new("trajectory.course.wide", "wide"),
        (0, Some(_)) => Phrase::new("trajectory.course.cup", "into cup {cup}"),
        (_, None) => Phrase::new("trajectory.course.hoops", "through {hoops:hoop|hoops} {hoops}"),
        _ => Phrase::new(
            "trajectory.course.both",
            "through {hoops:hoop|hoops} {hoops} into cup {cup}",
        ),
    };
    words
        .with_list("hoops", ones(leg.hoops).map(|hoop| hoop + 1))
        .with_list("cup", leg.caught.map(letter))
}
