//! The chip on a game's start row. It has no screen of its own.

use super::{Choice, PresetSet, Profile};

/// What the player did on the start row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    /// Pressed left.
    Left,
    /// Pressed right.
    Right,
    /// Tapped the chip.
    Chip,
    /// Tapped anywhere else on the row.
    Row,
}

/// What the game should do about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picked {
    /// Redraw the chip, and save the profile now.
    Flipped,
    /// Start a run.
    Start,
}

impl Profile {
    /// What the chip shows.
    pub fn chip<'a>(&self, set: &'a PresetSet) -> Option<&'a Choice> {
        set.choice(&self.choice).ok()
    }

    /// Acts on the start row.
    ///
    /// ```
    /// use puzzlewright_difficulty::presets::{Picked, PresetSet, Profile, Tap};
    ///
    /// let set = PresetSet::survival();
    /// let mut profile = Profile::new(&set);
    /// assert_eq!(profile.tap(&set, Tap::Chip), Picked::Flipped);
    /// assert_eq!(profile.chip(&set).unwrap().tag, "HARD");
    /// assert_eq!(profile.tap(&set, Tap::Row), Picked::Start);
    /// ```
    pub fn tap(&mut self, set: &PresetSet, tap: Tap) -> Picked {
        let step = match tap {
            Tap::Row => return Picked::Start,
            Tap::Left => set.choices.len().saturating_sub(1),
            Tap::Right | Tap::Chip => 1,
        };
        let at = set.choices.iter().position(|choice| choice.name == self.choice).unwrap_or(0);
        if let Some(next) = set.choices.iter().cycle().nth(at + step) {
            self.choice.clone_from(&next.name);
        }
        Picked::Flipped
    }
}
