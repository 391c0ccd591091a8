//! The messages that scripts, `serve` and every binding speak. Each request gets exactly one reply,
//! in order.

mod reply;
mod request;
mod wire;

pub use reply::{
    Answer, DoorView, DungeonView, GenreSkill, KnobInForce, Notice, PricedHint, PuzzleView, Reply,
};
pub use request::{Call, Handle, Plan, PressureTiers, Request, Start};
pub use wire::{BadRequest, MAX_MESSAGE_BYTES};
