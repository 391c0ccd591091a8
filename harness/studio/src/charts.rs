//! The numbers behind the Tune tab's charts, each from the code that a game would run.

use puzzlewright_engine::difficulty::presets::{Curve, Knob, Moment};
use puzzlewright_engine::difficulty::pressure::{Price, Thresholds, Zone};
use puzzlewright_engine::difficulty::skill::Estimate;
use puzzlewright_engine::difficulty::{Assists, Config, Error, Genre, RawDamage, Setting, Tier};
use serde::Serialize;

type Charts = Result<Vec<Chart>, Error>;

#[derive(Serialize)]
pub struct Chart {
    title: String,
    unit: &'static str,
    #[serde(flatten)]
    plot: Plot,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Plot {
    Lines { across: &'static str, series: Vec<Series> },
    Bars { bars: Vec<(String, f64)> },
}

#[derive(Serialize)]
pub struct Series {
    name: String,
    points: Vec<(f64, f64)>,
}

impl Series {
    pub fn new(
        name: impl ToString,
        at: impl Iterator<Item = u32>,
        of: impl Fn(u32) -> f64,
    ) -> Self {
        Self { name: name.to_string(), points: at.map(|x| (x.into(), of(x))).collect() }
    }
}

impl Chart {
    pub fn lines(
        title: impl ToString,
        (unit, across): (&'static str, &'static str),
        series: impl IntoIterator<Item = Series>,
    ) -> Self {
        let plot = Plot::Lines { across, series: series.into_iter().collect() };
        Self { title: title.to_string(), unit, plot }
    }

    pub fn bars(
        title: impl ToString,
        unit: &'static str,
        bars: impl IntoIterator<Item = (impl ToString, f64)>,
    ) -> Self {
        let bars = bars.into_iter().map(|(name, value)| (name.to_string(), value)).collect();
        Self { title: title.to_string(), unit, plot: Plot::Bars { bars } }
    }
}

/// Up to about 120 evenly spaced whole numbers, from `first` to `last`.
fn samples(first: u32, last: f64) -> impl Iterator<Item = u32> + Clone {
    (first..=last as u32).step_by((last / 120.0).ceil().max(1.0) as usize)
}

type ZoneStart = fn(Thresholds) -> f64;

pub fn thresholds(Config { pressure, .. }: &Config) -> Charts {
    let tiers = f64::from(pressure.top_tier) + 2.0;
    let rooms = samples(1, f64::from(pressure.rooms_per_tier) * tiers);
    let at = |room, pace: &str, modifier: &str| {
        pressure.room(room, pace, modifier).ok()?.thresholds(&Assists::default())
    };
    let zones: [(_, ZoneStart); 3] =
        [("amber", |it| it.amber), ("red", |it| it.red), ("critical", |it| it.critical)];

    let mut paces = pressure.paces.iter().filter(|pace| !pace.thresholds.is_empty());
    let by_room = paces.clone().map(|pace| {
        let series = zones.map(|(zone, start)| {
            let seconds = |room| at(room, &pace.name, &pressure.modifiers[0].name);
            Series::new(zone, rooms.clone(), |room| seconds(room).map_or(0.0, start))
        });
        Chart::lines(format!("Thresholds by room: {}", pace.name), ("seconds", "room"), series)
    });
    let by_modifier = paces.next().map(|pace| {
        let modifiers = pressure.modifiers.iter();
        let bars = modifiers.filter_map(|it| Some((&it.name, at(1, &pace.name, &it.name)?.amber)));
        Chart::bars("The first room's amber, by modifier", "seconds", bars)
    });
    Ok(by_room.chain(by_modifier).collect())
}

pub fn intrusion(Config { pressure, .. }: &Config) -> Charts {
    let series = Series::new("chance", 1..=120, |room| 100.0 * pressure.intrusion.chance(room));
    Ok(vec![Chart::lines("The chance of an intrusion", ("%", "room"), [series])])
}

pub fn times(Config { pressure, .. }: &Config) -> Charts {
    let tiers = &pressure.percentiles.tiers;
    let longest = tiers.iter().map(|time| time.median_seconds).fold(10.0, f64::max);
    let chart = |title, unit, share: &dyn Fn(usize, f64) -> f64| {
        let series = (0..tiers.len()).map(|tier| {
            let seconds = samples(1, 2.0 * longest);
            Series::new(format_args!("tier {tier}"), seconds, |at| share(tier, at.into()))
        });
        Chart::lines(title, (unit, "seconds"), series)
    };
    let slower = |tier: usize, seconds| tiers[tier].faster_than(seconds);
    let finishing = |tier, seconds: f64| slower(tier, seconds - 0.5) - slower(tier, seconds + 0.5);
    Ok(vec![
        chart("Time distributions, by pressure tier", "% of players a second", &finishing),
        chart("The players that a time is faster than", "%", &slower),
    ])
}

pub fn knobs(Config { presets, .. }: &Config) -> Charts {
    let curve_of = |knob: &Knob| knob.values.get(&presets.default.to_lowercase()).copied();
    let curves: Vec<(&str, Curve)> =
        presets.knobs.iter().filter_map(|knob| Some((&*knob.label, curve_of(knob)?))).collect();
    let (mut ramps, mut steps, mut last_second, mut last_level) = (vec![], vec![], 180.0, 10.0);
    for &(label, curve) in &curves {
        match curve {
            Curve::Ramp { seconds, .. } => {
                last_second = f64::max(last_second, 1.25 * seconds);
                ramps.push((label, curve));
            }
            Curve::Step { below_level, .. } => {
                last_level = f64::max(last_level, 1.25 * f64::from(below_level));
                steps.push((label, curve));
            }
            Curve::Constant(_) => {}
        }
    }
    let moment = |seconds: u32, player_level| Moment { seconds: seconds.into(), player_level };
    let ramps = ramps.iter().map(|(label, curve)| {
        Series::new(label, samples(0, last_second), |seconds| curve.at(moment(seconds, 1)))
    });
    let steps = steps.iter().map(|(label, curve)| {
        Series::new(label, samples(1, last_level), |level| curve.at(moment(0, level)))
    });
    let opening = curves.iter().map(|(label, curve)| (label, curve.at(moment(0, 1))));
    Ok(vec![
        Chart::lines(format!("Knob ramps: {}", presets.default), ("factor", "seconds"), ramps),
        Chart::bars("Every knob as a run begins", "factor", opening),
        Chart::lines("Knob steps", ("factor", "player level"), steps),
    ])
}

pub fn session(Config { pacing, .. }: &Config) -> Charts {
    let length = pacing.session_puzzles;
    let series = Series::new("offset", 1..=length, |puzzle| pacing.offset(puzzle - 1, length));
    Ok(vec![Chart::lines("The session curve", ("tiers above the player's", "puzzle"), [series])])
}

pub fn skill(Config { skill, .. }: &Config) -> Charts {
    let (newcomer, tiers) = (Estimate::new(skill), Tier::all().collect::<Vec<_>>());
    let series = Series::new("chance", 1..=tiers.len() as u32, |tier| {
        let difficulty = skill.difficulty(tiers[tier as usize - 1]);
        100.0 * newcomer.win_chance(skill, Genre::ALL[0], difficulty)
    });
    Ok(vec![Chart::lines("A new player's chance of winning", ("%", "tier"), [series])])
}

pub fn costs(Config { pressure, .. }: &Config) -> Charts {
    let chart = |title, price: Price| {
        let zones = [Zone::Green, Zone::Amber, Zone::Red, Zone::Critical];
        let bars = zones.map(|zone| (format!("{zone:?}").to_lowercase(), price.at(zone)));
        Chart::bars(title, "seconds", bars)
    };
    Ok(vec![chart("A wrong guess", pressure.wrong_guess), chart("A hint", pressure.hint)])
}

pub fn levels(config: &Config) -> Charts {
    let chart = |title, unit, scaled: fn(&Setting) -> Result<u32, Error>| {
        let bars = config.levels.iter().map(|level| {
            let mut setting = config.new_setting()?;
            setting.choose(&level.name)?;
            Ok((&level.name, scaled(&setting)?.into()))
        });
        Ok(Chart::bars(title, unit, bars.collect::<Result<Vec<_>, Error>>()?))
    };
    Ok(vec![
        chart("A hit of 100", "damage", |it| Ok(it.hit(RawDamage(100)).points()))?,
        chart("An enemy of 100", "health", |it| Ok(it.spawn(100)))?,
        chart("A drop of 100", "loot", |it| it.loot(100, 0.5))?,
    ])
}
