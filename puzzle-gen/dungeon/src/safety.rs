//! Proves that no order of play gets stuck, and finds what each room depends on.

use puzzlewright_solver::reach::{self, Item, Safety, Task};
use puzzlewright_solver::{Fuel, OutOfFuel};

use super::Refusal;
use super::map::CheckedMap;

/// A second or so.
const PROOF_FUEL: u64 = 100_000_000;

impl CheckedMap {
    /// Refuses a map on which a player can get stuck.
    pub fn prove(&self) -> Result<(), Refusal> {
        let rooms = self.room_count();
        // Things to hold come first; then having got into a room, and having reached a door.
        let entered = |room: usize| (self.item_count + room) as Item;
        let reached = |door: usize| (self.item_count + rooms + door) as Item;
        let room_task = |room: usize| {
            let its_doors = self.doors_of[room].iter().copied().map(reached);
            let gives =
                self.gifts[room].iter().map(|&item| item as Item).chain(its_doors).collect();
            Task {
                needs: (room != self.start).then(|| entered(room)).into_iter().collect(),
                gives,
                ..Task::default()
            }
        };
        let door_task = |(door, link): (usize, &super::map::Link)| Task {
            needs: link.needs.map(|item| item as Item).into_iter().chain([reached(door)]).collect(),
            spends: link.key.map(|item| item as Item).into_iter().collect(),
            gives: link.ends.map(entered).into(),
        };
        let tasks: Vec<Task> =
            (0..rooms).map(room_task).chain(self.links.iter().enumerate().map(door_task)).collect();

        match reach::check(&tasks, self.exit, &mut Fuel::new(PROOF_FUEL)) {
            Ok(Safety::Safe(_)) => Ok(()),
            Ok(Safety::Trap(order)) => Err(self.softlock(&order)),
            Err(OutOfFuel) => Err(Refusal::Invalid("this map has too many ways to spend its keys to prove safe; give its doors keys of their own".into())),
        }
    }

    fn softlock(&self, order: &[usize]) -> Refusal {
        let (rooms, doors) = (&self.source.rooms, &self.source.doors);
        let step = |&task: &usize| match task.checked_sub(rooms.len()).map(|door| &doors[door]) {
            None if rooms[task].gives.is_empty() => Some(format!("finish {}", rooms[task].id)),
            None => Some(format!(
                "finish {} and take {}",
                rooms[task].id,
                rooms[task].gives.join(" and ")
            )),
            Some(door) => door
                .key
                .as_ref()
                .map(|key| format!("use {key} between {} and {}", door.from, door.to)),
        };
        let is_shut = |door: &usize| {
            !order.contains(&(rooms.len() + door))
                && self.links[*door].ends.iter().any(|end| order.contains(end))
        };
        let why = match (0..doors.len()).find(is_shut).map(|door| &doors[door]) {
            Some(door) => {
                let wanted: Vec<&str> =
                    door.key.iter().chain(&door.needs).map(String::as_str).collect();
                format!(
                    "the door between {} and {} needs {}, which cannot be had",
                    door.from,
                    door.to,
                    wanted.join(" and ")
                )
            }
            None => format!("no door leads on to {}", rooms[self.exit].id),
        };
        Refusal::Softlock { steps: order.iter().filter_map(step).collect(), why }
    }

    /// The rooms that can be reached without entering `avoided`, if keys were never used up: in
    /// order of distance, but with what lies past a sealing door, and the exit, as late as can be.
    pub fn explore(&self, avoided: Option<usize>) -> Vec<usize> {
        let (mut is_entered, mut is_held) =
            (vec![false; self.room_count()], vec![false; self.item_count]);
        let (mut order, mut frontier) = (Vec::new(), Vec::new());
        let mut next = Some(self.start).filter(|_| avoided != Some(self.start));
        while let Some(room) = next {
            is_entered[room] = true;
            order.push(room);
            self.gifts[room].iter().for_each(|&item| is_held[item] = true);
            frontier.extend(self.ways_from(room));
            frontier.retain(|&(_, beyond)| !is_entered[beyond] && Some(beyond) != avoided);
            let open = frontier
                .iter()
                .filter(|(link, _)| link.key.iter().chain(&link.needs).all(|&item| is_held[item]));
            next = open
                .min_by_key(|&&(link, beyond)| (beyond == self.exit, link.seals))
                .map(|&(_, beyond)| beyond);
        }
        order
    }
}
