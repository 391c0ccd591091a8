//! Each count is a clue about one beat of every loop.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::supposing::{is_same_look, refutation, supposing_effort};
use puzzlewright_kit::frames::fill_in::{
    Account, FillIn, Lesson, Move, Sheet, State, Study, Tutor, is_uniform, unless_proven,
};
use puzzlewright_kit::naming::{letter, numbered};
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::{Explanation, Outcome, require};
use puzzlewright_solver::deduce::{Domain, Inference, Table, Web};
use puzzlewright_solver::{Advice, Fuel, OutOfFuel};

use super::view::performance;
use super::{Action, COMPARING, COUNTING, Rhythm, Stroke, VOICES};

/// The most consequences that a supposition is followed for.
pub const REACH: usize = 3;
/// For each voice that must be looked at on a beat.
const VOICE_EFFORT: f64 = 0.5;
/// A supposition must be hunted for.
const SUPPOSING_FACTOR: f64 = 2.0;

impl FillIn for Rhythm {
    type Action = Action;

    const IS_OBVIOUS: fn(&[u8]) -> bool = is_uniform;

    fn check(&self) -> Result<(), &'static str> {
        let is_sound = (4..=if self.changes { 8 } else { 12 }).contains(&self.bar)
            && self.counts.len() <= 48
            && (1..=VOICES.len()).contains(&self.voices.len())
            && self.voices.iter().all(|it| {
                (1..=self.counts.len()).contains(&it.length.into()) && it.hits & !it.given == 0
            })
            && self.counts.iter().flatten().all(|&count| usize::from(count) <= self.voices.len())
            && (0..self.voices.len())
                .all(|voice| !self.changes || self.open_beats().any(|it| it.0 == voice))
            && self.slots() > 0;
        require(is_sound, "its voices and bars do not fit")
    }

    fn slots(&self) -> usize {
        self.open_beats().count()
    }

    fn name(&self, slot: usize) -> Name {
        self.open_beats()
            .nth(slot)
            .map(|(voice, place)| self.beat_id(voice, place))
            .unwrap_or_default()
    }

    fn options(&self, _: usize) -> impl Iterator<Item = u8> {
        0..2
    }

    fn action(&self, step: Move) -> Option<Action> {
        Some(match step {
            Move::Enter(slot, 0) => Action::Play(self.name(slot).into(), Stroke::Rest),
            Move::Enter(slot, _) => Action::Play(self.name(slot).into(), Stroke::Hit),
            Move::Clear(slot) => Action::Clear(self.name(slot).into()),
            Move::Listen => Action::Listen,
            Move::Submit => Action::Submit,
            Move::Uncover(_) => return None,
        })
    }

    fn fault(&self, values: &[u8]) -> Option<Phrase> {
        match self.told().find(|&(beat, count)| self.strikes(beat, values) != count) {
            Some((beat, _)) => Some(
                Phrase::new("rhythm.miscounted", "Beat {beat} does not match its count.")
                    .with("beat", beat + 1),
            ),
            None => unless_proven(self, values),
        }
    }

    fn react(&self, action: &Action, state: &mut State, outcome: Outcome) -> Outcome {
        if *action != Action::Listen && !state.is_won() {
            return outcome;
        }
        Outcome { effects: performance(self, Sheet::new(self, state)), ..outcome }
    }
}

impl Tutor for Rhythm {
    type Why = Inference;
    const TECHNIQUES: &[&str] = &[COUNTING, COMPARING];

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Inference>, OutOfFuel> {
        let web = self.web(fuel)?;
        let argument = web.argue(REACH, fuel);
        let lessons = argument.inferences.chunk_by(is_same_look).map(|look| {
            let supposing = supposing_effort(&look[0]).map(|effort| SUPPOSING_FACTOR * effort);
            let effort = supposing.unwrap_or(VOICE_EFFORT * self.voices.len() as f64);
            Lesson::of_look(look, effort, supposing.is_some().into(), look[0].clone())
        });
        Ok(Study::of(&web, &argument, lessons.collect(), fuel))
    }

    fn explain(&self, lesson: &Lesson<Inference>, sheet: Sheet<Self>) -> Advice<Explanation> {
        let claim = |slot: usize, values: Domain| {
            let (voice, place) = self.open_beats().nth(slot).unwrap_or_default();
            let words = match (self.changes, values == 0b10) {
                (true, _) => Phrase::new("rhythm.claim", "{plays} on beat {beat}"),
                (false, true) => Phrase::new("rhythm.is-hit", "{letter} is a hit"),
                (false, false) => Phrase::new("rhythm.is-rest", "{letter} is a rest"),
            };
            let words = words.with("letter", letter(slot % 26)).with("beat", place + 1);
            words.with("plays", plays(voice, values == 0b10))
        };
        if let Some(account) = refutation(self, &lesson.why, claim, |clue| self.clue(clue)) {
            let (reason, premises) = self
                .comparison(lesson.why.variable, sheet, claim)
                .unwrap_or((account.reason, account.premises));
            let (voice, place) = self.open_beats().nth(lesson.why.variable).unwrap_or_default();
            let place = Phrase::new(
                "rhythm.place",
                "the {voice} on beat {beat}, and wherever that repeats",
            )
            .with("voice", Phrase::word(VOICES[voice]))
            .with("beat", place + 1);
            let method = Phrase::new(
                "rhythm.method.suppose",
                "No one count settles it. Compare columns that have letters in common, or try a hit there and see which count breaks.",
            );
            return Account { place, method, reason, premises }.advice();
        }
        let (id, place) = self.clue(lesson.why.clue);
        let Some((beat, count)) = self.told().nth(lesson.why.clue) else {
            let rules = self.voices[lesson.why.clue - self.told().count()].continuations(self.bar);
            let method = Phrase::sentences(rules.take(1).map(|it| it.0.describe(self.bar)));
            return Account { place, reason: method.clone(), method, premises: vec![id] }.advice();
        };
        let (open, wanted) = self.column(beat, count, sheet);
        let reason = match wanted {
            0 if count == 0 => {
                Phrase::new("rhythm.step.silent", "Beat {beat} is silent, so {found}.")
            }
            0 => Phrase::new(
                "rhythm.step.full",
                "Beat {beat} already has its {count} {count:hit|hits}, so {found}.",
            ),
            _ => Phrase::new(
                "rhythm.step.short",
                "Beat {beat} still needs {wanted} {wanted:hit|hits}, and has no other room. So {found}.",
            ),
        };
        let found = lesson.slots.iter().filter(|it| open.contains(&it.0));
        let reason = reason
            .with("beat", beat + 1)
            .with("count", count)
            .with("wanted", wanted)
            .with_list("found", found.map(|&(slot, value)| claim(slot, 1 << value)));
        let method = Phrase::new(
            "rhythm.method",
            "Take away the hits that you know there. What is left settles the rest.",
        );
        let premises = self.column_ids(beat).collect();
        Account { place, method, reason, premises }.advice().look_at([id])
    }
}

fn plays(voice: usize, is_hit: bool) -> Phrase {
    let words = match is_hit {
        true => Phrase::new("rhythm.hits", "the {voice} hits"),
        false => Phrase::new("rhythm.rests", "the {voice} rests"),
    };
    words.with("voice", Phrase::word(VOICES[voice]))
}

impl Rhythm {
    /// Each beat that has a count, with that count.
    pub(super) fn told(&self) -> impl Iterator<Item = (usize, u8)> + Clone {
        self.counts.iter().enumerate().filter_map(|(beat, count)| Some((beat, (*count)?)))
    }

    /// The slots of a beat that are still empty, and the hits that its count wants of them.
    fn column(&self, beat: usize, count: u8, sheet: Sheet<Self>) -> (Vec<usize>, usize) {
        let strokes = (0..self.voices.len()).map(|voice| self.stroke(voice, beat));
        let is_hit =
            |it: &Result<bool, usize>| it.unwrap_or_else(|slot| sheet.entry(slot) == Some(1));
        let wanted = usize::from(count).saturating_sub(strokes.clone().filter(is_hit).count());
        let open = strokes.filter_map(Result::err).filter(|&slot| sheet.entry(slot).is_none());
        (open.collect(), wanted)
    }

    /// Two beats that settle a slot, because only the letters that they do not share can make their
    /// counts differ.
    fn comparison(
        &self,
        slot: usize,
        sheet: Sheet<Self>,
        claim: impl Fn(usize, Domain) -> Phrase,
    ) -> Option<(Phrase, Vec<Name>)> {
        let columns = self.told().filter(|_| !self.changes);
        let columns =
            Vec::from_iter(columns.map(|(beat, count)| (beat, self.column(beat, count, sheet))));
        let mut pairs =
            columns.iter().flat_map(|one| columns.iter().map(move |other| (one, other)));
        pairs.find_map(|((loud, (one, more)), (soft, (other, fewer)))| {
            let (shared, own): (Vec<usize>, Vec<_>) = one.iter().partition(|it| other.contains(it));
            let is_hit = own.contains(&slot);
            let is_settled = more.checked_sub(*fewer) == Some(own.len())
                && !shared.is_empty()
                && (is_hit || other.contains(&slot) && !shared.contains(&slot));
            let reason = match own.len() {
                0 => Phrase::new(
                    "rhythm.within",
                    "By beat {loud}, {shared} make just {more} {more:hit|hits}. That is all that beat {soft} needs, so {found}.",
                ),
                _ => Phrase::new(
                    "rhythm.compared",
                    "Beats {loud} and {soft} share {shared}, yet beat {loud} needs {extra} more {extra:hit|hits}. Only their other letters can do that, so {found}.",
                ),
            };
            let reason = reason
                .with("loud", loud + 1)
                .with("soft", soft + 1)
                .with("more", *more)
                .with("extra", own.len())
                .with_list("shared", shared.iter().map(|it| letter(it % 26)))
                .with("found", claim(slot, 1 << u8::from(is_hit)));
            let premises = [*loud, *soft].into_iter().flat_map(|beat| self.column_ids(beat));
            is_settled.then(|| (reason, premises.collect()))
        })
    }

    /// A beat's count, and its pads.
    fn column_ids(&self, beat: usize) -> impl Iterator<Item = Name> {
        let pads = (0..self.voices.len()).map(move |voice| self.beat_id(voice, beat));
        [numbered("count", beat).into()].into_iter().chain(pads)
    }

    fn strikes(&self, beat: usize, values: &[u8]) -> u8 {
        let strokes = (0..self.voices.len()).map(|voice| self.stroke(voice, beat));
        strokes.map(|stroke| stroke.map_or_else(|slot| values[slot], u8::from)).sum()
    }

    /// A clue for each count, and then one for each voice that changes by a rule.
    pub(super) fn web(&self, fuel: &mut Fuel) -> Result<Web<Table>, OutOfFuel> {
        let mut web = Web::new(vec![0b11; self.slots()]);
        for (beat, count) in self.told() {
            let strokes: Vec<_> =
                (0..self.voices.len()).map(|voice| self.stroke(voice, beat)).collect();
            let strikes = |values: &[u8]| {
                strokes.iter().map(|it| it.map_or_else(|slot| values[slot], u8::from)).sum::<u8>()
            };
            web.tabulate(
                strokes.iter().filter_map(|it| it.err()),
                |values| strikes(values) == count,
                fuel,
            )?;
        }
        for (at, voice) in self.voices.iter().enumerate().filter(|_| self.changes) {
            let own: Vec<_> =
                self.open_beats().enumerate().filter(|(_, beat)| beat.0 == at).collect();
            let rows = voice.continuations(self.bar).flat_map(|(_, played)| {
                own.iter().map(move |(_, beat)| 1 << u8::from(played[beat.1]))
            });
            web.add(Table::Allowed(rows.collect()), own.iter().map(|it| it.0));
        }
        Ok(web)
    }

    fn clue(&self, clue: usize) -> (Name, Phrase) {
        match self.told().nth(clue) {
            Some((beat, _)) => (
                numbered("count", beat).into(),
                Phrase::new("rhythm.beat-count", "the count on beat {beat}").with("beat", beat + 1),
            ),
            None => {
                let voice = clue - self.told().count();
                (
                    numbered("voice", voice).into(),
                    Phrase::new("rhythm.voice", "the {voice}")
                        .with("voice", Phrase::word(VOICES[voice])),
                )
            }
        }
    }
}
