//! A chain that hangs between two words, beside the bank and the loose links.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Sheet, Show};
use puzzlewright_kit::naming::numbered;
use puzzlewright_kit::scene::{Element, Flag, ORNAMENT, Rect, Scene, Shape, Tone};
use puzzlewright_kit::word::capitals;

use super::WordChain;
use super::link::Link;
use super::web::{Joint, Web};

const TILE_WIDTH: i32 = 176;
const BANK_WIDTH: i32 = 178;
const TILE_HEIGHT: i32 = 46;
const TAG_HEIGHT: i32 = 24;
const LOOSE_HEIGHT: i32 = 40;
/// From one word of the chain to the next.
const PITCH: i32 = TILE_HEIGHT + TAG_HEIGHT;
const BANK_LEFT: i32 = TILE_WIDTH + 16;

impl Show for WordChain {
    type Data = Self;

    fn data(&self, _: Sheet<Self>) -> Self {
        self.clone()
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let goal = match self.loose.is_empty() {
            true => Phrase::new(
                "word-chain.goal",
                "Fill the chain so that each link leads from one word to the next.",
            ),
            false => Phrase::new(
                "word-chain.goal.loose",
                "Get from the top word to the bottom one, using each blue link once.",
            ),
        };
        let submit =
            (!self.wins_at_once()).then_some(Phrase::new("word-chain.submit", "Then submit."));
        let goal = Phrase::sentences([goal].into_iter().chain(submit));
        let mut scene = Scene::new(Phrase::new("word-chain.title", "Word chain"), goal);
        let row = self.row(sheet);
        let joints = Web::new(self).joints(&row);
        self.add_chain(&mut scene, sheet, &joints);
        for (choice, word) in (0..).zip(&self.bank) {
            let label = Phrase::new("word-chain.banked", "{word}, in the bank");
            let area = beside(0, choice.into(), TILE_HEIGHT);
            let tile = tile(&format!("bank-{word}"), word, area, label).tone(Tone::Wood);
            scene.add(tile.flag(Flag::Faint, row.contains(&Some(choice))));
        }
        self.add_loose_links(&mut scene, &joints);

        let examples = Link::ALL.into_iter().filter(|&kind| self.uses(kind)).map(Link::example);
        let examples =
            Phrase::new("word-chain.example", "For example: {links}.").with_list("links", examples);
        let law = Phrase::new("word-chain.law", "Links read downward. Some words are spare.");
        scene.notes.extend([examples, law]);
        scene.place_from("word", "bank-");
        scene
    }
}

impl WordChain {
    fn add_chain(&self, scene: &mut Scene, sheet: Sheet<Self>, joints: &[Joint]) {
        let area = |row: usize| Rect::new(0, PITCH * row as i32, TILE_WIDTH, TILE_HEIGHT);
        let end = |id, word, row, label| {
            // Bold type is wider, so a lower tile keeps a long word off its edges.
            let area = Rect { y: area(row).y + 3, height: TILE_HEIGHT - 6, ..area(row) };
            tile(id, word, area, label).tone(Tone::Gold).flag(Flag::Given, true)
        };
        let label = Phrase::new("word-chain.first", "the first word, {word}");
        scene.add(end("first", &self.first, 0, label));
        for (gap, &joint) in joints.iter().enumerate() {
            let below = match (&self.last, gap == self.slots()) {
                (Some(last), true) => {
                    let label = Phrase::new("word-chain.last", "the last word, {word}");
                    end("last", last, gap + 1, label)
                }
                _ => self.place(gap, area(gap + 1), sheet),
            };

            scene.add(below);
            scene.extend(self.link(gap, joint));
        }
    }

    fn place(&self, place: usize, area: Rect, sheet: Sheet<Self>) -> Element {
        let id = self.name(place);
        let element = match sheet.entry(place) {
            Some(choice) => {
                let label = Phrase::new("word-chain.placed", "place {place}: {word}");
                tile(&id, self.word(choice), area, label.with("place", place + 1))
                    .flag(Flag::Entered, true)
            }
            None => {
                let label = Phrase::new("word-chain.empty", "place {place}, empty");
                Element::new(id, "place", area, Shape::Card, label.with("place", place + 1))
                    .tone(Tone::Muted)
            }
        };
        element.offer_all(sheet.changes(place))
    }

    /// The tag on a gap, which names its link as soon as the words on both sides do.
    fn link(&self, gap: usize, joint: Joint) -> Vec<Element> {
        let unknown = Phrase::new("word-chain.hidden", "which link?");
        let (words, tone) = match (joint, self.links[gap]) {
            (Joint::Open, Some(link)) => (link.name(), Tone::Blue),
            (Joint::Open, None) => (unknown, Tone::Muted),
            (Joint::Holds(link), _) => (link.name(), Tone::Green),
            (Joint::Lacks(_), _) => (Phrase::new("word-chain.spent", "link used up"), Tone::Red),
            (Joint::Broken, Some(link)) => {
                let words = Phrase::new("word-chain.not", "✗ {link}");
                (words.with("link", link.name()), Tone::Red)
            }
            (Joint::Broken, None) => (Phrase::new("word-chain.none", "no link"), Tone::Red),
        };
        let label = Phrase::new("word-chain.link", "link {place}: {link}").with("place", gap + 1);
        let area = Rect::new(3, PITCH * gap as i32 + TILE_HEIGHT, TILE_WIDTH - 6, TAG_HEIGHT);
        let label = label.with("link", words.clone());
        let tag = Element::new(numbered("link", gap), "link", area, Shape::Block, label);
        if tone != Tone::Muted {
            return chip(tag.tone(tone), words).into();
        }
        // A link that is not known yet is only a ring between the words.
        let area = Rect::around(area.centre(), TAG_HEIGHT / 2);
        vec![Element { shape: Shape::Disc, area, ..tag }.tone(Tone::Blue).glyph('?')]
    }

    /// A list that ticks itself off, with no tiles that might be taken for pieces.
    fn add_loose_links(&self, scene: &mut Scene, joints: &[Joint]) {
        let top = beside(0, self.bank.len() + 1, TILE_HEIGHT).y + 20;
        for (at, &link) in self.loose.iter().enumerate() {
            let uses = joints.iter().zip(&self.links);
            let uses = uses.filter(|&it| it == (&Joint::Holds(link), &None)).count();
            let is_used = self.loose[..at].iter().filter(|&&it| it == link).count() < uses;
            let label = match is_used {
                true => Phrase::new("word-chain.loose.used", "loose link {number}, in use: {link}"),
                false => Phrase::new("word-chain.loose", "loose link {number}: {link}"),
            };
            let label = label.with("number", at + 1);
            let (id, area) = (numbered("loose", at), beside(top, at, LOOSE_HEIGHT).inset(3));
            let ring = Rect::new(area.x, area.centre().y - TAG_HEIGHT / 2, TAG_HEIGHT, TAG_HEIGHT);
            let area = Rect { x: ring.right(), width: area.width - TAG_HEIGHT, ..area };
            let (sign, tone) = if is_used { ('✓', Tone::Green) } else { ('?', Tone::Blue) };
            let mark =
                Element::new(format_args!("{id}-mark"), "badge", ring, Shape::Disc, ORNAMENT);
            scene.add(mark.glyph(sign).tone(tone).flag(Flag::Faint, is_used));
            let tag = Element::new(id, "link", area, Shape::None, label.with("link", link.name()));
            scene.extend(chip(tag.tone(tone), link.name()).map(|it| it.flag(Flag::Faint, is_used)));
        }
    }
}

/// A tag with its words. Type grows with its area, so the words get a strip of one fixed height.
fn chip(tag: Element, words: Phrase) -> [Element; 2] {
    let line = Rect { y: tag.area.centre().y - 11, height: 22, ..tag.area };
    let name = Element::part(&tag.id, "name", "name", line, Shape::None).text(words).tone(tag.tone);
    [tag, name]
}

/// A place in the two columns to the right of the chain.
fn beside(top: i32, at: usize, height: i32) -> Rect {
    let (column, row) = (at as i32 % 2, at as i32 / 2);
    Rect::new(BANK_LEFT + BANK_WIDTH * column, top + height * row, BANK_WIDTH, height)
}

fn tile(id: &str, word: &str, area: Rect, label: Phrase) -> Element {
    let label = label.with("word", capitals(word));
    Element::new(id, "word", area, Shape::Tile, label).glyph(capitals(word))
}
