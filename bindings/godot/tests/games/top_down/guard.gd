extends CharacterBody2D

var heading = Vector2.RIGHT


func _physics_process(_delta):
	if $RayCast2D.is_colliding():
		heading = -heading
		$RayCast2D.target_position = heading * 12.5
	velocity = heading * 60
	move_and_slide()
