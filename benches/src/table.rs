//! Rows, the measurements behind them, and the table that is printed.

use crate::checksum::Checksum;
use crate::library::Library;
use std::collections::BTreeMap;
use std::rc::Rc;

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// What one run of a workload gives.
#[derive(Clone, Copy)]
pub struct Sample {
    /// Lower is better.
    figure: f64,
    checksum: Option<Checksum>,
}

impl From<f64> for Sample {
    fn from(figure: f64) -> Self {
        Self { figure, checksum: None }
    }
}

impl From<(f64, Checksum)> for Sample {
    fn from((figure, checksum): (f64, Checksum)) -> Self {
        Self { figure, checksum: Some(checksum) }
    }
}

/// Runs a workload once.
type Lap = Box<dyn FnMut() -> Result<Sample>>;
type Prepare = dyn Fn(&'static Library) -> Result<Lap>;

/// One figure. Rows that name the same measure share its laps.
#[derive(Clone)]
pub struct Measure {
    name: String,
    unit: &'static str,
    prepare: Rc<Prepare>,
    uses_library: bool,
}

impl Measure {
    /// A workload that runs through the shared library. `prepare` runs once for each build, and only if a
    /// chosen row needs the figure.
    pub fn of_library<S: Into<Sample>, L: FnMut() -> Result<S> + 'static>(
        name: impl Into<String>,
        unit: &'static str,
        prepare: impl Fn(&'static Library) -> Result<L> + 'static,
    ) -> Self {
        let prepare = move |library| -> Result<Lap> {
            let mut lap = prepare(library)?;
            Ok(Box::new(move || lap().map(Into::into)))
        };
        Self { name: name.into(), unit, prepare: Rc::new(prepare), uses_library: true }
    }

    /// A workload of the Rust API or of a peer.
    pub fn new<S: Into<Sample>, L: FnMut() -> Result<S> + 'static>(
        name: impl Into<String>,
        unit: &'static str,
        prepare: impl Fn() -> Result<L> + 'static,
    ) -> Self {
        Self { uses_library: false, ..Self::of_library(name, unit, move |_| prepare()) }
    }

    /// The same workload with every move sliding along its line. Other builds may lack that, and are not compared.
    pub fn sliding(self) -> Self {
        let (name, prepare) = (format!("{}, sliding", self.name), self.prepare);
        Self {
            name,
            unit: self.unit,
            prepare: Rc::new(move |library| prepare(library.sliding()?)),
            uses_library: false,
        }
    }
}

/// What a row's figure is compared with.
enum Baseline {
    /// The ratio is how many times this the figure is.
    Times(Measure),
    /// The ratio is how many times as fast as this the row is.
    Peer(Measure),
    /// The same workload in another build, which must give the same checksum.
    Build(Measure),
}

pub struct Row {
    pub name: &'static str,
    measure: Measure,
    baseline: Option<Baseline>,
}

impl Row {
    pub fn new(name: &'static str, measure: Measure) -> Self {
        Self { name, measure, baseline: None }
    }

    /// Shows the figure as a multiple of another.
    pub fn times(self, baseline: Measure) -> Self {
        Self { baseline: Some(Baseline::Times(baseline)), ..self }
    }

    /// Shows how many times as fast as a peer it is.
    pub fn against_peer(self, peer: Measure) -> Self {
        Self { baseline: Some(Baseline::Peer(peer)), ..self }
    }

    pub fn uses_library(&self) -> bool {
        self.measure.uses_library
    }

    /// Compares the row with itself in another build.
    pub fn against_build(self, library: &'static Library) -> Self {
        let prepare = self.measure.prepare.clone();
        let other = Measure {
            name: format!("{}, other build", self.measure.name),
            prepare: Rc::new(move |_| prepare(library)),
            ..self.measure
        };
        Self { baseline: Some(Baseline::Build(other)), ..self }
    }

    /// Shows the figure alone, so that a profile holds nothing else.
    pub fn alone(self) -> Self {
        Self { baseline: None, ..self }
    }

    fn other(&self) -> Option<&Measure> {
        self.baseline
            .as_ref()
            .map(|(Baseline::Times(other) | Baseline::Peer(other) | Baseline::Build(other))| other)
    }

    fn cells(&self, best: &BTreeMap<&str, Sample>) -> [String; 7] {
        let of = |measure: &Measure| best[measure.name.as_str()];
        let show = |measure: &Measure| format!("{} {}", rounded(of(measure).figure), measure.unit);
        let own = of(&self.measure);
        let (against, ratio) = match &self.baseline {
            None => Default::default(),
            Some(Baseline::Times(other)) => {
                (other.name.clone(), format!("{}x", rounded(own.figure / of(other).figure)))
            }
            Some(Baseline::Peer(other)) => {
                (other.name.clone(), format!("{}x as fast", rounded(of(other).figure / own.figure)))
            }
            Some(Baseline::Build(other)) => {
                ("the other build".into(), format!("{}x", rounded(own.figure / of(other).figure)))
            }
        };
        [
            self.name.into(),
            self.measure.name.clone(),
            show(&self.measure),
            against,
            self.other().map(show).unwrap_or_default(),
            ratio,
            own.checksum.map(|checksum| checksum.to_string()).unwrap_or_default(),
        ]
    }

    /// Says how the other build's checksum differs, if it does.
    fn disagreement(&self, best: &BTreeMap<&str, Sample>) -> Option<String> {
        let Some(Baseline::Build(other)) = &self.baseline else { return None };
        let [own, theirs] = [&self.measure, other].map(|measure| best[measure.name.as_str()].checksum);
        (own != theirs)
            .then_some(format!("{}: the checksum is {}, and {} in the other build", self.name, own?, theirs?))
    }
}

/// Nanoseconds of this thread's processor time for each of the `operations` that `work` does.
pub fn time_each(operations: usize, work: impl FnOnce() -> Result<()>) -> Result<f64> {
    let start = cpu_time::ThreadTime::try_now()?;
    work()?;
    Ok(start.try_elapsed()?.as_nanos() as f64 / operations as f64)
}

/// Measures the rows and prints a Markdown table. It fails after that if two builds disagree.
pub fn run(rows: &[Row], library: &'static Library, rounds: usize) -> Result<()> {
    let best = best_samples(rows, library, rounds)?;
    let header = ["Row", "What", "Figure", "Against", "Its figure", "Ratio", "Checksum"];
    let mut lines = vec![header.map(String::from)];
    lines.extend(rows.iter().map(|row| row.cells(&best)));
    let widths: [usize; 7] =
        std::array::from_fn(|i| lines.iter().map(|line| line[i].len()).max().unwrap_or(0));
    lines.insert(1, widths.map(|width| "-".repeat(width)));
    for line in lines {
        let cells: String =
            line.iter().zip(widths).map(|(cell, width)| format!("| {cell:width$} ")).collect();
        println!("{cells}|");
    }
    let disagreements: Vec<_> = rows.iter().filter_map(|row| row.disagreement(&best)).collect();
    if disagreements.is_empty() { Ok(()) } else { Err(disagreements.join("\n").into()) }
}

/// Each round runs one lap of every measure, so that a slow spell of the machine falls on both sides of a
/// ratio. The best lap counts.
fn best_samples<'a>(
    rows: &'a [Row],
    library: &'static Library,
    rounds: usize,
) -> Result<BTreeMap<&'a str, Sample>> {
    let blame = |name: &str, error| format!("{name}: {error}");
    let mut laps: Vec<(&str, Lap)> = Vec::new();
    for measure in rows.iter().flat_map(|row| std::iter::once(&row.measure).chain(row.other())) {
        if laps.iter().all(|(name, _)| *name != measure.name) {
            let lap = (measure.prepare)(library).map_err(|error| blame(&measure.name, error))?;
            laps.push((&measure.name, lap));
        }
    }
    let mut samples = BTreeMap::new();
    for round in 1..=rounds {
        eprintln!("round {round} of {rounds}");
        for (name, lap) in &mut laps {
            let sample = lap().map_err(|error| blame(name, error))?;
            let best = samples.entry(*name).or_insert(sample);
            if best.checksum != sample.checksum {
                return Err(format!("{name}: two laps gave different checksums").into());
            }
            best.figure = best.figure.min(sample.figure);
        }
    }
    Ok(samples)
}

fn rounded(figure: f64) -> String {
    let decimals = [100.0, 10.0, 1.0].iter().filter(|&&bound| figure < bound).count();
    format!("{figure:.decimals$}")
}
