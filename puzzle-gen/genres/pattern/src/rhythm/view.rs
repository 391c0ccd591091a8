//! Each loop as a wheel, above a drum machine's grid with its counts; and the sounds that it plays.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Sheet, Show};
use puzzlewright_kit::naming::numbered;
use puzzlewright_kit::scene::{
    Effect, Element, Flag, Gesture, Icon, ORNAMENT, Point, Rect, Scene, Shape, Tone,
};

use super::wording::letter;
use super::{Habit, Rhythm, VOICES, Voice};

const ROW: i32 = 50;
const NAME_WIDTH: i32 = 64;
const WHEEL: i32 = 54;
const BEAD: i32 = 20;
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
const PITCHES_HZ: [f64; 4] = [131.0, 392.0, 1047.0, 196.0];
const BEAT_MS: u32 = 200;

impl Show for Rhythm {
    type Data = Self;

    fn data(&self, _: Sheet<Self>) -> Self {
        self.clone()
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let goal = match self.changes {
            false => Phrase::new(
                "rhythm.goal",
                "Each letter is a hit ● or a rest –. A circled number counts the hits in its column. Mark the hits, then submit.",
            ),
            true => Phrase::new(
                "rhythm.goal.changes",
                "Mark each ? as a hit or a rest, then submit. From bar to bar a voice may run backward, swap hits and rests, and move along. Or a shorter pattern repeats.",
            ),
        };
        let mut scene = Scene::new(Phrase::new("rhythm.title", "Rhythm"), goal);
        scene.gesture = Gesture::Paint { brushes: vec!["hit".into(), "rest".into()] };
        for voice in (0..self.voices.len()).filter(|_| !self.changes) {
            self.add_wheel(&mut scene, sheet, voice);
        }
        for first in (0..self.counts.len()).step_by(self.bar.into()) {
            let end = self.counts.len().min(first + usize::from(self.bar));
            self.add_bar(&mut scene, sheet, first..end);
        }
        scene.notes.extend((!self.changes).then_some(Phrase::new(
            "rhythm.repeats",
            "Each row plays its wheel, turn after turn. Listen plays your marks.",
        )));
        let has_run = self.voices.iter().any(|it| matches!(it.habit, Some(Habit::Run(_))));
        scene.notes.extend(has_run.then_some(Phrase::new(
            "rhythm.together",
            "“Together”: all a wheel’s hits are side by side, maybe across its top.",
        )));
        let is_spaced = self.voices.iter().any(|it| it.habit == Some(Habit::Spaced));
        scene.notes.extend(is_spaced.then_some(Phrase::new(
            "rhythm.apart",
            "“None touch”: no two hits are neighbours, even across the wheel’s top.",
        )));
        scene.actions.push("listen".into());
        let example = match self.counts.contains(&Some(1)) {
            true => Phrase::new(
                "rhythm.example",
                "If a column counts 1 and the drum hits there, the clap must rest.",
            ),
            false => Phrase::new(
                "rhythm.example.both",
                "Where a column counts 2, the drum and the clap both hit.",
            ),
        };
        scene.notes.extend((self.slots() <= 6).then_some(example));
        scene
    }
}

impl Rhythm {
    /// A fourth wheel needs more room for its rule.
    const fn grid_width(&self) -> i32 {
        if self.voices.len() > 3 { 696 } else { 552 }
    }

    fn is_hit(&self, voice: usize, beat: usize, sheet: Sheet<Self>) -> Option<bool> {
        let mark = |slot| if sheet.is_won() { sheet.value(slot) } else { sheet.entry(slot) };
        self.stroke(voice, beat).map_or_else(|slot| mark(slot).map(|it| it == 1), Some)
    }

    /// A beat in words, by its letter if it has one.
    fn tell(&self, voice: usize, beat: usize, sheet: Sheet<Self>) -> Phrase {
        let sound = sound(self.is_hit(voice, beat, sheet));
        match self.stroke(voice, beat) {
            Err(slot) if !self.changes => Phrase::new("rhythm.lettered", "{letter} {sound}")
                .with("letter", letter(slot))
                .with("sound", sound),
            _ => sound,
        }
    }

    /// Whether all the hits are marked, so that any letter left is a rest.
    pub(super) fn has_every_hit(&self, sheet: Sheet<Self>) -> bool {
        sheet.values().is_some_and(|it| self.is_complete(&it))
    }

    /// A voice's loop, clockwise from the top, and under it what is told of it.
    fn add_wheel(&self, scene: &mut Scene, sheet: Sheet<Self>, at: usize) {
        let (voice, name) = (self.voices[at], Phrase::word(VOICES[at]));
        let width = (NAME_WIDTH + self.grid_width()) / self.voices.len() as i32;
        let hub = Point::new(width * at as i32 + width / 2, WHEEL + BEAD);
        let rim = (0..=24).map(|step| hub.polar(WHEEL, f64::from(step) / 24.0));
        scene.stroke(numbered("rim", at), "loop", rim, 4, TONES[at]);
        let places = 0..usize::from(voice.length);
        let label = Phrase::new(
            "rhythm.round",
            "the wheel of the {voice}, clockwise from its top: {beats}",
        )
        .with("voice", name.clone())
        .with_list("beats", places.clone().map(|it| self.tell(at, it, sheet)));
        let picture = Element::disc(numbered("hub", at), "voice", hub, 24, label);
        scene.add(picture.icon(ICONS[at]).tone(TONES[at]));
        for place in places.clone().filter(|_| voice.length <= 8) {
            let centre = hub.polar(WHEEL, place as f64 / f64::from(voice.length));
            let pad = self.pad(at, place, Rect::around(centre, BEAD), sheet);
            // A hit is a solid bead. A marked one keeps its letter for the hints.
            let pad = match (self.is_hit(at, place, sheet), self.stroke(at, place)) {
                (Some(true), Err(slot)) => pad.glyph(letter(slot)).tone(Tone::Ink),
                (Some(true), _) => pad.glyph("").tone(Tone::Ink),
                (Some(false), Err(slot)) => pad.glyph(format_args!("{}–", letter(slot))),
                _ => pad,
            };
            let id = format!("bead{at}-{place}").into();
            scene.add(Element { id, shape: Shape::Disc, ..pad });
        }
        let [hits, open] = [Some(true), None].map(|stroke| -> u32 {
            let places =
                places.clone().filter(|&it| it < 8 && self.is_hit(at, it, sheet) == stroke);
            places.map(|it| 1 << it).sum()
        });
        let line = |row: i32| Rect::new(width * at as i32, 2 * hub.y + 32 * row, width, 32);
        let title = Element::overlay(numbered("name", at), "voice", line(0));
        scene.add(title.word(name.clone()).tone(TONES[at]).flag(Flag::Given, true));
        let words = match voice.habit {
            None => return,
            Some(Habit::Hits(count)) => {
                Phrase::new("rhythm.habit.hits", "{count} {count:hit|hits}/turn")
                    .with("count", count)
            }
            Some(Habit::Run(count)) => {
                Phrase::new("rhythm.habit.run", "{count} together").with("count", count)
            }
            Some(Habit::Spaced) => Phrase::new("rhythm.habit.spaced", "none touch"),
        };
        let is_met = voice.allows(hits) && (open == 0 || self.has_every_hit(sheet));
        let label = Phrase::new("rhythm.wheel", "the hits in the loop of the {voice}: {words}");
        let label = label.with("voice", name).with("words", words.clone());
        let is_broken = voice.loops(hits, open).next().is_none();
        let (shape, tone) = match (is_broken, is_met) {
            (true, _) => (Shape::Tile, Tone::Red),
            (_, true) => (Shape::None, Tone::Green),
            _ => (Shape::None, Tone::Paper),
        };
        let area = Rect { height: 42, ..line(1) };
        let caption = Element::new(numbered("habit", at), "clue", area, shape, label);
        scene.add(caption.word(words).tone(tone).flag(Flag::Wrong, is_broken));
    }

    fn add_bar(&self, scene: &mut Scene, sheet: Sheet<Self>, beats: std::ops::Range<usize>) {
        let (top, first) = (scene.next_row(12).y + 24, beats.start);
        let left = |beat: usize| {
            NAME_WIDTH + self.grid_width() * (beat - first) as i32 / i32::from(self.bar)
        };
        let area = |beat: usize, row: usize| {
            Rect::new(left(beat), top + ROW * row as i32, left(beat + 1) - left(beat), ROW - 6)
        };
        let heading = |id: String, row, label: Option<Phrase>| {
            let area = Rect { x: 0, width: NAME_WIDTH - 4, ..area(first, row) };
            Element::new(id, "voice", area, Shape::None, label)
        };
        let corner = Rect::new(0, top - 32, NAME_WIDTH - 4, 32);
        let corner = Element::overlay(format!("beats-{first}"), "voice", corner);
        scene.add(corner.word(Phrase::new("rhythm.ruler", "beat")));
        for beat in beats.clone() {
            let above = Rect { y: top - 24, height: 22, ..area(beat, 0) };
            scene.add(Element::ruler(numbered("beat", beat), above, beat + 1));
        }
        for (at, voice) in self.voices.iter().enumerate() {
            let (name, length) = (Phrase::word(VOICES[at]), usize::from(voice.length));
            let label = Phrase::new(
                "rhythm.bar",
                "the {voice}, whose loop has {length} beats, from beat {first}: {beats}",
            )
            .with("voice", name)
            .with("length", length)
            .with("first", first + 1)
            .with_list("beats", beats.clone().map(|beat| self.tell(at, beat, sheet)));
            let id =
                if first == 0 { numbered("voice", at) } else { format!("voice{}-{first}", at + 1) };
            scene.add(heading(id, at, Some(label)).icon(ICONS[at]).tone(TONES[at]));
            beats.clone().for_each(|beat| self.add_square(scene, at, beat, area(beat, at), sheet));
            for start in beats.clone().filter(|&beat| beat == first || beat % length == 0) {
                let end = beats.end.min(start - start % length + length);
                let frame = Rect { width: left(end) - left(start), ..area(start, at) };
                let id = format_args!("loop{at}-{start}");
                scene.paint(id, "loop", frame, Shape::Frame, TONES[at]);
            }
        }
        let counts = self.told().filter(|(beat, _)| beats.contains(beat));
        if counts.clone().next().is_some() {
            let heading = heading(format!("counts-{first}"), self.voices.len(), ORNAMENT);
            scene.add(heading.word(Phrase::new("rhythm.counts", "hits")));
        }
        for (beat, count) in counts {
            let strokes = (0..self.voices.len()).map(|voice| self.is_hit(voice, beat, sheet));
            let [hits, open] = [Some(true), None]
                .map(|it| strokes.clone().filter(|&stroke| stroke == it).count() as u8);
            let is_wrong = !(hits..=hits + open).contains(&count);
            let column = (0..self.voices.len()).map(|voice| self.tell(voice, beat, sheet));
            let label = Phrase::new(
                "rhythm.count.under",
                "the count on beat {beat}: {count}, among {beats}",
            );
            let label =
                label.with("beat", beat + 1).with("count", count).with_list("beats", column);
            let centre = area(beat, self.voices.len()).centre();
            let disc = Element::disc(numbered("count", beat), "count", centre, 20, label);
            let is_met = hits == count && (open == 0 || self.has_every_hit(sheet));
            let (tick, tone) = if is_met { ("✓", Tone::Green) } else { ("", Tone::Gold) };
            let disc = disc.glyph(format_args!("{count}{tick}")).tone(tone);
            scene.add(disc.flag(Flag::Wrong, is_wrong).flag(Flag::Done, is_met));
        }
    }

    /// A pad of the grid. Every one has its letter, so that the loop can be read along its row.
    /// One above a count stands out, and keeps its letter in a corner once marked.
    fn add_square(
        &self,
        scene: &mut Scene,
        voice: usize,
        beat: usize,
        area: Rect,
        sheet: Sheet<Self>,
    ) {
        let pad = self.pad(voice, beat, area, sheet);
        let (id, is_open) = (pad.id.clone(), self.is_hit(voice, beat, sheet).is_none());
        if self.counts[beat].is_none() && !self.changes {
            // Hits stay bright all along the row, where they make the pattern.
            return scene.add(pad.flag(Flag::Faint, self.is_hit(voice, beat, sheet) != Some(true)));
        }
        scene.add(if is_open && !self.changes { pad.tone(Tone::Gold) } else { pad });
        if let (Err(slot), false) = (self.stroke(voice, beat), is_open || self.changes) {
            let corner = Rect::new(area.x, area.y + 1, 20, 20);
            scene.add(
                Element::part(&id, "name", "caption", corner, Shape::None).glyph(letter(slot)),
            );
        }
    }

    fn pad(&self, voice: usize, beat: usize, area: Rect, sheet: Sheet<Self>) -> Element {
        let is_hit = self.is_hit(voice, beat, sheet);
        let (glyph, tone) = match (is_hit, self.stroke(voice, beat)) {
            (Some(true), _) => ('●', TONES[voice]),
            (Some(false), _) => ('–', Tone::Paper),
            (None, Err(slot)) if !self.changes => (letter(slot), Tone::Paper),
            (None, _) => ('?', Tone::Paper),
        };
        let label = Phrase::new("rhythm.beat", "beat {beat}: {sound}").with("beat", beat + 1);
        let label = label.with("sound", self.tell(voice, beat, sheet));
        let pad = Element::new(self.beat_id(voice, beat), "beat", area, Shape::Cell, label);
        let pad = pad.ornament().glyph(glyph).tone(tone);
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

/// A note for each hit. Those of one voice share a caption, which tells its whole loop.
pub fn performance(rhythm: &Rhythm, sheet: Sheet<Rhythm>) -> Vec<Effect> {
    let part = |(at, voice): (usize, &Voice)| {
        let hits =
            (0..rhythm.counts.len()).filter(move |&it| rhythm.is_hit(at, it, sheet) == Some(true));
        let in_loop = hits.clone().take_while(|&it| it < voice.length.into());
        let caption =
            Phrase::new("rhythm.part", "{Voice}: {beats:beat|beats} {beats} of every {length}.")
                .with("voice", Phrase::word(VOICES[at]))
                .with_list("beats", in_loop.map(|it| it + 1))
                .with("length", voice.length);
        hits.map(move |beat| Effect::Cue {
            pitch_hz: PITCHES_HZ[at],
            pan: 0.0,
            at_ms: BEAT_MS * beat as u32,
            length_ms: BEAT_MS,
            caption: caption.clone(),
        })
    };
    rhythm.voices.iter().enumerate().flat_map(part).collect()
}
