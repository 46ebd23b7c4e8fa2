@tool
@icon("icons/stairs.svg")
class_name TerraceStairs
extends TerraceBody
## Stairs or a ladder between two levels of a layered [TerraceWorld].
##
## [member TerraceBody.level] is the lower level. An actor walks on at either end, and changes level when its
## centre crosses the middle.

## The side of the box that is the upper end, as a [code]TerraceSpace.DIR_*[/code].
@export_enum("Right:1", "Left:2", "Bottom:3", "Top:4") var upper_end: int = TerraceSpace.DIR_NEG_Y:
	set(value):
		upper_end = value
		_rebuild()
## How many levels the stairs climb.
@export_range(1, 8, 1, "or_greater") var levels: int = 1:
	set(value):
		levels = value
		_rebuild()
## Whether the stairs have no rails, so that a body can get on and off at their sides.
@export var open_sides: bool = false:
	get:
		return _get_setting(TerraceSpace.KEY_OPEN_SIDES, 0) != 0
	set(value):
		_set_setting(TerraceSpace.KEY_OPEN_SIDES, int(value))


func _rebuild() -> void:
	if _body_id != 0:
		_remove_body()
		_create_body()


func _get_body_kind() -> int:
	return TerraceSpace.KIND_STAIRS


func _new_body(corner: Vector3i, extent: Vector3i) -> int:
	var lower := floori(float(corner.z) / _body_space.level_height())
	return _body_space.stairs_new(corner, extent, upper_end, lower, lower + levels)


func _is_upright() -> bool:
	return false
