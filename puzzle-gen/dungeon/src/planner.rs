//! Fills a map with puzzles.

use std::ops::RangeInclusive;

use puzzlewright_difficulty::{Genre, Tier};
use puzzlewright_kit::catalogue::Entry;
use puzzlewright_kit::template::{Borrows, Flavour};
use puzzlewright_kit::{Error, Puzzle, Rng, Seed};

use super::blueprint::AnyBlueprint;
use super::map::CheckedMap;
use super::story::{self, Naming};
use super::{Blueprint, Clue, Necessity, Place, Refusal, Room, Stage, Tale};
use crate::theme::{Story, Theme};

/// From this many rooms, a dungeon has long chains.
const LONG_DUNGEON: usize = 14;
/// A chain ends in about one of this many required rooms.
const ROOMS_PER_CHAIN: usize = 16;
/// Seeds tried with each template, for a puzzle that can spare enough clues.
const TRIES: u64 = 4;
/// Attempts at a puzzle that is made of what its room holds, before another template is tried.
const FLAVOURED_ATTEMPTS: u32 = 100;
/// One in this many lines of lore is a message to decode.
const LINES_PER_MESSAGE: usize = 2;

/// Chooses each room's puzzles. A *chain* is a puzzle whose clues lie in several earlier rooms.
/// Rooms are named here by their positions in the order of play.
pub struct Planner<'a> {
    blueprint: &'a AnyBlueprint,
    map: &'a CheckedMap,
    order: Vec<usize>,
    /// By room: the rooms that no player can get to it without.
    needed: Vec<Vec<usize>>,
    /// By room: the genres of the puzzles that it has so far.
    genres: Vec<Vec<Genre>>,
    tales: Vec<Tale>,
    /// By template: how many puzzles it has given.
    uses: Vec<u32>,
    /// What the shorter of the boss's puzzles should take, once they are chosen.
    boss_seconds: Option<u32>,
    rng: Rng,
}

impl<'a> Planner<'a> {
    pub fn new(blueprint: &'a AnyBlueprint, map: &'a CheckedMap, order: Vec<usize>) -> Self {
        let mut needed = vec![Vec::new(); order.len()];
        for (earlier, &place) in order.iter().enumerate() {
            let mut is_cut_off = vec![true; order.len()];
            map.explore(Some(place)).into_iter().for_each(|reached| is_cut_off[reached] = false);
            (earlier + 1..order.len())
                .filter(|&later| is_cut_off[order[later]])
                .for_each(|later| needed[later].push(earlier));
        }
        Self {
            blueprint,
            map,
            needed,
            genres: vec![Vec::new(); order.len()],
            order,
            tales: Vec::new(),
            uses: vec![0; blueprint.catalogue().all().len()],
            boss_seconds: None,
            rng: Rng::new(blueprint.seed.child("plan")),
        }
    }

    pub fn rooms(mut self, story: &Story, is_generated: bool) -> Result<Vec<Room>, Refusal> {
        let count = self.order.len();
        let exit = self.order.iter().position(|&place| place == self.map.exit).unwrap_or(count - 1);
        let required: Vec<usize> = self.needed[exit].iter().copied().chain([exit]).collect();
        let peak = self.blueprint.pacing.peak(count as u32) as usize;
        let boss = required.iter().copied().min_by_key(|room| room.abs_diff(peak)).unwrap_or(exit);
        let places: Vec<_> = (0..count).map(|room| self.place(room)).collect();
        let naming = if is_generated { Naming::Generated { boss } } else { Naming::Own };
        let spine = self.spine(exit);
        self.tales =
            story::tell((self.blueprint.theme(), story), &places, naming, &spine, &mut self.rng);

        // The boss chooses first, since no other room may take as long; and then the ends of chains,
        // since only a few templates can spare clues.
        let mut stages = vec![Vec::new(); count];
        let top = self.tier(boss, boss);
        stages[boss] = vec![self.stage(boss, top, &[])?, self.stage(boss, top, &[(boss, 0)])?];
        self.boss_seconds = stages[boss].iter().filter_map(|it| it.puzzle.expected_seconds()).min();
        for end in self.chain_ends(&required, boss) {
            let sources = self.sources(end);
            stages[end].push(self.stage(end, self.tier(end, boss), &sources)?);
        }
        for (room, stages) in stages.iter_mut().enumerate().filter(|(_, stages)| stages.is_empty())
        {
            stages.push(self.stage(room, self.tier(room, boss), &[])?);
        }
        let is_optional = self.blueprint.necessity == Necessity::Optional;
        let required = if is_optional { vec![boss, exit] } else { required };
        let room = |(room, (stages, tale))| Room {
            place: self.order[room],
            is_required: required.contains(&room),
            stages,
            tale,
        };
        Ok(stages.into_iter().zip(self.tales).enumerate().map(room).collect())
    }

    fn place(&self, room: usize) -> &'a Place {
        &self.map.source.rooms[self.order[room]]
    }

    /// Rooms up to `exit`, of which no player can get to one without all those before it.
    fn spine(&self, exit: usize) -> Vec<usize> {
        let backward = std::iter::successors(Some(exit), |&room| self.needed[room].last().copied());
        let mut spine: Vec<usize> = backward.collect();
        spine.reverse();
        spine
    }

    /// How many rooms a chain has, its last included.
    fn chain_lengths(&self) -> RangeInclusive<i32> {
        if self.order.len() < LONG_DUNGEON { 2..=3 } else { 5..=7 }
    }

    /// Each chain's last room.
    fn chain_ends(&self, required: &[usize], boss: usize) -> Vec<usize> {
        let ends = required.iter().rev().copied().filter(|&room| self.is_well_before(room, boss));
        let shortest = *self.chain_lengths().start() as usize;
        let is_long_enough = |&end: &usize| self.needed[end].len() + 1 >= shortest;
        let ends: Vec<usize> = ends.step_by(ROOMS_PER_CHAIN).filter(is_long_enough).collect();
        // In a long dungeon of a few wide wings, only the room before the boss has enough behind it.
        let last_resort = self.needed[boss].last().filter(|_| self.order.len() >= LONG_DUNGEON);
        if ends.is_empty() { last_resort.copied().into_iter().collect() } else { ends }
    }

    /// Where the clues of a chain lie: only in rooms that every player has been through by its `end`.
    fn sources(&mut self, end: usize) -> Vec<(usize, usize)> {
        let clues = self.rng.range(self.chain_lengths()) as usize - 1;
        self.needed[end].iter().rev().take(clues).rev().map(|&room| (room, 0)).collect()
    }

    /// Whether `room` is earlier than the boss, with a room between that no player can miss.
    fn is_well_before(&self, room: usize, boss: usize) -> bool {
        self.needed[boss].iter().any(|&between| self.needed[between].contains(&room))
    }

    fn tier(&self, room: usize, boss: usize) -> Tier {
        let Blueprint { band, pacing, .. } = self.blueprint;
        if room == boss {
            return band.highest();
        }
        let floor = pacing.start_offset.min(pacing.end_offset);
        let offset = pacing.offset(room as u32, self.order.len() as u32);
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
                self.needed[late]
                    .iter()
                    .rev()
                    .take(4)
                    .any(|&mid| self.needed[mid].binary_search(&early).is_ok())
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

    /// The templates that could go in `room`, best first, with their positions in the catalogue.
    fn rank(&mut self, room: usize, tier: Tier, must_spare_clues: bool) -> Vec<(usize, &'a Entry)> {
        let (Blueprint { favoured, avoided, lacking, .. }, theme) =
            (self.blueprint, self.blueprint.theme());
        let (clashes, tale) = (self.clashes(room), &self.tales[room]);
        let props = &self.place(room).props;
        let has_known_props = !Theme::default().flavour(props, None).props.is_empty();
        let lines_before = self.tales[..room].iter().filter(|it| it.lore.is_some()).count();
        let wants_message = tale.lore.is_some() && lines_before % LINES_PER_MESSAGE == 1;
        let is_first = self.genres.iter().all(Vec::is_empty);

        let choices = self.blueprint.catalogue().all().iter().enumerate().filter(|(_, entry)| {
            (entry.has_secrets() || !must_spare_clues)
                && self.blueprint.pack.as_deref().is_none_or(|pack| entry.can_use(pack))
                && !entry.facts().senses.iter().any(|sense| lacking.contains(sense))
        });
        let seconds = |entry: &Entry| entry.facts().ladder.seconds[tier.index()];
        let mut lengths: Vec<u32> = choices.clone().map(|(_, entry)| seconds(entry)).collect();
        lengths.sort_unstable();
        // The boss takes from the longer half of the templates, and every other room is shorter.
        let (boss_seconds, usual) =
            (self.boss_seconds, lengths.get(lengths.len() / 2).copied().unwrap_or(0));
        let is_off_pace = |entry: &Entry| {
            boss_seconds.map_or(seconds(entry) < usual, |boss| seconds(entry) >= boss)
        };
        let fit = |&(at, entry): &(usize, &Entry)| {
            let (id, genre) = (entry.facts().id, entry.facts().genre);
            let is_at_home = theme.suggests(id, props, tale.character.as_deref())
                || has_known_props && entry.borrows() == Borrows::Props;
            let tells_the_story = wants_message && entry.borrows() == Borrows::Lore;
            // A set piece comes round half as often again as any other template.
            let staleness = (self.uses[at] + self.rng.below(2) as u32)
                * if theme.is_set_piece(id) { 2 } else { 3 };
            (
                clashes[genre.index()],
                is_off_pace(entry),
                // A boss's opening leaves the templates that can spare clues to its next stage.
                entry.has_secrets() && is_first,
                avoided.contains(&genre),
                !is_at_home,
                !tells_the_story,
                !favoured.contains(&genre),
                (staleness + u32::from(!theme.is_set_piece(id)), self.rng.below(1 << 16)),
            )
        };
        let mut choices: Vec<_> = choices.collect();
        choices.sort_by_cached_key(fit);
        choices
    }

    /// A puzzle that is made of what the room holds, unless its tier and filters rule that out.
    fn generate(
        &self,
        entry: &Entry,
        room: usize,
        tier: Tier,
        seed: Seed,
    ) -> Result<Puzzle, Error> {
        let params = entry.params(tier).with_shared_pack(self.blueprint.pack.clone());
        if entry.borrows() == Borrows::Nothing {
            return entry.job(params, seed).run();
        }
        let (props, tale) = (&self.place(room).props, &self.tales[room]);
        let params = params.with_flavour(Flavour {
            lore: tale.lore.as_ref().map(ToString::to_string).unwrap_or_default(),
            ..self.blueprint.theme().flavour(props, tale.character.as_deref())
        });
        let mut attempts = (0..FLAVOURED_ATTEMPTS).map(|nth| entry.attempt(&params, seed, nth));
        attempts.find_map(Result::ok).ok_or_else(|| {
            let (id, place) = (entry.facts().id, &self.place(room).id);
            Error::Unreachable(format!(
                "no {id} puzzle at tier {tier} can be made from the words and things of {place}"
            ))
        })
    }

    /// A puzzle for `room`, with a part of it left at each of `sources`, or at as many as can be.
    fn stage(
        &mut self,
        room: usize,
        tier: Tier,
        sources: &[(usize, usize)],
    ) -> Result<Stage, Refusal> {
        let can_spare_clues = self.blueprint.catalogue().all().iter().any(Entry::has_secrets);
        let sources = if can_spare_clues { sources } else { &[] };
        let seed =
            self.blueprint.seed.child("room").nth(room as u64).nth(self.genres[room].len() as u64);
        let seeds = (0..if sources.is_empty() { 1 } else { TRIES }).map(|nth| seed.nth(nth));
        let ranked = self.rank(room, tier, !sources.is_empty()).into_iter();

        let mut refusal = Refusal::Invalid("this build has no template that fits".into());
        let mut best: Option<(usize, Stage)> = None;
        for ((at, entry), seed) in ranked.flat_map(|it| seeds.clone().map(move |seed| (it, seed))) {
            let puzzle = match self.generate(entry, room, tier, seed) {
                Ok(puzzle) => puzzle,
                // Another template may do. If none does, the caller hears why the last one failed.
                Err(cause) => {
                    refusal = cause.into();
                    continue;
                }
            };
            let secrets = puzzle.secrets(sources.len(), &mut self.rng);
            let clue = |(&found_at, secret)| Clue { found_at, secret };
            let clues: Vec<Clue> = sources.iter().rev().zip(secrets).map(clue).collect();
            let is_enough = clues.len() == sources.len();
            best = best
                .filter(|(_, best)| best.clues.len() >= clues.len())
                .or(Some((at, Stage { puzzle, clues })));
            if is_enough {
                break;
            }
        }
        let (at, stage) = best.ok_or(refusal)?;
        self.uses[at] += 1;
        self.genres[room].push(stage.puzzle.facts().genre);
        Ok(stage)
    }
}
