//! The messages that scripts, `serve` and every binding speak. Each request gets exactly one reply,
//! in order.

mod bytes;
mod day;
mod game_profile;
mod refusal;
mod reply;
mod request;
mod wire;

pub use bytes::Bytes;
pub use day::Day;
pub use game_profile::{Age, GameKind, GameProfile, Help, Need, Skill};
pub use puzzlewright_difficulty::career::Results;
pub use refusal::ErrorKind;
pub(crate) use refusal::Refusal;
pub use reply::{
    Answer, DoorView, DungeonView, GenreSkill, KnobInForce, Notice, PricedHint, PuzzleView,
    QuestView, Reply,
};
pub use request::{Call, Handle, Plan, PressureTiers, Request, Start, View};
pub use wire::{BadRequest, MAX_LOAD_MESSAGE_BYTES, MAX_MESSAGE_BYTES};
