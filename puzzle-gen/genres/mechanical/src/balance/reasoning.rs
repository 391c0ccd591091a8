//! Each arm is a clue about what hangs from it. The load of an inner arm is a working variable.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::tray::{count_the_tray, overdrawn, the_tray};
use puzzlewright_kit::frames::fill_in::{FillIn, Tabled, alternatives, numbers};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::Name;
use puzzlewright_solver::deduce::{Domain, Table, Web, combinations};
use puzzlewright_solver::{Fuel, OutOfFuel};

use super::{Arm, Balance, MAX_LOAD, load, turning};

impl Tabled for Balance {
    fn web(&self, fuel: &mut Fuel) -> Result<Web<Table>, OutOfFuel> {
        // Leaving out the loads that an arm cannot balance at keeps the tables above it small.
        let (mut domains, mut tables) = (self.domains(), Vec::new());
        for (index, arm) in self.arms.iter().enumerate() {
            let is_inner = index + 1 < self.arms.len();
            let mut scope: Vec<usize> = arm.iter().map(|it| it.item.into()).collect();
            let (mut rows, mut loads) = (Vec::new(), 0);
            combinations(&scope, &domains, fuel, |values| {
                let load = load(arm, values);
                if turning(arm, values) == 0 && (!is_inner || load <= MAX_LOAD) {
                    rows.extend(scope.iter().map(|&item| 1 << values[item]));
                    if is_inner {
                        rows.push(1 << load);
                        loads |= 1 << load;
                    }
                }
            })?;
            if is_inner {
                scope.push(domains.len());
                domains.push(loads);
            }
            tables.push((Table::Allowed(rows), scope));
        }
        // What a lower arm can carry is for the player to work out, so the argument must find it too.
        domains[self.slots()..].fill((2 << MAX_LOAD) - 2);
        let mut web = Web::new(domains);
        tables.into_iter().for_each(|(table, scope)| web.add(table, scope));
        web.add(Table::Stock(self.tray.into()), self.open_slots());
        Ok(web)
    }

    fn claim(&self, item: usize, weights: Domain) -> Phrase {
        let words = match item.checked_sub(self.slots()) {
            Some(arm) => {
                Phrase::new("balance.carries", "arm {arm} carries {weights}").with("arm", arm + 1)
            }
            None => Phrase::new("balance.weighs", "{hook} is {weights}").with("hook", letter(item)),
        };
        words.with("weights", numbers(weights))
    }

    fn clue(&self, clue: usize) -> (Name, Phrase) {
        if clue >= self.arms.len() {
            return the_tray();
        }
        (
            format!("arm{}", clue + 1).into(),
            Phrase::new("balance.arm", "arm {arm}").with("arm", clue + 1),
        )
    }

    fn working(
        &self,
        clue: usize,
        known: &[(usize, Domain)],
        variable: usize,
        values: Domain,
    ) -> Option<Phrase> {
        let (arm, mut domains) =
            (self.arms.get(clue)?, vec![Domain::MAX; self.slots() + self.arms.len()]);
        known
            .iter()
            .chain([&(variable, values)])
            .for_each(|&(item, values)| domains[item] = values);
        let (scope, mut ways) = (Vec::from_iter(arm.iter().map(|it| it.item.into())), Vec::new());
        combinations(&scope, &domains, &mut Fuel::new(u64::MAX), |loads| {
            let is_carried = domains[self.slots() + clue]
                .checked_shr(load(arm, loads).into())
                .is_none_or(|it| it & 1 == 1);
            let hung =
                self.open_slots().filter(|hook| scope.contains(hook)).map(|hook| loads[hook]);
            if turning(arm, loads) == 0 && is_carried && overdrawn(&self.tray, hung).is_none() {
                ways.push(equation(arm, |item| loads[item].to_string()));
            }
        })
        .ok()?;
        let words = match ways.len() {
            count @ 1..=2 => {
                Phrase::new("balance.balances", "these weights can level arm {arm} only as {ways}")
                    .with("ways", alternatives((1 << count) - 1, |it| ways[it].as_str()))
            }
            _ => Phrase::new("balance.needs", "arm {arm} needs {sum}")
                .with("sum", equation(arm, |item| self.symbol(item))),
        };
        Some(words.with("arm", clue + 1))
    }

    fn method(&self, clue: usize) -> Phrase {
        match self.arms.get(clue).map(|arm| arm.len()) {
            Some(2) => Phrase::new(
                "balance.method.pair",
                "With only two things on an arm, their distances fix their ratio: the nearer is the heavier. Which pairs have that ratio?",
            ),
            Some(_) => Phrase::new(
                "balance.method",
                "Find the weights that make weight × distance the same on both sides.",
            ),
            None => count_the_tray(),
        }
    }

    fn reading_effort(&self, clue: usize) -> f64 {
        self.arms.get(clue).map_or(0.1, |arm| 0.35 * arm.len() as f64)
    }
}

impl Balance {
    /// What a hook or an arm goes by in a sum.
    pub(super) fn symbol(&self, item: usize) -> String {
        item.checked_sub(self.slots()).map_or(letter(item).into(), |arm| format!("#{}", arm + 1))
    }
}

/// The pull on each side of an arm, as `2×A = 3×B`, where `weigh` writes each item.
pub fn equation(arm: &Arm, weigh: impl Fn(usize) -> String) -> String {
    let side = |sign: i8| {
        let hangers = arm.iter().filter(|it| it.offset.signum() == sign);
        Vec::from_iter(hangers.map(|it| format!("{}×{}", it.offset.abs(), weigh(it.item.into()))))
            .join(" + ")
    };
    format!("{} = {}", side(-1), side(1))
}
