//! Each term as a line of pictures, which turns red while the boatload would break it.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::scene::{Element, Flag, ORNAMENT, Rect, Scene, Shape, Tone};

use super::{Crossing, Group, Kind, Role, State, Term};

const PICTURE: i32 = 36;
const PADDING: i32 = 8;

enum Part {
    Picture(Role),
    Word(Phrase),
}

impl Part {
    fn width(&self) -> i32 {
        match self {
            Self::Picture(_) => PICTURE,
            Self::Word(word) => 8 * word.to_string().chars().count() as i32 + 2,
        }
    }
}

pub fn sign_id(term: usize) -> String {
    format!("sign{term}")
}

impl Crossing {
    pub(super) fn add_signs(&self, scene: &mut Scene, State { banks, aboard }: State) {
        let (mut x, mut y, limit) = (0, scene.height + 6, scene.width);
        let signs = self.terms.iter().enumerate().flat_map(|(index, &term)| {
            let is_broken =
                self.can_row(aboard) && self.troubled(term, banks.across, aboard).is_some();
            let exception = self.exception(term).map(|it| (format!("safe{index}"), it, false));
            [(sign_id(index), self.parts(term), is_broken)].into_iter().chain(exception)
        });
        for (id, parts, is_broken) in signs {
            let width = parts.iter().map(Part::width).sum::<i32>() + 2 * PADDING;
            if x > 0 && x + width > limit {
                (x, y) = (0, y + PICTURE + 8);
            }
            let area = Rect::new(x, y, width, PICTURE + 6);
            let board = Element::new(&id, "sign", area, Shape::Card, ORNAMENT);
            scene.add(board.flag(Flag::Wrong, is_broken));
            x += PADDING;
            for (at, part) in parts.into_iter().enumerate() {
                let width = part.width();
                let piece = |area| Element::part(&id, at, "legend", area, Shape::None);
                scene.add(match part {
                    Part::Picture(role) => {
                        piece(Rect::new(x, y + 3, width, PICTURE)).icon(role.icon())
                    }
                    Part::Word(word) => {
                        piece(Rect::new(x, y + 13, width, 16)).text(word).tone(Tone::Muted)
                    }
                });
                x += width;
            }
            x += PADDING + 2;
        }
    }

    /// A second sign for a gang, which would seem to outnumber nobody at all.
    fn exception(&self, term: Term) -> Option<Vec<Part>> {
        let safe = Part::Word(Phrase::new("crossing.sign.alone", "are safe alone"));
        let parts = self.roles(term.who).map(Part::Picture).chain([safe]);
        (term.kind == Kind::Gang).then(|| parts.collect())
    }

    fn parts(&self, term: Term) -> Vec<Part> {
        let pictures = |group: Group| self.roles(group).map(Part::Picture);
        let verb = match term.kind {
            Kind::Feud => Phrase::new("crossing.sign.feud", "fights"),
            Kind::Hunger => Phrase::new("crossing.sign.hunger", "eats"),
            Kind::Menace => Phrase::new("crossing.sign.menace", "attacks people"),
            Kind::Gang => Phrase::new("crossing.sign.gang", "must not outnumber"),
            Kind::Minding => Phrase::new("crossing.sign.minding", "needs one of"),
            Kind::Rivals => Phrase::new("crossing.sign.rivals", "won’t sail with"),
            Kind::Idle => Phrase::new("crossing.sign.idle", "won’t row"),
            Kind::Handling => Phrase::new("crossing.sign.handling", "sails only with"),
        };
        let mut parts = Vec::from_iter(pictures(term.who).chain([Part::Word(verb)]));
        parts.extend(pictures(if term.kind == Kind::Menace { 0 } else { term.others }));
        if term.others != 0 && term.keepers != 0 {
            parts.push(Part::Word(Phrase::new("crossing.sign.unless", "away from")));
        }
        parts.extend(pictures(if term.kind == Kind::Idle { 0 } else { term.keepers }));
        parts
    }
}
