//! Terrace's benchmark. Start it with `benches/run`.

mod checksum;
mod cliffs;
mod columns;
mod costs;
mod crowd;
mod drive;
mod growth;
mod horde;
mod level;
mod library;
mod map;
mod memory;
mod moving;
mod movingai;
mod paths;
#[cfg(feature = "peers")]
mod peers;
mod refusal;
mod scene;
mod sliding;
mod sprites;
mod table;
mod town;
mod trips;

use library::Library;
use std::path::PathBuf;
use std::process::ExitCode;
use table::{Result, Row};

const USAGE: &str = "\
usage: benches/run [OPTION...] [ROW...]

  --no-peers      leave out Box2D and rapier, which take minutes to build
  --no-build      run the program that was last built
  --rounds N      run each workload N times, not 5, and keep the best
  --library FILE  measure this build of the shared library
  --against FILE  compare each row with the same row in this build, and fail if their checksums differ
  --alone         compare with nothing, as for a profile

A ROW that ends in * stands for all that begin so. With --library or --against, only the rows that run through
the shared library are there. A checksum is the sum of the final positions, the number of events, and a hash of both.";

fn all_rows() -> Vec<Row> {
    let mut rows = level::rows();
    rows.extend(town::rows());
    rows.extend(crowd::rows());
    #[cfg(feature = "peers")]
    rows.extend(peers::rows());
    rows.extend(sliding::rows());
    rows.extend(moving::rows());
    rows.extend(columns::rows());
    rows.extend(sprites::rows());
    match std::env::var_os("TERRACE_CORPUS").map(PathBuf::from) {
        Some(corpus) => rows.extend(
            map::rows(&corpus)
                .into_iter()
                .chain(paths::rows(&corpus))
                .chain(costs::rows(&corpus))
                .chain(drive::rows(&corpus)),
        ),
        None => eprintln!("skipped: the rows of maps and paths, as TERRACE_CORPUS is not set"),
    }
    rows.extend(trips::rows());
    rows.extend(horde::rows());
    rows.extend(growth::rows());
    rows.extend(cliffs::rows());
    rows.extend(refusal::rows());
    rows
}

#[derive(Default)]
struct Options {
    help: bool,
    alone: bool,
    rounds: Option<usize>,
    library: Option<PathBuf>,
    against: Option<PathBuf>,
    patterns: Vec<String>,
}

fn options() -> Result<Options> {
    let (mut options, mut arguments) = (Options::default(), std::env::args().skip(1));
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--help" | "-h" => options.help = true,
            // These two are for the script.
            "--no-peers" | "--no-build" => {}
            "--alone" => options.alone = true,
            "--rounds" => {
                let count = arguments.next().and_then(|count| count.parse().ok()).filter(|&count| count > 0);
                options.rounds = Some(count.ok_or("--rounds needs a number from 1 up")?);
            }
            "--library" => options.library = Some(arguments.next().ok_or("--library needs a file")?.into()),
            "--against" => options.against = Some(arguments.next().ok_or("--against needs a file")?.into()),
            _ => options.patterns.push(argument),
        }
    }
    Ok(options)
}

fn picks(pattern: &str, row: &Row) -> bool {
    pattern.strip_suffix('*').map_or(row.name == pattern, |start| row.name.starts_with(start))
}

fn run() -> Result<()> {
    let (options, mut rows) = (options()?, all_rows());
    if options.library.is_some() || options.against.is_some() {
        rows.retain(Row::uses_library);
    }
    let names: Vec<_> = rows.iter().map(|row| row.name).collect();
    let help = format!("{USAGE}\n\nrows: {}", names.join(" "));
    if options.help {
        println!("{help}");
        return Ok(());
    }
    if let Some(unknown) = options.patterns.iter().find(|pattern| !rows.iter().any(|row| picks(pattern, row)))
    {
        return Err(format!("there is no row or option \"{unknown}\"\n{help}").into());
    }
    rows.retain(|row| {
        options.patterns.is_empty() || options.patterns.iter().any(|pattern| picks(pattern, row))
    });
    if let Some(path) = options.against {
        let other = Library::load(&path)?;
        rows = rows.into_iter().map(|row| row.against_build(other)).collect();
    } else if options.alone {
        rows = rows.into_iter().map(Row::alone).collect();
    }
    let library = Library::load(&options.library.map_or_else(Library::own_path, Ok)?)?;
    table::run(&rows, library, options.rounds.unwrap_or(5))
}

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
