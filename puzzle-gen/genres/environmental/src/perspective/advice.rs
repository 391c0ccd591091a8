//! The lamp first, since every shadow depends on it; then one fragment at a time.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::template::{Adviser, Explanation, Model, Stuck};
use puzzlewright_solver::{Advice, AdviceKind, Fuel};

use super::Perspective;
use super::rules::{Action, Stage, State};
use super::solid::Lamp;
use super::view::fragment_id;

impl Adviser for Perspective {
    type Guide = Option<Stage>;

    fn guide(&self, fuel: &mut Fuel) -> Option<Stage> {
        self.prove(fuel).any()
    }

    fn advise(
        &self,
        &State { stage, .. }: &State,
        answer: &mut Option<Stage>,
        _: &mut Fuel,
    ) -> Result<Advice<Explanation>, Stuck> {
        let answer = answer.ok_or(Stuck::Unsure)?;
        let astray: Vec<usize> = self.astray(Stage { lamp: answer.lamp, ..stage }).collect();
        if stage.lamp != answer.lamp {
            let actions = [Action::Hang(answer.lamp)]
                .into_iter()
                .chain(astray.is_empty().then_some(Action::Light));
            let hook = format!("lamp-{}", stage.lamp.word());
            return Ok(about_lamp(answer.lamp)
                .advise(AdviceKind::Next)
                .look_at([&hook])
                .rests_on([hook])
                .play(actions));
        }
        let Some(&index) = astray.first() else {
            let ready = Phrase::new(
                "perspective.ready",
                "Every shadow will fall on its gold, so light the lamp.",
            );
            return Ok(Explanation::ready(ready).play([Action::Light]));
        };
        let (name, solid) = (letter(index), stage.solids[index]);
        let way = self.way(solid, answer.solids[index]);
        let (wanted, now) = (self.fragments[index].on_wall, solid.on_wall(answer.lamp));
        let guidance = match (wanted == now, wanted.heights() == now.heights()) {
            (true, _) => Phrase::new(
                "perspective.floor-off",
                "The wall is right for {name}, but the floor is not. Find another pose with the same outline.",
            ),
            (_, true) => Phrase::new(
                "perspective.shifted",
                "{Name} shades the right number of squares in each column, but not the right ones.",
            ),
            _ => Phrase::new(
                "perspective.outline",
                "The gold behind {name} has {wanted} squares in its columns, and {name} now shades {now}. Find the side of it that has that outline.",
            ),
        };
        let guidance = guidance
            .with("name", name)
            .with_list("wanted", wanted.heights())
            .with_list("now", now.heights());
        let step = Phrase::new("perspective.step", "One pose alone casts it: {twists}.")
            .with_list("twists", way.iter().map(|twist| twist.name()));
        let words = Explanation::concluding(
            Phrase::new("perspective.nudge", "Compare fragment {name} with its gold squares.")
                .with("name", name),
            guidance,
            step,
        );
        let actions = way
            .iter()
            .map(|&twist| Action::Twist(index, twist))
            .chain((astray.len() == 1).then_some(Action::Light));
        Ok(words
            .advise(AdviceKind::Next)
            .look_at([fragment_id(index)])
            .rests_on([fragment_id(index)])
            .play(actions))
    }
}

fn about_lamp(lamp: Lamp) -> Explanation {
    Explanation {
        nudge: Phrase::new("perspective.lamp.nudge", "Look at the lamp."),
        guidance: Phrase::new(
            "perspective.lamp.guidance",
            "Shadows fall away from the light. See where the gold lies, against the middle rows.",
        ),
        step: match lamp {
            Lamp::High => Phrase::new(
                "perspective.lamp.high",
                "The gold reaches below the boxes, so the light comes from above. Hang the lamp high.",
            ),
            Lamp::Level => Phrase::new(
                "perspective.lamp.level",
                "The gold is straight behind the boxes, so hang the lamp level.",
            ),
            Lamp::Low => Phrase::new(
                "perspective.lamp.low",
                "The gold reaches above the boxes, so the light comes from below. Hang the lamp low.",
            ),
        },
    }
}
