@tool
@icon("icons/pushable.svg")
class_name TerracePushable
extends TerraceMovable
## A box that falls, blocks, carries what stands on it, and can be pushed.
##
## A body pushes a row of these if their total [member weight] is within its
## [member TerraceMovable.push_strength], which is 0 at first. The world's [method TerraceWorld.step] makes it fall.

## How much [member TerraceMovable.push_strength] it takes to push this.
@export_range(0, 100, 1, "or_greater") var weight: int = 1:
	get:
		return _get_setting(TerraceSpace.KEY_WEIGHT, 1)
	set(value):
		_set_setting(TerraceSpace.KEY_WEIGHT, value)
## Whether the body drops a pixel as soon as it loses its support, so that it cannot skip a groove.
@export var catch: bool = true:
	get:
		return _get_setting(TerraceSpace.KEY_CATCH, 1) != 0
	set(value):
		_set_setting(TerraceSpace.KEY_CATCH, int(value))
## The project's default 2D gravity is multiplied by this.
@export_range(0, 4, 0.01, "or_greater") var gravity_scale: float = 1.0:
	set(value):
		gravity_scale = value
		_set_setting(TerraceSpace.KEY_GRAVITY, value * _get_default_gravity())
## The top speed of a fall, in pixels a second.
@export var max_fall: float = 1e9:
	get:
		return _get_setting(TerraceSpace.KEY_MAX_FALL, 1e9)
	set(value):
		_set_setting(TerraceSpace.KEY_MAX_FALL, value)
## Pixels a second. The world moves the box by it, and zeroes it on a blocked axis.
@export var velocity := Vector2.ZERO:
	get:
		return Vector2(
			_get_setting(TerraceSpace.KEY_VELOCITY_X, 0.0), _get_setting(TerraceSpace.KEY_VELOCITY_Y, 0.0)
		)
	set(value):
		_set_setting(TerraceSpace.KEY_VELOCITY_X, value.x)
		_set_setting(TerraceSpace.KEY_VELOCITY_Y, value.y)
## The same along z, in a top-down world.
@export var velocity_z: float = 0.0:
	get:
		return _get_setting(TerraceSpace.KEY_VELOCITY_Z, 0.0)
	set(value):
		_set_setting(TerraceSpace.KEY_VELOCITY_Z, value)


func _get_body_kind() -> int:
	return TerraceSpace.KIND_PUSHABLE


func _new_body(corner: Vector3i, extent: Vector3i) -> int:
	_set_setting(TerraceSpace.KEY_GRAVITY, gravity_scale * _get_default_gravity())
	# Listed, so that a fall goes on after the node has been given another parent.
	for key: int in [TerraceSpace.KEY_VELOCITY_X, TerraceSpace.KEY_VELOCITY_Y, TerraceSpace.KEY_VELOCITY_Z]:
		_set_setting(key, _get_setting(key, 0.0))
	return _body_space.pushable_new(corner, extent)
