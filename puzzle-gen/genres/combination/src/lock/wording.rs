//! The hints, in words.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Account, FillIn, Lesson, Sheet, alternatives};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{Name, Prop};
use puzzlewright_kit::template::{Explanation, first_brief};
use puzzlewright_solver::{Advice, AdviceKind, ones};

use super::Lock;
use super::fragment::{Fragment, Telling};
use super::reasoning::Grounds;
use super::rings::{Code, MOST_AT_ONCE, Set};

const CROSSING: Phrase = Phrase::new(
    "lock.method.narrow",
    "Each note allows only some digits. Strike out those that another forbids.",
);
const ROUND: Phrase = Phrase::new(
    "lock.method.ring",
    "These notes lead round in a ring. Which digits for {dial} suit both of its pictures? Follow only those round the ring.",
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
    pub(super) fn teach(
        &self,
        lesson: &Lesson<Grounds>,
        sheet: Sheet<Self>,
    ) -> Advice<Explanation> {
        let liar = |[one, other]: [Set; 2]| (one & other).trailing_zeros() as usize;
        let broken = lesson.why.broken.filter(|&it| !self.is_doubted(liar(it), sheet));
        let why @ Grounds { notes, other_ring, open, code, .. } = Grounds { broken, ..lesson.why };
        let (dial, first) = (lesson.slots[0].0, notes.trailing_zeros() as usize);
        let (mut method, working) = match notes.count_ones() {
            1 => (self.method(first), self.reading(&self.fragments[first], &code)),
            _ if self.is_open_ring(notes, open) => {
                (ROUND.with("dial", letter(dial)), self.round(&why, dial))
            }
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
            let fail = Phrase::new("lock.liar.rings", "The ring {one} fails, and so does {other}.");
            let fail = fail.with("one", self.ring_name(one)).with("other", self.ring_name(other));
            let caught = Phrase::new("lock.liar", "The liar is on both: {liar}.");
            let rest = Phrase::sentences([caught.with("liar", self.names(one & other)), reason]);
            let told = |how: Option<Phrase>| {
                Phrase::sentences([fail.clone()].into_iter().chain(how).chain([rest.clone()]))
            };
            reason = first_brief([self.clash(other), None].map(told));
            let hunt = Phrase::new(
                "lock.method.liar",
                "These three cannot all be true. Find another ring that fails: the liar is on both.",
            );
            method = Phrase::sentences(self.clash(one).into_iter().chain([hunt]));
            (first_look, cited) = (one, other);
        }
        let ids = |notes: Set| ones(notes).map(|clue| self.clue(clue).0);
        let premises = ids(cited).chain(ones(self.dials_in(cited | notes)).map(|it| self.name(it)));
        let account =
            Account { place: self.names(first_look), method, reason, premises: premises.collect() };
        let dials = ones(self.dials_in(first_look)).map(|it| self.name(it));
        let doubt = broken.and_then(|it| self.doubt(liar(it)));
        account.advice().look_at(ids(first_look).chain(dials)).play(doubt)
    }

    pub(super) fn slip(&self, dial: usize, answer: &[u8]) -> Option<Advice<Explanation>> {
        let mut lessons = self.lessons(answer).filter(|_| self.hidden == 0)?.into_iter();
        let Grounds { notes, other_ring, open, .. } =
            lessons.find(|it| it.slots.iter().any(|it| it.0 == dial))?.why;
        let (notes, known) = (notes | other_ring, self.dials_in(notes) & !open);
        let step = match known {
            0 => Phrase::new(
                "lock.slip",
                "With your digit for {dial}, no digits fit {notes}. Take it back.",
            ),
            _ => Phrase::new(
                "lock.slip.given",
                "Once {known} {known:is|are} right, your digit for {dial} goes against {notes}. Take it back.",
            ),
        };
        let words = Explanation {
            nudge: Phrase::new("lock.slip.nudge", "One of your digits is wrong."),
            guidance: Phrase::new("lock.slip.guidance", "Check {dial} against {notes}."),
            step: step.with_list("known", ones(known).map(letter)),
        };
        let words = words.with("dial", letter(dial)).with("notes", self.names(notes));
        let ids = ones(notes)
            .map(|it| self.clue(it).0)
            .chain(ones(known | 1 << dial).map(|it| self.name(it)));
        Some(words.advise(AdviceKind::Mistake).look_at(ids.clone()).rests_on(ids))
    }

    /// Which digits in a dial get round the ring, or each of the two.
    fn round(
        &self,
        &Grounds { notes, other_ring, open, code, broken }: &Grounds,
        dial: usize,
    ) -> Phrase {
        let digits = |ring| alternatives(self.survivors(ring, dial).into(), |it| it);
        let wrong = self.openings(notes, dial) & !(1 << code[dial]);
        let stray = self.stray(notes, dial as u8, wrong.trailing_zeros() as u8);
        let words = match (other_ring, broken) {
            (1.., _) => Phrase::new(
                "lock.round.both",
                "to get round the ring {ring}, {dial} must be {digits}. For the ring {other}, it must be {others}",
            )
            .with("other", self.ring_name(other_ring))
            .with("others", digits(other_ring)),
            (_, Some(_)) => Phrase::new(
                "lock.round.true",
                "only {dial}={digits} gets round the ring {ring}",
            ),
            (_, None) => match stray.filter(|_| wrong.is_power_of_two()) {
                Some(stray) => Phrase::new("lock.round.stray", "for {dial}, only {openings} suits both {beside}. {Stray}")
                    .with("stray", stray),
                None => Phrase::new(
                    "lock.round",
                    "for {dial}, only {openings} suits both {beside}. Just one of those gets round the ring {ring}: {settings}",
                ),
            }
            .with("openings", alternatives(self.openings(notes, dial).into(), |it| it))
            .with("beside", self.names(self.beside(notes, dial))),
        };
        (words.with("ring", self.ring_name(notes)).with("dial", letter(dial)))
            .with("digits", digits(notes))
            .with("settings", settings(self.dials_in(notes) & open, code))
    }

    /// A ring by its letters, such as A–C–D.
    pub(super) fn ring_name(&self, ring: Set) -> String {
        Vec::from_iter(ones(self.dials_in(ring)).map(|it| letter(it).to_string())).join("–")
    }

    pub(super) fn names(&self, notes: Set) -> Phrase {
        Phrase::new("lock.list", "{items}")
            .with_list("items", ones(notes).map(|it| self.clue(it).1))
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
}
