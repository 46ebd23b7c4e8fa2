//! Checking arguments, and fitting them to the view.

use super::World;
use crate::error::{Error, ErrorKind, Result, fail};
use crate::geom::{Aabb, Box3, Dir, Vec3, View, each, limits};
use crate::store::setting::GREATEST;
use crate::store::{Flags, Id, Kind};

/// Every kind but a map.
pub(crate) const BODIES: &[Kind] =
    &[Kind::Actor, Kind::Solid, Kind::Pushable, Kind::Sensor, Kind::Grid, Kind::Stairs];
/// The kinds that are one box.
pub(crate) const BOXES: &[Kind] = &[Kind::Actor, Kind::Pushable, Kind::Solid, Kind::Sensor];
pub(crate) const MOVABLES: &[Kind] = &[Kind::Actor, Kind::Pushable];

/// The box with this corner and size, if it is not empty and lies within space.
pub(crate) fn within_space(name: &str, min: [i64; 3], size: [i64; 3]) -> Result<Aabb> {
    let space = i64::from(limits::SPACE);
    for (a, axis) in ["x", "y", "z"].into_iter().enumerate() {
        if size[a] <= 0 {
            fail!(InvalidArgument, "{name}: the size on {axis} is {}, and must be at least 1", size[a]);
        }
        if min[a] < -space || min[a] + size[a] > space {
            let (lo, hi) = (min[a], min[a] + size[a]);
            fail!(
                Limit,
                "{name}: {axis} from {lo} to {hi} is outside space, which ends at -{space} and {space}"
            );
        }
    }
    Ok(Aabb { lo: min.map(|v| v as i32), hi: each(|a| (min[a] + size[a]) as i32) })
}

pub(crate) fn wide(v: Vec3) -> [i64; 3] {
    <[i32; 3]>::from(v).map(i64::from)
}

impl World {
    /// The slot of a live id, which the caller calls `name`.
    #[inline]
    pub(crate) fn slot(&self, name: &str, id: Id) -> Result<u32> {
        if self.store().ids.contains(id) { Ok(id.slot()) } else { Err(stale(name, id)) }
    }

    /// The slot of a live id that is one of `kinds`.
    #[inline(always)]
    pub(crate) fn slot_of(&self, name: &str, id: Id, kinds: &[Kind]) -> Result<u32> {
        let slot = self.slot(name, id)?;
        let kind = self.store().hot(slot).kind;
        if !kinds.contains(&kind) {
            return Err(wrong_kind(name, id, kind, kinds));
        }
        // The calls that are for actors and pushables alone are about what those meet.
        if !kinds.contains(&Kind::Solid) && kind != Kind::Sensor && self.store().hot(slot).has(Flags::CARRIED)
        {
            return Err(carried(name, id));
        }
        Ok(slot)
    }

    /// The z and height of a wall on the level that holds `z`.
    fn wall_at(&self, z: i64) -> (i64, i64) {
        let height = i64::from(self.store().level_height);
        (z.div_euclid(height) * height, height - 1)
    }

    /// The box that a body gets when it is given `bounds`.
    pub(crate) fn body_box(&self, name: &str, bounds: Box3) -> Result<Aabb> {
        let (mut min, mut size) = (wide(bounds.min), wide(bounds.size));
        match self.view() {
            View::Side => (min[2], size[2]) = (0, 1),
            View::Layered => (min[2], size[2]) = self.wall_at(min[2]),
            View::TopDown => {}
        }
        within_space(name, min, size)
    }

    /// The box that a query looks in when it is given `region`.
    pub(crate) fn query_box(&self, name: &str, region: Box3) -> Result<Aabb> {
        if self.view() == View::Layered && region.size.z > 0 {
            return within_space(name, wide(region.min), wide(region.size));
        }
        self.body_box(name, region)
    }

    /// The amounts of a move as the view takes them.
    #[inline]
    pub(crate) fn amounts(&self, [dx, dy, dz]: [f32; 3]) -> Result<[f32; 3]> {
        Ok([dx, dy, self.checked_dz(dx, dy, dz)?])
    }

    /// Checks them, and returns the one that the view may change. An array in a `Result` would go through memory,
    /// which costs a move a fifth of its time.
    #[inline(always)]
    pub(super) fn checked_dz(&self, dx: f32, dy: f32, dz: f32) -> Result<f32> {
        let most = limits::MOVE as f32;
        let (most_dz, taken_dz) = match self.view() {
            View::Side => (f32::MAX, 0.0),
            View::TopDown => (most, dz),
            View::Layered => (0.0, 0.0),
        };
        if (dx.abs() <= most) & (dy.abs() <= most) & (dz.abs() <= most_dz) {
            Ok(taken_dz)
        } else {
            Err(self.bad_amounts(dx, dy, dz))
        }
    }

    /// A whole-pixel offset as the view takes it.
    pub(crate) fn offset(&self, offset: Vec3) -> Result<[i32; 3]> {
        // Every whole number up to the limit is exact as a float.
        Ok(self.amounts(<[i32; 3]>::from(offset).map(|v| v as f32))?.map(|v| v as i32))
    }

    #[cold]
    fn bad_amounts(&self, dx: f32, dy: f32, dz: f32) -> Error {
        let named = || [("dx", dx), ("dy", dy), ("dz", dz)].into_iter();
        let axes = if self.view() == View::TopDown { 3 } else { 2 };
        if let Some((name, amount)) = named().find(|(_, amount)| !amount.is_finite()) {
            Error::new(ErrorKind::InvalidArgument, format!("{name}: {amount} is not a finite number"))
        } else if let Some((name, amount)) =
            named().take(axes).find(|(_, amount)| amount.abs() > limits::MOVE as f32)
        {
            Error::new(
                ErrorKind::Limit,
                format!("{name}: {amount} is longer than the limit of {} px", limits::MOVE),
            )
        } else {
            let cause = "dz: must be 0 in a layered world, where z changes by stairs, set_level and drop";
            Error::new(ErrorKind::InvalidArgument, cause)
        }
    }

    /// Refuses a direction along z in a side world.
    pub(crate) fn direction(&self, name: &str, dir: Dir) -> Result<Dir> {
        if self.view() == View::Side && dir.index() == 2 {
            fail!(InvalidArgument, "{name}: a side world has no direction along z");
        }
        Ok(dir)
    }
}

#[cold]
fn stale(name: &str, id: Id) -> Error {
    Error::new(ErrorKind::StaleId, format!("{name}: the id {id} was removed, or is not of this world"))
}

#[cold]
fn wrong_kind(name: &str, id: Id, kind: Kind, wanted: &[Kind]) -> Error {
    let wanted = wanted.iter().map(Kind::to_string).collect::<Vec<_>>().join(" or ");
    Error::new(
        ErrorKind::WrongKind,
        format!("{name}: the id {id} is of kind {kind}, and this call needs {wanted}"),
    )
}

/// A lift speed as a body keeps it.
pub(super) fn checked_speed(speed: [f32; 3]) -> Result<[f32; 3]> {
    if !speed.iter().all(|part| part.is_finite()) {
        fail!(InvalidArgument, "lift_speed: {speed:?} is not finite");
    }
    // Adding zero turns -0 into 0, so that equal worlds have equal checksums.
    Ok(speed.map(|part| part.clamp(-GREATEST, GREATEST) + 0.0))
}

#[cold]
fn carried(name: &str, id: Id) -> Error {
    Error::new(ErrorKind::WrongKind, format!("{name}: the id {id} is being carried, so put it down first"))
}
