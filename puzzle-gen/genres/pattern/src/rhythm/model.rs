//! Each count is a clue about one beat of every loop.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::supposing::is_same_look;
use puzzlewright_kit::frames::fill_in::{
    Account, FillIn, Lesson, Move, Sheet, State, Study, Tutor, is_uniform, unless_proven,
};
use puzzlewright_kit::naming::{letter, numbered};
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::{Explanation, Outcome, require};
use puzzlewright_solver::deduce::{Table, Web};
use puzzlewright_solver::{Advice, Fuel, OutOfFuel, Verdict, ones};

use super::counting::{self, Column, VOICE_EFFORT, Why};
use super::view::{HABITS, performance};
use super::{Action, COMPARING, COUNTING, Habit, Rhythm, Stroke, VOICES};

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
    type Why = Why;
    const TECHNIQUES: &[&str] = &[COUNTING, COMPARING];

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Why>, OutOfFuel> {
        let clues = self.clues().filter(|_| !self.changes);
        let lessons =
            clues.and_then(|it| counting::lessons(it, self.slots(), self.voices.len(), true));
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

    fn explain(&self, lesson: &Lesson<Why>, _: Sheet<Self>) -> Advice<Explanation> {
        let claims = [1, 0].into_iter().filter_map(|value| {
            let slots = Vec::from_iter(lesson.slots.iter().filter(|it| it.1 == value));
            let words = match value {
                1 => Phrase::new("rhythm.are-hits", "{letters} {letters:is a hit|are hits}"),
                _ => Phrase::new("rhythm.are-rests", "{letters} {letters:is a rest|are rests}"),
            };
            (!slots.is_empty())
                .then(|| words.with_list("letters", slots.iter().map(|it| letter(it.0 % 26))))
        });
        let (account, beats) = match lesson.why {
            Why::Count(column) => (self.count(column), vec![column.beat]),
            Why::Difference(loud, soft) => (difference(loud, soft), vec![loud.beat, soft.beat]),
            Why::Habit(voice) => (self.habit(voice, lesson.slots[0].1 == 1), Vec::new()),
            Why::Change(voice) => return self.change(voice).advice(),
        };
        let account = Account { reason: account.reason.with_list("found", claims), ..account };
        let ids = beats
            .into_iter()
            .flat_map(|beat| self.column_ids(beat))
            .chain(account.premises.clone());
        account.advice().look_at(ids.clone()).rests_on(ids)
    }
}

/// Its reason still needs what is `found`.
fn difference(loud: Column, soft: Column) -> Account {
    let reason = match loud.wanted - soft.wanted {
        0 => Phrase::new(
            "rhythm.within",
            "Beat {loud} shows that {shared} make exactly {wanted} {wanted:hit|hits} between them. They are on beat {soft} too, which then needs no more. So {found}.",
        ),
        _ => Phrase::new(
            "rhythm.compared",
            "Beats {beats} both have {shared}, yet beat {loud} still needs {extra} more {extra:hit|hits} than beat {soft}. Their other letters can differ so much only if {found}.",
        ),
    };
    let shared = ones(loud.open & soft.open).map(|it| letter(it % 26));
    let beats = [loud.beat.min(soft.beat) + 1, loud.beat.max(soft.beat) + 1];
    Account {
        place: Phrase::new("rhythm.beats", "beats {beats}").with_list("beats", beats),
        method: Phrase::new(
            "rhythm.method.compare",
            "Beats {beats} both have {shared}. So any difference in their counts comes from their other letters.",
        ).with_list("beats", beats).with_list("shared", shared.clone()),
        reason: (reason.with("loud", loud.beat + 1).with("soft", soft.beat + 1))
            .with_list("beats", beats).with("wanted", loud.wanted)
            .with("extra", loud.wanted - soft.wanted)
            .with_list("shared", shared),
        premises: Vec::new(),
    }
}

impl Rhythm {
    /// Each beat that has a count, with that count.
    pub(super) fn told(&self) -> impl Iterator<Item = (usize, u8)> + Clone {
        self.counts.iter().enumerate().filter_map(|(beat, count)| Some((beat, (*count)?)))
    }

    /// Its reason still needs what is `found`.
    fn count(&self, Column { beat, wanted, .. }: Column) -> Account {
        let count = self.counts[beat].unwrap_or(0);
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
                "Beat {beat} still needs {wanted} {wanted:hit|hits}, and has just that many letters left. So {found}.",
            ),
        };
        Account {
            place: Phrase::new("rhythm.beat-count", "the count on beat {beat}")
                .with("beat", beat + 1),
            method: Phrase::new(
                "rhythm.method",
                "Take away the hits that you know there. What is left settles the rest.",
            ),
            reason: reason.with("beat", beat + 1).with("count", count).with("wanted", wanted),
            premises: Vec::new(),
        }
    }

    /// Its reason still needs what is `found`, which are hits if it `adds_hits`.
    fn habit(&self, voice: usize, adds_hits: bool) -> Account {
        let (method, reason) = match self.voices[voice].habit {
            Some(Habit::Hits(count)) => (
                Phrase::new("rhythm.method.hits", "Count the hits that you know in one of its loops."),
                match adds_hits {
                    true => Phrase::new("rhythm.step.hits", "The {voice} has {count} {count:hit|hits} in its loop, and needs every letter that is left. So {found}."),
                    false => Phrase::new("rhythm.step.enough", "The {voice} already has its {count} {count:hit|hits}, so {found}."),
                }
                .with("count", count),
            ),
            _ => (
                Phrase::new("rhythm.method.spaced", "Look at the beats on each side of its hits."),
                Phrase::new("rhythm.step.spaced", "The {voice} never hits twice in a row. So, being next to a hit, {found}."),
            ),
        };
        let name = Phrase::word(VOICES[voice]);
        let pads = (0..self.voices[voice].length.into()).map(|beat| self.beat_id(voice, beat));
        Account {
            place: Phrase::new("rhythm.habit", "what you are told of the {voice}")
                .with("voice", name.clone()),
            method,
            reason: reason.with("voice", name),
            premises: pads.chain([HABITS.into()]).collect(),
        }
    }

    fn change(&self, voice: usize) -> Account {
        let rules = self.voices[voice].continuations(self.bar);
        let method = Phrase::sentences(rules.take(1).map(|it| it.0.describe(self.bar)));
        Account {
            place: Phrase::new("rhythm.voice", "the {voice}")
                .with("voice", Phrase::word(VOICES[voice])),
            reason: method.clone(),
            method,
            premises: vec![numbered("voice", voice).into()],
        }
    }

    /// A beat's count, and its pads.
    fn column_ids(&self, beat: usize) -> impl Iterator<Item = Name> + Clone {
        let pads = (0..self.voices.len()).map(move |voice| self.beat_id(voice, beat));
        [numbered("count", beat).into()].into_iter().chain(pads)
    }

    fn strikes(&self, beat: usize, values: &[u8]) -> u8 {
        let strokes = (0..self.voices.len()).map(|voice| self.stroke(voice, beat));
        strokes.map(|stroke| stroke.map_or_else(|slot| values[slot], u8::from)).sum()
    }

    /// A clue for each count, and then one for each voice: its habit, or the rule by which it changes.
    fn web(&self, fuel: &mut Fuel) -> Result<Web<Table>, OutOfFuel> {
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
        for (at, voice) in self.voices.iter().enumerate() {
            let own: Vec<_> =
                self.open_beats().enumerate().filter(|(_, beat)| beat.0 == at).collect();
            if !self.changes {
                let loop_of = |values: &[u8]| {
                    own.iter().fold(voice.hits, |hits, (slot, beat)| {
                        hits | u32::from(values[*slot]) << beat.1
                    })
                };
                let scope = own.iter().map(|it| it.0).filter(|_| voice.habit.is_some());
                web.tabulate(
                    scope,
                    |values| voice.habit.is_none() || voice.allows(loop_of(values)),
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
