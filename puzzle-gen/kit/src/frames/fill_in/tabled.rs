//! Lessons, and their words, for sheets whose clues are small enough to tabulate.

use std::cell::RefCell;

use puzzlewright_solver::deduce::{Domain, Inference, Rule, Table, Web, only_value};
use puzzlewright_solver::{Advice, Fuel, OutOfFuel, ones};

use super::supposing::{is_same_look, refutation, supposing_effort};
use super::{Account, FillIn, Lesson, Sheet, Study, Tutor, choices, domain, values_in};
use crate::scene::Name;
use crate::template::Explanation;
use crate::{Argument, Phrase};

/// For each other variable of a clue that is still undecided when the clue is used.
const JUGGLING_EFFORT: f64 = 0.6;
/// A variable with more values left than this is not worth mentioning as a premise.
const FEW_VALUES: u32 = 3;

/// A sheet whose clues are each a test over a few variables, from which the frame finds and words
/// the argument. The first variables are its slots, and any others are working.
pub trait Tabled: FillIn {
    /// The most consequences that a player is asked to follow from a supposition.
    const REACH: usize = 5;

    /// The variables and the clues.
    fn web(&self, fuel: &mut Fuel) -> Result<Web<Table>, OutOfFuel>;

    /// That a variable has one of these values, as a clause: "B is 3 or 4".
    fn claim(&self, variable: usize, values: Domain) -> Phrase;

    /// A clue's element, and its name as a noun phrase.
    fn clue(&self, clue: usize) -> (Name, Phrase);

    /// How to think about a clue, as a sentence.
    fn method(&self, clue: usize) -> Phrase;

    /// The effort of taking a clue in.
    fn reading_effort(&self, clue: usize) -> f64;

    /// Why a clue leaves a variable only these `values`, where naming the clue does not make that plain,
    /// as a clause.
    /// `known` has what each of the clue's other variables could still be.
    fn working(
        &self,
        _clue: usize,
        _known: &[(usize, Domain)],
        _variable: usize,
        _values: Domain,
    ) -> Option<Phrase> {
        None
    }

    /// The element that a variable's value stands for, if a claim names one.
    fn element_for(&self, _variable: usize, _value: u8) -> Option<Name> {
        None
    }

    /// A clue's number among the hidden ones, if it is hidden.
    fn hiding(&self, _clue: usize) -> Option<usize> {
        None
    }

    /// See [`Tutor::whereabouts`].
    fn hiding_place(&self, _hidden: usize) -> Option<(Name, Phrase)> {
        None
    }

    /// The variables that reasoning leaves undecided.
    fn undecided(&self, fuel: &mut Fuel) -> Option<Vec<usize>> {
        Some(self.web(fuel).ok()?.argue(Self::REACH, fuel).open().collect())
    }
}

/// An inference, with what was known before it: of its clue's other variables, or of them all if it
/// is made by supposing.
#[derive(Clone)]
pub struct Reason {
    inference: Inference,
    given: Vec<(usize, Domain)>,
}

impl<P: Tabled> Tutor for P {
    type Why = Vec<Reason>;

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Vec<Reason>>, OutOfFuel> {
        let web = self.web(fuel)?;
        let argument = web.argue(Self::REACH, fuel);
        let (mut known, mut lessons, mut needs) = (web.domains().to_vec(), Vec::new(), 0);
        let mut untold = vec![Vec::<Reason>::new(); known.len()];
        for look in argument.inferences.chunk_by(is_same_look) {
            let clue = look[0].clue;
            let is_stock = matches!(web.rule(clue), Table::Stock(_));
            for inference in look {
                let variable = inference.variable;
                let others =
                    web.scope(clue).iter().filter(|&&other| other != variable && !is_stock);
                let given = match inference.supposition {
                    Some(_) => known.iter().copied().enumerate().collect(),
                    None => others.map(|&other| (other, known[other])).collect(),
                };
                // A later look at the same clue says all that the last one did.
                untold[variable].pop_if(|last| is_same_look(&last.inference, inference));
                untold[variable].push(Reason { inference: inference.clone(), given });
                needs = inference
                    .clues()
                    .filter_map(|clue| self.hiding(clue))
                    .fold(needs, |set, hidden| set | 1 << hidden);
                if let Some(value) = only_value(inference.left).filter(|_| variable < self.slots())
                {
                    let working = web.scope(clue).iter().filter(|&&other| other >= self.slots());
                    let is_from_elsewhere = |it: &mut Reason| it.inference.clue != clue;
                    let mut why: Vec<Reason> = working
                        .filter_map(|&other| {
                            untold[other]
                                .pop_if(is_from_elsewhere)
                                .inspect(|_| untold[other].clear())
                        })
                        .collect();
                    why.append(&mut untold[variable]);
                    let effort = why.iter().map(|reason| effort(self, reason)).sum::<f64>();
                    lessons
                        .push(Lesson { needs, ..Lesson::new(variable, value, 1.0 + effort, why) });
                }
            }
            look.iter().for_each(|inference| known[inference.variable] = inference.left);
        }
        Ok(Study::of(&web, &argument, lessons, fuel))
    }

    fn explain(&self, lesson: &Lesson<Vec<Reason>>, _: Sheet<Self>) -> Advice<Explanation> {
        let (slot, count) = (lesson.slots[0].0, lesson.why.len());
        // Where the whole argument is too long for a hint, its earlier part is only summed up.
        let told_from = |first: usize| {
            let (earlier, rest) = lesson.why.split_at(first);
            let summary = earlier.last().map(|Reason { inference, .. }| {
                let words = Phrase::new("worksheet.so-far", "The clues already show that {claim}.");
                let reason = words.with("claim", self.claim(inference.variable, inference.left));
                Account { reason, ..tell(self, &earlier[first - 1]) }
            });
            Account::in_turn(summary.into_iter().chain(rest.iter().map(|it| tell(self, it))))
        };
        let is_padded = lesson.why.last().is_some_and(|last| count > 1 && suffices(self, last));
        let mut accounts = (0..count).filter(|_| !is_padded).map(told_from);
        let account = accounts.find(|it| it.reason.is_brief()).unwrap_or_else(|| {
            Account::in_turn(lesson.why.last().map(|reason| tell(self, reason)))
        });
        let direct = lesson.why.last().filter(|last| last.inference.supposition.is_none());
        let clue = direct.map(|last| last.inference.clue);
        // A clue's name may be that of a slot in it, as a speaker's words are.
        let web = self.web(&mut Fuel::new(u64::MAX));
        let slots_in = |clue: usize| {
            let tabled = web.iter().filter(|web| !matches!(web.rule(clue), Table::Stock(_)));
            let scope = tabled.flat_map(|web| web.scope(clue)).filter(|&&it| it < self.slots());
            Vec::from_iter(scope.map(|&it| self.name(it)))
        };
        let cited = lesson.why.iter().flat_map(|reason| reason.inference.clues());
        (account.advice().look_at(clue.map(|it| self.clue(it).0)).look_at([self.name(slot)]))
            .look_at(clue.into_iter().flat_map(slots_in))
            .rests_on(cited.flat_map(slots_in))
    }

    fn whereabouts(&self, hidden: usize) -> Option<(Name, Phrase)> {
        self.hiding_place(hidden)
    }
}

/// Whether a reason gives its variable's value with no help from what was found of that before.
fn suffices(puzzle: &impl Tabled, Reason { inference, given }: &Reason) -> bool {
    let Ok(web) = puzzle.web(&mut Fuel::new(u64::MAX)) else { return false };
    let known = |variable: &usize| {
        given.iter().find(|it| it.0 == *variable).map_or(web.domains()[*variable], |it| it.1)
    };
    let scope = web.scope(inference.clue);
    let mut held: Vec<Domain> = scope.iter().map(known).collect();
    inference.supposition.is_none()
        && given.iter().all(|it| it.0 < puzzle.slots())
        && web.rule(inference.clue).narrow(&mut held).is_ok()
        && scope.iter().zip(held).any(|it| it == (&inference.variable, inference.left))
}

fn effort(puzzle: &impl Tabled, Reason { inference, given }: &Reason) -> f64 {
    let open = given.iter().filter(|(_, values)| !values.is_power_of_two()).count();
    puzzle.reading_effort(inference.clue)
        + supposing_effort(inference).unwrap_or(JUGGLING_EFFORT * open as f64)
}

fn tell(puzzle: &impl Tabled, Reason { inference, given }: &Reason) -> Account {
    let mentioned = RefCell::new(Vec::new());
    let claim = |variable, values: Domain| {
        mentioned
            .borrow_mut()
            .extend(values_in(values).filter_map(|it| puzzle.element_for(variable, it)));
        puzzle.claim(variable, values)
    };
    let mut inference = inference.clone();
    if inference.supposition.is_some()
        && let Ok(web) = puzzle.web(&mut Fuel::new(u64::MAX))
    {
        web.trim(&given.iter().map(|(_, values)| *values).collect::<Vec<_>>(), &mut inference);
    }
    let mut account = refutation(puzzle, &inference, claim, |clue| puzzle.clue(clue))
        .unwrap_or_else(|| {
            let is_news = |&&(other, values): &&(usize, Domain)| {
                values.count_ones() <= FEW_VALUES
                    && (other >= puzzle.slots() || domain(choices(puzzle, other)) != values)
            };
            let working = puzzle.working(inference.clue, given, inference.variable, inference.left);
            let named = given.iter().filter(|it| working.is_some() || is_news(it));
            let named = named.map(|it| it.0).chain([inference.variable]);
            let given = given.iter().filter(is_news);
            let named = named.filter(|&slot| slot < puzzle.slots()).map(|slot| puzzle.name(slot));
            let given: Vec<Phrase> = given.map(|&(other, values)| claim(other, values)).collect();
            let words = match (given.is_empty(), working.clone()) {
                (true, None) => Phrase::new("worksheet.follows", "By {clue}, {claim}."),
                (false, None) => {
                    Phrase::new("worksheet.follows-given", "{Given}; so by {clue}, {claim}.")
                }
                (true, Some(it)) => {
                    Phrase::new("worksheet.worked", "{Working}. So {claim}.").with("working", it)
                }
                (false, Some(it)) => {
                    Phrase::new("worksheet.worked-given", "{Given}, and {working}. So {claim}.")
                        .with("working", it)
                }
            };
            let (id, place) = puzzle.clue(inference.clue);
            let reason = words
                .with_list("given", given)
                .with("clue", place.clone())
                .with("claim", claim(inference.variable, inference.left));
            let premises = [id].into_iter().chain(named).collect();
            Account { place, method: puzzle.method(inference.clue), reason, premises }
        });
    account.premises.append(&mut mentioned.borrow_mut());
    account
}

/// A set of numbers, as a range if it is a long one.
pub fn numbers(values: Domain) -> Phrase {
    let (least, count) = (values.trailing_zeros(), values.count_ones());
    match count > FEW_VALUES && (values >> least).trailing_ones() == count {
        true => Phrase::new("worksheet.range", "from {least} to {most}")
            .with("least", least)
            .with("most", least + count - 1),
        false => alternatives(values, |value| value),
    }
}

/// A set of values as "2, 3 or 5".
pub fn alternatives<Word: Into<Argument>>(values: Domain, word: impl Fn(usize) -> Word) -> Phrase {
    let mut words = ones(values).map(word).collect::<Vec<_>>().into_iter().rev();
    let mut joined = Phrase::new("worksheet.one", "{one}").with_list("one", words.next());
    for (index, word) in words.enumerate() {
        let pair = match index {
            0 => Phrase::new("worksheet.or", "{one} or {rest}"),
            _ => Phrase::new("worksheet.comma", "{one}, {rest}"),
        };
        joined = pair.with("one", word).with("rest", joined);
    }
    joined
}
