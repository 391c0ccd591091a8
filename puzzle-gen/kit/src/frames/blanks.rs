//! Play, proof and hints for puzzles in which the player fills blanks from choices, and submits.
//!
//! The choices are the puzzle's own words, and an answer is right if the clues lead to it. Where
//! the values are fixed and a rule can be seen to break, `deduction::worksheet` suits better.

use std::borrow::Borrow;
use std::fmt;

use puzzlewright_solver::{Advice, AdviceKind, Fuel, Verdict};
use serde::{Deserialize, Serialize};

use super::stepwise::{self, Step};
use crate::naming::written;
use crate::scene::{Effect, Name, Scene};
use crate::template::{
    Adviser, Explanation, Grade, Model, Outcome, Rules, Stored, Stuck, View, reads_back,
};
use crate::{HeapSize, Phrase};

/// Far more than any puzzle that passes its check can use.
const MARKING_FUEL: u64 = 1_000_000;

/// By blank: the position of the choice that is in it.
pub type Entries = [Option<u8>];

/// A puzzle of blanks. Its move is `VERB BLANK CHOICE`.
pub trait Blanks: Stored {
    const VERB: &str;

    /// Refuses a decoded puzzle that the other methods could not handle.
    fn check(&self) -> Result<(), &'static str>;

    fn blanks(&self) -> usize;

    /// One word, unlike that of any other blank.
    fn blank_name(&self, blank: usize) -> Name;

    /// What a blank can hold, each as one word.
    fn choices(&self, blank: usize) -> Vec<Name>;

    fn solve(&self, fuel: &mut Fuel) -> Verdict<Vec<u8>>;

    /// How a person reaches `answer`, or nothing if they would have to guess.
    fn steps(&self, answer: &[u8]) -> Option<Vec<Step>>;

    fn draw(&self, entries: &Entries) -> Scene;

    /// What `listen` plays, for a puzzle that can be heard.
    fn sounds(&self, _entries: &Entries) -> Option<Vec<Effect>> {
        None
    }

    /// The move that puts a choice in a blank.
    fn fill(&self, blank: usize, choice: u8) -> String {
        let choice = &self.choices(blank)[usize::from(choice)];
        format!("{} {} {choice}", Self::VERB, self.blank_name(blank))
    }

    /// Every move that would change a blank.
    fn refills(&self, blank: usize, entries: &Entries) -> Vec<String> {
        let name = self.blank_name(blank);
        let others = (0..).zip(self.choices(blank)).filter(|(at, _)| entries[blank] != Some(*at));
        others.map(|(_, choice)| [Self::VERB, &name, &choice].join(" ")).collect()
    }
}

/// A [`Blanks`] as a template.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Filled<Sheet>(pub Sheet);

impl<P> From<P> for Filled<P> {
    fn from(puzzle: P) -> Self {
        Self(puzzle)
    }
}

impl<P> Borrow<P> for Filled<P> {
    fn borrow(&self) -> &P {
        &self.0
    }
}

#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct State {
    entries: Vec<Option<u8>>,
    is_accepted: bool,
}

pub enum Action {
    Fill { blank: usize, choice: u8, written: String },
    Listen,
    Submit,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Fill { written, .. } => written,
            Self::Listen => "listen",
            Self::Submit => "submit",
        })
    }
}

impl<Sheet: Blanks> Rules for Filled<Sheet> {
    type State = State;
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        self.0.check()
    }

    fn admits(&self, state: &State) -> bool {
        let is_a_choice = |(blank, entry): (usize, &Option<u8>)| {
            entry.is_none_or(|choice| usize::from(choice) < self.0.choices(blank).len())
        };
        state.entries.len() == self.0.blanks() && state.entries.iter().enumerate().all(is_a_choice)
    }

    fn start(&self) -> State {
        State { entries: vec![None; self.0.blanks()], is_accepted: false }
    }

    fn parse(&self, words: &[&str]) -> Option<Action> {
        match *words {
            [verb, name, choice] if verb == Sheet::VERB => {
                let is_named = |&blank: &usize| self.0.blank_name(blank).eq_ignore_ascii_case(name);
                let blank = (0..self.0.blanks()).find(is_named)?;
                let choices = self.0.choices(blank);
                let choice = choices.iter().position(|it| it.eq_ignore_ascii_case(choice))? as u8;
                Some(Action::Fill { blank, choice, written: words.join(" ") })
            }
            ["listen"] => Some(Action::Listen),
            ["submit"] => Some(Action::Submit),
            _ => None,
        }
    }

    fn recognises(&self, action: &Self::Action) -> bool {
        reads_back(self, action)
    }

    fn apply(&self, state: &mut State, action: Action) -> Result<Outcome, Phrase> {
        match action {
            Action::Fill { blank, choice, .. } => state.entries[blank] = Some(choice),
            Action::Listen => {
                let silence = Phrase::new("answers.silent", "There is nothing to hear.");
                let effects = self.0.sounds(&state.entries).ok_or(silence)?;
                return Ok(Outcome { effects, ..Outcome::default() });
            }
            Action::Submit => {
                let entries: Option<Vec<u8>> = state.entries.iter().copied().collect();
                let entries =
                    entries.ok_or(Phrase::new("answers.unfinished", "Fill every blank first."))?;
                state.is_accepted = match self.0.solve(&mut Fuel::new(MARKING_FUEL)) {
                    Verdict::Several(one, other) => entries == one || entries == other,
                    verdict => verdict == Verdict::Unique(entries),
                };
                if !state.is_accepted {
                    let remark = Phrase::new("answers.wrong", "Something here does not fit.");
                    return Ok(Outcome::wrong(remark));
                }
            }
        }
        Ok(Outcome::default())
    }

    fn is_solved(&self, state: &State) -> bool {
        state.is_accepted
    }
}

impl<Sheet: Blanks> View for Filled<Sheet> {
    type Board = ();

    fn board(&self, _: &Self::State) {}

    fn scene(&self, state: &State) -> Scene {
        let mut scene = self.0.draw(&state.entries);
        scene.actions.extend((!state.entries.contains(&None)).then(|| "submit".into()));
        scene
    }
}

impl<Sheet: Blanks> Model for Filled<Sheet> {
    type Answer = Vec<u8>;

    fn prove(&self, fuel: &mut Fuel) -> Verdict<Vec<u8>> {
        self.0.solve(fuel)
    }

    fn grade(&self, answer: &Vec<u8>, _: &mut Fuel) -> Option<Grade> {
        let ways = (0..answer.len()).map(|blank| self.0.choices(blank).len() as f64);
        Some(stepwise::grade(self.0.steps(answer)).one_in(ways.product()))
    }

    fn write(&self, answer: &Vec<u8>) -> String {
        written(answer.iter().enumerate().map(|(blank, &choice)| self.0.fill(blank, choice)))
    }

    fn is_guessable(&self, answer: &Vec<u8>) -> bool {
        answer.len() > 1 && answer.iter().all(|&choice| choice == answer[0])
    }
}

impl<Sheet: Blanks> Adviser for Filled<Sheet> {
    /// The answer, and the way to it.
    type Guide = Option<(Vec<u8>, Vec<Step>)>;

    fn guide(&self, fuel: &mut Fuel) -> Self::Guide {
        let answer = self.0.solve(fuel).any()?;
        self.0.steps(&answer).map(|steps| (answer, steps))
    }

    fn advise(
        &self,
        State { entries, .. }: &State,
        guide: &mut Self::Guide,
        _: &mut Fuel,
    ) -> Result<Advice<Explanation>, Stuck> {
        let (answer, steps) = guide.as_ref().ok_or(Stuck::Unsure)?;
        let is_open = |blank: &usize| entries[*blank] != Some(answer[*blank]);
        let is_wrong = |blank: &usize| is_open(blank) && entries[*blank].is_some();
        let mistaken = steps.iter().find(|step| step.settles.iter().any(is_wrong));
        let Some(step) = mistaken.or(steps.iter().find(|it| it.settles.iter().any(is_open))) else {
            let done = Phrase::new("answers.done", "Every blank is right, so submit.");
            return Ok(Explanation::ready(done).play([Action::Submit]));
        };
        let kind = mistaken.map_or(AdviceKind::Next, |_| AdviceKind::Mistake);
        let mut advice = step.advice(kind);
        if mistaken.is_some() {
            let warning = Phrase::new("answers.mistake", "One of your entries is wrong.");
            advice.reason.nudge = Phrase::sentences([warning, advice.reason.nudge]);
        }
        let is_last = (0..answer.len()).filter(is_open).all(|blank| step.settles.contains(&blank));
        let fills = step.settles.iter().copied().filter(is_open);
        Ok(advice
            .play(fills.map(|it| self.0.fill(it, answer[it])))
            .play(is_last.then_some(Action::Submit)))
    }
}
