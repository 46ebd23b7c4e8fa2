//! Maps of the player's own.

use super::{pixels_of, position, trail};
use crate::art::{GOLD, HAT, ICE};
use crate::canvas::Canvas;
use crate::desktop;
use crate::game::Game;
use crate::own_map::{SCRIPT, VIEWS};
use crate::scene::{Result, Scene};
use crate::script::Until::{Settled, Ticks, X};
use crate::script::{DOWN, JUMP, LEFT, RIGHT, UP, WAIT, walk_to};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use terrace::{FileSet, Vec3, View};

/// A Tiled map of 16 px tiles, in whose layers `#` is a tile and a space ends a row.
fn tmx(layers: &[(&str, &str)], objects: &str) -> String {
    let rows: Vec<_> = layers[0].1.split(' ').collect();
    let mut text =
        format!(r#"<map width="{}" height="{}" tilewidth="16" tileheight="16">"#, rows[0].len(), rows.len());
    for (name, cells) in layers {
        let cells: Vec<_> =
            cells.split(' ').flat_map(str::chars).map(|it| if it == '#' { "1" } else { "0" }).collect();
        text += &format!(r#"<layer name="{name}"><data encoding="csv">{}</data></layer>"#, cells.join(","));
    }
    text + &format!(r#"<objectgroup name="Things">{objects}</objectgroup></map>"#)
}

/// Opens a map from memory, as a host with no files would.
fn open(text: &str, view: View) -> Game {
    open_with(text, None, view)
}

fn open_with(text: &str, rules: Option<&'static str>, view: View) -> Game {
    let (mut files, mut game) = (FileSet::new(), Game::new());
    files.add("own.tmx", text);
    game.open_map(Rc::new(move |world| Ok(world.load_map_from(&files, "own.tmx", rules)?)), view);
    game
}

#[test]
fn a_map_is_played_from_its_spawn_point_or_else_from_some_ground() -> Result<()> {
    for (objects, x) in [(r#"<object name="Player" x="36" y="20"/>"#, 32), ("", 8)] {
        let mut game = open(&tmx(&[("Walls", ".... .... ####")], objects), View::Side);
        trail(&mut game, &[(WAIT, Settled)])?;
        assert_eq!(position(&game)?, Vec3::xy(x, 32 - 11));
        let height = trail(&mut game, &[(JUMP, Settled)])?.iter().map(|at| 32 - 11 - at.y).max();
        assert!((Some(3 * 16)..Some(4 * 16)).contains(&height), "a jump of {height:?} px");
        trail(&mut game, &[(RIGHT, Ticks(60))])?;
        assert_eq!(position(&game)?.x, 64 - 8, "the edge of the map holds the hero in");
    }
    Ok(())
}

#[test]
fn a_ladder_holds_the_hero_and_leads_up_to_a_ledge() -> Result<()> {
    let layers = [("Walls", ".. .. .# .# ##"), ("Ladders", ".. .. #. #. ..")];
    let mut game = open(&tmx(&layers, r#"<object name="Player" x="8" y="64"/>"#), View::Side);
    // At the controller's 70 px a second.
    trail(&mut game, &[(UP, Ticks(18)), (WAIT, Ticks(30))])?;
    assert_eq!(position(&game)?, Vec3::xy(4, 64 - 11 - 21));
    trail(&mut game, &[(DOWN, Ticks(6)), (WAIT, Ticks(30))])?;
    assert_eq!(position(&game)?, Vec3::xy(4, 64 - 11 - 14));
    trail(&mut game, &[(UP, Settled), (RIGHT, X(20)), (WAIT, Settled)])?;
    assert_eq!(position(&game)?.y, 32 - 11);
    Ok(())
}

#[test]
fn from_above_walls_stop_the_hero_and_a_click_leads_round_them() -> Result<()> {
    let text = tmx(&[("Walls", "..#. ..#. ....")], r#"<object name="Player" x="8" y="8"/>"#);
    for view in [View::TopDown, View::Layered] {
        let mut game = open(&text, view);
        trail(&mut game, &[(RIGHT, Ticks(40))])?;
        assert_eq!(position(&game)?, Vec3::xy(32 - 8, 5));
        trail(&mut game, &[(LEFT, Ticks(40))])?;
        assert_eq!(position(&game)?.x, 0, "the edge of the map holds the hero in");

        let mut canvas = Canvas::new();
        game.scene()?.draw(&mut canvas)?;
        let [left, top] = canvas.camera;
        trail(&mut game, &[walk_to(56 - left, 8 - top)])?;
        assert_eq!(position(&game)?, Vec3::xy(52, 5), "{view:?}");
    }
    Ok(())
}

#[test]
fn the_rules_of_a_map_give_it_belts_ice_and_ledges() -> Result<()> {
    let start = r#"<object name="Player" x="8" y="16"/>"#;
    let text = tmx(&[("Belt", ".... ##.."), ("Ice", ".... ..##")], start);
    let rules = r#"{"solid": ["Belt", "Ice"], "belt": {"Belt": [30, 0]}, "friction": {"Ice": 0.1}}"#;
    let mut game = open_with(&text, Some(rules), View::Side);
    let way = trail(&mut game, &[(WAIT, Ticks(30))])?;
    assert_eq!(way[29] - way[9], Vec3::xy(10, 0));
    assert!(pixels_of(&game, ICE)? > 0);

    let text = tmx(&[("Cliff", ". . # . .")], start);
    let mut game = open_with(&text, Some(r#"{"ledge": {"Cliff": "south"}}"#), View::Layered);
    trail(&mut game, &[(DOWN, Ticks(30)), (UP, Ticks(60))])?;
    assert_eq!(position(&game)?.y, 48, "the hero hops down, and cannot get back");
    Ok(())
}

#[test]
fn a_warning_is_listed_and_marked_in_every_view() -> Result<()> {
    let walls = [("Walls", "#### #..# #..# ####")];
    let mut right = open(&tmx(&walls, ""), View::Side);
    let mut wrong =
        open(&tmx(&walls, r#"<object name="wall" x="32" y="16" width="16" height="16"/>"#), View::Side);
    for _ in VIEWS {
        assert_eq!(right.messages(), [""; 0]);
        let messages = wrong.messages();
        assert!(
            matches!(&messages[..], [it] if it.starts_with("1. ") && it.contains("\"wall\"")),
            "{messages:?}"
        );
        let listed = pixels_of(&wrong, GOLD)?;
        wrong.toggle_messages();
        let marked = pixels_of(&wrong, GOLD)?;
        assert!(listed > marked && marked > pixels_of(&right, GOLD)?);
        right.next_view();
        wrong.next_view();
    }
    assert!(wrong.entry().controls.starts_with("side view"));
    Ok(())
}

#[test]
fn a_map_that_does_not_load_shows_why_and_loads_once_it_is_mended() -> Result<()> {
    let path = std::env::temp_dir().join(format!("terrace-play-{}.tmx", std::process::id()));
    let name = path.display().to_string();
    std::fs::write(&path, tmx(&[("Rock", ".... .... ####")], ""))?;
    let with_rules = desktop::start(&[name.clone(), r#"{"solid": ["Rock"]}"#.into()], None)?;
    let mut game = desktop::start(&[name], Some(View::Layered))?;
    game.update(RIGHT)?;
    let (messages, hat) = (game.messages(), pixels_of(&game, HAT)?);
    std::fs::write(&path, tmx(&[("Walls", ".... .... ####")], ""))?;
    game.restart();
    std::fs::remove_file(&path)?;

    assert!(matches!(&messages[..], [it] if it.contains("Rock")) && hat == 0, "{messages:?}");
    for game in [game, with_rules] {
        assert!(game.messages().is_empty() && pixels_of(&game, HAT)? > 0);
    }
    Ok(())
}

fn maps_under(folder: &Path, maps: &mut Vec<PathBuf>) -> Result<()> {
    for entry in std::fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            maps_under(&path, maps)?;
        } else if path.extension().is_some_and(|it| ["tmx", "tmj", "ldtk"].iter().any(|known| it == *known)) {
            maps.push(path);
        }
    }
    Ok(())
}

#[test]
#[ignore = "needs TERRACE_CORPUS"]
fn every_map_of_the_corpus_that_loads_can_be_walked_in_every_view() -> Result<()> {
    let (mut maps, mut walked) = (Vec::new(), 0);
    maps_under(Path::new(&std::env::var("TERRACE_CORPUS")?), &mut maps)?;
    for (path, (view, name)) in maps.iter().flat_map(|path| VIEWS.map(|view| (path, view))) {
        let what = format!("{} in the {name} view", path.display());
        let mut game = desktop::start(&[path.display().to_string()], Some(view))?;
        if terrace::World::new(view).load_map(path, None).is_err() {
            assert_eq!(game.messages().len(), 1, "{what}");
            continue;
        }
        let mut places = trail(&mut game, SCRIPT).map_err(|error| format!("{what}: {error}"))?;
        places.dedup();
        assert!(places.len() > 20, "{what}: the hero is stuck at {}", places[0]);
        trail(&mut game, &[walk_to(150, 100)]).map_err(|error| format!("{what}: {error}"))?;
        super::picture(&game)?;
        walked += 1;
    }
    assert!(walked > 0);
    Ok(())
}
