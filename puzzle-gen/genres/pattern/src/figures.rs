//! The figures that the pattern templates draw: a shape that may have a colour, a hat and so on.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::scene::{Element, Icon, Point, Rect, Scene, Shape, Tone};

/// By [`Feature`]: a figure's value, counted from 1, or 0 if it has none.
pub type Figure = [u8; 6];

/// Something in which figures differ.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feature {
    Shape,
    Colour,
    Hat,
    Eyes,
    Legs,
    Dots,
}

const TONES: [Tone; 6] =
    [Tone::Muted, Tone::Red, Tone::Gold, Tone::Green, Tone::Blue, Tone::Violet];
const HATS: [Icon; 6] = [
    Icon { name: "crown", path: "M4 22L2 8l6 6l4-9l4 9l6-6l-2 14z" },
    Icon { name: "top-hat", path: "M1 22h22M6 22V3h12v19M6 17h12" },
    Icon { name: "bow", path: "M12 16L2 10v12zM12 16l10-6v12z" },
    Icon {
        name: "horns",
        path: "M8 22C2 20 1 12 2 6c2 6 4 9 8 11M16 22c6-2 7-10 6-16c-2 6-4 9-8 11",
    },
    Icon { name: "aerial", path: "M12 23V10M12 2a4 4 0 1 0 0 8a4 4 0 1 0 0-8" },
    Icon { name: "halo", path: "M1 15a11 4 0 1 0 22 0a11 4 0 1 0-22 0" },
];

impl Feature {
    pub const ALL: [Self; 6] =
        [Self::Shape, Self::Colour, Self::Hat, Self::Eyes, Self::Legs, Self::Dots];

    pub const fn id(self) -> &'static str {
        ["shape", "colour", "hat", "eyes", "legs", "dots"][self as usize]
    }

    /// The name of each value from 1. Stored puzzles hold positions in these lists.
    pub const fn values(self) -> &'static [&'static str] {
        match self {
            Self::Shape => {
                &["triangle", "square", "pentagon", "hexagon", "circle", "star", "cross"]
            }
            Self::Colour => &["red", "yellow", "green", "blue", "violet"],
            Self::Hat => &["crown", "top hat", "bow", "horns", "aerial", "halo"],
            Self::Eyes => &["one eye", "two eyes", "three eyes"],
            Self::Legs => &["one leg", "two legs", "three legs", "four legs"],
            Self::Dots => {
                &["one dot", "two dots", "three dots", "four dots", "five dots", "six dots"]
            }
        }
    }

    /// The values that nobody could mistake for each other.
    pub fn distinct_values(self) -> impl Iterator<Item = u8> {
        let is_pentagon = move |value| self == Self::Shape && value == 3;
        (1..=self.values().len() as u8).filter(move |&value| !is_pentagon(value))
    }

    pub fn say(self, value: u8) -> Phrase {
        Phrase::word(self.values()[usize::from(value - 1)])
    }
}

pub fn vocabulary() -> Vec<Phrase> {
    let words = Feature::ALL.into_iter().flat_map(|it| [&[it.id()], it.values()].concat());
    words.map(Phrase::word).collect()
}

pub fn is_sound(figure: &Figure) -> bool {
    Feature::ALL.iter().zip(figure).all(|(it, &value)| usize::from(value) <= it.values().len())
}

/// Each value that a figure has, in words.
pub fn describe(figure: Figure) -> impl Iterator<Item = Phrase> {
    Feature::ALL.into_iter().zip(figure).filter(|it| it.1 > 0).map(|(it, value)| it.say(value))
}

/// The tone of a figure's colour.
pub fn tone(figure: Figure) -> Tone {
    TONES[usize::from(figure[Feature::Colour as usize])]
}

/// Draws a figure in `area`, as parts of the element `id`. A colour is named under it too.
pub fn draw(scene: &mut Scene, id: &str, figure: Figure, area: Rect) {
    draw_in_place_of(scene, id, figure, figure, area);
}

/// Draws a figure with its body just where that of `whole` would be, which may have more features.
/// Returns the middle of its face.
pub fn draw_in_place_of(
    scene: &mut Scene,
    id: &str,
    figure: Figure,
    whole: Figure,
    area: Rect,
) -> Point {
    let [_, colour, hat, _, legs, _] = whole;
    let caption = if colour > 0 { 16 } else { 4 };
    let (above, below) = (if hat > 0 { 37 } else { 6 }, caption + if legs > 0 { 12 } else { 2 });
    let radius = (area.height - above - below).min(area.width - 16) / 2;
    let centre = Point::new(area.centre().x, area.y + above + radius);
    let [shape, colour, hat, eyes, legs, dots] = figure;
    let part = |name: &str, role, area, shape| Element::part(id, name, role, area, shape);
    let disc =
        |name: &str, role, at, radius| part(name, role, Rect::around(at, radius), Shape::Disc);

    for leg in 0..i32::from(legs) {
        let x = centre.x - 6 * (i32::from(legs) - 1) + 12 * leg - 2;
        let area = Rect::new(x, centre.y, 5, radius + 11);
        scene.add(part(&format!("leg{leg}"), "leg", area, Shape::Block).tone(Tone::Ink));
    }
    let body = match outline(shape, centre, radius) {
        Some(points) => Element::fill(format_args!("{id}-shape"), "shape", points).owner(id),
        None => disc("shape", "shape", centre, radius * 9 / 10),
    };
    let top = body.area.y;
    scene.add(body.tone(TONES[usize::from(colour)]));
    if let Some(hat) = hat.checked_sub(1) {
        let area = Rect::new(centre.x - 23, (top - 38).max(area.y), 46, 46);
        scene.add(
            part("hat", "hat", area, Shape::None).icon(HATS[usize::from(hat)]).tone(Tone::Ink),
        );
    }
    // A triangle is widest below its centre.
    let middle = Point::new(centre.x, centre.y + if shape == 1 { radius / 4 } else { 0 });
    for eye in 0..i32::from(eyes) {
        let at = middle.offset(10 * eye - 5 * (i32::from(eyes) - 1), -1);
        scene.add(disc(&format!("eye{eye}"), "eye", at, 5));
        scene.add(disc(&format!("pupil{eye}"), "eye", at, 2).tone(Tone::Ink));
    }
    for (dot, (across, down)) in die_face(dots).iter().enumerate() {
        let at = middle.offset(across * radius / 4, down * radius / 4);
        scene.add(disc(&format!("dot{dot}"), "dot", at, radius / 12 + 1).tone(Tone::Ink));
    }
    if colour > 0 {
        let area = Rect::new(area.x + 8, area.bottom() - 21, area.width - 16, 14);
        scene.add(part("colour", "caption", area, Shape::None).word(Feature::Colour.say(colour)));
    }
    middle
}

/// The corners of a shape, unless it is round.
fn outline(shape: u8, centre: Point, radius: i32) -> Option<Vec<Point>> {
    let at = |x: i32, y: i32| centre.offset(x * radius / 20, y * radius / 20);
    let regular = |sides: u8| {
        (0..sides)
            .map(move |it| centre.polar(radius, 0.5 + (f64::from(it) + 0.5) / f64::from(sides)))
    };
    Some(match shape {
        1 => vec![at(0, -19), at(21, 17), at(-21, 17)],
        2 => vec![at(-16, -16), at(16, -16), at(16, 16), at(-16, 16)],
        3 | 4 => regular(shape + 2).collect(),
        6 => (0..10)
            .map(|it| centre.polar([radius * 11 / 10, radius * 6 / 10][it % 2], it as f64 / 10.0))
            .collect(),
        7 => {
            let arm = [(-9, -9), (-9, -19), (9, -19)];
            let turned = |turns| arm.map(|corner| (0..turns).fold(corner, |(x, y), _| (-y, x)));
            (0..4).flat_map(turned).map(|(x, y)| at(x, y)).collect()
        }
        _ => return None,
    })
}

const fn die_face(dots: u8) -> &'static [(i32, i32)] {
    match dots {
        0 => &[],
        1 => &[(0, 0)],
        2 => &[(-1, 0), (1, 0)],
        3 => &[(0, -1), (-1, 1), (1, 1)],
        4 => &[(-1, -1), (1, -1), (-1, 1), (1, 1)],
        5 => &[(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
        _ => &[(-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)],
    }
}
