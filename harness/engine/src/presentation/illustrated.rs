//! For hosts that have no renderer of their own.

use puzzlewright_gen::render;
use serde::Serialize;

use crate::protocol::{Answer, Reply};

/// A reply that also has its scene as SVG in `picture`, and in words in `description`.
///
/// ```
/// use puzzlewright::presentation::Illustrated;
/// use puzzlewright::{Engine, Options};
///
/// let reply = Engine::new(Options::default()).ask_json(r#"{"do": "start", "template": "maze"}"#);
/// assert!(serde_json::to_string(&Illustrated::new(&reply))?.contains(r#""picture":"<svg"#));
/// # Ok::<(), serde_json::Error>(())
/// ```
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
    /// Draws and describes the reply's scene, if it has one.
    pub fn new(reply: &'a Reply) -> Self {
        let (scene, is_described) = match (&reply.answer, reply.answer.puzzle()) {
            (_, Some(view)) => (
                Some(&view.scene).filter(|scene| !scene.elements.is_empty()),
                view.description.is_some(),
            ),
            (Answer::Chart { scene }, _) => (Some(&**scene), false),
            _ => (None, false),
        };
        Self {
            reply,
            picture: scene.map(|scene| render::svg(scene, &[])),
            description: scene.filter(|_| !is_described).map(render::describe),
        }
    }
}
