//! Proves that every note can be reached, and that each lead fits one place.

use puzzlewright_kit::naming::written;
use puzzlewright_kit::template::{Grade, Model, Rules, prove_in_stages};
use puzzlewright_solver::reach::{self, Safety, Task};
use puzzlewright_solver::{Fuel, OutOfFuel, Verdict};

use super::pointer::{Mention, Pointer};
use super::{COMBINING, ClueChain, DOUBTING, Finds, Note, clash};

/// For each pair of notes that must be held together to show a forgery.
const CLASH_EFFORT: f64 = 1.0;
const FORGERY_EFFORT: f64 = 2.0;

impl Model for ClueChain {
    type Answer = Finds;

    fn prove(&self, fuel: &mut Fuel) -> Verdict<Finds> {
        let task = |lead: u8| {
            let needs = self.notes_about(lead).filter_map(|it| it.1.found_at.map(Into::into));
            Task { needs: needs.collect(), gives: vec![lead.into()], ..Task::default() }
        };
        let tasks: Vec<Task> = (0..self.leads).map(task).collect();
        match reach::check(&tasks, tasks.len() - 1, fuel) {
            Ok(Safety::Safe(order)) if order.len() == tasks.len() => {
                prove_in_stages(&order, self.start().finds, |finds, &lead| {
                    fuel.burn(self.props.len() as u64)?;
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

    fn grade(&self, finds: &Finds, _: &mut Fuel) -> Option<Grade> {
        let doubting = (0..self.leads).filter(|&lead| self.is_doubtful(lead)).map(|lead| {
            let notes = clash(&self.truths(lead, finds)).map_or(4, u32::count_ones);
            FORGERY_EFFORT + CLASH_EFFORT * f64::from(notes * (notes - 1) / 2)
        });
        let score = self.notes.iter().map(effort).chain(doubting).sum();
        let technique = if self.doubtful == 0 { COMBINING } else { DOUBTING };
        let grade = Grade { technique, ..Grade::new(self.leads.into(), score) };
        let places = self.props.len() as f64;
        let hits = (0..self.leads).map(|found| 1.0 / (places - f64::from(found)).max(1.0));
        Some(grade.run_of(self.leads.into(), hits.product()))
    }

    fn write(&self, finds: &Finds) -> String {
        written(finds.iter().flatten().map(|&place| self.prop(place).word()))
    }
}

/// Reading a note, and working out the riddles in it.
fn effort(note: &Note) -> f64 {
    let riddles = note.pointer.mentions().filter(|it| matches!(it, Mention::Riddle(_))).count();
    let reading = match note.pointer {
        Pointer::If(..) => 2.0,
        Pointer::Either(..) => 1.5,
        _ => 1.0,
    };
    reading + riddles as f64
}
