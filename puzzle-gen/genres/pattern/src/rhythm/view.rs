//! A drum machine's grid above the counts, and the sounds that it plays.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Sheet, Show};
use puzzlewright_kit::naming::{letter, numbered};
use puzzlewright_kit::scene::{
    Effect, Element, Flag, Gesture, Icon, ORNAMENT, Rect, Scene, Shape, Tone,
};

use super::{Habit, Rhythm, VOICES};

/// The card that tells the voices' habits.
pub const HABITS: &str = "habits";
const PAD: i32 = 44;
const ROW: i32 = 60;
const NAME_WIDTH: i32 = 60;
const ICONS: [Icon; 4] = [
    Icon {
        name: "drum",
        path: "M3 11a9 3 0 1 0 18 0a9 3 0 1 0-18 0v8c0 4 18 4 18 0v-8M8 14v7M16 14v7M4 2l7 8M20 2l-7 8",
    },
    Icon {
        name: "clap",
        path: "M7 22l-4-8l2-1l3 3V6h2v7V4h3v9V5h2v8V8h3v10l-2 4zM2 5l2 2M21 3l-2 2",
    },
    Icon { name: "bell", path: "M3 18c3-3 2-14 9-14s6 11 9 14zM12 4V2M9 18a3 3 0 0 0 6 0" },
    Icon {
        name: "gong",
        path: "M2 22V2h20v20M12 2v4a7 7 0 1 0 0 14a7 7 0 1 0 0-14M12 11a2 2 0 1 0 0 4a2 2 0 1 0 0-4",
    },
];
const TONES: [Tone; 4] = [Tone::Red, Tone::Blue, Tone::Violet, Tone::Green];

impl Show for Rhythm {
    type Data = Self;

    fn data(&self, _: Sheet<Self>) -> Self {
        self.clone()
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let goal = match self.changes {
            false => Phrase::new(
                "rhythm.goal",
                "Mark each letter as a hit or a rest. Each number counts the hits in its column.",
            ),
            true => Phrase::new(
                "rhythm.goal.changes",
                "Mark each ? as a hit or a rest, then submit. From bar to bar a voice may run backward, swap hits and rests, and move along. Or a shorter pattern repeats.",
            ),
        };
        let mut scene = Scene::new(Phrase::new("rhythm.title", "Rhythm"), goal);
        scene.gesture = Gesture::Paint { brushes: vec!["hit".into(), "rest".into()] };
        for first in (0..self.counts.len()).step_by(self.bar.into()) {
            self.add_bar(
                &mut scene,
                sheet,
                first..self.counts.len().min(first + usize::from(self.bar)),
            );
        }
        let habits = self.voices.iter().zip(VOICES).filter_map(|(voice, name)| {
            let words = match voice.habit? {
                Habit::Hits(count) => {
                    Phrase::new("rhythm.habit.hits", "The {voice} has {count} hits in each loop.")
                        .with("count", count)
                }
                Habit::Spaced => {
                    Phrase::new("rhythm.habit.spaced", "The {voice} never hits twice in a row.")
                }
            };
            Some(words.with("voice", Phrase::word(name)))
        });
        if habits.clone().next().is_some() {
            scene.add_clue(HABITS, "clue", 6, scene.width, Phrase::sentences(habits));
        }
        scene.notes.extend((!self.changes).then_some(Phrase::new(
            "rhythm.loops",
            "Each row repeats a loop, so like letters play alike.",
        )));
        scene.actions.push("listen".into());
        scene.notes.extend((self.slots() <= 5).then_some(Phrase::new(
            "rhythm.example",
            "For example, if a column counts 1 and the drum hits there, the clap must rest.",
        )));
        scene
    }
}

impl Rhythm {
    fn is_hit(&self, voice: usize, beat: usize, sheet: Sheet<Self>) -> Option<bool> {
        self.stroke(voice, beat).map_or_else(|slot| sheet.entry(slot).map(|it| it == 1), Some)
    }

    fn add_bar(&self, scene: &mut Scene, sheet: Sheet<Self>, beats: std::ops::Range<usize>) {
        let (top, first) = (scene.next_row(16).y + 16, beats.start);
        let area = |beat: usize, row: usize| {
            Rect::new(
                NAME_WIDTH + PAD * (beat - first) as i32,
                top + ROW * row as i32,
                PAD,
                ROW - 8,
            )
        };
        let heading = |id: String, row, label: Option<Phrase>| {
            Element::new(
                id,
                "voice",
                Rect { x: 0, width: NAME_WIDTH - 4, height: ROW, ..area(first, row) },
                Shape::None,
                label,
            )
        };
        for beat in beats.clone() {
            scene.add(Element::ruler(
                numbered("beat", beat),
                Rect { y: top - 16, height: 12, ..area(beat, 0) },
                beat + 1,
            ));
        }
        for (at, voice) in self.voices.iter().enumerate() {
            let (name, length) = (Phrase::word(VOICES[at]), usize::from(voice.length));
            let label = Phrase::new(
                "rhythm.bar",
                "the {voice}, whose loop has {length} beats, from beat {first}: {beats}",
            )
            .with("voice", name.clone())
            .with("length", length)
            .with("first", first + 1)
            .with_list("beats", beats.clone().map(|beat| sound(self.is_hit(at, beat, sheet))));
            let id =
                if first == 0 { numbered("voice", at) } else { format!("voice{}-{first}", at + 1) };
            scene.add(heading(id, at, Some(label)).icon(ICONS[at]).text(name).tone(TONES[at]));
            scene.extend(beats.clone().map(|beat| self.pad(at, beat, area(beat, at), sheet)));
            for start in beats.clone().filter(|&beat| beat == first || beat % length == 0) {
                let end = beats.end.min(start - start % length + length);
                let frame = Rect { width: PAD * (end - start) as i32, ..area(start, at) };
                scene.paint(
                    format_args!("loop{at}-{start}"),
                    "loop",
                    frame,
                    Shape::Frame,
                    TONES[at],
                );
            }
        }
        let counts = self.told().filter(|(beat, _)| beats.contains(beat));
        if counts.clone().next().is_some() {
            scene.add(
                Element::new(
                    format_args!("counts-{first}"),
                    "voice",
                    Rect {
                        x: 0,
                        width: NAME_WIDTH - 4,
                        height: PAD,
                        ..area(first, self.voices.len())
                    },
                    Shape::None,
                    ORNAMENT,
                )
                .word(Phrase::new("rhythm.counts", "hits")),
            );
        }
        for (beat, count) in counts {
            let strokes = (0..self.voices.len()).map(|voice| self.is_hit(voice, beat, sheet));
            let [hits, open] = [Some(true), None]
                .map(|it| strokes.clone().filter(|&stroke| stroke == it).count() as u8);
            let is_wrong = !(hits..=hits + open).contains(&count);
            let label = Phrase::new("rhythm.count.told", "the count on beat {beat}: {count}")
                .with("beat", beat + 1);
            let disc = Element::new(
                numbered("count", beat),
                "count",
                Rect { height: PAD, ..area(beat, self.voices.len()) }.inset(1),
                Shape::Disc,
                label.with("count", count),
            );
            let tone = if open == 0 { Tone::Green } else { Tone::Gold };
            scene.add(
                disc.glyph(count)
                    .tone(tone)
                    .flag(Flag::Wrong, is_wrong)
                    .flag(Flag::Done, open == 0 && !is_wrong),
            );
        }
    }

    fn pad(&self, voice: usize, beat: usize, area: Rect, sheet: Sheet<Self>) -> Element {
        let is_hit = self.is_hit(voice, beat, sheet);
        let is_counted = self.changes || self.counts[beat].is_some();
        let (glyph, tone) = match is_hit {
            Some(true) => ('●', TONES[voice]),
            Some(false) => ('–', Tone::Paper),
            None if self.changes => ('?', Tone::Muted),
            None => {
                let tone = if is_counted { Tone::Gold } else { Tone::Muted };
                (letter(self.stroke(voice, beat).err().unwrap_or(0) % 26), tone)
            }
        };
        let label = Phrase::new("rhythm.beat", "beat {beat}: {sound}").with("sound", sound(is_hit));
        let pad = Element::new(
            self.beat_id(voice, beat),
            "beat",
            area,
            Shape::Cell,
            label.with("beat", beat + 1),
        );
        let pad = pad
            .ornament()
            .glyph(glyph)
            .tone(tone)
            .flag(Flag::Faint, !is_counted && is_hit.is_none());
        match self.stroke(voice, beat) {
            Err(slot) => {
                pad.offer_all(sheet.changes(slot)).flag(Flag::Entered, is_hit == Some(false))
            }
            Ok(_) => pad.flag(Flag::Given, true),
        }
    }
}

const fn sound(is_hit: Option<bool>) -> Phrase {
    match is_hit {
        Some(true) => Phrase::new("rhythm.hit", "hit"),
        Some(false) => Phrase::new("rhythm.rest", "rest"),
        None => Phrase::new("rhythm.open", "open"),
    }
}

/// A `beat` for each beat in turn, followed by the voices that strike on it.
pub fn performance(rhythm: &Rhythm, sheet: Sheet<Rhythm>) -> Vec<Effect> {
    let mut sounds = Vec::new();
    for beat in 0..rhythm.counts.len() {
        let caption = Phrase::new("rhythm.count", "Beat {beat}.").with("beat", beat + 1);
        sounds.push(Effect::Sound { name: "beat", caption });
        let striking =
            (0..rhythm.voices.len()).filter(|&it| rhythm.is_hit(it, beat, sheet) == Some(true));
        sounds.extend(striking.map(|voice| VOICES[voice]).map(|name| Effect::Sound {
            name,
            caption: Phrase::new("rhythm.strike", "{Voice}!").with("voice", Phrase::word(name)),
        }));
    }
    sounds
}
