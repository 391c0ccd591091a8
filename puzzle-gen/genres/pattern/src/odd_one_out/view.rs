//! The crowd, in which a figure fades once it is sent away.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Move, Sheet, Show, alternatives, caption};
use puzzlewright_kit::naming::{letter, numbered};
use puzzlewright_kit::scene::{Element, Flag, Lattice, Point, Rect, Scene, Shape, Tone};
use puzzlewright_solver::Square;

use super::OddOneOut;
use crate::figures::{self, Feature};

impl Show for OddOneOut {
    type Data = Self;

    fn data(&self, _: Sheet<Self>) -> Self {
        self.clone()
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let features = Feature::ALL.into_iter().filter(|&it| self.groups[0][0][it as usize] > 0);
        let goal = match (self.is_counted, self.rounds) {
            (true, _) => Phrase::new(
                "odd-one-out.goal.counted",
                "Press the odd figure in each row, then submit. Count sides, dots and legs. The rest agree on a count, on odd or even, or on how two counts compare or add up.",
            ),
            (_, 1) => Phrase::new(
                "odd-one-out.goal.one",
                "Just one figure is like no other in its {features}. Press it, then submit.",
            ),
            _ => Phrase::new(
                "odd-one-out.goal",
                "Just one figure is like no other in its {features}. Press it, and it leaves. Now just one of the rest is odd! Send away {rounds} in turn, then submit.",
            ),
        };
        let named: Vec<Phrase> = features.map(|it| Phrase::word(it.id())).collect();
        let goal = goal
            .with("features", alternatives((1 << named.len()) - 1, |at| named[at].clone()))
            .with("rounds", self.rounds);
        let mut scene = Scene::new(Phrase::new("odd-one-out.title", "Odd one out"), goal);
        (0..self.groups.len()).for_each(|group| self.add_group(&mut scene, sheet, group));
        let top = scene.height + 14;
        for round in 0..self.slots() {
            let shown = sheet.entry(round).map_or('?', letter);
            let label = Phrase::new("odd-one-out.round", "round {round}: {figure}")
                .with("round", round + 1);
            let area = Rect::new(44 * round as i32, top, 40, 40);
            let seat = Element::new(
                self.name(round),
                "round",
                area,
                Shape::Disc,
                label.with("figure", shown),
            );
            scene.add(seat.glyph(shown).tone(if sheet.entry(round).is_some() {
                Tone::Gold
            } else {
                Tone::Muted
            }));
        }
        scene.notes.extend((self.slots() == 1 && !self.is_counted).then_some(Phrase::new(
            "odd-one-out.example",
            "For example, among two red stars, two blue circles and a red square, the square is odd: no other has its shape.",
        )));
        scene
    }
}

impl OddOneOut {
    fn add_group(&self, scene: &mut Scene, sheet: Sheet<Self>, group: usize) {
        let figures = &self.groups[group];
        let columns = match figures.len() as u8 {
            count @ ..=6 => count,
            count => count.div_ceil(count.div_ceil(5)),
        };
        let cards = Lattice::new(scene.next_row(10), (600 / i32::from(columns)).min(116), 130);
        let area = cards.block(Square::default(), columns, (figures.len() as u8).div_ceil(columns));
        let label = Phrase::new("odd-one-out.group", "group {number}").with("number", group + 1);
        scene.add(Element::new(numbered("group", group), "group", area, Shape::None, label));

        let rounds = (0..self.slots()).filter(|&round| self.group_of(round) == group);
        // With only one round, another press changes the choice.
        let next = rounds.clone().find(|&round| sheet.entry(round).is_none() || self.rounds == 1);
        for (place, &figure) in (0..).zip(figures) {
            let (id, area) =
                (self.figure_id(group, place), cards.area(Square::at(place.into(), columns)));
            let left_in = rounds.clone().find(|&round| sheet.entry(round) == Some(place));
            let label = match left_in {
                Some(round) => Phrase::new(
                    "odd-one-out.gone",
                    "figure {id}: {values}; marked in round {round}",
                )
                .with("round", round + 1),
                None => Phrase::new("odd-one-out.figure", "figure {id}: {values}"),
            };
            let label = label.with("id", &*id).with_list("values", figures::describe(figure));
            let press = left_in.map(Move::Clear).or(next.map(|round| Move::Enter(round, place)));
            let first = scene.elements.len();
            let card = Element::new(&id, "figure", area, Shape::Tile, label);
            scene.add(
                card.offer_all(press.and_then(|it| self.action(it))).tone(if left_in.is_some() {
                    Tone::Muted
                } else {
                    Tone::Paper
                }),
            );
            figures::draw(scene, &id, figure, area);
            scene.add(
                caption(
                    format_args!("{id}-name"),
                    Point::new(area.x + 14, area.y + 16),
                    letter(place),
                )
                .owner(&id),
            );
            if left_in.is_some() {
                scene.elements[first..].iter_mut().for_each(|part| part.flags.push(Flag::Faint));
                let slash = vec![
                    Point::new(area.x + 14, area.bottom() - 16),
                    Point::new(area.right() - 14, area.y + 14),
                ];
                scene.add(
                    Element::line(format_args!("{id}-slash"), "slash", slash, 3, None)
                        .tone(Tone::Ink)
                        .owner(&id),
                );
            }
        }
    }
}
