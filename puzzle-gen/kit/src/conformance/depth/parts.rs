//! Finds a puzzle's separate parts from its hints. Two steps belong to one part if they rest on, or
//! change, the same element.

use std::collections::BTreeSet;

use super::walk::{Walk, step_focus};
use crate::scene::Scene;

const MOST_PARTS: usize = 3;

pub fn too_many(walk: &Walk) -> Option<String> {
    // The last step has no scene after it: a win changes every element, and joins nothing.
    let changes: Vec<_> =
        walk.steps.windows(2).map(|pair| changed(&pair[0].0, &pair[1].0)).collect();
    // A table that every step consults, and none changes, does not make one step need another.
    let is_reference = |id: &String| {
        walk.steps.iter().all(|(_, advice)| step_focus(advice).contains(id))
            && changes.iter().all(|changed| !changed.contains(id.as_str()))
    };
    let mut parts: Vec<BTreeSet<&str>> = Vec::new();
    for (number, (_, advice)) in walk.steps.iter().enumerate() {
        let premises = step_focus(advice).iter().filter(|id| !is_reference(id));
        let mut part: BTreeSet<&str> = premises.map(String::as_str).collect();
        part.extend(changes.get(number).into_iter().flatten());
        let joined: Vec<_> = parts.extract_if(.., |other| !other.is_disjoint(&part)).collect();
        part.extend(joined.into_iter().flatten());
        parts.push(part);
    }
    let firsts: Vec<_> = parts.iter().filter_map(BTreeSet::first).collect();
    (firsts.len() > MOST_PARTS).then(|| format!("nothing joins the steps around {firsts:?}"))
}

fn changed<'a>(before: &Scene, after: &'a Scene) -> BTreeSet<&'a str> {
    let differing = after.elements.iter().filter(|it| before.element(&it.id) != Some(it));
    differing.map(|element| element.id.as_str()).collect()
}
