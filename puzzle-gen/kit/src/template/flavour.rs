//! What a room lends to the puzzle that is set in it.

use crate::Rng;
use crate::scene::{PROPS, PropId};

/// What is already in a room. It never changes how hard a puzzle is.
///
/// ```
/// use puzzlewright_gen::template::Flavour;
/// use puzzlewright_gen::{Tier, catalogue};
///
/// let cipher = catalogue::find("cipher")?;
/// let flavour = Flavour { lore: "The queen has fled north".into(), ..Flavour::NONE };
/// let params = cipher.params(Tier::MIN).with_flavour(flavour);
/// let mut game = cipher.job(params, 1.into()).run()?.play();
/// assert!(!game.act("answer north")?.outcome.wrong);
/// # Ok::<(), puzzlewright_gen::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flavour {
    /// Positions in [`PROPS`] to use before any others, the most wanted first.
    pub props: Vec<u8>,
    /// The prop that recurs: it is the first key word of coded tapes, and fixes the alphabet of runes.
    pub motif: Option<u8>,
    /// A line of the story. A coded message is all of it.
    pub lore: String,
}

/// The part of a [`Flavour`] that a template is best at showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Borrows {
    /// It is the same in any room.
    Nothing,
    /// It is built from the room's props.
    Props,
    /// Its answer is a line of the story.
    Lore,
}

impl Flavour {
    /// A bare room.
    pub const NONE: Self = Self { props: Vec::new(), motif: None, lore: String::new() };

    /// Every position in [`PROPS`]: the room's own, and then the rest in a random order.
    pub fn props(&self, rng: &mut Rng) -> Vec<u8> {
        let mut props = rng.shuffled(0..PROPS.len() as u8);
        props.sort_by_key(|prop| self.props.iter().position(|it| it == prop).unwrap_or(usize::MAX));
        props
    }

    /// [`props`](Self::props), as a puzzle holds them.
    pub fn prop_ids(&self, rng: &mut Rng) -> Vec<PropId> {
        self.props(rng).into_iter().filter_map(PropId::at).collect()
    }
}
