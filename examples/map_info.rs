//! Prints what a Tiled or LDtk file loads as: its grids, a picture of their cells, and its objects.
//!
//! `cargo run --example map_info -- FILE [--rules JSON_OR_FILE] [--view side|top-down|layered]`

use std::collections::BTreeMap;
use std::error::Error;
use std::io::Write;
use std::process::ExitCode;
use terrace::{Box3, Id, Kind, Role, Shape, Vec3, View, World, setting};

const USAGE: &str = "usage: map_info FILE [--rules JSON_OR_FILE] [--view side|top-down|layered]";
/// Larger grids are counted, but not drawn.
const MOST_CELLS_DRAWN: i32 = 200;

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    match run(&mut std::io::stdout().lock()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn run(out: &mut impl Write) -> Outcome<()> {
    let (mut path, mut rules, mut view) = (None, None, View::Side);
    let mut arguments = std::env::args().skip(1);
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--rules" => rules = Some(read_rules(arguments.next().ok_or(USAGE)?)?),
            "--view" => {
                view = match arguments.next().as_deref() {
                    Some("side") => View::Side,
                    Some("top-down") => View::TopDown,
                    Some("layered") => View::Layered,
                    _ => return Err(USAGE.into()),
                }
            }
            _ if path.is_none() && !argument.starts_with("--") => path = Some(argument),
            _ => return Err(USAGE.into()),
        }
    }
    let mut world = World::new(view);
    let map = world.load_map(path.ok_or(USAGE)?, rules.as_deref())?;
    writeln!(out, "map {}", describe_box(world.bounds(map)?, view))?;
    let objects = world.map_objects(map)?;
    let first_of_objects = objects.iter().find_map(|object| object.body);
    for grid in world.map_bodies(map)?.take_while(|&body| Some(body) != first_of_objects) {
        print_grid(out, &world, grid)?;
    }
    for object in objects {
        let body = object.body.map_or(Ok("no body".into()), |body| describe_body(&world, body))?;
        let place = describe_box(object.bounds, view);
        writeln!(
            out,
            "object {:?} of class {:?} in {:?} {place}: {body}",
            object.name, object.class, object.layer
        )?;
    }
    Ok(())
}

fn read_rules(argument: String) -> Outcome<String> {
    if argument.trim_start().starts_with('{') {
        return Ok(argument);
    }
    match std::fs::read_to_string(&argument) {
        Ok(text) if text.trim().is_empty() => Err(format!("{argument}: the file is empty").into()),
        read => read.map_err(|error| format!("{argument}: {error}").into()),
    }
}

fn describe_box(Box3 { min, size }: Box3, view: View) -> String {
    match view {
        View::Side => format!("at ({}, {}), {} x {}", min.x, min.y, size.x, size.y),
        _ => format!("at {min}, {} x {} x {}", size.x, size.y, size.z),
    }
}

fn describe_body(world: &World, body: Id) -> Outcome<String> {
    Ok(match world.kind(body)? {
        Kind::Grid => format!("a grid of {}", census(world, body)?),
        Kind::Solid if world.get(body, setting::ONE_WAY)?.is_some() => "one-way".into(),
        kind => format!("{kind}, tag {}", world.get(body, setting::TAG)?),
    })
}

/// A character and a name for what a cell holds.
fn legend(world: &World, number: u16) -> Outcome<(char, &'static str, u32)> {
    let shape = world.shape(number)?;
    let (character, name) = match shape.role {
        _ if number == Shape::EMPTY => ('.', "empty"),
        Role::Solid if shape.boxes == world.shape(Shape::FULL)?.boxes => ('#', "solid"),
        Role::Solid => ('+', "shaped solid"),
        Role::OneWay(_) => ('-', "one-way"),
        Role::Ladder => ('H', "ladder"),
        _ => ('~', "sensor"),
    };
    Ok((character, name, shape.tag))
}

fn census(world: &World, grid: Id) -> Outcome<String> {
    let count = world.cell_count(grid)?;
    let mut by_shape = BTreeMap::<u16, usize>::new();
    for (y, z) in (0..count.z).flat_map(|z| (0..count.y).map(move |y| (y, z))) {
        for x in 0..count.x {
            *by_shape.entry(world.cell(grid, Vec3::new(x, y, z))?).or_default() += 1;
        }
    }
    let mut by_legend = BTreeMap::<_, usize>::new();
    for (number, cells) in by_shape {
        *by_legend.entry(legend(world, number)?).or_default() += cells;
    }
    let lines = by_legend.into_iter().map(|((character, name, tag), cells)| match tag {
        0 => format!("{cells} {name} ({character})"),
        _ => format!("{cells} {name} with tag {tag} ({character})"),
    });
    Ok(lines.collect::<Vec<_>>().join(", "))
}

fn print_grid(out: &mut impl Write, world: &World, grid: Id) -> Outcome<()> {
    let (count, cell) = (world.cell_count(grid)?, world.cell_size(grid)?);
    let place = describe_box(world.bounds(grid)?, world.view());
    writeln!(out, "grid {place}, in cells of {} x {}: {}", cell.x, cell.y, census(world, grid)?)?;
    for z in (0..count.z).filter(|_| count.x.max(count.y) <= MOST_CELLS_DRAWN) {
        if world.view() != View::Side {
            writeln!(out, "level {}", world.level(grid)? + z)?;
        }
        for y in 0..count.y {
            let row = (0..count.x).map(|x| Ok(legend(world, world.cell(grid, Vec3::new(x, y, z))?)?.0));
            writeln!(out, "  {}", row.collect::<Outcome<String>>()?)?;
        }
    }
    Ok(())
}
