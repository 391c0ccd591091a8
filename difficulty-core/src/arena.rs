//! A small wave-survival game with a new-player bot, for trying the `survival` presets. Every knob
//! acts where a real game would apply it: on spawning, hitting and dying.

use alloc::vec::Vec;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::presets::{Moment, PresetSet, Run};

const TICKS_PER_SECOND: u32 = 10;
const TICK_SECONDS: f64 = 1.0 / TICKS_PER_SECOND as f64;
const MAX_SECONDS: u32 = 1_200;
const PACK_EVERY_SECONDS: u32 = 45;
/// When the first boss comes, and how often after that.
pub const BOSS_EVERY_SECONDS: u32 = 120;

/// How a run went.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Result {
    /// How long the bot lived.
    pub seconds: f64,
    /// The gold that it earned.
    pub gold: f64,
    /// A digest of every tick's state, leaving out gold.
    pub checksum: u64,
}

/// Plays one run under a preset, or with `None` as the game was before it had any.
///
/// ```
/// use puzzlewright_difficulty::arena;
///
/// assert_eq!(arena::play(7, None), arena::play(7, None));
/// ```
pub fn play(seed: u64, preset: Option<(&PresetSet, &Run)>) -> Result {
    let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut arena = Arena {
        preset,
        rng,
        tick: 0,
        enemies: Vec::new(),
        owed_enemies: 0.0,
        wounds: 0.0,
        grace: 0.0,
        experience: 0.0,
        gold: 0.0,
    };
    let mut checksum = 0_u64;
    while arena.wounds < arena.scaled("max_health", 100.0)
        && arena.tick < MAX_SECONDS * TICKS_PER_SECOND
    {
        arena.tick += 1;
        arena.spawn();
        arena.shoot();
        arena.take_hits();
        let enemies = arena.enemies.iter().flat_map(|enemy| [enemy.health, enemy.strikes_in]);
        for value in
            enemies.chain([arena.wounds, arena.grace, arena.experience, arena.owed_enemies])
        {
            checksum = (checksum ^ value.to_bits()).wrapping_mul(0x0100_0000_01B3).rotate_left(23);
        }
    }
    Result { seconds: arena.moment().seconds, gold: arena.gold, checksum }
}

/// Many runs of one preset.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Summary {
    /// The middle survival time.
    pub median_seconds: f64,
    /// The share of runs that met the first boss.
    pub met_boss: f64,
    /// Gold earned for each minute played.
    pub gold_per_minute: f64,
}

/// Plays the seeds below `seeds`, and at least one.
pub fn probe(set: &PresetSet, run: &Run, seeds: u64) -> Summary {
    let mut runs: Vec<Result> =
        (0..seeds.max(1)).map(|seed| play(seed, Some((set, run)))).collect();
    runs.sort_by(|one, other| one.seconds.total_cmp(&other.seconds));
    let total = |of: fn(&Result) -> f64| runs.iter().map(of).sum::<f64>();
    Summary {
        median_seconds: runs[runs.len() / 2].seconds,
        met_boss: total(|run| f64::from(run.seconds >= BOSS_EVERY_SECONDS.into()))
            / runs.len() as f64,
        gold_per_minute: 60.0 * total(|run| run.gold) / total(|run| run.seconds),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum EnemyKind {
    Walker,
    Shooter,
    Charger,
    PackMember,
    Boss,
}

struct Enemy {
    kind: EnemyKind,
    health: f64,
    strikes_in: f64,
}

struct Arena<'a> {
    preset: Option<(&'a PresetSet, &'a Run)>,
    rng: Xoshiro256PlusPlus,
    tick: u32,
    enemies: Vec<Enemy>,
    owed_enemies: f64,
    wounds: f64,
    grace: f64,
    experience: f64,
    gold: f64,
}

impl Arena<'_> {
    fn moment(&self) -> Moment {
        let player_level = 1 + libm::sqrt(self.experience / 3.0) as u32;
        Moment { seconds: f64::from(self.tick) / f64::from(TICKS_PER_SECOND), player_level }
    }

    fn scaled(&self, knob: &str, base: f64) -> f64 {
        let factor = self
            .preset
            .and_then(|(set, run)| Some(set.factor(run, set.knob(knob).ok()?, self.moment())));
        factor.map_or(base, |factor| base * factor)
    }

    fn roll(&mut self) -> f64 {
        (self.rng.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
    }

    fn spawn(&mut self) {
        self.owed_enemies +=
            self.scaled("enemy_density", (0.6 + self.moment().seconds / 420.0) * TICK_SECONDS);
        while self.owed_enemies >= 1.0 {
            self.owed_enemies -= 1.0;
            let kind =
                [EnemyKind::Walker, EnemyKind::Walker, EnemyKind::Shooter, EnemyKind::Charger]
                    [(4.0 * self.roll()) as usize];
            self.add(kind, self.scaled("enemy_health", 14.4));
        }
        // Packs and bosses are exempt from the gentle start.
        if self.tick.is_multiple_of(PACK_EVERY_SECONDS * TICKS_PER_SECOND) {
            (0..4).for_each(|_| self.add(EnemyKind::PackMember, 10.0));
        }
        if self.tick.is_multiple_of(BOSS_EVERY_SECONDS * TICKS_PER_SECOND) {
            self.add(EnemyKind::Boss, self.scaled("boss_health", 150.0));
        }
    }

    fn add(&mut self, kind: EnemyKind, health: f64) {
        let strikes_in = 3.0 + 2.0 * self.roll();
        self.enemies.push(Enemy { kind, health, strikes_in });
    }

    /// The bot fires twice a second at whatever will strike first, and misses one shot in four.
    fn shoot(&mut self) {
        if !self.tick.is_multiple_of(TICKS_PER_SECOND / 2) || self.roll() < 0.25 {
            return;
        }
        let damage = 5.2 * (1.0 + 0.3 * f64::from(self.moment().player_level - 1));
        let urgency = |at: &usize| self.enemies[*at].strikes_in.to_bits();
        let Some(target) = (0..self.enemies.len()).min_by_key(urgency) else { return };
        self.enemies[target].health -= damage;
        if self.enemies[target].health <= 0.0 {
            let worth =
                if self.enemies.remove(target).kind == EnemyKind::Boss { 15.0 } else { 1.0 };
            self.experience += self.scaled("experience", worth);
            self.gold += self.scaled("gold", worth);
        }
    }

    fn take_hits(&mut self) {
        self.grace = (self.grace - TICK_SECONDS).max(0.0);
        for at in 0..self.enemies.len() {
            self.enemies[at].strikes_in -= TICK_SECONDS;
            if self.enemies[at].strikes_in > 0.0 {
                continue;
            }
            self.enemies[at].strikes_in = 2.5;
            let (damage, warning_seconds) = match self.enemies[at].kind {
                EnemyKind::Walker | EnemyKind::PackMember => (6.0, 0.5),
                EnemyKind::Shooter => (self.scaled("shot_damage", 8.0), 0.4),
                EnemyKind::Charger => {
                    (self.scaled("charge_damage", 14.0), self.scaled("charge_warning", 0.5))
                }
                EnemyKind::Boss => (self.scaled("boss_damage", 20.0), 0.6),
            };
            // A new player needs up to a second to react.
            if self.roll() > warning_seconds && self.grace == 0.0 {
                self.wounds += damage;
                self.grace = self.scaled("hit_grace", 0.8);
            }
        }
    }
}
