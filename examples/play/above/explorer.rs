//! A map of the player's own, seen from above and drawn from its collision.

use super::scenery::grass;
use super::walker::{SEEN, SIZE, Walker, projected};
use super::{fence, let_fall};
use crate::art::{INK, WHITE, flat, on_screen};
use crate::camera::Camera;
use crate::canvas::{Canvas, HEIGHT, WIDTH, mix};
use crate::own_map::{NO_START, samples};
use crate::scene::{Input, Progress, Result, Scene, TICK};
use std::cmp::Ordering;
use terrace::{Box3, Filter, Id, Kind, Kinds, Rect, Role, Vec3, View, World};

pub struct Explorer {
    world: World,
    extent: Box3,
    walker: Walker,
    camera: Camera,
}

impl Explorer {
    pub fn new(mut world: World, map: Id, marked: Option<Box3>) -> Result<Self> {
        let (extent, bodies) = (world.bounds(map)?, world.map_bodies(map)?.collect::<Vec<_>>());
        for &body in &bodies {
            if world.kind(body)? == Kind::Pushable && world.view() == View::TopDown {
                let_fall(&mut world, body)?;
            }
        }
        fence(&mut world, extent)?;
        let start = find_start(&mut world, extent, marked)?;
        // A map's first body is its main grid.
        let cell = world.cell_size(bodies[0])?;
        let walker = Walker::on_cells(&mut world, start, extent, cell)?;
        let camera = Camera::new(on_screen(world.screen_rect(extent)?), projected(&world, start)?);
        Ok(Self { world, extent, walker, camera })
    }
}

/// The hero's corner: in the middle of the `marked` box, or else at the free place nearest the middle of the map, on
/// the lowest level that has one.
fn find_start(world: &mut World, extent: Box3, marked: Option<Box3>) -> Result<Vec3> {
    let middle = |of: Box3| of.min + Vec3::xy((of.size.x - SIZE.x) / 2, (of.size.y - SIZE.y) / 2);
    if let Some(marked) = marked {
        let probe = world.add_actor(Box3::new(middle(marked), SIZE))?;
        let start = world.unstick(probe, 32).and_then(|_| world.position(probe));
        world.remove(probe)?;
        if let Ok(start) = start {
            return Ok(start);
        }
    }
    let mut points: Vec<_> = samples(extent).0.collect();
    let centre = middle(extent);
    points.sort_by_key(|point| (point.x - centre.x).abs() + (point.y - centre.y).abs());
    let in_the_way = Filter::new(Kinds::BLOCKERS | Kinds::STAIRS, u32::MAX);
    for z in (0..=extent.max().z).step_by(world.level_height() as usize) {
        for &point in &points {
            if !world.any_in(Box3::new(Vec3 { z, ..point }, SIZE), in_the_way)? {
                return Ok(Vec3 { z, ..point });
            }
        }
    }
    Err(NO_START.into())
}

impl Scene for Explorer {
    fn update(&mut self, input: Input) -> Result<()> {
        let [left, top] = self.camera.corner();
        self.world.step(TICK)?;
        let click = input.click.map(|[x, y]| [x + left, y + top]);
        self.walker.update(&mut self.world, Input { click, ..input })?;
        self.camera.follow(projected(&self.world, self.world.position(self.walker.id)?)?);
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) -> Result<()> {
        canvas.camera = self.camera.corner();
        canvas.fill(canvas.view(), INK);
        canvas.paint(flat(self.extent), |x, y, _| mix(grass(x, y, 0), INK, 45));
        let mut parts = Vec::new();
        let screen = Rect::new(canvas.camera[0], canvas.camera[1], WIDTH, HEIGHT);
        self.world.debug_draw(screen, SEEN.except(self.walker.id), &mut parts)?;
        let (level, is_layered) = (self.world.level(self.walker.id)?, self.world.view() == View::Layered);
        for part in parts {
            let [red, green, blue, alpha] = part.color;
            let colour = u32::from_be_bytes([0, red, green, blue]);
            // The levels of a layered map lie over each other, so only the hero's own is drawn in full.
            let (colour, percent) = match (part.role, part.level.cmp(&level)) {
                _ if !is_layered || part.role == Role::Sensor => (colour, u32::from(alpha) * 100 / 255),
                _ if part.kind == Kind::Stairs => (colour, 100),
                (_, Ordering::Equal) => (colour, 100),
                (_, Ordering::Less) => (mix(colour, INK, 55), 100),
                (Role::OneWay(_), Ordering::Greater) => (WHITE, 20),
                (_, Ordering::Greater) => continue,
            };
            canvas.tint(on_screen(part.rect), colour, percent);
        }
        if is_layered || !self.walker.is_hidden(&self.world)? {
            let mut shadow = Vec::new();
            self.world.shadow(self.walker.id, u32::MAX, &mut shadow)?;
            shadow.iter().try_for_each(|piece| self.walker.draw_shadow(&self.world, canvas, piece))?;
            self.walker.draw(&self.world, canvas)?;
        }
        self.walker.draw_overlay(&self.world, canvas)
    }

    fn progress(&self) -> Result<Progress> {
        self.walker.progress(&self.world)
    }
}
