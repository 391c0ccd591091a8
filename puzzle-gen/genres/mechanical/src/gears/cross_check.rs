//! Tries every gear on every seat.

use super::*;

impl CrossCheck for Gears {
    fn recount(&self) -> Option<u8> {
        self.count_by_rules()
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
