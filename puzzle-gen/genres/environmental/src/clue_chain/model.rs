//! Proves that every note can be reached, and that each lead fits one place.

use puzzlewright_kit::naming::written;
use puzzlewright_kit::template::{Grade, Model, Rules, prove_in_stages};
use puzzlewright_solver::reach::{self, Safety, Task};
use puzzlewright_solver::{Fuel, OutOfFuel, Verdict};

use super::pointer::{Mention, Pointer};
use super::{ClueChain, Note, State};

impl Model for ClueChain {
    type Answer = State;

    fn prove(&self, fuel: &mut Fuel) -> Verdict<State> {
        let task = |lead: u8| {
            let needs = self.notes_about(lead).filter_map(|it| it.1.found_at.map(Into::into));
            Task { needs: needs.collect(), gives: vec![lead.into()], ..Task::default() }
        };
        let tasks: Vec<Task> = (0..self.leads).map(task).collect();
        match reach::check(&tasks, tasks.len() - 1, fuel) {
            Ok(Safety::Safe(order)) if order.len() == tasks.len() => {
                prove_in_stages(&order, self.start(), |finds, &lead| {
                    fuel.burn(self.shelves.len() as u64)?;
                    let with_find = |place| {
                        let mut further = *finds;
                        further[lead] = Some(place);
                        further
                    };
                    Ok(self.fitting(lead as u8, finds).map(with_find).collect())
                })
            }
            Ok(_) => Verdict::None,
            Err(OutOfFuel) => Verdict::Unknown,
        }
    }

    fn grade(&self, _: &State, _: &mut Fuel) -> Option<Grade> {
        let grade = Grade::new(self.leads.into(), self.notes.iter().map(effort).sum());
        // At a fork, either branch will do for a guesser.
        let places = self.shelves.len() as f64;
        let forks =
            self.notes.iter().filter(|note| matches!(note.pointer, Pointer::ShelfOf(_))).count();
        let hits = (0..self.leads).map(|found| 1.0 / (places - f64::from(found)).max(1.0));
        Some(grade.run_of(self.leads.into(), libm::exp2(forks as f64) * hits.product::<f64>()))
    }

    fn write(&self, finds: &State) -> String {
        written(finds.iter().flatten().map(|&place| self.prop(place).word()))
    }
}

/// Reading a note, working out what it mentions, and counting from there.
fn effort(note: &Note) -> f64 {
    let recognising = note.pointer.mentions().map(|mention| match mention {
        Mention::Name(_) => 0.0,
        Mention::Here => 0.5,
        Mention::Riddle(_) => 1.0,
    });
    let counting = match note.pointer {
        Pointer::At(_) => 0.0,
        Pointer::Beyond(_, _, distance) => 0.4 + 0.2 * f64::from(distance),
        Pointer::ShelfOf(_) | Pointer::ColumnOf(_) => 0.8,
        Pointer::Midway(..) => 1.2,
    };
    1.0 + if note.is_forged { 0.0 } else { counting + recognising.sum::<f64>() }
}
