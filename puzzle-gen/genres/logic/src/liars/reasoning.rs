//! Finds the fickle one first. Then each statement ties its speaker to those spoken of.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::supposing::{is_same_look, refutation, supposing_effort};
use puzzlewright_kit::frames::fill_in::{
    Account, FillIn, Lesson, Sheet, Study, Tutor, alternatives,
};
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::Explanation;
use puzzlewright_solver::deduce::{Domain, Inference, Table, Web, only_value};
use puzzlewright_solver::{Advice, Fuel, OutOfFuel, Verdict, ones};

use super::paradox::Paradox;
use super::statement::{Claim, Statement};
use super::{FICKLE, FOLLOWING, LYING, Liars, NAMES, SEARCHING, TRUTHFUL, UNMASKING};

/// The most consequences that a player is asked to follow from a supposition.
const REACH: usize = 5;
/// For each statement that must be looked through for a paradox.
const HUNTING_EFFORT: f64 = 0.5;

#[derive(Clone)]
pub enum Grounds {
    /// With no paradox, only a search finds the fickle one.
    Fickle(Vec<Paradox>),
    /// An inference, with what was known of each speaker before it.
    Statement(Inference, Vec<Domain>),
}

impl Tutor for Liars {
    type Why = Grounds;
    const TECHNIQUES: &[&str] = &[FOLLOWING, UNMASKING, SEARCHING];

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Grounds>, OutOfFuel> {
        let mut unmasked = self.unmask();
        if self.allows_fickle && unmasked.is_none() {
            let mut web = self.web(self.domains(), fuel)?;
            web.add(Table::Stock(vec![u8::MAX, u8::MAX, 1]), 0..self.slots());
            unmasked = match web.verdict(&web.argue(0, fuel), fuel) {
                Verdict::Unique(natures) => {
                    natures.iter().position(|&it| it == FICKLE).map(|it| (it, Vec::new()))
                }
                verdict => return Ok(Study::new(verdict, |_| None)),
            };
        }
        let mut known = self.natures(unmasked.as_ref().map(|it| it.0));
        let web = self.web(known.clone(), fuel)?;
        let argument = web.argue(REACH, fuel);
        let mut lessons = Vec::from_iter(unmasked.map(|(fickle, paradoxes)| {
            let cited = paradoxes.iter().flat_map(|it| it.statements);
            let effort = cited.map(|it| 1.0 + self.statements[it].effort()).sum::<f64>()
                + HUNTING_EFFORT * self.statements.len() as f64;
            let level = if paradoxes.is_empty() { 2 } else { 1 };
            Lesson { level, ..Lesson::new(fickle, FICKLE, effort, Grounds::Fickle(paradoxes)) }
        }));
        for look in argument.inferences.chunk_by(is_same_look) {
            let effort = look.len() as f64
                + self.statements[look[0].clue].effort()
                + supposing_effort(&look[0]).unwrap_or(0.0);
            lessons.push(Lesson::of_look(
                look,
                effort,
                0,
                Grounds::Statement(look[0].clone(), known.clone()),
            ));
            look.iter().for_each(|inference| known[inference.variable] = inference.left);
        }
        Ok(Study::of(&web, &argument, lessons, fuel))
    }

    fn explain(&self, lesson: &Lesson<Grounds>, _: Sheet<Self>) -> Advice<Explanation> {
        let (mut inference, known) = match &lesson.why {
            Grounds::Fickle(paradoxes) => return self.tell_fickle(lesson.slots[0].0, paradoxes),
            Grounds::Statement(inference, known) => (inference.clone(), known),
        };
        if let Ok(web) = self.web(known.clone(), &mut Fuel::new(u64::MAX)) {
            web.trim(known, &mut inference);
        }
        let claim = |speaker, natures: Domain| is(speaker, natures.trailing_zeros() as u8);
        let account = refutation(self, &inference, claim, |clue| self.clue(clue));
        let people = inference.clues().flat_map(|clue| self.statements[clue].people());
        let account =
            account.unwrap_or_else(|| self.tell_statement(inference.clue, known, &lesson.slots));
        let speaker = self.statements[inference.clue].speaker.into();
        let advice = match inference.supposition {
            Some(_) => account.advice().look_at([self.name(inference.variable)]),
            None => account.advice().look_at([self.clue(inference.clue).0, self.name(speaker)]),
        };
        advice.rests_on(people.map(|it| self.name(it)))
    }
}

impl Liars {
    /// What each speaker can be, once it is known who is fickle.
    pub(super) fn natures(&self, fickle: Option<usize>) -> Vec<Domain> {
        let of = |speaker| match self.given(speaker) {
            Some(nature) => 1 << nature,
            None if fickle == Some(speaker) => 1 << FICKLE,
            None => 1 << LYING | 1 << TRUTHFUL,
        };
        (0..self.slots()).map(of).collect()
    }

    /// A clue for each statement.
    pub(super) fn web(
        &self,
        natures: Vec<Domain>,
        fuel: &mut Fuel,
    ) -> Result<Web<Table>, OutOfFuel> {
        let mut web = Web::new(natures);
        for statement in &self.statements {
            web.tabulate(statement.people(), |natures| statement.fits(natures), fuel)?;
        }
        Ok(web)
    }

    /// A statement's element, and its name.
    fn clue(&self, clue: usize) -> (Name, Phrase) {
        let speaker = self.statements[clue].speaker;
        let nth = self.statements[..clue].iter().filter(|it| it.speaker == speaker).count();
        let words = match self.said_by(speaker.into()).count() {
            1 => Phrase::new("liars.words", "{speaker}'s words"),
            _ => Phrase::new("liars.nth-words", "{speaker}'s line {nth}"),
        };
        let speaker = NAMES[usize::from(speaker)];
        (format!("says{speaker}").into(), words.with("speaker", speaker).with("nth", nth + 1))
    }

    fn tell_fickle(&self, fickle: usize, paradoxes: &[Paradox]) -> Advice<Explanation> {
        let clashes = paradoxes.iter().map(|&Paradox { statements: [one, other], suspects }| {
            let words = match one == other {
                true => Phrase::new(
                    "liars.paradox.one",
                    "{One} cannot be said unless {suspects} is fickle.",
                ),
                false => Phrase::new(
                    "liars.paradox",
                    "{One} and {other} clash, unless {suspects} is fickle.",
                ),
            };
            let words = words.with("one", self.clue(one).1).with("other", self.clue(other).1);
            words.with("suspects", alternatives(suspects.into(), |it| NAMES[it]))
        });
        let end = match paradoxes {
            [] => Phrase::new(
                "liars.searched",
                "Try each speaker as the fickle one. Only with {fickle} can every line be said.",
            ),
            _ => Phrase::new("liars.unmasked", "Only one speaker is fickle, so it is {fickle}."),
        };
        let cited = paradoxes.iter().flat_map(|it| it.statements).map(|it| self.clue(it).0);
        let suspects = paradoxes.iter().fold(1_u16 << fickle, |set, it| set | it.suspects);
        let area = Vec::from_iter(cited.chain(paradoxes.is_empty().then(|| "cast".into())));
        let account = Account {
            place: Phrase::new("liars.place.fickle", "the speakers who talk about each other"),
            method: Phrase::new(
                "liars.method.fickle",
                "Find the fickle one first. Where two lines clash however you mark truthful and lying, someone in them is fickle.",
            ),
            reason: Phrase::sentences(clashes.chain([end.with("fickle", NAMES[fickle])])),
            premises: area.iter().cloned().chain(ones(suspects).map(|it| self.name(it))).collect(),
        };
        account.advice().look_at(area)
    }

    /// What one statement gives, from what is `known`.
    fn tell_statement(&self, clue: usize, known: &[Domain], found: &[(usize, u8)]) -> Account {
        let statement = &self.statements[clue];
        let speaker = usize::from(statement.speaker);
        let subjects = statement.people().filter(|&it| it != speaker);
        let given = Vec::from_iter(subjects.filter_map(|it| Some(is(it, only_value(known[it])?))));
        let judged = found.iter().find(|it| it.0 == speaker).map(|it| it.1);
        let found = Vec::from_iter(found.iter().map(|&(speaker, nature)| is(speaker, nature)));
        let working = working(statement, only_value(known[speaker]), judged)
            .with("speaker", NAMES[speaker])
            .with("quote", statement.quote())
            .with_list("found", found.clone());
        let reason = match given.is_empty() {
            true => Phrase::new("liars.step", "{Working}. So {found}."),
            false => Phrase::new("liars.step.given", "{Given}. {Working}. So {found}."),
        };
        let (id, place) = self.clue(clue);
        let method = match only_value(known[speaker]) {
            Some(_) => Phrase::new(
                "liars.method.known",
                "You know whether that is true or false. What does it tell you?",
            ),
            None => Phrase::new(
                "liars.method",
                "Try the speaker as truthful, and then as a liar. Could they say that?",
            ),
        };
        let reason =
            reason.with_list("given", given).with("working", working).with_list("found", found);
        Account { place, method, reason, premises: vec![id] }
    }
}

/// How a statement is used, by whether its speaker's nature is `known` or is `judged` from it.
fn working(statement: &Statement, known: Option<u8>, judged: Option<u8>) -> Phrase {
    match (known, judged, statement.is_of_self()) {
        (Some(TRUTHFUL), ..) => {
            Phrase::new("liars.true", "{speaker} is truthful, so {quote} is true")
        }
        (Some(_), ..) => Phrase::new("liars.false", "{speaker} is a liar, so {quote} is false"),
        (_, None, _) => Phrase::new(
            "liars.either-way",
            "truthful or lying, {speaker} could say {quote} only if {found}",
        ),
        (_, Some(LYING), true) if statement.claim == Claim::BothLying => Phrase::new(
            "liars.self-accusing",
            "only a liar could say {quote}, and it must then be false",
        ),
        (_, Some(LYING), true) => Phrase::new(
            "liars.not-if-truthful",
            "from a truthful {speaker}, {quote} would be a lie",
        ),
        (_, _, true) => {
            Phrase::new("liars.not-if-lying", "from a lying {speaker}, {quote} would be the truth")
        }
        (_, Some(LYING), _) => Phrase::new("liars.found-false", "that makes {quote} false"),
        _ => Phrase::new("liars.found-true", "that makes {quote} true"),
    }
}

fn is(speaker: usize, nature: u8) -> Phrase {
    Phrase::new("liars.is", "{speaker} is {kind}")
        .with("speaker", NAMES[speaker])
        .with("kind", Liars::say(nature))
}
