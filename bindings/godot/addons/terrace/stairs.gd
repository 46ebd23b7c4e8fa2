@tool
@icon("icons/stairs.svg")
class_name TerraceStairs
extends TerraceStairsProperties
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


func _rebuild() -> void:
	if _body_id != 0:
		_TerraceBodyLife.remove(self)
		_TerraceBodyLife.create(self)


func _get_body_kind() -> int:
	return TerraceSpace.KIND_STAIRS


func _new_body(definition: Dictionary) -> int:
	var lower := floori(float(definition["min"].z) / _body_space.level_height())
	return super(definition.merged({"up": upper_end, "lower": lower, "upper": lower + levels}))


func _is_upright() -> bool:
	return false
