//! Each rule of depth catches a template that breaks it, and no other rule does.

use puzzlewright_kit::conformance::{DepthCheck, DepthRule, depth_faults};
use puzzlewright_kit::scene::{Element, Flag, Rect, Scene, Shape};
use puzzlewright_kit::solver::{Advice, AdviceKind, Fuel, Verdict};
use puzzlewright_kit::template::{
    Adviser, Explanation, Facts, FailureMode, Grade, Guarantee, Ladder, Model, Outcome, Params,
    Proposer, Rules, Stuck, Template, View,
};
use puzzlewright_kit::{Genre, HeapSize, Phrase, Rng, TypedGame};
use serde::{Deserialize, Serialize};

const STONES: usize = 6;
const SOUND: u8 = u8::MAX;

/// Stones to be stepped on in order. `FLAW` is the rule that it breaks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Ford<const FLAW: u8> {
    tier: u8,
    order: Vec<String>,
}

impl<const FLAW: u8> HeapSize for Ford<FLAW> {
    fn heap_bytes(&self) -> usize {
        self.order.heap_bytes()
    }
}

impl<const FLAW: u8> Ford<FLAW> {
    const fn breaks(rule: DepthRule) -> bool {
        FLAW == rule as u8
    }

    /// Words that are too many if `rule` is the flaw.
    fn words(rule: DepthRule) -> Phrase {
        Phrase::own(&"Cross. ".repeat(if Self::breaks(rule) { 61 } else { 1 }))
    }
}

impl<const FLAW: u8> Template for Ford<FLAW> {
    type Rules = Self;

    const FACTS: &Facts = &Facts {
        id: "ford",
        about: "",
        genre: Genre::Traversal,
        guarantee: Guarantee::UniqueShortestPlan,
        step: "a stone",
        actions: &[],
        knobs: &[],
        ladder: Ladder {
            score_floors: [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0],
            steps: [(1, None); 10],
            techniques: None,
            seconds: [1; 10],
        },
        failure: FailureMode::TimePenalty,
        senses: &[],
        attempt_fuel: 1,
        revision: 1,
        phrases: &|| &[][..],
    };
}

impl<const FLAW: u8> Proposer for Ford<FLAW> {
    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let mut name = || (0..4).filter_map(|_| rng.pick('a'..='z')).collect::<String>();
        let mut order: Vec<String> = (0..STONES).map(|_| name()).collect();
        if Self::breaks(DepthRule::WordsVary) && rng.chance(25) {
            order[0] = "echo".into();
        }
        if Self::breaks(DepthRule::LazyWayFails) && rng.chance(40) {
            order.sort();
        }
        Some(Self { tier: params.tier()?.get(), order })
    }
}

impl<const FLAW: u8> Rules for Ford<FLAW> {
    type State = u8;
    type Action = String;

    fn check(&self) -> Result<(), &'static str> {
        Ok(())
    }

    fn admits(&self, _: &u8) -> bool {
        true
    }

    fn start(&self) -> u8 {
        0
    }

    fn parse(&self, words: &[&str]) -> Option<String> {
        Some(words.last()?.to_string())
    }

    fn recognises(&self, _: &String) -> bool {
        true
    }

    fn apply(&self, crossed: &mut u8, stone: String) -> Result<Outcome, Phrase> {
        let is_next = self.order[usize::from(*crossed)] == stone;
        *crossed += u8::from(is_next);
        Ok(Outcome { wrong: !is_next, ..Outcome::default() })
    }

    fn is_solved(&self, crossed: &u8) -> bool {
        usize::from(*crossed) == STONES
    }
}

impl<const FLAW: u8> View for Ford<FLAW> {
    type Board = ();

    fn board(&self, _: &u8) {}

    fn scene(&self, crossed: &u8) -> Scene {
        let mut scene = Scene::new(Phrase::own("Ford"), Self::words(DepthRule::ShortRules));
        if !Self::breaks(DepthRule::WorkedExample) {
            scene.notes.push(Phrase::new("ford.example", "Like so."));
        }
        scene.add_clue("map", "map", 0, 200, Phrase::own("A map"));
        for (at, name) in (0..).zip(&self.order) {
            let area = Rect::new(50 * i32::from(at), 100, 40, 40);
            let stone = Element::new(name, "stone", area, Shape::Tile, Phrase::own(name));
            scene.add(stone.offer(format_args!("answer {name}")).flag(Flag::Done, at < *crossed));
        }
        scene
    }
}

impl<const FLAW: u8> Model for Ford<FLAW> {
    type Answer = ();

    fn prove(&self, _: &mut Fuel) -> Verdict<()> {
        Verdict::Unique(())
    }

    fn grade(&self, _: &(), _: &mut Fuel) -> Option<Grade> {
        Some(Grade::new(STONES as u32, self.tier.into()))
    }

    fn write(&self, _: &()) -> String {
        self.order.join(" ")
    }

    fn par(&self, _: &()) -> Option<u32> {
        Some(STONES as u32 + u32::from(Self::breaks(DepthRule::MovesEqualPar)))
    }
}

impl<const FLAW: u8> Adviser for Ford<FLAW> {
    type Guide = ();

    fn guide(&self, _: &mut Fuel) {}

    fn advise(&self, crossed: &u8, _: &mut (), _: &mut Fuel) -> Result<Advice<Explanation>, Stuck> {
        let (behind, ahead) = self.order.split_at(usize::from(*crossed));
        let next = ahead[0].as_str();
        let named =
            if Self::breaks(DepthRule::HintsShowWhatTheyName) { &self.order[0] } else { next };
        let words = Explanation::concluding(
            Phrase::own("Look."),
            Self::words(DepthRule::ShortHints),
            Phrase::own(named),
        );
        let area = if Self::breaks(DepthRule::EarlyRungsKeepTheAnswer) { next } else { "map" };
        let last = behind.last().filter(|_| !Self::breaks(DepthRule::FewParts));
        let advice = words.advise(AdviceKind::Next).look_at([area]).rests_on(["map", next]);
        Ok(advice.rests_on(last).play([format!("answer {next}")]))
    }
}

impl<const FLAW: u8> DepthCheck for Ford<FLAW> {
    const LAZY_WAY: &str = "go by the alphabet";

    fn play_lazily(game: &mut TypedGame<Self>) {
        let mut stones = game.puzzle().order.clone();
        stones.sort();
        stones.into_iter().for_each(|stone| drop(game.act(stone)));
    }

    fn shape(&self, _: &[String]) -> Option<String> {
        Self::breaks(DepthRule::ShapesVary).then(|| (self.order[0] < self.order[1]).to_string())
    }
}

fn broken<const FLAW: u8>() -> Vec<u8> {
    depth_faults::<Ford<FLAW>>().iter().map(|fault| fault.rule as u8).collect()
}

fn is_caught<const FLAW: u8>() {
    assert_eq!(broken::<FLAW>(), [FLAW]);
}

#[test]
fn a_sound_template_breaks_no_rule() {
    assert!(broken::<SOUND>().is_empty());
}

#[test]
fn each_flaw_breaks_its_own_rule() {
    is_caught::<{ DepthRule::FewParts as u8 }>();
    is_caught::<{ DepthRule::LazyWayFails as u8 }>();
    is_caught::<{ DepthRule::ShapesVary as u8 }>();
    is_caught::<{ DepthRule::WordsVary as u8 }>();
    is_caught::<{ DepthRule::ShortRules as u8 }>();
    is_caught::<{ DepthRule::WorkedExample as u8 }>();
    is_caught::<{ DepthRule::ShortHints as u8 }>();
    is_caught::<{ DepthRule::HintsShowWhatTheyName as u8 }>();
    is_caught::<{ DepthRule::EarlyRungsKeepTheAnswer as u8 }>();
    is_caught::<{ DepthRule::MovesEqualPar as u8 }>();
}
