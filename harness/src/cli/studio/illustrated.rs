//! A reply with its scene already drawn and described, for hosts that have no renderer of their own.
//! The studio and the bindings share it.

use puzzlewright::protocol::{Answer, Reply};
use puzzlewright::puzzles::render;
use serde::Serialize;

#[derive(Serialize)]
pub struct Illustrated<'a> {
    #[serde(flatten)]
    reply: &'a Reply,
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<String>,
}

impl<'a> Illustrated<'a> {
    pub fn new(reply: &'a Reply) -> Self {
        let (scene, is_described) = match &reply.answer {
            Answer::Puzzle(view) | Answer::Stored { puzzle: Some(view), .. } => {
                (Some(&view.scene), view.description.is_some())
            }
            Answer::Chart { scene } => (Some(&**scene), false),
            _ => (None, false),
        };
        Self {
            reply,
            picture: scene.map(|scene| render::svg(scene, &[])),
            description: scene.filter(|_| !is_described).map(render::describe),
        }
    }
}
