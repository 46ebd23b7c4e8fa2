extends AnimatableBody2D

@export var offset = Vector2(0, -32)


func _ready():
	sync_to_physics = true
	var tween = create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	tween.tween_interval(7.5)
	tween.tween_property(self, "position", position + offset, 1.5)
