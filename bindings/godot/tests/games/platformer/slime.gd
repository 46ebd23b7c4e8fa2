extends CharacterBody2D

var direction = 1

@onready var ledge_check: RayCast2D = $RayCast2D


func _physics_process(delta):
	velocity.y += 980 * delta
	if is_on_wall() or (is_on_floor() and not ledge_check.is_colliding()):
		direction = -direction
		ledge_check.position.x = 7 * direction
	velocity.x = 60 * direction
	move_and_slide()
