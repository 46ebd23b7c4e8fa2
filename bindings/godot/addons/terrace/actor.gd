@tool
@icon("icons/actor.svg")
class_name TerraceActor
extends TerraceActorProperties
## A body that moves by whole pixels and is blocked: a player, an enemy or a bullet.
##
## It takes the place of [CharacterBody2D]. Set [member velocity] and call [method move_and_slide], or call
## [method TerraceBody.move] with a distance.
## [codeblock]
## extends TerraceActor
##
## func _physics_process(delta: float) -> void:
##     velocity += get_gravity() * delta
##     velocity.x = Input.get_axis("ui_left", "ui_right") * 120.0
##     move_and_slide()
## [/codeblock]

## Pixels a second, for [method move_and_slide]. A [TerraceWorld]'s snapshots keep it.
var velocity := Vector2.ZERO
## The same along z, in a top-down world.
var velocity_z := 0.0

## Whether the last [method move_and_slide] went up, so that passing a ledge does not count as standing on it.
var _slid_upward := false


## Moves by one frame of [member velocity], and zeroes it on each axis where the body runs into something.
## A handler of [signal TerraceBody.hit_x] or [signal TerraceBody.hit_y] still sees the speed of the impact, and
## may turn it round. Returns whether anything was hit.
func move_and_slide() -> bool:
	if not _is_ready_to_move():
		return false
	if not (velocity.is_finite() and is_finite(velocity_z)):
		_TerraceRoster.complain(self, "velocity: %s and %s along z is not finite" % [velocity, velocity_z])
		return false
	var seconds := get_physics_process_delta_time() if Engine.is_in_physics_frame() else get_process_delta_time()
	_stopped_toward = Vector2i.ZERO
	if _body_roster.view != TerraceSpace.VIEW_SIDE:
		return _slide_from_axis(TerraceSpace.AXIS_X, seconds, Vector3(velocity.x, velocity.y, velocity_z))
	# Both axes go in one call, unless there is something to tell after x.
	var wanted := velocity
	var stride := _body_space._stride_pressing(_body_id, Vector2(wanted.x * seconds, wanted.y * seconds))
	if stride.z == 0 and not draws_between_pixels:
		_place_node(Vector2(stride.x, stride.y) - _body_offset)
		_slid_upward = wanted.dot(_TerraceRoster.NORMALS[_body_space.get_int(_body_id, TerraceSpace.KEY_DOWN)]) < 0.0
		return false
	var axis := TerraceSpace.AXIS_X if stride.z & _STRIDE_HALTED else TerraceSpace.AXIS_Y
	var was_hit := stride.z & TerraceSpace.BLOCKED != 0
	_land_stride(stride, false)
	if not is_instance_valid(self) or _body_id == 0:
		return was_hit
	if was_hit:
		_stop_toward(axis, wanted[axis])
	return _slide_from_axis(axis + 1, seconds, Vector3(wanted.x, wanted.y, 0.0)) or was_hit


## Whether the actor stands on something or a ladder holds it, and is not on its way up past it.
func is_on_floor() -> bool:
	if _body_id == 0 or not _is_ready_to_move():
		return false
	return _body_space._is_on_floor(_body_id) and not (_slid_upward and _is_rising())


## Each axis reads the velocity anew, since a handler may have changed it. [param wanted] is what it was at first.
func _slide_from_axis(first: int, seconds: float, wanted: Vector3) -> bool:
	var was_hit := false
	var is_top_down := _body_roster.view == TerraceSpace.VIEW_TOP_DOWN
	var heading := Vector3(wanted.x, wanted.y, wanted.z if is_top_down else 0.0).sign()
	for axis in range(first, 3 if is_top_down else 2):
		var speed := velocity[axis] if axis < 2 else velocity_z
		if speed == 0.0:
			continue
		var hit := _move_along(axis, speed * seconds, TerraceSpace.MOVE_PRESS, Vector3.ZERO, heading)
		was_hit = was_hit or hit != null
		if not is_instance_valid(self) or _body_id == 0:
			return was_hit
		if hit != null:
			_stop_toward(axis, speed)
	_slid_upward = _is_rising()
	return was_hit


func _is_rising() -> bool:
	var down := _get_down()
	return velocity_z > 0.0 if down == TerraceSpace.DIR_NEG_Z else velocity.dot(_TerraceRoster.NORMALS[down]) < 0.0


func _stop_toward(axis: int, speed: float) -> void:
	if axis < 2 and velocity[axis] * speed > 0.0:
		velocity[axis] = 0.0
	elif axis == 2 and velocity_z * speed > 0.0:
		velocity_z = 0.0


func _get_body_kind() -> int:
	return TerraceSpace.KIND_ACTOR


func _save_node_state() -> Dictionary:
	var state := super()
	state["velocity"] = Vector3(velocity.x, velocity.y, velocity_z)
	state["slid_upward"] = _slid_upward
	return state


func _load_node_state(state: Dictionary) -> void:
	super(state)
	var saved: Vector3 = state["velocity"]
	velocity = Vector2(saved.x, saved.y)
	velocity_z = saved.z
	_slid_upward = state["slid_upward"]
