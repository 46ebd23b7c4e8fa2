@tool
class_name TerraceBody
extends TerraceBodyProperties
## What every Terrace node that is one box has in common.
##
## Use [TerraceActor], [TerraceSolid], [TerracePushable], [TerraceSensor] or [TerraceStairs]. A body belongs to
## the nearest [TerraceWorld] above it, or else to its viewport's default side world.
## [br][br]The box is whole pixels in global coordinates, and never turns. It is [member size] large, with its
## top left corner at the node's position plus [member offset]. [CollisionShape2D] and [CollisionPolygon2D]
## children take the place of both: a solid is those shapes, and any other body is the box round them. If
## [member size] or [member offset] is set, it outranks the shapes, unless one of them is a rectangle.
## [br][br]A body whose shapes are all disabled or freed, or whose process mode is Disabled, meets nothing.

## A move was stopped along x. The body is flush against what it hit, and y has not moved yet.
signal hit_x(hit: TerraceHit)
## A move was stopped along y.
signal hit_y(hit: TerraceHit)
## A move was stopped along z, in a top-down world.
signal hit_z(hit: TerraceHit)
## The body entered a [TerraceSensor], or the sensor tiles of a [TerraceTileMap] that have this tag.
signal sensor_entered(sensor: Node2D, tag: int)
## The end of [signal sensor_entered], whatever caused it.
signal sensor_exited(sensor: Node2D, tag: int)
## The body changed level in a layered world.
signal level_changed(from: int, to: int)
## The world went back to a time when this node had no body. Free it, or call [method bind_body].
signal unbound

const _TerraceAdvice := preload("internal/advice.gd")
const _TerraceBodyFit := preload("internal/body_fit.gd")
const _TerraceBodyLife := preload("internal/body_life.gd")
const _TerraceBodyPlace := preload("internal/body_place.gd")
const _TerraceBox := preload("internal/box.gd")
const _TerraceOutlines := preload("internal/outlines.gd")
const _TerraceRoster := preload("internal/roster.gd")
const _TerraceSpriteLift := preload("internal/sprite_lift.gd")
const _TerraceWarnings := preload("internal/warnings.gd")

# These are as in the native half's nodes.rs.
const _STRIDE_NEWS := 64
const _STRIDE_HALTED := 128
const _STRIDE_FAILED := 256
const _STRIDE_BURIED := 512

## The quick way to ask whether a signal is connected came with Godot 4.4.
static var _can_ask_for_connections := ClassDB.class_has_method(&"Object", &"has_connections")
static var _terrace_main_thread := OS.get_main_thread_id()

## The box's width and height in pixels. Setting it does not check for room; [method resize] does.
@export var size := Vector2i(16, 16):
	set(value):
		if _body_id == 0 or _body_fit.force(_body_fit.with_box(value, offset), z_size):
			size = value
			_body_fit.heed_box()
## From the node's position to the box's top left corner.
@export var offset := Vector2i.ZERO:
	set(value):
		if _body_id == 0 or _body_fit.force(_body_fit.with_box(size, value), z_size):
			offset = value
			_body_fit.heed_box()
## Whether the node's position shows the fractions of a pixel that its moves have kept. With the project's physics
## interpolation, it is then drawn at a steady speed at any refresh rate. The box stays on whole pixels.
@export var draws_between_pixels := false:
	set(value):
		draws_between_pixels = value
		if _body_id != 0:
			_body_offset = _body_resting_offset
			_body_roster.smoothing.update(self)
			_show_body()

@export_group("Height")
## The level that the body is on. Setting it teleports. A side world ignores it.
@export var level: int = 0:
	get:
		return _body_space.level(_body_id) if _has_height() else level
	set(value):
		level = value
		if _has_height():
			_TerraceBodyPlace.teleport(self, global_position, value * _body_space.level_height())
## The height of the body's bottom in pixels. Setting it teleports. Unless it is 0, it outranks [member level].
@export var z: int = 0:
	get:
		return _body_space.position(_body_id).z if _has_height() else z
	set(value):
		z = value
		if _has_height():
			_TerraceBodyPlace.teleport(self, global_position, value)
## How tall the box is in a top-down world.
@export_range(1, 256, 1, "or_greater", "suffix:px") var z_size: int = 16:
	set(value):
		if _body_id == 0 or _body_fit.force(_body_fit.figure, value):
			z_size = value
			_body_fit.update_engine()
## What is drawn [member z] pixels higher in a top-down world. If empty, it is the first sprite child.
@export var lifted_sprite: Node2D
## Whether the body's level sets its [member CanvasItem.z_index], in a world with height.
@export var drives_z_index := true
## Orders the nodes within one level's band of [member CanvasItem.z_index].
@export_range(0, 7) var band_sub: int = 0

## The body's id in its world's [member TerraceWorld.space], or 0 while it has none.
var body_id: int:
	get:
		return _body_id

var _body_id: int = 0
var _body_space: TerraceSpace
var _body_roster: _TerraceRoster
var _roster_key := ""
var _id_to_adopt: int = 0
var _was_refused := false
## The box that is in force, from the node's position.
var _body_box := Rect2i()
## From the node's position to the body's corner, with any fraction of a pixel that the node is to keep.
var _body_offset := Vector2.ZERO
## What that is while the node shows no fraction of a move. Each landing reads it, so it is not in another object.
var _body_resting_offset := Vector2.ZERO
var _body_fit := _TerraceBodyFit.new(self)
## The global position that agrees with the body. With no body it is NaN, which nothing equals.
var _placed_at := Vector2(NAN, NAN)
var _sprite_lift := _TerraceSpriteLift.new()
## For each axis, the sign of the last move that was stopped, and the coordinate where it was.
var _stopped_toward := Vector2i.ZERO
var _stopped_at := Vector2i.ZERO


static func _static_init() -> void:
	_TerraceOutlines.install_in_editor()


func _notification(what: int) -> void:
	if what == NOTIFICATION_PHYSICS_PROCESS or Engine.is_editor_hint():
		return
	match what:
		NOTIFICATION_TRANSFORM_CHANGED:
			_heed_ancestors()
			if is_instance_valid(self) and _body_id != 0:
				_body_fit.heed_axes()
		NOTIFICATION_LOCAL_TRANSFORM_CHANGED:
			_heed_position()
		NOTIFICATION_ENTER_TREE:
			_join_world()
		NOTIFICATION_EXIT_TREE:
			_TerraceBodyLife.leave(self)
		NOTIFICATION_CHILD_ORDER_CHANGED:
			fit_to_shape()
		NOTIFICATION_DISABLED, NOTIFICATION_ENABLED:
			_body_fit.is_disabled = what == NOTIFICATION_DISABLED
			_body_fit.update_engine()


func _get_configuration_warnings() -> PackedStringArray:
	return _TerraceAdvice.list_all(self)


## Moves along x and then y, up to the first blocked pixel of each. Fractions of a pixel are kept for the next
## move. Returns 0, or a [code]TerraceSpace.BLOCKED_*[/code] bit for each way that it was stopped.
func move(motion: Vector2) -> int:
	if get_global_position() != _placed_at and not _is_ready_to_move():
		return 0
	var stride: Vector3i = _body_space._stride(_body_id, motion)
	if (stride.z & ~(TerraceSpace.BLOCKED_POS_Y | TerraceSpace.BLOCKED_NEG_Y)) or draws_between_pixels:
		return _finish_move(stride, motion)
	if stride.z:
		# A plain hit along y, which a walker has on every tick.
		_body_offset.y = _body_resting_offset.y
		_stopped_toward.y = 1 if stride.z == TerraceSpace.BLOCKED_POS_Y else -1
		_stopped_at.y = stride.y
	# This repeats _place_node to save a call, and uses methods because properties are looked up by name.
	_placed_at = Vector2(stride.x, stride.y) - _body_offset
	set_notify_local_transform(false)
	set_notify_transform(false)
	set_global_position(_placed_at)
	set_notify_transform(true)
	set_notify_local_transform(true)
	if stride.z and (call(&"has_connections", &"hit_y") if _can_ask_for_connections else _has_listener(&"hit_y")):
		hit_y.emit(_body_roster.describe_last_hit())
	return stride.z


## Moves along x. Returns what stopped it, or [code]null[/code].
func move_x(amount: float) -> TerraceHit:
	return _move_along(TerraceSpace.AXIS_X, amount)


## Moves along y. Returns what stopped it, or [code]null[/code].
func move_y(amount: float) -> TerraceHit:
	return _move_along(TerraceSpace.AXIS_Y, amount)


## Moves up along z, in a top-down world. Returns what stopped it, or [code]null[/code].
func move_z(amount: float) -> TerraceHit:
	return _move_along(TerraceSpace.AXIS_Z, amount)


## Sets [member Node2D.position] without pushing or carrying anything, whatever is there. Physics interpolation does not
## draw the way between.
func teleport(to: Vector2) -> void:
	if _body_id == 0:
		position = to
		reset_physics_interpolation()
	elif _TerraceWarnings.is_main_thread(self):
		_TerraceBodyPlace.teleport(self, _TerraceBox.to_global_point(self, to), null, true)


## Changes [member size] and [member offset] together, as for crouching. Returns [code]false[/code] and changes
## nothing if an actor or pushable has no room to grow.
func resize(new_size: Vector2i, new_offset: Vector2i) -> bool:
	if not _is_ready_to_move() or not _body_fit.resize(_body_fit.with_box(new_size, new_offset), z_size, false):
		return false
	_body_fit.note(new_size, new_offset, z_size)
	_body_fit.update_engine()
	_body_roster.settle()
	return true


## Reads the shape children again now. This happens by itself, at the latest on the next physics frame.
func fit_to_shape() -> void:
	if _body_roster != null:
		_body_fit.refresh()


## The box in global coordinates. For a solid with other shapes, it is the box round them.
func get_box() -> Rect2i:
	if _body_id == 0:
		return _body_fit.measure().box_at(global_position)
	if not _TerraceWarnings.is_main_thread(self):
		return Rect2i()
	_body_fit.heed_shapes()
	_body_fit.heed_axes()
	if global_position == _placed_at and draws_between_pixels:
		return Rect2i(_TerraceBox.pixel(_placed_at + _body_offset), _body_box.size)
	return Rect2i(_TerraceBox.corner(global_position, _body_fit.edge), _body_box.size)


## The world that this body is in, or [code]null[/code] outside the scene tree.
func get_terrace_world() -> TerraceWorld:
	return _body_roster.world if _body_roster != null else null


## Gives a new body to a node that a restore left [signal unbound].
func bind_body() -> void:
	if _body_roster == null:
		_TerraceRoster.complain(self, "it must be in the scene tree to get a body")
	elif _body_id == 0:
		_TerraceBodyLife.create(self)


## Takes over a body that [signal TerraceWorld.body_orphaned] reported. Call it before adding the node to the
## tree, so that no new body is made first.
func adopt(orphan_id: int) -> void:
	if _body_roster == null:
		_id_to_adopt = orphan_id
	elif _body_roster.can_adopt(self, orphan_id, _get_body_kind()):
		_TerraceBodyLife.remove(self)
		_body_roster.adopt(self, orphan_id)


## Whether the body is on the layer with this number, from 1 to 32.
func get_collision_layer_value(layer_number: int) -> bool:
	return collision_layer & _layer_bit(layer_number) != 0


## Puts the body on the layer with this number, from 1 to 32, or takes it off.
func set_collision_layer_value(layer_number: int, value: bool) -> void:
	var bit := _layer_bit(layer_number)
	collision_layer = collision_layer | bit if value else collision_layer & ~bit


## Whether the mask has the layer with this number, from 1 to 32.
func get_collision_mask_value(layer_number: int) -> bool:
	return collision_mask & _layer_bit(layer_number) != 0


## Adds the layer with this number, from 1 to 32, to the mask, or takes it out.
func set_collision_mask_value(layer_number: int, value: bool) -> void:
	var bit := _layer_bit(layer_number)
	collision_mask = collision_mask | bit if value else collision_mask & ~bit


func _layer_bit(layer_number: int) -> int:
	if layer_number < 1 or layer_number > 32:
		_TerraceRoster.complain(self, "layer_number: %d is not from 1 to 32" % layer_number)
		return 0
	return 1 << (layer_number - 1)


#region What each kind of body overrides


func _get_body_kind() -> int:
	return -1


## The definition is that of [method TerraceSpace.body_new], and comes with its box.
func _new_body(definition: Dictionary) -> int:
	definition["kind"] = _get_body_kind()
	if definition["kind"] == -1:
		_TerraceRoster.complain(self, "it is only a base class: use TerraceActor or another of its kinds")
		return 0
	return _body_space._new_node_body(self, definition, _body_settings.start_with(_body_fit.list_overrides()))


func _join_world() -> void:
	_TerraceBodyLife.join(self)


func _is_upright() -> bool:
	return true


## Its own, and those of any parts.
func _get_body_ids() -> Array[int]:
	return [_body_id]


## Adds the settings that the engine must have in place of the node's own.
func _add_engine_overrides(_overrides: Dictionary) -> void:
	pass


func _on_body_taken() -> void:
	_body_roster.smoothing.update(self)


## The body is new, or its figure or its overrides may have changed.
func _on_body_fitted() -> void:
	pass


func _on_body_teleported() -> void:
	pass


## A move got nowhere, and the body is inside a wall.
func _on_body_buried() -> void:
	pass


func _on_body_removed() -> void:
	pass


## Brings the body to where its node was put.
func _follow_node(target: Vector2) -> void:
	_TerraceBodyPlace.teleport(self, target)


## The lift speed that a move of this frame gives to riders.
func _lift_speed_of(_motion: Vector3) -> Vector3:
	return Vector3.ZERO


## What a snapshot must keep that the engine does not have. Entries are only ever added.
func _save_node_state() -> Dictionary:
	var state := {
		"ids": _get_body_ids(),
		"box": _body_box,
		"size": size,
		"offset": offset,
		"z_size": z_size,
		"stops": Rect2i(_stopped_at, _stopped_toward),
	}
	_body_fit.save(state)
	return state


func _load_node_state(state: Dictionary) -> void:
	_was_refused = false
	var stops: Rect2i = state["stops"]
	_stopped_at = stops.position
	_stopped_toward = stops.size
	_body_fit.take(state)
	_TerraceBodyLife.take(self, state["ids"][0])
	_show_body()


#endregion

#region Keeping the node and the body in one place


func _lose_body() -> void:
	_body_id = 0
	_body_space._watch_signals(self, 0, false)
	_placed_at = Vector2(NAN, NAN)
	_sprite_lift.raise(self, 0)


func _has_body() -> bool:
	return _body_id != 0


func _has_height() -> bool:
	return _body_id != 0 and _body_roster.view != TerraceSpace.VIEW_SIDE


func _place_node(at: Vector2) -> void:
	_placed_at = at
	set_notify_local_transform(false)
	set_notify_transform(false)
	set_global_position(at)
	set_notify_transform(true)
	set_notify_local_transform(true)


func _show_body() -> void:
	if draws_between_pixels:
		_TerraceBodyPlace.take_fractions(self)
	var corner := _body_space.position(_body_id)
	_place_node(Vector2(corner.x, corner.y) - _body_offset)
	_show_height()


func _show_height() -> void:
	var view := _body_space.view()
	if view == TerraceSpace.VIEW_SIDE:
		return
	if view == TerraceSpace.VIEW_TOP_DOWN:
		_sprite_lift.raise(self, z)
	if drives_z_index:
		_body_roster.set_band(self, level, _is_upright(), band_sub)


func _is_adrift() -> bool:
	return _body_id != 0 and get_global_position() != _placed_at and _TerraceBodyPlace.is_adrift(self)


func _heed_position() -> void:
	if _is_adrift():
		_follow_node(global_position)
	elif _body_id != 0:
		_placed_at = global_position
	if is_instance_valid(self) and _body_id != 0:
		_body_fit.heed_axes()


func _heed_ancestors() -> void:
	if _is_adrift():
		_body_roster.catch_up()


#endregion

#region Moves


## Godot tells of an ancestor's move only at the end of the frame, so each move looks for one first.
func _is_ready_to_move() -> bool:
	if OS.get_thread_caller_id() != _terrace_main_thread:
		return _TerraceWarnings.is_main_thread(self)
	if _body_id == 0:
		var cause := "it has no body" if is_inside_tree() else "it is not in the scene tree"
		_TerraceRoster.complain(self, cause)
		return false
	if _body_fit.has_had_shapes:
		_body_fit.heed_shapes_for_move()
	if get_global_position() == _placed_at:
		return true
	_heed_ancestors()
	return is_instance_valid(self) and _body_id != 0


func _finish_move(stride: Vector3i, motion: Vector2) -> int:
	var blocked := stride.z & TerraceSpace.BLOCKED
	if stride.z & _STRIDE_HALTED and stride.z & _STRIDE_FAILED == 0:
		if stride.z & (_STRIDE_NEWS | _STRIDE_BURIED) or draws_between_pixels:
			_land_stride(stride, false)
		else:
			# This is a plain hit along x, which is most of those that a crowd has. The node need not be put there
			# unless a handler will look.
			_body_offset.x = _body_resting_offset.x
			_stopped_toward.x = 1 if blocked == TerraceSpace.BLOCKED_POS_X else -1
			_stopped_at.x = stride.x
			if call(&"has_connections", &"hit_x") if _can_ask_for_connections else _has_listener(&"hit_x"):
				_place_node(Vector2(stride.x, stride.y) - _body_offset)
				hit_x.emit(_body_roster.describe_last_hit())
		if not is_instance_valid(self) or _body_id == 0:
			return blocked
		if get_global_position() != _placed_at and not _is_ready_to_move():
			return blocked
		var whole := Vector3(motion.x, motion.y, 0.0)
		stride = _body_space._stride_axis(_body_id, TerraceSpace.AXIS_Y, whole, 0, Vector3.ZERO)
		if stride.z == 0 and not draws_between_pixels:
			_place_node(Vector2(stride.x, stride.y) - _body_offset)
			return blocked
	_land_stride(stride, false)
	return blocked | stride.z & TerraceSpace.BLOCKED


## The flags are [code]TerraceSpace.MOVE_*[/code]. The heading is that of the whole move that this is part of.
func _move_along(axis: int, amount: float, flags: int = 0, lift := Vector3.ZERO, heading := Vector3.ZERO) -> TerraceHit:
	if get_global_position() != _placed_at and not _is_ready_to_move():
		return null
	if lift == Vector3.ZERO:
		lift[axis] = amount
		lift = _lift_speed_of(lift)
	heading[axis] = amount
	return _land_stride(_body_space._stride_axis(_body_id, axis, heading, flags, lift), true)


## Shows the end of a move along one axis, and emits its signals. A hit is made only if someone will read it.
func _land_stride(stride: Vector3i, wants_hit: bool) -> TerraceHit:
	var flags := stride.z
	if flags & _STRIDE_FAILED:
		return null
	var hit: TerraceHit = null
	var stopped := &"hit_z"
	if flags & TerraceSpace.BLOCKED:
		if flags & (TerraceSpace.BLOCKED_POS_X | TerraceSpace.BLOCKED_NEG_X):
			stopped = &"hit_x"
			_stopped_toward.x = 1 if flags & TerraceSpace.BLOCKED_POS_X else -1
			_stopped_at.x = stride.x
			_body_offset.x = _body_resting_offset.x
		elif flags & (TerraceSpace.BLOCKED_POS_Y | TerraceSpace.BLOCKED_NEG_Y):
			stopped = &"hit_y"
			_stopped_toward.y = 1 if flags & TerraceSpace.BLOCKED_POS_Y else -1
			_stopped_at.y = stride.y
			_body_offset.y = _body_resting_offset.y
		if wants_hit or _has_listener(stopped):
			hit = _body_roster.describe_last_hit()
		if flags & _STRIDE_BURIED:
			_on_body_buried()
	if draws_between_pixels:
		_TerraceBodyPlace.take_fractions(self)
	_place_node(Vector2(stride.x, stride.y) - _body_offset)
	if flags & _STRIDE_NEWS:
		_body_roster.settle()
	if hit != null and is_instance_valid(self) and _body_id != 0:
		emit_signal(stopped, hit)
	return hit


func _has_listener(signal_name: StringName) -> bool:
	if _can_ask_for_connections:
		return call(&"has_connections", signal_name)
	return not get_signal_connection_list(signal_name).is_empty()


#endregion
