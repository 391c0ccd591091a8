//! Sounds that say where things are, for players who go by ear.

use super::{Effect, Element, Flag, Point, Scene};
use crate::Phrase;

/// The pitch of a scene's foot. Its top is two octaves higher.
const LOWEST_HZ: f64 = 220.0;
const NOTE_MS: u32 = 160;
const GAP_MS: u32 = 60;
const MOST_THINGS: usize = 8;
const MOST_NOTES_ON_A_PATH: usize = 8;
/// A role with no more elements than this is a landmark, as the player and the exit are.
const FEW: usize = 4;

impl Scene {
    /// Notes that trace each motion among `effects`, and then place whatever else differs from the
    /// scene `before`. If nothing does, they place the landmarks. Higher on the scene is higher in
    /// pitch, and left is on the left.
    ///
    /// ```
    /// use puzzlewright_gen::catalogue;
    /// use puzzlewright_gen::scene::Effect;
    ///
    /// let mut game = catalogue::find("sliding")?.import("2x2:1,2,0,3")?.play();
    /// let before = game.scene();
    /// let effects = game.act("slide 3")?.outcome.effects;
    /// let cues = game.scene().cues(Some(&before), &effects);
    /// let [Effect::Cue { pan: from, .. }, Effect::Cue { pan: to, .. }, ..] = cues[..] else { panic!() };
    /// assert!(to < from);
    /// # Ok::<(), puzzlewright_gen::Error>(())
    /// ```
    pub fn cues(&self, before: Option<&Self>, effects: &[Effect]) -> Vec<Effect> {
        let mut notes: Vec<(Point, &Element)> = Vec::new();
        for effect in effects {
            if let Effect::Motion { element, path } = effect
                && let Some(element) = self.element(element)
            {
                let stride = path.len().div_ceil(MOST_NOTES_ON_A_PATH).max(1);
                notes.extend(path.iter().step_by(stride).map(|&point| (point, element)));
            }
        }
        let is_changed = |now: &Element| {
            before.is_some_and(|it| it.element(&now.id).is_none_or(|then| then.label != now.label))
        };
        let is_landmark = |it: &Element| {
            self.elements.iter().filter(|other| other.role == it.role).nth(FEW).is_none()
        };
        let has_news = !notes.is_empty() || self.elements.iter().any(is_changed);
        let things = self.elements.iter().filter(|it| {
            let is_traced = notes.iter().any(|(_, traced)| traced.id == it.id);
            !it.is(Flag::Faint)
                && !it.is(Flag::Ornament)
                && !is_traced
                && if has_news { is_changed(it) } else { is_landmark(it) }
        });
        let things: Vec<_> = things.take(MOST_THINGS).map(|it| (it.area.centre(), it)).collect();
        let notes = (0..).zip(notes.into_iter().chain(things));
        notes.map(|(nth, (point, element))| self.cue(nth, point, element.label.clone())).collect()
    }

    fn cue(&self, nth: u32, point: Point, caption: Phrase) -> Effect {
        let share = |at: i32, whole: i32| (f64::from(at) / f64::from(whole.max(1))).clamp(0.0, 1.0);
        let octaves = 2.0 * (1.0 - share(point.y, self.height));
        Effect::Cue {
            pitch_hz: libm::round(LOWEST_HZ * libm::exp2(octaves)),
            pan: libm::round(200.0 * share(point.x, self.width) - 100.0) / 100.0,
            at_ms: nth * (NOTE_MS + GAP_MS),
            length_ms: NOTE_MS,
            caption,
        }
    }
}
