//! A SAT oracle for second routes.

use batsat::{BasicSolver, Lit, SolverInterface, lbool};

/// Clauses over Boolean variables.
#[derive(Default)]
pub struct Formula(BasicSolver);

impl Formula {
    /// Makes new variables.
    pub fn variables(&mut self, count: usize) -> Vec<Lit> {
        (0..count).map(|_| Lit::new(self.0.new_var_default(), true)).collect()
    }

    /// Requires at least one of these to be true.
    pub fn any(&mut self, literals: impl IntoIterator<Item = Lit>) {
        self.0.add_clause_reuse(&mut literals.into_iter().collect());
    }

    /// Requires exactly one of these to be true.
    pub fn exactly_one(&mut self, literals: impl IntoIterator<Item = Lit>) {
        let literals: Vec<Lit> = literals.into_iter().collect();
        for (index, &one) in literals.iter().enumerate() {
            literals[..index].iter().for_each(|&other| self.any([!one, !other]));
        }
        self.any(literals);
    }

    /// How many different values `answer` can take, up to two.
    pub fn count(mut self, answer: &[Lit]) -> u8 {
        let mut count = 0;
        while count < 2 && self.0.solve_limited(&[]) == lbool::TRUE {
            let flip = |&it: &Lit| if self.0.value_lit(it) == lbool::TRUE { !it } else { it };
            let different: Vec<Lit> = answer.iter().map(flip).collect();
            self.any(different);
            count += 1;
        }
        count
    }
}
