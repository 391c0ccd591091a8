//! Proves that every note can be reached, and that each lead fits one place.

use puzzlewright_kit::naming::written;
use puzzlewright_kit::template::{Grade, Model, Rules};
use puzzlewright_solver::reach::{self, Safety, Task};
use puzzlewright_solver::{Fuel, OutOfFuel, Verdict, Witnesses};

use super::pointer::{Mention, Pointer};
use super::{ClueChain, Finds, Note};

impl Model for ClueChain {
    type Answer = Finds;

    fn prove(&self, fuel: &mut Fuel) -> Verdict<Finds> {
        let task = |lead: u8| Task {
            needs: self
                .notes_about(lead)
                .filter_map(|(_, note)| note.found_at)
                .map(Into::into)
                .collect(),
            gives: vec![lead.into()],
            ..Task::default()
        };
        let tasks: Vec<Task> = (0..self.leads).map(task).collect();
        match reach::check(&tasks, tasks.len() - 1, fuel) {
            Ok(Safety::Safe(order)) if order.len() == tasks.len() => {
                let mut witnesses = Witnesses::default();
                let search = self.follow(&order, self.start(), &mut witnesses, fuel);
                witnesses.verdict(search)
            }
            Ok(_) => Verdict::None,
            Err(OutOfFuel) => Verdict::Unknown,
        }
    }

    fn grade(&self, _: &Finds, _: &mut Fuel) -> Option<Grade> {
        let grade = Grade::new(self.leads.into(), self.notes.iter().map(effort).sum());
        // A guesser may spend the wrong tries between any of the right ones, and at a fork either
        // branch will do.
        let (leads, places) = (f64::from(self.leads), self.shelves.len() as f64);
        let forks =
            self.notes.iter().filter(|note| matches!(note.pointer, Pointer::ShelfOf(_))).count();
        let hits = (0..self.leads).map(|found| 1.0 / (places - f64::from(found)).max(1.0));
        let luck =
            (leads + 1.0) * (leads + 2.0) / 2.0 * libm::exp2(forks as f64) * hits.product::<f64>();
        Some(Grade { luck, ..grade })
    }

    fn write(&self, finds: &Finds) -> String {
        written(finds.iter().flatten().map(|&place| self.prop(place).icon.name))
    }
}

impl ClueChain {
    fn follow(
        &self,
        order: &[usize],
        finds: Finds,
        witnesses: &mut Witnesses<Finds>,
        fuel: &mut Fuel,
    ) -> Result<(), OutOfFuel> {
        let Some((&lead, rest)) = order.split_first() else {
            let _ = witnesses.add(finds);
            return Ok(());
        };
        fuel.burn(self.shelves.len() as u64)?;
        for place in self.fitting(lead as u8, &finds) {
            if !witnesses.is_settled() {
                let mut further = finds;
                further[lead] = Some(place);
                self.follow(rest, further, witnesses, fuel)?;
            }
        }
        Ok(())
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
