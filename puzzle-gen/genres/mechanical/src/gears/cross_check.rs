//! Tries every gear on every seat, and passes the crank's speed along from wheel to wheel.

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount, brute_force, sorted};
use puzzlewright_kit::frames::fill_in::FillIn;
use puzzlewright_kit::frames::fill_in::tray::stock_of;

use super::train::{Drive, Part};
use super::{BARE, CROSSED, Gears, SIZES, STRAIGHT};

impl Gears {
    /// The clockwise turns of a part for each of the crank, unless the turning stops short of it.
    fn speed(&self, part: usize, values: &[u8]) -> Option<f64> {
        let meshed = |driver: usize, gap: u8| {
            let ratio = f64::from(values[driver]) / f64::from(values[part]);
            (values[driver] + values[part] == gap).then_some(-self.speed(driver, values)? * ratio)
        };
        match self.parts[part].drive {
            Drive::Crank => Some(1.0),
            Drive::Shaft => self.speed(part - 1, values),
            Drive::Belt { .. } if values[part] == CROSSED => Some(-self.speed(part - 1, values)?),
            Drive::Belt { .. } => self.speed(part - 1, values),
            Drive::Aside([before, _]) => meshed(part - 1, before),
            Drive::Mesh(gap) => match self.parts[part - 1].drive {
                Drive::Aside(_) if values[part - 1] == BARE => meshed(part - 2, gap),
                Drive::Aside([_, after]) => {
                    meshed(part - 1, after).filter(|_| values[part - 2] + values[part] < gap)
                }
                _ => meshed(part - 1, gap),
            },
        }
    }
}

impl CrossCheck for Gears {
    fn recount(&self) -> Recount {
        let options = |part: &Part| match (part.fixed, part.drive) {
            (Some(value), _) => vec![value],
            (_, Drive::Belt { .. }) => vec![STRAIGHT, CROSSED],
            (_, Drive::Aside(_)) => SIZES.chain([BARE]).collect(),
            _ => SIZES.collect(),
        };
        let choices: Vec<_> = self.parts.iter().map(options).collect();
        let answers = brute_force::answers(&choices, |values| {
            let last = values.len() - 1;
            let (value, speed) = (values[last], self.speed(last, values));
            if let Drive::Belt { turns, per, clockwise } = self.parts[last].drive {
                let wanted = f64::from(turns) / f64::from(per) * if clockwise { 1.0 } else { -1.0 };
                return speed.is_some_and(|speed| (speed - wanted).abs() < 1e-9);
            }
            let fitted = self.parts.iter().zip(values);
            let taken = fitted.filter(|it| it.0.fixed.is_none() && *it.1 == value).count();
            value == BARE || speed.is_some() && taken <= self.tray[usize::from(value)].into()
        });
        Recount::of(answers.len())
    }

    /// An idler between two equal gears can have any size that they leave room for.
    fn loosened(&self) -> Vec<Self> {
        let (gap, belt) = (Drive::Mesh(9), Drive::Belt { turns: 1, per: 1, clockwise: true });
        let parts = [Drive::Crank, gap, gap, belt].map(|drive| Part { drive, fixed: None });
        vec![Gears { parts: parts.into_iter().collect(), tray: self.tray.map(|count| 2 * count) }]
    }

    fn essence(&self) -> String {
        sorted(self.trains().map(|train| &self.parts[train]))
    }
}

#[test]
fn a_side_gear_bridges_a_gap_but_jams_a_pair_that_touches() {
    let fault = |gap, values: [u8; 4]| {
        let belt = Drive::Belt { turns: 1, per: 1, clockwise: true };
        let drives = [Drive::Crank, Drive::Aside([5, 5]), Drive::Mesh(gap), belt];
        let parts = drives.into_iter().map(|drive| Part { drive, fixed: None }).collect();
        Gears { parts, tray: stock_of([2, 3, 3]) }
            .fault(&values)
            .map(|words| words.key().to_owned())
    };
    assert_eq!(fault(6, [3, 2, 3, STRAIGHT]).as_deref(), Some("gears.jam"));
    assert_eq!(fault(6, [3, BARE, 3, CROSSED]).as_deref(), None);
    assert_eq!(fault(7, [3, BARE, 3, CROSSED]).as_deref(), Some("gears.slip"));
    assert_eq!(fault(7, [3, 2, 3, CROSSED]).as_deref(), Some("gears.wrong-way"));
    assert_eq!(fault(7, [3, 2, 3, STRAIGHT]).as_deref(), None);
}

impl DepthCheck for Gears {
    const LAZY_WAY: &str = "fit the smallest gear that meshes with the last";

    fn play_lazily(game: &mut TypedGame<Self>) {
        crate::tests::take_what_first_fits(game);
    }
}
