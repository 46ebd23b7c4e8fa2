//! Box2D 3's mover: gather planes, solve them, cast. Its samples repeat that up to five times a move;
//! here it runs once.

use crate::{Actor, Peer, Rect, centre_and_half_size};
use boxdd_sys::ffi::*;
use std::ffi::c_void;
use std::mem::MaybeUninit;

const MAX_PLANES: usize = 8;

/// A Box2D world of static boxes. The mover is a capsule, the only shape that it can have.
pub struct Box2d {
    world: b2WorldId,
    capsule: b2Capsule,
    filter: b2QueryFilter,
}

struct Planes {
    items: [MaybeUninit<b2CollisionPlane>; MAX_PLANES],
    count: usize,
}

fn vector([x, y]: [f32; 2]) -> b2Vec2 {
    b2Vec2 { x, y }
}

unsafe extern "C" fn gather(_: b2ShapeId, result: *const b2PlaneResult, planes: *mut c_void) -> bool {
    // SAFETY: Box2D passes a valid result, and the context that `slide` gave it.
    let (result, planes) = unsafe { (&*result, &mut *planes.cast::<Planes>()) };
    if result.hit && planes.count < MAX_PLANES {
        let plane =
            b2CollisionPlane { plane: result.plane, pushLimit: f32::MAX, push: 0.0, clipVelocity: true };
        planes.items[planes.count].write(plane);
        planes.count += 1;
    }
    true
}

impl Peer for Box2d {
    fn new(walls: &[Rect], [width, height]: [i32; 2]) -> Self {
        let (_, [radius, half_height]) = centre_and_half_size([0, 0, width, height]);
        let reach = half_height - radius;
        let capsule = b2Capsule { center1: vector([0.0, -reach]), center2: vector([0.0, reach]), radius };
        // SAFETY: every definition starts from Box2D's defaults and outlives its call.
        unsafe {
            let world = b2CreateWorld(&b2DefaultWorldDef());
            let body = b2CreateBody(world, &b2DefaultBodyDef());
            let mut shape = b2DefaultShapeDef();
            shape.updateBodyMass = false;
            for &wall in walls {
                let (centre, [half_x, half_y]) = centre_and_half_size(wall);
                let polygon = b2MakeOffsetBox(half_x, half_y, vector(centre), b2Rot { c: 1.0, s: 0.0 });
                b2CreatePolygonShape(body, &shape, &polygon);
            }
            b2World_RebuildStaticTree(world);
            Self { world, capsule, filter: b2DefaultQueryFilter() }
        }
    }

    fn slide(&self, actor: &mut Actor) {
        let origin = vector(actor.centre);
        let mut planes = Planes { items: [MaybeUninit::uninit(); MAX_PLANES], count: 0 };
        // SAFETY: the world is alive, and `gather` wrote the first `count` planes.
        unsafe {
            let context = (&raw mut planes).cast();
            b2World_CollideMover(self.world, origin, &self.capsule, self.filter, Some(gather), context);
            let step =
                b2SolvePlanes(vector(actor.velocity), planes.items.as_mut_ptr().cast(), planes.count as i32)
                    .translation;
            let fraction = b2World_CastMover(self.world, origin, &self.capsule, step, self.filter);
            actor.centre = [origin.x + fraction * step.x, origin.y + fraction * step.y];
            for plane in &planes.items[..planes.count] {
                let normal = plane.assume_init_ref().plane.normal;
                actor.bounce([normal.x, normal.y]);
            }
        }
    }
}

impl Drop for Box2d {
    fn drop(&mut self) {
        // SAFETY: the world is ours, and is not used again.
        unsafe { b2DestroyWorld(self.world) }
    }
}
