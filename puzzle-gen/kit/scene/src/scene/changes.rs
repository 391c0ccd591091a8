//! What differs between two scenes, for a host that keeps the last one.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Banner, Element, Gesture, Input, Name, Palette, Scene};
use crate::Phrase;

/// What turns one scene into another. Each of the scene's other fields is here only if it differs,
/// and in JSON is null if the scene no longer has it.
///
/// ```
/// use puzzlewright_gen::catalogue;
///
/// let mut game = catalogue::find("sudoku")?.import("1..4.41.2.4343.1")?.play();
/// let mut shown = game.scene();
/// game.act("note r1c2 3")?;
/// let changes = game.scene().changes_since(Some(&shown));
/// assert_eq!(changes.elements.len(), 1);
///
/// shown.apply(changes);
/// assert_eq!(shown, game.scene());
/// # Ok::<(), puzzlewright_gen::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[allow(missing_docs, reason = "the rest are the scene's own fields")]
pub struct Changes {
    /// Each element that is new or differs, whole.
    pub elements: Vec<Element>,
    /// The ids of those that are gone.
    pub removed: Vec<String>,
    /// Where each element that is new, or has moved among the others, now stands from the back.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub positions: BTreeMap<String, usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<Phrase>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<Phrase>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notes: Option<Vec<Phrase>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub width: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub height: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<Vec<String>>"))]
    pub actions: Option<Vec<Name>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gesture: Option<Gesture>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input: Option<Option<Input>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub banner: Option<Option<Banner>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub palette: Option<Option<Palette>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub glossary: Option<Option<BTreeMap<String, Phrase>>>,
}

impl Scene {
    /// What turns `earlier` into this scene. With nothing earlier, that is all of it.
    pub fn changes_since(&self, earlier: Option<&Self>) -> Changes {
        let Self {
            title,
            goal,
            notes,
            width,
            height,
            elements,
            actions,
            gesture,
            input,
            banner,
            palette,
            glossary,
        } = self;
        let had = earlier.map_or(&[][..], |earlier| &earlier.elements);
        let is_new_glossary = earlier.map_or(!glossary.is_empty(), |it| it.glossary != *glossary);
        Changes {
            title: differing(title, earlier.map(|it| &it.title)),
            goal: differing(goal, earlier.map(|it| &it.goal)),
            notes: differing(notes, earlier.map(|it| &it.notes)),
            width: differing(width, earlier.map(|it| &it.width)),
            height: differing(height, earlier.map(|it| &it.height)),
            actions: differing(actions, earlier.map(|it| &it.actions)),
            gesture: differing(gesture, earlier.map(|it| &it.gesture)),
            input: differing(input, Some(earlier.map_or(&None, |it| &it.input))),
            banner: differing(banner, Some(earlier.map_or(&None, |it| &it.banner))),
            palette: differing(palette, Some(earlier.map_or(&None, |it| &it.palette))),
            glossary: is_new_glossary.then(|| Some(glossary.clone()).filter(|it| !it.is_empty())),
            ..among_elements(had, elements)
        }
    }

    /// Becomes the scene that `changes` were taken from.
    pub fn apply(&mut self, changes: Changes) {
        let Changes {
            elements,
            removed,
            positions,
            title,
            goal,
            notes,
            width,
            height,
            actions,
            gesture,
            input,
            banner,
            palette,
            glossary,
        } = changes;
        let mut fresh: BTreeMap<Name, Element> =
            elements.into_iter().map(|it| (it.id.clone(), it)).collect();
        let kept = std::mem::take(&mut self.elements)
            .into_iter()
            .filter(|it| !removed.iter().any(|id| *id == it.id));
        let all: Vec<Element> = kept.map(|old| fresh.remove(&old.id).unwrap_or(old)).collect();
        let position = |element: &Element| positions.get(element.id.as_str()).copied();
        let (mut moved, stayed): (Vec<_>, _) =
            all.into_iter().chain(fresh.into_values()).partition(|it| position(it).is_some());
        self.elements = stayed;
        moved.sort_by_key(position);
        for element in moved {
            self.elements.insert(position(&element).unwrap_or(0).min(self.elements.len()), element);
        }

        replace(&mut self.title, title);
        replace(&mut self.goal, goal);
        replace(&mut self.notes, notes);
        replace(&mut self.width, width);
        replace(&mut self.height, height);
        replace(&mut self.actions, actions);
        replace(&mut self.gesture, gesture);
        replace(&mut self.input, input);
        replace(&mut self.banner, banner);
        replace(&mut self.palette, palette);
        replace(&mut self.glossary, glossary.map(Option::unwrap_or_default));
    }
}

fn differing<T: Clone + PartialEq>(now: &T, earlier: Option<&T>) -> Option<T> {
    (earlier != Some(now)).then(|| now.clone())
}

fn replace<T>(field: &mut T, change: Option<T>) {
    if let Some(value) = change {
        *field = value;
    }
}

fn among_elements(earlier: &[Element], now: &[Element]) -> Changes {
    // Most moves leave most elements where they were, and those need no looking up.
    let in_place = earlier.iter().zip(now).take_while(|(old, new)| old.id == new.id);
    let changed = in_place.clone().filter(|(old, new)| old != new).map(|(_, new)| new.clone());
    let (mut changes, settled) =
        (Changes { elements: changed.collect(), ..Changes::default() }, in_place.count());

    let mut unmatched: BTreeMap<&Name, usize> =
        earlier.iter().map(|it| &it.id).zip(0..).skip(settled).collect();
    let mut last_kept = None;
    for (position, element) in now.iter().enumerate().skip(settled) {
        let was_at = unmatched.remove(&element.id);
        if was_at.is_none_or(|at| earlier[at] != *element) {
            changes.elements.push(element.clone());
        }
        if was_at > last_kept {
            last_kept = was_at;
        } else {
            changes.positions.insert(element.id.to_string(), position);
        }
    }
    Changes { removed: unmatched.into_keys().map(Name::to_string).collect(), ..changes }
}
