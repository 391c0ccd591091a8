//! The everyday things as hypotheses, which each line rules out.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::typed_answers::{TypedAnswers, Working};
use puzzlewright_kit::naming::numbered;
use puzzlewright_kit::template::require;
use puzzlewright_solver::{Fuel, Verdict, eliminate};
use puzzlewright_words::{self as words, Tie, Word, capitals};

use super::links::Link;
use super::things::{THINGS, Thing};
use super::{FOLLOWING, Line, PAIRING, Riddle, Riddles, marking};

/// A riddle with only an oblique line takes this effort, and each other line spares a share of it.
const FULL_EFFORT: f64 = 4.0;
/// For each answer that a blank with no number might be.
const BLANK_EFFORT: f64 = 0.3;

impl Riddle {
    pub(super) fn thing(&self) -> Option<&'static Thing> {
        Thing::named(&self.subject)
    }

    /// Its line about another riddle's answer, if it has one.
    pub(super) fn link(&self) -> Option<Link> {
        self.lines
            .iter()
            .find_map(|line| if let Line::About(link) = line { Some(*link) } else { None })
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
            && self.riddles.windows(2).all(is_linked)
            && self.order().len() == self.riddles.len();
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

    fn workings(&self, _: &[Word]) -> Vec<Working> {
        self.order().into_iter().filter_map(|question| self.working(question)).collect()
    }

    fn technique(&self) -> &'static str {
        if self.is_numbered { FOLLOWING } else { PAIRING }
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
        let mut rivals = riddle.link().into_iter().flat_map(Link::rivals);
        if let Some(rival) = rivals.find(|it| marking::names(typed, it)) {
            // Nothing on show rules it out, so the player is owed a letter that does.
            let at =
                rival.bytes().zip(subject.name.bytes()).position(|(one, other)| one != other)?;
            let remark = Phrase::new(
                "riddle.rival",
                "A fair answer, and it costs nothing. But letter {place} of answer {number} is {letter}.",
            );
            return Some(
                remark.with("place", at + 1).with("letter", capitals(subject.name.get(at..=at)?)),
            );
        }
        let is_general =
            |line: &&Line| !matches!(line, Line::Plain | Line::Oblique | Line::About(_));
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

impl Riddles {
    pub(super) fn position(&self, answer: &str) -> Option<usize> {
        self.riddles.iter().position(|riddle| riddle.subject == answer)
    }

    /// The questions, each after the one that it speaks of.
    pub(super) fn order(&self) -> Vec<usize> {
        let mut order = Vec::new();
        loop {
            let is_ready = |at: &usize| {
                let is_known =
                    |link: Link| self.position(link.about()).is_some_and(|it| order.contains(&it));
                !order.contains(at) && self.riddles[*at].link().is_none_or(is_known)
            };
            let ready = (0..self.riddles.len()).filter(is_ready);
            match ready.min_by_key(|&at| self.riddles[at].link().is_none()) {
                Some(next) => order.push(next),
                None => return order,
            }
        }
    }

    fn working(&self, question: usize) -> Option<Working> {
        let (riddle, thing) = (&self.riddles[question], self.riddles[question].thing()?);
        let other = riddle.link().and_then(|link| Some((link, self.position(link.about())?)));
        let filled = other.map(|(link, _)| {
            Phrase::new("riddle.filled", "With its blank filled: “{line}”")
                .with("line", link.tell(capitals(link.about())))
        });
        let plain = match riddle.lines.contains(&Line::Plain) {
            true => Phrase::new("riddle.more", "Put another way: “{line}”")
                .with("line", thing.tell(Line::Oblique)),
            false => Phrase::new("riddle.plain", "Put plainly: “{line}”")
                .with("line", thing.tell(Line::Plain)),
        };
        let nudge = match other {
            Some((_, number)) if !self.is_numbered => Phrase::new(
                "riddle.nudge.blank",
                "Try answer {other} in the blank of riddle {number}.",
            )
            .with("other", number + 1),
            _ => Phrase::new("riddle.nudge", "Try riddle {number} next."),
        };
        let conclusion =
            Phrase::new("riddle.step", "The riddle and its plain clue both describe {answer}.");
        let share = |line: &Line| match line {
            Line::Plain => 0.4,
            Line::Initial => 0.7,
            Line::Place | Line::Kind | Line::Link => 0.85,
            Line::Part(_) | Line::Not(_) => 0.95,
            Line::Oblique | Line::About(_) => 1.0,
        };
        let blanks = if other.is_some() && !self.is_numbered { self.riddles.len() } else { 0 };
        Some(Working {
            question,
            elements: [question]
                .into_iter()
                .chain(other.map(|it| it.1))
                .map(|it| numbered("riddle", it))
                .collect(),
            nudge,
            guidance: Phrase::sentences(filled.into_iter().chain([plain])),
            conclusion: conclusion.with("answer", capitals(thing.name)),
            effort: FULL_EFFORT * riddle.lines.iter().map(share).product::<f64>()
                + BLANK_EFFORT * blanks as f64,
        })
    }
}
