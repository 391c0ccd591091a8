//! The cliff, the joints on their grid, and a price tag on each place to build.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Sheet, Show};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{Element, Flag, ORNAMENT, Point, Rect, Scene, Shape, Tone};
use puzzlewright_solver::Square;

use super::rules::{Action, Span, pieces};
use super::{ANCHORS, Joint, Member, Pieces, ROWS, Truss};

const PITCH: i32 = 100;
const CLIFF: i32 = 40;
const JOINT_RADIUS: i32 = 14;
const TAG_RADIUS: i32 = 13;

fn place(at: Square) -> Point {
    Point::new(CLIFF + PITCH * i32::from(at.column), 30 + PITCH * i32::from(at.row))
}

impl Show for Truss {
    type Data = Self;

    fn data(&self, _: Sheet<Self>) -> Self {
        self.clone()
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let goal = Phrase::new(
            "truss.goal",
            "Hold each white joint with two pieces from its left, so that the frame carries its weights, for at most {budget} coins.",
        );
        let mut scene =
            Scene::new(Phrase::new("truss.title", "Truss"), goal.with("budget", self.budget));
        let built = pieces(&sheet.values().unwrap_or_default());
        let spent = Phrase::new(
            "truss.spent",
            "Built: {built} {built:piece|pieces} for {cost} coins. A tag shows a piece's price.",
        );
        scene.notes.push(spent.with("built", built.count_ones()).with("cost", self.cost(built)));
        scene.notes.push(Phrase::new("truss.law", "At each joint, the pieces' forces balance the weight. A beam (square tag) can push or pull. A cable (round tag) can only pull."));
        scene.notes.extend(self.strength.map(|limit| {
            Phrase::new("truss.strength", "A piece breaks above a force of {limit}. Beside a level piece, a slanting one carries weight × length ÷ rise.").with("limit", limit)
        }));
        let cliff = Rect::new(0, 0, CLIFF, 80 + PITCH * i32::from(ROWS - 1));
        let label = Phrase::new("truss.cliff", "the cliff, along column 1 of a square grid");
        scene.add(Element::new("cliff", "cliff", cliff, Shape::Block, label).tone(Tone::Muted));
        let columns = self.joints.iter().map(|joint| joint.at.column + 1).max().unwrap_or(0);
        for at in Square::all(columns, ROWS) {
            scene.paint(at, "grid", Rect::around(place(at), 2), Shape::Disc, Tone::Muted);
        }
        self.draw_members(&mut scene, built);
        (0..self.joints.len()).for_each(|joint| self.draw_joint(&mut scene, joint));
        scene
    }
}

fn weight(joint: Joint) -> Rect {
    Rect::new(place(joint.at).x - 14, place(joint.at).y + 26, 28, 24)
}

impl Truss {
    fn ends(&self, member: Member) -> [Point; 2] {
        member.ends.map(|joint| place(self.joints[usize::from(joint)].at))
    }

    fn draw_members(&self, scene: &mut Scene, built: Pieces) {
        let mut tags = Vec::<Element>::new();
        for (index, &member) in self.members.iter().enumerate() {
            let (name, is_built) = (member.name(), built >> index & 1 == 1);
            let (label, shape, tone, thickness) = match member.is_cable {
                true => (
                    Phrase::new("truss.cable", "cable {name}, for {cost}"),
                    Shape::Disc,
                    Tone::Blue,
                    3,
                ),
                false => (
                    Phrase::new("truss.beam", "beam {name}, for {cost}"),
                    Shape::Block,
                    Tone::Wood,
                    if is_built { 9 } else { 5 },
                ),
            };
            let label = label.with("name", name.as_str()).with("cost", member.cost);
            let label = match is_built {
                true => Phrase::new("truss.built", "{piece}, built").with("piece", label),
                false => label,
            };
            let points = self.ends(member).into();
            let element = Element::line(&name, "member", points, thickness, ORNAMENT);
            scene.add(element.tone(tone).flag(Flag::Faint, !is_built));
            let action = if is_built {
                Some(Action::Remove(Span(member.ends)))
            } else {
                self.why_not(built | 1 << index)
                    .is_none()
                    .then_some(Action::Build(Span(member.ends)))
            };
            let area = self.tag_area(member, &tags);
            let tag = Element::new(format_args!("tag{name}"), "tag", area, shape, label);
            tags.push(
                tag.glyph(member.cost).tone(tone).flag(Flag::Selected, is_built).offer_all(action),
            );
        }
        tags.into_iter().for_each(|tag| scene.add(tag));
    }

    /// The spot along a member that is clear of tags and weights, and furthest from other members.
    fn tag_area(&self, member: Member, tags: &[Element]) -> Rect {
        let [from, to] = self.ends(member);
        let spots = [10, 9, 11, 8, 12, 7, 13, 6, 14].map(|part| {
            Point::new(from.x + (to.x - from.x) * part / 20, from.y + (to.y - from.y) * part / 20)
        });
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

    fn draw_joint(&self, scene: &mut Scene, index: usize) {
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
            scene.add(load.glyph(joint.load).tone(Tone::Red));
        }
        let area = Rect::around(place(joint.at), JOINT_RADIUS);
        let label = label.with("name", name).with("place", joint.at);
        scene.add(Element::new(name, "joint", area, Shape::Disc, label).glyph(name).tone(tone));
    }
}

fn passes_near([from, to]: [Point; 2], spot: Point) -> bool {
    let (across, down) = (i64::from(to.x - from.x), i64::from(to.y - from.y));
    let area = across * i64::from(spot.y - from.y) - down * i64::from(spot.x - from.x);
    let is_alongside = Rect::holding(&[from, to]).inset(-TAG_RADIUS).has(spot);
    is_alongside && area * area < i64::from(TAG_RADIUS + 4).pow(2) * (across * across + down * down)
}
