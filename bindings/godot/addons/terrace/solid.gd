@tool
@icon("icons/solid.svg")
class_name TerraceSolid
extends TerraceSolidProperties
## A wall, a floor, a door or a moving platform.
##
## However it is moved, by [method TerraceBody.move], [member TerraceSolidProperties.velocity], a [Tween], an
## [AnimationPlayer] or its parent, it pushes what is in its way and carries what stands on it.
## [method TerraceBody.teleport] does neither.

var _has_been_ready := false


func _notification(what: int) -> void:
	if what == NOTIFICATION_READY:
		_has_been_ready = true


## Moves along x and then y, pushing and carrying. See [method TerraceBody.move].
func move(motion: Vector2) -> int:
	if not _is_ready_to_move():
		return 0
	return _sweep(motion, 0, motion)


func _sweep(motion: Vector2, flags: int, exact_motion: Vector2) -> int:
	if not (absf(motion.x) <= TerraceSpace.MAX_MOVE and absf(motion.y) <= TerraceSpace.MAX_MOVE):
		_TerraceRoster.complain(self, "a move of %s is not finite, or is longer than MAX_MOVE" % motion)
		return 0
	var lift := _lift_speed_of(Vector3(exact_motion.x, exact_motion.y, 0.0))
	var blocked := 0
	for axis in 2:
		if motion[axis] != 0.0 and is_instance_valid(self) and _body_id != 0:
			var hit := _move_along(axis, motion[axis], flags, lift)
			blocked |= 0 if hit == null else 1 << (hit.dir - 1)
	return blocked


func _follow_node(target: Vector2) -> void:
	if not _has_been_ready or _body_roster.is_being_placed(self) or not _TerraceBox.is_in_space(target):
		super(target)
		return
	var corner := _body_space.position(_body_id)
	var goal := _TerraceBox.pixel(target) + _body_box.position
	var exact_motion := target - _placed_at
	_show_body()
	_sweep(goal - Vector2i(corner.x, corner.y), TerraceSpace.MOVE_EXACT, exact_motion)
	# The fraction is given back, so that a script which adds a little each frame gets somewhere.
	if is_instance_valid(self) and _body_id != 0 and get_box().position == goal:
		_place_node(target)


func _lift_speed_of(motion: Vector3) -> Vector3:
	return motion / _TerraceBox.frame_seconds(self)


func _is_upright() -> bool:
	return one_way != TerraceSpace.DIR_POS_Z


func _get_body_kind() -> int:
	return TerraceSpace.KIND_SOLID
