extends TerraceActor
## A player of the plainest kind. Apart from its first line, this is a script for a CharacterBody2D.

const SPEED := 75.0
const JUMP_SPEED := 260.0


func _physics_process(delta: float) -> void:
	if not is_on_floor():
		velocity += get_gravity() * delta
	if Input.is_action_pressed("ui_accept") and is_on_floor():
		velocity.y = -JUMP_SPEED
	velocity.x = Input.get_axis("ui_left", "ui_right") * SPEED
	move_and_slide()
