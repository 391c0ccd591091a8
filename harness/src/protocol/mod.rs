//! The messages that scripts, `serve` and every binding speak. Each request gets exactly one reply,
//! in order.

mod game_profile;
mod reply;
mod request;
mod wire;

pub use game_profile::{Age, GameKind, GameProfile, Help, Need, Skill};
pub use reply::{
    Answer, DoorView, DungeonView, GenreSkill, KnobInForce, Notice, PricedHint, PuzzleView,
    QuestView, Reply, Results,
};
pub use request::{Call, Handle, Plan, PressureTiers, Request, Start};
pub use wire::{BadRequest, MAX_MESSAGE_BYTES};
