@tool
@icon("icons/solid.svg")
class_name TerraceSolid
extends TerraceSolidProperties
## A wall, a floor, a door or a moving platform.
##
## However it is moved, by [method TerraceBody.move], [member TerraceSolidProperties.velocity], a [Tween], an
## [AnimationPlayer] or its parent, it pushes what is in its way and carries what stands on it.
## [method TerraceBody.teleport] does neither.
## [br][br]It takes any number of shape children of any kind, turned and scaled, and each may be one-way.

const _TerraceBelts := preload("internal/belts.gd")
const _TerraceSolidParts := preload("internal/solid_parts.gd")

## The speed, in pixels a second, at which it takes along what stands on it while it stays still, as a conveyor does.
@export var constant_linear_velocity := Vector2.ZERO:
	set(value):
		if not value.is_finite():
			_TerraceRoster.complain(self, "constant_linear_velocity: %s is not finite" % value)
		elif value != constant_linear_velocity:
			constant_linear_velocity = value
			_body_fit.update_engine()
## Whether setting its position pushes and carries nothing, as for a [StaticBody2D]. A rise of under 8 px still lifts.
@export var teleports_when_placed := false

var _has_been_ready := false
## It is null until the solid is first more than a box.
var _solid_parts: _TerraceSolidParts


func _notification(what: int) -> void:
	if what == NOTIFICATION_READY:
		_has_been_ready = true


## Moves along x and then y, pushing and carrying. See [method TerraceBody.move].
func move(motion: Vector2) -> int:
	if not _is_ready_to_move():
		return 0
	return _sweep(motion, 0, motion)


func _heed_position() -> void:
	super()
	if is_instance_valid(self) and _body_id != 0:
		_body_roster.smoothing.show_later()


func _move_along(axis: int, amount: float, flags: int = 0, lift := Vector3.ZERO, heading := Vector3.ZERO) -> TerraceHit:
	if _solid_parts == null:
		return super(axis, amount, flags, lift, heading)
	if not _is_ready_to_move():
		return null
	heading[axis] = amount
	var stride := _body_space._stride_axis(_body_id, axis, heading, flags, Vector3.ZERO)
	stride.z |= _solid_parts.sweep(lift if lift != Vector3.ZERO else _lift_speed_of(heading)) | _STRIDE_NEWS
	var corner := _body_space.position(_body_id)
	return _land_stride(Vector3i(corner.x, corner.y, stride.z), true)


func _show_body() -> void:
	if _solid_parts != null:
		_solid_parts.sweep(Vector3(velocity.x, velocity.y, velocity_z))
	super()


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
	if _TerraceBodyPlace.is_teleport(self, target - _placed_at):
		_body_roster.upkeep.free_boxes_later()
		super(target)
		return
	var corner := _body_space.position(_body_id)
	var goal := _TerraceBox.corner(target, _body_fit.edge)
	var exact_motion := target - _placed_at
	_show_body()
	_sweep(goal - Vector2i(corner.x, corner.y), TerraceSpace.MOVE_EXACT, exact_motion)
	# The fraction is given back, so that a script which adds a little each frame gets somewhere.
	if is_instance_valid(self) and _body_id != 0:
		corner = _body_space.position(_body_id)
		if Vector2i(corner.x, corner.y) == goal:
			_place_node(target)


func _lift_speed_of(motion: Vector3) -> Vector3:
	return motion / _TerraceBox.frame_seconds(self)


func _is_upright() -> bool:
	return one_way != TerraceSpace.DIR_POS_Z


func _get_body_kind() -> int:
	return TerraceSpace.KIND_SOLID


func _get_body_ids() -> Array[int]:
	var ids := super()
	if _solid_parts != null:
		ids.append_array(_solid_parts.ids)
	return ids


func _add_engine_overrides(overrides: Dictionary) -> void:
	if _body_fit.figure.has_parts:
		# The parts have these, and so must hear of each change.
		overrides.merge({TerraceSpace.KEY_LAYER: 0, TerraceSpace.KEY_TAG: 0, TerraceSpace.KEY_ONE_WAY: 0})
		return
	if _body_fit.figure.one_way != TerraceSpace.DIR_NONE:
		overrides[TerraceSpace.KEY_ONE_WAY] = one_way if one_way != TerraceSpace.DIR_NONE else _body_fit.figure.one_way
	if constant_linear_velocity != Vector2.ZERO:
		overrides[TerraceSpace.KEY_TAG] = _get_engine_tag()


func _get_engine_tag() -> int:
	return _TerraceBelts.tag_for(self, _body_space, collision_tag, constant_linear_velocity)


func _on_body_fitted() -> void:
	if _solid_parts == null and _body_fit.figure.has_parts:
		_solid_parts = _TerraceSolidParts.new(self)
	if _solid_parts != null:
		_solid_parts.build(_body_fit.figure, one_way, _get_engine_tag())
		_solid_parts.set_layer(0 if _body_fit.is_disabled else collision_layer)
	_body_roster.upkeep.free_boxes_later()


func _on_body_teleported() -> void:
	if _solid_parts != null:
		_solid_parts.teleport()


func _on_body_removed() -> void:
	if _solid_parts != null:
		_solid_parts.remove()


func _lose_body() -> void:
	super()
	_solid_parts = null


func _save_node_state() -> Dictionary:
	var state := super()
	if constant_linear_velocity != Vector2.ZERO:
		state["constant_linear_velocity"] = constant_linear_velocity
	if _solid_parts != null:
		_solid_parts.save(state)
	return state


func _load_node_state(state: Dictionary) -> void:
	# Until it has the restored body, there is none to tell of the speed and no part to move.
	var parts := _solid_parts
	_solid_parts = null
	_body_id = 0
	constant_linear_velocity = state.get("constant_linear_velocity", Vector2.ZERO)
	super(state)
	if state["ids"].size() > 1:
		_solid_parts = parts if parts != null else _TerraceSolidParts.new(self)
		_solid_parts.take(state)
