extends RefCounted
## Works out what has pushed a box. The engine says which bodies have moved, but not why.


## It is called when the box's body has moved and its node has not. The list is of all that were displaced with it.
static func tell(box: TerracePushable, displaced: PackedInt64Array) -> void:
	var space := box._body_space
	var movers := displaced + PackedInt64Array([space._last_mover()])
	var is_taken_along := space.carrier(box.body_id) in movers or space.holder(box.body_id) != 0
	var footing := space.footing(box.body_id)
	if is_taken_along or (not footing.is_empty() and footing["surface"]["belt"] != Vector3.ZERO):
		return
	var bounds := space.bounds(box.body_id)
	var way := Vector2(bounds["min"].x, bounds["min"].y) - (box._placed_at + box._body_offset).round()
	for axis in 2:
		var falls := way[axis] * box._TerraceRoster.NORMALS[box._get_down()][axis] > 0.0
		if way[axis] == 0.0 or box.velocity[axis] * way[axis] > 0.0 or falls:
			continue
		# The pusher has moved too, and is flush against the side that the box has moved away from.
		var corner: Vector3i = bounds["min"]
		var size: Vector3i = bounds["size"]
		corner[axis] += -1 if way[axis] > 0.0 else size[axis]
		size[axis] = 1
		for found in space.all_in(corner, size, TerraceSpace.FIND_ALL & ~TerraceSpace.FIND_SENSORS):
			if found["body"] in movers:
				var motion := Vector2.ZERO
				motion[axis] = way[axis]
				box._body_roster.events.add_signal(box, &"pushed_by", [box._body_roster.node_of(found["body"]), motion])
				break
