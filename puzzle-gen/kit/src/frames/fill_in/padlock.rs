//! Sheets whose answer is a row of digits, on the dials of a lock.

use super::{FillIn, Sheet};
use crate::Phrase;
use crate::scene::{Element, Flag, Point, Rect, Scene, Shape, Tone};

const DIAL: i32 = 60;

/// Values as a row of digits.
pub fn spell_digits(digits: &[u8]) -> String {
    digits.iter().map(u8::to_string).collect()
}

/// Whether a code is one digit over and over, a run up or down, or a year.
pub fn is_common_code(digits: &[u8]) -> bool {
    let steps_by = |step| digits.windows(2).all(|pair| (pair[0] + step) % 10 == pair[1]);
    [0, 1, 9].into_iter().any(steps_by) || matches!(digits, [1, 9, _, _] | [2, 0, _, _])
}

impl<P: FillIn> Sheet<'_, P> {
    /// The place of a lock's body, in the middle of a scene of this `width`.
    pub fn lock_body(self, width: i32) -> Rect {
        // A wide scene is shrunk on a phone, where a dial must still take a fingertip.
        let side = DIAL.max(width / 10);
        let own = side * self.puzzle.slots() as i32 + 40;
        Rect::new((width - own).max(0) / 2, 60, own, side + 40)
    }

    /// Adds a padlock with a dial for each slot, at the top of a scene of this `width`.
    pub fn add_padlock(self, scene: &mut Scene, width: i32) {
        let body = self.lock_body(width);
        let hinge = Point::new(body.centre().x, if self.is_won() { 50 } else { body.y });
        let arc = (-6..=6).map(|step| hinge.polar(44, f64::from(step) / 24.0));
        let shackle = arc.chain([Point::new(hinge.x + 44, body.y)]);
        let label = match self.is_won() {
            true => Phrase::new("worksheet.padlock.open", "the lock, open"),
            false => Phrase::new("worksheet.padlock", "the lock, shut"),
        };
        scene.stroke("shackle", "shackle", shackle, 12, Tone::Metal);
        let lock = Element::new("padlock", "lock", body, Shape::Card, label);
        scene.add(lock.tone(Tone::Gold).flag(Flag::Done, self.is_won()));
        self.add_dials(scene, body);
    }

    /// Adds a dial for each slot, on a lock's `body`.
    pub fn add_dials(self, scene: &mut Scene, body: Rect) {
        let side = (body.width - 40) / self.puzzle.slots().max(1) as i32;
        for dial in 0..self.puzzle.slots() {
            let area = Rect::new(body.x + 20 + side * dial as i32, body.y + 10, side, side);
            let label = Phrase::new("worksheet.dial", "dial {slot}, at {digit}")
                .with("digit", self.shown(dial));
            let tone = if self.puzzle.given(dial).is_some() { Tone::Metal } else { Tone::Paper };
            let tile = self.element(dial, "dial", area, Shape::Tile, label);
            scene.add(tile.glyph(self.shown(dial)).tone(tone));
            scene.add(self.slot_caption(dial, Point::new(area.centre().x, area.bottom() + 14)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::is_common_code;

    #[test]
    fn runs_repeats_and_years_are_common() {
        for code in
            [[1, 2, 3, 4], [0, 0, 0, 0], [3, 2, 1, 0], [7, 8, 9, 0], [1, 9, 8, 4], [2, 0, 2, 7]]
        {
            assert!(is_common_code(&code), "{code:?}");
        }
        assert!(!is_common_code(&[4, 0, 7, 2]));
    }
}
