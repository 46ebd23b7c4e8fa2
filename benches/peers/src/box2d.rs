//! Box2D 3's mover: gather planes, solve them, cast. Its samples repeat that up to five times a move;
//! here it runs once.

use crate::{Actor, Peer, Rect, centre_and_half_size};
use boxdd_sys::ffi::*;
use std::ffi::c_void;
use std::mem::MaybeUninit;

const MAX_PLANES: usize = 8;

/// A Box2D world of static boxes. The mover is a capsule, the only shape that it can have.
pub struct Box2d {
    pub(crate) world: b2WorldId,
    capsule: b2Capsule,
    filter: b2QueryFilter,
}

struct Planes {
    items: [MaybeUninit<b2CollisionPlane>; MAX_PLANES],
    count: usize,
}

pub(crate) fn vector([x, y]: [f32; 2]) -> b2Vec2 {
    b2Vec2 { x, y }
}

unsafe extern "C" fn gather(_: b2ShapeId, result: *const b2PlaneResult, planes: *mut c_void) -> bool {
    // SAFETY: Box2D passes a valid result, and the context that `advance` gave it.
    let (result, planes) = unsafe { (&*result, &mut *planes.cast::<Planes>()) };
    if result.hit && planes.count < MAX_PLANES {
        let plane =
            b2CollisionPlane { plane: result.plane, pushLimit: f32::MAX, push: 0.0, clipVelocity: true };
        planes.items[planes.count].write(plane);
        planes.count += 1;
    }
    true
}

pub(crate) fn offset_box(rect: Rect) -> b2Polygon {
    let (centre, [half_x, half_y]) = centre_and_half_size(rect);
    // SAFETY: it only computes.
    unsafe { b2MakeOffsetBox(half_x, half_y, vector(centre), b2Rot { c: 1.0, s: 0.0 }) }
}

impl Box2d {
    /// A world with nothing in it, for actors of this size in pixels.
    pub(crate) fn empty([width, height]: [i32; 2]) -> Self {
        let (_, [radius, half_height]) = centre_and_half_size([0, 0, width, height]);
        let reach = half_height - radius;
        let capsule = b2Capsule { center1: vector([0.0, -reach]), center2: vector([0.0, reach]), radius };
        // SAFETY: the definition is Box2D's default.
        unsafe {
            Self { world: b2CreateWorld(&b2DefaultWorldDef()), capsule, filter: b2DefaultQueryFilter() }
        }
    }

    /// One round of the mover. It gives `touch` the normal of each plane, and returns the new centre.
    #[inline]
    pub(crate) fn advance(
        &self,
        centre: [f32; 2],
        amount: [f32; 2],
        filter: b2QueryFilter,
        mut touch: impl FnMut([f32; 2]),
    ) -> [f32; 2] {
        let origin = vector(centre);
        let mut planes = Planes { items: [MaybeUninit::uninit(); MAX_PLANES], count: 0 };
        // SAFETY: the world is alive, and `gather` wrote the first `count` planes.
        unsafe {
            let context = (&raw mut planes).cast();
            b2World_CollideMover(self.world, origin, &self.capsule, filter, Some(gather), context);
            let step = b2SolvePlanes(vector(amount), planes.items.as_mut_ptr().cast(), planes.count as i32)
                .translation;
            let fraction = b2World_CastMover(self.world, origin, &self.capsule, step, filter);
            for plane in &planes.items[..planes.count] {
                let normal = plane.assume_init_ref().plane.normal;
                touch([normal.x, normal.y]);
            }
            [origin.x + fraction * step.x, origin.y + fraction * step.y]
        }
    }
}

impl Peer for Box2d {
    fn new(walls: &[Rect], size: [i32; 2]) -> Self {
        let peer = Self::empty(size);
        // SAFETY: every definition starts from Box2D's defaults and outlives its call.
        unsafe {
            let body = b2CreateBody(peer.world, &b2DefaultBodyDef());
            let mut shape = b2DefaultShapeDef();
            shape.updateBodyMass = false;
            for &wall in walls {
                b2CreatePolygonShape(body, &shape, &offset_box(wall));
            }
            b2World_RebuildStaticTree(peer.world);
        }
        peer
    }

    fn slide(&self, actor: &mut Actor) {
        actor.centre = self.advance(actor.centre, actor.velocity, self.filter, |normal| actor.bounce(normal));
    }
}

impl Drop for Box2d {
    fn drop(&mut self) {
        // SAFETY: the world is ours, and is not used again.
        unsafe { b2DestroyWorld(self.world) }
    }
}
