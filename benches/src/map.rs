//! Published maps from the corpus: loading them through the shared library, and the walkers of *level* in them.

use crate::checksum::Checksum;
use crate::level::scene::{Dice, Gait, TICKS};
use crate::level::{self, ASSISTS};
use crate::library::{Library, Move, View, World};
use crate::scene::Random;
use crate::table::{Measure, Result, Row, time_each};
use std::path::{Path, PathBuf};
use terrace::{Box3, Vec3};

/// A map is one small level, so it is loaded this many times along x and along y.
const COPIES: i32 = 10;
const WALKERS_A_COPY: usize = 10;

#[derive(Clone, Copy)]
struct Map {
    /// Within the corpus.
    file: &'static str,
    /// The members of a JSON object.
    rules: &'static str,
    size: [i32; 2],
    /// The size of the map's own player.
    walker: [i32; 2],
}

/// Its collision is objects: rectangles, a slope, and polylines as one-ways. Its coins and enemies are sensors.
const MELON: Map = Map {
    file: "tiled/melonjs/platformer/map1.tmx",
    rules: r#""sensor": ["Coins", "Slimes", "Flies", "Player/me.Trigger"]"#,
    size: [1890, 1050],
    walker: [35, 88],
};

/// Its collision is cells, with ladders as sensors.
const LDTK: Map = Map {
    file: "ldtk/Typical_2D_platformer_example.ldtk",
    rules: r#""map": "Your_typical_2D_platformer""#,
    size: [848, 336],
    walker: [10, 14],
};

pub fn rows(corpus: &Path) -> Vec<Row> {
    let row = |name, map: Map| {
        let path = corpus.join(map.file);
        let moves = Measure::of_library(map.file, "ns", move |library| {
            let path = path.clone();
            Ok(move || play(library, &path, map))
        });
        Row::new(name, moves).times(level::model_moves())
    };
    let folder = corpus.to_owned();
    let loads = Measure::of_library("loading each Tiled and LDtk file of the corpus", "ms", move |library| {
        let files = [map_files(&folder.join("tiled"))?, map_files(&folder.join("ldtk"))?].concat();
        Ok(move || load_all(library, &files))
    });
    vec![row("map-tiled", MELON), row("map-ldtk", LDTK), Row::new("map-load", loads)]
}

fn map_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in std::fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(map_files(&path)?);
        } else if path
            .extension()
            .is_some_and(|end| ["tmx", "tmj", "json", "ldtk"].iter().any(|it| end == *it))
        {
            files.push(path);
        }
    }
    Ok(files)
}

fn load_all(library: &'static Library, files: &[PathBuf]) -> Result<f64> {
    let mut loaded = 0;
    let figure = time_each(1, || {
        for path in files {
            // Some are isometric, or are tilesets. Refusing those is part of the work.
            let result = World::new(library, View::Side)?.load_map(path, r#"{"allow_empty": true}"#);
            loaded += usize::from(result.is_ok());
        }
        Ok(())
    })?;
    if 2 * loaded <= files.len() {
        return Err(format!("only {loaded} of {} files loaded", files.len()).into());
    }
    Ok(figure / 1e6)
}

fn play(library: &'static Library, path: &Path, map: Map) -> Result<(f64, Checksum)> {
    let (mut world, mut random, mut walkers) = (World::new(library, View::Side)?, Random(1), Vec::new());
    let [width, height] = map.walker;
    for copy in 0..COPIES * COPIES {
        // The gaps keep a walker that leaves one copy out of the next.
        let [left, top] = [copy % COPIES * 2 * map.size[0], copy / COPIES * 2 * map.size[1]];
        world.load_map(path, &format!(r#"{{{}, "offset": [{left}, {top}]}}"#, map.rules))?;
        while walkers.len() < (copy as usize + 1) * WALKERS_A_COPY {
            let start =
                Vec3::xy(left + random.below(map.size[0] - width), top + random.below(map.size[1] - height));
            let bounds = Box3::rect(start.x, start.y, width, height);
            if world.is_free(bounds)? {
                let id = world.add_actor(bounds)?;
                world.set(id, &ASSISTS)?;
                world.add_attached_sensor(bounds, id)?;
                let speed = random.velocity()[0] / 2.0;
                let room_below = top + map.size[1] - start.y;
                walkers.push((id, Gait([speed + speed.signum(), 0.0]), start, room_below, 0));
            }
        }
    }
    world.take_events(|_| ())?;

    let (mut dice, mut checksum, mut result) = (Dice::new(), Checksum::default(), Move::default());
    // Twice the ticks of *level*, for half the walkers.
    let figure = time_each(walkers.len() * 2 * TICKS, || {
        for _ in 0..2 * TICKS {
            for (id, gait, start, room_below, fallen) in &mut walkers {
                let [dx, dy] = gait.fall();
                world.move_by(*id, [dx, dy, 0.0], &mut result)?;
                gait.react(result.blocked(), result.landed(), &mut dice);
                *fallen += result.moved.y;
                // One that falls out of the map starts again.
                if fallen > room_below {
                    world.teleport(*id, *start)?;
                    *fallen = 0;
                }
            }
            checksum.add_events(&mut world)?;
        }
        Ok(())
    })?;
    Ok((figure, checksum.with_bodies(&world, walkers.iter().map(|&(id, ..)| id))?))
}
