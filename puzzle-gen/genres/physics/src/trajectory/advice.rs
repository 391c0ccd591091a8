//! The angle first, since it sets the arc's shape; then the power, which sets its size.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::template::{Adviser, Explanation, Model, Stuck};
use puzzlewright_solver::sweep::Window;
use puzzlewright_solver::{Advice, AdviceKind, Fuel};

use super::Trajectory;
use super::flight::degrees;
use super::model::middle;
use super::rules::{Action, State};
use super::view::hoop_id;

impl Adviser for Trajectory {
    type Guide = Vec<Window<2>>;

    fn guide(&self, fuel: &mut Fuel) -> Self::Guide {
        self.prove(fuel).any().unwrap_or_default()
    }

    fn advise(
        &self,
        state: &State,
        windows: &mut Self::Guide,
        _: &mut Fuel,
    ) -> Result<Advice<Explanation>, Stuck> {
        let (shot, [angle, power]) = (self.shot(state), state.aim);
        let window = windows.get(usize::from(state.made)).ok_or(Stuck::Unsure)?;
        let at_this_angle: Vec<_> = window.iter().copied().filter(|aim| aim[0] == angle).collect();
        let is_aimed = at_this_angle.contains(&state.aim);
        let aim = if is_aimed {
            state.aim
        } else {
            middle(&at_this_angle).or(middle(window)).ok_or(Stuck::Unsure)?
        };

        let (dial, words, actions) = if aim[0] != angle {
            let (_, rebounds) = self.course(shot, aim);
            (
                "angle",
                about_angle(aim[0], angle, rebounds > 0),
                vec![Action::Angle(degrees(aim[0]))],
            )
        } else if is_aimed {
            let ready = Phrase::new("trajectory.ready", "These settings pass every hoop, so fire.");
            let nudge =
                Phrase::new("trajectory.ready.nudge", "Follow the dots onward, past each hoop.");
            (
                "guide",
                Explanation { nudge, guidance: ready.clone(), step: ready },
                vec![Action::Fire],
            )
        } else {
            ("power", about_power(aim, power), vec![Action::Power(aim[1] + 1), Action::Fire])
        };
        let hoops = (0..shot.hoops.len()).map(hoop_id);
        Ok(words
            .advise(AdviceKind::Next)
            .look_at([dial])
            .rests_on(hoops)
            .rests_on(["guide"])
            .play(actions))
    }
}

fn about_angle(wanted: u8, now: u8, must_rebound: bool) -> Explanation {
    let shape = match wanted > now {
        true => Phrase::new(
            "trajectory.steeper",
            "The hoops lie on a steeper arc than this angle gives at any power.",
        ),
        false => Phrase::new(
            "trajectory.flatter",
            "The hoops lie on a flatter arc than this angle gives at any power.",
        ),
    };
    let bounce = must_rebound
        .then_some(Phrase::new("trajectory.bounce", "The last hoop is reached on the rebound."));
    let step = Phrase::new("trajectory.angle.step", "Set the angle to {degrees}.")
        .with("degrees", degrees(wanted));
    Explanation {
        nudge: Phrase::new("trajectory.angle.nudge", "Look at the angle."),
        guidance: Phrase::sentences([shape.clone()].into_iter().chain(bounce)),
        step: Phrase::sentences([shape, step]),
    }
}

fn about_power([angle, wanted]: [u8; 2], now: u8) -> Explanation {
    let size = match wanted > now {
        true => Phrase::new(
            "trajectory.short",
            "At {degrees} degrees the arc has the right shape, but it falls short.",
        ),
        false => Phrase::new(
            "trajectory.long",
            "At {degrees} degrees the arc has the right shape, but it carries too far.",
        ),
    };
    let size = size.with("degrees", degrees(angle));
    let step = Phrase::new("trajectory.power.step", "Power {power} takes it through every hoop.")
        .with("power", wanted + 1);
    Explanation {
        nudge: Phrase::new("trajectory.power.nudge", "Look at the power."),
        guidance: size.clone(),
        step: Phrase::sentences([size, step]),
    }
}
