//! The game as a command: its arguments, and a window or a GIF.

pub mod record;
mod window;

use crate::game::Game;
use crate::own_map::VIEWS;
use crate::scene::Result;
use std::fs::File;
use std::io::BufWriter;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use terrace::View;

const USAGE: &str = "\
usage: cargo run --release --example play -- [SCENE | MAP [RULES] [--view VIEW]] [--gif FILE]

  SCENE   platformer (the default), puzzle, castle, hollows, hunt, quarry, pond or horde
  MAP     a Tiled or LDtk file
  RULES   JSON such as {\"solid\": [\"Walls\"]}, or a file of it
  --view  side (the default), top-down or layered
  --gif   plays the scene's script into FILE, and opens no window";

/// The game at the scene or map that `words` ask for.
pub fn start(words: &[String], view: Option<View>) -> Result<Game> {
    let mut game = Game::new();
    let named = words.first().map_or(Some(0), |name| game.menu.iter().position(|entry| entry.name == name));
    match (named, words) {
        (Some(_), _) if view.is_some() => return Err(format!("--view needs a map\n{USAGE}").into()),
        (Some(index), [] | [_]) => game.choose(index),
        (None, [path, rules @ ..]) if rules.len() < 2 => {
            if !Path::new(path).exists() {
                return Err(format!("\"{path}\" is neither a scene nor a file\n{USAGE}").into());
            }
            let (path, rules) = (path.clone(), rules.first().cloned());
            // Both files are read at each load, so that a restart shows what was saved since.
            let load = move |world: &mut terrace::World| {
                let rules = rules.as_deref().map(read_rules).transpose()?;
                Ok(world.load_map(&path, rules.as_deref())?)
            };
            game.open_map(Rc::new(load), view.unwrap_or(View::Side));
        }
        _ => return Err(format!("too many arguments\n{USAGE}").into()),
    }
    Ok(game)
}

fn read_rules(rules: &str) -> Result<String> {
    if rules.trim_start().starts_with('{') {
        return Ok(rules.into());
    }
    Ok(std::fs::read_to_string(rules)
        .map_err(|error| format!("cannot read the rules \"{rules}\": {error}"))?)
}

fn view_named(name: &str) -> Result<View> {
    let view = VIEWS.iter().find(|&&(_, known)| known == name);
    Ok(view.ok_or_else(|| format!("there is no view \"{name}\"\n{USAGE}"))?.0)
}

fn print_messages(game: &Game) {
    game.messages().iter().for_each(|message| eprintln!("{message}"));
}

pub fn run() -> Result<()> {
    let (mut words, mut view, mut gif) = (Vec::new(), None, None);
    let mut arguments = std::env::args().skip(1);
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--help" | "-h" => {
                println!("{USAGE}");
                return Ok(());
            }
            "--view" => view = Some(view_named(&arguments.next().unwrap_or_default())?),
            "--gif" => gif = Some(PathBuf::from(arguments.next().ok_or("--gif needs a file name")?)),
            option if option.starts_with('-') => {
                return Err(format!("there is no option {option}\n{USAGE}").into());
            }
            _ => words.push(argument),
        }
    }
    let mut game = start(&words, view)?;
    // A map that does not load says so before a window or a file is made.
    game.scene()?;
    print_messages(&game);
    let path = match gif.ok_or_else(window::open) {
        Ok(path) => path,
        Err(Ok(window)) => return window::play(window, game),
        Err(Err(_)) => {
            eprintln!("No window can be opened, so a script plays the scene into a GIF.");
            std::env::current_exe()?.with_file_name(format!("play-{}.gif", game.entry().name))
        }
    };
    let file =
        File::create(&path).map_err(|error| format!("cannot write \"{}\": {error}", path.display()))?;
    let script = game.entry().script;
    record::record(&mut game, script, BufWriter::new(file))?;
    println!("{}", path.display());
    Ok(())
}
