//! Settles the dials in turn, each time from the fewest fragments that will do.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{
    Account, FillIn, Lesson, Sheet, Study, Tutor, alternatives,
};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{Name, Prop};
use puzzlewright_kit::template::Explanation;
use puzzlewright_solver::deduce::{Table, Web};
use puzzlewright_solver::{Advice, Fuel, OutOfFuel, Verdict, ones};

use super::fragment::{Fragment, Telling};
use super::rings::{Code, MOST_AT_ONCE, Set, pairs};
use super::{LIAR, Lock, ONE_NOTE, RING, SEVERAL_NOTES, TWO_RINGS};

/// It grows with the square of their number.
const TOGETHER_EFFORT: f64 = 1.5;
const LIAR_EFFORT: f64 = 25.0;

#[derive(Clone)]
pub struct Grounds {
    notes: Set,
    /// A second ring, where `notes` are one that several digits get round.
    other_ring: Set,
    /// The rings that catch the false note, in the lesson that does so.
    broken: Option<[Set; 2]>,
    /// The dials that are not yet settled.
    open: Set,
    code: Code,
}

impl Tutor for Lock {
    type Why = Grounds;
    const TECHNIQUES: &[&str] = &[ONE_NOTE, SEVERAL_NOTES, RING, TWO_RINGS, LIAR];

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Grounds>, OutOfFuel> {
        let suspects = match self.has_liar.then(|| self.broken_rings()) {
            None => vec![None],
            Some(Some([one, other])) => ones(one & other).map(Some).collect(),
            Some(None) => (0..self.fragments.len()).map(Some).collect(),
        };
        let mut codes = Vec::new();
        for liar in suspects {
            let mut web = Web::<Table>::new(self.domains());
            for (at, note) in self.fragments.iter().enumerate() {
                web.tabulate(note.scope(), |it| note.fits(it) != (liar == Some(at)), fuel)?;
            }
            let argument = web.argue(0, fuel);
            match web.verdict(&argument, fuel) {
                Verdict::None => {}
                Verdict::Unique(code) => codes.push(code),
                Verdict::Several(one, other) => codes.extend([one, other]),
                Verdict::Unknown => return Err(OutOfFuel),
            }
        }
        Ok(Study::new(codes.into_iter().collect(), |code| self.lessons(code)))
    }

    fn explain(&self, lesson: &Lesson<Grounds>, _: Sheet<Self>) -> Advice<Explanation> {
        let Grounds { notes, other_ring, broken, open, code } = lesson.why;
        let (dial, first) = (lesson.slots[0].0, notes.trailing_zeros() as usize);
        let (mut method, working) = match notes.count_ones() {
            1 => (self.method(first), self.reading(&self.fragments[first], &code)),
            _ if self.is_open_ring(notes, open) => (ROUND, self.round(&lesson.why, dial)),
            ..=MOST_AT_ONCE => {
                let words = Phrase::new("lock.together", "{names} agree in just one way: {digits}");
                let digits = settings(self.dials_in(notes) & open, code);
                (CROSSING, words.with("names", self.names(notes)).with("digits", digits))
            }
            _ => (CROSSING, Phrase::new("lock.all", "only one code makes every note true")),
        };
        let known = self.dials_in(notes) & !open;
        let mut reason = match known {
            0 => Phrase::new("lock.step", "{Working}. So {found}."),
            _ => Phrase::new("lock.step.given", "You know that {given}. {Working}. So {found}."),
        }
        .with("given", settings(known, code))
        .with("working", working)
        .with("found", settings(lesson.slots.iter().map(|it| 1 << it.0).sum(), code));
        let (mut first_look, mut cited) = (notes, notes | other_ring);
        if let Some([one, other]) = broken {
            let caught = Phrase::new(
                "lock.liar",
                "No digits fit the ring {one}, or the ring {other}. The liar is on both: {liar}.",
            );
            let caught = (caught.with("one", self.ring_name(one)))
                .with("other", self.ring_name(other))
                .with("liar", self.names(one & other));
            reason = Phrase::sentences([caught, reason]);
            method = Phrase::new(
                "lock.method.liar",
                "No digits make all three of these true, so one of them lies. Find another ring that fails: the liar is on both.",
            );
            (first_look, cited) = (one, cited | one | other);
        }
        let ids = |notes: Set| ones(notes).map(|clue| self.clue(clue).0);
        let premises = ids(cited).chain(ones(self.dials_in(cited)).map(|it| self.name(it)));
        let account =
            Account { place: self.names(first_look), method, reason, premises: premises.collect() };
        let dials = ones(self.dials_in(first_look)).map(|it| self.name(it));
        account.advice().look_at(ids(first_look).chain(dials))
    }

    fn whereabouts(&self, hidden: usize) -> Option<(Name, Phrase)> {
        let Prop { icon, name, .. } = self.fragments[hidden].place();
        Some((
            icon.name.into(),
            Phrase::new("lock.search", "Search the {prop}.").with("prop", name.clone()),
        ))
    }
}

const CROSSING: Phrase = Phrase::new(
    "lock.method.narrow",
    "Each note allows only some digits. Strike out those that another forbids.",
);
const ROUND: Phrase = Phrase::new(
    "lock.method.ring",
    "Their letters lead round in a ring. Try a digit in one, and follow it round: only a digit that comes back the same can be right.",
);

/// Some dials with their digits, as in "A is 3 and C is 5".
fn settings(dials: Set, code: Code) -> Phrase {
    let is = |dial: usize| {
        Phrase::new("lock.is", "{dial} is {digit}")
            .with("dial", letter(dial))
            .with("digit", code[dial])
    };
    Phrase::new("lock.list", "{items}").with_list("items", ones(dials).map(is))
}

impl Lock {
    fn lessons(&self, answer: &[u8]) -> Option<Vec<Lesson<Grounds>>> {
        let code: Code = std::array::from_fn(|dial| answer.get(dial).copied().unwrap_or(0));
        let mut broken = if self.has_liar { Some(self.broken_rings()?) } else { None };
        let trusted = self.all_notes() & !broken.map_or(0, |[one, other]| one & other);
        let (groups, mut lessons) = (Self::groups(trusted), Vec::new());
        let mut open: Set = self.open_slots().map(|dial| 1 << dial).sum();
        while open != 0 {
            let mut findings = groups.iter().map(|&it| ([it, 0], self.settled(it, open, code)));
            let ([notes, other_ring], mut found) = (findings.find(|it| it.1 != 0))
                .or_else(|| self.two_rings(&groups, open))
                .unwrap_or(([trusted, 0], open));
            let is_ring = self.is_open_ring(notes, open);
            if is_ring {
                // One dial is enough, and the rest can then be read off.
                found &= found.wrapping_neg();
            }
            let weighing = |notes: Set| match f64::from(notes.count_ones()) {
                count @ ..=1.0 => count,
                count => TOGETHER_EFFORT * count * count,
            };
            let effort = ones(notes | other_ring).map(|it| self.reading_effort(it)).sum::<f64>()
                + weighing(notes)
                + weighing(other_ring)
                + broken.map_or(0.0, |_| LIAR_EFFORT);
            let signs = [true, notes.count_ones() > 1, is_ring, other_ring != 0, broken.is_some()];
            let used = if broken.is_some() { self.all_notes() } else { notes | other_ring };
            let grounds = Grounds { notes, other_ring, broken: broken.take(), open, code };
            lessons.push(Lesson {
                level: signs.iter().rposition(|&it| it)?,
                needs: used & ((1 << self.hidden) - 1),
                ..Lesson::of(ones(found).map(|dial| (dial, code[dial])), effort, grounds)
            });
            open &= !found;
        }
        Some(lessons)
    }

    /// The `open` dials that can have only the code's digit, if these notes are true.
    fn settled(&self, notes: Set, open: Set, code: Code) -> Set {
        let unknown = self.dials_in(notes) & open;
        if unknown.count_ones() > MOST_AT_ONCE {
            return 0;
        }
        let ways = self.ways(notes, unknown, code);
        let is_fixed = |&dial: &usize| ways.iter().all(|way| way[dial] == code[dial]);
        ones(unknown).filter(is_fixed).map(|dial| 1 << dial).sum()
    }

    fn is_open_ring(&self, notes: Set, open: Set) -> bool {
        notes.count_ones() <= MOST_AT_ONCE
            && self.is_ring(notes)
            && self.dials_in(notes) & !open == 0
    }

    /// Two rings, and a dial on both in which only one digit gets round both.
    fn two_rings(&self, groups: &[Set], open: Set) -> Option<([Set; 2], Set)> {
        let rings =
            Vec::from_iter(groups.iter().copied().filter(|&it| self.is_open_ring(it, open)));
        pairs(&rings).find_map(|[one, other]| {
            let dial = ones(self.dials_in(one) & self.dials_in(other)).find(|&dial| {
                (self.survivors(one, dial) & self.survivors(other, dial)).count_ones() == 1
            })?;
            Some(([one, other], 1 << dial))
        })
    }

    /// Which digits in a dial get round the ring, or each of the two.
    fn round(
        &self,
        &Grounds { notes, other_ring, open, code, broken }: &Grounds,
        dial: usize,
    ) -> Phrase {
        let digits = |ring| alternatives(self.survivors(ring, dial).into(), |it| it);
        let words = match (other_ring, broken) {
            (1.., _) => Phrase::new(
                "lock.round.both",
                "to get round the ring {ring}, {dial} must be {digits}. For the ring {other}, it must be {others}",
            )
            .with("other", self.ring_name(other_ring))
            .with("others", digits(other_ring)),
            (_, Some(_)) => Phrase::new(
                "lock.round.true",
                "that leaves the ring {ring} true, and it works only when {settings}",
            ),
            (_, None) => match self.stray(notes, dial, code) {
                Some(stray) => Phrase::new(
                    "lock.round.stray",
                    "try each digit for {dial} round the ring {ring}. {Stray}. Only one start comes back the same: {settings}",
                )
                .with("stray", stray),
                None => Phrase::new(
                    "lock.round",
                    "try each digit for {dial} round the ring {ring}. All but one fail on the way, and the notes agree only when {settings}",
                ),
            },
        };
        (words.with("ring", self.ring_name(notes)).with("dial", letter(dial)))
            .with("digits", digits(notes))
            .with("settings", settings(self.dials_in(notes) & open, code))
    }

    /// A wrong digit that gets as far as the last note of a ring.
    fn stray(&self, ring: Set, dial: usize, code: Code) -> Option<Phrase> {
        let last = ones(ring).find(|&it| self.fragments[it].dials[0] == dial as u8)?;
        let ways = self.ways(ring & !(1 << last), Set::MAX, code);
        let is_forced = |way: &&Code| ways.iter().filter(|it| it[dial] == way[dial]).count() == 1;
        let way = *ways.iter().filter(is_forced).find(|it| it[dial] != code[dial])?;
        let words = Phrase::new(
            "lock.stray",
            "if {dial} is {digit}, then {others}, which goes against {last}",
        );
        let others = settings(self.dials_in(ring) & !(1 << dial), way);
        let words = words.with("dial", letter(dial));
        Some(words.with("digit", way[dial]).with("others", others).with("last", self.clue(last).1))
    }

    /// A ring by its letters, such as A–C–D.
    fn ring_name(&self, ring: Set) -> String {
        Vec::from_iter(ones(self.dials_in(ring)).map(|it| letter(it).to_string())).join("–")
    }

    fn names(&self, notes: Set) -> Phrase {
        Phrase::new("lock.list", "{items}")
            .with_list("items", ones(notes).map(|it| self.clue(it).1))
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
        exhibit.reading(&pieces, from, to)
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
