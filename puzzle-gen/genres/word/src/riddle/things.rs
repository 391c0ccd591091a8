//! The things that riddles are about, and how each fact is told.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_solver::content_lines;
use puzzlewright_words::capitals;
use serde::{Deserialize, Serialize};

use super::Line;
use super::links::Link;

#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub enum Kind {
    Animal,
    Food,
    Clothing,
    Object,
    Nature,
}

#[derive(Debug, PartialEq)]
pub struct Thing {
    pub name: &'static str,
    pub kind: Kind,
    pub place: &'static str,
    pub parts: Vec<&'static str>,
    pub plain: &'static str,
    pub oblique: &'static str,
}

/// Every thing in `things.txt`, which is read on first use.
pub static THINGS: LazyLock<Vec<Thing>> = LazyLock::new(|| {
    let (mut things, mut kind, mut place) = (Vec::new(), Kind::Object, "");
    for (_, line) in content_lines(include_str!("things.txt")) {
        if let Some((name, rest)) = line.strip_prefix('[').and_then(|it| it.split_once("] ")) {
            (kind, place) = (Kind::named(name), rest);
        } else if let [name, parts, plain, oblique] = line.split('|').collect::<Vec<_>>()[..] {
            let parts = parts.split_whitespace().collect();
            things.push(Thing { name, kind, place, parts, plain, oblique });
        }
    }
    things
});

/// Something that things have. It is stored by its name, and held as a position in [`PARTS`].
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub struct Part(u8);

static PARTS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    Vec::from_iter(THINGS.iter().flat_map(|thing| thing.parts.clone()).collect::<BTreeSet<_>>())
});

impl Part {
    pub fn named(name: &str) -> Option<Self> {
        PARTS.binary_search(&name).ok()?.try_into().ok().map(Self)
    }

    pub fn name(self) -> &'static str {
        PARTS[usize::from(self.0)]
    }
}

impl From<Part> for &str {
    fn from(part: Part) -> Self {
        part.name()
    }
}

impl TryFrom<String> for Part {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        Self::named(&name).ok_or("it names a part that nothing has")
    }
}

impl Kind {
    fn named(name: &str) -> Self {
        match name {
            "animal" => Self::Animal,
            "food" => Self::Food,
            "clothing" => Self::Clothing,
            "nature" => Self::Nature,
            _ => Self::Object,
        }
    }

    /// Whether it is worth a line. That a thing is made, or natural, tells next to nothing.
    pub(super) const fn is_telling(self) -> bool {
        !matches!(self, Self::Object | Self::Nature)
    }

    const fn noun(self) -> Phrase {
        match self {
            Self::Animal => Phrase::new("riddle.animal", "a creature"),
            Self::Food => Phrase::new("riddle.food", "something to eat or drink"),
            Self::Clothing => Phrase::new("riddle.clothing", "something that people wear"),
            Self::Object => Phrase::new("riddle.object", "something that people make"),
            Self::Nature => Phrase::new("riddle.nature", "part of nature"),
        }
    }
}

impl Thing {
    pub fn named(name: &str) -> Option<&'static Self> {
        THINGS.iter().find(|thing| thing.name == name)
    }

    /// Whether what `line` says of `subject` is true of this thing too. A link is judged apart.
    pub(super) fn shares(&self, line: Line, subject: &Self) -> bool {
        match line {
            Line::Kind => self.kind == subject.kind,
            Line::Not(kind) => self.kind != kind,
            Line::Place => self.place == subject.place,
            Line::Part(part) => self.parts.contains(&part.name()),
            Line::Plain => self.plain == subject.plain,
            Line::Oblique => self.oblique == subject.oblique,
            Line::Initial => self.name[..1] == subject.name[..1],
            Line::Link => true,
            Line::About(link) => Link::all_about(link.about())
                .any(|it| (it.speaker(), it.words()) == (self.name, link.words())),
        }
    }

    pub(super) fn tell(&self, line: Line) -> Phrase {
        match line {
            Line::Kind => Phrase::new("riddle.kind", "I am {kind}.").with("kind", self.kind.noun()),
            Line::Not(kind) => {
                Phrase::new("riddle.not", "I am not {kind}.").with("kind", kind.noun())
            }
            Line::Place => Phrase::new("riddle.place", "Look for me {place}.")
                .with("place", Phrase::word(self.place)),
            Line::Part(part) => self.tell_part(part.name()),
            Line::Plain => {
                Phrase::keyed(format!("clue.{}.plain", self.name), [self.plain, "."].concat())
            }
            Line::Oblique => {
                Phrase::keyed(format!("clue.{}.oblique", self.name), [self.oblique, "."].concat())
            }
            Line::Initial => Phrase::new("riddle.initial", "I begin with {letter}.")
                .with("letter", capitals(&self.name[..1])),
            Line::About(link) => link.tell("___"),
            Line::Link => {
                Phrase::new("riddle.link", "I begin with the letter that ends the answer before.")
            }
        }
    }

    /// The phrases that its lines take from the list of things.
    pub(super) fn vocabulary(&self) -> Vec<Phrase> {
        let parts = self.parts.iter().filter_map(|name| Part::named(name)).map(Line::Part);
        let mut phrases = Vec::new();
        for line in parts.chain([Line::Place, Line::Plain, Line::Oblique]) {
            self.tell(line).reword(&mut |phrase| phrases.push(phrase.clone()));
        }
        phrases.retain(|phrase| phrase.arguments().is_empty());
        phrases
    }

    /// A lifeless thing's part is told with what it cannot do.
    fn tell_part(&self, part: &str) -> Phrase {
        let (had, lack) = match part {
            "arms" => (part, "cannot hug"),
            "back" => ("a back", "never get a backache"),
            "bed" => ("a bed", "never sleep"),
            "blade" => ("a blade", "fight no duels"),
            "door" => ("a door", "am no room"),
            "ears" => (part, "cannot hear"),
            "eye" => ("an eye", "never weep"),
            "eyes" => (part, "cannot see"),
            "face" => ("a face", "never smile"),
            "fingers" => (part, "cannot feel"),
            "foot" => ("a foot", "wear no shoe"),
            "hands" => (part, "cannot clap"),
            "head" => ("a head", "never think"),
            "keys" => (part, "open no lock"),
            "legs" => (part, "cannot walk"),
            "mouth" => ("a mouth", "never speak"),
            "neck" => ("a neck", "cannot nod"),
            "nose" => ("a nose", "cannot smell"),
            "ribs" => (part, "no heart"),
            "spine" => ("a spine", "no bones"),
            "tail" => ("a tail", "never wag it"),
            "teeth" => (part, "need no dentist"),
            "tongue" => ("a tongue", "cannot taste"),
            "wings" => (part, "never flap them"),
            "beard" => ("a beard", ""),
            "handle" => ("a handle", ""),
            "horn" => ("a horn", ""),
            "shell" => ("a shell", ""),
            _ => (part, ""),
        };
        let had = Phrase::word(had);
        match self.kind == Kind::Animal || lack.is_empty() {
            true => Phrase::new("riddle.part", "I have {part}.").with("part", had),
            false => Phrase::new("riddle.idle-part", "I have {part}, but {lack}.")
                .with("part", had)
                .with("lack", Phrase::word(lack)),
        }
    }
}

#[cfg(test)]
mod tests {
    use puzzlewright_words::{is_blocked, is_well_formed, normalise};

    use super::{THINGS, Thing, content_lines};

    #[test]
    fn there_are_three_hundred_things_and_none_names_itself() {
        let rows = content_lines(include_str!("things.txt")).filter(|it| !it.1.starts_with('['));
        assert_eq!(rows.count(), THINGS.len());
        assert!(THINGS.len() >= 300);
        for thing in THINGS.iter() {
            assert!(
                is_well_formed(thing.name) && Thing::named(thing.name) == Some(thing),
                "{thing:?}"
            );
            let told = [thing.name, thing.plain, thing.oblique]
                .map(|it| it.split([' ', '-']).map(normalise));
            for (at, word) in told.into_iter().flatten().enumerate() {
                assert!(!is_blocked(&word), "{thing:?} says {word}");
                assert!(
                    at == 0 || word.trim_end_matches('s') != thing.name.trim_end_matches('s'),
                    "{thing:?}"
                );
            }
        }
    }
}
