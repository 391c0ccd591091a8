//! The one template type that serves every definition.

use std::sync::LazyLock;

use puzzlewright_kit::template::{
    self, Facts, FailureMode, Grade, Guarantee, Ladder, Model, Params, Proposer, Sense, Template,
};
use puzzlewright_kit::{Genre, HeapSize, Rng, Tier};
use puzzlewright_solver::{Fuel, Verdict};
use serde::{Deserialize, Serialize};

use crate::clues::Clues;
use crate::definition::Definition;
use crate::ladder::ATTEMPT_FUEL;
use crate::loading::Loaded;
use crate::making::{self, Spec};
use crate::reasoning::Level;
use crate::study::{self, Solution};

/// A puzzle of any defined type. Its [`Board`](crate::Board) has its clues as plain data.
#[derive(Clone, Debug, HeapSize, Serialize, Deserialize)]
pub struct Grid {
    pub(crate) clues: Clues,
    #[serde(skip, default = "undefined")]
    #[heap_size(skip)]
    pub(crate) loaded: &'static Loaded,
}

/// What a decoded puzzle has until it adopts its definition. No puzzle passes its check.
fn undefined() -> &'static Loaded {
    static UNDEFINED: LazyLock<Definition> = LazyLock::new(Definition::default);
    static LOADED: LazyLock<Loaded> =
        LazyLock::new(|| Loaded::new(&UNDEFINED, Grid::FACTS.ladder.clone()));
    &LOADED
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.clues == other.clues && std::ptr::eq(self.loaded, other.loaded)
    }
}

impl Grid {
    /// The cells along a side.
    pub const fn size(&self) -> u8 {
        self.clues.size
    }

    pub(crate) const fn definition(&self) -> &'static Definition {
        self.loaded.definition
    }
}

impl Template for Grid {
    type Rules = Self;

    /// What all grids have in common. Each definition has its own id, knobs, ladder and words.
    const FACTS: &Facts = &Facts {
        id: "grid",
        about: "Fills a grid by the rules of a definition",
        genre: Genre::Logic,
        guarantee: Guarantee::UniqueAnswer,
        step: "one deduction, entered or pencilled in",
        actions: &["set r1c1 2", "note r1c1 2", "clear r1c1"],
        knobs: &[],
        ladder: Ladder {
            score_floors: [0.0; 10],
            steps: [(1, None); 10],
            techniques: None,
            seconds: [0; 10],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight],
        attempt_fuel: ATTEMPT_FUEL,
        revision: 2,
        phrases: crate::PHRASES,
    };

    const LAYS_OUT_ANY: bool = true;

    fn facts(&self) -> &'static Facts {
        &self.loaded.facts
    }

    fn adopt(&mut self, definition: template::Definition) {
        self.loaded = definition.downcast_ref().unwrap_or(self.loaded);
    }
}

impl Proposer for Grid {
    const CUSTOM_JOB_FUEL: u64 = 25_000_000;

    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let loaded: &'static Loaded = params.definition()?;
        let (definition, tier) = (loaded.definition, params.tier().unwrap_or(Tier::MIDDLE));
        let [size, hardest, named @ ..] = loaded.facts.knobs else { return None };
        let mut spec =
            Spec::new(definition, tier, params.get(size) as u8, Level::ALL[params.count(hardest)]);
        let amounts =
            spec.amounts.iter_mut().zip(&definition.rules).filter(|(_, rule)| rule.name.is_some());
        amounts.zip(named).for_each(|((amount, _), knob)| *amount = params.get(knob) as u8);
        spec.may_be_easier = params.tier().is_none() && params.chosen(hardest).is_none();

        Some(Self { clues: making::make(definition, &spec, rng, fuel).ok()?, loaded })
    }
}

impl Model for Grid {
    type Answer = Solution;

    fn prove(&self, fuel: &mut Fuel) -> Verdict<Solution> {
        study::prove(self.definition(), &self.clues, fuel)
    }

    fn grade(&self, solution: &Solution, _: &mut Fuel) -> Option<Grade> {
        Some(solution.grade.clone())
    }

    fn write(&self, solution: &Solution) -> String {
        solution.values.iter().map(|&value| char::from(b'0' + value)).collect()
    }
}
