//! What `TerraceRayCast` and `TerraceBoxCast` ask. It is no part of the API.

use super::{TerraceSpace, calls};
use crate::convert::*;
use godot::prelude::*;
use terrace::{Cast, CastHit};

impl Record for CastHit {
    fn record(self) -> VarDictionary {
        let mut record = self.found.record();
        record.set("fraction", self.fraction);
        record.set("position", Vector2::from_array(self.point.map(|part| part as f32)));
        record.set("normal", Vector2::from_array(self.normal));
        record
    }
}

calls! { |world|
    fn cast as _cast(
        start: Rect2, motion: Vector2, z: i32, hits_from_inside: bool, left_out: PackedInt64Array;
        filter = FIND_BLOCKERS
    ) -> Array<VarDictionary> = {
        let (wide, left_out) = (|vector: Vector2| vector.to_array().map(f64::from), to_ids(&left_out));
        let Rect2 { position, size } = start;
        let mut cast = Cast::new(wide(position), wide(size), wide(motion));
        (cast.z, cast.hits_from_inside, cast.except) = (z, hits_from_inside, &left_out);
        list(|hits| world.cast(&cast, filter, hits))?
    };
}
