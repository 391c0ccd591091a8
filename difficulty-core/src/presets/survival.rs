//! The presets of a wave-survival game.

use alloc::vec;

use super::Curve::{Constant, Ramp, Step};
use super::{Adaptive, Choice, Knob, PresetSet};

impl PresetSet {
    /// `normal`, which is gentle at first; `hard`, the game as it was; and `adaptive` between them.
    pub fn survival() -> Self {
        let choices = [
            ("normal", "Normal", "A gentle start, and room for mistakes", "NORMAL"),
            ("hard", "Hard", "Full strength from the first second", "HARD"),
            ("adaptive", "Adaptive", "Follows your last few runs", "ADAPTIVE"),
        ];
        let knobs = [
            (
                "enemy_density",
                "Enemy density",
                "A gentle start",
                Ramp { from: 0.5, to: 1.0, seconds: 120.0 },
            ),
            (
                "enemy_health",
                "Ordinary enemies' health",
                "A gentle start",
                Ramp { from: 0.35, to: 1.0, seconds: 120.0 },
            ),
            ("shot_damage", "Damage from shots", "A gentle start", Constant(0.7)),
            ("charge_damage", "Damage from charges", "A gentle start", Constant(0.7)),
            ("charge_warning", "Warning before a charge", "A gentle start", Constant(1.5)),
            ("experience", "Experience", "Quick early levels", Step { value: 1.5, below_level: 6 }),
            ("boss_health", "Boss health", "Softer bosses", Constant(0.5)),
            ("boss_damage", "Boss damage", "Softer bosses", Constant(0.6)),
            ("hit_grace", "Grace after a hit", "Forgiving hits", Constant(2.0)),
            ("max_health", "Maximum health", "Forgiving hits", Constant(1.5)),
            ("gold", "Gold", "Gold", Constant(1.0)),
        ];
        let choice = |(name, title, subtitle, tag): (&str, &str, &str, &str)| Choice {
            name: name.into(),
            title: title.into(),
            subtitle: subtitle.into(),
            tag: tag.into(),
        };
        let knob = |(name, label, group, normal): (&str, &str, &str, _)| Knob {
            name: name.into(),
            label: label.into(),
            group: group.into(),
            range: [0.1, 4.0],
            values: [("normal".into(), normal), ("hard".into(), Constant(1.0))].into(),
        };
        Self {
            scope: vec!["survival".into()],
            default: "normal".into(),
            identity: "hard".into(),
            adaptive: Adaptive {
                choice: "adaptive".into(),
                target_seconds: 150.0,
                runs: 3,
                max_step: 0.2,
            },
            choices: choices.map(choice).into(),
            knobs: knobs.map(knob).into(),
        }
    }
}
