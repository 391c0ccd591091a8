//! `templates`: what the catalogue holds.

use std::io::Write;

use anyhow::Result;
use puzzlewright_engine::Tier;
use puzzlewright_engine::puzzles::catalogue::{Catalogue, Entry};
use puzzlewright_engine::puzzles::template::{Facts, Values};
use serde_json::json;

use crate::exit::Exit;
use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// Describe these in full, as Markdown
    templates: Vec<String>,
}

/// The templates with these ids, or all if none is named.
pub fn named<'a>(catalogue: &'a Catalogue, ids: &[String]) -> Result<Vec<&'a Entry>> {
    let found: Vec<_> = ids.iter().map(|id| catalogue.find(id)).collect::<Result<_, _>>()?;
    Ok(if found.is_empty() { catalogue.all().iter().collect() } else { found })
}

pub fn run(args: &Args, catalogue: &Catalogue, out: &mut Output) -> Result<Exit> {
    for facts in named(catalogue, &args.templates)?.into_iter().map(Entry::facts) {
        if out.wants_json()? {
            out.json(&json!({
                "id": facts.id,
                "genre": facts.genre,
                "about": facts.about,
                "guarantee": facts.guarantee,
                "step": facts.step,
                "step_bands": facts.ladder.steps,
                "techniques": facts.ladder.techniques,
                "seconds": facts.ladder.seconds,
                "seconds_basis": "prior",
                "failure": facts.failure,
                "senses": facts.senses,
                "actions": facts.actions,
                "knobs": facts.knobs,
                "revision": facts.revision,
            }))?;
        } else if args.templates.is_empty() {
            writeln!(out, "{:<15}{:<15}{}", facts.id, facts.genre, facts.about)?;
        } else {
            describe(facts, out)?;
        }
    }
    Ok(Exit::Done)
}

fn describe(facts: &Facts, out: &mut Output) -> Result<()> {
    let plain = |value: serde_json::Value| {
        value.to_string().replace(['"', '{', '}'], "").replace(['-', ':'], " ")
    };
    writeln!(out, "## {}\n\n{}.\n", facts.id, facts.about)?;
    writeln!(out, "- Genre: {}\n- Proven: {}", facts.genre, plain(json!(facts.guarantee)))?;
    writeln!(out, "- A step: {}\n- A wrong answer: {}", facts.step, plain(json!(facts.failure)))?;
    writeln!(out, "- Actions: `{}`", facts.actions.join("`, `"))?;
    for knob in facts.knobs {
        writeln!(out, "- `{}`, {}: {}", knob.key, knob.values, knob.about)?;
    }

    let mut row = |name: &str, cell: &dyn Fn(usize) -> String| {
        writeln!(
            out,
            "{name} | {} |",
            Tier::all().map(|tier| cell(tier.index())).collect::<Vec<_>>().join(" | ")
        )
    };
    let ladder = &facts.ladder;
    row("\n| Tier", &|tier| (tier + 1).to_string())?;
    row("| ---", &|_| "---".into())?;
    row("| Steps", &|tier| match ladder.steps[tier] {
        (fewest, None) => format!("{fewest}+"),
        (fewest, Some(most)) if most == fewest => fewest.to_string(),
        (fewest, Some(most)) => format!("{fewest}–{most}"),
    })?;
    if let Some(techniques) = ladder.techniques {
        row("| Technique", &|tier| techniques[tier].into())?;
    }
    row("| Seconds (prior)", &|tier| ladder.seconds[tier].to_string())?;
    for knob in facts.knobs {
        row(&format!("| `{}`", knob.key), &|tier| match knob.values {
            Values::Words(words) => words[knob.by_tier[tier] as usize].into(),
            _ => knob.by_tier[tier].to_string(),
        })?;
    }
    Ok(writeln!(out)?)
}
