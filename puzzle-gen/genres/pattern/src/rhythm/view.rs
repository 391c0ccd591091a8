//! A drum machine's grid, and the sounds that it plays.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Sheet, Show};
use puzzlewright_kit::scene::{Effect, Element, Flag, Gesture, ORNAMENT, Rect, Scene, Shape, Tone};

use super::{Rhythm, SHOWN_BARS, VOICES};

const PAD: i32 = 20;
const NAME_WIDTH: i32 = 60;
const TONES: [Tone; 4] = [Tone::Red, Tone::Blue, Tone::Gold, Tone::Green];

pub fn bar_id(voice: usize, bar: usize) -> String {
    format!("{}{}", VOICES[voice], bar + 1)
}

impl Rhythm {
    /// The slot at a beat, if that is in a missing bar.
    fn slot(&self, voice: usize, bar: usize, beat: u8) -> Option<usize> {
        let bars_before = voice * usize::from(self.missing) + bar.checked_sub(SHOWN_BARS)?;
        Some(bars_before * usize::from(self.beats) + usize::from(beat))
    }

    fn is_hit(&self, voice: usize, bar: usize, beat: u8, sheet: Sheet<Rhythm>) -> Option<bool> {
        match self.slot(voice, bar, beat) {
            Some(slot) => sheet.entry(slot).map(|choice| choice == 1),
            None => Some(self.voices[voice][bar] >> beat & 1 == 1),
        }
    }
}

impl Show for Rhythm {
    type Data = Self;

    fn data(&self, _: Sheet<Self>) -> Self {
        self.clone()
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let goal = Phrase::new(
            "rhythm.goal",
            "Make each open beat a hit or a rest, so that every voice carries on. Then submit.",
        );
        let mut scene = Scene::new(Phrase::new("rhythm.title", "Rhythm"), goal);
        scene.gesture = Gesture::Paint { brushes: vec!["hit".into(), "rest".into()] };
        let width = PAD * i32::from(self.beats);
        for (voice, name) in VOICES.into_iter().enumerate().take(self.voices.len()) {
            let top = 60 * voice as i32;
            let voice_area = Rect::new(0, top, 50, 40);
            let element = Element::new(name, "voice", voice_area, Shape::None, ORNAMENT);
            scene.add(element.word(Phrase::word(name)));
            for bar in 0..self.bars() {
                let area = Rect::new(NAME_WIDTH + (width + PAD) * bar as i32, top, width + 10, 40);
                let beats = (0..self.beats).map(|beat| sound(self.is_hit(voice, bar, beat, sheet)));
                let label = Phrase::new("rhythm.bar", "bar {bar} of the {voice}: {beats}")
                    .with("bar", bar + 1)
                    .with_list("beats", beats);
                let label = label.with("voice", Phrase::word(name));
                scene.add(Element::new(bar_id(voice, bar), "bar", area, Shape::Card, label));
                for beat in 0..self.beats {
                    let area = Rect::new(area.x + 5 + PAD * i32::from(beat), top + 6, PAD, 28);
                    scene.add(pad(self, (voice, bar, beat), area, sheet));
                }
            }
        }
        scene.actions.push("listen".into());
        scene.notes.push(Phrase::new(
            "rhythm.family",
            "Each voice changes in the same way from every bar to the next: it may run backward, swap hits and rests, and move along, wrapping round. Or a shorter pattern repeats across the bar lines.",
        ));
        scene
    }
}

const fn sound(is_hit: Option<bool>) -> Phrase {
    match is_hit {
        Some(true) => Phrase::new("rhythm.hit", "hit"),
        Some(false) => Phrase::new("rhythm.rest", "rest"),
        None => Phrase::new("rhythm.open", "open"),
    }
}

fn pad(
    rhythm: &Rhythm,
    (voice, bar, beat): (usize, usize, u8),
    area: Rect,
    sheet: Sheet<Rhythm>,
) -> Element {
    let is_hit = rhythm.is_hit(voice, bar, beat, sheet);
    let (glyph, tone) = match is_hit {
        Some(true) => ('●', TONES[voice]),
        Some(false) => ('·', Tone::Paper),
        None => ('?', Tone::Muted),
    };
    let label = Phrase::new("rhythm.beat", "beat {beat}: {sound}").with("sound", sound(is_hit));
    let id = format_args!("{}{}.{}", VOICES[voice], bar + 1, beat + 1);
    let pad = Element::new(id, "beat", area, Shape::Cell, label.with("beat", beat + 1))
        .ornament()
        .glyph(glyph)
        .tone(tone);
    match rhythm.slot(voice, bar, beat) {
        Some(slot) => pad.offer_all(sheet.changes(slot)),
        None => pad.flag(Flag::Given, true),
    }
}

/// A `beat` for each beat in turn, followed by the voices that strike on it.
pub fn performance(rhythm: &Rhythm, sheet: Sheet<Rhythm>) -> Vec<Effect> {
    let mut sounds = Vec::new();
    for (bar, beat) in
        (0..rhythm.bars()).flat_map(|bar| (0..rhythm.beats).map(move |beat| (bar, beat)))
    {
        let count = Phrase::new("rhythm.count", "Bar {bar}, beat {beat}.").with("bar", bar + 1);
        sounds.push(Effect::Sound { name: "beat", caption: count.with("beat", beat + 1) });
        let striking = (0..rhythm.voices.len())
            .filter(|&it| rhythm.is_hit(it, bar, beat, sheet) == Some(true));
        sounds.extend(striking.map(|voice| VOICES[voice]).map(|name| Effect::Sound {
            name,
            caption: Phrase::new("rhythm.strike", "{Voice}!").with("voice", Phrase::word(name)),
        }));
    }
    sounds
}
