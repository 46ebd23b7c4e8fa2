//! From a click to the goal of a path.

use crate::stage::block;
use terrace::{BodyDef, Box3, Dir, GoalOptions, Id, PathOptions, Space, Vec3, View, World, setting};

struct Town {
    world: World,
    grid: Id,
    walker: Id,
}

impl Town {
    /// Six by six cells of 16 px, from (-16, -16), and a walker of 8 px at (0, 0).
    fn new(view: View) -> Self {
        let mut world = World::new(view);
        let grid = world.add_grid(Vec3::xy(-16, -16), Vec3::new(16, 16, 16), Vec3::new(6, 6, 2)).unwrap();
        let walker = BodyDef::actor(block(0, 0, 0, 8, 8, 8)).with(setting::CLIMB, 1).with(setting::SNAP, 1);
        let walker = world.add_body(&walker).unwrap();
        Self { world, grid, walker }
    }

    fn goal(&self, x: i32, y: i32, options: GoalOptions) -> Option<Vec3> {
        self.world.path_goal(self.grid, self.walker, x, y, options).unwrap().map(|goal| goal.point)
    }

    fn end_of_path(&mut self, x: i32, y: i32, options: GoalOptions) -> Option<Vec3> {
        let goal = self.world.path_goal(self.grid, self.walker, x, y, options).unwrap().unwrap();
        let options = PathOptions::default().with_height_tolerance(goal.height_tolerance);
        let mut points = Vec::new();
        self.world.find_path(self.grid, self.walker, goal.point, options, &mut points).unwrap();
        points.pop()
    }
}

#[test]
fn a_click_means_the_middle_or_the_corner_of_its_cell() {
    let (middle, corner) = (GoalOptions::default(), GoalOptions::default().at_corner());
    for (view, y) in [(View::Side, 24), (View::TopDown, 20), (View::Layered, 20)] {
        let town = Town::new(view);
        assert_eq!(town.goal(-1, 31, middle), Some(Vec3::xy(-12, y)));
        assert_eq!(town.goal(-1, 31, corner), Some(Vec3::xy(-16, 16)));
        assert_eq!((town.goal(-17, 0, middle), town.goal(0, 80, middle)), (None, None));
    }
}

#[test]
fn a_click_on_a_bridge_never_ends_under_it() {
    let (mut town, plain) = (Town::new(View::TopDown), GoalOptions::default());
    let bridge = town.world.add_solid(block(32, 32, 15, 16, 16, 1)).unwrap();
    // The bridge's top is drawn 16 px further up the screen than it is.
    assert_eq!(town.goal(40, 24, plain), Some(Vec3::new(36, 36, 16)));
    assert_eq!(town.end_of_path(40, 24, plain), None);
    assert_eq!(town.goal(40, 24, plain.on_level(0)), Some(Vec3::new(36, 20, 0)));
    assert_eq!(town.goal(40, 24, plain.on_level(2)), None);
    town.world.set(bridge, setting::LAYER, 2).unwrap();
    town.world.set(town.walker, setting::MASK, 1).unwrap();
    assert_eq!(town.goal(40, 24, plain), Some(Vec3::new(36, 20, 0)));
}

#[test]
fn a_click_on_a_ramp_ends_at_the_height_of_its_middle() {
    let mut town = Town::new(View::TopDown);
    town.world.set_column(town.grid, 3, 1, &[Space::Ramp(Dir::PosX)]).unwrap();
    assert_eq!(town.end_of_path(33, 4, GoalOptions::default()), Some(Vec3::new(36, 4, 12)));
}

#[test]
fn a_click_on_either_half_of_stairs_ends_on_them() {
    let mut town = Town::new(View::Layered);
    town.world.add_stairs(Box3::rect(32, 0, 16, 16), Dir::PosX, 0, 1).unwrap();
    for x in [33, 47] {
        assert_eq!(town.end_of_path(x, 4, GoalOptions::default().at_corner()), Some(Vec3::new(32, 0, 0)));
    }
}
