@tool
extends RefCounted
## The settings that a node has written. They outlast its body, but while it has one the engine's are the true ones.

## By KEY_*. Layer and mask start at 1, as they do in Godot.
var _values := {TerraceSpace.KEY_LAYER: 1, TerraceSpace.KEY_MASK: 1}


func read(space: TerraceSpace, id: int, key: int, default: Variant) -> Variant:
	if id == 0:
		return _values.get(key, default)
	if default is float:
		return space.get_float(id, key)
	return space.get_int(id, key)


## Returns whether the value was taken. With no body it always is.
func write(space: TerraceSpace, id: int, key: int, value: Variant) -> bool:
	var is_taken := id == 0 or (space.set_float(id, key, value) if value is float else space.set_int(id, key, value))
	if is_taken:
		_values[key] = value
	return is_taken


func give_to(space: TerraceSpace, id: int) -> void:
	for key: int in _values:
		write(space, id, key, _values[key])


func take_from(space: TerraceSpace, id: int) -> void:
	for key: int in _values:
		_values[key] = read(space, id, key, _values[key])
