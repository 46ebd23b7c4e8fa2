//! `terrace-map`: what a map loads as, what looks wrong in it, and where a hero can get to.

mod canvas;
mod hero;
mod jump;
mod options;
mod picture;
mod pieces;
mod print;
mod walk;

use clap::Parser;
use options::{Options, Outcome};
use print::Printed;
use std::io::{self, Write};
use std::process::ExitCode;
use terrace::World;

const HAS_WARNINGS: u8 = 1;
/// The same as for wrong arguments.
const FAILED: u8 = 2;

fn main() -> ExitCode {
    let options = Options::parse();
    let (printed, status) = run(&options).unwrap_or_else(|error| {
        eprintln!("error: {}", print::one_line(&error.to_string()));
        (if options.json { print::error(&error, true) } else { Printed::Text(String::new()) }, FAILED)
    });
    match io::stdout().write_all(printed.into_text().as_bytes()) {
        // A reader such as `head` may stop early, which says nothing of the map.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("error: cannot write the report: {error}");
            FAILED.into()
        }
        _ => status.into(),
    }
}

/// What to print, and the exit status.
fn run(options: &Options) -> Outcome<(Printed, u8)> {
    if options.rooms {
        return Ok((print::rooms(&terrace::rooms(&options.file)?, options.json), 0));
    }
    let rules = options.read_rules()?;
    if !options.each_room {
        return check(options, &with_room(&rules, options.room.as_deref()));
    }
    let (mut all, mut worst) = (Vec::new(), 0);
    for room in terrace::rooms(&options.file)? {
        let (printed, status) = check(options, &with_room(&rules, Some(&room.name)))
            .unwrap_or_else(|error| (print::error(&error, options.json), FAILED));
        all.push((room.name, printed));
        worst = status.max(worst);
    }
    Ok((print::each_room(all, options.json), worst))
}

/// The rules with the key `map` added. The rest stays as it was typed, for the load to judge.
fn with_room(rules: &str, room: Option<&str>) -> String {
    let rest = if rules.trim().is_empty() { Some("}") } else { rules.trim_start().strip_prefix('{') };
    let Some((room, rest)) = room.zip(rest) else { return rules.into() };
    let comma = if rest.trim_start().starts_with('}') { "" } else { "," };
    format!("{{\"map\": {}{comma}{rest}", serde_json::json!(room))
}

fn check(options: &Options, rules: &str) -> Outcome<(Printed, u8)> {
    let mut world = World::new(options.view.into());
    if let Some(height) = options.level_height {
        world.set_level_height(height)?;
    }
    let map = world.load_map(&options.file, Some(rules))?;
    let mut warnings = world.map_details(map)?.warnings.clone();
    let reach = options
        .hero
        .map(|size| hero::explore(world.clone(), map, size, options, &mut warnings))
        .transpose()?;
    // The load has left out its own quiet warnings, but not the hero's.
    let parsed: serde_json::Value = serde_json::from_str(rules).unwrap_or_default();
    let quiet = parsed["quiet"].as_array().map_or(&[][..], Vec::as_slice);
    warnings.retain(|warning| quiet.iter().all(|kind| *kind != *warning.kind));
    if let Some(path) = &options.png {
        let canvas = picture::draw(&world, map, &warnings, reach.as_ref(), options.scale)?;
        canvas.save(path).map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    }
    let print = if options.json { print::json } else { print::text };
    let status = if warnings.is_empty() || options.allow_warnings { 0 } else { HAS_WARNINGS };
    Ok((print(&world, map, &warnings)?, status))
}
