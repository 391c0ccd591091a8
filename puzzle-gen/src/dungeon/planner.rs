//! Fills a map with puzzles.

use puzzlewright_difficulty::skill::Pacing;
use puzzlewright_difficulty::{Genre, Setting, Tier, TierBand};

use super::map::{Checked, MAX_ROOMS};
use super::{Clue, Dungeon, Map, Refusal, Room, Stage, layout};
use crate::catalogue::{self, Entry};
use crate::{Rng, Seed};

/// From this many rooms, a dungeon has long chains.
const LONG: usize = 14;
/// A chain ends in about one of this many required rooms.
const ROOMS_PER_CHAIN: usize = 16;
/// Seeds tried for a puzzle that can spare enough clues.
const TRIES: u64 = 6;

/// What kind of dungeon to make.
#[derive(Clone, Debug)]
pub struct Blueprint {
    /// Where everything comes from.
    pub seed: Seed,
    /// The first room is at its lowest tier, and the boss alone at its highest.
    pub band: TierBand,
    /// The curve between them.
    pub pacing: Pacing,
    /// Genres to use wherever no neighbour has them.
    pub favoured: Vec<Genre>,
}

impl Blueprint {
    /// A blueprint for the default level.
    pub fn new(seed: Seed) -> Self {
        Self {
            seed,
            band: Setting::default().level().band,
            pacing: Pacing::default(),
            favoured: Vec::new(),
        }
    }

    /// A dungeon on a map of its own.
    pub fn build(&self, rooms: usize) -> Result<Dungeon, Refusal> {
        if !(1..=MAX_ROOMS).contains(&rooms) {
            return Err(Refusal::Invalid(format!(
                "a dungeon has 1 to {MAX_ROOMS} rooms, not {rooms}"
            )));
        }
        let boss = self.pacing.peak(rooms as u32) as usize;
        self.furnish(layout::generate(rooms, boss, &mut Rng::new(self.seed.child("layout"))))
    }

    /// A dungeon on a game's map, unless a player could get stuck on it.
    pub fn furnish(&self, map: Map) -> Result<Dungeon, Refusal> {
        let map = map.checked()?;
        map.prove()?;
        let order = map.explore(None);
        if let Some(lost) = (0..map.room_count()).find(|room| !order.contains(room)) {
            return Err(Refusal::Invalid(format!(
                "{} can never be reached",
                map.map.rooms[lost].id
            )));
        }
        let rooms = Plan::new(self, &map, order).rooms()?;
        Ok(Dungeon { map, rooms })
    }
}

/// Rooms are named here by their positions in the order of play.
struct Plan<'a> {
    blueprint: &'a Blueprint,
    map: &'a Checked,
    order: Vec<usize>,
    /// By room: the rooms that no player can get to it without.
    after: Vec<Vec<usize>>,
    genres: Vec<Vec<Genre>>,
    uses: Vec<u32>,
    rng: Rng,
}

impl<'a> Plan<'a> {
    fn new(blueprint: &'a Blueprint, map: &'a Checked, order: Vec<usize>) -> Self {
        let mut after = vec![Vec::new(); order.len()];
        for (earlier, &place) in order.iter().enumerate() {
            let mut is_cut_off = vec![true; order.len()];
            map.explore(Some(place)).into_iter().for_each(|reached| is_cut_off[reached] = false);
            (earlier + 1..order.len())
                .filter(|&later| is_cut_off[order[later]])
                .for_each(|later| after[later].push(earlier));
        }
        let (genres, uses) = (vec![Vec::new(); order.len()], vec![0; catalogue::all().len()]);
        Self {
            blueprint,
            map,
            order,
            after,
            genres,
            uses,
            rng: Rng::new(blueprint.seed.child("plan")),
        }
    }

    fn rooms(mut self) -> Result<Vec<Room>, Refusal> {
        let count = self.order.len();
        let exit = self.order.iter().position(|&place| place == self.map.exit).unwrap_or(count - 1);
        let required: Vec<usize> = self.after[exit].iter().copied().chain([exit]).collect();
        let peak = self.blueprint.pacing.peak(count as u32) as usize;
        let boss = required.iter().copied().min_by_key(|room| room.abs_diff(peak)).unwrap_or(exit);

        // Only a few templates can spare clues, so the rooms that need one of them choose first.
        let mut stages = vec![Vec::new(); count];
        let opening = self.stage(boss, self.tier(boss, boss), &[])?;
        stages[boss] = vec![opening, self.stage(boss, self.tier(boss, boss), &[(boss, 0)])?];
        for (end, sources) in self.chains(&required, boss) {
            stages[end].push(self.stage(end, self.tier(end, boss), &sources)?);
        }
        for (room, stages) in stages.iter_mut().enumerate().filter(|(_, stages)| stages.is_empty())
        {
            stages.push(self.stage(room, self.tier(room, boss), &[])?);
        }
        let room = |(room, stages)| Room {
            place: self.order[room],
            is_required: required.contains(&room),
            stages,
        };
        Ok(stages.into_iter().enumerate().map(room).collect())
    }

    /// Each chain's last room, and where its clues lie: only in rooms that every player has been
    /// through by then.
    fn chains(&mut self, required: &[usize], boss: usize) -> Vec<(usize, Vec<(usize, usize)>)> {
        let lengths = if self.order.len() < LONG { 2..=3 } else { 5..=7 };
        let ends = required
            .iter()
            .rev()
            .filter(|&&room| self.apart(room, boss))
            .step_by(ROOMS_PER_CHAIN)
            .copied();
        let mut ends: Vec<usize> = ends.collect();
        ends.retain(|&end| self.after[end].len() + 1 >= *lengths.start() as usize);
        let chain = |end: usize| {
            let sources =
                self.after[end].iter().rev().take(self.rng.range(lengths.clone()) as usize - 1);
            (end, sources.rev().map(|&room| (room, 0)).collect())
        };
        ends.into_iter().map(chain).collect()
    }

    /// Whether `room` is earlier than the boss, with a room between that no player can miss.
    fn apart(&self, room: usize, boss: usize) -> bool {
        self.after[boss].iter().any(|&between| self.after[between].contains(&room))
    }

    fn tier(&self, room: usize, boss: usize) -> Tier {
        let Blueprint { band, pacing, .. } = self.blueprint;
        if room == boss {
            return band.highest();
        }
        let (floor, offset) = (
            pacing.start_offset.min(pacing.end_offset),
            pacing.offset(room as u32, self.order.len() as u32),
        );
        let share = ((offset - floor) / (pacing.peak_offset - floor).max(0.1)).clamp(0.0, 1.0);
        let span = f64::from((band.highest().get() - band.lowest().get()).saturating_sub(1));
        Tier::nearest(i32::from(band.lowest().get()) + libm::round(share * span) as i32)
    }

    /// By genre: how badly it would sit in `room`. Any two rooms of one wing, or of two wings that
    /// meet, can be played in a row; on a map too open to keep those all apart, nearer ones matter
    /// more.
    fn clashes(&self, room: usize) -> [u64; 10] {
        let (place, mut clashes) = (self.order[room], [0; 10]);
        let wing = self.map.distances(place, |link| !link.seals);
        let nearby = self.map.distances(place, |link| {
            !link.seals || link.ends.iter().any(|&end| wing[end].is_some())
        });
        for (other, genres) in self.genres.iter().enumerate() {
            let is_separated = |(early, late): (usize, usize)| {
                self.after[late]
                    .iter()
                    .rev()
                    .take(4)
                    .any(|&mid| self.after[mid].binary_search(&early).is_ok())
            };
            let distance = nearby[self.order[other]]
                .filter(|_| !is_separated((room.min(other), room.max(other))));
            let nearest = if other.abs_diff(room) == 1 { Some(1) } else { distance };
            genres.iter().for_each(|genre| {
                clashes[genre.index()] += nearest.map_or(0, |doors| 1 << (40 - 10 * doors.min(4)))
            });
        }
        clashes
    }

    /// A puzzle for `room`, with a part of it left at each of `sources`.
    fn stage(
        &mut self,
        room: usize,
        tier: Tier,
        sources: &[(usize, usize)],
    ) -> Result<Stage, Refusal> {
        let clashes = self.clashes(room);
        let can_spare_clues =
            catalogue::all().iter().any(Entry::has_secrets) && !sources.is_empty();
        let choices = catalogue::all()
            .iter()
            .enumerate()
            .filter(|(_, entry)| entry.has_secrets() || !can_spare_clues);
        let fit = |&(at, entry): &(usize, &Entry)| {
            let genre = entry.facts().genre;
            // A boss's opening leaves the templates that can spare clues to its next stage.
            let is_reserved = entry.has_secrets() && self.genres.iter().all(Vec::is_empty);
            (
                clashes[genre.index()],
                is_reserved,
                !self.blueprint.favoured.contains(&genre),
                self.uses[at],
            )
        };
        let (at, entry) = self
            .rng
            .shuffled(choices)
            .into_iter()
            .min_by_key(fit)
            .ok_or_else(|| Refusal::Invalid("this build has no templates".into()))?;
        self.uses[at] += 1;
        let seed =
            self.blueprint.seed.child("room").nth(room as u64).nth(self.genres[room].len() as u64);
        self.genres[room].push(entry.facts().genre);

        let mut best: Option<Stage> = None;
        for attempt in 0..TRIES {
            let puzzle = entry.generate(tier, seed.nth(attempt))?;
            let secrets = puzzle.secrets(sources.len(), &mut self.rng);
            let clues: Vec<Clue> = sources
                .iter()
                .rev()
                .zip(secrets)
                .map(|(&found_at, secret)| Clue { found_at, secret })
                .collect();
            let is_enough = clues.len() == sources.len() || !can_spare_clues;
            best = best
                .filter(|best| best.clues.len() >= clues.len())
                .or(Some(Stage { puzzle, clues }));
            if is_enough {
                break;
            }
        }
        best.ok_or_else(|| Refusal::Invalid("no puzzle was tried".into()))
    }
}
