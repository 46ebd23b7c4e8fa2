//! Small scenes drawn as text, and ways to use their paths.

use terrace::{
    Box3, Dir, Follower, Id, PathOptions, Progress, Role, Shape, Space, Vec3, View, World, setting,
};

pub const CELL: i32 = 16;
pub const VIEWS: [View; 3] = [View::Side, View::TopDown, View::Layered];

#[derive(Clone)]
pub struct Scene {
    pub world: World,
    pub grid: Id,
    pub body: Id,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    pub points: Vec<Vec3>,
    pub cost: f64,
}

/// The corner of a cell, on a level.
pub fn at(x: i32, y: i32, level: i32) -> Vec3 {
    Vec3::new(x * CELL, y * CELL, level * CELL)
}

#[track_caller]
pub fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-4, "{found} is not {expected}");
}

impl Scene {
    /// An empty grid, and an actor the size of a cell at its origin.
    pub fn new(view: View, count: Vec3) -> Self {
        let mut world = World::new(view);
        let grid = world.add_grid(Vec3::ZERO, at(1, 1, 1), count).unwrap();
        let body = world.add_actor(Box3::new(Vec3::ZERO, at(1, 1, 1))).unwrap();
        Self { world, grid, body }
    }

    /// A flat map, in which `#` is a wall.
    pub fn maze(view: View, rows: &[&str]) -> Self {
        let mut scene = Self::new(view, Vec3::new(rows[0].len() as i32, rows.len() as i32, 1));
        cells(rows).filter(|&(_, mark)| mark == '#').for_each(|(cell, _)| scene.put(cell, Shape::FULL));
        scene
    }

    /// Top-down columns. A digit is so many solid spaces, `H` is a ladder two high, and `>`, `<`, `v` and `^`
    /// are ramps on the ground that rise that way.
    pub fn columns(rows: &[&str]) -> Self {
        let mut scene = Self::new(View::TopDown, Vec3::new(rows[0].len() as i32, rows.len() as i32, 9));
        for (cell, mark) in cells(rows) {
            let spaces = match mark {
                'H' => vec![Space::Ladder; 2],
                '>' => vec![Space::Ramp(Dir::PosX)],
                '<' => vec![Space::Ramp(Dir::NegX)],
                'v' => vec![Space::Ramp(Dir::PosY)],
                '^' => vec![Space::Ramp(Dir::NegY)],
                digit => vec![Space::Solid; digit.to_digit(10).unwrap() as usize],
            };
            scene.world.set_column(scene.grid, cell.x, cell.y, &spaces).unwrap();
        }
        scene
    }

    pub fn put(&mut self, cell: Vec3, shape: u16) {
        self.world.set_cell(self.grid, cell, shape).unwrap();
    }

    /// The shape of a floor in a layered world.
    pub fn floor(&mut self) -> u16 {
        self.world.add_shape(&Shape::full(Role::OneWay(Dir::PosZ), 0)).unwrap()
    }

    /// Replaces the body with a new actor.
    pub fn body(&mut self, position: Vec3, size: Vec3) -> &mut Self {
        self.world.remove(self.body).unwrap();
        self.body = self.world.add_actor(Box3::new(position, size)).unwrap();
        self
    }

    pub fn place(&mut self, position: Vec3) -> &mut Self {
        self.world.teleport(self.body, position).unwrap();
        self
    }

    pub fn set<T: setting::SettingType>(&mut self, setting: setting::Setting<T>, value: T) -> &mut Self {
        self.world.set(self.body, setting, value).unwrap();
        self
    }

    pub fn position(&self) -> Vec3 {
        self.world.position(self.body).unwrap()
    }

    pub fn search(&mut self, goal: Vec3, options: PathOptions) -> terrace::Result<Option<Path>> {
        let mut points = vec![Vec3::new(7, 7, 7)];
        let cost = self.world.find_path(self.grid, self.body, goal, options, &mut points)?;
        assert_eq!(cost.is_none(), points.is_empty());
        Ok(cost.map(|cost| Path { points, cost }))
    }

    /// The path to `goal`, once a copy of the world has shown that it can be followed.
    #[track_caller]
    pub fn path_with(&mut self, goal: Vec3, options: PathOptions) -> Option<Path> {
        let path = self.search(goal, options).unwrap()?;
        assert_eq!(path.points[0], self.position());
        self.clone().walk(&path.points, 2.7);
        Some(path)
    }

    #[track_caller]
    pub fn path(&mut self, goal: Vec3) -> Option<Path> {
        let path = self.path_with(goal, PathOptions::default())?;
        assert_eq!(path.points.last(), Some(&goal));
        Some(path)
    }

    #[track_caller]
    pub fn cost(&mut self, goal: Vec3) -> Option<f64> {
        self.path(goal).map(|path| path.cost)
    }

    /// Follows a path to its end, and returns how many calls that took.
    #[track_caller]
    pub fn walk(&mut self, points: &[Vec3], speed: f32) -> usize {
        let mut follower = Follower::default();
        for calls in 1..1_000_000 {
            match self.world.follow_path(self.body, points, &mut follower, speed).unwrap() {
                Progress::Moving => {}
                Progress::Arrived => {
                    assert_eq!(Some(&self.position()), points.last());
                    return calls;
                }
                other => panic!(
                    "{other:?} at {} on the way to point {} of {points:?}",
                    self.position(),
                    follower.next
                ),
            }
        }
        panic!("the body never arrived");
    }
}

fn cells(rows: &[&str]) -> impl Iterator<Item = (Vec3, char)> {
    (0..).zip(rows).flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, mark)| (Vec3::xy(x, y), mark)))
}
