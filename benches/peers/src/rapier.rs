//! rapier2d's kinematic character controller, with steps and ground snapping off.

use crate::{Actor, Peer, Rect, centre_and_half_size};
use rapier2d::control::KinematicCharacterController;
use rapier2d::prelude::*;

/// A rapier world of fixed boxes.
pub struct Rapier {
    world: PhysicsWorld,
    controller: KinematicCharacterController,
    shape: Cuboid,
}

impl Peer for Rapier {
    fn new(walls: &[Rect], [width, height]: [i32; 2]) -> Self {
        let mut world = PhysicsWorld::new();
        for &wall in walls {
            let (centre, [half_x, half_y]) = centre_and_half_size(wall);
            world.colliders.insert(ColliderBuilder::cuboid(half_x, half_y).translation(centre.into()));
        }
        // The first step builds the tree that queries use, and later ones refine it.
        for _ in 0..60 {
            world.step();
        }
        let controller = KinematicCharacterController { snap_to_ground: None, ..Default::default() };
        Self { world, controller, shape: Cuboid::new(centre_and_half_size([0, 0, width, height]).1.into()) }
    }

    fn slide(&self, actor: &mut Actor) {
        let (centre, velocity) = (Vector::from(actor.centre), Vector::from(actor.velocity));
        let movement = self.controller.move_shape(
            1.0,
            &self.world.query_pipeline(),
            &self.shape,
            &Pose::from_translation(centre),
            velocity,
            |collision| actor.bounce(collision.hit.normal1.into()),
        );
        actor.centre = (centre + movement.translation).into();
    }
}
