//! Tells a scene in words, for screen readers.

use std::collections::BTreeMap;

use crate::scene::{Element, Rect, Scene};

/// All that a scene shows, a thing a line, with what can be done to each in brackets.
///
/// ```
/// use puzzlewright_gen::{catalogue, render};
///
/// let scene = catalogue::find("sliding")?.import("2x2:1,2,0,3")?.play().scene();
/// assert!(render::describe(&scene).contains("tile 3, at r2c2 [slide 3]"));
/// # Ok::<(), puzzlewright_gen::Error>(())
/// ```
pub fn describe(scene: &Scene) -> String {
    let offers = |actions: &[_]| match actions {
        [] => String::new(),
        actions => format!(" [{}]", <[crate::scene::Name]>::join(actions, " | ")),
    };
    let prose = scene.heading().chain(&scene.notes).map(ToString::to_string);
    // One thing is often drawn as several elements, which share a label and touch.
    let mut told = BTreeMap::<String, Vec<Rect>>::new();
    let thing = |element: &Element| {
        let line = format!("{}{}", element.label, offers(&element.actions));
        let (areas, area) = (told.entry(line.clone()).or_default(), element.reach());
        let is_new = areas.iter().all(|&earlier| !earlier.overlaps(area));
        areas.push(area);
        is_new.then_some(line)
    };
    let things = scene.elements.iter().filter(|element| element.role != "ruler").filter_map(thing);
    let lines = prose.chain(things).chain([offers(&scene.actions)]);
    let lines = lines.map(|line| line.trim().replace(char::is_control, " "));
    lines.filter(|line| !line.is_empty()).flat_map(|line| [line, "\n".into()]).collect()
}
