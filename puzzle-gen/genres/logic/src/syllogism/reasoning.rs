//! A story is followed link by link. A conclusion about named kinds stands by itself.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::supposing::{is_same_look, supposing_effort};
use puzzlewright_kit::frames::fill_in::{Account, FillIn, Lesson, Sheet, Study, Tutor, values_in};
use puzzlewright_kit::naming::numbered;
use puzzlewright_kit::template::Explanation;
use puzzlewright_solver::deduce::{Argument, Inference, Web};
use puzzlewright_solver::{Advice, Fuel, OutOfFuel, Verdict};

use super::logic::{ALL, NO, NOTHING, World};
use super::wording::{feature, having, in_order, thief_has};
use super::{FOLLOWING, MAX_KINDS, SUPPOSING, Syllogism, THIEF, difficulty};

/// The most features that follow from a supposition before it breaks a premise.
const REACH: usize = 5;
/// For each condition of a premise, for reading it backward, and for each premise to be passed over.
const CONDITION_EFFORT: f64 = 0.8;
const BACKWARD_EFFORT: f64 = 1.0;
const SEARCH_EFFORT: f64 = 0.1;
const NOTHING_EFFORT: f64 = 2.0;
/// The value of a kind that the thief is of.
const HAS: u32 = 0b10;

#[derive(Clone)]
pub enum Grounds {
    /// A step of a story, about the kind that is its variable.
    /// It has the features that were known before, too.
    Link(Inference, Vec<(u8, bool)>),
    /// These premises give it, or else nothing follows.
    Premises(Vec<usize>),
}

impl Tutor for Syllogism {
    type Why = Grounds;
    const TECHNIQUES: &[&str] = &[FOLLOWING, SUPPOSING];

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Grounds>, OutOfFuel> {
        fuel.burn((self.slots() * self.premises.len() * MAX_KINDS) as u64)?;
        let world = World::new(&self.premises);
        let forms = |&pair| {
            values_in(if world.is_consistent() { world.strongest(pair) } else { 0 }).collect()
        };
        let verdict = Verdict::of_parts(self.questions.iter().map(forms));
        let answer = verdict.clone().any().unwrap_or_default();
        let argument = self.is_story().then(|| self.argue(fuel)).transpose()?;
        let steps = argument.map(|it| it.inferences).unwrap_or_default();
        let links = (0..steps.len()).filter_map(|at| self.link(&steps[at], &steps[..at]));
        let mut lessons: Vec<_> = links.collect();
        let mut is_complete = true;
        for (question, form) in answer.into_iter().enumerate() {
            if lessons.iter().all(|lesson| lesson.slots[0].0 != question) {
                let (effort, grounds) = match self.is_story() {
                    true => (NOTHING_EFFORT, Vec::new()),
                    false => difficulty::weigh(self, self.conclusion(question, form)),
                };
                is_complete &= !self.is_story() || form == NOTHING;
                lessons.push(Lesson::new(question, form, effort, Grounds::Premises(grounds)));
            }
        }
        Ok(Study { verdict, lessons, is_complete })
    }

    fn is_mended_by_lesson(&self, _: usize) -> bool {
        self.is_story()
    }

    fn explain(&self, lesson: &Lesson<Grounds>, _: Sheet<Self>) -> Advice<Explanation> {
        let (question, form) = lesson.slots[0];
        let conclusion = self.conclusion(question, form);
        let mentions =
            |&number: &usize| self.premises[number].case().any(|it| it.0 == conclusion.predicate);
        let (mut numbers, method, reason): (Vec<usize>, _, _) = match &lesson.why {
            Grounds::Link(link, known) => {
                let (method, reason) = self.tell(link, known);
                (link.clues().collect(), method, reason)
            }
            Grounds::Premises(_) if form == NOTHING => (
                (0..self.premises.len()).filter(mentions).collect(),
                Phrase::new(
                    "syllogism.method.open",
                    "Try a yes, and then a no. Can all the clues still be met each time?",
                ),
                Phrase::new(
                    "syllogism.open",
                    "Every clue can be met with a yes here, and also with a no. So {conclusion}.",
                ),
            ),
            Grounds::Premises(numbers) => (
                numbers.clone(),
                Phrase::new(
                    "syllogism.method.chain",
                    "Follow them from one kind to the next, and see how much survives each link.",
                ),
                Phrase::new("syllogism.chain", "By {premises}, {conclusion}."),
            ),
        };
        numbers.sort_unstable();
        numbers.dedup();
        let place = Phrase::new("syllogism.premises", "{numbers:clue|clues} {numbers}");
        let place = place.with_list("numbers", numbers.iter().map(|&at| self.number(at)));
        let cited = numbers.iter().map(|&number| numbered("premise", number));
        let kinds = numbers.iter().flat_map(|&number| self.premises[number].case());
        let earlier = kinds.filter_map(|it| self.question_about(it.0)).map(|it| self.name(it));
        Account {
            reason: reason
                .with("premises", place.clone())
                .with("conclusion", self.clause(conclusion)),
            place,
            method,
            premises: earlier.chain([self.name(question)]).collect(),
        }
        .advice()
        .look_at(cited.clone())
        .rests_on(cited)
    }
}

impl Syllogism {
    /// A variable for each kind, and a clue for each premise.
    pub(super) fn argue(&self, fuel: &mut Fuel) -> Result<Argument, OutOfFuel> {
        let mut web = Web::new(
            (0..MAX_KINDS as u8).map(|kind| if kind == THIEF { HAS } else { 0b11 }).collect(),
        );
        for premise in &self.premises {
            let keeps = |is_of: &[u8]| premise.allows(|kind| is_of[usize::from(kind)] == 1);
            web.tabulate(premise.case().map(|it| it.0.into()), keeps, fuel)?;
        }
        // Longer suppositions wait until the shorter ones have stalled.
        let mut argument = web.argue(0, fuel);
        (1..=REACH).for_each(|reach| web.extend(&mut argument, reach, fuel));
        Ok(argument)
    }

    pub(super) fn question_about(&self, kind: u8) -> Option<usize> {
        self.questions.iter().position(|&it| it == (THIEF, kind) && self.is_story())
    }

    fn link(&self, link: &Inference, before: &[Inference]) -> Option<Lesson<Grounds>> {
        let (kind, premise) = (link.variable as u8, self.premises[link.clue]);
        let direct = CONDITION_EFFORT * (premise.case().count() - 1) as f64
            + BACKWARD_EFFORT * f64::from(premise.predicate != kind);
        // Each premise of a supposition must be held in mind with all the others.
        let effort = supposing_effort(link).map_or(direct, |it| it * link.clues().count() as f64)
            + SEARCH_EFFORT * self.premises.len() as f64;
        let form = if link.left == HAS { ALL } else { NO };
        // What the same clue has just shown is no reason for the rest of what it shows.
        let known = before.iter().filter(|it| !is_same_look(it, link)).map(fact);
        let known = known.filter(|it| premise.case().any(|own| own.0 == it.0));
        let why = Grounds::Link(link.clone(), known.collect());
        let lesson = Lesson::new(self.question_about(kind)?, form, effort, why);
        Some(Lesson { level: link.supposition.is_some().into(), ..lesson })
    }

    /// How to find a link, and why it holds. The reason still needs its `conclusion`.
    fn tell(&self, link: &Inference, known: &[(u8, bool)]) -> (Phrase, Phrase) {
        let (kind, premise) = (link.variable as u8, self.premises[link.clue]);
        let opposite = having((kind, link.left != HAS));
        let (method, reason) = match &link.supposition {
            Some(supposed) => {
                let follows = supposed.chain.chunk_by(is_same_look).map(|look| {
                    Phrase::new("syllogism.follows", "By clue {number}, it has {features}.")
                        .with_list("features", in_order(look.iter().map(fact)))
                        .with("number", self.number(look[0].clue))
                });
                let reason = Phrase::new(
                    "syllogism.supposing",
                    "Suppose the thief has {opposite}. {follows} That breaks clue {number}. So {conclusion}.",
                );
                (
                    Phrase::new(
                        "syllogism.method.supposing",
                        "No one clue settles it. Try a yes and then a no for the {feature}, and follow each through.",
                    ),
                    reason.with("follows", Phrase::sentences(follows)),
                )
            }
            None if premise.tally().is_some() => (
                Phrase::new(
                    "syllogism.method.tally",
                    "Count what you already know of its three features.",
                ),
                Phrase::new(
                    "syllogism.tally",
                    "Clue {number} calls for exactly {count}, and {known}. So {conclusion}.",
                )
                .with("count", premise.tally().unwrap_or(0)),
            ),
            None if premise.predicate == kind => (
                Phrase::new(
                    "syllogism.method.forward",
                    "This clue applies to the thief. What follows?",
                ),
                Phrase::new("syllogism.forward", "{Known}, and {premise}. So {conclusion}."),
            ),
            None => (
                Phrase::new(
                    "syllogism.method.backward",
                    "Read it backward: what would break it, given what you know of the thief?",
                ),
                Phrase::new("syllogism.backward", "{Known}, but {premise}. So {conclusion}."),
            ),
        };
        let reason = reason
            .with("known", thief_has(known.iter().copied()))
            .with("premise", self.clause(premise))
            .with("number", self.number(link.clue));
        (method.with("feature", feature(kind)), reason.with("opposite", opposite))
    }
}

const fn fact(link: &Inference) -> (u8, bool) {
    (link.variable as u8, link.left == HAS)
}
