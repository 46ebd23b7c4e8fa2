//! Searches that must not cost what the map does. Work is counted in the looks that they take at the index.

use crate::index::LOOKS;
use crate::{Box3, Id, PathOptions, Shape, Vec3, View, World, setting};

const SIDE: i32 = 96;

/// A map with a long wall, so that a path from one end of it to the other looks at half of the cells.
struct Town {
    world: World,
    grid: Id,
    walker: Id,
    /// The looks of the first search.
    cold: u64,
}

impl Town {
    fn new() -> Self {
        let mut world = World::new(View::Layered);
        let grid = world.add_grid(Vec3::ZERO, Vec3::new(16, 16, 16), Vec3::new(SIDE, SIDE, 1)).unwrap();
        world.fill_cells(grid, Box3::rect(SIDE / 2, 0, 1, SIDE - 2), Shape::FULL).unwrap();
        let walker = world.add_actor(Box3::rect(16, 16, 8, 8)).unwrap();
        let mut town = Self { world, grid, walker, cold: 0 };
        town.cold = town.looks(walker);
        assert!(town.cold > 4000, "{}", town.cold);
        town
    }

    fn looks(&mut self, body: Id) -> u64 {
        let (goal, before) = (self.world.position(body).unwrap() + Vec3::xy(16 * (SIDE - 4), 0), LOOKS.get());
        self.world
            .find_path(self.grid, body, goal, PathOptions::default(), &mut Vec::new())
            .unwrap()
            .unwrap();
        LOOKS.get() - before
    }

    #[track_caller]
    fn assert_warm(&mut self, body: Id) {
        let looks = self.looks(body);
        assert!(looks * 20 < self.cold, "{looks} looks, and {} at first", self.cold);
    }
}

#[test]
#[cfg(feature = "maps")]
fn a_room_that_is_loaded_far_away_costs_nothing() {
    let (mut town, mut files) = (Town::new(), crate::FileSet::new());
    let room = r#"<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16">
        <layer name="Walls"><data encoding="csv">1,0,1,1,0,1</data></layer></map>"#;
    files.add("room.tmx", room);
    let map = town.world.load_map_from(&files, "room.tmx", Some(r#"{"offset": [100000, 0]}"#)).unwrap();
    town.assert_warm(town.walker);
    town.world.remove(map).unwrap();
    town.assert_warm(town.walker);
}

#[test]
fn solids_that_move_far_away_cost_nothing_however_long_they_move() {
    let mut town = Town::new();
    let solids: Vec<Id> =
        (0..100).map(|n| town.world.add_solid(Box3::rect(9000, 40 * n, 8, 8)).unwrap()).collect();
    for &solid in solids.iter().cycle().take(100 * 400) {
        town.world.move_exact(solid, Vec3::xy(1, 1)).unwrap();
    }
    town.assert_warm(town.walker);
}

#[test]
fn many_sizes_and_many_offsets_each_keep_their_graph() {
    let mut town = Town::new();
    let sizes = (1..=18).map(|n| Box3::rect(16, 16, 1 + n / 2, 1 + n % 2));
    let offsets = (1..=18).map(|n| Box3::rect(16 + n / 3, 16 + n % 3, 8, 8));
    let bodies: Vec<Id> = sizes.chain(offsets).map(|bounds| town.world.add_actor(bounds).unwrap()).collect();
    for &body in &bodies {
        town.looks(body);
    }
    bodies.iter().for_each(|&body| town.assert_warm(body));
}

#[test]
fn the_walkers_own_sensor_and_the_whole_grid_may_move() {
    let mut town = Town::new();
    let sword = town.world.add_sensor(Box3::rect(24, 16, 8, 8)).unwrap();
    town.world.attach(sword, Some(town.walker)).unwrap();
    town.world.set(town.walker, setting::TAG, 7).unwrap();
    // As seen from a grid that has moved, the walker is somewhere else, and a search from there looks at other cells.
    for x in [14, 15, 16] {
        town.world.teleport(town.walker, Vec3::xy(x, 16)).unwrap();
        town.looks(town.walker);
    }
    for moved in [sword, town.grid, sword, town.grid] {
        town.world.move_exact(moved, Vec3::xy(1, 0)).unwrap();
        town.assert_warm(town.walker);
    }
}

#[test]
fn a_pocket_costs_the_same_on_any_map_and_next_to_nothing_the_second_time() {
    let looks = |side: i32, room: i32| {
        let mut world = World::new(View::Layered);
        let grid = world.add_grid(Vec3::ZERO, Vec3::new(16, 16, 16), Vec3::new(side, side, 1)).unwrap();
        world.fill_cells(grid, Box3::rect(99, 99, room + 2, room + 2), Shape::FULL).unwrap();
        world.fill_cells(grid, Box3::rect(100, 100, room, room), Shape::EMPTY).unwrap();
        let body = world.add_actor(Box3::rect(16 * 97, 1600, 16, 16)).unwrap();
        [(); 2].map(|()| {
            let before = LOOKS.get();
            let cost =
                world.find_path(grid, body, Vec3::xy(1600, 1600), PathOptions::default(), &mut Vec::new());
            assert_eq!(cost, Ok(None));
            LOOKS.get() - before
        })
    };
    for room in [1, 16] {
        let [first, again] = looks(2048, room);
        assert!([first, again] == looks(256, room) && again * 10 < first, "{first}, then {again}");
    }
    assert!(looks(2048, 1)[0] * 5 < looks(2048, 16)[0]);
}
