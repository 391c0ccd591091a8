//! Settles the dials in turn, each time from the fewest fragments that will do.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Account, FillIn, Lesson, Sheet, Study, Tutor};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{Name, Prop};
use puzzlewright_kit::template::Explanation;
use puzzlewright_solver::deduce::{Table, Web};
use puzzlewright_solver::{Advice, Fuel, OutOfFuel, ones};

use super::fragment::{Fragment, Telling};
use super::{Lock, ONE_NOTE, RING, SEVERAL_NOTES};

/// The most fragments, and the most unknown dials, that a person weighs up together.
const MOST_AT_ONCE: u32 = 3;
/// It grows with the square of their number.
const TOGETHER_EFFORT: f64 = 1.5;

/// Fragments, or dials, as a set.
type Set = u16;

#[derive(Clone)]
pub struct Grounds {
    fragments: Set,
    /// The dials that were settled before.
    known: Set,
    code: Vec<u8>,
}

impl Tutor for Lock {
    type Why = Grounds;
    const TECHNIQUES: &[&str] = &[ONE_NOTE, SEVERAL_NOTES, RING];

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Grounds>, OutOfFuel> {
        let mut web = Web::<Table>::new(self.domains());
        for fragment in &self.fragments {
            web.tabulate(fragment.scope(), |digits| fragment.fits(digits), fuel)?;
        }
        let argument = web.argue(0, fuel);
        Ok(Study::new(web.verdict(&argument, fuel), |code| Some(self.lessons(code))))
    }

    fn explain(&self, lesson: &Lesson<Grounds>, _: Sheet<Self>) -> Advice<Explanation> {
        let Grounds { fragments, known, ref code } = lesson.why;
        let is = |dial: usize| {
            Phrase::new("lock.is", "{dial} is {digit}")
                .with("dial", letter(dial))
                .with("digit", code[dial])
        };
        let (dials, first) = (self.dials_in(fragments), fragments.trailing_zeros() as usize);
        let names = || ones(fragments).map(|clue| self.clue(clue).1);
        let (method, working) = match fragments.count_ones() {
            1 => (self.method(first), self.reading(&self.fragments[first], code)),
            count => {
                let notes = ones(fragments)
                    .map(|it| self.words(&self.fragments[it], |dial| Some(code[dial])));
                let (method, working) = together(count, self.is_ring(fragments, known));
                (method, working.with_list("notes", notes).with_list("names", names()))
            }
        };
        let reason = match dials & known {
            0 => Phrase::new("lock.step", "{Working}. So {found}."),
            _ => Phrase::new("lock.step.given", "{Given}, and {working}. So {found}."),
        };
        let reason = reason
            .with_list("given", ones(dials & known).map(is))
            .with("working", working)
            .with_list("found", lesson.slots.iter().map(|it| is(it.0)));
        let told =
            Phrase::sentences([reason.clone()].into_iter().chain(self.strays(fragments, known)));
        let reason = if told.is_brief() { told } else { reason };
        let cited = ones(fragments).map(|clue| self.clue(clue).0);
        let premises = cited.clone().chain(ones(dials).map(|dial| self.name(dial))).collect();
        let place = Phrase::new("lock.place", "{names}").with_list("names", names());
        Account { place, method, reason, premises }.advice().look_at(cited)
    }

    fn whereabouts(&self, hidden: usize) -> Option<(Name, Phrase)> {
        let Prop { icon, name, .. } = self.fragments[hidden].place();
        Some((
            icon.name.into(),
            Phrase::new("lock.search", "Search the {prop}.").with("prop", name.clone()),
        ))
    }
}

/// How to think about several fragments at once, and what comes of it.
fn together(count: u32, is_ring: bool) -> (Phrase, Phrase) {
    const CROSSING: Phrase = Phrase::new(
        "lock.method.narrow",
        "Each note allows only some digits. Strike out those that another forbids.",
    );
    match (count > MOST_AT_ONCE, is_ring) {
        (true, _) => (CROSSING, Phrase::new("lock.all", "only one code makes every note true")),
        (_, false) => (
            CROSSING,
            Phrase::new("lock.together", "these notes can all be true in just one way: {notes}"),
        ),
        (_, true) => (
            Phrase::new(
                "lock.method.ring",
                "These notes lead round in a ring. Try a digit in one, follow it round, and see whether it comes back the same.",
            ),
            Phrase::new(
                "lock.round",
                "{names} make a ring, which only one digit gets round: {notes}",
            ),
        ),
    }
}

impl Lock {
    fn lessons(&self, code: &[u8]) -> Vec<Lesson<Grounds>> {
        let all: Set = (1 << self.fragments.len()) - 1;
        let mut groups = Vec::from_iter((1..=all).filter(|it| it.count_ones() <= MOST_AT_ONCE));
        groups.sort_by_key(|group| group.count_ones());
        let (mut open, mut lessons) =
            (self.open_slots().map(|dial| 1 << dial).sum::<Set>(), Vec::new());
        while open != 0 {
            let mut findings = groups.iter().map(|&group| (group, self.settled(group, open, code)));
            let (fragments, found) = findings.find(|it| it.1 != 0).unwrap_or((all, open));
            let count = f64::from(fragments.count_ones());
            let effort = ones(fragments).map(|clue| self.reading_effort(clue)).sum::<f64>()
                + if count > 1.0 { TOGETHER_EFFORT * count * count } else { 1.0 };
            let grounds = Grounds { fragments, known: !open, code: code.into() };
            lessons.push(Lesson {
                level: usize::from(count > 1.0) + usize::from(self.is_ring(fragments, !open)),
                needs: fragments & ((1 << self.hidden) - 1),
                ..Lesson::of(ones(found).map(|dial| (dial, code[dial])), effort, grounds)
            });
            open &= !found;
        }
        lessons
    }

    /// The `open` dials that can have only the code's digit, if these fragments are true.
    fn settled(&self, fragments: Set, open: Set, code: &[u8]) -> Set {
        let unknown = self.dials_in(fragments) & open;
        if unknown.count_ones() > MOST_AT_ONCE {
            return 0;
        }
        let (mut digits, mut settled) = (code.to_vec(), unknown);
        for number in 0..10_u32.pow(unknown.count_ones()) {
            ones(unknown).fold(number, |rest, dial| {
                digits[dial] = (rest % 10) as u8;
                rest / 10
            });
            if ones(fragments).all(|clue| self.fragments[clue].fits(&digits)) {
                settled =
                    ones(settled).filter(|&it| digits[it] == code[it]).map(|it| 1 << it).sum();
            }
            if settled == 0 {
                break;
            }
        }
        settled
    }

    fn dials_in(&self, fragments: Set) -> Set {
        ones(fragments)
            .flat_map(|clue| self.fragments[clue].scope())
            .fold(0, |set, it| set | 1 << it)
    }

    /// Whether each of some exhibits starts from an unknown dial that another gives.
    fn is_ring(&self, fragments: Set, known: Set) -> bool {
        let links = ones(fragments).map(|clue| &self.fragments[clue]);
        links.clone().all(|link| {
            matches!(link.telling, Telling::Exhibit(..))
                && !link.stands_alone()
                && known >> link.dials[1] & 1 == 0
                && links.clone().any(|other| other.dials[0] == link.dials[1])
        })
    }

    /// What becomes of the digits that do not get round a ring.
    fn strays(&self, ring: Set, known: Set) -> Option<Phrase> {
        let links = ones(ring).map(|clue| &self.fragments[clue]);
        let start = links.clone().next().filter(|_| self.is_ring(ring, known))?.dials[1];
        let round = |digit: u8| {
            let end = links.clone().try_fold((start, digit), |(dial, digit), _| {
                let link = links.clone().find(|it| it.dials[1] == dial)?;
                let Telling::Exhibit(exhibit, pieces) = link.telling else { return None };
                Some((link.dials[0], exhibit.read(&pieces, digit)?))
            });
            end.filter(|&(dial, back)| dial == start && back != digit).map(|it| it.1)
        };
        let words = match (0..10).find_map(|digit| Some((digit, round(digit)?))) {
            Some((digit, back)) => Phrase::new(
                "lock.strays",
                "Others stop short or change: {digit} in {dial} comes back as {back}.",
            )
            .with("digit", digit)
            .with("back", back),
            None => Phrase::new("lock.stops", "Any other digit in {dial} stops short on the way."),
        };
        Some(words.with("dial", letter(usize::from(start))))
    }

    pub(super) fn is_hidden(&self, fragment: usize) -> bool {
        fragment < self.hidden.into()
    }

    /// A fragment's element, and its name.
    pub(super) fn clue(&self, clue: usize) -> (Name, Phrase) {
        let Prop { icon, name, .. } = self.fragments[clue].place();
        let words = match self.fragments[clue].telling {
            Telling::Exhibit(exhibit, _) => exhibit.name(),
            _ => Phrase::new("lock.fragment", "the fragment at the {prop}")
                .with("prop", name.clone()),
        };
        (icon.name.into(), words)
    }

    /// What a fragment says of the code, with any trick told.
    fn reading(&self, fragment: &Fragment, code: &[u8]) -> Phrase {
        let Telling::Exhibit(exhibit, pieces) = fragment.telling else {
            return self.words(fragment, |_| None);
        };
        let [to, from, _] = fragment.dials.map(|dial| code[usize::from(dial)]);
        let from = if fragment.stands_alone() { fragment.number } else { from };
        exhibit.reading(&pieces).with("from", from).with("to", to)
    }

    fn method(&self, clue: usize) -> Phrase {
        match self.fragments[clue].telling {
            Telling::Exhibit(exhibit, _) => exhibit.method(),
            Telling::Note => Phrase::new("lock.method.note", "It names a digit outright."),
            Telling::Sign => {
                Phrase::new("lock.method.sign", "Find its sign in the table under the lock.")
            }
            Telling::Count => {
                Phrase::new("lock.method.count", "Count the keys, and leave out the coins.")
            }
            _ => Phrase::new(
                "lock.method.fit",
                "Find the digit that makes it true, with those that you know.",
            ),
        }
    }

    fn reading_effort(&self, clue: usize) -> f64 {
        match self.fragments[clue].telling {
            Telling::Exhibit(exhibit, _) => exhibit.effort(),
            Telling::Note => 0.2,
            Telling::Sign | Telling::Count | Telling::Parity | Telling::Third => 0.6,
            Telling::Sum | Telling::Greater => 0.9,
            Telling::Difference | Telling::Product | Telling::SumOfThree => 1.3,
        }
    }
}
