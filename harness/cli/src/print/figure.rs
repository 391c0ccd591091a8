//! A scene in black on white, parted into the picture and the words that a page sets as text.

use puzzlewright_engine::puzzles::render::svg_of_area;
use puzzlewright_engine::puzzles::scene::{
    Colour, Element, Flag, Palette, Point, Rect, Scene, Shape, Swatch, Tone,
};

const WHITE: Colour = Colour(0xffffff);
const BLACK: Colour = Colour(0);
/// Room for outlines at a picture's edge, in scene units.
const MARGIN: i32 = 4;

/// Gives a scene the colours and the words for paper, and takes away what only a screen can use.
pub fn in_ink(mut scene: Scene) -> Scene {
    super::reword(&mut scene);
    scene.withdraw_actions();
    let tones = Palette::default().tones.into_keys().map(|tone| (tone, swatch(tone))).collect();
    scene.palette = Some(Palette { page: WHITE, banner: BLACK, tones });

    // Rulers let a player name a square in an action, or find one that a card names.
    let has_cards = scene.elements.iter().any(is_card);
    let is_place =
        |id: &str| id.strip_prefix(['r', 'c']).is_some_and(|it| it.parse::<u8>().is_ok());
    scene.elements.retain(|it| has_cards || it.role != "ruler" || !is_place(&it.id));
    for element in &mut scene.elements {
        // A screen tints what is selected, what is lit, and each region that also has an outline.
        let is_tinted = matches!(element.role, "cell" | "floor") && element.tone > Tone::Ink;
        let is_sign =
            element.role == "badge" && (element.icon.is_some() || !element.glyph.is_empty());
        if is_card(element) || is_tinted || is_sign {
            element.tone = Tone::Paper;
        }
        element.flags.retain(|&flag| flag != Flag::Selected);
    }
    scene
}

/// Greys are light enough to write on. No tone carries meaning alone, so they need not all differ.
fn swatch(tone: Tone) -> Swatch {
    let (fill, edge) = match tone {
        Tone::Ink => return [Colour(0x404040), BLACK, WHITE].into(),
        Tone::Paper => (WHITE, Colour(0x606060)),
        Tone::Sky | Tone::Muted => (Colour(0xf2f2f2), Colour(0x808080)),
        Tone::Gold | Tone::Wood | Tone::Green => (Colour(0xececec), BLACK),
        Tone::Metal | Tone::Blue | Tone::Red | Tone::Violet => (Colour(0xd8d8d8), BLACK),
    };
    [fill, edge, BLACK].into()
}

fn is_card(element: &Element) -> bool {
    element.shape == Shape::Card && element.text.is_some() && element.icon.is_none()
}

/// One scene, ready to be laid out.
pub struct Figure {
    pub title: String,
    /// The goal, and then the notes.
    pub rules: Vec<String>,
    /// Words that go under the picture.
    pub list: Vec<String>,
    pub svg: String,
    /// The picture's bounds, in scene units.
    pub area: Rect,
    pub has_prose: bool,
}

impl Figure {
    pub fn of(scene: Scene) -> Self {
        let mut scene = in_ink(scene);
        let list = take_list(&mut scene);
        let area = bounds(&scene.elements).inset(-MARGIN);
        Self {
            title: scene.title.to_string(),
            rules: [&scene.goal].into_iter().chain(&scene.notes).map(|it| it.to_string()).collect(),
            list,
            svg: svg_of_area(&scene, area),
            area,
            has_prose: scene.elements.iter().any(is_card),
        }
    }
}

/// Takes out the cards, column by column, if their places mean nothing: under the picture, or
/// beside a grid. Others stay, since each may belong to what it lies next to.
fn take_list(scene: &mut Scene) -> Vec<String> {
    let picture = bounds(scene.elements.iter().filter(|it| !is_card(it)));
    let is_grid = scene.elements.iter().any(|it| it.role == "cell");
    let is_apart =
        |card: &Element| card.area.y >= picture.bottom() || is_grid && !card.area.overlaps(picture);
    if !scene.elements.iter().filter(|it| is_card(it)).all(is_apart) {
        return Vec::new();
    }
    let mut cards: Vec<Element> = scene.elements.extract_if(.., |it| is_card(it)).collect();
    cards.sort_by_key(|card| (card.area.x, card.area.y));
    cards.into_iter().filter_map(|card| Some(card.text?.to_string())).collect()
}

fn bounds<'a>(elements: impl IntoIterator<Item = &'a Element>) -> Rect {
    let corners = elements.into_iter().flat_map(|Element { area, .. }| {
        [Point::new(area.x, area.y), Point::new(area.right(), area.bottom())]
    });
    Rect::holding(&corners.collect::<Vec<_>>())
}
