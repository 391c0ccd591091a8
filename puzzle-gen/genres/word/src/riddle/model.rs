//! The everyday things as hypotheses, which each line rules out.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::typed_answers::{TypedAnswers, Working};
use puzzlewright_kit::naming::numbered;
use puzzlewright_kit::template::require;
use puzzlewright_solver::{Fuel, Verdict, eliminate};
use puzzlewright_words::{self as words, Tie, Word, capitals};

use super::things::{THINGS, Thing};
use super::{Line, Riddle, Riddles, marking};

/// A riddle with only an oblique line takes this effort, and each other line spares a share of it.
const FULL_EFFORT: f64 = 4.0;

impl Riddle {
    pub(super) fn thing(&self) -> Option<&'static Thing> {
        Thing::named(&self.subject)
    }

    /// Whether `thing` has the right length, and fits each line that `counts`.
    fn fits(&self, thing: &Thing, subject: &Thing, counts: impl Fn(&&Line) -> bool) -> bool {
        thing.name.len() == subject.name.len()
            && self.lines.iter().filter(counts).all(|&line| thing.shares(line, subject))
    }
}

impl TypedAnswers for Riddles {
    const SPARE_LENGTH: usize = "a pair of ".len();

    fn check(&self) -> Result<(), &'static str> {
        let is_true = |it: &Riddle| it.thing().is_some_and(|thing| it.fits(thing, thing, |_| true));
        let is_linked = |pair: &[Riddle]| {
            !pair[1].lines.contains(&Line::Link) || pair[0].subject.ends_with(&pair[1].subject[..1])
        };
        let is_sound = self.riddles.iter().all(is_true)
            && self.riddles.first().is_some_and(|first| !first.lines.contains(&Line::Link))
            && self.riddles.windows(2).all(is_linked);
        require(is_sound, "a line is not true of its riddle's subject")
    }

    fn lengths(&self) -> Vec<usize> {
        self.riddles.iter().map(|riddle| riddle.subject.len()).collect()
    }

    fn solve(&self, fuel: &mut Fuel) -> Verdict<Vec<Word>> {
        let mut before = "";
        Verdict::of_parts(self.riddles.iter().map(|riddle| {
            let Some(subject) = riddle.thing() else { return Verdict::None };
            let is_linked = riddle.lines.contains(&Line::Link);
            let fits = |it: &&Thing| {
                riddle.fits(it, subject, |_| true)
                    && (!is_linked || before.ends_with(&it.name[..1]))
            };
            let verdict = eliminate::verdict(THINGS.iter(), fits, |thing| thing.name, fuel);
            before = verdict.any().unwrap_or_default();
            verdict.map(Word::from)
        }))
    }

    fn working(&self, question: usize, answers: &[Word]) -> Working {
        let (lines, answer) = (self.riddles[question].lines, &answers[question]);
        let unsaid =
            [Line::Kind, Line::Place, Line::Initial].into_iter().filter(|it| !lines.contains(it));
        let is_telling = |line: &Line| {
            *line != Line::Kind || Thing::named(answer).is_some_and(|it| it.kind.is_telling())
        };
        let unsaid = unsaid.filter(is_telling);
        let tell = |line| Thing::named(answer).map(|thing| thing.tell(line));
        let more = Phrase::new("riddle.more", "Take no line too literally.");
        let last = if lines.contains(&Line::Plain) { Line::Oblique } else { Line::Plain };
        let conclusion =
            Phrase::new("riddle.step", "The answer is {answer}.").with("answer", capitals(answer));
        let share = |line: &Line| match line {
            Line::Plain => 0.4,
            Line::Initial => 0.7,
            Line::Place | Line::Kind | Line::Link => 0.85,
            Line::Part(_) | Line::Not(_) => 0.95,
            Line::Oblique => 1.0,
        };
        Working {
            elements: vec![numbered("riddle", question)],
            nudge: Phrase::new("riddle.nudge", "Read riddle {number} again."),
            guidance: Phrase::sentences([more].into_iter().chain(unsaid.filter_map(tell))),
            conclusion: Phrase::sentences(tell(last).into_iter().chain([conclusion])),
            effort: FULL_EFFORT * lines.iter().map(share).product::<f64>(),
        }
    }

    fn is_variant(&self, typed: &str, answer: &str) -> bool {
        // PAPER is not a newspaper while another riddle asks for it.
        let is_other = |it: &Riddle| it.subject != answer && marking::names(typed, &it.subject);
        marking::is_right(typed, answer) && !self.riddles.iter().any(is_other)
    }

    fn is_fair_guess(&self, typed: &str) -> bool {
        marking::is_real(typed)
    }

    fn near_miss(&self, question: usize, typed: &str) -> Option<Phrase> {
        let riddle = &self.riddles[question];
        let subject = riddle.thing()?;
        let is_general = |line: &&Line| !matches!(line, Line::Plain | Line::Oblique);
        let synonyms = words::common(subject.name)
            .map(|it| [it.tied(Tie::Synonym), it.tied(Tie::Rival)].concat());
        let is_close = Thing::named(typed)
            .is_some_and(|thing| riddle.fits(thing, subject, is_general))
            || marking::is_close(typed, subject.name)
            || synonyms.is_some_and(|synonyms| synonyms.contains(&typed.into()));
        let remark =
            Phrase::new("riddle.close", "Close, but it does not quite fit riddle {number}.");
        is_close.then_some(remark)
    }
}
