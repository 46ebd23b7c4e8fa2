//! Each scene's script, with what must come of it, and the feel of a jump.

use crate::above::castle::{self, Castle};
use crate::above::hollows::{self, Hollows};
use crate::canvas::{Canvas, HEIGHT, WIDTH};
use crate::jump::{BUFFER_TICKS, COYOTE_TICKS};
use crate::scene::{Entry, Input, Result, Scene, draw_frame};
use crate::script::Until::{Settled, Ticks, X};
use crate::script::{self, Beat, JUMP, JUMP_RIGHT, RIGHT, UNDO, WAIT, walk_to};
use crate::side::platformer::{self, Platformer};
use crate::side::puzzle::{self, Puzzle};
use crate::side::{TILE, own_map};
use crate::{built_in_scenes, choose, record};
use terrace::{Box3, Dir, Id, Kind, Vec3, View, World, setting};

/// Plays `beats`, and returns the hero's position after each tick.
fn trail(scene: &mut impl Scene, beats: &[Beat]) -> Result<Vec<Vec3>> {
    let mut positions = Vec::new();
    script::play(scene, beats, |scene| {
        positions.push(scene.progress()?.position);
        Ok(())
    })?;
    Ok(positions)
}

fn position(scene: &impl Scene) -> Result<Vec3> {
    Ok(scene.progress()?.position)
}

/// The hero at (0, -11), on a floor whose top is y = 0 and that ends at x = 40, with these solids too.
fn yard(solids: &[Box3], one_ways: &[Box3]) -> Result<Platformer> {
    let mut world = World::new(View::Side);
    for &solid in [Box3::rect(-40, 0, 80, 8)].iter().chain(solids) {
        world.add_solid(solid)?;
    }
    for &one_way in one_ways {
        let id = world.add_solid(one_way)?;
        world.set(id, setting::ONE_WAY, Some(Dir::NegY))?;
    }
    Platformer::new(world, Box3::rect(-500, -500, 1000, 1000), Vec3::xy(4, 0), TILE)
}

/// How far above the floor the hero's feet get.
fn height_reached(scene: &mut Platformer, beats: &[Beat]) -> Result<i32> {
    Ok(trail(scene, beats)?.iter().map(|at| -11 - at.y).max().unwrap_or(0))
}

#[test]
fn a_held_jump_clears_three_tiles_and_a_tap_less_than_two() -> Result<()> {
    assert!((24..32).contains(&height_reached(&mut yard(&[], &[])?, &[(JUMP, Settled)])?));
    assert!((4..16).contains(&height_reached(&mut yard(&[], &[])?, &[(JUMP, Ticks(1)), (WAIT, Settled)])?));
    Ok(())
}

#[test]
fn a_jump_still_works_just_after_leaving_a_ledge() -> Result<()> {
    for (late, jumps) in [(COYOTE_TICKS - 1, true), (COYOTE_TICKS, false)] {
        let beats = [(RIGHT, X(40)), (RIGHT, Ticks(late)), (JUMP_RIGHT, Ticks(20))];
        assert_eq!(height_reached(&mut yard(&[], &[])?, &beats)? > 0, jumps, "{late} ticks late");
    }
    Ok(())
}

#[test]
fn a_jump_pressed_just_before_landing_happens_on_landing() -> Result<()> {
    let hop = [(JUMP, Ticks(10)), (WAIT, Settled)];
    let falling = trail(&mut yard(&[], &[])?, &hop)?.len() as u32 - 10;
    for (early, jumps) in [(BUFFER_TICKS, true), (BUFFER_TICKS + 1, false)] {
        let mut scene = yard(&[], &[])?;
        trail(&mut scene, &[hop[0], (WAIT, Ticks(falling - early)), (JUMP, Ticks(early + 5))])?;
        assert_eq!(!scene.progress()?.settled, jumps, "{early} ticks early");
    }
    Ok(())
}

#[test]
fn a_head_slips_past_three_pixels_of_a_ceiling_but_not_four() -> Result<()> {
    for (overlap, slips) in [(3, true), (4, false)] {
        let mut scene = yard(&[Box3::rect(8 - overlap, -24, 16, 8)], &[])?;
        assert_eq!(height_reached(&mut scene, &[(JUMP, Settled)])? > 5, slips, "{overlap} px");
    }
    Ok(())
}

#[test]
fn the_hero_jumps_up_through_a_one_way_and_drops_back() -> Result<()> {
    let mut scene = yard(&[], &[Box3::rect(-8, -20, 24, 4)])?;
    trail(&mut scene, &[(JUMP, Settled)])?;
    assert_eq!(position(&scene)?, Vec3::xy(0, -31));
    trail(&mut scene, &[(Input { y: 1, ..WAIT }, Settled)])?;
    assert_eq!(position(&scene)?, Vec3::xy(0, -11));
    Ok(())
}

#[test]
fn the_hero_keeps_to_the_ground_over_the_hill() -> Result<()> {
    let mut highest = i32::MAX;
    script::play(&mut Platformer::built_in()?, &[(RIGHT, X(136))], |scene| {
        assert!(scene.progress()?.settled, "in the air at {}", position(scene)?);
        highest = highest.min(position(scene)?.y);
        Ok(())
    })?;
    assert_eq!(highest, 22 * 8 - 11);
    Ok(())
}

#[test]
fn spikes_send_the_hero_back_to_the_start() -> Result<()> {
    let mut scene = Platformer::built_in()?;
    let start = position(&scene)?;
    trail(&mut scene, &[(RIGHT, X(152)), (WAIT, Ticks(30))])?;
    assert_eq!((scene.deaths, position(&scene)?), (1, start));
    Ok(())
}

#[test]
fn the_platformer_script_takes_every_coin_and_reaches_the_flag() -> Result<()> {
    let mut scene = Platformer::built_in()?;
    trail(&mut scene, platformer::SCRIPT)?;
    let coins = include_str!("side/platformer.txt").matches('o').count() as u32;
    assert_eq!((scene.won, scene.deaths, scene.coins), (true, 0, coins));
    Ok(())
}

fn boxes(scene: &Puzzle) -> Vec<Id> {
    let mut ids = Vec::new();
    scene.now.world.bodies(&mut ids);
    ids.retain(|&id| scene.now.world.kind(id) == Ok(Kind::Pushable));
    ids
}

#[test]
fn the_puzzle_script_is_crushed_once_and_then_solves_the_room() -> Result<()> {
    let (mut scene, mut crushed) = (Puzzle::new()?, Vec::new());
    script::play(&mut scene, puzzle::SCRIPT, |scene| {
        crushed.push(scene.now.crushed);
        Ok(())
    })?;
    crushed.dedup();
    assert_eq!(crushed, [false, true, false]);
    assert!(scene.now.won);
    let boxes = boxes(&scene)
        .into_iter()
        .map(|id| scene.now.world.position(id))
        .collect::<terrace::Result<Vec<_>>>()?;
    // Against the ledge, on the plate, and flush in the groove.
    assert_eq!(boxes, [Vec3::xy(64, 96), Vec3::xy(192, 176), Vec3::xy(128, 192)]);
    Ok(())
}

#[test]
fn the_door_shuts_on_a_hero_who_leaves_the_boxes_behind() -> Result<()> {
    let mut scene = Puzzle::new()?;
    for id in boxes(&scene) {
        scene.now.world.remove(id)?;
    }
    let over_the_groove = [(RIGHT, X(116)), (JUMP_RIGHT, Settled), (RIGHT, X(199)), (WAIT, Ticks(60))];
    trail(&mut scene, &over_the_groove)?;
    assert!(scene.now.world.bounds(scene.door)?.max().y < 192 - 11, "the hero's own weight opens it");
    trail(&mut scene, &[(JUMP_RIGHT, Settled), (RIGHT, Ticks(60))])?;
    assert_eq!(position(&scene)?.x, 256 - 8);
    Ok(())
}

#[test]
fn undo_goes_all_the_way_back() -> Result<()> {
    let mut scene = Puzzle::new()?;
    let start = scene.now.world.checksum();
    let first = trail(&mut scene, &puzzle::SCRIPT[..3])?;
    assert_ne!(scene.now.world.checksum(), start);
    trail(&mut scene, &[(UNDO, Ticks(first.len() as u32))])?;
    assert_eq!(scene.now.world.checksum(), start);
    assert_eq!(trail(&mut scene, &puzzle::SCRIPT[..3])?, first);
    Ok(())
}

/// Where the hero is after each click of a script.
fn stops(scene: &mut impl Scene, beats: &[Beat]) -> Result<Vec<[i32; 3]>> {
    let mut stops = Vec::new();
    for &beat in beats {
        trail(scene, &[beat])?;
        if beat.0.click.is_some() {
            stops.push(position(scene)?.into());
        }
    }
    Ok(stops)
}

/// The hero's corner in the middle of a cell of 16 px.
fn in_cell(x: i32, y: i32, level: i32) -> [i32; 3] {
    [x * 16 + 4, y * 16 + 5, level * 16]
}

/// How many pixels of the hero's hat are drawn in its own colour.
fn hat_pixels(scene: &impl Scene) -> Result<usize> {
    let mut canvas = Canvas::new();
    scene.draw(&mut canvas)?;
    Ok(canvas.pixels.iter().filter(|&&colour| colour == crate::art::HAT).count())
}

#[test]
fn the_castle_script_goes_over_the_bridge_under_it_up_the_wall_and_into_the_yard() -> Result<()> {
    let expected = [in_cell(8, 8, 1), in_cell(8, 8, 0), in_cell(21, 3, 2), in_cell(18, 3, 1)];
    assert_eq!(stops(&mut Castle::new()?, castle::SCRIPT)?, expected);
    let mut levels: Vec<_> = trail(&mut Castle::new()?, castle::SCRIPT)?.iter().map(|at| at.z / 16).collect();
    levels.dedup();
    assert_eq!(levels, [0, 1, 0, 1, 2, 1]);
    Ok(())
}

#[test]
fn the_bridge_is_drawn_over_the_hero_only_when_the_hero_is_under_it() -> Result<()> {
    let mut scene = Castle::new()?;
    for hidden in [false, true, false] {
        trail(&mut scene, &[walk_to(136, 136)])?;
        assert_eq!(scene.walker.is_hidden(&scene.world)?, hidden);
        assert_eq!(hat_pixels(&scene)? == 0, hidden);
    }
    Ok(())
}

#[test]
fn the_hollows_script_goes_under_the_arch_through_the_gallery_over_the_box_and_to_the_flag() -> Result<()> {
    let mut scene = Hollows::new()?;
    let cells = [(8, 2, 0), (16, 9, 1), (20, 8, 1), (19, 12, 1), (3, 5, 2), (5, 10, 0)];
    assert_eq!(stops(&mut scene, hollows::SCRIPT)?, cells.map(|(x, y, level)| in_cell(x, y, level)));
    assert_eq!(scene.world.position(scene.pushable)?, Vec3::new(20 * 16, 10 * 16, 0));
    Ok(())
}

#[test]
fn there_is_no_path_across_the_gap_until_the_box_fills_it() -> Result<()> {
    let mut scene = Hollows::new()?;
    let start = position(&scene)?;
    trail(&mut scene, &[walk_to(312, 184)])?;
    assert_eq!(position(&scene)?, start);
    Ok(())
}

#[test]
fn the_arch_is_drawn_over_a_hero_under_it_and_a_ramp_is_not() -> Result<()> {
    let in_the_open = hat_pixels(&Hollows::new()?)?;
    assert!(in_the_open > 0);
    for ramp in [walk_to(184, 160), walk_to(152, 144)] {
        let mut scene = Hollows::new()?;
        trail(&mut scene, &[ramp])?;
        assert!((1..16).contains(&position(&scene)?.z));
        assert_eq!(hat_pixels(&scene)?, in_the_open);
    }
    let mut scene = Hollows::new()?;
    trail(&mut scene, &[walk_to(120, 104), (Input { y: -1, ..WAIT }, Ticks(10))])?;
    assert!(scene.walker.is_hidden(&scene.world)?);
    assert_eq!(hat_pixels(&scene)?, 0);
    Ok(())
}

#[test]
fn no_input_makes_a_scene_fail() -> Result<()> {
    let mut random = fastrand::Rng::with_seed(1);
    for entry in built_in_scenes() {
        let mut scene = (entry.open)()?;
        for _ in 0..150 {
            let click =
                Some([random.i32(-20..WIDTH + 20), random.i32(-20..HEIGHT + 20)]).filter(|_| random.bool());
            let keys = Input {
                x: random.i32(-1..2),
                y: random.i32(-1..2),
                jump: random.bool(),
                undo: random.u8(..8) == 0,
                click: None,
            };
            let input = if click.is_some() { Input { click, ..WAIT } } else { keys };
            script::play(&mut *scene, &[(input, Ticks(random.u32(1..60)))], |_| Ok(()))?;
            let at = scene.progress()?.position;
            assert!((0..WIDTH).contains(&at.x) && (0..HEIGHT).contains(&at.y), "{}: at {at}", entry.name);
        }
    }
    Ok(())
}

#[test]
fn a_map_from_disk_is_played_from_its_spawn_point_or_else_from_some_ground() -> Result<()> {
    let path = std::env::temp_dir().join(format!("terrace-play-{}.tmx", std::process::id()));
    let spawn = r#"<objectgroup name="Things"><object name="Player" x="36" y="20"/></objectgroup>"#;
    for (objects, x) in [(spawn, 32), ("", 8)] {
        let layer = r#"<layer name="Rock"><data encoding="csv">0,0,0,0, 0,0,0,0, 1,1,1,1</data></layer>"#;
        let size = r#"width="4" height="3" tilewidth="16" tileheight="16""#;
        std::fs::write(&path, format!(r#"<map orientation="orthogonal" {size}>{layer}{objects}</map>"#))?;
        let (without_rules, with_rules) =
            (own_map::open(&path, None), own_map::open(&path, Some(r#"{"solid": ["Rock"]}"#)));
        std::fs::remove_file(&path)?;
        assert!(without_rules.is_err_and(|error| error.to_string().contains("Rock")));
        let mut scene = with_rules?;
        trail(&mut scene, &[(WAIT, Settled)])?;
        assert_eq!(position(&scene)?, Vec3::xy(x, 32 - 11));
        let height = 32 + height_reached(&mut scene, &[(JUMP, Settled)])?;
        assert!((3 * 16..4 * 16).contains(&height), "a jump of {height} px");
        trail(&mut scene, &[(RIGHT, Ticks(60))])?;
        assert_eq!(position(&scene)?.x, 64 - 8, "the edge of the map holds the hero in");
    }
    Ok(())
}

#[test]
fn a_ladder_in_a_map_from_disk_holds_the_hero_and_leads_up_to_a_ledge() -> Result<()> {
    let path = std::env::temp_dir().join(format!("terrace-ladder-{}.tmx", std::process::id()));
    let layer = |name, cells| format!(r#"<layer name="{name}"><data encoding="csv">{cells}</data></layer>"#);
    let layers = layer("Walls", "0,0, 0,0, 0,1, 0,1, 1,1") + &layer("Ladders", "0,0, 1,0, 1,0, 1,0, 0,0");
    let spawn = r#"<objectgroup name="Things"><object name="Player" x="8" y="64"/></objectgroup>"#;
    std::fs::write(
        &path,
        format!(r#"<map width="2" height="5" tilewidth="16" tileheight="16">{layers}{spawn}</map>"#),
    )?;
    let scene = own_map::open(&path, None);
    std::fs::remove_file(&path)?;
    let (mut scene, up, down) = (scene?, Input { y: -1, ..WAIT }, Input { y: 1, ..WAIT });

    // At 1.2 px a tick.
    trail(&mut scene, &[(up, Ticks(20)), (WAIT, Ticks(30))])?;
    assert_eq!(position(&scene)?, Vec3::xy(4, 64 - 11 - 24));
    trail(&mut scene, &[(down, Ticks(10)), (WAIT, Ticks(30))])?;
    assert_eq!(position(&scene)?, Vec3::xy(4, 64 - 11 - 12));
    trail(&mut scene, &[(up, Ticks(25)), (RIGHT, X(20)), (WAIT, Settled)])?;
    assert_eq!(position(&scene)?.y, 32 - 11);
    Ok(())
}

#[test]
fn a_scene_is_chosen_by_name_and_a_wrong_name_lists_them() -> Result<()> {
    let complaint = choose(&["nowhere".into()]).err().ok_or("it was accepted")?.to_string();
    for (index, entry) in built_in_scenes().iter().enumerate() {
        assert_eq!(choose(std::slice::from_ref(&entry.name))?.1, index);
        assert!(complaint.contains(&entry.name));
    }
    Ok(())
}

#[test]
fn a_gif_ends_on_the_picture_that_the_window_would_show() -> Result<()> {
    const BEATS: &[Beat] = &[(RIGHT, Ticks(5))];
    let menu: Vec<_> = built_in_scenes().into_iter().map(|entry| Entry { script: BEATS, ..entry }).collect();
    for chosen in 0..menu.len() {
        let (mut scene, mut canvas, mut bytes) = ((menu[chosen].open)()?, Canvas::new(), Vec::new());
        script::play(&mut *scene, BEATS, |_| Ok(()))?;
        draw_frame(&mut canvas, &*scene, &menu, chosen)?;
        record::record(&menu, chosen, &mut bytes)?;

        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder = options.read_info(&bytes[..])?;
        let scale = usize::from(decoder.height()) / HEIGHT as usize;
        let (mut shown, mut frames) = (Canvas::new().pixels, 0);
        while let Some(frame) = decoder.read_next_frame()? {
            let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
            for (at, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0) {
                let (x, y) = ((left + at % width) / scale, (top + at / width) / scale);
                shown[y * WIDTH as usize + x] = u32::from_be_bytes([0, pixel[0], pixel[1], pixel[2]]);
            }
            frames += 1;
        }
        assert_eq!(frames, 3);
        assert!(shown == canvas.pixels, "{}", menu[chosen].name);
    }
    Ok(())
}
