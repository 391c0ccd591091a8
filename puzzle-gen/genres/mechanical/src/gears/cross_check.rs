//! Tries every gear on every peg, and passes speeds along until they settle.

use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount, brute_force, sorted};
use puzzlewright_kit::frames::fill_in::{FillIn, Move};
use puzzlewright_kit::{Fuel, TypedGame};

use super::machine::Frame;
use super::{BARE, CROSSED, Gears, Kind, Part, SIZES, STRAIGHT};

impl Gears {
    fn meets_every_order(&self, values: &[u8]) -> bool {
        let mut drives = Vec::new();
        for gap in &self.gaps {
            let [one, other] = gap.ends.map(usize::from);
            if values[one] * values[other] > 0 && values[one] + values[other] == gap.length {
                let ratio = -f64::from(values[one]) / f64::from(values[other]);
                drives.extend([(one, other, ratio), (other, one, 1.0 / ratio)]);
            }
        }
        let mut speeds = vec![0.0; values.len()];
        for part in (0..values.len()).filter(|&part| values[part] != BARE) {
            match self.parts[part].kind {
                Kind::Crank => speeds[part] = 1.0,
                Kind::Belt if values[part] == CROSSED => drives.push((part - 1, part, -1.0)),
                Kind::Belt | Kind::Shaft if values[part - 1] != BARE => {
                    drives.extend([(part - 1, part, 1.0), (part, part - 1, 1.0)]);
                }
                _ => {}
            }
        }
        while let Some(&(from, to, ratio)) =
            drives.iter().find(|it| speeds[it.0] != 0.0 && speeds[it.1] == 0.0)
        {
            speeds[to] = speeds[from] * ratio;
        }
        let is_near = |one: f64, other: f64| (one - other).abs() < 1e-9;
        let obeys = |(part, &speed): (&Part, &f64)| {
            part.order.is_none_or(|it| is_near(speed, f64::from(it.turns) / f64::from(it.per)))
        };
        drives.iter().all(|&(from, to, ratio)| is_near(speeds[from] * ratio, speeds[to]))
            && self.parts.iter().zip(&speeds).all(obeys)
    }

    /// Whether the last of `values` leaves room for its neighbours, and no gear that can touch none.
    fn could_go_on(&self, values: &[u8]) -> bool {
        let last = values.len() - 1;
        let taken = self
            .parts
            .iter()
            .zip(values)
            .filter(|it| it.0.fixed.is_none() && *it.1 == values[last]);
        let spare = |gap: &super::Gap| {
            let [one, other] =
                gap.ends.map(|end| values.get(usize::from(end)).copied().map(i32::from));
            Some((one? * other? > 0).then_some(i32::from(gap.length) - one? - other?))
        };
        let could_work = |part: usize| {
            let gaps = self.gaps.iter().filter(|gap| gap.ends.contains(&(part as u8)));
            let meshes = gaps.filter(|gap| matches!(spare(gap), None | Some(Some(0)))).count();
            let is_plain =
                |it: &Part| it.kind == Kind::Peg && it.order.is_none() && it.fixed.is_none();
            let is_idler = is_plain(&self.parts[part])
                && self.parts.get(part + 1).is_none_or(|it| it.kind != Kind::Shaft);
            match values[part] {
                BARE => self.parts[part].order.is_none(),
                _ => !is_idler || meshes >= 2,
            }
        };
        let is_clear = |part: usize| {
            let [one, other] = [part, last].map(|it| self.parts[it].at.map(f64::from));
            let distance = libm::hypot(one[0] - other[0], one[1] - other[1]) / 12.0;
            values[part] * values[last] == 0
                || f64::from(values[part] + values[last]) < distance + 0.2
        };
        (!SIZES.contains(&values[last])
            || taken.count() <= self.tray[usize::from(values[last])].into())
            && (0..last).all(is_clear)
            && (0..=last).all(could_work)
    }
}

impl CrossCheck for Gears {
    fn recount(&self) -> Recount {
        let options = |part: &Part| match (part.fixed, part.kind) {
            (Some(value), _) => vec![value],
            (_, Kind::Belt) => vec![STRAIGHT, CROSSED],
            _ => SIZES.chain([BARE]).collect(),
        };
        let is_needed = |values: &[u8], part: usize| {
            let without = [&values[..part], &[BARE], &values[part + 1..]].concat();
            self.parts[part].fixed.is_some()
                || values[part] == BARE
                || !self.meets_every_order(&without)
        };
        let choices: Vec<_> = self.parts.iter().map(options).collect();
        let answers = brute_force::answers(&choices, |values| {
            self.could_go_on(values)
                && (values.len() < choices.len()
                    || self.meets_every_order(values)
                        && (0..values.len()).all(|it| is_needed(values, it)))
        });
        Recount::of(answers.len())
    }

    fn loosened(&self) -> Vec<Self> {
        vec![Self { tray: self.tray.map(|count| count + count.min(1)), ..self.clone() }]
    }

    fn essence(&self) -> String {
        let orders = sorted(self.parts.iter().map(|part| part.order));
        format!("{orders}{}{:?}", sorted(self.gaps.iter().map(|gap| gap.length)), self.tray)
    }
}

impl DepthCheck for Gears {
    const LAZY_WAY: &str = "always add the shortest chain that turns another drum rightly";

    fn play_lazily(game: &mut TypedGame<Self>) {
        let gears = Self::clone(game.puzzle());
        let fitted = Frame::of(&gears).first_try(&mut Fuel::new(u64::MAX));
        for part in gears.open_slots().filter(|&part| fitted[part] != BARE) {
            game.act(gears.action(Move::Enter(part, fitted[part])).unwrap()).unwrap();
        }
    }
}
