@tool
@icon("icons/cast.svg")
class_name TerraceRayCast
extends TerraceCast
## A ray that finds the first Terrace body or tile on its way. It takes the place of [RayCast2D], and has its names.

## Whether what it starts in stops it at once, with a normal of zero. Otherwise it passes through that.
@export var hit_from_inside := false

## The last thing that it met, which outlasts the meeting as in a [RayCast2D].
var _last_met := {"position": Vector2.ZERO, "normal": Vector2.ZERO}


## Looks now, and not at the next physics frame. It need not be [member TerraceCast.enabled].
func force_raycast_update() -> void:
	_look()


## The node that it met, or [code]null[/code].
func get_collider() -> Object:
	return _read_collider(0) if is_colliding() else null


## Where it met that, in global coordinates.
func get_collision_point() -> Vector2:
	return _last_met["position"]


## The direction away from the surface there. A staircase of pixels gives that of the slope that it stands for.
func get_collision_normal() -> Vector2:
	return _last_met["normal"]


## For a [TerraceTileMap], the coordinates of the tile that it met.
func get_collision_cell() -> Vector2i:
	return _cast_roster.describe(_met[0]).cell if is_colliding() and _cast_roster != null else Vector2i.ZERO


## Sets [member hit_from_inside].
func set_hit_from_inside(value: bool) -> void:
	hit_from_inside = value


## Returns [member hit_from_inside].
func is_hit_from_inside_enabled() -> bool:
	return hit_from_inside


func _look() -> void:
	_send(Rect2(get_global_position(), Vector2.ZERO), hit_from_inside)
	if not _met.is_empty():
		_last_met = _met[0]
