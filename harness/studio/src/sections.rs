//! The pages of the Tune tab: which values each holds, and which charts they move.

use puzzlewright_engine::difficulty::{Config, Error};
use serde_json::{Value, json};

use super::charts::{self, Chart};
use super::controls::{self, Control};

struct Section {
    title: &'static str,
    about: &'static str,
    /// How its keys begin. A key belongs to the section that matches the most of it.
    keys: &'static [&'static str],
    charts: fn(&Config) -> Result<Vec<Chart>, Error>,
}

const SECTIONS: [Section; 8] = [
    Section {
        title: "Thresholds",
        about: "When each room's clock turns amber, red and critical.",
        keys: &["pressure"],
        charts: charts::thresholds,
    },
    Section {
        title: "Intrusion",
        about: "How the chance of an intruder grows as a run goes on.",
        keys: &["pressure.intrusion"],
        charts: charts::intrusion,
    },
    Section {
        title: "Times",
        about: "How long players take over a room, which decides percentiles and the badge.",
        keys: &["pressure.percentiles", "calibrated"],
        charts: charts::times,
    },
    Section {
        title: "Knobs",
        about: "What each preset multiplies a game's own values by.",
        keys: &["presets"],
        charts: charts::knobs,
    },
    Section {
        title: "Session",
        about: "How a session climbs to its peak, and eases off.",
        keys: &["pacing"],
        charts: charts::session,
    },
    Section {
        title: "Skill",
        about: "How wins, losses and times are read as skill.",
        keys: &["skill"],
        charts: charts::skill,
    },
    Section {
        title: "Costs",
        about: "What wrong guesses and hints cost, and what is said as time runs short.",
        keys: &["pressure.wrong_guess", "pressure.hint", "pressure.bark"],
        charts: charts::costs,
    },
    Section {
        title: "Levels",
        about: "The setting that players choose, and what it does to a fight.",
        keys: &[""],
        charts: charts::levels,
    },
];

/// Each section, with a control for each of its values.
pub fn of(config: &Config) -> Value {
    let mut held: [Vec<Control>; SECTIONS.len()] = Default::default();
    for control in controls::of(config) {
        let matched = |section: &Section| {
            section.keys.iter().filter(|it| control.key.starts_with(*it)).map(|it| it.len()).max()
        };
        let best = SECTIONS.iter().zip(&mut held).max_by_key(|(section, _)| matched(section));
        if let Some((_, controls)) = best {
            controls.push(control);
        }
    }
    let view = |(Section { title, about, .. }, controls): (Section, _)| json!({ "title": title, "about": about, "controls": controls });
    SECTIONS.into_iter().zip(held).map(view).collect()
}

/// Each section's charts, in the same order.
pub fn charts(config: &Config) -> Result<Vec<Vec<Chart>>, Error> {
    SECTIONS.iter().map(|section| (section.charts)(config)).collect()
}
