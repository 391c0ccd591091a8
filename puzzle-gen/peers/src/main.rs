//! Times Puzzlewright beside its peers on the same work: `run [FILTER]`.

mod human_times;
mod race;
mod sudoku;

use std::process::Command;

use race::Timing;

const ROUNDS: usize = 4;

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let races = sudoku::races();
    if let [flag, name] = &arguments[..]
        && flag == "--peer"
    {
        let Timing { seconds, answers } =
            (races.iter().find(|race| race.name == *name).expect("a race").peer)();
        return println!("{seconds} {answers}");
    }

    let (native, filter) = (&arguments[0], arguments.get(1).map_or("", String::as_str));
    println!("| Work | Peer | Peer's µs | Our µs | Ratio |\n|---|---|---|---|---|");
    for race in races.iter().filter(|race| race.name.contains(filter)) {
        let (mut ours, mut theirs) = (f64::MAX, f64::MAX);
        // A peer gets the better of its native and default builds.
        for build in [native.into(), std::env::current_exe().expect("this program")]
            .iter()
            .cycle()
            .take(ROUNDS)
        {
            let output = Command::new::<&std::path::PathBuf>(build)
                .args(["--peer", &race.name])
                .output()
                .expect("the peer runs");
            let printed = String::from_utf8_lossy(&output.stdout);
            let (seconds, answers) =
                printed.trim().split_once(' ').unwrap_or_else(|| panic!("{output:?}"));
            let timing = (race.ours)();
            assert_eq!(timing.answers.to_string(), answers, "the answers differ in {}", race.name);
            (ours, theirs) =
                (ours.min(timing.seconds), theirs.min(seconds.parse().expect("seconds")));
        }
        println!(
            "| {} | {} | {:.1} | {:.1} | {:.2}× |",
            race.name,
            race.peer_name,
            theirs * 1e6,
            ours * 1e6,
            theirs / ours
        );
    }
    if "human times".contains(filter) {
        human_times::report();
    }
}
