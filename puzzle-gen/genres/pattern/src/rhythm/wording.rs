//! The hints, in words.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Account, FillIn, Lesson, Sheet};
use puzzlewright_kit::naming::numbered;
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::Explanation;
use puzzlewright_solver::{Advice, AdviceKind, ones};

use super::counting::{Column, Why};
use super::{Habit, Rhythm, VOICES};

impl Rhythm {
    pub(super) fn slip(&self, slot: usize, answer: &[u8]) -> Option<Advice<Explanation>> {
        let (voice, _) = self.open_beats().nth(slot).filter(|_| !self.changes)?;
        let (clue, id) = match self.told().find(|it| self.stroke(voice, it.0) == Err(slot)) {
            Some((beat, _)) => (count_name(beat), numbered("count", beat)),
            None => (habit_name(voice), numbered("habit", voice)),
        };
        let step = match answer[slot] {
            0 => Phrase::new(
                "rhythm.slip.hit",
                "Once the other hits are in, {letter} would be one too many for {clue}. Rub it out.",
            ),
            _ => Phrase::new(
                "rhythm.slip.rest",
                "{letter} cannot rest: the other hits fall one short of {clue}. Rub it out.",
            ),
        };
        let words = Explanation {
            nudge: Phrase::new("rhythm.slip.nudge", "One of your marks is wrong."),
            guidance: Phrase::new("rhythm.slip.guidance", "Check your marks against {clue}.")
                .with("clue", clue.clone()),
            step: step.with("letter", letter(slot)).with("clue", clue),
        };
        Some(
            words.advise(AdviceKind::Mistake).look_at([&id]).rests_on([self.name(slot), id.into()]),
        )
    }

    pub(super) fn teach(&self, lesson: &Lesson<Why>, sheet: Sheet<Self>) -> Advice<Explanation> {
        let claims = [1, 0].into_iter().filter_map(|value| {
            let is_new = |it: &&(usize, u8)| it.1 == value && sheet.entry(it.0).is_none();
            let slots = Vec::from_iter(lesson.slots.iter().filter(is_new));
            let words = match value {
                1 => Phrase::new("rhythm.are-hits", "{letters} {letters:is a hit|are hits}"),
                _ => Phrase::new("rhythm.are-rests", "{letters} {letters:is a rest|are rests}"),
            };
            (!slots.is_empty())
                .then(|| words.with_list("letters", slots.iter().map(|it| letter(it.0))))
        });
        // The player may have run ahead of the lessons.
        let now = |column: Column| {
            let marks = ones(column.open).filter_map(|slot| Some((slot, sheet.entry(slot)?)));
            marks.fold(column, |it, (slot, hit)| Column {
                open: it.open & !(1 << slot),
                wanted: it.wanted.saturating_sub(hit.into()),
                ..it
            })
        };
        let (account, beats) = match lesson.why {
            Why::Count(column) => (self.count(now(column)), vec![column.beat]),
            Why::Difference(loud, soft) => {
                let is_shared = now(loud).open & now(soft).open != 0;
                let account = if is_shared {
                    difference(now(loud), now(soft))
                } else {
                    difference(loud, soft)
                };
                (account, vec![loud.beat, soft.beat])
            }
            Why::Alike(one, other, voice) => {
                let [one, other] = [one, other].map(now);
                let is_louder = one.wanted == other.wanted + (one.open & !other.open).count_ones();
                let account = match (one.open ^ other.open).count_ones() {
                    2 => self.alike(one, other, voice, lesson.slots[0].1 == 1),
                    _ if is_louder => difference(one, other),
                    _ => difference(other, one),
                };
                (account, vec![one.beat, other.beat])
            }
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
            place: count_name(beat),
            method: match wanted {
                0 => Phrase::new(
                    "rhythm.method.full",
                    "Is there room in that column for any more hits?",
                ),
                _ => Phrase::new(
                    "rhythm.method",
                    "How many more hits does that column need, and how many letters could give them?",
                ),
            },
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
            Some(Habit::Run(count)) => (
                Phrase::new("rhythm.method.run", "Its hits are side by side. Slide them round the wheel: where can they still lie?"),
                Phrase::new("rhythm.step.run", "The {voice}’s {count} hits are side by side. Try each place that is left for them on its wheel. Every time, {found}.")
                    .with("count", count),
            ),
            _ => (
                Phrase::new("rhythm.method.spaced", "Look at the beats on each side of its hits."),
                Phrase::new("rhythm.step.spaced", "The {voice}’s hits never touch. So, being next to a hit, {found}."),
            ),
        };
        let name = Phrase::word(VOICES[voice]);
        let beads = (0..self.voices[voice].length).map(|it| format!("bead{voice}-{it}").into());
        Account {
            place: habit_name(voice),
            method,
            reason: reason.with("voice", name),
            premises: beads.chain([numbered("habit", voice).into()]).collect(),
        }
    }

    /// Its reason still needs what is `found`, which are hits if it `adds_hits`.
    fn alike(&self, one: Column, other: Column, voice: usize, adds_hits: bool) -> Account {
        let limit = match (self.voices[voice].habit, adds_hits) {
            (Some(Habit::Run(_)), true) => Phrase::new(
                "rhythm.alike.missed",
                "The {voice}’s hits are together, and cannot miss both",
            ),
            (Some(Habit::Run(_)), _) => Phrase::new(
                "rhythm.alike.reached",
                "The {voice}’s hits are together, and cannot cover both",
            ),
            (Some(Habit::Hits(_)), true) => Phrase::new(
                "rhythm.alike.short",
                "Two more rests would leave the {voice} short of hits",
            ),
            (Some(Habit::Hits(_)), _) => {
                Phrase::new("rhythm.alike.over", "Two more hits would be too many for the {voice}")
            }
            _ => Phrase::new("rhythm.alike.spaced", "The {voice}’s hits never touch"),
        };
        let reason = Phrase::new(
            "rhythm.alike",
            "Beats {beats} need the same number of hits from their open letters, which differ only in {twins}. So those two are alike. {limit}, so {found}.",
        );
        let method = Phrase::new(
            "rhythm.method.alike",
            "Their counts show that two letters are alike: both hits, or both rests. Find those two on the {voice}’s wheel.",
        );
        let (name, beats) = (Phrase::word(VOICES[voice]), [one.beat + 1, other.beat + 1]);
        let twins = ones(one.open ^ other.open).map(letter);
        Account {
            place: Phrase::new("rhythm.beats", "beats {beats}").with_list("beats", beats),
            method: method.with("voice", name.clone()),
            reason: (reason.with_list("beats", beats).with_list("twins", twins))
                .with("limit", limit.with("voice", name)),
            premises: vec![numbered("habit", voice).into()],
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
}

/// Its reason still needs what is `found`.
fn difference(loud: Column, soft: Column) -> Account {
    let [own, rival] = [loud.open & !soft.open, soft.open & !loud.open];
    let reason = match (own, rival) {
        (0, _) => Phrase::new(
            "rhythm.within",
            "Beat {loud} shows that {shared} make exactly {wanted} {wanted:hit|hits} between them. They are on beat {soft} too, which then needs no more. So {found}.",
        ),
        (_, 0) => Phrase::new(
            "rhythm.compared",
            "Beat {loud} still needs {wanted} {wanted:hit|hits}, and beat {soft} only {fewer}. Both have {shared}, so the extra must come from {own}. So {found}.",
        ),
        _ => Phrase::new(
            "rhythm.compared.both",
            "Beat {loud} still needs {wanted} {wanted:hit|hits}, and beat {soft} only {fewer}. Both have {shared}. So beat {loud} must get {gap} more {gap:hit|hits} from {own} than beat {soft} gets from {rival}. That works only if {found}.",
        ),
    };
    let shared = ones(loud.open & soft.open).map(letter);
    let beats = [loud.beat.min(soft.beat) + 1, loud.beat.max(soft.beat) + 1];
    Account {
        place: Phrase::new("rhythm.beats", "beats {beats}").with_list("beats", beats),
        method: Phrase::new(
            "rhythm.method.compare",
            "Beats {beats} both have {shared}. So any difference in their counts comes from their other letters.",
        ).with_list("beats", beats).with_list("shared", shared.clone()),
        reason: (reason.with("loud", loud.beat + 1).with("soft", soft.beat + 1))
            .with("wanted", loud.wanted).with("fewer", soft.wanted)
            .with("gap", own.count_ones())
            .with_list("own", ones(own).map(letter))
            .with_list("rival", ones(rival).map(letter))
            .with_list("shared", shared),
        premises: Vec::new(),
    }
}

/// What a slot is called. I and O come last, since they look like counts.
pub fn letter(slot: usize) -> char {
    b"ABCDEFGHJKLMNPQRSTUVWXYZIO"[slot % 26].into()
}

fn count_name(beat: usize) -> Phrase {
    Phrase::new("rhythm.beat-count", "the count on beat {beat}").with("beat", beat + 1)
}

fn habit_name(voice: usize) -> Phrase {
    Phrase::new("rhythm.habit", "the rule under the {voice}’s wheel")
        .with("voice", Phrase::word(VOICES[voice]))
}
