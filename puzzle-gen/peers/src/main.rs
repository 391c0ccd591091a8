//! Times Puzzlewright beside its peers on the same work. Start it with the `run` script.

mod agreement;
mod contestant;
mod human_times;
mod ours;
mod race;
mod rows;
mod sets;

use agreement::CHECKS;
use anyhow::{Context, Result, bail};
use race::Race;
use rows::RACES;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let names = RACES.iter().map(|race| race.name).chain(CHECKS.iter().map(|check| check.0));
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["--ours", ref task @ ..] => return ours::run(task),
        ["--list"] => names.for_each(|name| println!("{name}")),
        ref wanted => {
            let is_known = |start: &str| names.clone().any(|name| name.starts_with(start));
            if let Some(unknown) = wanted.iter().find(|start| !is_known(start)) {
                bail!("no row begins with {unknown:?}; `--list` names them");
            }
            report(|name| wanted.is_empty() || wanted.iter().any(|start| name.starts_with(start)))?;
        }
    }
    Ok(())
}

fn report(is_wanted: impl Fn(&str) -> bool) -> Result<()> {
    println!("| Row | Peer | Its time | Ours | Ratio | Target |\n|---|---|---|---|---|---|");
    for race in RACES.iter().filter(|race| is_wanted(race.name)) {
        println!("{}", table_row(race).context(race.name)?);
    }
    println!();
    for &(name, check) in CHECKS.iter().filter(|check| is_wanted(check.0)) {
        println!("{name}: {}", check().context(name)?);
    }
    Ok(())
}

fn table_row(race: &Race) -> Result<String> {
    let (ours, theirs) = race.run()?;
    let ratio = theirs.map(|theirs| theirs / ours);
    let target = race.target.map(|target| match ratio {
        Some(ratio) if ratio < target => format!("{target}×, missed"),
        _ => format!("{target}×"),
    });
    let cells = [
        format!("`{}`", race.name),
        race.peer.name(),
        theirs.map_or("not run".into(), duration),
        duration(ours),
        ratio.map(|ratio| format!("{}×", three_figures(ratio))).unwrap_or_default(),
        target.unwrap_or_default(),
    ];
    Ok(format!("| {} |", cells.join(" | ")))
}

fn duration(seconds: f64) -> String {
    match seconds {
        1.0.. => format!("{} s", three_figures(seconds)),
        0.001.. => format!("{} ms", three_figures(seconds * 1e3)),
        _ => format!("{} µs", three_figures(seconds * 1e6)),
    }
}

fn three_figures(number: f64) -> String {
    format!("{number:.*}", usize::from(number < 100.0) + usize::from(number < 10.0))
}
