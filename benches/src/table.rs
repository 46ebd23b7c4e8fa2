//! Rows, the measurements behind them, and the table that is printed.

use std::collections::BTreeMap;
use std::rc::Rc;

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Runs a workload once and returns its figure. Lower is better.
pub type Lap = Box<dyn FnMut() -> Result<f64>>;

/// One figure. Rows that name the same measure share its laps.
#[derive(Clone)]
pub struct Measure {
    name: String,
    unit: &'static str,
    prepare: Rc<dyn Fn() -> Result<Lap>>,
}

impl Measure {
    /// `prepare` runs once, and only if a chosen row needs the figure.
    pub fn new<L: FnMut() -> Result<f64> + 'static>(
        name: impl Into<String>,
        unit: &'static str,
        prepare: impl Fn() -> Result<L> + 'static,
    ) -> Self {
        Self { name: name.into(), unit, prepare: Rc::new(move || Ok(Box::new(prepare()?))) }
    }
}

/// What a row must show.
pub enum Target {
    /// Nothing: the figure is there for scale.
    None,
    /// The figure is at most this.
    AtMost(f64),
    /// The figure is at most this many times another.
    AtMostTimes(f64, Measure),
    /// The other figure is at least this many times the row's.
    #[cfg_attr(not(feature = "peers"), allow(dead_code))]
    FasterThan(f64, Measure),
}

pub struct Row {
    pub name: &'static str,
    pub measure: Measure,
    pub target: Target,
}

impl Row {
    pub fn new(name: &'static str, measure: Measure, target: Target) -> Self {
        Self { name, measure, target }
    }

    fn baseline(&self) -> Option<&Measure> {
        match &self.target {
            Target::AtMostTimes(_, baseline) | Target::FasterThan(_, baseline) => Some(baseline),
            Target::None | Target::AtMost(_) => None,
        }
    }

    fn cells(&self, figures: &BTreeMap<&str, f64>) -> [String; 8] {
        let of = |measure: &Measure| figures[measure.name.as_str()];
        let show = |measure: &Measure| format!("{} {}", rounded(of(measure)), measure.unit);
        let own = of(&self.measure);
        let (ratio, target, met) = match &self.target {
            Target::None => (String::new(), String::new(), None),
            Target::AtMost(most) => (String::new(), format!("at most {most}"), Some(own <= *most)),
            Target::AtMostTimes(most, baseline) => {
                let ratio = own / of(baseline);
                (format!("{}x", rounded(ratio)), format!("at most {most}x"), Some(ratio <= *most))
            }
            Target::FasterThan(least, baseline) => {
                let ratio = of(baseline) / own;
                (format!("{}x as fast", rounded(ratio)), format!("at least {least}x"), Some(ratio >= *least))
            }
        };
        [
            self.name.into(),
            self.measure.name.clone(),
            show(&self.measure),
            self.baseline().map(|baseline| baseline.name.clone()).unwrap_or_default(),
            self.baseline().map(show).unwrap_or_default(),
            ratio,
            target,
            met.map_or("", |met| if met { "met" } else { "short" }).into(),
        ]
    }
}

/// Nanoseconds of this thread's processor time for each of the `operations` that `work` does.
pub fn time_each(operations: usize, work: impl FnOnce() -> Result<()>) -> Result<f64> {
    let start = cpu_time::ThreadTime::try_now()?;
    work()?;
    Ok(start.try_elapsed()?.as_nanos() as f64 / operations as f64)
}

/// Measures the rows and returns a Markdown table. Each round runs one lap of every measure, so that a
/// slow spell of the machine falls on both sides of a ratio. The best lap counts.
pub fn run(rows: &[Row], rounds: usize) -> Result<String> {
    let blame = |name: &str, error| format!("{name}: {error}");
    let mut laps: Vec<(&str, Lap)> = Vec::new();
    for measure in rows.iter().flat_map(|row| std::iter::once(&row.measure).chain(row.baseline())) {
        if laps.iter().all(|(name, _)| *name != measure.name) {
            laps.push((&measure.name, (measure.prepare)().map_err(|error| blame(&measure.name, error))?));
        }
    }
    let mut figures = BTreeMap::new();
    for round in 1..=rounds {
        eprintln!("round {round} of {rounds}");
        for (name, lap) in &mut laps {
            let best = figures.entry(*name).or_insert(f64::INFINITY);
            *best = best.min(lap().map_err(|error| blame(name, error))?);
        }
    }
    let header = ["Row", "What", "Figure", "Against", "Its figure", "Ratio", "Target", "Result"];
    let mut lines = vec![header.map(String::from)];
    lines.extend(rows.iter().map(|row| row.cells(&figures)));
    let widths: [usize; 8] =
        std::array::from_fn(|i| lines.iter().map(|line| line[i].len()).max().unwrap_or(0));
    lines.insert(1, widths.map(|width| "-".repeat(width)));
    let pad = |line: &[String; 8]| -> String {
        line.iter().zip(widths).map(|(cell, width)| format!("| {cell:width$} ")).collect()
    };
    Ok(lines.iter().map(|line| pad(line) + "|\n").collect())
}

fn rounded(figure: f64) -> String {
    let decimals = [100.0, 10.0, 1.0].iter().filter(|&&bound| figure < bound).count();
    format!("{figure:.decimals$}")
}
