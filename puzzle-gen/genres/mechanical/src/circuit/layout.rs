//! Sets a circuit out in rows, with every input just above what it feeds, so that no wires cross.

use puzzlewright_kit::scene::{Name, Point};

use super::Circuit;

pub const MARGIN: i32 = 14;
const COLUMN: i32 = 128;
const ROW: i32 = 160;

/// Something on the board that shows a pattern.
pub struct Node {
    /// The wire that it shows.
    pub wire: usize,
    pub kind: Kind,
    /// Its top left corner.
    pub at: Point,
    /// The nodes that feed it, by their places in the list.
    pub feeders: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// The switch, socket or lead that the wire leaves.
    Source,
    /// A copy of its source, where the wire is needed a second time.
    Repeat,
}

impl Circuit {
    /// From the lamps back.
    pub(super) fn layout(&self) -> Vec<Node> {
        let node = |wire, kind| Node { wire, kind, at: Point::default(), feeders: Vec::new() };
        let mut nodes = Vec::from_iter(self.lamps().map(|it| node(self.wire(it.0), Kind::Source)));
        let mut rows = Vec::from([0, nodes.len()]);
        while let [.., start, end] = rows[..]
            && start < end
        {
            for fed in start..end {
                for wire in self.feeding(&nodes[fed]) {
                    if nodes[end..].last().is_none_or(|last| last.wire != wire) {
                        let is_drawn =
                            nodes.iter().any(|it| it.wire == wire && it.kind == Kind::Source);
                        let is_due = !is_drawn && self.may_draw(wire, &nodes[..end]);
                        nodes.push(node(wire, if is_due { Kind::Source } else { Kind::Repeat }));
                    }
                    let feeder = nodes.len() - 1;
                    nodes[fed].feeders.push(feeder);
                }
            }
            rows.push(nodes.len());
        }
        let widest = rows.windows(2).map(|ends| ends[1] - ends[0]).fold(0, usize::max);
        for (ends, row) in rows.windows(2).rev().skip(1).zip(0..) {
            let left = (widest + ends[0] - ends[1]) as i32 * COLUMN / 2;
            for (node, column) in nodes[ends[0]..ends[1]].iter_mut().zip(0..) {
                node.at = Point::new(MARGIN + left + column * COLUMN, row * ROW + MARGIN / 2);
            }
        }
        nodes
    }

    /// The id of a node's element.
    pub(super) fn node_id(&self, nodes: &[Node], index: usize) -> Name {
        match nodes[index].kind {
            Kind::Repeat => format!("repeat{index}").into(),
            Kind::Source => self.wire_name(nodes[index].wire),
        }
    }

    /// The elements that a slot is wired to from above: of a switch, the copy that is next to it.
    pub(super) fn feeders(&self, slot: usize) -> Vec<Name> {
        let nodes = self.layout();
        let own = nodes.iter().find(|it| it.wire == self.wire(slot) && it.kind == Kind::Source);
        own.iter().flat_map(|it| &it.feeders).map(|&it| self.node_id(&nodes, it)).collect()
    }

    fn feeding(&self, node: &Node) -> Vec<usize> {
        match (node.kind, self.source(node.wire)) {
            (Kind::Source, Some(socket)) if socket < self.sockets.len() => {
                self.inputs(socket).into()
            }
            _ => Vec::new(),
        }
    }

    /// A socket waits until all that it feeds are `placed`.
    fn may_draw(&self, wire: usize, placed: &[Node]) -> bool {
        let mut fed = (0..self.sockets.len()).filter(|&it| self.inputs(it).contains(&wire));
        self.source(wire).is_none()
            || fed.all(|socket| {
                placed.iter().any(|it| it.wire == self.wire(socket) && it.kind == Kind::Source)
            })
    }
}
