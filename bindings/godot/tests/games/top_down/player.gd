extends CharacterBody2D

const ARROW = preload("res://arrow.tscn")

@export var speed = 120
var level = 1


func _physics_process(_delta):
	velocity = Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down") * speed
	move_and_slide()
	for index in get_slide_collision_count():
		var collision: KinematicCollision2D = get_slide_collision(index)
		if collision.get_collider().is_in_group("doors") and level > 1:
			collision.get_collider().open()
	if Input.is_action_just_pressed("ui_accept"):
		var arrow = ARROW.instantiate()
		owner.add_child(arrow)
		arrow.global_position = global_position
