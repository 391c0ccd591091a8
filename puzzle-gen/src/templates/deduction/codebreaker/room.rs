//! How a room's modifier changes the deal.

use super::*;

pub const MODIFIER: Knob = Knob {
    key: "modifier",
    about: "The room: `sparse` deals no spare card, `locked` holds needed ones back, `dark` hides counts, `noisy` adds a card that lies",
    values: Values::Words(&["clean", "sparse", "locked", "dark", "noisy"]),
    by_tier: [1, 1, 0, 0, 1, 0, 1, 2, 3, 4],
};

pub struct Room {
    /// Whether the card that the proof could do without is dealt, or left in the pile.
    pub deals_spare: bool,
    /// Needed cards that must be drawn.
    pub held_back: u8,
    /// Cards whose misplaced count is hidden.
    pub darkened: usize,
    pub ghosts: u8,
}

const CLEAN: Room = Room { deals_spare: true, held_back: 0, darkened: 0, ghosts: 0 };

/// In the order of [`MODIFIER`]'s words.
pub const ROOMS: [Room; 5] = [
    CLEAN,
    Room { deals_spare: false, ..CLEAN },
    Room { deals_spare: false, held_back: 2, ..CLEAN },
    Room { darkened: 3, ..CLEAN },
    Room { ghosts: 1, ..CLEAN },
];
