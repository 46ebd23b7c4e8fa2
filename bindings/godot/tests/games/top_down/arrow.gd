extends Area2D


func _physics_process(delta):
	position += transform.x * 300 * delta


func _on_body_entered(body):
	Game.happenings.append("an arrow hit %s" % body.name)
	queue_free()
