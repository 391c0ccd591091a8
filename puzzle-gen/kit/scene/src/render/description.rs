//! Tells a scene in words, for screen readers.

use std::collections::BTreeSet;

use puzzlewright_solver::Square;

use crate::scene::{Flag, Name, Scene};

/// Stands for the square that a line is about.
const HERE: &str = "…";

/// All that a scene shows, a thing a line, with what can be done to each in brackets.
///
/// Like squares that lie side by side share a line, and what can be done to one kind of square is
/// said once.
///
/// ```
/// use puzzlewright_gen::{catalogue, render};
///
/// let scene = catalogue::find("nonogram")?.import("2x2:2/1/2/1")?.play().scene();
/// let told = render::describe(&scene);
/// assert!(told.contains("r1c1–r1c2: blank [cross … | paint …]\nr2c1–r2c2: blank\n"));
/// # Ok::<(), puzzlewright_gen::Error>(())
/// ```
pub fn describe(scene: &Scene) -> String {
    let mut lines: Vec<String> =
        scene.heading().chain(&scene.notes).map(ToString::to_string).collect();
    let mut said = BTreeSet::new();
    for run in things(scene).chunk_by(Thing::leads_to) {
        let (first, last) = (&run[0], &run[run.len() - 1]);
        let offers = offers(&first.actions);
        let is_news = !offers.contains(HERE) || said.insert(offers.clone());
        let label = match first.square.zip(last.square) {
            Some((from, to)) if from != to => first.label.replace(HERE, &format!("{from}–{to}")),
            Some((only, _)) => first.label.replace(HERE, &only.to_string()),
            None => first.label.clone(),
        };
        lines.push(if is_news { format!("{label} {offers}") } else { label });
    }
    lines.push(offers(&scene.actions));
    let lines = lines.iter().map(|line| line.trim().replace(char::is_control, " "));
    lines.filter(|line| !line.is_empty()).flat_map(|line| [line, "\n".into()]).collect()
}

/// An element with its ornaments. In the words of a square, its own name is [`HERE`].
struct Thing {
    square: Option<Square>,
    label: String,
    actions: Vec<Name>,
}

impl Thing {
    /// Whether `next` is the same again, one square to the right.
    fn leads_to(&self, next: &Self) -> bool {
        let is_beside = |(one, other): (Square, Square)| {
            one.row == other.row && other.column.checked_sub(1) == Some(one.column)
        };
        self.square.zip(next.square).is_some_and(is_beside)
            && (&self.label, &self.actions) == (&next.label, &next.actions)
    }
}

fn things(scene: &Scene) -> Vec<Thing> {
    let mut things = Vec::<Thing>::new();
    for element in &scene.elements {
        match things.last_mut() {
            Some(thing) if element.is(Flag::Ornament) => {
                thing.actions.extend_from_slice(&element.actions);
            }
            None if element.is(Flag::Ornament) && element.actions.is_empty() => {}
            _ => {
                let square = element.id.parse().ok();
                let general = |text: &str| match square {
                    Some(_) => text.replace(&*element.id, HERE),
                    None => text.into(),
                };
                let actions = element.actions.iter().map(|it| general(it).into()).collect();
                things.push(Thing { square, label: general(&element.label.to_string()), actions });
            }
        }
    }
    things
}

/// Actions in brackets. Those that differ only in their last word are run together, as in
/// `[hang A 2, 5 | clear A]`.
fn offers(actions: &[Name]) -> String {
    let mut groups = Vec::<(&str, Vec<&str>)>::new();
    for action in actions {
        let (stem, ending) = action.split_at(action.rfind(' ').map_or(0, |space| space + 1));
        match groups.iter_mut().find(|group| group.0 == stem && !stem.is_empty()) {
            Some((_, endings)) => endings.push(ending),
            None => groups.push((stem, vec![ending])),
        }
    }
    let told = |(stem, endings): &(&str, Vec<&str>)| match endings[..] {
        [first, _, _, .., last] if count_up(endings) => format!("{stem}{first}–{last}"),
        _ => format!("{stem}{}", endings.join(", ")),
    };
    let groups: Vec<String> = groups.iter().map(told).collect();
    if groups.is_empty() { String::new() } else { format!("[{}]", groups.join(" | ")) }
}

/// Whether each word is the digit or letter after the one before.
fn count_up(words: &[&str]) -> bool {
    words.windows(2).all(|pair| match (pair[0].as_bytes(), pair[1].as_bytes()) {
        (&[one], &[next]) => one + 1 == next,
        _ => false,
    })
}
