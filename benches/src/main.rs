//! Terrace's benchmark. Start it with `benches/run`.

mod columns;
mod crowd;
mod growth;
mod library;
mod memory;
mod moving;
mod movingai;
mod paths;
#[cfg(feature = "peers")]
mod peers;
mod refusal;
mod scene;
mod sprites;
mod table;

use std::process::ExitCode;
use table::{Result, Row};

const USAGE: &str = "usage: benches/run [--no-peers] [--rounds N] [ROW...]";

fn all_rows() -> Vec<Row> {
    let mut rows = crowd::rows();
    #[cfg(feature = "peers")]
    rows.extend(peers::rows());
    rows.extend(moving::rows());
    rows.extend(columns::rows());
    rows.extend(sprites::rows());
    rows.extend(paths::rows());
    rows.extend(growth::rows());
    rows.extend(refusal::rows());
    rows
}

fn run() -> Result<String> {
    let mut rows = all_rows();
    let names: Vec<_> = rows.iter().map(|row| row.name).collect();
    let help = format!("{USAGE}\nrows: {}\n", names.join(" "));
    let (mut rounds, mut chosen) = (5, Vec::new());
    let mut arguments = std::env::args().skip(1);
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--help" | "-h" => return Ok(help),
            "--no-peers" => {}
            "--rounds" => {
                let count = arguments.next().and_then(|count| count.parse().ok());
                rounds = count.filter(|&count| count > 0).ok_or("--rounds needs a number from 1 up")?;
            }
            name if names.contains(&name) => chosen.push(argument),
            other => return Err(format!("there is no row or option \"{other}\"\n{help}").into()),
        }
    }
    rows.retain(|row| chosen.is_empty() || chosen.iter().any(|name| name == row.name));
    table::run(&rows, rounds)
}

fn main() -> ExitCode {
    match run() {
        Ok(table) => {
            print!("{table}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
