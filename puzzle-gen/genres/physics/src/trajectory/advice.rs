//! Aims each throw of the route in turn, and says what is wrong with its most tempting rival.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::template::{Adviser, Explanation, Fork, Model, Stuck};
use puzzlewright_solver::{Advice, AdviceKind, Fuel, ones};

use super::flight::{Leg, Throw, degrees};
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
        let (shot, route) = (self.shot(state), routes.get(usize::from(state.made)));
        let mut unset = self.unset(shot, route.ok_or(Stuck::Unsure)?, state);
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
        let warning = rival.map(|it| {
            let words = Phrase::new(
                "trajectory.rival",
                "If the ball goes {course}, the cups that are left cannot finish the hoops.",
            );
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
        Ok(advice.rests_on(named).play(self.setting(leg.throw).into_iter().chain(fire)))
    }
}

impl Trajectory {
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
