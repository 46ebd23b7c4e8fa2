@tool
extends RefCounted
## The events of a space that are still to become signals, oldest first.

var _space: TerraceSpace
var _waiting: Array[Dictionary] = []
var _next := 0


func _init(space: TerraceSpace) -> void:
	_space = space


## Takes all that the space has.
func gather() -> void:
	if _space._has_events():
		_waiting.append_array(_space.take_events())


## Adds a signal for which the engine has no event. It comes after those that the space has now.
func add_signal(node: Node, title: StringName, arguments: Array) -> void:
	gather()
	_waiting.append({"node": node, "signal": title, "arguments": arguments})


func has_more() -> bool:
	gather()
	return _next < _waiting.size()


func take() -> Dictionary:
	_next += 1
	return _waiting[_next - 1]


func clear() -> void:
	_waiting.clear()
	_next = 0
