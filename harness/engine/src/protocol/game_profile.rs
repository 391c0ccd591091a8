//! Six answers about a game, and what each does to its dungeons.

use puzzlewright_difficulty::{Assists, Genre, Tier, TierBand};
use puzzlewright_gen::dungeon::{Blueprint, Necessity};
use puzzlewright_gen::template::Sense;
use puzzlewright_hints::{Companion, Delivery};
use serde::{Deserialize, Serialize};

/// What `init` writes.
///
/// ```
/// use puzzlewright::protocol::{Age, GameProfile};
/// use puzzlewright::puzzles::dungeon::Blueprint;
///
/// let profile = GameProfile { age: Age::Children, ..GameProfile::default() };
/// assert_eq!(profile.shape(Blueprint::new(1.into())).band.highest().get(), 6);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct GameProfile {
    /// The kind of game.
    pub kind: GameKind,
    /// Genres to favour.
    pub genres: Vec<Genre>,
    /// How old the players are.
    pub age: Age,
    /// How used to puzzles they are.
    pub skill: Skill,
    /// Which puzzles must be faced.
    pub puzzles: Necessity,
    /// How hints reach them.
    pub hints: Help,
    /// What they need.
    pub accessibility: Vec<Need>,
}

/// A kind of game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum GameKind {
    /// 12 rooms, with a side room now and then.
    #[default]
    Adventure,
    /// 20 rooms, many side rooms, and few word puzzles.
    DungeonCrawler,
    /// 6 rooms, and few puzzles that a host would have to simulate.
    EscapeRoom,
    /// 10 rooms in a line, and few puzzles that are typed.
    PuzzlePlatformer,
}

/// An audience's age.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Age {
    /// The lower half of the level's tiers, and few puzzles that need a large vocabulary.
    Children,
    /// All but the highest tier.
    Teens,
    /// All of them.
    #[default]
    Adults,
}

/// An audience's skill.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Skill {
    /// The top third of the tiers is left out.
    New,
    /// None is.
    #[default]
    Casual,
    /// The bottom third is.
    Expert,
}

/// A way of giving hints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Help {
    /// They are free, and offered early.
    Generous,
    /// They cost time, and are offered to a player who is stuck.
    #[default]
    Offered,
    /// They cost time, and a guide offers and speaks them.
    Companion,
    /// They cost time, and are never offered.
    OnRequest,
    /// They cost five coins, and are never offered.
    Paid,
}

/// An accessibility need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Need {
    /// Safe colours, with patterns.
    Colorblind,
    /// Audio cues and descriptions, and few puzzles that are mostly pictures.
    LowVision,
    /// No puzzle that is meant to be heard.
    Deaf,
    /// Twice the time.
    MoreTime,
    /// No time limit.
    NoTimer,
}

impl GameProfile {
    /// How many rooms a dungeon has, unless the game says.
    pub const fn rooms(&self) -> usize {
        self.kind.ways().0
    }

    /// A blueprint fitted to this game, inside the band of tiers that it had.
    pub fn shape(&self, mut blueprint: Blueprint) -> Blueprint {
        let (_, side_rooms, avoided) = self.kind.ways();
        let for_children = [Genre::Word].into_iter().filter(|_| self.age == Age::Children);
        let pictorial =
            [Genre::Spatial, Genre::Physics].into_iter().filter(|_| self.needs(Need::LowVision));
        let avoided = avoided.iter().copied().chain(for_children).chain(pictorial);
        blueprint.favoured.extend(&self.genres);
        blueprint.avoided.extend(avoided.filter(|genre| !blueprint.favoured.contains(genre)));
        blueprint.lacking.extend(self.needs(Need::Deaf).then_some(Sense::Hearing));
        Blueprint {
            band: self.narrow(blueprint.band),
            side_rooms,
            necessity: self.puzzles,
            ..blueprint
        }
    }

    /// How hints are delivered.
    pub fn delivery(&self) -> Delivery {
        let offered = Delivery::default();
        let silent = Delivery {
            offer_after_seconds: None,
            offer_after_wrong: None,
            highlight_after_seconds: None,
            ..offered.clone()
        };
        let guide = Companion { name: "The guide".into(), openings: Vec::new() };
        match self.hints {
            Help::Generous => {
                Delivery { offer_after_seconds: Some(30), offer_after_wrong: Some(1), ..offered }
            }
            Help::Offered => offered,
            Help::Companion => Delivery { companion: Some(guide), ..offered },
            Help::OnRequest => silent,
            Help::Paid => Delivery { coins: Some(5), ..silent },
        }
    }

    /// A player's assists, with those that this game turns on. None is turned off.
    pub fn assists(&self, own: Assists) -> Assists {
        Assists {
            free_hints: own.free_hints || self.hints == Help::Generous,
            no_timer: own.no_timer || self.needs(Need::NoTimer),
            time_scale: if self.needs(Need::MoreTime) {
                own.time_scale.max(2.0)
            } else {
                own.time_scale
            },
            colorblind: own.colorblind || self.needs(Need::Colorblind),
            audio_cues: own.audio_cues || self.needs(Need::LowVision),
        }
    }

    fn needs(&self, need: Need) -> bool {
        self.accessibility.contains(&need)
    }

    fn narrow(&self, band: TierBand) -> TierBand {
        let [mut lowest, mut highest] =
            [band.lowest(), band.highest()].map(|it| i32::from(it.get()));
        highest -= match self.age {
            Age::Children => (highest - lowest) / 2,
            Age::Teens => (highest - lowest).min(1),
            Age::Adults => 0,
        };
        let third = (highest - lowest) / 3;
        match self.skill {
            Skill::New => highest -= third,
            Skill::Casual => {}
            Skill::Expert => lowest += third,
        }
        TierBand::between(Tier::nearest(lowest), Tier::nearest(highest))
    }
}

impl GameKind {
    /// Its rooms, the most side rooms to a hall, and the genres that suit it least.
    const fn ways(self) -> (usize, usize, &'static [Genre]) {
        match self {
            Self::Adventure => (12, 1, &[]),
            Self::DungeonCrawler => (20, 2, &[Genre::Word]),
            Self::EscapeRoom => (6, 2, &[Genre::Physics, Genre::Traversal, Genre::Spatial]),
            Self::PuzzlePlatformer => (10, 0, &[Genre::Word, Genre::Cryptographic]),
        }
    }
}
