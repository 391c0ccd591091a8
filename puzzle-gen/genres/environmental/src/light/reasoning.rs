//! Counts round the walls, finds squares that only one lamp can light, and looks ahead.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::supposing::{is_same_look, supposing_effort};
use puzzlewright_kit::frames::fill_in::{Account, FillIn, Lesson, Sheet, Study, Tutor};
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::Explanation;
use puzzlewright_solver::deduce::{Domain, Inference, Web, only_value};
use puzzlewright_solver::light::{Demand, LAMP};
use puzzlewright_solver::{Advice, Fuel, OutOfFuel, Verdict};

use super::{DIRECT, Light, REACH, SUPPOSING};

const WALL_EFFORT: f64 = 1.0;
/// A square with one way left to be lit must be hunted for, so this is for each square of a side.
const DARK_EFFORT: f64 = 0.3;
const SUPPOSING_FACTOR: f64 = 1.5;

impl Light {
    /// What the look that begins with `first` costs a person, if it needs telling at all.
    pub(super) fn effort(&self, web: &Web<Demand>, first: &Inference) -> Option<f64> {
        match (supposing_effort(first), web.rule(first.clue)) {
            (Some(effort), _) => Some(SUPPOSING_FACTOR * effort),
            // The player sees where a lamp shines without being told.
            (None, Demand::NoGlare) => None,
            (None, Demand::Touches { .. }) => Some(WALL_EFFORT),
            (None, Demand::Lit(_)) => {
                Some(DARK_EFFORT * f64::from(self.0.width.max(self.0.height)))
            }
        }
    }

    /// What one wall or one dark square shows.
    fn account(&self, web: &Web<Demand>, lesson: &Lesson<Inference>) -> Account {
        let (inference, rule) = (&lesson.why, web.rule(lesson.why.clue));
        let square = |cell| (self.name(cell), Phrase::own(&self.name(cell)));
        let (id, place) = match *rule {
            Demand::Touches { wall, lamps } => (self.name(wall), self.number(wall, lamps)),
            Demand::Lit(cell) => square(cell),
            Demand::NoGlare => square(inference.variable),
        };
        let method = match *rule {
            Demand::Lit(cell) if cell == inference.variable => Phrase::new(
                "light.method.alone",
                "No other square is left that could light {cell}.",
            ),
            Demand::Lit(_) => Phrase::new(
                "light.method.dark",
                "{cell} is dark, and only one free square is left that could light it.",
            ),
            _ => Phrase::new(
                "light.method.fill",
                "{Wall} has only just enough free squares beside it.",
            ),
        };
        let method = method.with("cell", id.clone()).with("wall", place.clone());
        let claim = claim(inference.left, lesson.slots.iter().map(|slot| self.name(slot.0)));
        let so = Phrase::new("light.so", "So {claim}.").with("claim", claim);
        let reason = Phrase::sentences([method.clone(), so]);
        let squares = web.scope(inference.clue).iter().map(|&cell| self.name(cell));
        Account { place, method, reason, premises: squares.chain([id]).collect() }
    }
}

impl Tutor for Light {
    type Why = Inference;
    const TECHNIQUES: &[&str] = &[DIRECT, SUPPOSING];

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Inference>, OutOfFuel> {
        let web = self.0.web();
        let mut argument = web.argue(self.reach(), fuel);
        if self.reach() < REACH {
            web.extend(&mut argument, REACH, fuel);
        }
        let (mut lessons, mut unspoken) = (Vec::<Lesson<_>>::new(), 0.0);
        for look in argument.inferences.chunk_by(is_same_look) {
            let (first, is_supposed) = (&look[0], look[0].supposition.is_some());
            unspoken += self.effort(&web, first).unwrap_or(0.0);
            // The board itself shows where a lamp shines, and dots the squares beside a full wall.
            if is_supposed || only_value(first.left) == Some(LAMP) {
                let effort = std::mem::take(&mut unspoken);
                lessons.push(Lesson::of_look(look, effort, is_supposed.into(), first.clone()));
            }
        }
        lessons.last_mut().into_iter().for_each(|last| last.effort += unspoken);
        Ok(Study::of(&web, &argument, lessons, fuel))
    }

    fn goes_without_saying(&self, lesson: &Lesson<Inference>, sheet: Sheet<Self>) -> bool {
        let lamps = sheet.values().unwrap_or_default();
        let is_plainly_bare = |&(cell, value): &(usize, u8)| {
            value != LAMP && (self.sees_lamp(cell, &lamps) || self.is_by_full_wall(cell, &lamps))
        };
        lesson.slots.iter().all(is_plainly_bare)
    }

    fn solve_given(&self, entries: &[(usize, u8)], fuel: &mut Fuel) -> Verdict<Vec<u8>> {
        self.0.web().verdict_given(entries, fuel)
    }

    fn explain_mistake(
        &self,
        cell: usize,
        answer: &[u8],
        sheet: Sheet<Self>,
    ) -> Option<Advice<Explanation>> {
        let placed = sheet.values().filter(|it| it[cell] == LAMP)?;
        // Other wrong lamps are left out, so that this one alone is to blame.
        self.blame(cell, placed.iter().zip(answer).map(|(&it, &right)| it.min(right)).collect())
    }

    fn explain(&self, lesson: &Lesson<Inference>, _: Sheet<Self>) -> Advice<Explanation> {
        let (web, inference) = (self.0.web(), &lesson.why);
        let account = self.pattern(&web, inference).unwrap_or_else(|| self.account(&web, lesson));
        let advice = account.advice();
        let around = match inference.supposition {
            Some(_) => advice.premises.iter().take(1).cloned().collect(),
            None => advice.premises.clone(),
        };
        advice.look_at(around)
    }
}

fn claim(values: Domain, cells: impl IntoIterator<Item = Name>) -> Phrase {
    let words = match only_value(values) {
        Some(LAMP) => Phrase::new("light.has-lamp", "{cells} {cells:holds|each hold} a lamp"),
        _ => Phrase::new("light.has-none", "{cells} {cells:holds|hold} no lamp"),
    };
    words.with_list("cells", cells)
}
