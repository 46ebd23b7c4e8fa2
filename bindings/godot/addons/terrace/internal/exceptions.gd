@tool
extends RefCounted
## The nodes that one character passes through. The engine knows bodies, and a node may get its bodies later or anew.

var _node: TerraceBody
var _others := []
## After a restore, the body ids of the others, whose nodes may not have had them back at the time.
var _restored_ids: Array


func _init(node: TerraceBody, restored_ids := []) -> void:
	_node = node
	_restored_ids = restored_ids


func list() -> Array[TerraceBody]:
	if _node._body_roster != null:
		_others.append_array(_restored_ids.map(_node._body_roster.node_of))
		_restored_ids = []
	_others = _others.filter(func(other: Variant) -> bool: return is_instance_valid(other))
	return Array(_others, TYPE_OBJECT, &"Node2D", TerraceBody)


func add(other: TerraceBody) -> void:
	if not list().has(other):
		_others.append(other)
		_tell_engine(other, true)


func remove(other: TerraceBody) -> void:
	if list().has(other):
		_others.erase(other)
		var is_mutual: bool = other is TerraceCharacter and other.get_collision_exceptions().has(_node)
		_tell_engine(other, is_mutual)


func apply() -> void:
	for other in list():
		_tell_engine(other, true)


func save() -> Array:
	return Array(list()).map(func(other: TerraceBody) -> int: return other.body_id)


func _tell_engine(other: TerraceBody, is_on: bool) -> void:
	if _node._body_id != 0 and other._body_id != 0 and other._body_space == _node._body_space:
		for id in other._get_body_ids():
			_node._body_space.set_exception(_node._body_id, id, is_on)
