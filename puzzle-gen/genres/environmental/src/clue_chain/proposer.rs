//! Lays a trail through the props, and words each link of it.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::{Direction, Fuel};

use super::pointer::{Mention, Pointer};
use super::{COLUMNS, ClueChain, FORGERIES, INDIRECTION, LENGTH, MERGES, Note, SHELVES};

/// A merge takes three leads: two branches, and the place where they meet.
const MERGE_LEADS: usize = 3;

impl Proposer for ClueChain {
    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let places = params.count(&COLUMNS) * params.count(&SHELVES);
        let leads = params.count(&LENGTH).min(places);
        let shelves = params.flavour().prop_ids(rng).into_iter().take(places).collect();
        let (width, notes) = (params.get(&COLUMNS) as u8, Default::default());
        let room = Self { width, shelves, leads: leads as u8, notes };
        let trail = rng.shuffled(room.places());
        let mut writer =
            Writer { room: &room, trail: &trail, indirection: params.get(&INDIRECTION), rng };

        let merges = params.count(&MERGES).min(leads / MERGE_LEADS);
        let is_merge = (0..leads - merges * (MERGE_LEADS - 1)).map(|stage| stage < merges);
        let (mut notes, mut last) = (Vec::new(), None);
        for is_merge in writer.rng.shuffled(is_merge) {
            let lead = last.map_or(0, |last| last + 1);
            notes.push(writer.whole(last, lead, trail[usize::from(lead)])?);
            if is_merge {
                notes.push(writer.whole(last, lead + 1, trail[usize::from(lead) + 1])?);
                notes.push(writer.half(lead, lead + 2, Pointer::ShelfOf)?);
                notes.push(writer.half(lead + 1, lead + 2, Pointer::ColumnOf)?);
            }
            last = Some(if is_merge { lead + 2 } else { lead });
        }
        // A forgery lies beside a true note, and points off the trail.
        for beside in writer.rng.shuffled(notes.clone()).into_iter().take(params.count(&FORGERIES))
        {
            let decoy = *writer.rng.pick(&trail[leads..])?;
            let note = writer.whole(beside.found_at, beside.lead, decoy)?;
            notes.push(Note { is_forged: true, ..note });
        }
        writer.rng.shuffle(&mut notes);
        Some(Self { notes: notes.into_iter().collect(), ..room })
    }
}

struct Writer<'a> {
    room: &'a ClueChain,
    /// By lead: its place.
    trail: &'a [u8],
    indirection: i32,
    rng: &'a mut Rng,
}

impl Writer<'_> {
    /// A note that fits `target` alone, in one of the two most oblique ways that are allowed.
    fn whole(&mut self, found_at: Option<u8>, lead: u8, target: u8) -> Option<Note> {
        let origin = found_at.map(|at| self.trail[usize::from(at)]);
        let others = self.room.places().filter(|&place| place != target);
        let level =
            self.rng.range((self.indirection - 2).max(self.indirection.min(1))..=self.indirection);
        let mention = |place| match level {
            _ if origin == Some(place) => Mention::Here,
            1 | 3.. => Mention::Riddle(place),
            _ => Mention::Name(place),
        };
        let beyond = others.clone().flat_map(|from| {
            Direction::ALL.into_iter().flat_map(move |way| {
                (1..=3).map(move |far| Pointer::Beyond(mention(from), way, far))
            })
        });
        let midway = others.clone().flat_map(|one| {
            others.clone().map(move |other| Pointer::Midway(mention(one), mention(other)))
        });
        let fits = |pointer: &Pointer| pointer.fits(self.room, origin, target);
        let pointer = match level {
            0 | 1 => Pointer::At(mention(target)),
            2 | 3 => self.rng.pick(beyond.filter(fits).collect::<Vec<_>>())?,
            _ => self
                .rng
                .pick(midway.filter(fits).collect::<Vec<_>>())
                .or_else(|| self.rng.pick(beyond.filter(fits)))?,
        };
        Some(Note { found_at, lead, pointer, is_forged: false })
    }

    fn half(&mut self, found_at: u8, lead: u8, kind: fn(Mention) -> Pointer) -> Option<Note> {
        let target = self.trail[usize::from(lead)];
        let mention = if self.indirection > 2 { Mention::Riddle } else { Mention::Name };
        let pointers =
            self.room.places().filter(|&place| place != target).map(|place| kind(mention(place)));
        let pointer =
            self.rng.pick(pointers.filter(|pointer| pointer.fits(self.room, None, target)))?;
        Some(Note { found_at: Some(found_at), lead, pointer, is_forged: false })
    }
}
