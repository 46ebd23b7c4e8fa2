# gdlint: disable=max-public-methods
@tool
class_name TerraceCast
extends Node2D
## What [TerraceRayCast] and [TerraceBoxCast] have in common. Use those classes, and not this one.
##
## A cast looks once on each physics frame, in the world that it is in. Under a body it looks at that body's height.

const _TerraceBox := preload("internal/box.gd")
const _TerraceRoster := preload("internal/roster.gd")
const _TerraceTileMapAdapter := preload("tile_map_adapter.gd")
const _BODIES := TerraceSpace.FIND_BLOCKERS | TerraceSpace.FIND_ACTORS | TerraceSpace.FIND_ONE_WAYS

## Whether it looks on each physics frame. Turning it off forgets what it met.
@export var enabled := true:
	set(value):
		enabled = value
		set_physics_process_internal(value and not Engine.is_editor_hint())
		if not value:
			_met = []
## Whether it leaves out its parent, if that is a body.
@export var exclude_parent := true
## Where it ends, from the node and along the node's own axes.
@export var target_position := Vector2(0, 50):
	set(value):
		target_position = value
		queue_redraw()
## The layers that it meets.
@export_flags_2d_physics var collision_mask: int = 1

@export_group("Collide With", "collide_with_")
## Whether it meets sensors.
@export var collide_with_areas := false
## Whether it meets actors, solids, pushables and tiles. One-ways count from every side.
@export var collide_with_bodies := true

var _cast_roster: _TerraceRoster
var _cast_host: TerraceBody
var _left_out: Array[Node] = []
## What the last look met, as the native half gives it, each with its "collider".
var _met: Array[Dictionary] = []


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_INTERNAL_PHYSICS_PROCESS:
			_look()
		NOTIFICATION_ENTER_TREE when not Engine.is_editor_hint():
			_cast_roster = TerraceWorld.find(self)._get_roster()
			_cast_host = _TerraceBox.host_of(self)
			set_physics_process_internal(enabled)
		NOTIFICATION_EXIT_TREE:
			_cast_roster = null
		NOTIFICATION_DRAW when Engine.is_editor_hint() or get_tree().debug_collisions_hint:
			_draw_cast(ProjectSettings.get_setting("debug/shapes/collision/shape_color", Color.CYAN))


## Whether the last look met anything.
func is_colliding() -> bool:
	return not _met.is_empty()


## Leaves out a Terrace body or tile map from now on.
func add_exception(node: Node) -> void:
	if not (node is TerraceBody or node is TerraceTileMap):
		_TerraceRoster.complain(self, "node: %s is no Terrace body or tile map" % node)
	elif not _left_out.has(node):
		_left_out.append(node)


## Undoes [method add_exception].
func remove_exception(node: Node) -> void:
	_left_out.erase(node)


## Undoes every [method add_exception].
func clear_exceptions() -> void:
	_left_out.clear()


## Whether the mask has the layer with this number, from 1 to 32.
func get_collision_mask_value(layer_number: int) -> bool:
	return collision_mask & _layer_bit(layer_number) != 0


## Adds the layer with this number, from 1 to 32, to the mask, or takes it out.
func set_collision_mask_value(layer_number: int, value: bool) -> void:
	var bit := _layer_bit(layer_number)
	collision_mask = collision_mask | bit if value else collision_mask & ~bit


## Sets [member enabled].
func set_enabled(value: bool) -> void:
	enabled = value


## Returns [member enabled].
func is_enabled() -> bool:
	return enabled


## Sets [member exclude_parent].
func set_exclude_parent_body(value: bool) -> void:
	exclude_parent = value


## Returns [member exclude_parent].
func get_exclude_parent_body() -> bool:
	return exclude_parent


## Sets [member target_position].
func set_target_position(value: Vector2) -> void:
	target_position = value


## Returns [member target_position].
func get_target_position() -> Vector2:
	return target_position


## Sets [member collision_mask].
func set_collision_mask(value: int) -> void:
	collision_mask = value


## Returns [member collision_mask].
func get_collision_mask() -> int:
	return collision_mask


## Sets [member collide_with_areas].
func set_collide_with_areas(value: bool) -> void:
	collide_with_areas = value


## Returns [member collide_with_areas].
func is_collide_with_areas_enabled() -> bool:
	return collide_with_areas


## Sets [member collide_with_bodies].
func set_collide_with_bodies(value: bool) -> void:
	collide_with_bodies = value


## Returns [member collide_with_bodies].
func is_collide_with_bodies_enabled() -> bool:
	return collide_with_bodies


func _layer_bit(layer_number: int) -> int:
	if layer_number >= 1 and layer_number <= 32:
		return 1 << (layer_number - 1)
	_TerraceRoster.complain(self, "layer_number: %d is not from 1 to 32" % layer_number)
	return 0


func _look() -> void:
	_TerraceRoster.complain(self, "it is only a base class: use TerraceRayCast or TerraceBoxCast")
	enabled = false


func _draw_cast(color: Color) -> void:
	draw_line(Vector2.ZERO, target_position, Color(color, 1.0))


## Sends a rectangle, which is in global coordinates, towards the target.
func _send(start: Rect2, hits_from_inside: bool) -> void:
	_met = []
	var kinds := (_BODIES if collide_with_bodies else 0) | (TerraceSpace.FIND_SENSORS if collide_with_areas else 0)
	if _cast_roster == null:
		_TerraceRoster.complain(self, "it is not in the scene tree")
	elif kinds != 0:
		var space := _cast_roster.space
		var bottom := _cast_host.z if _cast_host != null and _cast_host._has_height() else 0
		var motion := get_global_transform().basis_xform(target_position)
		_met = space._cast(start, motion, bottom, hits_from_inside, _list_left_out(), kinds, collision_mask)
		for found in _met:
			found["collider"] = _cast_roster.node_of(found["body"])


func _list_left_out() -> PackedInt64Array:
	var ids := PackedInt64Array()
	var parent := get_parent() as TerraceBody
	if exclude_parent and parent != null:
		ids.append_array(parent._get_body_ids())
	for node: Variant in _left_out:
		if is_instance_valid(node) and node.get_terrace_world() == _cast_roster.world:
			ids.append_array(node._get_body_ids() if node is TerraceBody else node._save_node_state()["ids"])
	return ids


func _read_met(index: int, key: String, default: Variant) -> Variant:
	if index >= 0 and index < _met.size():
		return _met[index][key]
	_TerraceRoster.complain(self, "index: %d is not one of its %d collisions" % [index, _met.size()])
	return default


func _read_collider(index: int) -> Object:
	var node: Variant = _read_met(index, "collider", null)
	return _TerraceTileMapAdapter.as_known(node) if is_instance_valid(node) else null
