//! Lines in which one thing speaks of another, which is the answer to another riddle.

use std::sync::LazyLock;

use puzzlewright_kit::{Argument, HeapSize, Phrase};
use puzzlewright_solver::content_lines;
use serde::{Deserialize, Serialize};

/// One such line. It is stored by its two names, and held as a position in [`LINKS`].
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
#[serde(into = "(&str, &str)", try_from = "(String, String)")]
pub struct Link(u16);

/// The thing that is spoken of, the one that speaks, and what it says; in order of the first. A `!`
/// before the second marks a line that misleads.
static LINKS: LazyLock<Vec<[&str; 3]>> = LazyLock::new(|| {
    let rows =
        content_lines(include_str!("links.txt")).filter_map(|(_, line)| line.split_once(": "));
    let links = rows.flat_map(|(about, lines)| {
        lines.split('|').filter_map(move |line| {
            line.split_once('=').map(|(speaker, words)| [about, speaker, words])
        })
    });
    let mut links: Vec<_> = links.collect();
    links.sort_by_key(|link| link[0]);
    links
});

impl Link {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..LINKS.len() as u16).map(Self)
    }

    /// The lines that speak of a thing.
    pub fn all_about(thing: &str) -> impl Iterator<Item = Self> {
        let first = LINKS.partition_point(|link| link[0] < thing);
        (first as u16..LINKS.len() as u16).map(Self).take_while(move |link| link.about() == thing)
    }

    pub fn about(self) -> &'static str {
        LINKS[usize::from(self.0)][0]
    }

    pub fn speaker(self) -> &'static str {
        LINKS[usize::from(self.0)][1].trim_start_matches('!')
    }

    pub fn is_sly(self) -> bool {
        LINKS[usize::from(self.0)][1].starts_with('!')
    }

    /// What it says, with `*` for the thing spoken of.
    pub fn words(self) -> &'static str {
        LINKS[usize::from(self.0)][2]
    }

    /// Other words that fill the speaker's boxes, and could fairly say it.
    pub fn rivals(self) -> impl Iterator<Item = &'static str> {
        let rows = content_lines(include_str!("rivals.txt")).filter_map(|it| it.1.split_once(": "));
        rows.filter(move |row| row.0.split_once(' ') == Some((self.about(), self.speaker())))
            .flat_map(|row| row.1.split(' '))
    }

    /// The line, which still needs its `other`.
    pub fn phrase(self) -> Phrase {
        let stop = if self.words().ends_with('?') { "" } else { "." };
        Phrase::keyed(
            format!("clue.{}.{}", self.speaker(), self.about()),
            self.words().replace('*', "{other}") + stop,
        )
    }

    pub fn tell(self, other: impl Into<Argument>) -> Phrase {
        self.phrase().with("other", other)
    }
}

impl From<Link> for (&str, &str) {
    fn from(link: Link) -> Self {
        (link.about(), link.speaker())
    }
}

impl TryFrom<(String, String)> for Link {
    type Error = &'static str;

    fn try_from((about, speaker): (String, String)) -> Result<Self, Self::Error> {
        let found = Self::all_about(&about).find(|link| link.speaker() == speaker);
        found.ok_or("it has a line that nothing says")
    }
}

#[test]
fn each_line_joins_two_things_and_names_neither() {
    for link in Link::all() {
        let words = link.words().to_lowercase();
        assert!(words.contains('*'), "{words}");
        for name in [link.about(), link.speaker()] {
            assert!(super::things::Thing::named(name).is_some(), "{name}");
            assert!(
                words.split(|it: char| !it.is_alphabetic()).all(|word| word != name),
                "{words}"
            );
        }
        assert_eq!(Link::try_from((link.about().into(), link.speaker().into())), Ok(link));
    }
}

#[test]
fn each_rival_belongs_to_a_line_and_fills_its_boxes() {
    let lines = Vec::from_iter(Link::all().filter(|it| it.rivals().next().is_some()));
    assert_eq!(lines.len(), content_lines(include_str!("rivals.txt")).count());
    for link in lines {
        assert!(link.rivals().all(|it| it.len() == link.speaker().len() && it != link.speaker()));
    }
}
