@tool
extends RefCounted
## The settings that a node has written. They outlast its body, but while it has one the engine's are the true ones.

## By KEY_*.
var values: Dictionary

var _node: TerraceBody


func _init(node: Node = null, first_values := {}) -> void:
	_node = node as TerraceBody
	values = first_values


## The default also gives the type.
func read(key: int, default: Variant) -> Variant:
	if not _has_body():
		return values.get(key, default)
	if default is float:
		return _node._body_space.get_float(_node._body_id, key)
	return _node._body_space.get_int(_node._body_id, key)


func write(key: int, value: Variant) -> void:
	if not _has_body():
		values[key] = value
		return
	var space := _node._body_space
	if space.set_float(_node._body_id, key, value) if value is float else space.set_int(_node._body_id, key, value):
		values[key] = value
		_node._body_roster.settle_for(_node)


func take_from_body() -> void:
	for key: int in values:
		values[key] = read(key, values[key])


func _has_body() -> bool:
	return is_instance_valid(_node) and _node._body_id != 0
