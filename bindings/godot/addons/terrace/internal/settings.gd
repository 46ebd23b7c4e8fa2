@tool
extends RefCounted
## The settings that a node has written. They outlast its body, but while it has one the engine's are the true ones.

const Warnings := preload("warnings.gd")

## By KEY_*.
var values: Dictionary

var _node: TerraceBody
## What the engine has in place of some values, as for a body that is turned off. For these keys the node's are true.
var _overrides := {}


func _init(node: Node = null, first_values := {}) -> void:
	_node = node as TerraceBody
	values = first_values


## The default also gives the type.
func read(key: int, default: Variant) -> Variant:
	if not _has_body() or _overrides.has(key) or not Warnings.is_main_thread(_node):
		return values.get(key, default)
	if default is float:
		return _node._body_space.get_float(_node._body_id, key)
	return _node._body_space.get_int(_node._body_id, key)


func write(key: int, value: Variant) -> void:
	if not _has_body():
		values[key] = value
		return
	if not Warnings.is_main_thread(_node):
		return
	if not _overrides.has(key):
		if _send(key, value):
			values[key] = value
			_node._body_roster.settle_for(_node)
	# The engine checks the value. Any layers will do, and for that moment they would raise events.
	elif key == TerraceSpace.KEY_LAYER or key == TerraceSpace.KEY_MASK or _send(key, value):
		values[key] = value
		_send(key, _overrides[key])
		_node._body_fit.update_engine()


## The settings for a new body that has these overrides.
func start_with(overrides: Dictionary) -> Dictionary:
	_overrides = overrides
	return values if overrides.is_empty() else values.merged(overrides, true)


func override(wanted: Dictionary) -> void:
	if wanted == _overrides:
		return
	for key: int in wanted:
		values[key] = read(key, type_convert(0, typeof(wanted[key])))
	for key: int in _overrides:
		if not wanted.has(key):
			_send(key, values.get(key, 0))
	_overrides = wanted
	for key: int in wanted:
		_send(key, wanted[key])


func has_overrides() -> bool:
	return not _overrides.is_empty()


## What a state must keep beside the engine's settings: by key, the engine's value and the node's.
func save_overridden() -> Dictionary:
	var saved := {}
	for key: int in _overrides:
		saved[key] = [_overrides[key], values.get(key, type_convert(0, typeof(_overrides[key])))]
	return saved


func take_overridden(saved: Dictionary) -> void:
	_overrides = {}
	for key: int in saved:
		_overrides[key] = saved[key][0]
		values[key] = saved[key][1]


func take_from_body() -> void:
	for key: int in values:
		values[key] = read(key, values[key])


func _send(key: int, value: Variant) -> bool:
	var space := _node._body_space
	return space.set_float(_node._body_id, key, value) if value is float else space.set_int(_node._body_id, key, value)


func _has_body() -> bool:
	return is_instance_valid(_node) and _node._body_id != 0
