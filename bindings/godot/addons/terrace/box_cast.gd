@tool
@icon("icons/cast.svg")
class_name TerraceBoxCast
extends TerraceCast
## A box that finds the first Terrace bodies and tiles on its way. It has the names of [ShapeCast2D].

## The box is the least upright one round this shape, as the node has turned and scaled it.
@export var shape: Shape2D:
	set(value):
		shape = value
		queue_redraw()
		update_configuration_warnings()
## How much larger than that the box is on each side.
@export_range(0, 100, 0.01, "suffix:px") var margin := 0.0
## The most things that it reports, of those that it meets at once.
@export var max_results: int = 32

## For each thing that it met: [code]point[/code], [code]normal[/code], [code]collider[/code] and
## [code]collider_id[/code].
var collision_result: Array:
	get:
		return get_collision_result()


func _get_configuration_warnings() -> PackedStringArray:
	return ["It needs a Shape."] if shape == null else []


## Looks now, and not at the next physics frame. It need not be [member TerraceCast.enabled].
func force_shapecast_update() -> void:
	_look()


## How many things it met.
func get_collision_count() -> int:
	return _met.size()


## The node of one of them.
func get_collider(index: int) -> Object:
	return _read_collider(index)


## Where it touches that, in global coordinates.
func get_collision_point(index: int) -> Vector2:
	return _read_met(index, "position", Vector2.ZERO)


## The direction away from the surface there.
func get_collision_normal(index: int) -> Vector2:
	return _read_met(index, "normal", Vector2.ZERO)


## The share of the way to the target that is free, from 0 to 1.
func get_closest_collision_safe_fraction() -> float:
	return _met[0]["fraction"] if is_colliding() else 1.0


## The same, since a box of whole pixels needs no margin.
func get_closest_collision_unsafe_fraction() -> float:
	return get_closest_collision_safe_fraction()


## Returns [member collision_result].
func get_collision_result() -> Array:
	var results := []
	for index in _met.size():
		var node := get_collider(index)
		var result := {"point": get_collision_point(index), "normal": get_collision_normal(index), "collider": node}
		result["collider_id"] = node.get_instance_id() if node != null else 0
		results.append(result)
	return results


## Sets [member shape].
func set_shape(value: Shape2D) -> void:
	shape = value


## Returns [member shape].
func get_shape() -> Shape2D:
	return shape


## Sets [member margin].
func set_margin(value: float) -> void:
	margin = value


## Returns [member margin].
func get_margin() -> float:
	return margin


## Sets [member max_results].
func set_max_results(value: int) -> void:
	max_results = value


## Returns [member max_results].
func get_max_results() -> int:
	return max_results


func _look() -> void:
	if shape == null:
		_met = []
		_TerraceRoster.warn(self, "It meets nothing, since it has no shape. Give it one.")
		return
	var axes := get_global_transform()
	var box := axes * shape.get_rect()
	if shape is CircleShape2D:
		# The square round a circle would grow as it turns.
		var half := shape.get_rect().end * Vector2(axes.x.length(), axes.y.length())
		box = Rect2(axes.origin - half, 2.0 * half)
	_send(box.grow(margin), true)
	_met.resize(clampi(max_results, 0, _met.size()))


func _draw_cast(color: Color) -> void:
	super(color)
	if shape != null:
		for at: Vector2 in [Vector2.ZERO, target_position]:
			draw_rect(Rect2(shape.get_rect().position + at, shape.get_rect().size), color)
