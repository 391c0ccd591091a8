//! Settles the dials in turn, each time from the fewest fragments that will do.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Lesson, Sheet, Study, Tutor};
use puzzlewright_kit::scene::{Name, Prop};
use puzzlewright_kit::template::Explanation;
use puzzlewright_solver::deduce::{Table, Web};
use puzzlewright_solver::{Advice, Fuel, OutOfFuel, Verdict, ones};

use super::fragment::Telling;
use super::rings::{Code, MOST_AT_ONCE, Set, pairs};
use super::{LIAR, Lock, ONE_NOTE, RING, SEVERAL_NOTES, TWO_RINGS};

/// For weighing notes together, times the square of their number.
const TOGETHER_EFFORT: f64 = 1.5;
const LIAR_EFFORT: f64 = 25.0;

#[derive(Clone)]
pub struct Grounds {
    pub notes: Set,
    /// A second ring, where `notes` are one that several digits get round.
    pub other_ring: Set,
    /// The rings that catch the false note, in the lesson that does so.
    pub broken: Option<[Set; 2]>,
    /// The dials that are not yet settled.
    pub open: Set,
    pub code: Code,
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

    fn explain(&self, lesson: &Lesson<Grounds>, sheet: Sheet<Self>) -> Advice<Explanation> {
        self.teach(lesson, sheet)
    }

    fn explain_mistake(
        &self,
        dial: usize,
        answer: &[u8],
        _: Sheet<Self>,
    ) -> Option<Advice<Explanation>> {
        self.slip(dial, answer)
    }

    fn whereabouts(&self, hidden: usize) -> Option<(Name, Phrase)> {
        let Prop { icon, name, .. } = self.fragments[hidden].place();
        Some((
            icon.name.into(),
            Phrase::new("lock.search", "Search the {prop}.").with("prop", name.clone()),
        ))
    }
}

impl Lock {
    pub(super) fn lessons(&self, answer: &[u8]) -> Option<Vec<Lesson<Grounds>>> {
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
                found = 1 << ones(found).min_by_key(|&it| self.openings(notes, it).count_ones())?;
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

    pub(super) fn is_open_ring(&self, notes: Set, open: Set) -> bool {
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

    pub(super) fn is_hidden(&self, fragment: usize) -> bool {
        fragment < self.hidden.into()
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
