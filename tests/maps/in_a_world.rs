//! What a load does to the world that it goes into.

use super::support::{layer, objects, properties, tmx};
use terrace::{Box3, ErrorKind, FileSet, Id, PathOptions, Result, Role, Shape, Vec3, View, World, limits};

fn load_into(world: &mut World, text: &str) -> Result<Id> {
    let mut files = FileSet::new();
    files.add("room.tmx", text);
    world.load_map_from(&files, "room.tmx", Some(r#"{"offset": [-800, -800]}"#))
}

fn room(more: &str) -> String {
    tmx(3, 2, &(layer("Walls", "0,0,1,1,1,1") + more))
}

fn bytes_allocated(act: impl FnOnce()) -> u64 {
    allocation_counter::measure(act).bytes_total
}

#[test]
fn the_log_of_moves_outlasts_a_load_and_an_unload() {
    let (mut world, mut moved) = (World::new(View::Side), Vec::new());
    let actors = [0, 20].map(|y| world.add_actor(Box3::rect(0, y, 8, 8)).unwrap());
    world.watch_moves(true);
    world.move_by(actors[0], 1.0, 0.0, 0.0).unwrap();
    let map = load_into(&mut world, &room("")).unwrap();
    world.remove(map).unwrap();
    world.move_by(actors[1], 1.0, 0.0, 0.0).unwrap();
    world.take_moved(&mut moved);
    assert_eq!(moved, actors);
}

#[test]
fn the_path_cache_outlasts_a_load_and_learns_of_its_walls() {
    let (mut world, mut points) = (World::new(View::TopDown), Vec::new());
    let grid = world.add_grid(Vec3::xy(-800, -816), Vec3::new(16, 16, 16), Vec3::new(200, 4, 1)).unwrap();
    let walker = world.add_actor(Box3::rect(-800, -768, 16, 16)).unwrap();
    let mut cost_to = |world: &mut World, x, y| {
        world.find_path(grid, walker, Vec3::xy(x, y), PathOptions::default().four_way(), &mut points).unwrap()
    };
    assert_eq!(cost_to(&mut world, -800, -800), Some(32.0));
    let cold = bytes_allocated(|| assert_eq!(cost_to(&mut world, 2000, -768), Some(2800.0)));
    load_into(&mut world, &room("")).unwrap();
    let warm = bytes_allocated(|| assert_eq!(cost_to(&mut world, 2000, -768), Some(2800.0)));
    assert!(warm < cold / 4, "the path took {cold} bytes at first, and {warm} after the load");
    // Round the wall: three cells right, three up, three left and one down.
    assert_eq!(cost_to(&mut world, -800, -800), Some(160.0));
}

#[test]
fn a_load_takes_no_more_memory_in_a_crowded_world() {
    let [alone, crowded] = [0, 20_000].map(|count| {
        let mut world = World::new(View::Side);
        for index in 0..count {
            world.add_actor(Box3::rect(index % 100 * 10, index / 100 * 10, 8, 8)).unwrap();
        }
        // The first load may be the one for which the world's lists must grow.
        let map = load_into(&mut world, &room("")).unwrap();
        world.remove(map).unwrap();
        bytes_allocated(|| assert!(load_into(&mut world, &room("")).is_ok()))
    });
    assert!(crowded < 2 * alone, "{crowded} bytes among actors, and {alone} alone");
}

#[track_caller]
fn assert_refusal_changes_nothing(world: &mut World, text: &str, kind: ErrorKind, words: &str) {
    let before = (world.save_snapshot(), world.event_count());
    let error = load_into(world, text).unwrap_err();
    assert!(error.kind() == kind && error.message().contains(words), "{error:?}");
    assert!((world.save_snapshot(), world.event_count()) == before);
}

#[test]
fn a_fault_found_after_the_bodies_are_made_changes_nothing() {
    let mut world = World::new(View::Layered);
    world.add_actor(Box3::rect(-800, -800, 8, 8)).unwrap();
    let things = format!(
        r#"<object type="water" width="16" height="16"/>
           <object type="stairs" width="16" height="16">{}</object>"#,
        properties("up=up")
    );
    let text = room(&objects("Things", &things));
    assert_refusal_changes_nothing(&mut world, &text, ErrorKind::BadMap, "in a wall");
}

#[test]
fn a_map_fits_a_palette_exactly_when_its_new_shapes_do() {
    let mut world = World::new(View::Side);
    for tag in 3..limits::SHAPES as u32 {
        world.add_shape(&Shape::full(Role::Solid, tag)).unwrap();
    }
    let (water, spikes) = (layer("Water", "1,0,0,0,0,0"), layer("Spikes", "0,1,0,0,0,0"));
    assert_refusal_changes_nothing(&mut world, &room(&(spikes + &water)), ErrorKind::Limit, "65536 shapes");
    for _ in 0..2 {
        load_into(&mut world, &room(&water)).unwrap();
    }
}

#[test]
fn a_missing_file_is_named_apart_from_the_message() {
    let (mut world, mut files) = (World::new(View::Side), FileSet::new());
    let tileset = r#"<tileset firstgid="1" source="../art/&quot;odd&quot;: name.tsx"/>"#;
    files.add("maps/room.tmx", tmx(1, 1, &(tileset.to_owned() + &layer("Walls", "1"))));
    let error = world.load_map_from(&files, "maps/room.tmx", None).unwrap_err();
    assert_eq!(error.missing_file(), Some(r#"art/"odd": name.tsx"#));
    files.add(error.missing_file().unwrap(), r#"<tileset name="art" tilewidth="16" tileheight="16"/>"#);
    world.load_map_from(&files, "maps/room.tmx", None).unwrap();

    assert_eq!(world.load_map("no/such.tmx", None).unwrap_err().missing_file(), Some("no/such.tmx"));
    assert_eq!(load_into(&mut world, "<map").unwrap_err().missing_file(), None);
}
