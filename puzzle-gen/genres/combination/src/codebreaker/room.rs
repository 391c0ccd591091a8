//! How a room's modifier changes the deal.

use puzzlewright_kit::template::{Knob, Params, Values};

pub const MODIFIER: Knob = Knob {
    key: "modifier",
    about: "The room: `sparse` deals no spare card, `locked` holds needed ones back, `dark` hides counts, `noisy` adds a card that lies",
    values: Values::Words(&["clean", "sparse", "locked", "dark", "noisy"]),
    by_tier: [1, 1, 0, 0, 0, 0, 1, 2, 3, 4],
};

pub const SPARE: Knob = detail(
    "spare",
    "A card that the proof could do without is dealt, not left in the pile",
    Values::SWITCH,
    0,
);
pub const HELD_BACK: Knob =
    detail("held_back", "Needed cards that must be drawn", Values::Range(0, 4), 1);
pub const DARKENED: Knob =
    detail("darkened", "Cards that hide their misplaced count", Values::Range(0, 8), 2);
pub const GHOST: Knob = detail("ghost", "One card lies", Values::SWITCH, 3);

/// By modifier: the values that it gives the four knobs above, unless they are set by hand.
const ROOMS: [[i32; 4]; 5] = [[1, 0, 0, 0], [0, 0, 0, 0], [0, 2, 0, 0], [1, 0, 3, 0], [1, 0, 0, 1]];

const fn detail(key: &'static str, about: &'static str, values: Values, column: usize) -> Knob {
    let (mut by_tier, mut tier) = ([0; 10], 0);
    while tier < by_tier.len() {
        by_tier[tier] = ROOMS[MODIFIER.by_tier[tier] as usize][column];
        tier += 1;
    }
    Knob { key, about, values, by_tier }
}

pub struct RoomRules {
    pub deals_spare: bool,
    pub held_back: u8,
    pub darkened: usize,
    pub ghosts: u8,
}

impl RoomRules {
    pub fn of(params: &Params) -> Self {
        let (knobs, usual) = ([SPARE, HELD_BACK, DARKENED, GHOST], ROOMS[params.count(&MODIFIER)]);
        let [spare, held_back, darkened, ghosts] =
            std::array::from_fn(|at| params.chosen(&knobs[at]).unwrap_or(usual[at]) as u8);
        Self { deals_spare: spare > 0, held_back, darkened: darkened.into(), ghosts }
    }
}
