//! A SAT oracle for second routes.

use batsat::{BasicSolver, Lit, SolverInterface, lbool};

use super::Recount;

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

    /// Each different value that `answer` can take.
    pub fn solutions(mut self, answer: &[Lit]) -> impl Iterator<Item = Vec<bool>> {
        std::iter::from_fn(move || {
            (self.0.solve_limited(&[]) == lbool::TRUE).then(|| {
                let values: Vec<bool> =
                    answer.iter().map(|&it| self.0.value_lit(it) == lbool::TRUE).collect();
                self.any(answer.iter().zip(&values).map(|(&it, &is_true)| it ^ is_true));
                values
            })
        })
    }

    /// How many different values `answer` can take.
    pub fn count(self, answer: &[Lit]) -> Recount {
        Recount::of(self.solutions(answer).take(2).count())
    }
}
