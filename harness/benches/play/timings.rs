//! Samples of CPU time, printed as a table.

use std::collections::BTreeMap;
use std::fmt;
use std::hint::black_box;

use cpu_time::ThreadTime;

/// Microseconds, by template.
type Samples = BTreeMap<&'static str, Vec<f64>>;

/// Each kind of work, in the order in which it was first timed.
#[derive(Default)]
pub struct Timings(Vec<(String, Samples)>);

impl Timings {
    pub fn time<T>(&mut self, name: &str, template: &'static str, work: impl FnOnce() -> T) -> T {
        let start = ThreadTime::now();
        let result = black_box(work());
        let microseconds = start.elapsed().as_secs_f64() * 1e6;
        let at = self.0.iter().position(|(known, _)| known == name).unwrap_or_else(|| {
            self.0.push((name.into(), Samples::new()));
            self.0.len() - 1
        });
        self.0[at].1.entry(template).or_default().push(microseconds);
        result
    }
}

fn mean(samples: &[f64]) -> f64 {
    samples.iter().sum::<f64>() / samples.len() as f64
}

impl fmt::Display for Timings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "| Work | Mean, µs | p99, µs | Worst, µs | Highest means |\n|---|---|---|---|---|"
        )?;
        for (name, by_template) in &self.0 {
            let mut all: Vec<f64> = by_template.values().flatten().copied().collect();
            all.sort_by(f64::total_cmp);
            let [p99, worst] = [99, 100].map(|share| all[(all.len() * share).div_ceil(100) - 1]);
            let mut means: Vec<_> = by_template.iter().map(|(id, it)| (id, mean(it))).collect();
            means.sort_by(|one, other| other.1.total_cmp(&one.1));
            let highest = means.iter().filter(|(id, _)| !id.is_empty()).take(3);
            let highest: Vec<_> = highest.map(|(id, mean)| format!("`{id}` {mean:.0}")).collect();
            let (mean, highest) = (mean(&all), highest.join(", "));
            writeln!(f, "| {name} | {mean:.1} | {p99:.0} | {worst:.0} | {highest} |")?;
        }
        Ok(())
    }
}
