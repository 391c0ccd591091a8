//! A dungeon in play: the puzzle before the player, and what each ending brings.

use puzzlewright_kit::{Phrase, Puzzle, Status};

use super::{Clue, Dungeon, Expedition, Refusal, Room, Stage};

/// A dungeon with one player in it. It keeps the rules that an [`Expedition`] leaves to its caller:
/// a missed puzzle can be tried again until the player walks on, and the story has one ending.
#[derive(Clone, Debug)]
pub struct Playthrough {
    dungeon: Dungeon,
    expedition: Expedition,
    /// Which of the room's puzzles is before the player.
    stage: usize,
    is_solved: bool,
    /// Set when a simpler puzzle, which needs no clues, stands in for the stage's own.
    is_simplified: bool,
}

/// Something to tell the player.
#[derive(Clone, Debug)]
pub enum News {
    /// A clue went into the journal.
    Clue {
        /// The room, in order of play, that needs it.
        about: usize,
        /// The clue.
        clue: Box<Clue>,
    },
    /// The room gave up a key or some other thing.
    Item(String),
    /// The next line of the story.
    Lore(Phrase),
    /// The quest began, moved on or ended.
    Quest(Phrase),
    /// The dungeon is finished.
    Escaped,
}

impl Playthrough {
    /// A player before the first puzzle, and what they are told.
    pub fn begin(dungeon: Dungeon) -> (Self, Vec<News>) {
        let expedition = Expedition::new(&dungeon);
        let begun = Self { dungeon, expedition, stage: 0, is_solved: false, is_simplified: false };
        let goal = begun.dungeon.quest().map(|quest| News::Quest(begun.counted(&quest.goal)));
        (begun, goal.into_iter().collect())
    }

    /// Takes up a saved one. `playing` is the puzzle that was before the player, if it is still at
    /// hand, and whether they had solved it.
    pub fn resume(
        (dungeon, expedition): (Dungeon, Expedition),
        stage: usize,
        playing: Option<(&Puzzle, bool)>,
    ) -> Result<Self, Refusal> {
        let own = dungeon.rooms.get(expedition.room()).and_then(|room| room.stages.get(stage));
        let own = own.filter(|_| (stage..=stage + 1).contains(&expedition.stages_over()));
        let own = own.ok_or_else(|| Refusal::Invalid("its room has no such puzzle".into()))?;
        let is_simplified = playing.is_some_and(|(puzzle, _)| puzzle.code() != own.puzzle.code());
        let was_won = expedition.stages_over() > stage && expedition.has_solved(expedition.room());
        let is_solved = playing.map_or(was_won, |(_, is_solved)| is_solved);
        Ok(Self { dungeon, expedition, stage, is_solved, is_simplified })
    }

    /// The dungeon.
    pub const fn dungeon(&self) -> &Dungeon {
        &self.dungeon
    }

    /// Where the player has been, and what they hold.
    pub const fn expedition(&self) -> &Expedition {
        &self.expedition
    }

    /// The room that the player is in.
    pub fn room(&self) -> &Room {
        &self.dungeon.rooms[self.expedition.room()]
    }

    /// Which of the room's puzzles is before the player, from 0.
    pub const fn stage_index(&self) -> usize {
        self.stage
    }

    /// The puzzle before the player.
    pub fn stage(&self) -> &Stage {
        &self.room().stages[self.stage]
    }

    /// The puzzle before the player, if parts of it lie in other rooms and must be [veiled](Stage::veil).
    pub fn veiled_stage(&self) -> Option<&Stage> {
        Some(self.stage()).filter(|stage| !self.is_simplified && !stage.clues.is_empty())
    }

    /// Notes that a simpler puzzle now stands in for the one before the player.
    pub const fn simplify(&mut self) {
        self.is_simplified = true;
    }

    /// Whether the puzzle before the player has given up what it guards.
    pub fn is_stage_over(&self) -> bool {
        self.expedition.stages_over() > self.stage
    }

    /// Takes in how the puzzle before the player has ended. However that was, it gives whatever
    /// later rooms need, and solving it at a later try makes up for a miss. Only failing the very
    /// last puzzle settles nothing, since the ending would leave no second try.
    pub fn conclude(&mut self, status: Status) -> Vec<News> {
        let (before, is_solved) = (self.expedition.clone(), status == Status::Solved);
        let room = self.room();
        let is_last = room.place == self.dungeon.map.exit && self.stage + 1 == room.stages.len();
        match status {
            _ if self.is_solved || (is_last && self.is_stage_over()) => return Vec::new(),
            Status::Playing => {}
            Status::Failed if is_last => {}
            Status::Solved if self.is_stage_over() => self.expedition.forgive_miss(),
            _ if self.is_stage_over() => {}
            _ => drop(self.expedition.conclude(&self.dungeon, is_solved)),
        }
        self.is_solved = is_solved;
        self.news_since(&before)
    }

    /// Whether the puzzle before the player was given up for good, by ending the dungeon on it.
    pub fn is_forfeited(&self) -> bool {
        let is_at_exit = self.room().place == self.dungeon.map.exit;
        !self.is_solved && is_at_exit && self.expedition.is_finished(&self.dungeon)
    }

    /// Goes on to a boss's next puzzle, or through `door`: by default the first on offer. An
    /// optional puzzle that is not over is skipped.
    pub fn walk_on(&mut self, door: Option<usize>) -> Result<Vec<News>, Refusal> {
        let refusal = |cause: &str| Refusal::Invalid(cause.into());
        if !self.is_stage_over() && self.room().is_required {
            return Err(refusal("this room's puzzle is not over; solve it or `skip` it"));
        }
        let mut ahead = self.ahead();
        if ahead.stage(&self.dungeon).is_none() {
            let door = door.or(ahead.doors(&self.dungeon).first().copied());
            ahead.open(&self.dungeon, door.ok_or_else(|| refusal("no door is left to open"))?)?;
        }
        let news = self.conclude(Status::Skipped);
        (self.stage, self.expedition) = (ahead.stages_over(), ahead);
        (self.is_solved, self.is_simplified) = (false, false);
        Ok(news)
    }

    /// The expedition as it would be if the player left now, past an optional puzzle. Its doors
    /// are those on offer.
    pub fn ahead(&self) -> Expedition {
        let mut expedition = self.expedition.clone();
        if !self.room().is_required && !self.is_stage_over() {
            expedition.conclude(&self.dungeon, false);
        }
        expedition
    }

    /// The clues found that are still of use, each with the room that it is about.
    pub fn journal(&self) -> Vec<(usize, &Clue)> {
        let is_of_use = |room: usize, stage: usize| match room == self.expedition.room() {
            true => stage > self.stage || (stage == self.stage && !self.is_simplified),
            false => !self.expedition.has_entered(room),
        };
        let clues = self.dungeon.clues().filter(|&(room, stage, _)| is_of_use(room, stage));
        let found = clues.filter(|(.., clue)| self.expedition.has_found(clue));
        found.map(|(room, _, clue)| (room, clue)).collect()
    }

    /// A line of the quest, with how many rooms are done filled in.
    pub fn counted(&self, line: &Phrase) -> Phrase {
        let (done, of) = self.expedition.progress(&self.dungeon);
        line.clone().with("done", done).with("of", of)
    }

    fn news_since(&self, before: &Expedition) -> Vec<News> {
        let Self { dungeon, expedition: now, .. } = self;
        let clues = dungeon.clues().filter(|(.., it)| now.has_found(it) && !before.has_found(it));
        let mut news: Vec<News> =
            clues.map(|(about, _, clue)| News::Clue { about, clue: clue.clone().into() }).collect();
        if now.stage(dungeon).is_none() && before.stage(dungeon).is_some() {
            let gifts = &dungeon.map().rooms[self.room().place].gives;
            news.extend(gifts.iter().cloned().map(News::Item));
        }
        if before.is_finished(dungeon) {
            return news;
        }
        if now.lore(dungeon).len() > before.lore(dungeon).len() {
            news.extend(self.room().tale.lore.clone().map(News::Lore));
        }
        let ((done, of), is_out) = (now.progress(dungeon), now.is_finished(dungeon));
        let line = dungeon.quest().and_then(|quest| match is_out {
            true => Some(if done == of { &quest.won } else { &quest.left }),
            false => (done > before.progress(dungeon).0).then_some(&quest.progress),
        });
        news.extend(line.map(|line| News::Quest(self.counted(line))));
        news.extend(is_out.then_some(News::Escaped));
        news
    }
}
