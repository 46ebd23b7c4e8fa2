//! `terrace-map`: what a map loads as, what looks wrong in it, and where a hero can get to.

mod canvas;
mod hero;
mod options;
mod picture;
mod pieces;
mod print;
mod walk;

use clap::Parser;
use options::{Options, Outcome};
use std::io::{self, Write};
use std::process::ExitCode;
use terrace::World;

const HAS_WARNINGS: u8 = 1;
/// The same as for wrong arguments.
const FAILED: u8 = 2;

fn main() -> ExitCode {
    let options = Options::parse();
    let (text, status) = run(&options).unwrap_or_else(|error| {
        eprintln!("error: {}", print::one_line(&error.to_string()));
        let json = options.json.then(|| format!("{}\n", serde_json::json!({ "error": error.to_string() })));
        (json.unwrap_or_default(), FAILED)
    });
    match io::stdout().write_all(text.as_bytes()) {
        // A reader such as `head` may stop early, which says nothing of the map.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("error: cannot write the report: {error}");
            FAILED.into()
        }
        _ => status.into(),
    }
}

/// What to print, and the exit status.
fn run(options: &Options) -> Outcome<(String, u8)> {
    if options.rooms {
        return Ok((print::rooms(&terrace::rooms(&options.file)?, options.json), 0));
    }
    let mut world = World::new(options.view.into());
    if let Some(height) = options.level_height {
        world.set_level_height(height)?;
    }
    let map = world.load_map(&options.file, options.read_rules()?.as_deref())?;
    let mut warnings = world.map_details(map)?.warnings.clone();
    let reach = options
        .hero
        .map(|size| hero::explore(world.clone(), map, size, options, &mut warnings))
        .transpose()?;
    if let Some(path) = &options.png {
        let canvas = picture::draw(&world, map, &warnings, reach.as_ref(), options.scale)?;
        canvas.save(path).map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    }
    let print = if options.json { print::json } else { print::text };
    let status = if warnings.is_empty() || options.allow_warnings { 0 } else { HAS_WARNINGS };
    Ok((print(&world, map, &warnings)?, status))
}
