//! Four small games on Terrace. See docs/play.md.
//!
//! The engine is used in `side/runner.rs` (running and jumping), `side/platformer.rs`, `side/puzzle.rs`,
//! `above/walker.rs` (click to walk), `above/castle.rs` and `above/hollows.rs`. The rest is pictures and input.

mod above;
mod art;
mod canvas;
mod font;
mod jump;
mod record;
mod scene;
mod script;
mod side;
#[cfg(test)]
mod tests;
mod window;

use above::{castle, hollows};
use scene::{Entry, Result};
use side::{own_map, platformer, puzzle};
use std::fs::File;
use std::io::BufWriter;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const USAGE: &str = "\
usage: cargo run --release --example play -- [SCENE | MAP [RULES]] [--gif FILE]

  SCENE  platformer (the default), puzzle, castle or hollows
  MAP    a Tiled or LDtk file, played as a platformer
  RULES  JSON such as {\"solid\": [\"Walls\"]}, or a file of it
  --gif  plays the scene's script into FILE, and opens no window";

fn built_in_scenes() -> Vec<Entry> {
    vec![platformer::entry(), puzzle::entry(), castle::entry(), hollows::entry()]
}

/// The scenes on offer, and the index of the one that `words` ask for.
fn choose(words: &[String]) -> Result<(Vec<Entry>, usize)> {
    let mut menu = built_in_scenes();
    let named = words.first().map_or(Some(0), |name| menu.iter().position(|entry| entry.name == *name));
    let chosen = match (named, words) {
        (Some(index), [] | [_]) => index,
        (None, [path, rules @ ..]) if rules.len() < 2 => {
            if !Path::new(path).exists() {
                return Err(format!("\"{path}\" is neither a scene nor a file\n{USAGE}").into());
            }
            menu.push(own_map::entry(path.into(), rules.first().map(|rules| read_rules(rules)).transpose()?));
            menu.len() - 1
        }
        _ => return Err(format!("too many arguments\n{USAGE}").into()),
    };
    Ok((menu, chosen))
}

fn read_rules(rules: &str) -> Result<String> {
    if rules.trim_start().starts_with('{') {
        return Ok(rules.into());
    }
    Ok(std::fs::read_to_string(rules)
        .map_err(|error| format!("cannot read the rules \"{rules}\": {error}"))?)
}

fn run() -> Result<()> {
    let (mut words, mut gif) = (Vec::new(), None);
    let mut arguments = std::env::args().skip(1);
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--help" | "-h" => {
                println!("{USAGE}");
                return Ok(());
            }
            "--gif" => gif = Some(PathBuf::from(arguments.next().ok_or("--gif needs a file name")?)),
            option if option.starts_with('-') => {
                return Err(format!("there is no option {option}\n{USAGE}").into());
            }
            _ => words.push(argument),
        }
    }
    let (menu, chosen) = choose(&words)?;
    // A map that does not load says so before a window or a file is made.
    (menu[chosen].open)()?;
    let path = match gif.ok_or_else(window::open) {
        Ok(path) => path,
        Err(Ok(window)) => return window::play(window, &menu, chosen),
        Err(Err(_)) => {
            eprintln!("No window can be opened, so a script plays the scene into a GIF.");
            std::env::current_exe()?.with_file_name(format!("play-{}.gif", menu[chosen].name))
        }
    };
    let file =
        File::create(&path).map_err(|error| format!("cannot write \"{}\": {error}", path.display()))?;
    record::record(&menu, chosen, BufWriter::new(file))?;
    println!("{}", path.display());
    Ok(())
}

fn main() -> ExitCode {
    run().map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
