//! Things that are set by dragging them.

use std::fmt::Display;

use serde::Serialize;

use super::{Gesture, Point, Scene};

/// An element that can be dragged, under [`Gesture::Adjust`]. See [`Scene::adjust`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Handle {
    /// Its id. Whatever it [owns](super::Element::owner) can be grasped too.
    pub element: String,
    /// What dragging it does.
    pub drag: Drag,
}

/// How a drag becomes actions. The arrow keys make the same actions, a step at a time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Drag {
    /// A length or a slider: it goes to the stop that is nearest to where it is let go.
    Slide {
        /// Where its centre would be at each setting, in order.
        stops: Vec<Stop>,
    },
    /// An aim, which follows the pointer for as long as it is held. Make the whole field the
    /// handle, so that a drag can begin anywhere. Either list may be empty.
    Aim {
        /// The point that it is aimed from.
        from: Point,
        /// The one played is that whose direction from `from` is most like the pointer's.
        angles: Vec<Stop>,
        /// The one played is that whose distance from `from` is most like the pointer's.
        powers: Vec<Stop>,
    },
    /// A ring or a dial, which is turned about its centre. Each notch that it passes is an action.
    Turn {
        /// How many notches make a whole turn.
        notches: u8,
        /// The action for one notch clockwise.
        clockwise: String,
        /// The action for one notch the other way.
        anticlockwise: String,
    },
}

/// One setting of a handle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Stop {
    /// The place that stands for it.
    pub at: Point,
    /// The action that sets it. The present setting, and no other, has none.
    pub action: Option<String>,
}

impl Stop {
    /// The setting at `at`, which `action` makes unless it `is_set` already.
    pub fn new(at: Point, action: impl Display, is_set: bool) -> Self {
        Self { at, action: (!is_set).then(|| action.to_string()) }
    }
}

impl Scene {
    /// Lets the element with this id be dragged, and makes the gesture [`Gesture::Adjust`].
    ///
    /// A drag only plays what is on offer, so the handle or some other element must offer each of
    /// its actions. Give the handle a label, and draw its setting where a player can read it.
    ///
    /// ```
    /// use puzzlewright_gen::Phrase;
    /// use puzzlewright_gen::scene::{Drag, Element, Gesture, Point, Rect, Scene, Shape, Stop};
    ///
    /// let mut scene = Scene::new(Phrase::new("demo.title", "Bob"), Phrase::new("demo.goal", "Lower it."));
    /// let (now, hang) = (2, |length| Point::new(20, 40 * length));
    /// let stop = |length| Stop::new(hang(length), format!("length {length}"), length == now);
    /// let stops: Vec<Stop> = (1..=4).map(stop).collect();
    ///
    /// let (area, label) = (Rect::around(hang(now), 20), Phrase::new("demo.bob", "A bob"));
    /// let actions = stops.iter().filter_map(|stop| stop.action.as_ref());
    /// scene.add(Element::new("bob", "bob", area, Shape::Disc, label).offer_all(actions));
    /// scene.adjust("bob", Drag::Slide { stops });
    /// assert!(matches!(scene.gesture, Gesture::Adjust { .. }));
    /// ```
    pub fn adjust(&mut self, element: impl Display, drag: Drag) {
        let handle = Handle { element: element.to_string(), drag };
        match &mut self.gesture {
            Gesture::Adjust { handles } => handles.push(handle),
            other => *other = Gesture::Adjust { handles: vec![handle] },
        }
    }
}
