//! The cliff, the joints on their grid, and what pushes and pulls in the frame so far.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{Element, Flag, ORNAMENT, Point, Rect, Scene, Shape, Tone};
use puzzlewright_solver::Square;

use super::statics::Stress;
use super::{ANCHORS, Bracket, Joint, Member, Pieces, ROWS, Span};
use crate::truss::{Action, TITLE};

const PITCH: i32 = 88;
const CLIFF: i32 = 40;
const JOINT_RADIUS: i32 = 14;
const TAG_RADIUS: i32 = 12;
const ARROW: i32 = 52;

fn place(at: Square) -> Point {
    Point::new(CLIFF + PITCH * i32::from(at.column), ARROW + PITCH * i32::from(at.row))
}

impl Bracket {
    pub(crate) fn scene(&self, built: Pieces) -> Scene {
        let goal = Phrase::new(
            "truss.goal",
            "Hold each white joint with two pieces from its left, then test.",
        );
        let mut scene = Scene::new(TITLE, goal);
        let stress = self.stress(built);
        scene.notes.extend(self.rules(built));

        let cliff = Rect::new(0, 0, CLIFF, 2 * ARROW + 4 + PITCH * i32::from(ROWS - 1));
        let label = Phrase::new("truss.cliff", "the cliff, along column 1 of a square grid");
        scene.add(Element::new("cliff", "cliff", cliff, Shape::Block, label).tone(Tone::Muted));
        self.draw_members(&mut scene, built, &stress);
        for joint in 0..self.joints.len() {
            let is_loose = joint >= ANCHORS && (built & self.holding(joint)).count_ones() < 2;
            self.draw_joint(&mut scene, joint, is_loose.then_some(stress.drags[joint]));
        }
        scene
    }
}

/// The way that something is dragged, to the nearest eighth of a turn.
pub fn bearing([across, down]: [f64; 2]) -> Phrase {
    let eighths = libm::round(libm::atan2(across, -down) / std::f64::consts::FRAC_PI_4) as i32;
    match eighths.rem_euclid(8) {
        0 => Phrase::new("truss.way.up", "up"),
        1 => Phrase::new("truss.way.up-right", "up and right"),
        2 => Phrase::new("truss.way.right", "right"),
        3 => Phrase::new("truss.way.down-right", "down and right"),
        4 => Phrase::new("truss.way.down", "down"),
        5 => Phrase::new("truss.way.down-left", "down and left"),
        6 => Phrase::new("truss.way.left", "left"),
        _ => Phrase::new("truss.way.up-left", "up and left"),
    }
}

fn weight(joint: Joint) -> Rect {
    Rect::new(place(joint.at).x - 14, place(joint.at).y + ARROW, 28, 24)
}

impl Bracket {
    fn rules(&self, built: Pieces) -> impl Iterator<Item = Phrase> {
        let law = Phrase::new(
            "truss.law",
            "A thin rope can only pull. A thick beam can push too. Arrows show how loose joints are dragged.",
        );
        let stock = Phrase::new("truss.coins", "Coins spent: {cost} of {budget}.");
        let snapping = Phrase::new("truss.strength", "Any piece snaps above a force of {limit}.");
        let stock = stock.with("cost", self.cost(built)).with("budget", self.budget);
        let extra = self.strength.map(|limit| snapping.with("limit", limit));
        [law, stock].into_iter().chain(extra)
    }

    fn ends(&self, member: Member) -> [Point; 2] {
        member.ends.map(|joint| place(self.joints[usize::from(joint)].at))
    }

    fn draw_members(&self, scene: &mut Scene, built: Pieces, stress: &Stress) {
        let mut tags = Vec::<Element>::new();
        for (index, &member) in self.members.iter().enumerate() {
            let (name, is_built, force) =
                (member.name(), built >> index & 1 == 1, stress.forces[index]);
            let (label, tone, thickness) = match member.is_cable {
                true => (Phrase::new("truss.rope", "rope {name}, costing {cost}"), Tone::Blue, 3),
                false => {
                    let thickness = if is_built { 9 } else { 6 };
                    (
                        Phrase::new("truss.beam", "beam {name}, costing {cost}"),
                        Tone::Wood,
                        thickness,
                    )
                }
            };
            let label = label.with("name", name.as_str()).with("cost", member.cost);
            let work = force.map(|force| self.work(force));
            let label = match (is_built, &work) {
                (true, Some(work)) => Phrase::new("truss.working", "{piece}, built: {work}")
                    .with("piece", label)
                    .with("work", work.clone()),
                (true, None) => Phrase::new("truss.built", "{piece}, built").with("piece", label),
                (false, _) => label,
            };
            let action = if is_built { Action::Remove } else { Action::Build };
            let is_allowed = is_built || self.why_not(built | 1 << index).is_none();
            let fails = force.and_then(|force| self.strain(index, force)).is_some();
            let line = Element::line(&name, "member", self.ends(member).into(), thickness, label);
            let line = line.tone(tone).flag(Flag::Faint, !is_built).flag(Flag::Wrong, fails);
            scene.add(line.offer_all(is_allowed.then_some(action(Span(member.ends)))));

            let (id, area) = (format!("tag{name}"), self.tag_area(member, &tags));
            let tag = Element::new(id, "tag", area, Shape::Disc, ORNAMENT).owner(&name).tone(tone);
            tags.push(match work {
                Some(work) => {
                    let area = Rect::new(area.x - 14, area.y + 2, area.width + 28, area.height - 4);
                    Element { area, shape: Shape::Polygon { points: area.corners().into() }, ..tag }
                        .word(work)
                        .flag(Flag::Wrong, fails)
                }
                None => tag.glyph(member.cost),
            });
        }
        scene.extend(tags);
    }

    /// What a member is doing, and how hard if that matters.
    fn work(&self, force: f64) -> Phrase {
        let work = match force {
            ..-1e-6 => Phrase::new("truss.push", "push"),
            1e-6.. => Phrase::new("truss.pull", "pull"),
            _ => Phrase::new("truss.idle", "idle"),
        };
        let sized = Phrase::new("truss.force", "{work} {force}").with("work", work.clone());
        // Rounding up shows any force that is over the limit as over it.
        self.strength.map_or(work, |_| sized.with("force", libm::ceil(force.abs() - 1e-6) as i32))
    }

    /// The spot along a member that is clear of tags and weights, and furthest from other members.
    fn tag_area(&self, member: Member, tags: &[Element]) -> Rect {
        let [from, to] = self.ends(member);
        let spots = [10, 9, 11, 8, 12, 7, 13, 6, 14]
            .map(|part| from.offset((to.x - from.x) * part / 20, (to.y - from.y) * part / 20));
        let crowding = |&spot: &Point| {
            let area = Rect::around(spot, TAG_RADIUS + 2);
            let joints = self
                .joints
                .iter()
                .flat_map(|&joint| [Rect::around(place(joint.at), JOINT_RADIUS), weight(joint)]);
            let covered =
                joints.chain(tags.iter().map(|tag| tag.area)).filter(|other| other.overlaps(area));
            let crossing =
                self.members.iter().filter(|&&other| passes_near(self.ends(other), spot));
            (covered.count(), crossing.count())
        };
        Rect::around(spots.into_iter().min_by_key(crowding).unwrap_or(from), TAG_RADIUS)
    }

    /// `drag` is given for a joint that is not yet held.
    fn draw_joint(&self, scene: &mut Scene, index: usize, drag: Option<[f64; 2]>) {
        let (joint, name) = (self.joints[index], letter(index));
        let (label, tone) = match index < ANCHORS {
            true => (Phrase::new("truss.anchor", "anchor {name}, at {place}"), Tone::Ink),
            false => (Phrase::new("truss.joint", "joint {name}, at {place}"), Tone::Paper),
        };
        if joint.load > 0 {
            let label = Phrase::new("truss.load", "a weight of {load} on {name}")
                .with("load", joint.load)
                .with("name", name);
            let points = [place(joint.at), weight(joint).centre()];
            scene.stroke(format_args!("hook{name}"), "hook", points, 2, Tone::Ink);
            let id = format_args!("load{name}");
            let load = Element::new(id, "load", weight(joint), Shape::Block, label);
            scene.add(load.glyph(joint.load).tone(Tone::Metal));
        }
        if let Some(drag @ [across, down]) = drag.filter(|&[x, y]| libm::hypot(x, y) > 1e-6) {
            let turns = libm::atan2(across, -down) / std::f64::consts::TAU;
            let at = |distance, aside: f64| place(joint.at).polar(distance, turns + aside);
            let outline =
                [(0, 0.0), (32, -0.012), (33, -0.04), (ARROW, 0.0), (33, 0.04), (32, 0.012)];
            let label = Phrase::new("truss.drag", "an arrow: {name} is dragged {way}");
            let label = label.with("name", name).with("way", bearing(drag));
            let points = outline.map(|(distance, aside)| at(distance, aside)).into();
            let arrow = Element::polygon(format_args!("drag{name}"), "arrow", points, label);
            scene.add(arrow.tone(Tone::Red));
        }
        let label = label.with("name", name).with("place", joint.at);
        let disc = Element::disc(name, "joint", place(joint.at), JOINT_RADIUS, label);
        scene.add(disc.glyph(name).tone(tone));
    }
}

fn passes_near([from, to]: [Point; 2], spot: Point) -> bool {
    let (across, down) = (i64::from(to.x - from.x), i64::from(to.y - from.y));
    let area = across * i64::from(spot.y - from.y) - down * i64::from(spot.x - from.x);
    let is_alongside = Rect::holding(&[from, to]).inset(-TAG_RADIUS).has(spot);
    is_alongside && area * area < i64::from(TAG_RADIUS + 4).pow(2) * (across * across + down * down)
}
