//! Random flat towns, and a search of them pixel by pixel.

use crate::scene::{Scene, at};
use fastrand::Rng;
use std::collections::HashSet;
use terrace::{Box3, Filter, PathOptions, Shape, Vec3, View, polygon_boxes};

pub fn plain() -> PathOptions {
    PathOptions::default()
}

pub fn length(points: &[Vec3]) -> f64 {
    points.windows(2).map(|leg| f64::from(leg[1].x - leg[0].x).hypot(f64::from(leg[1].y - leg[0].y))).sum()
}

/// The usual seeds, or as many as `TERRACE_SEEDS` says.
pub fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("TERRACE_SEEDS").map_or(usual, |seeds| seeds.parse().unwrap())
}

pub struct Town {
    pub scene: Scene,
    pub rng: Rng,
    pub size: Vec3,
    area: Box3,
}

impl Town {
    /// Full cells, and so many props that keep to no cell. Its rim is a wall.
    pub fn new(seed: u64, cells: i32, props: usize) -> Self {
        let mut rng = Rng::with_seed(seed);
        let mut scene =
            Scene::new([View::Side, View::Layered][seed as usize % 2], Vec3::new(cells, cells, 1));
        for (x, y) in (0..cells).flat_map(|x| (0..cells).map(move |y| (x, y))) {
            if [x, y].iter().any(|&v| v == 0 || v == cells - 1) || rng.u8(..100) < 14 {
                scene.put(Vec3::xy(x, y), Shape::FULL);
            }
        }
        let side = at(cells, 0, 0).x;
        for _ in 0..props {
            let prop = Box3::rect(rng.i32(0..side), rng.i32(0..side), rng.i32(1..40), rng.i32(1..40));
            scene.world.add_solid(prop).unwrap();
        }
        // Some have slanting walls too.
        for _ in 0..props / 7 * usize::from(seed.is_multiple_of(3)) {
            let [x, y] = [(); 2].map(|()| rng.i32(0..side));
            let corners = [(); 3].map(|()| [x + rng.i32(-30..30), y + rng.i32(-30..30)].map(|v| v as _));
            for wall in polygon_boxes(&corners).unwrap_or_default() {
                scene.world.add_solid(wall).unwrap();
            }
        }
        Self::of(scene, rng)
    }

    /// Puts a body of a random size somewhere in a scene.
    pub fn of(scene: Scene, mut rng: Rng) -> Self {
        let (size, area) =
            (Vec3::new(rng.i32(4..=16), rng.i32(4..=16), 1), scene.world.bounds(scene.grid).unwrap());
        let mut town = Self { scene, rng, size, area };
        let start = town.free_point();
        town.scene.body(start, size);
        town
    }

    pub fn is_free(&self, point: Vec3) -> bool {
        !self.scene.world.any_in(Box3::new(point, self.size), Filter::BLOCKERS).unwrap()
    }

    pub fn any_point(&mut self) -> Vec3 {
        let (min, max) = (self.area.min, self.area.max());
        Vec3::xy(self.rng.i32(min.x..max.x - 16), self.rng.i32(min.y..max.y - 16))
    }

    pub fn free_point(&mut self) -> Vec3 {
        loop {
            let point = self.any_point();
            if self.is_free(point) {
                return point;
            }
        }
    }

    /// Every position that steps of one pixel lead to.
    pub fn reachable(&self) -> HashSet<Vec3> {
        let mut waiting = vec![self.scene.position()];
        let mut seen = HashSet::from([waiting[0]]);
        while let Some(point) = waiting.pop() {
            for next in [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|(x, y)| point + Vec3::xy(x, y)) {
                if !seen.contains(&next) && self.is_free(next) {
                    seen.insert(next);
                    waiting.push(next);
                }
            }
        }
        seen
    }
}
