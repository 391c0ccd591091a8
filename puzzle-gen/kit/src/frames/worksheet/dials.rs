//! Worksheets whose answer is a row of digits.

use super::prelude::*;

pub const ANY_DIGIT: Domain = (1 << 10) - 1;
const DIAL: i32 = 60;

pub fn spell_digits(digits: &[u8]) -> String {
    digits.iter().map(u8::to_string).collect()
}

/// Whether a code is one digit over and over, a run up or down, or a year.
pub fn is_common_code(digits: &[u8]) -> bool {
    let steps_by = |step| digits.windows(2).all(|pair| (pair[0] + step) % 10 == pair[1]);
    [0, 1, 9].into_iter().any(steps_by) || matches!(digits, [1, 9, _, _] | [2, 0, _, _])
}

pub trait Dials: Worksheet {
    /// The place of a lock's body, in the middle of a scene of this `width`.
    fn lock_body(&self, width: i32) -> Rect {
        let own = DIAL * self.slots() as i32 + 40;
        Rect::new((width - own).max(0) / 2, 60, own, 100)
    }

    /// Adds a padlock with a dial for each slot, at the top of a scene of this `width`.
    fn add_padlock(&self, scene: &mut Scene, state: &State, width: i32) {
        let body = self.lock_body(width);
        let hinge = Point::new(body.centre().x, if state.is_won() { 50 } else { body.y });
        let arc = (-6..=6).map(|step| hinge.polar(44, f64::from(step) / 24.0));
        let shackle = arc.chain([Point::new(hinge.x + 44, body.y)]).collect();
        let label = match state.is_won() {
            true => Phrase::new("worksheet.padlock.open", "the lock, open"),
            false => Phrase::new("worksheet.padlock", "the lock, shut"),
        };
        scene.add(Element::line("shackle", "shackle", shackle, 12, ORNAMENT).tone(Tone::Metal));
        scene.add(
            Element::new("padlock", "lock", body, Shape::Card, label)
                .tone(Tone::Gold)
                .flag(Flag::Done, state.is_won()),
        );
        self.add_dials(scene, state, body);
    }

    fn add_dials(&self, scene: &mut Scene, state: &State, body: Rect) {
        for dial in 0..self.slots() {
            let area = Rect::new(body.x + 20 + DIAL * dial as i32, body.y + 10, DIAL, DIAL);
            let label = Phrase::new("worksheet.dial", "dial {slot}, at {digit}")
                .with("digit", self.shown(state, dial));
            let tone = if self.resting(dial).is_some() { Tone::Metal } else { Tone::Paper };
            scene.add(
                self.slot_element(state, dial, "dial", area, Shape::Tile, label)
                    .glyph(self.shown(state, dial))
                    .tone(tone),
            );
            scene.add(self.slot_caption(dial, Point::new(area.centre().x, area.bottom() + 14)));
        }
    }
}

impl<P: Worksheet> Dials for P {}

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
