@tool
@icon("icons/pushable.svg")
class_name TerracePushable
extends TerracePushableProperties
## A box that falls, blocks, carries what stands on it, and can be pushed.
##
## A body pushes a row of these if their total [member TerracePushableProperties.weight] is within its
## [member TerraceMovableProperties.push_strength], which is 0 at first. The world's [method TerraceWorld.step]
## makes it fall, and emits its hit signals. One that starts inside a wall, or has a wall appear round it, gets out.

## It was pushed so many pixels along one axis by what is now behind it, which in a row is the next box.
signal pushed_by(pusher: Node2D, motion: Vector2)

## The project's default 2D gravity is multiplied by this.
@export_range(0, 4, 0.01, "or_greater") var gravity_scale: float = 1.0:
	set(value):
		gravity_scale = value
		_body_settings.write(TerraceSpace.KEY_GRAVITY, value * _get_default_gravity())


func _get_body_kind() -> int:
	return TerraceSpace.KIND_PUSHABLE


func _on_body_taken() -> void:
	super()
	_body_space._watch_signals(self, _body_id, false)


func _on_body_fitted() -> void:
	_body_roster.upkeep.free_boxes_later(self)


func _new_body(definition: Dictionary) -> int:
	_body_settings.write(TerraceSpace.KEY_GRAVITY, gravity_scale * _get_default_gravity())
	# Listed, so that a fall goes on after the node has been given another parent.
	for key: int in [TerraceSpace.KEY_VELOCITY_X, TerraceSpace.KEY_VELOCITY_Y, TerraceSpace.KEY_VELOCITY_Z]:
		_body_settings.write(key, _body_settings.read(key, 0.0))
	return super(definition)
