//! The thief, drawn with whatever the player has concluded so far.

use puzzlewright_kit::scene::{Element, Flag, Point, Scene, Tone};

pub const SIDE: i32 = 240;
/// The parts of this tone take the thief's own.
const SKIN: Tone = Tone::Green;
const SKINS: [Tone; 4] = [Tone::Green, Tone::Blue, Tone::Metal, Tone::Gold];
/// In place of a kind: the parts that tell one build of thief from another.
const BUILDS: [u8; 3] = [20, 21, 22];

enum Part {
    Outline(&'static [(i32, i32)]),
    Line(&'static [(i32, i32)], i32),
    /// Its middle, and its radius.
    Disc(i32, i32, i32),
}
use Part::{Disc, Line, Outline};

/// From back to front: the kind that has it, or 0 for every thief; whether it has a twin on the other
/// side; its colour; and its shape, across from the middle and down from the top.
const PARTS: &[(u8, bool, Tone, Part)] = &[
    (
        3,
        true,
        Tone::Violet,
        Outline(&[
            (40, 140),
            (85, 75),
            (115, 80),
            (104, 108),
            (112, 128),
            (92, 136),
            (94, 160),
            (45, 170),
        ]),
    ),
    (4, false, SKIN, Line(&[(40, 190), (75, 205), (100, 198), (106, 178), (94, 170)], 9)),
    (0, true, SKIN, Line(&[(22, 195), (22, 228), (34, 228)], 9)),
    (
        8,
        true,
        Tone::Red,
        Outline(&[(12, 207), (33, 207), (33, 220), (50, 226), (50, 236), (12, 236)]),
    ),
    (2, true, Tone::Gold, Outline(&[(22, 58), (44, 42), (50, 14), (60, 46), (40, 76)])),
    (20, true, SKIN, Disc(46, 74, 17)),
    (21, true, SKIN, Outline(&[(34, 62), (58, 66), (70, 116), (54, 120), (40, 96)])),
    (22, true, SKIN, Line(&[(44, 142), (68, 160), (52, 178)], 8)),
    (0, false, SKIN, Disc(0, 158, 50)),
    (5, true, Tone::Violet, Disc(32, 160, 8)),
    (5, true, Tone::Violet, Disc(18, 186, 7)),
    (0, false, SKIN, Disc(0, 88, 44)),
    (
        10,
        false,
        Tone::Red,
        Outline(&[
            (-38, 120),
            (0, 130),
            (38, 120),
            (40, 135),
            (0, 145),
            (-26, 140),
            (-30, 168),
            (-44, 164),
        ]),
    ),
    (
        6,
        false,
        Tone::Paper,
        Outline(&[(-26, 112), (0, 122), (26, 112), (16, 140), (0, 164), (-16, 140)]),
    ),
    (
        1,
        false,
        Tone::Ink,
        Outline(&[
            (-36, 54),
            (-36, 46),
            (-22, 46),
            (-24, 8),
            (24, 8),
            (22, 46),
            (36, 46),
            (36, 54),
        ]),
    ),
    (7, false, Tone::Ink, Line(&[(-43, 78), (43, 78)], 3)),
    (7, true, Tone::Ink, Disc(17, 80, 15)),
    (7, true, Tone::Sky, Disc(17, 80, 12)),
    (0, true, Tone::Paper, Disc(17, 80, 8)),
    (0, true, Tone::Ink, Disc(15, 81, 3)),
    (9, true, Tone::Paper, Outline(&[(4, 106), (18, 103), (12, 125)])),
    (0, false, Tone::Ink, Line(&[(-18, 102), (-6, 106), (6, 106), (18, 102)], 2)),
    (11, true, Tone::Ink, Line(&[(68, 90), (26, 99), (70, 102), (26, 101), (66, 114)], 2)),
];

/// Draws a culprit in a square from `corner`, with the features of the kinds that it `is_of`, and in
/// dots those that it may have.
pub fn draw(scene: &mut Scene, corner: Point, culprit: usize, is_of: impl Fn(u8) -> Option<bool>) {
    for (number, (kind, has_twin, tone, part)) in PARTS.iter().enumerate() {
        let tone = if *tone == SKIN { SKINS[culprit % SKINS.len()] } else { *tone };
        let is_own = [0, BUILDS[culprit % BUILDS.len()]].contains(kind);
        let has_it = if is_own { Some(true) } else { is_of(*kind) };
        for side in [1, -1].into_iter().take(1 + usize::from(*has_twin)) {
            let id = format_args!("thief{number}{side:+}");
            let at = |&(x, y): &(i32, i32)| corner.offset(SIDE / 2 + side * x, y);
            let points: Vec<Point> = match *part {
                Line(points, _) => points.iter().map(at).collect(),
                Outline(points) => points.iter().chain(&points[..1]).map(at).collect(),
                Disc(x, y, radius) => {
                    (0..=12).map(|it| at(&(x, y)).polar(radius, f64::from(it) / 12.0)).collect()
                }
            };
            match (has_it, part) {
                (Some(false), _) => {}
                // Dots round a lens as well as its rim would blur into a smudge.
                (None, _) if tone == Tone::Sky => {}
                (None, _) => {
                    let dots = Element::stroke(id, "thief", points, 2);
                    scene.add(dots.tone(Tone::Ink).flag(Flag::Faint, true));
                }
                (_, &Line(_, thickness)) => scene.stroke(id, "thief", points, thickness, tone),
                (_, &Disc(x, y, radius)) => scene.disc(id, "thief", at(&(x, y)), radius, tone),
                (_, Outline(_)) => scene.add(Element::fill(id, "thief", points).tone(tone)),
            }
        }
    }
}
