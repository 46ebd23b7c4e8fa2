//! Which rooms lie next to which.

use crate::map::Room;
use crate::map::budget::Budget;
use crate::{Axis, Result};

/// Links rooms that share an edge, a corner or some area. `first` is the place of `rooms[0]` in the whole list.
pub(super) fn link(rooms: &mut [Room], first: usize, budget: &Budget) -> Result<()> {
    let mut from_left: Vec<usize> = (0..rooms.len()).collect();
    from_left.sort_by_key(|&index| rooms[index].bounds.min.x);
    for (rank, &one) in from_left.iter().enumerate() {
        for &other in &from_left[rank + 1..] {
            let (a, b) = (rooms[one].bounds, rooms[other].bounds);
            let gap = |axis: Axis| a.min[axis].max(b.min[axis]) - a.max()[axis].min(b.max()[axis]);
            if gap(Axis::X) > 0 {
                break;
            }
            budget.work(4)?;
            let gap = gap(Axis::X).max(gap(Axis::Y));
            let floors_apart = rooms[one].depth.abs_diff(rooms[other].depth);
            if (floors_apart == 0 && gap <= 0) || (floors_apart == 1 && gap < 0) {
                budget.hold(64)?;
                rooms[one].neighbours.push(first + other);
                rooms[other].neighbours.push(first + one);
            }
        }
    }
    rooms.iter_mut().for_each(|room| room.neighbours.sort_unstable());
    Ok(())
}
