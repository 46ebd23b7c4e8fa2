//! The command's arguments.

use clap::{Parser, ValueEnum};
use std::fs::File;
use std::io::Read;
use std::path::PathBuf;
use terrace::{Vec3, View};

/// Well past what a load takes, so that it is the load that says so.
const MOST_RULE_BYTES: u64 = 4 << 20;

pub type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

/// Shows what a Tiled or LDtk map loads as in Terrace, and what looks wrong in it.
#[derive(Parser)]
#[command(name = "terrace-map", version)]
#[command(
    after_help = "Exit status: 0 if nothing looks wrong, 1 if there are warnings, 2 if the map or the arguments are refused."
)]
pub struct Options {
    /// A Tiled map or world, or an LDtk project
    pub file: PathBuf,
    /// The game's rules: JSON, or a file of it
    #[arg(long)]
    rules: Option<String>,
    /// The LDtk level, or the room of a Tiled world [default: the first level, or the whole world]
    #[arg(long, value_name = "NAME")]
    pub room: Option<String>,
    /// Check every level or room, one after another
    #[arg(long, conflicts_with_all = ["room", "png", "hero"])]
    pub each_room: bool,
    /// How the game sees its world
    #[arg(long, value_enum, default_value = "side")]
    pub view: ViewName,
    /// The height of a level in pixels [default: 16]
    #[arg(long, value_name = "PIXELS")]
    pub level_height: Option<i32>,
    /// Print JSON, with every object and its properties
    #[arg(long)]
    pub json: bool,
    /// Draw the collision into this file
    #[arg(long, value_name = "FILE")]
    pub png: Option<PathBuf>,
    /// Pixels of the picture to one of the map [default: to fit a screen]
    #[arg(long, requires = "png", value_parser = clap::value_parser!(u8).range(1..=64))]
    pub scale: Option<u8>,
    /// Find where a hero of this size can get to: 12x14, or with height 12x8x14
    #[arg(long, value_name = "SIZE", requires = "start", value_parser = parse_size)]
    pub hero: Option<Vec3>,
    /// Where he starts: an object's name or class, or his least corner as X,Y or X,Y,LEVEL
    #[arg(long, requires = "hero", allow_hyphen_values = true)]
    pub start: Option<String>,
    /// A name, class or layer of the objects that he must reach. It may be repeated [default: every sensor,
    /// pushable and object with no body]
    #[arg(long, value_name = "NAME", requires = "hero")]
    pub goal: Vec<String>,
    /// The highest step that he walks up. Ramps seen from above need at least 1
    #[arg(long, value_name = "PIXELS", requires = "hero")]
    pub climb: Option<u16>,
    /// How high he jumps in a side world [default: the controller's]
    #[arg(long, value_name = "PIXELS", requires = "hero")]
    pub jump_height: Option<f32>,
    /// How fast he runs in a side world, in pixels a second [default: the controller's]
    #[arg(long, value_name = "SPEED", requires = "hero")]
    pub run_speed: Option<f32>,
    /// Exit with 0 even if there are warnings
    #[arg(long)]
    pub allow_warnings: bool,
    /// Only list the rooms of a Tiled world or an LDtk project
    #[arg(long, conflicts_with_all = ["png", "hero", "rules", "room", "each_room"])]
    pub rooms: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ViewName {
    Side,
    TopDown,
    Layered,
}

impl From<ViewName> for View {
    fn from(name: ViewName) -> Self {
        match name {
            ViewName::Side => Self::Side,
            ViewName::TopDown => Self::TopDown,
            ViewName::Layered => Self::Layered,
        }
    }
}

/// A height that is not given is 0.
fn parse_size(text: &str) -> Result<Vec3, &'static str> {
    let side = |part: &str| part.trim().parse().ok().filter(|side| (1..=4096).contains(side));
    match text.split(['x', 'X', '×', ',']).map(side).collect::<Option<Vec<i32>>>().as_deref() {
        Some(&[x, y]) => Ok(Vec3::xy(x, y)),
        Some(&[x, y, z]) => Ok(Vec3::new(x, y, z)),
        _ => Err("expected two or three sides from 1 to 4096, as in 12x14"),
    }
}

impl Options {
    /// Empty if there are none.
    pub fn read_rules(&self) -> Outcome<String> {
        let Some(path) = self.rules.as_ref().filter(|text| !text.trim_start().starts_with('{')) else {
            return Ok(self.rules.clone().unwrap_or_default());
        };
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MOST_RULE_BYTES).read_to_end(&mut bytes))
            .map_err(|error| format!("cannot read the rules {path}: {error}"))?;
        match encoding_rs::UTF_8.decode(&bytes) {
            (_, _, true) => Err(format!("the rules {path} are not UTF-8").into()),
            (text, ..) if text.trim().is_empty() => Err(format!("the rules {path} are empty").into()),
            (text, ..) => Ok(text.into_owned()),
        }
    }
}
