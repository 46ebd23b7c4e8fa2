@tool
class_name TerraceMovable
extends TerraceMovableProperties
## What [TerraceActor] and [TerracePushable] have in common: they are blocked, pushed and carried.
##
## Setting [member Node2D.position] teleports the body.

## A solid pushed this body against something immovable, and now overlaps it. [param blocker] is
## [code]null[/code] for something that has no node.
signal squished(pusher: Node2D, blocker: Node2D, direction: Vector3i)


## Whether the body stands on something, or a ladder holds it. A slope that is too steep for it is no floor.
func is_on_floor() -> bool:
	return _body_id != 0 and _is_ready_to_move() and _body_space._is_on_floor(_body_id)


## Whether the body was stopped by a wall, and is still against it. A slope that it can climb is no wall.
func is_on_wall() -> bool:
	return _stopped_toward != Vector2i.ZERO and get_wall_normal() != Vector2.ZERO


## Whether the body was stopped by a ceiling, and is still against it.
func is_on_ceiling() -> bool:
	if _has_height():
		return not _body_space.ceiling(_body_id).is_empty()
	var stops := Vector2(_get_stop(TerraceSpace.AXIS_X), _get_stop(TerraceSpace.AXIS_Y))
	return stops.dot(_TerraceRoster.NORMALS[_get_down()]) < 0.0


## Whether the body is on a floor and on neither a wall nor a ceiling.
func is_on_floor_only() -> bool:
	return is_on_floor() and not is_on_wall() and not is_on_ceiling()


## Whether the body is on a wall and on neither a floor nor a ceiling.
func is_on_wall_only() -> bool:
	return is_on_wall() and not is_on_floor() and not is_on_ceiling()


## The direction away from the wall of [method is_on_wall], or zero.
func get_wall_normal() -> Vector2:
	var down := _TerraceRoster.NORMALS[_get_down()]
	var across := _get_stop(TerraceSpace.AXIS_X) if down.x == 0.0 else 0
	if across == 0 and down.y == 0.0:
		return Vector2(0, -_get_stop(TerraceSpace.AXIS_Y))
	return Vector2(-across, 0)


## The project's default 2D gravity in a side world, turned to the body's own down if it has one. Otherwise it is zero.
func get_gravity() -> Vector2:
	var down := _get_down()
	if down != TerraceSpace.DIR_POS_Y:
		return _TerraceRoster.NORMALS[down] * _get_default_gravity()
	var direction: Vector2 = ProjectSettings.get_setting("physics/2d/default_gravity_vector")
	return direction * _get_default_gravity()


## The project's default 2D gravity along z, and so negative, in a top-down world. Otherwise it is zero.
func get_gravity_z() -> float:
	var is_top_down := _body_id != 0 and _body_space.view() == TerraceSpace.VIEW_TOP_DOWN
	return -_get_default_gravity() if is_top_down else 0.0


## The velocity of what last carried or pushed the body. Add it to a jump off a platform.
func get_platform_velocity() -> Vector2:
	var lift := _body_space.lift_speed(_body_id) if _body_id != 0 else Vector3.ZERO
	return Vector2(lift.x, lift.y)


## What the body stands on, or [code]null[/code].
func get_support() -> TerraceHit:
	return _body_roster.describe(_body_space.support(_body_id)) if _is_ready_to_move() else null


## What is flush against one side of the body, given as a [code]TerraceSpace.DIR_*[/code], or [code]null[/code].
func get_touching(side: int) -> TerraceHit:
	return _body_roster.describe(_body_space.touching(_body_id, side)) if _is_ready_to_move() else null


## What would first stop [method TerraceBody.move], or [code]null[/code]. It changes nothing.
func try_move(motion: Vector2) -> TerraceHit:
	if not _is_ready_to_move():
		return null
	var result := _body_space.try_move(_body_id, motion.x, motion.y)
	var along_x: Dictionary = result.get("hit_x", {})
	return _body_roster.describe(along_x if not along_x.is_empty() else result.get("hit_y", {}))


## Whether the body overlaps a sensor or sensor tiles that have this tag.
func is_in_sensor(tag: int) -> bool:
	if not _is_ready_to_move():
		return false
	return _body_space.sensors_holding(_body_id).any(func(item: Dictionary) -> bool: return item["tag"] == tag)


## Puts the body in the nearest free place within [param radius] pixels. Returns whether there is one.
func unstick(radius: int) -> bool:
	return _is_ready_to_move() and _settle_if(_body_space.unstick(_body_id, radius))


## Puts the body on another level of a layered world, as for a glide. Returns whether there was room.
func set_level(new_level: int) -> bool:
	return _is_ready_to_move() and _settle_if(_body_space.set_level(_body_id, new_level))


## Drops the body to the highest floor under it, in a layered world. Returns whether there was room.
func drop() -> bool:
	return _is_ready_to_move() and _settle_if(_body_space.drop(_body_id))


func _heed_position() -> void:
	if _body_id == 0 or not _TerraceBodyPlace.drift(self):
		super()


func _join_world() -> void:
	super()
	_body_roster.leftovers.start(self)


func _on_body_buried() -> void:
	if not _has_listener(&"squished"):
		_body_roster.upkeep.warn_if_still_buried(self)


## Takes a body that is inside a wall to the nearest free place, if that is within twice its size.
func _escape_if_buried() -> void:
	if _body_space._is_buried(_body_id):
		if _body_space.unstick(_body_id, mini(2 * maxi(_body_box.size.x, _body_box.size.y), TerraceSpace.MAX_ASSIST)):
			_body_roster.show_displaced()
		else:
			_TerraceRoster.warn(self, "It is deep inside a wall, and so cannot move. Place it clear of the wall.")


func _settle_if(has_changed: bool) -> bool:
	if has_changed:
		_body_roster.settle()
	return has_changed


func _get_down() -> int:
	if _body_id == 0:
		return _body_settings.read(TerraceSpace.KEY_DOWN, TerraceSpace.DIR_POS_Y)
	if _body_roster.view != TerraceSpace.VIEW_SIDE:
		return TerraceSpace.DIR_NEG_Z
	return _body_space.get_int(_body_id, TerraceSpace.KEY_DOWN)


func _get_default_gravity() -> float:
	return ProjectSettings.get_setting("physics/2d/default_gravity")


## The sign of the last stopped move on an axis, if the body is still there and still touches something.
func _get_stop(axis: int) -> int:
	var toward := _stopped_toward[axis]
	if toward == 0 or _body_id == 0 or _body_space.position(_body_id)[axis] != _stopped_at[axis]:
		return 0
	var side := TerraceSpace.DIR_POS_X + 2 * axis + int(toward < 0)
	return toward if _body_space._is_touching(_body_id, side) else 0
