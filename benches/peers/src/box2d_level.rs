//! The *level* workload in Box2D 3. The terrain is merged boxes and triangles, and a walker is a capsule that
//! gets one round of the mover. A sensor sees only bodies, so where there are sensors each walker also has a
//! kinematic body that is put in its place after the move, and the world takes one step a tick.

use crate::box2d::{Box2d, offset_box, vector};
use crate::{METRES_PER_PIXEL, Rect, centre_and_half_size};
use boxdd_sys::ffi::*;

/// Categories of shapes.
const SOLID: u64 = 1;
const ONE_WAY: u64 = 2;
const WALKER: u64 = 4;
const SENSOR: u64 = 8;

/// A level, in pixels.
#[derive(Default)]
pub struct Plan {
    pub solids: Vec<Rect>,
    pub slopes: Vec<[[i32; 2]; 3]>,
    pub one_ways: Vec<Rect>,
    pub coins: Vec<Rect>,
    /// All of one size.
    pub walkers: Vec<Rect>,
    pub has_hurtboxes: bool,
}

/// What a walker met in a move.
#[derive(Default)]
pub struct Met {
    pub wall: bool,
    pub floor: bool,
    pub ceiling: bool,
}

/// A Box2D world with a level in it.
pub struct Box2dLevel {
    mover: Box2d,
    /// In metres.
    centres: Vec<[f32; 2]>,
    /// Empty if the level has no sensors.
    bodies: Vec<b2BodyId>,
}

impl Box2dLevel {
    pub fn new(plan: &Plan) -> Self {
        let [.., width, height] = plan.walkers[0];
        let mover = Box2d::empty([width, height]);
        let centres: Vec<_> = plan.walkers.iter().map(|&rect| centre_and_half_size(rect).0).collect();
        let mut bodies = Vec::new();
        // SAFETY: every definition starts from Box2D's defaults and outlives its call.
        unsafe {
            let add = |body, polygon: b2Polygon, category, mask| {
                let mut shape = b2DefaultShapeDef();
                (shape.filter.categoryBits, shape.filter.maskBits) = (category, mask);
                shape.isSensor = category == SENSOR;
                shape.enableSensorEvents = category & (SENSOR | WALKER) != 0;
                (shape.updateBodyMass, shape.invokeContactCreation) = (false, false);
                b2CreatePolygonShape(body, &shape, &polygon);
            };
            let terrain = b2CreateBody(mover.world, &b2DefaultBodyDef());
            for (rects, category) in [(&plan.solids, SOLID), (&plan.one_ways, ONE_WAY), (&plan.coins, SENSOR)]
            {
                rects.iter().for_each(|&rect| add(terrain, offset_box(rect), category, WALKER));
            }
            for corners in &plan.slopes {
                let points = corners.map(|corner| vector(corner.map(|at| at as f32 * METRES_PER_PIXEL)));
                add(terrain, b2MakePolygon(&b2ComputeHull(points.as_ptr(), 3), 0.0), SOLID, WALKER);
            }
            b2World_RebuildStaticTree(mover.world);

            let [half_width, half_height] = centre_and_half_size(plan.walkers[0]).1;
            for &centre in centres.iter().filter(|_| plan.has_hurtboxes || !plan.coins.is_empty()) {
                let mut definition = b2DefaultBodyDef();
                (definition.type_, definition.position) = (b2BodyType_b2_kinematicBody, vector(centre));
                let body = b2CreateBody(mover.world, &definition);
                add(body, b2MakeBox(half_width, half_height), WALKER, SENSOR);
                if plan.has_hurtboxes {
                    add(body, b2MakeBox(half_width, half_height), SENSOR, WALKER);
                }
                bodies.push(body);
            }
        }
        Self { mover, centres, bodies }
    }

    /// Moves a walker by an amount in pixels.
    pub fn move_by(&mut self, walker: usize, amount @ [dx, dy]: [f32; 2]) -> Met {
        // Box2D has no one-way. This is the cheapest stand-in: only a walker that is not rising meets them.
        let filter =
            b2QueryFilter { categoryBits: WALKER, maskBits: if dy > 0.0 { SOLID | ONE_WAY } else { SOLID } };
        let (centre, mut met) = (&mut self.centres[walker], Met::default());
        *centre =
            self.mover.advance(*centre, amount.map(|pixels| pixels * METRES_PER_PIXEL), filter, |[x, y]| {
                met.wall |= x * dx.signum() < -0.9;
                met.floor |= dy > 0.0 && y < -0.5;
                met.ceiling |= dy < 0.0 && y > 0.5;
            });
        if let Some(&body) = self.bodies.get(walker) {
            // SAFETY: the body lives as long as the world.
            unsafe { b2Body_SetTransform(body, vector(*centre), b2Rot { c: 1.0, s: 0.0 }) }
        }
        met
    }

    /// Ends a tick, and returns the number of its enters and exits.
    pub fn count_events(&mut self) -> u64 {
        if self.bodies.is_empty() {
            return 0;
        }
        // SAFETY: the world is alive.
        let events = unsafe {
            b2World_Step(self.mover.world, 1.0 / 60.0, 1);
            b2World_GetSensorEvents(self.mover.world)
        };
        (events.beginCount + events.endCount) as u64
    }

    /// The centre of each walker, in pixels.
    pub fn centres(&self) -> impl Iterator<Item = [f32; 2]> {
        self.centres.iter().map(|centre| centre.map(|metres| metres / METRES_PER_PIXEL))
    }
}
