//! Each count is a clue about one beat of every loop.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::supposing::is_same_look;
use puzzlewright_kit::frames::fill_in::{
    FillIn, Lesson, Move, Sheet, State, Study, Tutor, is_uniform, unless_proven,
};
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::{Explanation, Outcome, require};
use puzzlewright_solver::deduce::{Table, Web};
use puzzlewright_solver::{Advice, Fuel, OutOfFuel, Verdict};

use super::counting::{self, VOICE_EFFORT, Why};
use super::view::performance;
use super::{ALIKE, Action, COMPARING, COUNTING, Habit, Rhythm, Stroke, VOICES, Voice};

impl FillIn for Rhythm {
    type Action = Action;

    const IS_OBVIOUS: fn(&[u8]) -> bool = is_uniform;

    fn check(&self) -> Result<(), &'static str> {
        let is_sound = (4..=if self.changes { 8 } else { 12 }).contains(&self.bar)
            && self.counts.len() <= 48
            && (1..=VOICES.len()).contains(&self.voices.len())
            && self.voices.iter().all(|it| {
                (1..=self.counts.len()).contains(&it.length.into())
                    && it.hits & !it.given == 0
                    && (it.habit.is_none() || !self.changes && (2..=8).contains(&it.length))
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

    fn when_empty(&self, _: usize) -> Option<u8> {
        (!self.changes).then_some(0)
    }

    /// Rests need no marks, so it is enough that no clue is short of hits.
    fn is_complete(&self, values: &[u8]) -> bool {
        let has_its_hits = |(at, voice): (usize, &Voice)| match voice.habit {
            Some(Habit::Hits(count) | Habit::Run(count)) => {
                self.loop_of(at, values).count_ones() >= count.into()
            }
            _ => true,
        };
        self.told().all(|(beat, count)| self.strikes(beat, values) >= count)
            && self.voices.iter().enumerate().all(has_its_hits)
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
        let effects = performance(self, Sheet::new(self, state));
        let silence = Phrase::new("rhythm.silence", "There are no hits to hear yet.");
        Outcome { remark: effects.is_empty().then_some(silence), effects, ..outcome }
    }
}

impl Tutor for Rhythm {
    type Why = Why;
    const TECHNIQUES: &[&str] = &[COUNTING, COMPARING, ALIKE];

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Why>, OutOfFuel> {
        let clues = self.clues().filter(|_| !self.changes);
        let lessons =
            clues.and_then(|it| counting::lessons(it, self.slots(), self.voices.len(), 2));
        if let Some(lessons) = lessons {
            let mut answer = vec![0; self.slots()];
            lessons.iter().flat_map(|it| &it.slots).for_each(|&(slot, value)| answer[slot] = value);
            return Ok(Study { verdict: Verdict::Unique(answer), lessons, is_complete: true });
        }
        let web = self.web(fuel)?;
        let argument = web.argue(0, fuel);
        let lessons = argument.inferences.chunk_by(is_same_look).filter_map(|look| {
            let voice = look[0].clue.checked_sub(self.told().count())?;
            let why = if self.changes { Why::Change(voice) } else { Why::Habit(voice) };
            Some(Lesson::of_look(look, VOICE_EFFORT * self.voices.len() as f64, 0, why))
        });
        Ok(Study::of(&web, &argument, lessons.collect(), fuel))
    }

    fn goes_without_saying(&self, _: &Lesson<Why>, sheet: Sheet<Self>) -> bool {
        !self.changes && self.has_every_hit(sheet)
    }

    fn explain_mistake(
        &self,
        slot: usize,
        answer: &[u8],
        _: Sheet<Self>,
    ) -> Option<Advice<Explanation>> {
        self.slip(slot, answer)
    }

    fn explain(&self, lesson: &Lesson<Why>, sheet: Sheet<Self>) -> Advice<Explanation> {
        self.teach(lesson, sheet)
    }
}

impl Rhythm {
    /// Each beat that has a count, with that count.
    pub(super) fn told(&self) -> impl Iterator<Item = (usize, u8)> + Clone {
        self.counts.iter().enumerate().filter_map(|(beat, count)| Some((beat, (*count)?)))
    }

    /// The hits of a voice that has a habit, as a set.
    fn loop_of(&self, voice: usize, values: &[u8]) -> u32 {
        let own = self.open_beats().zip(values).filter(|it| it.0.0 == voice);
        own.fold(self.voices[voice].hits, |hits, ((_, place), &hit)| hits | u32::from(hit) << place)
    }

    fn strikes(&self, beat: usize, values: &[u8]) -> u8 {
        let strokes = (0..self.voices.len()).map(|voice| self.stroke(voice, beat));
        strokes.map(|stroke| stroke.map_or_else(|slot| values[slot], u8::from)).sum()
    }

    /// A clue for each count, and then one for each voice: its habit, or the rule by which it changes.
    fn web(&self, fuel: &mut Fuel) -> Result<Web<Table>, OutOfFuel> {
        let mut web = Web::new(vec![0b11; self.slots()]);
        for (beat, count) in self.told() {
            let scope = (0..self.voices.len()).filter_map(|voice| self.stroke(voice, beat).err());
            web.tabulate(scope, |values| self.strikes(beat, values) == count, fuel)?;
        }
        for (at, voice) in self.voices.iter().enumerate() {
            let own: Vec<_> =
                self.open_beats().enumerate().filter(|(_, beat)| beat.0 == at).collect();
            if !self.changes {
                let scope = own.iter().map(|it| it.0).filter(|_| voice.habit.is_some());
                web.tabulate(
                    scope,
                    |values| voice.habit.is_none() || voice.allows(self.loop_of(at, values)),
                    fuel,
                )?;
                continue;
            }
            let rows = voice.continuations(self.bar).flat_map(|(_, played)| {
                own.iter().map(move |(_, beat)| 1 << u8::from(played[beat.1]))
            });
            web.add(Table::Allowed(rows.collect()), own.iter().map(|it| it.0));
        }
        Ok(web)
    }
}
